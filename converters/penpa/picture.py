"""The question layer of a payload, as the givens and marks that the app displays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby, islice, pairwise
from math import atan2, cos, floor, hypot, pi, sin
from typing import Any

from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Mark, Shape, Symbol
from cluegraph.geometry import Cell, Edge, Point, centre, edge
from converters import limits
from converters.colours import parse_colour
from converters.penpa import cages, styles, texts
from converters.penpa.lattice import Lattice, indices
from converters.penpa.payload import Payload
from converters.penpa.styles import CLEAR, Stroke
from converters.penpa.texts import nudged
from converters.strokes import joined, stepped


class Picture:
    """What one payload shows."""

    def __init__(self, payload: Payload) -> None:
        self._lattice, self._layer, self._colours = payload.lattice, payload.question, payload.colours
        listed = (path for key in self._layer.values() if isinstance(key, list) for path in key)
        limits.check(sum(len(path) for path in listed if isinstance(path, list)), limits.MAX_MARKS, "points")
        self._small = {at: entry for _, at, entry in self._placed("numberS", 2)}
        self._steps = 0
        self.givens: dict[Cell, str] = {}
        marks: Iterator[Mark] = chain(
            self._surfaces(),
            self._symbols(over=False),
            self._paths(),
            self._segments("wall", over=False),
            self._erased(),
            self._polygons(),
            self._segments("line", "freeline", "lineE", "freelineE"),
            self._discs(),
            self._symbols(over=True),
            self._cages(),
            self._numbers(),
        )
        self.marks: tuple[Mark, ...] = tuple(islice(map(self._in_range, marks), limits.MAX_MARKS + 1))
        limits.check(len(self.marks), limits.MAX_MARKS, "marks")

    def _in_range(self, mark: Mark) -> Mark:
        """A fill in the half-visible ring round the board is in no cell of the document, so it is a square."""
        if isinstance(mark, Fill) and not self._lattice.has(mark.cell):
            return Shape(centre(mark.cell), 1, 1, fill=mark.colour)
        return mark

    def _placed(self, key: str, least: int) -> Iterator[tuple[str, Point, list[Any]]]:
        """The visible entries under a key that are lists of at least so many items."""
        for name, entry in self._layer[key].items():
            points = self._points(indices(name))
            if len(points) == 1 and self._lattice.visible(points[0]) and isinstance(entry, list) and entry[least - 1 :]:
                yield name, points[0], entry

    def _points(self, path: Any) -> tuple[Point, ...]:
        found = (self._lattice.point(index) for index in path if isinstance(index, int)) if path else ()
        return tuple(point for point, _ in groupby(found) if point is not None)

    def _colour(self, key: str, name: str | int) -> str | None:
        """The custom colour of an element, if it has one."""
        colours = self._colours[key]
        held = name in colours if isinstance(name, str) else name < len(colours)
        value = colours[name] if held else None
        return None if (colour := parse_colour(value, "")) == "" else colour or CLEAR

    def _listed(self, key: str, colour: str) -> Iterator[tuple[tuple[Point, ...], str]]:
        for position, path in enumerate(self._layer[key]):
            shown = self._colour(key, position) or colour
            if isinstance(path, list) and (points := self._points(path)) and shown != CLEAR:
                yield points, shown

    def _surfaces(self) -> Iterator[Mark]:
        for name, style in self._layer["surface"].items():
            cell = next(map(self._lattice.cell, indices(name)), None)
            if cell is None or not self._lattice.visible(centre(cell)):
                continue
            if isinstance(style, list):
                custom = self._colours["surface"].get(name)
                custom = [*custom, *[None] * len(style)] if isinstance(custom, list) else [None] * len(style)
                yield from _wedges(
                    cell, [parse_colour(c, styles.SURFACES.get(s)) for s, c in zip(style[:12], custom, strict=False)]
                )
            elif (colour := self._colour("surface", name) or styles.SURFACES.get(style, CLEAR)) != CLEAR:
                yield Fill(cell, colour)

    def _symbols(self, over: bool) -> Iterator[Mark]:
        shapes: dict[Point, Shape] = {}
        for key, at, (value, name, depth, *_) in self._placed("symbol", 3):
            if depth != (2 if over else 1) or not isinstance(name, str):
                continue
            colour = self._colour("symbol", key)
            if isinstance(value, list):
                if any(value):
                    yield from self._turned(Symbol(at, name, tuple(int(flag == 1) for flag in value[:9]), colour, over))
            elif name == "square_LL" and value == 3 and not over and at[0] % 1 == at[1] % 1 == 0.5:
                yield Fill((floor(at[0]), floor(at[1])), colour or styles.LIGHT_GREY)
            elif (shape := _plain_shape(at, name, value, colour, over)) is not None:
                below = shapes.pop(at, None)
                if below is not None and _rims(shape, below):
                    shape = replace(shape, fill=below.fill)
                elif below is not None:
                    yield below
                shapes[at] = shape
            elif name == "inequality" and (at[0] % 0.5 or at[1] % 0.5):
                from converters.symbols import expand

                yield from expand(Symbol(at, name, value, colour, over))  # Inside a cell it is just a chevron.
            elif isinstance(value, int):
                if at in shapes:
                    yield shapes.pop(at)
                yield from self._turned(Symbol(at, name, value, colour, over))
        yield from (shape for shape in shapes.values() if shape.fill or shape.border)

    def _turned(self, symbol: Symbol) -> tuple[Mark, ...]:
        """The symbol as it is displayed. Those that point somewhere turn with the board."""
        if self._lattice.upright or symbol.name.partition("_")[0] not in styles.TURNING:
            return (symbol,)
        found = _turned_symbol(symbol.name, symbol.value, self._lattice)
        if found is None:
            return _turned_parts(symbol, self._lattice)
        return (replace(symbol, name=found.name, value=found.value),)

    def _paths(self) -> Iterator[Mark]:
        for points, colour in self._listed("squareframe", styles.LIGHT_GREY):
            if len(points) > 1:
                yield Line(points, colour, styles.BAND_WIDTH)
        for key in ("thermo", "nobulbthermo"):
            for points, colour in self._listed(key, styles.LIGHT_GREY):
                if len(points) > 1:
                    yield Line(points, colour, styles.THERMO_WIDTH)
                if key == "thermo":
                    yield Shape(points[0], styles.BULB, styles.BULB, True, colour)
        for key in ("arrows", "direction"):
            for points, colour in self._listed(key, styles.ARROW_GREY):
                if len(points) > 1:
                    yield Line(points, colour, styles.ARROW_WIDTH, head=styles.ARROW_HEAD)
            if key == "arrows":
                circles = {p[0]: colour for p, colour in self._listed(key, styles.ARROW_GREY) if len(p) > 1}
                yield from (_bulb(at, colour) for at, colour in circles.items())

    def _polygons(self) -> Iterator[Line]:
        for points, colour in self._listed("polygon", BLACK):
            if len(points) > 1:
                closed = points if points[0] == points[-1] else (*points, points[0])
                yield Line(closed, colour, styles.pixels(1), fill=colour, over=True)

    def _erased(self) -> Iterator[Line]:
        ends = (self._points(indices(name)) for name, gone in self._layer["deletelineE"].items() if gone)
        for path in joined((pair[0], pair[1]) for pair in ends if len(pair) == 2):
            yield Line(path, WHITE, styles.pixels(4), over=True)

    def _segments(self, *keys: str, over: bool = True) -> Iterator[Line]:
        """Segments joined into lines. Those whose colours are spelled differently were not drawn as one."""
        by_look: dict[tuple[Stroke, str], list[tuple[Point, Point]]] = {}
        for key in keys:
            for name, style in self._layer[key].items():
                points, stroke = self._points(indices(name)), self._stroke(key, name, style)
                if stroke is None:
                    continue
                if style == styles.CROSS and len(points) == 1:
                    for way in (0.14, -0.14):
                        ends = (nudged(points[0], -0.14, -way), nudged(points[0], 0.14, way))
                        yield Line(ends, stroke.colour, stroke.width, over=over)
                elif len(points) == 2:
                    path = stepped(points)
                    self._steps += len(path)
                    limits.check(self._steps, limits.MAX_POINTS, "points in its lines")
                    spelling = str(self._colours[key].get(name) or "")
                    segments = by_look.setdefault((stroke, spelling if "rgba" in spelling else ""), [])
                    segments += (part for a, b in pairwise(path) for part in _as_drawn(a, b, style))
        for (stroke, _), segments in by_look.items():
            for joint in joined(segments):
                yield Line(joint, stroke.colour, stroke.width, dashed=stroke.dashed, over=over)

    def _stroke(self, key: str, name: str, style: Any) -> Stroke | None:
        colour = self._colour(key, name)
        if not style or not isinstance(style, int) or colour == CLEAR:
            return None
        stroke = styles.STROKES.get(style, styles.STROKES[4])
        return stroke if colour is None else stroke._replace(colour=colour)

    def _cages(self) -> Iterator[Mark]:
        lattice = self._lattice
        pieces: dict[Edge, Stroke] = {}
        for name, style in self._layer["cage"].items():
            points, stroke = self._points(indices(name)), self._stroke("cage", name, style)
            if len(points) == 2 and stroke is not None:
                pieces[edge(*map(cages.corner_at, points))] = stroke
        loose = set(pieces)

        def cage(cells: list[Cell]) -> Cage:
            drawn = sorted(cages.outline(cells) & pieces.keys())
            loose.difference_update(drawn)
            look = Counter([pieces[piece] for piece in drawn] or [styles.STROKES[10]]).most_common(1)[0][0]
            return Cage(tuple(cells), self._label(cells), look.colour, look.dashed, hidden=not drawn)

        lists = {}
        for position, path in enumerate(self._layer["killercages"]):
            members = {lattice.cell(k) for k in path if isinstance(k, int)} if isinstance(path, list) else set()
            if cells := sorted(cell for cell in members if cell is not None and lattice.has(cell)):
                if self._colour("killercages", position) == CLEAR:
                    yield Cage(tuple(cells), hidden=True, unique=True)
                else:
                    lists[tuple(cells)] = cells
        unfinished = []
        for cells in lists.values():
            if cages.outline(cells) <= pieces.keys():
                yield cage(cells)
            else:
                unfinished.append(cells)
        outlined = cages.enclosed(set(loose), lattice.rows, lattice.cols)
        yield from map(cage, outlined)
        # A list outlives an outline that was redrawn by hand, and then the outline is what players see.
        redrawn = {cell for cells in outlined for cell in cells}
        for cells in unfinished:
            whole = cages.outline(cells)
            if redrawn.isdisjoint(cells) and (whole.isdisjoint(pieces) or 2 * len(whole & loose) >= len(whole)):
                yield cage(cells)
        by_look: dict[Stroke, list[tuple[Point, Point]]] = {}
        for a, b in sorted(loose):
            by_look.setdefault(pieces[a, b], []).append((cages.inset_point(a), cages.inset_point(b)))
        for stroke, segments in by_look.items():
            for path in joined(segments):
                yield Line(path, stroke.colour, stroke.width, dashed=stroke.dashed, over=True)

    def _label(self, cells: list[Cell]) -> str:
        """Take the cage's sum out of the small texts: it is in the top left of a cell, as stored or as displayed."""
        for corner in ((-0.25, -0.25), self._lattice.turned((-0.25, -0.25))):
            spots = [nudged(centre(cell), *corner) for cell in cells]
            filled = [at for at in spots if at in self._small and texts.content(self._small[at]).strip()]
            if filled and (len(filled) == 1 or filled[0] == spots[0]):
                return texts.content(self._small.pop(filled[0])).strip()
        return ""

    def _discs(self) -> Iterator[Shape]:
        for _, at, entry in self._placed("number", 3):
            size = styles.QUAD_DISC if texts.is_quad(at, entry) else styles.DISC_SIZES.get(str(entry[2]))
            yield from texts.disc(at, entry[1], size)

    def _numbers(self) -> Iterator[Mark]:
        lattice = self._lattice
        for name, at, entry in self._placed("number", 3):
            cell, text = lattice.cell(indices(name)[0]), texts.given(entry)
            if cell is not None and lattice.has(cell) and text and cell not in self.givens:
                self.givens[cell] = text
            else:
                yield from texts.number_marks(at, entry, lattice)
        for at, entry in self._small.items():
            yield from texts.small_marks(at, entry)


@lru_cache(maxsize=1024)
def _turned_symbol(name: str, value: int | tuple[int, ...], lattice: Lattice) -> Symbol | None:
    """The symbol that looks like this one when it is turned with the board, if there is one."""
    from converters.symbols import recognise

    found = recognise(_turned_parts(Symbol((0.5, 0.5), name, value), lattice))
    return found[0] if len(found) == 1 and isinstance(found[0], Symbol) else None


def _turned_parts(symbol: Symbol, lattice: Lattice) -> tuple[Mark, ...]:
    from converters.symbols import expand
    from converters.symbols.figures import mapped

    if symbol.name == "kakuro":  # Its diagonal ignores the mirrors.
        lattice = replace(lattice, flip_rows=False, flip_columns=False)
    r, c = symbol.at
    parts = (mapped(p, lambda at: nudged((r, c), *lattice.turned((at[0] - r, at[1] - c)))) for p in expand(symbol))
    return tuple(parts) or (symbol,)


def _plain_shape(at: Point, name: str, value: Any, colour: str | None, over: bool) -> Shape | None:
    if name == "sudokumore" and value in styles.PILLS:
        return _bulb(at, colour or styles.ARROW_GREY, *styles.PILLS[value], over)
    if name == "ox_B" and value == 8:
        return Shape(at, 0.1, 0.1, True, None if colour == CLEAR else colour or BLACK, over=over)
    family, _, size_name = name.partition("_")
    size = styles.SHAPE_SIZES.get(family, {}).get(size_name)
    if size is None or value not in styles.PAINTS:
        return None
    fill, border, width = styles.painted(value, colour)
    fill, border = (None if paint == CLEAR else paint for paint in (fill, border))
    size = round(size + (width if border and size < 1 else 0), 3)
    return Shape(at, size, size, family == "circle", fill, border, width, 45 * (family == "diamond"), over)


def _rims(ring: Shape, below: Shape) -> bool:
    """Whether one shape is only the border of another. It takes two symbols to colour both."""
    same = (ring.rounded, ring.angle) == (below.rounded, below.angle) and abs(ring.width - below.width) < 0.06
    return same and ring.fill is None and below.border is None


def _bulb(first: Point, colour: str, rows: int = 1, cols: int = 1, over: bool = False) -> Shape:
    """The circle or pill of an arrow."""
    height, width = (round(cells - 1 + styles.BULB + styles.ARROW_WIDTH, 3) for cells in (rows, cols))
    at = nudged(first, (rows - 1) / 2, (cols - 1) / 2)
    return Shape(at, width, height, True, WHITE, colour, styles.ARROW_WIDTH, over=over)


def _as_drawn(a: Point, b: Point, style: int) -> list[tuple[Point, Point]]:
    down, right = b[0] - a[0], b[1] - a[1]
    if style == styles.SHORT_LINE:
        return [(nudged(a, down / 5, right / 5), nudged(b, -down / 5, -right / 5))]
    if style == styles.DOUBLE_LINE:
        gaps = (way / hypot(down, right) for way in (0.15, -0.15))
        return [(nudged(a, gap * right, -gap * down), nudged(b, gap * right, -gap * down)) for gap in gaps]
    return [(a, b)]


def _wedges(cell: Cell, colours: list[str | None]) -> Iterator[Mark]:
    """A cell that is shared between colours, clockwise from just right of the top."""
    if len(colours) == 1 and colours[0]:
        yield Fill(cell, colours[0])
        return
    at = centre(cell)
    corners = [atan2(1, 1) + turn * pi / 2 for turn in range(-1, 4)]
    for n, colour in enumerate(colours):
        start, end = (2 * pi * step / len(colours) - 1.2 for step in (n, n + 1))
        angles = [start, *(angle for angle in corners if start < angle < end), end]
        reach = [(angle, 0.5 / max(abs(sin(angle)), abs(cos(angle)))) for angle in angles]
        if colour:
            yield Line((at, *(nudged(at, far * sin(a), far * cos(a)) for a, far in reach), at), None, 0, colour)
