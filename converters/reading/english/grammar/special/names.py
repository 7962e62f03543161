"""The names that a text coins for its special cells."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from converters.reading.calls.rule import Subject, Token
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import find, of_runs, rewritten, spelled, symbols
from converters.reading.english.vocabulary import NOUNS

_COINED = "(UNKNOWN|NICKNAME)"
_INTRODUCED = f"(ONE|NUMBER) {_COINED}|{_COINED} cell|(cell|digit|BOX|GRID|CLOSE|NUMBER) must* be the? {_COINED}"
_NO_NAMES = frozenset(NOUNS) | symbols(
    "MODIFIER COLOUR SHADED_ADJECTIVE UNSHADED LOOP SNAKE PATH EMPTY SORT SPECIAL ADJACENT DIFFERENT OTHER CONNECTED "
    "NUMBER SIZE CLUE GIVEN HIDE ONE TWO ONCE ROW COLUMN BOX NORMAL SAME APART"
)


def _singular(token: Token) -> str:
    return re.sub(r"('s|(?<![su])s)$", "", token.text)


def coined(sentences: Sequence[Sequence[Token]]) -> frozenset[str]:
    """A word that is taken for a name in error does no harm: no rule then says what such cells are worth."""
    return frozenset(_singular(word) for words in sentences for word in _introduced(words))


def _introduced(words: Sequence[Token]) -> Iterator[Token]:
    """A word with another meaning must be counted and placed: "nine centre cells, one in each row"."""
    present, start = {token.symbol for token in words}, 0
    while present & {"ROW", "cell", "digit", "GRID", "be"} and (
        span := find(_INTRODUCED, spelled(words[start:]), True)
    ):
        yield from (word for word in words[start:][span.start : span.stop] if word.symbol in ("UNKNOWN", "NICKNAME"))
        start += span.stop
    for count, word, head in zip(words, words[1:], words[2:], strict=False):
        counted = count.symbol in ("ONE", "NUMBER") and head.symbol == "cell" and {"ROW", "COLUMN"} <= present
        yield from [word] * (counted and _may_name(word))


def placed_in(bindings: Iterable[str]) -> frozenset[str]:
    """The names in printed rules, where each stands first in the rule that places its cells."""
    first = (lex(word)[0] for word in re.findall(r": (?:modifiers|secret digit) ([a-z]+)", "\n".join(bindings)))
    return frozenset(word.text for word in first if _may_name(word))


def _may_name(word: Token) -> bool:
    return word.symbol.isupper() and word.symbol not in _NO_NAMES


def renamed(words: Sequence[Token], names: frozenset[str]) -> list[Token]:
    named = [Token("MODIFIER", name, name) if (name := _singular(word)) in names else word for word in words]
    return rewritten(named, of_runs([("(cell|digit) in (ROW|COLUMN|BOX) NUMBER", _of_a_house)]))


def _of_a_house(run: Sequence[Token]) -> list[Token]:
    place = f"{run[-2].symbol.lower()} {run[-1].value}"
    return [Token("SHADED", f"cells in {place}", Subject("CELL", place=place))]
