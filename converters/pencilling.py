"""Candidates, and what is forced, drawn into a puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cluegraph.board import EMPTY
from cluegraph.document import Document
from cluegraph.drawing import Line, Mark, Shape, Text
from cluegraph.geometry import Point, centre
from cluegraph.prospect import Prospect
from converters.shown import with_solution_shown

_INK, _FAINT, _GREEN = "#1565b0", "#8a8f98", "#3a9a3a"
_IN_A_ROW = 5


def with_pencil_marks(document: Document, prospect: Prospect) -> Document:
    """The prospect is in the document's cells. A cross or a dot stands where nothing can be drawn."""
    never, added = prospect.never, list[Mark]()
    placed = {
        cell: own
        for cell, own in prospect.candidates.items()
        if len(own) == 1 and own != (EMPTY,) and cell not in prospect.unsettled
    }
    for cell, own in prospect.candidates.items():
        if cell not in placed and cell not in document.givens:
            added += _candidates(centre(cell), own, cell in prospect.unsettled)
    written = {(int(m.at[0] // 1), int(m.at[1] // 1)) for m in document.marks if isinstance(m, Text)}
    for r, c in {*(never.shaded or ()), *(never.marks or ())}:
        aside = 0.32 * bool(prospect.candidates or (r, c) in written or (r, c) in document.givens)
        added.append(Shape((r + 0.5 + aside, c + 0.5 + aside), 0.13, 0.13, True, _GREEN, over=True))
    for steps, offset in ((never.loop, 0.5), (() if prospect.candidates else never.edges, 0.0)):
        for a, b in steps or ():
            added += _cross(((a[0] + b[0]) / 2 + offset, (a[1] + b[1]) / 2 + offset))
    shown = with_solution_shown(document, replace(prospect.always, digits=placed), bool(prospect.candidates))
    return replace(shown, marks=(*shown.marks, *added))


def _candidates(at: Point, digits: tuple[int, ...], unsettled: bool) -> Iterator[Text]:
    words = ["·" if digit == EMPTY else str(digit) for digit in digits] + ["?"] * unsettled
    joiner = " " if max(map(len, words), default=0) > 1 else ""
    rows = -(-len(words) // _IN_A_ROW)
    width = -(-len(words) // max(rows, 1))
    lines = [joiner.join(words[n * width : (n + 1) * width]) for n in range(rows)]
    size = min(0.3, 1.2 / max(map(len, lines), default=1), 0.24 if rows > 1 else 1, 0.75 / max(rows, 1))
    for n, line in enumerate(lines):
        yield Text(
            (at[0] + 0.02 + 0.03 * (rows > 1) + size * (n - (rows - 1) / 2), at[1]),
            line,
            size,
            _FAINT if unsettled else _INK,
        )


def _cross(at: Point) -> Iterator[Line]:
    for slope in (0.055, -0.055):
        yield Line(((at[0] - slope, at[1] - 0.055), (at[0] + slope, at[1] + 0.055)), _GREEN, 0.022, over=True)
