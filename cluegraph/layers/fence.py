"""One loop along the grid lines."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import Cell, Edge, around, border_between, components, edge
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, Term, all_of, any_of, connected, count


def sides(board: Board) -> list[Edge]:
    """Every side of a cell in play, as the two cells that it parts."""
    return sorted({edge(cell, other) for cell in board.cells for other in around(cell)})


@dataclass(frozen=True, kw_only=True)
class Fence(Layer):
    """A loop that never touches itself, known by the cells inside it. A cell that is out of play is outside."""

    shades_outside: bool = False
    """Whether the answer also gives the cells outside as shaded: the walls of a cave."""

    def inside(self, solution: Solution, cell: Cell) -> bool:
        return cell in solution.board and solution.flag(("inside", cell))

    def inside_term(self, model: Model, cell: Cell) -> Bool:
        return model.flag(("inside", cell)) if cell in model.board else FALSE

    def parts(self, solution: Solution, a: Cell, b: Cell) -> bool:
        """Whether it runs between two neighbours."""
        return self.inside(solution, a) != self.inside(solution, b)

    def parts_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        return model.flag(("fence", *edge(a, b)))

    def _steps(self, solution: Solution) -> list[Edge]:
        return [border_between(a, b) for a, b in sides(solution.board) if self.parts(solution, a, b)]

    def holds(self, solution: Solution) -> bool:
        joined = defaultdict(list)
        for a, b in self._steps(solution):
            joined[a].append(b)
            joined[b].append(a)
        return all(len(others) == 2 for others in joined.values()) and len(components(joined, joined.__getitem__)) == 1

    def truth(self, model: Model) -> Bool:
        steps = {border_between(a, b): self.parts_term(model, a, b) for a, b in sides(model.board)}
        meeting = defaultdict(list)
        for ends, step in steps.items():
            for vertex in ends:
                meeting[vertex].append(step)
        index = {vertex: n for n, vertex in enumerate(meeting)}
        visited = [any_of(used) for used in meeting.values()]
        one_piece = connected(visited, [(index[a], index[b], step) for (a, b), step in steps.items()])
        degrees = [count(used) <= 2 for used in meeting.values()]
        passing = [
            any_of([~step, *used[:n], *used[n + 1 :]]) for used in meeting.values() for n, step in enumerate(used)
        ]
        return all_of([any_of(steps.values()), *self._definitions(model), *degrees, *passing, one_piece])

    def _definitions(self, model: Model) -> Iterator[Bool]:
        for a, b in sides(model.board):
            step, one, other = self.parts_term(model, a, b), self.inside_term(model, a), self.inside_term(model, b)
            for x, y in ((one, other), (~one, ~other)):
                yield any_of([~step, x, y])
                yield any_of([step, x, ~y])

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self.inside_term(model, cell) for cell in model.board.cells]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        if self.shades_outside:
            outside = tuple(cell for cell in solution.board.cells if not self.inside(solution, cell))
            answer = replace(answer, shaded=outside)
        return replace(answer, edges=tuple(self._steps(solution)))
