"""Cells that the solver shades."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.geometry import Cell
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Term


@dataclass(frozen=True, kw_only=True)
class Shading(Layer):
    """Every cell in play is shaded or not. A cell that is out of play is never shaded."""

    asked: bool = True
    """Whether another shading for the same digits is a second solution."""

    def shaded(self, solution: Solution, cell: Cell) -> bool:
        return cell in solution.board and solution.flag(("shaded", cell))

    def shaded_term(self, model: Model, cell: Cell) -> Bool:
        return model.flag(("shaded", cell)) if cell in model.board else FALSE

    def truth(self, model: Model) -> Bool:
        return TRUE

    def holds(self, solution: Solution) -> bool:
        return True

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self.shaded_term(model, cell) for cell in model.board.cells if self.asked]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return replace(answer, shaded=tuple(cell for cell in solution.board.cells if self.shaded(solution, cell)))
