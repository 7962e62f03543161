"""Clues that add or multiply values, and clues that compare such totals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from math import prod
from typing import Literal

from cluegraph.clue import Clue
from cluegraph.clues.base import CellClue, Measure
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Among, Within
from cluegraph.terms import TRUE, Bool, Int, all_of, apply, choose, count, distinct, integer, related, total, weighted


class Total(Measure):
    """The sum of the values: a killer cage, a little killer."""

    def number(self, solution: Solution) -> int:
        return sum(self.values(solution, self.cells))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        return total(model.value(cell) for cell in self.cells), TRUE


def _product(clue: CellClue, model: Model, cells: Sequence[Cell], times: Callable[[int, int], int]) -> Int:
    factors = [choose(clue.counted(model, cell), model.value(cell), 1) for cell in cells]
    return reduce(lambda a, b: apply(times, a, b), factors, integer(1))


def _capped(most: int) -> Callable[[int, int], int]:
    """Multiplication that stops growing past `most`, which keeps the table small."""
    return lambda a, b: max(-most - 1, min(most + 1, a * b))


class Product(Measure):
    """The product of the values."""

    def number(self, solution: Solution) -> int:
        return prod(self.values(solution, self.cells))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        times = _capped(max(map(abs, self.target.values), default=0)) if isinstance(self.target, Among) else int.__mul__
        return _product(self, model, self.cells, times), TRUE

    def truth(self, model: Model) -> Bool:
        if not isinstance(self.target, Within):
            return super().truth(model)
        times = _capped(max(abs(self.target.least or 0), abs(self.target.most or 0)))
        return self.enough_term(model) & self.target.term(_product(self, model, self.cells, times), model)


@dataclass(frozen=True, kw_only=True)
class Arrow(CellClue):
    """The first `bulb` cells, read as one number, are the sum, product or mean of the rest. A bulb needs its digits."""

    bulb: int = 1
    operation: Literal["sum", "product", "mean"] = "sum"

    def holds(self, solution: Solution) -> bool:
        head, shaft = self.cells[: self.bulb], self.values(solution, self.cells[self.bulb :])
        if not self.enough(solution) or (self.blank != "zero" and any(map(solution.empty, head))):
            return False
        number = sum(solution.value(cell) * 10**power for power, cell in enumerate(reversed(head)))
        if self.operation == "mean":
            return bool(shaft) and number * len(shaft) == sum(shaft)
        return number == (sum(shaft) if self.operation == "sum" else prod(shaft))

    def truth(self, model: Model) -> Bool:
        head, shaft = self.cells[: self.bulb], self.cells[self.bulb :]
        number = weighted((10**power, model.value(cell)) for power, cell in enumerate(reversed(head)))
        added = total(model.value(cell) for cell in shaft)
        if self.operation == "mean":
            length = count(self.counted(model, cell) for cell in shaft)
            equal = (length > 0) & all_of((length == n).implies(number * n == added) for n in length.domain if n)
        elif self.operation == "product":
            most = max(map(abs, number.domain))
            equal = related(number, _product(self, model, shaft, _capped(most)), int.__eq__)
        else:
            equal = number == added
        filled = [~model.empty(cell) for cell in head if self.blank != "zero"]
        return all_of([self.enough_term(model), *filled, equal])


@dataclass(frozen=True, kw_only=True)
class Compared(Clue):
    """The numbers of some measures are all `equal`, all `distinct`, or `rising` in order."""

    parts: tuple[Measure, ...]
    order: Literal["equal", "distinct", "rising"] = "equal"

    def holds(self, solution: Solution) -> bool:
        numbers = [n for part in self.parts if part.holds(solution) and (n := part.number(solution)) is not None]
        if len(numbers) < len(self.parts):
            return False
        if self.order == "rising":
            return all(a < b for a, b in pairwise(numbers))
        return len(set(numbers)) <= 1 if self.order == "equal" else len(set(numbers)) == len(numbers)

    def truth(self, model: Model) -> Bool:
        numbers = [part.number_term(model)[0] for part in self.parts]
        if self.order == "rising":
            terms = [related(a, b, int.__lt__) for a, b in pairwise(numbers)]
        elif self.order == "distinct":
            terms = [distinct(numbers)]
        else:
            narrowest = min(numbers, key=lambda number: len(number.domain), default=integer(0))
            terms = [narrowest == number for number in numbers if number is not narrowest]
        return all_of([*(part.truth(model) for part in self.parts), *terms])
