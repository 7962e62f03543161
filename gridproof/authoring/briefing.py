"""`brief`: all that an assistant needs in order to write a puzzle's script."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Unpack

from cluegraph.geometry import cell_name
from gridproof.puzzle import Options, Puzzle, Source
from gridproof.terminal.wording import grid_facts, has_odd_boxes, one_line
from rulescript import reference

USUAL_LENGTH = 20_000
_MOST_STATED = 1_500
"""Characters of statements. A rule that takes more has its cells written out, and is better said afresh."""
_MOST_LISTED = 1_500
"""Characters for the marks of one group. A script loops over them, so it seldom needs to see them all."""


def brief(puzzle: Source, **options: Unpack[Options]) -> str:
    """A text to paste into any assistant. Its reply is a script. The stored answer is no part of it."""
    return Brief(Puzzle(puzzle, options)).text()


class Brief:
    """What the user adds or dismisses is left out, since that is applied to the script afterwards."""

    def __init__(self, puzzle: Puzzle) -> None:
        from converters.reading.scripting.reader import with_listings

        self._puzzle = puzzle = puzzle.uncorrected()
        self._notes = with_listings(puzzle.reading, puzzle.document, puzzle.deadline)
        self.groups = {note.text: note.marks for note in self._notes if note.kind == "marks" and note.marks}
        """Each group's marks, written out."""

    def text(self) -> str:
        puzzle = self._puzzle
        write, rules = puzzle.reading.script, puzzle.reading.rules or puzzle.document.rules
        so_far = re.sub(r'(?m)^(todo\(".*"\))  # .*', r"\1", write(_MOST_STATED)) if write else puzzle.script or ""
        task = {"The task": Path(__file__).with_name("task.md").read_text("utf-8")}
        own = {
            "The grid": "\n".join(self._grid()),
            "The rules": _fenced(rules or "(The link has no rules text.)", "text"),
            "The marks": "\n".join(self._marks()) or "None.",
            "The script so far": _fenced(so_far.replace("\n\n", "\n"), "python"),
        }
        language = reference.in_short(f"{rules}\n{so_far}", USUAL_LENGTH - len(_sections(task | own)) - 100)
        return _sections(task | {"The language": language} | own)

    def _grid(self) -> Iterator[str]:
        document, board = self._puzzle.document, self._puzzle.reading.graph.board
        yield from [f"Title: {one_line(document.title)[:100]}"] * bool(document.title)
        yield "; ".join(grid_facts(board)) + "."
        if has_odd_boxes(board):
            yield "The number of each cell's box, or . for none:"
            for r in range(board.rows):
                yield " ".join(str(board.box_of.get((r, c), -1) + 1 or ".") for c in range(board.cols))
        holes = [cell_name((r, c)) for r in range(board.rows) for c in range(board.cols) if (r, c) not in board]
        yield from [f"Not cells: {_cut(' '.join(holes))}"] * bool(holes)

    def _marks(self) -> Iterator[str]:
        sentences = {note.text for note in self._notes if note.kind == "sentence"}
        sentences |= {f"writing on {name}" for name in self.groups}
        for note in self._notes:
            if note.kind == "marks" and note.marks:
                yield f'- "{one_line(note.text)}" ({len(note.marks)}): {_cut("; ".join(note.marks))}'
            elif note.kind == "marks" and note.status == "unread" and note.text not in sentences:
                yield f"- No group, but note {one_line(note.text)}: {one_line(note.meaning)}"


def _sections(texts: Mapping[str, str]) -> str:
    return "\n\n".join(f"# {title}\n\n{text.strip()}" for title, text in texts.items())


def _cut(listing: str) -> str:
    return one_line(listing if len(listing) <= _MOST_LISTED else f"{listing[:_MOST_LISTED].rpartition(' ')[0]} ...")


def _fenced(text: str, kind: str) -> str:
    """With a fence that nothing in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{kind}\n{text.strip()}\n{fence}"
