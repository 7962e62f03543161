"""What every clue is: a frozen value with two definitions of one truth."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from cluegraph.geometry import Cell, cell_name

if TYPE_CHECKING:
    from cluegraph.model import Model
    from cluegraph.solution import Solution
    from cluegraph.terms import Bool

Role = Literal["mark", "given", "rule", "basic"]
"""A drawn clue; a given digit; a whole-grid rule such as anti-knight; a row, box or the like, which is never spare."""


@dataclass(frozen=True, kw_only=True)
class Clue(ABC):
    """`holds` and `truth` must agree on every filling of the grid, right or wrong."""

    cells: tuple[Cell, ...]
    name: str = ""
    """What a setter calls it: `killer cage 17`."""
    place: str | None = None
    """Where it is, if not at its first cell: `left of row 3`, or nothing for a whole-grid rule."""
    role: Role = "mark"
    mark: str = ""
    """The group of marks that it was read from."""
    sentence: str = ""
    """The sentence that it was read from."""

    @abstractmethod
    def holds(self, solution: Solution) -> bool:
        """Whether the clue is true, in plain Python."""

    @abstractmethod
    def truth(self, model: Model) -> Bool:
        """Whether the clue is true, as a term."""

    def lies(self, solution: Solution) -> tuple[Clue, ...]:
        """The clues inside this one that are allowed to lie, and do."""
        return ()

    def comes_to(self, solution: Solution) -> int | None:
        """The number that would make it true, if it is a clue with one number."""
        return None

    def whereabouts(self) -> str:
        return f"at {cell_name(self.cells[0])}" if self.place is None and self.cells else self.place or ""

    @property
    def label(self) -> str:
        return f"{self.name or type(self).__name__.lower()} {self.whereabouts()}".strip()

    def to_json(self) -> dict[str, Any]:
        return {"label": self.label, "cells": [list(cell) for cell in self.cells]}
