"""Read a clause about special cells, and keep track of which cells "they" are."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from converters.reading.calls.rule import Rule, Token
from converters.reading.english.context import Clause, Context, Focus
from converters.reading.english.pattern import find, spelled, unbracketed
from converters.reading.english.text import Sentence
from converters.reading.english.values.facts import read_facts, read_note
from converters.reading.english.values.words import coined, with_names, words_of

_ABOUT_VALUES = frozenset(["value", "WORTH", "COUNT", "FOLD", "TIMES", "WILD", "MODIFIER", "MODIFYING"])
_SECRET = re.compile(
    r"(?<=the )(?:['\"]?(?!same|first|last)[a-z]+ digit\b[.'\"]*|digit [A-Z]\b)|(?<=\()[A-Z](?= must| is)"
)
_LONGEST = 160


class SpecialCells:
    has_sides = False

    def __init__(self, text: Sequence[Sentence]) -> None:
        words = {sentence.text: words_of(sentence.text)[:_LONGEST] for sentence in text}
        self._names = coined(list(words), list(words.values()))
        self._miscoloured = any(re.search("wrong.colou?r", sentence.text, re.I) for sentence in text)
        self._headings = [words[a.text] for a, b in pairwise(text) if a.heading and self._has_formula(words[b.text])]

    def _has_formula(self, words: list[Token]) -> bool:
        found = {token.symbol for token in with_names(words, self._names)}
        return "MODIFIER" in found and not found.isdisjoint(("value", "WORTH", "COUNT"))

    def plain(self, sentence: str) -> str:
        return _SECRET.sub("secret digit", sentence) if self._miscoloured else sentence

    def is_borne_out(self) -> bool:
        return True

    def owns(self, clause: str) -> bool:
        return False

    def read(self, clause: str, context: Context) -> Clause | None:
        words, focus = words_of(clause), context.on(self)
        if not (self._names or focus or any(token.symbol in _ABOUT_VALUES for token in words)):
            return None
        tokens = unbracketed(with_names(words, self._names))
        loud = [token for token in tokens if token.symbol.isupper()]
        if any(token.symbol == "UNKNOWN" for token in loud):
            return None
        if [token.symbol for token in loud] in (["MODIFIER"], ["MODIFYING"]) and len(tokens) < 4:  # A heading.
            kind = Token("kind", loud[0].text, (loud[0].value,) if loud[0].value else ())
            return Clause((Rule("about modifiers|worth|modifier cells|secret digit"),), (), Focus(self, kind, False))
        if (self._names or focus) and (note := read_note(tokens)):
            return Clause(tuple(note), ())
        line = spelled(tokens)
        unnamed = focus and "MODIFIER " not in line and "ROW " in line
        if unnamed and (find("^ ONE each (ROW|COLUMN|BOX)", line) or ("ONE " in line and "digit " not in line)):
            tokens = [Token("THEY"), Token("comma", ","), *tokens]
        said = read_facts(tokens, focus.on if focus else None, words in self._headings)
        return said and Clause(tuple(said.rules), (), Focus(self, said.topic))
