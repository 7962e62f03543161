"""Clues about values two at a time: dots, inequality signs, thermometers, whispers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import gcd

from cluegraph.clues.base import Pattern
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Fixed, Target
from cluegraph.terms import Bool, Int, all_of, apply, related

NO_RATIO = -1


def _ratio(a: int, b: int) -> int:
    small, large = sorted((a, b), key=abs)
    return large // small if small and large % small == 0 and large // small > 0 else NO_RATIO


def fraction(a: int, b: int) -> int:
    """The ratio of the larger to the smaller, in lowest terms p:q, as the one number 1000 p + q."""
    small, large = sorted((a, b))
    return (1000 * large + small) // gcd(a, b) if small > 0 else NO_RATIO


MEASURES: dict[str, Callable[[int, int], int]] = {
    "difference": lambda a, b: abs(a - b),
    "rise": lambda a, b: b - a,
    "sum": lambda a, b: a + b,
    "product": lambda a, b: a * b,
    "ratio": _ratio,
    "fraction": fraction,
    "larger": max,
    "smaller": min,
}


@cache
def _test(measure: str, target: Fixed) -> Callable[[int, int], bool]:
    """One function for all the pairs of a kind, so that a lowering can tabulate it once."""
    function = MEASURES[measure]
    return lambda a, b: target.allows(function(a, b))


@dataclass(frozen=True, kw_only=True)
class Neighbours(Pattern):
    """Each value and the next give a number, by one of `MEASURES`, that meets the target.

    A white dot is a difference of 1, a whisper a difference of at least 5, a thermometer a rise of at least 1.
    """

    measure: str
    target: Target

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return all(self.target.met(MEASURES[self.measure](a, b), solution) for a, b in self.steps(values))

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        if isinstance(self.target, Fixed):
            return all_of(related(a, b, _test(self.measure, self.target)) for a, b in self.steps(values))
        return all_of(self.target.term(apply(MEASURES[self.measure], a, b), model) for a, b in self.steps(values))


@dataclass(frozen=True, kw_only=True)
class EvenSteps(Pattern):
    """Every value and the next give the same number: a same-difference line, or by `rise` a sequence."""

    measure: str

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return len({MEASURES[self.measure](a, b) for a, b in self.steps(values)}) <= 1

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        steps = [apply(MEASURES[self.measure], a, b) for a, b in self.steps(values)]
        return all_of(steps[0] == step for step in steps[1:])
