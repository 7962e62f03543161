"""A session in which clues are switched by their index, and one hard query cannot use up all the time."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Literal, TypeVar

from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfTime
from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from z3model.session import Session

FIRST_TURN = 0.25
"""Seconds. Nearly every query about an ordinary puzzle takes less."""
Found = Solution | Literal[False] | None
"""A solution; `False` if there is none; `None` if the turn ended first."""
Reply = TypeVar("Reply")


def is_basic(clue: Clue) -> bool:
    return clue.role == "basic"


class Asker(Session):
    def __init__(
        self, graph: ClueGraph, encoding: str, deadline: Deadline, fixed: Callable[[Clue], bool] = is_basic
    ) -> None:
        self.deadline = deadline
        self.hard = False
        """Whether any query has outlasted its turn."""
        self._near: tuple[Solution | None, list[int]] = (None, [])
        super().__init__(graph, encoding, deadline, fixed)

    def on(self, clues: Iterable[int]) -> list[int]:
        return [self.guards[index] for index in clues]

    def all_but(self, clue: int) -> list[int]:
        return [index for index in self.guards if index != clue]

    def try_for(self, seconds: float, assumptions: Iterable[int]) -> bool | None:
        """Whether there is a solution, or nothing if that takes longer than `seconds` to find out."""
        return self._within(seconds, self.possible, assumptions)

    def try_near(self, seconds: float, assumptions: Sequence[int], known: Solution | None) -> Found:
        """A solution, which in a hard puzzle is first looked for close to a known one.

        All of that one is assumed too, and whatever part of it a refusal rests on is let go, so that a large puzzle has
        only a corner to solve again. `False` is given only when the refusal rests on none of it.
        """
        kept, turn = self._same_as(known) if known and self.hard else [], Deadline(seconds)
        while (found := self._within(turn.left(), self._solution, [*assumptions, *kept])) is False:
            blamed = set(self.core()).difference(assumptions)
            if not blamed:
                break
            kept = [literal for literal in kept if literal not in blamed]
        return found

    def _solution(self, assumptions: Iterable[int], deadline: Deadline) -> Found:
        return self.find(assumptions, deadline) or False

    def _same_as(self, solution: Solution) -> list[int]:
        if self._near[0] is not solution:
            same = (-self.literal(self.differs(solution, [term])) for term in self.model.answer_terms())
            self._near = (solution, list(same))
        return self._near[1]

    def _within(
        self, seconds: float, query: Callable[[Iterable[int], Deadline], Reply], assumptions: Iterable[int]
    ) -> Reply | None:
        try:
            return query(assumptions, Deadline(seconds))
        except OutOfTime:
            if self.deadline.left() < 0.1:
                raise
            self.hard = True
            return None

    def used(self, clues: Iterable[int]) -> list[int]:
        """After a query that had no solution: those of the clues that the proof needed."""
        core = set(self.core())
        return [index for index in clues if self.guards[index] in core]

    def turns(self, unsettled: Callable[[], Collection[int]], share: float) -> Iterator[tuple[int, float]]:
        """Each clue that is still unsettled, with seconds for it, in ever longer rounds, for a share of the time left.

        So the easy clues are all settled before any hard one takes long.
        """
        limit, seconds = Deadline(self.deadline.left() * share), FIRST_TURN
        while clues := list(unsettled()):
            for clue in clues:
                if not limit.left():
                    return
                if clue in unsettled():
                    yield clue, min(seconds, limit.left())
            seconds *= 4
