"""Put strokes through cells together as lines, thermometers and arrows."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from cluegraph.drawing import BLACK, Line
from cluegraph.geometry import Cell, Edge, Point, adjacency, around, centre, components, edge
from converters.reading.marks.feature import Feature
from converters.reading.marks.figures import with_head
from converters.reading.marks.hues import alike, colour_name, is_blank, lightness
from converters.reading.marks.places import apart, cell_at, off_centre

NO_BULB = "arrows with no bulb"


class Stroke(NamedTuple):
    path: tuple[Cell, ...]
    line: Line
    headed: bool = False

    def ends(self) -> tuple[tuple[Cell, Point], tuple[Cell, Point]]:
        return (self.path[0], self.line.points[0]), (self.path[-1], self.line.points[-1])


def with_heads(strokes: Sequence[Stroke], shapes: Sequence[Feature]) -> list[Stroke]:
    """Where arrow heads are drawn by hand, a thin stroke from a hollow circle to a bare cell is an arrow."""
    hollow = {
        c for s in shapes if s.kind in ("cell", "pill") and s.shape == "circle" and is_blank(s.colour) for c in s.cells
    }
    solid = {shape.cells[0] for shape in shapes if shape.kind == "cell" and not is_blank(shape.colour)}
    visits = Counter(cell for stroke in strokes for cell in set(stroke.path))

    def headed(stroke: Stroke) -> Stroke:
        for path in (stroke.path, stroke.path[::-1]) if stroke.line.width < 0.13 else ():
            if path[0] in hollow and path[-1] not in hollow | solid and visits[path[-1]] == 1:
                return Stroke(path, stroke.line, headed=True)
        return stroke

    return list(map(headed, strokes))


def arrows(strokes: list[Stroke], shapes: list[Feature]) -> list[Feature]:
    """Take the arrows out of the strokes. Their bulbs stay among the shapes, marked as bulbs."""
    circles = sorted((s for s in shapes if s.kind == "cell" and s.shape == "circle"), key=lambda shape: shape.size)
    bulbs = {circle.cells[0]: circle for circle in circles}  # A smaller one inside is a clue of its own.
    bulbs |= {cell: shape for shape in shapes if shape.kind == "pill" for cell in shape.cells}
    odd_bulbs = {s.cells[0]: s for s in shapes if s.kind == "cell" and s.shape in ("diamond", "picture")}
    through = defaultdict(list)
    for stroke in strokes:
        for cell in stroke.path:
            through[cell].append(stroke)
    found, used = [], set()
    for stroke in [stroke for stroke in strokes if stroke.headed]:
        path, parts = stroke.path, [stroke]
        while path[0] not in bulbs and len(parts) < 8:
            trunks = [s for s in through[path[0]] if s not in parts and alike(s.line.colour, stroke.line.colour)]
            ways = [(way[: way.index(path[0])], s) for s in trunks for way in (s.path, s.path[::-1])[: 2 - s.headed]]
            ways = [(way, s) for way, s in ways if way]
            rooted = [(way, s) for way, s in ways if way[0] in bulbs] or ways
            if len({way for way, _ in rooted}) != 1:
                break
            path, parts = (*rooted[0][0], *path), [*parts, rooted[0][1]]
        bulb = bulbs.get(path[0]) or odd_bulbs.get(path[0])
        if bulb is None:
            across = len(path) == 2 and path[1] in around(path[0])  # From one cell to the next, it is a sign.
            found.append(Feature("sign" if across else "other", stroke.path, stroke.line.colour, shape="arrow"))
            if not across:
                found[-1].rename(NO_BULB)
            used.add(stroke)
            continue
        bulb.bulb = len(bulb.cells)
        shaft = tuple(cell for cell in path if cell not in bulb.cells)
        found.append(Feature("arrow", bulb.cells + shaft, stroke.line.colour, bulb=bulb.bulb))
        bulb.part_of += (found[-1],) * (not bulb.label)
        used.update(parts)
    strokes[:] = [stroke for stroke in strokes if stroke not in used]
    return list({(arrow.kind, arrow.cells): arrow for arrow in found}.values())


def _one_paint(a: str | None, b: str | None) -> bool:
    return (
        a is not None
        and b is not None
        and (a[:7] == b[:7] or (alike(a, b) and abs(lightness(a) - lightness(b)) < 0.15))
    )


def thermos(strokes: list[Stroke], shapes: list[Feature], rivalled: bool) -> list[Feature]:
    """Take the thermometers out of the strokes, and their bulbs out of the shapes.

    If they are `rivalled` by a rule about lines, a stroke between two discs or a hairline is one of those. If they
    are not, and none has a bulb of its own paint, any solid disc will do."""
    circles = defaultdict(list)
    for shape in sorted(shapes, key=lambda shape: -shape.size):
        if shape.kind == "cell" and shape.shape == "circle" and not shape.bulb and not shape.label:
            circles[shape.cells[0]].append(shape)

    def bulb_at(cell: Cell, stroke: Stroke) -> Feature | None:
        paint = stroke.line.colour
        fitting = [s for s in circles.get(cell, ()) if s.size > stroke.line.width + 0.1]
        own = (s for s in fitting if paint in (s.colour, s.rim) or _one_paint(s.colour, paint))
        return next(own, None) or next((s for s in fitting if any_paint and not is_blank(s.colour)), None)

    def is_line(stroke: Stroke) -> bool:
        hairline = stroke.line.width < min(0.08, widest / 3)
        return rivalled and (hairline or all(bulb_at(cell, stroke) for cell, _ in stroke.ends()))

    any_paint = False
    widest = max((s.line.width for s in strokes if any(bulb_at(cell, s) for cell in s.path)), default=0.0)
    any_paint = not (widest or rivalled)

    grown: dict[Feature, list[Edge]] = {}
    reached: dict[Cell, tuple[Feature, Line]] = {}

    def grow(stroke: Stroke, bulb: Feature, at: int) -> None:
        links = grown.setdefault(bulb, [])
        for a, b in (*pairwise(stroke.path[at:]), *pairwise(stroke.path[at::-1])):
            links += [(a, b)] * ((b, a) not in links)  # A stroke may go back over itself to draw a branch.
        reached.update(dict.fromkeys(stroke.path, (bulb, stroke.line)))
        strokes.remove(stroke)

    for stroke in [stroke for stroke in strokes if not is_line(stroke)]:
        for at in (0, len(stroke.path) - 1, *range(1, len(stroke.path) - 1)):
            if bulb := bulb_at(stroke.path[at], stroke):
                grow(stroke, bulb, at)
                break
    waiting = -1
    while waiting != len(strokes):
        waiting = len(strokes)
        for stroke in list(strokes):
            for at in (0, len(stroke.path) - 1, *(() if rivalled else range(1, len(stroke.path) - 1))):
                bulb, trunk = reached.get(stroke.path[at], (None, stroke.line))
                if bulb and alike(trunk.colour, stroke.line.colour) and abs(trunk.width - stroke.line.width) < 0.04:
                    grow(stroke, bulb, at)
                    break
    shapes[:] = [shape for shape in shapes if shape not in grown]
    return [
        Feature(
            "thermo",
            tuple(dict.fromkeys(cell for link in links for cell in link)),
            bulb.colour,
            links=tuple(dict.fromkeys(links)),
        )
        for bulb, links in grown.items()
    ]


def without_rims(strokes: Sequence[Stroke]) -> list[Stroke]:
    """A black or grey stroke that lies just under a coloured one, and is barely wider, is only its outline."""
    coloured = {s.path: s.line.width for s in strokes if colour_name(s.line.colour or BLACK) not in ("black", "grey")}
    return [
        stroke
        for stroke in strokes
        if colour_name(stroke.line.colour or BLACK) not in ("black", "grey")
        or not 0 < stroke.line.width - coloured.get(stroke.path, 9) < 0.11
    ]


def lines(strokes: Sequence[Stroke]) -> list[Feature]:
    """Strokes of one look are one line where one ends on another. Where they only cross, they are separate."""
    by_look, found = defaultdict(list), []
    for stroke in strokes:
        if headed := _by_hand(stroke):
            found.append(headed)
        else:
            by_look[stroke.line.colour, round(stroke.line.width * 16), stroke.line.dashed].append(stroke)
    return found + [line for alike_strokes in by_look.values() for line in _joined(alike_strokes)]


def _by_hand(stroke: Stroke) -> Feature | None:
    """A stroke with a head drawn by hand, as a line from its tail."""
    line = with_head(stroke.line)
    if line is stroke.line or len(set(stroke.path)) < len(stroke.path):
        return None
    path = stroke.path if line.points[0] == stroke.line.points[0] else stroke.path[::-1]
    feature = Feature("line", path, line.colour, links=tuple(pairwise(path)), size=line.width)
    feature.rename(NO_BULB)
    return feature


def _is_crossing(ways: Collection[Cell]) -> bool:
    return len(ways) >= 4 and all((-down, -right) in ways for down, right in ways)


def _cut_at_crossings(strokes: Sequence[Stroke]) -> list[Stroke]:
    """A solver sees lines go straight over a crossing, however the strokes were drawn."""
    ways: dict[Cell, set[Cell]] = defaultdict(set)
    exact = [stroke for stroke in strokes if all(off_centre(point) < 0.05 for point in stroke.line.points[1:-1])]
    for a, b in (link for stroke in exact for link in pairwise(stroke.path)):
        ways[a].add((b[0] - a[0], b[1] - a[1]))
        ways[b].add((a[0] - b[0], a[1] - b[1]))
    cut = []
    for stroke in strokes:
        path, last = stroke.path, len(stroke.path) - 1
        stops = [0, *(n for n in range(1, last) if _is_crossing(ways[path[n]])), last]
        points = {0: stroke.line.points[0], last: stroke.line.points[-1]}
        for start, end in pairwise(stops):
            ends = (points.get(start, centre(path[start])), points.get(end, centre(path[end])))
            cut.append(Stroke(path[start : end + 1], replace(stroke.line, points=ends)))
    return cut


def _passes_itself(stroke: Stroke) -> bool:
    """Whether a stroke comes back to some cells, and is drawn off their centres or goes straight over each time."""
    path, points = stroke.path, stroke.line.points
    twice = {cell for cell, times in Counter(path).items() if times > 1}
    askew = {cell_at(point) for point in points if 0.08 < off_centre(point) < 0.45}
    turns = {
        b
        for a, b, c in zip(path, path[1:], path[2:], strict=False)
        if (a[0] + c[0], a[1] + c[1]) != (2 * b[0], 2 * b[1])
    }
    once = len({edge(*link) for link in pairwise(path)}) == len(path) - 1
    unclear = twice & (turns | {path[0], path[-1]}) if once else twice
    return bool(twice) and unclear <= askew and apart(points[0], points[-1]) > 0.1


def _joined(drawn: Sequence[Stroke]) -> list[Feature]:
    strokes = _cut_at_crossings(drawn)
    through: dict[Cell, list[int]] = defaultdict(list)
    ending: dict[Cell, list[tuple[int, Point, Cell]]] = defaultdict(list)
    for index, stroke in enumerate(strokes):
        for cell in stroke.path[1:-1]:
            through[cell].append(index)
        for (cell, point), inner in zip(stroke.ends(), (stroke.path[1], stroke.path[-2]), strict=True):
            ending[cell].append((index, point, (inner[0] - cell[0], inner[1] - cell[1])))
    touching: dict[int, set[int]] = defaultdict(set)
    for cell, ends in ending.items():
        crossing = _is_crossing({way for _, _, way in ends})
        for index, point, (down, right) in ends:
            met = [n for n, at, way in ends if apart(at, point) < 0.1 and (not crossing or way == (-down, -right))]
            if off_centre(point) < 0.1:
                met += through.get(cell, ())
            for other in met:
                touching[index].add(other)
                touching[other].add(index)
    found = [_line([strokes[n] for n in part]) for part in components(range(len(strokes)), touching.__getitem__)]
    routes = {frozenset(edge(*link) for link in pairwise(s.path)): s.path for s in drawn if _passes_itself(s)}
    for line in found:
        line.route = routes.get(frozenset(edge(*link) for link in line.links), ())
    crossings = Counter(cell for line in found for cell in line.cells)
    for line in found:
        if any(crossings[cell] > 1 for cell in line.cells):
            line.doubt = f"The {line.group} that meet in a cell are separate lines."
    return list({frozenset(map(frozenset, line.links)): line for line in found}.values())


def _line(strokes: Sequence[Stroke]) -> Feature:
    links = list({edge(*link): link for stroke in strokes for link in pairwise(stroke.path)}.values())
    adjacent = adjacency(links)
    path = [next((cell for cell, others in adjacent.items() if len(others) == 1), links[0][0])]
    seen = set(path)
    while onward := [cell for cell in adjacent[path[-1]] if cell not in seen]:
        path.append(onward[0])
        seen.add(onward[0])
    cells = tuple(dict.fromkeys([*path, *adjacent]))
    line = Feature("line", cells, strokes[0].line.colour, links=tuple(links), size=strokes[0].line.width)
    line.dashed = strokes[0].line.dashed
    return line


def pieces(line: Feature, stops: set[Cell]) -> list[tuple[Cell, ...]] | None:
    """The parts of a line from one stop to the next, going straight where it crosses itself; nothing if it forks."""
    adjacent = adjacency(line.links)
    found, walked = [], set()
    for start in [cell for cell in line.cells if cell in stops]:
        for second in adjacent[start]:
            path = [start, second]
            while edge(*path[-2:]) not in walked:
                walked.add(edge(*path[-2:]))
                if path[-1] in stops:
                    found.append(tuple(path))
                    break
                onward = [cell for cell in adjacent[path[-1]] if cell != path[-2]]
                ahead = (2 * path[-1][0] - path[-2][0], 2 * path[-1][1] - path[-2][1])
                if len(onward) != 1 and not (len(onward) % 2 and ahead in onward):
                    return None
                path.append(onward[0] if len(onward) == 1 else ahead)
    return found if len(walked) == len(line.links) else None
