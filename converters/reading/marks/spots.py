"""Marks at one point: shapes with what is written on them, signs, and clues outside the grid."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from cluegraph.board import Board
from cluegraph.drawing import Shape, Text
from cluegraph.geometry import Cell, Point, moved, ray
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import is_blank
from converters.reading.marks.places import apart, cell_at, heading, site, unit_steps

_KINDS = {1: "cell", 2: "edge", 4: "corner"}
_TIPS = {"<": (0, -1), "‹": (0, -1), ">": (0, 1), "›": (0, 1), "^": (-1, 0), "∧": (-1, 0), "Λ": (-1, 0), "∨": (1, 0)}
ARROW_CHARACTERS = dict(
    zip("←↖↑↗→↘↓↙⬅⬉⬆⬈➡⬊⬇⬋", [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)] * 2, strict=True)
)


class Pointer(NamedTuple):
    """A small arrow or chevron."""

    at: Point
    direction: Cell
    colour: str | None
    chevron: bool = False


def nearest_cell(board: Board, point: Point) -> tuple[Cell, ...]:
    r, c = cell_at(point)
    return ((min(max(r, 0), board.rows - 1), min(max(c, 0), board.cols - 1)),)


def is_outside(board: Board, point: Point) -> bool:
    return not any(cell in board for cell in site(point, 0.08) or [cell_at(point)])


def shape_features(shapes: Sequence[Shape], texts: list[Text], board: Board) -> list[Feature]:
    """The shapes as features. The texts that are written on them are taken out of `texts`."""
    by_site = defaultdict(list)
    for text in texts:
        by_site[round(text.at[0] * 2), round(text.at[1] * 2)].append(text)
    found: dict[tuple[object, ...], Feature] = {}
    written: set[Text] = set()
    for shape in shapes:
        feature = _shape(shape, board)
        near = by_site.get((round(shape.at[0] * 2), round(shape.at[1] * 2)), [])
        if feature.kind in _KINDS.values():
            own = sorted(
                (t for t in near if apart(t.at, shape.at) <= max(0.13, shape.width * 0.35)), key=lambda t: t.at
            )
            feature.label = " ".join(text.text.strip() for text in own)
            written.update(own)
        key = (
            feature.kind,
            feature.cells,
            feature.shape,
            round(feature.size * 4),
            feature.kind == "other" and shape.at,
        )
        under = found.get(key)
        if under and under.colour != feature.colour:
            feature.rim = feature.rim or under.colour
        found[key] = feature
    texts[:] = [text for text in texts if text not in written]
    return list(found.values())


def _shape(shape: Shape, board: Board) -> Feature:
    colour = shape.fill or "#ffffff"
    long, short = max(shape.width, shape.height), min(shape.width, shape.height)
    cells, kind = site(shape.at), "other"
    name = "circle" if shape.rounded else "diamond" if 35 < shape.angle % 90 < 55 else "square"
    if long - short > 0.5 and shape.rounded and 0.45 < short < 1:
        turn = radians(shape.angle + (90 if shape.height > shape.width else 0))
        down, right = sin(turn) * (long - short) / 2, cos(turn) * (long - short) / 2
        first, last = sorted(cell_at((shape.at[0] + side * down, shape.at[1] + side * right)) for side in (-1, 1))
        cells, kind = (first, *(unit_steps(first, last) or ())), "pill"
    elif long - short < 0.15 and long < 1.05 and cells:
        kind = _KINDS[len(cells)]
    if kind == "other" or not all(cell in board for cell in cells):
        kind, cells = "other", nearest_cell(board, shape.at)
    feature = Feature(kind, cells, colour, shape=name, size=long)
    feature.rim = None if is_blank(shape.border) else shape.border
    return feature


def sign(at: Point, tip: Cell, board: Board, colour: str | None) -> Feature | None:
    """An inequality sign, if this is an edge and the tip points across it."""
    cells = site(at, 0.16)
    if len(cells) == 2 and all(cell in board for cell in cells):
        for greater, smaller in (cells, cells[::-1]):
            if moved(greater, tip) == smaller:
                return Feature("sign", (greater, smaller), colour)
    return None


def text_feature(text: Text, board: Board, v_is_sign: bool) -> Feature:
    """A text inside the grid that is on no shape."""
    label, cells = text.text.strip(), site(text.at, 0.16)
    tip = (1, 0) if v_is_sign and label.lower() == "v" else _TIPS.get(label)
    if tip:
        turn = radians(text.angle)
        turned = heading((0, 0), (tip[0] * cos(turn) + tip[1] * sin(turn), tip[1] * cos(turn) - tip[0] * sin(turn)))
        if found := sign(text.at, turned, board, text.colour):
            return found
    if len(cells) > 1 and all(cell in board for cell in cells):
        return Feature(_KINDS[len(cells)], cells, text.colour, label=label, size=text.size)
    corner = (0, 0) if len(cells) == 1 else heading((cell_at(text.at)[0] + 0.5, cell_at(text.at)[1] + 0.5), text.at)
    return Feature("text", nearest_cell(board, text.at), text.colour, label=label, size=text.size, direction=corner)


def outside_features(texts: Sequence[Text], pointers: Sequence[Pointer], board: Board) -> list[Feature]:
    """Clues beside the grid. A slanting arrow takes the nearest text and points it along a diagonal."""
    found, taken = [], set()
    for pointer in pointers:
        near = [text for text in texts if apart(text.at, pointer.at) < 0.8]
        text = min(
            near, key=lambda text: abs(text.at[0] - pointer.at[0]) + abs(text.at[1] - pointer.at[1]), default=None
        )
        cells = _diagonal(pointer, board) if all(pointer.direction) else ()
        if cells:
            label = text.text.strip() if text else ""
            found.append(Feature("slant", cells, text.colour if text else pointer.colour, label=label))
            taken.add(text)
        elif text is None or all(pointer.direction):
            found.append(Feature("other", nearest_cell(board, pointer.at), pointer.colour, shape="arrow"))
    for text in texts:
        if text not in taken:
            found.append(outside_clue(cell_at(text.at), text.text.strip(), text.colour, board))
    return list({(feature.kind, feature.cells, feature.label): feature for feature in found}.values())


def outside_clue(at: Cell, label: str, colour: str | None, board: Board) -> Feature:
    sides = {(0, 1): "left of row", (0, -1): "right of row", (1, 0): "above column", (-1, 0): "below column"}
    for step, side in sides.items():
        if cells := tuple(ray(at, step, board.__contains__)):
            place = f"{side} {at[abs(step[0])] + 1}"
            return Feature("outside", cells, colour, label=label, direction=step, place=place)
    return Feature("other", nearest_cell(board, at), colour, label=label)


def _diagonal(pointer: Pointer, board: Board) -> tuple[Cell, ...]:
    (r, c), (down, right) = pointer.at, pointer.direction
    slope = down * right
    offset = round(c - r) if slope == 1 else round(c + r) - 1
    cells = [(row, offset + slope * row) for row in range(board.rows)[::down]]
    return tuple(cell for cell in cells if cell in board and (cell[0] + 0.5 - r) * down > 0)
