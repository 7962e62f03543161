"""Clauses for the relations between numbers: tests on pairs, distinctness, digit sets and small counts."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, groupby
from math import comb

from z3model.sat.cnf import Cnf, Unless
from z3model.sat.numbers import Added, Number

Test = Callable[[int, int], bool]
Values = tuple[int, ...]
Supports = tuple[Values, ...]

_MOST_COUNT_CLAUSES = 60


@lru_cache(maxsize=2048)
def supports(test: Test, wanted: bool, first: Values, second: Values) -> tuple[Supports, Supports]:
    """For each value of either number, the values of the other that go with it."""
    forward = tuple(tuple(b for b in second if bool(test(a, b)) == wanted) for a in first)
    backward: dict[int, list[int]] = {b: [] for b in second}
    for a, partners in zip(first, forward, strict=True):
        for b in partners:
            backward[b].append(a)
    return forward, tuple(map(tuple, backward.values()))


def _is_rising(rows: Supports, values: Values) -> bool:
    """Whether the partners of each value are all those above a bound, and the bound rises with the value."""
    sizes = list(map(len, rows))
    return sizes == sorted(sizes, reverse=True) and all(not row or row[0] == values[-len(row)] for row in rows)


def relate(first: Number, second: Number, test: Test, wanted: bool, unless: Unless) -> None:
    cnf = first.cnf
    forward, backward = supports(test, wanted, first.values, second.values)
    sides = ((first, second, forward), (second, first, backward))
    barred = len(first.values) * len(second.values) - sum(map(len, forward))
    if barred <= len(first.values) + len(second.values):
        for a, partners in zip(first.values, forward, strict=True):
            for b in set(second.values).difference(partners):
                cnf.add(*unless, -first.eq(a), -second.eq(b))
        return
    for one, other, rows in sides:
        if _is_rising(rows, other.values):
            for value, partners in zip(one.values, rows, strict=True):
                cnf.add(*unless, -one.ge(value), *([other.ge(partners[0])] if partners else []))
            return
    if test is (int.__eq__ if wanted else int.__ne__) and (isinstance(first, Added) or isinstance(second, Added)):
        equate(first, second, unless)
        return
    for one, other, rows in sides:
        for value, partners in zip(one.values, rows, strict=True):
            if len(partners) < len(other.values):
                cnf.add(*unless, -one.eq(value), *map(other.eq, partners))


def equate(first: Number, second: Number, unless: Unless) -> None:
    common = sorted(set(first.values).intersection(second.values))
    for one, other in ((first, second), (second, first)):
        one.restrict(set(common), unless)
        for value in common[1:]:
            one.cnf.add(*unless, -one.ge(value), other.ge(value))


def places(numbers: Sequence[Number], ignore: int | None = None) -> dict[int, list[int]]:
    """For each value, the literals that put it in one of the numbers."""
    found: dict[int, list[int]] = {}
    for number in numbers:
        for value in number.values:
            if value != ignore:
                found.setdefault(value, []).append(number.eq(value))
    return found


def keep_apart(cnf: Cnf, numbers: Sequence[Number], ignore: int | None, unless: Unless) -> None:
    """No value comes twice; so if there are only just enough values, each comes once."""
    spots = places(numbers, ignore)
    filled = sum(ignore not in number.values for number in numbers)
    if filled > len(spots):
        cnf.add(*unless)
    for literals in spots.values():
        cnf.at_most_one(literals, unless)
        if filled == len(spots):
            cnf.add(*unless, *literals)


def repeat(cnf: Cnf, numbers: Sequence[Number], ignore: int | None, unless: Unless) -> None:
    """Some value comes twice."""
    repeats = []
    for earlier, *later in places(numbers, ignore).values():
        for literal in later:
            repeats.append(cnf.conjunction((earlier, literal), positive=True))
            earlier = -cnf.conjunction((-earlier, -literal), positive=False)
    cnf.add(*unless, *repeats)


def used(cnf: Cnf, numbers: Sequence[Number], ignore: int | None = None) -> dict[int, int]:
    """For each value, whether one of the numbers has it."""
    return {value: cnf.disjunction(literals) for value, literals in places(numbers, ignore).items()}


def fill_set(
    cnf: Cnf, in_use: Mapping[int, int], sets: Iterable[frozenset[int]], unless: Unless, one_size: bool
) -> dict[frozenset[int], int]:
    """The values in use are exactly one of the sets. Returns a literal for each set.

    `one_size` says that no more values can be in use than each of the sets has.
    """
    chosen = {}
    for option in sets:
        if option <= in_use.keys():
            absent = [-literal for value, literal in in_use.items() if value not in option]
            present = [in_use[value] for value in option]
            chosen[option] = cnf.conjunction(present if one_size else present + absent)
            for literal in absent if one_size else ():
                cnf.add(-chosen[option], literal)
    cnf.add(*unless, *chosen.values())
    for value, literal in in_use.items():
        cnf.add(*unless, -literal, *(chosen[option] for option in chosen if value in option))
        cnf.add(*unless, literal, *(chosen[option] for option in chosen if value not in option))
    return chosen


def count_directly(cnf: Cnf, literals: Sequence[int], allowed: Collection[int], unless: Unless) -> bool:
    """Restricts how many literals are true without any new variable, if that takes few clauses; says if it did."""
    size = len(literals)
    gaps = [list(run) for inside, run in groupby(range(size + 1), allowed.__contains__) if not inside]
    single = [gap for gap in gaps if (gap[0], gap[-1]) == (2, size)]
    rest = [(gap[0], size - gap[-1]) for gap in gaps if gap not in single]
    if sum(comb(size, true) * comb(size - true, false) for true, false in rest) > max(_MOST_COUNT_CLAUSES, size):
        return False
    if single:
        cnf.at_most_one(literals, unless)
    for true, false in rest:
        for chosen in combinations(range(size), true):
            others = [literal for index, literal in enumerate(literals) if index not in chosen]
            for missing in combinations(others, false):
                cnf.add(*unless, *(-literals[index] for index in chosen), *missing)
    return True
