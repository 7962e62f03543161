"""A grid of words as marks: the halves of its clue cells, and the loose tiles beside it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cluegraph.geometry import Cell, cell_name, moved
from converters.reading.marks.crossword.blocks import Block
from converters.reading.marks.crossword.layout import DIRECTIONS, Layout, stretch
from converters.reading.marks.feature import Feature


def word_features(layout: Layout) -> list[Feature]:
    found = [half for at, block in layout.blocks.items() for half in _halves(layout, at, block, f"at {cell_name(at)}")]
    for number, tile in enumerate(layout.tiles, 1):
        whole = _named(Feature("tile", tuple(moved(cell, tile.at) for cell in tile.cells)), "loose tiles")
        whole.printed = tuple((moved(cell, tile.at), block.label) for cell, block in sorted(tile.blocks.items()))
        whole.place = str(number)
        found.append(whole)
        for cell, block in tile.blocks.items():
            at, place = moved(cell, tile.at), f"on tile {number}"
            found.append(_named(Feature("tile", (at,), place=place), "clue cells on tiles"))
            found[-1].part_of = (whole,)
            found += _halves(layout, at, block, place)
    return found


def _named(feature: Feature, group: str) -> Feature:
    feature.called = group
    return feature


def _halves(layout: Layout, cell: Cell, block: Block, place: str) -> Iterator[Feature]:
    for way, step in DIRECTIONS.items():
        if said := getattr(block, way):
            word = stretch(layout.board, cell, way) if cell in layout.blocks else ()
            half = Feature("word", word, label=said, shape=way, direction=step, place=place)
            half.beside = cell
            yield _named(half, f"{way} clues" if re.search(r"\w|\?", said) else f"{way} dashes")
