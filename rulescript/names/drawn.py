"""The marks of the drawing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from cluegraph.geometry import Cell, adjacency, edge
from rulescript import lists, walks
from rulescript.errors import Mistake
from rulescript.meter import remembered, spend
from rulescript.names.table import topic
from rulescript.values import Line, Mark, Value, as_place, as_text

if TYPE_CHECKING:
    from rulescript.expressions import Expressions
    from rulescript.world import World

name = topic("Marks")


def _found(world: World, names: Iterable[Value], decoration: bool = False) -> list[Mark]:
    found = dict.fromkeys(one for name in names for one in world.sheet.marks(as_text(name), decoration))
    spend(len(found))
    return list(map(world.mark, found))


def _named(names: tuple[Value, ...]) -> tuple[Value, ...]:
    if not names:
        raise Mistake('This needs the name of a group of marks, as in "green lines".')
    return names


@name('for line in marks("green lines"):\n    assert line[0] < line[-1]')
def marks(run: Expressions, *names: Value) -> Value:
    """The marks of the groups, named as `inspect` names them or as `--rule` may. A label in quotes picks out those
    that have it: `'cages "?"'`."""
    return Line(_found(run.world, _named(names)))


@name('assert all(c % 2 for c in cells_of("grey circles in cells"))')
def cells_of(run: Expressions, *names: Value) -> Value:
    """All the cells of those marks, each once."""
    return Line(dict.fromkeys(place for mark in _found(run.world, _named(names)) for place in mark))


@remembered
def _spots(world: World, names: tuple[str, ...]) -> frozenset[frozenset[Cell]]:
    spots: list[Iterable[Cell]] = []
    for mark in _found(world, names):
        spots += [mark.drawn.cells, *([at] for at in mark.drawn.cells)]
        if mark.drawn.stroke:
            spots += [(a.at, b.at) for _, (a, b) in lists.members(walks.steps(mark))]
    return frozenset(map(frozenset, spots))


@name('assert all(abs(a - b) != 1 for a, b in dominoes if not marked(a, b, "white dots on edges"))')
def marked(run: Expressions, *cells_and_names: Value) -> Value:
    """Whether a mark of the groups is on just these cells: a dot, a wall or a step of a line between two, or any mark
    on one. With no group named, whether any mark is on the edge between two cells."""
    names = tuple(given for given in cells_and_names if isinstance(given, str))
    cells = frozenset(as_place(given).at for given in cells_and_names if not isinstance(given, str))
    if not cells or (not names and len(cells) != 2):
        raise Mistake('This takes cells and then groups, as in marked(a, b, "white dots on edges").')
    return cells in (_spots(run.world, names) if names else run.world.sheet.marked_edges())


@name('for part in pieces(marks("green lines")[0], [r2c2]):\n    assert sum(part) > 6')
def pieces(run: Expressions, line: Value, stops: Value) -> Value:
    """The parts of a line from one stop or end to the next, each with its ends. It goes straight over a crossing."""
    world, ends = run.world, {as_place(stop).at for stop in lists.known_list(stops)}
    adjacent = adjacency((as_place(a).at, as_place(b).at) for a, b in lists.known_list(walks.steps(line)))
    ends |= {at for at, others in adjacent.items() if len(others) == 1}
    found, walked = [], set()
    for first in [(start, second) for start in adjacent if start in ends for second in adjacent[start]]:
        route = list(first)
        while edge(*route[-2:]) not in walked:
            walked.add(edge(*route[-2:]))
            onward = [at for at in adjacent[route[-1]] if at != route[-2]]
            ahead = (2 * route[-1][0] - route[-2][0], 2 * route[-1][1] - route[-2][1])
            if route[-1] in ends:
                found.append(world.places(route))
            elif len(onward) == 1 or (len(onward) % 2 and ahead in onward):
                route.append(onward[0] if len(onward) == 1 else ahead)
            else:
                raise Mistake(f"The line forks at {world.place(route[-1])}, which is not one of the stops.")
    if 2 * len(walked) < sum(map(len, adjacent.values())):
        raise Mistake("The line has a loop with no stop on it.")
    return found


@name('for way in routes(marks("green lines")[0]):\n    assert way[0] != way[-1]')
def routes(run: Expressions, line: Value) -> Value:
    """Every way from end to end of a line that may branch; on a thermometer, from a bulb."""
    links = [(as_place(a), as_place(b)) for a, b in lists.known_list(walks.steps(line))]
    one_way = isinstance(line, Line) and line.directed
    links += [] if one_way else [(b, a) for a, b in links]
    arrivals = Counter(b for _, b in links)
    ways, found = [[a] for a in dict.fromkeys(a for a, _ in links) if arrivals[a] == (not one_way)], []
    if len(links) >= (2 - one_way) * len({place for link in links for place in link}):
        raise Mistake("This line has a loop, so it does not only run from end to end.")
    for way in ways:
        spend(len(links))
        onward = [[*way, b] for a, b in links if a is way[-1] and b not in way]
        ways += onward
        found += [way] * (not onward and (one_way or way[0].at < way[-1].at))
    return found


@name('decoration("yellow shaded cells")')
def decoration(run: Expressions, *names: Value) -> None:
    """Says that these groups mean nothing."""
    _found(run.world, _named(names), decoration=True)


@name('assert is_mark(marks("cages")[0]) == (r1c1 > 3)')
def is_mark(run: Expressions, xs: Value) -> bool:
    """Whether a list is a mark, and so has `.label` and the rest."""
    return isinstance(xs, Mark)
