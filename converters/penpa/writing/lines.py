"""Lines without heads: as thermometers if they are thick, else as segments."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count, groupby, pairwise
from typing import NamedTuple

from cluegraph.drawing import BLACK, WHITE, Line, Mark, Shape
from cluegraph.geometry import Point
from converters.colours import channels, on_white
from converters.penpa import styles
from converters.penpa.lattice import pair_key
from converters.penpa.writing.arrows import Around, draw_chevron, draw_outlined_pointer
from converters.penpa.writing.canvas import (
    CROWDED,
    MOVED,
    NOTICEABLE,
    TINY,
    Canvas,
    alike,
    cell_centre,
    css,
    gap,
    is_centre,
    is_vertex,
    main_point,
    nearest_colour,
    nearest_size,
    pulled_in,
    snap,
)
from converters.penpa.writing.shapes import draw_cage_line, is_circle
from converters.strokes import stepped

_SOLID = {0.02: (80,), 0.05: (4,), 0.08: (2, 5, 8, 9, 3), 0.13: (21,), 0.33: (6,)}
_DASHED = {0.026: (12,), 0.053: (14,), 0.08: (13,)}
"""The styles for each width."""
_THICK, _BAND = 0.235, 0.6
_TINTS = 8
Look = tuple[float, ...]


class Route(NamedTuple):
    """A line on the points that Penpa+ has."""

    points: list[Point]
    colour: str
    width: float
    dashed: bool
    alone: bool
    """Whether it must not be taken for a part of another line that it touches."""

    @property
    def look(self) -> Look:
        red, green, blue, alpha = channels(self.colour)
        return (red, green, blue // _TINTS, alpha, self.width, self.dashed)

    @property
    def on_grid(self) -> bool:
        return all(map(is_vertex, self.points))

    def segments(self) -> list[tuple[Point, Point]]:
        return [(min(ends), max(ends)) for ends in pairwise(self.points)]


def draw_lines(canvas: Canvas, lines: Sequence[Line], around: Around, whole: Collection[Mark] = ()) -> set[Shape]:
    """Draw the lines, bottom first. Return the circles that became the bulbs of thermometers.

    Each of the lines in `whole` is known to be one clue.
    """
    routes = _told_apart([route for line in lines if (route := _route(canvas, line, around, line in whole))])
    bulbs = [_bulb(route, around) for route in routes]
    wide = {route.look for route, bulb in zip(routes, bulbs, strict=True) if bulb is not None}
    wide |= {route.look for route in routes if route.width >= _THICK and not route.on_grid and not route.dashed}
    wide |= _underneath([route for route in routes if route.look not in wide and not route.on_grid])
    passes = Counter(point for route in routes if route.look in wide for point in set(route.points))
    spellings: dict[tuple[Point, str, float], set[int]] = {}
    for route, bulb in zip(routes, bulbs, strict=True):
        if route.look not in wide or route.on_grid:
            taken = [
                spellings.setdefault((at, route.colour, route.width), set()) for at in route.points if is_centre(at)
            ]
            spelling = next(n for n in count() if n == 20 or not any(n in used for used in taken))
            for used in taken:
                used.add(spelling)
            _draw_segments(canvas, route, spelling)
            continue
        points = route.points[::-1] if bulb is not None and gap(bulb.at, route.points[0]) > 0.2 else route.points
        if passes[points[-1]] > 1 and route.width < _BAND:
            points = [*points, points[-1]]  # Else the app stops the line short of the cell where it meets another.
        key = "thermo" if bulb is not None else "squareframe" if route.width >= _BAND else "nobulbthermo"
        canvas.path(key, points, None if route.colour == styles.LIGHT_GREY else route.colour)
    return {bulb for bulb in bulbs if bulb is not None}


def _route(canvas: Canvas, line: Line, around: Around, alone: bool) -> Route | None:
    """The line on the app's points; or nothing, if it is dealt with here."""
    if draw_chevron(canvas, line) or draw_cage_line(canvas, line):
        return None
    snapped = [snap(point) for point in line.points]
    moved = max(map(gap, snapped, line.points))
    if moved > 0.04 and draw_outlined_pointer(canvas, line):
        return None
    if line.fill is None and _runs_through_cells(line):
        for end in (0, -1):  # A line that stops at the rim of a shape is drawn on to its centre.
            middle = cell_centre(line.points[end])
            snapped[end] = middle if middle in around else snap(pulled_in(line.points[end]))
    points = [point for point, _ in groupby(snapped)]
    if len(points) < 2:
        if line.width > 0.15 and line.colour is not None:
            canvas.symbol(points[0], "circle_S" if line.width > 0.35 else "circle_SS", 3, line.colour, line.over)
        else:
            canvas.lose(TINY, "small stroke")
        return None
    curved = len(line.points) > 3 and any(gap(point, main_point(point)) > 0.16 for point in line.points[1:-1])
    if moved > NOTICEABLE or (curved and moved > 0.05):
        canvas.lose(MOVED, "line")
    if line.fill is not None and len(set(points)) > 2:
        canvas.path("polygon", points[:-1] if points[0] == points[-1] else points, line.fill)
        if line.colour in (None, line.fill):
            return None
    colour = line.colour or line.fill
    alone |= any(gap(was, now) > 0.1 and is_centre(now) for was, now in zip(line.points, snapped, strict=True))
    return None if colour is None else Route(stepped(points), colour, round(line.width, 2), line.dashed, alone)


def _runs_through_cells(line: Line) -> bool:
    off_centre = [gap(point, cell_centre(point)) for point in line.points]
    several = len(set(map(cell_centre, line.points))) > 1
    return several and max(off_centre[0], off_centre[-1]) < 0.47 and max(off_centre[1:-1], default=0) < 0.36


def _told_apart(routes: list[Route]) -> list[Route]:
    """The routes, with a tint too slight to see on those that would otherwise run into a neighbour of their colour."""
    taken: dict[Point, set[str]] = {}
    for position in sorted(range(len(routes)), key=lambda n: routes[n].alone):
        route = routes[position]
        met = [taken.setdefault(point, set()) for point in route.points]
        colour = route.colour
        if route.alone and not route.on_grid:
            tints = (f"{colour[:5]}{channels(colour)[2] ^ n:02x}{colour[7:]}" for n in range(_TINTS))
            colour = next((tint for tint in tints if not any(tint in colours for colours in met)), colour)
        for colours in met:
            colours.add(colour)
        routes[position] = route._replace(colour=colour)
    return routes


def _bulb(route: Route, around: Around) -> Shape | None:
    """The disc of the line's own colour at one of its ends."""
    if route.width < 0.1 or route.width >= _BAND or route.dashed or route.colour == WHITE:
        return None
    for end in (route.points[0], route.points[-1]):
        for shape in around.get(end, ()):
            plain = shape.border is None or alike(shape.border, shape.fill)
            same = alike(shape.fill, route.colour) or (shape.fill or "")[:7] == route.colour[:7]
            if is_circle(shape, 0.55, 1) and plain and same:
                return shape
    return None


def _underneath(routes: list[Route]) -> set[Look]:
    """The looks to draw wide, so that a line which shares a step with a later one of another look still shows."""
    first: dict[tuple[Point, Point], Route] = {}
    below = set()
    for route in routes:
        for segment in route.segments():
            earlier = first.setdefault(segment, route)
            clear = earlier.look in below or route.look in below or earlier.look == route.look
            if not clear and not earlier.dashed and all(map(is_centre, segment)):
                below.add(earlier.look)
    return below


def _draw_segments(canvas: Canvas, route: Route, spelling: int) -> None:
    widths = _DASHED if route.dashed else _SOLID
    width = nearest_size(route.width, {width: width for width in widths if width < _THICK or route.width >= _THICK})
    if route.on_grid and route.colour == BLACK and not route.dashed and 0.04 < route.width < 0.11:
        width = 0.08  # The style that players and the answer check know as a given border.
    style = nearest_colour(route.colour, {style: styles.STROKES[style].colour for style in widths[width]})
    if styles.STROKES[style].colour != route.colour or spelling:
        style, custom = widths[width][0], css(route.colour, spelling)
    else:
        custom = None
    eraser = on_white(route.colour) == route.colour == WHITE and route.on_grid
    keys = ("lineE", "line") if any(map(is_vertex, route.points)) else ("line", "lineE")
    hidden = False
    for a, b in route.segments():
        name = pair_key(canvas.index(a), canvas.index(b))
        if eraser and abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1:
            canvas.put("deletelineE", name, 1)
            canvas.layer["lineE"].pop(name, None)
            continue
        held = [(canvas.layer[key].get(name), canvas.colours[key].get(name)) for key in keys]
        if held[0][0] is None:
            canvas.put(keys[0], name, style, custom)
        elif (style, custom) not in held:
            # Either list can hold any segment, and `lineE` is painted last.
            hidden |= held[1][0] is not None
            canvas.put("line", name, *held[0])
            canvas.put("lineE", name, style, custom)
    if hidden:
        canvas.lose(CROWDED, "overlapping line")
