"""Sums, differences and other numbers on dots, cages and lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.cells import NoRepeats
from cluegraph.clues.logic import every
from cluegraph.clues.pairs import Neighbours, fraction
from cluegraph.clues.sums import Compared, Product, Total
from cluegraph.geometry import Cell, pairs
from cluegraph.targets import ANY, ODD, Except, Remainder, Target, Within, exactly
from converters.reading.catalogue.entry import Use, all_marks, as_rule, each_mark
from converters.reading.draft import Draft
from converters.reading.marks.feature import Feature
from converters.reading.rule import NotUnderstood, Rule

PAIRS = "edge line thermo arrow cage"
GROUPS = "cage edge line diagonal slant thermo arrow corner"


def neighbours(use: Use, measure: str, target: Target, name: str = "") -> Clue:
    """The relation on each pair of cells that are next to each other on the mark."""
    feature = use.feature
    if feature.kind in ("edge", "sign"):
        name = name or feature.group.removesuffix("s on edges").removesuffix(" marks")
        about = use.about(name) | ({"name": name} if name == feature.label.upper() else {})
        return Neighbours(measure=measure, target=target, blank="fail", **about)
    name = name or f"{use.rule.relation} {feature.kind}"
    in_order = list(feature.links) == list(zip(feature.cells, feature.cells[1:], strict=False))
    if feature.kind == "arrow" or in_order or (feature.kind == "line" and not feature.branches):
        return Neighbours(measure=measure, target=target, **use.path(name) | {"cells": feature.cells[feature.bulb :]})
    links = feature.links or pairs(feature.cells)
    return every((Neighbours(cells=link, measure=measure, target=target) for link in links), **use.about(name))


def _stated_or_written(use: Use) -> Target:
    """The number on a dot overrides none that the text states, unless the two agree."""
    stated, label = use.rule.target, use.feature.label
    if stated and (label.upper() in ("X", "V") or (label.isdecimal() and stated == exactly(int(label)))):
        use.label()
    return use.target()


def ratio_target(rule: Rule) -> tuple[str, Target | None]:
    """The measure and the target for the ratio that a rule states."""
    for a, b in rule.values("RATIO"):
        measure, target = ("ratio", exactly(max(a, b))) if min(a, b) == 1 else ("fraction", exactly(fraction(a, b)))
        return measure, Except(target) if rule.values("NOT") else target
    return "ratio", rule.target


def _dot_default(use: Use, target: Target, usual: int) -> Target:
    if target is not ANY:
        return target
    if use.feature.typed is None and not any(f.label for f in use.draft.features if f.group == use.feature.group):
        raise NotUnderstood("it does not say which number, and the marks show none")
    if use.feature.label:
        return target
    if use.rule.sentence:
        use.draft.assume(f"A blank one of the {use.feature.group} has the usual {use.rule.relation} of {usual}.")
    return exactly(usual)


@each_mark("difference", on=PAIRS)
def difference(use: Use) -> Clue:
    """Neighbours differ by the number stated or written on the mark: `difference 1`, `difference at most 2`."""
    return neighbours(use, "difference", _dot_default(use, _stated_or_written(use), 1))


@each_mark("ratio", on=PAIRS)
def ratio(use: Use) -> Clue:
    """One neighbour is so many times the other: `ratio 2`, `ratio 2:3`."""
    measure, target = ratio_target(use.rule)
    if target and use.feature.label.isdecimal() and target == exactly(int(use.feature.label)):
        use.label()
    return neighbours(use, measure, target or _dot_default(use, use.target(), 2))


@each_mark("whisper", on="line", family="difference")
def whisper(use: Use) -> Clue:
    """Neighbours differ by at least this much: `whisper 4`. The usual gap is half the number of digits."""
    bounds, numbers = use.rule.values("BOUND"), use.rule.numbers
    usual = (len(use.draft.board.digits) + 1) // 2
    if use.rule.implied and len(use.draft.board.digits) != 9:
        raise NotUnderstood("it does not give the gap for this number of digits")
    return neighbours(use, "difference", bounds[0] if bounds else Within(numbers[0] if numbers else usual), "whisper")


@each_mark("neighbour sum", on="line")
def neighbour_sum(use: Use) -> Clue:
    """Each two neighbours on the line have a sum like this: `neighbour sum prime`."""
    return neighbours(use, "sum", use.target())


@each_mark("parity", on="line edge")
def parity(use: Use) -> Clue:
    """Of two neighbours, one is odd and one even."""
    return neighbours(use, "sum", ODD)


@each_mark("larger", on="edge")
def larger(use: Use) -> Clue:
    """The number on the mark is the larger of the two digits."""
    return neighbours(use, "larger", use.target())


@each_mark("inequality", on="sign")
def inequality(use: Use) -> Clue:
    """The sign points at the smaller digit."""
    return neighbours(use, "rise", Within(None, -1), "inequality")


@each_mark("thermo", on="thermo")
def thermo(use: Use) -> Clue:
    """Digits increase from the bulb."""
    return neighbours(use, "rise", Within(1), "thermometer")


@each_mark("slow thermo", on="thermo", family="thermo")
def slow_thermo(use: Use) -> Clue:
    """Digits increase or stay the same from the bulb."""
    return neighbours(use, "rise", Within(0), "slow thermometer")


def _measured(use: Use) -> tuple[Cell, ...]:
    return use.feature.cells[use.feature.bulb :]


def _cage_about(use: Use, name: str) -> dict[str, Any]:
    return use.about(
        name if use.feature.kind == "cage" else f"{use.rule.relation} {use.feature.kind}", cells=_measured(use)
    )


def ban_repeats(use: Use) -> None:
    """The usual ban on repeats in a cage with a total, unless the text settles the matter."""
    draft, feature = use.draft, use.feature
    settled = any(rule.subject and rule.subject.noun == "CAGE" for rule in draft.says("may repeat", "no repeats"))
    if (
        feature.kind != "cage"
        or settled
        or draft.facts.get("cages may repeat")
        or any(
            not r.subject
            for r in draft.says("may repeat")
            if r.paragraph == use.rule.paragraph and not draft.says("arrow", "little killer")
        )
    ):
        return
    if len(feature.cells) <= len(draft.board.digits) or feature.typed:
        if use.rule.sentence and not use.rule.implied:
            draft.assume("Digits do not repeat in a cage.")
        draft.add(use.rule._replace(relation="no repeats"), NoRepeats(**use.about("killer cage")), feature)


@each_mark("sum", on=GROUPS)
def total(use: Use) -> Clue | None:
    """The digits add up to the number stated or written on the mark: `sum 10`, `sum even`."""
    if use.feature.kind == "edge":
        return neighbours(use, "sum", _stated_or_written(use))
    target = use.target()
    ban_repeats(use)
    return None if target is ANY else Total(target=target, **_cage_about(use, "killer cage"))


@each_mark("killer", on="cage", family="sum")
def killer(use: Use) -> Clue | None:
    """Digits in a cage add up to its total, if it has one, and do not repeat."""
    clue: Clue | None = total(use)
    return clue


@each_mark("sum remainder", on="cage", family="sum")
def sum_remainder(use: Use) -> Clue | None:
    """The cage shows the remainder of its sum after division by this number: `sum remainder 5`."""
    label = use.label()
    if not use.rule.numbers or not use.rule.numbers[0] or (label and not label.isdecimal()):
        raise NotUnderstood("it needs a divisor, and a number in each cage")
    ban_repeats(use)
    return Total(target=Remainder(use.rule.numbers[0], int(label)), **use.about("cage")) if label else None


@each_mark("product", on=GROUPS, family="sum")
def product(use: Use) -> Clue | None:
    """The digits multiply to the number stated or written on the mark."""
    target = use.target()
    return None if target is ANY else Product(target=target, **_cage_about(use, "product cage"))


def _compare(
    draft: Draft, rule: Rule, features: Sequence[Feature], kind: type[Total] | type[Product], order: Any
) -> None:
    uses = [Use(draft, rule, feature) for feature in features]
    parts = tuple(kind(**use.about(cells=_measured(use))) for use in uses)
    cells = tuple(dict.fromkeys(cell for part in parts for cell in part.cells))
    name = f"{rule.relation} of the {features[0].group}"
    draft.add(rule, Compared(cells=cells, parts=parts, order=order, **as_rule(rule, name)), *features)
    if kind is Total and order == "equal":
        for use in uses:
            ban_repeats(use)


@all_marks("same sum", on=GROUPS, aside=True)
def same_sum(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """All the marks have one sum."""
    _compare(draft, rule, features, Total, "equal")


@all_marks("different sums", on=GROUPS, aside=True)
def different_sums(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """No two of the marks have the same sum."""
    _compare(draft, rule, features, Total, "distinct")


@all_marks("same product", on=GROUPS)
def same_product(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """All the marks have one product."""
    _compare(draft, rule, features, Product, "equal")
