"""Names that make one number or truth of a list."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import combinations
from typing import TYPE_CHECKING

from cluegraph import terms
from rulescript import lists, numbers, operators
from rulescript.meter import spend
from rulescript.names.table import topic
from rulescript.numbers import Number, Small, choose, domain, narrow
from rulescript.truths import Truth, both, either, every, implies, known, negate, some
from rulescript.values import Measured, Member, Value, is_number, listed, merge, numeric, partial, truthy

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("Lists")
_FEW = 6
_NO_DEFAULT = ...


def _numbers(everyone: Sequence[Member]) -> tuple[Truth, list[tuple[Truth, Number]]]:
    """Whether all that are there are defined, and their numbers."""
    found = [(there, *numeric(item)) for there, item in everyone if there is not False]
    spend(len(found))
    return every(implies(there, defined) for there, defined, _ in found), [(there, n) for there, _, n in found]


def _or(spare: int, there: Truth, number: Number) -> Number:
    return number if there is True else choose(there, narrow(number), spare)


@name("assert sum(c for c in rows[0][:3] if c > 2) == 9")
def sum_(run: Expressions, xs: Value, start: Value = 0) -> Value:
    """The values added up."""
    if isinstance(xs, Measured) and xs.total and start == 0:
        return xs.total()
    if not is_number(start):
        return lists.joined([start, *lists.known_list(xs)])
    defined, found = _numbers([(True, start), *lists.members(xs)])
    return partial(defined, numbers.total([_or(0, there, number) for there, number in found]))


@name("assert product(rows[0][:3]) == 24")
def product(run: Expressions, xs: Value) -> Value:
    """The values multiplied."""
    defined, found = _numbers(lists.members(xs))
    return partial(defined, reduce(numbers.multiply, [1, *(_or(1, there, number) for there, number in found)]))


@name("assert len([c for c in rows[0][:3] if c % 2]) == 1")
def len_(run: Expressions, xs: Value) -> Value:
    """How many members there are."""
    return len(xs) if isinstance(xs, dict) else lists.length(xs)


@name("assert all(c > 3 for c in rows[0][:2])")
def all_(run: Expressions, xs: Value) -> Value:
    """Whether every member is true, as it is of none."""
    return every([implies(there, truthy(item)) for there, item in lists.members(xs)])


@name("assert any(c == 6 for c in rows[0][:2])")
def any_(run: Expressions, xs: Value) -> Value:
    """Whether some member is true."""
    return some([both(there, truthy(item)) for there, item in lists.members(xs)])


def _extreme(run: Expressions, best: Callable[..., int], given: Sequence[Value], key: Value, default: Value) -> Value:
    items = given[0] if len(given) == 1 else list(given)
    items = list(items) if isinstance(items, dict) else items
    everyone = lists.ordered(items) if key else lists.members(items)
    any_there = some(there for there, _ in everyone)
    if key or not all(is_number(item) for _, item in everyone):
        found = _best_by(operator.lt if best is min else operator.gt, everyone, run.callback(key) if key else None)
    else:
        defined, own = _numbers(everyone)
        smalls = [(there, narrow(number)) for there, number in own]
        worst = (max if best is min else min)((n for _, number in smalls for n in domain(number)), default=0)
        padded = [choose(there, number, worst) for there, number in smalls] or [0]
        found = partial(defined, reduce(lambda a, b: numbers.tabulate(best, a, b), padded))
    if default is _NO_DEFAULT:
        return partial(any_there, found)
    return merge([(any_there, found), (negate(any_there), default)], whole=True)


def _best_by(better: numbers.Test, everyone: Sequence[Member], key: Callable[[Value], Value] | None) -> Value:
    keys = [(there, key(item) if key else item) for there, item in everyone]
    spend(len(keys) ** 2)

    def wins(n: int) -> Truth:
        earlier = (implies(there, operators.compare(better, keys[n][1], own)) for there, own in keys[:n])
        later = (negate(both(there, operators.compare(better, own, keys[n][1]))) for there, own in keys[n + 1 :])
        return every([keys[n][0], *earlier, *later])

    sound = every(implies(there, operators.is_defined(own)) for there, own in keys)
    return partial(sound, merge([(wins(n), item) for n, (_, item) in enumerate(everyone)], whole=True))


@name("assert min(rows[0][:3]) == 4")
def min_(run: Expressions, *xs: Value, key: Value = None, default: Value = _NO_DEFAULT) -> Value:
    """The least value of a list, or of several arguments. With `key`, the first member for which that is least."""
    return _extreme(run, min, xs, key, default)


@name("assert max(r1c1, r1c2) == 2")
def max_(run: Expressions, *xs: Value, key: Value = None, default: Value = _NO_DEFAULT) -> Value:
    """The greatest, in the same way."""
    return _extreme(run, max, xs, key, default)


def _pairwise(everyone: Sequence[Member], test: numbers.Test) -> Truth:
    spend(len(everyone) ** 2)
    return every([implies(both(x, y), operators.compare(test, a, b)) for (x, a), (y, b) in combinations(everyone, 2)])


def _all_differ(found: Sequence[tuple[Truth, Small]]) -> Truth:
    if all(there is True and isinstance(number, int) for there, number in found):
        return len({number for _, number in found}) == len(found)
    spare = min(0, *(domain(number)[0] for _, number in found)) - 1
    spend(sum(len(domain(number)) for _, number in found))
    items = [terms.integer(choose(there, number, spare)) for there, number in found]
    return known(terms.distinct(items, None if all(there is True for there, _ in found) else spare))


def _compared(xs: Value, test: numbers.Test, of_small: Callable[[Sequence[tuple[Truth, Small]]], Truth]) -> Value:
    """Whether every two members pass the test. `of_small` says the same more quickly, of numbers that can be listed."""
    everyone = lists.members(xs)
    if not all(is_number(item) for _, item in everyone):
        return _pairwise(everyone, test)
    defined, found = _numbers(everyone)
    if any(isinstance(number, numbers.Wide) for _, number in found):
        return partial(defined, _pairwise(found, test))
    return partial(defined, of_small([(there, narrow(number)) for there, number in found]))


@name("assert distinct(diagonals[0])")
def distinct(run: Expressions, xs: Value) -> Value:
    """Whether all the values differ."""
    return _compared(xs, operator.ne, _all_differ)


@name("assert same(sum(row[:2]) for row in rows[:3])")
def same(run: Expressions, xs: Value) -> Value:
    """Whether all the values are equal."""
    return _compared(xs, operator.eq, lambda smalls: _all_equal(run, smalls))


def _all_equal(run: Expressions, smalls: Sequence[tuple[Truth, Small]]) -> Truth:
    if certain := [number for there, number in smalls if there is True]:
        common = min(certain, key=lambda number: len(domain(number)))
    elif len(smalls) <= _FEW:
        return _pairwise(smalls, operator.eq)
    else:
        common = _first_there(run, smalls)
    return every(implies(there, numbers.compare(operator.eq, number, common)) for there, number in smalls)


def _first_there(run: Expressions, found: Sequence[tuple[Truth, Small]]) -> Small:
    first = run.world.helper(sorted({value for _, number in found for value in domain(number)}))
    earlier: Truth = False
    for there, number in found:
        run.world.define(implies(both(there, negate(earlier)), numbers.compare(operator.eq, number, first)))
        earlier = either(earlier, there)
    return first


@name("assert consecutive(rows[0][:3])")
def consecutive(run: Expressions, xs: Value) -> Value:
    """Whether the values are a run of numbers, in any order and without repeats."""
    defined, wide = _numbers(lists.members(xs))
    found = [(there, narrow(number)) for there, number in wide]
    values = sorted({value for _, number in found for value in domain(number)})
    spend(len(values) * len(found))
    if all(there is True for there, _ in found):
        if len(found) < 2 or all(isinstance(number, int) for _, number in found):
            return partial(defined, len(found) < 2 or len(values) == len(found) == values[-1] - values[0] + 1)
        runs = (range(start, start + len(found)) for start in values)
        return partial(defined, known(terms.digit_set([terms.integer(number) for _, number in found], runs)))
    used = {v: some(both(there, numbers.compare(operator.eq, n, v)) for there, n in found) for v in values}
    spend(len(values) ** 2)
    unbroken = (
        implies(both(used[low], used[high]), high - low < len(found) and used.get(high - 1, False))
        for low, high in combinations(values, 2)
    )
    return partial(defined, both(_all_differ(found), every(unbroken)))


@name("assert number(rows[0][:2]) == 25")
def number(run: Expressions, xs: Value) -> Value:
    """The values read as the digits of one number."""
    defined, found = _numbers(lists.packed(lists.backwards(xs)))
    numbers.power(10, len(found) - 1)  # Refuses more digits than a number may have.
    return partial(defined, numbers.linear([(10**n, _or(0, *member)) for n, member in enumerate(found)]))


@name("assert len(different(diagonals[0])) == 3")
def different(run: Expressions, xs: Value) -> Value:
    """The list without the members whose value has come before."""
    everyone, kept = lists.members(xs), []
    if lists.ranks_of(xs):
        everyone = lists.ordered(xs)
    spend(len(everyone) ** 2)
    for n, (there, item) in enumerate(everyone):
        seen = some([both(was, operators.equal(item, earlier)) for was, earlier in everyone[:n]])
        kept.append((both(there, negate(seen)), item))
    return listed(kept)


@name("assert anagram(rows[0][:3], cols[5][3:])")
def anagram(run: Expressions, xs: Value, ys: Value) -> Value:
    """Whether two lists have the same values, each as often, in any order."""
    (has_ours, ours), (has_theirs, theirs) = _numbers(lists.members(xs)), _numbers(lists.members(ys))

    def times(found: Sequence[tuple[Truth, Number]], value: int) -> Small:
        return numbers.count(both(there, numbers.compare(operator.eq, number, value)) for there, number in found)

    values = sorted({value for _, number in (*ours, *theirs) for value in domain(narrow(number))})
    spend(len(values) * (len(ours) + len(theirs)))
    alike = every([numbers.compare(operator.eq, times(ours, value), times(theirs, value)) for value in values])
    return partial(both(has_ours, has_theirs), alike)
