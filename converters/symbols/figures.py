"""Small figures around the origin, from which symbols are put together. Angles are degrees clockwise from the right."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from math import cos, radians, sin

from cluegraph.drawing import BLACK, Line, Mark, Shape, Text
from cluegraph.geometry import Point

THIN, MEDIUM, THICK = 0.026, 0.053, 0.079
ORIGIN: Point = (0.0, 0.0)


def tidy(point: Point) -> Point:
    """Hundredths of a cell, which every format keeps exactly."""
    return (round(round(point[0], 6), 2), round(round(point[1], 6), 2))


def polar(radius: float, angle: float, about: Point = ORIGIN) -> Point:
    return (about[0] + radius * sin(radians(angle)), about[1] + radius * cos(radians(angle)))


def rotated(points: Iterable[Point], angle: float) -> list[Point]:
    across, along = polar(1, angle)
    return [(r * along + c * across, c * along - r * across) for r, c in points]


def stroke(points: Iterable[Point], colour: str = BLACK, width: float = THIN, dashed: bool = False) -> Line:
    return Line(tuple(map(tidy, points)), colour, width, dashed=dashed)


def polygon(points: Iterable[Point], fill: str | None, border: str | None = None, width: float = THIN) -> Line:
    """A closed figure. One with no border is edged in its own colour, as Penpa+ edges most."""
    corners = tuple(map(tidy, points))
    return Line((*corners, corners[0]), border or fill, width, fill)


def regular(sides: int, radius: float, angle: float, about: Point = ORIGIN) -> list[Point]:
    return [polar(radius, angle + 360 * n / sides, about) for n in range(sides)]


def box(half_height: float, half_width: float, about: Point = ORIGIN) -> list[Point]:
    corners = ((-1, -1), (-1, 1), (1, 1), (1, -1))
    return [(about[0] + down * half_height, about[1] + right * half_width) for down, right in corners]


def arc(radius: float, start: float, end: float, about: Point = ORIGIN, steps: int = 8) -> list[Point]:
    return [polar(radius, start + (end - start) * n / steps, about) for n in range(steps + 1)]


def disc(radius: float, fill: str | None, border: str | None = None, width: float = THIN, at: Point = ORIGIN) -> Shape:
    size = round(2 * radius + (width if border else 0), 2)
    return Shape(tidy(at), size, size, True, fill, border, width)


def cross(radius: float, colour: str, width: float) -> list[Mark]:
    return [stroke((polar(radius, angle), polar(-radius, angle)), colour, width) for angle in (45, 135)]


def arrow(tail: float, tip: float, shaft: float, head: float, barb: float) -> list[Point]:
    """The outline of an arrow that points right. `shaft` and `barb` are half widths; `head` is a length."""
    half = [(shaft, tail), (shaft, tip - head), (barb, tip - head)]
    return list(dict.fromkeys([*half, (0, tip), *((-r, c) for r, c in reversed(half))]))


def mapped(mark: Mark, place: Callable[[Point], Point]) -> Mark:
    """A line, shape or text with its points moved."""
    if isinstance(mark, Line):
        return replace(mark, points=tuple(map(place, mark.points)))
    return replace(mark, at=place(mark.at)) if isinstance(mark, Shape | Text) else mark


def framed(mark: Mark) -> Mark:
    """The mark; but a shape for a character that SudokuPad sets round an outside clue, which few fonts have."""
    if isinstance(mark, Text) and mark.text in ("◯", "▯") and mark.size > 0.5:
        return Shape(mark.at, 0.7, 0.7, mark.text == "◯", None, mark.colour, over=True)
    return mark
