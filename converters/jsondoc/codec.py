"""Whole documents to and from JSON."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer, Written
from cluegraph.errors import InputError
from cluegraph.figures import FIGURES, LINES, Figure
from cluegraph.geometry import Cell
from converters import limits
from converters.jsondoc import values
from converters.jsondoc.values import Value, built, listed, optional, pair, text, whole
from converters.loose import Json

KEY = "gridproof_document"
VERSION = 1
_GRIDS = ("solid", "dashed", "none")
_FORMATS = ("sudokupad", "fpuzzles", "sudokumaker", "penpa", "puzzlink", "text", "json")


def write(document: Document) -> Written:
    out: Json = {KEY: VERSION, **values.changed_fields(document)}
    out |= {
        "holes": sorted(document.holes),
        "givens": _by_cell(document.givens),
        "marks": [values.write_mark(mark) for mark in document.marks],
        "typed": [values.write_typed(typed) for typed in document.typed],
    }
    if document.stored:
        answer = values.changed_fields(document.stored.answer)
        answer |= {layer: _by_cell(answer[layer]) for layer in ("digits", "labels") if layer in answer}
        letters = _by_cell(document.stored.letters)
        out["stored"] = {"answer": answer, "letters": letters, "faults": document.stored.faults}
    return Written("{\n" + ",\n".join(_entry(key, value) for key, value in out.items() if value != []) + "\n}")


def _entry(key: str, value: object) -> str:
    """One key to a line, and one mark to a line: easy to read and to compare."""
    if key in ("marks", "typed") and isinstance(value, list):
        return f'  "{key}": [\n' + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    return f'  "{key}": {json.dumps(value)}'


def _by_cell(entries: Mapping[Cell, object]) -> list[list[object]]:
    return [[cell, entries[cell]] for cell in sorted(entries)]


def read(data: Json) -> Document:
    version = whole(data[KEY], KEY)
    if version != VERSION:
        raise InputError(f"The JSON document has version {version}, and this gridproof reads version {VERSION}.")
    rows, cols = whole(data.get("rows"), "rows"), whole(data.get("cols"), "cols")
    limits.check_grid(rows, cols)
    reader = values.Reader(rows, cols)

    def by_cell(read_one: Callable[[Any, str], Value], margin: int = 2) -> Callable[[Any, str], dict[Cell, Value]]:
        def entry(value: Any, where: str) -> tuple[Cell, Value]:
            cell, held = pair(lambda item, _: item)(value, where)
            return reader.cell(cell, where, margin), read_one(held, where)

        return lambda value, where: dict(listed(entry)(value, where))

    def figure(value: Any, where: str) -> Figure:
        cell, name = pair(lambda item, _: item)(value, where)
        known = name in FIGURES and name not in LINES
        return reader.nearby(cell, where), name if known else values.refuse(where, "a double line, a bar or a half")

    layers: dict[str, Callable[[Any, str], Any]] = {
        **dict.fromkeys(("shaded", "marks"), optional(listed(reader.nearby))),
        **dict.fromkeys(("loop", "edges"), optional(listed(pair(reader.nearby)))),
        **dict.fromkeys(("regions", "tiles"), optional(listed(reader.cells))),
        "digits": optional(by_cell(listed(whole))),
        "labels": optional(by_cell(text)),
        "figures": optional(listed(figure)),
        "mark_name": text,
        "directed": values.flag,
    }
    stored: dict[str, Callable[[Any, str], Any]] = {
        "answer": lambda value, where: built(Answer, layers, value, where),
        "letters": by_cell(text),
        "faults": listed(text),
    }
    readers: dict[str, Callable[[Any, str], Any]] = {
        **dict.fromkeys(("rows", "cols"), whole),
        **dict.fromkeys(("title", "author", "rules", "success"), text),
        **dict.fromkeys(("tags", "unseen"), listed(text)),
        "format": lambda value, where: value if value in _FORMATS else values.refuse(where, "a known format"),
        "holes": lambda value, where: frozenset(reader.cells(value, where)),
        "givens": by_cell(text, margin=0),
        "regions": listed(reader.cells),
        "marks": listed(reader.mark),
        "typed": listed(reader.typed),
        "digits": values.digit_range,
        "grid_lines": lambda value, where: value if value in _GRIDS else values.refuse(where, "solid, dashed or none"),
        **dict.fromkeys(("grid_dots", "frame"), values.flag),
        "fog": optional(reader.cells),
        "stored": optional(lambda value, where: built(StoredAnswer, stored, value, where)),
    }
    document = built(Document, readers, data, "")
    return replace(document, regions=tuple(filter(None, document.regions)), native=data.get("native"))
