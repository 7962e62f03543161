"""The lines, shapes, texts and cages of SudokuPad's own format (SCL), as the app paints them."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator

from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Mark, Shape, Text
from cluegraph.geometry import Cell, Point, centre, rectangle
from converters import limits, loose
from converters.colours import channels, faded, on_white, parse_colour
from converters.loose import Json
from converters.sudokupad import paths

PIXELS = 64
"""To a cell, whatever `cellSize` says."""
TEXT_EXTRA = 4
"""Pixels that the app adds to a stated font size."""
OPAQUE = ("#000000", "#CFCFCF", "#FFFFFF")
"""The only spellings without alpha that the app does not fade."""
LAYERS = (
    "background", "underlay", "cell-colors", "arrows", "cages", "cell-highlights", "cell-grids", "cell-errors",
    "overlay",
)  # fmt: skip
_GRID = LAYERS.index("cell-grids")
_DEFAULT_FONT = 16
_CAGE_FILLS = {
    "windoku": "#cfcfcf33",
    "extraregion": "#b2b2b266",
    "fpRowIndexer": "#7cc77c33",
    "fpColumnIndexer": "#c77c7c33",
    "fpBoxIndexer": "#7c7cc733",
}
_CORNERS = ((0.2, 0.18), (0.2, 0.82), (0.82, 0.18), (0.82, 0.82), (0.2, 0.5), (0.82, 0.5), (0.5, 0.18), (0.5, 0.82))


def pencil_marks(cell: Cell, middle: object, corners: object) -> Iterator[Text]:
    """Small digits that come with the puzzle."""
    if joined := "".join(map(loose.text, loose.items(middle))):
        yield Text(centre(cell), joined, round(min(0.3, 1.5 / len(joined)), 4))
    for (down, right), value in zip((*_CORNERS, (0.5, 0.5)), loose.items(corners), strict=False):
        if loose.text(value):
            yield Text(loose.point(cell[0] + down, cell[1] + right), loose.text(value), 0.25)


def corner_label(cell: Cell, label: str, colour: str = BLACK) -> Text:
    """A cage's label, for a cage that has no outline."""
    return Text(loose.point(cell[0] + 0.15, cell[1] + 0.035), label, 0.2, colour, anchor="start")


def shape_colours(fill: object, border: object, *, always_fade: bool = False) -> tuple[str | None, str | None]:
    """A shape's fill and border on screen: the app fades both unless the fill is spelled with an alpha."""
    spelled = loose.text(fill).strip()
    colours = (parse_colour(fill, BLACK if spelled else None), None if border == fill else parse_colour(border))
    has_alpha = len(spelled) in (5, 9) if spelled.startswith("#") else spelled.lower().startswith(("rgba", "hsla"))
    if spelled in ("", "none", *OPAQUE) or (has_alpha and not always_fade):
        return colours
    return faded(colours[0], 0.5), faded(colours[1], 0.5)


def as_fills(shape: Shape, rows: int, cols: int) -> list[Mark]:
    """A rectangle that covers whole cells, as their backgrounds; any other shape as it is."""
    height, width = (shape.width, shape.height) if shape.angle % 180 else (shape.height, shape.width)
    sides = (shape.at[0] - height / 2, shape.at[1] - width / 2, shape.at[0] + height / 2, shape.at[1] + width / 2)
    top, left, bottom, right = map(round, sides)
    if (
        shape.fill is None
        or shape.rounded
        or shape.angle % 90
        or any(abs(side - round(side)) > 0.021 for side in sides)
        or not (0 <= top < bottom <= rows and 0 <= left < right <= cols)
        or on_white(shape.fill) == WHITE
    ):
        return [shape]
    marks: list[Mark] = [Fill(cell, shape.fill) for cell in rectangle(bottom - top, right - left, top, left)]
    # A thin, pale border is lost against the grid lines.
    if shape.border and (shape.border_width > 0.04 or min(channels(on_white(shape.border))) < 0xC0):
        marks.append(Shape(shape.at, width, height, False, None, shape.border, shape.border_width, 0, shape.over))
    return marks


class Painter:
    """Collects marks in the app's layers."""

    def __init__(self, rows: int, cols: int, *, always_fade: bool = False) -> None:
        self.rows, self.cols = rows, cols
        self.unseen: list[str] = []
        self._always_fade = always_fade
        self._layers: list[list[Mark]] = [[] for _ in LAYERS]
        self._marks = self._points = 0

    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for layer in self._layers for mark in layer)

    def add(self, layer: int, *marks: Mark) -> None:
        self._layers[layer] += marks
        self._marks += len(marks)
        limits.check(self._marks, limits.MAX_MARKS, "marks")

    def cells(self, value: object) -> tuple[Cell, ...]:
        """The cells of a list that are in the grid, once each."""
        self._count(len(loose.items(value)) or 1)
        pairs = (loose.wholes(pair[:2]) for pair in loose.items(value) if isinstance(pair, list))
        inside = (p for p in pairs if len(p) == 2 and 0 <= p[0] < self.rows and 0 <= p[1] < self.cols)
        return tuple(dict.fromkeys((p[0], p[1]) for p in inside))

    def line(self, part: Json, *, arrow: bool = False) -> None:
        layer, move = self._layer(part, "arrows"), self._transform(part)
        stated = loose.maybe_number(part.get("thickness"))
        pixels = loose.number(part.get("stroke-width"), 1) if stated is None else stated
        pixels = 2 if stated == 1 and not arrow else pixels
        colour = _paint(part, parse_colour(part.get("stroke", part.get("color"))), "stroke") if pixels > 0 else None
        fill = None if arrow else _paint(part, parse_colour(part.get("fill")), "fill")
        if colour is None and fill is None:
            return
        self._count(len(loose.items(part.get("wayPoints"))))
        strokes = [[at for at in map(_position, loose.items(part.get("wayPoints"))) if at is not None]]
        if not strokes[0] and not arrow:
            # One zipper has no short name for `d`, so a path comes back as a duration.
            strokes = paths.flatten(loose.text(part.get("d", part.get("duration"))))
            self._count(sum(map(len, strokes)))
        head = (loose.number(part.get("headLength")) or pixels * 5 / PIXELS) if arrow else 0
        width = loose.length(max(0, pixels) * _scale(move) / PIXELS)
        dashes = loose.text(part.get("stroke-dasharray")).replace(",", " ").split()
        dashed = any(loose.number(dash) > 0 for dash in dashes[1:2] or dashes)
        over = layer >= _GRID
        if fill and len(strokes) > 1:
            for outline in paths.with_holes(strokes, even_odd=part.get("fill-rule") == "evenodd"):
                self.add(layer, Line(tuple(_point(move(at)) for at in outline), None, 0, fill, over=over))
            strokes, fill = strokes if colour else [], None
        for stroke in strokes:
            if len(stroke) > 1:
                points = tuple(_point(move(at)) for at in stroke)
                self.add(layer, Line(points, colour, width, fill, loose.length(abs(head)), dashed, over))

    def shape(self, part: Json, default_layer: str) -> None:
        position = _position(part.get("center"))
        if position is None:
            return
        layer, move = self._layer(part, default_layer), self._transform(part)
        at, scale = _point(move(position)), _scale(move)
        turn = math.degrees(cmath.phase(move(1) - move(0)))
        angle = round((loose.number(part.get("angle")) + turn) % 360, 3) % 360
        width, height = (loose.length(loose.number(part.get(key)) * scale) for key in ("width", "height"))
        fill, border = shape_colours(
            part.get("backgroundColor"), part.get("borderColor"), always_fade=self._always_fade
        )
        fill, border = _paint(part, fill, "fill"), _paint(part, border, "stroke")
        words = loose.text(part.get("text")).strip()
        if min(width, height) > 0 and (fill or border):
            radius = loose.number(part.get("roundedRadius"), math.inf) * scale / PIXELS
            rounded = bool(part.get("rounded")) and radius > 0.3 * min(width, height)
            pixels = loose.number(part.get("borderSize")) or loose.number(part.get("thickness")) or 2
            edge = loose.length(abs(pixels) * scale / PIXELS) if border else 0.03
            shape = Shape(at, width, height, rounded, fill, border, edge, angle, layer >= _GRID)
            white = all(on_white(colour) == WHITE for colour in (fill, border) if colour)
            if not (white and words and not (0 <= at[0] <= self.rows and 0 <= at[1] <= self.cols)):
                self.add(layer, *as_fills(shape, self.rows, self.cols))
        if words:
            self._text(part, layer, Text(at, words, angle=angle), scale)

    def cage(self, part: Json) -> None:
        cells = self.cells(part.get("cells"))
        if not cells:
            return
        layer, style = LAYERS.index("cages"), loose.text(part.get("style"))
        unique = None if part.get("unique") is None else bool(part["unique"])
        if part.get("hidden") is True:
            self.add(layer, Cage(cells, hidden=True, unique=unique))
            return
        label = loose.text(part.get("value")).strip()
        ink = parse_colour(part.get("fontC") or part.get("textColor"), BLACK)
        outline = parse_colour(part.get("outlineC") or part.get("borderColor"), BLACK)
        if style in _CAGE_FILLS:
            self.add(layer, *(Fill(cell, _CAGE_FILLS[style]) for cell in cells))
        unstyled = not style and (part.get("type") in ("rowcol", "disjoint") or part.get("style") == "")
        if outline and not (unstyled or style == "hidden" or style in _CAGE_FILLS):
            self.add(layer, Cage(cells, label if ink else "", outline, dashed=style != "box", unique=unique))
            return
        if unique:
            self.add(layer, Cage(cells, hidden=True, unique=True))
        if label and ink:
            self.add(layer, corner_label(min(cells), label, ink))

    def _text(self, part: Json, layer: int, text: Text, scale: float) -> None:
        colour = parse_colour(part.get("textColor") or part.get("color") or part.get("fill"), BLACK)
        colour = _paint(part, colour, "fill")
        stated = loose.maybe_number(part.get("fontSize"))
        size = loose.length((_DEFAULT_FONT if stated is None else stated + TEXT_EXTRA) * scale / PIXELS)
        if colour is None or size <= 0:
            return
        at = text.at
        if part.get("dominant-baseline") == "alphabetic":
            lift = cmath.rect(0.3 * size, math.radians(text.angle - 90))
            at = loose.point(at[0] + lift.imag, at[1] + lift.real)
        anchor = part.get("textAnchor", part.get("text-anchor"))
        self.add(
            layer, Text(at, text.text, size, colour, text.angle, anchor if anchor in ("start", "end") else "middle")
        )

    def _layer(self, part: Json, default: str) -> int:
        target = loose.text(part.get("target")) or default
        return LAYERS.index(target) if target in LAYERS else len(LAYERS) - 1

    def _transform(self, part: Json) -> paths.Transform:
        if any(part.get(key) for key in ("mask", "clip-path", "filter", "style")):
            self.unseen.append("a mark with SVG effects")
        if any(loose.text(part.get(key)).startswith("url(") for key in ("fill", "color", "backgroundColor")):
            self.unseen.append("a mark painted with a pattern")
        if not part.get("transform"):
            return complex
        move = paths.transform(loose.text(part["transform"]))
        if move is None:
            self.unseen.append("a skewed mark")
        return move or complex

    def _count(self, points: int) -> None:
        self._points += points
        limits.check(self._points, limits.MAX_POINTS, "points in its lines and cages")


def _position(pair: object) -> complex | None:
    numbers = [loose.maybe_number(value) for value in loose.items(pair)[:2]]
    if len(numbers) < 2 or numbers[0] is None or numbers[1] is None:
        return None
    return complex(numbers[1], numbers[0]) * PIXELS


def _point(position: complex) -> Point:
    return loose.point(position.imag / PIXELS, position.real / PIXELS)


def _scale(move: paths.Transform) -> float:
    return abs(move(1) - move(0))


def _paint(part: Json, colour: str | None, role: str) -> str | None:
    if part.get("display") == "none" or part.get("visibility") == "hidden":
        return None
    return faded(colour, min(1, loose.number(part.get("opacity"), 1)) * loose.number(part.get(f"{role}-opacity"), 1))
