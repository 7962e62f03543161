"""The clue that the cells of one colour hang on the rim of the grid."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell, around, components, pairs
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Bool, connected


@dataclass(frozen=True, kw_only=True)
class ReachesRim(Clue):
    """Every connected group of cells with the trait has a cell on the rim: the walls of a cave."""

    trait: Trait

    def _rim(self) -> set[Cell]:
        inside = set(self.cells)
        return {cell for cell in self.cells if not inside.issuperset(around(cell))}

    def holds(self, solution: Solution) -> bool:
        groups, rim = components([cell for cell in self.cells if self.trait.of(solution, cell)], around), self._rim()
        return all(rim.intersection(group) for group in groups)

    def truth(self, model: Model) -> Bool:
        index = {cell: n for n, cell in enumerate(self.cells, 1)}
        links = [(index[a], index[b], TRUE) for a, b in pairs(self.cells)]
        links += [(0, index[cell], TRUE) for cell in sorted(self._rim())]
        return connected([TRUE, *(self.trait.term(model, cell) for cell in self.cells)], links)
