"""Puzzles in which objects are placed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cluegraph.board import Board
from cluegraph.clues.placing import NeverAll, Occupied
from cluegraph.clues.sets import HowMany, Marked
from cluegraph.geometry import KING, ORTHOGONAL, Cell, around, cell_name, components
from cluegraph.layers.objects import Objects, TiedObjects
from cluegraph.targets import Within, exactly
from converters.reading.binding.catalogue.pencil.composing import Pencil, genre
from converters.reading.marks.feature import Feature

OCCUPIED = Occupied()
_ROOM_FOR_TWO = 8
"""No smaller grid can have two stars in each row and column."""
_USUAL_STARS = {10: 2, 11: 2, 12: 2, 14: 3, 17: 4}
"""By the size of the grid, where there is one usual number."""


def _lines(board: Board) -> dict[str, tuple[Cell, ...]]:
    rows = {f"row {r + 1}": board.row(r) for r in range(board.rows)}
    return rows | {f"column {c + 1}": board.column(c) for c in range(board.cols)}


def _count_around(puzzle: Pencil, numbers: Sequence[Feature], steps: Sequence[Cell]) -> None:
    for number in numbers:
        cells = tuple(cell for cell in around(number.cells[0], steps) if cell in puzzle.draft.board)
        puzzle.number(number, HowMany, "clue", trait=OCCUPIED, cells=number.cells + cells, most=len(steps))


@genre("star battle", margin=True)
def star_battle(puzzle: Pencil) -> None:
    """Each row, column and region has as many stars as the grid's caption or the rule `stars` says. Stars do not
    touch, even at a corner."""
    puzzle.needs_rectangle()
    rooms, board = puzzle.rooms(), puzzle.draft.board
    pictured = puzzle.sheet.symbols("star", 1, 2, 3, outside=True)
    stars = {
        *puzzle.stated("stars"),
        *puzzle.sheet.caption(r"[★☆⭐]?(\d{1,3})(?:[★☆⭐*]|stars?)" + "?" * bool(pictured)),
    }
    usual = 1 if board.rows < _ROOM_FOR_TWO else _USUAL_STARS.get(board.rows)
    if len(stars) > 1 or not (stars or usual):
        why = "it is given in two ways" if stars else "nothing gives it"
        puzzle.unsure("the number of stars", why, "--rule 'stars 2'\n")
    elif not stars:
        puzzle.draft.assume(
            f"Each row, column and region has {usual} star{'s' * (usual != 1)}, as is usual at this size."
        )
    if 2 * max(stars, default=0) - 1 > board.cols:
        puzzle.draft.unread("the number of stars", f"a row of {board.cols} cells has no room for {max(stars)}")
    if not len(rooms) == board.rows == board.cols:
        puzzle.draft.unread("the regions", "there is not one for each row and column")
    target = exactly(min(stars, default=usual or 1))
    puzzle.play("marks", Objects(name="star"))
    puzzle.apart(OCCUPIED, "stars", KING)
    for name, cells in (_lines(board) | {f"the region at {cell_name(room[0])}": room for room in rooms}).items():
        puzzle.require(HowMany, f"stars of {name}", cells=cells, trait=OCCUPIED, target=target, role="basic")


@genre("akari")
def akari(puzzle: Pencil) -> None:
    """Lamps light their rows and columns as far as a black cell. Every white cell is lit, no lamp lights another,
    and a number counts the lamps that share a side with it."""
    puzzle.needs_rectangle()
    numbers = puzzle.sheet.numbers()
    black = puzzle.sheet.blocks()
    puzzle.sheet.circles("black", only=black)
    puzzle.out_of_play(black)
    puzzle.play("marks", Objects(name="lamp"))
    runs = list(_runs(puzzle.cells))
    crosses: dict[Cell, tuple[Cell, ...]] = dict.fromkeys(puzzle.cells, ())
    for run in runs:
        crosses |= {cell: tuple(dict.fromkeys(crosses[cell] + run)) for cell in run}
        if len(run) > 1:
            name = f"no two lamps from {cell_name(run[0])} to {cell_name(run[-1])}"
            puzzle.require(HowMany, name, cells=run, trait=OCCUPIED, target=Within(most=1), role="basic")
    puzzle.require(NeverAll, "every white cell is lit", trait=~OCCUPIED, groups=tuple(crosses.values()))
    _count_around(puzzle, [number for number in numbers if number.cells[0] in black], ORTHOGONAL)


def _runs(cells: Sequence[Cell]) -> Iterator[tuple[Cell, ...]]:
    yield from map(tuple, components(cells, lambda cell: around(cell, [(0, 1)])))
    yield from map(tuple, components(cells, lambda cell: around(cell, [(1, 0)])))


@genre("tents", margin=True)
def tents(puzzle: Pencil) -> None:
    """Each tree has its own tent beside it. Tents do not touch, even at a corner, and an outside number counts those
    of its row or column."""
    puzzle.needs_rectangle()
    trees = tuple(puzzle.sheet.symbols("tents", 1))
    if not trees:
        puzzle.draft.unread("the grid", "it has no trees")
    puzzle.play("marks", TiedObjects(name="tent", posts=trees))
    puzzle.require(Marked, "no tent is on a tree", cells=trees, trait=~OCCUPIED)
    puzzle.apart(OCCUPIED, "tents", KING)
    for number in puzzle.sheet.outside_numbers():
        puzzle.number(number, HowMany, "clue", trait=OCCUPIED)


@genre("minesweeper", margin=True)
def minesweeper(puzzle: Pencil) -> None:
    """A number has no mine, and counts those in the eight cells round it. A caption or the rule `mines` may give the
    number of mines in all."""
    numbers = puzzle.sheet.numbers()
    puzzle.play("marks", Objects(name="mine"))
    puzzle.clue_cells(numbers, ~OCCUPIED, "numbers have no mine")
    _count_around(puzzle, numbers, KING)
    pictured = puzzle.sheet.symbols("sun_moon", 4, 5, outside=True)
    caption = r"[(x×]?(\d{1,4})[)x×]?" if pictured else r"\(?(\d{1,4})mines\)?"
    for mines in sorted({*puzzle.stated("mines"), *puzzle.sheet.caption(caption)}):
        puzzle.require(HowMany, f"{mines} mines in all", trait=OCCUPIED, target=exactly(mines))
