"""A number for each cell, besides its digit."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.geometry import Cell
from cluegraph.layer import Unseen
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Term


@dataclass(frozen=True)
class Labels(Unseen):
    name: str
    domain: tuple[int, ...]

    def key(self, cell: Cell) -> Hashable:
        return ("label", self.name, cell)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [model.integer(self.key(cell), self.domain) for cell in model.board.cells]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        numbers = {cell: solution.integer(self.key(cell)) for cell in solution.board.cells}
        return replace(answer, numbers={**(answer.numbers or {}), self.name: numbers})
