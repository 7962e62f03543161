"""What a rule about the drawn line means: which line, which marks, which digits."""

from __future__ import annotations

import re
from unicodedata import name as unicode_name

from cluegraph.clues.course import OnStrand
from cluegraph.clues.traits import Every, Holding, OnLoop, Trait
from cluegraph.geometry import Cell
from cluegraph.layers.loop import Loop
from cluegraph.layers.strands import Strands
from cluegraph.targets import Fixed
from converters.reading.binding.digit_sets import digit_sets
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

IN_CELLS = ("cell", "fill", "cage", "text")
_KINDS = (*IN_CELLS, "edge", "line", "thermo", "arrow", "pointer")


def drawn_line(draft: Draft) -> Loop:
    for layer in draft.layers:
        if isinstance(layer, Loop):
            return layer
    raise NotUnderstood(draft.facts.get("no line", "no rule has the solver draw a loop or a path"))


def each_path(draft: Draft) -> list[Trait]:
    """Being on the line, or on each of several."""
    line = drawn_line(draft)
    return [OnStrand(n) for n in range(len(line.starts))] if isinstance(line, Strands) else [OnLoop()]


def one_path(draft: Draft) -> Loop:
    if len(each_path(draft)) > 1:
        raise NotUnderstood("it does not say whether it is about each of the paths, or all together")
    return drawn_line(draft)


def boxes(draft: Draft) -> tuple[tuple[Cell, ...], ...]:
    if not draft.board.boxes or draft.facts.get("placed regions"):
        raise NotUnderstood("it needs printed boxes")
    return draft.board.boxes


def amount(rule: Rule) -> Fixed:
    if rule.target is None:
        raise NotUnderstood("it needs a number")
    return rule.target


def holding(draft: Draft, rule: Rule) -> Trait:
    """Having one of the digits that the rule lists or describes."""
    digits = frozenset(rule.numbers).union(*digit_sets(draft, rule))
    bounds = rule.values("BOUND")
    if (bounds and digits) or len(bounds) > 1 or (rule.values("SORT") and len(rule.args) > 1 and not _agree(rule)):
        raise NotUnderstood("it describes the digits in two ways")
    digits = frozenset(filter(bounds[0].allows, draft.board.digits)) if bounds else digits
    if not digits or not digits <= set(draft.board.digits):
        raise NotUnderstood("it must name digits of the puzzle")
    return ~Every(tuple(~Holding(digit) for digit in sorted(digits)))


def _agree(rule: Rule) -> bool:
    """Whether a list of digits only spells out their sort."""
    listed = [digit for digits in rule.values("SET") for digit in digits]
    return len(rule.args) == 2 and bool(listed) and all(map(rule.values("SORT")[0].allows, listed))


def marks_meant(draft: Draft, rule: Rule, kinds: tuple[str, ...] = _KINDS) -> list[Feature]:
    """The marks of the rule's subject, of which there must be some. They now count as explained."""
    subject = rule.subject
    if subject is None:
        raise NotUnderstood("it needs marks")
    if subject.noun == "CORNER":
        row, column = subject.label.startswith(("bottom", "lower")), subject.label.endswith("right")
        subject = Subject("CELLS", cells=((row * (draft.board.rows - 1), column * (draft.board.cols - 1)),))
    if subject.noun == "GIVEN":
        found = [Feature("cell", unit.clue.cells) for unit in draft.units if unit.clue.role == "given"]
    elif subject.cells:
        found = [Feature("cell", (cell,)) for cell in subject.cells if cell in draft.board]
        if len(found) < len(subject.cells):
            raise NotUnderstood("it names a cell that is not in the grid")
        draft.explain(rule.relation, *(f for f in _pictures(draft) if f.cells[0] in subject.cells))
    elif subject.noun == "PICTURE" and not subject.colour:
        found = _pictured(draft, subject)
    else:
        found = select(draft, subject, kinds)
    if not found:
        raise NotUnderstood(f"there are no {subject} for it")
    draft.explain(rule.relation, *found)
    return found


def _pictures(draft: Draft) -> list[Feature]:
    return [feature for feature in draft.features if feature.kind == "cell" and feature.picture]


def _pictured(draft: Draft, subject: Subject) -> list[Feature]:
    """The emoji that go by a word. With no word, those of the one kind that no other rule has a word for."""
    if subject.label:
        return [feature for feature in _pictures(draft) if _is_called(feature, subject.label, draft)]
    words = {rule.subject.label for rule in draft.rules if rule.subject and rule.subject.noun == "PICTURE"} - {""}
    left = [feature for feature in _pictures(draft) if not any(_is_called(feature, word, draft) for word in words)]
    return left if len({feature.picture for feature in left}) == 1 else []


def _is_called(picture: Feature, word: str, draft: Draft) -> bool:
    """Whether the word is in the emoji's standard name, or stands just before the emoji in the rules."""
    beside = re.findall(rf"\b{re.escape(word)}[ (]{{0,2}}([^\x00-\u2000])", draft.document.rules, re.I)
    if any(picture.picture.startswith(unicode_name(emoji, "?").lower()) for emoji in beside):
        return True
    return any(word in (name, name + "s", name + "es") for name in picture.picture.split())
