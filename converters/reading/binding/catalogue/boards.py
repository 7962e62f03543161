"""Grids other than the usual one: several, wrapped, or with boxes that overlap or do not hold each digit once."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.clue import Clue
from cluegraph.clues.cells import Contains, Each
from cluegraph.clues.logic import AllOf, every
from cluegraph.drawing import Line, Mark
from cluegraph.geometry import Cell, cell_name, moved, rectangle
from cluegraph.targets import exactly
from converters.reading.binding.catalogue.basics import digits
from converters.reading.binding.catalogue.entry import whole_grid
from converters.reading.binding.draft import Draft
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


@whole_grid("several grids", "board")
def several_grids(draft: Draft, rule: Rule) -> None:
    """Each square of whole boxes is a sudoku of its own. Their number and size may follow: `several grids 5 9x9`."""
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
    draft.facts["digits"] = held
    shared = {cell for cell, n in Counter(cell for square in squares for cell in placed(square.cells)).items() if n > 1}
    draft.marks[:] = [  # Dashes stand in for the borders that another grid covers.
        m
        for m in draft.marks
        if not (
            isinstance(m, Line) and m.dashed and all(cell_at(p) in shared and off_centre(p) > 0.35 for p in m.points)
        )
    ]
    for square in squares:
        draft.grids.append(placed(square.cells))
        draft.lines |= {f"{way} from {cell_name(placed(line)[0])}": placed(line) for way, line in square.lines()}
        if square.size < size:
            few = Each(cells=draft.grids[-1], target=exactly(*held[: square.size]), name="small grid", role="basic")
            draft.add(rule, few)


@whole_grid("overlapping boxes", "board")
def overlapping_boxes(draft: Draft, rule: Rule) -> None:
    """Squishdoku: boxes of 3x3 share their border cells, and no digit from 1 to 9 repeats in a row, column or box."""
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
    draft.lines = {f"row {r + 1}": board.row(r) for r in range(board.rows)}
    draft.lines |= {f"column {c + 1}": board.column(c) for c in range(board.cols)}
    draft.rules.append(rule._replace(relation="sudoku", args=()))
    guides = _guides(draft.marks, board)
    draft.marks[:] = [mark for mark in draft.marks if mark not in guides]


def _guides(marks: Sequence[Mark], board: Board) -> set[Mark]:
    """The strokes of a colour that only runs along the shared rows and columns, and along all of them."""
    shared = {(axis, n + 0.5) for axis, side in enumerate((board.rows, board.cols)) for n in range(2, side - 1, 2)}
    along: dict[str | None, list[set[tuple[int, float]]]] = defaultdict(list)
    lines = [mark for mark in marks if isinstance(mark, Line)]
    for line in lines:
        for step in pairwise(line.points):
            along[line.colour].append({(a, n) for a, n in shared if all(abs(point[a] - n) < 0.02 for point in step)})
    return {line for line in lines if all(along[line.colour]) and shared == set().union(*along[line.colour])}


@whole_grid("small boxes", "setup")
def small_boxes(draft: Draft, rule: Rule) -> None:
    """Deficit sudoku: a box has fewer cells than there are digits, and none repeats in it."""
    board = draft.board
    if rule.numbers and {len(box) for box in board.boxes} - {*rule.numbers, 1}:
        raise NotUnderstood(f"the boxes do not have {rule.numbers[0]} cells")
    _fill_rows(draft, rule)


@whole_grid("large boxes", "setup")
def large_boxes(draft: Draft, rule: Rule) -> None:
    """Surplus sudoku: a box has every digit at least once. A box of one cell asks nothing."""
    _fill_rows(draft, rule)
    held = draft.board.digits
    if any(1 < len(box) < len(held) for box in draft.board.boxes):
        raise NotUnderstood("a box is too small to have every digit")
    draft.box_clue = lambda **about: Contains(digits=held if len(about["cells"]) > 1 else (), **about)


def _fill_rows(draft: Draft, rule: Rule) -> None:
    if not draft.board.boxes:
        raise NotUnderstood("the grid has no boxes")
    stated = [
        found for other in draft.says(rule.relation, "sudoku", "rows and columns") for found in other.values("RANGE")
    ]
    held = stated[0] if stated else tuple(range(1, draft.board.rows + 1))
    draft.board = replace(draft.board, digits=held)
    draft.facts["digits"] = held
    draft.rules.append(rule._replace(relation="sudoku", args=()))


@whole_grid("digit counts", "setup")
def digit_counts(draft: Draft, rule: Rule) -> None:
    """Every row, column and box has just these digits, some more than once: `digit counts 1, 1, 2, 2, 3, 3`."""
    board, held = draft.board, _counted(rule)
    if {board.rows, board.cols, *map(len, board.boxes)} != {len(held)}:
        raise NotUnderstood(f"a row, column or box does not have {len(held)} cells")
    digits(draft, rule._replace(args=()))
    draft.board = replace(board, digits=tuple(sorted(set(held))))
    draft.facts["digits"] = draft.board.digits
    draft.lines = {f"row {r + 1}": board.row(r) for r in range(board.rows)}
    draft.lines |= {f"column {c + 1}": board.column(c) for c in range(board.cols)}
    draft.box_clue = draft.line_clue = lambda **about: Contains(digits=held, exact=True, **about)
    draft.rules.append(
        rule._replace(relation="sudoku" if "BOX" in rule.words or not rule.words else "rows and columns", args=())
    )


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


@whole_grid("wrap around", "modify")
def wrap_around(draft: Draft, rule: Rule) -> None:
    """The grid is a torus: rules about pairs of cells, such as anti-knight, reach over its edges."""
    board = draft.board
    general = [unit for unit in draft.units if unit.clue.role == "rule"]
    if len(board.cells) < board.rows * board.cols or any(f.kind in ("outside", "slant") for f in draft.features):
        raise NotUnderstood("it does not say how this grid and its outside clues wrap around")
    looking = (u for u in draft.units if u.features and {c for f in u.features for c in f.cells} < set(u.clue.cells))
    if draft.layers or any(looking):
        raise NotUnderstood("it does not say how the other rules wrap around")
    for unit in general:
        wrapped = unit._replace(clue=_wrapped(unit.clue, board))
        draft.units[draft.units.index(unit)] = wrapped


def _wrapped(clue: Clue, board: Board) -> Clue:
    """A clue whose parts are the same wherever they fit in the grid, with the parts that cross its edges."""
    models: Counter[Clue] = Counter()
    for part in clue.parts if isinstance(clue, AllOf) else ():
        rows, cols = zip(*part.cells, strict=True)
        models[replace(part, cells=tuple(moved(cell, (-min(rows), -min(cols))) for cell in part.cells))] += 1

    def places(model: Clue) -> int:
        return (board.rows - max(r for r, _ in model.cells)) * (board.cols - max(c for _, c in model.cells))

    if not models or any(len(m.cells) > 4 or hasattr(m, "parts") or n != places(m) for m, n in models.items()):
        raise NotUnderstood(f"it does not say how the {clue.name} wraps around")
    parts = (
        replace(model, cells=tuple(((r + down) % board.rows, (c + right) % board.cols) for r, c in model.cells))
        for model in models
        for down, right in board.cells
    )
    return every(parts, name=clue.name, place=clue.place, role=clue.role, sentence=clue.sentence)


@whole_grid("blank clues")
def blank_clues(draft: Draft, rule: Rule) -> None:
    """The solver finds the outside clues that lines, dots, circles or cages are drawn on."""
    if not draft.board.margin:
        raise NotUnderstood("no marks are on clues outside the grid")
