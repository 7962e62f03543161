"""The values of the language besides numbers, truths, texts, lists and dictionaries.

Two ideas carry everything that the solver has yet to find. An `Either` is one of several values, or none of them.
A `Sparse` is a list whose members may be absent.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from cluegraph.geometry import Cell, cell_name
from cluegraph.terms import Bool, Int
from rulescript import numbers
from rulescript.errors import Missing, Mistake, Nothing
from rulescript.meter import once, sized, spend
from rulescript.numbers import Number, Small, Wide
from rulescript.truths import Truth, both, every, implies, some

if TYPE_CHECKING:
    from rulescript.sheet import Drawn
    from rulescript.world import World

Value = Any
Member = tuple[Truth, Value]
"""A value, with whether it is there."""
Link = tuple[Truth, int, int]
"""Whether one member of a list leads to another, both of which are then there."""


class Place:
    """A cell. A run has one of these for each, so `is` compares cells."""

    __slots__ = ("at", "world")

    def __init__(self, at: Cell, world: World) -> None:
        self.at, self.world = at, world

    def __repr__(self) -> str:
        return cell_name(self.at)


class Line(list[Value]):
    """A list that cannot be changed. It may close on itself, or branch: then `links` says which members are joined."""

    closed = False
    links: Sequence[tuple[int, int]] | None = None
    directed = False
    """Whether the links lead one way only."""


class Mark(Line):
    def __init__(self, drawn: Drawn, world: World) -> None:
        super().__init__(map(world.place, drawn.cells))
        self.drawn, self.world = drawn, world
        self.closed, self.links, self.directed = drawn.closed, drawn.links, drawn.directed

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


class Sparse:
    """If there are `ranks`, the members are not listed in order, and it gives a number for each to be sorted by."""

    def __init__(self, members: Sequence[Member], ranks: Callable[[], Sequence[Small]] | None = None) -> None:
        self.members, self.ranks = members, ranks


class Measured(Sparse):
    """A list that has quicker ways to its length, to whether it holds a digit, and perhaps to its sum."""

    def __init__(
        self,
        members: Sequence[Member],
        size: Callable[[], Small],
        holds: Callable[[int], Truth],
        total: Callable[[], Number] | None,
    ) -> None:
        super().__init__(members)
        self.size, self.holds, self.total = size, holds, total


class Either:
    """At most one option holds, and `defined` says whether one does."""

    __slots__ = ("defined", "number", "options")

    def __init__(self, options: Sequence[Member], defined: Truth) -> None:
        self.options, self.defined = options, defined
        self.number: tuple[Truth, Number] | None = None


UNDEFINED = Either((), False)
"""What an index outside its list gives, or a division by zero. Any comparison with it is false."""


class Thing:
    """Something that the solver places. Its attributes are worked out when they are first asked for."""

    def __init__(self, kind: str, attributes: dict[str, Callable[[], Value]], members: str = "") -> None:
        self.kind, self.members = kind, members
        """`members` is the attribute that it stands for where a list is wanted."""
        self.makers, self._made = attributes, dict[str, Value]()

    def get(self, name: str) -> Value:
        if name not in self._made:
            self._made[name] = once(self.makers[name])
        return self._made[name]


class Lookup:
    """A dictionary from cells whose entries are costly, and so are made one at a time."""

    def __init__(self, entry: Callable[[Place], Value]) -> None:
        self._entry, self._made = entry, dict[Place, Value]()

    def __getitem__(self, place: Place) -> Value:
        if place not in self._made:
            self._made[place] = self._entry(place)
        return self._made[place]


class Function:
    """All that a script can call."""

    name: str

    def __call__(self, /, *given: Value, **named: Value) -> Value:
        raise NotImplementedError


_KINDS: tuple[tuple[Any, str], ...] = (
    (bool | Bool, "a truth"),
    (int | Int | Wide, "a number"),
    (Place, "a cell"),
    (Mark, "a mark"),
    (list | tuple | Sparse, "a list"),
    (dict | Lookup, "a dictionary"),
    (str, "a text"),
    (Function, "a function"),
    (Either, "something that the solver has yet to find"),
)


def kind(value: Value) -> str:
    if isinstance(value, Thing):
        return value.kind
    return next((words for types, words in _KINDS if isinstance(value, types)), "None")


def wrong(wanted: str, value: Value) -> Exception:
    return (Nothing if value is None else Mistake)(f"Here {wanted} is needed, but this is {kind(value)}.")


def listed(members: Iterable[Member], ranks: Callable[[], Sequence[Small]] | None = None) -> list[Value] | Sparse:
    """A plain list if it is known which members are there."""
    everyone = list(members)
    sized(len(everyone))
    if ranks:
        return Sparse(everyone, ranks)
    kept = [member for member in everyone if member[0] is not False]
    return [value for _, value in kept] if all(there is True for there, _ in kept) else Sparse(kept)


def partial(defined: Truth, value: Value) -> Value:
    if defined is True:
        return value
    return UNDEFINED if defined is False else merge([(defined, value)])


def merge(options: Iterable[Member], whole: bool = False) -> Value:
    """The value of the option that holds. They exclude each other; `whole` says that one of them does hold."""
    ways: dict[int, tuple[Value, list[Truth]]] = {}
    conditions, lacks = [], []
    for condition, value in options:
        if condition is False:
            continue
        conditions.append(condition)
        lacks.append(implies(condition, value.defined) if isinstance(value, Either) else True)
        for inner, option in value.options if isinstance(value, Either) else [(True, value)]:
            ways.setdefault(id(option), (option, []))[1].append(both(condition, inner))
    spend(4 + 3 * len(conditions))
    defined = both(whole or some(conditions), every(lacks))
    found = [(some(reasons), value) for value, reasons in ways.values()]
    if len(found) > 1 and all(isinstance(value, bool | Bool) for _, value in found):
        found = [(defined, every(implies(*option) for option in found))]
    elif len(found) > 1 and all(isinstance(value, int | Int | Bool) for _, value in found):
        found = [(defined, _chain([(condition, numeric(value)[1]) for condition, value in found]))]
    if defined is False or not found:
        return UNDEFINED
    return found[0][1] if defined is True and len(found) == 1 else Either(found, defined)


def _chain(options: Sequence[tuple[Truth, Number]]) -> Number:
    result = options[-1][1]
    for condition, number in reversed(options[:-1]):
        result = numbers.choose(condition, numbers.narrow(number), numbers.narrow(result))
    return result


def lift(function: Callable[..., Value], *values: Value) -> Value:
    """The function of each option of the values that have several. An option for which it is missing is undefined."""
    for place, value in enumerate(values):
        if isinstance(value, Either):
            results = []
            for condition, option in value.options:
                try:
                    results.append((condition, lift(function, *values[:place], option, *values[place + 1 :])))
                except Missing:
                    results.append((condition, UNDEFINED))
            return partial(value.defined, merge(results, whole=True))
    return function(*values)


def cases(value: Value) -> Value:
    """A number as an `Either` of plain ones, for `lift`."""
    if type(value) is int:
        return value
    defined, number = numeric(value)
    number = numbers.narrow(number)
    if isinstance(number, int):
        return partial(defined, number)
    return Either([(both(defined, numbers.compare(operator.eq, number, n)), n) for n in number.domain], defined)


def numeric(value: Value) -> tuple[Truth, Number]:
    """A value in arithmetic, with whether it is defined."""
    if isinstance(value, int):
        return True, int(value)
    if isinstance(value, Place):
        return numeric(value.world.value(value))
    if isinstance(value, Int | Wide):
        return True, value
    if isinstance(value, Bool):
        return True, numbers.choose(value, 1, 0)
    if isinstance(value, Mark) and len(value) == 1:
        return numeric(value[0])
    if not isinstance(value, Either):
        raise wrong("a number", value)
    if value.number is None:
        found = [(there, *((False, 0) if option is None else numeric(option))) for there, option in value.options]
        defined = both(value.defined, every(implies(there, sound) for there, sound, _ in found))
        options = [(there, number) for there, sound, number in found if sound is not False]
        value.number = (defined, _chain(options) if options else 0)
    return value.number


_NUMBERS = (int, Place, Int, Bool, Wide)


def is_number(value: Value) -> bool:
    if isinstance(value, Either):
        return all(is_number(option) for _, option in value.options)
    return isinstance(value, _NUMBERS)


def truthy(value: Value) -> Truth:
    if type(value) is bool or isinstance(value, Bool):
        return value
    if isinstance(value, Int | Wide):
        return numbers.compare(operator.ne, value, 0)
    if isinstance(value, Either):
        return both(value.defined, every(implies(there, truthy(option)) for there, option in value.options))
    if isinstance(value, Sparse):
        return some(there for there, _ in value.members)
    return bool(value)


def whole_number(value: Value) -> int:
    if isinstance(value, Int | Bool | Wide | Place | Either):
        raise Mistake("This must be a number that is known before solving.")
    if not isinstance(value, int):
        raise wrong("a number", value)
    return int(value)


def switch(value: Value) -> bool:
    if not isinstance(value, bool):
        raise wrong("True or False", value)
    return value


def as_text(value: Value) -> str:
    if not isinstance(value, str):
        raise wrong("a text in quotes", value)
    return value


def as_place(value: Value) -> Place:
    cell = value[0] if isinstance(value, Mark) and len(value) == 1 else value
    if not isinstance(cell, Place):
        raise wrong("a cell", value)
    return cell


def as_function(value: Value) -> Function:
    if not isinstance(value, Function):
        raise wrong("a function", value)
    return value
