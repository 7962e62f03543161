"""The typed constraints of f-puzzles JSON, those of its common extensions included."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cluegraph.document import Typed
from cluegraph.drawing import Mark
from cluegraph.geometry import Cell, Point, ray, rectangle
from converters import limits, loose
from converters.looks import with_marks
from converters.loose import Json

FLAGS = {"antiknight": "antiknight", "antiking": "antiking", "disjointgroups": "disjoint"}
LINES = {"thermometer": "thermo", "palindrome": "palindrome", "betweenline": "between"}
EXTENSION_LINES = {
    "renban": "renban", "whispers": "whisper", "regionsumline": "regionsum", "regionsum": "regionsum",
    "entropicline": "groupline", "modularline": "groupline", "nabner": "nabner", "zipperline": "zipper",
    "doublearrow": "doublearrow", "slowthermometer": "slowthermo", "lockout": "lockout",
}  # fmt: skip
CELLS = ("odd", "even", "minimum", "maximum", "rowindexer", "columnindexer", "boxindexer")
EDGES = {"difference": "difference", "ratio": "ratio", "xv": "sum"}
OUTSIDE = {"littlekillersum": "littlekiller", "sandwichsum": "sandwich", "xsum": "xsum", "skyscraper": "skyscraper"}
DIRECTIONS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}
EXTENSIONS = {*EXTENSION_LINES.values(), "xsum", "skyscraper", "rowindexer", "columnindexer", "boxindexer"}
"""Kinds that the apps draw only through a cosmetic twin."""
_LISTS = (
    *LINES,
    *EXTENSION_LINES,
    *CELLS,
    *EDGES,
    *OUTSIDE,
    "arrow",
    "killercage",
    "extraregion",
    "quadruple",
    "clone",
)
KEYS = (*FLAGS, *_LISTS, "diagonal+", "diagonal-", "nonconsecutive", "negative")

_NAME = re.compile(r"R(-?\d{1,4}(?:\.\d{0,20})?)C(-?\d{1,4}(?:\.\d{0,20})?)", re.IGNORECASE | re.ASCII)


def positions(names: object) -> list[Point]:
    """Names such as `R1C2` as positions from 0, which in cosmetics may be fractions."""
    limits.check(len(loose.items(names)), limits.MAX_POINTS, "points in its lines and cages")
    found = (_NAME.fullmatch(loose.text(name).strip()) for name in loose.items(names))
    return [(float(name[1]) - 1, float(name[2]) - 1) for name in found if name]


def group_sets(key: str, size: int) -> tuple[tuple[int, ...], ...]:
    """The digit sets of an entropic or a modular line."""
    if key == "modularline":
        return tuple(tuple(range(first, size + 1, 3)) for first in (1, 2, 3) if first <= size)
    if key == "entropicline":
        third = (size + 1) // 3
        cuts = ((1, third + 1), (third + 1, size - third + 1), (size - third + 1, size + 1))
        return tuple(tuple(range(*cut)) for cut in cuts if cut[0] < cut[1])
    return ()


class _Misplaced(Exception):
    """A constraint names cells that it cannot have."""


class Constraints:
    def __init__(self, data: Json, rows: int, cols: int) -> None:
        self._data, self._rows, self._cols = data, rows, cols
        self._grid = frozenset(rectangle(rows, cols))
        self._plain: dict[str, frozenset[Cell]] = {}
        self._points = 0

    def read(self) -> list[Typed]:
        data, size = self._data, min(self._rows, self._cols)
        found = [Typed(kind) for key, kind in FLAGS.items() if data.get(key)]
        if data.get("diagonal+"):
            found.append(Typed("diagonal", tuple((size - 1 - i, i) for i in range(size))))
        if data.get("diagonal-"):
            found.append(Typed("diagonal", tuple((i, i) for i in range(size))))
        for key in _LISTS:
            for entry in loose.objects(data.get(key)):
                try:
                    found += self._entry(key, entry)
                except _Misplaced:
                    found.append(Typed("unknown", label=f"{key} on cells that do not fit it", marks=_stray(key, entry)))
                limits.check(len(found), limits.MAX_MARKS // 2, "constraints")
        for kind in ("minimum", "maximum"):
            self._plain[kind] = self._grid - {typed.cells[0] for typed in found if typed.kind == kind}
        return [with_marks(typed, open_cells=self._plain.get(typed.kind)) for typed in (*found, *self._negative(found))]

    def _cells(self, names: object, count: int | None = None) -> tuple[Cell, ...]:
        places = positions(names)
        self._count(len(places))
        if any(place not in self._grid for place in places) or count not in (None, len(places)):
            raise _Misplaced
        return tuple((int(r), int(c)) for r, c in places)

    def _count(self, points: int) -> None:
        self._points += points
        limits.check(self._points, limits.MAX_POINTS, "points in its lines and cages")

    def _entry(self, key: str, entry: Json) -> Iterator[Typed]:
        label = loose.text(entry.get("value")).strip()
        value = loose.whole(label)
        if key in OUTSIDE:
            yield self._outside(OUTSIDE[key], entry, value, label)
            return
        cells = self._cells(entry.get("cells", [entry.get("cell")]), 2 if key in EDGES else None)
        lines = tuple(filter(None, map(self._cells, loose.items(entry.get("lines")))))
        if kind := LINES.get(key) or EXTENSION_LINES.get(key):
            gap = value if kind in ("whisper", "lockout") else None
            yield from (Typed(kind, line, gap, sets=group_sets(key, self._rows)) for line in lines)
        elif key in CELLS:
            yield from (Typed(key, (cell,)) for cell in cells)
        elif key == "xv":
            total = {"X": 10, "V": 5, "XV": 15}.get(label.upper(), value)
            yield Typed("sum", cells, total, label=label if total is None else "")
        elif key in EDGES:
            yield Typed(key, cells, value if label else 1 + (key == "ratio"), label=label)
        elif not cells:
            return
        elif key == "arrow":
            yield Typed("arrow", in_reading_order(cells), groups=tuple(line for line in lines if len(line) > 1))
        elif key == "killercage":
            yield Typed("killer", tuple(dict.fromkeys(cells)), value or None, label="" if value == 0 else label)
        elif key == "extraregion":
            yield Typed("extraregion", tuple(dict.fromkeys(cells)))
        elif key == "quadruple":
            values = loose.wholes(entry.get("values"))
            if len(values) != len(loose.items(entry.get("values"))):
                yield Typed("unknown", label="a quadruple that lists something other than digits")
            yield Typed("quadruple", cells, values=values)
        else:
            yield Typed("clone", groups=(cells, self._cells(entry.get("cloneCells"), len(cells))))

    def _outside(self, kind: str, entry: Json, value: int | None, label: str) -> Typed:
        places = positions([entry.get("cell")])
        if not places:
            raise _Misplaced
        outside = (round(places[0][0]), round(places[0][1]))
        step = inwards(outside, self._rows, self._cols)
        if kind == "littlekiller":
            step = DIRECTIONS.get(loose.text(entry.get("direction")), (0, 0))
        cells = tuple(ray(outside, step, self._grid.__contains__)) if step != (0, 0) else ()
        if not cells:
            raise _Misplaced
        self._count(len(cells))
        return Typed(kind, cells, value, outside=outside, label=label)

    def _negative(self, found: list[Typed]) -> Iterator[Typed]:
        dots = tuple(typed.cells for typed in found if typed.kind in ("difference", "ratio"))
        if self._data.get("nonconsecutive"):
            yield Typed("negative difference", values=(1,), groups=dots) if dots else Typed("nonconsecutive")
        for name in dict.fromkeys(loose.text(n).strip().lower() for n in loose.items(self._data.get("negative"))[:20]):
            if name == "ratio":
                ratios = {typed.value for typed in found if typed.kind == "ratio" and typed.value}
                yield Typed("negative ratio", values=tuple(sorted(ratios or {2})), groups=dots)
            elif name == "xv":
                yield Typed("negative sum", values=(5, 10), groups=tuple(t.cells for t in found if t.kind == "sum"))
            elif name not in ("", "foglight"):
                yield Typed("unknown", label=f"negative {name}")


def _stray(key: str, entry: Json) -> tuple[Mark, ...]:
    """The picture of a dot or a line that lies off the grid, as in a legend."""
    lines = loose.items(entry.get("lines")) if key in LINES else [entry.get("cells", [entry.get("cell")])]
    kind = LINES.get(key) or EDGES.get(key) or (key if key in ("odd", "even") else "unknown")
    places = ([loose.point(*place) for place in positions(line)] for line in lines[:100])
    label = loose.text(entry.get("value"))
    strays = (Typed(kind, tuple((round(r), round(c)) for r, c in line), label=label) for line in places)
    return tuple(mark for typed in strays for mark in with_marks(typed).marks)


def in_reading_order(pill: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """A pill's cells from its leading digit, whichever way it was drawn."""
    straight = any(len(set(side)) == 1 for side in zip(*pill, strict=True))
    return tuple(sorted(pill)) if straight else min(pill, pill[::-1])


def inwards(outside: Cell, rows: int, cols: int) -> Cell:
    """The step from a cell beside the grid towards it."""
    return ((outside[0] < 0) - (outside[0] >= rows), (outside[1] < 0) - (outside[1] >= cols))
