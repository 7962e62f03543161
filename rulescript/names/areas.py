"""Cells that hang together, and their shapes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cluegraph import terms
from cluegraph.geometry import KING, ORTHOGONAL, Cell, adjacency, around, components
from cluegraph.geometry import pairs as adjacent_pairs
from rulescript import lists
from rulescript.errors import Mistake
from rulescript.meter import spend
from rulescript.names.table import topic
from rulescript.planar import noted
from rulescript.reach import network
from rulescript.shapes import forms, shape_of
from rulescript.truths import Truth, as_term, both, either, every, iff, implies, known, negate, some
from rulescript.values import (
    Either,
    Place,
    Value,
    as_place,
    listed,
    switch,
    truthy,
)

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("Areas")
_OUTSIDE = (-9, -9)


def presence(cells: Value) -> dict[Place, Truth]:
    """Whether each cell is in a list, or is true in a dictionary."""
    everyone = [(truthy(so), cell) for cell, so in cells.items()] if isinstance(cells, dict) else lists.members(cells)
    found: dict[Place, Truth] = {}
    for there, item in everyone:
        for so, cell in item.options if isinstance(item, Either) else [(True, item)]:
            if cell is not None or not isinstance(item, Either):
                found[as_place(cell)] = either(found.get(as_place(cell), False), both(there, so))
    return {place: there for place, there in found.items() if there is not False}


def _moves(diagonal: Value) -> Sequence[Cell]:
    return KING if switch(diagonal) else ORTHOGONAL


@name("assert connected([c for c in cells if c % 2])")
def connected(
    run: Expressions, cells: Value, diagonal: Value = False, joined: Value = None, *, rim: Value = False
) -> Value:
    """Whether the cells hang together, by steps that pass `joined(a, b)` one way or the other. It is true of none.
    With `rim`, each of their groups need only touch the edge of the grid."""
    there = {place.at: so for place, so in presence(cells).items()}
    passes, place = run.test(joined) if joined else None, run.world.place
    links = {
        (a, b): passes is None or either(passes(place(a), place(b)), passes(place(b), place(a)))
        for a, b in adjacent_pairs(there, _moves(diagonal))
    }
    spend(20 * len(there))
    if switch(rim):  # All that is outside the grid is one more cell.
        links |= {(_OUTSIDE, at): True for at in there if not all(map(run.world.board.__contains__, around(at)))}
        there[_OUTSIDE] = True
    if all(isinstance(so, bool) for so in (*there.values(), *links.values())):
        adjacent = adjacency(link for link, so in links.items() if so)
        return len(components(there, lambda a: adjacent.get(a, ()))) < 2
    index = {cell: n for n, cell in enumerate(there)}
    open_links = [(index[a], index[b], as_term(so)) for (a, b), so in links.items() if so is not False]
    whole = known(terms.connected([as_term(so) for so in there.values()], open_links))
    return whole if isinstance(whole, bool) or diagonal or rim else noted(run.world, there, whole)


def spread(
    run: Expressions, nodes: Sequence[Place], passes: Callable[[Place, Place], Truth], moves: Sequence[Cell]
) -> Callable[[Place], Value]:
    """What each cell reaches."""
    index = {place.at: n for n, place in enumerate(nodes)}
    ways = [(a, nodes[index[b]]) for a in nodes for b in around(a.at, moves) if b in index]
    spend(len(ways))
    web = network([(passes(a, b), index[a.at], index[b.at]) for a, b in ways])

    def reached(start: Place) -> Value:
        if start.at not in index:
            raise Mistake(f"{start} is not a cell of the grid.")
        return listed((there, nodes[n]) for n, there in web.reached(index[start.at], run.world.define).items())

    return reached


@name("assert len(area(r1c1, lambda a, b: a % 2 == b % 2)) == 5")
def area(run: Expressions, c: Value, joined: Value, diagonal: Value = False) -> Value:
    """The cell, and all that are reached from it by steps from `a` to `b` that pass `joined(a, b)`."""
    return spread(run, run.world.places(run.world.board.cells), run.test(joined), _moves(diagonal))(as_place(c))


@name("assert all(len(group) <= 6 for group in areas([c for c in cells if c > 3]))")
def areas(run: Expressions, cells: Value, diagonal: Value = False, joined: Value = None) -> Value:
    """The groups that the cells fall into, each hanging together as for `connected`."""
    there = dict(sorted(presence(cells).items(), key=lambda entry: entry[0].at))
    passes = run.test(joined) if joined else None

    def links(a: Place, b: Place) -> Truth:
        a, b = sorted((a, b), key=lambda place: place.at)
        return every((there[a], there[b], passes is None or either(passes(a, b), passes(b, a))))

    return parts(there, spread(run, list(there), links, _moves(diagonal)))


def parts(there: dict[Place, Truth], reached: Callable[[Place], Value]) -> Value:
    """Each group once, at its first cell."""
    found = []
    for start, so in there.items():
        group = lists.members(reached(start))
        first = every([so, *(implies(inside, False) for inside, place in group if place.at < start.at)])
        found.append((first, listed((inside, place) for inside, place in group if place.at >= start.at)))
    return listed(found)


@name("assert symmetric([c for c in boxes[0] if c > 2])")
def symmetric(run: Expressions, cells: Value, about: Value = None) -> Value:
    """Whether a half turn leaves the cells as they are: about any point, or about the middle of a mark or a cell."""
    there = {place.at: so for place, so in presence(cells).items()}
    if about is None:
        middles = sorted({(a[0] + b[0], a[1] + b[1]) for a in there for b in there})
    else:
        own = sorted(place.at for place in presence([about] if isinstance(about, Place) else lists.known_list(about)))
        middles = [(a[0] + b[0], a[1] + b[1]) for a, b in zip(own[:1], own[-1:], strict=True)]
    spend(len(there) * (len(middles) + len(there)))

    def mirrored(r: int, c: int) -> Truth:
        return every(implies(so, there.get((r - a[0], c - a[1]), False)) for a, so in there.items())

    return not there or either(some(mirrored(*middle) for middle in middles), negate(some(there.values())))


@name('assert congruent([c for c in boxes[0] if c > 3], "XX/X.", turn=True)')
def congruent(run: Expressions, cells: Value, others: Value, turn: Value = False, flip: Value = False) -> Value:
    """Whether two groups of cells have one shape. The second may be a shape as `tiles` takes it."""
    ours = {place.at: so for place, so in presence(cells).items()}
    theirs = (
        dict.fromkeys(shape_of(others), True)
        if isinstance(others, str)
        else {p.at: so for p, so in presence(others).items()}
    )
    ways = []
    for form in forms(list(theirs), switch(turn), switch(flip)):
        turned = dict(zip(form, theirs.values(), strict=True))
        spend(len(ours) * len(turned))
        for down, right in sorted({(a[0] - b[0], a[1] - b[1]) for a in ours for b in turned}):
            moved = {(r + down, c + right): so for (r, c), so in turned.items()}
            spend(len(ours) + len(moved))
            ways.append(every(iff(ours.get(at, False), moved.get(at, False)) for at in {**ours, **moved}))
    return either(some(ways), negate(some([*ours.values(), *theirs.values()])))
