"""Text files as people save them."""

from __future__ import annotations

import json
import math
import os

from cluegraph.errors import InputError
from converters import limits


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
    from charset_normalizer import from_bytes

    if len(data) > limit:
        raise InputError(f"The input is too large: it has more than {limit:,} bytes.")
    # The first encoding that fits is taken: judged by how much like prose it looks, a script or a grid is garbled.
    encodings = [*(json.detect_encoding(end).removesuffix("-sig") for end in (data, data[-4:])), "cp1252"]
    text = from_bytes(data, 1, 1, math.inf, cp_isolation=encodings, preemptive_behaviour=False).best()
    if text is None or "\0" in str(text):
        raise InputError("The input is not text: give a link, or a file that holds one.")
    return str(text).replace("\r\n", "\n").replace("\r", "\n")
