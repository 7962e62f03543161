"""The last way to read a clause that nothing else fits: by the words that carry its rule.

A gist has a few words that it needs, and a field of words that only fill them out; one word from outside the field
leaves the clause unread. Only "not all X are given" may have an unknown word, as its X.
"""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.language.clauses import Clause, Context, phrased
from converters.reading.language.gist.descriptions import read_description
from converters.reading.language.gist.fields import gists_on
from converters.reading.language.gist.permissions import read_permission
from converters.reading.language.phrasing import ABOUT
from converters.reading.language.vocabulary import NOUNS
from converters.reading.rule import GIST, Rule, Token

_FIGURES = ("NUMBER", "SET", "RANGE", "RATIO", "BOUND")
_AT_HOME = {
    "quadruple": (4,),
    "maximum": (4,),
    "minimum": (4,),
    "sandwich": (1, 9),
    "ratio": (1, 2),
    "magic square": (3, 15, 1, 9),
    "extra region": (9,),
    "sudoku": (9,),
    "disjoint groups": (9,),
    "anti-knight": (1, 2),
}
"""The numbers that come up when a relation is explained, though they are none of its arguments."""


def read_gist(tokens: Sequence[Token], plain: Sequence[Token], context: Context) -> Clause | None:
    """`plain` is the clause in plainer words."""
    assert context.leeway
    topic = context.leeway.topic
    known = frozenset(rule.relation for rule in topic)
    borrows = not context.close and not any(token.symbol in NOUNS for token in tokens)
    for words in [tokens] if plain == tokens else [tokens, plain]:
        clause = phrased(words, context, lambda noun: gists_on(noun, known))
        rules = _settled(clause.rules, words, topic) if clause else ()
        if clause and rules and not (borrows and clause.subjects and rules[0].relation not in known):
            return Clause(rules, clause.subjects)
    return read_permission(tokens, context) or read_description(tokens, context)


def _settled(rules: Sequence[Rule], tokens: Sequence[Token], topic: Sequence[Rule]) -> tuple[Rule, ...]:
    """The rules, with those that only explain the topic replaced by it. Nothing, if a number is unaccounted for."""
    settled = []
    for rule in rules:
        if rule.relation.startswith(ABOUT):
            noun, meant = rule.subject and rule.subject.noun, rule.relation.removeprefix(ABOUT).split("|")
            same = [r for r in topic if r.relation in meant and noun in (None, r.subject and r.subject.noun)]
            if len({(other.relation, other.args) for other in same}) != 1:
                return ()
            subject = rule.subject or same[0].subject
            rule = same[0]._replace(subject=subject, words=rule.words | same[0].words, implied=False)
        settled.append(rule if rule.implied else rule._replace(words=rule.words | {GIST}))
    stated = {number for rule in settled for token in rule.args for number in _numbers(token)}
    stated |= {number for rule in settled for number in _AT_HOME.get(rule.relation, ())}
    return tuple(settled) if all(stated.issuperset(_numbers(token)) for token in tokens) else ()


def _numbers(token: Token) -> tuple[int, ...]:
    if token.symbol not in _FIGURES:
        return ()
    if token.symbol == "BOUND":
        return tuple(number for number in (token.value.least, token.value.most) if number is not None)
    if token.symbol == "RANGE":
        return (token.value[0], token.value[-1])
    return (token.value,) if token.symbol == "NUMBER" else tuple(token.value)
