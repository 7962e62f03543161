"""Whether two bound drawings come to the same statements on the same marks, so that one run serves for both."""

from __future__ import annotations

import re

from converters.reading.binding import script
from converters.reading.binding.draft import Draft
from converters.reading.scripting.sheet import Sheet

_EACH_MARK = re.compile(r"for \w+ in marks\([^()]*\):")


def is_alike(sheet: Sheet, other: Draft) -> bool:
    """`sheet` has been run, and was read in full. False leaves the question open."""
    if not _is_whole(other) or (own := _statements(other)) != _statements(sheet.draft):
        return False
    texts = (text for statement in own for text in statement if not _EACH_MARK.fullmatch(text))
    ordered = any("marks(" in text or "cells_of(" in text for text in texts)
    return sheet.is_like(Sheet(other.document, (), other), sized=False, ordered=ordered)


def _is_whole(draft: Draft) -> bool:
    """Whether its statements leave no mark over, and no plug-in adds to them."""
    marks = (feature for feature in draft.features if feature not in draft.taken)
    left = any(one not in draft.explained or (one.label and one not in draft.labels_read) for one in marks)
    unread = draft.document.unseen or any(note.status == "unread" for note in draft.notes)
    return not (left or unread) and all(isinstance(unit.truth, str) for unit in draft.units)


def _statements(draft: Draft) -> set[tuple[str, str]]:
    """Each with the loop that it is in."""
    found = {("", "\n".join(script.opening(draft)))}
    for text in (*script.checks(draft, draft.units), *script.statements(draft, draft.units)):
        head, *body = text.split("\n    ")
        flat = _EACH_MARK.fullmatch(head) and all(line.startswith("assert ") for line in body)
        found.update([(head, line) for line in body] if flat else [("", text)])
    return found
