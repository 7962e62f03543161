"""The `--rule` to offer for marks that no rule explains. One is offered only if the text or the marks support it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from shlex import quote

from converters.reading.binding.selection import KINDS
from converters.reading.calls.rule import Token
from converters.reading.calls.variants import NAMES
from converters.reading.english.lexer import lex
from converters.reading.english.vocabulary import NOUNS
from converters.reading.marks import hues
from converters.reading.marks.feature import Feature

_BY_KIND = {"thermo": "thermo", "arrow": "arrow", "sign": "inequality", "diagonal": "no repeats"}
_IF_NUMBERED = {"cage": "killer", "slant": "little killer", "corner": "quadruple"}
_BY_GROUP = {
    "white dots on edges": "difference 1",
    "black dots on edges": "ratio 2",
    "X marks": "xv",
    "V marks": "xv",
    "grey circles in cells": "odd",
    "grey squares in cells": "even",
}
"""Marks whose look alone has one usual meaning. The colour of a line has none."""


def remedy(marks: Sequence[Feature], unread: Sequence[str]) -> str:
    """If `unread` sentences speak of the marks, only a variant that they name will do; else the usual meaning."""
    mark = marks[0]
    about = [tokens for tokens in map(lex, unread) if _speaks_of(tokens, mark)]
    numbered = _IF_NUMBERED.get(mark.kind) if any(other.label.strip() for other in marks) else None
    usual = _BY_KIND.get(mark.kind) or _BY_GROUP.get(mark.group) or numbered
    rules = [rule for tokens in about for rule in _named(tokens, mark)] if about else [usual] if usual else []
    return "".join(f"--rule {quote(f'{mark.group}: {rule}')}\n" for rule in dict.fromkeys(rules))


def _is_drawn_as(noun: str, mark: Feature) -> bool:
    return mark.kind in KINDS.get(noun, "").split()


def _fits(colour: str, mark: Feature) -> bool:
    return not colour or not mark.colour or hues.distance(colour, mark.colour) < hues.FAR


def _speaks_of(tokens: Sequence[Token], mark: Feature) -> bool:
    nouns = [NAMES[t.value].noun if t.symbol == "NAME" else t.symbol for t in tokens if t.symbol in (*NOUNS, "NAME")]
    colours = [token.value for token in tokens if token.symbol == "COLOUR"] or [""]
    return any(_is_drawn_as(noun, mark) for noun in nouns) and any(_fits(colour, mark) for colour in colours)


def _named(tokens: Sequence[Token], mark: Feature) -> Iterator[str]:
    for name in (NAMES[token.value] for token in tokens if token.symbol == "NAME"):
        for noun, colour, relation, args in name.rules:
            if _is_drawn_as(noun, mark) and _fits(colour, mark):
                yield f"{relation} {args}".strip()
