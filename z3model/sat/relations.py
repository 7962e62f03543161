"""Clauses for the relations between numbers: tests on pairs, distinctness, digit sets and small counts."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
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


def fill_set(cnf: Cnf, numbers: Sequence[Number], sets: Collection[frozenset[int]], unless: Unless) -> None:
    """The numbers are one of the sets, each of which is as large as they are many."""
    used = {value: cnf.disjunction(literals) for value, literals in places(numbers).items()}
    options = {option: cnf.conjunction(map(used.__getitem__, option)) for option in sets if option <= used.keys()}
    cnf.add(*unless, *options.values())
    for value, literal in used.items():
        cnf.add(*unless, -literal, *(chosen for option, chosen in options.items() if value in option))
        for option, chosen in options.items():
            if value not in option:
                cnf.add(-chosen, -literal)


def avoid_sets(cnf: Cnf, numbers: Sequence[Number], sets: Collection[frozenset[int]], unless: Unless) -> None:
    used = {value: cnf.disjunction(literals) for value, literals in places(numbers).items()}
    for option in sets:
        if option <= used.keys():
            cnf.add(*unless, *(-used[value] for value in option))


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
