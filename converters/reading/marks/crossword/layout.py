"""A grid of words as it is drawn: the cells in play, the printed clue cells, and the loose tiles."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from cluegraph.board import Board
from cluegraph.document import Document
from cluegraph.drawing import Cage, Mark
from cluegraph.geometry import Cell, moved, ray
from converters.reading.marks.crossword.blocks import Block, find_blocks
from converters.reading.marks.crossword.pieces import bounds, find_pieces

DIRECTIONS = {"across": (0, 1), "down": (1, 0)}


@dataclass(frozen=True)
class LooseTile:
    at: Cell
    """Where its top left is drawn, counted from the main grid's."""
    cells: tuple[Cell, ...]
    blocks: Mapping[Cell, Block]


@dataclass(frozen=True)
class Layout:
    """Cells count from the top left of the main grid, its clue row and clue column included."""

    board: Board
    """Without digits."""
    blocks: Mapping[Cell, Block]
    doubtful: frozenset[Cell]
    """The blocks that are only a grey fill, unlike the clue cells."""
    tiles: tuple[LooseTile, ...]
    rest: tuple[Mark, ...]
    """The marks that are no part of all this, in the document's cells."""


def stretch(board: Board, start: Cell, direction: str) -> tuple[Cell, ...]:
    """The cells in play after a clue cell, as far as the next printed one."""
    return tuple(ray(start, DIRECTIONS[direction], board.__contains__))


def stretches(board: Board, direction: str) -> list[tuple[Cell, ...]]:
    """Every run of cells in play. Without tiles these are the words."""
    down, right = DIRECTIONS[direction]
    starts = (moved(cell, (-down, -right)) for cell in board.cells)
    return [stretch(board, start, direction) for start in starts if start not in board]


def find_layout(
    document: Document, loose: bool, white: Collection[Cell] = (), covered: Collection[Cell] = ()
) -> Layout | None:
    """The layout, or nothing if no clue cell is drawn.

    With `loose`, the pieces besides the largest are tiles; otherwise they are more of the grid. The `white` cells
    are in play though they are painted, and the paint is left for the rules. The `covered` cells are in play too: their
    paint, and a diagonal with no clues, only show that a tile's clue cell goes there.
    """
    found = find_blocks(document.marks, document.rows * document.cols)
    drawn = {
        (r, c): block for (r, c), block in found.cells.items() if -1 <= r <= document.rows and -1 <= c <= document.cols
    }
    if not any(block.split for block in drawn.values()):
        return None
    pieces = find_pieces(document, drawn.keys(), loose)
    grid = pieces.main if loose else pieces.main.union(*pieces.loose)
    origin, rows, cols = bounds(grid)
    back = (-origin[0], -origin[1])
    drawn = {cell: block for cell, block in drawn.items() if block.split or moved(cell, back) not in white}
    blocks = {moved(cell, back): block for cell, block in drawn.items() if cell in grid}
    blocks = {cell: block for cell, block in blocks.items() if cell not in covered or block.across or block.down}
    board = Board(rows, cols, tuple(sorted({moved(cell, back) for cell in grid} - blocks.keys())), origin=origin)
    tiles = []
    for piece in pieces.loose if loose else ():
        top, left = bounds(piece)[0]
        cells = {cell: moved(cell, (-top, -left)) for cell in sorted(piece)}
        printed = {inside: drawn[cell] for cell, inside in cells.items() if cell in drawn}
        tiles.append(LooseTile(moved((top, left), back), tuple(cells.values()), printed))
    known = grid.union(*pieces.loose)
    used = pieces.used | {
        index for index, cells in found.used.items() if known.issuperset(cells) and drawn.keys() >= set(cells)
    }
    rest = [mark for index, mark in enumerate(document.marks) if index not in used]
    return Layout(
        board,
        blocks,
        frozenset(blocks.keys() & {moved(cell, back) for cell in found.doubtful}),
        tuple(tiles),
        tuple(mark for mark in rest if not _marks_a_word(mark, board)),
    )


def _marks_a_word(mark: Mark, board: Board) -> bool:
    """Whether it is a hidden cage that only makes the app highlight repeats in a word, or does nothing at all."""
    if not isinstance(mark, Cage) or not mark.hidden or mark.label:
        return False
    cells = sorted(moved(cell, (-board.origin[0], -board.origin[1])) for cell in mark.cells)
    return not mark.unique or any(
        set(cells[1:]) <= set(stretch(board, start, direction)) for start in cells[:1] for direction in DIRECTIONS
    )
