"""Going along a list: steps, windows and runs, which follow branches, close loops and pass over absent members."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence

from rulescript import lists
from rulescript.lists import Chain
from rulescript.meter import sized, spend
from rulescript.reach import network
from rulescript.truths import Truth, both, either, negate, some
from rulescript.values import Line, Link, Member, Sparse, Value, listed

Together = Callable[[Value, Value], Truth]
Define = Callable[[Truth], None]


def linked(value: Value) -> tuple[Sequence[Member], Sequence[Link]]:
    """The members, and the steps that may lead from one to another."""
    items = lists.as_list(value)
    if isinstance(items, Chain):
        return items.members, items.links
    if isinstance(items, Line) and items.links is not None:
        return lists.members(items), [(True, a, b) for a, b in items.links]
    everyone, links = lists.ordered(items), []
    for a, (there, _) in enumerate(everyone):
        for b in range(a + 1, len(everyone)):
            links.append((both(there, everyone[b][0]), a, b))
            if (there := both(there, negate(everyone[b][0]))) is False:
                break
    closing: list[Link] = [(True, len(everyone) - 1, 0)] if isinstance(items, Line) and items.closed else []
    return everyone, links + closing


def _gathered(value: Value, found: Sequence[tuple[int, Member]]) -> list[Value] | Sparse:
    """Parts of a list, each with the member that it starts at."""
    items = lists.as_list(value)
    ranks = (lambda: [items.positions()[start] for start, _ in found]) if isinstance(items, Chain) else None
    return listed((part for _, part in found), ranks)


def steps(value: Value) -> list[Value] | Sparse:
    everyone, links = linked(value)
    return _gathered(value, [(a, (there, (everyone[a][1], everyone[b][1]))) for there, a, b in links])


def windows(value: Value, size: int) -> list[Value] | Sparse:
    items, (everyone, links) = lists.as_list(value), linked(value)
    two_way = isinstance(items, Line) and items.links is not None and not items.directed
    onward = defaultdict(list)
    for there, a, b in links:
        onward[a].append((there, b))
        onward[b] += [(there, a)] * two_way
    walks: list[tuple[Truth, tuple[int, ...]]] = [(there, (n,)) for n, (there, _) in enumerate(everyone)]
    for _ in range(min(size, len(everyone) + 1) - 1):
        sized(sum(len(onward[walk[-1]]) for _, walk in walks))
        spend(sum(len(walk) for _, walk in walks))
        walks = [(both(so, go), (*walk, n)) for so, walk in walks for go, n in onward[walk[-1]] if n not in walk]
    kept = [(there, walk) for there, walk in walks if not two_way or walk[0] <= walk[-1]]
    return _gathered(items, [(walk[0], (there, [everyone[n][1] for n in walk])) for there, walk in kept])


def runs(value: Value, together: Together, define: Define) -> list[Value] | Sparse:
    items, (everyone, links) = lists.as_list(value), linked(value)
    kept = [(both(there, together(everyone[a][1], everyone[b][1])), a, b) for there, a, b in links]
    if isinstance(items, Line) and items.links is not None:
        return _branching_runs(everyone, kept, define)
    arrivals = defaultdict(list)
    for there, _, b in kept:
        arrivals[b].append(there)
    starts = [both(there, negate(some(arrivals[n]))) for n, (there, _) in enumerate(everyone)]
    closed = isinstance(items, Line | Chain) and items.closed
    if closed:  # A loop with no break is one run.
        unbroken = negate(some(starts))
        firsts = items.first if isinstance(items, Chain) else [n == 0 for n in range(len(everyone))]
        starts = [either(start, both(unbroken, first)) for start, first in zip(starts, firsts, strict=True)]
    if isinstance(items, Chain):
        return _chain_runs(items, [(both(go, negate(starts[b])), a, b) for go, a, b in kept], starts, define)
    return listed((start, _run(everyone, starts, n, closed)) for n, start in enumerate(starts) if start is not False)


def _run(everyone: Sequence[Member], starts: Sequence[Truth], first: int, closed: bool) -> Value:
    going: Truth = True
    found: list[Member] = [(True, everyone[first][1])]
    for later in range(first + 1, len(everyone) + first * closed):
        there, item = everyone[later % len(everyone)]
        if (going := both(going, negate(starts[later % len(everyone)]))) is False:
            break
        found.append((both(going, there), item))
    return listed(found)


def _branching_runs(everyone: Sequence[Member], links: Sequence[Link], define: Define) -> list[Value] | Sparse:
    web, found = network([*links, *((there, b, a) for there, a, b in links)]), []
    for start in range(len(everyone)):
        reached = web.reached(start, define)
        first = negate(some(there for n, there in reached.items() if n < start))
        found.append((first, listed((there, everyone[n][1]) for n, there in reached.items() if n >= start)))
    return listed(found)


def _chain_runs(chain: Chain, links: Sequence[Link], starts: Sequence[Truth], define: Define) -> list[Value] | Sparse:
    web, found = network(links), []
    for start, begins in enumerate(starts):
        if begins is not False:
            inside = {n: both(begins, there) for n, there in web.reached(start, define).items()}
            index = {n: new for new, n in enumerate(inside)}
            own = [(both(go, inside[a]), index[a], index[b]) for go, a, b in links if a in inside and b in inside]
            members = [(there, chain.members[n][1]) for n, there in inside.items()]
            run = Chain(members, own, [both(begins, n == start) for n in inside], chain.numbering)
            found.append((start, (begins, run)))
    return _gathered(chain, found)
