"""Numbers that clues share and the solver finds, and numbers that are not as printed."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cluegraph.graph import Unknown
from cluegraph.targets import Beside, Spelled, exactly
from converters.reading.binding import ground, spelling
from converters.reading.binding.composing import ban_repeats, say
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does, refines
from converters.reading.binding.labels import any_total, gap_of, letter, letters_named, shared_unknown, value_range
from converters.reading.binding.spelling import quoted
from converters.reading.binding.use import Use
from converters.reading.binding.views import marks_of
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

_UNNUMBERED = ("line", "thermo", "arrow", "edge", "sign")
"""Kinds of mark whose rules are about numbers even when none is printed."""


@refines("unknown ratio", "unknown difference")
def shared(use: Use) -> str:
    draft, feature, word = use.draft, use.feature, use.rule.relation.removeprefix("unknown ")
    if not (feature.label in ("", "?") or feature.label.isalpha()):
        raise NotUnderstood(f"one of the {feature.group} shows its number")
    said = (rule for rule in draft.says(use.rule.relation) if rule.sentence == use.rule.sentence)
    if len({mark.group for rule in said for mark in marks_of(draft, rule)} | {feature.group}) > 1:
        raise NotUnderstood(f"it does not say whether marks that look different share one {word}")
    if not any("explicit" in rule.cues for rule in draft.says(use.rule.relation)):
        draft.assume(f"All the {feature.group} share one {word}.")
    values = value_range(draft)
    name = use.label().strip("?") or shared_unknown(draft, word, feature, ())
    if word == "difference":
        draft.unknowns[name] = Unknown(name, tuple(range(len(values))))
        return f"difference($it, {use.wanted(Spelled((name,)))})"
    draft.assume("An unknown ratio may be a fraction, such as 3:2.")
    draft.unknowns.pop(name, None)
    own = spelling.unknown(name)
    draft.placed[own] = f"{own} = unknown_ratio({spelling.numbers(values)}, {quoted(name)})"
    return f"fraction(*$mark) == {own}"


@does("same number", at="last")
def same_number(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    labels = {feature.label for feature in features if feature.label}
    if len(labels) != 1 or min(labels).isdecimal() or draft.numbers_read.isdisjoint(features):
        raise NotUnderstood("the marks do not all show one unknown")


@refines("same sum by letter")
def same_sum_by_letter(use: Use) -> str:
    if not use.feature.label.isalpha():
        return ""
    name = use.label()
    ban_repeats(use)
    use.draft.unknowns[name] = Unknown(name, any_total(use.draft))
    return f"meets(sum($it), {use.wanted(Spelled((name,)))})"


@does("same sum if blank", at="grid")
def same_sum_if_blank(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    uses = [Use(draft, rule, feature) for feature in features if feature.label in ("", "?")]
    if len(uses) < 2:
        raise NotUnderstood("it finds no such marks")
    domain = tuple(sorted({*any_total(draft), *range(max(draft.board.digits) * 9)}))
    target = Spelled((shared_unknown(draft, "sum", uses[0].feature, domain),))
    for use in uses:
        use.label()
        say(use, f"meets(sum($it), {use.wanted(target)})")


@does("letters", at="grid")
def letters_in_cells(draft: Draft, rule: Rule) -> None:
    for feature in draft.features:
        lone = feature.kind == "text" and feature not in draft.explained and re.fullmatch("[A-Za-z]", feature.label)
        if lone and draft.board.digits and not letters_named(rule):
            use = Use(draft, rule, feature)
            say(
                use, f"not $cell.empty and meets($cell, {use.wanted(Spelled((letter(draft, use.label()),)))})", "letter"
            )


@does("letters", at="last")
def letters_differ(draft: Draft, rule: Rule) -> None:
    names = sorted(name for name in draft.unknowns if len(name) == 1 and name.isalpha())
    stated = any(other.values("STATEMENT") for other in draft.rules)
    if not names and (not letters_named(rule) or ("explicit" in rule.cues and not stated and not draft.unknowns)):
        raise NotUnderstood("no clue shows a letter")
    if rule.values("DIFFERENT"):
        truth = f"distinct([{', '.join(map(spelling.unknown, names))}])"
        draft.keep(Unit(rule, (), truth, "different letters", "whole"))


@does("off by", at="last")
def off_by(draft: Draft, rule: Rule) -> None:
    """The numbers were moved when they were read, so here it is only made sure that all of them were."""
    if rule.implied and any(not other.implied for other in draft.says("off by")):
        return
    ruled = [f for unit in draft.units if unit.rule.relation != "no repeats" for f in unit.features]
    marks = [f for f in (draft.features if rule.subject else ruled) if f.label and gap_of(draft, f)]
    if not rule.subject and rule.values("GIVEN") and draft.labels_read:
        raise NotUnderstood("it may be about the given digits, the other numbers, or both")
    bare = [f for f in ruled if f.kind in _UNNUMBERED and f not in draft.labels_read]
    if not rule.subject and draft.board.digits and bare:
        raise NotUnderstood(f"it does not say what becomes of the {bare[0].group}")
    if others := [feature for feature in marks if feature not in draft.numbers_read and feature.label.strip("?-")]:
        raise NotUnderstood(f"not all the {others[0].group} show one number")
    if ground.gives_way(draft):
        for cell, digit in draft.given.items():
            wanted = spelling.wanted(Beside(exactly(digit), min(rule.numbers, default=1)))
            draft.keep(Unit(rule, (Feature("cell", (cell,)),), f"meets(mark[0].digit, {wanted})", f"given {digit}"))
    elif not marks:
        raise NotUnderstood("there is no printed number for it to change")
    elif draft.given and not rule.subject and not rule.values("SUM"):
        if not rule.values("CLUE") and not (rule.implied and draft.layout):
            raise NotUnderstood("it does not say whether the given digits are off too")
        draft.assume("Given digits are exact.")
