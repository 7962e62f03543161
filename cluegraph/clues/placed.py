"""Clues that are printed on loose tiles, and so apply wherever the tile is put."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.geometry import Cell
from cluegraph.layers.tiles import Tile, Tiles
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, all_of


@dataclass(frozen=True, kw_only=True)
class OnTile(Clue):
    """The tile, and any equal to it, is at one of `places`, and the part listed for that place is true."""

    tile: Tile
    places: tuple[Cell, ...]
    parts: tuple[Clue, ...] = ()
    """What the clue says in each of the places. With no parts, it only says where the tile may go."""

    def holds(self, solution: Solution) -> bool:
        parts = dict(zip(self.places, self.parts, strict=False))
        placed = solution.graph.layer(Tiles).places(solution, self.tile)
        return all(at in self.places and (at not in parts or parts[at].holds(solution)) for at in placed)

    def truth(self, model: Model) -> Bool:
        placed = model.graph.layer(Tiles).place_terms(model, self.tile)
        barred = [~there for at, there in placed.items() if at not in self.places]
        parts = zip(self.places, self.parts, strict=False)
        return all_of([*barred, *(placed[at].implies(part.truth(model)) for at, part in parts if at in placed)])
