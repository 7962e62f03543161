"""Cages, single cells and other groups that have no order."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.targets import ANY, EVEN, ODD
from converters.reading.binding import spelling
from converters.reading.binding.amounts import sort_of
from converters.reading.binding.composing import ban_repeats, say
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, refines
from converters.reading.binding.labels import any_total, shared_unknown
from converters.reading.binding.use import Use
from converters.reading.binding.views import VALUING, is_of_values, marks_of, parts_of
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_IN_SEGMENTS = ("region sum", "equal segments", "row sum", "dot segments", "zipper", "sum strings")


@does("no repeats", at="marks")
def no_repeats(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    test = repeats(draft, rule)
    if features[0].kind == "cell":
        together = Use(draft, rule._replace(relation="no repeats across"), *features)
        return say(together, test.replace("$it", "$cells"))
    for feature in features:
        name = {"cage": "killer cage", "slant": "little killer"}.get(feature.kind, feature.kind)
        say(Use(draft, rule, feature), test, name)


def repeats(draft: Draft, rule: Rule) -> str:
    """A ban on repeats is about digits, unless its own sentence bans repeated values."""
    if not draft.says(*VALUING):
        if is_of_values(rule) and draft.says("s-cell value", "empty is 0"):
            raise NotUnderstood("it is only known for digits, and not for their values")
        return "no_repeats($it)"
    if "distinct digits and values" in rule.cues:
        return "no_repeats($it) and distinct($it)"
    return "distinct($it)" if "distinct values" in rule.cues or is_of_values(rule) else "no_repeats($it)"


@refines("sum", "killer")
def total(use: Use) -> str | None:
    draft, rule, feature = use.draft, use.rule, use.feature
    if not rule.target and (feature.kind != "cage" or feature.written):
        if not any(other.label for other in draft.features if other.group == feature.group):
            raise NotUnderstood("it does not say which sum, and the marks show none")
    elif not rule.target and "to a digit" in rule.cues and not any(f.label for f in draft.features if f.kind == "cage"):
        raise NotUnderstood("the marks show no totals, so it may mean a digit in the grid")
    ban_repeats(use)
    return _measure(use, "killer cage")


@refines("sum at most")
def sum_at_most(use: Use) -> str | None:
    return "meets(sum($it), $printed)" if use.feature.label.startswith(("<", "≤")) else None


@refines("product")
def product_(use: Use) -> str | None:
    return _measure(use, "product cage")


def _measure(use: Use, name: str) -> str | None:
    kind = use.feature.kind
    on_edge = use.feature.group.removesuffix("s on edges").removesuffix(" marks")
    use.called = use.called or (
        name if kind == "cage" else on_edge if kind == "edge" else f"{use.rule.relation} {kind}"
    )
    return "" if use.target() is ANY else None


def refuse_forks(features: Sequence[Feature]) -> None:
    if any(feature.kind == "thermo" and not feature.in_order for feature in features):
        raise NotUnderstood("it does not say whether a thermometer that forks is one or several")


@refines("same sum", "different sums", "same product")
def compared(use: Use) -> str | None:
    draft = use.draft
    if "adds" in use.entry and any(unit.rule.relation in _IN_SEGMENTS for unit in draft.units_on(*use.features)):
        raise NotUnderstood("it may mean the sums of the segments, and not those of the whole lines")
    refuse_forks(use.features)
    lying = any(use.feature in marks_of(draft, rule) for rule in draft.says("liars"))
    if use.entry.base != "same sum" or not lying:
        return None
    name = spelling.unknown(shared_unknown(draft, "sum", use.feature, any_total(draft)))
    for feature in use.features:  # With an unknown for the total, each mark is true or false alone.
        say(Use(draft, use.rule._replace(relation="sum"), feature), f"sum($it) == {name}", use.rule.relation)
    return ""


@refines("each")
def each(use: Use) -> str | None:
    sort, feature = sort_of(use.draft, use.rule), use.feature
    name = "odd" if sort == ODD else "even" if sort == EVEN else ""
    use.called = f"{name} {feature.shape or ('cell' if feature.kind in ('cell', 'fill') else feature.kind)}".strip()
    return f"{name}($it)" if name else None


@refines("quadruple")
def quadruple(use: Use) -> str | None:
    draft, rule = use.draft, use.rule
    if (draft.says(*VALUING) and is_of_values(rule)) or (draft.held > 1 and "values" in rule.cues):
        return f"all(sum(c == {parts_of(draft)} * n for c in $mark) >= $written.count(n) for n in $written)"
    if draft.says(*VALUING) and "values" in rule.cues:
        raise NotUnderstood("it does not say which digits and which values it reads")
    return None


@refines("balanced")
def balanced(use: Use) -> None:
    if set(use.rule.values("SORT")) not in ({ODD, EVEN}, set()):
        raise NotUnderstood("it does not compare odd and even digits")


@refines("rellik")
def rellik(use: Use) -> str:
    return spelling.both([use.entry.says] * bool(use.feature.label) + ["no_repeats($mark)"] * use.rule.implied)


@refines("counts around")
def counts_around(use: Use) -> str | None:
    return "$cell == sum(c % 2 == $cell % 2 for c in filled($near))" if use.rule.values("PARITY") else None


@refines("counts on line")
def counts_on_line(use: Use) -> str:
    cell = use.feature.cells[0]
    lines = [f for f in use.draft.features if f.kind in ("line", "thermo") and cell in f.cells]
    if len(lines) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} is not on just one line")
    use.draft.explain(use.rule.relation, *(line for line in lines if line.kind == "line"))
    cells = (other for other in lines[0].cells if other != cell or not use.rule.values("EXCLUDING"))
    return f"$cell == sum(meets(c, $sort) for c in filled({spelling.cells(cells)}))"
