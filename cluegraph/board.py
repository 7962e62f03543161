"""The playing grid."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from cluegraph.geometry import Cell

EMPTY = -1
"""The digit of a cell that has none. Digits are never negative."""


@dataclass(frozen=True)
class Board:
    """Cells count from the playing grid's top left, which is at `origin` in the document."""

    rows: int
    cols: int
    cells: tuple[Cell, ...]
    """The cells in play, row by row. The rest of the rectangle is holes and printed clue cells."""
    digits: tuple[int, ...] = ()
    """What a cell may hold, ascending; nothing in a puzzle without digits."""
    boxes: tuple[tuple[Cell, ...], ...] = ()
    """The printed regions."""
    origin: Cell = (0, 0)
    margin: tuple[Cell, ...] = field(default=(), repr=False)
    """Cells beside the grid whose outside clue the solver finds. Marks can be on them, but they are not in play."""
    margin_numbers: tuple[int, ...] = field(default=(), repr=False)
    """What those may hold."""

    def __contains__(self, cell: object) -> bool:
        return cell in self._inside

    @cached_property
    def _inside(self) -> frozenset[Cell]:
        return frozenset(self.cells)

    @cached_property
    def box_of(self) -> dict[Cell, int]:
        """The index in `boxes` of each cell that is in one."""
        return {cell: index for index, box in enumerate(self.boxes) for cell in box}

    def row(self, index: int) -> tuple[Cell, ...]:
        return tuple((index, c) for c in range(self.cols) if (index, c) in self)

    def column(self, index: int) -> tuple[Cell, ...]:
        return tuple((r, index) for r in range(self.rows) if (r, index) in self)
