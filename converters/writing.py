"""What the SudokuPad and f-puzzles writers both do to a document before they spell it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from cluegraph.document import Document, Typed
from cluegraph.drawing import BLACK, Cage, Fill, Line, Mark, Shape, Text
from cluegraph.geometry import Cell, Edge, Point, around, border_between, centre, components, edge, moved, rectangle
from converters.loose import point
from converters.sudokupad.read import FLAGS


def has(document: Document, kind: str) -> bool:
    return any(typed.kind == kind for typed in document.typed)


def same_drawing(one: Document, other: Document) -> bool:
    """Whether two documents differ at most in what a link's metadata holds."""

    def drawing(d: Document) -> tuple[object, ...]:
        typed = [typed for typed in d.typed if typed.kind not in FLAGS]
        grid = (d.rows, d.cols, d.holes, d.grid_lines, d.grid_dots, d.frame)
        return (grid, dict(d.givens), d.regions, d.marks, typed, d.fog, d.digits, d.tags, d.unseen)

    return drawing(one) == drawing(other)


def common_losses(document: Document) -> Iterator[str]:
    yield from (f"The new link does not show {thing}." for thing in document.unseen)
    for label in dict.fromkeys(typed.label for typed in document.typed if typed.kind == "unknown"):
        yield f"A constraint that has no form here is left out: {label}."


def counted(things: Counter[str]) -> Iterator[str]:
    """Sentences that were noted many times, once each."""
    return (f"{what} ({count} times)." if count > 1 else f"{what}." for what, count in things.items())


def without_margins(document: Document) -> Document:
    """The document cut down to the cells that have grid lines or entries. Margin clues become marks outside it."""
    used = set(rectangle(document.rows, document.cols)) - document.holes
    if not used or not document.holes:
        return document
    used.update(cell for region in document.regions for cell in region)
    used.update(cell for mark in document.picture() if isinstance(mark, Cage) for cell in mark.cells)
    if document.stored:
        entered = {cell for cell, held in (document.stored.answer.digits or {}).items() if held}
        used.update((entered | set(document.stored.letters)) - set(document.givens))
    (top, bottom), (left, right) = ((min(side), max(side)) for side in zip(*used, strict=True))
    rows, cols, step = bottom - top + 1, right - left + 1, (-top, -left)
    inside = set(rectangle(rows, cols, top, left))

    def cells(some: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(moved(cell, step) for cell in some)

    def place(at: Point) -> Point:
        return point(at[0] - top, at[1] - left)

    def shifted(mark: Mark) -> Mark:
        if isinstance(mark, Fill):
            if mark.cell in inside:
                return Fill(moved(mark.cell, step), mark.colour)
            return Shape(place(centre(mark.cell)), 1, 1, fill=mark.colour)
        if isinstance(mark, Cage):
            return replace(mark, cells=cells(mark.cells))
        if isinstance(mark, Line):
            return replace(mark, points=tuple(map(place, mark.points)))
        return replace(mark, at=place(mark.at))

    def shifted_typed(typed: Typed) -> Typed:
        outside = None if typed.outside is None else moved(typed.outside, step)
        groups, marks = tuple(map(cells, typed.groups)), tuple(map(shifted, typed.marks))
        return replace(typed, cells=cells(typed.cells), groups=groups, outside=outside, marks=marks)

    clues = (Text(centre(cell), given, 0.65) for cell, given in document.givens.items() if cell not in inside)
    stored = document.stored
    if stored:
        letters = {moved(cell, step): letter for cell, letter in stored.letters.items()}
        stored = replace(stored, answer=stored.answer.shifted(step), letters=letters)
    return replace(
        document,
        rows=rows,
        cols=cols,
        holes=frozenset(cells(document.holes & inside)),
        givens={moved(cell, step): given for cell, given in document.givens.items() if cell in inside},
        regions=tuple(map(cells, document.regions)),
        marks=tuple(map(shifted, (*document.marks, *clues))),
        typed=tuple(map(shifted_typed, document.typed)),
        fog=None if document.fog is None else cells(cell for cell in document.fog if cell in inside),
        stored=stored,
    )


def with_drawn_regions(document: Document) -> Document:
    """Where bold lines cut a square grid into as many equal regions as it has rows, list the regions instead."""
    size = document.rows
    if document.regions or document.holes or size != document.cols or size < 2 or has(document, "norowcol"):
        return document
    sides = {mark: _bold_sides(mark, size) for mark in document.marks if isinstance(mark, Line)}
    walls = {side for drawn in sides.values() for side in drawn}

    def joined(cell: Cell) -> list[Cell]:
        return [other for other in around(cell) if border_between(cell, other) not in walls]

    parts = components(rectangle(size, size), joined)
    if any(len(part) != size for part in parts):
        return document
    borders: set[Edge] = set()
    for part in map(set, parts):
        borders.update(border_between(cell, other) for cell in part for other in around(cell) if other not in part)
    if not walls <= borders:
        return document
    marks = tuple(mark for mark in document.marks if not (isinstance(mark, Line) and sides[mark]))
    return replace(document, regions=tuple(tuple(sorted(part)) for part in parts), marks=marks)


def _bold_sides(line: Line, size: int) -> list[Edge]:
    """The cell sides that a line covers, if it is a plain bold border and nothing more."""
    plain = line.colour == BLACK and 0.04 <= line.width <= 0.14 and not (line.dashed or line.fill or line.head)
    if not plain or any(side % 1 or not 0 <= side <= size for at in line.points for side in at):
        return []
    sides = []
    for (r, c), (to_r, to_c) in pairwise((int(r), int(c)) for r, c in line.points):
        if r != to_r and c != to_c:
            return []
        run = rectangle(abs(to_r - r) + 1, abs(to_c - c) + 1, min(r, to_r), min(c, to_c))
        sides += [edge(a, b) for a, b in pairwise(run)]
    return sides
