"""What a script is told of a puzzle: its grid, its givens and its marks."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cluegraph.clue import Clue
from cluegraph.geometry import Cell, cell_name
from cluegraph.graph import ClueGraph


@dataclass(frozen=True, eq=False, kw_only=True)
class Drawn:
    """One mark."""

    cells: tuple[Cell, ...]
    group: str = ""
    name: str = "mark"
    """What a setter calls it: `teal line`."""
    place: str | None = None
    """Where it is, if not at its first cell."""
    cell: Cell | None = None
    """The cell that it is written in, if that is not its first: for an outside clue, one beside the grid."""
    label: str = ""
    colour: str = ""
    shape: str = ""
    size: int = 0
    """Its width, in hundredths of a cell."""
    direction: Cell | None = None
    bulb: int = 0
    """How many of the first cells are an arrow's bulb."""
    stroke: bool = False
    """Whether it runs from each of its cells to the next."""
    closed: bool = False
    links: tuple[tuple[int, int], ...] | None = None
    """Which of the cells are joined, by their positions, if it branches."""
    directed: bool = False
    printed: tuple[tuple[Cell, str], ...] = ()
    """What a loose tile has written in its cells."""

    def called(self, name: str) -> str:
        """The name of a clue on it, with its label if that is short."""
        label = " ".join(self.label.split())
        label = label.replace(" ", "") if name == "quadruple" else label
        return name if len(label) >= 20 or label.lower() in name.lower().split() else f"{name} {label}".strip()

    @property
    def where(self) -> str:
        return f"at {cell_name(self.cells[0])}" if self.place is None else self.place


class Settings(NamedTuple):
    """What `grid(...)` says. `None` leaves a matter to the drawing."""

    rows: int | None = None
    cols: int | None = None
    corner: Cell | None = None
    """The top left cell, counted in the grid as drawn."""
    digits: tuple[int, ...] | None = None
    margin: tuple[int, ...] = ()
    empty: bool = False
    held: int = 1
    """The most digits in one cell."""


class Sheet(Protocol):
    def ground(self, settings: Settings) -> ClueGraph:
        """The board, and any layers and unknowns that the puzzle has without the script. This is asked first."""

    def grids(self) -> Sequence[tuple[Cell, ...]]:
        """The cells of each square grid."""

    def givens(self) -> Mapping[Cell, int]:
        """Asking for them counts as using them."""

    def marks(self, name: str, decoration: bool = False) -> Sequence[Drawn]:
        """The marks that go by a name: the same objects each time. Asking for them counts as using them."""

    def marked_edges(self) -> Container[frozenset[Cell]]:
        """The pairs of cells that have any mark between them."""

    def ready(self) -> Sequence[tuple[Drawn | None, Clue]]:
        """The clues that plug-ins have made, each with the one mark that it is about."""
