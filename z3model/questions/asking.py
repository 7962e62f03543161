"""A session in which clues are switched by their index, and one hard query cannot use up all the time."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfTime
from cluegraph.graph import ClueGraph
from z3model.session import Session


def is_basic(clue: Clue) -> bool:
    return clue.role == "basic"


class Asker(Session):
    def __init__(
        self, graph: ClueGraph, encoding: str, deadline: Deadline, fixed: Callable[[Clue], bool] = is_basic
    ) -> None:
        self.deadline = deadline
        super().__init__(graph, encoding, deadline, fixed)

    def on(self, clues: Iterable[int]) -> list[int]:
        return [self.guards[index] for index in clues]

    def all_but(self, clue: int) -> list[int]:
        return [index for index in self.guards if index != clue]

    def try_for(self, seconds: float, assumptions: Iterable[int]) -> bool | None:
        """Whether there is a solution, or nothing if that takes longer than `seconds` to find out."""
        try:
            return self.possible(assumptions, Deadline(seconds))
        except OutOfTime:
            if self.deadline.left() < 0.1:
                raise
            return None

    def used(self, clues: Iterable[int]) -> list[int]:
        """After a query that had no solution: those of the clues that the proof needed."""
        core = set(self.core())
        return [index for index in clues if self.guards[index] in core]

    def shrinking(
        self,
        clues: Sequence[int],
        besides: Sequence[int] = (),
        needed: Collection[int] = (),
        patience: float = math.inf,
    ) -> Iterator[list[int]]:
        """Ever smaller subsets of clues that have no solution together with the literals `besides`.

        Clues are dropped in the order given. The last subset is minimal, unless a query outlasted `patience`.
        """
        kept = list(clues)
        for clue in clues:
            if clue in kept and clue not in needed:
                rest = [index for index in kept if index != clue]
                if self.try_for(patience, [*besides, *self.on(rest)]) is False:
                    kept = self.used(rest)
                    yield kept
