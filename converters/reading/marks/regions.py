"""Irregular regions that are not drawn with bold dark borders."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from cluegraph.board import Board
from cluegraph.drawing import Cage, Fill, Mark
from cluegraph.geometry import Cell, Edge, around, components, edge
from converters.reading.marks.grid import borders

Parts = Sequence[Collection[Cell]]


def _walled(board: Board, walls: Collection[Edge], wrap: bool) -> Parts:
    def beyond(cell: Cell) -> Iterator[Cell]:
        for r, c in around(cell):
            if edge(cell, (r, c)) not in walls:
                yield (r % board.rows, c % board.cols) if wrap else (r, c)

    return components(board.cells, beyond)


def _readings(marks: Sequence[Mark], board: Board) -> Iterator[tuple[str, Parts]]:
    yield "the bold borders, round the edges of the grid", _walled(board, {p for m in marks for p in borders(m)}, True)
    yield "the coloured borders", _walled(board, {p for m in marks for p in borders(m, any_colour=True)}, False)
    paint = {mark.cell: mark.colour for mark in marks if isinstance(mark, Fill)}
    by_paint = defaultdict(list)
    for cell in board.cells:
        by_paint[paint.get(cell)].append(cell)
    yield "the colours", list(by_paint.values())
    yield "the colours", components(board.cells, lambda a: (b for b in around(a) if paint.get(a) == paint.get(b)))
    yield "the cages", [m.cells for m in marks if isinstance(m, Cage) and not m.hidden and not m.label]


def other_boxes(marks: Sequence[Mark], board: Board) -> tuple[str, tuple[tuple[Cell, ...], ...]] | None:
    """The first way in which the drawing cuts a square of side N into N regions of N cells, and what shows them."""
    for how, parts in _readings(marks, board) if board.rows == board.cols else ():
        boxes = tuple(sorted(tuple(sorted(part)) for part in parts))
        exact = sorted(cell for box in boxes for cell in box) == sorted(board.cells)
        straight = any(all(len({cell[axis] for cell in box}) == 1 for box in boxes) for axis in (0, 1))
        if exact and not straight and {len(box) for box in boxes} == {board.rows}:
            return how, boxes
    return None
