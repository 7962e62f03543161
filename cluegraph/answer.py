"""The part of a solution that the rules ask for, in layers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from cluegraph.figures import Figure
from cluegraph.geometry import Cell, Edge, moved, rectangle


@dataclass(frozen=True)
class Answer:
    """A layer that the puzzle does not have is `None`."""

    digits: Mapping[Cell, tuple[int, ...]] | None = None
    """Every cell that could hold a digit: no digits if it is empty, two (ascending) in an S-cell."""
    shaded: tuple[Cell, ...] | None = None
    marks: tuple[Cell, ...] | None = None
    mark_name: str = ""
    """What stands in `marks`: `star`, `lamp`, `tent`, `mine`, `doubler`, ..."""
    loop: tuple[Edge, ...] | None = None
    """Steps between cell centres, of a loop or of open paths; in travel order if `directed`."""
    directed: bool = False
    edges: tuple[Edge, ...] | None = None
    """Steps between vertices: a loop along the grid lines, or the borders of regions."""
    regions: tuple[tuple[Cell, ...], ...] | None = None
    tiles: tuple[tuple[Cell, ...], ...] | None = None
    labels: Mapping[Cell, str] | None = None
    """What placed tiles print in their cells, for display: `down\\across` for a kakuro clue."""
    numbers: Mapping[str, Mapping[Cell, int]] | None = None
    """By name, the other numbers that a script has the solver give each cell."""
    figures: tuple[Figure, ...] | None = None
    """Double lines, bars and half-shaded cells, in order."""
    alphabet: str = ""
    """The letters that the digits 1, 2, 3 and so on are written as."""

    def letter(self, cell: Cell) -> str:
        """What the cell's digits are written as, if they are letters."""
        held = (self.digits or {}).get(cell, ())
        lettered = all(0 < digit <= len(self.alphabet) for digit in held)
        return "".join(self.alphabet[digit - 1] for digit in held) if lettered else ""

    def shifted(self, step: Cell) -> Answer:
        """The same answer with every cell and vertex moved: from the playing grid to the document, say."""

        def cells(layer: Iterable[Cell] | None) -> tuple[Cell, ...] | None:
            return None if layer is None else tuple(moved(cell, step) for cell in layer)

        def steps(layer: Iterable[Edge] | None) -> tuple[Edge, ...] | None:
            return None if layer is None else tuple((moved(a, step), moved(b, step)) for a, b in layer)

        def groups(layer: Iterable[Iterable[Cell]] | None) -> tuple[tuple[Cell, ...], ...] | None:
            return None if layer is None else tuple(cells(group) or () for group in layer)

        return replace(
            self,
            digits=None if self.digits is None else {moved(cell, step): held for cell, held in self.digits.items()},
            labels=None if self.labels is None else {moved(cell, step): text for cell, text in self.labels.items()},
            numbers=self.numbers
            and {k: {moved(c, step): n for c, n in own.items()} for k, own in self.numbers.items()},
            figures=self.figures and tuple((moved(cell, step), name) for cell, name in self.figures),
            shaded=cells(self.shaded),
            marks=cells(self.marks),
            loop=steps(self.loop),
            edges=steps(self.edges),
            regions=groups(self.regions),
            tiles=groups(self.tiles),
        )

    def to_json(self, rows: int, cols: int) -> dict[str, Any]:
        """The `answer` object of `--json`, for a playing grid of this size."""
        out: dict[str, Any] = {}
        if self.digits is not None:
            flat = [self.letter(cell) or "".join(map(str, self.digits.get(cell, ()))) for cell in rectangle(rows, cols)]
            out["digits"] = [flat[r * cols : (r + 1) * cols] for r in range(rows)]
        for name, cells in (("shaded", self.shaded), ("marks", self.marks)):
            if cells is not None:
                out[name] = [list(cell) for cell in cells]
        nested = (("loop", self.loop), ("edges", self.edges), ("regions", self.regions), ("tiles", self.tiles))
        for name, groups in nested:
            if groups is not None:
                out[name] = [[list(cell) for cell in group] for group in groups]
        if self.loop is not None:
            out["directed"] = self.directed
        for name, own in (self.numbers or {}).items():
            out.setdefault("labels", {})[name] = [[own.get((r, c)) for c in range(cols)] for r in range(rows)]
        return out
