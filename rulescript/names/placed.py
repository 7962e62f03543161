"""What the solver finds besides digits, lines and tiles: unknowns, shading and regions."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from cluegraph.figures import FIGURES
from cluegraph.graph import Unknown
from cluegraph.layer import RegionLayer
from cluegraph.layers.labels import Labels
from cluegraph.layers.objects import Objects, TiedObjects
from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from rulescript import lists, numbers, operators
from rulescript.errors import Mistake
from rulescript.meter import spend
from rulescript.names.table import Builtin, topic
from rulescript.truths import Truth, known
from rulescript.values import (
    Place,
    Value,
    as_place,
    as_text,
    switch,
    whole_number,
    wrong,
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


def _shown(run: Expressions, name: Value, domain: tuple[int, ...], words: Mapping[int, int | str]) -> Hashable:
    """The key of a new number, which is shown with the answer if it has a name."""
    key = run.fresh()
    if name is None:
        return ("number", key)
    if run.ledger.names.setdefault(as_text(name), key) != key or any(u.name == name for u in run.world.ground.unknowns):
        raise Mistake(f'There is already an unknown called "{name[:40]}".')
    run.world.unknowns[name] = Unknown(name, domain, words)
    return ("unknown", name)


@name('n = unknown(range(3, 12), name="N")\nassert r1c1 + r1c2 == n == r2c1 + r2c2')
def unknown(run: Expressions, values: Value, name: Value = None) -> Value:
    """One of the values, for the solver to pick: numbers, texts or cells. With a name it is shown with the answer.
    A dictionary of numbers says how to show each. Another pick for the same answer is no second solution."""
    options = lists.known_list(values)
    if all(isinstance(option, int) for option in options):
        shown = values if isinstance(values, dict) and all(isinstance(v, int | str) for v in values.values()) else {}
        return run.world.integer(_shown(run, name, _domain(options), shown), _domain(options))
    domain = _domain(list(range(len(options))))
    words = [str(option) if isinstance(option, str | Place | int) else str(n) for n, option in enumerate(options)]
    index = run.world.integer(_shown(run, name, domain, dict(enumerate(words))), domain)
    return lists.pick(index, {n: (True, option) for n, option in enumerate(options)})


@name("rising = flag()\nassert all((a < b) == rising for a, b in steps(rows[0][:3]))")
def flag(run: Expressions, name: Value = None) -> Value:
    """A truth for the solver to pick, in the same way."""
    if name is None:
        return run.world.flag(("flag", run.fresh()))
    truth = operators.equal(run.world.integer(_shown(run, name, (0, 1), {0: "no", 1: "yes"}), (0, 1)), 1)
    run.made -= 1  # The truth is the unknown itself, so it may be negated.
    return truth


def _numbered(
    run: Expressions, key: Hashable, domain: tuple[int, ...], name: str, drawn: Sequence[tuple[int, str]] = ()
) -> dict[Place, numbers.Small]:
    world = run.world
    taken = [layer.name for layer in world.layers.values() if isinstance(layer, Labels)]
    layer = world.layer(
        key, Labels(f"{name} {len(taken) + 1}" if name in taken else name, domain, tuple(drawn)), answer=True
    )
    return {place: world.integer(layer.key(place.at), domain) for place in world.places(world.board.cells)}


@name("dark = shading()\nassert connected([c for c in cells if dark[c]]) and dark[r1c1]")
def shading(run: Expressions, *, answer: Value = True, counts: Value = True, name: Value = "shading") -> Value:
    """A dictionary from each cell to whether it is shaded. A second shading is shown as labels, under its name.
    With `counts=False`, here and for a path, it is shown, but another is no second solution."""
    world, key = run.world, run.layer_key()
    places = world.places(world.board.cells)
    if not switch(answer):
        return {place: world.flag((key, place.at)) for place in places}
    others = (*world.ground.layers, *(layer for own, layer in world.layers.items() if own != key))
    if any(isinstance(layer, Shading) for layer in others):
        return {place: operators.equal(n, 1) for place, n in _numbered(run, key, (0, 1), as_text(name)).items()}
    world.layer(key, Shading(asked=switch(counts)), answer=True)
    return {place: world.flag(("shaded", place.at)) for place in places}


@name('star = objects("star")\nassert all(sum(star[c] for c in row) == 1 for row in rows)')
def objects(run: Expressions, *names: Value, beside: Value = None) -> Value:
    """A dictionary from each cell to whether the solver puts such a thing there. With several names it is a list of
    those, and no cell has two things. With `beside`, they pair off with those cells, each sharing an edge
    with its own."""
    world, key = run.world, run.layer_key()
    if not names or any(isinstance(layer, Objects) for own, layer in world.layers.items() if own != key):
        raise Mistake("A script may call objects(...) once, with the names of all its things.")
    kinds, places = tuple(map(as_text, names)), world.places(world.board.cells)
    posts = None if beside is None else tuple(dict.fromkeys(as_place(cell).at for cell in lists.known_list(beside)))
    layer = world.layer(key, Objects(kinds) if posts is None else TiedObjects(kinds, posts), True)
    found = [{place: world.flag(layer.key(place.at, kind)) for place in places} for kind in layer.kinds]
    return found if found[1:] else found[0]


@name("grid(empty=True)\nlatin()\nsame_box = placed_boxes(4, 2, 3)\nassert same_box(r1c1, r2c1)")
def placed_boxes(run: Expressions, count: Value, rows: Value, cols: Value) -> Value:
    """So many boxes that do not overlap, lying either way round, each full and without repeats. The other cells are
    empty. They are the boxes for `segments`, and it gives a test of whether two cells are in one."""
    from cluegraph.layers.boxes import PlacedBoxes

    world, key, sides = run.world, run.layer_key(), (whole_number(rows), whole_number(cols))
    covered = whole_number(count) * sides[0] * sides[1]
    if min(sides) < 1 or max(sides) > 10 or not 0 < covered <= len(world.board.cells):
        raise Mistake("These boxes do not fit in the grid.")
    if covered < len(world.board.cells) and not world.settings.empty:
        raise Mistake("These boxes leave cells empty: say grid(empty=True) first.")
    if any(isinstance(layer, RegionLayer) for own, layer in world.layers.items() if own != key):
        raise Mistake("The solver places other boxes already.")
    spend(len(world.board.cells) * covered * 5)
    layer = world.layer(key, PlacedBoxes(number=count, shapes=tuple(sorted({sides, sides[::-1]}))), True)
    view = world.view

    def together(a: Place, b: Place) -> Truth:
        if a.at not in world.board or b.at not in world.board:
            return False
        return (
            known(layer.together_term(view, a.at, b.at))
            if isinstance(view, Model)
            else layer.together(view, a.at, b.at)
        )

    world.regions = together = cache(together)
    return Builtin("same_box", lambda _, a, b: together(as_place(a), as_place(b)), run)


@name('colour = labels(range(3), name="colour")\nassert all(colour[a] != colour[b] for a, b in dominoes)')
def labels(
    run: Expressions, values: Value, *, answer: Value = True, name: Value = "labels", drawn: Value = None
) -> Value:
    """A dictionary from each cell to one of the numbers. For the answer check, `drawn={1: "level bar"}` says what
    players draw for a number: a level or upright bar, a line right or down, a double line right or down, or a shaded
    top left half, and so on."""
    if not isinstance(drawn, dict | None):
        raise wrong("a dictionary", drawn)
    figures = [(whole_number(number), as_text(figure)) for number, figure in (drawn or {}).items()]
    if any(figure not in FIGURES for _, figure in figures):
        raise Mistake(f"What can be drawn is one of: {', '.join(FIGURES)}.")
    world, key, domain = run.world, run.layer_key(), _domain(values)
    if switch(answer):
        return _numbered(run, key, domain, as_text(name), figures)
    return {place: world.integer((key, place.at), domain) for place in world.places(world.board.cells)}


@name("latin()\nregion = chaos()\nassert region[r1c1] == region[r3c1]")
def chaos(run: Expressions, *, answer: Value = True) -> Value:
    """A dictionary from each cell to its region's number, for connected regions that each hold every digit. Use it
    with `latin()`. The regions are the boxes for `segments`. They are numbered from 0, clockwise from the top left,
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
