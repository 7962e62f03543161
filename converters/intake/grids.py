"""Classic sudokus as people type and save them: a line of characters, a framed grid, a table, or candidates."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence

from cluegraph.document import Document, Typed
from cluegraph.geometry import rectangle
from converters.sudokupad.compact import classic

_SIZES = {size * size: size for size in (4, 6, 9)}
_SLOTS = {size**3: size for size in (4, 6, 9)}
"""The lengths of strings that have a place for every candidate of every cell."""
_BLANKS = "0._*-xX?"
_LONGEST = 5_000
_RULE = re.compile(r"[ \t]*[*+.:'|]?[-=─━═][-=─━═+*.:'| ┼╋╬┬┴]{4,}[ \t]*|[┌└├╔╚╠┏┗┣].*")
"""A line of a frame."""
_RUN = re.compile(r"(?<![\w.*+/%-])(?:[0-9._*-]{81}(?![\w*+/%-])|[0-9.]{729}(?!\w))|(?<=/)[0-9.]{81}(?![\w.])")
"""A 9x9 among other text, or in an address."""

Cells = Sequence[str]
"""The digits that each cell may hold, row by row; none for any."""


def whole_grid(text: str) -> Document | None:
    """The puzzle if the text is one grid, with at most its header lines; as in a .sdk file."""
    if len(text) > _LONGEST:
        return None
    text = re.split(r"(?m)^\[(?!Puzzle\])\w+\]\s*$", text)[0]
    lines = [line for line in text.split("\n") if line.strip(" ") and not re.match(r"#|//|\[Puzzle\]", line)]
    bare = [re.sub("[|│┃║!]", " ", line) for line in lines if not _RULE.fullmatch(line)]
    readings = (
        _table(lines),
        _characters(re.sub(r"[\s|,;]", "", "".join(lines))),
        _characters(re.sub(r"[\s|]", "", "".join(line for line in lines if "+" not in line))),
        _characters(re.sub(r"[\s,;+]", "", "".join(bare))),
        _characters(re.sub(r"[\s,;+-]", "", "".join(bare))),
        " ".join(bare).split(),
    )
    return next(filter(None, map(_document, readings)), None)


def grids_in(text: str) -> list[str]:
    """The puzzles that stand in a text as one run of characters each: in a message, an address or a .sdm file."""
    return [run for run in dict.fromkeys(_RUN.findall(text)) if re.search("[1-9]", run)]


def _table(lines: Sequence[str]) -> Cells:
    """Rows as a spreadsheet gives them, in which an empty cell is nothing. An editor may have cut a row's end."""
    separator = next((sign for sign in "\t;," if any(sign in line for line in lines)), ",")
    rows = [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=separator)]
    size = len(rows)
    fits = max(map(len, rows), default=0) >= size and not any(cell for row in rows for cell in row[size:])
    return [cell for row in rows for cell in (*row, *[""] * size)[:size]] if fits else ()


def _characters(run: str) -> Cells:
    if size := _SLOTS.get(len(run)):
        slots = [run[start : start + size] for start in range(0, len(run), size)]
        in_place = all(sign in (str(n), ".", "0") for slot in slots for n, sign in enumerate(slot, 1))
        return [re.sub("[.0]", "", slot) for slot in slots] if in_place and all(s.strip(".0") for s in slots) else ()
    return list(run)


def _document(cells: Cells) -> Document | None:
    size = _SIZES.get(len(cells), 0)
    held = ["" if len(cell) == 1 and cell in _BLANKS else cell for cell in cells]
    if not size or not all(re.fullmatch(f"[1-{size}]*", cell) and len(set(cell)) == len(cell) for cell in held):
        return None
    placed = list(zip(rectangle(size, size), held, strict=True))
    limited = [
        Typed("candidates", (at,), values=tuple(sorted(map(int, own)))) for at, own in placed if 1 < len(own) < size
    ]
    return classic(size, {at: own for at, own in placed if len(own) == 1}, "text", limited)
