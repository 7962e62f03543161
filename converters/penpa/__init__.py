"""Penpa+ links on square grids: `decode` reads one, `encode` writes one."""

from __future__ import annotations

from cluegraph.document import Document, Written
from converters.penpa.decoding import decode, left_behind

__all__ = ["decode", "encode", "left_behind"]


def encode(document: Document, edit: bool = False) -> Written:
    """A solve link, or an edit link, that shows the document and checks its stored answer.

    What came from a Penpa+ link and has not been changed is written back as it was.
    """
    from converters.penpa.writing import link

    return link.encode(document, edit)
