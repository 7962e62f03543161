"""From words to the symbols that phrasings are written in."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import product

from converters.reading.calls.genres import GENRES
from converters.reading.calls.rule import Token
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import Join, rewritten
from converters.reading.english.pencil.idioms import IDIOMS, OTHERWISE, SENSES, Idioms
from converters.reading.english.pencil.words import NUMBERS, entries

LONGEST = 90
"""The most tokens in a sentence that is read; the search for its clauses is quadratic."""
_DROPPED = frozenset(["the", "must", "decoration"])
_SHAPED = frozenset(["TETROMINO", "RECTANGLE", "REGION", "AREA", "GROUP", "BLOCK", "ISLAND", "LOOP", "SHAPE"])
_PLACES = frozenset(["in", "INSIDE", "BETWEEN", "ALONG", "ADJACENT", "OUTSIDE", "AROUND", "EVERY", "BEHIND"])
_ALSO_NOUNS = {"tents": "TENT", "skyscrapers": "BUILDING", "skyscraper": "BUILDING", "light up": "LIT", "cave": "CAVE"}
_OF_A_NAME = frozenset(["GENRE", "NORMAL", "RULES", "GRID", "TREE", "OPEN", "CLOSE", "VARIANT", "URL", "UNKNOWN"])
"""With any other word, a sentence is more than a name, and "tents" in it are only tents."""
_MOST_AREAS = 3
"""How often "area" is tried both as a region and as its size."""


def tokens_of(text: str) -> list[Token]:
    """The symbols that a text has whatever its genre."""
    text = re.sub(r"(?i)\b(2 ?x ?2)'?s\b", r"\1", re.sub("[★☆⭐]", " stars ", text))
    tokens = lex(text, entries)[: 2 * LONGEST]
    present = frozenset(token.symbol for token in tokens)
    tokens = [
        token._replace(symbol=_sense(token, tokens[max(n - 2, 0) : n], tokens[n + 1 : n + 2], present))
        for n, token in enumerate(tokens)
    ]
    return _rewritten([token for token in tokens if token.symbol not in _DROPPED], IDIOMS)


def _sense(token: Token, before: Sequence[Token], after: Sequence[Token], present: frozenset[str]) -> str:
    """Small numbers have symbols of their own, and a few words take theirs from the words round them."""
    symbol, text = token.symbol, token.text
    last = next((other.symbol for other in reversed(before) if other.symbol != "the"), "")
    following = after[0].symbol if after else ""
    if symbol == "NUMBER" and token.value < len(NUMBERS):
        return NUMBERS[int(token.value)]
    if symbol == "SIZE":
        return {(2, 2): "POOL", (3, 3): "THREE_BY_THREE"}.get(token.value, symbol)
    if symbol == "NICKNAME" or (symbol == "GENRE" and not GENRES[token.value].goes_by(text)):
        return "UNKNOWN"
    if symbol == "GENRE" and text in _ALSO_NOUNS and following not in ("RULES", "GRID"):
        return _ALSO_NOUNS[text] if any(other.isupper() for other in present - _OF_A_NAME) else symbol
    if symbol in ("HORIZONTAL", "VERTICAL") and present >= {"HORIZONTAL", "VERTICAL"}:
        return "ORTH"
    if symbol == "SQUARE":
        predicate = last in ("be", "have") and following in ("", "comma", "and")
        return "SQUARE_SHAPED" if predicate or (text == "square" and following in _SHAPED) else "cell"
    if symbol == "WRONG" and text in ("lie", "lies", "lying") and following in _PLACES:
        return "be"
    if text == "like" and last == "comma":
        return "EXAMPLE"
    return "the" if text == "that" and last in ("in", "of", "to", "from", "with", "be", "AROUND") else symbol


def _rewritten(tokens: list[Token], idioms: Idioms) -> list[Token]:
    def by(instead: str) -> Join:
        return lambda old, at: [
            old[at.start] if s == "first" else Token(s, old[at.start].text) for s in instead.split()
        ]

    return rewritten(tokens, ((pattern, by(instead)) for pattern, instead in idioms))


def in_genre(tokens: Sequence[Token], genre: str) -> Iterator[list[Token]]:
    """Each way to take the tokens in a genre. The quiet symbol `many` follows regions and groups in the plural."""
    areas = [n for n, token in enumerate(tokens) if token.symbol == "AREA"]
    for choice in product(("REGION", "SIZE_WORD"), repeat=min(len(areas), _MOST_AREAS)):
        chosen = dict.fromkeys(areas, "REGION") | dict(zip(areas, choice, strict=False))
        taken = [token._replace(symbol=chosen.get(n, token.symbol)) for n, token in enumerate(tokens)]
        found = []
        for token in _rewritten(taken, SENSES.get(genre, ())):
            found.append(token._replace(symbol=OTHERWISE.get(token.symbol, token.symbol)))
            if found[-1].symbol in ("REGION", "GROUP") and token.text.endswith("s") and token.text != "mass":
                found.append(Token("many"))
        yield found
