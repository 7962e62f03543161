"""Equal sums on segments that the solver cuts: a line cut by shading, a loop cut by box borders."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from cluegraph.clue import Clue
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell, components
from cluegraph.layers.loop import Loop
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Target
from cluegraph.terms import FALSE, TRUE, Bool, all_of, any_of, choose, total


@dataclass(frozen=True, kw_only=True)
class SplitSums(Clue):
    """A segment of the line ends wherever the trait comes or goes, and all segments have one sum."""

    trait: Trait

    def holds(self, solution: Solution) -> bool:
        runs = groupby(self.cells, lambda cell: self.trait.of(solution, cell))
        return len({sum(map(solution.value, run)) for _, run in runs}) == 1

    def truth(self, model: Model) -> Bool:
        has = [self.trait.term(model, cell) for cell in self.cells]
        goes_on = [*(has[n].iff(has[n + 1]) for n in range(len(has) - 1)), FALSE]
        sums = [model.value(self.cells[0])]
        for n, cell in enumerate(self.cells[1:]):
            sums.append(choose(goes_on[n], sums[-1] + model.value(cell), model.value(cell)))
        return all_of(going | (running == sums[-1]) for going, running in zip(goes_on[:-1], sums, strict=False))


@dataclass(frozen=True, kw_only=True)
class LoopSegments(Clue):
    """Each stretch of the loop within these cells has a sum that meets the target."""

    target: Target

    def holds(self, solution: Solution) -> bool:
        loop = solution.graph.layer(Loop)
        visited = [cell for cell in self.cells if loop.visits(solution, cell)]
        segments = components(visited, lambda cell: loop.joined(solution, cell))
        return all(self.target.met(sum(map(solution.value, segment)), solution) for segment in segments)

    def truth(self, model: Model) -> Bool:
        loop, terms = model.graph.layer(Loop), []
        for index, start in enumerate(self.cells):
            ways: dict[Cell, list[Bool]] = {cell: [] for cell in self.cells}
            for end, taken in self._ways(model, (start,), TRUE):
                ways[end].append(taken)
            first = loop.visits_term(model, start) & ~any_of(way for cell in self.cells[:index] for way in ways[cell])
            added = total(choose(any_of(ways[cell]), model.value(cell), 0) for cell in self.cells[index:])
            terms.append(first.implies(self.target.term(added, model)))
        return all_of(terms)

    def _ways(self, model: Model, path: tuple[Cell, ...], taken: Bool) -> Iterator[tuple[Cell, Bool]]:
        """The end of the path and of each longer one within the cells, with whether the loop takes it."""
        loop = model.graph.layer(Loop)
        yield path[-1], taken
        for cell in loop.neighbours(model.board, path[-1]):
            if cell in self.cells and cell not in path:
                yield from self._ways(model, (*path, cell), taken & loop.uses_term(model, path[-1], cell))
