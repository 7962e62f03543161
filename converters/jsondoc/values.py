"""Marks and typed constraints as JSON values. Reading is strict, and says where a value is wrong."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from cluegraph.document import Typed
from cluegraph.drawing import Cage, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.errors import InputError
from cluegraph.geometry import Cell, Point
from converters import limits, loose
from converters.colours import parse_colour
from converters.loose import Json

Value = TypeVar("Value")
_MARKS: dict[str, Any] = {"line": Line, "shape": Shape, "text": Text, "cage": Cage, "fill": Fill, "symbol": Symbol}
_PAIRS = ("difference", "ratio", "sum")
_GLOBAL = (
    "antiknight", "antiking", "disjoint", "nonconsecutive", "norowcol", "globalentropy", "negative difference",
    "negative ratio", "negative sum", "clone", "unknown",
)  # fmt: skip
_OUTSIDE = ("littlekiller", "sandwich", "xsum", "skyscraper", "numberedroom")


def refuse(where: str, expected: str) -> NoReturn:
    raise InputError(f"The JSON document is not valid: {where} should be {expected}.")


def changed_fields(value: Any) -> Json:
    """The fields of a dataclass that do not have their default."""
    return {f.name: getattr(value, f.name) for f in dataclasses.fields(value) if getattr(value, f.name) != f.default}


def write_mark(mark: Mark) -> Json:
    return {"type": type(mark).__name__.lower(), **changed_fields(mark)}


def write_typed(typed: Typed) -> Json:
    return changed_fields(typed) | ({"marks": [write_mark(mark) for mark in typed.marks]} if typed.marks else {})


def listed(read: Callable[[Any, str], Value]) -> Callable[[Any, str], tuple[Value, ...]]:
    def read_all(value: Any, where: str) -> tuple[Value, ...]:
        if not isinstance(value, list):
            refuse(where, "a list")
        limits.check(len(value), limits.MAX_MARKS, "entries in one list")
        return tuple(read(item, f"{where}[{index}]") for index, item in enumerate(value))

    return read_all


def optional(read: Callable[[Any, str], Value]) -> Callable[[Any, str], Value | None]:
    return lambda value, where: None if value is None else read(value, where)


def text(value: Any, where: str) -> str:
    return value if isinstance(value, str) else refuse(where, "a string")


def flag(value: Any, where: str) -> bool:
    return value if isinstance(value, bool) else refuse(where, "true or false")


def whole(value: Any, where: str) -> int:
    return value if type(value) is int else refuse(where, "a whole number")


def number(value: Any, where: str) -> float:
    if type(value) not in (int, float) or abs(value) > limits.MAX_COORDINATE:
        refuse(where, f"a number within {limits.MAX_COORDINATE:,} of 0")
    return float(value)


def size(value: Any, where: str) -> float:
    return number(value, where) if number(value, where) >= 0 else refuse(where, "0 or more")


def pair(read: Callable[[Any, str], Value]) -> Callable[[Any, str], tuple[Value, Value]]:
    def read_both(value: Any, where: str) -> tuple[Value, Value]:
        if not isinstance(value, list) or len(value) != 2:
            refuse(where, "a pair")
        return read(value[0], where), read(value[1], where)

    return read_both


def colour(value: Any, where: str) -> str:
    return parse_colour(value) or refuse(where, 'a colour such as "#ff0000"')


def digit_range(value: Any, where: str = "digits") -> tuple[int, int] | None:
    found = optional(pair(whole))(value, where)
    return found if found is None or 0 <= found[0] <= found[1] < 1000 else refuse(where, "a least and a greatest digit")


def built(kind: Callable[..., Value], readers: dict[str, Callable[[Any, str], Any]], value: Any, where: str) -> Value:
    """A dataclass from an object. Keys that a later release may have added are passed over."""
    if not isinstance(value, dict):
        refuse(where, "an object")
    found = {}
    for field in dataclasses.fields(kind):  # type: ignore[arg-type]
        if field.name in value and field.name in readers:
            found[field.name] = readers[field.name](value[field.name], f"{where}.{field.name}".lstrip("."))
        elif field.default is field.default_factory:
            refuse(f"{where}.{field.name}".lstrip("."), "present")
    return kind(**found)


class Reader:
    """Reads values whose cells must lie in a grid."""

    def __init__(self, rows: int, cols: int) -> None:
        self._rows, self._cols = rows, cols
        self.cells = listed(self.cell)
        point: Callable[[Any, str], Point] = pair(number)
        self._mark_fields: dict[str, Callable[[Any, str], Any]] = {
            **dict.fromkeys(("width", "height", "head", "border_width", "size"), size),
            **dict.fromkeys(("dashed", "over", "rounded", "hidden"), flag),
            **dict.fromkeys(("text", "label", "name"), text),
            **dict.fromkeys(("fill", "border", "colour"), optional(colour)),
            "points": listed(point),
            "at": point,
            "angle": number,
            "anchor": lambda v, where: v if v in ("middle", "start", "end") else refuse(where, "middle, start or end"),
            "cells": self.cells,
            "cell": self.cell,
            "unique": optional(flag),
            "value": lambda v, where: listed(whole)(v, where) if isinstance(v, list) else whole(v, where),
        }

    def cell(self, value: Any, where: str, margin: int = 0) -> Cell:
        r, c = pair(whole)(value, where)
        if not (-margin <= r < self._rows + margin and -margin <= c < self._cols + margin):
            refuse(where, "a cell of the grid")
        return r, c

    def nearby(self, value: Any, where: str) -> Cell:
        """A vertex, or a cell outside the grid: Penpa+ has two rings of them."""
        return self.cell(value, where, 2)

    def mark(self, value: Any, where: str) -> Mark:
        kind = _MARKS.get(loose.text(loose.fields(value).get("type")))
        if kind is None:
            refuse(f"{where}.type", "one of " + ", ".join(_MARKS))
        mark: Mark = built(kind, self._mark_fields, value, where)
        if isinstance(mark, Text | Cage | Fill) and not mark.colour:
            refuse(f"{where}.colour", "a colour")
        if isinstance(mark, Line) and len(mark.points) < 2:
            refuse(f"{where}.points", "two points or more")
        if isinstance(mark, Cage) and not mark.cells:
            refuse(f"{where}.cells", "one cell or more")
        return mark

    def typed(self, value: Any, where: str) -> Typed:
        readers: dict[str, Callable[[Any, str], Any]] = {
            "kind": text,
            "cells": self.cells,
            "value": optional(whole),
            "values": listed(whole),
            "groups": listed(self.cells),
            "sets": listed(listed(whole)),
            "outside": optional(self.nearby),
            "label": text,
            "marks": listed(self.mark),
        }
        typed = built(Typed, readers, value, where)
        if typed.kind in _PAIRS and len(typed.cells) != 2:
            refuse(f"{where}.cells", "two cells")
        if (typed.kind not in _GLOBAL and not typed.cells) or not all(typed.groups) or not all(typed.sets):
            refuse(where, "a constraint with no empty list of cells or digits")
        if typed.kind.startswith("negative ") and any(len(group) != 2 for group in typed.groups):
            refuse(f"{where}.groups", "pairs of cells")
        if typed.kind in _OUTSIDE and typed.outside is None:
            refuse(f"{where}.outside", "a cell")
        return typed
