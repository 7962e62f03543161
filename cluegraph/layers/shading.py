"""Cells that the solver shades."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import Cell
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Term, all_of


@dataclass(frozen=True, kw_only=True)
class Shading(Layer):
    """Every cell in play is shaded or not. A cell that is out of play is never shaded."""

    blanks: bool = False
    """Whether the shaded cells are exactly those without a digit."""

    def shaded(self, solution: Solution, cell: Cell) -> bool:
        return cell in solution.board and solution.flag(("shaded", cell))

    def shaded_term(self, model: Model, cell: Cell) -> Bool:
        return model.flag(("shaded", cell)) if cell in model.board else FALSE

    def may_empty(self, board: Board) -> Iterable[Cell]:
        return board.cells if self.blanks else ()

    def truth(self, model: Model) -> Bool:
        shaded = {cell: self.shaded_term(model, cell) for cell in model.board.cells}
        return all_of(flag.iff(model.empty(cell)) for cell, flag in shaded.items()) if self.blanks else TRUE

    def holds(self, solution: Solution) -> bool:
        return not self.blanks or all(self.shaded(solution, c) == solution.empty(c) for c in solution.board.cells)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self.shaded_term(model, cell) for cell in model.board.cells]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return replace(answer, shaded=tuple(cell for cell in solution.board.cells if self.shaded(solution, cell)))
