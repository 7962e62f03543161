"""Integers as literals. Every literal here is exact, and is made only when something asks for it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby

from z3model.sat.cnf import NO, YES, Cnf, Unless


class Number(ABC):
    def __init__(self, cnf: Cnf, values: Collection[int]) -> None:
        self.cnf = cnf
        self.values = tuple(sorted(values))
        self._equal: dict[int, int] = {}
        self._least: dict[int, int] = {self.values[0]: YES}

    def eq(self, value: int) -> int:
        if value not in self._equal:
            self._equal[value] = self._make_eq(value) if self._has(value) else NO
        return self._equal[value]

    def _has(self, value: int) -> bool:
        return self.values[min(bisect_left(self.values, value), len(self.values) - 1)] == value

    def ge(self, value: int) -> int:
        if value not in self._least:
            index = bisect_left(self.values, value)
            if index == len(self.values):
                return NO
            self._least[value] = self._make_ge(index) if self.values[index] == value else self.ge(self.values[index])
        return self._least[value]

    def among(self, allowed: Collection[int]) -> int:
        inside = [value for value in self.values if value in allowed]
        if not inside or len(inside) == len(self.values):
            return YES if inside else NO
        if len(inside) == 1:
            return self.eq(inside[0])
        if len(inside) == len(self.values) - 1:
            return -self.eq(sum(self.values) - sum(inside))
        return self._make_among(inside)

    def restrict(self, allowed: Collection[int], unless: Unless) -> None:
        self.cnf.add(*unless, self.among(allowed))

    def runs(self, chosen: Collection[int], inside: bool = True) -> Iterator[tuple[int, int]]:
        """The first and last of each stretch of this number's values that are chosen, or that are not."""
        for key, group in groupby(self.values, chosen.__contains__):
            if key == inside:
                run = list(group)
                yield run[0], run[-1]

    @abstractmethod
    def _make_eq(self, value: int) -> int: ...

    @abstractmethod
    def _make_ge(self, index: int) -> int: ...

    @abstractmethod
    def _make_among(self, inside: list[int]) -> int: ...


class OneHot(Number):
    """A literal for each value, exactly one of which is true."""

    def __init__(self, cnf: Cnf, values: Collection[int]) -> None:
        super().__init__(cnf, values)
        if len(values) > 2:
            literals = [cnf.fresh() for _ in values]
            cnf.add(*literals)
            cnf.at_most_one(literals)
        elif len(values) == 2:
            literals = [-cnf.fresh(), cnf.variables]
        else:
            literals = [YES]
        self._equal = dict(zip(self.values, literals, strict=True))

    def restrict(self, allowed: Collection[int], unless: Unless) -> None:
        for value in self.values:
            if value not in allowed:
                self.cnf.add(*unless, -self._equal[value])

    def _make_eq(self, value: int) -> int:
        return self._equal[value]

    def _make_ge(self, index: int) -> int:
        """Builds the whole ladder, whose rungs propagate to one another."""
        equal = [self._equal[value] for value in self.values]
        rungs = [YES, -equal[0], *(self.cnf.fresh() for _ in equal[3:]), *equal[2:][-1:], NO]
        for here, above, exactly in zip(rungs[1:-2], rungs[2:], equal[1:], strict=False):
            self.cnf.pending += (-above, here, 0, -exactly, here, 0, -exactly, -above, 0, -here, above, exactly, 0)
        self._least.update(zip(self.values, rungs, strict=False))
        return rungs[index]

    def _make_among(self, inside: list[int]) -> int:
        if len(self._least) > 1 or len(inside) > 12:
            if self.values[-len(inside)] == inside[0]:
                return self.ge(inside[0])
            if self.values[len(inside) - 1] == inside[-1]:
                return -self.ge(inside[-1] + 1)
        gate = self.cnf.disjunction([self._equal[value] for value in inside])
        other = self.cnf.disjunction([self._equal[value] for value in self.values if value not in inside])
        self.cnf.add(gate, other)
        self.cnf.add(-gate, -other)
        return gate


class Mapped(Number):
    """A function of another number. It has no literals of its own."""

    def __init__(self, source: Number, table: Mapping[int, int]) -> None:
        self.source, self.table = source, {value: table[value] for value in source.values}
        super().__init__(source.cnf, set(self.table.values()))

    def _preimage(self, allowed: Collection[int]) -> set[int]:
        return {value for value, image in self.table.items() if image in allowed}

    def restrict(self, allowed: Collection[int], unless: Unless) -> None:
        self.source.restrict(self._preimage(allowed), unless)

    def _make_eq(self, value: int) -> int:
        return self.source.among(self._preimage((value,)))

    def _make_ge(self, index: int) -> int:
        bound, values = self.values[index], self.source.values
        inside = [value for value, image in self.table.items() if image >= bound]
        if values[-len(inside)] == inside[0]:
            return self.source.ge(inside[0])
        if values[len(inside) - 1] == inside[-1]:
            return -self.source.ge(inside[-1] + 1)
        return self.source.among(set(inside))

    def _make_among(self, inside: list[int]) -> int:
        return self.source.among(self._preimage(set(inside)))


class Chosen(Number):
    """One of two numbers, by a condition that is not constant."""

    def __init__(self, condition: int, then: Number, otherwise: Number) -> None:
        super().__init__(then.cnf, {*then.values, *otherwise.values})
        self.condition, self.then, self.otherwise = condition, then, otherwise
        self._among: dict[frozenset[int], int] = {}

    def restrict(self, allowed: Collection[int], unless: Unless) -> None:
        self.cnf.add(*unless, -self.condition, self.then.among(allowed))
        self.cnf.add(*unless, self.condition, self.otherwise.among(allowed))

    def _make_eq(self, value: int) -> int:
        return self.cnf.select(self.condition, self.then.eq(value), self.otherwise.eq(value))

    def _make_ge(self, index: int) -> int:
        value = self.values[index]
        return self.cnf.select(self.condition, self.then.ge(value), self.otherwise.ge(value))

    def _make_among(self, inside: list[int]) -> int:
        key = frozenset(inside)
        if key not in self._among:
            self._among[key] = self.cnf.select(self.condition, self.then.among(key), self.otherwise.among(key))
        return self._among[key]


class Added(Number):
    """The sum of two numbers, by order literals. Only the bounds that are asked about get any."""

    def __init__(self, first: Number, second: Number) -> None:
        self.first, self.second = sorted((first, second), key=lambda number: len(number.values))
        values: set[int] = set()
        for a in self.first.values:
            first.cnf.deadline.check()
            values.update(map(a.__add__, self.second.values))
        super().__init__(first.cnf, values)
        self._rungs: list[int] = []

    def at_least(self, bound: int, unless: Unless) -> None:
        """For each a: the first is more than a, or the second is at least `bound` - a."""
        first, second, add = self.first, self.second, self.cnf.add
        ours, theirs, top = first._least, second._least, second.values[-1]
        for value in reversed(first.values[: bisect_left(first.values, bound - second.values[0])]):
            rest = bound - value
            add(*unless, ours.get(value + 1) or first.ge(value + 1), theirs.get(rest) or second.ge(rest))
            if rest > top:
                break

    def below(self, bound: int, unless: Unless) -> None:
        """For each a: the first is less than a, or the second is less than `bound` - a."""
        first, second, add = self.first, self.second, self.cnf.add
        ours, theirs, bottom = first._least, second._least, second.values[0]
        for value in first.values[bisect_left(first.values, bound - second.values[-1]) :]:
            rest = bound - value
            add(*unless, -(ours.get(value) or first.ge(value)), -(theirs.get(rest) or second.ge(rest)))
            if rest <= bottom:
                break

    def restrict(self, allowed: Collection[int], unless: Unless) -> None:
        for low, high in self.runs(allowed, inside=False):
            if low == self.values[0]:
                self.at_least(high + 1, unless)
            elif high == self.values[-1]:
                self.below(low, unless)
            else:
                self.cnf.add(*unless, -self.ge(low), self.ge(high + 1))

    def _make_eq(self, value: int) -> int:
        return self.cnf.conjunction((self.ge(value), -self.ge(value + 1)))

    def _make_ge(self, index: int) -> int:
        bound, rung = self.values[index], self.cnf.fresh()
        self.at_least(bound, (-rung,))
        self.below(bound, (rung,))
        place = bisect_left(self._rungs, bound)
        if place:
            self.cnf.add(-rung, self._least[self._rungs[place - 1]])
        if place < len(self._rungs):
            self.cnf.add(rung, -self._least[self._rungs[place]])
        self._rungs.insert(place, bound)
        return rung

    def _make_among(self, inside: list[int]) -> int:
        runs = self.runs(set(inside))
        gate = self.cnf.disjunction([self.cnf.conjunction((self.ge(low), -self.ge(high + 1))) for low, high in runs])
        self.cnf.add(-gate, self.ge(inside[0]))
        self.cnf.add(-gate, -self.ge(inside[-1] + 1))
        return gate


def tabulated(first: Number, second: Number, table: Mapping[tuple[int, ...], int]) -> Number:
    """A function of two numbers."""
    cnf = first.cnf
    result = OneHot(cnf, {table[a, b] for a in first.values for b in second.values})
    for one, other, flip in ((first, second, 1), (second, first, -1)):
        sources: dict[int, list[int]] = {value: [] for value in result.values}
        for a in one.values:
            cnf.deadline.check()
            partners: dict[int, list[int]] = {}
            for b in other.values:
                partners.setdefault(table[(a, b)[::flip]], []).append(other.eq(b))
            for value, literals in partners.items():
                sources[value].append(one.eq(a))
                if len(partners) > 1:
                    cnf.add(-one.eq(a), -result.eq(value), *literals)
                    for literal in literals if one is first and flip == 1 else ():
                        cnf.add(-one.eq(a), -literal, result.eq(value))
            cnf.add(-one.eq(a), *map(result.eq, partners))
        for value, literals in sources.items():
            cnf.add(-result.eq(value), *literals)
    return result
