"""Clues about which digits some cells hold, in no order."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, all_of, any_of, count, distinct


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
