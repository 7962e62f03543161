"""Clues that look along a row or column. Their cells run from the clue inwards."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clues.base import Measure
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Int, any_of, apply, choose, count, integer, total


@dataclass(frozen=True, kw_only=True)
class Sandwich(Measure):
    """The sum of the values between the two crusts, each of which must be there once."""

    crusts: tuple[int, int] = (1, 9)

    def number(self, solution: Solution) -> int | None:
        places = [[n for n, cell in enumerate(self.cells) if solution.has(cell, crust)] for crust in self.crusts]
        if any(len(found) != 1 for found in places):
            return None
        start, end = sorted(found[0] for found in places)
        return sum(map(solution.value, self.cells[start + 1 : end]))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        low, high = ([model.has(cell, crust) for cell in self.cells] for crust in self.crusts)
        crust = [a | b for a, b in zip(low, high, strict=True)]
        filling = (
            choose(any_of(crust[:n]) & any_of(crust[n + 1 :]), model.value(cell), 0)
            for n, cell in enumerate(self.cells)
        )
        return total(filling), (count(low) == 1) & (count(high) == 1)


class FirstDigit(Measure):
    """A clue that depends on X, the first digit met. If `blank` is not `skip`, X is in the first cell."""

    def x(self, solution: Solution) -> int | None:
        cells = self.cells if self.blank == "skip" else self.cells[:1]
        x = next((solution.digit(cell) for cell in cells if not solution.empty(cell)), None)
        return x if x is not None and x <= len(self.cells) else None

    def x_term(self, model: Model) -> tuple[Int, Bool]:
        *nearer, last = self.cells if self.blank == "skip" else self.cells[:1]
        x = model.digit(last)
        for cell in reversed(nearer):
            x = choose(model.empty(cell), x, model.digit(cell))
        return x, x.where(range(len(self.cells) + 1).__contains__)


class XSum(FirstDigit):
    """The sum of the first X cells, empty ones counted among the X."""

    def number(self, solution: Solution) -> int | None:
        x = self.x(solution)
        return None if x is None else sum(map(solution.value, self.cells[:x]))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        x, defined = self.x_term(model)
        return total(choose(x > n, model.value(cell), 0) for n, cell in enumerate(self.cells)), defined


class NumberedRoom(FirstDigit):
    """The value in the Xth cell."""

    def number(self, solution: Solution) -> int | None:
        x = self.x(solution)
        return solution.value(self.cells[x - 1]) if x and not solution.empty(self.cells[x - 1]) else None

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        x, _ = self.x_term(model)
        number, defined = integer(0), []
        for n, cell in enumerate(self.cells, 1):
            number = choose(x == n, model.value(cell), number)
            defined.append((x == n) & ~model.empty(cell))
        return number, any_of(defined)


class Skyscraper(Measure):
    """How many values are greater than all before them."""

    def number(self, solution: Solution) -> int:
        heights = self.values(solution, self.cells)
        return sum(all(height > other for other in heights[:n]) for n, height in enumerate(heights))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        ground = min(model.value(cell).domain[0] for cell in self.cells) - 1
        tallest, seen = integer(ground), [FALSE]
        for cell in self.cells:
            height = choose(self.counted(model, cell), model.value(cell), ground)
            seen.append(height > tallest)
            tallest = apply(max, tallest, height)
        return count(seen), TRUE
