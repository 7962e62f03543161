"""Rules on each area of a division or a shading.

An argument says which areas: `shaded`, `unshaded` or both words for islands, `box` for the regions that hold every
digit, and none for those that the solver draws.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cluegraph.clue import Clue
from cluegraph.clues.gathering import Like
from cluegraph.clues.logic import either, every
from cluegraph.clues.patches import AreaMeasure, AreaRun, Galaxy, HoldsSize, SumsDiffer
from cluegraph.clues.sets import HowMany
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell, around, pairs
from cluegraph.graph import Unknown
from cluegraph.layers.areas import FirstInArea
from cluegraph.targets import Fixed, Spelled, Target, exactly
from converters.reading.binding.catalogue.entry import Use, as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import SYMMETRY
from converters.reading.binding.catalogue.layers.shading import shading
from converters.reading.binding.catalogue.layers.sides import BOTH, given, has, need_shading, refuse_rules_without_marks
from converters.reading.binding.catalogue.layers.zones import Zones, amount, kinds_of, said_of, zones
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

_CORNER = Subject("CORNER_TEXT")


@whole_grid("areas", "setup")
def areas(draft: Draft, rule: Rule) -> None:
    """The solver divides the grid into connected areas of any size. Other rules say what they are like."""
    if not set(BOTH).isdisjoint(kinds_of(rule)):
        shading(draft, rule)
    elif not kinds_of(rule):
        later(draft, rule, SYMMETRY, lambda: _finish(draft, rule))


def _finish(draft: Draft, rule: Rule) -> None:
    assert not zones(draft, rule).layer.kinds
    refuse_rules_without_marks(draft)
    if not any(other.relation.startswith(("area ", "areas ")) for other in draft.rules):
        raise NotUnderstood("no rule says what the areas are like")
    whole = any(other.values("COVER") or other.paragraph < 0 for other in draft.says("areas"))
    if not whole and not draft.says("some areas"):
        raise NotUnderstood("it does not say whether every cell is in one of the areas")


def _marks(draft: Draft, rule: Rule, kinds: Sequence[str] = ("cell", "fill", "text", "cage")) -> list[Feature]:
    """The marks that a rule's arguments name, by default the numbers in the corners of cells."""
    subject = next((token.value for token in rule.args if isinstance(token.value, Subject)), _CORNER)
    found = [f for kind in kinds for f in select(draft, subject, [kind])] if subject.noun != "SQUARE" else []
    found = found or select(draft, subject, kinds)
    if not found or any(len(f.cells) > 1 and f.kind == "cage" for f in found):
        raise NotUnderstood(f"the {subject} are not drawn as this rule needs")
    return found


def _each_area(draft: Draft, rule: Rule) -> Iterator[tuple[Trait, Cell]]:
    """A cell of each area, with what makes it stand for one: a mark if every area has one, else its first cell.

    Where every cell knows the digits of its area, all of them serve.
    """
    where = zones(draft, rule)
    if where.layer.distinct and where.layer.most and rule.relation != "area sums differ":
        return ((where.member, cell) for cell in draft.board.cells)
    marked = [other for other in said_of(draft, kinds_of(rule), "area marks") if not amount(other).allows(0)]
    marked += said_of(draft, kinds_of(rule), "area centres")
    if marked and not draft.says("some areas"):
        kinds = ("cell", "edge", "corner") if marked[0].relation == "area centres" else ("cell", "fill", "text", "cage")
        return ((where.member, feature.cells[0]) for feature in _marks(draft, marked[0], kinds))
    return ((where.member & FirstInArea(where.layer), cell) for cell in draft.board.cells)


def _holding(draft: Draft, rule: Rule, where: Zones, features: Sequence[Feature], target: Fixed) -> None:
    """Each area has so many of the marks. If some cells are in no area, each of those is an area of its own."""
    anchors, board = tuple(dict.fromkeys(feature.cells[0] for feature in features)), draft.board
    parts = []
    for cell in board.cells:
        clue: Clue = HowMany(cells=anchors, trait=where.of(cell), target=target)
        if draft.says("some areas") and cell not in anchors:
            clue = either([clue, has(~where.of(cell), *(other for other in around(cell) if other in board))])
        parts.append(given(where.member, cell, clue))
    parts += [has(where.member, *anchors)] if _all_in_areas(draft, rule) else []
    draft.add(rule, every(parts, **as_rule(rule, f"{features[0].group} in each area")))
    draft.explain(rule.relation, *features)


def _all_in_areas(draft: Draft, rule: Rule) -> bool:
    """Where only one colour makes areas and each has a mark, no mark is of the other colour."""
    if draft.says("either colour"):
        return False
    if len(kinds_of(rule)) == 1 and all(kinds_of(other) == kinds_of(rule) for other in draft.says("area marks")):
        draft.assume("Each of the marks that the areas must hold is in one of them.")
        return True
    return False


@whole_grid("area marks")
def area_marks(draft: Draft, rule: Rule) -> None:
    """Each area holds so many of the marks named: `area marks unshaded 1 circle`."""
    _holding(draft, rule, zones(draft, rule), _marks(draft, rule), amount(rule))


@whole_grid("area centres")
def area_centres(draft: Draft, rule: Rule) -> None:
    """Each area has one of the marks named as its centre, and a half turn about that leaves it as it is."""
    where, centres = zones(draft, rule), _marks(draft, rule, ("cell", "edge", "corner"))
    if not draft.says("areas symmetric") and rule.paragraph >= 0:
        raise NotUnderstood("no rule says that the areas are symmetric")
    if rule is draft.says(rule.relation)[0]:
        _holding(draft, rule, where, centres, exactly(1))
        for feature in centres:
            draft.add(rule, Galaxy(areas=where.layer, **Use(draft, rule, feature).about("centre")), feature)


@whole_grid("some areas")
def some_areas(draft: Draft, rule: Rule) -> None:
    """Some cells may be in no area. Each area must then hold a mark."""
    if not draft.says("area centres", "area marks") or draft.says("area size", "area sizes differ", "area count"):
        raise NotUnderstood("it needs a mark in each area, and no rule on the size or number of all the areas")


@whole_grid("area total")
def area_total(draft: Draft, rule: Rule) -> None:
    """A number in the corner of a cell, or on the marks named, is the sum of its area."""
    where, centred = zones(draft, rule), rule.values("DOT", "CIRCLE") and draft.says("area centres")
    marks = _marks(draft, rule, ("cell", "edge", "corner")) if centred else _marks(draft, rule)
    if not any(feature.label for feature in marks):
        raise NotUnderstood("the marks have no numbers")
    for use in (Use(draft, rule, feature) for feature in marks):
        if use.feature not in draft.labels_read:
            clue = AreaMeasure(
                areas=where.layer, summed=True, anchored=True, target=use.target(), **use.about("area total")
            )
            draft.add(rule, every([clue, has(where.member, *clue.cells)], **use.about("area total")), use.feature)


@whole_grid("area killer")
def area_killer(draft: Draft, rule: Rule) -> None:
    """Each area is a killer cage: its digits do not repeat, and a number in the corner of a cell is their sum."""
    assert zones(draft, rule).layer
    if not draft.says("area total", "count in area") and select(draft, _CORNER, ["text", "cage"]):
        area_total(draft, rule)


@whole_grid("area first")
def area_first(draft: Draft, rule: Rule) -> Clue:
    """A number in the corner of a cell stands in the leftmost cell of its area's highest row."""
    cells = (feature.cells[0] for feature in _marks(draft, rule))
    return every([has(FirstInArea(zones(draft, rule).layer), *cells)], **as_rule(rule, "places of the totals"))


@whole_grid("area no repeats")
def area_no_repeats(draft: Draft, rule: Rule) -> None:
    """No digit repeats in an area."""
    assert zones(draft, rule).layer.distinct


@whole_grid("area every digit")
def area_every_digit(draft: Draft, rule: Rule) -> Clue:
    """Each area holds every digit once."""
    if any(tuple(stated) != draft.board.digits for stated in rule.values("RANGE")):
        raise NotUnderstood("it gives a second range of digits")
    where, board = zones(draft, rule), draft.board
    parts = (AreaMeasure(cells=(cell,), areas=where.layer, target=exactly(len(board.digits))) for cell in board.cells)
    return every(parts, **as_rule(rule, "every digit in each area"))


@whole_grid("area from one")
def area_from_one(draft: Draft, rule: Rule) -> Clue:
    """An area of N cells holds the digits from 1 to N. If marks are named, each area has one, on its N."""
    where, board = zones(draft, rule), draft.board
    if board.digits != tuple(range(1, len(board.digits) + 1)):
        raise NotUnderstood("it needs digits from 1 up")
    marks = _marks(draft, rule) if any(isinstance(token.value, Subject) for token in rule.args) else []
    for use in (Use(draft, rule, feature) for feature in marks):
        size = AreaMeasure(areas=where.layer, anchored=True, target=ValueOf(use.feature.cells[0]), **use.about("area"))
        draft.add(rule, size, use.feature)
    if marks and not any(amount(other) == exactly(1) for other in said_of(draft, kinds_of(rule), "area marks")):
        raise NotUnderstood("it needs one of the marks in each area")
    parts = (given(where.member, cell, HoldsSize(cells=(cell,), areas=where.layer, below=True)) for cell in board.cells)
    return every(parts, **as_rule(rule, "digits from 1 up in each area"))


@whole_grid("one colour areas")
def one_colour_areas(draft: Draft, rule: Rule) -> Clue:
    """The cells of an area are all shaded or all unshaded."""
    need_shading(draft)
    where = zones(draft, rule, ())
    parts = (given(where.of(a), b, has(Like(BOTH[0], a), b)) for a, b in pairs(draft.board.cells))
    return every(parts, **as_rule(rule, "one colour in each area"))


@whole_grid("area may repeat")
def area_may_repeat(draft: Draft, rule: Rule) -> None:
    """Digits may repeat in an area, even if it is called a killer cage."""


@whole_grid("area renban")
def area_renban(draft: Draft, rule: Rule) -> Clue:
    """The digits of each area are consecutive, in any order and without repeats."""
    layer = zones(draft, rule).layer
    parts = (given(trait, cell, AreaRun(cells=(cell,), areas=layer)) for trait, cell in _each_area(draft, rule))
    return every(parts, **as_rule(rule, "consecutive digits in each area"))


def _sums(draft: Draft, rule: Rule, target: Target) -> Clue:
    layer = zones(draft, rule).layer
    parts = (
        given(trait, cell, AreaMeasure(cells=(cell,), areas=layer, summed=True, target=target))
        for trait, cell in _each_area(draft, rule)
    )
    return every(parts, **as_rule(rule, "sum of each area"))


@whole_grid("area sum")
def area_sum(draft: Draft, rule: Rule) -> Clue:
    """The digits of each area have this sum: `area sum shaded 12`."""
    return _sums(draft, rule, amount(rule))


@whole_grid("area sums alike")
def area_sums_alike(draft: Draft, rule: Rule) -> Clue:
    """All the areas have one sum."""
    if not zones(draft, rule).layer.distinct:
        raise NotUnderstood("it needs areas without repeats")
    draft.unknowns["area sum"] = Unknown("area sum", tuple(range(sum(draft.board.digits) + 1)))
    return _sums(draft, rule, Spelled(("area sum",)))


@whole_grid("area sums differ")
def area_sums_differ(draft: Draft, rule: Rule) -> Clue:
    """No two areas have one sum. Each must hold a mark."""
    where, areas = zones(draft, rule), list(_each_area(draft, rule))
    if len(areas) == len(draft.board.cells):
        raise NotUnderstood("it needs a mark in each area")
    cells = tuple(cell for _, cell in areas)
    return SumsDiffer(cells=cells, areas=where.layer, **as_rule(rule, "different sums of the areas"))


@whole_grid("area holds size")
def area_holds_size(draft: Draft, rule: Rule) -> Clue:
    """Each area holds the digit that is its number of cells."""
    layer = zones(draft, rule).layer
    parts = (given(trait, cell, HoldsSize(cells=(cell,), areas=layer)) for trait, cell in _each_area(draft, rule))
    return every(parts, **as_rule(rule, "each area holds its size"))
