"""Which clues fix a digit all by themselves, with no help from rows, columns, boxes or givens."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfTime
from cluegraph.geometry import Cell
from cluegraph.graph import ClueGraph
from z3model.questions.asking import FIRST_TURN, Asker

_SMALL = 3
"""Clues on so few cells are also taken together: `r1c1 > 4` and `r1c1 < 6`."""


def fixed_digits(
    graph: ClueGraph, spared: Collection[Cell], encoding: str, deadline: Deadline
) -> Iterator[tuple[Clue, Cell, int]]:
    """For cells that are not `spared`. What is hard to tell counts as not fixed."""
    left = set(graph.board.cells).difference(spared) if graph.board.digits[1:] else set()
    clues = [c for c in graph.clues if c.role not in ("basic", "given") and (c.role == "mark" or left & set(c.cells))]
    clues.sort(key=lambda clue: len(clue.cells))
    if not left or not clues:
        return
    with suppress(OutOfTime), Asker(replace(graph, clues=tuple(clues)), encoding, deadline) as asker:
        small = [n for n, clue in enumerate(clues) if len(clue.cells) <= _SMALL and clue.role == "rule"]
        for own in [[n] for n in asker.guards] + [small] * bool(small[1:]):
            cells = left if clues[own[0]].role == "mark" else left & {c for n in own for c in clues[n].cells}
            for cell, digit in _fixed(asker, asker.on(own), sorted(cells)):
                yield next((clues[n] for n in own if cell in clues[n].cells), clues[own[0]]), cell, digit


def _fixed(asker: Asker, on: Sequence[int], cells: Sequence[Cell]) -> Iterator[tuple[Cell, int]]:
    """Every cell is asked to change at once, and only those that a refusal rests on are asked one by one."""
    if not (first := asker.try_near(FIRST_TURN, on, None)):
        return
    changes = {asker.literal(asker.model.digit(c) != first.digit(c)): c for c in cells if not first.empty(c)}
    while changes and asker.try_for(FIRST_TURN, [*on, *changes]) is False:
        for change in set(asker.core()).intersection(changes):
            cell = changes.pop(change)
            if asker.try_for(FIRST_TURN, [*on, change]) is False:
                yield cell, first.digit(cell)
