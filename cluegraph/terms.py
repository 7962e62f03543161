"""Solver-free terms over small integers. Clues build them; `z3model` lowers them.

Every term is a function of the model's variables, so a `Bool` is exact in both directions. Integers take `+`, `-`,
`*` and the comparisons; Booleans take `&`, `|` and `~`. Use the functions at the end, which fold constants.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product
from math import prod
from typing import NoReturn

from cluegraph.errors import InputError

_WIDEST_SUM, _LARGEST_TABLE = 1_000_000, 100_000
"""Domains and tables are listed in full, which must not take long."""


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise InputError("A clue works with numbers that are too large to solve for.")


class Term:
    __slots__ = ()

    def __bool__(self) -> NoReturn:
        raise TypeError("a term has no truth value yet: use &, | and ~ in place of and, or, not and if")


class Bool(Term):
    __slots__ = ()

    def __and__(self, other: Bool) -> Bool:
        return all_of((self, other))

    def __or__(self, other: Bool) -> Bool:
        return any_of((self, other))

    def __invert__(self) -> Bool:
        return Not(self)

    def implies(self, other: Bool) -> Bool:
        return ~self | other

    def iff(self, other: Bool) -> Bool:
        return self.implies(other) & other.implies(self)


class Truth(Bool):
    """`TRUE` or `FALSE`; there are no other instances."""

    __slots__ = ("value",)

    def __init__(self, value: bool) -> None:
        self.value = value

    def __invert__(self) -> Bool:
        return truth(not self.value)


TRUE: Bool = Truth(True)
FALSE: Bool = Truth(False)


class Flag(Bool):
    """A Boolean variable. Get one from `Model.flag`."""

    __slots__ = ("__weakref__", "key")

    def __init__(self, key: Hashable) -> None:
        self.key = key


class Not(Bool):
    __slots__ = ("part",)

    def __init__(self, part: Bool) -> None:
        self.part = part

    def __invert__(self) -> Bool:
        return self.part


class And(Bool):
    __slots__ = ("parts",)

    def __init__(self, parts: tuple[Bool, ...]) -> None:
        self.parts = parts


class Or(Bool):
    __slots__ = ("parts",)

    def __init__(self, parts: tuple[Bool, ...]) -> None:
        self.parts = parts


class Member(Bool):
    """An integer is one of some values. Every comparison comes down to this: `a < b` is about `a - b`."""

    __slots__ = ("item", "values")

    def __init__(self, item: Int, values: frozenset[int]) -> None:
        self.item, self.values = item, values


class Pair(Bool):
    """Two integers pass a plain Python test."""

    __slots__ = ("first", "second", "test")

    def __init__(self, first: Int, second: Int, test: Callable[[int, int], bool]) -> None:
        self.first, self.second, self.test = first, second, test


class Distinct(Bool):
    """No two integers are equal, unless they equal `ignore`."""

    __slots__ = ("ignore", "items")

    def __init__(self, items: tuple[Int, ...], ignore: int | None) -> None:
        self.items, self.ignore = items, ignore


class DigitSet(Bool):
    """The integers are distinct, and together they are exactly one of the sets."""

    __slots__ = ("items", "sets")

    def __init__(self, items: tuple[Int, ...], sets: tuple[frozenset[int], ...]) -> None:
        self.items, self.sets = items, sets


class Connected(Bool):
    """The true nodes, if any, form one piece. A link `(i, j, open)` joins nodes i and j when all three are true."""

    __slots__ = ("links", "nodes")

    def __init__(self, nodes: tuple[Bool, ...], links: tuple[tuple[int, int, Bool], ...]) -> None:
        self.nodes, self.links = nodes, links


class Int(Term):
    """An integer with a finite `domain`, ascending, which holds at least every value that it can take."""

    __slots__ = ("domain",)
    domain: tuple[int, ...]
    __hash__ = Term.__hash__

    def where(self, test: Callable[[int], bool]) -> Bool:
        """True when this integer passes a plain Python test."""
        values = frozenset(filter(test, self.domain))
        return FALSE if not values else TRUE if len(values) == len(self.domain) else Member(self, values)

    def __add__(self, other: Int | int) -> Int:
        return weighted(((1, self), (1, other)))

    __radd__ = __add__

    def __sub__(self, other: Int | int) -> Int:
        return weighted(((1, self), (-1, other)))

    def __rsub__(self, other: int) -> Int:
        return weighted(((1, other), (-1, self)))

    def __neg__(self) -> Int:
        return weighted(((-1, self),))

    def __mul__(self, other: Int | int) -> Int:
        return weighted(((other, self),)) if isinstance(other, int) else apply(int.__mul__, self, other)

    __rmul__ = __mul__

    def __abs__(self) -> Int:
        return apply(abs, self)

    def __mod__(self, divisor: int) -> Int:
        return apply(divisor.__rmod__, self)

    def _compare(self, other: Int | int, test: Callable[[int, int], bool]) -> Bool:
        if isinstance(other, int):
            return self.where(lambda value: test(value, other))
        if isinstance(self, Sum) or isinstance(other, Sum):
            return (self - other).where(lambda value: test(value, 0))
        return related(self, other, test)

    def __eq__(self, other: Int | int) -> Bool:  # type: ignore[override]
        return self._compare(other, int.__eq__)

    def __ne__(self, other: Int | int) -> Bool:  # type: ignore[override]
        return self._compare(other, int.__ne__)

    def __lt__(self, other: Int | int) -> Bool:
        return self._compare(other, int.__lt__)

    def __le__(self, other: Int | int) -> Bool:
        return self._compare(other, int.__le__)

    def __gt__(self, other: Int | int) -> Bool:
        return self._compare(other, int.__gt__)

    def __ge__(self, other: Int | int) -> Bool:
        return self._compare(other, int.__ge__)


class Const(Int):
    __slots__ = ()

    def __init__(self, value: int) -> None:
        self.domain = (value,)


class Var(Int):
    """An integer variable. Get one from `Model.integer`."""

    __slots__ = ("__weakref__", "key")

    def __init__(self, key: Hashable, domain: Iterable[int]) -> None:
        self.key, self.domain = key, tuple(sorted(domain))


class Sum(Int):
    """`offset` plus each part times its factor. No part is itself a sum or a constant, and none comes twice."""

    __slots__ = ("offset", "parts")

    def __init__(self, parts: tuple[tuple[int, Int], ...], offset: int) -> None:
        self.parts, self.offset = parts, offset
        _check_size(sum(abs(factor) * (part.domain[-1] - part.domain[0]) for factor, part in parts), _WIDEST_SUM)
        least, reachable = offset, 1  # bit n of `reachable` stands for least + n
        for factor, part in parts:
            steps = [factor * value for value in part.domain]
            low, before, reachable = min(steps), reachable, 0
            least += low
            for step in steps:
                reachable |= before << (step - low)
        self.domain = tuple(least + n for n, bit in enumerate(bin(reachable)[:1:-1]) if bit == "1")


class Choice(Int):
    """`then` if the condition is true, else `otherwise`."""

    __slots__ = ("condition", "otherwise", "then")

    def __init__(self, condition: Bool, then: Int, otherwise: Int) -> None:
        self.condition, self.then, self.otherwise = condition, then, otherwise
        self.domain = tuple(sorted({*then.domain, *otherwise.domain}))


class Apply(Int):
    """A function of one or two integers, as a table over their domains."""

    __slots__ = ("arguments", "table")

    def __init__(self, table: dict[tuple[int, ...], int], arguments: tuple[Int, ...]) -> None:
        self.table, self.arguments = table, arguments
        self.domain = tuple(sorted(set(table.values())))


def truth(value: bool) -> Bool:
    return TRUE if value else FALSE


def integer(value: Int | int) -> Int:
    return Const(value) if isinstance(value, int) else value


def _joined(kind: type[And] | type[Or], neutral: Bool, parts: Iterable[Bool]) -> Bool:
    kept: list[Bool] = []
    for part in parts:
        if isinstance(part, kind):
            kept.extend(part.parts)
        elif not isinstance(part, Truth):
            kept.append(part)
        elif part is not neutral:
            return part
    return neutral if not kept else kept[0] if len(kept) == 1 else kind(tuple(kept))


def all_of(parts: Iterable[Bool]) -> Bool:
    return _joined(And, TRUE, parts)


def any_of(parts: Iterable[Bool]) -> Bool:
    return _joined(Or, FALSE, parts)


def choose(condition: Bool, then: Int | int, otherwise: Int | int) -> Int:
    if isinstance(condition, Truth):
        return integer(then if condition.value else otherwise)
    return Choice(condition, integer(then), integer(otherwise))


def weighted(parts: Iterable[tuple[int, Int | int]]) -> Int:
    """The sum of factor times integer."""
    factors: dict[Int, int] = {}
    offset = 0
    for factor, part in parts:
        if isinstance(part, int):
            offset += factor * part
        elif len(part.domain) == 1:
            offset += factor * part.domain[0]
        elif isinstance(part, Sum):
            offset += factor * part.offset
            for inner, item in part.parts:
                factors[item] = factors.get(item, 0) + factor * inner
        else:
            factors[part] = factors.get(part, 0) + factor
    kept = tuple((factor, part) for part, factor in factors.items() if factor)
    if not kept:
        return Const(offset)
    return kept[0][1] if len(kept) == 1 and kept[0][0] == 1 and not offset else Sum(kept, offset)


def total(parts: Iterable[Int | int]) -> Int:
    return weighted((1, part) for part in parts)


def count(parts: Iterable[Bool]) -> Int:
    """How many are true."""
    return total(choose(part, 1, 0) for part in parts)


def apply(function: Callable[..., int], *arguments: Int) -> Int:
    """A plain Python function of one or two integers."""
    _check_size(prod(len(item.domain) for item in arguments), _LARGEST_TABLE)
    result = Apply({row: function(*row) for row in product(*(item.domain for item in arguments))}, arguments)
    return Const(result.domain[0]) if len(result.domain) == 1 else result


def related(first: Int, second: Int, test: Callable[[int, int], bool]) -> Bool:
    """True when two integers pass a plain Python test."""
    if first is second:
        return first.where(lambda value: test(value, value))
    if len(first.domain) == 1:
        return second.where(lambda value: test(first.domain[0], value))
    if len(second.domain) == 1:
        return first.where(lambda value: test(value, second.domain[0]))
    return Pair(first, second, test)


def distinct(items: Sequence[Int], ignore: int | None = None) -> Bool:
    return Distinct(tuple(items), ignore) if len(items) > 1 else TRUE


def digit_set(items: Sequence[Int], sets: Iterable[Iterable[int]]) -> Bool:
    possible = {value for item in items for value in item.domain}
    kept = tuple(option for option in map(frozenset, sets) if len(option) == len(items) and option <= possible)
    return DigitSet(tuple(items), kept) if kept else FALSE


def connected(nodes: Sequence[Bool], links: Iterable[tuple[int, int, Bool]]) -> Bool:
    return Connected(tuple(nodes), tuple(links)) if len(nodes) > 1 else TRUE


def parts_of(term: Term) -> Sequence[Term]:
    match term:
        case And() | Or():
            return term.parts
        case Not():
            return (term.part,)
        case Member():
            return (term.item,)
        case Pair():
            return (term.first, term.second)
        case Choice():
            return (term.condition, term.then, term.otherwise)
        case Sum():
            return [part for _, part in term.parts]
        case Apply():
            return term.arguments
        case Distinct() | DigitSet():
            return term.items
        case Connected():
            return (*term.nodes, *(link for _, _, link in term.links))
    return ()
