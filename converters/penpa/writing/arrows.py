"""Lines with heads, and the small chevrons that stand for them."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby
from math import atan2, degrees, dist

from cluegraph.drawing import BLACK, WHITE, Line, Shape
from cluegraph.geometry import Point
from converters.penpa import styles
from converters.penpa.texts import nudged
from converters.penpa.writing.canvas import (
    MOVED,
    Canvas,
    alike,
    cell_centre,
    css,
    gap,
    is_centre,
    main_point,
    pulled_in,
    snap,
)
from converters.penpa.writing.shapes import is_circle
from converters.strokes import stepped

Around = Mapping[Point, list[Shape]]
"""The large shapes that cover each cell, by its centre."""


def heading(tail: Point, tip: Point) -> int:
    """The nearest of the eight directions, from 0 for left, clockwise."""
    return round(degrees(atan2(tip[0] - tail[0], tip[1] - tail[1])) / 45 + 4) % 8


def draw_arrow(canvas: Canvas, line: Line, around: Around) -> Shape | None:
    """Draw a line that has a head. If the app's arrow brings a circle of the picture with it, return that circle."""
    tail, tip, colour = line.points[0], line.points[-1], line.colour or BLACK
    start, second = cell_centre(tail), line.points[1]
    # A shaft starts on the rim of its circle, which may be just over the border of the cell.
    behind = cell_centre(nudged(tail, *(0.15 * (tail[n] - second[n]) / (dist(tail, second) or 1) for n in (0, 1))))
    start = start if start in around else behind if behind in around else start
    from_shape = start in around and cell_centre(tip) != start and gap(tip, cell_centre(tip)) < 0.42
    across = gap(tail, start) < 0.3 and cell_centre(tip) != start and gap(tip, cell_centre(tip)) < 0.3
    if len(line.points) == 2 and dist(tail, tip) < 1.15 and not from_shape and not across:
        _draw_pointer(canvas, tail, tip, colour)
        return None
    inner = [snap(point) for point in line.points[1:-1]]
    through_cells = all(map(is_centre, inner))
    first, last = (
        middle if through_cells and gap(point, middle) < reach else snap(point)
        for point, middle, reach in ((tail, start, 0.66 if start in around else 0.45), (tip, cell_centre(tip), 0.45))
    )
    points = stepped([point for point, _ in groupby((first, *inner, last))])
    if len(points) < 2:
        _draw_pointer(canvas, line.points[-2], tip, colour)
        return None
    circles = (shape for shape in around.get(first, ()) if is_circle(shape, 0.68, 0.96) and shape.fill in (WHITE, None))
    circle = next((shape for shape in circles if alike(shape.border, colour)), None)
    canvas.path("direction" if circle is None else "arrows", points, None if colour == styles.ARROW_GREY else colour)
    return circle


def _draw_pointer(canvas: Canvas, tail: Point, tip: Point, colour: str) -> None:
    """A short arrow as a symbol: at the rim of a cell if it points out of it, like a little killer's."""
    way, middle = heading(tail, tip), ((tail[0] + tip[0]) / 2, (tail[1] + tip[1]) / 2)
    home, custom = cell_centre(nudged(middle, (tail[0] - tip[0]) / 4, (tail[1] - tip[1]) / 4)), _custom(colour)
    if dist(home, middle) > 0.2 and heading(home, middle) == way and gap(home, middle) < 0.47:
        name = str(canvas.index(home))
        for slot in (name, f"{name}E"):
            entry = canvas.layer["symbol"].get(slot)
            if entry and entry[1] == "arrow_eight" and canvas.colours["symbol"].get(slot) == (custom and css(custom)):
                entry[0][way] = 1
                return
        canvas.symbol(home, "arrow_eight", [int(n == way) for n in range(8)], custom, over=True)
        return
    at = snap(middle, 0.2)
    canvas.symbol(at, "arrow_N_B" if dist(tail, tip) > 0.7 else "arrow_S", way + 1, custom, over=True)
    if gap(at, middle) > 0.2:
        canvas.lose(MOVED, "arrow")


def draw_chevron(canvas: Canvas, line: Line) -> bool:
    """Draw a small upright V as an inequality sign, on an edge or just inside it. Say whether it was one."""
    if len(line.points) != 3 or line.fill or line.head:
        return False
    a, tip, b = line.points
    base = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
    way, middle = heading(base, tip), ((base[0] + tip[0]) / 2, (base[1] + tip[1]) / 2)
    even = abs(dist(a, tip) - dist(b, tip)) < 0.05 and 0.02 < dist(base, tip) < 0.45 and 0.05 < dist(a, b) < 0.6
    if not even or way % 2:
        return False
    on_main = gap(middle, main_point(middle)) < 0.07
    at = main_point(middle) if on_main else snap(pulled_in(middle), 0)
    canvas.symbol(at, "inequality", way // 2 + (1 if on_main else 5), _custom(line.colour or BLACK), over=True)
    return True


def draw_outlined_pointer(canvas: Canvas, line: Line) -> bool:
    """Draw a small arrow or chevron whose strokes are too fine for the app as a symbol. Say whether it was one."""
    if not 3 <= len(line.points) <= 12 or max(gap(point, line.points[0]) for point in line.points) > 1.02:
        return False
    from converters.reading.marks.figures import COMPASS, Pointer, figure

    drawn = figure(line)
    if not isinstance(drawn, Pointer):
        return False
    (r, c), (down, right), colour = drawn.at, drawn.direction, drawn.colour or BLACK
    on_edge = gap(drawn.at, main_point(drawn.at)) < 0.12 and not is_centre(main_point(drawn.at))
    if drawn.chevron and on_edge and not (down and right):
        way = COMPASS.index(drawn.direction)
        canvas.symbol(main_point(drawn.at), "inequality", way // 2 + 1, _custom(colour), over=True)
    else:
        _draw_pointer(canvas, (r - 0.2 * down, c - 0.2 * right), (r + 0.2 * down, c + 0.2 * right), colour)
    return True


def _custom(colour: str) -> str | None:
    return None if colour == BLACK else colour
