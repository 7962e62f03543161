"""Brackets, examples and restatements."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from converters.reading.calls.rule import Token
from converters.reading.english.pattern import find, spelled

_MOST_ASIDES = 3
_TRAILING = "^^ DOT PARTED? CONSECUTIVE digit =(of|with|in) (OTHER_SIDE|OWN|(SAME|DIFFERENT) ZONE) $"
"""A second fact that hangs on the end of one about a dot: "... consecutive digits of different colours"."""
_COMMA = Token("comma", ",")


def arrangements(tokens: list[Token]) -> Iterator[list[Token]]:
    """The sentence without its examples, with each bracket as a clause in its place or at the end."""
    if not tokens:
        return
    if span := find(_TRAILING, spelled(tokens)):
        cut = max(n for n in span if tokens[n].symbol in ("of", "with", "in"))
        tokens = [*tokens[:cut], _COMMA, Token("be"), *tokens[cut:]]
    parts: list[tuple[bool, list[Token]]] = [(False, [])]
    depth = 0
    for token in tokens:
        depth += (token.symbol == "OPEN") - (token.symbol == "CLOSE" and depth > 0)
        if token.symbol not in ("OPEN", "CLOSE"):
            parts[-1][1].append(Token("colon", ":") if token.symbol == "THAT_IS" else token)
        elif depth == (token.symbol == "OPEN"):
            parts.append((bool(depth), []))
    kept = []
    for aside, part in parts:
        cut = next((n for n, token in enumerate(part) if token.symbol == "EXAMPLE"), len(part))
        if not (aside and len(part) == 1 and len(part[0].text) == 1 and part[0].text.isalpha()):
            kept.append((aside, part[:cut]))
        if cut < len(part) and not aside:
            break
    asides = [n for n, (aside, part) in enumerate(kept) if aside and part][:_MOST_ASIDES]
    for choice in product((False, True), repeat=len(asides)):
        moved = [n for n, last in zip(asides, choice, strict=True) if last]
        order = [*(n for n in range(len(kept)) if n not in moved), *moved]
        yield [t for n in order for t in ([_COMMA, *kept[n][1], _COMMA] if kept[n][0] and kept[n][1] else kept[n][1])]
