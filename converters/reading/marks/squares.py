"""Find the square grids of a puzzle that has several."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cluegraph.document import Document
from cluegraph.drawing import Line, Shape
from cluegraph.geometry import Cell, Edge, around, components, edge, pairs, rectangle
from converters.reading.marks.grid import THIN, hidden_regions, outline
from converters.reading.marks.hues import is_blank
from converters.reading.marks.places import beside, vertex_steps

Area = tuple[Cell, ...]


class Square(NamedTuple):
    size: int
    cells: Area
    boxes: tuple[Area, ...]

    def lines(self) -> Iterator[tuple[str, Area]]:
        for n in range(self.size):
            yield "row", self.cells[n * self.size : (n + 1) * self.size]
            yield "column", self.cells[n :: self.size]


def _sides(cells: Collection[Cell]) -> set[Edge]:
    inside = set(cells)
    return {edge(cell, other) for cell in cells for other in around(cell) if other not in inside}


def _bold(document: Document) -> set[Edge]:
    """The pairs of cells that a bold line of any colour, or the border of a listed region, divides."""
    found = set[Edge]().union(*map(_sides, document.regions))
    for mark in document.marks:
        line = outline(mark) if isinstance(mark, Shape) else mark
        if isinstance(line, Line) and line.width >= THIN and not is_blank(line.colour):
            found.update(beside(s) for s in vertex_steps(line.points) or () if s[0][0] == s[1][0] or s[0][1] == s[1][1])
    return found


def _tilings(size: int, top: int, left: int) -> Iterator[list[Area]]:
    for height in range(2, size // 2 + 1):
        if size % height == 0:
            width = size // height
            starts = ((r, c) for r in range(top, top + size, height) for c in range(left, left + size, width))
            yield [rectangle(height, width, *start) for start in starts]


def find_squares(document: Document, sizes: Collection[int]) -> list[Square]:
    """Every square of one of the sizes that is made of whole boxes, whose borders need not be drawn across another
    square. If the link lists the rows and columns of some for its own checks, only those. None if bold lines
    elsewhere show that one was missed."""
    bold = _bold(document)
    framed = bold | _sides(rectangle(document.rows, document.cols))
    found = _find(document, sizes, bold)
    return found if len(found) > 1 else _find(document, sizes, framed)


def _find(document: Document, sizes: Collection[int], bold: set[Edge]) -> list[Square]:
    listed = {tuple(sorted(region)) for region in (*document.regions, *hidden_regions(document.marks))}
    cells = rectangle(document.rows, document.cols)
    inside = set(cells)
    parts = components(cells, lambda a: (b for b in around(a) if edge(a, b) not in bold))

    def tilings(size: int, square: Area, hidden: set[Edge]) -> list[list[Area]]:
        drawn = []
        for tiling in _tilings(size, *square[0]):
            sides = set[Edge]().union(*(_sides(box) for box in tiling if box not in listed))
            if sides - bold <= hidden and 3 * len(sides - bold) <= len(sides):
                drawn.append(tiling)
        irregular = [tuple(sorted(part)) for part in parts if len(part) == size and set(square).issuperset(part)]
        return (
            [tiling for tiling in drawn if listed.issuperset(tiling)]
            or drawn
            or [irregular] * (len(irregular) == size and _sides(square) <= bold)
        )

    def squares(hidden: set[Edge]) -> Iterator[Square]:
        for size in sorted(sizes):
            for corner in rectangle(document.rows - size + 1, document.cols - size + 1):
                square = rectangle(size, size, *corner)
                if document.holes.isdisjoint(square) and len(found := tilings(size, square, hidden)) == 1:
                    yield Square(size, square, tuple(found[0]))

    found = list(squares(set()))
    if len(found) == 1:
        found = list(dict.fromkeys([*found, *squares(set(pairs(found[0].cells)))]))
    checked = [square for square in found if all(line in listed for _, line in square.lines())]
    found = checked if len(checked) > 1 else found
    covered = {cell for square in found for cell in square.cells}
    astray = [pair for pair in bold if covered.isdisjoint(pair) and all(cell in inside for cell in pair)]
    return [] if len(astray) > min(sizes) else found


def essential(squares: Sequence[Square]) -> list[Square]:
    """The squares that have a cell of their own, if together they cover all the others."""
    cells = [set(square.cells) for square in squares]
    kept = [n for n, own in enumerate(cells) if own.difference(*cells[:n], *cells[n + 1 :])]
    whole = set[Cell]().union(*cells) == set[Cell]().union(*(cells[n] for n in kept))
    return [squares[n] for n in kept] if whole else []
