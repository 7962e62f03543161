"""Cells that need not hold a digit."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from cluegraph.board import Board
from cluegraph.geometry import Cell
from cluegraph.layer import Unseen


@dataclass(frozen=True)
class Blanks(Unseen):
    """Any cell may be empty. Clues say which are."""

    def may_empty(self, board: Board) -> Iterable[Cell]:
        return board.cells
