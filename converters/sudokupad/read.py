"""SudokuPad's own format (SCL) as a document."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal

from cluegraph.document import Document
from cluegraph.drawing import Mark, Text
from cluegraph.geometry import Cell, rectangle
from converters import limits, loose
from converters.loose import Json
from converters.sudokupad.answers import read_answer
from converters.sudokupad.picture import LAYERS, Painter, pencil_marks
from converters.sudokupad.rules import typed_rules

FLAGS = ("antiknight", "antiking", "norowcol")
"""The typed constraints that SudokuPad keeps in its metadata."""
BOUNDS = "bounds"
"""The `class` of a hidden cage that is there only to widen the answer check."""
_META_CAGE = re.compile(r"([^:\n]{1,40}):(.*)", re.DOTALL)


def read(whole: Json, query: str = "") -> Document:
    """`query` is the player settings that came in the link, which are kept for writing it again."""
    grid, rows, cols = loose.table(whole.get("cells"))
    data, noted = whole, Document(rows, cols, frame=False)
    if "gridproof" in whole:
        from converters.sudokupad import notes

        data, noted = notes.read(whole, rows, cols)
    data = _with_fog_labels(data)
    meta = metadata(data)
    source = meta.get("source", "Sudoku Maker pre-version" if loose.text(data.get("id")).startswith("sxsm_") else "")
    painter = Painter(rows, cols, always_fade=source == "Sudoku Maker pre-version")
    for part in loose.objects(data.get("arrows")):
        painter.line(part, arrow=True)
    for part in loose.objects(data.get("lines")):
        painter.line(part)
    for layer in ("underlay", "overlay"):
        for part in loose.objects(data.get(f"{layer}s")):
            painter.shape(part, layer)
    regions = tuple(filter(None, map(painter.cells, loose.items(data.get("regions")))))
    bounds = {cell for region in regions for cell in region}
    lights = [*painter.cells(data.get("foglight")), *named_cells(loose.text(meta.get("foglight")), rows, cols)]
    foggy = any(isinstance(data.get(key), list) for key in ("foglight", "triggereffect")) or "foglight" in meta
    for part in loose.objects(data.get("cages")):
        if loose.text(part.get("value")).upper() == "FOGLIGHT":
            lights += painter.cells(part.get("cells"))
            foggy = True
        else:
            if not (part.get("class") == BOUNDS and part.get("hidden") is True):
                painter.cage(part)
            bounds.update(painter.cells(part.get("cells")))
    givens = {}
    for r, row in enumerate(grid):
        for c, cell in enumerate(map(loose.fields, row)):
            if value := loose.text(cell.get("value")).strip():
                givens[r, c] = value
            elif cell:
                painter.add(len(LAYERS) - 1, *pencil_marks((r, c), cell.get("centremarks"), cell.get("pencilMarks")))
    solution = meta.get("solution")
    entries = "".join(map(loose.text, solution)) if isinstance(solution, list) else loose.text(solution)
    entries = entries.strip() if len(entries) > rows * cols else entries
    marks = _with_symbols(painter.marks(), noted.marks)
    return Document(
        rows,
        cols,
        "sudokupad",
        holes=noted.holes,
        givens=givens,
        regions=regions,
        marks=marks,
        grid_lines=grid_lines(query, loose.fields(data.get("settings"))),
        grid_dots=noted.grid_dots,
        frame=noted.frame or encloses(regions, noted.holes, rows, cols),
        digits=noted.digits,
        tags=noted.tags,
        typed=tuple(typed_rules(data, [flag for flag in FLAGS if is_on(meta.get(flag))], marks)),
        title=loose.prose(meta.get("title")),
        author=loose.prose(meta.get("author")),
        rules=loose.prose(meta.get("rules")).replace("\\n", "\n"),
        success=loose.without_markup(loose.prose(meta.get("msgcorrect"))),
        fog=tuple(sorted(set(lights))) if foggy else None,
        unseen=tuple(dict.fromkeys([*painter.unseen, *unseen_in(meta)])),
        stored=read_answer(entries, rows, cols, givens, bounds, noted.holes),
        native={"puzzle": whole, "query": query},
    )


def _with_fog_labels(data: Json) -> Json:
    """Imports from Penpa+ write a fog light as a bare cage with the word FOGLIGHT as a text in its first cell."""
    overlays = loose.objects(data.get("overlays"))
    labels = {
        tuple(int(loose.number(side)) for side in loose.items(part.get("center"))): part
        for part in overlays
        if "FOGLIGHT" in loose.text(part.get("text"))
    }
    if not labels:
        return data
    cages, used = [], set()
    for cage in loose.objects(data.get("cages")):
        first = min(map(loose.wholes, loose.items(cage.get("cells"))), default=None)
        if lit := "value" not in cage and first in labels:
            used.add(id(labels[first or ()]))
        cages.append(cage | {"value": "FOGLIGHT"} if lit else cage)
    return data | {"cages": cages, "overlays": [part for part in overlays if id(part) not in used]}


def encloses(regions: Iterable[Iterable[Cell]], holes: frozenset[Cell], rows: int, cols: int) -> bool:
    """Whether regions cover the grid, so that their borders make a thick frame."""
    return len(holes.union(*regions)) == rows * cols and len(holes) < rows * cols


def grid_lines(query: str, settings: Json) -> Literal["solid", "dashed", "none"]:
    def is_set(name: str) -> bool:
        return is_on(settings.get(name)) or bool(re.search(rf"setting-{name}(?:=(?:1|t|true|))?(?:&|$)", query))

    return "none" if is_set("nogrid") else "dashed" if is_set("dashedgrid") else "solid"


def _with_symbols(marks: tuple[Mark, ...], symbols: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """Symbols go above the rest of the drawing, and under its texts."""
    if not symbols:
        return marks
    texts = [mark for mark in marks if isinstance(mark, Text)]
    return (*(mark for mark in marks if not isinstance(mark, Text)), *symbols, *texts)


def metadata(data: Json) -> Json:
    """Both kinds of metadata together: the object, over the cages that have no cells."""
    found = cage_metadata(cage for cage in loose.objects(data.get("cages")) if not loose.items(cage.get("cells")))
    return found | loose.fields(data.get("metaData")) | loose.fields(data.get("metadata"))


def cage_entry(cage: Json) -> tuple[str, str]:
    """The key and text of a cage whose value is `key: text`; else two empty strings."""
    found = _META_CAGE.match(loose.text(cage.get("value")))
    if not found or not found[2].strip():
        return "", ""
    return ("rules" if found[1].lower() == "rules" else found[1]), found[2].lstrip()


def cage_metadata(cages: Iterable[Json]) -> Json:
    found: Json = {}
    for key, value in map(cage_entry, cages):
        if key == "rules":
            found.setdefault(key, []).append(loose.without_markup(value))
        elif key:
            found[key] = value
    return found


def is_on(flag: object) -> bool:
    return bool(flag) and loose.text(flag).strip().lower() not in ("false", "0", "no")


def unseen_in(meta: Json) -> list[str]:
    things = {"bgimage": "a background image", "grids": "separate rules for parts of the grid"}
    return [name for key, name in things.items() if meta.get(key)]


def named_cells(names: str, rows: int, cols: int) -> list[Cell]:
    """The cells in a text such as `r1c1r1c2` or `r1c1-r3c3`."""
    cells: set[Cell] = set()
    spans = re.findall(r"r(\d{1,3})c(\d{1,3})(?:-r(\d{1,3})c(\d{1,3}))?", names, re.IGNORECASE | re.ASCII)
    work = 0
    for top, left, bottom, right in spans:
        r, c = max(1, int(top)) - 1, max(1, int(left)) - 1
        span = rectangle(min(rows, int(bottom or top)) - r, min(cols, int(right or left)) - c, r, c)
        work += len(span) + 1
        limits.check(work, limits.MAX_POINTS, "points in its lines and cages")
        cells.update(span)
    return sorted(cells)


def lit_by(lamps: Iterable[Cell], rows: int, cols: int) -> list[Cell]:
    """The cells in the 3x3 squares around fog lamps."""
    near = {cell for r, c in set(lamps) for cell in rectangle(3, 3, r - 1, c - 1)}
    return sorted((r, c) for r, c in near if 0 <= r < rows and 0 <= c < cols)
