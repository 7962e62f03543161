"""The digits that a solver has entered in a link. They are no part of the puzzle, so only its own data has them."""

from __future__ import annotations

from cluegraph.document import Document
from cluegraph.geometry import Cell, rectangle
from converters import loose


def entered(document: Document) -> dict[Cell, int]:
    """In the document's cells."""
    texts: dict[Cell | None, str] = {}
    data = loose.fields(loose.fields(document.native).get("puzzle"))
    if document.format == "penpa":
        from converters.penpa.checking import solver_entries
        from converters.penpa.decoding import source_of

        if source := source_of(document):
            entries = (entry.partition(",") for entry in solver_entries(source[0], ["number"], False).get("number", ()))
            texts = {source[0].lattice.cell(int(key)): text for key, _, text in entries if key.isdigit()}
    elif document.format in ("fpuzzles", "sudokumaker"):
        rows = loose.items(data.get("grid")) or [loose.fields(data.get("puzzle")).get("cells")]
        cells = zip(
            rectangle(document.rows, document.cols), (c for row in rows for c in loose.items(row)), strict=False
        )
        texts = {cell: loose.text(loose.fields(own).get("value")).strip() for cell, own in cells}
    found = {cell: text for cell, text in texts.items() if cell and cell not in document.givens}
    return {cell: int(text) for cell, text in found.items() if text.isdecimal() and len(text) < 4}
