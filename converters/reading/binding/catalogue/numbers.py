"""Sums and products of the digits on a mark."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.cells import NoRepeats
from cluegraph.clues.sums import Compared, Product, Total
from cluegraph.targets import ANY, Among, Remainder, Within
from converters.reading.binding.catalogue.entry import Use, all_marks, as_rule, each_mark, whole_grid
from converters.reading.binding.catalogue.pairs import neighbours
from converters.reading.binding.catalogue.terms import measured
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

GROUPS = "cage edge line diagonal slant thermo arrow corner"


def _cage_about(use: Use, name: str) -> dict[str, Any]:
    return use.about(
        name if use.feature.kind == "cage" else f"{use.rule.relation} {use.feature.kind}", cells=measured(use)
    )


def ban_repeats(use: Use) -> None:
    """The usual ban on repeats in a cage with a total, unless the text settles the matter."""
    draft, feature = use.draft, use.feature
    settled = any(rule.subject and rule.subject.noun == "CAGE" for rule in draft.says("may repeat", "no repeats"))
    if (
        feature.kind != "cage"
        or settled
        or (feature.may_repeat and use.rule.relation != "killer")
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
    if (
        use.feature.kind != "cage"
        and not use.rule.target
        and not any(f.label for f in use.draft.features if f.group == use.feature.group)
    ):
        raise NotUnderstood("it does not say which sum, and the marks show none")
    bare = not use.rule.target and not any(f.label for f in use.draft.features if f.kind == use.feature.kind)
    if bare and "to a digit" in use.rule.cues:
        raise NotUnderstood("the marks show no totals, so it may mean a digit in the grid")
    if use.feature.kind == "edge":
        return neighbours(use, "sum", use.target())
    target = use.target()
    ban_repeats(use)
    return None if target is ANY else Total(target=target, **_cage_about(use, "killer cage"))


@each_mark("killer", on="cage", family="sum")
def killer(use: Use) -> Clue | None:
    """Digits in a cage add up to its total, if it has one, and do not repeat."""
    clue: Clue | None = total(use)
    return clue


@each_mark("sum at most", on="cage", family="sum")
def sum_at_most(use: Use) -> Clue | None:
    """The digits add up to the cage's number or less."""
    target = use.target()
    ban_repeats(use)
    return Total(target=Within(None, max(target.values)), **use.about("cage")) if isinstance(target, Among) else None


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
    if use.feature.kind == "edge":
        return neighbours(use, "product", target)
    return None if target is ANY else Product(target=target, **_cage_about(use, "product cage"))


_IN_SEGMENTS = ("region sum", "equal segments", "row sum", "dot segments", "zipper", "sum strings")


def refuse_forks(features: Sequence[Feature]) -> None:
    if any(feature.kind == "thermo" and not feature.in_order for feature in features):
        raise NotUnderstood("it does not say whether a thermometer that forks is one or several")


def _compare(
    draft: Draft, rule: Rule, features: Sequence[Feature], kind: type[Total] | type[Product], order: Any
) -> None:
    cut = (unit for unit in draft.units if unit.rule.relation in _IN_SEGMENTS)
    if kind is Total and any(feature in unit.features for unit in cut for feature in features):
        raise NotUnderstood("it may mean the sums of the segments, and not those of the whole lines")
    refuse_forks(features)
    uses = [Use(draft, rule, feature) for feature in features]
    parts = tuple(kind(**use.about(cells=measured(use))) for use in uses)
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


@whole_grid("cage signs", "marks")
def cage_signs(draft: Draft, rule: Rule) -> None:
    """An equals sign or an inequality sign between two cages compares their sums."""
    cage_of = {cell: feature for feature in draft.features if feature.kind == "cage" for cell in feature.cells}
    for sign in [f for f in draft.features if f.kind == "sign" or (f.kind == "edge" and f.label in ("=", "||", "‖"))]:
        greater, smaller = (cage_of.get(cell) for cell in sign.cells)
        if greater is None or smaller is None or greater is smaller:
            raise NotUnderstood("one of the signs is not between two cages")
        if sign not in draft.explained:
            parts = (Total(cells=smaller.cells), Total(cells=greater.cells))
            about = Use(draft, rule, sign).about("sign between cages", cells=greater.cells + smaller.cells)
            draft.add(rule, Compared(parts=parts, order="rising" if sign.kind == "sign" else "equal", **about), sign)
            draft.labels_read.add(sign)
            draft.explain(rule.relation, greater, smaller)
