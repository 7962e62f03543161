"""A second reading for the sentences about a loop, snake or path that the solver draws among digits.

Its grammar is in this package, and is imported only for a text that may need it.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluegraph.deadline import Deadline
    from converters.reading.language.parser import Parsed

_LINE = re.compile(r"\b(?:loop|snake|path|route|circuit|trail)s?\b|\bdraw\b[^.]{0,60}\bline\b", re.I)
_DIGITS = re.compile(r"su[dk]o[kd]u|\bdigits?\b", re.I)


def with_paths(parsed: list[Parsed], deadline: Deadline) -> list[Parsed]:
    """The sentences, of which those about such a line are read by its own grammar."""
    text = " ".join(entry.sentence.text for entry in parsed)
    if not _LINE.search(text) or not _DIGITS.search(text) or "kakuro" in text.lower():
        return parsed
    from converters.reading.language.paths.text import reread

    return reread(parsed, deadline)
