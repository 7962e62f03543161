"""Shading that leaves islands, each round one printed cell."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.flood import LONGEST_FLOOD, flood
from cluegraph.geometry import Cell, around, components, pairs
from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Int, all_of, any_of, connected, count


@dataclass(frozen=True, kw_only=True)
class Islands(Shading):
    """No anchor is shaded, and each connected group of unshaded cells holds exactly one of them."""

    anchors: tuple[Cell, ...]

    def islands(self, solution: Solution) -> list[list[Cell]]:
        return components((cell for cell in solution.board.cells if not self.shaded(solution, cell)), around)

    def members(self, model: Model, anchor: Cell) -> dict[Cell, Bool]:
        """For each cell that the anchor's island could have, whether it does."""

        def build() -> dict[Cell, Bool]:
            others = [other for other in self.anchors if other != anchor]
            barred = {anchor, *others, *(cell for other in others for cell in around(other))}
            free = components([anchor, *(cell for cell in model.board.cells if cell not in barred)], around)[0]
            return {cell: TRUE if cell == anchor else model.flag(("island", anchor, cell)) for cell in free}

        return model.shared(("members", anchor), build)

    def island(self, solution: Solution, cell: Cell) -> list[Cell]:
        return next((island for island in self.islands(solution) if cell in island), [])

    def same_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        islands = (self.members(model, anchor) for anchor in self.anchors)
        return any_of(members[a] & members[b] for members in islands if a in members and b in members)

    def size_term(self, model: Model, anchor: Cell, most: int) -> tuple[Int, Bool]:
        """The size of the anchor's island, and whether that count is whole. It is if the size is at most `most`."""
        members = self.members(model, anchor)
        reached = flood(anchor, most - 1, members, lambda cell: TRUE if most > LONGEST_FLOOD + 1 else members[cell])
        near = all_of(member.implies(reached.get(cell, FALSE)) for cell, member in members.items())
        return count(members[cell] for cell in reached), near

    def holds(self, solution: Solution) -> bool:
        islands = self.islands(solution)
        return len(islands) == len(self.anchors) and all(
            sum(cell in self.anchors for cell in island) == 1 for island in islands
        )

    def truth(self, model: Model) -> Bool:
        cells = model.board.cells
        shaded = {cell: self.shaded_term(model, cell) for cell in cells}
        owners: dict[Cell, list[Bool]] = {cell: [] for cell in cells}
        rules = []
        for anchor in self.anchors:
            members = self.members(model, anchor)
            for cell, member in members.items():
                owners[cell].append(member)
                away = ~member
                rules += [any_of((away, shaded[o], members.get(o, FALSE))) for o in around(cell) if o in shaded]
        rules += [(count(own) <= 1) & any_of(own).iff(~shaded[cell]) for cell, own in owners.items()]
        index = {cell: n for n, cell in enumerate(cells)}
        links = [(index[a], index[b], TRUE) for a, b in pairs(cells)]
        links += [(index[anchor], len(cells), TRUE) for anchor in self.anchors]
        return all_of([*rules, connected([*(~shaded[cell] for cell in cells), TRUE], links)])
