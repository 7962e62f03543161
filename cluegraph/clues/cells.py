"""Clues about which digits some cells hold, in no order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.clues.base import CellClue, Measure, Pattern
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Fixed, Target
from cluegraph.terms import TRUE, Bool, Int, all_of, any_of, count, distinct


@dataclass(frozen=True, kw_only=True)
class Given(Clue):
    """The cell holds this digit and no other; `EMPTY` says that it holds none."""

    digit: int

    def holds(self, solution: Solution) -> bool:
        return solution.digits(self.cells[0]) == (() if self.digit == EMPTY else (self.digit,))

    def truth(self, model: Model) -> Bool:
        first, *others = model.digits(self.cells[0])
        return all_of([first == self.digit, *(other == EMPTY for other in others)])


class NoRepeats(Clue):
    """No digit comes twice."""

    def holds(self, solution: Solution) -> bool:
        digits = [digit for cell in self.cells for digit in solution.digits(cell)]
        return len(set(digits)) == len(digits)

    def truth(self, model: Model) -> Bool:
        return distinct([digit for cell in self.cells for digit in model.digits(cell)], ignore=EMPTY)


@dataclass(frozen=True, kw_only=True)
class Contains(Clue):
    """Each listed digit is there at least as often as it is listed, or if `exact` just as often."""

    digits: tuple[int, ...]
    exact: bool = False

    def holds(self, solution: Solution) -> bool:
        held = Counter(digit for cell in self.cells for digit in solution.digits(cell))
        return all(held[d] == n if self.exact else held[d] >= n for d, n in Counter(self.digits).items())

    def truth(self, model: Model) -> Bool:
        terms = []
        for digit, times in Counter(self.digits).items():
            places = [model.has(cell, digit) for cell in self.cells]
            if self.exact:
                terms.append(count(places) == times)
            else:
                terms.append(any_of(places) if times == 1 else count(places) >= times)
        return all_of(terms)


@dataclass(frozen=True, kw_only=True)
class Each(CellClue):
    """Every value meets the target: odd, low, prime."""

    target: Target

    def holds(self, solution: Solution) -> bool:
        values = self.values(solution, self.cells)
        return self.enough(solution) and all(self.target.met(value, solution) for value in values)

    def truth(self, model: Model) -> Bool:
        each = (self.counted(model, cell).implies(self.target.term(model.value(cell), model)) for cell in self.cells)
        return self.enough_term(model) & all_of(each)


@dataclass(frozen=True, kw_only=True)
class Tally(Measure):
    """How many of the values are of a sort."""

    sort: Fixed

    def number(self, solution: Solution) -> int:
        return sum(map(self.sort.allows, self.values(solution, self.cells)))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        return count(self.counted(model, c) & model.value(c).where(self.sort.allows) for c in self.cells), TRUE


class SelfCounting(Pattern):
    """Each value is the number of the cells that hold that value."""

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return all(value == times for value, times in Counter(values).items())

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        possible = sorted({number for value in values for number in value.domain})
        tallies = {number: count(value == number for value in values) for number in possible}
        return all_of(tally.where({0, number}.__contains__) for number, tally in tallies.items())
