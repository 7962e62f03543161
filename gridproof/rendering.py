"""`render`: the puzzle as a picture."""

from __future__ import annotations

import os
from base64 import b64encode
from dataclasses import replace
from typing import Literal, NamedTuple, Unpack

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.document import Document
from cluegraph.errors import InputError
from cluegraph.prospect import Prospect
from gridproof import checks
from gridproof.puzzle import Options, Puzzle, Source

Kind = Literal["svg", "png"]


def render(puzzle: Source, to: Kind = "svg", *, solution: bool = False, **options: Unpack[Options]) -> bytes:
    """The bytes of an SVG or PNG file. With `solution`, raises `Unproved` unless the puzzle has exactly one."""
    if to not in ("svg", "png"):
        raise InputError("A picture is either svg or png.")
    opened = Puzzle(puzzle, options)
    if not solution:
        return picture(opened, to)
    from gridproof.solving import only_answer, proved

    return picture(opened, to, only_answer(proved(opened)))


def picture(puzzle: Puzzle, kind: Kind, answer: Answer | None = None) -> bytes:
    """A puzzle with fog is drawn as a solver first sees it, unless it is solved."""
    from converters import render as drawing

    placed = answer and checks.in_document(puzzle, answer)
    document = replace(puzzle.document, fog=None) if answer else puzzle.document
    return drawing.png(document, placed) if kind == "png" else drawing.svg(document, placed).encode()


class Plate(NamedTuple):
    """A picture for a page. It goes in as an image, so that nothing in it can reach the page."""

    source: str
    box: tuple[float, ...]
    """Its left, top, width and height in cells, from the corner of the playing grid."""


def plate(document: Document, board: Board, shown: Answer | Prospect | None = None) -> Plate:
    """The setter's view: no fog, and labels on the rows and columns."""
    from converters.pencilling import with_pencil_marks
    from converters.render.page import page
    from converters.shown import with_solution_shown

    if isinstance(shown, Prospect):
        document = with_pencil_marks(document, shown.shifted(board.origin))
    elif shown:
        document = with_solution_shown(document, shown.shifted(board.origin))
    drawing = page(replace(document, fog=None), board)[0]
    x, y, width, height = map(float, drawing.partition('viewBox="')[2].partition('"')[0].split())
    source = f"data:image/svg+xml;base64,{b64encode(drawing.encode()).decode()}"
    return Plate(source, (round(x - board.origin[1], 3), round(y - board.origin[0], 3), width, height))


def kind_of(path: str) -> Kind:
    """The kind of picture that a file's name asks for; `-` is SVG on standard output."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in (".svg", ".png") and path != "-":
        raise InputError("The picture's file name must end in .svg or .png.")
    return "png" if suffix == ".png" else "svg"
