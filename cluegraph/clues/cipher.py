"""Clues about what the solver chooses: unknowns, the digits in use, the type of a clue, values besides digits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import prod
from operator import mul

from cluegraph.clue import Clue
from cluegraph.clues.base import Measure, Pattern
from cluegraph.clues.pairs import MEASURES
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Target
from cluegraph.terms import TRUE, Bool, Int, all_of, any_of, apply, distinct, integer, total, weighted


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


@dataclass(frozen=True, kw_only=True)
class Chosen(Clue):
    """An unknown says which of the parts is true, counting from 0: the type of a line that could be several."""

    unknown: str
    parts: tuple[Clue, ...]

    def holds(self, solution: Solution) -> bool:
        return self.parts[solution.unknown(self.unknown)].holds(solution)

    def truth(self, model: Model) -> Bool:
        choice = model.unknown(self.unknown)
        return all_of((choice == n).implies(part.truth(model)) for n, part in enumerate(self.parts))


@dataclass(frozen=True)
class Polynomial(Target):
    """A sum of terms, each a number times some unknowns."""

    terms: tuple[tuple[int, tuple[str, ...]], ...]

    def met(self, number: int, solution: Solution) -> bool:
        return number == sum(factor * prod(map(solution.unknown, names)) for factor, names in self.terms)

    def term(self, number: Int, model: Model) -> Bool:
        def product(names: tuple[str, ...]) -> Int:
            return reduce(mul, map(model.unknown, names)) if names else integer(1)

        return number == weighted((factor, product(names)) for factor, names in self.terms)


@dataclass(frozen=True)
class AmongFirst(Trait):
    """The cell is among the first X of one of the runs, where X is the first digit of that run."""

    runs: tuple[tuple[Cell, ...], ...]

    def of(self, solution: Solution, cell: Cell) -> bool:
        return any(solution.digit(run[0]) > run.index(cell) for run in self.runs if cell in run)

    def term(self, model: Model, cell: Cell) -> Bool:
        return any_of(model.digit(run[0]) > run.index(cell) for run in self.runs if cell in run)


@dataclass(frozen=True, kw_only=True)
class BetweenTotals(Measure):
    """The sum of the first `split` cells and that of the rest give a number, by one of `MEASURES`."""

    split: int
    measure: str

    def number(self, solution: Solution) -> int:
        halves = (self.cells[: self.split], self.cells[self.split :])
        return MEASURES[self.measure](*(sum(map(solution.value, cells)) for cells in halves))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        halves = (self.cells[: self.split], self.cells[self.split :])
        return apply(MEASURES[self.measure], *(total(map(model.value, cells)) for cells in halves)), TRUE


@dataclass(frozen=True, kw_only=True)
class ValuesDiffer(Pattern):
    """No value comes twice."""

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return len(set(values)) == len(values)

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        return distinct(values)
