"""Several open paths that count as one drawn line: each joins a start to a goal."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.geometry import Cell
from cluegraph.layers.loop import Loop
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Bool, all_of, any_of, connected, count


@dataclass(frozen=True, kw_only=True)
class Strands(Loop):
    """Paths that share no cell. The first half of `ends` are their starts, and the second half their goals."""

    closed: bool = False
    paired: bool = False
    """Whether each start leads to the goal in the same place of the list, rather than to any."""

    @property
    def starts(self) -> tuple[Cell, ...]:
        return self.ends[: len(self.ends) // 2]

    def routes(self, solution: Solution) -> list[list[Cell]]:
        return [[start, *self.onward(solution, start)] for start in self.starts]

    def on_term(self, model: Model, strand: int, cell: Cell) -> Bool:
        """Whether the path from one of the starts comes to the cell."""
        return model.flag(("strand", strand, cell))

    def holds(self, solution: Solution) -> bool:
        reached, goals = [route[-1] for route in self.routes(solution)], list(self.ends[len(self.starts) :])
        return super().holds(solution) and (reached == goals if self.paired else set(reached) == set(goals))

    def _whole(self, model: Model) -> Bool:
        board, strands = model.board, range(len(self.starts))
        visited, links = self._network(model)
        links += [(board.cells.index(start), len(visited), TRUE) for start in self.starts]
        names = {cell: [self.on_term(model, strand, cell) for strand in strands] for cell in board.cells}
        rules = [(count(own) <= 1) & any_of(own).iff(self.visits_term(model, cell)) for cell, own in names.items()]
        known = self.ends if self.paired else self.starts
        rules += [names[end][place % len(strands)] for place, end in enumerate(known)]
        for a, b in self.links(board):
            apart = ~self.uses_term(model, a, b)
            for one, other in zip(names[a], names[b], strict=True):
                rules += [any_of((apart, ~one, other)), any_of((apart, one, ~other))]
        return all_of([*rules, connected([*visited, TRUE], links)])
