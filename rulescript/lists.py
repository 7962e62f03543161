"""Lists whose members may be absent: their order, indexes and slices."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from rulescript import numbers
from rulescript.errors import Missing, Mistake
from rulescript.meter import once, sized, spend
from rulescript.numbers import Small
from rulescript.truths import Truth, both, either, every, negate, some
from rulescript.values import (
    Either,
    Link,
    Mark,
    Measured,
    Member,
    Sparse,
    Thing,
    Value,
    listed,
    merge,
    partial,
    wrong,
)

_LISTS = (list, tuple, Sparse, str)


class Chain(Sparse):
    """Cells in the order of a line that the solver draws. Working out their positions is costly, so it is put off."""

    def __init__(
        self,
        members: Sequence[Member],
        links: Sequence[Link],
        first: Sequence[Truth],
        numbering: Callable[[Chain], Sequence[Small]],
        closed: bool = False,
    ) -> None:
        self.positions = cache(lambda: once(lambda: numbering(self)))
        super().__init__(members, self.positions)
        self.links, self.first, self.numbering, self.closed = links, first, numbering, closed

    def last(self) -> list[Truth]:
        onward: list[list[Truth]] = [[] for _ in self.members]
        for linked, a, b in self.links:
            onward[a].append(both(linked, negate(self.first[b])))
        return [both(there, negate(some(ways))) for (there, _), ways in zip(self.members, onward, strict=True)]


def as_list(value: Value) -> Sequence[Value] | Sparse:
    if isinstance(value, _LISTS):
        return value
    if isinstance(value, Thing) and value.members:
        return as_list(value.get(value.members))
    raise wrong("a list", value)


def members(value: Value) -> Sequence[Member]:
    """In no particular order. Those of an `Either` are the members of whichever list it is."""
    if isinstance(value, Either):
        lists = [(there, option) for there, option in value.options if option is not None]
        return [(both(there, inner), item) for there, option in lists for inner, item in members(option)]
    items = as_list(value)
    found = items.members if isinstance(items, Sparse) else [(True, item) for item in items]
    spend(1 + len(found) // 2)
    return found


def ranks_of(value: Value) -> Callable[[], Sequence[Small]] | None:
    if isinstance(value, Either):
        return no_order if any(option is not None and ranks_of(option) for _, option in value.options) else None
    items = as_list(value)
    return items.ranks if isinstance(items, Sparse) else None


def no_order() -> Sequence[Small]:
    raise Mistake("This list is gathered from a path in a way that gives its members no order.")


def known_list(value: Value) -> Sequence[Value]:
    items = list(value) if isinstance(value, dict) else as_list(value)
    if isinstance(items, Sparse):
        raise Mistake("This must be a list whose members are known before solving.")
    return items


def ordered(value: Value) -> Sequence[Member]:
    everyone, ranks = members(value), ranks_of(value)
    if isinstance(value, Mark):
        value.world.in_order.add(value.drawn)
    if ranks is None:
        return everyone
    slots: dict[int, list[Member]] = {}
    for (there, item), rank in zip(everyone, ranks(), strict=True):
        for number in numbers.domain(rank) if there is not False else ():
            slots.setdefault(number, []).append((both(there, numbers.compare(operator.eq, rank, number)), item))
    return [_slot(slots[number]) for number in sorted(slots)]


def _slot(options: Sequence[Member]) -> Member:
    """The value means nothing if no option holds."""
    return some(there for there, _ in options), merge(options, whole=True)


def _positions(everyone: Sequence[Member], most: float) -> list[dict[int, Truth]]:
    """For each member and each number up to `most`, whether just so many are there before it."""
    found: list[dict[int, Truth]] = []
    before: dict[int, Truth] = {0: True}
    for there, _ in everyone:
        found.append(before)
        after: dict[int, Truth] = {}
        for number, so in before.items():
            for onward, way in ((number, both(so, negate(there))), (number + 1, both(so, there))):
                if way is not False and onward <= most:
                    after[onward] = either(after.get(onward, False), way)
        spend(2 * len(before))
        before = after
    return found


def packed(value: Value, most: float = float("inf")) -> Sequence[Member]:
    """The first member, the second and so on: those that are absent all come last."""
    items, everyone = as_list(value), ordered(value)
    if isinstance(items, Chain) or not isinstance(items, Sparse):
        return everyone
    slots: dict[int, list[Member]] = {}
    for (there, item), positions in zip(everyone, _positions(everyone, most), strict=True):
        for number, so in positions.items():
            slots.setdefault(number, []).append((both(there, so), item))
    return [_slot(slots[number]) for number in sorted(slots)]


def length(value: Value) -> Small:
    items = as_list(value)
    if isinstance(items, Measured):
        return items.size()
    return numbers.count(there for there, _ in items.members) if isinstance(items, Sparse) else len(items)


def numbered(value: Value) -> list[Value] | Sparse:
    """Pairs of a position and a member."""
    items = as_list(value)
    if isinstance(items, Chain):
        paired = zip(items.members, items.positions(), strict=True)
        return Sparse([(there, (position, item)) for (there, item), position in paired], items.positions)
    everyone, found = ordered(items), []
    before: Small = 0
    for there, item in everyone:
        found.append((there, (before, item)))
        before = numbers.narrow(numbers.total((before, numbers.choose(there, 1, 0))))
    return listed(found)


def backwards(value: Value) -> list[Value] | Sparse:
    if ranks := ranks_of(value):
        return Sparse(members(value), lambda: [numbers.narrow(numbers.linear([(-1, rank)])) for rank in ranks()])
    return listed(reversed(ordered(value)))


def joined(values: Sequence[Value]) -> list[Value] | Sparse:
    """One list after another."""
    sized(sum(len(members(value)) for value in values))

    def ranks() -> list[Small]:
        found: list[Small] = []
        for value in values:
            own = ranked() if (ranked := ranks_of(value)) else range(len(members(value)))
            shift = max((numbers.domain(rank)[-1] for rank in found), default=0) + 1
            shift -= min((numbers.domain(rank)[0] for rank in own), default=0)
            found += [numbers.narrow(numbers.total((rank, shift))) for rank in own]
        return found

    return listed((m for value in values for m in members(value)), ranks if any(map(ranks_of, values)) else None)


def item_at(value: Value, index: Small, from_end: bool) -> Value:
    """`from_end` says whether a negative index counts from the end, or is outside the list."""
    items = as_list(value)
    if isinstance(index, int) and not isinstance(items, Sparse):
        if not -len(items) * from_end <= index < len(items):
            raise Missing(f"There is no member {index} in this list of {len(items)}; the first is member 0.")
        return items[index]
    if isinstance(items, Chain) and isinstance(index, int) and -from_end <= index <= 0:
        return merge(zip(items.last() if index else items.first, (item for _, item in items.members), strict=True))
    wanted = numbers.domain(index)
    slots = dict(enumerate(packed(items, wanted[-1]))) if wanted[-1] >= 0 else {}
    if from_end and wanted[0] < 0:
        slots |= {~number: slot for number, slot in enumerate(packed(backwards(items), ~wanted[0]))}
    return pick(index, {number: slots[number] for number in wanted if number in slots})


def pick(index: Small, slots: dict[int, Member]) -> Value:
    """The slot that has this number."""
    whole = len(slots) == len(numbers.domain(index))
    if slots and all(there is True and type(item) is int for there, item in slots.values()):
        spare = next(iter(slots.values()))
        table = numbers.tabulate(lambda number: slots.get(number, spare)[1], index)
        return partial(whole or numbers.passes(slots.__contains__, index), table)
    options = ((numbers.compare(operator.eq, index, n), partial(there, item)) for n, (there, item) in slots.items())
    return merge(options, whole)


def stretch(value: Value, start: Small | None, stop: Small | None) -> list[Value] | Sparse:
    """The members from one position up to another. Neither counts from the end."""
    items = as_list(value)
    pairs = members(numbered(items))
    kept = ((both(there, _within(start, at, stop)), item) for there, (at, item) in pairs)
    return listed(kept, items.positions if isinstance(items, Chain) else None)


def _within(start: Small | None, position: Small, stop: Small | None) -> Truth:
    after = start is None or numbers.compare(operator.le, start, position)
    return both(after, stop is None or numbers.compare(operator.gt, stop, position))


def trimmed(chain: Chain, first: bool, last: bool) -> Sparse:
    """Without one end or both, which takes no positions."""
    ends: Iterable[tuple[Truth, Truth]] = zip(chain.first, chain.last(), strict=True)
    inner = [every((negate(both(first, a)), negate(both(last, b)))) for a, b in ends]
    kept = [(both(there, keep), item) for (there, item), keep in zip(chain.members, inner, strict=True)]
    return Sparse(kept, chain.positions)
