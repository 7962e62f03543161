"""Rules about groups of shaded cells, and rules that compare such groups or marks with each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from cluegraph.geometry import KING, ORTHOGONAL, Cell, around, components, rectangle
from cluegraph.targets import exactly
from converters.reading.binding import spelling
from converters.reading.binding.amounts import listed_numbers
from converters.reading.binding.catalogue.groups import refuse_forks
from converters.reading.binding.composing import ban_repeats, say
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, refines
from converters.reading.binding.selection import select
from converters.reading.binding.use import GRID, Use
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import hidden_regions
from converters.reading.marks.hues import colour_name, is_blank

Cells = tuple[Cell, ...]


def areas(draft: Draft, features: Sequence[Feature], size: int | None = None) -> list[Cells]:
    """The groups that shaded cells make: by colour, then by touching. With `size`, groups of just that size."""
    if any(len(feature.cells) > 1 for feature in features):
        return [feature.cells for feature in features]
    shaded = {feature.cells[0] for feature in features}
    listed = {region for region in hidden_regions(draft.marks) if region <= shaded and size in (None, len(region))}
    if shaded == set().union(*listed):
        return sorted(tuple(sorted(region)) for region in listed)
    by_colour = defaultdict(list)
    for feature in features:
        by_colour[feature.colour].append(feature.cells[0])
    found: list[list[Cell]] = []
    for cells in by_colour.values():
        ways = [components(cells, partial(around, steps=steps)) for steps in (ORTHOGONAL, KING)]
        fitting = [parts for parts in (*ways, [cells]) if size is None or all(len(part) == size for part in parts)]
        if not fitting:
            raise NotUnderstood(f"the {features[0].group} do not make groups of {size}")
        found += fitting[0]
    return [tuple(sorted(part)) for part in found]


def _say(use: Use, template: str, name: str, groups: Sequence[Cells]) -> None:
    """Say it of groups of cells, which `$mark` lists one after another. The rule accounts for the use's features, and
    for blank cages that only outline the groups."""
    draft, cells = use.draft, tuple(dict.fromkeys(cell for group in groups for cell in group))
    own = next((feature for feature in use.features if feature.cells == cells), None) or Feature("cage", cells)
    own.part_of = own.part_of if own in use.features else use.features
    say(Use(draft, use.rule, own), template, name)
    outlined = set(map(frozenset, groups))
    cages = (f for f in draft.features if f.kind == "cage" and not f.label and frozenset(f.cells) in outlined)
    draft.explain(use.rule.relation, *(feature for feature in use.features if feature is not GRID), *cages)


@does("extra region", at="marks")
def extra_region(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    digits = next(iter(rule.values("RANGE")), draft.board.digits)
    groups = areas(draft, features, len(digits))
    if rule.values("RANGE") and any(len(cells) != len(digits) for cells in groups):
        raise NotUnderstood(f"not all the {features[0].group} have {len(digits)} cells")
    template = "no_repeats($mark)" if digits == draft.board.digits else f"quadruple($mark, {list(digits)})"
    name = "diagonal" if features[0].kind == "diagonal" else "extra region"
    for cells in groups:
        _say(Use(draft, rule, *features), template, name, [cells])


@does("no repeats in areas", at="marks")
def no_repeats_in_areas(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    groups = areas(draft, features)
    if min(map(len, groups)) < 2 or len(set(map(len, groups))) > 1:
        groups = areas(draft, features, len(draft.board.digits))
    for cells in groups:
        _say(Use(draft, rule, *features), "no_repeats($mark)", "extra region", [cells])


def _magic(use: Use, cells: Cells) -> None:
    if cells != rectangle(3, 3, *cells[0]):
        raise NotUnderstood("a magic square must be drawn as 3x3 cells")
    _say(use, "magic_square($mark)", "magic square", [cells])


@does("magic square", at="marks")
def magic_square(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    for cells in areas(draft, features, 9):
        _magic(Use(draft, rule, *features), cells)


@refines("some magic boxes")
def _of_boxes(use: Use) -> None:
    if use.rule.subject and use.rule.subject.name != "magic square":
        raise NotUnderstood("it needs magic squares among the boxes")


@does("magic boxes", at="grid")
def magic_boxes(draft: Draft, rule: Rule) -> None:
    numbers = listed_numbers(rule) or [5]
    _of_boxes(Use(draft, rule))
    if len(draft.board.boxes) != 9 or not all(1 <= number <= 9 for number in numbers):
        raise NotUnderstood("it needs magic squares among nine boxes")
    for number in numbers:
        _magic(Use(draft, rule), tuple(sorted(draft.board.boxes[number - 1])))


@does("clone", at="marks")
def clone(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    colour = {cell: feature.colour for feature in features for cell in feature.cells}
    twins = defaultdict(list)
    for cells in areas(draft, features):
        twins[None if rule.values("PAIRED") else (_shape(cells), colour[cells[0]])].append(cells)
    lots = list(twins.values())
    if len(lots) == 2 and all(len(lot) == 1 for lot in lots) and len({key[0] for key in twins if key}) == 1:
        lots = [[lot[0] for lot in lots]]  # Two areas, each in its own colour.
    if any(len(lot) < 2 or len(set(map(len, lot))) > 1 for lot in lots):
        raise NotUnderstood(f"one of the {features[0].group} has no twin of its shape")
    for lot in lots:
        _say(Use(draft, rule, *features), f"all(same(place) for place in zip(*{spelling.lists(lot)}))", "clone", lot)


def _shape(cells: Cells) -> Cells:
    return tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells)


def _look(rule: Rule, feature: Feature) -> str | None:
    """What makes marks twins, if not all are."""
    if rule.values("LETTER"):
        return feature.label
    return colour_name(feature.colour or "#000000") if rule.values("COLOUR_WORD") else None


def _kin(draft: Draft, rule: Rule, features: Sequence[Feature]) -> list[list[Cells]]:
    """The groups of cells that are compared: all together, or with `colour` or `letter` those that share one."""
    refuse_forks(features)
    draft.labels_read.update(features if rule.values("LETTER") else ())
    mark, found = {feature.cells[0]: feature for feature in features}, defaultdict(list)
    filled = features[0].kind == "fill"
    for own, cells in ((mark[a[0]], a) for a in areas(draft, features)) if filled else ((f, f.cells) for f in features):
        found[_look(rule, own)].append(cells)
    if any(len(kin) < 2 for kin in found.values()) or "" in found:
        raise NotUnderstood(f"one of the {features[0].group} has no twin")
    return list(found.values())


def _aligned(twins: Sequence[Cells]) -> str:
    twins = [tuple(sorted(cells)) for cells in twins]
    if len(set(map(_shape, twins))) > 1:
        raise NotUnderstood("the marks are not all of one shape")
    return spelling.lists(twins)


@does("same digits", "twin sums", at="marks")
def twins_alike(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    summed = rule.relation == "twin sums"
    for twins in _kin(draft, rule, features):
        if not summed and len(set(map(len, twins))) > 1:
            raise NotUnderstood("the marks are not all of one size")
        template = f"{'same_sum' if summed else 'same_digits'}({spelling.lists(twins)})"
        _say(Use(draft, rule, *features), template, rule.relation, twins)
    for feature in features if summed else ():
        ban_repeats(Use(draft, rule, feature))


@does("twin cells", at="marks")
def twin_cells(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    use, target = Use(draft, rule, *features), rule.target or exactly(0)
    for twins in _kin(draft, rule, features):
        if target != exactly(0) and len(twins) != 2:
            raise NotUnderstood("it needs just two areas")
        test = f"{'neighbour_sum' if rule.values('SUM') else 'difference'}(place, {use.wanted(target)})"
        _say(use, f"all({test} for place in zip(*{_aligned(twins)}))", rule.relation, twins)


@does("slot machine", at="marks")
def slot_machine(draft: Draft, rule: Rule) -> None:
    features = select(draft, Subject("SHADED", rule.subject.colour if rule.subject else ""), ["fill"])
    if not features:
        raise NotUnderstood("no strips are shaded")
    strips = _kin(draft, rule, features)[0]
    if len(strips[0]) != max(draft.board.rows, draft.board.cols):
        raise NotUnderstood("the strips are not whole rows or columns")
    template = f"all(any(a == b[n:] + b[:n] for n in range(len(b))) for a, b in steps({_aligned(strips)}))"
    _say(Use(draft, rule, *features), template, rule.relation, strips)


@does("same digit", at="marks")
def same_digit(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    kin: dict[str | None, list[Cell]] = defaultdict(list)
    for feature in features:
        kin[_look(rule, feature)] += feature.cells
    draft.labels_read.update(features if rule.values("LETTER") else ())
    if all(len(cells) < 2 for cells in kin.values()):
        raise NotUnderstood("no two of the marks are alike")
    template = f"all(same(filled(group)) for group in {spelling.lists(kin.values())})"
    say(Use(draft, rule, *features), template, "same digit rule")


@does("same digit*", at="marks")
def same_digit_anywhere(draft: Draft, rule: Rule) -> None:
    if rule.values("LETTER"):
        features = [f for f in draft.features if f.kind in ("text", "cell") and f.label.isalpha()]
    else:
        features = [f for f in draft.features if f.kind == "fill"]
        features = features or [f for f in draft.features if f.kind == "cell" and not is_blank(f.colour)]
    same_digit(draft, rule, features)
