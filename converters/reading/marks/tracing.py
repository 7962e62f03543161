"""The cells of strokes that do not run tidily from the middle of one cell to the middle of another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.drawing import Line
from cluegraph.geometry import KING, Cell, Point, around, centre, moved
from converters.reading.marks.hues import alike
from converters.reading.marks.places import ON_BORDER, apart, cell_at, heading, off_centre, passed_cells, site
from converters.reading.marks.strokes import Stroke

_CROWD = 40
"""The most strokes in one cell that are looked at."""


def gap(point: Point, line: Line) -> float:
    """The distance from a point to a stroke."""
    at, gaps = complex(*point), []
    for a, b in pairwise(complex(*p) for p in line.points):
        along = min(max(((at - a) / (b - a)).real, 0), 1) if a != b else 0
        gaps.append(abs(at - a - along * (b - a)))
    return min(gaps)


def trace(lines: Sequence[Line], board: Board, shapes: Collection[Cell]) -> tuple[list[Stroke], list[Line]]:
    """The strokes through cells, and the lines that are none. `shapes` are the cells that have a bulb or the like.

    A stroke that stops on a cell border goes on into a shape or another stroke that it meets there. A scrap that
    lies on a stroke of its colour is a part of that.
    """
    paths = {line: passed_cells(line.points) for line in lines}
    through: dict[Cell, list[Line]] = defaultdict(list)
    for line, path in paths.items():
        for cell in dict.fromkeys(path or ()):
            through[cell] += [line] * (len(through[cell]) < _CROWD)

    def onward(line: Line, points: Sequence[Point], last: Cell) -> Cell | None:
        """The cell in which the stroke ends, of those at its last point."""
        end, cells = points[-1], site(points[-1], 0.06)
        ahead = moved(last, heading(centre(last), end))
        met = [
            cell
            for cell in cells
            if cell != last
            and any(o != line and alike(o.colour, line.colour) and gap(end, o) < 0.06 for o in through[cell])
        ]
        if ahead in met or (ahead in shapes and ahead in cells and not (line.head and points is line.points)):
            return ahead
        return met[0] if len(met) == 1 else last if cells and all(cell in board for cell in cells) else None

    strokes, rest = [], []
    for line, passed in paths.items():
        path, points = list(passed or ()), list(line.points)
        if path and apart(points[0], points[-1]) < 0.02:
            path += path[:1] * (path[0] != path[-1])
        elif path:
            for side, way in ((0, line.points[::-1]), (-1, line.points)):
                if path and off_centre(points[side]) > ON_BORDER:
                    end = onward(line, way, path[side])
                    more = [end] if end and end != path[side] else []
                    path = [] if end is None else path + more if side else more + path
                    points[side] = centre(end or (0, 0))
        if len(path) > 1 and all(cell in board for cell in path):
            strokes.append(Stroke(tuple(path), replace(line, points=tuple(points)), bool(line.head)))
        else:
            rest.append(line)
    whole = {line for line in paths if len(paths[line] or ()) > 1}.difference(rest)

    def is_scrap(line: Line) -> bool:
        near = [o for cell in around(cell_at(line.points[0]), ((0, 0), *KING)) for o in through[cell] if o in whole]
        own = [other for other in near if alike(other.colour, line.colour)]
        small = len(line.points) < 30 and not line.head and len(paths[line] or ()) < 2 and paths[line] is not None
        return small and any(gap(line.points[side], other) < 0.06 for other in own for side in (0, -1))

    return strokes, [line for line in rest if not is_scrap(line)]
