"""`render`: the puzzle as a picture."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Literal, Unpack

from cluegraph.answer import Answer
from cluegraph.errors import InputError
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


def picture(puzzle: Puzzle, kind: Kind, answer: Answer | None = None, *, through_fog: bool = False) -> bytes:
    """A puzzle with fog is drawn as a solver first sees it, unless it is solved or seen `through_fog`."""
    from converters import render as drawing

    placed = answer and checks.in_document(puzzle, answer)
    document = replace(puzzle.document, fog=None) if answer or through_fog else puzzle.document
    return drawing.png(document, placed) if kind == "png" else drawing.svg(document, placed).encode()


def kind_of(path: str) -> Kind:
    """The kind of picture that a file's name asks for; `-` is SVG on standard output."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in (".svg", ".png") and path != "-":
        raise InputError("The picture's file name must end in .svg or .png.")
    return "png" if suffix == ".png" else "svg"
