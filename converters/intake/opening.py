"""Documents from links that hold their puzzle, and from raw text. Nothing here uses the network."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from typing import Any

from cluegraph.document import Document
from cluegraph.errors import InputError
from converters import loose
from converters.intake import repair
from converters.intake.paste import Link


class Pack(Exception):
    """The link is a SudokuPad pack: a list of other links. `chosen` is the one that it points at, from 1."""

    def __init__(self, ids: list[str], chosen: int | None) -> None:
        self.ids, self.chosen = ids, chosen


def open_link(link: Link, settings: str) -> Document:
    """`settings` are the player's, from the query of this link or of one that led to it."""
    if link.kind == "penpa":
        return repair.decode_penpa(link.data)
    if link.kind == "puzzlink":
        from converters.puzzlink.read import read

        return read(link.data)
    if link.kind == "scf":
        from converters.sudokupad.compact import read_scf

        return replace(read_scf(link.data), native={"query": settings})
    if link.data.startswith("{"):
        data = _parsed(link.data[: link.data.rfind("}") + 1])
    else:
        data = repair.unpack_lz(link.data, own_alphabet=link.origin == "puzzle=")
    if link.origin == "pack":
        chosen = re.search(r"#puzzle([0-9]{1,4})", link.data)
        ids = [loose.text(entry.get("puzzle")) for entry in loose.objects(loose.fields(data).get("puzzles"))]
        raise Pack(ids, int(chosen[1]) + 1 if chosen else None)
    document = from_data(data, settings)
    if document is None:
        raise InputError("The link unpacks, but what it holds is not a puzzle.")
    return document


def open_raw(text: str, settings: str) -> Document | None:
    """The puzzle in JSON or in a grid of digits; `None` if the text is neither."""
    text = text.lstrip("\ufeff")
    if text.lstrip().startswith("```"):
        text = text.lstrip().partition("\n")[2].rstrip().removesuffix("```")
    body = re.sub(r"\A(?:(?://|#) [^\n]*+\n\s*+)++", "", text.strip())
    if body.startswith("{"):
        return from_data(_parsed(body) if "://" not in body[:200] or body.endswith("}") else None, settings)
    if body.startswith("http"):
        return None
    from converters.intake.grids import whole_grid

    return whole_grid(text.replace("\r", ""))


def _parsed(text: str) -> Any:
    try:
        return repair.parse(text)
    except json.JSONDecodeError:
        pass
    try:
        return json.loads(text, parse_int=str, strict=False)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise InputError("The JSON was cut short.") from None
        raise InputError(f"The JSON is not valid at line {error.lineno}, column {error.colno}.") from None


def from_data(data: Any, query: str) -> Document | None:
    """The puzzle in JSON data of any of the formats, which are told apart by their keys."""
    data = loose.fields(data)
    if "gridproof_document" in data:
        from converters.jsondoc import codec

        return codec.read(data)
    if "cells" in data:
        from converters.sudokupad import read as sudokupad

        return sudokupad.read(data, query)
    if "grid" in data:
        from converters.fpuzzles import read as fpuzzles

        return fpuzzles.read(data, query)
    if isinstance(data.get("puzzle", data.get("sudoku")), dict):
        from converters.sudokumaker import read as sudokumaker

        return sudokumaker.read(data)
    return None
