"""Typed constraints and marks as the entries of f-puzzles JSON."""

from __future__ import annotations

import cmath
import math
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from cluegraph.document import Document, Typed
from cluegraph.drawing import BLACK, Cage, Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Cell, Point, centre
from converters.colours import channels, on_white
from converters.fpuzzles import constraints
from converters.looks import with_marks
from converters.loose import Json
from converters.sudokupad.picture import as_fills
from converters.sudokupad.spelling import plain_marks, short, solid

_CLEAR = "#FFFFFF00"
_LINE_KEYS = {kind: key for key, kind in reversed((constraints.LINES | constraints.EXTENSION_LINES).items())}
_FLAG_KEYS = {kind: key for key, kind in constraints.FLAGS.items()} | {"nonconsecutive": "nonconsecutive"}
_OUTSIDE_KEYS = {kind: key for key, kind in constraints.OUTSIDE.items()}


def name(place: Point) -> str:
    return f"R{short(place[0] + 1)}C{short(place[1] + 1)}"


def names(places: Iterable[Point]) -> list[str]:
    return [name(place) for place in places]


class Speller:
    """Fills `data` and `colours`, and counts what it had to change or leave out."""

    def __init__(self, document: Document, size: int) -> None:
        self.data: Json = {}
        self.colours: dict[Cell, str] = {}
        self.losses: Counter[str] = Counter()
        self.off_centre = False
        """Some position is a fraction, which SudokuPad reads and f-puzzles.com may not."""
        self._document, self._size = document, size

    def typed(self, typed: Typed) -> None:
        if typed.kind in ("norowcol", "unknown"):
            return
        if not self._native(typed):
            self.losses[f"f-puzzles has no such {typed.kind} constraint, so it is only drawn and described"] += 1
            for mark in typed.marks:
                self.mark(mark)
        elif typed.kind in constraints.EXTENSIONS:
            for mark in typed.marks:
                self.mark(mark, {"fromConstraint": typed.kind})
        elif _coloured(typed.marks) and _coloured(typed.marks) != _coloured(with_marks(typed).marks):
            self.losses[f"f-puzzles draws {typed.kind} constraints in its own colour"] += 1

    def mark(self, mark: Mark, tag: Json | None = None) -> None:
        tag = tag or {}
        if isinstance(mark, Symbol):
            for plain in plain_marks(mark):
                self.mark(plain)
        elif isinstance(mark, Fill) and not tag and mark.cell not in self.colours:
            # SudokuPad fades a colour that has no alpha by half.
            self.colours[mark.cell] = mark.colour[:7].upper() if _fades_to(mark.colour) else solid(mark.colour)
        elif isinstance(mark, Fill):
            self._shape(Shape(centre(mark.cell), 1, 1, fill=mark.colour), tag)
        elif isinstance(mark, Line) and (box := _as_rectangle(mark)):
            for part in as_fills(box, self._size, self._size):
                self.mark(part, tag)
        elif isinstance(mark, Line):
            self._line(mark, tag)
        elif isinstance(mark, Shape):
            self._shape(mark, tag)
        elif isinstance(mark, Text):
            self._text(mark, tag)
        else:
            self._cage(mark)

    def _add(self, key: str, entry: object) -> None:
        self.data.setdefault(key, []).append(entry)

    def _native(self, typed: Typed) -> bool:
        """Write a constraint under its own key, if f-puzzles has one that means the same."""
        kind, cells, size = typed.kind, names(typed.cells), self._size
        label = typed.label or ("" if typed.value is None else str(typed.value))
        value = {"value": label} if label else {}
        if kind in _FLAG_KEYS:
            self.data[_FLAG_KEYS[kind]] = True
        elif kind.startswith("negative "):
            return self._negative(typed)
        elif kind == "diagonal" and len(cells) == size:
            self.data["diagonal-" if (0, 0) in typed.cells else "diagonal+"] = True
        elif kind == "groupline":
            keys = [
                k for k in ("entropicline", "modularline") if set(constraints.group_sets(k, size)) == set(typed.sets)
            ]
            if not keys:
                return False
            self._add(keys[0], {"lines": [cells]})
        elif kind in _LINE_KEYS and not (kind == "regionsum" and typed.value):
            self._add(_LINE_KEYS[kind], {"lines": [cells], **value})
        elif kind in constraints.CELLS and cells:
            self._add(kind, {"cells": cells} if kind.endswith("indexer") else {"cell": cells[0]})
        elif kind == "sum" and typed.value in (5, 10):
            self._add("xv", {"cells": cells, "value": "V" if typed.value == 5 else "X"})
        elif kind in ("difference", "ratio"):
            usual = not typed.label and typed.value == 1 + (kind == "ratio")
            self._add(kind, {"cells": cells, **({} if usual else value)})
        elif kind in ("killer", "extraregion"):
            self._add("killercage" if kind == "killer" else kind, {"cells": cells, **value})
        elif kind == "quadruple":
            self._add(kind, {"cells": cells, "values": list(typed.values)})
        elif kind == "arrow":
            self._add(kind, {"cells": cells, "lines": [names(shaft) for shaft in typed.groups if len(shaft) > 1]})
        elif kind == "clone" and len(typed.groups) > 1 and len(set(map(len, typed.groups))) == 1:
            for group in typed.groups[1:]:
                self._add(kind, {"cells": names(typed.groups[0]), "cloneCells": names(group)})
        elif kind in _OUTSIDE_KEYS and typed.outside and cells and self._document.rows == self._document.cols:
            step = (typed.cells[0][0] - typed.outside[0], typed.cells[0][1] - typed.outside[1])
            slant = [
                {"direction": way, "cells": cells} for way, along in constraints.DIRECTIONS.items() if along == step
            ]
            self._add(_OUTSIDE_KEYS[kind], {"cell": name(typed.outside), **(slant[0] if slant else {}), **value})
        else:
            return False
        return True

    def _negative(self, typed: Typed) -> bool:
        """f-puzzles exempts every dot, or every X and V, and bars fixed values."""
        kinds = ("sum",) if typed.kind == "negative sum" else ("difference", "ratio")
        marked = [other for other in self._document.typed if other.kind in kinds]
        ratios = {other.value for other in marked if other.kind == "ratio" and other.value} or {2}
        barred = {"negative sum": {5, 10}, "negative difference": {1}, "negative ratio": ratios}.get(typed.kind)
        same = {frozenset(other.cells) for other in marked} == set(map(frozenset, typed.groups))
        if (
            not same
            or set(typed.values) != barred
            or (kinds == ("sum",) and any(o.value not in barred for o in marked))
        ):
            return False
        if typed.kind == "negative difference":
            self.data["nonconsecutive"] = True
        else:
            self._add("negative", "xv" if typed.kind == "negative sum" else "ratio")
        return True

    def _reachable(self, points: Iterable[Point]) -> bool:
        """Names count from the row and the column just outside the grid."""
        if min(side for at in points for side in at) >= -0.5:
            return True
        self.losses["A mark further than half a cell above or left of the grid is left out"] += 1
        return False

    def _around(self, at: Point) -> list[str]:
        """Cells whose mean is a point: the app's own way to name an edge or a corner."""
        r, c = at[0] - 0.5, at[1] - 0.5
        if (2 * r) % 1 or (2 * c) % 1:
            self.off_centre = True
            return [name((r, c))]
        rows, cols = (sorted({math.floor(side), math.ceil(side)}) for side in (r, c))
        return names((row, col) for row in rows for col in cols)

    def _line(self, line: Line, tag: Json) -> None:
        colour = line.colour or line.fill
        if not colour or len(line.points) < 2 or not self._reachable(line.points):
            return
        if self._as_bars(line, tag):
            return
        strokes = [line.points]
        if line.head:
            before, tip = (complex(*at) for at in line.points[-2:])
            barbs = (tip + cmath.rect(line.head, cmath.phase(before - tip) + turn) for turn in (0.7, -0.7))
            left, right = ((max(-0.5, barb.real), max(-0.5, barb.imag)) for barb in barbs)
            strokes.append((left, line.points[-1], right))
            self.losses["An arrow is drawn as plain lines"] += 1
        if line.fill:
            self.losses["A filled polygon keeps only its outline"] += 1
        if line.dashed:
            self.losses["A dashed line becomes solid"] += 1
        self.off_centre |= any(side % 1 != 0.5 for stroke in strokes for at in stroke for side in at)
        lines = [names((r - 0.5, c - 0.5) for r, c in stroke) for stroke in strokes]
        self._add("line", {"lines": lines, "outlineC": colour.upper(), "width": short(2 * line.width or 0.04), **tag})

    def _as_bars(self, line: Line, tag: Json) -> bool:
        """A line along the grid lines as thin rectangles. The format's own lines join cell centres, under the grid."""
        steps = list(pairwise(line.points))
        along = all((a[0] == b[0] and a[0] % 1 == 0) or (a[1] == b[1] and a[1] % 1 == 0) for a, b in steps)
        if not along or line.fill or line.head or line.dashed:
            return False
        for a, b in steps:
            # At whole vertices a bar runs on by half its width, which closes the corners.
            spare = line.width if all(side % 1 == 0 for side in (*a, *b)) else 0
            height, width = (abs(a[i] - b[i]) + spare if a[i] != b[i] else line.width for i in (0, 1))
            self._shape(Shape(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), width, height, fill=line.colour), tag)
        return True

    def _shape(self, shape: Shape, tag: Json) -> None:
        if not self._reachable([shape.at]):
            return
        if shape.border and shape.border != shape.fill and shape.border_width > 0.06:
            self.losses["A shape's thick border becomes thin"] += 1
        entry = {
            "cells": self._around(shape.at),
            "baseC": solid(shape.fill) if shape.fill else _CLEAR,
            "outlineC": shape.border.upper() if shape.border else solid(shape.fill or _CLEAR),
            "fontC": BLACK,
            "width": short(shape.width),
            "height": short(shape.height),
        }
        self._add("circle" if shape.rounded else "rectangle", entry | _angle(shape.angle) | tag)

    def _text(self, text: Text, tag: Json) -> None:
        lines = text.text.split("\n")
        for index, words in enumerate(lines):
            aside = {"start": 1, "middle": 0, "end": -1}[text.anchor] * 0.28 * text.size * len(words)
            at = (text.at[0] + (index - (len(lines) - 1) / 2) * 0.9 * text.size, text.at[1] + aside)
            if words.strip() and self._reachable([at]):
                size = short(max(0.05, 2 * (text.size - 0.0625)))
                entry = {"cells": self._around(at), "value": words, "fontC": text.colour.upper(), "size": size}
                self._add("text", entry | _angle(text.angle) | tag)

    def _cage(self, cage: Cage) -> None:
        entry: Json = {"cells": names(cage.cells)}
        if cage.label:
            # A label such as "a: b" or "FOW" would be taken for metadata or a fog light.
            entry["value"] = " " * (": " in cage.label or cage.label.upper() in ("FOW", "FOGLIGHT")) + cage.label
        if cage.hidden:
            if cage.unique:
                self._add("cage", entry | {"outlineC": _CLEAR, "fontC": _CLEAR, "unique": True, "hidden": True})
            return
        if not cage.dashed:
            entry["style"] = "box"
        if cage.unique is not None:
            entry["unique"] = cage.unique
        # Whether it is a killer cage is for the rules text to say, so it stays cosmetic.
        self._add("cage", entry | {"outlineC": cage.colour.upper(), "fontC": BLACK})


def _as_rectangle(line: Line) -> Shape | None:
    """A filled polygon that is an upright rectangle, which the format can fill."""
    rows, cols = (sorted({at[axis] for at in line.points}) for axis in (0, 1))
    upright = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(line.points))
    if not (line.fill and upright and len(rows) == len(cols) == 2 and len(set(line.points)) == 4):
        return None
    border = None if line.colour == line.fill else line.colour
    return Shape((sum(rows) / 2, sum(cols) / 2), cols[1] - cols[0], rows[1] - rows[0], fill=line.fill, border=border)


def _angle(angle: float) -> Json:
    return {"angle": short(angle)} if angle else {}


def _fades_to(colour: str) -> bool:
    return colour[7:] == "80" and solid(colour[:7]) != colour[:7].upper()


def _coloured(marks: Iterable[Mark]) -> set[str]:
    """The colours among some marks that are not greys."""
    colours = (mark.fill if isinstance(mark, Shape) else mark.colour for mark in marks)
    seen = {on_white(colour) for colour in colours if colour}
    return {colour for colour in seen if max(channels(colour)[:3]) - min(channels(colour)[:3]) > 24}
