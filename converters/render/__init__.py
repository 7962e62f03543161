"""Pictures of a puzzle, with or without its solution."""

from __future__ import annotations

from cluegraph.answer import Answer
from cluegraph.document import Document
from converters.render.page import page
from converters.shown import with_solution_shown

__all__ = ["png", "svg"]

_PIXELS_PER_CELL = 96
_LONGEST_SIDE = 4000


def svg(document: Document, answer: Answer | None = None) -> str:
    """An SVG whose user units are the document's cells: x is the column and y the row."""
    return page(document if answer is None else with_solution_shown(document, answer))[0]


def png(document: Document, answer: Answer | None = None) -> bytes:
    """The same picture in pixels, lettered in a font that is installed with the program."""
    from importlib.resources import files

    import resvg_py

    text, height, width = page(document if answer is None else with_solution_shown(document, answer))
    scale = min(_PIXELS_PER_CELL, _LONGEST_SIDE / max(height, width))
    picture = resvg_py.svg_to_bytes(
        svg_string=text,
        width=round(width * scale),
        font_files=[str(files("font_source_sans_pro") / "files" / "SourceSansPro-Regular.ttf")],
        # The machine's own fonts, if it has any, supply only what that one lacks, such as emoji.
        skip_system_fonts=text.isascii(),
    )
    return bytes(picture)
