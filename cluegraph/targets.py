"""What a number in a clue must be: 17, at least 5, even, one off 12, the unknown N.

Any clue that measures something takes any target, so off-by-one and cipher clues need no clue types of their own.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import reduce
from math import isqrt, prod
from operator import mul
from typing import TYPE_CHECKING, Literal

from cluegraph.terms import Bool, Int, all_of, any_of, integer, weighted

if TYPE_CHECKING:
    from cluegraph.model import Model
    from cluegraph.solution import Solution


class Target(ABC):
    @abstractmethod
    def met(self, number: int, solution: Solution) -> bool: ...

    @abstractmethod
    def term(self, number: Int, model: Model) -> Bool: ...


class Fixed(Target):
    """A target that depends on no unknown."""

    @abstractmethod
    def allows(self, number: int) -> bool: ...

    def met(self, number: int, solution: Solution) -> bool:
        return self.allows(number)

    def term(self, number: Int, model: Model) -> Bool:
        return number.where(self.allows)


@dataclass(frozen=True)
class Among(Fixed):
    values: frozenset[int]

    def allows(self, number: int) -> bool:
        return number in self.values


@dataclass(frozen=True)
class Within(Fixed):
    """From `least` to `most`, both included; either may be left open."""

    least: int | None = None
    most: int | None = None

    def allows(self, number: int) -> bool:
        return (self.least is None or number >= self.least) and (self.most is None or number <= self.most)


@dataclass(frozen=True)
class Remainder(Fixed):
    divisor: int
    remainder: int = 0

    def allows(self, number: int) -> bool:
        return number % self.divisor == self.remainder


@dataclass(frozen=True)
class Family(Fixed):
    name: Literal["prime", "square", "triangular"]

    def allows(self, number: int) -> bool:
        if self.name == "prime":
            return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))
        square = number if self.name == "square" else 8 * number + 1
        return square >= 0 and isqrt(square) ** 2 == square


@dataclass(frozen=True)
class Except(Fixed):
    barred: Fixed

    def allows(self, number: int) -> bool:
        return not self.barred.allows(number)


@dataclass(frozen=True)
class Spelled(Target):
    """A number in decimal places, each a digit or the name of an unknown. Several places cannot start with 0."""

    places: tuple[int | str, ...]

    def met(self, number: int, solution: Solution) -> bool:
        places = [solution.unknown(place) if isinstance(place, str) else place for place in self.places]
        spelled = sum(place * 10**power for power, place in enumerate(reversed(places)))
        return number == spelled and (len(places) == 1 or places[0] != 0)

    def term(self, number: Int, model: Model) -> Bool:
        places = [model.unknown(place) if isinstance(place, str) else weighted([(1, place)]) for place in self.places]
        spelled = weighted((10**power, place) for power, place in enumerate(reversed(places)))
        return all_of([number == spelled, *([places[0] != 0] if len(places) > 1 else [])])


@dataclass(frozen=True)
class Beside(Target):
    """A number that is `gap` above or below one that meets the printed target."""

    printed: Target
    gap: int = 1

    def met(self, number: int, solution: Solution) -> bool:
        return any(self.printed.met(number + step, solution) for step in (-self.gap, self.gap))

    def term(self, number: Int, model: Model) -> Bool:
        return any_of(self.printed.term(number + step, model) for step in (-self.gap, self.gap))


@dataclass(frozen=True)
class Halves(Fixed):
    """So many halves, which no whole number is."""

    count: int

    def allows(self, number: int) -> bool:
        return False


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


ANY = Within()
EVEN, ODD = Remainder(2, 0), Remainder(2, 1)


def exactly(*values: int) -> Among:
    """One of these values."""
    return Among(frozenset(values))
