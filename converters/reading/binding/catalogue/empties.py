"""Rules on what an empty cell means to a clue. Each clue asks `views` about them when it is made."""

from __future__ import annotations

from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does
from converters.reading.binding.views import marks_of
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule


@does("skip empty", "may be empty", "empty is 0", "empty adds 0", "type 0", at="grid")
def need_empties(draft: Draft, rule: Rule) -> None:
    if not draft.empty or draft.layout:
        raise NotUnderstood("no rule leaves cells empty")
    if any(rule.numbers):
        raise NotUnderstood("an empty cell can count only as 0")
    if rule.relation == "may be empty" and (marks := marks_of(draft, rule)) and not draft.units_on(*marks):
        raise NotUnderstood("it does not say what an empty cell then means")
    on_arrows = rule.subject and rule.subject.noun == "ARROW" and (rule.values("INCLUDING") or draft.says("with ends"))
    full_circles = any("if filled" in note.cues for note in draft.says(f"{ABOUT}arrow"))
    if (rule.relation == "may be empty" and on_arrows) or (rule.relation == "empty is 0" and full_circles):
        raise NotUnderstood("it leaves open whether the circle of an arrow may be empty")
    if rule.relation == "type 0":
        draft.empty_as = 0


@does("no empty", at="grid")
def no_empty(draft: Draft, rule: Rule) -> None:
    if "or" in rule.cues:
        raise NotUnderstood("it does not say whether an empty cell makes the clue true or false")
