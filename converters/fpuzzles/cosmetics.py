"""The cosmetic lines, shapes, texts and cages of f-puzzles JSON, and which of them picture a typed constraint."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cluegraph.document import Typed
from cluegraph.drawing import BLACK, Cage, Fill, Line, Mark, Shape, Text
from cluegraph.geometry import Point, centre
from converters import limits, loose
from converters.colours import parse_colour
from converters.fpuzzles.constraints import EXTENSIONS, positions
from converters.looks import LINES, middle
from converters.loose import Json
from converters.sudokupad.picture import Painter, as_fills, shape_colours
from converters.sudokupad.read import cage_entry

KEYS = ("line", "cage", "rectangle", "circle", "text")
_TWIN_TAGS = ("fromConstraint", "isNewConstraint", "isLLConstraint")
_INDEXER_STYLES = {"Row Indexer": "fpRowIndexer", "Column Indexer": "fpColumnIndexer", "Box Indexer": "fpBoxIndexer"}


@dataclass(frozen=True)
class Cosmetic:
    mark: Mark
    tagged: bool = False
    """An extension says that it drew this for a constraint."""


def is_fog_light(cage: Json) -> bool:
    return cage.get("value") == "FOW" or loose.text(cage.get("value")).upper() == "FOGLIGHT"


def is_metadata(cage: Json) -> bool:
    """Whether a cosmetic cage is a `key: text` entry, which is not drawn."""
    key, _ = cage_entry(cage)
    invisible = not parse_colour(cage.get("fontC")) and not parse_colour(cage.get("outlineC"))
    spaced = key.isalpha() and key.islower() and loose.text(cage.get("value")).startswith(f"{key}: ")
    return bool(key) and (spaced or invisible or not loose.items(cage.get("cells")))


def read_cosmetics(data: Json, rows: int, cols: int) -> list[Cosmetic]:
    found: list[Cosmetic] = []
    for key in KEYS:
        for entry in loose.objects(data.get(key)):
            tagged = any(entry.get(tag) for tag in _TWIN_TAGS)
            found += (Cosmetic(mark, tagged) for mark in _marks(key, entry, rows, cols))
            limits.check(len(found), limits.MAX_MARKS, "marks")
    return found


def _marks(key: str, entry: Json, rows: int, cols: int) -> Iterator[Mark]:
    if key == "line":
        colour, width = parse_colour(entry.get("outlineC")), loose.length(loose.number(entry.get("width"), 0.03) / 2)
        for line in map(positions, loose.items(entry.get("lines"))):
            if colour and width > 0 and len(line) > 1:
                yield Line(tuple(loose.point(r + 0.5, c + 0.5) for r, c in line), colour, width)
        return
    places = positions(entry.get("cells", [entry.get("cell")]))
    if not places:
        return
    if key == "cage":
        if not is_metadata(entry) and not is_fog_light(entry):
            painter = Painter(rows, cols)
            style = _INDEXER_STYLES.get(loose.text(entry.get("fromConstraint")))
            painter.cage({"style": style} | entry | {"cells": [list(place) for place in places]})
            yield from painter.marks()
        return
    at, angle = middle(places), round(loose.number(entry.get("angle")) % 360, 3) % 360
    size = loose.length((loose.number(entry.get("size")) or 1) / 2 + 0.0625) if key == "text" else 0.25
    if key != "text":
        width, height = (loose.length(loose.number(entry.get(side))) for side in ("width", "height"))
        fill, border = shape_colours(entry.get("baseC"), entry.get("outlineC"))
        if min(width, height) > 0 and (fill or border):
            shape = Shape(at, width, height, key == "circle", fill, border, 0.0156, angle, over=True)
            yield from as_fills(shape, rows, cols)
    words, ink = loose.text(entry.get("value")).strip(), parse_colour(entry.get("fontC"), BLACK)
    if words and ink and size > 0:
        yield Text(at, words, size, ink, angle)


def adopt_twins(typed: list[Typed], cosmetics: list[Cosmetic]) -> tuple[list[Typed], list[Mark]]:
    """Give each extension constraint the cosmetics that picture it. Returns the constraints and the other marks."""
    free: dict[tuple[Point, ...], list[int]] = {}
    for index, cosmetic in sorted(enumerate(cosmetics), key=lambda pair: not pair[1].tagged):
        if cosmetic.tagged or isinstance(cosmetic.mark, Line):
            free.setdefault(_place(cosmetic.mark), []).append(index)
    taken: set[int] = set()
    out = []
    for one in typed:
        if one.kind not in EXTENSIONS:
            out.append(one)
            continue
        if one.kind in LINES:
            path = tuple(map(centre, one.cells))
            lines = free.get(min(path, path[::-1]), [])
            mine = [lines.pop(0)] if lines and len(path) > 1 else []
            spots = {"slowthermo": path[:1], "lockout": (path[0], path[-1]), "doublearrow": (path[0], path[-1])}
            # Lines may share an end, and then its twin stays for the next of them.
            ends = [i for spot in spots.get(one.kind, ()) for i in free.get((spot,), [])[:4]] if mine else []
            mine += dict.fromkeys(ends)
        else:
            mine = free.pop((centre(one.outside or one.cells[0]),), [])
        taken.update(mine)
        out.append(replace(one, marks=tuple(cosmetics[index].mark for index in mine)) if mine else one)
    return out, [cosmetic.mark for index, cosmetic in enumerate(cosmetics) if index not in taken]


def _place(mark: Mark) -> tuple[Point, ...]:
    if isinstance(mark, Line):
        return min(mark.points, mark.points[::-1])
    if isinstance(mark, Cage):
        return ()
    return (centre(mark.cell) if isinstance(mark, Fill) else mark.at,)
