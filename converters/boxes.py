"""The boxes that the apps give a square grid when a link lists none."""

from __future__ import annotations

import math
from collections.abc import Mapping

from cluegraph.geometry import Cell


def default_box(cell: Cell, size: int) -> int:
    """The number of a cell's box, from 0. Boxes are as nearly square as they can be, and wider than high."""
    high = max(side for side in range(1, math.isqrt(size) + 1) if size % side == 0)
    return cell[0] // high * high + cell[1] // (size // high)


def grouped(numbers: Mapping[Cell, int]) -> tuple[tuple[Cell, ...], ...]:
    """The cells of each region, in the order of the regions' numbers."""
    regions: dict[int, list[Cell]] = {}
    for cell, number in numbers.items():
        regions.setdefault(number, []).append(cell)
    return tuple(tuple(regions[number]) for number in sorted(regions))
