"""Which words stopped the reader."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from converters.reading.calls.rule import Token
from converters.reading.english.idioms import are_idle
from converters.reading.english.phrasing import GRID, Phrasing
from converters.reading.english.vocabulary import NOUNS


def why_unread(tokens: Sequence[Token]) -> str:
    if unknown := [token for token in tokens if token.symbol == "UNKNOWN"]:
        return f"unknown words: {_quoted(unknown)}"
    from converters.reading.english.phrasings import PHRASINGS, RIDERS

    noun = next((token.symbol for token in tokens if token.symbol in NOUNS), GRID)
    words = [token for token in tokens if token.symbol not in ("OPEN", "CLOSE")]
    clause = [token._replace(symbol="subject") if token.symbol == noun != GRID else token for token in words]
    for rider in (rider for rider in RIDERS if noun in rider.on):
        clause = (rider.take(clause, frozenset(token.symbol for token in clause)) or [clause])[0]
    misses = (_left_over(phrasing, clause) for phrasing in PHRASINGS if noun in phrasing.on and phrasing.asks)
    if nearest := min(filter(None, misses), key=len, default=None):
        return f"no known rule has a place for {_quoted(nearest)}"
    return f"no known rule is made of {_quoted(token for token in words if token.symbol.isupper()) or 'these words'}"


def _left_over(phrasing: Phrasing, clause: Sequence[Token]) -> list[Token]:
    """The words that keep a clause from being this phrasing, if it has all that the phrasing needs."""
    taken = phrasing.take(clause, frozenset(token.symbol for token in clause))
    loose = [(n, t) for n, t in enumerate(taken[0] if taken else ()) if t.symbol.isupper()]
    return [
        token
        for n, token in loose
        if token.symbol not in phrasing.keep
        and not (token.symbol in phrasing.may and are_idle(phrasing.relation, clause, [n]))
    ]


def _quoted(tokens: Iterable[Token]) -> str:
    return ", ".join(dict.fromkeys(f'"{token.text}"' for token in tokens if token.text))
