"""Clues about the digits of the cells that have a trait, in no order: those on a path, or on one stretch of it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from cluegraph.clue import Clue
from cluegraph.clues.base import Measure
from cluegraph.clues.traits import Trait
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Bool, Int, any_of, apply, choose, total, truth


def exponent(number: int, prime: int) -> int:
    """How often the prime divides a positive number."""
    return 0 if number < 1 or number % prime else 1 + exponent(number // prime, prime)


@dataclass(frozen=True, kw_only=True)
class Added(Measure):
    """The sum of the values; or with `prime`, how often that divides their product."""

    trait: Trait
    prime: int = 0

    def _weight(self, value: int) -> int:
        return exponent(value, self.prime) if self.prime else value

    def number(self, solution: Solution) -> int:
        return sum(self._weight(solution.value(cell)) for cell in self.cells if self.trait.of(solution, cell))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        values = [model.value(cell) for cell in self.cells]
        if self.prime:
            values = [model.shared(("exponent", v, self.prime), lambda v=v: apply(self._weight, v)) for v in values]  # type: ignore[misc]
        chosen = (self.trait.term(model, cell) for cell in self.cells)
        return total(choose(here, value, 0) for here, value in zip(chosen, values, strict=True)), TRUE


@dataclass(frozen=True, kw_only=True)
class DigitsPresent(Clue):
    """The digits that occur, however often, are just one of the sets."""

    trait: Trait
    sets: frozenset[frozenset[int]]

    def holds(self, solution: Solution) -> bool:
        chosen = (cell for cell in self.cells if self.trait.of(solution, cell))
        return frozenset(digit for cell in chosen for digit in solution.digits(cell)) in self.sets

    def truth(self, model: Model) -> Bool:
        chosen = {cell: self.trait.term(model, cell) for cell in self.cells}
        digits = model.board.digits
        present = [any_of(here & model.has(cell, digit) for cell, here in chosen.items()) for digit in digits]

        @cache
        def rest(place: int, sets: frozenset[frozenset[int]]) -> Bool:
            if not sets or place == len(digits):
                return truth(frozenset() in sets)
            digit = digits[place]
            with_it = rest(place + 1, frozenset(found - {digit} for found in sets if digit in found))
            without = rest(place + 1, frozenset(found for found in sets if digit not in found))
            return with_it if with_it is without else (~present[place] | with_it) & (present[place] | without)

        return rest(0, self.sets)
