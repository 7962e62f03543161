"""Numbers that describe a group of digits, and digits that state such a number."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal

from cluegraph.clues.base import Measure, Pattern
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Fixed, Target
from cluegraph.terms import TRUE, Bool, Int, all_of, any_of, apply, choose, count, integer, total


@dataclass(frozen=True)
class ValueOf(Target):
    """The number must be the value of a cell, which cannot be empty."""

    cell: Cell

    def met(self, number: int, solution: Solution) -> bool:
        return not solution.empty(self.cell) and solution.value(self.cell) == number

    def term(self, number: Int, model: Model) -> Bool:
        return ~model.empty(self.cell) & (number == model.value(self.cell))


@dataclass(frozen=True, kw_only=True)
class Variety(Measure):
    """How many different values there are."""

    def number(self, solution: Solution) -> int:
        return len(set(self.values(solution, self.cells)))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        possible = sorted({number for cell in self.cells for number in model.value(cell).domain})
        return count(any_of(self.counted(model, c) & (model.value(c) == n) for c in self.cells) for n in possible), TRUE


@dataclass(frozen=True, kw_only=True)
class Extremes(Measure):
    """The `sum` of the greatest and the least value, or their `difference`."""

    operation: Literal["sum", "difference"]

    def number(self, solution: Solution) -> int | None:
        values = self.values(solution, self.cells)
        return max(values) + min(values) * (1 if self.operation == "sum" else -1) if values else None

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        present = [self.counted(model, cell) for cell in self.cells]
        values = [model.value(cell) for cell in self.cells]
        low, high = min(value.domain[0] for value in values), max(value.domain[-1] for value in values)
        most = reduce(lambda a, b: apply(max, a, b), map(choose, present, values, [low] * len(values)))
        least = reduce(lambda a, b: apply(min, a, b), map(choose, present, values, [high] * len(values)))
        return (most + least if self.operation == "sum" else most - least), any_of(present)


@dataclass(frozen=True, kw_only=True)
class FirstOf(Measure):
    """The first value that is of a sort."""

    sort: Fixed

    def number(self, solution: Solution) -> int | None:
        return next(filter(self.sort.allows, self.values(solution, self.cells)), None)

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        fitting = [self.counted(model, cell) & model.value(cell).where(self.sort.allows) for cell in self.cells]
        first = integer(0)
        for cell, fits in zip(reversed(self.cells), reversed(fitting), strict=True):
            first = choose(fits, model.value(cell), first)
        return first, any_of(fitting)


@dataclass(frozen=True, kw_only=True)
class IndexLine(Pattern):
    """The value in place N is the place that holds N."""

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return all(1 <= value <= len(values) and values[value - 1] == place for place, value in enumerate(values, 1))

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        places = list(enumerate(values, 1))
        return all_of(any_of((value == there) & (other == here) for there, other in places) for here, value in places)


@dataclass(frozen=True, kw_only=True)
class Balanced(Pattern):
    """The odd values have the same sum as the even ones."""

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return sum(value for value in values if value % 2) == sum(value for value in values if not value % 2)

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        return total(apply(lambda number: number if number % 2 else -number, value) for value in values) == 0
