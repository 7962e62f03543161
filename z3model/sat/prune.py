"""Strikes out the candidates that the asserted terms plainly forbid, so that no clauses are written about them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence

from cluegraph import terms
from cluegraph.deadline import Deadline
from cluegraph.terms import Bool, Int, Term
from z3model.sat.relations import supports


def prune(asserted: Iterable[Bool], deadline: Deadline) -> dict[Term, tuple[int, ...]]:
    """Narrower domains for variables, none of them empty. The terms must still be asserted."""
    pruner = _Pruner()
    for term in asserted:
        pruner.take(term, True)
    pruner.settle(deadline)
    return pruner.known


def _variable(item: Int) -> Int:
    """What a function of one integer is a function of."""
    while isinstance(item, terms.Apply) and len(item.arguments) == 1:
        item = item.arguments[0]
    return item


class _Pruner:
    def __init__(self) -> None:
        self.known: dict[Term, tuple[int, ...]] = {}
        self._rules: list[Callable[[], None]] = []
        self._watchers: dict[Term, list[int]] = {}
        self._queue: deque[int] = deque()
        self._queued: set[int] = set()

    def take(self, term: Bool, wanted: bool) -> None:
        match term:
            case terms.Not():
                self.take(term.part, not wanted)
            case terms.And() | terms.Or() if isinstance(term, terms.And) == wanted:
                for part in term.parts:
                    self.take(part, wanted)
            case terms.Flag():
                self.known[term] = (int(wanted),)
            case terms.Member(item=item):
                allowed = term.values if wanted else set(item.domain) - term.values
                if not isinstance(item, terms.Sum):
                    self._narrow(item, allowed)
                elif allowed:
                    self._watch([part for _, part in item.parts], lambda: self._bound(item, min(allowed), max(allowed)))
            case terms.Pair():
                self._watch((term.first, term.second), lambda: self._pair(term, wanted))
            case terms.Distinct() if wanted:
                self._watch(term.items, lambda: self._singles(term.items, term.ignore))
            case terms.DigitSet() if wanted:
                self._watch(term.items, lambda: self._sets(term))

    def settle(self, deadline: Deadline) -> None:
        while self._queue:
            deadline.check()
            index = self._queue.popleft()
            self._queued.remove(index)
            self._rules[index]()

    def _watch(self, items: Iterable[Int], rule: Callable[[], None]) -> None:
        index = len(self._rules)
        self._rules.append(rule)
        self._queue.append(index)
        self._queued.add(index)
        for item in items:
            self._watchers.setdefault(_variable(item), []).append(index)

    def _values(self, item: Int) -> tuple[int, ...]:
        if isinstance(item, terms.Apply) and len(item.arguments) == 1:
            return tuple(sorted({item.table[value,] for value in self._values(item.arguments[0])}))
        return self.known.get(item, item.domain)

    def _narrow(self, item: Int, allowed: Collection[int]) -> None:
        if isinstance(item, terms.Apply) and len(item.arguments) == 1:
            self._narrow(item.arguments[0], {row[0] for row, value in item.table.items() if value in allowed})
        elif isinstance(item, terms.Var):
            before = self._values(item)
            after = tuple(filter(allowed.__contains__, before))
            if 0 < len(after) < len(before):
                self.known[item] = after
                woken = [index for index in self._watchers.get(item, ()) if index not in self._queued]
                self._queue.extend(dict.fromkeys(woken))
                self._queued.update(woken)

    def _bound(self, item: terms.Sum, least: int, most: int) -> None:
        steps = [[factor * value for value in self._values(part)] for factor, part in item.parts]
        headroom = most - item.offset - sum(map(min, steps))
        legroom = item.offset + sum(map(max, steps)) - least
        for (factor, part), own in zip(item.parts, steps, strict=True):
            low, high = max(own) - legroom, min(own) + headroom
            if min(own) < low or max(own) > high:
                self._narrow(part, {step // factor for step in own if low <= step <= high})

    def _pair(self, term: terms.Pair, wanted: bool) -> None:
        domains = self._values(term.first), self._values(term.second)
        for item, values, rows in zip(
            (term.first, term.second), domains, supports(term.test, wanted, *domains), strict=True
        ):
            if not all(rows):
                self._narrow(item, {value for value, row in zip(values, rows, strict=True) if row})

    def _singles(self, items: Sequence[Int], ignore: int | None) -> None:
        domains = list(map(self._values, items))
        placed = {values[0] for values in domains if len(values) == 1} - {ignore}
        for item, values in zip(items, domains, strict=True) if placed else ():
            if len(values) > 1 and not placed.isdisjoint(values):
                self._narrow(item, set(values) - placed)

    def _sets(self, term: terms.DigitSet) -> None:
        self._singles(term.items, None)
        domains = list(map(self._values, term.items))
        possible = set().union(*(option for option in term.sets if not any(map(option.isdisjoint, domains))))
        for item in term.items:
            self._narrow(item, possible)
