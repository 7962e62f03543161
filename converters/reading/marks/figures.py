"""What a small outline, a thin bar or a character is a drawing of: a disc, a diamond, an arrow, a piece of a line."""

from __future__ import annotations

from cmath import phase, rect
from collections.abc import Sequence
from dataclasses import replace
from math import radians, tau
from typing import NamedTuple
from unicodedata import category, name

from cluegraph.drawing import WHITE, Line, Shape, Text
from cluegraph.geometry import Cell, Point
from converters.reading.marks.hues import colour_name, is_blank
from converters.reading.marks.places import apart, cell_at, extent, heading, off_centre, site, vertex_steps

COMPASS = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))
ARROW_CHARACTERS = {
    character: way
    for row in ("←↖↑↗→↘↓↙", "⬅⬉⬆⬈➡⬊⬇⬋", "⇦⬁⇧⬀⇨⬂⇩⬃", "⇐⇖⇑⇗⇒⇘⇓⇙", "🡐🡔🡑🡕🡒🡖🡓🡗", "🡠🡤🡡🡥🡢🡦🡣🡧", "🡨🡬🡩🡭🡪🡮🡫🡯", "🡸🡼🡹🡽🡺🡾🡻🡿")
    for character, way in zip(row, COMPASS, strict=True)
} | dict.fromkeys("⮕➔➜➝➞➤", (0, 1))
_GLYPHS = {"○◯⭘⚪": (True, 0, False), "●⬤⚫": (True, 0, True), "□▢◻☐⬜": (False, 0, False), "■◼⬛": (False, 0, True),
           "◇": (False, 45, False), "◆": (False, 45, True)}  # fmt: skip
"""Characters that are plain shapes: whether they are round, their angle, and whether they are solid."""
_POLYGONS = {3: "triangle", 5: "pentagon", 6: "hexagon", 8: "octagon", 10: "star"}


class Pointer(NamedTuple):
    """A small arrow or chevron."""

    at: Point
    direction: Cell
    colour: str | None
    chevron: bool = False


class Picture(NamedTuple):
    """An emoji, or a part of a drawing that is no larger than a cell."""

    at: Point
    size: float
    colour: str | None
    name: str = ""


def _point(number: complex) -> Point:
    return (number.real, number.imag)


def _corners(points: Sequence[Point]) -> list[complex]:
    """The points of a closed outline at which it turns."""
    ring = [complex(*point) for point in dict.fromkeys((round(r, 3), round(c, 3)) for r, c in points)]
    turns = ((ring[n - 2], ring[n - 1], ring[n]) for n in range(len(ring)))
    return [b for a, b, c in turns if abs(((c - b) / (b - a)).imag) > 0.03 or ((c - b) / (b - a)).real < 0]


def figure(line: Line) -> Shape | Pointer | Picture | None:
    """What a stroke is, if it is a chevron or a small outline rather than a way through cells."""
    points, (middle, span) = line.points, extent(line.points)
    closed = apart(points[0], points[-1]) < 0.02
    paint = line.colour if is_blank(line.fill) else line.fill
    if line.head or span > 1.02 or len(set(points)) < 3:
        return None
    if len(points) == 3 and span < 0.7 and _is_chevron(points):
        base = ((points[0][0] + points[2][0]) / 2, (points[0][1] + points[2][1]) / 2)
        return Pointer(middle, heading(base, points[1]), line.colour or line.fill, chevron=True)
    if not line.fill and ((len(site(middle, 0.2)) > 1 and span > 0.45) or len(set(points)) == len(points)):
        return None
    corners = _corners(points)
    reach = [abs(corner - complex(*middle)) for corner in corners] or [0]
    drawn = Shape(middle, span, span, fill=line.fill, border=line.colour, border_width=line.width, over=line.over)
    if (closed or line.fill) and max(reach) - min(reach) < 0.1 * span:
        if len(corners) > 10:
            return replace(drawn, rounded=True)
        if len(corners) == 4 and max(reach) < 0.55 * span:
            return replace(drawn, width=span * 0.71, height=span * 0.71, angle=45)
        if len(corners) == 4 and min(reach) > 0.68 * span:
            return drawn
    if len(corners) <= 9 and (way := _pointing([complex(*point) for point in set(points)], len(corners))):
        return Pointer(middle, way, paint, chevron=len(corners) == 3)
    return Picture(middle, span, paint, _POLYGONS.get(len(corners), ""))


def with_head(line: Line) -> Line:
    """A stroke that ends by turning sharply back for a short way has a head drawn by hand."""
    for points in (
        (line.points, line.points[::-1]) if not line.head and len(line.points) > 2 and line.width < 0.13 else ()
    ):
        tip = next((n for n in range(len(points) - 2, 0, -1) if apart(points[n], points[n - 1]) > 0.5), 0)
        barbs = [complex(*point) - complex(*points[tip]) for point in points[tip + 1 :]]
        back = complex(*points[tip - 1]) - complex(*points[tip])
        turns = [abs(phase(barb / back)) for barb in barbs if abs(barb) > 0.02] if tip else []
        if turns and len(barbs) < 5 and max(map(abs, barbs)) < 0.42 and all(0.3 < turn < 1 for turn in turns):
            return replace(line, points=tuple(points[: tip + 1]), head=max(map(abs, barbs)))
    return line


def _is_chevron(points: Sequence[Point]) -> bool:
    first, tip, last = (complex(*point) for point in points)
    arms = abs(first - tip), abs(last - tip)
    bend_of_line = len({cell_at(point) for point in points}) == 3 and len(site(_point(tip), 0.05)) == 1
    return abs(arms[0] - arms[1]) < 0.05 and abs(first - last) < 0.97 * sum(arms) and not bend_of_line


def _pointing(points: Sequence[complex], corners: int) -> Cell | None:
    """The way that an outline points: it is symmetric about it, with a lone tip ahead and its widest part behind."""
    middle, ways = sum(points) / len(points), []
    for way in COMPASS:
        axis = complex(*way)
        turned = sorted(((point - middle) / axis * abs(axis) for point in points), key=lambda p: -p.real)
        tip, tail, widest = turned[0], turned[-1], max(turned, key=lambda p: p.imag)
        symmetric = all(any(abs(p.conjugate() - q) < 0.03 for q in turned) for p in turned)
        if not symmetric or abs(tip.imag) > 0.02 or tip.real - turned[1].real < 0.02:
            continue
        barbed = any(abs(p.real - widest.real) < 0.03 and 0.01 < p.imag < widest.imag - 0.03 for p in turned)
        blunt = abs(tail.real - turned[-2].real) < 0.02
        if corners == 3 or (barbed and blunt) or tip.real - widest.real < widest.real - tail.real - 0.02:
            ways.append(way)
    return ways[0] if len(ways) == 1 else None


def glyph(text: Text) -> Shape | Picture | None:
    """What a text is, if it is a picture rather than writing."""
    characters = text.text.strip(" \u2800")
    for glyphs, (rounded, angle, solid) in _GLYPHS.items():
        if len(characters) == 1 and characters in glyphs:
            size = min(text.size * 0.8, 0.9)
            return Shape(text.at, size, size, rounded, text.colour if solid else WHITE, text.colour, angle=angle)
    drawn = [c for c in characters if category(c) not in ("Cf", "Sk", "Mn")]
    if drawn and all(category(c) == "So" for c in drawn) and (len(drawn) == 1 or "\u200d" in characters):
        return Picture(text.at, text.size, text.colour, " ".join(name(c, "").lower() for c in drawn))
    return None


def bar_ends(shape: Shape) -> tuple[Point, ...]:
    half = rect(max(shape.width, shape.height) / 2, radians((0 if shape.height > shape.width else 90) - shape.angle))
    return tuple(_point(complex(*shape.at) + side * half) for side in (-1, 1))


def bar_stroke(shape: Shape) -> Line | None:
    """A thin bar from the middle of one cell to the middle of another, or a dark one along the grid, as a stroke."""
    long, short = max(shape.width, shape.height), min(shape.width, shape.height)
    ends = bar_ends(shape)
    if short > 0.4 or long < 0.95 or not shape.fill or is_blank(shape.fill):
        return None
    along_grid = not shape.rounded and not shape.border and colour_name(shape.fill) == "black" and vertex_steps(ends)
    return Line(ends, shape.fill, short) if along_grid or max(map(off_centre, ends)) < 0.2 else None


def ring_stroke(shape: Shape) -> Line | None:
    """A hollow circle that runs through several cells, as a stroke."""
    wide = shape.width > 1.05 or (shape.width > 0.85 and shape.border_width > 0.09 and len(site(shape.at)) == 4)
    if not (wide and shape.rounded and abs(shape.width - shape.height) < 0.05 and shape.width < 10):
        return None
    if not is_blank(shape.fill) or is_blank(shape.border):
        return None
    radius, steps = (shape.width - shape.border_width) / 2, int(shape.width * 25)
    points = [_point(complex(*shape.at) + rect(radius, tau * n / steps)) for n in range(steps)]
    nearest: dict[Cell, float] = {}
    for point in points:
        nearest[cell_at(point)] = min(nearest.get(cell_at(point), 1), off_centre(point))
    if any(0.34 < gap < 0.44 for gap in nearest.values()):  # It clips a cell, which may or may not be on it.
        return None
    return Line((*points, points[0]), shape.border, shape.border_width)
