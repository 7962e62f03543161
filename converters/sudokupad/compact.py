"""Classic sudokus that are written as little more than their givens."""

from __future__ import annotations

import re
import string

from cluegraph.document import Document, Typed
from cluegraph.errors import InputError
from cluegraph.geometry import Cell, rectangle
from converters import limits
from converters.boxes import default_box, grouped
from converters.looks import with_marks

_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase[:24]


def read_scf(payload: str) -> Document:
    """The puzzle in SudokuPad's `scf` form: each character is a digit and a run of empty cells; then options."""
    givens: dict[Cell, str] = {}
    index = position = 0
    while position < len(payload) and index < 81 and payload[position] != "*":
        if payload[position] not in _ALPHABET:
            raise InputError("The link is damaged: its list of givens has a character that does not belong there.")
        gap, digit = divmod(_ALPHABET.index(payload[position]), 10)
        if digit:
            givens[divmod(index, 9)] = str(digit)
        index += 1 + gap
        position += 1
    if not payload:
        raise InputError("The link was cut short: copy the whole of it again.")
    limits.check(len(payload), limits.MAX_TEXT, "characters in one text")
    found = re.findall(r"([xw])|([ta])((?:[^*]++|\*\*)*+)", payload[position:])
    options = {flag or key: words.replace("**", "*") for flag, key, words in found}
    typed = []
    if "x" in options:
        typed += [Typed("diagonal", tuple((abs(start - i), i) for i in range(9))) for start in (0, 8)]
    if "w" in options:
        typed += [Typed("extraregion", rectangle(3, 3, top, left)) for top in (1, 5) for left in (1, 5)]
    return classic(9, givens, "sudokupad", typed, options.get("t", ""), options.get("a", ""))


def classic(
    size: int, givens: dict[Cell, str], source: str, typed: list[Typed], title: str = "", author: str = ""
) -> Document:
    return Document(
        size,
        size,
        source,
        givens=givens,
        regions=grouped({cell: default_box(cell, size) for cell in rectangle(size, size)}),
        typed=tuple(map(with_marks, typed)),
        title=title,
        author=author,
        rules="Normal sudoku rules apply.",
    )
