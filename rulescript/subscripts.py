"""Square brackets: indexes, slices and dictionary entries.

A negative index counts from the end if it is known before solving, or is written with a leading minus. Otherwise it has
fallen off the start of the list. On plain numbers every index is known, so that run is told which were known before.
"""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rulescript import lists, numbers, operators
from rulescript.context import Scope, site
from rulescript.errors import Mistake
from rulescript.meter import sized
from rulescript.numbers import Small
from rulescript.truths import Truth, both
from rulescript.values import Lookup, Mark, Place, Sparse, Value, cases, lift, listed, numeric, partial, whole_number

if TYPE_CHECKING:
    from rulescript.expressions import Expressions


def load(run: Expressions, node: ast.Subscript, scope: Scope) -> Value:
    container = run.value(node.value, scope)
    if isinstance(node.slice, ast.Slice):
        return _slice(run, container, node.slice, scope)
    key = run.value(node.slice, scope)
    if type(container) is dict and type(key) is Place and key in container:
        return container[key]
    if type(container) in (list, tuple) and type(key) is int and 0 <= key < len(container):
        return container[key]

    def take(items: Value) -> Value:
        if isinstance(items, dict | Lookup):
            return lift(lambda one: operators.entry(items, one), key)
        defined, index, from_end = _position(run, node.slice, key)
        if isinstance(items, Mark) and (not isinstance(index, int) or index):
            run.world.in_order.add(items.drawn)
        return partial(defined, defined is not False and lists.item_at(items, index, from_end))

    return lift(take, container)


def _position(run: Expressions, node: ast.expr, value: Value) -> tuple[Truth, Small, bool]:
    defined, number = numeric(value)
    index, first = numbers.narrow(number), node
    while isinstance(first, ast.BinOp) and isinstance(first.op, ast.Add | ast.Sub):
        first = first.left
    if isinstance(first, ast.UnaryOp) and isinstance(first.op, ast.USub):
        return defined, index, True
    if isinstance(index, int) and index < 0 and not run.plain:
        run.from_end.add((site(node), index))
    return defined, index, isinstance(index, int) and (site(node), index) in run.from_end


def _slice(run: Expressions, container: Value, node: ast.Slice, scope: Scope) -> Value:
    bounds = [None if part is None else run.value(part, scope) for part in (node.lower, node.upper, node.step)]
    if bounds[2] is not None:
        return lift(
            lambda *given: run.new(_stepped(*given)), container, *(b if b is None else cases(b) for b in bounds)
        )
    (has_start, start, early), (has_stop, stop, late) = (
        (True, None, False) if part is None or bound is None else _position(run, part, bound)
        for part, bound in zip((node.lower, node.upper), bounds, strict=False)
    )
    found = lift(lambda items: run.new(operators.sliced(items, start, stop, (early, late))), container)
    return partial(both(has_start, has_stop), found)


def _stepped(value: Value, start: int | None, stop: int | None, step: int) -> Value:
    items = lists.as_list(value)
    if step == 0:
        raise Mistake("The step of a slice cannot be 0.")
    if not isinstance(items, Sparse):
        return (
            items[start:stop:step] if isinstance(items, str) else [x for _, x in lists.ordered(items)[start:stop:step]]
        )
    if (start, stop, step) == (None, None, -1):
        return lists.backwards(items)
    if min(start or 0, stop or 0, step) < 0:
        raise Mistake("On a list that the solver has yet to find, a slice with a step cannot count from the end.")
    return listed(lists.packed(items)[start:stop:step])


def store(run: Expressions, container: Value, key: Value, value: Value) -> None:
    run.change(container)
    if isinstance(container, dict):
        container[operators.as_key(key)] = value
        if len(container) % 1_000 == 1:
            sized(len(container))
    elif -len(container) <= whole_number(key) < len(container):
        container[key] = value
    else:
        raise Mistake(f"There is no member {key} in this list of {len(container)}; the first is member 0.")
