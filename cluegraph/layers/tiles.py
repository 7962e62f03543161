"""Loose tiles that the solver places on the board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import Cell, moved
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, Term, all_of, any_of, count


@dataclass(frozen=True, order=True)
class Tile:
    """A tile's cells, counted from the top left of the box around it. Tiles that look alike are equal."""

    cells: tuple[Cell, ...]
    blocks: tuple[tuple[Cell, str], ...] = ()
    """The cells that take no digit, each with what is printed in it."""

    def turn(self, cell: Cell, quarters: int) -> Cell:
        """Where one of its cells is after so many quarter turns clockwise."""
        height, width = (max(axis) for axis in zip(*self.cells, strict=True))
        r, c = cell
        return [(r, c), (c, height - r), (height - r, width - c), (width - c, r)][quarters]

    def turned(self, quarters: int) -> Tile:
        """What is printed stays upright."""
        blocks = ((self.turn(cell, quarters), text) for cell, text in self.blocks)
        return Tile(tuple(sorted(self.turn(cell, quarters) for cell in self.cells)), tuple(sorted(blocks)))

    def covers(self, at: Cell) -> tuple[Cell, ...]:
        return tuple(moved(cell, at) for cell in self.cells)

    def places(self, board: Board) -> list[Cell]:
        """Where its top left can be, with all its cells in play."""
        down, right = self.cells[0]
        corners = ((r - down, c - right) for r, c in board.cells)
        return [at for at in corners if all(cell in board for cell in self.covers(at))]


@dataclass(frozen=True)
class Tiles(Layer):
    """Each tile is placed once, and shares no cell with another. Only their blocks are without a digit.

    Equal tiles share their variables, so swapping two of them is no second solution.
    """

    tiles: tuple[Tile, ...]
    turns: int = 1
    """4 if the tiles may be turned."""

    def ways(self, tile: Tile) -> tuple[Tile, ...]:
        """The ways that a tile can lie. Tiles are alike if these are."""
        return tuple(sorted({tile.turned(quarters) for quarters in range(self.turns)}))

    @cached_property
    def _forms(self) -> list[Tile]:
        return list(dict.fromkeys(way for tile in self.tiles for way in self.ways(tile)))

    def _key(self, tile: Tile, at: Cell) -> tuple[str, int, Cell]:
        return ("tile", self._forms.index(tile), at)

    def places(self, solution: Solution, tile: Tile) -> list[Cell]:
        """Where the tile, and any equal to it, has been put."""
        return [at for at in tile.places(solution.board) if solution.flag(self._key(tile, at))]

    def place_terms(self, model: Model, tile: Tile) -> dict[Cell, Bool]:
        """For every place that the tile could have, whether it or its equal is there."""
        return model.shared(
            ("places", tile), lambda: {at: model.flag(self._key(tile, at)) for at in tile.places(model.board)}
        )

    def _placed(self, solution: Solution) -> list[tuple[Cell, Tile]]:
        return sorted((at, tile) for tile in self._forms for at in self.places(solution, tile))

    def may_empty(self, board: Board) -> Iterable[Cell]:
        return {moved(cell, at) for tile in self._forms for at in tile.places(board) for cell, _ in tile.blocks}

    def truth(self, model: Model) -> Bool:
        cells = model.board.cells
        covering: dict[Cell, list[Bool]] = {cell: [] for cell in cells}
        blocking: dict[Cell, list[Bool]] = {cell: [] for cell in cells}
        terms = []
        for ways, copies in Counter(map(self.ways, self.tiles)).items():
            terms.append(count(placed for way in ways for placed in self.place_terms(model, way).values()) == copies)
        for tile in self._forms:
            blocks = dict(tile.blocks)
            for at, placed in self.place_terms(model, tile).items():
                for cell in tile.cells:
                    covering[moved(cell, at)].append(placed)
                    if cell in blocks:
                        blocking[moved(cell, at)].append(placed)
                    elif model.board.digits:
                        terms.append(placed.implies(~model.empty(moved(cell, at))))
        terms += [count(covering[cell]) <= 1 for cell in cells]
        if model.board.digits:
            terms += [model.empty(cell).iff(any_of(blocking[cell])) for cell in cells]
        return all_of(terms)

    def holds(self, solution: Solution) -> bool:
        placed, board = self._placed(solution), solution.board
        covered = [cell for at, tile in placed for cell in tile.covers(at)]
        blocked = {moved(cell, at) for at, tile in placed for cell, _ in tile.blocks}
        return (
            Counter(self.ways(tile) for _, tile in placed) == Counter(map(self.ways, self.tiles))
            and len(set(covered)) == len(covered)
            and (not board.digits or blocked == set(filter(solution.empty, board.cells)))
        )

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [placed for tile in self._forms for placed in self.place_terms(model, tile).values()]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        placed = self._placed(solution)
        labels = {moved(cell, at): text for at, tile in placed for cell, text in tile.blocks}
        tiles = tuple(tile.covers(at) for at, tile in placed)
        return replace(answer, tiles=tiles, labels=labels, shaded=tuple(sorted({*labels, *(answer.shaded or ())})))
