"""Cut a sentence into its asides and its clauses."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeVar

from converters.reading.calls.rule import Token

Part = TypeVar("Part")
State = TypeVar("State", bound=Hashable)


def bracketed(tokens: Sequence[Token]) -> Iterator[tuple[bool, list[Token]]]:
    """The stretches of a sentence in order, and whether each is an aside. Brackets within an aside are dropped."""
    part: list[Token] = []
    depth = 0
    for token in tokens:
        step = (token.symbol == "OPEN") - (token.symbol == "CLOSE" and depth > 0)
        if step and not min(depth, depth + step):
            yield bool(depth), part
            part = []
        elif token.symbol not in ("OPEN", "CLOSE"):
            part.append(token)
        depth += step
    yield bool(depth), part


def in_parts(
    tokens: Sequence[Token], start: State, parts_at: Callable[[int, State], Iterable[tuple[int, Part, State]]]
) -> tuple[tuple[Part, ...], State] | None:
    """The first way to take all the tokens as a row of parts, and the state that the last leaves.

    `parts_at` gives each part that starts at a place, likeliest first, with its end and the state after it.
    """

    @cache
    def rest(at: int, state: State) -> tuple[tuple[Part, ...], State] | None:
        for end, part, after in parts_at(at, state):
            if not any(token.symbol.isupper() for token in tokens[end:]):
                return (part,), after
            if others := rest(end, after):
                return (part, *others[0]), others[1]
        return None

    return rest(0, start)
