"""The figures that some cells make near a clue or inside a room."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from itertools import groupby, product
from typing import TYPE_CHECKING

from cluegraph.flood import flood
from cluegraph.geometry import Cell, around, components, moved
from rulescript import lists, numbers
from rulescript.meter import spend
from rulescript.names.areas import presence
from rulescript.names.pencil import meets_one, passing
from rulescript.names.table import topic
from rulescript.shapes import forms, shape_of
from rulescript.truths import Truth, as_term, both, every, known, negate, some
from rulescript.values import Value, as_place, as_text

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("Areas")
_RING: tuple[Cell, ...] = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


@name("assert adjoining(r1c1, [c for c in cells if c > 3], lambda n: n == 4)")
def adjoining(run: Expressions, c: Value, group: Value, test: Value) -> Value:
    """Whether a test is passed by the number of cells in those areas of the group that share an edge with the cell.
    For small numbers it is much quicker than `area`."""
    start = as_place(c).at
    there = {place.at: so for place, so in presence(group).items() if place.at != start}
    if all(so is True for so in there.values()):
        return run.test(test)(len(components([start, *there], around)[0]) - 1)
    if (wanted := passing(run, test, range(len(there) + 1))) is None:
        return True
    most = max(wanted, default=0)
    spend(5 * most * min(len(there), 2 * most**2))
    reached = {at: known(so) for at, so in flood(start, most, there, lambda at: as_term(there[at])).items()}
    closed = (
        some([negate(here), negate(there[near]), reached.get(near, False)])
        for at, here in reached.items()
        for near in around(at)
        if near in there
    )
    return both(every(closed), meets_one(numbers.count(so for at, so in reached.items() if at != start), wanted))


@cache
def _rings() -> dict[tuple[int, ...], list[tuple[bool, ...]]]:
    """Every way to fill the ring, by the lengths of its runs."""
    found = defaultdict(list)
    for ring in product((False, True), repeat=len(_RING)):
        gap = ring.index(False) if False in ring else 0
        lengths = sorted(len(list(own)) for here, own in groupby(ring[gap:] + ring[:gap]) if here)
        found[tuple(lengths or [0])].append(ring)
    return found


@name("assert runs_around(r2c2, [c for c in cells if c > 3], lambda lengths: lengths == [1, 3])")
def runs_around(run: Expressions, c: Value, group: Value, test: Value) -> Value:
    """Whether a test is passed by the lengths of the runs that the group has among the eight cells round a cell. They
    are in rising order, and no runs are `[0]`."""
    there, passes = presence(group), run.test(test)
    has = [there.get(place, False) for place in run.world.places(around(as_place(c).at, _RING))]
    options: dict[tuple[bool, ...], Truth] = {}
    for lengths, rings in _rings().items():
        rings = [ring for ring in rings if all(so is not (not on) for so, on in zip(has, ring, strict=True))]
        if rings and (met := passes(list(lengths))) is not False:
            spend(20 * len(rings))
            for ring in rings:
                options[ring] = every([met, *(so if on else negate(so) for so, on in zip(has, ring, strict=True))])
    supported = (
        some([negate(so) if on else so, *(option for ring, option in options.items() if ring[n] == on)])
        for n, so in enumerate(has)
        for on in (False, True)
    )
    return every([some(options.values()), *supported])


@name('assert any(sum(way) == 6 for way in placings("XX/X.", boxes[0]))')
def placings(run: Expressions, shape: Value, cells: Value) -> Value:
    """Every way for a shape to lie within the cells, turned or mirrored, each as a list of cells."""
    within = dict.fromkeys(as_place(cell).at for cell in lists.known_list(cells))
    looks = dict.fromkeys(tuple(sorted(form)) for form in forms(shape_of(as_text(shape)), True, True))
    spend(len(within) * sum(map(len, looks)))
    ways = ([moved(at, (r - look[0][0], c - look[0][1])) for r, c in look] for look in looks for at in within)
    return [run.world.places(way) for way in ways if all(at in within for at in way)]
