"""Grids other than the usual one: several, wrapped, or with boxes that overlap or do not hold each digit once."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.drawing import Line, Mark
from cluegraph.geometry import Cell, cell_name, moved, rectangle
from converters.reading.binding import spelling
from converters.reading.binding.catalogue.boards import digits
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.grid import find_board
from converters.reading.marks.places import cell_at, off_centre
from converters.reading.marks.squares import Square, essential, find_squares

_USUAL_SIZES = (4, 6, 8, 9)
_LARGEST = 45
"""The most rows or columns that are searched for grids."""


def _squares(draft: Draft) -> list[Square]:
    """The grids that the text speaks of, in all its sentences together."""
    document, rules = draft.document, draft.says("several grids")
    sizes = {side for rule in rules for size in rule.values("SIZE") for side in size}
    sizes |= {len(stated) for rule in draft.says("several grids", "sudoku") for stated in rule.values("RANGE")}
    counts = {number for rule in rules for number in rule.numbers}
    if max(document.rows, document.cols) > _LARGEST:
        raise NotUnderstood("the drawing is too large")
    found = find_squares(document, {size for size in sizes if 1 < size < 17} or _USUAL_SIZES)
    needed = essential(found)
    apart = len({cell for square in needed for cell in square.cells}) == sum(len(s.cells) for s in needed)
    for squares in (found, needed):
        if len(squares) > 1 and (
            counts == {len(squares)} if counts else squares == needed and (apart or found == needed)
        ):
            return squares
    raise NotUnderstood("the drawing does not show which grids are meant")


@does("several grids", at="board")
def several_grids(draft: Draft, rule: Rule) -> None:
    if draft.grids:
        return
    squares = _squares(draft)
    cells = sorted({cell for square in squares for cell in square.cells})
    origin = (cells[0][0], min(c for _, c in cells))

    def placed(area: Sequence[Cell]) -> tuple[Cell, ...]:
        return tuple(moved(cell, (-origin[0], -origin[1])) for cell in area)

    boxes = tuple(sorted({placed(box) for square in squares for box in square.boxes}))
    ranges = [stated for other in draft.says("several grids", "sudoku") for stated in other.values("RANGE")]
    size = max(square.size for square in squares)
    held = next((stated for stated in ranges if len(stated) == size), tuple(range(1, size + 1)))
    rows, cols = cells[-1][0] + 1 - origin[0], max(c for _, c in cells) + 1 - origin[1]
    draft.place(Board(rows, cols, placed(cells), held, boxes, origin))
    draft.rules.append(rule._replace(relation="sudoku", args=()))
    draft.stated_digits = held
    shared = {cell for cell, n in Counter(cell for square in squares for cell in placed(square.cells)).items() if n > 1}
    draft.marks[:] = [  # Dashes stand in for the borders that another grid covers.
        m
        for m in draft.marks
        if not (
            isinstance(m, Line) and m.dashed and all(cell_at(p) in shared and off_centre(p) > 0.35 for p in m.points)
        )
    ]
    draft.grids += [placed(square.cells) for square in squares]
    draft.houses = "for part in grids:\n    sudoku(part)"
    for number, square in enumerate(squares):
        if square.size < size:
            few = f"each(grids[{number}], {list(held[: square.size])})"
            draft.state(rule, f'granted({few}, "small grid at {cell_name(draft.grids[number][0])}")')


@does("overlapping boxes", at="board")
def overlapping_boxes(draft: Draft, rule: Rule) -> None:
    if draft.board.cells:
        return
    board = find_board(draft.document)
    if board.boxes:
        raise NotUnderstood("the boxes that are drawn do not overlap")
    if (
        min(board.rows, board.cols) < 5
        or board.rows * board.cols % 2 == 0
        or len(board.cells) < board.rows * board.cols
    ):
        raise NotUnderstood("boxes of 3x3 that overlap do not fit the grid")
    boxes = tuple(rectangle(3, 3, r, c) for r in range(0, board.rows - 1, 2) for c in range(0, board.cols - 1, 2))
    if set(rule.numbers) - {len(boxes)} or set(rule.values("SIZE")) - {(3, 3)}:
        raise NotUnderstood(f"the grid has room for {len(boxes)} boxes of 3x3")
    draft.place(replace(board, boxes=boxes, digits=tuple(range(1, 10))))
    draft.houses = "\n".join(["latin()", *(_granted("no_repeats", box, n) for n, box in enumerate(boxes, 1))])
    draft.rules.append(rule._replace(relation="sudoku", args=()))
    guides = _guides(draft.marks, board)
    draft.marks[:] = [mark for mark in draft.marks if mark not in guides]


def _granted(test: str, box: Sequence[Cell], number: int) -> str:
    return f'granted({test}({spelling.cells(box)}), "box {number}")'


def _guides(marks: Sequence[Mark], board: Board) -> set[Mark]:
    """The strokes of a colour that only runs along the shared rows and columns, and along all of them."""
    shared = {(axis, n + 0.5) for axis, side in enumerate((board.rows, board.cols)) for n in range(2, side - 1, 2)}
    along: dict[str | None, list[set[tuple[int, float]]]] = defaultdict(list)
    lines = [mark for mark in marks if isinstance(mark, Line)]
    for line in lines:
        for step in pairwise(line.points):
            along[line.colour].append({(a, n) for a, n in shared if all(abs(point[a] - n) < 0.02 for point in step)})
    return {line for line in lines if all(along[line.colour]) and shared == set().union(*along[line.colour])}


@does("small boxes", at="setup")
def small_boxes(draft: Draft, rule: Rule) -> None:
    board = draft.board
    if rule.numbers and {len(box) for box in board.boxes} - {*rule.numbers, 1}:
        raise NotUnderstood(f"the boxes do not have {rule.numbers[0]} cells")
    _fill_rows(draft, rule)


@does("large boxes", at="setup")
def large_boxes(draft: Draft, rule: Rule) -> None:
    _fill_rows(draft, rule)
    held = draft.board.digits
    if any(1 < len(box) < len(held) for box in draft.board.boxes):
        raise NotUnderstood("a box is too small to have every digit")
    boxes = [_granted("has_every_digit", box, n) for n, box in enumerate(draft.board.boxes, 1) if box[1:]]
    draft.houses = "\n".join(["latin()", *boxes])


def _fill_rows(draft: Draft, rule: Rule) -> None:
    if not draft.board.boxes:
        raise NotUnderstood("the grid has no boxes")
    stated = [
        found for other in draft.says(rule.relation, "sudoku", "rows and columns") for found in other.values("RANGE")
    ]
    held = stated[0] if stated else tuple(range(1, draft.board.rows + 1))
    draft.board = replace(draft.board, digits=held)
    draft.stated_digits = held
    draft.rules.append(rule._replace(relation="sudoku", args=()))


@does("digit counts", at="setup")
def digit_counts(draft: Draft, rule: Rule) -> None:
    board, held = draft.board, _counted(rule)
    if {board.rows, board.cols, *map(len, board.boxes)} != {len(held)}:
        raise NotUnderstood(f"a row, column or box does not have {len(held)} cells")
    digits(draft, rule._replace(args=()))
    draft.board = replace(board, digits=tuple(sorted(set(held))))
    draft.stated_digits = draft.board.digits
    each = f"all(sum(c.digit == d for c in house) == {list(held)}.count(d) for d in digits)"
    draft.houses = (
        f'for house in rows + cols + boxes:\n    granted({each}, f"the digits from {{house[0]}} to {{house[-1]}}")'
    )
    draft.rules.append(rule._replace(relation="rows and columns" if "no boxes" in rule.cues else "sudoku", args=()))


def _counted(rule: Rule) -> tuple[int, ...]:
    """Digits with how often each comes: "two 1s and one each of 2, 3", "1-4 twice", or a plain list."""
    items = [token for token in rule.args if token.symbol != "VARIABLE"]
    times = {"ONCE": 1, "DOUBLE": 2}
    if len(items) == 2 and items[0].symbol in ("RANGE", "SET"):
        items.reverse()
    if len(items) == 1 and items[0].symbol == "SET":
        return tuple(items[0].value)
    counts: Counter[int] = Counter()
    for count, what in zip(items[::2], items[1::2], strict=False):
        often = times.get(count.symbol, count.value)
        listed = what.value if what.symbol in ("RANGE", "SET") else (what.value,)
        if not isinstance(often, int) or often > 50 or what.value is None or not counts.keys().isdisjoint(listed):
            raise NotUnderstood("it does not say how often each digit comes")
        counts.update(dict.fromkeys(listed, often))
    return () if len(items) % 2 else tuple(sorted(counts.elements()))


@does("digit subset", at="setup")
def digit_subset(draft: Draft, rule: Rule) -> None:
    board, ranges = draft.board, rule.values("RANGE")
    if set(rule.numbers) != {board.rows} or board.rows != board.cols or len(ranges[:1] and ranges[0]) < board.rows:
        raise NotUnderstood("it needs as many digits as a row has cells, and a range that has them")
    draft.board, draft.stated_digits = replace(board, digits=ranges[0]), ranges[0]
    draft.rules.append(rule._replace(relation="sudoku", args=()))
    held = "any(c.digit == d for c in house) for house in rows + cols + boxes"
    draft.state(rule, f'granted(all(same({held}) for d in digits), "one set of digits")')


@does("wrap around", at="last")
def wrap_around(draft: Draft, rule: Rule) -> None:
    """The rules that know of it have wrapped already. Any other that looks beyond its marks is refused."""
    board = draft.board
    if len(board.cells) < board.rows * board.cols or any(f.kind in ("outside", "slant") for f in draft.features):
        raise NotUnderstood("it does not say how this grid and its outside clues wrap around")
    for unit in draft.units:
        truth = re.sub(r"leaps\([^()]*wrap=True\)", "", str(unit.truth))
        looks = re.search(r"\b(neighbours|around|moves|ray|dominoes|squares|leaps|cells|stretches)\b", truth)
        named = unit.form == "whole" and not unit.features and "wrap" not in str(unit.truth)
        if draft.placed or (unit.form != "statement" and (looks or named or not isinstance(unit.truth, str))):
            raise NotUnderstood(f"it does not say how the {unit.name or 'other rules'} wraps around")
