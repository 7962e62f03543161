"""Patterns over tokens: regular expressions whose letters are symbols.

`NOT (TWO|MAY)* REPEAT` matches those symbols in that order, with any quiet tokens between them. `A ~B` allows no
joint such as "and" or a comma between the two, and `A =B` nothing at all, as everywhere in a tight pattern.
`^` and `$` are the ends of the clause, quiet tokens aside, `$$` is its very end,
and `^^` its start with only articles and joints aside. `...` is any tokens at all.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache, lru_cache

from converters.reading.calls.rule import Token

JOINTS = ("and", "comma", "but", "so", "colon", "semicolon", "dash")
"""The quiet symbols at which a sentence may be cut into clauses."""
_ARTICLES = ("the", "all", "each", "must", "marked")
_SYMBOL = re.compile(r"([~=]?)([A-Za-z_]+)")
_JOINT, _QUIET, _LOUD, _OTHER = 0x10000, 0x20000, 0x30000, 0x40000
"""Each symbol is matched as one character, and these are where the characters of each kind start."""
_LETTERS: dict[str, str] = {}


def _letter(symbol: str) -> str:
    if symbol not in _LETTERS:
        kind = _OTHER if not re.fullmatch("[A-Za-z_]+", symbol) else _QUIET if symbol == symbol.lower() else _LOUD
        _LETTERS[symbol] = chr((_JOINT if symbol in JOINTS else kind) + len(_LETTERS))
    return _LETTERS[symbol]


def _any(first: int, beyond: int) -> str:
    return f"[{chr(first)}-{chr(beyond - 1)}]*"


def spread(pattern: str) -> str:
    """`=(A|B)` is short for `(=A|=B)`."""
    return re.sub(r"([~=])\(([\w|]+)\)", lambda m: f"({m[1]}{m[2].replace('|', '|' + m[1])})", pattern)


def unbroken(pattern: str) -> str:
    """The pattern with `~` before each symbol that has no `=`."""
    return re.sub(r"(?<![~=\w])(?=[A-Za-z])", "~", spread(pattern))


@cache
def _compiled(pattern: str, tight: bool) -> re.Pattern[str]:
    quiet = _any(_JOINT, _LOUD)
    gaps = {"": "" if tight else f"{quiet}?", "~": f"{_any(_QUIET, _LOUD)}?", "=": ""}
    starts = {"^": f"^{quiet}", "^^": f"^[{''.join(map(_letter, (*_ARTICLES, *JOINTS)))}]*"}
    parts = spread(pattern).replace("(", "(?:").split()
    body = "".join(_SYMBOL.sub(lambda m: f"(?:{gaps[m[1]]}{_letter(m[2])})", part) for part in parts)
    body = re.sub(r"\^\^?", lambda m: starts[m[0]], body.replace("...", f"{_any(_JOINT, _OTHER)}?"))
    return re.compile(body.replace("$$", r"\Z").replace("$", f"{quiet}$"))


@cache
def symbols(pattern: str) -> frozenset[str]:
    return frozenset(match[2] for match in _SYMBOL.finditer(pattern))


def _outermost(pattern: str, mark: str) -> list[str]:
    """The pattern, cut at each `mark` that is in no bracket."""
    parts: list[str] = []
    for piece in pattern.split(mark):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += mark + piece
        else:
            parts.append(piece)
    return parts


@cache
def _demands(pattern: str) -> list[list[frozenset[str]]]:
    """For each alternative, sets of symbols of which a match has one each."""
    return [
        [symbols(item) for item in _outermost(option, " ") if item and not set(item) & set("?*^$.")]
        for option in _outermost(pattern, "|")
    ]


@lru_cache(maxsize=64)
def _present(line: str) -> frozenset[str]:
    return frozenset(line.split())


@lru_cache(maxsize=64)
def _lettered(line: str) -> str:
    return "".join([_LETTERS.get(symbol) or _letter(symbol) for symbol in line.split()])


def may_match(pattern: str, present: Set[str]) -> bool:
    """A quick test, from the symbols alone."""
    for demands in _demands(pattern):
        for wanted in demands:
            if wanted.isdisjoint(present):
                break
        else:
            return True
    return False


def spelled_finely(tokens: Sequence[Token], symbols_by_text: Mapping[str, str]) -> str:
    """As `spelled`, where some words have a symbol of their own."""
    return "".join([symbols_by_text.get(token.text, token.symbol) + " " for token in tokens])


def spelled(tokens: Sequence[Token]) -> str:
    return "".join([token.symbol + " " for token in tokens])


def find(pattern: str, line: str, tight: bool = False, start: int = 0) -> range | None:
    """The places of the tokens in the first match, in tokens that `spelled` has written as a line."""
    if not may_match(pattern, _present(line)):  # Compiling is what takes the time, and most patterns never need it.
        return None
    match = _compiled(pattern, tight).search(_lettered(line), line.count(" ", 0, start))
    return range(*match.span()) if match and match[0] else None


Join = Callable[[list[Token], range], Sequence[Token] | None]
"""Given the tokens and the places of a match, what to put in its stead. It may decline."""


def rewritten(tokens: list[Token], joins: Iterable[tuple[str, Join]]) -> list[Token]:
    """Each join in turn, wherever its tight pattern matches."""
    present = {token.symbol for token in tokens}
    for pattern, join in joins:
        start = 0
        while may_match(pattern, present) and (span := find(pattern, spelled(tokens[start:]), tight=True)):
            span = range(start + span.start, start + span.stop)
            made = join(tokens, span)
            if made is not None:
                tokens = [*tokens[: span.start], *made, *tokens[span.stop :]]
                present = {token.symbol for token in tokens}
            start = span.start + (1 if made is None else len(made))
    return tokens


def of_runs(joins: Iterable[tuple[str, Callable[[Sequence[Token]], Sequence[Token] | None]]]) -> list[tuple[str, Join]]:
    """Joins that look only at the tokens that they match."""

    def on_run(join: Callable[[Sequence[Token]], Sequence[Token] | None]) -> Join:
        return lambda tokens, span: join(tokens[span.start : span.stop])

    return [(pattern, on_run(join)) for pattern, join in joins]
