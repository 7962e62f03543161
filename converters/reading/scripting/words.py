"""A grid of words as marks: its clue cells, their halves, and the loose tiles beside it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from cluegraph.geometry import Cell, cell_name, moved
from converters.reading.binding.draft import Draft
from converters.reading.marks.crossword.blocks import Block
from converters.reading.marks.crossword.layout import DIRECTIONS, Layout, find_layout, stretch
from converters.reading.marks.places import shifted
from converters.reading.scripting.groups import Seen
from rulescript.sheet import Drawn


def lay_out(draft: Draft, loose: bool) -> list[Seen]:
    """Settles the grid, if the drawing has clue cells. With tiles, a plain grey cell inside it stays in play."""
    layout = find_layout(draft.document, loose)
    if layout is None:
        return []
    plain = [cell for cell, block in layout.blocks.items() if layout.tiles and not block.split and 0 not in cell]
    layout = find_layout(draft.document, loose, covered=plain) or layout
    least, most = draft.document.digits or (1, 9)
    draft.place(replace(layout.board, digits=tuple(range(least, most + 1))))
    draft.marks = [shifted(mark, (-layout.board.origin[0], -layout.board.origin[1])) for mark in layout.rest]
    found = [Drawn(cells=(cell,), group="grey shaded cells", name="grey cell", colour="grey") for cell in plain]
    for cell, block in layout.blocks.items():
        found += _halves(layout, cell, block, f"at {cell_name(cell)}")
    for number, tile in enumerate(layout.tiles, 1):
        printed = tuple((moved(cell, tile.at), block.label) for cell, block in sorted(tile.blocks.items()))
        cells = tuple(moved(cell, tile.at) for cell in tile.cells)
        found.append(Drawn(cells=cells, group="loose tiles", name=f"tile {number}", place="", printed=printed))
        for cell, block in tile.blocks.items():
            at, place = moved(cell, tile.at), f"on tile {number}"
            found.append(Drawn(cells=(at,), group="clue cells on tiles", name="clue cell", place=place))
            found += _halves(layout, at, block, place)
    return list(map(Seen, found))


def _halves(layout: Layout, cell: Cell, block: Block, place: str) -> Iterator[Drawn]:
    for way, step in DIRECTIONS.items():
        if said := getattr(block, way):
            word = stretch(layout.board, cell, way) if cell in layout.blocks else ()
            group = f"{way} clues" if re.search(r"\w|\?", said) else f"{way} dashes"
            yield Drawn(
                cells=word, group=group, name=f"{said} {way}", place=place, cell=cell, label=said, direction=step
            )
