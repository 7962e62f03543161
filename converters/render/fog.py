"""A fog puzzle as a solver first sees it. What the fog hides is left out, so that no reader of the file can find it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from math import ceil, dist, floor

from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill, Line, Mark, Shape
from cluegraph.geometry import Cell, Point, around, rectangle

COLOUR = "#afafaf"
_STEP = 0.1
"""How finely a line is cut, in cells."""


def foggy_cells(document: Document) -> set[Cell]:
    everything = set(rectangle(document.rows, document.cols))
    return set() if document.fog is None else everything.difference(document.fog)


def in_sight(document: Document) -> Document:
    """The document with only the givens and marks that show, and of a line or a cage only the part that does."""
    hidden = foggy_cells(document)
    if not hidden:
        return document

    def shows(at: Point, down: float = 0.01, across: float = 0.01) -> bool:
        rows, cols = (
            range(floor(mid - reach), ceil(mid + reach)) for mid, reach in zip(at, (down, across), strict=True)
        )
        return any((r, c) not in hidden for r in rows for c in cols)

    marks = (part for mark in document.picture() for part in _visible(mark, hidden, shows))
    givens = {cell: given for cell, given in document.givens.items() if cell not in hidden}
    return replace(document, givens=givens, marks=tuple(marks), typed=())


def _visible(mark: Mark, hidden: set[Cell], shows: Callable[..., bool]) -> Iterator[Mark]:
    if isinstance(mark, Line):
        yield from _pieces(mark, shows)
    elif isinstance(mark, Cage):
        seen = set(mark.cells) - hidden
        kept = tuple(cell for cell in mark.cells if cell in seen or not seen.isdisjoint(around(cell)))
        if kept:  # The outline runs on into the fog.
            yield replace(mark, cells=kept, label=mark.label if min(mark.cells) in seen else "")
    elif isinstance(mark, Fill):
        yield from [mark] * (mark.cell not in hidden)
    elif shows(mark.at, *((mark.height / 2 - 0.02, mark.width / 2 - 0.02) if isinstance(mark, Shape) else ())):
        yield mark


def _pieces(line: Line, shows: Callable[..., bool]) -> Iterator[Line]:
    if line.fill:
        yield from [line] * any(map(shows, line.points))
        return
    points = [line.points[0]]
    for a, b in pairwise(line.points):
        count = min(ceil(dist(a, b) / _STEP), 200) or 1
        points += ((a[0] + (b[0] - a[0]) * n / count, a[1] + (b[1] - a[1]) * n / count) for n in range(1, count + 1))
    for seen, run in groupby(enumerate(points), lambda step: shows(step[1], _STEP, _STEP)):
        places, own = zip(*run, strict=True)
        if seen and len(own) > 1:
            yield replace(line, points=own, head=line.head if places[-1] == len(points) - 1 else 0)
