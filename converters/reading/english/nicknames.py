"""The setter's own names for marks, where the text says which marks they are."""

from __future__ import annotations

import re
from collections.abc import Sequence

from converters.reading.calls.rule import Token
from converters.reading.english.pattern import find, spelled
from converters.reading.english.vocabulary import NOUNS

_MARK = f"({'|'.join(noun for noun in NOUNS if noun not in ('CELLS', 'PICTURE'))})"
_OWN = "UNKNOWN UNKNOWN? UNKNOWN?"
_CALLED = f"^^ ={_MARK} (=in =GRID)? (=must)? (=be|=show)+ (=the)? =UNKNOWN+ (={_MARK})?"
_QUALIFIER = re.compile(
    r"(?:un|non|anti|in|im|mis|dis|semi|pseudo|option|decoy|fake|bogus|void|obsolete|former|toroid|cycl).*"
    r"|.*(?:ly|ed|less)|old"
)


def may_qualify(word: str) -> bool:
    """Whether a word is a denial, an adverb or a participle, and so may change a rule and not just name it."""
    return bool(_QUALIFIER.fullmatch(word))


def _key(word: str) -> str:
    return word.removesuffix("'s").removesuffix("s").removesuffix("e")


def _own_words(run: Sequence[Token]) -> list[str]:
    words = [token for token in run if token.symbol == "UNKNOWN"]
    plain = [t.value or not may_qualify(t.text) for t in words]
    return [_key(token.text) for token in words] if all(plain) else []


class Nicknames:
    """Learns names sentence by sentence, and puts the marks in their place."""

    def __init__(self, text: str) -> None:
        self._text = text.lower()
        self._marks: dict[str, Token] = {}

    def used_in(self, tokens: Sequence[Token]) -> bool:
        return any(token.symbol == "UNKNOWN" and _key(token.text) in self._marks for token in tokens)

    def _learn(self, run: Sequence[Token]) -> bool:
        words, marks = _own_words(run), [token for token in run if token.symbol in NOUNS]
        for word in words:
            self._marks[word] = marks[0]
        return bool(words)

    def naming(self, tokens: list[Token]) -> list[Token] | None:
        """For "pink cages are vaults, in which ...", the marks and what follows their new name."""
        span = find(_CALLED, spelled(tokens))
        goes_on = span and (span.stop == len(tokens) or tokens[span.stop].symbol in ("that", "comma", "colon", "dash"))
        if not span or not goes_on:
            return None
        own = [token for token in tokens[: span.stop] if token.symbol == "UNKNOWN"]
        if not any(t.value or self._text.count(_key(t.text)) > 1 for t in own) or not self._learn(tokens[: span.stop]):
            return None
        return [next(token for token in tokens if token.symbol in NOUNS), *tokens[span.stop :]]

    def heading(self, tokens: Sequence[Token]) -> None:
        """A heading such as "Wobbly lines" gives a name too."""
        if find(f"^ UNKNOWN+ {_MARK} $", spelled(tokens), tight=True):
            self._learn(tokens)

    def plain(self, tokens: list[Token]) -> list[Token]:
        """The sentence without the names that it gives in brackets, and with marks for those given before."""
        for pattern in (f"{_MARK} OPEN the? {_OWN} CLOSE", f"{_OWN} OPEN the? {_MARK} CLOSE"):
            while (span := find(pattern, spelled(tokens), tight=True)) and self._learn(tokens[span.start : span.stop]):
                marks = [token for token in tokens[span.start : span.stop] if token.symbol in NOUNS]
                tokens = [*tokens[: span.start], *marks, *tokens[span.stop :]]
        found: list[Token] = []
        for place, token in enumerate(tokens):
            mark = self._marks.get(_key(token.text)) if token.symbol == "UNKNOWN" else None
            following = tokens[place + 1] if place + 1 < len(tokens) else Token("")
            if mark is None:
                found.append(token)
            elif following.symbol != mark.symbol and not self.used_in([following]):
                found.append(mark)
        return found
