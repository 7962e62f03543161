"""Printed numbers that are all too high or too low by the same amount."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.cells import Each, Given, NoRepeats
from cluegraph.targets import ANY, Target, exactly, off_by
from converters.reading.binding.catalogue.basics import ALL_KINDS
from converters.reading.binding.catalogue.entry import whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.binding.labels import label_target
from converters.reading.binding.selection import select
from converters.reading.binding.word_sums import SUMS
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_UNNUMBERED = ("line", "thermo", "arrow", "edge", "sign")
"""Kinds of mark whose rules are about numbers even when none is printed."""


@whole_grid("off by", "modify")
def off_by_one(draft: Draft, rule: Rule) -> None:
    """Every number on a mark is 1 more or 1 less than the truth: `off by 1`, `cages: off by 2`, `off by 1 given`."""
    if rule.implied and any(not other.implied for other in draft.says("off by")):
        return
    gaps = set(rule.numbers) or {1}
    if len(gaps) > 1 or 0 in gaps:
        raise NotUnderstood("it must say by how much the numbers are off")
    (gap,) = gaps
    if any(other.values("AVERAGE") for other in draft.says("s-cell value")):
        raise NotUnderstood("it cannot be combined with S-cells that count as averages")
    marks = _marks(draft, rule)
    givens = _covers_givens(draft, rule, bool(marks))
    if not marks and not givens:
        raise NotUnderstood("there is no printed number for it to change")
    done: dict[Feature, int] = draft.facts.setdefault("off by", {})
    if any(done.get(feature, gap) != gap for feature in marks):
        raise NotUnderstood("another rule has the same numbers off by another amount")
    printed = {feature: label_target(draft, feature.label) for feature in marks if feature not in done}
    waiting = {feature for feature, target in printed.items() if target is not ANY}
    units = list(draft.units)
    for index, unit in enumerate(units):
        own = [feature for feature in unit.features if printed.get(feature, ANY) is not ANY]
        if own and (clue := _moved(unit.clue, [printed[feature] for feature in own], gap)) != unit.clue:
            units[index] = unit._replace(clue=clue)
            waiting.difference_update(own)
        elif givens and isinstance(given := unit.clue, Given) and given.role == "given":
            target = off_by(exactly(given.digit), gap)
            near = Each(cells=given.cells, target=target, blank="fail", name=given.name, role="given")
            units[index] = unit._replace(clue=near)
    if waiting:
        raise NotUnderstood(f"not all the {min(feature.group for feature in waiting)} show one number")
    draft.units = units
    done.update(dict.fromkeys(marks, gap))


def _marks(draft: Draft, rule: Rule) -> list[Feature]:
    """The numbered marks that the rule is about."""
    subject = rule.subject
    if subject and subject.noun == "SHADED" and "layout" in draft.facts:
        return [feature for feature in draft.features if feature.kind == SUMS]
    if subject:
        return [feature for feature in select(draft, subject, ALL_KINDS.split()) if feature.label]
    if rule.values("GIVEN") and any(isinstance(unit.clue, Given) for unit in draft.units) and draft.labels_read:
        raise NotUnderstood("it may be about the given digits, the other numbers, or both")
    ruled = [f for unit in draft.units if not isinstance(unit.clue, NoRepeats) for f in unit.features]
    if draft.board.digits and (bare := [f for f in ruled if f.kind in _UNNUMBERED and f not in draft.labels_read]):
        raise NotUnderstood(f"it does not say what becomes of the {bare[0].group}")
    return list(dict.fromkeys(feature for feature in ruled if feature.label))


def _covers_givens(draft: Draft, rule: Rule, others: bool) -> bool:
    if rule.subject or rule.values("SUM") or not any(unit.clue.role == "given" for unit in draft.units):
        return False
    if not others:
        return True
    if not rule.values("CLUE") and not (rule.implied and "layout" in draft.facts):
        raise NotUnderstood("it does not say whether the given digits are off too")
    draft.assume("Given digits are exact.")
    return False


def _moved(clue: Clue, printed: Collection[Target], gap: int) -> Clue:
    """The clue with each of the printed targets, wherever in it, moved by the gap."""
    changes: dict[str, Any] = {}
    if (target := getattr(clue, "target", None)) in printed and isinstance(target, Target):
        changes["target"] = off_by(target, gap)
    if parts := getattr(clue, "parts", None):
        changes["parts"] = tuple(_moved(part, printed, gap) for part in parts)
    if part := getattr(clue, "part", None):
        changes["part"] = _moved(part, printed, gap)
    return replace(clue, **changes)
