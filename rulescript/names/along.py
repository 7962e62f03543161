"""Names that take a list apart."""

from __future__ import annotations

import itertools
import operator
from math import comb
from typing import TYPE_CHECKING

from rulescript import lists, numbers, operators, walks
from rulescript.meter import sized, spend
from rulescript.names.table import topic
from rulescript.truths import Truth, both, either, every, negate, some
from rulescript.values import (
    Line,
    Value,
    as_place,
    cases,
    lift,
    listed,
    partial,
    truthy,
)

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("Lists")


@name("assert all(a + b != 7 for a, b in pairs(rows[0][:3]))")
def pairs(run: Expressions, xs: Value) -> Value:
    """Every two members, once."""
    return combinations(run, xs, 2)


@name("assert any(sum(three) == 6 for three in combinations(diagonals[0], 3))")
def combinations(run: Expressions, xs: Value, n: Value) -> Value:
    """Every choice of so many members, once."""
    items = list(xs) if isinstance(xs, dict) else xs
    everyone = lists.ordered(items)

    def chosen(size: int) -> Value:
        size = size if 0 <= size <= len(everyone) else len(everyone) + 1
        sized(comb(len(everyone), min(size, len(everyone) - size, 30)) if size <= len(everyone) else 0)
        spend(comb(len(everyone), size) * size // 2)
        choices = itertools.combinations(everyone, size)
        return listed((every(there for there, _ in some), tuple(item for _, item in some)) for some in choices)

    return lift(chosen, cases(n))


@name("assert all(a < b for a, b in steps(rows[0][:3]))")
def steps(run: Expressions, xs: Value) -> Value:
    """Each member with the next. It follows the branches of a mark, closes a loop, and passes over absent members."""
    return walks.steps(xs)


@name("assert all(sum(three) > 8 for three in windows(rows[0], 3))")
def windows(run: Expressions, xs: Value, n: Value) -> Value:
    """Each `n` members in a row, in the same way. A shorter list has none."""
    return lift(lambda size: walks.windows(xs, size) if size > 0 else [], cases(n))


@name("assert sum(until(rows[0], lambda c: c == 6)) == 5")
def until(run: Expressions, xs: Value, test: Value) -> Value:
    """The members before the first that passes the test; all of them if none does."""
    passes, kept = run.test(test), []
    going: Truth = True
    for there, item in lists.ordered(xs):
        with run.under(both(going, there)):
            going = both(going, negate(there is not False and both(there, passes(item))))
        if going is False:
            break
        kept.append((both(going, there), item))
    return listed(kept)


@name("assert len(runs(rows[0], lambda a, b: a < b)) == 2")
def runs(run: Expressions, xs: Value, together: Value) -> Value:
    """The longest stretches in which each member and the next pass `together(a, b)`."""
    return walks.runs(xs, run.test(together), run.world.define)


@name("assert same(sum(part) for part in segments(diagonals[0][:4]))")
def segments(run: Expressions, line: Value) -> Value:
    """The stretches that box borders cut a line into. The boxes may be ones that the solver places."""

    def together(a: Value, b: Value) -> Truth:
        return truthy(lift(lambda a, b: run.world.together(as_place(a), as_place(b)), a, b))

    return walks.runs(line, together, run.world.define)


@name("assert sum(sandwiched(rows[0], 1, 6)) == 9")
def sandwiched(run: Expressions, xs: Value, a: Value, b: Value) -> Value:
    """The members between the one with the value `a` and the one with `b`. It is undefined unless each comes once."""
    everyone = lists.ordered(xs)
    ends = [[both(there, operators.equal(item, end)) for there, item in everyone] for end in (a, b)]
    once = every(numbers.compare(operator.eq, numbers.count(found), 1) for found in ends)
    crusts = list(map(either, *ends))
    inside = [both(some(crusts[:n]), some(crusts[n + 1 :])) for n in range(len(crusts))]
    return partial(once, listed((both(there, so), item) for (there, item), so in zip(everyone, inside, strict=True)))


@name("assert splits(rows[0], lambda part: sum(part) == 7)")
def splits(run: Expressions, xs: Value, test: Value) -> Value:
    """Whether it can be cut into one or more stretches that each pass the test. A loop may be cut anywhere."""
    items, passes = lists.as_list(xs), run.test(test)
    everyone, closed = lists.ordered(items), isinstance(items, Line | lists.Chain) and items.closed
    size, tested = len(everyone), dict[tuple[int, int], Truth]()

    def fits(start: int, length: int) -> Truth:
        if (start, length) not in tested:
            (there, first), *rest = (everyone[n % size] for n in range(start, start + length))
            with run.under(there):
                tested[start, length] = there is not False and both(there, passes(listed([(True, first), *rest])))
        return tested[start, length]

    def whole(turn: int) -> Truth:
        cut: list[Truth] = []  # Whether the members so far are cut into stretches that pass.
        none: list[Truth] = [True]
        for end in range(1, size + 1):
            spend(end)
            ways = [both(either(none[n], n > 0 and cut[n - 1]), fits((turn + n) % size, end - n)) for n in range(end)]
            cut.append(some(ways))
            none.append(both(none[-1], negate(everyone[(turn + end - 1) % size][0])))
        return cut[-1]

    return some([whole(turn) for turn in range(size if closed else min(size, 1))])
