"""Clues over cells that may be empty. A `Gapped` one means what its base class does, in terms that prune sooner."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

from cluegraph.clues.cells import NoRepeats
from cluegraph.clues.lines import Renban
from cluegraph.clues.outside import FirstDigit
from cluegraph.clues.pairs import Neighbours
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, Int, all_of, any_of, choose, count, total


@dataclass(frozen=True, kw_only=True)
class GappedHouse(NoRepeats):
    """With as many filled cells as there are digits, each digit is there."""

    def truth(self, model: Model) -> Bool:
        digits = model.board.digits
        filled = count(~model.empty(cell) for cell in self.cells)
        each = all_of(any_of(model.has(cell, digit) for cell in self.cells) for digit in digits)
        return super().truth(model) & (filled <= len(digits)) & (filled >= len(digits)).implies(each)


@dataclass(frozen=True, kw_only=True)
class GappedNeighbours(Neighbours):
    """Two digits are neighbours when every cell between them is empty."""

    def truth(self, model: Model) -> Bool:
        if self.blank != "skip" or self.closed:
            return super().truth(model)
        terms = [self.enough_term(model)]
        for (start, a), (end, b) in combinations(enumerate(self.cells), 2):
            met = all_of([~model.empty(a), ~model.empty(b), *map(model.empty, self.cells[start + 1 : end])])
            if met is not FALSE:
                terms.append(met.implies(self.fit_term([model.value(a), model.value(b)], model)))
        return all_of(terms)


@dataclass(frozen=True, kw_only=True)
class GappedRenban(Renban):
    """No value comes twice, and none is missing between two that are there."""

    def truth(self, model: Model) -> Bool:
        if self.blank != "skip":
            return super().truth(model)
        values = {cell: model.value(cell) for cell in self.cells}
        span = range(min(v.domain[0] for v in values.values()), max(v.domain[-1] for v in values.values()) + 1)
        places = [[~model.empty(cell) & (value == number) for cell, value in values.items()] for number in span]
        used = [any_of(options) for options in places]
        once = (~(a & b) for options in places for a, b in combinations(options, 2))
        unbroken = (
            (used[low] & used[high]).implies(all_of(used[low + 1 : high]) if high - low < len(values) else FALSE)
            for low, high in combinations(range(len(span)), 2)
        )
        return all_of([self.enough_term(model), *once, *unbroken])


@dataclass(frozen=True, kw_only=True)
class XDigitsSum(FirstDigit):
    """The sum of the first X digits, which must exist. Unlike an `XSum`, it does not count empty cells among the X."""

    def number(self, solution: Solution) -> int | None:
        x, filled = self.x(solution), [cell for cell in self.cells if not solution.empty(cell)]
        return None if x is None or x > len(filled) else sum(map(solution.value, filled[:x]))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        x, defined = self.x_term(model)
        filled = [~model.empty(cell) for cell in self.cells]
        parts = (choose(x > count(filled[:n]), model.value(cell), 0) for n, cell in enumerate(self.cells))
        return total(parts), defined & (x <= count(filled))
