"""Regions that the solver places."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cluegraph.clue import Clue
from cluegraph.clues.logic import cells_of, every
from cluegraph.clues.region_sum import RegionSum
from cluegraph.clues.sets import HowMany, Marked
from cluegraph.geometry import edge
from cluegraph.layers.boxes import PlacedBoxes
from cluegraph.layers.chaos import Chaos, InRegionOf
from converters.reading.binding.catalogue.entry import Use, all_marks, each_mark, whole_grid
from converters.reading.binding.catalogue.layers.area_shapes import thin_areas
from converters.reading.binding.catalogue.layers.empties import least_stated, settle_empties
from converters.reading.binding.catalogue.layers.rewrite import EMPTIES, units_on, withdraw
from converters.reading.binding.catalogue.layers.zones import amount, zones
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.calls.rule import NotUnderstood, Rule, Token
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import borders


def _one(values: Sequence[int], usual: int) -> int:
    if len(set(values)) > 1:
        raise NotUnderstood("the rules disagree about the regions")
    return values[0] if values else usual


@whole_grid("placed boxes", "setup")
def placed_boxes(draft: Draft, rule: Rule) -> None:
    """The solver places boxes that do not overlap, and the other cells are empty: `placed boxes 9 3x3`."""
    if draft.facts.get("placed regions"):
        return
    if not draft.sudoku:
        raise NotUnderstood("this kind of puzzle has no boxes to place")
    rules, board = draft.says("placed boxes"), draft.board
    sizes = [size for r in rules for size in r.values("SIZE") if size != (board.rows, board.cols)]
    rows, cols = _one([min(size) for size in sizes], 3), _one([max(size) for size in sizes], 3)
    number = _one([number for r in rules for number in r.numbers], rows * cols)
    if board.boxes and len(board.boxes) == number and {len(box) for box in board.boxes} == {rows * cols}:
        return
    if board.boxes:
        raise NotUnderstood("the grid has regions already")
    if not 1 < rows * cols <= 25 or not 0 < number * rows * cols <= len(board.cells):
        raise NotUnderstood(f"{number} boxes of {rows}x{cols} do not fit in the grid")
    if not sizes or not any(r.numbers for r in rules):
        draft.assume(f"There are {number} boxes of {rows}x{cols}.")
    if rows != cols and not any(r.words & {"HORIZONTAL", "ORTHOGONAL"} for r in draft.rules):
        draft.assume("A box may lie either way round.")
    digits = next((stated for r in rules for stated in r.values("RANGE")), board.digits or range(1, rows * cols + 1))
    draft.board = replace(board, digits=tuple(digits))
    draft.layers.append(PlacedBoxes(number=number, shapes=tuple(sorted({(rows, cols), (cols, rows)}))))
    draft.facts["placed regions"] = True
    if number * rows * cols < len(board.cells):
        draft.facts["empty cells"] = True
        later(draft, rule, EMPTIES, lambda: settle_empties(draft))


@whole_grid("chaos", "setup")
def chaos(draft: Draft, rule: Rule) -> None:
    """The solver divides the grid into connected regions that each hold every digit once."""
    board = draft.board
    if not draft.sudoku:
        raise NotUnderstood("this kind of puzzle has no regions to find")
    if draft.facts.get("placed regions"):
        return
    if board.boxes and draft.says("areas"):
        return
    if board.boxes and not any(
        other.implied or other.words & {"DEDUCE", "LOCATE", "DIVIDE", "DRAW"} for other in draft.says("chaos")
    ):
        return
    if board.boxes or board.rows != board.cols or len(board.cells) != board.rows**2 or draft.says("placed boxes"):
        raise NotUnderstood("it needs a square grid with no regions")
    if any(number != board.rows for other in draft.says("chaos") for number in other.numbers + other.values("LENGTH")):
        raise NotUnderstood(f"it needs {board.rows} regions of {board.rows} cells")
    draft.layers.append(Chaos())
    draft.facts["placed regions"] = True
    later(draft, rule, EMPTIES, lambda: _need_full_regions(draft))
    walls = [mark for mark in draft.marks if borders(mark)]
    draft.marks[:] = [mark for mark in draft.marks if mark not in walls]
    for a, b in sorted({edge(*pair) for mark in walls for pair in borders(mark)}):
        if a in board and b in board:
            draft.assume("A bold line between two cells is a border between regions.")
            draft.add(rule, every([Marked(cells=(b,), trait=~InRegionOf(a))], cells=(a, b), name="region border"))


def _need_full_regions(draft: Draft) -> None:
    said = draft.says("sudoku") or any(other.implied or "RANGE" in other.words for other in draft.says("chaos"))
    if not said or len(draft.board.digits) != draft.board.rows:
        raise NotUnderstood("no rule puts each digit once in each region")


@whole_grid("thin regions")
def thin_regions(draft: Draft, rule: Rule) -> Clue:
    """No placed region covers a 2x2 square."""
    return thin_areas(draft, rule._replace(args=(Token("BOX"),)))


def _within(use: Use, wanted: bool) -> Clue:
    first, *others = use.feature.cells
    trait = zones(use.draft, use.rule).of(first)
    return every([Marked(cells=tuple(others), trait=trait if wanted else ~trait)], **use.about(use.feature.kind))


@each_mark("one region", on="cage line thermo arrow edge corner", aside=True)
def one_region(use: Use) -> Clue:
    """All the cells of a mark are in one region, or in one area that the solver draws."""
    return _within(use, wanted=True)


@each_mark("two regions", on="edge", aside=True)
def two_regions(use: Use) -> Clue:
    """The two cells are in different regions, or in different areas that the solver draws."""
    return _within(use, wanted=False)


@each_mark("so many regions", on="cage line corner", aside=True)
def so_many_regions(use: Use) -> Clue:
    """The cells of a mark are in so many different regions: `so many regions 3`."""
    cells = use.feature.cells
    return HowMany(trait=zones(use.draft, use.rule).first_among(cells), target=amount(use.rule), **use.about())


@each_mark("each in another region", on="cage line", aside=True)
def each_in_another_region(use: Use) -> Clue:
    """No two cells of a mark are in one region."""
    return Marked(trait=zones(use.draft, use.rule).first_among(use.feature.cells), **use.about(use.feature.kind))


@whole_grid("given borders")
def given_borders(draft: Draft, rule: Rule) -> None:
    """A line that is drawn between two cells parts their regions, or the areas that the solver draws."""
    where, walls = zones(draft, rule), [feature for feature in draft.features if feature.kind == "wall"]
    if where.kinds is None and not draft.says("chaos"):
        raise NotUnderstood("no rule has the solver find regions")
    for wall in walls:
        for a, b in wall.links:
            draft.add(rule, Marked(cells=(b,), trait=~where.of(a), name="given border"))
    draft.explain(rule.relation, *walls)


@all_marks("least regions", on="line", stage="grid", aside=True)
def least_regions(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """A region sum line passes through at least this many regions: `least regions 2`."""
    for feature in features:
        units = [unit for unit in units_on(draft, [feature]) if isinstance(unit.clue, RegionSum)]
        if not units:
            raise NotUnderstood("only a region sum line counts its regions")
        withdraw(draft, units)
        for unit in units:
            assert isinstance(unit.clue, RegionSum)
            draft.units.append(unit._replace(clue=replace(unit.clue, regions=least_stated(rule))))


@all_marks("one mark", on="arrow", stage="grid", aside=True)
def one_mark(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The cells listed are on one arrow. Two branches from one circle that they are on become one."""
    cells = {cell for listed in rule.values("CELLS") for cell in listed.cells}
    if not features or any(cells <= set(feature.cells) for feature in features):
        return
    units = units_on(draft, [feature for feature in features if cells & set(feature.cells[feature.bulb :])])
    joined = cells_of(unit.clue for unit in units)
    if not cells <= set(joined) or len({(type(unit.clue), unit.clue.cells[0]) for unit in units}) != 1:
        raise NotUnderstood("those cells are not on arrows from one circle")
    withdraw(draft, units)
    draft.units.append(units[0]._replace(clue=replace(units[0].clue, cells=joined)))
