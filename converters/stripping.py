"""A document without its answer, in every place that a link can keep one."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cluegraph.document import Document
from converters import loose
from converters.loose import Json
from converters.sudokupad.read import cage_entry

_PROGRESS = ("value", "candidates", "cornerPencilMarks")
"""What SudokuMaker keeps in a cell that is not given. A full grid of these is its answer."""


def without_answer(document: Document) -> Document:
    """The source's own data is kept for writing it again, so the answer has to leave that too."""
    bare, native = replace(document, stored=None), loose.fields(document.native)
    if document.format == "penpa":
        from converters.penpa.decoding import unanswered

        return replace(bare, native=unanswered(document))
    if "puzzle" not in native:
        return bare
    return replace(bare, native=native | {"puzzle": _scrubbed(native["puzzle"], document.format)})


def _scrubbed(data: Any, source: str, inside: str = "") -> Any:
    """`inside` is the key that the data stands under."""
    if isinstance(data, list):
        return [_scrubbed(item, source, inside) for item in data if not _is_answer_cage(item)]
    if not isinstance(data, dict):
        return data
    gone = ("solution", *_entered(data, source, inside))
    return {key: _scrubbed(value, source, key) for key, value in data.items() if key not in gone}


def _entered(cell: Json, source: str, inside: str) -> tuple[str, ...]:
    """The keys of a cell that hold what the setter entered while solving."""
    if cell.get("given"):
        return ()
    return {("sudokumaker", "cells"): _PROGRESS, ("fpuzzles", "grid"): ("value",)}.get((source, inside), ())


def _is_answer_cage(item: Any) -> bool:
    return isinstance(item, dict) and cage_entry(item)[0].lower() == "solution"
