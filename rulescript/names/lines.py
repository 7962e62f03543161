"""Lines that the solver draws."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from cluegraph.geometry import DIAGONAL, KING, ORTHOGONAL, around, pairs, squares
from cluegraph.layers.fence import Fence
from cluegraph.layers.loop import Loop
from cluegraph.model import Model
from rulescript import lists, numbers, walks
from rulescript.errors import Mistake
from rulescript.lists import Chain
from rulescript.meter import spend
from rulescript.names.areas import presence
from rulescript.names.table import Builtin, topic
from rulescript.truths import Truth, both, either, every, implies, known, negate, some
from rulescript.values import (
    UNDEFINED,
    Function,
    Line,
    Lookup,
    Place,
    Thing,
    Value,
    as_place,
    partial,
    switch,
)

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("What the solver places")
_UNDIRECTED = "A circuit has no direction, so use .on, .joins, .straight and .turns."


def of_two_cells(run: Expressions, word: str, test: Callable[[Place, Place], Truth]) -> Callable[[], Value]:
    """An attribute that is called with two cells. It is false if either is off the grid."""
    return lambda: Builtin(word, lambda _, a, b: None not in (a, b) and test(as_place(a), as_place(b)), run)


class _Path:
    def __init__(self, run: Expressions, loop: Loop, anchor: Place | None) -> None:
        self._run, self._loop, self._anchor = run, loop, anchor
        world, view = run.world, run.world.view
        self.places: list[Place] = world.places(world.board.cells)
        self.near = {a: world.places(loop.neighbours(world.board, a.at)) for a in self.places}
        self.goes = {
            (a, b): known(loop.goes_term(view, a.at, b.at)) if isinstance(view, Model) else loop.goes(view, a.at, b.at)
            for a in self.places
            for b in self.near[a]
        }
        spend(10 * len(self.goes))
        entered = {a: some(self.goes[b, a] for b in self.near[a]) for a in self.places}
        left = {a: some(self.goes[a, b] for b in self.near[a]) for a in self.places}
        self.on = {a: some(self.joins(a, b) for b in self.near[a]) for a in self.places}
        self.start = {a: not loop.closed and both(left[a], negate(entered[a])) for a in self.places}
        self.end = {a: not loop.closed and both(entered[a], negate(left[a])) for a in self.places}

    def step(self, a: Place, b: Place) -> Truth:
        if not self._loop.directed:
            raise Mistake(_UNDIRECTED)
        return self.goes.get((a, b), False)

    def joins(self, a: Place, b: Place) -> Truth:
        a, b = (a, b) if a.at < b.at else (b, a)
        forth = self.goes.get((a, b), False)
        return either(forth, self.goes.get((b, a), False)) if self._loop.directed else forth

    def _first(self) -> list[Truth]:
        """A loop is counted from its start, or else from its first cell in reading order."""
        if not self._loop.closed:
            return list(self.start.values())
        found: dict[Place, Truth] = {}
        earlier: Truth = False
        for place in sorted(self.places, key=lambda place: place is not self._anchor):
            found[place], earlier = both(self.on[place], negate(earlier)), either(earlier, self.on[place])
        return [found[place] for place in self.places]

    def cells(self) -> Value:
        if not self._loop.directed:
            raise Mistake(_UNDIRECTED)
        first, world = self._first(), self._run.world
        if not self._run.plain:
            index = {place: n for n, place in enumerate(self.places)}
            links = [(so, index[a], index[b]) for (a, b), so in self.goes.items()]
            return Chain([(so, a) for a, so in self.on.items()], links, first, world.numbering, self._loop.closed)
        onward = {a: b for (a, b), so in self.goes.items() if so}
        route = Line(place for place, so in zip(self.places, first, strict=True) if so)
        while route and route[-1] in onward and onward[route[-1]] not in route:
            route.append(onward[route[-1]])
        route.closed = self._loop.closed
        return route

    def position(self, cells: Value, place: Place) -> Value:
        if place not in self.on:
            return UNDEFINED
        if isinstance(cells, Chain):
            return partial(self.on[place], cells.positions()[self.places.index(place)])
        return cells.index(place) if self.on[place] else UNDEFINED

    def straight(self, place: Place) -> Truth:
        opposite = (
            (a, self._run.world.place((2 * place.at[0] - a.at[0], 2 * place.at[1] - a.at[1]))) for a in self.near[place]
        )
        return some(both(self.joins(place, a), self.joins(place, b)) for a, b in opposite if a.at < b.at)

    def untouched(self, corners: bool) -> Truth:
        """Cells of the line that meet are neighbours along it; at a corner, they may have one cell between."""
        place, facts = self._run.world.place, []
        for a, b in (
            (place(a), place(b)) for a, b in pairs((p.at for p in self.places), KING if corners else ORTHOGONAL)
        ):
            between = [both(self.joins(a, c), self.joins(c, b)) for c in self.near[a]]
            slanting = (b.at[0] - a.at[0], b.at[1] - a.at[1]) in DIAGONAL
            facts.append(implies(both(self.on[a], self.on[b]), some([self.joins(a, b), *between * slanting])))
        return every(facts)

    def thing(self) -> Thing:
        cells, run = cache(self.cells), self._run
        middle = {a: every((so, negate(self.start[a]), negate(self.end[a]))) for a, so in self.on.items()}
        attributes: dict[str, Callable[[], Value]] = {
            "on": lambda: dict(self.on),
            "start": lambda: dict(self.start),
            "end": lambda: dict(self.end),
            "step": of_two_cells(run, "step", self.step),
            "joins": of_two_cells(run, "joins", self.joins),
            "cells": cells,
            "steps": lambda: walks.steps(cells()),
            "position": lambda: Lookup(lambda place: self.position(cells(), place)),
            "length": lambda: numbers.count(self.on.values()),
            "straight": lambda: {a: self.straight(a) for a in self.places},
            "turns": lambda: {a: both(middle[a], negate(self.straight(a))) for a in self.places},
            "closed": lambda: self._loop.closed,
        }
        return Thing("a path", attributes, members="cells")


def _permission(run: Expressions, allowed: Value) -> Callable[[Place, Place], Truth]:
    if allowed is None:
        return lambda a, b: True
    if not isinstance(allowed, Function):
        there = presence(allowed)
        return lambda a, b: both(there.get(a, False), there.get(b, False))
    passes = run.test(allowed)
    return (lambda a, b: both(passes(a), passes(b))) if len(getattr(allowed, "parameters", ())) == 1 else passes


@name("snake = path(start=r1c1, end=r6c6, touching=False)\nassert whisper(snake, 3) and snake.length < 14")
def path(
    run: Expressions,
    closed: Value = False,
    diagonal: Value = False,
    allowed: Value = None,
    *,
    start: Value = None,
    end: Value = None,
    directed: Value = True,
    touching: Value = True,
    corners: Value = True,
    crossing: Value = True,
    answer: Value = True,
    counts: Value = True,
) -> Value:
    """One line of at least one step, which never branches or comes to a cell twice. `allowed` is a test on each step
    `(a, b)` or each cell, or a list of cells, and may depend on the solution. With `directed=False` the solver still
    picks a direction, but the other one is no second solution. `touching=False` keeps it from running beside itself,
    `corners=False` from meeting itself at a corner too, and `crossing=False` keeps diagonal steps from crossing.

    It is the list of its cells in order, as is `.cells`. It has `.length` in cells, `.steps`, `.step(a, b)`,
    `.joins(a, b)` for either way, and for each cell `.on[c] .start[c] .end[c] .straight[c] .turns[c]` and
    `.position[c]`, from 0. A loop has no start or end, and is counted from `start` or its first cell in reading
    order."""
    world, (node, scope), key = run.world, run.at, run.layer_key()
    first, last = (None if place is None else as_place(place) for place in (start, end))
    if switch(closed) and last:
        raise Mistake("A closed path has no end.")
    moves, permits = KING if switch(diagonal) else ORTHOGONAL, _permission(run, allowed)
    world.touched = {}
    places = world.places(world.board.cells)
    permitted = {(a.at, b): permits(a, world.place(b)) for a in places for b in around(a.at, moves) if b in world.board}
    barred = (step for step in pairs(world.board.cells, moves) if permitted[step] is permitted[step[::-1]] is False)
    loop = Loop(
        name=(key,),
        directed=True,
        closed=closed,
        ends=tuple(place.at for place in (first, last) if place) if first and first is not last and not closed else (),
        moves=moves,
        walls=frozenset(() if run.rehearsing else barred),  # What the cells are worth is not yet known in a rehearsal.
        crossing=switch(crossing),
        reversible=not switch(directed),
        asked=switch(counts),
    )
    own = _Path(run, world.layer(key, loop, switch(answer)), first)
    facts = [implies(so, permitted[a.at, b.at]) for (a, b), so in own.goes.items()]
    facts += [(own.on if closed else own.start).get(first, False)] if first else []
    facts += [own.end.get(last, False)] if last else []
    facts += [] if switch(touching) and switch(corners) else [own.untouched(not corners)]
    if any(fact is not True for fact in facts):
        run.state(every(facts), node, scope, "the course of the path")
    return own.thing()


@name("loop = circuit()\nassert loop.turns[r2c2] and loop.length == 8")
def circuit(run: Expressions, allowed: Value = None) -> Value:
    """A closed `path` of orthogonal steps with no direction or order at all, which is quicker. It has `.on[c]`,
    `.straight[c]`, `.turns[c]`, `.joins(a, b)` and `.length`. `allowed` lists the cells that it may use."""
    world, key = run.world, run.layer_key()
    free = world.board if allowed is None else {as_place(cell).at for cell in lists.known_list(allowed)}
    walls = frozenset((a, b) for a, b in pairs(world.board.cells) if a not in free or b not in free)
    return _Path(run, world.layer(key, Loop(name=(key,), walls=walls), True), None).thing()


@name("one, other = paths([r1c1, r6c6])\nassert one.length == other.length == 3 and sum(one) == sum(other)")
def paths(run: Expressions, starts: Value, **options: Value) -> Value:
    """A path from each of the cells, no two of which share a cell. It takes the keywords of `path`, and
    `crossing=False` also keeps one from crossing another."""
    if "start" in options:
        raise Mistake("The starts of paths(...) are its first argument.")
    at, found = run.at, []
    for start in lists.known_list(starts):
        run.at = at
        found.append(Builtin("paths", path, run)(start=start, **options))
    on = [one.get("on") for one in found]
    spend(len(on) ** 2 * len(run.world.board.cells))
    meetings = [both(a[place], b[place]) for n, a in enumerate(on) for b in on[:n] for place in a]
    if options.get("crossing") is False and options.get("diagonal"):
        for a, b, c, d in map(run.world.places, squares(run.world.board.cells)):
            falling, rising = ([one.get("joins")(*ends) for one in found] for ends in ((a, d), (b, c)))
            meetings.append(both(some(falling), some(rising)))
    run.state(negate(some(meetings)), *at, "the paths keep apart")
    return found


@name("loop = fence()\nassert loop.sides[r2c2] == 3 and loop.inside[r2c2]")
def fence(run: Expressions, *, shaded: Value = False, answer: Value = True) -> Value:
    """One loop along the grid lines that never touches itself. It has `.inside[c]`, `.sides[c]`, the number of the
    cell's sides that it runs along, and `.parts(a, b)`, whether it runs between two neighbours. With `shaded`,
    the answer shows the cells outside it as shaded."""
    world, key = run.world, run.layer_key()
    if any(isinstance(layer, Fence) for own, layer in world.layers.items() if own != key):
        raise Mistake("A script may call fence() only once.")
    layer = world.layer(key, Fence(shades_outside=switch(shaded)), switch(answer))
    view, places = world.view, world.places(world.board.cells)

    def parts(a: Place, b: Place) -> Truth:
        if b.at not in around(a.at) or not (a.at in world.board or b.at in world.board):
            return False
        return layer.parts_term(view, a.at, b.at) if isinstance(view, Model) else layer.parts(view, a.at, b.at)

    def inside(place: Place) -> Truth:
        return layer.inside_term(view, place.at) if isinstance(view, Model) else layer.inside(view, place.at)

    attributes: dict[str, Callable[[], Value]] = {
        "inside": lambda: {place: inside(place) for place in places},
        "sides": lambda: {a: numbers.count(parts(a, b) for b in world.places(around(a.at))) for a in places},
        "parts": of_two_cells(run, "parts", parts),
    }
    return Thing("a fence", attributes)
