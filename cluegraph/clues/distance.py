"""Distances along a directed loop or path."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.layers.loop import Loop
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, all_of, any_of


@dataclass(frozen=True, kw_only=True)
class NextOnLoop(Clue):
    """In each of the cells that is a `start` and on the loop, a digit is the distance to the next `goal` cell.

    The loop must be directed. The very next cell is 1 away, and the way may lead right round to the cell itself.
    """

    start: Trait
    goal: Trait
    between: bool = False
    """Whether only the cells between the two are counted, which puts the very next cell at 0."""

    def holds(self, solution: Solution) -> bool:
        loop = solution.graph.layer(Loop)
        for cell in self.cells:
            if self.start.of(solution, cell) and loop.visits(solution, cell):
                ahead = enumerate(loop.onward(solution, cell), 0 if self.between else 1)
                distance = next((n for n, other in ahead if self.goal.of(solution, other)), None)
                if distance not in solution.digits(cell):
                    return False
        return True

    def truth(self, model: Model) -> Bool:
        loop = model.graph.layer(Loop)
        steps = {digit: digit + self.between for digit in model.board.digits if digit + self.between}
        away = self._away(model, max(steps.values(), default=0))
        return all_of(
            (self.start.term(model, cell) & loop.visits_term(model, cell)).implies(
                any_of(model.has(cell, digit) & away[n - 1][cell] for digit, n in steps.items())
            )
            for cell in self.cells
        )

    def _away(self, model: Model, most: int) -> list[dict[Cell, Bool]]:
        """For 1 to `most` steps: whether the first goal after each cell is just that far."""
        loop, board = model.graph.layer(Loop), model.board
        goal = {cell: self.goal.term(model, cell) for cell in board.cells}
        onward = {a: [(b, loop.goes_term(model, a, b)) for b in loop.neighbours(board, a)] for a in board.cells}
        away: list[dict[Cell, Bool]] = []
        wanted = goal
        for _ in range(most):
            away.append({a: any_of(step & wanted[b] for b, step in steps) for a, steps in onward.items()})
            wanted = {cell: ~goal[cell] & further for cell, further in away[-1].items()}
        return away
