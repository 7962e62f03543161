"""The grid, and the ways about it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from cluegraph import geometry
from rulescript import lists, operators
from rulescript.errors import Mistake
from rulescript.meter import spend
from rulescript.names.table import topic
from rulescript.sheet import Settings
from rulescript.values import UNDEFINED, Line, Value, as_place, as_text, cases, lift, switch, whole_number

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("Grid")
MOST_SIDE, LARGEST_DIGIT = 120, 9_999


def _digits(values: Value) -> tuple[int, ...]:
    found = tuple(sorted(set(map(whole_number, lists.known_list(values)))))
    if found and not 0 <= found[0] <= found[-1] <= LARGEST_DIGIT:
        raise Mistake(f"Digits go from 0 to {LARGEST_DIGIT:,}; use values(...) for other numbers.")
    return found


def _corner(value: Value) -> geometry.Cell:
    found = [whole_number(number) - 1 for number in lists.known_list(value)]
    if len(found) != 2 or max(map(abs, found)) > MOST_SIDE:
        raise Mistake("The corner is a row and a column of the grid as drawn, such as (2, 2).")
    return found[0], found[1]


@name("grid(digits=range(10), empty=True)\nassert r1c1.empty and r1c2 == 9", lifted=False)
def grid(
    run: Expressions,
    *,
    digits: Value = None,
    empty: Value = False,
    rows: Value = None,
    cols: Value = None,
    corner: Value = None,
    two_digits: Value = False,
    three_digits: Value = False,
    margin: Value = (),
) -> None:
    """Sets the grid up, before anything else uses it. By default it is the grid as drawn, with the link's digits or
    1 to its width. Another size lies evenly round or within that grid, unless `corner=(row, col)` says where it starts.
    `digits=[]` is a puzzle without digits. With `empty`, any cell may have no digit; with `two_digits`, any may have
    two, and with `three_digits` up to three. `margin=range(46)` gives the ring of cells round the grid, corners
    included, such numbers."""
    size = [None if side is None else whole_number(side) for side in (rows, cols)]
    if any(side is not None and not 1 <= side <= MOST_SIDE for side in size):
        raise Mistake(f"A grid has from 1 to {MOST_SIDE} rows and columns.")
    own = None if digits is None else _digits(digits)
    settings = Settings(
        size[0],
        size[1],
        None if corner is None else _corner(corner),
        own,
        _digits(margin),
        switch(empty),
        3 if switch(three_digits) else 1 + switch(two_digits),
    )
    if run.guards or (run.world.is_settled and settings != run.world.settings):
        raise Mistake("grid(...) must come once, before anything that uses the grid.")
    if own == () and (empty or settings.held > 1):
        raise Mistake("A grid without digits has no empty or two-digit cells.")
    run.world.settings = settings
    spend(len(run.world.board.cells))


@name("assert sum(c == 1 for c in cells) == 7", called=False)
def cells(run: Expressions) -> Value:
    """Every cell, row by row."""
    return run.world.places(run.world.board.cells)


@name("assert sum(rows[0]) == 21", called=False)
def rows(run: Expressions) -> Value:
    """The rows, from the top."""
    return Line(run.world.places(run.world.board.row(r)) for r in range(run.world.board.rows))


@name("assert cols[1][0] is r1c2", called=False)
def cols(run: Expressions) -> Value:
    """The columns, from the left."""
    return Line(run.world.places(run.world.board.column(c)) for c in range(run.world.board.cols))


@name("assert all(box[0] < box[-1] for box in boxes)", called=False)
def boxes(run: Expressions) -> Value:
    """The boxes that are drawn, in the order of their first cells."""
    return Line(map(run.world.places, run.world.board.boxes))


@name("for square in grids:\n    sudoku(square)", called=False)
def grids(run: Expressions) -> Value:
    """The cells of each square of whole boxes, if there are several. A script that uses this has no other cells."""
    return Line(map(run.world.places, run.world.sheet.grids()))


@name("assert any(sum(ray(r3c3, *way)) == 7 for way in directions)", called=False)
def directions(run: Expressions) -> Value:
    """Up, left, right and down, each as `(dr, dc)`."""
    return Line(geometry.ORTHOGONAL)


@name("assert r1c1 == max(digits)", called=False)
def digits(run: Expressions) -> Value:
    """The digits that a cell may hold, in rising order."""
    return Line(run.world.board.digits)


@name("assert all(a + b != 5 for a, b in dominoes)", called=False)
def dominoes(run: Expressions) -> Value:
    """Every two cells that share an edge, the upper or left one first."""
    return Line(tuple(run.world.places(pair)) for pair in geometry.pairs(run.world.board.cells))


@name("assert all(sum(square) > 9 for square in squares)", called=False)
def squares(run: Expressions) -> Value:
    """Every 2x2 square, each in reading order."""
    return Line(map(run.world.places, geometry.squares(run.world.board.cells)))


@name("assert sum(diagonals[1]) == 20", called=False)
def diagonals(run: Expressions) -> Value:
    """The two long diagonals, from the top left and from the top right."""
    board = run.world.board
    if board.rows != board.cols:
        raise Mistake("This grid is not square, so it has no long diagonals.")
    ways = (range(board.cols), range(board.cols)[::-1])
    return Line(run.world.places(at for at in enumerate(way) if at in board) for way in ways)


@name('written_as("ABCDEF")\nassert r1c1 == 2')
def written_as(run: Expressions, letters: Value) -> None:
    """Has the answer and its check show the digits 1, 2, 3 and so on as these letters."""
    from cluegraph.layers.alphabet import Alphabet

    text = letters if isinstance(letters, str) else "".join(map(as_text, lists.known_list(letters)))
    if not re.fullmatch("[A-Za-z]*", text) or len(set(text.lower())) < len(text):
        raise Mistake("This needs different letters, from A to Z.")
    run.layer_key()
    run.world.layer("alphabet", Alphabet(text), True)


@name("grid(margin=range(22))\nassert cell(0, 1) in margin and cell(0, 1) == r1c1 + r2c1", called=False)
def margin(run: Expressions) -> Value:
    """The cells round the grid, if `grid` gives them numbers. They are no part of the answer, and `ray`, `moves`
    and the lists of the grid leave them out."""
    return run.world.places(run.world.board.margin)


@name("assert cell(4, 2) is r4c2 and cell(r1c1, 2) == 3", lifted=False)
def cell(run: Expressions, row: Value, col: Value) -> Value:
    """The cell, counted from 1, or `None` off the grid. `r4c2` is short for `cell(4, 2)`."""

    def place(r: int, c: int) -> Value:
        return run.world.place((r - 1, c - 1)) if run.world.has((r - 1, c - 1)) else None

    return place(row, col) if type(row) is type(col) is int else lift(place, cases(row), cases(col))


@name("assert at(r1c1, r1c2) == 6", lifted=False)
def at(run: Expressions, row: Value, col: Value) -> Value:
    """The value at a place that may be unknown. Off the grid it is undefined."""
    return lift(lambda place: UNDEFINED if place is None else operators.binary("+", 0, place), cell(run, row, col))


def _near(run: Expressions, c: Value, steps: Iterable[geometry.Cell], wrap: Value) -> Value:
    board, own = run.world.board, as_place(c).at
    found = {(r % board.rows, k % board.cols) if switch(wrap) else (r, k) for r, k in geometry.around(own, steps)}
    return run.world.places(at for at in sorted(found) if at in board and (at != own or not wrap))


@name("assert all(r2c2 > c for c in neighbours(r2c2))")
def neighbours(run: Expressions, c: Value, *, wrap: Value = False) -> Value:
    """The cells that share an edge with it. With `wrap`, here and in the next two, opposite sides of the grid meet."""
    return _near(run, c, geometry.ORTHOGONAL, wrap)


@name("assert sum(c % 2 for c in around(r2c2)) == r2c2")
def around(run: Expressions, c: Value, *, wrap: Value = False) -> Value:
    """The cells a king's move away."""
    return _near(run, c, geometry.KING, wrap)


@name("assert all(c != r3c3 for c in moves(r3c3, 1, 2))")
def moves(run: Expressions, c: Value, a: Value, b: Value, *, wrap: Value = False) -> Value:
    """The cells that are `a` steps away in one direction and `b` in the other: 1 and 2 for a knight."""

    def reached(a: int, b: int) -> Value:
        return _near(run, c, _steps(a, b), wrap)

    return lift(reached, cases(a), cases(b))


def _steps(a: int, b: int) -> set[geometry.Cell]:
    return {(x * i, y * j) for x, y in ((a, b), (b, a)) for i in (1, -1) for j in (1, -1)}


@name("assert all(a + b != 7 for a, b in leaps(1, 2))")
def leaps(run: Expressions, down: Value, across: Value, wrap: Value = False) -> Value:
    """Every two cells that are so many steps apart one way and the other, the upper or left one first."""
    steps, starts = _steps(whole_number(down), whole_number(across)), run.world.places(run.world.board.cells)
    return Line((a, b) for a in starts for b in _near(run, a, steps, wrap) if a.at < b.at)


@name("grid(margin=range(22))\nassert x_sum(inwards(cell(0, 2)), cell(0, 2))")
def inwards(run: Expressions, c: Value) -> Value:
    """The row or column that a cell of the margin looks along; nothing for a corner."""
    board, at = run.world.board, as_place(c).at
    if at in board:
        raise Mistake(f"{c} is in the grid, and not beside it.")
    return run.world.places(far for way in geometry.ORTHOGONAL for far in geometry.ray(at, way, board.__contains__))


@name("assert sum(ray(r1c3, 1, 1)) == 10")
def ray(run: Expressions, c: Value, dr: Value, dc: Value) -> Value:
    """The cells in a straight line from it, without the cell itself, as far as the edge or a hole."""

    def line(down: int, right: int) -> Value:
        if not (down or right):
            raise Mistake("A ray needs a direction.")
        return run.world.places(geometry.ray(as_place(c).at, (down, right), run.world.board.__contains__))

    return lift(line, cases(dr), cases(dc))
