"""Marks as the lines, shapes and cages of SCL, stacked so that the app paints them in their order."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Cell, Point, around, border_between, centre, rectangle
from converters.loose import Json
from converters.strokes import joined
from converters.sudokupad.picture import OPAQUE, PIXELS, TEXT_EXTRA

LISTS = ("lines", "arrows", "underlays", "overlays", "cages")
Part = tuple[str, Json]
"""The name of one of the `LISTS`, and an entry for it."""

# Within a layer the app paints all lines before any shape, so these are the heights that a mark can have.
_UNDER = ("underlay", "arrows", "arrows", "cages", "cages")
_OVER = ("overlay", "overlay", "cell-grids", "cell-grids")


def spell(marks: Sequence[Mark], tags: Sequence[str]) -> list[Part]:
    """The parts for plain marks. Each tag that is not empty becomes the `class` of its mark's part."""
    layers = _stack(marks)
    order = sorted(range(len(marks)), key=lambda index: not _is_background(marks[index]))
    parts = [(_part(marks[index], layers.get(index, "")), tags[index]) for index in order]
    return [(name, entry | {"class": tag} if tag else entry) for (name, entry), tag in parts]


def _is_background(mark: Mark) -> bool:
    large = isinstance(mark, Shape) and not (mark.over or mark.rounded) and min(mark.width, mark.height) >= 1
    return large or isinstance(mark, Fill)


def frame_lines(holes: frozenset[Cell], rows: int, cols: int) -> list[Line]:
    """A thick border around the cells that are not holes."""
    drawn = set(rectangle(rows, cols)) - holes
    sides = {border_between(cell, other) for cell in drawn for other in around(cell) if other not in drawn}
    return [Line(path, BLACK, 0.0469, over=True) for path in joined(sorted(sides))]


def vertex_dots(holes: frozenset[Cell], rows: int, cols: int) -> list[Shape]:
    corners = {corner for r, c in set(rectangle(rows, cols)) - holes for corner in rectangle(2, 2, r, c)}
    return [Shape(corner, 0.12, 0.12, True, BLACK, over=True) for corner in sorted(corners)]


def plain_marks(symbol: Symbol) -> tuple[Mark, ...]:
    from converters.symbols import expand

    return tuple(expand(symbol))


def hole_masks(holes: frozenset[Cell], rows: int, cols: int) -> list[Line]:
    """White lines over the grid lines that holes do not have. They stop short of the lines that stay."""
    drawn = set(rectangle(rows, cols)) - holes
    corners = {corner for r, c in drawn for corner in rectangle(2, 2, r, c)}
    sides = {border_between(cell, other) for cell in holes for other in around(cell) if other not in drawn}
    masks = []
    for a, b in sorted(sides):
        down, right = b[0] - a[0], b[1] - a[1]
        start, end = 0.035 * (a in corners), 1 - 0.035 * (b in corners)
        points = tuple((round(a[0] + down * far, 4), round(a[1] + right * far, 4)) for far in (start, end))
        masks.append(Line(points, WHITE, 0.05, over=True))
    return masks


def solid(colour: str) -> str:
    """A shape's fill, spelled so that the app does not fade it."""
    spelled = colour.upper()
    return spelled if len(spelled) > 7 or spelled in OPAQUE else spelled + "FF"


def short(value: float) -> float:
    rounded = round(value, 4)
    return int(rounded) if rounded == int(rounded) else rounded


def _pair(at: Point) -> list[float]:
    return [short(at[0]), short(at[1])]


def _pixels(length: float) -> float:
    return short(round(length * PIXELS, 3))


def _stack(marks: Sequence[Mark]) -> dict[int, str]:
    """The layer of each line, shape and text: the usual one, unless that would put it on the wrong side of another."""
    flat = [(index, mark) for index, mark in enumerate(marks) if isinstance(mark, Line | Shape | Text)]
    under = [(index, mark) for index, mark in flat if not isinstance(mark, Text) and not mark.over]
    over = [(index, mark) for index, mark in reversed(flat) if isinstance(mark, Text) or mark.over]
    layers = {}
    for heights, sequence in ((_UNDER, under), (_OVER, over)):
        reached: dict[Cell, int] = {}
        for index, mark in sequence:
            spots = set(_spots(mark))
            level = max((reached.get(spot, 0) for spot in spots), default=0)
            if level % 2 != isinstance(mark, Line):
                level += 1 if level + 1 < len(heights) else -1
            reached.update(dict.fromkeys(spots, level))
            layers[index] = heights[level]
    return layers


def _spots(mark: Line | Shape | Text) -> Iterator[Cell]:
    """Roughly where a mark is, on a lattice of half cells."""
    points: Iterable[Point]
    if isinstance(mark, Line):
        points = [at for a, b in pairwise(mark.points) for at in _along(a, b)]
    elif isinstance(mark, Shape):
        r, c = mark.at
        down, right = max(0, mark.height / 2 - 0.1), max(0, mark.width / 2 - 0.1)
        rows = _along((r - down, c), (r + down, c))
        points = [at for row, _ in rows for at in _along((row, c - right), (row, c + right))]
    else:
        points = [mark.at]
    return ((round(2 * r), round(2 * c)) for r, c in points)


def _along(a: Point, b: Point) -> Iterator[Point]:
    steps = min(24, math.ceil(2 * max(abs(a[0] - b[0]), abs(a[1] - b[1])))) or 1
    return ((a[0] + (b[0] - a[0]) * i / steps, a[1] + (b[1] - a[1]) * i / steps) for i in range(steps + 1))


def _part(mark: Mark, layer: str) -> Part:
    if isinstance(mark, Cage):
        return "cages", _cage(mark)
    if isinstance(mark, Fill):
        return "underlays", _shape(Shape(centre(mark.cell), 1, 1, fill=mark.colour))
    if isinstance(mark, Line):
        return "arrows" if mark.head else "lines", _line(mark) | ({} if layer == "arrows" else {"target": layer})
    assert not isinstance(mark, Symbol)
    entry = _shape(mark) if isinstance(mark, Shape) else _text(mark)
    name = "overlays" if layer in _OVER else "underlays"
    return name, entry | ({} if layer in ("underlay", "overlay") else {"target": layer})


def _line(line: Line) -> Json:
    pixels = _pixels(line.width)
    entry: Json = {
        "wayPoints": [_pair(at) for at in line.points],
        "color": (line.colour or "none").upper() if line.colour else "none",
        # The app doubles a thickness of exactly 1.
        "thickness": 0.999 if pixels == 1 else 2 if abs(pixels - 2) < 0.01 else pixels,
    }
    if line.head:
        entry["headLength"] = short(line.head)
    if line.fill:
        entry["fill"] = line.fill.upper()
    if line.dashed:
        entry["stroke-dasharray"] = f"{short(round(3 + pixels / 2, 1))} {short(round(2 + 1.5 * pixels, 1))}"
    return entry


def _shape(shape: Shape) -> Json:
    entry: Json = {"center": _pair(shape.at), "width": short(shape.width), "height": short(shape.height)}
    if shape.rounded:
        entry["rounded"] = True
    if shape.fill:
        entry["backgroundColor"] = solid(shape.fill)
    if shape.border and shape.border != shape.fill and shape.border_width > 0:
        entry["borderColor"] = shape.border.upper()
        entry["borderSize"] = _pixels(min(shape.border_width, shape.width / 2, shape.height / 2))
    if shape.angle:
        entry["angle"] = short(shape.angle)
    return entry


def _text(text: Text) -> Json:
    # The app places text by the height of its box: these heights centre one line, and several.
    height = text.size * (2.3 if "\n" in text.text else 1.2)
    entry: Json = {
        "center": _pair(text.at),
        "width": 0,
        "height": short(round(height, 2)),
        "text": text.text,
        "fontSize": short(_pixels(text.size) - TEXT_EXTRA),
    }
    if text.colour != BLACK:
        entry["textColor"] = text.colour.upper()
    if text.angle:
        entry["angle"] = short(text.angle)
    if text.anchor != "middle":
        entry["textAnchor"] = text.anchor
    return entry


def _cage(cage: Cage) -> Json:
    entry: Json = {"cells": [list(cell) for cell in cage.cells]}
    if cage.label:
        # This word would turn the cage into a fog light.
        entry["value"] = " " * cage.label.lower().startswith("foglight") + cage.label
    if cage.unique is not None:
        entry["unique"] = cage.unique
    if cage.hidden:
        entry["hidden"] = True
    if not cage.dashed:
        entry["style"] = "box"
    if cage.colour != BLACK:
        entry["outlineC"] = cage.colour.upper()
    return entry
