"""Clues about what the solver chooses for the whole puzzle: the unknowns, and the digits in use."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, all_of, any_of, distinct


@dataclass(frozen=True, kw_only=True)
class UnknownsDiffer(Clue):
    """No two of the unknowns are equal."""

    names: tuple[str, ...]

    def holds(self, solution: Solution) -> bool:
        return len(set(map(solution.unknown, self.names))) == len(self.names)

    def truth(self, model: Model) -> Bool:
        return distinct([model.unknown(name) for name in self.names])


@dataclass(frozen=True, kw_only=True)
class SameDigits(Clue):
    """Every group has the same set of digits."""

    groups: tuple[tuple[Cell, ...], ...]

    def holds(self, solution: Solution) -> bool:
        return len({frozenset(d for cell in group for d in solution.digits(cell)) for group in self.groups}) <= 1

    def truth(self, model: Model) -> Bool:
        used = [[any_of(model.has(cell, d) for cell in group) for group in self.groups] for d in model.board.digits]
        return all_of(first.iff(other) for first, *others in used for other in others)
