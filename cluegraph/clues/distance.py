"""Distances along a directed loop or path."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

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
    backwards: bool = False
    """Whether it looks against the loop's direction."""
    which: Literal["any", "larger", "smaller"] = "any"
    """The digit of the cell that says it."""

    def holds(self, solution: Solution) -> bool:
        loop = solution.graph.layer(Loop)
        for cell in self.cells:
            if self.start.of(solution, cell) and loop.visits(solution, cell):
                way = list(loop.onward(solution, cell))
                ahead = enumerate([*way[-2::-1], cell] if self.backwards else way, 0 if self.between else 1)
                distance = next((n for n, other in ahead if self.goal.of(solution, other)), None)
                held = sorted(solution.digits(cell))
                if distance not in {"any": held, "larger": held[-1:], "smaller": held[:1]}[self.which]:
                    return False
        return True

    def truth(self, model: Model) -> Bool:
        loop = model.graph.layer(Loop)
        steps = {digit: digit + self.between for digit in model.board.digits if digit + self.between}
        away = self._away(model, max(steps.values(), default=0))
        return all_of(
            (self.start.term(model, cell) & loop.visits_term(model, cell)).implies(
                any_of(self._says(model, cell, digit) & away[n - 1][cell] for digit, n in steps.items())
            )
            for cell in self.cells
        )

    def _says(self, model: Model, cell: Cell, digit: int) -> Bool:
        rivals = (
            d for d in model.board.digits if {"any": False, "larger": d > digit, "smaller": d < digit}[self.which]
        )
        return all_of([model.has(cell, digit), *(~model.has(cell, rival) for rival in rivals)])

    def _away(self, model: Model, most: int) -> list[dict[Cell, Bool]]:
        """For 1 to `most` steps: whether the first goal after each cell is just that far."""
        loop, board = model.graph.layer(Loop), model.board
        goal = {cell: self.goal.term(model, cell) for cell in board.cells}
        onward = {
            a: [(b, loop.goes_term(model, *((b, a) if self.backwards else (a, b)))) for b in loop.neighbours(board, a)]
            for a in board.cells
        }
        away: list[dict[Cell, Bool]] = []
        wanted = goal
        for _ in range(most):
            away.append({a: any_of(step & wanted[b] for b, step in steps) for a, steps in onward.items()})
            wanted = {cell: ~goal[cell] & further for cell, further in away[-1].items()}
        return away
