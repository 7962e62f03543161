"""Read a sentence as statements. A sentence with a word left over makes none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from converters.reading.language.lexer import lex
from converters.reading.language.pattern import find, spelled, symbols
from converters.reading.language.phrasing import Phrasing
from converters.reading.pencil.language.phrasings import PHRASINGS
from converters.reading.pencil.language.words import NUMBERS, entries
from converters.reading.pencil.names import GENRES
from converters.reading.rule import Token

LONGEST = 90
"""The most tokens in a sentence that is read; the search for its clauses is quadratic."""
_JOINTS = frozenset(
    ["and", "comma", "but", "so", "colon", "semicolon", "dash", "that", "with", "to", "VISIT", "NOT", "OR"]
)
_SORTS = (
    ("WHITE_CIRCLE", "BLACK_CIRCLE"),
    ("SHADED", "UNSHADED", "ISLAND", "CAVE", "TETROMINO"),
    ("LOOP", "PATH", "LINE"),
    ("CLUE",),
    ("REGION", "RECTANGLE"),
    ("STAR", "LAMP", "TENT", "MINE"),
)
"""What a clause may take over from the one before: one word of each sort that it lacks."""
_ITEM = re.compile(r"([:;,]|\band) \(?[1-9a-e]\) ")
"""The number of an item in a list within a sentence."""
_SHAPED = frozenset(["TETROMINO", "RECTANGLE", "REGION", "GROUP", "ISLAND", "LOOP", "SHAPE"])
_ALSO_NOUNS = {"tents": "TENT", "skyscrapers": "BUILDING", "skyscraper": "BUILDING", "light up": "LIT"}
_SENTENCE_WORDS = frozenset(
    ["be", "must", "show", "have", "NOT", "MAY", "PLACE", "HIDE", "EVERY", "PAIR", "COUNT", "SEE"]
)
"""With one of these, a sentence is more than a name, and "tents" in it are only tents."""
_IDIOMS = (
    ("ORTH (OR|and|comma|slash)+ ORTH", "ORTH"),
    ("ORTH comma? OR TURN", "ORTH"),
    ("HIDE it HIDE", "HIDE"),
    ("VISIT VISIT", "VISIT"),
    ("HIDE HIDE", "HIDE"),
    ("PAIR PAIR", "PAIR"),
    ("TURNED (OR|and|slash) TURNED", "TURNED"),
    ("ADJACENT (by|in|ALONG) the? EDGE", "ADJACENT ORTH"),
    ("(SHADED and WHITE_CIRCLE|UNSHADED and BLACK_CIRCLE)", "CIRCLE"),
    ("cell NOT the CLUE", "EMPTY cell"),
    ("POOL (SQUARE|REGION|GROUP)? OR TALLER", "POOL"),
    ("COUNT the (CLUE? cell|CLUE) must|COUNT must", "INCLUDING"),
)
"""Runs of symbols that say no more than the ones that take their place."""

Topics = tuple[str, ...]


class Statement(NamedTuple):
    name: str
    values: tuple[int | str, ...] = ()


class Said(NamedTuple):
    statements: tuple[Statement, ...]
    topics: Topics


def tokens_of(text: str) -> list[Token]:
    tokens = lex(_ITEM.sub(r"\1 ", re.sub("[★☆⭐]", " stars ", text)), entries)
    present = frozenset(token.symbol for token in tokens)
    tokens = [
        token._replace(symbol=_sense(token, tokens[max(n - 1, 0)], tokens[n + 1 : n + 3], present))
        for n, token in enumerate(tokens[: 2 * LONGEST])
    ]
    for pattern, symbols_left in _IDIOMS:
        while span := find(pattern, spelled(tokens), tight=True):
            tokens[span.start : span.stop] = map(Token, symbols_left.split())
    return tokens


def _sense(token: Token, before: Token, after: Sequence[Token], present: frozenset[str]) -> str:
    """Small numbers have symbols of their own, and a few words take theirs from the words round them."""
    symbol, text, following = token.symbol, token.text, [other.symbol for other in after]
    if symbol == "NUMBER" and token.value < len(NUMBERS):
        return NUMBERS[int(token.value)]
    if symbol == "SIZE" and token.value == (2, 2):
        return "POOL"
    if symbol == "NICKNAME" or (symbol == "GENRE" and not GENRES[token.value].goes_by(text)):
        return "UNKNOWN"
    if (
        symbol == "GENRE"
        and text in _ALSO_NOUNS
        and present & _SENTENCE_WORDS
        and following[:1] not in (["RULES"], ["GRID"])
    ):
        return _ALSO_NOUNS[text]
    if symbol in ("HORIZONTAL", "VERTICAL") and present >= {"HORIZONTAL", "VERTICAL"}:
        return "ORTH"
    if symbol == "SQUARE" and _SHAPED.intersection(following[:1]):
        return "SQUARE_SHAPED"
    measured = before.symbol in ("SAME", "DIFFERENT", "ANY", "TOTAL") or before.text in ("its", "their", "whose")
    if text in ("area", "areas") and (measured or following in (["of", "the"], ["in", "cell"])):
        return "SIZE_WORD"
    if text == "like" and before.symbol == "comma":
        return "EXAMPLE"
    return "the" if text == "that" and before.symbol in ("in", "of", "to", "from", "with", "be", "AROUND") else symbol


def read_sentence(tokens: Sequence[Token], topics: Topics = ()) -> Said | None:
    """An example is passed over. Brackets are read as clauses of their own, or else as part of the sentence."""
    tokens = list(_unexampled(tokens))
    if len(tokens) > LONGEST or any(token.symbol == "UNKNOWN" for token in tokens):
        return None
    main, asides = _brackets(tokens)
    said = _clauses(main, topics)
    for aside in asides:
        more = said and _clauses(aside, said.topics)
        said = Said(said.statements + more.statements, said.topics) if said and more else None
    if said or not asides:
        return said
    return _clauses([token for token in tokens if token.symbol not in ("OPEN", "CLOSE")], topics)


def subject_of(heading: Sequence[Token]) -> Topics:
    """What a heading such as "White circles" makes the next sentence about."""
    loud = tuple(token.symbol for token in heading if token.symbol.isupper())
    return loud if len(loud) == 1 and any(loud[0] in sort for sort in _SORTS) else ()


def _unexampled(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens without examples, each of which runs to the end of its bracket or sentence."""
    depth, example = 0, None
    for token in tokens:
        depth += (token.symbol == "OPEN") - (token.symbol == "CLOSE")
        if example is not None and depth < example:
            example = None
        if token.symbol == "EXAMPLE" and example is None:
            example = depth
        if example is None:
            yield token


def _brackets(tokens: Sequence[Token]) -> tuple[list[Token], list[list[Token]]]:
    """The sentence without its asides, and the asides."""
    main: list[Token] = []
    asides: list[list[Token]] = []
    depth = 0
    for token in tokens:
        if token.symbol == "OPEN":
            asides += [[]] * (not depth)
            depth += 1
        elif token.symbol == "CLOSE":
            depth = max(depth - 1, 0)
        else:
            (asides[-1] if depth else main).append(token)
    return main, asides


def _clauses(tokens: Sequence[Token], topics: Topics) -> Said | None:
    """The tokens as few clauses as possible."""
    ends = [len(tokens), *(n for n in range(len(tokens) - 1, 0, -1) if tokens[n].symbol in _JOINTS)]

    @cache
    def rest(start: int, topics: Topics) -> Said | None:
        if not any(token.symbol.isupper() for token in tokens[start:]):
            return Said((), topics)
        for end in (end for end in ends if end > start):
            if (first := _clause(tokens[start:end], topics)) and (others := rest(end, first.topics)):
                return Said(first.statements + others.statements, others.topics)
        return None

    return rest(0, topics)


def _clause(tokens: Sequence[Token], topics: Topics) -> Said | None:
    """The topics end with `NOT` after a denial, which then reaches over an "or" to this clause."""
    loud = [token.symbol for token in tokens if token.symbol.isupper()]
    if loud[:1] == ["OR"] and topics[-1:] == ("NOT",):
        first = [token.symbol for token in tokens].index("OR")
        return _clause([Token("NOT"), *tokens[first + 1 :]], topics[:-1])
    if loud[:1] in ([], ["OR"]):
        return None
    topics = tuple(topic for topic in topics if topic != "NOT")
    spoken = ("SHADED" if token.symbol == "SHADE" else token.symbol for token in tokens)
    own = [symbol for symbol in spoken if any(symbol in sort for sort in _SORTS)]
    kept = [topic for topic in topics if not any(topic in sort and set(own) & set(sort) for sort in _SORTS)]
    for borrowed in ((), *combinations(kept, 1), *combinations(kept, 2)):
        if statements := _statements([*map(Token, borrowed), *tokens]):
            latest = {next(sort for sort in _SORTS if topic in sort): topic for topic in reversed([*own, *kept])}
            onward = dict.fromkeys(topic for topic in (*borrowed, *own, *kept) if topic in latest.values())
            return Said(statements, (*onward, *["NOT"] * ("NOT" in loud)))
    return None


def _statements(tokens: list[Token]) -> tuple[Statement, ...]:
    present = frozenset(token.symbol for token in tokens)
    loud = {symbol for symbol in present if symbol.isupper()}
    for phrasing, known in _known_symbols():
        if loud <= known and (taken := phrasing.take(tokens, present)):
            left, kept = taken
            if all(not token.symbol.isupper() or token.symbol in phrasing.may for token in left):
                values = tuple(
                    token.symbol if token.value is None else token.value
                    for token in kept
                    if token.symbol in phrasing.keep
                )
                return tuple(Statement(name, values) for name in phrasing.relation.split(","))
    return ()


@cache
def _known_symbols() -> list[tuple[Phrasing, frozenset[str]]]:
    return [(phrasing, phrasing.may.union(*map(symbols, phrasing.needs))) for phrasing in PHRASINGS]
