"""The region sum line, over printed boxes or over regions that the solver places."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

from cluegraph.clues.base import CellClue
from cluegraph.geometry import Cell, Edge, adjacency, components
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, all_of, any_of, choose, count, related, total


@dataclass(frozen=True, kw_only=True)
class RegionSum(CellClue):
    """Every segment of the line has the same sum. A segment is a connected part of the line within one region.

    An empty cell is in no segment. If `pooled`, all the line's cells in one region are a single segment.
    """

    links: tuple[Edge, ...]
    """The steps of the line, which may branch or close."""
    pooled: bool = False
    regions: int = 0
    """The fewest regions with which the clue can be true."""

    def _adjacent(self) -> dict[Cell, list[Cell]]:
        return adjacency(combinations(self.cells, 2) if self.pooled else self.links)

    def holds(self, solution: Solution) -> bool:
        filled, adjacent = [cell for cell in self.cells if not solution.empty(cell)], self._adjacent()
        segments = components(filled, lambda a: (b for b in adjacent[a] if solution.together(a, b)))
        visited = components(filled, lambda a: (b for b in filled if solution.together(a, b)))
        sums = {sum(map(solution.value, segment)) for segment in segments}
        return self.enough(solution) and len(sums) <= 1 and len(visited) >= self.regions

    def truth(self, model: Model) -> Bool:
        filled = {cell: ~model.empty(cell) for cell in self.cells}
        segments = []
        for index, cell in enumerate(self.cells):
            joined = self._joined(model, cell)
            first = filled[cell] & ~any_of(joined.get(other, FALSE) for other in self.cells[:index])
            if first is not FALSE:
                later = (choose(joined.get(other, FALSE), model.value(other), 0) for other in self.cells[index + 1 :])
                segments.append((first, model.value(cell) + total(later)))
        if all(first is TRUE for first, _ in segments):
            narrowest = min((added for _, added in segments), key=lambda added: len(added.domain))
            equal = all_of(added == narrowest for _, added in segments)
        else:
            both = combinations(segments, 2)
            equal = all_of((here & there).implies(related(a, b, int.__eq__)) for (here, a), (there, b) in both)
        entries = (
            filled[cell] & ~any_of(filled[other] & model.together(other, cell) for other in self.cells[:index])
            for index, cell in enumerate(self.cells)
        )
        return all_of([self.enough_term(model), equal, count(entries) >= self.regions if self.regions else TRUE])

    def _joined(self, model: Model, start: Cell) -> dict[Cell, Bool]:
        """For each cell, whether it is in the segment of `start`, given that `start` has a digit."""
        inside = {cell: ~model.empty(cell) & model.together(start, cell) for cell in self.cells if cell != start}
        if self.pooled:
            return inside
        adjacent = self._adjacent()
        routes: dict[Cell, list[Bool]] = {}
        pending: list[tuple[tuple[Cell, ...], Bool]] = [((start,), TRUE)]
        while pending:
            path, open_so_far = pending.pop()
            for cell in adjacent[path[-1]]:
                if cell not in path and inside[cell] is not FALSE and TRUE not in routes.get(cell, ()):
                    routes.setdefault(cell, []).append(open_so_far & inside[cell])
                    pending.append(((*path, cell), routes[cell][-1]))
        return {cell: any_of(ways) for cell, ways in routes.items()}
