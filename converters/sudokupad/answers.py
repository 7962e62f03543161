"""SudokuPad's answer check: one character for each cell."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from cluegraph.answer import Answer
from cluegraph.document import StoredAnswer
from cluegraph.geometry import Cell, cell_name, rectangle

EMPTY = "."
ANYTHING = "?"


def read_answer(
    entries: Sequence[str], rows: int, cols: int, givens: Mapping[Cell, str], bounds: Collection[Cell] = ()
) -> StoredAnswer | None:
    """The answer in a row-by-row list. `bounds` are the cells of regions and cages, which limit what is checked."""
    if all(entry in (EMPTY, ANYTHING) for entry in entries):
        return None
    held = dict(zip(rectangle(rows, cols), entries, strict=False))
    if bounds:
        box = [*bounds, *(cell for cell, entry in held.items() if entry not in (EMPTY, ANYTHING))]
        down, across = (range(min(side), max(side) + 1) for side in zip(*box, strict=True))
        held = {cell: entry for cell, entry in held.items() if cell[0] in down and cell[1] in across}
    held = {cell: entry for cell, entry in held.items() if entry != ANYTHING}
    digits: dict[Cell, tuple[int, ...]] = {}
    letters = {}
    for cell, entry in held.items():
        if entry == EMPTY:
            digits[cell] = ()
        elif entry.isascii() and entry.isdigit() and len(entry) < 10:
            digits[cell] = (int(entry),)
        else:
            letters[cell] = entry
    faults = []
    if len(entries) < rows * cols:
        faults.append(f"The stored answer has {len(entries)} entries for {rows * cols} cells.")
    if odd := [cell for cell, entry in letters.items() if len(entry) == 1 and not "a" <= entry <= "z"]:
        what = "a capital letter" if letters[odd[0]].isupper() else "a character"
        faults.append(f"The stored answer has {what} at {cell_name(odd[0])}, which SudokuPad can never match.")
    if clash := [cell for cell, given in givens.items() if held.get(cell, given).lower() != given.lower()]:
        faults.append(f"The stored answer disagrees with the given at {cell_name(clash[0])}.")
    return StoredAnswer(Answer(digits=digits), letters, tuple(faults))
