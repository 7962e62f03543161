"""What SCL can only picture, noted beside the picture so that a link written here reads back as it was.

The app ignores the note. It is believed only while the parts that it explains are exactly those that it would draw.
"""

from __future__ import annotations

import json
from dataclasses import replace

from cluegraph.document import Document
from cluegraph.drawing import Mark, Symbol
from cluegraph.errors import InputError
from cluegraph.geometry import Cell
from converters import limits, loose
from converters.jsondoc import values
from converters.loose import Json
from converters.sudokupad.spelling import LISTS, Part, hole_masks, plain_marks, spell

KEY = "gridproof"
NOTED = "noted"
"""The `class` of the parts that the note explains."""


def write(document: Document) -> tuple[list[Part], Json]:
    """The parts of a document's picture, and the note; which is empty if the picture says everything."""
    marks: list[Mark] = [*_masks(document.holes, document.rows, document.cols)]
    tags = [NOTED] * len(marks)
    symbols = []
    for mark in document.picture():
        plain = plain_marks(mark) if isinstance(mark, Symbol) else (mark,)
        marks += plain
        tags += [NOTED if isinstance(mark, Symbol) else ""] * len(plain)
        if isinstance(mark, Symbol):
            symbols.append(values.write_mark(mark))
    note = {"holes": sorted(document.holes), "symbols": symbols, "tags": document.tags, "digits": document.digits}
    note = {key: value for key, value in note.items() if value}
    return spell(marks, tags), {"version": 1, **note} if note else {}


def read(data: Json, rows: int, cols: int) -> tuple[Json, Document]:
    """The data without the parts that its note explains, and a document of what the note says."""
    note, nothing = loose.fields(data.get(KEY)), Document(rows, cols)
    if note.get("version") != 1:
        return data, nothing
    try:
        holes = frozenset(values.Reader(rows, cols).cells(note.get("holes", []), "holes"))
        listed = (values.Reader(rows, cols).mark(entry, "symbols") for entry in loose.objects(note.get("symbols")))
        symbols = tuple(mark for mark in listed if isinstance(mark, Symbol))
        digits = values.digit_range(note.get("digits"))
    except InputError:
        return data, nothing
    said = replace(nothing, tags=tuple(map(loose.text, loose.items(note.get("tags")))), digits=digits)
    marks: list[Mark] = [*_masks(holes, rows, cols)]
    for symbol in symbols:
        marks += plain_marks(symbol)
        limits.check(len(marks), limits.MAX_MARKS, "marks")
    expected = [entry for _, entry in spell(marks, [NOTED] * len(marks))]
    found = [entry for name in LISTS for entry in loose.objects(data.get(name)) if entry.get("class") == NOTED]
    if sorted(map(_look, found)) != sorted(map(_look, expected)):
        return data, said
    rest = {name: [entry for entry in loose.objects(data.get(name)) if entry.get("class") != NOTED] for name in LISTS}
    return data | rest, replace(said, holes=holes, marks=symbols)


def _masks(holes: frozenset[Cell], rows: int, cols: int) -> list[Mark]:
    """With no grid lines at all, the link switches them off instead."""
    return [] if len(holes) in (0, rows * cols) else [*hole_masks(holes, rows, cols)]


def _look(entry: Json) -> str:
    return json.dumps(entry | {"target": ""}, sort_keys=True)
