"""Values out of JSON that many programs wrote, where a number may be a string and anything may be missing."""

from __future__ import annotations

import re
from typing import Any

from cluegraph.errors import InputError
from cluegraph.geometry import Point
from converters import limits

Json = dict[str, Any]

_NUMBER = re.compile(r"\s*([-+]?(?:\d{1,20}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?)(?:px)?\s*", re.ASCII)
_TAG = re.compile(r"</?(?:(br|p|div|li)|b|i|u|em|strong|span|ul|ol|a)(?:\s+[a-z-]+=[^<>]{0,500})?\s?/?>")


def items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def fields(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def objects(value: object) -> list[Json]:
    """The objects in a list that are not empty."""
    found = [item for item in items(value) if item and isinstance(item, dict)]
    limits.check(len(found), limits.MAX_MARKS, "marks")
    return found


def table(value: object) -> tuple[list[list[Any]], int, int]:
    """A list of rows that is within the limits, with its height and its greatest width."""
    grid = [items(row) for row in items(value)]
    rows, cols = len(grid), max(map(len, grid), default=0)
    limits.check_grid(rows, cols)
    return grid, rows, cols


def text(value: object) -> str:
    """A string or a number, as JavaScript would print it."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return ""
    return repr(value).removesuffix(".0")


def prose(value: object) -> str:
    """A text, or a list of paragraphs, with plain line breaks."""
    joined = "\n".join(map(text, value)) if isinstance(value, list) else text(value)
    limits.check(len(joined), limits.MAX_TEXT, "characters in one text")
    return joined.replace("\r\n", "\n").replace("\r", "\n").strip()


def without_markup(value: str) -> str:
    """Text that an app treats as HTML. Only real tags are dropped, so that `A<B` survives."""
    if "<" not in value and "&" not in value:
        return value
    import html

    bare = _TAG.sub(lambda tag: "\n" if tag[1] else "", value)
    return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), bare).strip()


def maybe_number(value: object) -> float | None:
    if isinstance(value, str):
        found = _NUMBER.fullmatch(value)
        return float(found[1]) if found else None
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(max(-1e12, min(1e12, value)))


def number(value: object, default: float = 0.0) -> float:
    found = maybe_number(value)
    return default if found is None else found


def whole(value: object) -> int | None:
    """The integer that a value spells, if it does."""
    if type(value) is int:
        return value
    spelled = text(value).strip()
    return int(spelled) if re.fullmatch(r"-?[0-9]{1,18}", spelled) else None


def wholes(value: object) -> tuple[int, ...]:
    return tuple(found for found in map(whole, items(value)) if found is not None)


def length(value: float) -> float:
    """A size or a coordinate in cells, without floating-point dust."""
    if not abs(value) <= limits.MAX_COORDINATE:
        raise InputError(f"The puzzle is too large: a mark reaches more than {limits.MAX_COORDINATE:,} cells away.")
    return round(value, 4) + 0.0


def point(row: float, col: float) -> Point:
    return (length(row), length(col))
