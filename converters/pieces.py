"""A drawing as the things that a setter would rub out, renumber or copy: a given, a cage, a line with its bulb."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from cluegraph.document import Document, Typed
from cluegraph.drawing import Cage, Fill, Line, Mark, Shape, Text
from cluegraph.geometry import Cell, Point, centre, components, moved
from converters.reading.marks.places import apart, cell_at, extent, passed_cells, shifted, site, vertex_steps


class Entry(NamedTuple):
    cell: Cell
    text: str


Stuff = Mark | Typed | Entry
_NUMBER = re.compile(r"\d{1,9}|\?")


@dataclass(frozen=True)
class Piece:
    """In the document's cells."""

    parts: tuple[Stuff, ...]

    @cached_property
    def key(self) -> str:
        """The same in a later drawing that still has the piece."""
        return hashlib.sha256(repr(self.parts).encode()).hexdigest()[:12]

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for part in self.parts for cell in _cells(part)))

    @cached_property
    def number(self) -> str | None:
        """Its one number or `?`; empty for a cage that could have one."""
        labels = [label for part in self.parts for label in _labels(part)]
        written = {label.strip() for label in labels} - {""}
        if not written:
            return "" if labels else None
        return min(written) if len(written) == 1 and _NUMBER.fullmatch(min(written)) else None

    def numbered(self, number: str) -> Piece:
        return Piece(tuple(_numbered(part, number, bool(self.number)) for part in self.parts))

    def moved(self, step: Cell) -> Piece:
        return Piece(tuple(_moved(part, step) for part in self.parts))

    def mirrored(self) -> Piece:
        """With rows for columns."""
        return Piece(tuple(map(_mirrored, self.parts)))

    def over(self, cells: tuple[Cell, ...]) -> Piece:
        """A cage like this one."""
        return Piece(tuple(_over(part, cells) for part in self.parts[:1]))

    @property
    def is_cage(self) -> bool:
        first = self.parts[0]
        return isinstance(first, Cage) or (isinstance(first, Typed) and first.kind == "killer")


def pieces(document: Document) -> list[Piece]:
    """Borders, and rules for the whole grid, are not among them."""
    marks = [m for m in dict.fromkeys(document.marks) if not (isinstance(m, Line) and vertex_steps(m.points))]
    near: dict[Cell, list[int]] = defaultdict(list)
    for index, mark in enumerate(marks):
        for cell in {cell for point in _anchors(mark) for cell in site(point) or (cell_at(point),)}:
            near[cell].append(index)
    joined: dict[int, set[int]] = defaultdict(set)
    for a, b in (pair for own in near.values() for pair in combinations(own[:12], 2)):
        if _belongs(marks[a], marks[b]) or _belongs(marks[b], marks[a]):
            joined[a].add(b)
            joined[b].add(a)
    groups = components(range(len(marks)), joined.__getitem__)
    return [
        *(Piece((Entry(*given),)) for given in document.givens.items()),
        *(Piece((typed,)) for typed in document.typed if typed.cells),
        *(Piece(tuple(marks[index] for index in sorted(group))) for group in groups),
    ]


def exchanged(document: Document, old: Iterable[Piece], new: Iterable[Piece]) -> Document:
    come = [part for piece in new for part in piece.parts]
    gone = {*come, *(part for piece in old for part in piece.parts)}
    givens = {cell: text for cell, text in document.givens.items() if Entry(cell, text) not in gone}
    return replace(
        document,
        givens=givens | dict(part for part in come if isinstance(part, Entry)),
        typed=(*(t for t in document.typed if t not in gone), *(p for p in come if isinstance(p, Typed))),
        marks=(*(m for m in document.marks if m not in gone), *(p for p in come if isinstance(p, Mark))),
    )


def _anchors(mark: Mark) -> list[Point]:
    if isinstance(mark, Line):
        return [*mark.points[:1], *mark.points[-1:]]
    if isinstance(mark, Cage | Fill):
        return [centre(min(mark.cells))] if isinstance(mark, Cage) and mark.cells else []
    return [mark.at]


def _belongs(part: Mark, whole: Mark) -> bool:
    """Whether one mark is the label, the bulb or the pointer of another."""
    if isinstance(whole, Cage):
        return isinstance(part, Text) and not whole.label and part.size < 0.4 and max(p % 1 for p in part.at) < 0.4
    if isinstance(part, Line):
        middle, length = extent(part.points)
        if length < 0.9:
            return isinstance(whole, Text) and bool(part.head) and apart(middle, whole.at) < 0.6
        bulb = isinstance(whole, Shape) and whole.width > 0.55 and (part.head or whole.fill == part.colour)
        return bool(bulb) and apart(part.points[0], _anchors(whole)[0]) < 0.5
    return isinstance(part, Text | Shape) and isinstance(whole, Shape) and apart(part.at, whole.at) < 0.2


def _cells(part: Stuff) -> Iterable[Cell]:
    if isinstance(part, Typed):
        return [part.outside] if part.outside else [*part.cells, *(cell for own in part.groups for cell in own)]
    if isinstance(part, Entry | Fill):
        return [part.cell]
    if isinstance(part, Line):
        return passed_cells(part.points) or map(cell_at, part.points) if part.points else ()
    return part.cells if isinstance(part, Cage) else site(part.at) or [cell_at(part.at)]


def _labels(part: Stuff) -> Iterator[str]:
    if isinstance(part, Typed):
        yield from (label for mark in part.marks if not part.values for label in _labels(mark))
    elif isinstance(part, Entry | Text | Cage):
        yield part.label if isinstance(part, Cage) else part.text


def _numbered(part: Stuff, number: str, had_one: bool) -> Stuff:
    if isinstance(part, Typed):
        marks = tuple(m for mark in part.marks if isinstance(m := _numbered(mark, number, had_one), Mark))
        return replace(part, value=int(number) if number.isdigit() else None, label=number, marks=marks)
    if isinstance(part, Cage):
        return replace(part, label=number) if part.label or not had_one else part
    if isinstance(part, Entry):
        return Entry(part.cell, number)
    return replace(part, text=number) if isinstance(part, Text) else part


def _moved(part: Stuff, step: Cell) -> Stuff:
    if isinstance(part, Entry):
        return Entry(moved(part.cell, step), part.text)
    if not isinstance(part, Typed):
        return shifted(part, step)
    return replace(
        part,
        cells=tuple(moved(cell, step) for cell in part.cells),
        groups=tuple(tuple(moved(cell, step) for cell in own) for own in part.groups),
        outside=part.outside and moved(part.outside, step),
        marks=tuple(shifted(mark, step) for mark in part.marks),
    )


def _mirrored(part: Stuff) -> Stuff:
    if isinstance(part, Typed):
        return replace(
            part,
            cells=tuple((c, r) for r, c in part.cells),
            groups=tuple(tuple((c, r) for r, c in own) for own in part.groups),
            outside=part.outside and (part.outside[1], part.outside[0]),
            marks=tuple(m for mark in part.marks if isinstance(m := _mirrored(mark), Mark)),
        )
    if isinstance(part, Line):
        return replace(part, points=tuple((c, r) for r, c in part.points))
    if isinstance(part, Entry):
        return Entry((part.cell[1], part.cell[0]), part.text)
    if isinstance(part, Fill):
        return replace(part, cell=(part.cell[1], part.cell[0]))
    if isinstance(part, Cage):
        return replace(part, cells=tuple((c, r) for r, c in part.cells))
    return replace(part, at=(part.at[1], part.at[0]))


def _over(part: Stuff, cells: tuple[Cell, ...]) -> Stuff:
    if isinstance(part, Typed):
        marks = tuple(replace(mark, cells=cells) for mark in part.marks if isinstance(mark, Cage))
        return replace(part, cells=cells, marks=marks)
    return replace(part, cells=cells) if isinstance(part, Cage) else part
