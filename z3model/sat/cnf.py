"""Clauses and the gates that are built from them. A literal is a number as in DIMACS."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import isqrt

from cluegraph.deadline import Deadline

YES, NO = 1, -1
"""The constant literals."""

Unless = tuple[int, ...]
"""Literals that are added to every clause of a constraint: any one of them switches it off."""

CHUNK = 200_000
"""Pending literals that are worth passing on."""
_MOST_PAIRWISE = 12


class Cnf:
    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self.variables = 1
        self.pending: list[int] = []
        """The clauses that the solver has not yet been given, each ended by 0."""
        self.spill: Callable[[], None] = lambda: None
        self._conjunctions: dict[frozenset[int], int] = {}
        self._directions: set[int] = set()

    def fresh(self) -> int:
        if not self.variables & 63:
            self.deadline.check()
            if len(self.pending) > CHUNK:
                self.spill()
        self.variables += 1
        return self.variables

    def add(self, *literals: int) -> None:
        if YES not in literals:
            self.pending += literals or (NO,)
            self.pending.append(0)

    def conjunction(self, literals: Iterable[int], positive: bool | None = None) -> int:
        """A literal for "all are true". With `positive`, only that value of the literal need mean anything."""
        parts = frozenset(literals) - {YES}
        if NO in parts:
            return NO
        if len(parts) < 2:
            return next(iter(parts), YES)
        gate = self._conjunctions.get(parts) or self._conjunctions.setdefault(parts, self.fresh())
        if positive is not False and self.first_use(gate):
            for part in parts:
                self.pending += (-gate, part, 0)
        if positive is not True and self.first_use(-gate):
            self.add(gate, *[-part for part in parts])
        return gate

    def disjunction(self, literals: Iterable[int]) -> int:
        return -self.conjunction([-literal for literal in literals])

    def first_use(self, literal: int) -> bool:
        """Whether the clauses that this literal implies are still to be written. The caller must then write them."""
        if literal in self._directions:
            return False
        self._directions.add(literal)
        return True

    def select(self, condition: int, then: int, otherwise: int) -> int:
        if then == otherwise:
            return then
        if abs(then) == YES:
            return (
                self.disjunction((condition, otherwise)) if then == YES else self.conjunction((-condition, otherwise))
            )
        if abs(otherwise) == YES:
            return self.select(-condition, otherwise, then)
        gate = self.fresh()
        for out, a, b in ((gate, then, otherwise), (-gate, -then, -otherwise)):
            self.pending += (-out, -condition, a, 0, -out, condition, b, 0, -out, a, b, 0)
        return gate

    def at_most_one(self, literals: Sequence[int], unless: Unless = ()) -> None:
        barred = [-literal for literal in literals if literal != NO]
        if len(barred) > _MOST_PAIRWISE:
            size = isqrt(len(barred)) + 1
            groups = [[-literal for literal in barred[start : start + size]] for start in range(0, len(barred), size)]
            for group in (*groups, [self.disjunction(group) for group in groups]):
                self.at_most_one(group, unless)
            return
        end = (*unless, 0)
        for pair in combinations(barred, 2):
            self.pending += pair + end
