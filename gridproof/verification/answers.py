"""Where two answers differ, layer by layer."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import Cell, edge

LAYERS = ("digits", "regions", "tiles", "shaded", "marks", "loop", "edges", "numbers", "figures")


def present(answer: Answer) -> list[str]:
    return [layer for layer in LAYERS if getattr(answer, layer) is not None]


def parts(answer: Answer, layer: str) -> frozenset[Any]:
    """A layer as a set that has no order in it, nor any direction that is not part of the answer."""
    found: Iterable[Hashable] = getattr(answer, layer) or ()
    if layer == "digits":
        found = (answer.digits or {}).items()
    elif layer == "numbers":
        found = ((cell, name, n) for name, own in (answer.numbers or {}).items() for cell, n in own.items())
    elif layer in ("regions", "tiles"):
        labels = answer.labels or {}
        found = (frozenset((cell, labels.get(cell)) for cell in group) for group in getattr(answer, layer) or ())
    elif layer == "edges" or (layer == "loop" and not answer.directed):
        found = (edge(*step) for step in getattr(answer, layer) or ())
    return frozenset(found)


def cells_of(board: Board, layer: str, changed: Iterable[Any]) -> set[Cell]:
    """The cells that some parts of a layer lie on or beside."""
    cells: set[Cell] = set()
    for part in changed:
        if layer in ("digits", "numbers", "figures"):
            cells.add(part[0])
        elif layer in ("regions", "tiles"):
            cells.update(cell for cell, _ in part)
        elif layer == "edges":
            (top, left), (bottom, _) = part
            cells.update([(top, left), (top - 1, left) if top == bottom else (top, left - 1)])
        else:
            cells.update(part if layer == "loop" else [part])
    return {(r, c) for r, c in cells if 0 <= r < board.rows and 0 <= c < board.cols}


def differing(board: Board, first: Answer, second: Answer, layers: Iterable[str] = LAYERS) -> tuple[Cell, ...]:
    """A region that changes shape is shown by its borders where the answer has those: that is fewer cells."""
    wanted = [layer for layer in layers if layer != "regions" or first.edges is None or layers is not LAYERS]
    changed = (cells_of(board, layer, parts(first, layer) ^ parts(second, layer)) for layer in wanted)
    return tuple(sorted(set().union(*changed)))
