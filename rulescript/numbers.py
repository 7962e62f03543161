"""Arithmetic on numbers that are known, left to the solver, or too wide to list.

Whatever depends on just one or two small unknowns becomes one table over those, however it was written. That is the
form in which the solver prunes best, and it is why `abs(a - b) >= 5` is as quick as a built-in whisper.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count as counting
from itertools import product
from math import gcd, prod
from typing import Any

from cluegraph import terms
from cluegraph.terms import Apply, Bool, Int, Member, Pair, Sum
from rulescript.errors import Mistake
from rulescript.meter import bounded, remembered, spend
from rulescript.truths import Truth, both, every, iff, known, some

Test = Callable[[Any, Any], Any]
_SMALL_TABLE, _LARGEST_TABLE, _WIDEST_SUM = 1_000, 100_000, 1_500
_ON_INTS: dict[Test, Callable[[int, int], bool]] = {
    operator.eq: int.__eq__,
    operator.ne: int.__ne__,
    operator.lt: int.__lt__,
    operator.le: int.__le__,
    operator.gt: int.__gt__,
    operator.ge: int.__ge__,
}
TOO_LARGE = "This works with numbers that have too many values to solve for."


class Wide:
    """A sum with too many values to list, such as digits read as one number. It is worked a part at a time."""

    __slots__ = ("offset", "parts")

    def __init__(self, parts: dict[Int, int], offset: int) -> None:
        self.parts, self.offset = (
            sorted((part for part in parts.items() if part[1]), key=lambda part: -abs(part[1])),
            offset,
        )


Small = int | Int
Number = int | Int | Wide


@dataclass(frozen=True)
class Allowed:
    """A test on two numbers, by the pairs that pass it."""

    pairs: frozenset[tuple[int, ...]]

    def __call__(self, a: int, b: int) -> bool:
        return (a, b) in self.pairs


def settled(number: Small) -> Small:
    return number.domain[0] if isinstance(number, Int) and len(number.domain) == 1 else number


def domain(number: Small) -> tuple[int, ...]:
    return (number,) if isinstance(number, int) else number.domain


def _width(parts: Iterable[tuple[Int, int]]) -> int:
    return sum(abs(factor) * (part.domain[-1] - part.domain[0]) for part, factor in parts)


def narrow(number: Number) -> Small:
    if not isinstance(number, Wide):
        return number
    if (width := _width(number.parts)) > _LARGEST_TABLE:
        raise Mistake(TOO_LARGE)
    spend(width)
    return terms.weighted([(1, number.offset), *((factor, part) for part, factor in number.parts)])


def linear(parts: Sequence[tuple[int, Number]]) -> Number:
    """The sum of factor times number."""
    offset, unknown = 0, []
    for factor, part in parts:
        if isinstance(part, int):
            offset += factor * part
        else:
            unknown.append((factor, part))
    return _linear(tuple(unknown), offset) if unknown else bounded(offset)


@remembered
def _linear(parts: tuple[tuple[int, Int | Wide], ...], offset: int) -> Number:
    factors: dict[Int, int] = {}
    for factor, part in parts:
        inner = [(item, by) for by, item in part.parts] if isinstance(part, Sum) else None
        for item, by in part.parts if isinstance(part, Wide) else inner or [(part, 1)]:
            factors[item] = bounded(factors.get(item, 0) + factor * by)
        offset += factor * part.offset if isinstance(part, Sum | Wide) else 0
    width = _width(factors.items())
    spend(12 + 5 * len(factors) + min(width, _WIDEST_SUM) // 8)
    if width <= _WIDEST_SUM:
        return settled(terms.weighted([(1, bounded(offset)), *((by, item) for item, by in factors.items())]))
    if len(factors) == 1:
        ((item, by),) = factors.items()
        return item if (by, offset) == (1, 0) else tabulate(lambda value: by * value + offset, item)
    return Wide(factors, bounded(offset))


def total(numbers: Iterable[Number]) -> Number:
    return linear([(1, number) for number in numbers])


def count(truths: Iterable[Truth]) -> Small:
    return narrow(total(choose(truth, 1, 0) for truth in truths))


def choose(condition: Truth, then: Small, otherwise: Small) -> Small:
    if isinstance(condition, bool):
        return then if condition else otherwise
    return then if then is otherwise else _chosen(condition, then, otherwise)


@remembered
def _chosen(condition: Bool, then: Small, otherwise: Small) -> Small:
    spend(6 + (len(domain(then)) + len(domain(otherwise))) // 4)
    return settled(terms.choose(condition, then, otherwise))


def _atoms(number: Small) -> Iterable[Int]:
    """The unknowns that a number is a simple function of."""
    if isinstance(number, int):
        return ()
    if isinstance(number, Sum) and len(number.parts) <= 4:
        return _shared_atoms([part for _, part in number.parts]) or (number,)
    return number.arguments if isinstance(number, Apply) else (number,)


def _shared_atoms(numbers: Sequence[Small]) -> tuple[Int, ...]:
    """Those of several numbers, if they make a small table."""
    atoms = tuple(dict.fromkeys(atom for number in numbers for atom in _atoms(number)))
    return atoms if len(atoms) <= 2 and prod(len(atom.domain) for atom in atoms) <= _SMALL_TABLE else ()


def _column(number: Small, atoms: Sequence[Int], rows: Sequence[tuple[int, ...]]) -> Sequence[int]:
    if isinstance(number, int):
        return [number] * len(rows)
    for place, atom in enumerate(atoms):
        if number is atom:
            return [row[place] for row in rows]
    if isinstance(number, Apply):
        keys = zip(*(_column(argument, atoms, rows) for argument in number.arguments), strict=True)
        return list(map(number.table.__getitem__, keys))
    assert isinstance(number, Sum)
    sums = [number.offset] * len(rows)
    for factor, part in number.parts:
        sums = [so_far + factor * value for so_far, value in zip(sums, _column(part, atoms, rows), strict=True)]
    return sums


def _table(
    function: Callable[..., Any], numbers: Sequence[Small]
) -> tuple[tuple[Int, ...], dict[tuple[int, ...], Any]]:
    atoms = _shared_atoms(numbers) or tuple(dict.fromkeys(n for n in numbers if not isinstance(n, int)))
    if (size := prod(len(atom.domain) for atom in atoms)) > _LARGEST_TABLE:
        raise Mistake(TOO_LARGE)
    spend(15 + 2 * size)
    rows = list(product(*(atom.domain for atom in atoms)))
    return atoms, dict(zip(rows, map(function, *(_column(n, atoms, rows) for n in numbers)), strict=True))


def tabulate(function: Callable[..., int], *numbers: Small) -> Small:
    """A plain function of one or two numbers."""
    if all(isinstance(number, int) for number in numbers):
        return bounded(function(*numbers))
    return _tabulated(function, numbers)


@remembered
def _tabulated(function: Callable[..., int], numbers: tuple[Small, ...]) -> Small:
    atoms, table = _table(function, numbers)
    result = Apply(table, atoms)
    bounded(max(result.domain[-1], -result.domain[0]))
    return settled(result)


def passes(test: Callable[..., bool], *numbers: Small) -> Truth:
    """A plain test on one or two numbers."""
    if all(isinstance(number, int) for number in numbers):
        return test(*numbers)
    return _passing(test, numbers)


@remembered
def _passing(test: Callable[..., bool], numbers: tuple[Small, ...]) -> Truth:
    atoms, table = _table(test, numbers)
    rows = frozenset(row for row, passed in table.items() if passed)
    if len(rows) in (0, len(table)):
        return bool(rows)
    if len(atoms) == 1:
        return Member(atoms[0], frozenset(row[0] for row in rows))
    return Pair(atoms[0], atoms[1], Allowed(rows))


def one_table(join: Callable[[bool, bool], bool], a: Truth, b: Truth) -> Truth | None:
    """Two tests on the same two numbers as one, as in `a == 2 * b or b == 2 * a`."""
    if not (isinstance(a, Pair) and isinstance(b, Pair)) or {id(a.first), id(a.second)} != {id(b.first), id(b.second)}:
        return None
    if len(_shared_atoms((a.first, a.second))) != 2:
        return None
    way = 1 if a.first is b.first else -1
    return passes(lambda x, y: join(a.test(x, y), b.test(*(x, y)[::way])), a.first, a.second)


def compare(test: Test, a: Number, b: Number) -> Truth:
    if isinstance(a, int) and isinstance(b, int):
        return bool(test(a, b))
    return _compared(test, a, b)


@remembered
def _compared(test: Test, a: Number, b: Number) -> Truth:
    if isinstance(a, Wide) or isinstance(b, Wide):
        difference = linear([(1, a), (-1, b)])
        if test in (operator.eq, operator.ne) and isinstance(difference, Wide) and _is_ragged(difference):
            return iff(_is_zero(difference), test is operator.eq)
        return compare(test, _sign(difference), 0)
    spend(8 + (len(domain(a)) + len(domain(b))) // 3)
    if isinstance(a, terms.Var) and isinstance(b, terms.Var):
        return known(terms.related(a, b, _ON_INTS[test]))
    cage = test is operator.eq and isinstance(b, int) and isinstance(a, Sum) and {f for f, _ in a.parts} == {1}
    if not cage and _shared_atoms((a, b)):
        return passes(test, a, b)
    if isinstance(a, int) or isinstance(b, int):
        return known(test(a, b))
    if isinstance(a, Sum) or isinstance(b, Sum):
        difference = linear([(1, a), (-1, b)])
        if not isinstance(difference, Wide):
            return known(test(difference, 0))
    if len(a.domain) * len(b.domain) <= _LARGEST_TABLE:
        spend(len(a.domain) * len(b.domain) // 8)
        return known(terms.related(a, b, _ON_INTS[test]))
    if test in (operator.eq, operator.ne):
        return iff(_equal(a, b), test is operator.eq)
    raise Mistake(TOO_LARGE)


def _equal(a: Int, b: Int) -> Truth:
    """For numbers with many values each, such as two products."""
    common = sorted(set(a.domain).intersection(b.domain))
    spend(10 * len(common))
    having = [[Member(number, frozenset([value])) for value in common] for number in (a, b)]
    return both(some(having[0]), every(map(iff, *having)))


def _is_ragged(number: Wide) -> bool:
    """Whether a running total would have many values, as it does not for the digits of numbers."""
    common = 0
    for done, (part, factor) in enumerate(number.parts):
        common = gcd(common, factor)
        undecided = min(_width(number.parts[: done + 1]), _width(number.parts[done + 1 :])) // common
        if undecided * len(part.domain) > _LARGEST_TABLE // 5:
            return True
    return False


def _is_zero(number: Wide) -> Truth:
    """It is a multiple of some primes whose product is beyond its reach."""
    reach = abs(number.offset) + sum(abs(by) * max(map(abs, part.domain)) for part, by in number.parts)
    primes: list[int] = []
    while prod(primes) <= reach:
        primes.append(next(n for n in counting(2) if all(n % prime for prime in primes)))
    return every([compare(operator.eq, remainder(number, prime), 0) for prime in primes])


def _sign(number: Number) -> Small:
    """A small number with the same sign. A running total is kept only while the parts to come could still undo it."""
    if not isinstance(number, Wide):
        return number
    reaches = [sorted((factor * part.domain[0], factor * part.domain[-1])) for part, factor in number.parts]
    least, most = (sum(ends) for ends in zip(*reaches, strict=True))
    settled_at = abs(least) + abs(most) + sum(high - low for low, high in reaches) + abs(number.offset) + 1
    running: Small = number.offset
    for (part, factor), (low, high) in zip(number.parts, reaches, strict=True):
        least, most = least - low, most - high

        def step(before: int, value: int, factor: int = factor, least: int = least, most: int = most) -> int:
            after = before if abs(before) == settled_at else before + factor * value
            if abs(after) == settled_at:
                return after
            return settled_at if after + least > 0 else -settled_at if after + most < 0 else after

        running = tabulate(step, running, part)
    return running


def remainder(number: Number, divisor: Small) -> Small:
    """It is 0 where the divisor is."""
    if not isinstance(number, Wide):
        return tabulate(_modulo, number, divisor)
    if isinstance(divisor, Int):
        result: Small = 0
        for value in divisor.domain:
            result = choose(compare(operator.eq, divisor, value), remainder(number, value), result)
        return result
    running: Small = _modulo(number.offset, divisor)
    for part, factor in number.parts:
        running = tabulate(lambda before, value, by=factor: _modulo(before + by * value, divisor), running, part)
    return running


def _modulo(a: int, b: int) -> int:
    return a % b if b else 0


def multiply(a: Number, b: Number) -> Number:
    for one, other in ((a, b), (b, a)):
        if isinstance(one, int):
            return linear([(one, other)])
    for one, other in ((a, b), (b, a)):
        if isinstance(one, terms.Choice) and len(one.then.domain) == len(one.otherwise.domain) == 1:
            then, otherwise = (narrow(linear([(side.domain[0], other)])) for side in (one.then, one.otherwise))
            return choose(one.condition, then, otherwise)
    return tabulate(operator.mul, narrow(a), narrow(b))


def quotient(a: int, b: int) -> int:
    return a // b if b else 0


def power(base: int, exponent: int) -> int:
    """It is 0 for a negative exponent."""
    return 0 if exponent < 0 else bounded(base ** (exponent if abs(base) < 2 else min(exponent, 64)))
