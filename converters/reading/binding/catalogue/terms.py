"""Definitions of words, and notes on how far another rule reaches."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.clues.cells import NoRepeats
from cluegraph.geometry import Cell
from converters.reading.binding.catalogue.entry import Use, all_marks, whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_ON_ENDS = ("arrow", "average arrow", "product arrow", "between", "lockout", "double arrow", "product sum", "split pea")


@whole_grid("term", "setup")
def term(draft: Draft, rule: Rule) -> None:
    """A definition, which must be the usual one: `term 1 not prime`."""
    numbers = [*rule.numbers, *(number for listed in rule.values("SET") for number in listed)]
    fits = [sort.allows(number) != bool(rule.values("NOT")) for sort in rule.values("SORT") for number in numbers]
    fits += [sorted(ratio) == [1, 2] for ratio in rule.values("RATIO")]
    fits += [numbers == [1] for _ in rule.values("CONSECUTIVE", "DIFFER")]
    if len(numbers) > 1 and rule.values("SORT") and not rule.values("NOT"):
        fits += [d in numbers for d in draft.board.digits or range(1, max(numbers)) if rule.values("SORT")[0].allows(d)]
    if not all(fits):
        raise NotUnderstood("it gives a word a meaning of its own")


@whole_grid("sets", "setup")
def sets(draft: Draft, rule: Rule) -> None:
    """The sets of digits that other rules mean by their names, or by "each group": `sets low 1-4, high 6-9`."""
    if not any(
        other.words & {"GROUP", "ENTROPY", "LEVEL"} or other.values("LEVEL")
        for other in draft.rules
        if other.relation != "sets"
    ):
        raise NotUnderstood("no rule uses these sets")


def _widened(draft: Draft, note: Rule) -> list[Rule]:
    """The rules that a note is about: those of its sentence, or else of its paragraph."""
    kin = [r for r in draft.rules if r.subject and note.subject and r.subject.noun == note.subject.noun]
    kin = [r for r in kin if r.relation != note.relation and not r.relation.startswith("about ")]
    return [r for r in kin if r.sentence == note.sentence] or [r for r in kin if r.paragraph == note.paragraph]


def measured(use: Use) -> tuple[Cell, ...]:
    """The cells of a mark, without an arrow's circle unless the text includes it."""
    whole = any(use.rule in _widened(use.draft, note) for note in use.draft.says("with ends"))
    return use.feature.cells[0 if whole else use.feature.bulb :]


@all_marks("with ends", on="line arrow thermo", stage="grid", aside=True)
def with_ends(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The rule beside this one also covers the circles of the lines or arrows."""
    widened = {other.relation for other in _widened(draft, rule)}
    stated = any("statement" in relation for relation in widened) and any(feature.bulb for feature in features)
    if not widened or stated or not widened.isdisjoint(_ON_ENDS):
        raise NotUnderstood("it counts the ends among the other cells")
    bulbs = [set(feature.cells[: feature.bulb]) for feature in features if feature.bulb]
    draft.explain(rule.relation, *(f for f in draft.features if f.kind != "arrow" and f.bulb and set(f.cells) in bulbs))
    for feature in features if "no repeats" in widened else ():
        if feature.bulb:
            draft.add(rule, NoRepeats(**Use(draft, rule, feature).about("arrow")), feature)


@whole_grid("named", "setup")
def named(draft: Draft, rule: Rule) -> None:
    """The marks have a name of the setter's own, which a rule nearby must explain."""
    nearby = [
        r for r in draft.rules if 0 <= r.paragraph - rule.paragraph <= 2 and r.relation != "named" and not r.implied
    ]
    if not any(other.subject and rule.subject and other.subject.noun == rule.subject.noun for other in nearby):
        raise NotUnderstood("no rule says what the name means")
