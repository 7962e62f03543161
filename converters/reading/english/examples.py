"""Where the examples and consequences of a sentence are, those that no "e.g." or "i.e." announces included."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from converters.reading.calls.rule import Token

_OPENERS = ("so", "semicolon", "colon", "OPEN")
_FOLLOWS = ("so", "thus", "therefore", "hence", "consequently", "as a result", "as a consequence")


def _figures(tokens: Sequence[Token]) -> int:
    sizes = {"NUMBER": 1, "RANGE": 2, "SET": 2, "CELLS": 1}
    return sum(sizes.get(t.symbol, 0) + (t.symbol == "NUMBER" and t.value > 99) for t in tokens)


def _is_worked(part: Sequence[Token]) -> bool:
    """Whether it is about particular numbers or cells, and only supposes them."""
    part = list(takewhile(lambda token: token.symbol not in (*_OPENERS, "EXAMPLE", "THAT_IS"), part))
    symbols, texts = {token.symbol for token in part}, {token.text for token in part}
    if texts & {"each", "every", "all", "always", "never", "only", "except", "unless"}:
        return False
    supposed = bool(texts & {"would", "would be", "could"})
    judged = bool(texts & {"valid", "invalid", "is ok", "is fine", "is okay"})
    located = "CELLS" in symbols and "NUMBER" in symbols and any(token.symbol == "IF" for token in part[:2])
    numbers = [token.value for token in part if token.symbol == "NUMBER"]
    echoed = (
        len(numbers) > 2 and len(set(numbers)) == 1 and part[0].symbol == "IF"
    )  # "If a circle has a 3, 3 circles do."
    return _figures(part) >= 2 and (supposed or judged or located or echoed)


def is_supposed(part: Sequence[Token]) -> bool:
    """Whether it works out what would follow from particular digits, and so neither asks nor permits anything."""
    present = {token.symbol for token in part}
    supposes = "IF" in present or any(token.text.startswith("would") for token in part)
    return supposes and present.isdisjoint(("MAY", "EXCEPT", "UNLESS", "INSTEAD", "WRAP")) and _figures(part) >= 2


def _is_a_case(part: Sequence[Token]) -> bool:
    return is_supposed(part) if part[0].symbol == "IF" else _is_worked(part)


def _is_arithmetic(part: Sequence[Token]) -> bool:
    return _figures(part) > 1 and all(t.symbol in ("NUMBER", "SET", "PLUS", "OR") or t.symbol.islower() for t in part)


def _end_of(tokens: Sequence[Token], start: int) -> int:
    """Where the bracket closes that this place is in, or the end."""
    depth = 0
    for place in range(start, len(tokens)):
        depth += (tokens[place].symbol == "OPEN") - (tokens[place].symbol == "CLOSE")
        if depth < 0:
            return place
    return len(tokens)


def example_spans(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """What follows each `EXAMPLE`, to the end of its bracket or of the sentence."""
    end = 0
    for place, token in enumerate(tokens):
        if token.symbol == "EXAMPLE" and place >= end:
            end = _end_of(tokens, place + 1)
            yield [token for token in tokens[place + 1 : end] if token.symbol != "EXAMPLE"]


def announced(tokens: Sequence[Token], after_rule: bool) -> list[Token]:
    """The tokens with an `EXAMPLE` or a `THAT_IS` where one is understood. A sentence needs a rule to illustrate."""
    found = list(tokens)
    for place in range(len(tokens) - 1, -1, -1):
        token, previous = tokens[place], tokens[place - 1].symbol if place else "comma"
        rest = tokens[place + 1 : _end_of(tokens, place + 1)]
        if token.text == "like" and rest and rest[0].symbol in ("NUMBER", "SET", "RANGE") and _figures(rest) >= 2:
            found[place] = Token("EXAMPLE", token.text)
        elif token.symbol in (*_OPENERS, "dash") and (place or after_rule) and _is_worked(rest):
            found.insert(place + 1, Token("EXAMPLE"))
        elif token.symbol == "THAT_IS" and rest and (_is_arithmetic(rest) or _is_a_case(rest)):
            found[place] = Token("EXAMPLE", token.text)
        elif token.text in _FOLLOWS and previous in ("comma", "OPEN", "dash", "semicolon"):
            particular = _figures(rest) > 2 and any(t.text == "a" and u.symbol == "NUMBER" for t, u in pairwise(rest))
            found[place] = Token("EXAMPLE" if particular else "THAT_IS", token.text)
    return [Token("EXAMPLE"), *tokens] if after_rule and _is_worked(tokens) else found
