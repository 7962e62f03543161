"""Clues beside the grid."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cluegraph.board import Board
from cluegraph.drawing import Shape, Text
from cluegraph.geometry import Cell, moved, ray
from converters.reading.marks.feature import Feature
from converters.reading.marks.figures import Pointer
from converters.reading.marks.hues import colour_name, is_blank
from converters.reading.marks.places import apart, cell_at
from converters.reading.marks.spots import other

_SIDES = {(0, 1): "left of row", (0, -1): "right of row", (1, 0): "above column", (-1, 0): "below column"}


def unframed(texts: Sequence[Text], shapes: Sequence[Shape]) -> tuple[list[Text], list[Shape]]:
    """The clues and the shapes that are not just a clue's frame. A clue takes the colour of its frame."""
    by_cell = defaultdict(list)
    for shape in shapes:
        by_cell[cell_at(shape.at)].append(shape)
    clues, frames = [], set()
    for text in texts:
        own = [s for s in by_cell[cell_at(text.at)] if apart(s.at, text.at) < 0.26 and max(s.width, s.height) < 1.1]
        paints = [paint for shape in own for paint in (shape.border, shape.fill) if paint and not is_blank(paint)]
        tints = [paint for paint in paints if colour_name(paint) not in ("black", "grey")]
        clues.append(replace(text, colour=tints[-1]) if tints else text)
        frames.update(own)
    return clues, [shape for shape in shapes if shape not in frames]


def outside_features(texts: Sequence[Text], pointers: Sequence[Pointer], board: Board) -> list[Feature]:
    """A slanting arrow takes the nearest text and points it along a diagonal. Texts that are stacked away from the
    grid are one clue, in reading order with commas between."""
    found, taken = [], set()
    for pointer in pointers:
        near = [text for text in texts if apart(text.at, pointer.at) < 0.8]
        text = min(
            near, key=lambda text: abs(text.at[0] - pointer.at[0]) + abs(text.at[1] - pointer.at[1]), default=None
        )
        if cells := _diagonal(pointer, board) if all(pointer.direction) else ():
            label = text.text.strip() if text else ""
            found.append(Feature("slant", cells, text.colour if text else pointer.colour, label=label))
            found[-1].beside = moved(cells[0], (-pointer.direction[0], -pointer.direction[1]))
            taken.add(text)
        elif text is None and moved(cell_at(pointer.at), pointer.direction) in board and not all(pointer.direction):
            found.append(outside_clue(cell_at(pointer.at), "", pointer.colour, board))
        elif text is None or all(pointer.direction):
            found.append(other(board, [pointer.at], pointer.colour, "arrow"))
            found[-1].direction = (0, 0) if all(pointer.direction) else pointer.direction
    free: dict[Cell, list[Text]] = defaultdict(list)
    for text in texts:
        free[cell_at(text.at)] += [text] * (text not in taken)
    for at in [at for at in free if any(moved(at, step) in board for step in _SIDES)]:
        clues = [outside_clue(at, text.text.strip(), text.colour, board) for text in free.pop(at, ())]
        found += clues
        if len(clues) == 1:
            back = (-clues[0].direction[0], -clues[0].direction[1])
            stack = [at, *ray(at, back, lambda cell: len(free.get(cell, ())) == 1)]
            labels = {cell: free.pop(cell)[0].text.strip() for cell in stack[1:]} | {at: clues[0].label}
            clues[0].label = ", ".join(labels[cell] for cell in sorted(stack))
    found += [outside_clue(at, text.text.strip(), text.colour, board) for at, left in free.items() for text in left]
    return list({(feature.kind, feature.cells, feature.label): feature for feature in found}.values())


def outside_clue(at: Cell, label: str, colour: str | None, board: Board) -> Feature:
    for step, side in _SIDES.items():
        if cells := tuple(ray(at, step, board.__contains__)):
            place = f"{side} {at[abs(step[0])] + 1}"
            clue = Feature("outside", cells, colour, label=label, direction=step, place=place)
            clue.beside = at
            return clue
    return other(board, [(at[0] + 0.5, at[1] + 0.5)], colour, "text", label)


def _diagonal(pointer: Pointer, board: Board) -> tuple[Cell, ...]:
    (r, c), (down, right) = pointer.at, pointer.direction
    slope = down * right
    offset = round(c - r) if slope == 1 else round(c + r) - 1
    cells = [(row, offset + slope * row) for row in range(board.rows)[::down]]
    return tuple(cell for cell in cells if cell in board and (cell[0] + 0.5 - r) * down > 0)
