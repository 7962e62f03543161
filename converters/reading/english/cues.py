"""The last that is done with English: what binding needs to know of a sentence's wording is put on its rule calls."""

from __future__ import annotations

import re
from functools import lru_cache

from converters.reading.calls.rule import Cue, Rule
from converters.reading.calls.variants import NAMES
from converters.reading.english.clauses import arguments
from converters.reading.english.lexer import lex

_PATTERNS: dict[Cue, str] = {
    "digit": "digit",
    "a digit": r"(?<!-)\bdigit\b",
    "value": "value",
    "total": "total",
    "also": r"\b(?:also|both)\b",
    "is both": r"\b(?:is|are) both\b",
    "the one line": r"\bthe \w+ line\b",
    "exactly one": "exactly one|only one",
    "exactly those": "exactly those",
    "following": "following",
    "galaxy": "galax",
    "each direction": "each direction",
    "x cells": r"\b[a-z] (?:cell|square|space|position)",
    "x digits": r"\b[a-z] (?:digit|number)s",
    "to a digit": r"\bto (?:the|a|one) digit\b",
    "digits may repeat": "digits? (?:may|can) repeat",
    "digit or value": "(?:digit|value)s? (?:n?or|and) (?:digit|value)",
    "found by digit": "(?:first|nearest|closest) digit|digit in the (?:first|nearest|closest)|between the digits",
    "digit in the bulb": r"(?<!of )the digit in (?:\S+ ){1,3}(?:circle|bulb)"
    r"|value (?:of|in) (?:\S+ ){1,3}(?:circle|bulb).* sum of the digits",
    "if filled": r"\bif [^,]* (?:contains?|has|have|holds?) (?:a digit|digits),",
    "one diagonal": r"^(?!.*negative).*positive diagonal|^(?!.*positive).*negative diagonal",
    "bare digit": r"(?<!of )(?<!of the )\bdigit",
}
_REPEATING = (
    r"repeat\w* (digit|value)"
    r"|(digit|value)(?:(?!digit|value|may repeat|can repeat).)*?(?:not|no|non|never)\W.{0,14}repeat"
)
_TELLING = ("NAME", "SORT", "LEVEL", "REPEAT", "NO_REPEATS", "KNIGHT", "SIGN", "PLUS")


@lru_cache(maxsize=256)
def _cues(sentence: str) -> frozenset[Cue]:
    found = {cue for cue, pattern in _PATTERNS.items() if re.search(pattern, sentence)}
    if "repeat" in sentence and (ban := re.search(_REPEATING, sentence)):
        found.add("no repeated value" if "value" in ban.groups() else "no repeated digit")
    if "x" in sentence and any(token.symbol == "NAME" and token.value == "diagonal" for token in lex(sentence)):
        found.add("sudoku x")
    return frozenset(found)


def finished(rule: Rule) -> Rule:
    sentence = rule.sentence.lower()
    rule = rule._replace(cues=_cues(sentence))
    if rule.relation == "letters":
        return rule._replace(meant=frozenset(re.findall(r"\b\w\b", sentence)))
    if rule.relation == "loop as" and rule.subject and rule.subject.name:
        usual = NAMES[rule.subject.name].rules
        return rule._replace(meant=tuple((relation, arguments(args)) for _, _, relation, args in usual))
    return rule


def may_be_a_rule(writing: str) -> bool:
    """Whether some words in the drawing may be a rule or a clue in themselves."""
    return any(token.symbol in _TELLING for token in lex(writing))
