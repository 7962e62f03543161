"""The clues that a layout prints: the sums beside its words, and the sums and dashes on its tiles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cluegraph.board import Board
from cluegraph.clue import Clue
from cluegraph.clues.logic import every
from cluegraph.clues.placed import OnTile
from cluegraph.clues.words import WordSum
from cluegraph.geometry import Cell, cell_name, moved
from cluegraph.layers.tiles import Tile, Tiles
from cluegraph.targets import Target
from converters.reading.binding.draft import Draft
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.crossword.blocks import DASH
from converters.reading.marks.crossword.layout import DIRECTIONS, Layout, LooseTile, stretch, stretches
from converters.reading.marks.feature import Feature

SUMS = "kakuro sums"
"""The kind of feature that a number in a clue cell is."""


def add_sums(draft: Draft, rule: Rule, layout: Layout) -> None:
    board = draft.board
    clued = set()
    for cell, block in layout.blocks.items():
        for direction in DIRECTIONS:
            said, word = getattr(block, direction), stretch(board, cell, direction)
            name, place = f"{said} {direction}", f"at {cell_name(cell)}"
            if said == DASH and word:
                draft.unread(f"the dash {place}", "white cells follow it, and no rule says what it means then", word)
            elif said not in ("", DASH) and (target := _target(draft, said, place)):
                clued.add((direction, word))
                if not word:
                    draft.unread(f"the clue {name} {place}", "no white cell follows it")
                clue = WordSum(cells=word, target=target, name=name, place=place, mark=SUMS, sentence=rule.sentence)
                draft.add(rule, clue, _feature(draft, word, said))
    reached = {cell for _, word in clued for cell in word}
    if not layout.tiles and (margin := tuple(cell for cell in board.cells if 0 in cell and cell not in reached)):
        draft.unread("the white cells above or left of the clues", "they may be a margin, or part of the grid", margin)
    numbered = {loose.tile: (number, loose) for number, loose in reversed(list(enumerate(layout.tiles, 1)))}
    for number, loose in sorted(numbered.values(), key=lambda entry: entry[0]):
        _add_tile(draft, rule, loose, f"on tile {number}")
    if layout.tiles or any((way, word) not in clued for way in DIRECTIONS for word in stretches(board, way)):
        draft.assume("A blank half of a clue cell gives no sum; a word may still start there.")


def _add_tile(draft: Draft, rule: Rule, loose: LooseTile, place: str) -> None:
    turns = range(next(layer.turns for layer in draft.layers if isinstance(layer, Tiles)))
    for cell, block in loose.blocks.items():
        lying = [(loose.tile.turned(quarters), loose.tile.turn(cell, quarters)) for quarters in turns]
        for direction in DIRECTIONS:
            said = getattr(block, direction)
            if said == DASH and (border := draft.says("border tiles")):
                ways = [_at_border(draft.board, tile, inside, direction) for tile, inside in lying]
                draft.add(border[0], _as_one(ways, name=f"dash {direction}", place=place, sentence=border[0].sentence))
            elif said == DASH:
                draft.unread("the dashes on the tiles", "no rule says what they mean")
            elif said and (target := _target(draft, said, place)):
                ways = [_summing(draft.board, tile, inside, direction, target) for tile, inside in lying]
                clue = _as_one(ways, name=f"{said} {direction}", place=place, mark=SUMS, sentence=rule.sentence)
                draft.add(rule, clue, _feature(draft, (), said))


def _at_border(board: Board, tile: Tile, cell: Cell, direction: str) -> OnTile:
    axis, last = (0, board.rows - 1) if direction == "down" else (1, board.cols - 1)
    return OnTile(cells=(), tile=tile, places=tuple(at for at in tile.places(board) if at[axis] + cell[axis] == last))


def _summing(board: Board, tile: Tile, cell: Cell, direction: str, target: Target) -> OnTile:
    places = tuple(tile.places(board))
    parts = tuple(WordSum(cells=stretch(board, moved(at, cell), direction), target=target) for at in places)
    return OnTile(cells=(), tile=tile, places=places, parts=parts)


def _as_one(ways: Sequence[OnTile], **about: Any) -> Clue:
    """One clue for all the ways that its tile can lie."""
    return every(ways, **about) if ways[1:] else replace(ways[0], **about)


def _target(draft: Draft, label: str, place: str) -> Target | None:
    try:
        return label_target(draft, label)
    except NotUnderstood as reason:
        draft.unread(f"the clue {label[:20]} {place}", str(reason))
        return None


def _feature(draft: Draft, cells: tuple[Cell, ...], label: str) -> Feature:
    feature = Feature(SUMS, cells, label=label)
    draft.features.append(feature)
    draft.labels_read.add(feature)
    return feature
