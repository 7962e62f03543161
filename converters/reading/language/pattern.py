"""Patterns over tokens: regular expressions whose letters are symbols.

`NOT (TWO|MAY)* REPEAT` matches those symbols in that order, with any quiet tokens between them. `A ~B` allows no
joint such as "and" or a comma between the two, and `A =B` nothing at all, as everywhere in a tight pattern.
`^` and `$` are the ends of the clause, quiet tokens aside, `$$` is its very end,
and `^^` its start with only articles and joints aside.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from converters.reading.rule import Token

JOINTS = ("and", "comma", "but", "so", "colon", "semicolon", "dash")
"""The quiet symbols at which a sentence may be cut into clauses."""
_SYMBOL = re.compile(r"([~=]?)([A-Za-z_]+)")
_UNBROKEN = f"(?:(?!(?:{'|'.join(JOINTS)}) )[a-z_]+ )*?"
_QUIET = "(?:[a-z_]+ )*"
_STARTS = {"^": f"^{_QUIET}", "^^": f"^(?:(?:the|all|each|must|marked|{'|'.join(JOINTS)}) )*"}


def spread(pattern: str) -> str:
    """`=(A|B)` is short for `(=A|=B)`."""
    return re.sub(r"([~=])\(([\w|]+)\)", lambda m: f"({m[1]}{m[2].replace('|', '|' + m[1])})", pattern)


@cache
def _compiled(pattern: str, tight: bool) -> re.Pattern[str]:
    gaps = {"": "" if tight else f"{_QUIET}?", "~": _UNBROKEN, "=": ""}
    parts = spread(pattern).replace("(", "(?:").split()
    body = "".join(_SYMBOL.sub(lambda m: f"(?:{gaps[m[1]]}{m[2]} )", part) for part in parts)
    return re.compile(
        "(?<![A-Za-z_])(?:"
        + re.sub(r"\^\^?", lambda m: _STARTS[m[0]], body).replace("$$", r"\Z").replace("$", f"{_QUIET}$")
        + ")"
    )


@cache
def symbols(pattern: str) -> frozenset[str]:
    return frozenset(match[2] for match in _SYMBOL.finditer(pattern))


def spelled(tokens: Sequence[Token]) -> str:
    return "".join([token.symbol + " " for token in tokens])


def find(pattern: str, line: str, tight: bool = False, start: int = 0) -> range | None:
    """The places of the tokens in the first match, in tokens that `spelled` has written as a line."""
    match = _compiled(pattern, tight).search(line, start)
    if not match or not match[0]:
        return None
    first = line.count(" ", 0, match.start())
    return range(first, first + match[0].count(" "))
