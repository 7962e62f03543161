"""S-cells (Schrödinger cells), which hold more than one digit."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

from cluegraph.board import EMPTY
from cluegraph.geometry import Cell
from cluegraph.layer import Unseen
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, Int, all_of, apply, related


def _rising(first: int, second: int) -> bool:
    return second == EMPTY or EMPTY < first < second


@dataclass(frozen=True, kw_only=True)
class SCells(Unseen):
    """Any cell may hold `size` different digits in place of one; clues say how many cells do.

    The cell's own digit is the least of them, and its value is their sum.
    """

    size: int = 2

    def _extras(self, model: Model, cell: Cell) -> tuple[Int, ...]:
        digits = model.board.digits
        return tuple(model.integer(("extra digit", n, cell), (EMPTY, *digits[n:])) for n in range(1, self.size))

    def _held(self, solution: Solution, cell: Cell) -> tuple[int, ...]:
        return tuple(solution.integer(("extra digit", n, cell)) for n in range(1, self.size))

    def several_term(self, model: Model, cell: Cell) -> Bool:
        if cell not in model.board:
            return FALSE
        return model.shared(("s-cell", cell), lambda: self._extras(model, cell)[0] != EMPTY)

    def truth(self, model: Model) -> Bool:
        terms = []
        for cell in model.board.cells:
            extras = self._extras(model, cell)
            terms += [related(a, b, _rising) for a, b in pairwise((model.digit(cell), *extras))]
            terms += [self.several_term(model, cell).implies(extra != EMPTY) for extra in extras[1:]]
        return all_of(terms)

    def holds(self, solution: Solution) -> bool:
        for cell in solution.board.cells:
            digits = [solution.digit(cell), *self._held(solution, cell)]
            if set(digits[1:]) != {EMPTY} and (EMPTY in digits or digits != sorted(set(digits))):
                return False
        return True

    def digit_terms(self, model: Model, cell: Cell, digits: tuple[Int, ...]) -> tuple[Int, ...]:
        return (*digits, *self._extras(model, cell))

    def digits(self, solution: Solution, cell: Cell, digits: tuple[int, ...]) -> tuple[int, ...]:
        return (*digits, *self._held(solution, cell))

    def value_term(self, model: Model, cell: Cell, value: Int) -> Int:
        return reduce(lambda so_far, extra: apply(_added, so_far, extra), self._extras(model, cell), value)

    def value(self, solution: Solution, cell: Cell, value: int) -> int:
        return reduce(_added, self._held(solution, cell), value)


def _added(value: int, extra: int) -> int:
    return value if extra == EMPTY else value + extra
