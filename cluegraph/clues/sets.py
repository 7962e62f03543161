"""Clues about the set of cells that have a trait, whichever layer gives it."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.clues.base import Measure
from cluegraph.clues.traits import Every, Trait
from cluegraph.geometry import ORTHOGONAL, Cell, around, components, pairs
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Bool, Int, all_of, connected, count

ANY_CELL = Every()


@dataclass(frozen=True, kw_only=True)
class OnePiece(Clue):
    """Those of the cells that have the trait, if any do, are connected."""

    trait: Trait
    moves: tuple[Cell, ...] = ORTHOGONAL

    def holds(self, solution: Solution) -> bool:
        chosen = [cell for cell in self.cells if self.trait.of(solution, cell)]
        return len(components(chosen, lambda cell: around(cell, self.moves))) <= 1

    def truth(self, model: Model) -> Bool:
        index = {cell: n for n, cell in enumerate(self.cells)}
        links = [(index[a], index[b], TRUE) for a, b in pairs(self.cells, self.moves)]
        return connected([self.trait.term(model, cell) for cell in self.cells], links)


@dataclass(frozen=True, kw_only=True)
class Marked(Clue):
    """Every one of the cells has the trait, or every one that is `when`: each S-cell is on the loop."""

    trait: Trait
    when: Trait = ANY_CELL

    def holds(self, solution: Solution) -> bool:
        return all(self.trait.of(solution, cell) for cell in self.cells if self.when.of(solution, cell))

    def truth(self, model: Model) -> Bool:
        return all_of(self.when.term(model, cell).implies(self.trait.term(model, cell)) for cell in self.cells)


@dataclass(frozen=True, kw_only=True)
class HowMany(Measure):
    """How many of the cells have the trait."""

    trait: Trait

    def number(self, solution: Solution) -> int:
        return sum(self.trait.of(solution, cell) for cell in self.cells)

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        return count(self.trait.term(model, cell) for cell in self.cells), TRUE

    def enough(self, solution: Solution) -> bool:
        return not solution.board.digits or super().enough(solution)

    def enough_term(self, model: Model) -> Bool:
        return super().enough_term(model) if model.board.digits else TRUE
