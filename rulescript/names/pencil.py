"""Islands, divisions and paths that have encodings of their own, because pencil genres would be slow without."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from cluegraph.geometry import around, pairs
from cluegraph.model import Model
from rulescript import lists, numbers
from rulescript.errors import Mistake
from rulescript.meter import spend
from rulescript.names.lines import of_two_cells
from rulescript.names.table import Builtin, topic
from rulescript.truths import Truth, both, known, some
from rulescript.values import Lookup, Place, Thing, Value, as_place, whole_number, wrong

if TYPE_CHECKING:
    from cluegraph.layers.division import Division
    from rulescript.expressions import Expressions

name = topic("What the solver places")


def _only_one(run: Expressions, kind: type, key: object) -> None:
    if any(isinstance(layer, kind) for own, layer in run.world.layers.items() if own != key):
        raise Mistake("The solver places something of this kind already.")


def _own_cells(run: Expressions, cells: Value) -> list[Place]:
    found = list(map(as_place, lists.known_list(cells)))
    if len(set(found)) < len(found) or not all(place.at in run.world.board for place in found):
        raise Mistake("This needs different cells of the grid.")
    return found


def passing(run: Expressions, test: Value, sizes: range) -> dict[int, Truth] | None:
    """The sizes that may pass a test, each with whether it does. Nothing if all do."""
    passes = run.test(test)
    found: dict[int, Truth] = {size: so for size in sizes if (so := passes(size)) is not False}
    return None if len(found) == len(sizes) and all(so is True for so in found.values()) else found


def meets_one(number: numbers.Number, wanted: dict[int, Truth]) -> Truth:
    if all(so is True for so in wanted.values()):
        return numbers.passes(wanted.__contains__, numbers.narrow(number))
    return some(both(so, numbers.passes(size.__eq__, numbers.narrow(number))) for size, so in wanted.items())


@name("land = sea([r1c1, r6c6])\nassert land.sized(r1c1, lambda n: n == 3) and land.dark[r2c2]")
def sea(run: Expressions, anchors: Value) -> Value:
    """A shading that leaves one unshaded island round each of the cells, and no other. It has `.dark[c]`,
    `.sized(anchor, test)`, whether the size of that island passes the test, and `.same(a, b)`."""
    from cluegraph.layers.islands import Islands
    from cluegraph.layers.shading import Shading

    world, key, homes = run.world, run.layer_key(), tuple(place.at for place in _own_cells(run, anchors))
    _only_one(run, Shading, key)
    spend(len(homes) * len(world.board.cells))
    layer, view = world.layer(key, Islands(anchors=homes), True), world.view

    def sized(_: Expressions, anchor: Value, test: Value) -> Truth:
        if (home := as_place(anchor).at) not in homes:
            raise Mistake(f"{anchor} is not one of the anchors.")
        if not isinstance(view, Model):
            return run.test(test)(len(layer.island(view, home)))
        if (wanted := passing(run, test, range(1, len(layer.members(view, home)) + 1))) is None:
            return True
        size, within = layer.size_term(view, home, max(wanted, default=1))
        return both(known(within), meets_one(numbers.settled(size), wanted))

    def same(a: Place, b: Place) -> Truth:
        spend(len(homes))
        return known(layer.same_term(view, a.at, b.at)) if isinstance(view, Model) else b.at in layer.island(view, a.at)

    attributes: dict[str, Callable[[], Value]] = {
        "dark": lambda: {place: world.flag(("shaded", place.at)) for place in world.places(world.board.cells)},
        "sized": lambda: Builtin("sized", sized, run),
        "same": of_two_cells(run, "same", same),
    }
    return Thing("a sea", attributes)


def _joins(run: Expressions, layer: Division) -> Callable[[], Value]:
    view, near = run.world.view, set(pairs(run.world.board.cells))

    def joins(a: Place, b: Place) -> Truth:
        if (min(a.at, b.at), max(a.at, b.at)) not in near:
            return False
        return layer.joins_term(view, a.at, b.at) if isinstance(view, Model) else layer.joins(view, a.at, b.at)

    return of_two_cells(run, "joins", joins)


@name("rooms = rectangles()\nassert rooms.size[r1c1] == 6 and rooms.one_each([r1c1, r1c6, r6c1])")
def rectangles(run: Expressions) -> Value:
    """A division of the grid into rectangles. It has `.size[c]`, `.joins(a, b)` for two neighbours, and
    `.one_each(cells)`, whether each rectangle has just one of the cells."""
    from cluegraph.layers.division import Division, Rectangles

    world, key = run.world, run.layer_key()
    _only_one(run, Division, key)
    layer, view = world.layer(key, Rectangles(), True), world.view

    def size(place: Place) -> Value:
        (at,) = (one.at for one in _own_cells(run, [place]))
        spend(len(world.board.cells))
        return numbers.settled(layer.size_term(view, at)) if isinstance(view, Model) else len(layer.region(view, at))

    def one_each(_: Expressions, cells: Value) -> Truth:
        own = [place.at for place in _own_cells(run, cells)]
        spend(len(own) * len(world.board.cells))
        return known(layer.one_each_term(view, own)) if isinstance(view, Model) else layer.one_each(view, own)

    attributes: dict[str, Callable[[], Value]] = {
        "size": lambda: Lookup(size),
        "joins": _joins(run, layer),
        "one_each": lambda: Builtin("one_each", one_each, run),
    }
    return Thing("a division into rectangles", attributes)


@name("grid(digits=[])\nrooms = sized_regions({r1c1: 4})\nassert rooms.sized(r1c1, lambda n: n == 4)")
def sized_regions(run: Expressions, likely: Value = None) -> Value:
    """A division into regions of which no two of one size share a side. The answer shows each cell's size as its
    digit. It has `.sized(c, test)` and `.joins(a, b)` for two neighbours. A dictionary of the sizes that some cells
    are `likely` to have changes no solution, but makes it much quicker."""
    from cluegraph.layers.division import Division
    from cluegraph.layers.polyominoes import Polyominoes

    world, key = run.world, run.layer_key()
    _only_one(run, Division, key)
    if not isinstance(likely, dict | None):
        raise wrong("a dictionary", likely)
    if world.board.digits:
        raise Mistake("The sizes take the place of digits: say grid(digits=[]) first.")
    sizes = {place.at: whole_number((likely or {})[place]) for place in _own_cells(run, list(likely or ()))}
    spend(300 * len(world.board.cells))
    layer, view = world.layer(key, Polyominoes.expecting(sizes), True), world.view

    def sized(_: Expressions, c: Value, test: Value) -> Truth:
        (at,) = (one.at for one in _own_cells(run, [c]))
        if not isinstance(view, Model):
            return run.test(test)(len(layer.region(view, at)))
        if (wanted := passing(run, test, range(1, len(world.board.cells) + 1))) is None:
            return True
        for size in wanted if 1 < len(wanted) < 5 else ():
            world.define(known(layer.measured(view, at, size)[0]))
        return some(both(so, known(layer.sized_term(view, at, size))) for size, so in wanted.items())

    return Thing("a division by size", {"sized": lambda: Builtin("sized", sized, run), "joins": _joins(run, layer)})


@name("net = links([(r1c1, r3c3), (r1c6, r6c6)])\nassert net.leads(r1c1, r3c3) and net.on[r2c2]")
def links(run: Expressions, ends: Value) -> Value:
    """Paths that share no cell, each from the first cell of one of the pairs to the second of one. It has
    `.leads(start, c)`, whether the path from that start comes to the cell, `.on[c]` and `.joins(a, b)`. It is much
    quicker than `paths`, and most of all if a script asks only which ends are joined."""
    from cluegraph.layers.paths import FreePaths, Paths

    world, key, twins = run.world, run.layer_key(), list(map(lists.known_list, lists.known_list(ends)))
    _only_one(run, Paths, key)
    if any(len(twin) != 2 for twin in twins):
        raise Mistake("This needs pairs of cells.")
    own = tuple(place.at for place in _own_cells(run, [cell for twin in twins for cell in twin]))
    spend(10 * len(own) * len(world.board.cells))
    layer: Paths = world.layer(key, Paths(starts=own[::2], goals=own[1::2]), True)
    view, near = world.view, set(pairs(world.board.cells))
    if isinstance(view, Model):
        world.layers[key] = FreePaths(starts=layer.starts, goals=layer.goals)

    def joins(a: Place, b: Place) -> Truth:
        world.layers[key] = plain()
        if (min(a.at, b.at), max(a.at, b.at)) not in near:
            return False
        return layer.uses_term(view, a.at, b.at) if isinstance(view, Model) else b.at in layer.joined(view, a.at)

    def leads(start: Place, other: Place) -> Truth:
        if start.at not in layer.starts or other is start or other.at not in world.board:
            raise Mistake("This needs the start of a path, and another cell of the grid.")
        world.layers[key] = world.layers[key] if other.at in layer.goals else plain()
        return (layer.leads_term if isinstance(view, Model) else layer.leads)(view, start.at, other.at)  # type: ignore[arg-type]

    plain = cache(lambda: Paths(starts=layer.starts, goals=layer.goals))
    places = world.places(world.board.cells)
    attributes: dict[str, Callable[[], Value]] = {
        "on": lambda: {a: some(joins(a, b) for b in world.places(around(a.at))) for a in places},
        "joins": of_two_cells(run, "joins", joins),
        "leads": of_two_cells(run, "leads", leads),
    }
    return Thing("a set of paths", attributes)
