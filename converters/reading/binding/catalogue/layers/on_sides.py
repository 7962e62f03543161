"""Marks and digits that lie on the shaded cells, on the unshaded ones, or on a loop."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.clue import Clue
from cluegraph.clues.gathering import CountingAmong, EqualSums, Like, Unrepeated
from cluegraph.clues.logic import either, every
from cluegraph.clues.pairs import Neighbours
from cluegraph.clues.sets import HowMany, Marked, OnePiece
from cluegraph.clues.traits import Shaded, Trait, Valued
from cluegraph.layers.values import Modified
from cluegraph.targets import EVEN, ODD, Fixed, Within, exactly
from converters.reading.binding.catalogue.entry import Use, all_marks, as_rule, each_mark, whole_grid
from converters.reading.binding.catalogue.layers.sides import BOTH, has, need_shading, placed, side, sides
from converters.reading.binding.catalogue.layers.zones import amount, zones
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import FEATURES_FOUND, later
from converters.reading.calls.areas import GIVENS, PLACES
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature


@each_mark("all cells", on="cell cage fill text pointer edge line thermo arrow", aside=True)
def all_cells(use: Use) -> Clue:
    """Every cell of the mark is `shaded`, `unshaded` or on the `loop`; with `not`, none is; with `bulb`, its bulb."""
    rule, feature = use.rule, use.feature
    trait, denied = side(use.draft, rule), rule.values("NOT", "AVOID")
    if rule.values("BULB") and feature.kind not in ("thermo", "arrow"):
        raise NotUnderstood(f"the {feature.group} have no bulbs")
    if feature.kind == "edge" and denied:
        raise NotUnderstood("it does not say whether the cells beside the mark are meant")
    whole = trait in BOTH or ("cell" in rule.words and rule.words & {"each", "all"})
    if feature.kind == "arrow" and not (denied or rule.values("BULB") or "CIRCLE" in rule.words):
        raise NotUnderstood("it does not say whether the arrow's circle is meant too")
    if len(feature.cells) > 1 and not (whole or denied or rule.values("BULB")):
        raise NotUnderstood(f"it does not say how many cells of the {feature.group} are meant")
    cells = feature.cells[: max(feature.bulb, 1)] if rule.values("BULB") else feature.cells
    return Marked(trait=~trait if denied else trait, **use.about(feature.shape or feature.kind, cells=cells))


@whole_grid("either colour")
def either_colour(draft: Draft, rule: Rule) -> None:
    """These marks may be shaded or unshaded, so no other rule is taken to give them a colour."""
    need_shading(draft)


@each_mark("in an area", on="cell cage fill text", aside=True)
def in_an_area(use: Use) -> Clue:
    """The mark is in one of the `shaded`, or of the `unshaded`, areas."""
    if use.draft.says("some areas"):
        raise NotUnderstood("it is not known where some cells are in no area")
    return Marked(trait=zones(use.draft, use.rule).member, **use.about(use.feature.shape or use.feature.kind))


@each_mark("some cells", on="cage line", aside=True)
def some_cells(use: Use) -> Clue:
    """At least one cell of the mark is `shaded`, `unshaded` or on the `loop`; with two such words, one of each."""
    traits: Sequence[Trait] = [Modified(kind) for kind in use.rule.values("MODIFIER")]
    if traits and not any(use.rule.values("MODIFIER")[0] in r.values("MODIFIER") for r in use.draft.says("modifiers")):
        raise NotUnderstood("no rule places such cells")
    traits = traits or placed(use.draft, *sides(use.rule)) or [side(use.draft, use.rule)]
    parts = (HowMany(cells=use.feature.cells, trait=trait, target=Within(1)) for trait in traits)
    return every(parts, **use.about(use.feature.kind))


@each_mark("so many cells", on="cage line thermo arrow", aside=True)
def so_many_cells(use: Use) -> Clue:
    """The mark has so many cells of each kind: `so many cells 1 shaded 2 unshaded`."""
    said = [use.rule._replace(args=use.rule.args[n : n + 2]) for n in range(0, len(use.rule.args), 2)]
    if not said or any(len(sides(rule)) != 1 for rule in said) or use.feature.bulb:
        raise NotUnderstood("it needs a number for each kind of cell, and marks without bulbs")
    counts = {sides(rule)[0]: amount(rule) for rule in said}
    for traits in [counts] if len(set(counts.values())) == 1 else [[trait] for trait in counts]:
        placed(use.draft, *traits)
    parts = (HowMany(cells=use.feature.cells, trait=trait, target=target) for trait, target in counts.items())
    return every(parts, **use.about(use.feature.kind))


@each_mark("two colours", on="edge", aside=True)
def two_colours(use: Use) -> Clue:
    """Of the two cells, just one is shaded, or on the `loop`."""
    named = sides(use.rule)
    if len(use.feature.cells) != 2 or (len(named) == 2 and named[0] != ~named[1]):
        raise NotUnderstood("it needs marks between two cells of different kinds")
    trait = next(iter(named), Shaded())
    return HowMany(trait=placed(use.draft, trait, ~trait)[0], target=exactly(1), **use.about("dot"))


@each_mark("one colour", on="edge cage line thermo arrow", aside=True)
def one_colour(use: Use) -> Clue:
    """The cells of the mark are all shaded or all unshaded."""
    need_shading(use.draft)
    if len(use.feature.cells) == 1:
        raise NotUnderstood(f"one of the {use.feature.group} has just one cell")
    return Marked(trait=Like(Shaded(), use.feature.cells[0]), **use.about(use.feature.kind))


@all_marks("marks alike", on="cell fill", aside=True)
def marks_alike(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The marks are all shaded or all unshaded."""
    need_shading(draft)
    cells = tuple(feature.cells[0] for feature in features)
    draft.add(rule, Marked(cells=cells, trait=Like(Shaded(), cells[0]), **as_rule(rule, "one colour")), *features)


@whole_grid("digits as marks", "setup")
def digits_as_marks(draft: Draft, rule: Rule) -> None:
    """Other rules may take the given digits for marks, as `givens in cells`, or all cells, as `places in cells`."""

    def add() -> None:
        subjects = {other.subject for other in draft.rules}
        givens = [unit.clue.cells for unit in draft.units if unit.clue.role == "given" and GIVENS in subjects]
        draft.features += [Feature("cell", cells, shape="given") for cells in givens]
        draft.features += [Feature("cell", (cell,), shape="place") for cell in draft.board.cells if PLACES in subjects]

    later(draft, rule, FEATURES_FOUND, add)


@each_mark("no repeats on side", on="cage line", aside=True)
def no_repeats_on_side(use: Use) -> Clue:
    """No digit repeats among the `shaded`, or the `unshaded`, cells of the mark."""
    rays = tuple((cell,) for cell in use.feature.cells)
    return Unrepeated(rays=rays, trait=side(use.draft, use.rule), **use.about(use.feature.kind))


@each_mark("equal sides", on="cage line", aside=True)
def equal_sides(use: Use) -> Clue:
    """The shaded cells of the mark have the same sum as its unshaded cells."""
    need_shading(use.draft)
    return EqualSums(trait=Shaded(), **use.about(use.feature.kind))


@each_mark("extreme on side", on="cage line edge", aside=True)
def extreme_on_side(use: Use) -> Clue:
    """The `largest`, or the `smallest`, digit of the mark is `shaded`, `unshaded` or on the `loop`."""
    trait, cells = side(use.draft, use.rule), use.feature.cells
    if use.rule.values("MORE", "LESS") and len(cells) != 2:
        raise NotUnderstood("it needs marks with two cells")
    beyond = Within(1) if use.rule.values("LARGEST", "MORE") else Within(None, -1)
    parts = (
        either([has(trait, a), *(Neighbours(cells=(a, b), measure="rise", target=beyond) for b in cells if b != a)])
        for a in cells
    )
    return every(parts, **use.about(use.feature.kind))


def _sort(rule: Rule) -> Fixed:
    if rule.target is None:
        raise NotUnderstood("it needs a sort of digit")
    return rule.target


@whole_grid("sort on side")
def sort_on_side(draft: Draft, rule: Rule) -> Clue:
    """Every `shaded`, `unshaded` or `loop` cell has a digit of this sort: `sort on side loop odd`."""
    about = as_rule(rule, "sort of digit")
    return Marked(cells=draft.board.cells, trait=Valued(_sort(rule)), when=side(draft, rule), **about)


@each_mark("sort on side", on="cage line", aside=True)
def sort_on_marks(use: Use) -> Clue:
    """The same for the cells of a mark."""
    trait = Valued(_sort(use.rule))
    return Marked(trait=trait, when=side(use.draft, use.rule), **use.about(use.feature.kind))


@whole_grid("connected sort")
def connected_sort(draft: Draft, rule: Rule) -> Clue:
    """The cells with a digit of this sort are connected: `connected sort odd`."""
    return OnePiece(cells=draft.board.cells, trait=Valued(_sort(rule)), **as_rule(rule, "connected digits"))


@whole_grid("side of sort")
def side_of_sort(draft: Draft, rule: Rule) -> Clue:
    """Every digit of this sort is `shaded`, or `unshaded`: `side of sort shaded even`."""
    about = as_rule(rule, "colour of a sort of digit")
    trait = ~side(draft, rule) if rule.values("NOT") else side(draft, rule)
    sort = _sort(rule._replace(args=tuple(token for token in rule.args if token.symbol != "NOT")))
    return Marked(cells=draft.board.cells, trait=trait, when=Valued(sort), **about)


@all_marks("sorts by colour", on="line cage cell", aside=True)
def sorts_by_colour(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """On each line or cage, or on all the marks in cells, odd digits have one colour and even ones the other."""
    need_shading(draft)
    if set(rule.values("SORT")) - {ODD, EVEN}:
        raise NotUnderstood("it needs odd and even digits")
    for lot in [features] if features[0].kind == "cell" else [[feature] for feature in features]:
        cells = tuple(cell for feature in lot for cell in feature.cells)
        ways = (
            every(Marked(cells=cells, trait=Valued(sort), when=when) for sort, when in ((ODD, trait), (EVEN, ~trait)))
            for trait in BOTH
        )
        draft.add(rule, either(ways, **Use(draft, rule, lot[0]).about("colours of odd and even", cells=cells)), *lot)


@whole_grid("counting among")
def counting_among(draft: Draft, rule: Rule) -> Clue:
    """A digit on the `loop`, or in a `shaded` cell, says how many such cells hold it."""
    return CountingAmong(cells=draft.board.cells, trait=side(draft, rule), **as_rule(rule, "counting digits"))
