"""What the operators do to each kind of value."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterable

from cluegraph.terms import Bool, Int
from rulescript import lists, numbers
from rulescript.errors import Missing, Mistake
from rulescript.meter import bounded, paced, sized, spend
from rulescript.numbers import Number, Small, Test, Wide, narrow
from rulescript.truths import Truth, both, either, every, iff, implies, negate, some
from rulescript.values import (
    Either,
    Lookup,
    Mark,
    Place,
    Sparse,
    Thing,
    Value,
    as_place,
    cases,
    is_number,
    kind,
    lift,
    merge,
    numeric,
    partial,
    truthy,
    wrong,
)

_LISTS = (list, tuple, Sparse, Thing)
_UNSURE = (Int, Bool, Wide, Either)


def _nonzero(_: Number, divisor: Number) -> Truth:
    return numbers.compare(operator.ne, divisor, 0)


_ARITHMETIC: dict[str, tuple[Callable[[Number, Number], Number], Callable[[Number, Number], Truth] | None]] = {
    "+": (lambda a, b: numbers.linear([(1, a), (1, b)]), None),
    "-": (lambda a, b: numbers.linear([(1, a), (-1, b)]), None),
    "*": (numbers.multiply, None),
    "//": (lambda a, b: numbers.tabulate(numbers.quotient, narrow(a), narrow(b)), _nonzero),
    "%": (lambda a, b: numbers.remainder(a, narrow(b)), _nonzero),
    "**": (
        lambda a, b: numbers.tabulate(numbers.power, narrow(a), narrow(b)),
        lambda _, b: numbers.compare(operator.ge, b, 0),
    ),
}
_PLAIN = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_LOGIC: dict[str, Callable[[Truth, Truth], Truth]] = {"&": both, "|": either, "^": lambda a, b: negate(iff(a, b))}


def binary(sign: str, a: Value, b: Value) -> Value:
    if type(a) is int and type(b) is int and sign in _PLAIN:
        return bounded(_PLAIN[sign](a, b))
    if sign in _LOGIC:
        return lift(lambda a, b: _LOGIC[sign](_as_truth(a), _as_truth(b)), a, b)
    if not (is_number(a) and is_number(b)):
        return lift(lambda a, b: _on_others(sign, a, b), a, b)
    return _on_numbers(sign, a, b)


def _as_truth(value: Value) -> Truth:
    if not isinstance(value, bool | Bool):
        raise wrong("a truth", value)
    return value


def _on_numbers(sign: str, a: Value, b: Value) -> Value:
    (has_a, x), (has_b, y) = numeric(a), numeric(b)
    work, allowed = _ARITHMETIC[sign]
    return partial(every((has_a, has_b, allowed(x, y) if allowed else True)), work(x, y))


def _on_others(sign: str, a: Value, b: Value) -> Value:
    if sign == "+" and isinstance(a, str) and isinstance(b, str):
        sized(len(a) + len(b))
        return a + b
    if sign == "+" and isinstance(a, _LISTS) and isinstance(b, _LISTS):
        together = lists.joined((a, b))
        return tuple(together) if isinstance(a, tuple) and isinstance(together, list) else together
    for items, times in ((a, b), (b, a)) if sign == "*" else ():
        if isinstance(items, list | tuple | str) and not isinstance(items, Mark) and is_number(times):
            return lift(_repeated, items, cases(times))
    return _on_numbers(sign, a, b)


def _repeated(items: Value, times: int) -> Value:
    sized(len(items) * max(times, 0))
    return items * times


def compare(test: Test, a: Value, b: Value) -> Truth:
    if type(a) is int and type(b) is int:
        return bool(test(a, b))
    if is_number(a) and is_number(b) and isinstance(a, Either) == isinstance(b, Either):
        return _compare_numbers(test, a, b)
    equality = test in (operator.eq, operator.ne)
    if not equality and (a is None or b is None):
        raise wrong("a number", None)
    if isinstance(a, Either) or isinstance(b, Either):
        return truthy(lift(lambda a, b: compare(test, a, b), a, b))
    if isinstance(a, str) and isinstance(b, str):
        spend(min(len(a), len(b)) // 100)
        return bool(test(a, b))
    if isinstance(a, _LISTS) and isinstance(b, _LISTS):
        return iff(_same_lists(a, b), test is operator.eq) if equality else _before(test, a, b)
    if a is None or b is None:
        return bool(test(a is None, b is None))
    if any(is_number(one) and isinstance(other, Mark) and len(other) == 1 for one, other in ((a, b), (b, a))):
        return _compare_numbers(test, a, b)
    raise Mistake(f"This compares {kind(a)} with {kind(b)}.")


def _compare_numbers(test: Test, a: Value, b: Value) -> Truth:
    if isinstance(a, bool | Bool) and isinstance(b, bool | Bool) and test in (operator.eq, operator.ne):
        return iff(a, b if test is operator.eq else negate(b))
    (has_a, x), (has_b, y) = numeric(a), numeric(b)
    return both(both(has_a, has_b), numbers.compare(test, x, y))


def equal(a: Value, b: Value) -> Truth:
    return compare(operator.eq, a, b)


def _same_lists(a: Value, b: Value, same: Callable[[Value, Value], Truth] = equal) -> Truth:
    ours, theirs = lists.packed(a), lists.packed(b)
    both_there = list(zip(ours, theirs, strict=False))
    spend(10 + 2 * len(both_there))
    paired = [both(iff(x, y), implies(x, same(p, q))) for (x, p), (y, q) in paced(both_there)]
    return every([*paired, *(negate(there) for there, _ in (*ours[len(paired) :], *theirs[len(paired) :]))])


def _before(test: Test, a: Value, b: Value) -> Truth:
    """Lists are ordered by the first members that differ."""
    result = numbers.compare(test, lists.length(a), lists.length(b))
    strict = operator.lt if test in (operator.lt, operator.le) else operator.gt
    for (x, p), (y, q) in paced(list(zip(lists.packed(a), lists.packed(b), strict=False))[::-1]):
        spend(10)
        paired = both(x, y)
        result = either(both(paired, compare(strict, p, q)), both(implies(paired, equal(p, q)), result))
    return result


def identical(a: Value, b: Value) -> Truth:
    """For `is`. Numbers and truths are the same if they are equal."""
    if isinstance(a, Either) or isinstance(b, Either):
        return truthy(lift(identical, a, b))
    if isinstance(a, Mark) != isinstance(b, Mark) and any(isinstance(one, Place) for one in (a, b)):
        return all(isinstance(one, Place) or len(one) == 1 for one in (a, b)) and as_place(a) is as_place(b)
    if isinstance(a, Place | Mark) or isinstance(b, Place | Mark) or a is None or b is None:
        return a is b
    if isinstance(a, _LISTS) and isinstance(b, _LISTS):
        return a is b or _same_lists(a, b, identical)
    return equal(a, b) if (is_number(a) and is_number(b)) or type(a) is type(b) is str else a is b


def matches(a: Value, b: Value) -> Truth:
    """For `in`: two cells, or two marks, by which they are; anything else by value."""
    if isinstance(a, Place | Mark) and isinstance(b, Place | Mark):
        return identical(a, b)
    if (isinstance(a, Either) or isinstance(b, Either)) and not all(map(_is_bare_number, (a, b))):
        return truthy(lift(matches, a, b))
    if isinstance(a, _LISTS) and isinstance(b, _LISTS):
        return a is b or _same_lists(a, b, matches)
    return equal(a, b)


def _is_bare_number(value: Value) -> bool:
    return all(_is_bare_number(o) for _, o in value.options) if isinstance(value, Either) else isinstance(value, _BARE)


_BARE = (int, Int, Bool, Wide)


def contains(container: Value, item: Value) -> Truth:
    if isinstance(container, Either) or isinstance(item, Either):
        return truthy(lift(contains, container, item))
    if isinstance(container, str):
        if not isinstance(item, str):
            raise wrong("a text in quotes", item)
        spend(len(container) // 20)
        return item in container
    if isinstance(container, dict):
        return as_key(item) in container if _is_own_key(container, item) else contains(list(container), item)
    everyone = lists.members(container)
    if isinstance(item, Place) and all(type(other) is Place for _, other in everyone):
        return some(there for there, other in everyone if other is item)
    if isinstance(item, Place | Int) and all(there is True and type(other) is int for there, other in everyone):
        defined, number = numeric(item)
        return both(defined, numbers.passes(_among(frozenset(other for _, other in everyone)), narrow(number)))
    spend(2 * len(everyone))
    return some(both(there, matches(item, other)) for there, other in everyone)


def _among(values: frozenset[int]) -> Callable[[int], bool]:
    return values.__contains__


def is_defined(value: Value) -> Truth:
    return value.defined if isinstance(value, Either) else True


def _parts(key: Value) -> Iterable[Value]:
    pending = [key]
    for part in pending:
        if isinstance(part, tuple):
            pending += part
            sized(len(pending))
        else:
            yield part


def as_key(key: Value) -> Hashable:
    for part in _parts(key):
        if isinstance(part, _UNSURE):
            raise Mistake("The keys of a dictionary must be known before solving.")
        if not (part is None or isinstance(part, int | str | Place | Mark)):
            raise Mistake(f"A key may be a cell, a mark, a number, a text or a tuple of those, but not {kind(part)}.")
    hashable: Hashable = key
    return hashable


def _is_own_key(table: dict[Value, Value], key: Value) -> bool:
    """Whether the key is looked up as it is. A cell that is looked up among numbers is its value."""
    parts = list(_parts(key))
    if any(isinstance(part, _UNSURE) for part in parts):
        return False
    cells = sum(isinstance(part, Place | Mark) for part in parts)
    if not cells or as_key(key) in table or not table:
        return True
    sample = list(_parts(next(iter(table))))
    return [type(part) for part in sample] == [type(part) for part in parts]


def entry(table: dict[Value, Value] | Lookup, key: Value) -> Value:
    if isinstance(table, Lookup):
        return table[as_place(key)]
    if type(key) is Place and key in table:
        return table[key]
    if _is_own_key(table, key):
        if as_key(key) not in table:
            raise Missing(f"This dictionary has no entry for {key if isinstance(key, Place | int) else 'that key'}.")
        return table[key]
    spend(len(table))
    if isinstance(key, Place | Int) and all(type(own) is int for own in table):
        defined, number = numeric(key)
        wanted = numbers.domain(narrow(number))
        return partial(defined, lists.pick(narrow(number), {n: (True, table[n]) for n in wanted if n in table}))
    return merge((matches(key, own), value) for own, value in table.items())


def sliced(value: Value, start: Small | None, stop: Small | None, from_end: tuple[bool, bool]) -> Value:
    """A negative bound counts from the end only where `from_end` says so. Otherwise it is the start of the list."""
    items = lists.as_list(value)
    early = start is None or (isinstance(start, int) and start in (0, 1))
    late = stop is None or (isinstance(stop, int) and stop == -1 and from_end[1])
    if isinstance(items, lists.Chain) and early and late:
        return lists.trimmed(items, bool(start), stop is not None)
    bounds: list[Small | None] = []
    for bound, wraps in zip((start, stop), from_end, strict=True):
        if bound is not None and wraps and numbers.domain(bound)[0] < 0:
            wrapped = narrow(numbers.total((lists.length(items), bound)))
            bound = numbers.choose(numbers.compare(operator.lt, bound, 0), wrapped, bound)
        bounds.append(max(bound, 0) if isinstance(bound, int) else bound)
    start, stop = bounds
    if isinstance(items, Sparse) or isinstance(start, Int) or isinstance(stop, Int):
        return lists.stretch(items, start, stop)
    if isinstance(items, Mark) and not items.drawn.bulb:
        items.world.in_order.add(items.drawn)
    sized(len(items))
    return items[start:stop]
