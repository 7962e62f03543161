"""Everything that may follow a dot. No name of a script's ever reaches a Python object."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from operator import ne
from typing import TYPE_CHECKING, Any

from cluegraph.board import EMPTY
from rulescript import lists, numbers, operators
from rulescript.errors import Mistake
from rulescript.meter import bounded, sized
from rulescript.names.table import Builtin
from rulescript.truths import both, negate, some
from rulescript.values import (
    Either,
    Line,
    Mark,
    Place,
    Sparse,
    Thing,
    Value,
    as_text,
    kind,
    lift,
    listed,
    merge,
    wrong,
)

if TYPE_CHECKING:
    from rulescript.expressions import Expressions


def _box(place: Place) -> int | None:
    index = place.world.board.box_of.get(place.at)
    return None if index is None else index + 1


def _label(mark: Mark) -> str:
    mark.world.labels_read.add(mark.drawn)
    return mark.drawn.label


def _number(mark: Mark) -> int | None:
    if found := re.fullmatch(r"[-−+]?[0-9]{1,18}", mark.drawn.label.strip()):
        _label(mark)
        return int(found[0].replace("−", "-"))
    mark.world.lacked_number = mark.drawn
    return None


OF_CELLS: dict[str, Callable[[Place], Value]] = {
    "row": lambda place: place.at[0] + 1,
    "col": lambda place: place.at[1] + 1,
    "box": _box,
    "digit": lambda place: place.world.digit(place),
    "digits": lambda place: place.world.held(place),
    "several": lambda place: some(numbers.compare(ne, digit, EMPTY) for digit in place.world.digits(place)[1:2]),
    "empty": lambda place: place.world.empty(place),
    "value": lambda place: place.world.value(place),
}
OF_MARKS: dict[str, Callable[[Mark], Value]] = {
    "label": _label,
    "number": _number,
    "numbers": lambda mark: [bounded(int(run[:20])) for run in re.findall("[0-9]+", _label(mark))],
    "digits": lambda mark: [int(sign) for sign in _label(mark) if "0" <= sign <= "9"],
    "colour": lambda mark: mark.drawn.colour,
    "shape": lambda mark: mark.drawn.shape,
    "size": lambda mark: mark.drawn.size,
    "group": lambda mark: mark.drawn.group,
    "closed": lambda mark: mark.closed,
    "direction": lambda mark: mark.drawn.direction or (0, 0),
    "bulb": lambda mark: Line(mark[: mark.drawn.bulb]),
    "shaft": lambda mark: Line(mark[mark.drawn.bulb :]),
    "cell": lambda mark: mark.world.place(mark.drawn.cell or mark.drawn.cells[0]),
}


def _append(run: Expressions, items: list[Value], item: Value) -> None:
    _extend(run, items, [item])


def _extend(run: Expressions, items: list[Value], more: Value) -> None:
    run.change(items)
    items += lists.known_list(more)
    if len(items) % 1_000 == 1 or len(more) > 1:
        sized(len(items))


def _count(run: Expressions, items: Value, item: Value) -> Value:
    return numbers.count(both(there, operators.matches(item, own)) for there, own in lists.members(items))


def _index(run: Expressions, items: Value, item: Value) -> Value:
    options, so_far = [], operators.is_defined(item)
    for there, (position, own) in lists.members(lists.numbered(listed(lists.ordered(items)))):
        found = both(there, operators.matches(item, own))
        options.append((both(so_far, found), position))
        so_far = both(so_far, negate(found))
    return merge(options)


def _get(run: Expressions, table: dict[Value, Value], key: Value, default: Value = None) -> Value:
    def get(one: Value) -> Value:
        there = operators.contains(table, one)
        return merge([(there, there is not False and operators.entry(table, one)), (negate(there), default)], True)

    return table[key] if type(key) is Place and key in table else lift(get, key)


def _copy(items: Value) -> list[Value]:
    sized(len(items))
    return list(items)


def _on_text(method: Callable[..., Value], most: int = 0) -> Callable[..., Value]:
    def call(run: Expressions, text: str, *given: Value) -> Value:
        if len(given) > most or "" in map(as_text, given):
            raise Mistake("The arguments do not fit.")
        sized(len(text))
        return method(text, *given)

    return call


OF_LISTS = {"append": _append, "extend": _extend, "count": _count, "index": _index}
OF_DICTIONARIES: dict[str, Callable[..., Value]] = {
    "get": _get,
    "keys": lambda run, table: _copy(table),
    "values": lambda run, table: _copy(table.values()),
    "items": lambda run, table: _copy(table.items()),
}
OF_TEXTS: dict[str, Callable[..., Value]] = {
    "split": _on_text(str.split, 1),
    "strip": _on_text(str.strip, 1),
    "lower": _on_text(str.lower),
    "upper": _on_text(str.upper),
    "isdigit": _on_text(lambda text: text.isascii() and text.isdigit()),
    "startswith": lambda run, text, start: text.startswith(as_text(start)),
    "endswith": lambda run, text, end: text.endswith(as_text(end)),
}
_METHODS: tuple[tuple[Any, Mapping[str, Callable[..., Value]]], ...] = (
    (dict, OF_DICTIONARIES),
    (list | tuple | Sparse, OF_LISTS),
    (str, OF_TEXTS),
)


def attribute(run: Expressions, value: Value, name: str) -> Value:
    if type(value) is Place and name in OF_CELLS:
        return OF_CELLS[name](value)
    if type(value) is Either:
        return lift(lambda one: _attribute(run, one, name), value)
    return _attribute(run, value, name)


def _attribute(run: Expressions, value: Value, name: str) -> Value:
    if isinstance(value, Place) and name in OF_CELLS:
        return OF_CELLS[name](value)
    if isinstance(value, Mark) and name in OF_MARKS:
        return OF_MARKS[name](value)
    if isinstance(value, Mark) and name in OF_CELLS and len(value) == 1:
        return OF_CELLS[name](value[0])
    if isinstance(value, Thing) and name in value.makers:
        return value.get(name)
    if isinstance(value, Thing) and value.members and name in OF_LISTS:
        value = lists.as_list(value)
    if value is None:
        raise wrong(f"something with a .{name}", value)
    methods = next((table for types, table in _METHODS if isinstance(value, types)), {})
    if name in methods:
        return Builtin(name, methods[name], run, (value,), lifted=False)
    kinds: dict[str, Iterable[str]] = {"a cell": OF_CELLS, "a mark": OF_MARKS}
    own = value.makers if isinstance(value, Thing) else kinds.get(kind(value), methods)
    known = f"; it has .{' .'.join(own)}" if own else ""
    raise Mistake(f"This is {kind(value)}, which has no .{name[:40]}{known}.")
