"""Gather a puzzle's rules: from its text, and from its title and tags where the text leaves off."""

from __future__ import annotations

import re

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from converters.reading.binding.draft import Draft
from converters.reading.english.parsed import Parsed
from converters.reading.english.parser import parse
from converters.reading.marks.grid import find_board
from converters.reading.result import Note

__all__ = ["Parsed", "missing_genre", "rules_of"]

_LATEST: dict[str, tuple[Parsed, ...]] = {}
"""The last text, which is read again for each link that is written and each try."""
_OTHER_KINDS = re.compile(r"su[dk]o[kd]u|kakuro", re.I)


def forget() -> None:
    """How a text is read depends on the catalogue."""
    _LATEST.clear()


def rules_of(document: Document, deadline: Deadline) -> list[Parsed]:
    """The sentences with their rules. A title or tag that is evidence comes last, like a sentence."""
    found = _LATEST.get(document.rules) or tuple(parse(document.rules, deadline))
    _LATEST.clear()
    _LATEST[document.rules], parsed = found, list(found)
    relations = {rule.relation for entry in parsed for rule in entry.rules}
    if relations == {"sudoku"} and document.title and not document.typed:
        from converters.reading.english.titles import unexplained_name

        return parsed + unexplained_name(document)
    if _OTHER_KINDS.search(document.rules) or "sudoku" in relations:
        return parsed
    boxed = has_sudoku_boxes(document)
    if not boxed or any(entry.status == "unread" for entry in parsed):
        from converters.reading.english.grammar.pencil.choosing import pencil_rules

        if pencil := pencil_rules(document, parsed, deadline, boxed):
            return pencil
    if document.title or document.tags:
        from converters.reading.english import titles

        if all(entry.status in ("harmless", "skipped") for entry in parsed):
            parsed += titles.variant_rules(document, deadline)
        elif not boxed:
            parsed += titles.kakuro_rule(document)
    return parsed


def has_sudoku_boxes(document: Document) -> bool:
    board = find_board(document)
    return bool(board.boxes) and {len(box) for box in board.boxes} == {board.rows} == {board.cols}


def missing_genre(draft: Draft) -> list[Note]:
    """For a grid with no rules that is not drawn as a sudoku, a note with the genres that it is drawn like."""
    document = draft.document
    bare = document.format == "penpa" and not (document.givens or draft.features)
    if draft.rules or document.typed or (has_sudoku_boxes(document) and not bare):
        return []
    from converters.reading.binding.pencil.suggesting import likely_genres

    titles = likely_genres(document)
    why = f"nothing names it; it is drawn like {' or '.join(titles)}"
    remedy = "".join(f"--rules '{title}'\n" for title in titles)
    return [Note("marks", "the kind of puzzle", "unread", why, remedy=remedy)] if titles else []
