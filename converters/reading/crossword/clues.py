"""The clues that a layout prints: the sums beside its words, and the sums and dashes on its tiles."""

from __future__ import annotations

from cluegraph.clues.placed import OnTile
from cluegraph.clues.words import WordSum
from cluegraph.geometry import Cell, cell_name, moved
from cluegraph.targets import Target
from converters.reading.crossword.blocks import DASH
from converters.reading.crossword.layout import DIRECTIONS, Layout, LooseTile, stretch, stretches
from converters.reading.draft import Draft
from converters.reading.labels import label_target
from converters.reading.marks.feature import Feature
from converters.reading.rule import NotUnderstood, Rule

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
    board, tile = draft.board, loose.tile
    places = tuple(tile.places(board))
    for cell, block in loose.blocks.items():
        for direction, (down, _) in DIRECTIONS.items():
            said = getattr(block, direction)
            if said == DASH and (border := draft.says("border tiles")):
                axis, last = (0, board.rows - 1) if down else (1, board.cols - 1)
                allowed = tuple(at for at in places if at[axis] + cell[axis] == last)
                name, sentence = f"dash {direction}", border[0].sentence
                draft.add(
                    border[0], OnTile(cells=(), tile=tile, places=allowed, name=name, place=place, sentence=sentence)
                )
            elif said == DASH:
                draft.unread("the dashes on the tiles", "no rule says what they mean")
            elif said and (target := _target(draft, said, place)):
                parts = tuple(WordSum(cells=stretch(board, moved(at, cell), direction), target=target) for at in places)
                name = f"{said} {direction}"
                clue = OnTile(
                    cells=(),
                    tile=tile,
                    places=places,
                    parts=parts,
                    name=name,
                    place=place,
                    mark=SUMS,
                    sentence=rule.sentence,
                )
                draft.add(rule, clue, _feature(draft, (), said))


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
