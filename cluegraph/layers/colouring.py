"""Cells that the solver gives one of several colours."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.layer import Unseen
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Bool, Int


@dataclass(frozen=True, kw_only=True)
class Colouring(Unseen):
    """Each of the cells has a colour from 1 up, or if `plain` perhaps 0 for none.

    Another colouring for the same digits is no second solution.
    """

    cells: tuple[Cell, ...]
    colours: int
    plain: bool = False

    def colour(self, solution: Solution, cell: Cell) -> int:
        return solution.integer(("colour", cell))

    def colour_term(self, model: Model, cell: Cell) -> Int:
        return model.integer(("colour", cell), range(not self.plain, self.colours + 1))

    def truth(self, model: Model) -> Bool:
        for cell in self.cells:
            self.colour_term(model, cell)
        return TRUE

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        coloured = tuple(cell for cell in self.cells if self.colour(solution, cell))
        return replace(answer, shaded=coloured) if self.plain else answer


@dataclass(frozen=True)
class Coloured(Trait):
    """The cell, which must be one of the colouring's, has this colour."""

    colour: int

    def of(self, solution: Solution, cell: Cell) -> bool:
        return solution.graph.layer(Colouring).colour(solution, cell) == self.colour

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(Colouring).colour_term(model, cell) == self.colour
