"""Find and change the clues that other rules have made."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import pairwise

from cluegraph.clue import Clue
from cluegraph.clues.cipher import Chosen
from cluegraph.clues.logic import AllOf, SomeOf
from cluegraph.clues.sums import Compared
from cluegraph.geometry import Cell
from converters.reading.binding.catalogue import lookup
from converters.reading.binding.catalogue.basics import ALL_KINDS
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

ALTERNATIVES, EMPTIES, VALUES, SYMMETRY, LIARS = range(5)
"""The turns of the steps that wait until the clues are made."""


def leaves(clue: Clue) -> Iterator[Clue]:
    """The simple clues that a clue is made of."""
    if isinstance(clue, AllOf | SomeOf | Compared | Chosen):
        for part in clue.parts:
            yield from leaves(part)
    else:
        yield clue


def rewritten(clue: Clue, change: Callable[[Clue], Clue]) -> Clue:
    """The clue with each of its leaves changed."""
    if isinstance(clue, AllOf | SomeOf | Compared | Chosen):
        return replace(clue, parts=tuple(rewritten(part, change) for part in clue.parts))  # type: ignore[misc]
    return change(clue)


def marks_of(draft: Draft, rule: Rule) -> list[Feature]:
    """The marks that a rule is about and that carry a clue: all such marks, if it names none."""
    clued = list(dict.fromkeys(feature for unit in draft.units for feature in unit.features))
    if rule.subject is None:
        return clued
    kinds = {feature.kind for feature in clued} & set(ALL_KINDS.split())
    named = rule.subject.noun in rule.words or rule.relation in ("values for", "digits for")
    subject = rule.subject._replace(every=rule.subject.every or named)
    return [feature for feature in select(draft, subject, kinds) if feature in clued]


def units_on(draft: Draft, features: Sequence[Feature]) -> list[Unit]:
    return [unit for unit in draft.units if any(feature in features for feature in unit.features)]


def withdraw(draft: Draft, units: Sequence[Unit]) -> None:
    gone = set(map(id, units))
    draft.units[:] = [unit for unit in draft.units if id(unit) not in gone]


def redrawn(feature: Feature, kind: str, cells: tuple[Cell, ...]) -> Feature:
    """A mark of the same colour, of another kind or on some of the cells."""
    return Feature(kind, cells, feature.colour, links=tuple(pairwise(cells)), place=feature.place)


def _units_for(draft: Draft, rules: Sequence[Rule], features: Sequence[Feature]) -> list[Unit]:
    scratch = copy(draft)
    scratch.units, scratch.notes = [], []
    if features[0].kind == "fill" and not any(rule.words & {"UNSHADED", "PLAIN_CELL"} for rule in rules):
        scratch.features = list(features)  # A rule on a shaded cell's neighbours is then about the shaded ones too.
    for rule in rules:
        entry = lookup(rule.relation, about_marks=True)
        if entry is None or entry.stage != "marks" or features[0].kind not in entry.kinds:
            raise NotUnderstood(f"the rule {rule.relation} does not apply to {features[0].group}")
        entry.apply(scratch, rule, features)
    draft.notes += [note for note in scratch.notes if note.status == "unread"]
    return scratch.units


def clues_for(draft: Draft, rules: Sequence[Rule], feature: Feature) -> list[Clue]:
    """What the rules would say of a mark, without adding it to the puzzle."""
    return [unit.clue for unit in _units_for(draft, rules, [feature])]


def each_alone(draft: Draft, rules: Sequence[Rule], features: Sequence[Feature]) -> bool:
    """Whether the rules say something of each mark alone, rather than of them all together."""
    return all(len(unit.features) == 1 for unit in _units_for(draft, rules, features))
