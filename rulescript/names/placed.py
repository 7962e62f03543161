"""What the solver finds besides digits and lines: unknowns, shading, regions and tiles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from cluegraph.geometry import ORTHOGONAL, Cell, around, moved
from cluegraph.graph import Unknown
from cluegraph.layers.labels import Labels
from cluegraph.layers.partition import Partition
from cluegraph.layers.placements import Placement, Placements
from cluegraph.layers.shading import Shading
from rulescript import lists, numbers, operators
from rulescript.errors import Mistake
from rulescript.meter import sized, spend
from rulescript.names import along
from rulescript.names.lines import of_two_cells
from rulescript.names.table import Builtin, topic
from rulescript.shapes import at_corner, forms, free_polyominoes, shape_of
from rulescript.truths import Truth, every, implies, some
from rulescript.values import (
    Lookup,
    Mark,
    Place,
    Thing,
    Value,
    as_place,
    as_text,
    listed,
    merge,
    switch,
    whole_number,
)

if TYPE_CHECKING:
    from rulescript.expressions import Expressions

name = topic("What the solver places")
MOST_VALUES = 10_000


def _domain(values: Value) -> tuple[int, ...]:
    found = tuple(sorted(set(map(whole_number, lists.known_list(values)))))
    if not 0 < len(found) <= MOST_VALUES:
        raise Mistake(f"An unknown needs from 1 to {MOST_VALUES:,} values to choose from.")
    return found


def _shown(run: Expressions, name: Value, domain: tuple[int, ...], words: Sequence[str] = ()) -> Hashable:
    """The key of a new number, which is shown with the answer if it has a name."""
    key = run.fresh()
    if name is None:
        return ("number", key)
    if run.ledger.names.setdefault(as_text(name), key) != key or any(u.name == name for u in run.world.ground.unknowns):
        raise Mistake(f'There is already an unknown called "{name[:40]}".')
    run.world.unknowns[name] = Unknown(name, domain, dict(enumerate(words)))
    return ("unknown", name)


@name('n = unknown(range(3, 12), name="N")\nassert r1c1 + r1c2 == n == r2c1 + r2c2')
def unknown(run: Expressions, values: Value, name: Value = None) -> Value:
    """One of the values, for the solver to pick: numbers, texts or cells. With a name it is shown with the answer.
    Another pick for the same answer is no second solution."""
    options = lists.known_list(values)
    if all(isinstance(option, int) for option in options):
        return run.world.integer(_shown(run, name, _domain(options)), _domain(options))
    domain = _domain(list(range(len(options))))
    words = [str(option) if isinstance(option, str | Place | int) else str(n) for n, option in enumerate(options)]
    index = run.world.integer(_shown(run, name, domain, words), domain)
    return lists.pick(index, {n: (True, option) for n, option in enumerate(options)})


@name("rising = flag()\nassert all((a < b) == rising for a, b in steps(rows[0][:3]))")
def flag(run: Expressions, name: Value = None) -> Value:
    """A truth for the solver to pick, in the same way."""
    if name is None:
        return run.world.flag(("flag", run.fresh()))
    truth = operators.equal(run.world.integer(_shown(run, name, (0, 1), ("no", "yes")), (0, 1)), 1)
    run.made -= 1  # The truth is the unknown itself, so it may be negated.
    return truth


def _layer_key(run: Expressions) -> Hashable:
    if run.guards:
        raise Mistake("This cannot be placed under a condition on the solution.")
    return run.fresh()


def _numbered(run: Expressions, key: Hashable, domain: tuple[int, ...], name: str) -> dict[Place, numbers.Small]:
    world = run.world
    taken = [layer.name for layer in world.layers.values() if isinstance(layer, Labels)]
    layer = world.layer(key, Labels(f"{name} {len(taken) + 1}" if name in taken else name, domain), answer=True)
    return {place: world.integer(layer.key(place.at), domain) for place in world.places(world.board.cells)}


@name("dark = shading()\nassert connected([c for c in cells if dark[c]]) and dark[r1c1]")
def shading(run: Expressions, *, answer: Value = True, name: Value = "shading") -> Value:
    """A dictionary from each cell to whether it is shaded. A second shading is shown as labels, under its name."""
    world, key = run.world, _layer_key(run)
    places = world.places(world.board.cells)
    if not switch(answer):
        return {place: world.flag((key, place.at)) for place in places}
    others = (*world.ground.layers, *(layer for own, layer in world.layers.items() if own != key))
    if any(isinstance(layer, Shading) for layer in others):
        return {place: operators.equal(n, 1) for place, n in _numbered(run, key, (0, 1), as_text(name)).items()}
    world.layer(key, Shading(), answer=True)
    return {place: world.flag(("shaded", place.at)) for place in places}


@name('colour = labels(range(3), name="colour")\nassert all(colour[a] != colour[b] for a, b in dominoes)')
def labels(run: Expressions, values: Value, *, answer: Value = True, name: Value = "labels") -> Value:
    """A dictionary from each cell to one of the numbers."""
    world, key, domain = run.world, _layer_key(run), _domain(values)
    if switch(answer):
        return _numbered(run, key, domain, as_text(name))
    return {place: world.integer((key, place.at), domain) for place in world.places(world.board.cells)}


@name("latin()\nregion = chaos()\nassert region[r1c1] == region[r3c1]")
def chaos(run: Expressions, *, answer: Value = True) -> Value:
    """A dictionary from each cell to its region's number, for connected regions that each hold every digit. Use it
    with `latin()`. The regions are the boxes for `segments`. They are numbered from 0 by the row of their least digit,
    so what a whole region has can be a list of unknowns, indexed by `region[c]`."""
    from cluegraph.layers.chaos import Chaos

    world, key = run.world, _layer_key(run)
    board = world.board
    if not board.rows == board.cols == len(board.digits) or len(board.cells) < board.rows**2 or world.ground.layers:
        raise Mistake("chaos() needs a full square grid with one digit for each row: use regions() for any other.")
    if any(isinstance(layer, Chaos) for own, layer in world.layers.items() if own != key):
        raise Mistake("A script may call chaos() only once.")
    spend(board.rows**4 * 10)
    world.layer(key, Chaos(), switch(answer))
    found = {place: world.integer(("region", place.at), range(board.rows)) for place in world.places(board.cells)}
    world.regions = lambda a, b: operators.equal(found[a], found[b])
    return found


@name("rooms = regions()\nassert rooms.size[r1c1] == r1c1 and not rooms.same(r1c1, r1c2)")
def regions(run: Expressions, *, sizes: Value = None, boxes: Value = False, answer: Value = True) -> Value:
    """A division of the grid into connected regions, of any number. `sizes` lists the sizes that they may have, and
    `boxes=True` makes them the boxes for `segments`.

    It is the list of its regions, as is `.parts`. It has `.of[c]`, the cells of that cell's region, `.size[c]` and
    `.same(a, b)`. For their shapes see `symmetric`, `congruent` and `rectangle`; `tiles` is quicker for small ones."""
    world, (node, scope), key = run.world, run.at, _layer_key(run)
    spend(len(world.board.cells) * world.board.cols**2 * 3)
    layer, places = world.layer(key, Partition(key), switch(answer)), world.places(world.board.cells)

    def joined(a: Place, b: Place) -> Truth:
        return world.flag(layer.key(a.at, b.at))

    reached = cache(lambda: cache(along.spread(run, places, joined, ORTHOGONAL)))

    def same(a: Place, b: Place) -> Truth:
        if a.at not in world.board or b.at not in world.board:
            return False
        return joined(a, b) if b.at in around(a.at) else operators.contains(reached()(a), b)

    parts = cache(lambda: along.parts(dict.fromkeys(places, True), reached()))
    if sizes is not None:
        allowed, facts = list(_domain(sizes)), []
        for first, part in lists.members(parts()):
            facts.append(implies(first, operators.contains(allowed, lists.length(part))))
        run.state(every(facts), node, scope, "the sizes of the regions")
    if switch(boxes):
        world.regions = same
    attributes: dict[str, Callable[[], Value]] = {
        "parts": parts,
        "of": lambda: Lookup(reached()),
        "size": lambda: Lookup(lambda place: lists.length(reached()(place))),
        "same": of_two_cells(run, "same", same),
    }
    return Thing("a division into regions", attributes, members="parts")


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
    `.where(c)` lists the cells that a cell of a drawn shape lands on; any other cell stays where it is."""
    world, key, given = run.world, _layer_key(run), [shapes] if isinstance(shapes, str) else lists.known_list(shapes)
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
        "of": lambda: Lookup(lambda a: listed((same(a, b), b) for b in places)),
        "shape": lambda: Lookup(shape),
        "same": of_two_cells(run, "same", same),
        "where": lambda: Builtin("where", where, run),
    }
    return Thing("a set of tiles", attributes, members="parts")
