"""Which numbers differ, and what follows for the values that a group of them uses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from cluegraph.board import EMPTY
from z3model.sat.cnf import Cnf, Unless
from z3model.sat.facts import Facts
from z3model.sat.numbers import Chosen, Mapped, Number


def values_of(numbers: Iterable[Number]) -> tuple[int, ...]:
    return tuple(sorted({value for number in numbers for value in number.values}))


def origin(number: Number) -> Number:
    """What this number equals whenever it is not 0: the digit behind a value that may not count."""
    if isinstance(number, Mapped) and all(image in (0, value) for value, image in number.table.items()):
        return origin(number.source)
    if isinstance(number, Chosen):
        for kept, other in ((number.then, number.otherwise), (number.otherwise, number.then)):
            if other.values == (0,):
                return origin(kept)
    return number


class Houses:
    def __init__(self, cnf: Cnf, facts: Facts) -> None:
        self.cnf = cnf
        self.houses: list[tuple[Sequence[Number], Unless]] = []
        """Numbers that differ, and have only just enough values to do so."""
        self.peers: dict[Number, dict[Number, Unless]] = {}
        """For each number, those that it differs from unless both are `EMPTY`, and what switches that off."""
        for numbers, ignore, unless in sorted(facts.distinct, key=lambda fact: -len(fact[2])):
            cnf.deadline.check()
            if len(set(numbers)) == len(numbers):
                self._take(
                    [n for n in numbers if len(n.values) > 1 and (ignore == EMPTY or ignore not in n.values)], unless
                )
        self._pointed: set[frozenset[Number]] = set()

    def _take(self, numbers: Sequence[Number], unless: Unless) -> None:
        for number in numbers:
            peers = self.peers.setdefault(number, {})
            peers.update(dict.fromkeys(numbers, unless))
            del peers[number]
        values = values_of(numbers)
        if len(numbers) == len(values) > 2 and EMPTY not in values:
            self.houses.append((numbers, unless))

    def any_off(self, conditions: Iterable[Unless]) -> Unless:
        """One switch for a conclusion, from the switches of its premises."""
        literals = {literal for unless in conditions for literal in unless}
        return (-self.cnf.conjunction([-literal for literal in literals], positive=False),) if literals else ()

    def apart(self, group: Sequence[Number]) -> Unless:
        """What switches off the differences within one of `groups`."""
        return self.any_off(self.peers[a][b] for a, b in combinations(map(origin, group), 2))

    def groups(self, numbers: Sequence[Number]) -> Iterator[list[Number]]:
        """Splits numbers into a few groups, in each of which the origins differ."""
        left = list(numbers)
        origins = {number: origin(number) for number in left if EMPTY not in number.values}
        sees = {a: {b for b in origins if origins[b] in self.peers.get(origins[a], ())} for a in origins}
        while left:
            self.cnf.deadline.check()
            best = left[:1]
            for start in left:
                group, open_ = [start], [number for number in left if number in sees.get(start, ())]
                while open_ and len(group) + len(open_) > len(best):
                    group.append(max(open_, key=lambda number: len(sees[number].intersection(open_))))
                    open_ = [number for number in open_ if number in sees[group[-1]]]
                best = max(best, group, key=len)
            yield [number for number in left if number in best]
            left = [number for number in left if number not in best]

    def point(self, group: Sequence[Number]) -> None:
        """A value that the group uses is in no cell that sees all its places; one that it lacks is elsewhere."""
        if (key := frozenset(group)) in self._pointed:
            return
        self._pointed.add(key)
        plain = all(origin(number) is number for number in group)
        for value in values_of(group):
            places = [origin(number) for number in group if value in number.values]
            if len(places) < 2 or value == EMPTY or not (value or plain):
                continue
            used = self.cnf.disjunction([number.eq(value) for number in group])
            peers = [self.peers.get(place, {}) for place in places]
            for other in peers[0]:
                if value in other.values and all(other in seen for seen in peers):
                    self.cnf.add(*self.any_off(seen[other] for seen in peers), -used, -other.eq(value))
            for house, unless in self.houses if plain else ():
                if all(place in house for place in places):
                    self.cnf.add(*unless, used, *(number.eq(value) for number in house if number not in places))
