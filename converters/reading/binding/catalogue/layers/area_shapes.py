"""Rules on the size, shape and number of the areas. Their arguments say which areas, as in `areas`."""

from __future__ import annotations

from cluegraph.clue import Clue
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.patches import AreaMeasure, SizesDiffer, SymmetricAreas
from cluegraph.clues.sets import HowMany
from cluegraph.geometry import DIAGONAL, Cell, around, pairs, rectangle, squares
from cluegraph.layers.areas import FirstInArea
from cluegraph.targets import Except, exactly
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.catalogue.layers.sides import given, has
from converters.reading.binding.catalogue.layers.zones import amount, kinds_of, zones
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule


@whole_grid("area size")
def area_size(draft: Draft, rule: Rule) -> Clue:
    """Each area has so many cells: `area size shaded 4`."""
    where, target = zones(draft, rule), amount(rule)
    sizes = (AreaMeasure(cells=(cell,), areas=where.layer, target=target) for cell in draft.board.cells)
    return every((given(where.member, size.cells[0], size) for size in sizes), **as_rule(rule, "size of each area"))


@whole_grid("area sizes differ")
def area_sizes_differ(draft: Draft, rule: Rule) -> Clue:
    """No two areas of one size share an edge, as in fillomino."""
    about = as_rule(rule, "sizes of neighbouring areas")
    return SizesDiffer(cells=draft.board.cells, areas=zones(draft, rule).layer, **about)


@whole_grid("area count")
def area_count(draft: Draft, rule: Rule) -> Clue:
    """There are so many areas: `area count 12`."""
    where = zones(draft, rule)
    trait = where.member & FirstInArea(where.layer)
    return HowMany(cells=draft.board.cells, trait=trait, target=amount(rule), **as_rule(rule, "number of areas"))


@whole_grid("areas symmetric")
def areas_symmetric(draft: Draft, rule: Rule) -> Clue | None:
    """A half turn leaves each area as it is."""
    turned = any(other.words & {"HALF_TURN", "ROTATE"} for other in draft.says(rule.relation))
    if not turned and rule.paragraph >= 0 and "galaxy" not in rule.cues:
        raise NotUnderstood("it does not say which symmetry is meant")
    if len(kinds_of(rule)) == 1:
        raise NotUnderstood("it is not known for the areas of just one colour")
    about = as_rule(rule, "symmetric areas")
    layer = zones(draft, rule).layer
    return None if draft.says("area centres") else SymmetricAreas(cells=draft.board.cells, areas=layer, **about)


def _in_squares(draft: Draft, rule: Rule, barred: int, name: str) -> Clue:
    """No 2x2 square has just so many cells in one area."""
    where, target = zones(draft, rule), Except(exactly(barred))
    parts = (
        given(where.member, cell, HowMany(cells=square, trait=where.of(cell), target=target))
        for square in squares(draft.board.cells)
        for cell in square[: 5 - barred]
    )
    return every(parts, **as_rule(rule, name))


@whole_grid("areas rectangular")
def areas_rectangular(draft: Draft, rule: Rule) -> Clue:
    """Each area is a rectangle."""
    return _in_squares(draft, rule, 3, "rectangular areas")


@whole_grid("areas not rectangular")
def areas_not_rectangular(draft: Draft, rule: Rule) -> Clue:
    """No area is a rectangle."""
    where, board = zones(draft, rule), draft.board

    def filled(cells: tuple[Cell, ...]) -> Clue:
        rim = {other for cell in cells for other in around(cell) if other in board} - set(cells)
        return every([has(where.member & where.of(cells[0]), *cells), has(~where.of(cells[0]), *sorted(rim))])

    shapes = (rectangle(r - top + 1, c - left + 1, top, left) for top, left in board.cells for r, c in board.cells)
    return negated(either(map(filled, filter(None, shapes))), **as_rule(rule, "no rectangular area"))


@whole_grid("thin areas")
def thin_areas(draft: Draft, rule: Rule) -> Clue:
    """No area covers a 2x2 square."""
    if rule.values("BOX") and not draft.says("chaos"):
        raise NotUnderstood("it needs regions of any shape")
    return _in_squares(draft, rule, 4, "no 2x2 square in an area")


@whole_grid("areas apart")
def areas_apart(draft: Draft, rule: Rule) -> Clue | None:
    """With `diagonally`, no two islands of a colour meet at a corner. They never share an edge."""
    if not rule.values("DIAGONALLY"):
        if not any(other.values("ORTHOGONAL", "SHARE_EDGE") for other in draft.says(rule.relation)):
            raise NotUnderstood("it does not say whether touching at a corner is allowed")
        return None
    where = zones(draft, rule)
    if not where.kinds:
        raise NotUnderstood("it needs the areas of a colour")
    parts = (
        either([has(~kind, a), has(~kind, b), has(where.of(a), b)])
        for kind in where.kinds
        for a, b in pairs(draft.board.cells, DIAGONAL)
    )
    return every(parts, **as_rule(rule, "islands do not touch"))
