"""How large a puzzle may be. Every reader refuses what is past these, before it does the work."""

from __future__ import annotations

import json
import re
from typing import Any

from cluegraph.document import Document
from cluegraph.drawing import Cage, Line, Text
from cluegraph.errors import InputError

MAX_INPUT = 4_000_000
"""Characters of pasted text; bytes of a file or of a server's reply."""
MAX_PASTE = 2_000_000
"""Characters of a text or a page in which links are looked for."""
MAX_TAGS = 20_000
"""Tags of a page in HTML."""
MAX_LINK = 1_000_000
"""Characters of packed data in one link."""
MAX_INFLATED = 4_000_000
"""Characters that a link may unpack to."""
MAX_NESTING = 40
"""Depth of lists and objects."""
MAX_SIDE = 120
"""Rows, or columns, margins included."""
MAX_MARKS = 60_000
MAX_POINTS = 200_000
"""Points of all lines and cells of all cages, regions and typed constraints."""
MAX_TEXT = 50_000
"""Characters of the rules, or of any other one text."""
MAX_COORDINATE = 1_000
"""How far from the grid, in cells, a mark may lie."""
LONG_LINK = 8_000
"""A link that is written longer than this gets a warning."""

_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def check(amount: int, limit: int, what: str) -> None:
    """Refuse an amount that is past its limit. `what` is a plural: "marks"."""
    if amount > limit:
        raise InputError(f"The puzzle is too large: it has more than {limit:,} {what}.")


def check_grid(rows: int, cols: int) -> None:
    if rows < 1 or cols < 1:
        raise InputError("The puzzle has no cells.")
    check(rows, MAX_SIDE, "rows")
    check(cols, MAX_SIDE, "columns")


def check_document(document: Document) -> Document:
    """The document, if it is within every limit."""
    check_grid(document.rows, document.cols)
    marks = document.picture()
    check(len(marks), MAX_MARKS, "marks")
    check(len(document.typed), MAX_MARKS, "constraints")
    points = sum(len(region) for region in document.regions)
    points += sum(len(typed.cells) + sum(map(len, typed.groups)) for typed in document.typed)
    texts = [document.title, document.author, document.success, *document.givens.values()]
    for mark in marks:
        if isinstance(mark, Line):
            points += len(mark.points)
        elif isinstance(mark, Cage):
            points += len(mark.cells)
            texts.append(mark.label)
        elif isinstance(mark, Text):
            texts.append(mark.text)
    check(points, MAX_POINTS, "points in its lines and cages")
    check(len(document.rules), MAX_TEXT, "characters of rules")
    check(max(map(len, texts)), MAX_TEXT, "characters in one text")
    return document


def parse_json(text: str) -> Any:
    """JSON within the limits, with NaN as null and half characters replaced.

    Raises `InputError` past a limit, and `json.JSONDecodeError` if the text is not JSON.
    """
    check(len(text), MAX_INFLATED, "characters of data")
    try:
        data = json.loads(text, parse_constant=lambda _: None, parse_int=_integer, parse_float=_real, strict=False)
    except RecursionError:
        raise InputError(f"The puzzle is too large: it has more than {MAX_NESTING} levels of nesting.") from None
    level, depth = [data], 0
    while level := [inner for inner in level if isinstance(inner, list | dict) and inner]:
        depth += 1
        check(depth, MAX_NESTING, "levels of nesting")
        level = [inner for outer in level for inner in (outer.values() if isinstance(outer, dict) else outer)]
    if _SURROGATE.search(text) or _ESCAPED_SURROGATE.search(text):
        return json.loads(whole_characters(json.dumps(data, ensure_ascii=False)))
    return data


def whole_characters(text: str) -> str:
    """The text with UTF-16 pairs joined and lone halves replaced, so that it can be printed."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def _integer(digits: str) -> int | str:
    """A very long run of digits is an answer that lost its quotes, and is slow to convert."""
    return int(digits) if len(digits) < 19 else digits


def _real(digits: str) -> float | None:
    value = float(digits)
    return value if abs(value) < 1e300 else None
