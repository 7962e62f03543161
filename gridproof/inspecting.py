"""`inspect`: how each sentence and each group of marks was read."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Unpack

from cluegraph.clue import Clue
from cluegraph.errors import InputError
from gridproof.puzzle import Options, Puzzle, Source
from gridproof.solving import author_json, reading_json

if TYPE_CHECKING:
    from converters.reading.result import Note, Reading


@dataclass(frozen=True)
class Inspection:
    """`str()` gives the text of the command line, and `to_json()` its `--json` object."""

    notes: tuple[Note, ...]
    """One for each sentence and each group of marks."""
    clues: tuple[Clue, ...]
    unread: tuple[Note, ...]
    assumed: tuple[str, ...]
    warnings: tuple[str, ...]
    seconds: float
    _puzzle: Puzzle = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        document, board = self._puzzle.document, self._puzzle.reading.graph.board
        return {
            "title": document.title,
            "author": document.author,
            "format": document.format,
            "rows": board.rows,
            "columns": board.cols,
            "digits": list(board.digits),
            "notes": [_note_json(note) for note in self.notes],
            "clues": [clue.to_json() for clue in self.clues],
            **reading_json(self.unread, self.assumed, self.warnings),
            "unsure": [note.text for note in self.notes if note.unsure],
            **author_json(self._puzzle),
            "seconds": self.seconds,
        }

    def to_toml(self) -> str:
        """The reading as a file to edit, which the `reading` option applies."""
        from converters.reading.saved import dump

        return dump(self._english())

    def to_script(self) -> str:
        """The reading as a rule script, with a `todo` for each sentence that is left. The `script` option takes it."""
        if self._puzzle.read_by and self._puzzle.script:
            return self._puzzle.script
        write = self._english().script
        assert write
        return write(None)

    def _english(self) -> Reading:
        if self._puzzle.script is not None:
            raise InputError("A script is its own saved reading: leave out --save.")
        return self._puzzle.reading

    def __str__(self) -> str:
        from gridproof.terminal.wording import inspect_text

        return inspect_text(self._puzzle, self.notes)


def inspect(puzzle: Source, **options: Unpack[Options]) -> Inspection:
    """Read a puzzle without solving it."""
    opened = Puzzle(puzzle, options)
    read = opened.reading
    clues = tuple(clue for clue in read.graph.clues if clue.role != "basic")
    notes = read.notes
    if opened.script is None and read.graph.board.cells:
        from converters.reading.scripting.reader import with_listings

        notes = with_listings(read, opened.document, opened.deadline)
    return Inspection(notes, clues, read.unread, read.assumed, read.warnings, opened.seconds(), opened)


def _note_json(note: Note) -> dict[str, Any]:
    return {
        "kind": note.kind,
        "text": note.text,
        "status": note.status,
        "unsure": note.unsure,
        "meaning": note.meaning,
        "cells": [list(cell) for cell in note.cells],
        "remedy": note.remedy,
        "marks": list(note.marks),
    }
