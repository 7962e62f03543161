"""f-puzzles JSON as a document."""

from __future__ import annotations

import re

from cluegraph.document import Document, Typed
from cluegraph.drawing import Fill, Mark
from cluegraph.geometry import Cell
from converters import loose
from converters.boxes import default_box, grouped
from converters.fpuzzles import constraints, cosmetics
from converters.looks import with_marks
from converters.loose import Json
from converters.sudokupad.answers import ANYTHING, read_answer
from converters.sudokupad.picture import pencil_marks, shape_colours
from converters.sudokupad.read import FLAGS, cage_metadata, grid_lines, is_on, lit_by, named_cells, unseen_in

_PALETTE = (
    "#a8a8a8a8", "#000", "#ffa0a0", "#ffdf61", "#feffaf", "#b0ffb0", "#61d060", "#d0d0ff", "#8180f0", "#ff08ff",
    "#ffd0d0",
)  # fmt: skip
KNOWN = (
    *constraints.KEYS, *cosmetics.KEYS, "size", "grid", "title", "author", "ruleset", "solution", "metadata",
    "successMessage", "fogofwar", "foglight", "triggereffect", "disabledlogic", "truecandidatesoptions",
    "highlightConflicts",
)  # fmt: skip


def read(data: Json, query: str = "") -> Document:
    grid, rows, cols = loose.table(data.get("grid"))
    cells = {(r, c): loose.fields(cell) for r, row in enumerate(grid) for c, cell in enumerate(row)}
    values = {place: loose.text(cell.get("value")).strip() for place, cell in cells.items()}
    givens = {place: value for place, value in values.items() if value and cells[place].get("given")}
    meta = metadata(data)
    typed, marks = cosmetics.adopt_twins(
        constraints.Constraints(data, rows, cols).read(), cosmetics.read_cosmetics(data, rows, cols)
    )
    typed += (Typed(flag) for flag in FLAGS if is_on(meta.get(flag)) and not data.get(flag))
    typed += (Typed("unknown", label=key) for key, value in data.items() if key not in KNOWN and _is_rule(value))
    limited = {
        place: loose.wholes(cell.get("givenPencilMarks")) for place, cell in cells.items() if place not in givens
    }
    typed += (with_marks(Typed("candidates", (place,), values=digits)) for place, digits in limited.items() if digits)
    fills, notes = _cell_marks(cells, givens)
    numbers = {place: _region(place, cell, rows) for place, cell in cells.items()}
    return Document(
        rows,
        cols,
        "fpuzzles",
        givens=givens,
        regions=grouped({place: number for place, number in numbers.items() if number is not None}),
        marks=(*fills, *marks, *notes),
        typed=tuple(typed),
        grid_lines=grid_lines(query, {}),
        title=loose.prose(meta.get("title", data.get("title"))),
        author=loose.prose(meta.get("author", data.get("author"))),
        rules=loose.prose(meta.get("rules")) or loose.without_markup(loose.prose(data.get("ruleset"))),
        success=loose.without_markup(loose.prose(meta.get("msgcorrect", data.get("successMessage")))),
        fog=_fog(data, meta, rows, cols),
        unseen=tuple(unseen_in(meta)),
        stored=read_answer(_solution(data, meta, list(values.values())), rows, cols, givens),
        native={"puzzle": data, "query": query},
    )


def metadata(data: Json) -> Json:
    cages = filter(cosmetics.is_metadata, loose.objects(data.get("cage")))
    return cage_metadata(cages) | loose.fields(data.get("metadata"))


def is_filled(values: list[str]) -> bool:
    """Whether a grid's values, given or not, stand in for its answer."""
    return all(re.fullmatch("[0-9]", value) for value in values)


def _is_rule(value: object) -> bool:
    """Whether an unknown key looks like an extension's constraint: a switch, or entries that name cells."""
    return value is True or any(key in entry for entry in loose.objects(value) for key in ("cell", "cells", "lines"))


def _region(place: Cell, cell: Json, size: int) -> int | None:
    return loose.whole(cell["region"]) if "region" in cell else default_box(place, size)


def _cell_marks(cells: dict[Cell, Json], givens: dict[Cell, str]) -> tuple[list[Mark], list[Mark]]:
    fills: list[Mark] = []
    notes: list[Mark] = []
    for place, cell in cells.items():
        for colour in loose.items(cell.get("cArray"))[:9] or [cell.get("c")]:
            index = loose.whole(colour)
            if index is not None:
                colour = _PALETTE[index] if 0 <= index < len(_PALETTE) else None
            if fill := colour and shape_colours(colour, None)[0]:
                fills.append(Fill(place, fill))
        if place not in givens:
            given = cell.get("givenPencilMarks")
            middle = None if loose.wholes(given) else given or cell.get("centerPencilMarks")
            notes += pencil_marks(place, middle, cell.get("cornerPencilMarks"))
    return fills, notes


def _solution(data: Json, meta: Json, values: list[str]) -> list[str]:
    if loose.text(meta.get("solution")):
        return list(loose.text(meta["solution"]).strip())
    if is_filled(values):
        return values
    solution = data.get("solution")
    if isinstance(solution, str):
        solution = solution.split(",") if "," in solution else list(solution)
    entries = [loose.text(entry).strip() or ANYTHING for entry in loose.items(solution)[: len(values)]]
    return [] if set(entries) == {"0"} else entries


def _fog(data: Json, meta: Json, rows: int, cols: int) -> tuple[Cell, ...] | None:
    def cells(names: object) -> list[Cell]:
        return [(int(r), int(c)) for r, c in constraints.positions(names) if 0 <= r < rows and 0 <= c < cols]

    lamps, lights = cells(data.get("fogofwar")), cells(data.get("foglight"))
    lights += named_cells(loose.text(meta.get("foglight")), rows, cols)
    for cage in loose.objects(data.get("cage")):
        if cosmetics.is_fog_light(cage):
            (lamps if cage["value"] == "FOW" else lights).extend(cells(cage.get("cells")))
    if lamps or lights or "foglight" in loose.items(data.get("negative")):
        return tuple(sorted({*lights, *lit_by(lamps, rows, cols)}))
    return None
