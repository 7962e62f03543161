"""A pencil puzzle's drawing. A genre takes the marks that it explains; the rest stay in the draft, to be reported."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from cluegraph.board import Board
from cluegraph.document import Document
from cluegraph.drawing import BLACK, WHITE, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import ORTHOGONAL, Cell, Edge, around, centre, components, edge, moved, ray, rectangle
from converters.reading.binding.draft import Draft
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import THIN, borders, find_board, outline
from converters.reading.marks.hues import colour_name, is_blank, lightness
from converters.reading.marks.places import beside, cell_at, heading, off_centre, vertex_steps
from converters.reading.marks.scene import find_features

Some = TypeVar("Some", bound=Mark)
ARROWS = {"↑": (-1, 0), "←": (0, -1), "→": (0, 1), "↓": (1, 0)}
SIDES = {(1, 0): "above column", (-1, 0): "below column", (0, 1): "left of row", (0, -1): "right of row"}
_GREYS = ("black", "grey")


def drawn_board(document: Document) -> Board:
    """Every cell that has grid lines."""
    cells = [cell for cell in rectangle(document.rows, document.cols) if cell not in document.holes]
    top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    cells = [moved(cell, (-top, -left)) for cell in cells]
    rows, cols = (max((cell[axis] + 1 for cell in cells), default=0) for axis in (0, 1))
    return Board(rows, cols, tuple(cells), origin=(top, left))


class Sheet:
    def __init__(self, draft: Draft, margin: bool) -> None:
        """With `margin`, the puzzle may have clues outside its frame in cells that are drawn like the rest."""
        board = drawn_board(draft.document)
        if margin and not draft.document.holes:
            framed = find_board(draft.document)
            board = Board(framed.rows, framed.cols, framed.cells, origin=framed.origin)
        draft.place(board)
        draft.marks += [Text(centre(cell), text, 0.7) for cell, text in sorted(draft.givens.items())]
        draft.givens = {}
        self.draft, self.board = draft, board
        self.take(Shape, lambda shape: is_blank(shape.fill) and is_blank(shape.border) and shape.width < 1)
        self.take(Fill, lambda fill: is_blank(fill.colour))

    def take(self, kind: type[Some], wanted: Callable[[Some], bool]) -> list[Some]:
        taken: list[Some] = [mark for mark in self.draft.marks if isinstance(mark, kind) and wanted(mark)]
        gone = set(map(id, taken))
        self.draft.marks = [mark for mark in self.draft.marks if id(mark) not in gone]
        return taken

    def _feature(self, feature: Feature) -> Feature:
        self.draft.features.append(feature)
        return feature

    def on_dark(self) -> set[Cell]:
        fills = {m.cell for m in self.draft.marks if isinstance(m, Fill) and lightness(m.colour) < 0.65}
        shapes = (m for m in self.draft.marks if isinstance(m, Shape) and m.fill and lightness(m.fill) < 0.65)
        return fills | {cell_at(shape.at) for shape in shapes}

    def writing(self, where: Callable[[Text], bool]) -> list[Text]:
        """The texts in the ordinary ink. Another colour beside it marks a variant, so those texts are left."""
        dark = self.on_dark()

        def ink(text: Text) -> str:
            name = colour_name(text.colour)
            return "black" if name == "white" and cell_at(text.at) in dark else name

        inks = {ink(mark) for mark in self.draft.marks if isinstance(mark, Text) and where(mark)}
        usual = "black" if "black" in inks else "grey"
        return self.take(Text, lambda text: where(text) and ink(text) == usual and not text.angle)

    def numbers(self, anywhere: bool = False, several: bool = False) -> list[Feature]:
        """What is written in the middle of cells, or `anywhere` in them; `several` texts may share a cell."""
        reach = 0.45 if anywhere or several else 0.15
        by_cell = defaultdict(list)
        for text in self.writing(lambda text: cell_at(text.at) in self.board and off_centre(text.at) <= reach):
            by_cell[cell_at(text.at)].append(text)
        found = []
        for cell, texts in sorted(by_cell.items()):
            if len(texts) == 1 or several:
                label = " ".join(text.text.strip() for text in texts)
                found.append(self._feature(Feature("text", (cell,), BLACK, label=label)))
            else:
                self.draft.marks += texts
        return found

    def pictures(self, *signs: str) -> list[Feature]:
        """The cells that show one of these signs, in any colour and perhaps on a circle."""
        texts = self.take(Text, lambda text: text.text.strip() in signs and cell_at(text.at) in self.board)
        cells = sorted({cell_at(text.at) for text in texts})
        self.circles("black", "white", only=cells)
        return [self._feature(Feature("text", (cell,), BLACK)) for cell in cells]

    def other_texts(self) -> tuple[Cell, ...]:
        """The cells of the texts that are left on the board."""
        return tuple(cell_at(text.at) for text in self.take(Text, lambda text: cell_at(text.at) in self.board))

    def circles(self, *colours: str, only: Collection[Cell] | None = None) -> dict[Cell, str]:
        """The black or white circles in the middle of cells, with their colours."""

        def colour(shape: Shape) -> str:
            plain = shape.border is None or colour_name(shape.border) == "black"
            return "" if not plain else "white" if is_blank(shape.fill) else colour_name(shape.fill or WHITE)

        def wanted(shape: Shape) -> bool:
            cell = cell_at(shape.at)
            placed = cell in self.board and off_centre(shape.at) < 0.05 and (only is None or cell in only)
            return placed and shape.rounded and 0.4 < shape.width == shape.height <= 1 and colour(shape) in colours

        return dict(sorted((cell_at(shape.at), colour(shape)) for shape in self.take(Shape, wanted)))

    def pearls(self) -> list[Feature]:
        paint = {"black": BLACK, "white": WHITE}
        circles = self.circles(*paint).items()
        return [self._feature(Feature("cell", (cell,), paint[colour], shape="circle")) for cell, colour in circles]

    def circled_numbers(self, colour: str) -> list[Feature]:
        """The numbers, which are all in circles or all bare, and a clue without a number for each empty circle."""
        numbers = self.numbers()
        written = {number.cells[0] for number in numbers}
        before = list(self.draft.marks)
        circles = self.circles(colour)
        if not written <= circles.keys():
            self.draft.marks = before
            return numbers
        empty = (
            Feature("cell", (c,), WHITE if colour == "white" else BLACK, shape="circle")
            for c in circles
            if c not in written
        )
        return sorted([*numbers, *map(self._feature, empty)], key=lambda feature: feature.cells)

    def blocks(self, wanted: Callable[[Cell, str], bool] = lambda cell, colour: True) -> set[Cell]:
        """The black or grey cells, if they are all of one shade."""

        def paint(mark: Mark) -> tuple[Cell, str] | None:
            if isinstance(mark, Shape) and mark.fill and not mark.rounded and 0.95 < mark.width == mark.height < 1.1:
                mark = Fill(cell_at(mark.at), mark.fill) if off_centre(mark.at) < 0.05 else mark
            if isinstance(mark, Fill) and mark.cell in self.board and colour_name(mark.colour) in _GREYS:
                return (mark.cell, mark.colour) if wanted(mark.cell, mark.colour) else None
            return None

        found = {id(mark): painted for mark in self.draft.marks if (painted := paint(mark))}
        if len({lightness(colour) < 0.35 for _, colour in found.values()}) > 1:
            return set()
        self.draft.marks = [mark for mark in self.draft.marks if id(mark) not in found]
        return {cell for cell, _ in found.values()}

    def symbols(self, name: str, *values: int, outside: bool = False) -> list[Cell]:
        def wanted(symbol: Symbol) -> bool:
            placed = off_centre(symbol.at) < 0.05 and (cell_at(symbol.at) in self.board) != outside
            return placed and symbol.name == name and symbol.value in values

        return sorted({cell_at(symbol.at) for symbol in self.take(Symbol, wanted)})

    def arrows(self, numbers: Collection[Feature]) -> None:
        """Give each number the direction of the one arrow in its cell."""
        for number in numbers:
            if written := [sign for sign in number.label if sign in ARROWS]:
                number.label, number.direction = number.label.replace(written[0], "", 1).strip(), ARROWS[written[0]]
                continue
            drawn = [
                mark
                for mark in self.draft.marks
                if isinstance(mark, Line) and mark.head and {cell_at(point) for point in mark.points} == {*number.cells}
            ]
            if len(drawn) == 1 and (step := heading(drawn[0].points[0], drawn[0].points[-1])) in ORTHOGONAL:
                number.direction = step
                self.draft.marks.remove(drawn[0])

    def outside_numbers(self) -> list[Feature]:
        """The numbers next to the frame, each with the cells from there inwards."""

        def inwards(text: Text) -> list[Cell]:
            cell = cell_at(text.at)
            beyond = not (0 <= cell[0] < self.board.rows and 0 <= cell[1] < self.board.cols)
            steps = [step for step in ORTHOGONAL if moved(cell, step) in self.board]
            return steps if beyond and off_centre(text.at) < 0.15 else []

        found = []
        for text in self.writing(lambda text: bool(inwards(text))):
            step = inwards(text)[0]
            cells = tuple(ray(cell_at(text.at), step, self.board.__contains__))
            place = f"{SIDES[step]} {cells[0][abs(step[0])] + 1}"
            found.append(self._feature(Feature("outside", cells, BLACK, label=text.text.strip(), place=place)))
        return found

    def caption(self, pattern: str) -> list[int]:
        """The number in each text beside the grid that fits the pattern, whose one group it is."""

        def number(text: Text) -> re.Match[str] | None:
            return None if cell_at(text.at) in self.board else re.fullmatch(pattern, "".join(text.text.split()), re.I)

        return [int(match[1]) for text in self.take(Text, lambda text: bool(number(text))) if (match := number(text))]

    def walls(self) -> set[Edge]:
        """The pairs of cells that a bold line parts."""
        taken: list[Mark] = [
            *self.take(Line, lambda line: not line.dashed and bool(borders(line))),
            *self.take(Shape, lambda shape: bool(borders(shape))),
        ]
        drawn = {edge(a, b) for mark in taken for a, b in borders(mark)}
        back = (-self.board.origin[0], -self.board.origin[1])
        for region in self.draft.document.regions:
            cells = {moved(cell, back) for cell in region}
            drawn |= {edge(cell, other) for cell in cells for other in around(cell) if other not in cells}
        return {(a, b) for a, b in drawn if a in self.board and b in self.board}

    def rooms(self) -> tuple[tuple[Cell, ...], ...]:
        walls = self.walls()
        rooms = components(self.board.cells, lambda a: (b for b in around(a) if edge(a, b) not in walls))
        room_of = {cell: n for n, room in enumerate(rooms) for cell in room}
        if loose := [a for a, b in sorted(walls) if room_of[a] == room_of[b]]:
            self.draft.unread("bold lines inside a region", "they close off no region", tuple(loose))
        return tuple(tuple(sorted(room)) for room in rooms)

    def segments(self) -> Iterator[Edge]:
        """The given steps of a loop, in black or green."""

        def steps(line: Line) -> list[Edge]:
            found = vertex_steps([(r - 0.5, c - 0.5) for r, c in line.points]) or []
            plain = line.colour and colour_name(line.colour) in ("black", "green") and line.width < 0.15
            unit = all(b in around(a) and a in self.board and b in self.board for a, b in found)
            return found if plain and unit and not (line.head or line.dashed or line.fill) else []

        for line in self.take(Line, lambda line: bool(steps(line))):
            yield from steps(line)

    def drop_grid_lines(self, in_play: Collection[Cell]) -> None:
        """Take away what only draws the grid, the frame, and the outlines of the cells that are out of play."""

        def is_grid(line: Line | None) -> bool:
            steps = vertex_steps(line.points) if line and line.colour and not line.fill and not line.head else None
            if not line or not steps or any(b not in around(a) for a, b in steps):
                return False
            name = colour_name(line.colour or WHITE)
            inner = any(all(cell in in_play for cell in beside(step)) for step in steps)
            return name in _GREYS and line.width < THIN if inner else name in (*_GREYS, "white")

        def is_dot(shape: Shape) -> bool:
            return shape.rounded and shape.width < 0.2 and shape.at[0] % 1 == shape.at[1] % 1 == 0

        self.take(Line, is_grid)
        self.take(Shape, lambda shape: is_grid(outline(shape)))
        vertices = {moved(cell, step) for cell in self.board.cells for step in rectangle(2, 2)}
        if vertices <= {mark.at for mark in self.draft.marks if isinstance(mark, Shape) and is_dot(mark)}:
            self.take(Shape, is_dot)

    def report_strays(self) -> None:
        """No mark that is left may pass for part of a sudoku's grid, or for decoration."""
        looks: dict[object, list[Mark]] = defaultdict(list)
        for mark in self.draft.marks:
            looks[type(mark), getattr(mark, "colour", None), getattr(mark, "width", None)].append(mark)
        for marks in looks.values():
            if not find_features(marks, self.draft.board, set()):
                self.draft.unread(f"other {type(marks[0]).__name__.lower()}s in the drawing", "no rule explains them")
