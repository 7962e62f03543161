"""Text files as people save them."""

from __future__ import annotations

import codecs
import os

from cluegraph.errors import InputError
from converters import limits

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF", b"PK\x03\x04", b"\x1f\x8b")


def read_text(path: str | os.PathLike[str], limit: int = limits.MAX_INPUT) -> str:
    """A file's text. `limit` is in bytes."""
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "that is not a file name"
        raise InputError(f"Cannot read {os.fspath(path)}: {reason.lower()}.") from None
    return decode_bytes(data, limit)


def decode_bytes(data: bytes, limit: int = limits.MAX_INPUT) -> str:
    """Text in UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line breaks and no byte order mark."""
    if len(data) > limit:
        raise InputError(f"The input is too large: it has more than {limit:,} bytes.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    start = data[:400]
    if encoding is None and start.count(0) * 3 > len(start):
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", "replace")
    text = text.rstrip("\0\x1a")
    if "\0" in text or data.startswith(_BINARY):
        raise InputError("The input is not text: give a link, or a file that holds one.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
