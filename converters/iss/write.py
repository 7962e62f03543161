"""A whole puzzle as one line of ISS text."""

from __future__ import annotations

import re

from cluegraph.document import Written
from cluegraph.geometry import DIAGONAL, KNIGHT, pairs
from cluegraph.graph import ClueGraph
from converters.iss.clues import constraints
from converters.iss.grid import Grid, Unsupported, item
from rulescript.clues import Groundwork


def encode(graph: ClueGraph) -> Written:
    """The text goes into ISS's "Load from text" box, or after `?q=` in its address."""
    grid = Grid(graph)
    written = [*grid.heading, *_whole_grid_rules(grid)]
    placed = (layer for layer in graph.layers if not isinstance(layer, Groundwork) or layer.worth)
    losses = [f"ISS cannot place {_words(type(layer).__name__)}, so that is left out." for layer in placed]
    for clue in graph.clues:
        try:
            written += constraints(clue, grid)
        except Unsupported:
            losses.append(f"ISS has no constraint for {clue.label}, so it is left out.")
    return Written("".join(dict.fromkeys(written)) or item("Shape", "9x9"), tuple(dict.fromkeys(losses)))


def _whole_grid_rules(grid: Grid) -> list[str]:
    """The rules against repeats that ISS has names for."""
    board = grid.board
    if not grid.sudoku:
        return []
    rules = {item("AntiKnight"): pairs(board.cells, KNIGHT), item("AntiKing"): pairs(board.cells, DIAGONAL)}
    sets = {name: set(map(frozenset, found)) for name, found in rules.items()}
    if board.rows == board.cols:
        for direction in (-1, 1):
            diagonal = frozenset((r, r if direction < 0 else board.cols - 1 - r) for r in range(board.rows))
            sets[item("Diagonal", direction)] = {diagonal}
    named = {name: houses for name, houses in sets.items() if houses and houses <= grid.stated}
    grid.given.update(*named.values())
    return list(named)


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower().replace("groundwork", "values")
