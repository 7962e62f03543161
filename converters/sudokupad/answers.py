"""SudokuPad's answer check: one character for each cell."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer
from cluegraph.geometry import Cell, cell_name, rectangle

EMPTY = "."
ANYTHING = "?"


def read_answer(
    entries: Sequence[str],
    rows: int,
    cols: int,
    givens: Mapping[Cell, str],
    bounds: Collection[Cell] = (),
    holes: Collection[Cell] = (),
) -> StoredAnswer | None:
    """The answer in a row-by-row list. `bounds` are the cells of regions and cages, which limit what is checked."""
    if all(entry in (EMPTY, ANYTHING) for entry in entries):
        return None
    held = dict(zip(rectangle(rows, cols), entries, strict=False))
    if bounds:
        box = [*bounds, *(cell for cell, entry in held.items() if entry not in (EMPTY, ANYTHING))]
        down, across = (range(min(side), max(side) + 1) for side in zip(*box, strict=True))
        held = {cell: entry for cell, entry in held.items() if cell[0] in down and cell[1] in across}
    held = {cell: entry for cell, entry in held.items() if entry != ANYTHING and not (entry == EMPTY and cell in holes)}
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


def write_answer(document: Document, *, wide: bool = False) -> tuple[list[str], list[str]]:
    """A document's answer as an entry for each cell, or no entries; and the losses. `wide` allows numbers over 9."""
    if document.stored is None:
        return [], []
    answer, letters = document.stored.answer, document.stored.letters
    entries, untypable = [], []
    for cell in rectangle(document.rows, document.cols):
        held = (answer.digits or {}).get(cell)
        entry = letters.get(cell, "").lower() or ",".join(map(str, held or ()))
        if not entry:
            # A given under "." would make the puzzle unsolvable.
            empty = (held == () or cell in document.holes) and cell not in document.givens
            entry = EMPTY if empty else ANYTHING
        elif not re.fullmatch("[0-9]+|[a-z]" if wide else "[0-9a-z]", entry):
            entry = ANYTHING
            if cell not in document.givens:
                untypable.append(cell)
        entries.append(entry)
    layers = {
        "shading": answer.shaded,
        f"the {answer.mark_name or 'mark'}s": answer.marks,
        "the lines between cells": answer.loop,
        "the lines along cell borders": answer.edges,
        "the double lines, bars and half-shaded cells": answer.figures,
        "the regions": answer.regions,
        "the tiles": answer.tiles,
    }
    losses = [
        f"The answer check holds only digits, so it leaves out {name}." for name, layer in layers.items() if layer
    ]
    if untypable:
        names = ", ".join(map(cell_name, untypable[:8])) + (", ..." if len(untypable) > 8 else "")
        losses.append(
            f"SudokuPad takes one character in a cell, so it does not check {len(untypable)} of them: {names}."
        )
    to_type = (
        entry
        for cell, entry in zip(rectangle(document.rows, document.cols), entries, strict=True)
        if cell not in document.givens
    )
    complete = len(document.givens) == len(entries)
    if not complete and all(entry in (EMPTY, ANYTHING) for entry in to_type):
        return [], losses
    return entries, losses
