"""Patterns over tokens: regular expressions whose letters are symbols.

`NOT (TWO|MAY)* REPEAT` matches those symbols in that order, with any quiet tokens between them. `A ~B` allows no
joint such as "and" or a comma between the two, and `A =B` nothing at all, as everywhere in a tight pattern.
`^` and `$` are the ends of the clause, quiet tokens aside, `$$` is its very end,
and `^^` its start with only articles and joints aside. `...` is any tokens at all.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from converters.reading.calls.rule import Token

JOINTS = ("and", "comma", "but", "so", "colon", "semicolon", "dash")
"""The quiet symbols at which a sentence may be cut into clauses."""
_SYMBOL = re.compile(r"([~=]?)([A-Za-z_]+)")
_UNBROKEN = f"(?:(?!(?:{'|'.join(JOINTS)}) )[a-z_]+ )*?"
_QUIET = "(?:[a-z_]+ )*"
_STARTS = {"^": f"^{_QUIET}", "^^": f"^(?:(?:the|all|each|must|marked|{'|'.join(JOINTS)}) )*"}


def spread(pattern: str) -> str:
    """`=(A|B)` is short for `(=A|=B)`."""
    return re.sub(r"([~=])\(([\w|]+)\)", lambda m: f"({m[1]}{m[2].replace('|', '|' + m[1])})", pattern)


def unbroken(pattern: str) -> str:
    """The pattern with `~` before each symbol that has no `=`."""
    return re.sub(r"(?<![~=\w])(?=[A-Za-z])", "~", spread(pattern))


@cache
def _compiled(pattern: str, tight: bool) -> re.Pattern[str]:
    gaps = {"": "" if tight else f"{_QUIET}?", "~": _UNBROKEN, "=": ""}
    parts = spread(pattern).replace("(", "(?:").split()
    body = "".join(_SYMBOL.sub(lambda m: f"(?:{gaps[m[1]]}{m[2]} )", part) for part in parts)
    body = body.replace("...", "(?:[A-Za-z_]+ )*?")
    return re.compile(
        "(?<![A-Za-z_])(?:"
        + re.sub(r"\^\^?", lambda m: _STARTS[m[0]], body).replace("$$", r"\Z").replace("$", f"{_QUIET}$")
        + ")"
    )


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


def spelled(tokens: Sequence[Token]) -> str:
    return "".join([token.symbol + " " for token in tokens])


def find(pattern: str, line: str, tight: bool = False, start: int = 0) -> range | None:
    """The places of the tokens in the first match, in tokens that `spelled` has written as a line."""
    present = _present(line)  # Compiling is what takes the time, and most patterns never need it.
    if all(any(map(present.isdisjoint, demands)) for demands in _demands(pattern)):
        return None
    match = _compiled(pattern, tight).search(line, start)
    if not match or not match[0]:
        return None
    first = line.count(" ", 0, match.start())
    return range(first, first + match[0].count(" "))
