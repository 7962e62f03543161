"""What the solver finds besides digits, lines and tiles: unknowns, shading and regions."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from cluegraph.geometry import ORTHOGONAL, around
from cluegraph.graph import Unknown
from cluegraph.layers.labels import Labels
from cluegraph.layers.partition import Partition
from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from rulescript import lists, numbers, operators
from rulescript.errors import Mistake
from rulescript.meter import spend
from rulescript.names import areas
from rulescript.names.lines import of_two_cells
from rulescript.names.table import topic
from rulescript.truths import Truth, every, implies, known
from rulescript.values import (
    Lookup,
    Place,
    Thing,
    Value,
    as_text,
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


def _numbered(run: Expressions, key: Hashable, domain: tuple[int, ...], name: str) -> dict[Place, numbers.Small]:
    world = run.world
    taken = [layer.name for layer in world.layers.values() if isinstance(layer, Labels)]
    layer = world.layer(key, Labels(f"{name} {len(taken) + 1}" if name in taken else name, domain), answer=True)
    return {place: world.integer(layer.key(place.at), domain) for place in world.places(world.board.cells)}


@name("dark = shading()\nassert connected([c for c in cells if dark[c]]) and dark[r1c1]")
def shading(run: Expressions, *, answer: Value = True, name: Value = "shading") -> Value:
    """A dictionary from each cell to whether it is shaded. A second shading is shown as labels, under its name."""
    world, key = run.world, run.layer_key()
    places = world.places(world.board.cells)
    if not switch(answer):
        return {place: world.flag((key, place.at)) for place in places}
    if not run.at[1].source.title and (given := next((s for s in world.ground.layers if isinstance(s, Shading)), None)):
        view = world.view
        return {
            p: known(given.shaded_term(view, p.at)) if isinstance(view, Model) else given.shaded(view, p.at)
            for p in places
        }
    others = (*world.ground.layers, *(layer for own, layer in world.layers.items() if own != key))
    if any(isinstance(layer, Shading) for layer in others):
        return {place: operators.equal(n, 1) for place, n in _numbered(run, key, (0, 1), as_text(name)).items()}
    world.layer(key, Shading(), answer=True)
    return {place: world.flag(("shaded", place.at)) for place in places}


@name('colour = labels(range(3), name="colour")\nassert all(colour[a] != colour[b] for a, b in dominoes)')
def labels(run: Expressions, values: Value, *, answer: Value = True, name: Value = "labels") -> Value:
    """A dictionary from each cell to one of the numbers."""
    world, key, domain = run.world, run.layer_key(), _domain(values)
    if switch(answer):
        return _numbered(run, key, domain, as_text(name))
    return {place: world.integer((key, place.at), domain) for place in world.places(world.board.cells)}


@name("latin()\nregion = chaos()\nassert region[r1c1] == region[r3c1]")
def chaos(run: Expressions, *, answer: Value = True) -> Value:
    """A dictionary from each cell to its region's number, for connected regions that each hold every digit. Use it
    with `latin()`. The regions are the boxes for `segments`. They are numbered from 0 by the row of their least digit,
    so what a whole region has can be a list of unknowns, indexed by `region[c]`."""
    from cluegraph.layers.chaos import Chaos

    world, key = run.world, run.layer_key()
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
    world, (node, scope), key = run.world, run.at, run.layer_key()
    spend(len(world.board.cells) * world.board.cols**2 * 3)
    layer, places = world.layer(key, Partition(key), switch(answer)), world.places(world.board.cells)

    def joined(a: Place, b: Place) -> Truth:
        return world.flag(layer.key(a.at, b.at))

    reached = cache(lambda: cache(areas.spread(run, places, joined, ORTHOGONAL)))

    def same(a: Place, b: Place) -> Truth:
        if a.at not in world.board or b.at not in world.board:
            return False
        return joined(a, b) if b.at in around(a.at) else operators.contains(reached()(a), b)

    parts = cache(lambda: areas.parts(dict.fromkeys(places, True), reached()))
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
