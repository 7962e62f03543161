"""Cages that a link holds only as dashed strokes just inside the cells."""

from __future__ import annotations

from collections import defaultdict
from itertools import pairwise
from math import ceil, floor

from cluegraph.drawing import BLACK, Cage, Line, Mark
from cluegraph.geometry import ORTHOGONAL, Edge
from converters.penpa.cages import enclosed, side
from converters.reading.marks.hues import is_blank

_INSET = (0.02, 0.22)
"""How far inside the grid lines an outline runs."""


def _sides(line: Line, rows: int, cols: int) -> set[Edge]:
    """The sides of cells that a stroke runs along, from inside. It has none unless it is all like that."""
    found = set()
    for a, b in pairwise(line.points):
        axis = int(abs(a[1] - b[1]) < abs(a[0] - b[0]))
        inset = a[axis] - round(a[axis])
        if abs(a[axis] - b[axis]) > 0.02 or not _INSET[0] < abs(inset) < _INSET[1]:
            return set()
        low, high = sorted((a[1 - axis], b[1 - axis]))
        outward = -1 if inset > 0 else 1
        for place in range(max(ceil(low - 0.5), 0), min(floor(high - 0.5) + 1, max(rows, cols))):
            found.add(side((place, floor(a[1])), (0, outward)) if axis else side((floor(a[0]), place), (outward, 0)))
    return found


def _is_outline(line: Line, solid: bool) -> bool:
    return not line.head and (
        line.dashed or (solid and line.width < 0.1 and not line.fill and not is_blank(line.colour))
    )


def with_cages(marks: list[Mark], rows: int, cols: int, solid: bool = False) -> list[Mark]:
    """The marks, with a cage in place of each set of strokes of one colour that closes some cells in.

    `solid` strokes count only where the rules speak of cages."""
    strokes: dict[str, dict[Line, set[Edge]]] = defaultdict(dict)
    for mark in marks:
        if isinstance(mark, Line) and _is_outline(mark, solid) and (sides := _sides(mark, rows, cols)):
            strokes[mark.colour or BLACK][mark] = sides
    cages, used = [], set()
    for colour, drawn in strokes.items():
        found = enclosed({piece for sides in drawn.values() for piece in sides}, rows, cols)
        closing = {side(cell, step) for cells in found for cell in cells for step in ORTHOGONAL}
        cages += [Cage(tuple(cells), colour=colour) for cells in found]
        used |= {line for line, sides in drawn.items() if sides <= closing}
    return [*(mark for mark in marks if not isinstance(mark, Line) or mark not in used), *cages]
