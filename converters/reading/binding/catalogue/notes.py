"""Notes on marks and words, which ask nothing but must agree with the drawing and with the other rules."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.geometry import around, components
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does
from converters.reading.binding.holes import widened
from converters.reading.binding.selection import KINDS, select
from converters.reading.calls.areas import GIVENS, PLACES
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_WITH_SETS = ("sets", "sets in turn", "one of each", "modular")
_ON_ENDS = ("arrow", "average arrow", "product arrow", "between", "lockout", "double arrow", "product sum", "split pea")


@does("may repeat", at="last")
def may_repeat(draft: Draft, rule: Rule) -> None:
    subject = rule.subject and rule.subject._replace(every=not rule.subject.name)
    slants = any(feature.kind == "slant" for feature in draft.features)  # "That diagonal" is then a little killer's.
    kinds = ("line", "thermo", "cage", "slant" if slants else "diagonal")
    marks = set(select(draft, subject, kinds)) if subject and subject.noun in KINDS else set()
    if not subject:
        own = [unit for unit in draft.units if unit.rule.subject and unit.rule.paragraph == rule.paragraph]
        marks = {feature for unit in own for feature in unit.features}
    banned = {feature for unit in draft.units if _bans_repeats(unit.rule) for feature in unit.features}
    if marks and marks <= banned and not draft.says("worth", "modifiers", "s-cells"):
        raise NotUnderstood("it lets digits repeat where another rule does not")


def _bans_repeats(rule: Rule) -> bool:
    slow = rule.subject and rule.subject.name == "slow"
    return rule.relation in ("renban", "nabner", "no repeats") or (rule.relation == "thermo" and not slow)


@does("length", at="grid")
def length(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    lengths = {*rule.values("LENGTH"), *rule.numbers}
    if not all(lengths & {len(feature.cells), len(feature.cells) - feature.bulb} for feature in features):
        raise NotUnderstood("the marks are not drawn that long")


@does("count", at="grid")
def count(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    shaded = [feature.cells[0] for feature in features if feature.kind == "fill"]
    areas = (len(components(shaded, around)), len(shaded) / len(draft.board.digits or [0])) if shaded else ()
    if features and not {len(features), *areas}.issuperset(rule.numbers):
        raise NotUnderstood("the drawing has another number of them")


@does("decoration", at="grid")
def decoration(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    if any(unit.rule.sentence for feature in features for unit in draft.units_on(feature)):
        raise NotUnderstood("another rule is about those marks")
    draft.explain("decoration", *features)
    draft.labels_read.update(features)


@does("term", at="setup")
def term(draft: Draft, rule: Rule) -> None:
    numbers, sorts = [*rule.numbers, *(n for listed in rule.values("SET") for n in listed)], rule.values("SORT")
    fits = [sort.allows(number) != bool(rule.values("NOT")) for sort in sorts for number in numbers]
    fits += [sorted(ratio) == [1, 2] for ratio in rule.values("RATIO")]
    fits += [numbers == [1] for _ in rule.values("CONSECUTIVE", "DIFFER")]
    if len(numbers) > 1 and sorts and not rule.values("NOT"):
        fits += [digit in numbers for digit in draft.board.digits or range(1, max(numbers)) if sorts[0].allows(digit)]
    if not all(fits):
        raise NotUnderstood("it gives a word a meaning of its own")


@does("sets", at="setup")
def sets(draft: Draft, rule: Rule) -> None:
    others = (other for other in draft.rules if other.relation != "sets")
    if not any(other.relation.endswith(_WITH_SETS) or other.values("LEVEL") for other in others):
        raise NotUnderstood("no rule uses these sets")


@does("with ends", at="grid")
def with_ends(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    relations = {other.relation for other in widened(draft, rule)}
    stating = any("statement" in relation for relation in relations) and any(feature.bulb for feature in features)
    if not relations or stating or not relations.isdisjoint(_ON_ENDS):
        raise NotUnderstood("it counts the ends among the other cells")
    bulbs = [set(feature.cells[: feature.bulb]) for feature in features if feature.bulb]
    draft.explain(rule.relation, *(f for f in draft.features if f.kind != "arrow" and f.bulb and set(f.cells) in bulbs))


@does("named", at="setup")
def named(draft: Draft, rule: Rule) -> None:
    nearby = (r for r in draft.rules if 0 <= r.paragraph - rule.paragraph <= 2 and r.relation != "named")
    if not any(not r.implied and r.subject and rule.subject and r.subject.noun == rule.subject.noun for r in nearby):
        raise NotUnderstood("no rule says what the name means")


@does("every circle", at="grid")
def every_circle(draft: Draft, rule: Rule) -> None:
    units = [unit for unit in draft.units if unit.rule.subject and unit.rule.subject.noun == "CIRCLE"]
    ruled = {feature.cells for unit in units for feature in unit.features}
    if not ruled or any(f.kind == "cell" and f.shape == "circle" and f.cells not in ruled for f in draft.features):
        raise NotUnderstood("not every circle is read as having a rule on circles")


@does("digits as marks", at="found")
def digits_as_marks(draft: Draft, rule: Rule) -> None:
    subjects = {other.subject for other in draft.rules}
    for subject, shape, cells in ((GIVENS, "given", draft.given), (PLACES, "place", draft.board.cells)):
        for cell in cells if subject in subjects else ():
            draft.features.append(Feature("cell", (cell,), shape=shape))
            draft.features[-1].drawn = False
