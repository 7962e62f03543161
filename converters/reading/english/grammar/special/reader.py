"""Read a clause about special cells, and keep track of which cells "they" are."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from converters.reading.calls.rule import Rule, Token
from converters.reading.english.chunks import chunk
from converters.reading.english.context import Clause, Context, Focus
from converters.reading.english.grammar.calls import calls_of
from converters.reading.english.grammar.chart import Grammar, Word
from converters.reading.english.grammar.placed.phrases import PHRASES
from converters.reading.english.grammar.placed.setting import Setting
from converters.reading.english.grammar.placed.terms import terms, words
from converters.reading.english.grammar.special.facts import FACTS
from converters.reading.english.grammar.special.names import coined, renamed
from converters.reading.english.grammar.special.worth import WORTH, reckoned
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import JOINTS
from converters.reading.english.text import Sentence

GRAMMAR = Grammar({**PHRASES, **FACTS, **WORTH})
_WITH_SIDES = Setting({}, True, {}, "", "", "")
_SECRET = re.compile(
    r"(?<=the )(?:['\"]?(?!same|first|last)[a-z]+ digit\b[.'\"]*|digit [A-Z]\b)|(?<=\()[A-Z](?= must| is)"
)
_LONGEST = 70


class SpecialCells:
    has_sides = False

    def __init__(self, text: Sequence[Sentence]) -> None:
        self._names = coined([lex(sentence.text) for sentence in text])
        self._miscoloured = any(re.search("wrong.colou?r", sentence.text, re.I) for sentence in text)
        above = (a for a, b in pairwise(text) if a.heading and re.search("value|contribut|worth", b.text))
        self._headings = [_words(sentence.text, self._names) for sentence in above]

    def plain(self, sentence: str) -> str:
        return _SECRET.sub("secret digit", sentence) if self._miscoloured else sentence

    def is_borne_out(self) -> bool:
        return True

    def owns(self, clause: str) -> bool:
        return False

    def read(self, clause: str, context: Context) -> Clause | None:
        said, focus = _words(clause, self._names), context.on(self)
        if len(said) > _LONGEST:
            return None
        if [word.symbols[0] for word in said] in (["MODIFIER"], ["MODIFIER", "cell"], ["MODIFYING"]):  # A heading.
            kind = (said[0].token,) if said[0].token.value else ()
            return Clause((Rule("about modifiers|worth|modifier cells|secret digit"),), (), Focus(self, kind, False))
        names = {"@kind": focus.on} if focus and not focus.overtaken else {}
        names |= {"@going on": focus.on} if focus and focus.fresh and _goes_on(clause) else {}
        names |= {"@heading": ()} if said in self._headings else {}
        if not (rules := calls_of(GRAMMAR, said, names)):
            return None
        unscoped = all(rule.relation == "worth" and not (rule.subject or rule.values("MODIFIER")) for rule in rules)
        if unscoped and context.close and context.subjects and not focus:
            if not _goes_on(clause):
                return None  # It may be for the marks of its heading alone.
            rules += tuple(Rule("values for", subject) for subject in context.subjects)
        rules = tuple(r._replace(args=tuple(sorted(r.args, key=lambda t: t.symbol != "MODIFIER"))) for r in rules)
        kinds = tuple(dict.fromkeys(token for rule in rules for token in rule.args if token.symbol == "MODIFIER"))
        return Clause(rules, (), Focus(self, kinds) if kinds else focus and focus._replace(fresh=False))


def _goes_on(clause: str) -> bool:
    return any(token.symbol in JOINTS for token in lex(clause)[:1])


def _words(clause: str, names: Iterable[str]) -> list[Word]:
    """Cells of the kind that the clause is about are `SELF` when it names them again."""
    found = words(reckoned(terms(renamed(lex(clause), frozenset(names)), _WITH_SIDES)))
    first = next((n for n, word in enumerate(found) if "MODIFIER" in word.symbols), len(found))
    own = [n > first and word.token == found[first].token for n, word in enumerate(found)]
    return [w._replace(symbols=(*w.symbols, "SELF")) if again else w for w, again in zip(found, own, strict=True)]


def special_arguments(relation: str, text: str, names: Iterable[str]) -> tuple[Token, ...] | None:
    """The arguments of a rule on special cells, which may go by these names."""
    if relation != "worth":
        return tuple(token for token in chunk(renamed(lex(text), frozenset(names))) if token.symbol.isupper())
    rules = calls_of(GRAMMAR, _words(text, names), {}, "Call")
    return rules[0].args if rules else None
