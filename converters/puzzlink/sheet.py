"""The drawing that an address is read into, with the sizes and places that Penpa+ gives such clues."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from cluegraph.document import Document
from cluegraph.drawing import BLACK, WHITE, Fill, Line, Shape, Symbol, Text
from cluegraph.geometry import Cell, Point, around, border_between, centre, components, edge, rectangle
from converters import limits
from converters.puzzlink.body import UNKNOWN
from converters.strokes import joined

T = TypeVar("T")
Drawn = Fill | Line | Shape | Symbol | Text

GREY = "#cccccc"
SMALL = 0.32
_ARROWS = {
    1: ((0.85, 0.8), (0.15, 0.8)),
    2: ((0.15, 0.8), (0.85, 0.8)),
    3: ((0.2, 0.85), (0.2, 0.15)),
    4: ((0.2, 0.15), (0.2, 0.85)),
}
_SEVERAL = {
    2: (0.48, ((0.33, 0.33), (0.67, 0.67))),
    3: (0.45, ((0.32, 0.28), (0.41, 0.74), (0.76, 0.5))),
    4: (0.4, ((0.24, 0.5), (0.5, 0.24), (0.5, 0.76), (0.76, 0.5))),
}
"""The size and places of numbers that share a cell."""


def written(number: int, unknown: str = "?") -> str:
    return unknown if number == UNKNOWN else str(number)


def moved(point: Point, by: Point) -> Point:
    return round(point[0] + by[0], 3), round(point[1] + by[1], 3)


@dataclass
class Sheet:
    """Cells count from the grid's own corner, so those above it and to its left are negative."""

    rows: int
    cols: int
    flags: str
    givens: dict[Cell, str] = field(default_factory=dict)
    marks: list[Drawn] = field(default_factory=list)
    walls: set[tuple[Cell, Cell]] = field(default_factory=set)
    """Pairs of neighbours, in reading order, with a bold border between them."""
    sentences: list[str] = field(default_factory=list)
    caption: str = ""
    """Stands above everything else, in a row of its own."""
    far: Cell = (0, 0)
    """How many rows and columns are needed for what is drawn below the grid."""
    regions: tuple[tuple[Cell, ...], ...] = ()
    digits: tuple[int, int] | None = None

    @property
    def area(self) -> int:
        return self.rows * self.cols

    def placed(self, entries: Mapping[int, T]) -> list[tuple[Cell, T]]:
        """Entries that are numbered in reading order, with their cells."""
        return [(divmod(place, self.cols), entry) for place, entry in entries.items()]

    def pairs(self) -> tuple[list[tuple[Cell, Cell]], list[tuple[Cell, Cell]]]:
        """The neighbours in rows, and those in columns."""
        return (
            [((r, c), (r, c + 1)) for r in range(self.rows) for c in range(self.cols - 1)],
            [((r, c), (r + 1, c)) for r in range(self.rows - 1) for c in range(self.cols)],
        )

    def rooms(self) -> list[list[Cell]]:
        """What the walls enclose, in the reading order of their first cells."""
        return components(
            rectangle(self.rows, self.cols),
            lambda cell: (other for other in around(cell) if edge(cell, other) not in self.walls),
        )

    def fence(self, cell: Cell) -> None:
        inside = (other for other in around(cell) if 0 <= other[0] < self.rows and 0 <= other[1] < self.cols)
        self.walls.update(edge(cell, other) for other in inside)

    def write(self, cell: Cell, text: str, dark: bool = False) -> None:
        if text and dark:
            self.marks.append(Text(centre(cell), text, 0.7, WHITE))
        elif text:
            self.givens[cell] = text

    def corner(self, cell: Cell, text: str) -> None:
        self.marks.append(Text(moved(cell, (0.25, 0.25)), text, SMALL))

    def several(self, cell: Cell, texts: Sequence[str]) -> None:
        if len(texts) == 1:
            self.write(cell, texts[0])
        else:
            size, places = _SEVERAL[len(texts)]
            self.marks += (Text(moved(cell, at), text, size) for at, text in zip(places, texts, strict=True))

    def circle(self, at: Point, dark: bool = False, size: float = 0.886) -> None:
        self.marks.append(Shape(at, size, size, True, BLACK if dark else WHITE, BLACK, 0.026, over=size < 0.8))

    def arrow(self, cell: Cell, way: int, text: str, dark: bool = False) -> None:
        """A number with an arrow beside or above it, or alone if `way` is 0."""
        if not way:
            self.write(cell, text, dark)
            return
        ink = WHITE if dark else BLACK
        self.marks.append(Line(tuple(moved(cell, end) for end in _ARROWS[way]), ink, 0.053, head=0.2, over=True))
        if text:
            at = moved(cell, (0.5, 0.4) if way < 3 else (0.6, 0.5))
            self.marks.append(Text(at, text, 0.7 if len(text) == 1 else 0.5, ink))

    def document(self, ring: bool) -> Document:
        """With margins as deep as the clues outside need, or if `ring`, one cell deep all round."""
        top, left = (max([int(ring), *(-cell[axis] for cell in self.givens)]) for axis in (0, 1))
        top += bool(self.caption)
        caption = [Text((0.5 - top, self.cols / 2), self.caption)] if self.caption else []
        rows, cols = top + max(self.rows + ring, self.far[0]), left + max(self.cols + ring, self.far[1])
        limits.check_grid(rows, cols)
        grid = {(top + r, left + c) for r, c in rectangle(self.rows, self.cols)}
        borders = (Line(path, BLACK, 0.079, over=True) for path in joined(map(_between, self.walls)))
        return Document(
            rows,
            cols,
            "puzzlink",
            holes=frozenset(rectangle(rows, cols)) - grid,
            givens={(top + r, left + c): text for (r, c), text in sorted(self.givens.items())},
            regions=self.regions,
            marks=tuple(_shifted(mark, top, left) for mark in (*self.marks, *borders, *caption)),
            digits=self.digits,
        )


def _between(pair: tuple[Cell, Cell]) -> tuple[Point, Point]:
    (top, left), (bottom, right) = border_between(*pair)
    return (float(top), float(left)), (float(bottom), float(right))


def _shifted(mark: Drawn, down: int, right: int) -> Drawn:
    if not (down or right):
        return mark
    if isinstance(mark, Fill):
        return replace(mark, cell=(mark.cell[0] + down, mark.cell[1] + right))
    if isinstance(mark, Line):
        return replace(mark, points=tuple(moved(point, (down, right)) for point in mark.points))
    return replace(mark, at=moved(mark.at, (down, right)))
