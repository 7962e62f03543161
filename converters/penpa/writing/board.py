"""A whole picture on a Penpa+ board: the margins that it needs, and which tool draws each mark."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from cluegraph.document import Document
from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Cell, Point, around, border_between, centre, components, moved, rectangle
from converters.penpa import payload as lines
from converters.penpa import styles
from converters.penpa.lattice import Lattice
from converters.penpa.payload import Payload, compact
from converters.penpa.texts import nudged
from converters.penpa.writing import shapes
from converters.penpa.writing.arrows import draw_arrow
from converters.penpa.writing.canvas import FAR, Canvas, cell_centre, gap, main_point
from converters.penpa.writing.figures import as_native
from converters.penpa.writing.lettering import draw_texts
from converters.penpa.writing.lines import draw_lines

_WIDEST_MARGIN = 15
_OVERHANG = 0.2
"""How far a mark may lie outside the board before a row or column is added for it."""


def new_board(document: Document) -> tuple[Payload, Cell, list[str]]:
    """An edit link's payload with the document's picture, how far its cells moved, and the losses."""
    marks = document.picture()
    points = [point for mark in marks if not _is_blank(mark) for point in _extent(mark)]
    (top, bottom), (left, right) = (
        _margins([point[axis] for point in points], size) for axis, size in enumerate((document.rows, document.cols))
    )
    lattice, step = Lattice(top + document.rows + bottom, left + document.cols + right), (top, left)
    cells = [moved(cell, step) for cell in rectangle(document.rows, document.cols) if cell not in document.holes]
    regions = [{moved(cell, step) for cell in region} for region in document.regions]
    canvas = Canvas(lattice)
    for cell, text in document.givens.items():
        size = styles.NORMAL if len(text) <= 2 else styles.LARGE
        canvas.put("number", canvas.index(centre(moved(cell, step))), [text, 1, size])
    playing = set().union(*regions) or cells
    # Setters who want no boxes make the rows or columns their regions, because other apps insist on some.
    in_lines = any(all(len({cell[axis] for cell in region}) == 1 for region in regions) for axis in (0, 1))
    unclear = [region for region in regions if len(components(region, around)) > 1]
    extra = [{moved(cell, step) for cell in typed.cells} for typed in document.typed if typed.kind == "extraregion"]
    # What borders and shading do not show is listed as cages with no outline.
    hidden = [Cage(tuple(sorted(r)), hidden=True, unique=True) for r in (*(regions if in_lines else unclear), *extra)]
    borders = _borders([set(playing)] if in_lines and regions else regions, set(cells) if document.frame else set())
    whole = {_shifted(mark, step) for typed in document.typed for mark in typed.marks}
    draw(canvas, [*borders, *(_shifted(mark, step) for mark in marks), *hidden], playing, whole)
    rows, cols = [r for r, _ in cells] or [0], [c for _, c in cells] or [0]
    space = [min(rows), lattice.rows - 1 - max(rows), min(cols), lattice.cols - 1 - max(cols)]
    inner = {"solid": "1", "dashed": "2", "none": "3"}[document.grid_lines]
    style = [inner, "1" if document.grid_dots else "2", "1" if document.frame else "2"]
    blank = Payload(lines.blank_lines(lattice, [canvas.index(centre(cell)) for cell in cells], space, style))
    losses = canvas.losses()
    if sum(map(len, regions)) > len(set().union(*regions)) or unclear:
        losses.append(
            "Penpa+ shows regions only by their borders, so regions that overlap or are in parts are unclear."
        )
    return with_canvas(blank, canvas), step, losses


def with_canvas(payload: Payload, canvas: Canvas) -> Payload:
    changes = {lines.QUESTION: compact(canvas.layer), lines.QUESTION_COLOURS: compact(canvas.colours)}
    return payload.changed(changes | {lines.COLOURS_ON: str(int(canvas.uses_colours()))})


def draw(canvas: Canvas, picture: Sequence[Mark], playing: Collection[Cell], whole: Collection[Mark] = ()) -> None:
    """Add marks to a canvas. `playing` are the cells that players may write in; `whole` marks are one clue each."""
    marks = []
    for mark in map(as_native, picture):
        if _is_blank(mark):
            continue
        if all(map(canvas.lattice.visible, _extent(mark))):
            marks.append(mark)
        else:
            canvas.lose(FAR, "mark")
    for mark in marks:
        if isinstance(mark, Cage):
            shapes.draw_cage(canvas, mark)
        elif isinstance(mark, Fill):
            shapes.draw_fill(canvas, mark)
    used = draw_texts(canvas, marks, set(map(centre, playing)))
    marks = [mark for mark in dict.fromkeys(marks) if mark not in used]
    covering: dict[Point, list[Shape]] = {}
    for shape in (mark for mark in marks if isinstance(mark, Shape)):
        for at in _covered(shape):
            covering.setdefault(at, []).append(shape)
    strokes = [mark for mark in marks if isinstance(mark, Line)]
    bulbs = draw_lines(canvas, [line for line in strokes if not line.head], covering, whole)
    bulbs |= {circle for line in strokes if line.head and (circle := draw_arrow(canvas, line, covering)) is not None}
    crossed: set[Point] = set()
    outlines = []
    # Specks come last: a dotted line is made of so many that they would take every slot.
    for mark in sorted(marks, key=lambda mark: isinstance(mark, Shape) and mark.width < shapes.SPECK):
        if isinstance(mark, Line):
            crossed.update(map(cell_centre, mark.points))
        elif isinstance(mark, Symbol):
            shapes.draw_symbol(canvas, mark)
        elif isinstance(mark, Shape) and mark not in bulbs:
            outlines += shapes.draw_shape(canvas, mark, mark.over or not crossed.isdisjoint(_covered(mark)))
    draw_lines(canvas, [line for line in outlines if all(map(canvas.lattice.visible, line.points))], {})


def _borders(regions: Iterable[set[Cell]], framed: set[Cell]) -> Iterator[Line]:
    """The sides of regions, but for those that the frame draws."""
    for region in regions:
        for cell in sorted(region):
            for other in around(cell):
                if other not in region and (other in framed) == (cell in framed):
                    yield Line(border_between(cell, other), BLACK, styles.STROKES[styles.THICK_EDGE].width)


def _covered(shape: Shape) -> list[Point]:
    """The centres under a circle, square or pill that fills most of the width of its cells."""
    height, width, _ = shapes.squared(shape)
    if not 0.4 <= min(height, width) <= 1.1 or max(height, width) > 9:
        return []
    rows, cols = max(1, round(height)), max(1, round(width))
    first = nudged(shape.at, (1 - rows) / 2, (1 - cols) / 2)
    if gap(first, cell_centre(first)) > 0.12:
        return []
    return [nudged(main_point(first), r, c) for r, c in rectangle(rows, cols)]


def _is_blank(mark: Mark) -> bool:
    if isinstance(mark, Line):
        return (
            not mark.points or (mark.colour is None and mark.fill is None) or (bool(mark.head) and not mark.points[1:])
        )
    if isinstance(mark, Shape):
        return (mark.fill is None and mark.border is None) or min(mark.width, mark.height) <= 0
    return not mark.text.strip() if isinstance(mark, Text) else isinstance(mark, Cage) and not mark.cells


def _extent(mark: Mark) -> Sequence[Point]:
    """The points of a mark that must be on the board."""
    if isinstance(mark, Line):
        return mark.points
    if isinstance(mark, Cage | Fill):
        return list(map(centre, mark.cells if isinstance(mark, Cage) else (mark.cell,)))
    if isinstance(mark, Shape) and max(mark.width, mark.height) > 1.15 and (mark.fill, mark.border) != (WHITE, None):
        height, width, _ = shapes.squared(mark)
        return [nudged(mark.at, way * max(0, height / 2 - 0.3), way * max(0, width / 2 - 0.3)) for way in (-1, 1)]
    return (mark.at,)


def _margins(positions: list[float], size: int) -> tuple[int, int]:
    """How many cells to add before and after, along one axis."""
    near = [part for part in positions if -_WIDEST_MARGIN <= part <= size + _WIDEST_MARGIN]
    return ceil(-min([0, *near]) - _OVERHANG), ceil(max([size, *near]) - size - _OVERHANG)


def _shifted(mark: Mark, step: Cell) -> Mark:
    if isinstance(mark, Line):
        return replace(mark, points=tuple(nudged(point, *step) for point in mark.points))
    if isinstance(mark, Cage):
        return replace(mark, cells=tuple(moved(cell, step) for cell in mark.cells))
    return (
        replace(mark, cell=moved(mark.cell, step))
        if isinstance(mark, Fill)
        else replace(mark, at=nudged(mark.at, *step))
    )
