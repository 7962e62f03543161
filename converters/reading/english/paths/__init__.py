"""A second reading for the sentences about a loop, snake or path that the solver draws among digits.

Its grammar is in this package, and is imported only for a text that may need it.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluegraph.deadline import Deadline
    from converters.reading.english.parsed import Parsed

_LINE = re.compile(r"\b(?:loop|snake|path|route|circuit|trail)s?\b|\bdraw\b[^.]{0,60}\bline\b", re.I)
_DIGITS = re.compile(r"su[dk]o[kd]u|\bdigits?\b", re.I)


def with_paths(parsed: list[Parsed], deadline: Deadline) -> list[Parsed]:
    """The sentences, of which those about such a line are read by its own grammar; in a kakuro, only if unread."""
    text = " ".join(entry.sentence.text for entry in parsed)
    kakuro = "kakuro" in text.lower()
    if not _LINE.search(text) or not (any(e.status == "unread" for e in parsed) if kakuro else _DIGITS.search(text)):
        return parsed
    from converters.reading.english.paths.text import reread

    again = reread(parsed, deadline)
    return [new if old.status == "unread" or not kakuro else old for old, new in zip(parsed, again, strict=True)]
