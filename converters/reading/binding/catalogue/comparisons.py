"""Rules that compare marks with each other: those that touch, those of one colour or letter, or all of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise

from cluegraph.clue import Clue
from cluegraph.clues import formula as f
from cluegraph.clues.cells import Contains, Tally
from cluegraph.clues.formula import Stated
from cluegraph.clues.logic import either, every
from cluegraph.clues.pairs import Neighbours
from cluegraph.clues.sums import Compared, Total
from cluegraph.geometry import Cell, around
from cluegraph.targets import exactly
from converters.reading.binding.catalogue.entry import Use, all_marks, as_rule, each_mark, whole_grid
from converters.reading.binding.catalogue.groups import areas, explain_areas
from converters.reading.binding.catalogue.numbers import ban_repeats, refuse_forks
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import colour_name, is_blank

Cells = tuple[Cell, ...]
_GROUPS = "cage line thermo fill"


def _look(rule: Rule, feature: Feature) -> str | None:
    """What makes marks twins, if not all are."""
    if rule.values("LETTER"):
        return feature.label
    return colour_name(feature.colour or "#000000") if rule.values("COLOUR_WORD") else None


def _kin(draft: Draft, rule: Rule, features: Sequence[Feature]) -> list[list[Cells]]:
    """The groups of cells that are compared: all together, or with `colour` or `letter` those that share one."""
    refuse_forks(features)
    mark = {feature.cells[0]: feature for feature in features}
    draft.labels_read.update(features if rule.values("LETTER") else ())
    found = defaultdict(list)
    if features[0].kind == "fill":
        for cells in areas(draft, features):
            found[_look(rule, mark[cells[0]])].append(cells)
    else:
        for feature in features:
            found[_look(rule, feature)].append(feature.cells)
    if any(len(kin) < 2 for kin in found.values()) or "" in found:
        raise NotUnderstood(f"one of the {features[0].group} has no twin")
    return list(found.values())


def _add(draft: Draft, rule: Rule, features: Sequence[Feature], clues: Sequence[Clue], kin: list[list[Cells]]) -> None:
    for clue in clues:
        draft.add(rule, every([clue], name=rule.relation, mark=features[0].group, sentence=rule.sentence))
    explain_areas(draft, rule, features, [cells for twins in kin for cells in twins])


@all_marks("same digits", on=_GROUPS, aside=True, needs_marks=True)
def same_digits(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The marks hold the same digits, in any order; with `colour` or `letter`, those that share one."""
    kin = _kin(draft, rule, features)
    if any(len(set(map(len, twins))) > 1 for twins in kin):
        raise NotUnderstood("the marks are not all of one size")
    clues = [
        every(
            Compared(parts=tuple(Tally(cells=c, sort=exactly(d)) for c in twins), cells=sum(twins, ()))
            for d in draft.board.digits
        )
        for twins in kin
    ]
    _add(draft, rule, features, clues, kin)


@all_marks("twin sums", on=_GROUPS, aside=True, needs_marks=True)
def twin_sums(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Marks of one `colour` have one sum."""
    kin = _kin(draft, rule, features)
    _add(draft, rule, features, [Compared(cells=sum(t, ()), parts=tuple(Total(cells=c) for c in t)) for t in kin], kin)
    for feature in features:
        ban_repeats(Use(draft, rule, feature))


def _aligned(twins: Sequence[Cells]) -> list[Cells]:
    """The cells that are in one place of each twin."""
    twins = [tuple(sorted(cells)) for cells in twins]
    if len({tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells) for cells in twins}) > 1:
        raise NotUnderstood("the marks are not all of one shape")
    return list(zip(*twins, strict=True))


@all_marks("twin cells", on="cage fill", family="clone", needs_marks=True)
def twin_cells(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Cells in one place of two areas have a `sum 10` or a `difference 1`; with `letter`, cages of one letter do."""
    kin = _kin(draft, rule, features)
    target = rule.target or exactly(0)
    if target != exactly(0) and any(len(twins) != 2 for twins in kin):
        raise NotUnderstood("it needs just two areas")
    measure = "sum" if rule.values("SUM") else "difference"
    clues = [every(Neighbours(cells=c, measure=measure, target=target) for c in _aligned(twins)) for twins in kin]
    _add(draft, rule, features, clues, kin)


@whole_grid("slot machine", "marks")
def slot_machine(draft: Draft, rule: Rule) -> None:
    """The shaded strips hold the same digits in the same order, each from a start of its own and wrapping round."""
    features = select(draft, Subject("SHADED", rule.subject.colour if rule.subject else ""), ["fill"])
    if not features:
        raise NotUnderstood("no strips are shaded")
    kin = _kin(draft, rule, features)
    clues = []
    for first, other in pairwise(kin[0]):
        if len(_aligned([first, other])) != max(draft.board.rows, draft.board.cols):
            raise NotUnderstood("the strips are not whole rows or columns")
        turns = (zip(first, other[n:] + other[:n], strict=True) for n in range(len(other)))
        clues.append(
            either(every(Neighbours(cells=c, measure="difference", target=exactly(0)) for c in t) for t in turns)
        )
    _add(draft, rule, features, clues, kin)


@all_marks("same digit", on="text cell fill", aside=True, needs_marks=True)
def same_digit(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The cells of one `colour`, or with one `letter`, hold one digit."""
    kin: dict[str | None, list[Cell]] = defaultdict(list)
    for feature in features:
        kin[_look(rule, feature)] += feature.cells
    draft.labels_read.update(features if rule.values("LETTER") else ())
    if all(len(cells) < 2 for cells in kin.values()):
        raise NotUnderstood("no two of the marks are alike")
    parts = (Neighbours(cells=tuple(c), measure="difference", target=exactly(0)) for c in kin.values() if len(c) > 1)
    draft.add(rule, every(parts, **as_rule(rule)), *features)


@whole_grid("same digit", "marks")
def same_digit_anywhere(draft: Draft, rule: Rule) -> None:
    """The same for all the letters in cells, or for all shading and coloured shapes."""
    if rule.values("LETTER"):
        features = [f for f in draft.features if f.kind in ("text", "cell") and f.label.isalpha()]
    else:
        features = [f for f in draft.features if f.kind == "fill"]
        features = features or [f for f in draft.features if f.kind == "cell" and not is_blank(f.colour)]
    same_digit(draft, rule, features)


def _touching(features: Sequence[Feature]) -> list[tuple[Cells, Cells]]:
    beside = {feature: {other for cell in feature.cells for other in around(cell)} for feature in features}
    found = [(a.cells, b.cells) for a, b in combinations(features, 2) if not beside[a].isdisjoint(b.cells)]
    if not found:
        raise NotUnderstood("no two of the cages share an edge")
    return found


@all_marks("touching sums differ", on="cage", aside=True, needs_marks=True)
def touching_sums_differ(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Cages that share an edge have different sums."""
    parts = (
        Compared(cells=a + b, parts=(Total(cells=a), Total(cells=b)), order="distinct") for a, b in _touching(features)
    )
    draft.add(rule, every(parts, **as_rule(rule)), *features)


@all_marks("touching share a digit", on="cage", aside=True, needs_marks=True)
def touching_share_a_digit(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Cages that share an edge have a digit in common."""
    parts = (
        Stated(cells=a + b, formula=f.any_true(f.equal(f.value_of(x), f.value_of(y)) for x in a for y in b))
        for a, b in _touching(features)
    )
    draft.add(rule, every(parts, **as_rule(rule)), *features)


@each_mark("one to length", on="cage line")
def one_to_length(use: Use) -> Clue:
    """A mark of N cells holds the digits from 1 to N."""
    return Contains(digits=tuple(range(1, len(use.feature.cells) + 1)), **use.about(use.feature.kind))
