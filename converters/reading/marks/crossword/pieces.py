"""Finding the separate pieces of grid in a drawing: the main grid, and any loose tiles around it.

A gap between pieces may be cells that the link leaves out, grid lines that are erased or masked in white, or plain
grid that lies outside every thick outline.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor

from cluegraph.document import Document
from cluegraph.drawing import Line, Mark, Shape
from cluegraph.geometry import Cell, Edge, Point, around, border_between, centre, components, rectangle
from converters.reading.marks.crossword.blocks import is_white

_THICK = 0.045
_NEAR = 0.06


@dataclass(frozen=True)
class Pieces:
    main: frozenset[Cell]
    loose: tuple[frozenset[Cell], ...]
    """In reading order."""
    used: frozenset[int]
    """The indexes of the marks that only outline the pieces or hide the gaps."""


def bounds(cells: Collection[Cell]) -> tuple[Cell, int, int]:
    """The top left, the rows and the columns of the box around some cells."""
    rows, cols = zip(*cells, strict=True)
    return (min(rows), min(cols)), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def _outline(mark: Mark) -> tuple[Sequence[Point], str | None, float]:
    """The path, colour and width of a line, or of an upright rectangle's border."""
    if isinstance(mark, Line) and not mark.head:
        return mark.points, mark.colour, mark.width
    if isinstance(mark, Shape) and not mark.rounded and mark.angle % 180 == 0:
        (r, c), down, right = mark.at, (mark.height - mark.border_width) / 2, (mark.width - mark.border_width) / 2
        corners = [(r - down, c - right), (r - down, c + right), (r + down, c + right), (r + down, c - right)]
        return [*corners, corners[0]], mark.border, mark.border_width
    return (), None, 0


def _sides(points: Sequence[Point], longest: int) -> list[Edge]:
    """The unit sides that a path runs along; none unless all of it does."""
    vertices = [(round(r), round(c)) for r, c in points]
    if any(abs(a - b) > _NEAR for pair in zip(points, vertices, strict=True) for a, b in zip(*pair, strict=True)):
        return []
    sides: list[Edge] = []
    for (top, left), (bottom, right) in map(sorted, pairwise(vertices)):
        if (top != bottom and left != right) or bottom - top + right - left > longest:
            return []
        sides += [((r, left), (r + 1, left)) for r in range(top, bottom)]
        sides += [((top, c), (top, c + 1)) for c in range(left, right)]
    return sides


def _masked(mark: Mark, document: Document) -> Iterator[Cell]:
    """The cells that a mark hides under white paint, grid lines and all."""
    if not isinstance(mark, Line | Shape) or not mark.over or not is_white(mark.fill):
        return
    points = _outline(mark)[0]
    if len(points) < 3 or (isinstance(mark, Shape) and (min(mark.width, mark.height) < 1 or mark.border)):
        return
    steps = list(pairwise([*points, points[0]]))
    rows = [r for r, _ in points]
    for r in range(max(0, floor(min(rows))), min(document.rows, ceil(max(rows)))):
        y = centre((r, 0))[0]
        cuts = sorted(a[1] + (y - a[0]) * (b[1] - a[1]) / (b[0] - a[0]) for a, b in steps if (a[0] < y) != (b[0] < y))
        for left, right in zip(cuts[::2], cuts[1::2], strict=False):
            first, last = max(0, ceil(left - _NEAR)), min(document.cols, floor(right + _NEAR))
            yield from ((r, c) for c in range(first, last))


def _around(cell: Cell) -> list[Edge]:
    return [border_between(cell, other) for other in around(cell)]


def find_pieces(document: Document, blocks: Collection[Cell], loose: bool) -> Pieces:
    """The pieces, given the clue cells. Thick outlines separate them only if `loose` tiles are expected."""
    longest = max(document.rows, document.cols) + 2
    shown = set(rectangle(document.rows, document.cols)) - document.holes
    by_hand = document.grid_lines == "none" and loose
    visible = set() if by_hand else {side for cell in shown for side in _around(cell)}
    thick: set[Edge] = set()
    strokes: dict[int, list[Edge]] = {}
    masks: dict[int, list[Cell]] = {}
    for index, mark in enumerate(document.marks):
        points, colour, width = _outline(mark)
        if hidden := list(_masked(mark, document)):
            masks[index] = hidden
        elif colour and (sides := _sides(points, longest)) and not _filled(mark):
            strokes[index] = sides
            if not is_white(colour):
                visible.update(sides)
                thick.update(sides if width >= _THICK else ())
            elif getattr(mark, "over", False):
                visible.difference_update(sides)
    visible.update(side for block in blocks for side in _around(block))
    hidden_cells = {cell for cells in masks.values() for cell in cells}
    ruled = {cell for cell in shown if visible.issuperset(_around(cell))}
    ruled |= {cell for cell in document.holes if _boxed(cell, visible, shown)} if strokes else set()
    cells = sorted((ruled - hidden_cells) | set(blocks))
    main, *others = _largest_first(components(cells, around))
    if loose:
        main, *others = _cut(main, others, thick | _region_borders(document), blocks)
    inside = {cell: n for n, piece in enumerate((main, *others)) for cell in piece if cell not in blocks}
    inner = {border_between(a, b) for a in inside for b in around(a) if inside.get(b) == inside[a]}
    bars = inner & (thick | (inner - visible))
    used = {index for index, sides in strokes.items() if bars.isdisjoint(sides)} | masks.keys()
    return Pieces(frozenset(main), tuple(map(frozenset, sorted(others, key=min))), frozenset(used))


def _filled(mark: Mark) -> bool:
    return isinstance(mark, Line | Shape) and mark.fill is not None and not is_white(mark.fill)


def _boxed(hole: Cell, visible: set[Edge], shown: set[Cell]) -> bool:
    """Whether a cell that the link leaves out has been drawn in again, line by line."""
    return visible.issuperset(_around(hole)) and sum(other in shown for other in around(hole)) < 2


def _region_borders(document: Document) -> set[Edge]:
    regions = [set(region) for region in document.regions]
    return {border_between(a, b) for region in regions for a in region for b in around(a) if b not in region}


def _largest_first(pieces: list[list[Cell]]) -> list[list[Cell]]:
    return sorted(pieces, key=len, reverse=True) or [[]]


def _cut(main: list[Cell], others: list[list[Cell]], thick: set[Edge], blocks: Collection[Cell]) -> list[list[Cell]]:
    """The pieces again, cut along thick lines. What is then left without a clue cell is background."""

    def parts(piece: list[Cell]) -> list[list[Cell]]:
        return components(piece, lambda a: (b for b in around(a) if border_between(a, b) not in thick))

    def whole(piece: list[Cell]) -> bool:
        """Whether the thick lines in it only set off its clue cells."""
        return all(len({cell in blocks for cell in part}) == 1 for part in parts(piece))

    pieces: list[list[Cell]] = []
    for piece in (main, *others):
        _, rows, cols = bounds(piece) if piece else ((0, 0), 0, 0)
        if whole(piece) or (piece is main and others and rows * cols == len(piece)):
            pieces.append(piece)
        else:
            pieces += [part for part in parts(piece) if any(cell in blocks for cell in part)]
    return _largest_first(pieces)
