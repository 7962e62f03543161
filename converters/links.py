"""The one way in and out of every format. Each codec is imported only when it is needed."""

from __future__ import annotations

import json
import re
from urllib.parse import unquote

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.errors import InputError
from converters import limits, lz


def decode(text: str) -> Document:
    """The puzzle in a link or in raw text, as pasted. No network is used."""
    text = text.strip()
    if re.search(r"[#?&]p=", text):
        from converters import penpa

        return limits.check_document(penpa.decode(text))
    found = re.search(r"(?:^|[/=])(scl|ctc|fpuzzles|fpuz|scf)(.*)|[?&](load|puzzle)=(.*)", unquote(text))
    if not found:
        raise InputError("This is not a puzzle link.")
    payload = found[2] or found[4]
    if found[1] == "scf":
        from converters.sudokupad.compact import read_scf

        return read_scf(payload)
    inflated = lz.decompress(payload)
    try:
        data = limits.parse_json(inflated)
    except json.JSONDecodeError:
        from converters.sudokupad.zipped import unzip

        data = unzip(inflated)
    if "grid" in data:
        from converters.fpuzzles import read as fpuzzles

        return limits.check_document(fpuzzles.read(data))
    if "cells" in data:
        from converters.sudokupad import read as sudokupad

        return limits.check_document(sudokupad.read(data))
    from converters.sudokumaker import read as sudokumaker

    return limits.check_document(sudokumaker.read(data))


def load(source: str, *, offline: bool = False, pick: int = 1, deadline: Deadline | None = None) -> Document:
    return decode(source)
