"""Relations on single cells and on groups of cells that have no order."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.cells import Contains, Each, NoRepeats, SelfCounting, Tally
from cluegraph.clues.logic import cells_of, either, every
from cluegraph.clues.pairs import Neighbours
from cluegraph.clues.sums import Compared, Total
from cluegraph.geometry import KING, ORTHOGONAL, Cell, around, components, rectangle
from cluegraph.targets import EVEN, ODD, Among, Except, Fixed, Remainder, Within, exactly
from converters.reading.binding.catalogue.entry import Use, all_marks, as_rule, each_mark, whole_grid
from converters.reading.binding.digit_sets import digit_sets
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import hidden_regions

CELLS = "cell fill"


def _each(use: Use, target: Fixed) -> Clue:
    name = {ODD: "odd", EVEN: "even"}.get(target, "") if isinstance(target, type(ODD)) else ""
    single = use.feature.kind in ("cell", "fill")
    what = use.feature.shape or ("cell" if single else use.feature.kind)
    return Each(target=target, blank="fail" if single else "skip", **use.about(f"{name} {what}".strip()))


@each_mark("each", on=f"{CELLS} line cage")
def each(use: Use) -> Clue:
    """Every digit is of this sort: `each odd`, `each 1-3`, `each not prime`."""
    rule = use.rule
    sets = digit_sets(use.draft, rule)
    if len(sets) > 1 and len(rule.values("SORT")) != 1:
        raise NotUnderstood("it names several sorts of digit")
    target = rule.target
    if rule.values("LEVEL"):
        target = Except(Among(sets[0])) if rule.values("NOT") else Among(sets[0])
    if target is None:
        raise NotUnderstood("it needs a sort of digit")
    return _each(use, target)


@each_mark("odd", on=CELLS, family="each")
def odd(use: Use) -> Clue:
    """The digit is odd."""
    return _each(use, ODD)


@each_mark("even", on=CELLS, family="each")
def even(use: Use) -> Clue:
    """The digit is even."""
    return _each(use, EVEN)


@each_mark("same parity", on="line cage edge", family="parity")
def same_parity(use: Use) -> Clue:
    """The digits on one mark are all odd or all even."""
    return either((Each(cells=use.feature.cells, target=sort) for sort in (ODD, EVEN)), **use.about())


@each_mark("one remainder", on="line cage", family="sets in turn")
def one_remainder(use: Use) -> Clue:
    """The digits on one mark all leave the same remainder after division by this number: `one remainder 3`."""
    divisor = min(next(iter(use.rule.numbers), 3), 100) or 1
    options = (Each(cells=use.feature.cells, target=Remainder(divisor, rest)) for rest in range(divisor))
    return either(options, **use.about("same-remainder " + use.feature.kind))


@each_mark("one of each", on="cage line corner", aside=True)
def one_of_each(use: Use) -> Clue:
    """The mark has at least one digit of each set: `one of each low middle high`."""
    sets = digit_sets(use.draft, use.rule)
    return every((Tally(cells=use.feature.cells, sort=Among(s), target=Within(1)) for s in sets), **use.about("cage"))


def _written_digits(use: Use) -> tuple[int, ...]:
    label = use.label()
    if not re.fullmatch(r"[0-9\s,?]*", label):
        raise NotUnderstood(f'"{label[:20]}" is not a list of digits')
    return tuple(map(int, re.findall(r"\d+" if use.draft.board.digits[-1] > 9 else r"\d", label)))


@each_mark("quadruple", on="corner cage slant")
def quadruple(use: Use) -> Clue:
    """Each digit written on the mark is in its cells, as often as it is written."""
    digits = _written_digits(use)
    return replace(Contains(digits=digits, **use.about()), name=f"quadruple {''.join(map(str, digits))}")


@each_mark("absent", on="corner cage", family="quadruple")
def absent(use: Use) -> Clue:
    """No digit written on the mark is in its cells."""
    return Each(target=Except(exactly(*_written_digits(use))), **use.about("anti-quadruple"))


@whole_grid("corner digits", "marks")
def corner_digits(draft: Draft, rule: Rule) -> None:
    """Whatever is written on the corner of four cells is a `quadruple`."""
    for feature in [feature for feature in draft.features if feature.kind == "corner"]:
        draft.add(rule, quadruple(Use(draft, rule, feature)), feature)


@each_mark("look-and-say", on="cage slant", family="sum")
def look_and_say(use: Use) -> Clue | None:
    """The clue is read aloud: 2314 says two 3s and one 4."""
    digits = tuple(map(int, use.label())) if use.feature.label.isdecimal() else _written_digits(use)
    if len(digits) % 2 or "?" in use.feature.label:
        raise NotUnderstood("a look-and-say clue needs pairs of digits")
    said = zip(digits[::2], digits[1::2], strict=True)
    parts = [Tally(cells=use.feature.cells, sort=exactly(digit), target=exactly(times)) for times, digit in said]
    return every(parts, **use.about("look-and-say cage")) if parts else None


def _all_cells(features: Sequence[Feature]) -> tuple[Cell, ...]:
    return tuple(sorted({cell for feature in features for cell in feature.cells}))


@all_marks("counting", on=f"{CELLS} line cage", aside=True)
def counting(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """A digit on one of the marks says how many of them hold that digit."""
    draft.add(
        rule, SelfCounting(cells=_all_cells(features), **as_rule(rule, f"counting {features[0].group}")), *features
    )


@all_marks("no repeats across", on=f"{CELLS} line cage", aside=True)
def no_repeats_across(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """No digit repeats among all the marks together."""
    draft.add(
        rule, NoRepeats(cells=_all_cells(features), **as_rule(rule, f"no repeats in {features[0].group}")), *features
    )


def areas(draft: Draft, features: Sequence[Feature], size: int | None = None) -> list[tuple[Cell, ...]]:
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
        ways = [components(cells, lambda cell: around(cell, steps)) for steps in (ORTHOGONAL, KING)]  # noqa: B023
        fitting = [parts for parts in (*ways, [cells]) if size is None or all(len(part) == size for part in parts)]
        if not fitting:
            raise NotUnderstood(f"the {features[0].group} do not make groups of {size}")
        found += fitting[0]
    return [tuple(sorted(part)) for part in found]


def explain_areas(draft: Draft, rule: Rule, features: Sequence[Feature], groups: Sequence[tuple[Cell, ...]]) -> None:
    """The rule accounts for the features, and for blank cages that only outline its areas."""
    outlined = set(map(frozenset, groups))
    cages = (f for f in draft.features if f.kind == "cage" and not f.label and frozenset(f.cells) in outlined)
    draft.explain(rule.relation, *features, *cages)


def _add_areas(draft: Draft, rule: Rule, features: Sequence[Feature], clues: Sequence[Clue]) -> None:
    for clue in clues:
        draft.add(rule, clue)
    groups = [clue.cells for clue in clues] + (areas(draft, features) if rule.relation == "clone" else [])
    explain_areas(draft, rule, features, groups)


@all_marks("extra region", on=f"{CELLS} cage diagonal line", family="no repeats")
def extra_region(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Each marked group of cells holds every digit once, or the digits listed."""
    digits = next(iter(rule.values("RANGE")), draft.board.digits)
    about: dict[str, Any] = {
        "name": "diagonal" if features[0].kind == "diagonal" else "extra region",
        "mark": features[0].group,
        "sentence": rule.sentence,
    }
    groups = areas(draft, features, len(digits))
    if rule.values("RANGE") and any(len(cells) != len(digits) for cells in groups):
        raise NotUnderstood(f"not all the {features[0].group} have {len(digits)} cells")
    plain = digits == draft.board.digits
    clues = [
        NoRepeats(cells=cells, **about) if plain else Contains(cells=cells, digits=digits, **about) for cells in groups
    ]
    _add_areas(draft, rule, features, clues)


@all_marks("no repeats in areas", on="fill", family="no repeats")
def no_repeats_in_areas(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """No digit repeats in a connected area of one colour."""
    groups = areas(draft, features)
    if min(map(len, groups)) < 2 or len(set(map(len, groups))) > 1:
        groups = areas(draft, features, len(draft.board.digits))
    _add_areas(
        draft, rule, features, [NoRepeats(cells=cells, name="extra region", sentence=rule.sentence) for cells in groups]
    )


@all_marks("clone", on="fill cage")
def clone(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Groups of one shape and colour hold the same digits in the same places."""
    colour = {cell: feature.colour for feature in features for cell in feature.cells}
    twins = defaultdict(list)
    for cells in areas(draft, features):
        shape = tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells)
        twins[None if rule.values("PAIRED") else (shape, colour[cells[0]])].append(cells)
    if (
        len(twins) == 2
        and all(len(group) == 1 for group in twins.values())
        and len({key[0] for key in twins if key}) == 1
    ):
        twins = defaultdict(list, {None: [group[0] for group in twins.values()]})  # Two areas, each in its own colour.
    if any(len(group) < 2 or len(set(map(len, group))) > 1 for group in twins.values()):
        raise NotUnderstood(f"one of the {features[0].group} has no twin of its shape")
    clues = []
    for group in twins.values():
        same = [Neighbours(cells=cells, measure="difference", target=exactly(0)) for cells in zip(*group, strict=True)]
        clues.append(every(same, name="clone", mark=features[0].group, sentence=rule.sentence))
    _add_areas(draft, rule, features, clues)


def magic(cells: tuple[Cell, ...], rule: Rule) -> Clue:
    if cells != rectangle(3, 3, *cells[0]):
        raise NotUnderstood("a magic square must be drawn as 3x3 cells")
    rows = [cells[0:3], cells[3:6], cells[6:9], cells[0::3], cells[1::3], cells[2::3], cells[0::4], cells[2:7:2]]
    parts = tuple(Total(cells=row) for row in rows)
    return Compared(cells=cells_of(parts), parts=parts, name="magic square", sentence=rule.sentence)


@all_marks("magic square", on="fill cage")
def magic_square(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The rows, columns and two diagonals of each marked 3x3 square have one sum."""
    _add_areas(draft, rule, features, [magic(cells, rule) for cells in areas(draft, features, 9)])


def _extreme(use: Use, rise: Fixed) -> Clue:
    draft, feature = use.draft, use.feature
    kin = {other.cells[0] for other in draft.features if other.group == feature.group and _same_rule(use, other)}
    cell = feature.cells[0]
    draft.explain(use.rule.relation, *(f for f in draft.features if f.kind == "pointer" and f.cells == (cell,)))
    others = [other for other in around(cell) if other in draft.board and other not in kin]
    return every(
        (Neighbours(cells=(cell, other), measure="rise", target=rise) for other in others),
        **use.about(cells=(cell, *others)),
    )


def _same_rule(use: Use, other: Feature) -> bool:
    own = use.feature.typed
    return own is None or (other.typed is not None and other.typed.kind == own.kind)


@each_mark("maximum", on=CELLS)
def maximum(use: Use) -> Clue:
    """The digit is greater than those in the unmarked cells that share an edge with it."""
    return _extreme(use, Within(None, -1))


@each_mark("minimum", on=CELLS)
def minimum(use: Use) -> Clue:
    """The digit is less than those in the unmarked cells that share an edge with it."""
    return _extreme(use, Within(1))


def _by_chevrons(draft: Draft, rule: Rule, outward: bool) -> None:
    """Cells whose chevrons at the sides point outwards, or inwards."""
    marked = defaultdict(list)
    for feature in draft.features:
        if feature.kind == "pointer" and feature.shape == ("outward" if outward else "inward"):
            marked[feature.cells[0]].append(feature)
    typed = [f for f in draft.features if f.typed and f.typed.kind == ("maximum" if outward else "minimum")]
    kin = {*marked, *(feature.cells[0] for feature in typed)}
    for cell in sorted(kin):
        others = [other for other in around(cell) if other in draft.board and other not in kin]
        rise = Within(None, -1) if outward else Within(1)
        parts = (Neighbours(cells=(cell, other), measure="rise", target=rise) for other in others)
        fills = [f for f in draft.features if f.kind == "fill" and f.cells == (cell,)]
        name = "maximum" if outward else "minimum"
        draft.add(rule, every(parts, cells=(cell, *others), name=name, sentence=rule.sentence), *marked[cell], *fills)
        draft.labels_read.update(fills)


@whole_grid("marked maximum", "marks")
def marked_maximum(draft: Draft, rule: Rule) -> None:
    """Cells with chevrons that point outwards are `maximum` cells."""
    _by_chevrons(draft, rule, outward=True)


@whole_grid("marked minimum", "marks")
def marked_minimum(draft: Draft, rule: Rule) -> None:
    """Cells with chevrons that point inwards are `minimum` cells."""
    _by_chevrons(draft, rule, outward=False)
