"""What can be reached along links that the solver may open, as exact terms.

The nodes are taken away one at a time, each leaving shortcuts between its neighbours. One pass out through that order
and one back then give all that a node reaches, with no bound on the distance.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable

from rulescript.meter import remembered, spend
from rulescript.truths import Truth, both, implies, some
from rulescript.values import Link


class Network:
    def __init__(self, links: tuple[Link, ...]) -> None:
        self._links = links
        self._onward: dict[int, dict[int, Truth]] = {}
        """For each node in its turn, the ways to those that were then left."""
        self._inward: dict[int, dict[int, Truth]] = {}
        self._reached: dict[int, dict[int, Truth]] = {}
        ways: dict[int, dict[int, list[Truth]]] = defaultdict(dict)
        for linked, a, b in links:
            ways[a].setdefault(b, []).append(linked)
            ways[b].setdefault(a, [])
        while ways:
            node = min(ways, key=lambda node: len(ways[node]))
            onward = self._onward[node] = {other: some(found) for other, found in ways.pop(node).items()}
            inward = self._inward[node] = {other: some(ways[other].pop(node)) for other in onward}
            spend(len(ways) // 4 + len(onward) ** 2)
            for a, arriving in inward.items():
                for b, leaving in onward.items():
                    if a != b:
                        ways[a].setdefault(b, []).append(both(arriving, leaving))

    def reached(self, start: int, define: Callable[[Truth], None]) -> dict[int, Truth]:
        """`define` is given facts that follow from the terms, and that the solver would be slow to see."""
        if start not in self._reached:
            found = self._reached[start] = self._spread(start)
            ways: dict[int, list[Truth]] = defaultdict(list)
            for linked, a, b in self._links:
                ways[b].append(both(found.get(a, False), linked))
            for node in found.keys() - {start}:
                define(both(implies(some(ways[node]), found[node]), implies(found[node], some(ways[node]))))
        return self._reached[start]

    def _spread(self, start: int) -> dict[int, Truth]:
        ways: dict[int, list[Truth]] = defaultdict(list, {start: [True]})
        for node, onward in self._onward.items():
            here = some(ways[node])
            ways[node] = [here]
            for other, linked in onward.items() if here is not False else ():
                ways[other].append(both(here, linked))
        found: dict[int, Truth] = {start: True}
        for node, inward in reversed(self._inward.items()):
            spend(2 * len(inward))
            found[node] = some([*ways[node], *(both(found[other], linked) for other, linked in inward.items())])
        return {node: truth for node, truth in sorted(found.items()) if truth is not False}


class _Known:
    """The same where every link is known."""

    def __init__(self, links: Iterable[Link]) -> None:
        self._onward: dict[int, list[int]] = defaultdict(list)
        for _, a, b in links:
            self._onward[a].append(b)

    def reached(self, start: int, define: Callable[[Truth], None]) -> dict[int, Truth]:
        seen, front = {start}, [start]
        for node in front:
            fresh = set(self._onward[node]) - seen
            seen |= fresh
            front += fresh
        spend(4 * len(seen))
        return dict.fromkeys(sorted(seen), True)


def network(links: Iterable[Link]) -> Network | _Known:
    return _network(tuple(link for link in links if link[0] is not False and link[1] != link[2]))


@remembered
def _network(links: tuple[Link, ...]) -> Network | _Known:
    return _Known(links) if all(linked is True for linked, _, _ in links) else Network(links)
