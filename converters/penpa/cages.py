"""Cage outlines, which Penpa+ keeps as loose pieces between the quarter points of cells."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from cluegraph.geometry import ORTHOGONAL, Cell, Edge, Point, edge, moved

Corner = tuple[int, int]
"""A quarter of a cell: cell (r, c) has the corners from (2r, 2c) to (2r + 1, 2c + 1)."""
_INSET = 0.09


def corner_at(point: Point) -> Corner:
    return (round(point[0] * 2 - 0.5), round(point[1] * 2 - 0.5))


def corner_point(corner: Corner) -> Point:
    return (corner[0] / 2 + 0.25, corner[1] / 2 + 0.25)


def inset_point(corner: Corner) -> Point:
    """Where the outline is drawn, which is nearer the cell's own corner."""
    r, c = (part // 2 + (1 - _INSET if part % 2 else _INSET) for part in corner)
    return (round(r, 3), round(c, 3))


def side(cell: Cell, step: Cell) -> Edge:
    """The piece that runs along one side of a cell."""
    r, c = 2 * cell[0] + (step[0] > 0), 2 * cell[1] + (step[1] > 0)
    return ((r, c), (r, c + 1) if step[0] else (r + 1, c))


def outline(cells: Iterable[Cell]) -> set[Edge]:
    inside = set(cells)
    pieces = set()
    for cell in inside:
        for step in ORTHOGONAL:
            neighbour = moved(cell, step)
            if neighbour not in inside:
                pieces.add(side(cell, step))
                continue
            for corner, sign in zip(side(cell, step), (-1, 1), strict=True):
                across = (0, sign) if step[0] else (sign, 0)
                if moved(cell, across) not in inside or moved(neighbour, across) not in inside:
                    pieces.add(edge(corner, moved(corner, step)))
    return pieces


def enclosed(pieces: Collection[Edge], rows: int, cols: int) -> list[list[Cell]]:
    """The sets of cells that the pieces close in on every side."""
    seen: set[Cell] = set()
    found = []
    for start in sorted({(r // 2, c // 2) for piece in pieces for r, c in piece}):
        if start in seen:
            continue
        seen.add(start)
        cells, inside, closed = [start], {start}, 0 <= start[0] < rows and 0 <= start[1] < cols
        for cell in cells:
            for step in ORTHOGONAL:
                other = moved(cell, step)
                if other in inside or side(cell, step) in pieces:
                    continue
                walled = side(other, (-step[0], -step[1])) in pieces
                if walled or other in seen or not (0 <= other[0] < rows and 0 <= other[1] < cols):
                    closed = False
                else:
                    seen.add(other)
                    inside.add(other)
                    cells.append(other)
        if closed:
            found.append(sorted(cells))
    return found
