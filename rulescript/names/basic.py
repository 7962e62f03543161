"""The names that Python has too, and those about single numbers."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from itertools import product
from typing import TYPE_CHECKING

from rulescript import lists, numbers, operators
from rulescript.errors import Mistake
from rulescript.meter import sized, spend
from rulescript.names.table import topic
from rulescript.numbers import Small, domain, narrow
from rulescript.truths import both, either, every, implies, negate
from rulescript.values import (
    UNDEFINED,
    Function,
    Line,
    Member,
    Place,
    Sparse,
    Value,
    cases,
    is_number,
    lift,
    listed,
    merge,
    numeric,
    partial,
    switch,
    truthy,
    whole_number,
)

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("As in Python")
number_name = topic("Numbers")


def _on_numbers(work: Callable[..., Value], *values: Value) -> Value:
    found = [numeric(value) for value in values]
    return partial(every(defined for defined, _ in found), work(*(narrow(number) for _, number in found)))


@name("assert sum(range(r1c1 + 1)) == 6", lifted=False)
def range_(run: Expressions, first: Value, stop: Value = None, step: Value = 1) -> Value:
    """Whole numbers from the first up to, but without, the stop. The bounds may be unknown."""

    def between(start: Small, end: Small, stride: int) -> Value:
        if stride == 0:
            raise Mistake("The step of a range cannot be 0.")
        if not isinstance(start, int) and abs(stride) > 1:
            return lift(lambda known: between(known, end, stride), cases(start))
        reach = range(domain(start)[0 if stride > 0 else -1], domain(end)[-1 if stride > 0 else 0], stride)
        sized(len(reach))
        if isinstance(start, int) and isinstance(end, int):
            return Line(reach)
        low, high = (operator.le, operator.gt) if stride > 0 else (operator.ge, operator.lt)
        return listed((both(numbers.compare(low, start, n), numbers.compare(high, end, n)), n) for n in reach)

    bounds = (0, first) if stop is None else (first, stop)
    return lift(lambda stride: _on_numbers(lambda start, end: between(start, end, stride), *bounds), cases(step))


@name("assert all(a != b for a, b in zip(rows[0], rows[1]))")
def zip_(run: Expressions, *xs: Value) -> Value:
    """Tuples of the first members of the lists, of the second, and so on, as far as the shortest goes."""
    slots = zip(*map(lists.packed, xs), strict=False)
    return listed((every(there for there, _ in slot), tuple(item for _, item in slot)) for slot in slots)


@name("assert all(c != n for n, c in enumerate(rows[0], 1))")
def enumerate_(run: Expressions, xs: Value, start: Value = 0) -> Value:
    """Pairs of a position and a member."""
    found = lists.numbered(xs)
    moved = ((there, (operators.binary("+", n, start), item)) for there, (n, item) in lists.members(found))
    return listed(moved, lists.ranks_of(found))


@name("assert reversed(rows[0])[0] is r1c6")
def reversed_(run: Expressions, xs: Value) -> Value:
    """The list from its other end."""
    return run.new(lists.backwards(xs))


@name("assert sorted(rows[0][:3])[1] == 4  # the median")
def sorted_(run: Expressions, xs: Value, *, key: Value = None, reverse: Value = False) -> Value:
    """The values in rising order; with `key`, the members in the order of what that function gives for them."""
    everyone = lists.ordered(list(xs) if isinstance(xs, dict) else xs)
    keyed = run.callback(key) if key else _by_value
    rows = [(there, own := keyed(item), item if key else own) for there, item in everyone]
    before = operator.gt if switch(reverse) else operator.lt
    spend(len(rows) ** 2)
    for turn in range(len(rows)):  # Neighbours change places, so that the same swaps serve whatever the values are.
        for n in range(turn % 2, len(rows) - 1, 2):
            (a_there, a_key, a), (b_there, b_key, b) = rows[n : n + 2]
            swap = both(b_there, implies(a_there, operators.compare(before, b_key, a_key)))
            keys = _swapped(swap, a_key, b_key)
            there = (either(a_there, b_there), both(a_there, b_there))
            rows[n : n + 2] = zip(there, keys, _swapped(swap, a, b) if key else keys, strict=True)
    sound = every(implies(there, operators.is_defined(own)) for there, own, _ in rows)
    return partial(sound, run.new(listed((there, item) for there, _, item in rows)))


def _by_value(item: Value) -> Value:
    return operators.binary("+", 0, item) if is_number(item) else item


def _swapped(swap: Value, a: Value, b: Value) -> tuple[Value, Value]:
    if isinstance(swap, bool):
        return (b, a) if swap else (a, b)
    return merge([(swap, b), (negate(swap), a)], True), merge([(swap, a), (negate(swap), b)], True)


@name("assert len(list(rows[0])) == 6")
def list_(run: Expressions, xs: Value = ()) -> Value:
    """A copy of the list, which does not close or branch; the keys of a dictionary."""
    items = list(xs) if isinstance(xs, dict) else xs
    return run.new(listed(lists.members(items), lists.ranks_of(items)))


@name("assert tuple([1, 2]) in {(1, 2): 0}")
def tuple_(run: Expressions, xs: Value = ()) -> Value:
    """The same as a tuple, which can be a key."""
    items = list_(run, xs)
    return items if isinstance(items, Sparse) else tuple(items)


@name("assert dict(zip([1, 2], [5, 6]))[r1c1] == 6")
def dict_(run: Expressions, pairs: Value = ()) -> Value:
    """A dictionary from pairs of a key and a value."""
    everyone: list[Member] = list(lists.members(list(pairs.items()) if isinstance(pairs, dict) else pairs))
    rows = [lists.known_list(row) for row in lists.known_list(listed(everyone, None))]
    if any(len(row) != 2 for row in rows):
        raise Mistake("A dictionary is made from pairs.")
    return run.new({operators.as_key(key): value for key, value in rows})


@name('assert int("12") + int(r1c1 > 3) == 13')
def int_(run: Expressions, x: Value) -> Value:
    """The number that a text spells, or that a truth or a cell counts as."""
    if not isinstance(x, str):
        return operators.binary("+", 0, x)
    if not re.fullmatch(r"\s*[-+]?[0-9]{1,18}\s*", x):
        raise Mistake(f'The text "{x[:20]}" is not a number.')
    return int(x)


@name('assert str(12) == "12"')
def str_(run: Expressions, x: Value) -> Value:
    """A known number as a text, or the name of a cell."""
    return str(x if isinstance(x, str | Place) else whole_number(x))


@name("assert bool(r1c1 % 2)", lifted=False)
def bool_(run: Expressions, x: Value) -> Value:
    """Whether a number is not 0, or a list has members. A cell is true, and `None` is false."""
    return truthy(x)


@name("assert abs(r1c1 - r1c2) >= 4", lifted=False)
def abs_(run: Expressions, x: Value) -> Value:
    """The number without its sign."""
    return _on_numbers(lambda number: numbers.tabulate(abs, number), x)


def _is_prime(number: int) -> bool:
    spend(math.isqrt(max(number, 0)) // 16)
    return number > 1 and all(number % divisor for divisor in range(2, math.isqrt(number) + 1))


@number_name("assert prime(r1c1 + r1c2)", lifted=False)
def prime(run: Expressions, x: Value) -> Value:
    """Whether it is a prime number."""
    return _on_numbers(lambda number: numbers.passes(_is_prime, number), x)


@number_name("assert gcd(r1c1, r1c2) == 2", lifted=False)
def gcd(run: Expressions, a: Value, b: Value) -> Value:
    """The greatest common divisor."""
    return _on_numbers(lambda x, y: numbers.tabulate(math.gcd, x, y), a, b)


@number_name('assert table(lambda n: "1" in str(n * n), r1c1)', lifted=False)
def table(run: Expressions, f: Value, a: Value, b: Value = None) -> Value:
    """Any function of one or two small numbers that gives a number or a truth. It is called with known numbers, so
    it may use `if`, `return` and texts freely."""
    function = run.callback(f)

    def tabulated(*given: Small) -> Value:
        sized(math.prod(len(domain(number)) for number in given))
        rows = list(product(*map(domain, given)))
        with run.under(True if len(rows) == 1 else numbers.compare(operator.eq, given[0], domain(given[0])[0])):
            results = {row: function(*row) for row in rows}
        if len(rows) == 1:
            return results[rows[0]]
        sound = {row: result for row, result in results.items() if result is not UNDEFINED}
        if not all(isinstance(result, int) for result in sound.values()):
            raise Mistake("The function of a table must give a number or a truth that its arguments alone settle.")
        defined = numbers.passes(lambda *row: row in sound, *given)
        if all(isinstance(result, bool) for result in sound.values()):
            return partial(defined, numbers.passes(lambda *row: sound.get(row, False), *given))
        return partial(defined, numbers.tabulate(lambda *row: int(sound.get(row, 0)), *given))

    return _on_numbers(tabulated, *((a,) if b is None else (a, b)))


@number_name("assert meets(r1c1 + r1c2, [5, 7]) and meets(r1c1, lambda n: n > 3)", lifted=False)
def meets(run: Expressions, x: Value, wanted: Value) -> Value:
    """Whether a number is what is wanted: a number, one of a list, or one that passes a test. `None` is any."""
    x = operators.binary("+", 0, x)
    run.ledger.measured.append(x)
    if wanted is None:
        return operators.is_defined(x)
    if isinstance(wanted, Function):
        return both(operators.is_defined(x), run.test(wanted)(x))
    return operators.contains(wanted, x) if isinstance(wanted, list | tuple | Sparse) else operators.equal(x, wanted)
