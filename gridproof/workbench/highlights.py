"""Where in the rules text and in the script the notes of a reading belong."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from converters.reading.result import Note

Span = tuple[int, int, str]
"""A start, an end and a kind. Later spans lie over earlier ones."""


def in_rules(rules: str, notes: Sequence[Note]) -> Iterator[Span]:
    for note in notes:
        if note.kind == "sentence" and (note.status == "unread" or note.unsure):
            for start, end in _places(note.text, rules, 0, len(rules)):
                yield start, end, "unsure" if note.unsure else "unread"
                for words in re.findall('"([^"]+)"', note.meaning) if not note.unsure else ():
                    yield from ((*place, "stuck") for place in _places(words, rules, start, end))


def in_script(script: str, notes: Sequence[Note]) -> Iterator[tuple[int, str]]:
    """The lines that left something unread, each with why."""
    yield from ((n, "still to do.") for n, text in enumerate(script.split("\n"), 1) if text.startswith("todo("))
    for note in notes:
        line = re.search(r"\bline (\d+)", note.text if note.kind == "statement" else note.meaning)
        if line and note.status == "unread":
            yield int(line[1]), note.meaning


def _places(words: str, text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The reader has evened out spaces, quotes and dashes, so only the words are looked for."""
    pattern = r"[\W_]*".join(map(re.escape, re.findall(r"[^\W_]+", words)))
    found = re.compile(rf"(?<![^\W_]){pattern}(?![^\W_])", re.I).finditer(text, start, end) if pattern else ()
    return (match.span() for match in found)
