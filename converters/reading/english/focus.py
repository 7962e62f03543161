"""Clauses that go on about something other than marks: what is placed, a liar, a type."""

from __future__ import annotations

import re
from collections.abc import Sequence

from converters.reading.calls.rule import BASICS, HARMLESS, Rule, Token, asks
from converters.reading.english.chunks import text_of
from converters.reading.english.context import Clause, Focus
from converters.reading.english.pattern import JOINTS
from converters.reading.english.vocabulary import NOUNS

_SINGLING = {
    "liars": ("liars", "false if", "no empty"),
    "one of types": ("one of types", "same type", "miscoloured", "unknown bulb", "may repeat"),
    "equal segments": ("may repeat",),
    "same sum by letter": ("letters", "may repeat"),
}
"""After these, an "it" is the liar, a type, a segment or a sum. Only the relations listed can be said of that."""


def goes_astray(tokens: Sequence[Token], rules: Sequence[Rule], focus: Focus) -> bool:
    """Whether a clause goes on about what is in focus, and was read as about the grid or all of some marks."""
    present = {token.symbol for token in tokens}
    if not present.isdisjoint(NOUNS) and not starts_with_pronoun(tokens):
        return False
    if focus.topic is None:
        return any(asks(rule.relation) and rule.relation not in (*BASICS, *focus.on) for rule in rules)
    basics = BASICS if present & {"digit", "RANGE", "SUDOKU", "LATIN"} else ()
    remark = () if {"MAY", "SAME"} <= present else (HARMLESS,)
    return any(rule.relation not in (*basics, *remark) for rule in rules) or not (rules or remark)


def starts_with_pronoun(tokens: Sequence[Token]) -> bool:
    said = text_of([token for token in tokens if token.symbol not in JOINTS][:3])
    return bool(re.match(r"(?:it|its|they|their|(?:no two|each) (?:are|is|may|can|must|in))\b", said))


def focused(clause: Clause) -> Clause:
    kin = next((_SINGLING[rule.relation] for rule in clause.rules if rule.relation in _SINGLING), ())
    return clause._replace(focus=Focus(None, kin)) if kin else clause
