"""How far something spreads from a cell, as terms: one step at a time, so that each term is exact."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable

from cluegraph.geometry import Cell, around
from cluegraph.terms import TRUE, Bool, any_of

LONGEST_FLOOD = 20
"""Beyond this many steps, a flood that only helps the search costs more than it saves."""


def flood(start: Cell, steps: int, inside: Container[Cell], is_open: Callable[[Cell], Bool]) -> dict[Cell, Bool]:
    """For each cell that is near enough, whether a way of at most so many steps through open cells leads to it."""
    reached = {start: TRUE}
    front: Iterable[Cell] = [start]
    for _ in range(steps):
        front = dict.fromkeys(other for cell in front for other in around(cell) if other in inside and other != start)
        reached |= {cell: is_open(cell) & any_of(reached[o] for o in around(cell) if o in reached) for cell in front}
    return reached
