"""Words in a user's rule that its clue type does not read: the "of ends" of `sum of ends 10`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import Rule, Token, asks
from converters.reading.english.clauses import arguments
from converters.reading.english.grammar import clues
from converters.reading.english.grammar.calls import kept_for
from converters.reading.english.grammar.placed import reader as placed
from converters.reading.english.grammar.special import reader as special
from converters.reading.english.pattern import symbols
from converters.reading.english.phrasing import PARAMETERS
from converters.reading.english.phrasings import PHRASINGS, RIDERS

_AMOUNTS = ("NUMBER", "BOUND", "RATIO")


@cache
def _usual(relation: str, about_marks: bool) -> frozenset[str]:
    """The symbols that the grammars give a relation as arguments, and those that its help shows."""
    entry = lookup(relation, about_marks)
    own = [one for one in (*PHRASINGS, *RIDERS) if one.relation in (relation, entry and entry.base)]
    shown = [text.removeprefix(relation) for text in re.findall("`([^`]*)`", entry.help if entry else "")]
    kept = [p.keep or PARAMETERS & frozenset().union(*map(symbols, p.needs)) for p in own]
    kept += [kept_for(grammar, relation) for grammar in (placed.GRAMMAR, special.GRAMMAR) if not own]
    kept += [kept_for(clues.GRAMMAR, relation)]
    return frozenset(t.symbol for text in (*shown, *(p.args for p in own)) for t in arguments(text)).union(*kept)


def idle_argument(rule: Rule, matters: Callable[[Rule], bool]) -> Token | None:
    """An argument that is unusual or a second amount, and without which the rule `matters` no differently."""
    if rule.implied or not rule.args or not asks(rule.relation):
        return None
    usual = {"STATEMENT", "FORMULA", "MODIFIER", "CORNER_TEXT", *_usual(rule.relation, rule.subject is not None)}
    for place, token in enumerate(rule.args):
        earlier = [other for other in rule.args[:place] if other.symbol == token.symbol in _AMOUNTS]
        expected = token.symbol in usual and all(other.value == token.value for other in earlier)
        if not expected and not matters(rule._replace(args=rule.args[:place] + rule.args[place + 1 :])):
            return token
    return None
