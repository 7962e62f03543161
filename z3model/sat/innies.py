"""Innies and outies: the short equations that are left when known sums are taken from the total of some houses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from z3model.sat.cnf import Unless
from z3model.sat.houses import Houses, values_of
from z3model.sat.numbers import Number

_MOST_HOUSES = 2
_MOST_CELLS = 6
_MOST_EQUATIONS = 60


class Equation(NamedTuple):
    factors: dict[Number, int]
    total: int
    unless: Unless

    @property
    def size(self) -> int:
        return sum(map(abs, self.factors.values()))


def innies(houses: Houses, known: Sequence[Equation]) -> list[Equation]:
    """The shortest such equations. Long ones say too little to pay for their clauses."""
    whole = [Equation(dict.fromkeys(cells, 1), sum(values_of(cells)), unless) for cells, unless in houses.houses]
    touching: dict[Number, list[int]] = {}
    for index, equation in enumerate(known):
        for number in equation.factors:
            touching.setdefault(number, []).append(index)
    seen = {frozenset(equation.factors.items()) for equation in (*known, *whole)}
    found = []
    for region in _regions(whole, known):
        houses.cnf.deadline.check()
        near = sorted({index for house in region for number in house.factors for index in touching.get(number, ())})
        factors, total, premises = _reduced(region, [known[index] for index in near])
        key = frozenset(factors.items())
        if 0 < sum(map(abs, factors.values())) <= _MOST_CELLS and len(premises) > len(region) and key not in seen:
            seen.add(key)
            found.append(Equation(factors, total, houses.any_off(premises)))
    return sorted(found, key=lambda equation: equation.size)[:_MOST_EQUATIONS]


def _regions(houses: Sequence[Equation], known: Sequence[Equation]) -> Iterator[list[Equation]]:
    """Houses that do not overlap and are tied together by known sums."""
    cells = [set(house.factors) for house in houses]
    tied: list[set[int]] = [set() for _ in houses]
    for equation in known:
        touched = [index for index, inside in enumerate(cells) if not inside.isdisjoint(equation.factors)]
        for index in touched:
            tied[index].update(touched)
    level = {frozenset([index]) for index in range(len(houses))}
    for size in range(_MOST_HOUSES):
        if size:
            level = {
                region | {added}
                for region in level
                for added in set().union(*(tied[index] for index in region))
                if all(cells[added].isdisjoint(cells[index]) for index in region)
            }
        for indices in sorted(map(sorted, level)):
            yield [houses[index] for index in indices]


def _reduced(region: Sequence[Equation], known: Sequence[Equation]) -> tuple[dict[Number, int], int, list[Unless]]:
    """Adds or takes away whichever sum shortens the region's equation most, for as long as one does."""
    factors = {number: 1 for house in region for number in house.factors}
    total, premises = sum(house.total for house in region), [house.unless for house in region]

    def gain(step: tuple[Equation, int]) -> int:
        equation, sign = step
        changes = ((factors.get(number, 0), sign * factor) for number, factor in equation.factors.items())
        return sum(abs(before) - abs(before - change) for before, change in changes)

    steps = [(equation, sign) for equation in known for sign in (1, -1)]
    while steps := sorted((step for step in steps if gain(step) > 0), key=gain):
        equation, sign = steps.pop()
        for number, factor in equation.factors.items():
            factors[number] = factors.get(number, 0) - sign * factor
        total -= sign * equation.total
        premises.append(equation.unless)
    return {number: factor for number, factor in factors.items() if factor}, total, premises
