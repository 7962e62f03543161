"""Several links in one text: one puzzle in several apps, or a choice that only the user can make."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.drawing import Cage, Text
from cluegraph.errors import InputError
from converters.reading.reader import read

MOST_COMPARED = 8
"""More links than this are not one puzzle, and are not opened."""
_APPS = {
    "penpa": "Penpa+",
    "sudokupad": "SudokuPad",
    "fpuzzles": "f-puzzles",
    "sudokumaker": "SudokuMaker",
    "puzzlink": "puzz.link",
}


def the_one(opened: Sequence[Document | InputError], rules: str, deadline: Deadline) -> Document:
    """The first of the documents if all are one puzzle. If it has no rules, it gets these or those of another."""
    documents = [one for one in opened if isinstance(one, Document)]
    if not documents:
        raise next(one for one in opened if isinstance(one, InputError))
    rules = rules or next((document.rules for document in documents if document.rules), "")
    ruled = [replace(document, rules=document.rules or rules) for document in documents]
    if len(documents) == len(opened) and len({_outline(document, deadline) for document in ruled}) == 1:
        flagged = "variant" not in ruled[0].tags and any("variant" in document.tags for document in ruled)
        return replace(ruled[0], tags=(*ruled[0].tags, "variant")) if flagged else ruled[0]
    raise several(len(opened), [_described(one) for one in opened])


def several(count: int, described: Sequence[str] = ()) -> InputError:
    listed = "; ".join(f"{number}: {words}" for number, words in enumerate(described, 1))
    return InputError(
        f"There are {count} puzzles here{f' ({listed})' if listed else ''}: "
        "choose one with --pick N, or put each on a line of a file for --batch."
    )


def _described(one: Document | InputError) -> str:
    if isinstance(one, InputError):
        return f"not opened, {one}".removesuffix(".")
    title = " ".join(one.title.split())[:40]
    return " ".join(filter(None, (title and f'"{title}",', f"{one.rows}x{one.cols}", _APPS.get(one.format))))


def _outline(document: Document, deadline: Deadline) -> object:
    """What stays the same however an app draws a puzzle: its grid, givens, rules, marked cells and printed digits."""
    reading = read(document, deadline=deadline)
    board, clues = reading.graph.board, reading.graph.clues
    texts = [m.text if isinstance(m, Text) else m.label for m in document.picture() if isinstance(m, Text | Cage)]
    return (
        board.cells,
        frozenset((clue.cells, clue.name) for clue in clues if clue.role == "given"),
        sum(clue.role == "rule" for clue in clues),
        frozenset(frozenset(clue.cells) for clue in clues if clue.role == "mark" and not reading.unread),
        frozenset(cell for note in reading.notes if note.status != "harmless" for cell in note.cells),
        tuple(sorted(re.findall(r"\d", "".join((*texts, *document.givens.values()))))),
    )
