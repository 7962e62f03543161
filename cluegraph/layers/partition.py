"""A division into connected regions of any number and size."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, around, components, edge, pairs
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, Term, all_of, any_of


@dataclass(frozen=True)
class Partition(Layer):
    """It is known by which neighbours are together, so the regions have no numbers to swap."""

    name: Hashable

    def key(self, a: Cell, b: Cell) -> Hashable:
        return ("together", self.name, *edge(a, b))

    def regions(self, solution: Solution) -> list[list[Cell]]:
        board = solution.board
        return components(board.cells, lambda a: (b for b in around(a) if b in board and solution.flag(self.key(a, b))))

    def holds(self, solution: Solution) -> bool:
        owner = {cell: n for n, region in enumerate(self.regions(solution)) for cell in region}
        return all(solution.flag(self.key(a, b)) == (owner[a] == owner[b]) for a, b in pairs(solution.board.cells))

    def truth(self, model: Model) -> Bool:
        return all_of(self._triangles(model))

    def _triangles(self, model: Model) -> Iterator[Bool]:
        """Being together is transitive among the cells within one row's length of each other. Those triangles span
        every ring of cells, so no border can lie inside a region."""
        cells, width = model.board.cells, model.board.cols
        for n, a in enumerate(cells):
            for b, c in combinations(cells[n + 1 : n + 1 + width], 2):
                x, y, z = (model.flag(self.key(*pair)) for pair in ((a, b), (a, c), (b, c)))
                yield from (any_of((~x, ~y, z)), any_of((~x, y, ~z)), any_of((x, ~y, ~z)))

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [model.flag(self.key(a, b)) for a, b in pairs(model.board.cells)]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        found = (tuple(sorted(region)) for region in self.regions(solution))
        return replace(answer, regions=(*(answer.regions or ()), *found))
