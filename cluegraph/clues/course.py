"""What a drawn line does in a cell: it ends, turns or goes straight, on one of its paths or stretches."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

from cluegraph.clue import Clue
from cluegraph.clues.reach import LayerMeasure
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell, Edge, components, edge
from cluegraph.layers.loop import Loop
from cluegraph.layers.strands import Strands
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Int, any_of, apply, count


def _opposite(cell: Cell, other: Cell) -> Cell:
    return (2 * cell[0] - other[0], 2 * cell[1] - other[1])


@dataclass(frozen=True)
class AtEnd(Trait):
    def of(self, solution: Solution, cell: Cell) -> bool:
        return len(solution.graph.layer(Loop).joined(solution, cell)) == 1

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(Loop).ends_term(model, cell)


@dataclass(frozen=True)
class Straight(Trait):
    def of(self, solution: Solution, cell: Cell) -> bool:
        joined = solution.graph.layer(Loop).joined(solution, cell)
        return any(_opposite(cell, other) in joined for other in joined)

    def term(self, model: Model, cell: Cell) -> Bool:
        loop = model.graph.layer(Loop)
        ways = [(other, _opposite(cell, other)) for other in loop.neighbours(model.board, cell) if other < cell]
        return model.shared(
            ("straight", cell),
            lambda: any_of(loop.uses_term(model, cell, a) & loop.uses_term(model, cell, b) for a, b in ways),
        )


@dataclass(frozen=True)
class Enclosed(Trait):
    """The cell is inside a loop of orthogonal steps, and not on it."""

    def of(self, solution: Solution, cell: Cell) -> bool:
        loop, (r, c) = solution.graph.layer(Loop), cell
        crossed = sum(loop.uses(solution, (r, left), (r + 1, left)) for left in range(c))
        return crossed % 2 == 1 and not loop.visits(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return self._odd(model, *cell) & ~model.graph.layer(Loop).visits_term(model, cell)

    def _odd(self, model: Model, r: int, c: int) -> Bool:
        """Whether an odd number of steps lead down from the row, to the left of the column."""
        if not c:
            return FALSE
        step = model.graph.layer(Loop).uses_term(model, (r, c - 1), (r + 1, c - 1))
        return model.shared(("enclosed", r, c), lambda: self._odd(model, r, c - 1).iff(~step))


@dataclass(frozen=True)
class OnStrand(Trait):
    strand: int

    def of(self, solution: Solution, cell: Cell) -> bool:
        return cell in solution.graph.layer(Strands).routes(solution)[self.strand]

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(Strands).on_term(model, self.strand, cell)


@dataclass(frozen=True)
class InStretch(Trait):
    """The line leads from `origin` to the cell without leaving the area, which holds both."""

    origin: Cell
    area: tuple[Cell, ...]

    def of(self, solution: Solution, cell: Cell) -> bool:
        loop = solution.graph.layer(Loop)
        stretch = components([self.origin, *self.area], lambda here: loop.joined(solution, here))[0]
        return cell in stretch and loop.visits(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        if cell == self.origin:
            return model.graph.layer(Loop).visits_term(model, cell)
        return model.shared(("stretches", self.area), lambda: self._closure(model))[edge(self.origin, cell)]

    def _closure(self, model: Model) -> dict[Edge, Bool]:
        loop = model.graph.layer(Loop)
        joined = {edge(a, b): loop.uses_term(model, a, b) for a, b in combinations(self.area, 2)}
        for via in self.area:
            for a, b in joined:
                if via not in (a, b):
                    joined[a, b] |= joined[edge(a, via)] & joined[edge(via, b)]
        return joined


@dataclass(frozen=True, kw_only=True)
class Goes(Clue):
    """A directed line steps from the first cell to the second."""

    def holds(self, solution: Solution) -> bool:
        return solution.graph.layer(Loop).goes(solution, *self.cells)

    def truth(self, model: Model) -> Bool:
        return model.graph.layer(Loop).goes_term(model, *self.cells)


class Entries(LayerMeasure):
    """How often the line comes into the cells. An end among them counts as a way in or out."""

    def number(self, solution: Solution) -> int:
        joined = [solution.graph.layer(Loop).joined(solution, cell) for cell in self.cells]
        return sum((len(others) == 1) + sum(other not in self.cells for other in others) for others in joined) // 2

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        loop = model.graph.layer(Loop)
        ways = [loop.ends_term(model, cell) for cell in self.cells]
        for cell in self.cells:
            beyond = (other for other in loop.neighbours(model.board, cell) if other not in self.cells)
            ways += [loop.uses_term(model, cell, other) for other in beyond]
        return apply(lambda total: total // 2, count(ways)), TRUE


@dataclass(frozen=True, kw_only=True)
class Arms(LayerMeasure):
    """How many cells the line has on the rays, which start beside the first cell, before it leaves each."""

    rays: tuple[tuple[Cell, ...], ...]
    own: bool = True
    """Whether the first cell counts too."""

    def number(self, solution: Solution) -> int:
        loop, found = solution.graph.layer(Loop), int(self.own)
        for ray in self.rays:
            steps = [loop.uses(solution, a, b) for a, b in zip((self.cells[0], *ray), ray, strict=False)]
            found += [*steps, False].index(False)
        return found

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        loop, lengths = model.graph.layer(Loop), []
        for ray in self.rays:
            reached = TRUE
            for a, b in zip((self.cells[0], *ray), ray, strict=False):
                reached &= loop.uses_term(model, a, b)
                lengths.append(reached)
        return count(lengths) + int(self.own), TRUE
