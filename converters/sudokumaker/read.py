"""SudokuMaker JSON as a document."""

from __future__ import annotations

import math
from collections.abc import Iterator

from cluegraph.document import Document, StoredAnswer, Typed
from cluegraph.drawing import BLACK, Cage, Line, Mark, Shape, Text
from cluegraph.errors import InputError
from cluegraph.geometry import Cell, Point, rectangle
from converters import limits, loose
from converters.boxes import grouped
from converters.colours import parse_colour
from converters.loose import Json
from converters.sudokumaker.constraints import Constraints, Misplaced
from converters.sudokumaker.fog import FOG_LIGHTS, FOG_TRIGGERS, with_lights_apart
from converters.sudokupad.answers import EMPTY, read_answer
from converters.sudokupad.picture import as_fills, corner_label

_GIVENS, _REGIONS, _ROWS_AND_COLUMNS = 0, 1, 2003
_COSMETIC_LINE, _COSMETIC_CAGE, _COSMETIC_SYMBOL = 2000, 2001, 2002


def read(data: Json) -> Document:
    puzzle = loose.fields(data.get("puzzle", data.get("sudoku")))
    if not isinstance(puzzle.get("cells"), list):
        raise InputError("The SudokuMaker data has no cells.")
    custom = puzzle.get("type") == "custom"
    rows, cols = (loose.whole(puzzle.get(key if custom else "size", 9)) or 0 for key in ("height", "width"))
    limits.check_grid(rows, cols)
    grid = rectangle(rows, cols)
    cells = dict(zip(grid, map(loose.fields, puzzle["cells"]), strict=False))
    entries = loose.objects(puzzle.get("constraints"))
    limits.check(len(entries), 1_000, "kinds of constraint")
    active = list(with_lights_apart(entry for entry in entries if not entry.get("disabled")))
    givens = {place: loose.text(cell.get("value")) for place, cell in cells.items() if cell.get("given")}
    givens = {place: value for place, value in givens.items() if value}
    reader = Constraints(active, rows, cols)
    typed: list[Typed] = []
    marks: list[Mark] = []
    regions: list[tuple[Cell, ...]] = []
    fog: set[Cell] | None = None
    for entry in active:
        number = entry.get("type")
        try:
            if number == _REGIONS:
                numbers = dict(zip(grid, map(loose.whole, loose.items(entry.get("regions"))), strict=False))
                regions += grouped({cell: n for cell, n in numbers.items() if n is not None and n >= 0})
            elif number in (FOG_LIGHTS, FOG_TRIGGERS):
                fog = {*(fog or ()), *reader.cells(entry.get("cells"))}
            elif number in (_COSMETIC_LINE, _COSMETIC_CAGE, _COSMETIC_SYMBOL):
                for mark in _cosmetics(entry, reader, rows, cols):
                    marks.append(mark)
                    limits.check(len(marks), limits.MAX_MARKS, "marks")
            elif number == _ROWS_AND_COLUMNS and entry.get("areas"):
                typed.append(Typed("unknown", label="rows and columns in only part of the grid"))
            elif number not in (_GIVENS, _ROWS_AND_COLUMNS) and entry.get("solverIgnored"):
                # The rules text says what such a picture means. A rule with no picture can only mean itself.
                found = reader.read(entry)
                marks += (mark for one in found for mark in one.marks)
                typed += (one for one in found if not one.marks)
            elif number not in (_GIVENS, _ROWS_AND_COLUMNS):
                typed += reader.read(entry)
        except Misplaced:
            typed.append(Typed("unknown", label="a drawing that SudokuMaker places in a way not known here"))
    if custom and all(entry.get("type") != _ROWS_AND_COLUMNS for entry in active):
        typed.append(Typed("norowcol"))
    return Document(
        rows,
        cols,
        "sudokumaker",
        givens=givens,
        regions=tuple(regions),
        marks=tuple(marks),
        typed=tuple(typed),
        digits=_digits(puzzle, loose.text(data.get("formatVersion"))),
        title=loose.prose(puzzle.get("name")),
        author=loose.prose(puzzle.get("author")),
        rules=loose.prose(puzzle.get("comment")),
        success=loose.prose(loose.fields(puzzle.get("messages")).get("completion")),
        fog=None if fog is None else tuple(sorted(fog)),
        stored=_stored(puzzle, [loose.text(cells.get(cell, {}).get("value")) for cell in grid], rows, givens),
        native={"puzzle": data, "query": ""},
    )


def _digits(puzzle: Json, version: str) -> tuple[int, int] | None:
    """Up to version 1.5 a custom grid goes to 9 unless it says otherwise. What later ones do is not known."""
    least, most = loose.whole(puzzle.get("minDigit", 1)), loose.whole(puzzle.get("maxDigit", 9))
    stated = puzzle.get("type") == "custom" and (version < "1.6" or not {"minDigit", "maxDigit"}.isdisjoint(puzzle))
    return (least, most) if stated and least is not None and most is not None and 0 <= least <= most < 1000 else None


def _stored(puzzle: Json, values: list[str], rows: int, givens: dict[Cell, str]) -> StoredAnswer | None:
    export = loose.fields(loose.fields(puzzle.get("export")).get("sudokuPad"))
    choice = loose.fields(export.get("solution"))
    if choice.get("type") == "string":
        entries = list(loose.text(choice.get("value")))
    elif choice.get("type") != "none" and (all(values) or export.get("useIncompleteGridAsSolution")):
        entries = [value or EMPTY for value in values]
    else:
        return None
    return read_answer(entries, rows, len(values) // rows, givens)


def _cosmetics(entry: Json, reader: Constraints, rows: int, cols: int) -> Iterator[Mark]:
    style = loose.fields(entry.get("style"))
    if entry["type"] == _COSMETIC_LINE:
        colour = parse_colour(style.get("color"), BLACK)
        width = loose.length(loose.number(style.get("thickness"), 0.15))
        for line in loose.items(entry.get("lines")):
            reader.count(len(loose.items(line)))
            points = tuple(_at(point.get("x"), point.get("y")) for point in loose.objects(line))
            if colour and width > 0 and len(points) > 1:
                on_borders = all(side % 1 == 0 for at in points for side in at)
                over = style.get("layer", "grid" if on_borders else "default") in ("foreground", "grid")
                yield Line(points, colour, width, over=over)
    elif entry["type"] == _COSMETIC_CAGE:
        outline, ink = (parse_colour(loose.fields(style.get(key)).get("color"), BLACK) for key in ("cage", "text"))
        for cage in loose.objects(entry.get("cages")):
            cells = tuple(dict.fromkeys(reader.cells(cage.get("cells"))))
            label = loose.text(cage.get("value")).strip() if ink else ""
            if cells and outline:
                yield Cage(cells, label, outline)
            elif cells and label and ink:
                yield corner_label(min(cells), label, ink)
    else:
        kinds = loose.items(entry.get("params"))
        for symbol in loose.items(entry.get("symbols")):
            x, y, index, layer = (*loose.items(symbol), None, None, None, None)[:4]
            chosen = loose.whole(index) or 0
            if x is None or not 0 <= chosen < len(kinds):
                raise Misplaced
            for mark in _symbol(loose.fields(kinds[chosen]), _at(x, y), over=layer != "background"):
                yield from as_fills(mark, rows, cols) if isinstance(mark, Shape) else (mark,)


def _at(x: object, y: object) -> Point:
    return loose.point(loose.number(y), loose.number(x))


def _symbol(params: Json, at: Point, *, over: bool) -> Iterator[Mark]:
    def size(key: str, times: float = 1) -> float:
        return loose.length(abs(loose.number(params.get(key))) * times)

    kind, angle = params.get("type"), round(loose.number(params.get("angle")) % 360, 3) % 360
    fill, stroke = parse_colour(params.get("fill")), parse_colour(params.get("stroke")) if size("strokeWidth") else None
    if kind == "text":
        if (words := loose.text(params.get("text")).strip()) and (ink := fill or stroke) and size("size"):
            yield Text(at, words, size("size"), ink, angle)
    elif kind == "arrow":
        down, right = (size("length", 0.5) * turn(math.radians(angle)) for turn in (math.sin, math.cos))
        ends = (loose.point(at[0] - down, at[1] - right), loose.point(at[0] + down, at[1] + right))
        if stroke:
            yield Line(ends, stroke, size("strokeWidth"), head=size("headSize"), over=over)
    elif kind in ("ellipse", "rectangle"):
        width, height = (size("rx", 2), size("ry", 2)) if kind == "ellipse" else (size("width"), size("height"))
        if min(width, height) > 0 and (fill or stroke):
            border = None if stroke == fill else stroke
            yield Shape(at, width, height, kind == "ellipse", fill, border, size("strokeWidth"), angle, over)
    else:
        raise Misplaced
