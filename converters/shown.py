"""An answer drawn into its puzzle, and the parts of an answer that a puzzle prints already."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from cluegraph.answer import Answer
from cluegraph.document import Document
from cluegraph.drawing import WHITE, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.figures import BARS, DOUBLE_LINES, TRIANGLES
from cluegraph.geometry import Cell, Edge, Point, around, border_between, centre, edge, moved, rectangle
from converters.colours import channels, on_white
from converters.strokes import joined, stepped

_INK, _GREEN, _PALE_GREEN, _PURPLE = "#187bcd", "#208020", "#8fd18f", "#7a3fb0"
_DARK, _GREY = "#444444", "#b4b4b4"
_WIDTH, _APART = 0.079, 0.25
_PIECES = {"star": ("star", 2), "lamp": ("sun_moon", 3), "tent": ("tents", 2), "mine": ("sun_moon", 4)}
_CHEVRONS = {(0, -1): 1, (-1, 0): 2, (0, 1): 3, (1, 0): 4}


def with_solution_shown(document: Document, answer: Answer, pale: bool = False) -> Document:
    """The document with every layer of an answer, which is in the document's cells, added to its marks. It is
    `pale` if more will be written over it."""
    entries = {cell: held for cell, held in (answer.digits or {}).items() if held and cell not in document.givens}
    written = {*entries, *document.givens, *(answer.labels or ())}
    written |= {(int(mark.at[0] // 1), int(mark.at[1] // 1)) for mark in document.marks if isinstance(mark, Text)}
    written |= set(rectangle(document.rows, document.cols) if pale else ())
    # Shading and loops are paler where something must be read through them.
    shade = _DARK if written.isdisjoint((*(answer.shaded or ()), *(answer.marks or ()))) else _GREY
    printed = already_drawn(document)
    added: list[Mark] = [Fill(cell, shade) for cell in sorted(set(answer.shaded or ()) - set(printed.shaded or ()))]
    for cell, label in (answer.labels or {}).items():
        added += _label(cell, label)
    added += _lines(_borders(answer.tiles or ()), 0, _PURPLE, _WIDTH)
    added += _lines({*(edge(*step) for step in answer.edges or ()), *_borders(answer.regions or ())}, 0, _GREEN, _WIDTH)
    doubled = {(cell, moved(cell, DOUBLE_LINES[name])) for cell, name in answer.figures or () if name in DOUBLE_LINES}
    added += (mark for figure in answer.figures or () for mark in _figure(*figure))
    added += _lines(
        [step for step in answer.loop or () if step not in doubled],
        0.5,
        *((_PALE_GREEN, 0.132) if entries or pale else (_GREEN, _WIDTH)),
    )
    for (r, c), (to_r, to_c) in (answer.loop or ())[:: 1 if entries else 2] if answer.directed else ():
        if way := _CHEVRONS.get((to_r - r, to_c - c)):
            added.append(Symbol(((r + to_r + 1) / 2, (c + to_c + 1) / 2), "inequality", 4 + way, _GREEN))
    for cell in sorted(set(answer.marks or ()) - set(printed.marks or ())):
        added.append(_piece(cell, answer.mark_name, cell in written))
    for cell, held in entries.items():
        text = answer.letter(cell) or (" " if any(not 0 <= digit <= 9 for digit in held) else "").join(map(str, held))
        added.append(Text(centre(cell), text, 0.7 if len(text) == 1 else 0.6 if len(text) == 2 else 0.4, _INK))
    return replace(document, marks=(*document.marks, *added))


def already_drawn(document: Document) -> Answer:
    """What a puzzle prints of the layers that players draw. An answer check may hold these or leave them out."""
    cells = set(rectangle(document.rows, document.cols)) - document.holes
    edges = _borders([cells if document.frame else (), *document.regions])
    loop: set[Edge] = set()
    shaded, marks = set(), set()
    for mark in document.picture():
        if isinstance(mark, Fill):
            colour = channels(on_white(mark.colour))[:3]
            if max(colour) - min(colour) < 24 and max(colour) < 220:
                shaded.add(mark.cell)
        elif isinstance(mark, Symbol) and any(mark.name == name for name, _ in _PIECES.values()):
            if mark.name == "star" or (mark.name, mark.value) in _PIECES.values():
                marks.add((int(mark.at[0] // 1), int(mark.at[1] // 1)))
        elif isinstance(mark, Line) and not mark.head and mark.colour not in (None, WHITE):
            edges.update(_steps(mark, 0))
            loop.update(_steps(mark, 0.5))
    return Answer(
        shaded=tuple(sorted(shaded)), marks=tuple(sorted(marks)), loop=tuple(sorted(loop)), edges=tuple(sorted(edges))
    )


def _steps(line: Line, offset: float) -> Iterator[Edge]:
    """The steps of a line between vertices, or with an offset of a half between cells."""
    for a, b in pairwise(stepped(line.points)):
        if all(part % 1 == offset for part in (*a, *b)) and a != b:
            yield edge((int(a[0] // 1), int(a[1] // 1)), (int(b[0] // 1), int(b[1] // 1)))


def _borders(groups: Iterable[Iterable[Cell]]) -> set[Edge]:
    sets = map(set, groups)
    return {
        border_between(cell, other) for cells in sets for cell in cells for other in around(cell) if other not in cells
    }


def _lines(steps: Iterable[Edge], offset: float, colour: str, width: float) -> Iterator[Line]:
    def point(place: Cell) -> Point:
        return (place[0] + offset, place[1] + offset)

    return (Line(path, colour, width, over=True) for path in joined((point(a), point(b)) for a, b in steps))


def _piece(cell: Cell, name: str, around_digit: bool) -> Mark:
    if around_digit:
        return Shape(centre(cell), 0.886, 0.886, True, None, _INK, 0.026, over=True)
    if name in _PIECES:
        return Symbol(centre(cell), *_PIECES[name])
    return Shape(centre(cell), 0.726, 0.726, True, _INK, _INK, 0.026, over=True)


def _label(cell: Cell, label: str) -> Iterator[Mark]:
    r, c = centre(cell)
    down, slash, across = label.partition("\\")
    if not slash:
        yield Text((r, c), label, 0.4, _INK) if label else Symbol((r, c), "kakuro", 4, over=False)
        return
    yield Symbol((r, c), "kakuro", 3, over=False)
    for text, at in ((down, (r + 0.25, c - 0.25)), (across, (r - 0.25, c + 0.25))):
        if text:
            yield Text(at, text, 0.32)


def _figure(cell: Cell, name: str) -> Iterator[Mark]:
    r, c = centre(cell)
    if name in TRIANGLES:
        yield Symbol((r, c), "tri", 1 + TRIANGLES.index(name), over=False)
    elif name in BARS:
        down, right = BARS[name]
        yield Line(((r - down / 2, c - right / 2), (r + down / 2, c + right / 2)), _GREEN, _WIDTH)
    else:
        down, right = DOUBLE_LINES[name]
        for side in (-_APART, _APART):
            start = (r + side * right, c + side * down)
            yield Line((start, (start[0] + down, start[1] + right)), _GREEN, _WIDTH)
