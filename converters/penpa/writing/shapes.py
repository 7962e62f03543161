"""Fills, cages, shapes and symbols."""

from __future__ import annotations

from itertools import pairwise
from math import cos, radians, sin

from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Shape, Symbol
from cluegraph.geometry import Edge, Point, centre, edge, rectangle
from converters.colours import channels, on_white
from converters.penpa import cages, styles
from converters.penpa.lattice import pair_key
from converters.penpa.styles import CLEAR
from converters.penpa.texts import nudged
from converters.penpa.writing.canvas import (
    CROWDED,
    MOVED,
    NOTICEABLE,
    RESIZED,
    Canvas,
    alike,
    css,
    gap,
    is_centre,
    main_point,
    nearest_colour,
    nearest_size,
    snap,
)
from converters.strokes import stepped

SPECK = 0.13
"""Shapes smaller than this are mere dots."""


def draw_fill(canvas: Canvas, fill: Fill) -> None:
    at = centre(fill.cell)
    index = canvas.index(at)
    if str(index) in canvas.layer["surface"] and channels(fill.colour)[3] < 255:
        canvas.symbol(at, "square_LL", 3, fill.colour, over=False)
        return
    colour = on_white(fill.colour)  # The app paints twice when a link has a check, which would darken a tint.
    style = nearest_colour(colour, styles.SURFACES)
    canvas.put("surface", index, style, None if styles.SURFACES[style] == colour else css(colour))


def draw_cage(canvas: Canvas, cage: Cage) -> None:
    cells = sorted(set(cage.cells))
    # A list with no outline may be left over from editing. One that is meant is painted in no colour.
    canvas.path("killercages", map(centre, cells), CLEAR if cage.hidden and cage.unique else None)
    if not cage.hidden:
        _draw_pieces(canvas, cages.outline(cells), cage.colour, cage.dashed)
    if cage.label.strip():
        corners = (canvas.index(nudged(centre(cell), -0.25, -0.25)) for cell in cells)
        spot = next((index for index in corners if str(index) not in canvas.layer["numberS"]), None)
        if spot is None:
            canvas.lose(CROWDED, "cage label")
        else:
            # The app centres small text, and itself moves a one-digit sum to the left with a space.
            canvas.put("numberS", spot, [cage.label.replace("\n", " ").strip().ljust(2), 1])


def draw_cage_line(canvas: Canvas, line: Line) -> bool:
    """Draw a thin line that keeps just inside the grid lines as a cage outline. Say whether it was one."""
    inset = all(0.035 < abs(part - round(part)) < 0.17 for point in line.points for part in point)
    corners = [cages.corner_at(point) for point in line.points]
    level = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(corners))
    if (
        not (inset and level and len(set(corners)) > 1)
        or line.fill
        or line.colour in (None, WHITE)
        or line.width > 0.07
    ):
        return False
    path = [(round(r), round(c)) for r, c in stepped(corners)]
    _draw_pieces(canvas, {edge(a, b) for a, b in pairwise(path)}, line.colour or BLACK, line.dashed)
    return True


def _draw_pieces(canvas: Canvas, pieces: set[Edge], colour: str, dashed: bool) -> None:
    options = {n: styles.STROKES[n].colour for n in ((10, 15) if dashed else (16, 7))}
    style = nearest_colour(colour, options)
    for piece in sorted(pieces):
        key = pair_key(*(canvas.index(cages.corner_point(corner)) for corner in piece))
        canvas.put("cage", key, style, None if options[style] == colour else css(colour))


def draw_symbol(canvas: Canvas, symbol: Symbol) -> None:
    at = snap(symbol.at)
    value = symbol.value if isinstance(symbol.value, int) else list(symbol.value)
    canvas.symbol(at, symbol.name, value, symbol.colour, symbol.over)
    if gap(at, symbol.at) > NOTICEABLE:
        canvas.lose(MOVED, "symbol")


def squared(shape: Shape) -> tuple[float, float, float]:
    """The height, the width, and what is left of the angle once quarter turns are taken out."""
    turns = round(shape.angle / 90 - 1e-6)
    height, width = (shape.width, shape.height) if turns % 2 else (shape.height, shape.width)
    return height, width, shape.angle - 90 * turns


def is_circle(shape: Shape, least: float, most: float) -> bool:
    return shape.rounded and abs(shape.width - shape.height) < 0.1 and least <= shape.width <= most


def draw_shape(canvas: Canvas, shape: Shape, over: bool) -> list[Line]:
    """Draw a shape as symbols or fills, or else return the lines that come closest to it."""
    height, width, tilt = squared(shape)
    if max(height, width) <= 1.15 and min(height, width) >= 0.6 * max(height, width):
        _draw_small(canvas, shape, over)
        return []
    if (shape.fill, shape.border) == (WHITE, None) and min(height, width) > 1:
        return []  # Paper.
    rows, cols = max(1, round(height + 0.1)), max(1, round(width + 0.1))
    first = nudged(shape.at, (1 - rows) / 2, (1 - cols) / 2)
    aligned = abs(tilt) < 1 and is_centre(main_point(first)) and gap(first, main_point(first)) < 0.1
    pill = next((value for value, span in styles.PILLS.items() if span == (rows, cols) and value != 5), None)
    if aligned and shape.rounded and pill and shape.fill in (None, WHITE) and min(height, width) > 0.55:
        canvas.symbol(main_point(first), "sudokumore", pill, _unless(shape.border, styles.ARROW_GREY), over=True)
        return []
    if aligned and not shape.rounded and shape.fill and abs(height - rows) + abs(width - cols) < 0.25:
        for cell in rectangle(rows, cols, int(first[0] // 1), int(first[1] // 1)):
            shown = shape.fill != WHITE and canvas.lattice.visible(centre(cell))
            if shown and (shape.over or str(canvas.index(centre(cell))) not in canvas.layer["surface"]):
                draw_fill(canvas, Fill(cell, shape.fill))
        return [Line(_outline(shape), shape.border, shape.border_width)] if shape.border else []
    if abs(tilt) < 1 and max(height, width) <= 0.8 and min(height, width) > 0.05 and shape.fill:
        name = "bars_W" if shape.fill == WHITE else "bars_G" if shape.border else "bars_B"
        value = 1 + (width > height) + 2 * (min(height, width) > 0.2)
        canvas.symbol(snap(shape.at), name, value, _unless(shape.fill, BLACK), over)
        return []
    if min(height, width) <= 1:
        return _band(canvas, shape)
    if is_circle(shape, 1.2, 1.65) and shape.fill is None:
        canvas.symbol(snap(shape.at), "sudokuetc", 2, shape.border, over)
        return []
    if shape.rounded:
        canvas.lose(RESIZED, "shape")
    return [Line(_outline(shape), shape.border, shape.border_width, _unless(shape.fill, WHITE))]


def _draw_small(canvas: Canvas, shape: Shape, over: bool) -> None:
    height, width, tilt = squared(shape)
    family = "circle" if shape.rounded else "diamond" if abs(tilt) > 22.5 else "square"
    at, size = snap(shape.at), (height + width) / 2
    name = nearest_size(size - 0.02, styles.SHAPE_SIZES[family])
    if gap(at, shape.at) > NOTICEABLE:
        canvas.lose(MOVED, "shape")
    elif abs(styles.SHAPE_SIZES[family][name] - size) > NOTICEABLE or abs(height - width) > NOTICEABLE:
        canvas.lose(RESIZED, "shape")
    fill, border, heavy = shape.fill, shape.border, shape.border_width > 0.045
    if fill and not over and is_centre(at) and len(canvas.free("symbol", at)) == 2:
        tinted = str(canvas.index(at)) in canvas.layer["surface"]
        fill, border = (colour if tinted or colour is None else on_white(colour) for colour in (fill, border))
    if border and shape.border_width <= 0:
        border = None
    if fill and size < SPECK:
        canvas.symbol(at, "ox_B", 8, fill, over)
        return
    if fill and border and family == "circle" and name == "L" and fill == WHITE and shape.border_width > 0.06:
        canvas.symbol(at, "sudokumore", 5, _unless(border, styles.ARROW_GREY), over)
        return
    for value, colour in _coats(fill, border, heavy)[: max(1, len(canvas.free("symbol", at)))]:
        canvas.symbol(at, f"{family}_{name}", value, colour, over)


def _coats(fill: str | None, border: str | None, heavy: bool) -> list[tuple[int, str | None]]:
    """The values and custom colours of the one or two symbols that give this look."""
    plain = [value for value, paint in styles.PAINTS.items() if paint[:2] == (fill, border)]
    if plain:
        return [(plain[min(heavy, len(plain) - 1)], None)]
    if fill is None:
        return [(13, border)] if border else []
    if border is None:
        return [(3, fill)]
    if border == fill:
        return [(2, fill)]
    if alike(border, BLACK):
        return [(8 if heavy else 1, _unless(fill, WHITE))]
    if fill == WHITE:
        return [(10, border)]
    return [(6, fill)] if border == styles.GREY else [(3, fill), (13, border)]


def _band(canvas: Canvas, shape: Shape) -> list[Line]:
    """A long shape as a stroke along its middle, or as its outline if it is hollow."""
    if shape.fill is None or (shape.fill == WHITE and shape.border):
        canvas.lose(RESIZED, "shape")
        return [Line(_outline(shape), shape.border, shape.border_width)] if shape.border else []
    thick, long = sorted((shape.height, shape.width))
    reach = (long - thick) / 2 if shape.rounded or thick > 0.6 else long / 2
    ends = [(0, -reach), (0, reach)] if shape.width >= shape.height else [(-reach, 0.0), (reach, 0.0)]
    return [Line(tuple(_placed(shape, end) for end in ends), shape.fill, thick, over=shape.over)]


def _outline(shape: Shape) -> tuple[Point, ...]:
    down, right = shape.height / 2, shape.width / 2
    corners: list[Point] = [(-down, -right), (-down, right), (down, right), (down, -right)]
    if shape.rounded:
        radius, middles = min(down, right), corners
        steps = 2 if radius < 2 else 4
        corners = [
            (r - radius * (r / down - sin(angle)), c - radius * (c / right - cos(angle)))
            for n, (r, c) in enumerate(middles)
            for angle in (radians(180 + 90 * n + 90 * step / steps) for step in range(steps + 1))
        ]
    points = [_placed(shape, corner) for corner in (*corners, corners[0])]
    return (points[0], *(b for a, b in pairwise(points) if a != b))


def _placed(shape: Shape, offset: Point) -> Point:
    across, along = sin(radians(shape.angle)), cos(radians(shape.angle))
    return nudged(shape.at, offset[0] * along + offset[1] * across, offset[1] * along - offset[0] * across)


def _unless(colour: str | None, usual: str) -> str | None:
    return None if colour == usual else colour
