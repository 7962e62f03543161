"""Clues about the way that a loop, a fence or a path takes."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.clues.reach import LayerMeasure
from cluegraph.geometry import ORTHOGONAL, Cell, around, moved
from cluegraph.layers.fence import Fence
from cluegraph.layers.loop import Loop
from cluegraph.layers.paths import Paths
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Bool, Int, all_of, any_of, count


@dataclass(frozen=True, kw_only=True)
class FencedSides(LayerMeasure):
    """How many sides of the first cell the fence runs along."""

    def number(self, solution: Solution) -> int:
        return sum(solution.graph.layer(Fence).parts(solution, self.cells[0], other) for other in around(self.cells[0]))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        fence = model.graph.layer(Fence)
        return count(fence.parts_term(model, self.cells[0], other) for other in around(self.cells[0])), TRUE


@dataclass(frozen=True, kw_only=True)
class Pearl(Clue):
    """A closed loop turns on a black pearl and in neither next cell, or not on a white one but in a next cell."""

    black: bool

    def holds(self, solution: Solution) -> bool:
        loop = solution.graph.layer(Loop)

        def turns(cell: Cell) -> bool:
            before, after = loop.joined(solution, cell)
            return before[0] != after[0] and before[1] != after[1]

        beside = loop.joined(solution, self.cells[0])
        return bool(beside) and turns(self.cells[0]) == self.black and any(map(turns, beside)) != self.black

    def truth(self, model: Model) -> Bool:
        loop, cell = model.graph.layer(Loop), self.cells[0]
        near = [loop.uses_term(model, cell, other) for other in around(cell)]
        far = [loop.uses_term(model, moved(cell, step), moved(moved(cell, step), step)) for step in ORTHOGONAL]
        rules = []
        for one, other in ((0, 3), (1, 2)):
            if self.black:
                rules += [near[one].iff(~near[other]), near[one].implies(far[one]), near[other].implies(far[other])]
            else:
                rules += [near[one].iff(near[other]), any_of([~near[one], ~far[one], ~far[other]])]
        return all_of([any_of(near[:2]) if not self.black else TRUE, *rules])


@dataclass(frozen=True, kw_only=True)
class Step(Clue):
    """The loop goes straight from the first cell to the second, either way."""

    def holds(self, solution: Solution) -> bool:
        return solution.graph.layer(Loop).uses(solution, *self.cells)

    def truth(self, model: Model) -> Bool:
        return model.graph.layer(Loop).uses_term(model, *self.cells)


@dataclass(frozen=True, kw_only=True)
class Linked(Clue):
    """The path that starts in the first cell comes to each of the others."""

    def holds(self, solution: Solution) -> bool:
        return all(solution.graph.layer(Paths).leads(solution, self.cells[0], cell) for cell in self.cells[1:])

    def truth(self, model: Model) -> Bool:
        return all_of(model.graph.layer(Paths).leads_term(model, self.cells[0], cell) for cell in self.cells[1:])
