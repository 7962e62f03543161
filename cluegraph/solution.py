"""One filling of a puzzle. `Model` has the same methods for terms."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import replace

from cluegraph.answer import Answer
from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.geometry import Cell, border_between, pairs
from cluegraph.graph import ClueGraph


class Solution:
    """The value of each variable by its key; a flag is 0 or 1."""

    def __init__(self, graph: ClueGraph, values: Mapping[Hashable, int], plain: bool = False) -> None:
        self.graph = graph
        self.board = graph.board
        self.values = values
        self._plain = plain

    def integer(self, key: Hashable) -> int:
        return self.values[key]

    def flag(self, key: Hashable) -> bool:
        return bool(self.values[key])

    def digit(self, cell: Cell) -> int:
        """The cell's digit, or `EMPTY`."""
        return self.values["digit", cell]

    def empty(self, cell: Cell) -> bool:
        return self.digit(cell) == EMPTY

    def digits(self, cell: Cell) -> tuple[int, ...]:
        """The digits that the cell holds: none, one or two."""
        digits: tuple[int, ...] = (self.digit(cell),)
        for layer in self.graph.layers:
            digits = layer.digits(self, cell, digits)
        return tuple(sorted(digit for digit in digits if digit != EMPTY))

    def has(self, cell: Cell, digit: int) -> bool:
        return digit in self.digits(cell)

    def value(self, cell: Cell) -> int:
        """What the cell counts as in arithmetic: 0 if it is empty, twice its digit under a doubler."""
        value = max(self.digit(cell), 0)
        for layer in () if self._plain else self.graph.layers:
            value = layer.value(self, cell, value)
        return value

    def plain(self) -> Solution:
        """A view in which every value is the bare digit."""
        return Solution(self.graph, self.values, plain=True)

    def unknown(self, name: str) -> int:
        return self.values["unknown", name]

    def together(self, a: Cell, b: Cell) -> bool:
        """Whether two cells are in one region, printed or placed."""
        if layer := self.graph.region_layer:
            return layer.together(self, a, b)
        return self.board.box_of.get(a, -1) == self.board.box_of.get(b, -2)

    def answer(self) -> Answer:
        answer = Answer(digits={cell: self.digits(cell) for cell in self.board.cells} if self.board.digits else None)
        for layer in self.graph.layers:
            answer = layer.describe(self, answer)
        if answer.digits is None and answer.edges is None and (parts := answer.regions or answer.tiles):
            owner = {cell: n for n, part in enumerate(parts) for cell in part}
            borders = (pair for pair in pairs(self.board.cells) if owner.get(pair[0]) != owner.get(pair[1]))
            answer = replace(answer, edges=tuple(border_between(*pair) for pair in borders), regions=parts)
        return answer

    def unknowns(self) -> dict[str, int | str]:
        found = ((u, self.values.get(("unknown", u.name))) for u in self.graph.unknowns)
        return {unknown.name: unknown.shown.get(value, value) for unknown, value in found if value is not None}

    def lies(self) -> list[Clue]:
        return list(dict.fromkeys(lie for clue in self.graph.clues for lie in clue.lies(self)))

    def broken(self) -> list[Clue]:
        """The clues that this filling does not satisfy."""
        return [clue for clue in self.graph.clues if not clue.holds(self)]

    def well_formed(self) -> bool:
        return all(layer.holds(self) for layer in self.graph.layers)
