"""Divisions of the grid into regions."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import TYPE_CHECKING

from cluegraph.geometry import ORTHOGONAL, Cell, around, pairs
from cluegraph.layers.partition import Partition
from cluegraph.model import Model
from rulescript import lists, numbers, operators
from rulescript.errors import Mistake
from rulescript.meter import spend
from rulescript.names import areas
from rulescript.names.lines import of_two_cells
from rulescript.names.table import Builtin, topic
from rulescript.truths import Truth, both, every, iff, implies, known, some
from rulescript.values import Lookup, Measured, Place, Thing, Value, as_place, listed, switch, whole_number

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("What the solver places")
_QUICK = 12
"""Regions that are known to be no larger have an encoding of their own."""


@name("rooms = regions()\nassert rooms.size[r1c1] == r1c1 and not rooms.same(r1c1, r1c2)")
def regions(
    run: Expressions, *, sizes: Value = None, distinct: Value = False, boxes: Value = False, answer: Value = True
) -> Value:
    """A division of the grid into connected regions, of any number. `sizes` lists the sizes that they may have,
    `distinct=True` keeps digits from repeating in them, and `boxes=True` makes them the boxes for `segments`. Small or
    distinct ones are much quicker.

    It is the list of its regions, as is `.parts`. It has `.of[c]`, the cells of that cell's region, `.size[c]`,
    `.holds(c, digit)` and `.same(a, b)`. For their shapes see `symmetric`, `congruent` and `rectangle`;
    `tiles` is quicker for small ones."""
    world, key = run.world, run.layer_key()
    spend(len(world.board.cells) * world.board.cols**2 * 3)
    if not (division := _bounded(run, key, sizes, distinct, switch(answer))):
        layer = world.layer(key, Partition(key), switch(answer))
        division = _division(run, lambda a, b: world.flag(layer.key(a.at, b.at)))
    _keep_to(run, division, sizes)
    if switch(boxes):
        world.regions = division.get("same")
    return division


@name("rooms = islands(lambda a, b: a % 2 == b % 2)\nassert rooms.size[r1c1] == 3")
def islands(run: Expressions, joined: Value, *, sizes: Value = None, distinct: Value = False) -> Value:
    """The division of the grid in which two neighbours are together just if they pass `joined(a, b)`, as those of one
    colour do. The rest is as for `regions`."""
    passes, world, at = run.test(joined), run.world, run.at
    test = cache(lambda a, b: passes(*sorted((a, b), key=lambda place: place.at)))
    bounded = (sizes is not None or distinct) and _bounded(run, run.layer_key(), sizes, distinct, answer=False)
    if bounded and not run.rehearsing:
        ties = (iff(test(*two), bounded.get("same")(*two)) for two in map(world.places, pairs(world.board.cells)))
        run.state(every(ties), *at, "the sizes and digits of the islands")
    division, run.at = bounded or _division(run, test), at
    _keep_to(run, division, sizes)
    return division


def _keep_to(run: Expressions, division: Thing, sizes: Value) -> None:
    if sizes is not None and not run.rehearsing:
        allowed, parts = list(map(whole_number, lists.known_list(sizes))), lists.members(division.get("parts"))
        facts = (implies(first, operators.contains(allowed, lists.length(part))) for first, part in parts)
        run.state(every(facts), *run.at, "the sizes of the regions")


def _division(run: Expressions, joined: Callable[[Place, Place], Truth]) -> Thing:
    world, places = run.world, run.world.places(run.world.board.cells)
    reached = cache(lambda: cache(areas.spread(run, places, joined, ORTHOGONAL)))
    present = cache(lambda place: areas.presence(reached()(place)))

    def same(a: Place, b: Place) -> Truth:
        if a.at not in world.board or b.at not in world.board:
            return False
        return joined(a, b) if b.at in around(a.at) else present(a).get(b, False)

    return _thing(
        run, lambda place, _: reached()(place), same, lambda: areas.parts(dict.fromkeys(places, True), reached())
    )


def _thing(
    run: Expressions,
    of: Callable[[Place, bool], Value],
    same: Callable[[Place, Place], Truth],
    parts: Callable[[], Value],
) -> Thing:
    """`of` is told whether the cell is one of a few, so that it is worth following its region outwards."""

    def holds(_: Expressions, c: Value, digit: Value) -> Truth:
        own = of(as_place(c), False)
        if isinstance(own, Measured) and isinstance(digit, int):
            return own.holds(digit)
        return some(both(so, operators.equal(run.world.digit(place), digit)) for so, place in lists.members(own))

    attributes: dict[str, Callable[[], Value]] = {
        "parts": parts,
        "of": lambda: Lookup(lambda place: of(place, True)),
        "size": lambda: Lookup(lambda place: lists.length(of(place, False))),
        "holds": lambda: Builtin("holds", holds, run),
        "same": of_two_cells(run, "same", same),
    }
    return Thing("a division into regions", attributes, members="parts")


def _bounded(run: Expressions, key: Hashable, sizes: Value, distinct: Value, answer: bool) -> Thing | None:
    """A division in which every two cells have a flag, if its regions are small."""
    world = run.world
    most = None if sizes is None else max(map(whole_number, lists.known_list(sizes)), default=1) or 1
    if not switch(distinct) and (most is None or most > _QUICK):
        return None
    from cluegraph.layers.areas import Areas

    if distinct and (world.settings.empty or world.settings.held > 1 or not world.board.digits):
        raise Mistake("Distinct regions need one digit in every cell.")
    most = most and min(most, len(world.board.cells))
    spend(len(world.board.cells) * min(len(world.board.cells), 2 * (most or len(world.board.digits)) ** 2) * 6)
    layer, view = world.layer(key, Areas(name=key, distinct=distinct, most=most), answer), world.view
    places = world.places(world.board.cells)

    @cache
    def members(place: Place) -> dict[Cell, Truth]:
        if isinstance(view, Model):
            return {at: known(so) for at, so in layer.members(view, place.at).items()}
        return dict.fromkeys(sorted(layer.area(view, place.at)), True)

    def of(place: Place, anchored: bool, onward: bool = False) -> Value:
        own = [(so, world.place(at)) for at, so in members(place).items() if not onward or at >= place.at]
        if not isinstance(view, Model):
            return listed(own)

        def size() -> numbers.Small:
            if anchored:
                world.define(known(layer.outwards_term(view, place.at)))
            for d in world.board.digits if anchored and distinct and most else ():
                world.define(known(layer.has_term(view, place.at, d).implies(layer.found_term(view, place.at, d))))
            return layer.size_term(view, place.at)

        def total() -> numbers.Number:
            held = {digit: known(layer.has_term(view, place.at, digit)) for digit in world.board.digits}
            world.define(numbers.compare(operator.eq, numbers.count(held.values()), size()))
            return numbers.total(numbers.choose(so, digit, 0) for digit, so in held.items())

        return Measured(
            own,
            size,
            partial(layer.has_term, view, place.at),
            total if distinct and not world.worth and not run.rehearsing else None,
        )

    def parts() -> Value:
        firsts = (every(implies(so, False) for at, so in members(place).items() if at < place.at) for place in places)
        return listed((first, of(place, False, onward=True)) for first, place in zip(firsts, places, strict=True))

    return _thing(run, cache(of), lambda a, b: a.at in world.board and members(a).get(b.at, False), parts)
