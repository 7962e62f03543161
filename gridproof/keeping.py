"""Whether a link's answer check can be kept: not its scratch digits, and not under rules that make it wrong."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cluegraph.document import Document
from cluegraph.errors import InputError
from cluegraph.geometry import Cell, moved, rectangle
from converters.stripping import without_answer
from gridproof.carrying import differences
from gridproof.puzzle import Puzzle


class Kept(NamedTuple):
    document: Document
    losses: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def kept(puzzle: Puzzle, document: Document) -> Kept:
    """The document with as much of its answer check as is still right."""
    if document.stored is None:
        return Kept(document)
    try:
        if document.rules != puzzle.source_document.rules and not _still_fits(puzzle):
            lost = "The answer check is left out, because it is not proved right under the new rules."
            return Kept(without_answer(document), losses=(lost,))
        stray = strays(puzzle)
    except InputError:  # A drawing that cannot be read still converts.
        stray = {}
    if not stray:
        return Kept(document)
    listed = ", ".join(list(stray.values())[:8])
    if puzzle.reading.unread:
        return Kept(document, warnings=(f"The answer check demands {listed} outside the grid, which may be a slip.",))
    stored = document.stored
    digits = {cell: held for cell, held in (stored.answer.digits or {}).items() if cell not in stray}
    letters = {cell: text for cell, text in stored.letters.items() if cell not in stray}
    stored = replace(stored, answer=replace(stored.answer, digits=digits if any(digits.values()) else None))
    warning = f"The answer check leaves out {listed} outside the grid, which is no part of the answer."
    return Kept(replace(document, stored=replace(stored, letters=letters)), warnings=(warning,))


def _entries(document: Document) -> dict[Cell, str]:
    """What the check wants typed."""
    digits = (document.stored.answer.digits or {}) if document.stored else {}
    typed = {cell: "".join(map(str, held)) for cell, held in digits.items() if held}
    typed |= document.stored.letters if document.stored else {}
    return {cell: text for cell, text in typed.items() if cell not in document.givens}


def _in_the_margin(document: Document) -> dict[Cell, str]:
    drawn = set(rectangle(document.rows, document.cols)) - document.holes
    return {cell: text for cell, text in _entries(document).items() if drawn and cell not in drawn}


def strays(puzzle: Puzzle) -> dict[Cell, str]:
    """The entries of the check beside the grid, other than those of outside clues that the solver finds."""
    if not (entries := _in_the_margin(puzzle.document)):
        return {}
    board = puzzle.reading.graph.board
    own = {moved(cell, board.origin) for cell in (*board.cells, *board.margin)}
    return {cell: text for cell, text in entries.items() if cell not in own}


def _still_fits(puzzle: Puzzle) -> bool:
    """Whether the new rules give the same clues as the link's own, or just its answer."""
    from gridproof.solving import proved
    from gridproof.verification.stored import Check

    source = puzzle.source_document
    if puzzle.reading.unread:
        return not source.rules  # Rules that were only missing are taken to be those that the check was made for.
    before = puzzle.read(source, ())
    if not before.unread and not any(differences(puzzle, before.graph)):
        return True
    result, check = proved(puzzle), Check.of(puzzle)
    return bool(result.verdict == "unique" and result.answer and check and not check.faults(result.answer))
