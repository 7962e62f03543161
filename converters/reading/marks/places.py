"""Where on the lattice a point or a stroke lies."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import floor

from cluegraph.drawing import Cage, Fill, Line, Mark
from cluegraph.geometry import Cell, Edge, Point, moved

ON_BORDER = 0.47
"""A point that is further than this from the centre of its cell is on a grid line."""
_WELL_INSIDE = 0.36


def shifted(mark: Mark, step: Cell) -> Mark:
    if step == (0, 0):
        return mark
    if isinstance(mark, Line):
        return replace(mark, points=tuple((r + step[0], c + step[1]) for r, c in mark.points))
    if isinstance(mark, Cage):
        return replace(mark, cells=tuple(moved(cell, step) for cell in mark.cells))
    if isinstance(mark, Fill):
        return replace(mark, cell=moved(mark.cell, step))
    return replace(mark, at=(mark.at[0] + step[0], mark.at[1] + step[1]))


def cell_at(point: Point) -> Cell:
    return (floor(point[0]), floor(point[1]))


def off_centre(point: Point) -> float:
    """How far the point is from the centre of its cell along either axis: 0.5 on a grid line."""
    return max(abs(point[0] % 1 - 0.5), abs(point[1] % 1 - 0.5))


def apart(a: Point, b: Point) -> float:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def site(point: Point, slack: float = 0.13) -> tuple[Cell, ...]:
    """The cells that meet at a point: one at a centre, two at an edge, four at a corner; none anywhere else."""
    halves = [round(2 * part) for part in point]
    if apart(point, (halves[0] / 2, halves[1] / 2)) > slack:
        return ()
    rows, cols = ([half // 2] if half % 2 else [half // 2 - 1, half // 2] for half in halves)
    return tuple((r, c) for r in rows for c in cols)


def unit_steps(start: Cell, end: Cell) -> list[Cell] | None:
    """The lattice points after `start` up to `end`, if the way is straight or diagonal."""
    down, right = end[0] - start[0], end[1] - start[1]
    length = max(abs(down), abs(right))
    if (down and right and abs(down) != abs(right)) or length > 400:
        return None
    return [(start[0] + n * down // length, start[1] + n * right // length) for n in range(1, length + 1)]


def extent(points: Sequence[Point]) -> tuple[Point, float]:
    """The middle of some points, and the longer side of the rectangle around them."""
    rows, cols = zip(*points, strict=True)
    middle = ((min(rows) + max(rows)) / 2, (min(cols) + max(cols)) / 2)
    return middle, max(max(rows) - min(rows), max(cols) - min(cols))


def passed_cells(points: Sequence[Point]) -> list[Cell] | None:
    """The cells that a stroke runs through, skipped way points included; nothing if it jumps like a knight."""
    stops = [cell_at(points[0])] * (off_centre(points[0]) <= ON_BORDER)
    for a, b in pairwise(points):
        if max(off_centre(a), off_centre(b)) >= _WELL_INSIDE:
            count = min(int(apart(a, b) * 6) + 1, 60)
            between = ((a[0] + (b[0] - a[0]) * n / count, a[1] + (b[1] - a[1]) * n / count) for n in range(1, count))
            stops += [cell_at(point) for point in between if off_centre(point) < 0.22]
        stops += [cell_at(b)] * (off_centre(b) < _WELL_INSIDE)
    stops += [cell_at(points[-1])] * (off_centre(points[-1]) <= ON_BORDER)
    path = stops[:1]
    for stop in stops[1:]:
        steps = unit_steps(path[-1], stop)
        if steps is None:
            return None
        path += steps
    return path


def cell_path(points: Sequence[Point]) -> list[Cell] | None:
    """The same for a stroke that starts and ends inside cells; nothing for any other."""
    inside = points and max(off_centre(points[0]), off_centre(points[-1])) <= ON_BORDER
    return passed_cells(points) if inside else None


def vertex_steps(points: Sequence[Point]) -> list[Edge] | None:
    """The unit steps of a stroke from vertex to vertex; nothing if it is not one."""
    vertices = [(round(r), round(c)) for r, c in points]
    if not points or any(apart(point, vertex) > 0.12 for point, vertex in zip(points, vertices, strict=True)):
        return None
    path = vertices[:1]
    for vertex in vertices[1:]:
        steps = unit_steps(path[-1], vertex)
        if steps is None:
            return None
        path += steps
    return list(pairwise(path)) or None


def beside(step: Edge) -> Edge:
    """The two cells on either side of a step along a grid line."""
    (r, c), (below, _) = sorted(step)
    return ((r, c - 1), (r, c)) if below > r else ((r - 1, c), (r, c))


def heading(start: Point, end: Point) -> Cell:
    """The nearest of the eight directions."""
    down, right = end[0] - start[0], end[1] - start[1]
    length = max(abs(down), abs(right)) or 1.0
    return (round(down / length), round(right / length))
