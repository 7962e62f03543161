"""Find the playing grid and its boxes in a document."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from cluegraph.board import Board
from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill, Line, Mark, Shape
from cluegraph.geometry import Cell, Edge, around, components, edge, moved, rectangle
from converters.reading.marks.hues import colour_name, is_blank, lightness
from converters.reading.marks.places import beside, vertex_steps

THIN = 0.04
"""Dark lines along the grid that are thinner than this are the grid itself."""


def outline(shape: Shape) -> Line | None:
    """The border of an unfilled upright rectangle, as a stroke."""
    if shape.rounded or shape.angle % 180 or not is_blank(shape.fill) or min(shape.width, shape.height) < 0.95:
        return None
    (r, c), down, right = shape.at, shape.height / 2, shape.width / 2
    corners = ((r - down, c - right), (r - down, c + right), (r + down, c + right), (r + down, c - right))
    return Line((*corners, corners[0]), shape.border, shape.border_width)


def borders(mark: Mark, any_colour: bool = False) -> list[Edge]:
    """The pairs of cells that a bold, dark mark divides."""
    line = outline(mark) if isinstance(mark, Shape) else mark
    if (
        isinstance(line, Line)
        and line.colour
        and not line.dashed
        and line.width >= THIN
        and (not is_blank(line.colour) if any_colour else colour_name(line.colour) == "black")
    ):
        return [
            beside(step)
            for step in vertex_steps(line.points) or ()
            if step[0][0] == step[1][0] or step[0][1] == step[1][1]
        ]
    return []


def _bounds(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    rows, cols = zip(*cells, strict=True)
    return rectangle(max(rows) - min(rows) + 1, max(cols) - min(cols) + 1, min(rows), min(cols))


def _square_of_boxes(regions: Sequence[Sequence[Cell]]) -> set[Cell]:
    """The cells of N regions of N cells, if they make a square."""
    for size, count in Counter(map(len, regions)).items():
        even = {cell for region in regions if len(region) == size for cell in region}
        if count == size > 3 and len(even) == len(_bounds(even)) == size * size:
            return even
    return set()


def _is_l_shaped_rest(parts: Sequence[Sequence[Cell]], square: set[Cell], drawn: Sequence[Cell]) -> bool:
    """Whether all else is one margin above and to the left of the square."""
    rest = [part for part in parts if square.isdisjoint(part)]
    return len(rest) == 1 and drawn[-1] in square and min(min(square)) > 0


def playing_cells(document: Document, walls: Collection[Edge]) -> list[Cell]:
    """The document's cells without a margin for outside clues."""
    drawn = [cell for cell in rectangle(document.rows, document.cols) if cell not in document.holes]
    black = {m.cell for m in document.marks if isinstance(m, Fill) and lightness(m.colour) < 0.1}
    clear = [cell for cell in drawn if cell not in black]
    if black and clear and 4 < len(clear) == len(_bounds(clear)) == (clear[-1][0] + 1 - clear[0][0]) ** 2:
        return clear  # All but a square is blacked out.
    inside = set(drawn)
    listed = {cell for region in document.regions for cell in region} & inside
    sizes = {len(region) for region in document.regions}
    if listed and len(sizes) == 1 and len(listed) >= min(sizes) ** 2:
        return sorted(listed)
    if (square := _square_of_boxes(document.regions)) and square <= inside:  # The margin may be a region too.
        return sorted(square)
    limits = [
        m.cells for m in document.marks if isinstance(m, Cage) and m.hidden and not m.unique and len(m.cells) == 2
    ]
    if limits and (bounded := inside.intersection(_bounds(limits[0]))):
        return sorted(bounded)
    rim = {cell for cell in drawn if any(other not in inside for other in around(cell))}
    parts = components(drawn, lambda a: (b for b in around(a) if edge(a, b) not in walls))
    margin = next((part for part in parts if rim <= set(part)), [])
    if not margin and (square := _square_of_boxes(parts)) and _is_l_shaped_rest(parts, square, drawn):
        return sorted(square)
    framed = sorted(inside - set(margin))
    return framed if len(framed) > len(drawn) / 3 and len(framed) == len(_bounds(framed)) else drawn


def find_board(document: Document) -> Board:
    """The board without its digits. Regions that only repeat the rows, the columns or the board are no boxes."""
    walls = {pair for mark in document.marks for pair in borders(mark)}
    cells = playing_cells(document, walls)
    if not cells:
        return Board(0, 0, ())
    inside, box = set(cells), _bounds(cells)
    regions: Sequence[Sequence[Cell]] = [r for r in document.regions if r and inside.issuperset(r)]
    if not _are_boxes(regions, len(cells)):
        regions = _rejoined(components(cells, lambda a: (b for b in around(a) if edge(a, b) not in walls)), document)
    if not _are_boxes(regions, len(cells)):
        regions = []
    origin = box[0]
    back = (-origin[0], -origin[1])
    rows, cols = moved(moved(box[-1], back), (1, 1))
    boxes = sorted({tuple(sorted(moved(cell, back) for cell in region)) for region in regions})
    return Board(rows, cols, tuple(moved(cell, back) for cell in cells), boxes=tuple(boxes), origin=origin)


def hidden_regions(marks: Iterable[Mark]) -> list[frozenset[Cell]]:
    """The groups of cells that the app checks for repeats without drawing them."""
    return [frozenset(mark.cells) for mark in marks if isinstance(mark, Cage) and mark.hidden and mark.unique]


def _rejoined(parts: Sequence[Sequence[Cell]], document: Document) -> list[Sequence[Cell]]:
    """Outlined parts that together are just one hidden region are one box."""
    boxes = list(parts)
    for region in hidden_regions(document.marks):
        inside = [part for part in boxes if region.issuperset(part)]
        if len(inside) > 1 and sum(map(len, inside)) == len(region):
            boxes = [part for part in boxes if part not in inside] + [sorted(region)]
    return boxes


def _are_boxes(regions: Sequence[Sequence[Cell]], cells: int) -> bool:
    straight = any(all(len({cell[axis] for cell in region}) == 1 for region in regions) for axis in (0, 1))
    return not straight and any(len(region) < cells for region in regions)
