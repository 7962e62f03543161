"""Printing that survives hostile text, narrow encodings and closed pipes."""

from __future__ import annotations

import os
import re
import sys
from typing import TextIO

_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PUNCTUATION = str.maketrans("‘’“”–—×", "''\"\"--x")


class Unwritable(BaseException):
    """Standard output takes no more. Like Ctrl-C, this ends the program and is no fault of the puzzle in hand."""

    def __init__(self, error: OSError) -> None:
        self.error = error


def inert(text: str) -> str:
    """The text with every character that would command a terminal, or turn its writing round, spelled out."""
    return _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def say(text: str) -> None:
    try:
        _write(sys.stdout, text)
    except OSError as error:
        raise Unwritable(error) from None


def warn(text: str) -> None:
    try:
        _write(sys.stderr, text)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Send what is left of a broken stream nowhere, so that Python's last flush does not complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def width() -> int:
    import shutil

    return shutil.get_terminal_size().columns


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    text, encoding = inert(text), stream.encoding or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        from gridproof.terminal.grid import PLAIN

        text = text.translate(PLAIN).translate(_PUNCTUATION).encode(encoding, "replace").decode(encoding)
    stream.write(text + "\n")
    stream.flush()
