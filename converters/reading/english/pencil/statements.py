"""Read a sentence as statements of one genre. A sentence with a word left over makes none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from converters.reading.calls.genres import GENRES
from converters.reading.calls.rule import Token
from converters.reading.english.cutting import bracketed, in_parts
from converters.reading.english.pattern import spelled, symbols
from converters.reading.english.pencil.phrasings import PHRASINGS
from converters.reading.english.pencil.senses import LONGEST, in_genre
from converters.reading.english.phrasing import Phrasing

_JOINTS = frozenset(["and", "comma", "but", "so", "colon", "semicolon", "dash", "that", "with", "VISIT", "NOT", "OR"])
_FIRM = ("so ", "semicolon ", "comma and ")
"""The joints that part two clauses wherever both can be read."""
_VERBS = frozenset(["have", "be", "show", "DRAW", "CONNECTED", "DIVIDE", "PLACE", "SHADE", "LIT", "VISIT"])
"""Before one of these, "to" and "by" are joints too."""
_SORTS = (
    ("WHITE_CIRCLE", "BLACK_CIRCLE"),
    ("SHADED", "UNSHADED", "TETROMINO"),
    ("LOOP", "PATH", "LINE"),
    ("CLUE", "CIRCLE"),
    ("REGION", "RECTANGLE", "ISLAND"),
    ("STAR", "LAMP", "TENT", "MINE", "BUILDING"),
)
"""What a clause may take over from the one before: one word of each sort that it lacks."""

Topics = tuple[str, ...]


class Statement(NamedTuple):
    name: str
    values: tuple[int | str, ...] = ()


class Said(NamedTuple):
    statements: tuple[Statement, ...]
    topics: Topics


def read_sentence(tokens: Sequence[Token], genre: str, topics: Topics = ()) -> Said | None:
    """Brackets are read as clauses of their own, or else as part of the sentence."""
    if len(tokens) > LONGEST or any(token.symbol == "UNKNOWN" for token in tokens):
        return None
    known = _vocabulary(genre, any(token.symbol == "CHECK" for token in tokens))
    if "LOOP" not in topics and ["some loop"] in GENRES[genre].required:
        topics = ("LOOP", *topics)
    ways = (way for way in in_genre(tokens, genre) if all(t.symbol in known or t.symbol.islower() for t in way))
    return next(filter(None, (_bracketed(way, genre, topics) for way in ways)), None)


def _bracketed(tokens: Sequence[Token], genre: str, topics: Topics) -> Said | None:
    parts = list(bracketed(tokens))
    main, asides = [t for aside, part in parts if not aside for t in part], [part for aside, part in parts if aside]
    said = _clauses(main, genre, topics)
    for aside in asides:
        more = said and _clauses(aside, genre, said.topics)
        said = Said(said.statements + more.statements, said.topics) if said and more else None
    if said or not asides:
        return said
    return _clauses([token for token in tokens if token.symbol not in ("OPEN", "CLOSE")], genre, topics)


def subject_of(heading: Sequence[Token], genre: str) -> Topics:
    """What a heading such as "White circles" makes the next sentence about."""
    loud = tuple(token.symbol for token in next(in_genre(heading, genre)) if token.symbol.isupper())
    return loud if len(loud) == 1 and any(loud[0] in sort for sort in _SORTS) else ()


def _clauses(tokens: Sequence[Token], genre: str, topics: Topics) -> Said | None:
    """The tokens as few clauses as possible."""
    joints = [n for n in range(len(tokens) - 1, 0, -1) if _is_joint(tokens[n : n + 2])]
    ends = [*(n for n in joints if spelled(tokens[n : n + 2]).startswith(_FIRM)), len(tokens), *joints]

    def clauses_at(start: int, topics: Topics) -> Iterator[tuple[int, Said, Topics]]:
        found = ((end, _clause(tokens[start:end], genre, topics)) for end in ends if end > start)
        return ((end, said, said.topics) for end, said in found if said)

    if not any(token.symbol.isupper() for token in tokens):
        return Said((), topics)
    found = in_parts(tokens, topics, clauses_at)
    return found and Said(tuple(one for said in found[0] for one in said.statements), found[1])


def _is_joint(pair: Sequence[Token]) -> bool:
    return pair[0].symbol in _JOINTS or (pair[0].symbol in ("to", "by") and pair[-1].symbol in _VERBS)


def _clause(tokens: Sequence[Token], genre: str, topics: Topics) -> Said | None:
    """The topics end with `NOT` after a denial, which then reaches over an "or" to this clause."""
    loud = [token.symbol for token in tokens if token.symbol.isupper()]
    if loud[:1] == ["OR"] and topics[-1:] == ("NOT",):
        first = [token.symbol for token in tokens].index("OR")
        return _clause([Token("NOT"), *tokens[first + 1 :]], genre, topics[:-1])
    if loud[:1] in ([], ["OR"]):
        return None
    topics = tuple(topic for topic in topics if topic != "NOT")
    spoken = ("SHADED" if token.symbol == "SHADE" else token.symbol for token in tokens)
    own = [symbol for symbol in spoken if any(symbol in sort for sort in _SORTS)]
    kept = [topic for topic in topics if not any(topic in sort and set(own) & set(sort) for sort in _SORTS)]
    for borrowed in ((), *combinations(kept, 1), *combinations(kept, 2)):
        if statements := _statements((*map(Token, borrowed), *tokens), genre):
            latest = {next(sort for sort in _SORTS if topic in sort): topic for topic in reversed([*own, *kept])}
            onward = dict.fromkeys(topic for topic in (*borrowed, *own, *kept) if topic in latest.values())
            return Said(statements, (*onward, *["NOT"] * ("NOT" in loud)))
    return None


@lru_cache(maxsize=4096)
def _statements(tokens: tuple[Token, ...], genre: str) -> tuple[Statement, ...]:
    present = frozenset(token.symbol for token in tokens)
    loud = {symbol for symbol in present if symbol.isupper()}
    for phrasing, known in _phrasings(genre):
        if loud <= known and (taken := phrasing.take(tokens, present)):
            left, kept = taken
            if all(t.symbol in phrasing.may for t in left if t.symbol.isupper()) and not phrasing.narrows(left):
                values = tuple(
                    token.symbol if token.value is None else token.value
                    for token in kept
                    if token.symbol in phrasing.keep
                )
                return tuple(Statement(name, values) for name in phrasing.relation.split(","))
    return ()


@cache
def _phrasings(genre: str) -> list[tuple[Phrasing, frozenset[str]]]:
    """Those that make statements which the genre can have, each with the symbols that it can account for."""
    own = (phrasing for phrasing in PHRASINGS if GENRES[genre].can_have.issuperset(phrasing.relation.split(",")))
    return [(phrasing, phrasing.may.union(*map(symbols, phrasing.needs))) for phrasing in own]


@cache
def _vocabulary(genre: str, about_check: bool) -> frozenset[str]:
    """A sentence with another symbol is not worth trying. A remark on the answer check may have nearly any."""
    usable = (known for phrasing, known in _phrasings(genre) if about_check or phrasing.needs != ("CHECK",))
    return frozenset(["OPEN", "CLOSE"]).union(*usable)
