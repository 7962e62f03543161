"""A pencil puzzle's drawing. A genre takes the marks that it explains; the rest stay in the draft, to be reported."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from cluegraph.board import Board
from cluegraph.document import Document
from cluegraph.drawing import WHITE, Fill, Line, Mark, Shape, Text
from cluegraph.geometry import Cell, Edge, around, centre, components, edge, moved, rectangle
from converters.reading.binding.draft import Draft
from converters.reading.marks.grid import THIN, borders, find_board, outline
from converters.reading.marks.hues import colour_name, is_blank, lightness
from converters.reading.marks.places import beside, cell_at, off_centre, vertex_steps
from converters.reading.marks.scene import find_features
from converters.reading.result import Note

Some = TypeVar("Some", bound=Mark)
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

    def walls(self, regions: bool = True) -> set[Edge]:
        """The pairs of cells that a bold line parts, or that are in different `regions` of the link."""
        taken: list[Mark] = [
            *self.take(Line, lambda line: not line.dashed and bool(borders(line))),
            *self.take(Shape, lambda shape: bool(borders(shape))),
        ]
        drawn = {edge(a, b) for mark in taken for a, b in borders(mark)}
        back = (-self.board.origin[0], -self.board.origin[1])
        for region in self.draft.document.regions if regions else ():
            cells = {moved(cell, back) for cell in region}
            drawn |= {edge(cell, other) for cell in cells for other in around(cell) if other not in cells}
        return {(a, b) for a, b in drawn if a in self.board and b in self.board}

    def rooms(self) -> tuple[tuple[Cell, ...], ...]:
        walls = self.walls()
        rooms = components(self.board.cells, lambda a: (b for b in around(a) if edge(a, b) not in walls))
        room_of = {cell: n for n, room in enumerate(rooms) for cell in room}
        if loose := [a for a, b in sorted(walls) if room_of[a] == room_of[b]]:
            what, why = "bold lines inside a region", "they close off no region"
            self.draft.notes.append(Note("marks", what, "harmless", why, tuple(loose), doubt=why))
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
