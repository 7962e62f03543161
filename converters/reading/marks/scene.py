"""Sort a drawing into features, and drop what is only decoration."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.drawing import Cage, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Cell, Edge, Point, centre, components, edge, moved, pairs
from converters.reading.marks import figures, spots, strokes
from converters.reading.marks.feature import Feature
from converters.reading.marks.figures import ARROW_CHARACTERS, COMPASS, Picture, Pointer
from converters.reading.marks.grid import THIN, outline
from converters.reading.marks.hues import alike, colour_name, is_blank
from converters.reading.marks.leftovers import with_leftovers_named
from converters.reading.marks.outside import outside_features, unframed
from converters.reading.marks.places import (
    ON_BORDER,
    apart,
    beside,
    cell_at,
    extent,
    heading,
    off_centre,
    site,
    vertex_steps,
)
from converters.reading.marks.tracing import trace
from converters.reading.marks.writing import with_labels


def find_features(marks: Sequence[Mark], board: Board, hints: Collection[str]) -> list[Feature]:
    """`marks` are on the playing grid. `hints` settle doubtful drawings: the rules' nouns, also with their colours."""
    scene = _Scene(board, hints)
    for mark in marks:
        scene.add(mark)
    return sorted(
        map(_from_its_first_end, with_leftovers_named(scene.features(), scene.board)), key=lambda feature: feature.cells
    )


def _from_its_first_end(feature: Feature) -> Feature:
    """Which way a plain line was drawn, and in what order the marks were, must not show in the clues."""
    plain = feature.kind == "line" and feature.in_order and not feature.route and not feature.called
    if plain and feature.cells[-1] < feature.cells[0]:
        feature.cells = feature.cells[::-1]
        feature.links = tuple(pairwise(feature.cells))
    return feature


class _Scene:
    def __init__(self, board: Board, hints: Collection[str]) -> None:
        self.grid, self.hints = board, hints
        self.board = replace(board, cells=board.cells + board.margin) if board.margin else board
        """Every cell that a mark can be on."""
        self.found: list[Feature] = []
        self.shapes: list[Shape] = []
        self.pictures: list[Picture] = []
        self.texts: list[Text] = []
        self.lines: list[Line] = []
        self.pointers: list[Pointer] = []
        self.fills: dict[Cell, Feature] = {}
        self.slashes: dict[tuple[Cell, int], str | None] = {}
        self.along: dict[tuple[str | None, float], dict[Edge, bool]] = defaultdict(dict)
        """By look, the pairs of cells that strokes divide, each with whether that may only be a box's border."""

    def add(self, mark: Mark | Pointer | Picture) -> None:
        if isinstance(mark, Line):
            self._line(mark)
        elif isinstance(mark, Shape):
            self._shape(mark)
        elif isinstance(mark, Text):
            self._text(mark)
        elif isinstance(mark, Symbol):
            self._symbol(mark)
        elif isinstance(mark, Pointer):
            self.pointers.append(mark)
        elif isinstance(mark, Picture):
            self.pictures.append(mark)
        elif isinstance(mark, Fill):
            if mark.cell in self.grid and not is_blank(mark.colour):
                self.fills[mark.cell] = Feature("fill", (mark.cell,), mark.colour)
        elif not mark.hidden and mark.cells:
            self._cage(mark)

    def _cage(self, cage: Cage) -> None:
        cells = tuple(sorted(set(cage.cells)))
        if cage.label.strip().lower() == "foglight":
            return
        if not all(cell in self.board for cell in cells):
            self.found.append(spots.other(self.grid, list(map(centre, cells)), cage.colour, "cage", cage.label))
        elif cage.dashed or cage.label or cells not in self.board.boxes:
            self.found.append(Feature("cage", cells, cage.colour, label=cage.label.strip()))
            self.found[-1].dashed, self.found[-1].may_repeat = cage.dashed, cage.unique is False

    def _text(self, text: Text) -> None:
        words = text.text.replace("\ufe0f", "").replace("\ufe0e", "")
        for character in sorted(ARROW_CHARACTERS.keys() & set(words)):
            self.add(Pointer(text.at, spots.turned(ARROW_CHARACTERS[character], text.angle), text.colour))
            words = words.replace(character, "")
        words = "×" if words.strip() == "+" and text.angle % 90 == 45 else words
        text, beyond = replace(text, text=words), spots.is_outside(self.board, text.at)
        between = site(text.at, 0.07)
        if words.strip().upper() in ("X", "V") and len(between) == 2 and not all(c in self.board for c in between):
            self.found.append(spots.other(self.grid, [text.at], text.colour, "text", words.strip()))
            self.found[-1].form = words.strip().upper()
            self.found[-1].also = "clues outside the grid" if beyond else "texts in cells"
        elif not beyond and (drawn := figures.glyph(text)):
            self.add(drawn)
        elif words.strip() and not (beyond and words.strip() in "▯◯□○"):
            self.texts.append(text)

    def _symbol(self, symbol: Symbol) -> None:
        value = symbol.value
        if symbol.name == "inequality" and isinstance(value, int):
            self.add(Pointer(symbol.at, COMPASS[(value - 1) % 4 * 2], symbol.colour, chevron=True))
        elif symbol.name == "arrow_fourtip" and not isinstance(value, int):
            sides = [COMPASS[2 * n] for n, on in enumerate(value[:4]) if on]
            at = symbol.at
            self.pointers += [Pointer((at[0] + 0.4 * r, at[1] + 0.4 * c), (-r, -c), symbol.colour) for r, c in sides]
        elif symbol.name.startswith("arrow"):
            stride = 1 if isinstance(value, int) or symbol.name == "arrow_eight" else 2
            ways = [value - 1] if isinstance(value, int) else [n for n, on in enumerate(value) if on]
            self.pointers += [Pointer(symbol.at, COMPASS[way * stride % 8], symbol.colour) for way in ways]
        else:
            cells = spots.nearest_cell(self.board, symbol.at)
            self.found.append(Feature("symbol", cells, symbol.colour, shape=symbol.name, label=str(value)))

    def _shape(self, shape: Shape) -> None:
        border, grid = outline(shape), self.grid
        if is_blank(shape.fill) and (is_blank(shape.border) or not shape.border_width):
            if shape.rounded and shape.fill and shape.over and shape.width < 0.5 and len(site(shape.at)) == 2:
                self.shapes.append(replace(shape, border=None))
        elif border and vertex_steps(border.points):
            self._line(border)
        elif not shape.rounded and not shape.angle % 90 and shape.fill and (cells := _covered(shape)):
            for cell in cells:
                self.add(Fill(cell, shape.fill))
        elif "LINE" in self.hints and (ring := figures.ring_stroke(shape)):
            self.lines.append(ring)
        elif bar := figures.bar_stroke(shape):
            self._line(bar)
        elif shape.width < grid.cols + 2 * abs(shape.at[1] - grid.cols / 2) or shape.height < grid.rows:
            self.shapes.append(shape)  # A larger one is a backdrop.

    def _line(self, line: Line) -> None:
        points = line.points
        if len(points) < 2 or (is_blank(line.colour) and is_blank(line.fill) and "white LINE" not in self.hints):
            return
        if not line.head and not line.fill and (steps := vertex_steps(points) or self._long_diagonal(points)):
            self._along_grid(line, steps)
        elif drawn := figures.figure(line):
            self.add(drawn)
        elif self._is_frame(points):
            return
        elif line.fill:
            self.found.append(spots.other(self.grid, points, line.fill, "shape"))
        else:
            self.lines.append(line)

    def _long_diagonal(self, points: Sequence[Point]) -> list[Edge] | None:
        """The steps of a straight slanting stroke that overshoots the grid at both ends."""
        if not all(spots.is_outside(self.board, point) for point in (points[0], points[-1])):
            return None
        for slope in (1, -1):
            offsets = {round(c - slope * r, 1) for r, c in points}
            if len(offsets) == 1 and extent(points)[1] > self.grid.rows:
                return vertex_steps([(r, min(offsets) + slope * r) for r in (0, self.grid.rows)])
        return None

    def _is_frame(self, points: Sequence[Point]) -> bool:
        """Whether a stroke goes all round the grid, closer to it than the middle of a cell or further away."""
        rows, cols = zip(*points, strict=True)
        encloses = max(min(rows), min(cols), self.grid.rows - max(rows), self.grid.cols - max(cols)) <= 0
        return encloses and all(spots.is_outside(self.board, point) and len(site(point)) != 1 for point in points)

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
                if a in self.grid and b in self.grid:
                    self.along[line.colour, round(line.width, 2)][edge(a, b)] = self._box_border(a, b, line)

    def _box_border(self, a: Cell, b: Cell, line: Line) -> bool:
        dark = line.colour is not None and colour_name(line.colour) in ("black", "grey")
        return dark and self.board.box_of.get(a) != self.board.box_of.get(b)

    def features(self) -> list[Feature]:
        board, grid = self.board, self.grid
        specks = {s for s in self.shapes if max(s.width, s.height) < 0.13 and off_centre(s.at) > ON_BORDER}
        if len(specks) > 20 and not all(site(speck.at, 0.05) for speck in specks):  # They make up dotted borders.
            self.shapes = [shape for shape in self.shapes if shape not in specks]
        beyond = [text for text in self.texts if not self._is_inner(text)]
        texts = [text for text in self.texts if self._is_inner(text)]
        beyond, loose = unframed(beyond, [shape for shape in self.shapes if spots.is_outside(board, shape.at)])
        backed = {_spot(text.at) for text in texts if "white DOT" not in self.hints}
        drawn = [  # White shapes that only clear the ground for a text are left out.
            shape
            for shape in self.shapes
            if not spots.is_outside(board, shape.at)
            and (shape.border or not is_blank(shape.fill) or _spot(shape.at) not in backed)
        ]
        shapes = [s for s in spots.shape_features(drawn + loose, self.pictures, texts, board) if self._is_seen(s)]
        lines = self._strokes(shapes)
        found = self.found + lines + shapes + list(self.fills.values())
        v_is_sign = "SIGN" in self.hints and "V" not in self.hints
        found += [spots.text_feature(text, board, v_is_sign) for text in texts]
        outer = [p for p in self.pointers if self._is_outer(p)]
        found += outside_features(beyond, outer, grid)
        found += [self._pointer(pointer) for pointer in dict.fromkeys(self.pointers) if not self._is_outer(pointer)]
        found += self._diagonals()
        return with_labels(found + self._walls(), self.hints)

    def _walls(self) -> list[Feature]:
        """A dark stroke on a box's border is a wall only if it looks like the other walls, and not like all borders."""
        boxes = self.grid.box_of
        borders = sum(boxes.get(a) != boxes.get(b) for a, b in pairs(self.grid.cells)) if self.along else 0
        walls: dict[str | None, dict[Edge, None]] = defaultdict(dict)
        for (colour, _), doubts in self.along.items():
            own = sum(doubts.values()) < min(len(doubts), borders)
            walls[colour].update((pair, None) for pair, doubt in doubts.items() if own or not doubt)
        return [Feature("wall", min(own), colour, links=tuple(own)) for colour, own in walls.items() if own]

    def _is_inner(self, text: Text) -> bool:
        """In the margin, a text between two cells or in a corner of one belongs to a mark rather than to the row."""
        in_margin = not spots.is_outside(self.board, text.at) and len(site(text.at, 0.2)) != 1
        return in_margin or not spots.is_outside(self.grid, text.at)

    def _is_outer(self, pointer: Pointer) -> bool:
        cells = site(pointer.at, 0.2)
        if len(cells) == 2 and self.grid.margin and all(cell in self.board for cell in cells):
            return False
        return spots.is_outside(self.grid, pointer.at) or (len(cells) == 4 and not all(c in self.grid for c in cells))

    def _is_seen(self, shape: Feature) -> bool:
        """A white disc with no outline is a backing for its text, or a white dot if the rules speak of those."""
        if shape.label.upper() in ("X", "V", "XV") and shape.kind == "edge" and is_blank(shape.colour):
            shape.shape, shape.colour = "", "#000000"
        elif is_blank(shape.colour) and shape.rim is None and shape.shape != "picture":
            return bool(shape.label) or "white DOT" in self.hints
        return True

    def _strokes(self, shapes: list[Feature]) -> list[Feature]:
        """Arrows, thermometers and lines. A chevron or small arrow on the end of a stroke is its arrow head."""
        holding = {cell for shape in shapes if shape.kind in ("cell", "pill") for cell in shape.cells}
        small = dict.fromkeys(line for line in self.lines if line.head and self._is_small_arrow(line, holding))
        self.pointers += [Pointer(extent(s.points)[0], heading(*s.points[-2:]), s.colour) for s in small]
        drawn, rest = trace([line for line in self.lines if line not in small], self.board, holding)
        heads = {cell_at(p.at): p for p in self.pointers if len(site(p.at, 0.16)) != 2 and not self._is_outer(p)}
        used = set()
        for index, stroke in enumerate(drawn):
            for path in (stroke.path, stroke.path[::-1]):
                head = heads.get(path[-1])
                if head and moved(path[-2], head.direction) == path[-1] and alike(head.colour, stroke.line.colour):
                    drawn[index] = strokes.Stroke(path, stroke.line, headed=True)
                    used.add(head)
        self.pointers = [pointer for pointer in self.pointers if pointer not in used]
        found = [spots.other(self.grid, line.points, line.colour, "arrow" if line.head else "stroke") for line in rest]
        if "ARROW" in self.hints and "LINE" not in self.hints and not any(stroke.headed for stroke in drawn):
            drawn = strokes.with_heads(drawn, shapes)
        found += strokes.arrows(drawn, shapes)
        if "THERMO" in self.hints:
            found += strokes.thermos(drawn, shapes, rivalled="LINE" in self.hints)
        dark = "grey LINE" in self.hints or "black LINE" in self.hints
        return found + strokes.lines(drawn if dark else strokes.without_rims(drawn))

    def _is_small_arrow(self, line: Line, holding: Collection[Cell]) -> bool:
        """Whether a stroke with a head only points somewhere, and is no shaft through cells."""
        (middle, span), first, last = extent(line.points), line.points[0], line.points[-1]
        if span >= 1.1:
            return False
        if len(site(middle, 0.16)) in (2, 4) and span < 0.8 and cell_at(first) not in holding:
            return True
        ends = [cell for cell in site(first, 0.03) if cell in holding and cell != cell_at(last)] or [cell_at(first)]
        return (
            ends[0] == cell_at(last)
            or len(site(last, 0.03)) > 1
            or not all(c in self.board for c in (ends[0], cell_at(last)))
        )

    def _pointer(self, pointer: Pointer) -> Feature:
        sign = spots.sign(pointer.at, pointer.direction, self.board, pointer.colour)
        reach = 0.4 if "SIGN" in self.hints and "SHADED" not in self.hints else 0.44  # Short of it, it is in the cell.
        if sign and abs(pointer.at[abs(pointer.direction[1])] % 1 - 0.5) > reach:
            return sign
        cells = spots.nearest_cell(self.board, pointer.at)
        shape, side = "chevron" if pointer.chevron else "arrow", heading(centre(cells[0]), pointer.at)
        if apart(centre(cells[0]), pointer.at) > 0.25 and not all(pointer.direction):
            shape = {side: "outward", (-side[0], -side[1]): "inward"}.get(pointer.direction, shape)
        feature = Feature("pointer", cells, pointer.colour, direction=pointer.direction, shape=shape)
        feature.corner = tuple(around) if len(around := site(pointer.at, 0.2)) == 4 else ()
        return feature

    def _diagonals(self) -> list[Feature]:
        def onward(slash: tuple[Cell, int]) -> list[tuple[Cell, int]]:
            return [(moved(slash[0], (way, way * slash[1])), slash[1]) for way in (-1, 1)]

        runs = components([slash for slash in self.slashes if slash[0] in self.grid], onward)
        return [Feature("diagonal", tuple(sorted(cell for cell, _ in run)), self.slashes[run[0]]) for run in runs]


def _spot(point: Point) -> Cell:
    return (round(point[0] * 2), round(point[1] * 2))


def _covered(shape: Shape) -> list[Cell]:
    """The cells that an upright rectangle fills, if it fills whole cells."""
    height, width = (shape.width, shape.height) if shape.angle % 180 else (shape.height, shape.width)
    first = (shape.at[0] - height / 2, shape.at[1] - width / 2)
    last = (first[0] + height, first[1] + width)
    (top, left), (bottom, right) = ((round(r), round(c)) for r, c in (first, last))
    slack = 0.03 if max(height, width) < 1.5 else 0.13
    if max(apart(first, (top, left)), apart(last, (bottom, right))) > slack or height * width > 10_000:
        return []
    return [(r, c) for r in range(top, bottom) for c in range(left, right)]
