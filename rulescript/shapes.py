"""Shapes made of cells: how they are written, turned and listed."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cluegraph.geometry import Cell, around, rectangle
from rulescript.errors import Mistake
from rulescript.meter import spend

MOST_CELLS = 7
"""Of the shapes that `polyominoes` lists."""


def shape_of(text: str) -> list[Cell]:
    """`3x3`, or rows such as `XXX/.X.`."""
    if size := re.fullmatch(r"([1-9][0-9]?)x([1-9][0-9]?)", text):
        return list(rectangle(int(size[1]), int(size[2])))
    if not re.fullmatch(r"[X./]*X[X./]*", text[:1000]):
        raise Mistake('A shape is written as "3x3", or in rows as "XXX/.X.".')
    return [(r, c) for r, row in enumerate(text[:1000].split("/")) for c, sign in enumerate(row) if sign == "X"]


def at_corner(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return tuple((r - top, c - left) for r, c in cells)


def forms(cells: Sequence[Cell], turn: bool, flip: bool) -> list[tuple[Cell, ...]]:
    """The ways that a shape may lie, each with its cells in the same order."""
    found = [at_corner(cells)]
    if flip:
        found += [at_corner([(r * way, -c * way) for r, c in cells]) for way in (1, -1)[: 2 - turn]]
    for _ in range(3 * len(found) * turn):
        found.append(at_corner([(c, -r) for r, c in found[-1 - flip]]))
    spend(len(cells) * len(found))
    return found


def free_polyominoes(size: int) -> list[str]:
    if not 1 <= size <= MOST_CELLS:
        raise Mistake(f"Polyominoes are listed for 1 to {MOST_CELLS} cells.")
    shapes: set[tuple[Cell, ...]] = {((0, 0),)}
    for _ in range(size - 1):
        grown = {(*shape, new) for shape in shapes for cell in shape for new in around(cell) if new not in shape}
        shapes = {min(tuple(sorted(form)) for form in forms(shape, True, True)) for shape in grown}
    return [_written(shape) for shape in sorted(shapes)]


def _written(shape: Sequence[Cell]) -> str:
    rows, cols = (max(cell[axis] for cell in shape) + 1 for axis in (0, 1))
    return "/".join("".join(".X"[(r, c) in shape] for c in range(cols)) for r in range(rows))
