"""Clues about how the two colours of a shading hang together."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.clues.sets import OnePiece
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell, around, components, pairs, rectangle
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Bool, all_of, connected, count


@dataclass(frozen=True, kw_only=True)
class TwoPieces(Clue):
    """The cells with the trait are connected, and so are those without.

    In the plane it follows that no 2x2 square is chequered, and that the colour changes at most twice round the rim.
    """

    trait: Trait

    def _halves(self) -> list[Clue]:
        return [OnePiece(cells=self.cells, trait=trait) for trait in (self.trait, ~self.trait)]

    def holds(self, solution: Solution) -> bool:
        return all(half.holds(solution) for half in self._halves())

    def truth(self, model: Model) -> Bool:
        terms = [half.truth(model) for half in self._halves()]
        rows, cols = self.cells[-1][0] + 1, self.cells[-1][1] + 1
        if self.cells == rectangle(rows, cols) and min(rows, cols) > 1:
            has = {cell: self.trait.term(model, cell) for cell in self.cells}
            for corner in rectangle(rows - 1, cols - 1):
                a, b, c, d = (has[cell] for cell in rectangle(2, 2, *corner))
                terms += [~a | b | c | ~d, a | ~b | ~c | d]
            rim = [(0, c) for c in range(cols - 1)] + [(r, cols - 1) for r in range(rows - 1)]
            rim += [(rows - 1 - r, cols - 1 - c) for r, c in rim]
            terms.append(count(has[cell] & ~has[rim[n - 1]] for n, cell in enumerate(rim)) <= 1)
        return all_of(terms)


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
