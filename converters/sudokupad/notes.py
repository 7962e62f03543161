"""What SCL can only picture, noted beside the picture so that a link written here reads back as it was.

The app ignores the note. It is believed only while the parts that it explains are exactly those that it would draw.
"""

from __future__ import annotations

import json
from dataclasses import replace

from cluegraph.document import Document
from cluegraph.drawing import Mark, Symbol
from cluegraph.errors import InputError
from converters import limits, loose
from converters.jsondoc import values
from converters.loose import Json
from converters.sudokupad.read import encloses
from converters.sudokupad.spelling import LISTS, Part, frame_lines, hole_masks, plain_marks, spell, vertex_dots

KEY = "gridproof"
NOTED = "noted"
"""The `class` of the parts that the note explains."""


def write(document: Document) -> tuple[list[Part], Json]:
    """The parts of a document's picture, and the note; which is empty if the picture says everything."""
    framed = document.frame and not encloses(document.regions, document.holes, document.rows, document.cols)
    marks = _grid(replace(document, frame=framed))
    tags = [NOTED] * len(marks)
    symbols = []
    for mark in document.picture():
        plain = plain_marks(mark) if isinstance(mark, Symbol) else (mark,)
        marks += plain
        tags += [NOTED if isinstance(mark, Symbol) else ""] * len(plain)
        if isinstance(mark, Symbol):
            symbols.append(values.write_mark(mark))
    note: Json = {"holes": sorted(document.holes), "symbols": symbols, "tags": document.tags, "digits": document.digits}
    note |= {"frame": framed, "dots": document.grid_dots}
    note = {key: value for key, value in note.items() if value}
    return spell(marks, tags), {"version": 1, **note} if note else {}


def read(data: Json, rows: int, cols: int) -> tuple[Json, Document]:
    """The data without the parts that its note explains, and a document of what the note says."""
    note, nothing = loose.fields(data.get(KEY)), Document(rows, cols, frame=False)
    if note.get("version") != 1:
        return data, nothing
    reader = values.Reader(rows, cols)
    try:
        holes = frozenset(reader.cells(note.get("holes", []), "holes"))
        listed = (reader.mark(entry, "symbols") for entry in loose.objects(note.get("symbols")))
        symbols = tuple(mark for mark in listed if isinstance(mark, Symbol))
        digits = values.digit_range(note.get("digits"))
    except InputError:
        return data, nothing
    said = replace(nothing, tags=tuple(map(loose.text, loose.items(note.get("tags")))), digits=digits)
    drawn = replace(said, holes=holes, marks=symbols, frame=bool(note.get("frame")), grid_dots=bool(note.get("dots")))
    marks = _grid(drawn)
    for symbol in symbols:
        marks += plain_marks(symbol)
        limits.check(len(marks), limits.MAX_MARKS, "marks")
    found = [entry for name in LISTS for entry in loose.objects(data.get(name)) if entry.get("class") == NOTED]
    expected = spell(marks, [NOTED] * len(marks)) if len(found) == len(marks) else None
    if expected is None or sorted(map(_look, found)) != sorted(_look(entry) for _, entry in expected):
        return data, said
    rest = {name: [entry for entry in loose.objects(data.get(name)) if entry.get("class") != NOTED] for name in LISTS}
    return data | rest, drawn


def _grid(document: Document) -> list[Mark]:
    """What turns the app's plain grid into the document's. With nothing but holes, the link switches the grid off."""
    board = (document.holes, document.rows, document.cols)
    marks: list[Mark] = [*hole_masks(*board)] if 0 < len(document.holes) < document.rows * document.cols else []
    marks += frame_lines(*board) if document.frame else ()
    marks += vertex_dots(*board) if document.grid_dots else ()
    return marks


def _look(entry: Json) -> str:
    return json.dumps(entry | {"target": ""}, sort_keys=True)
