"""A whole document as SVG: what is painted over what, the grid, and the size of the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, radians, sin

from cluegraph.board import Board
from cluegraph.document import Document
from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Cell, Edge, Point, around, border_between, centre, rectangle
from converters.render import fog
from converters.render.elements import CHARACTER, elements, number, route, words
from converters.strokes import joined, stepped
from converters.symbols import expand
from converters.symbols.catalogue import DRAWINGS
from converters.symbols.figures import framed

_FONTS = "'Source Sans Pro', Helvetica, Arial, sans-serif"
_PIXELS_PER_CELL = 56
_PADDING = 0.2
_FARTHEST = 20
"""How many cells the page may reach beyond the grid."""
_LABELS = "#667085"
_THIN, _THICK = 0.018, 0.07


def page(document: Document, labelled: Board | None = None) -> tuple[str, float, float]:
    """The SVG, and its height and width in cells. The rows and columns of a board can be `labelled`."""
    foggy = "".join(f"M{c} {r}h1v1h-1z" for r, c in sorted(fog.foggy_cells(document)))
    document = fog.in_sight(document)
    marks = [
        part for mark in document.picture() for part in (_drawn(mark) if isinstance(mark, Symbol) else (framed(mark),))
    ]
    erasers = {mark: sides for mark in marks if isinstance(mark, Line) and (sides := _erased(mark))}
    marks = [mark for mark in marks if mark not in erasers]
    for cell, given in document.givens.items():
        marks.append(Text(centre(cell), given, min(0.72, 0.86 / CHARACTER / max(1, len(given)))))
    under: list[Mark] = [m for m in marks if isinstance(m, Fill) or (isinstance(m, Line | Shape) and not m.over)]
    under.sort(key=lambda mark: not _is_background(mark))
    over: list[Mark] = [
        mark for mark in marks if isinstance(mark, Cage) or (isinstance(mark, Line | Shape) and mark.over)
    ]
    over += [mark for mark in marks if isinstance(mark, Text)]
    top, left, height, width = _bounds(document, marks)
    if labelled:
        (r, c), edge = labelled.origin, (top - 0.12, left - 0.16)
        over += [Text((r + n + 0.5, edge[1]), f"r{n + 1}", 0.28, _LABELS) for n in range(labelled.rows)]
        over += [Text((edge[0], c + n + 0.5), f"c{n + 1}", 0.28, _LABELS) for n in range(labelled.cols)]
        top, left, height, width = top - 0.4, left - 0.45, height + 0.4, width + 0.45
    crossed = _crossed(marks)
    place = f'x="{number(left)}" y="{number(top)}" width="{number(width)}" height="{number(height)}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(number, (left, top, width, height)))}" '
        f'width="{round(width * _PIXELS_PER_CELL)}" height="{round(height * _PIXELS_PER_CELL)}" role="img">',
        f"<title>{words(document.title or 'Puzzle')}</title>",
        f'<rect {place} fill="{WHITE}"/>',
        f'<g font-family="{_FONTS}" stroke-linecap="round" stroke-linejoin="round">',
        *(element for mark in under for element in elements(mark)),
        *_grid(document, {side for sides in erasers.values() for side in sides}),
        *(element for mark in over for element in elements(mark, crossed)),
        *([f'<path d="{foggy}" fill="{fog.COLOUR}"/>', *_grid(document, set())] if foggy else ()),
        "</g>",
        "</svg>",
    ]
    return "\n".join(parts) + "\n", height, width


def _crossed(marks: Sequence[Mark]) -> set[Cell]:
    """The cells in which a digit may lie on a line or its bulb."""
    lines = (mark for mark in marks if isinstance(mark, Line) and mark.colour not in (None, WHITE))
    points = (point for line in lines for point in stepped(line.points))
    return {(int(r // 1), int(c // 1)) for r, c in points if 0.2 < r % 1 < 0.8 and 0.2 < c % 1 < 0.8}


def _is_background(mark: Mark) -> bool:
    return isinstance(mark, Fill) or (
        isinstance(mark, Shape) and not mark.rounded and min(mark.width, mark.height) >= 1
    )


def _drawn(symbol: Symbol) -> Sequence[Mark]:
    """A symbol's parts, or a stand-in for one of a name that is not known."""
    return expand(symbol) if symbol.name in DRAWINGS else (Text(symbol.at, "?", 0.5, "#999999"),)


def _erased(line: Line) -> list[Edge]:
    """The sides of cells that a white line hides, if it does nothing else. Leaving them out is neater than painting."""
    if line.colour != WHITE or line.fill or not line.over or not 0.02 <= line.width <= 0.15:
        return []
    steps = list(pairwise(stepped(line.points)))
    if any(part % 1 for point in line.points for part in point) or any(a[0] != b[0] and a[1] != b[1] for a, b in steps):
        return []
    return [((int(a[0]), int(a[1])), (int(b[0]), int(b[1]))) for a, b in map(sorted, steps)]


def _grid(document: Document, erased: set[Edge]) -> Iterator[str]:
    cells = set(rectangle(document.rows, document.cols)) - document.holes
    sides = {border_between(cell, other) for cell in cells for other in around(cell)}
    thick = {
        border_between(cell, other)
        for group in (cells if document.frame else set(), *map(set, document.regions))
        for cell in group
        for other in around(cell)
        if other not in group
    }
    if document.grid_lines != "none":
        dashes = ' stroke-dasharray=".1" stroke-dashoffset=".05" stroke-linecap="butt"'
        look = f'fill="none" stroke="{BLACK}" stroke-width="{_THIN}"{dashes * (document.grid_lines == "dashed")}'
        yield f'<path d="{route(sorted(sides - thick - erased))}" {look}/>'
    if document.grid_dots:
        dots = "".join(f"M{c} {r}h.001" for r, c in sorted({end for side in sides for end in side}))
        yield f'<path d="{dots}" stroke="{BLACK}" stroke-width=".13"/>'
    square = 'stroke-linecap="square" stroke-linejoin="miter"'
    yield f'<path d="{route(joined(thick - erased))}" fill="none" stroke="{BLACK}" stroke-width="{_THICK}" {square}/>'


def _bounds(document: Document, marks: list[Mark]) -> tuple[float, float, float, float]:
    """The top, left, height and width of everything that shows."""
    cells = set(rectangle(document.rows, document.cols)) - document.holes
    points: list[Point] = [corner for r, c in cells for corner in ((r, c), (r + 1, c + 1))]
    points += [point for mark in marks for point in _reach(mark)]
    rows, cols = zip(*points or [(0, 0), (document.rows, document.cols)], strict=True)

    def span(parts: Sequence[float], size: int) -> tuple[float, float]:
        low, high = (max(-_FARTHEST, min(size + _FARTHEST, part)) for part in (min(parts), max(parts)))
        return low - _PADDING, high - low + 2 * _PADDING

    (top, height), (left, width) = span(rows, document.rows), span(cols, document.cols)
    return top, left, height, width


def _reach(mark: Mark) -> Sequence[Point]:
    if isinstance(mark, Line):
        return mark.points if {mark.colour, mark.fill} - {None, WHITE} else ()
    if isinstance(mark, Fill | Cage):
        cells = mark.cells if isinstance(mark, Cage) else (mark.cell,)
        return [corner for r, c in cells for corner in ((r, c), (r + 1, c + 1))]
    if isinstance(mark, Shape) and {mark.border, mark.fill} - {None, WHITE}:
        down, before, after = mark.height / 2, mark.width / 2, mark.width / 2
    elif isinstance(mark, Text) and mark.text.strip():
        lines = mark.text.split("\n")
        down, width = mark.size * len(lines) / 2, mark.size * CHARACTER * max(map(len, lines))
        before = width * {"start": 0, "middle": 0.5, "end": 1}[mark.anchor]
        after = width - before
    else:
        return ()
    across, along = sin(radians(mark.angle)), cos(radians(mark.angle))
    corners = ((r, c) for r in (-down, down) for c in (-before, after))
    return [(mark.at[0] + r * along + c * across, mark.at[1] + c * along - r * across) for r, c in corners]
