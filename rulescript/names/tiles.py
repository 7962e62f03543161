"""Shapes that the solver places."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cluegraph.geometry import Cell, moved
from cluegraph.layers.placements import Placement, Placements
from rulescript import lists
from rulescript.errors import Mistake
from rulescript.meter import sized, spend
from rulescript.names.lines import of_two_cells
from rulescript.names.table import Builtin, topic
from rulescript.shapes import at_corner, forms, free_polyominoes, shape_of
from rulescript.truths import Truth, some
from rulescript.values import (
    Lookup,
    Mark,
    Place,
    Thing,
    Value,
    as_place,
    listed,
    merge,
    switch,
    whole_number,
)

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("What the solver places")


@name("assert len(polyominoes(4)) == 5")
def polyominoes(run: Expressions, size: Value) -> Value:
    """The shapes of so many cells, up to 7, without their turns and flips."""
    return free_polyominoes(whole_number(size))


Look = tuple[tuple[Cell, ...], tuple[str | None, ...]]
"""A shape's cells from its corner, and what is printed in each."""


def _look(shape: Value) -> Look:
    cells = shape_of(shape) if isinstance(shape, str) else [as_place(cell).at for cell in lists.known_list(shape)]
    if not cells or len(set(cells)) < len(cells):
        raise Mistake("A shape needs at least one cell, and no cell twice.")
    printed = dict(shape.drawn.printed) if isinstance(shape, Mark) else {}
    return at_corner(cells), tuple(map(printed.get, cells))


def _placements(run: Expressions, looks: Sequence[Look], turn: bool, flip: bool) -> tuple[list[int], list[Placement]]:
    """For each shape the first that looks the same, and every way for those to lie."""
    board, options = run.world.board, []
    ways = [
        {frozenset(zip(form, print_, strict=True)): form for form in forms(cells, turn, flip)}
        for cells, print_ in looks
    ]
    spend(len(ways) ** 2)
    kinds = [next(n for n, other in enumerate(ways) if other.keys() == own.keys()) for own in ways]
    for kind in sorted(set(kinds)):
        for form in ways[kind].values():
            spend(len(form) * len(board.cells))
            for corner in (moved(cell, (-form[0][0], -form[0][1])) for cell in board.cells):
                if all(moved(cell, corner) in board for cell in form):
                    cells = tuple(moved(cell, corner) for cell in form)
                    printed = tuple(
                        (at, text) for at, text in zip(cells, looks[kind][1], strict=True) if text is not None
                    )
                    options.append(Placement(kind, cells, printed))
        sized(len(options))
    return kinds, options


@name('ships = tiles(["XXX", "XX"], turn=True)\nassert all(sum(ship) == 7 for ship in ships)')
def tiles(
    run: Expressions,
    shapes: Value,
    *,
    count: Value = None,
    repeat: Value = False,
    turn: Value = False,
    flip: Value = False,
    boxes: Value = False,
    answer: Value = True,
) -> Value:
    """Places each shape once, with no overlap. A shape is `"3x3"`, rows such as `"XXX/.X."`, or a mark or list of
    cells. With `repeat`, each is placed any number of times; `count` says how many are placed in all. `turn` and `flip`
    let them turn and be mirrored, and `boxes=True` makes them the boxes for `segments`.

    It is the list of the placed tiles, each with its cells in the order of its shape, as is `.parts`. It has `.on[c]`,
    `.of[c]`, the cells of the tile over that cell, `.shape[c]`, that tile's position in `shapes`, and `.same(a, b)`.
    `.where(c)` lists the cells that a cell of a drawn shape lands on; any other cell stays where it is.
    `.printed[c]` says whether a clue cell of a loose tile lands there."""
    world, key, given = run.world, run.layer_key(), [shapes] if isinstance(shapes, str) else lists.known_list(shapes)
    looks, total = list(map(_look, given)), None if count is None else whole_number(count)
    kinds, options = _placements(run, looks, switch(turn), switch(flip))
    copies = tuple((kinds.count(n) * (total is None), kinds.count(n)) for n in range(len(kinds)))
    made = Placements(
        name=key, options=tuple(options), copies=None if switch(repeat) else copies, total=total, boxes=switch(boxes)
    )
    layer = world.layer(key, made, switch(answer))
    flags = [(world.flag(layer.key(n)), option) for n, option in enumerate(options)]
    over: dict[Cell, list[tuple[Truth, Placement]]] = defaultdict(list)
    for so, option in flags:
        spend(3 * len(option.cells))
        for cell in option.cells:
            over[cell].append((so, option))

    def same(a: Place, b: Place) -> Truth:
        spend(len(over[a.at]))
        return some(so for so, option in over[min(a.at, b.at)] if max(a.at, b.at) in option.cells)

    def where(_: Expressions, c: Value) -> Value:
        place = as_place(c)
        for kind, shape, look in zip(kinds, given, looks, strict=True):
            if not isinstance(shape, str) and place in (own := [as_place(cell) for cell in lists.known_list(shape)]):
                if look != looks[kind]:
                    raise Mistake(
                        "Two of the shapes are the same but for a turn or flip, so where cannot tell them apart."
                    )
                return listed((so, world.place(o.cells[own.index(place)])) for so, o in flags if o.shape == kind)
        return [place]

    def shape(place: Place) -> Value:
        return merge([(some(so for so, o in over[place.at] if o.shape == n), n) for n in sorted(set(kinds))])

    places = world.places(world.board.cells)
    if boxes:
        world.regions = same
    attributes: dict[str, Callable[[], Value]] = {
        "parts": lambda: listed((so, world.places(option.cells)) for so, option in flags),
        "on": lambda: {place: some(so for so, _ in over[place.at]) for place in places},
        "printed": lambda: {p: some(so for so, o in over[p.at] if p.at in dict(o.printed)) for p in places},
        "of": lambda: Lookup(lambda a: listed((same(a, b), b) for b in places)),
        "shape": lambda: Lookup(shape),
        "same": of_two_cells(run, "same", same),
        "where": lambda: Builtin("where", where, run),
    }
    return Thing("a set of tiles", attributes, members="parts")
