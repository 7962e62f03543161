"""Constraints that follow from those already written. They take time to write, so only a hard puzzle gets them.

A sum is split into cages: groups of numbers that differ. Each cage gets a literal for each set of values that it
could hold, tied to its total. Every conclusion is switched off by whatever switches off one of its premises.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

from z3model.sat import relations
from z3model.sat.cnf import Unless
from z3model.sat.facts import Facts
from z3model.sat.houses import Houses, origin, values_of
from z3model.sat.innies import Equation, innies
from z3model.sat.numbers import Added, Mapped, Number
from z3model.sat.sums import Adder

_MOST_SETS = 130
"""The most sets that one cage gets literals for."""
_MOST_LISTED = 13_000
"""The most sets that are looked through for a cage; a larger one gets only its bounds."""
_MOST_PARTS = 40
_MOST_SPARE = 6

Sets = list[frozenset[int]]


def strengthen(adder: Adder, facts: Facts) -> None:
    houses = Houses(adder.cnf, facts)
    writer = _Writer(adder, houses)
    known = []
    for parts, allowed, unless in facts.sums:
        factors = _factors(parts)
        if len(factors) <= _MOST_PARTS and any(origin(number) in houses.peers for number in factors):
            writer.restrict(factors, allowed, unless)
            if len(allowed) == 1:
                known.append(Equation(factors, min(allowed), unless))
    for parts, total in facts.totals:
        if len(parts) <= _MOST_PARTS:
            writer.restrict(_factors(parts), total.values, (), total)
    for numbers, ignore, unless in facts.distinct:
        if ignore is None and any(isinstance(number, Added) for number in numbers):
            writer.count_values(numbers, unless)
        elif ignore is not None:
            writer.count_filled(numbers, ignore, unless)
    for group in facts.sets:
        houses.point(group)
    for factors, value, unless in innies(houses, known) if known else ():
        writer.restrict(factors, {value}, unless, stated=False)


def _factors(parts: Iterable[Number]) -> dict[Number, int]:
    factors: dict[Number, int] = {}
    for part in parts:
        factor = 1
        if isinstance(part, Mapped):
            value, image = max(part.table.items(), key=lambda row: abs(row[0]))
            if value and all(a * (image // value) == b for a, b in part.table.items()):
                factor, part = image // value, part.source
        factors[part] = factors.get(part, 0) + factor
    return {number: factor for number, factor in factors.items() if factor}


@lru_cache(maxsize=256)
def _by_total(values: tuple[int, ...], sizes: range) -> dict[int, Sets]:
    found: dict[int, Sets] = {}
    for size in sizes:
        for option in combinations(values, size):
            found.setdefault(sum(option), []).append(frozenset(option))
    return found


class _Cage:
    """Numbers that differ, except that several may be 0 if they stand for cells that need not count."""

    def __init__(self, numbers: Sequence[Number], total: Number) -> None:
        self.numbers, self.total = numbers, total
        self.ignore = None if all(origin(number) is number for number in numbers) else 0
        values = tuple(value for value in values_of(numbers) if value != self.ignore)
        self._needed = [set(number.values) for number in numbers if self.ignore not in number.values]
        self._sizes = range(len(self._needed), len(numbers) + 1)
        self._listed = sum(comb(len(values), size) for size in self._sizes) <= _MOST_LISTED
        self._values = values
        self.totals = set(total.values)
        if self._listed and len(numbers) > 1:
            self.totals &= _by_total(values, self._sizes).keys()
        elif len(numbers) > 1:
            least = min(sum(values[:size]) for size in self._sizes)
            most = max(sum(values[::-1][:size]) for size in self._sizes)
            self.totals &= set(range(least, most + 1))

    def sets(self, totals: Iterable[int]) -> dict[int, Sets] | None:
        """The sets that make each total, unless there are too many to list."""
        if not self._listed:
            return None
        table = _by_total(self._values, self._sizes)
        return {t: [option for option in table[t] if not any(map(option.isdisjoint, self._needed))] for t in totals}


class _Writer:
    def __init__(self, adder: Adder, houses: Houses) -> None:
        self._adder, self._houses, self._cnf = adder, houses, adder.cnf
        self._tops: dict[Number, int] = {}
        """The greatest that a cage's total can be, whatever is switched off."""
        self._cages: dict[frozenset[Number], _Cage] = {}
        self._written: dict[tuple[_Cage, Unless], list[set[int]]] = {}

    def restrict(
        self,
        factors: dict[Number, int],
        allowed: Collection[int],
        unless: Unless,
        total: Number | None = None,
        stated: bool = True,
    ) -> None:
        """The weighted sum is one of the allowed values, and equals `total` if there is one."""
        adder = self._adder
        cages = [
            (factor, self._cage(group))
            for factor in dict.fromkeys(factors.values())
            for group in self._houses.groups([number for number in factors if factors[number] == factor])
        ]
        if stated and len(cages) == len(factors):
            return
        off = self._houses.any_off([unless, *(self._houses.apart(cage.numbers) for _, cage in cages)])
        for index, (factor, cage) in enumerate(cages):
            if len(cage.numbers) > 1:
                rest = {0}
                for by, other in cages[:index] + cages[index + 1 :]:
                    rest = {a + by * b for a in rest for b in other.totals}
                self._fill(cage, {t for t in cage.totals if any(value - factor * t in rest for value in allowed)}, off)
        whole = adder.balance([adder.scaled(cage.total, factor) for factor, cage in cages])
        if total is None:
            whole.restrict(allowed, unless)
        elif whole is not total:
            relations.equate(whole, total, unless)

    def count_values(self, numbers: Sequence[Number], unless: Unless) -> None:
        """Numbers that differ and have few values to spare use that many of them. Clauses alone cannot count."""
        tops = {number: self._tops.get(number, number.values[-1]) for number in numbers}
        for top in sorted(set(tops.values())):
            low = [number for number in numbers if tops[number] <= top]
            used = [literal for value, literal in relations.used(self._cnf, low).items() if value <= top]
            if len(low) > 2 and len(used) - len(low) <= _MOST_SPARE:
                count = self._adder.sum([self._adder.indicator(literal) for literal in used])
                count.restrict({len(low)}, unless)

    def count_filled(self, numbers: Sequence[Number], ignore: int, unless: Unless) -> None:
        """A row that may have gaps uses every value once it has as many filled cells as there are values."""
        values = len(values_of(numbers)) - 1
        if 2 < values <= len(numbers) and any(ignore in number.values for number in numbers):
            filled = self._adder.sum([self._adder.indicator(-number.eq(ignore)) for number in numbers])
            self._cnf.add(*unless, -filled.ge(values + 1))
            for places in relations.places(numbers, ignore).values():
                self._cnf.add(*unless, -filled.ge(values), *places)

    def _cage(self, group: Sequence[Number]) -> _Cage:
        key = frozenset(group)
        if key not in self._cages:
            self._cages[key] = _Cage(group, self._adder.sum(group))
        return self._cages[key]

    def _fill(self, cage: _Cage, totals: set[int], unless: Unless) -> None:
        cnf = self._cnf
        earlier = self._written.setdefault((cage, unless), [])
        if any(before <= totals for before in earlier):
            return
        earlier.append(totals)
        if totals and not unless:
            self._tops[cage.total] = max(totals)
        sets = cage.sets(sorted(totals))
        cage.total.restrict(totals if sets is None else {total for total in sets if sets[total]}, unless)
        if sets is None or sum(map(len, sets.values())) > _MOST_SETS:
            return
        used = relations.used(cnf, cage.numbers, cage.ignore)
        chosen = relations.fill_set(
            cnf, used, [option for options in sets.values() for option in options], unless, cage.ignore is None
        )
        self._houses.point(cage.numbers)
        if len(sets) > 1:
            self._tie(cage.total, {total: [chosen[option] for option in sets[total]] for total in sets}, unless)
        if cage.ignore is not None:
            size = self._adder.sum([self._adder.indicator(-number.eq(0)) for number in cage.numbers])
            self._tie(size, {n: [chosen[option] for option in chosen if len(option) == n] for n in size.values}, unless)

    def _tie(self, number: Number, ways: dict[int, list[int]], unless: Unless) -> None:
        """The number has each of these values exactly when one of its literals is true."""
        for value, literals in ways.items():
            self._cnf.add(*unless, -number.eq(value), *literals)
            for literal in literals:
                self._cnf.add(*unless, -literal, number.eq(value))
