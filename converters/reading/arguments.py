"""Words in a user's rule that its clue type does not read: the "of ends" of `sum of ends 10`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import Rule, Token
from converters.reading.english.clauses import arguments
from converters.reading.english.pattern import symbols
from converters.reading.english.phrasing import PARAMETERS
from converters.reading.english.phrasings import PHRASINGS, RIDERS


@cache
def _usual(relation: str, about_marks: bool) -> frozenset[str]:
    """The symbols that the phrasings of a relation give it as arguments, and those that its help shows."""
    entry = lookup(relation, about_marks)
    own = [phrasing for phrasing in (*PHRASINGS, *RIDERS) if phrasing.relation == relation]
    shown = [text.removeprefix(relation) for text in re.findall("`([^`]*)`", entry.help if entry else "")]
    kept = (p.keep or PARAMETERS & frozenset().union(*map(symbols, p.needs)) for p in own)
    return frozenset(token.symbol for text in (*shown, *(p.args for p in own)) for token in arguments(text)).union(
        *kept
    )


def idle_argument(rule: Rule, matters: Callable[[Rule], bool]) -> Token | None:
    """An argument that is unusual or comes twice, and without which the rule `matters` no differently."""
    usual = {"STATEMENT", "FORMULA", *_usual(rule.relation, rule.subject is not None)}
    for place, token in enumerate(rule.args):
        earlier = [other for other in rule.args[:place] if other.symbol == token.symbol]
        expected = token.symbol in usual and all(other.value == token.value for other in earlier)
        if not expected and not matters(rule._replace(args=rule.args[:place] + rule.args[place + 1 :])):
            return token
    return None
