"""Clues that count how far something reaches from their cell: in straight lines, or by any way."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate, takewhile

from cluegraph.clue import Clue
from cluegraph.clues.base import Measure
from cluegraph.clues.traits import Trait
from cluegraph.flood import LONGEST_FLOOD, flood
from cluegraph.geometry import DIAGONAL, ORTHOGONAL, around, components, pairs, ray
from cluegraph.layers.islands import Islands
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import ANY, Fixed, Target
from cluegraph.terms import FALSE, TRUE, Bool, Int, all_of, any_of, count, integer


@dataclass(frozen=True, kw_only=True)
class LayerMeasure(Measure):
    """A number that is worked out from a layer alone, whatever digits there are."""

    def enough(self, solution: Solution) -> bool:
        return True

    def enough_term(self, model: Model) -> Bool:
        return TRUE


def allowed(target: Target, most: int) -> list[int]:
    """The numbers up to `most` that could meet the target."""
    return [number for number in range(most + 1) if not isinstance(target, Fixed) or target.allows(number)]


@dataclass(frozen=True, kw_only=True)
class Sight(LayerMeasure):
    """How many cells the first one sees along its row and column, itself included, if it and they have the trait."""

    trait: Trait

    def number(self, solution: Solution) -> int | None:
        start = self.cells[0]
        rays = (ray(start, step, solution.board.__contains__) for step in ORTHOGONAL)
        seen = sum(len(list(takewhile(lambda cell: self.trait.of(solution, cell), cells))) for cells in rays)
        return 1 + seen if self.trait.of(solution, start) else None

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        start = self.cells[0]
        seen: list[Bool] = []
        for step in ORTHOGONAL:
            seen += accumulate(
                (self.trait.term(model, c) for c in ray(start, step, model.board.__contains__)), Bool.__and__
            )
        return count(seen) + 1, self.trait.term(model, start)


@dataclass(frozen=True, kw_only=True)
class Touching(LayerMeasure):
    """How many cells there are in all the connected groups, of cells with the trait, that touch the first cell."""

    trait: Trait

    def number(self, solution: Solution) -> int:
        start = self.cells[0]
        others = (cell for cell in solution.board.cells if cell != start and self.trait.of(solution, cell))
        return len(components([start, *others], around)[0]) - 1

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        """The count stops at the greatest number that could meet the target; beyond that there is no number."""
        if self.target == ANY:
            return integer(0), TRUE
        board, start = model.board, self.cells[0]
        most = max(allowed(self.target, len(board.cells) - 1), default=0)
        reached = flood(start, most, board, lambda cell: self.trait.term(model, cell))
        closed = (
            any_of([~here, ~self.trait.term(model, other), reached.get(other, FALSE)])
            for cell, here in reached.items()
            for other in around(cell)
            if other in board
        )
        return count(reached.values()) - 1, all_of(closed)


@dataclass(frozen=True, kw_only=True)
class IslandSize(LayerMeasure):
    """How many cells there are in the island whose anchor is the first cell."""

    def number(self, solution: Solution) -> int | None:
        islands = solution.graph.layer(Islands).islands(solution)
        return next((len(island) for island in islands if self.cells[0] in island), None)

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        """The count stops at the greatest number that could meet the target; beyond that there is no number."""
        members = model.graph.layer(Islands).members(model, self.cells[0])
        steps = max(allowed(self.target, len(members)), default=1) - 1
        reached = flood(self.cells[0], steps, members, lambda cell: TRUE if steps > LONGEST_FLOOD else members[cell])
        near = all_of(member.implies(reached.get(cell, FALSE)) for cell, member in members.items())
        return count(members[cell] for cell in reached), near


@dataclass(frozen=True, kw_only=True)
class IslandsApart(Clue):
    """No two islands meet at a corner."""

    def holds(self, solution: Solution) -> bool:
        islands = solution.graph.layer(Islands).islands(solution)
        island_of = {cell: n for n, island in enumerate(islands) for cell in island}
        return all(island_of[a] == island_of[b] for a, b in pairs(island_of, DIAGONAL))

    def truth(self, model: Model) -> Bool:
        layer = model.graph.layer(Islands)
        islands = (layer.members(model, anchor) for anchor in layer.anchors)
        return all_of(
            any_of([~member, layer.shaded_term(model, other), members.get(other, FALSE)])
            for members in islands
            for cell, member in members.items()
            for other in around(cell, DIAGONAL)
            if other in model.board
        )
