"""Sort a drawing into features, and drop what is only decoration."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from cluegraph.board import Board
from cluegraph.drawing import Cage, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Cell, Edge, Point, components, edge, moved
from converters.reading.marks import spots, strokes
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import THIN, outline
from converters.reading.marks.hues import alike, colour_name, is_blank
from converters.reading.marks.places import apart, beside, cell_at, cell_path, heading, site, vertex_steps
from converters.reading.marks.spots import ARROW_CHARACTERS, Pointer

_COMPASS = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))


def find_features(marks: Sequence[Mark], board: Board, hints: Collection[str]) -> list[Feature]:
    """`marks` are on the playing grid. `hints`, the nouns and colours of the rules, settle doubtful drawings."""
    scene = _Scene(board, hints)
    for mark in marks:
        scene.add(mark)
    return scene.features()


class _Scene:
    def __init__(self, board: Board, hints: Collection[str]) -> None:
        self.board, self.hints = board, hints
        self.found: list[Feature] = []
        self.shapes: list[Shape] = []
        self.texts: list[Text] = []
        self.strokes: list[strokes.Stroke] = []
        self.pointers: list[Pointer] = []
        self.fills: dict[Cell, Feature] = {}
        self.slashes: dict[tuple[Cell, int], str | None] = {}
        self.walls: dict[str | None, list[Edge]] = defaultdict(list)

    def add(self, mark: Mark) -> None:
        if isinstance(mark, Line):
            self._line(mark)
        elif isinstance(mark, Shape):
            self._shape(mark)
        elif isinstance(mark, Text):
            self._text(mark)
        elif isinstance(mark, Symbol):
            self._symbol(mark)
        elif isinstance(mark, Fill):
            if mark.cell in self.board and not is_blank(mark.colour):
                self.fills[mark.cell] = Feature("fill", (mark.cell,), mark.colour)
        elif not mark.hidden and mark.cells:
            self._cage(mark)

    def _other(self, points: Sequence[Point], colour: str | None) -> None:
        self.found.append(Feature("other", spots.nearest_cell(self.board, points[0]), colour))

    def _cage(self, cage: Cage) -> None:
        cells = tuple(sorted(set(cage.cells)))
        if not all(cell in self.board for cell in cells):
            self._other(cells, cage.colour)
        elif cage.dashed or cage.label or cells not in self.board.boxes:
            self.found.append(Feature("cage", cells, cage.colour, label=cage.label.strip()))

    def _text(self, text: Text) -> None:
        words = text.text.replace("\ufe0f", "").replace("\ufe0e", "")
        for character in ARROW_CHARACTERS.keys() & set(words):
            self.pointers.append(Pointer(text.at, ARROW_CHARACTERS[character], text.colour))
            words = words.replace(character, "")
        if words.strip() and not (words.strip() in "▯◯□○" and spots.is_outside(self.board, text.at)):
            self.texts.append(replace(text, text=words))

    def _symbol(self, symbol: Symbol) -> None:
        value = symbol.value
        if symbol.name == "inequality" and isinstance(value, int):
            self.pointers.append(Pointer(symbol.at, _COMPASS[(value - 1) % 4 * 2], symbol.colour, chevron=True))
        elif symbol.name == "arrow_fourtip" and not isinstance(value, int):
            sides = [_COMPASS[2 * n] for n, on in enumerate(value[:4]) if on]
            at = symbol.at
            self.pointers += [Pointer((at[0] + 0.4 * r, at[1] + 0.4 * c), (-r, -c), symbol.colour) for r, c in sides]
        elif symbol.name.startswith("arrow"):
            stride = 1 if isinstance(value, int) or symbol.name == "arrow_eight" else 2
            ways = [value - 1] if isinstance(value, int) else [n for n, on in enumerate(value) if on]
            self.pointers += [Pointer(symbol.at, _COMPASS[way * stride % 8], symbol.colour) for way in ways]
        else:
            cells = spots.nearest_cell(self.board, symbol.at)
            self.found.append(Feature("symbol", cells, symbol.colour, shape=symbol.name, label=str(value)))

    def _shape(self, shape: Shape) -> None:
        border = outline(shape)
        if is_blank(shape.fill) and (is_blank(shape.border) or not shape.border_width):
            if shape.rounded and shape.fill and shape.over and shape.width < 0.5 and len(site(shape.at)) == 2:
                self.shapes.append(replace(shape, border=None))
        elif border and vertex_steps(border.points):
            self._line(border)
        elif not shape.rounded and not shape.angle % 90 and shape.fill and (cells := _covered(shape)):
            for cell in cells:
                self.add(Fill(cell, shape.fill))
        else:
            self.shapes.append(shape)

    def _line(self, line: Line) -> None:
        points = line.points
        if len(points) < 2 or (is_blank(line.colour) and is_blank(line.fill) and "white" not in self.hints):
            return
        rows, cols = zip(*points, strict=True)
        middle = ((min(rows) + max(rows)) / 2, (min(cols) + max(cols)) / 2)
        span = max(max(rows) - min(rows), max(cols) - min(cols))
        path = cell_path(points)
        if line.fill:
            self._polygon(line, middle, span)
        elif not line.head and (steps := vertex_steps(points)):
            self._along_grid(line, steps)
        elif len(points) == 3 and span < 0.7 and not line.head and _is_chevron(line):
            base = ((points[0][0] + points[2][0]) / 2, (points[0][1] + points[2][1]) / 2)
            self.pointers.append(Pointer(middle, heading(base, points[1]), line.colour, chevron=True))
        elif path and len(path) > 1 and all(cell in self.board for cell in path):
            self.strokes.append(strokes.Stroke(tuple(path), line, bool(line.head)))
        elif line.head and span < 1.1:
            self.pointers.append(Pointer(middle, heading(points[-2], points[-1]), line.colour))
        else:
            self._other(points, line.colour)

    def _polygon(self, line: Line, middle: Point, span: float) -> None:
        corners = list(dict.fromkeys(line.points))
        on_axes = all(min(abs(r - middle[0]), abs(c - middle[1])) < 0.02 for r, c in corners)
        if len(corners) == 4 and on_axes:
            self.shapes.append(Shape(middle, span * 0.71, span * 0.71, fill=line.fill, border=line.colour, angle=45))
        elif 5 <= len(corners) <= 7 and span < 1 and (way := _arrow_polygon(corners)):
            self.pointers.append(Pointer(middle, way, line.fill))
        else:
            self._other(corners, line.fill)

    def _along_grid(self, line: Line, steps: Sequence[Edge]) -> None:
        plain = (
            line.colour is None
            or is_blank(line.colour)
            or (line.width < THIN and colour_name(line.colour) in ("black", "grey"))
        )
        for step in steps:
            (r, c), (below, across) = sorted(step)
            if r != below and c != across:
                self.slashes[(r, min(c, across)), across - c] = line.colour
            elif not plain:
                a, b = beside(step)
                if a in self.board and b in self.board and not self._box_border(a, b, line):
                    self.walls[line.colour].append(edge(a, b))

    def _box_border(self, a: Cell, b: Cell, line: Line) -> bool:
        dark = line.colour is not None and colour_name(line.colour) in ("black", "grey")
        return dark and self.board.box_of.get(a) != self.board.box_of.get(b)

    def features(self) -> list[Feature]:
        board = self.board
        beyond = [text for text in self.texts if spots.is_outside(board, text.at)]
        texts = [text for text in self.texts if not spots.is_outside(board, text.at)]
        framed, backed = (
            {_spot(text.at) for text in group} for group in (beyond, () if "white" in self.hints else texts)
        )
        drawn = [  # White shapes that only frame an outside clue, or clear the ground for a text, are left out.
            shape
            for shape in self.shapes
            if not is_blank(shape.fill)
            or not (_spot(shape.at) in framed or (not shape.border and _spot(shape.at) in backed))
        ]
        shapes = [shape for shape in spots.shape_features(drawn, texts, board) if self._is_seen(shape)]
        found = self.found + self._strokes(shapes) + shapes + list(self.fills.values())
        v_is_sign = "SIGN" in self.hints and "V" not in self.hints
        found += [spots.text_feature(text, board, v_is_sign) for text in texts]
        outer = [p for p in self.pointers if spots.is_outside(board, p.at) or self._on_rim(p)]
        found += spots.outside_features(beyond, outer, board)
        found += [self._pointer(pointer) for pointer in self.pointers if pointer not in outer]
        found += self._diagonals()
        found += [Feature("wall", pairs[0], colour, links=tuple(pairs)) for colour, pairs in self.walls.items()]
        return _with_cage_labels(found)

    def _is_seen(self, shape: Feature) -> bool:
        """A white disc with no outline is a backing for its text, or a white dot if the rules speak of those."""
        if shape.label.upper() in ("X", "V") and shape.kind == "edge" and is_blank(shape.colour):
            shape.shape, shape.colour = "", "#000000"
        elif is_blank(shape.colour) and shape.rim is None:
            return bool(shape.label) or "white" in self.hints
        return True

    def _on_rim(self, pointer: Pointer) -> bool:
        cells = site(pointer.at, 0.2)
        return len(cells) == 4 and not all(cell in self.board for cell in cells)

    def _strokes(self, shapes: list[Feature]) -> list[Feature]:
        """Arrows, thermometers and lines. A chevron on the end of a stroke is its arrow head."""
        heads = {cell_at(p.at): p for p in self.pointers if p.chevron and len(site(p.at, 0.16)) != 2}
        for index, stroke in enumerate(self.strokes):
            for path in (stroke.path, stroke.path[::-1]):
                head = heads.get(path[-1])
                if head and moved(path[-2], head.direction) == path[-1] and alike(head.colour, stroke.line.colour):
                    self.strokes[index] = strokes.Stroke(path, stroke.line, headed=True)
                    self.pointers = [pointer for pointer in self.pointers if pointer != head]
        found = strokes.arrows(self.strokes, shapes)
        if "THERMO" in self.hints:
            found += strokes.thermos(self.strokes, shapes)
        return found + strokes.lines(
            self.strokes if {"grey", "black"} & set(self.hints) else strokes.without_rims(self.strokes)
        )

    def _pointer(self, pointer: Pointer) -> Feature:
        sign = spots.sign(pointer.at, pointer.direction, self.board, pointer.colour)
        if sign and abs(pointer.at[abs(pointer.direction[1])] % 1 - 0.5) > 0.44:
            return sign
        cells = spots.nearest_cell(self.board, pointer.at)
        middle = (cells[0][0] + 0.5, cells[0][1] + 0.5)
        shape = "chevron" if pointer.chevron else "arrow"
        if apart(middle, pointer.at) > 0.25 and not all(pointer.direction):
            side = heading(middle, pointer.at)
            shape = (
                "outward"
                if side == pointer.direction
                else "inward"
                if moved(side, pointer.direction) == (0, 0)
                else shape
            )
        return Feature("pointer", cells, pointer.colour, direction=pointer.direction, shape=shape)

    def _diagonals(self) -> list[Feature]:
        def onward(slash: tuple[Cell, int]) -> list[tuple[Cell, int]]:
            return [(moved(slash[0], (way, way * slash[1])), slash[1]) for way in (-1, 1)]

        runs = components([slash for slash in self.slashes if slash[0] in self.board], onward)
        return [Feature("diagonal", tuple(sorted(cell for cell, _ in run)), self.slashes[run[0]]) for run in runs]


def _spot(point: Point) -> Cell:
    return (round(point[0] * 2), round(point[1] * 2))


def _covered(shape: Shape) -> list[Cell]:
    """The cells that an upright rectangle fills, if it fills whole cells."""
    height, width = (shape.width, shape.height) if shape.angle % 180 else (shape.height, shape.width)
    first = (shape.at[0] - height / 2, shape.at[1] - width / 2)
    last = (first[0] + height, first[1] + width)
    (top, left), (bottom, right) = ((round(r), round(c)) for r, c in (first, last))
    if max(apart(first, (top, left)), apart(last, (bottom, right))) > 0.03 or height * width > 10_000:
        return []
    return [(r, c) for r in range(top, bottom) for c in range(left, right)]


def _is_chevron(line: Line) -> bool:
    first, tip, last = line.points
    arms = [abs(complex(*end) - complex(*tip)) for end in (first, last)]
    return abs(arms[0] - arms[1]) < 0.05 and abs(complex(*first) - complex(*last)) < 0.97 * sum(arms)


def _arrow_polygon(corners: Sequence[Point]) -> Cell | None:
    """The way that an arrow-shaped outline points: it is symmetric about one direction, with a lone corner ahead."""
    points = [complex(c, r) for r, c in corners]
    middle = sum(points) / len(points)
    ways = []
    for down, right in _COMPASS:
        axis = complex(right, down)
        turned = [(point - middle) / axis * abs(axis) for point in points]
        tip, widest = max(turned, key=lambda p: p.real), max(turned, key=lambda p: p.imag)
        symmetric = all(any(abs(p.conjugate() - q) < 0.02 for q in turned) for p in turned)
        if (
            symmetric
            and abs(tip.imag) < 0.01
            and tip.real - widest.real <= widest.real - min(p.real for p in turned) + 0.02
        ):
            ways.append((down, right))
    return ways[0] if len(ways) == 1 else None


def _with_cage_labels(features: list[Feature]) -> list[Feature]:
    """A small text in the corner of a cage that has no label is its label."""
    blank = {cell: cage for cage in features if cage.kind == "cage" and not cage.label for cell in cage.cells}
    kept = []
    for feature in features:
        cage = blank.get(feature.cells[0]) if feature.kind == "text" and feature.direction == (-1, -1) else None
        if cage and not cage.label:
            cage.label = feature.label
        else:
            kept.append(feature)
    return kept
