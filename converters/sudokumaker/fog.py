"""SudokuMaker's fog: where it starts clear, and what each digit clears."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cluegraph.geometry import Cell, around, rectangle
from converters import limits, loose
from converters.loose import Json

FOG_LIGHTS, FOG_TRIGGERS = 4000, 4001
_SELF, _ORTHOGONAL, _DIAGONAL, _KNIGHT, _ROW, _COLUMN = range(6)
_USUAL = [_SELF, _ORTHOGONAL, _DIAGONAL]
_STEPS = {
    _SELF: [(0, 0)],
    _ORTHOGONAL: [(-1, 0), (0, -1), (0, 1), (1, 0)],
    _DIAGONAL: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    _KNIGHT: [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)],
}


def with_lights_apart(entries: Iterable[Json]) -> Iterator[Json]:
    """The constraints, with each cage that is labelled "foglight" as the light that SudokuPad makes of it."""
    for entry in entries:
        cages = loose.objects(entry.get("cages"))
        lights = [cage for cage in cages if loose.text(cage.get("value")).strip().lower() == "foglight"]
        yield entry | {"cages": [cage for cage in cages if cage not in lights]} if lights else entry
        yield from ({"type": FOG_LIGHTS, "cells": cage.get("cells")} for cage in lights)


def reveals(data: Json, rows: int, cols: int) -> list[tuple[list[Cell], list[Cell]]]:
    """Each set of cells whose digits clear fog, with the cells that they clear; none if each clears its 3x3."""
    puzzle = loose.fields(data.get("puzzle", data.get("sudoku")))
    active = (entry for entry in loose.objects(puzzle.get("constraints")) if not entry.get("disabled"))
    entries = [own for entry in active if (own := _triggers(entry, data.get("formatVersion")))]
    patterns = {pattern for entry in entries for pattern in loose.wholes(entry.get("patterns"))}
    overridden = {divmod(index, cols) for entry in entries for index in loose.wholes(entry.get("overrides"))}
    found = [pair for entry in entries for pair in _by_label(entry, rows, cols)]
    if not entries or (patterns == set(_USUAL) and not found and not overridden):
        return []
    grid, work = rectangle(rows, cols), 0
    for cell in (cell for cell in grid if cell not in overridden):
        lit = {near for pattern in patterns for near in around(cell, _STEPS.get(pattern, ()))}
        lit.update(rectangle(1, cols, cell[0], 0) if _ROW in patterns else ())
        lit.update(rectangle(rows, 1, 0, cell[1]) if _COLUMN in patterns else ())
        limits.check(work := work + len(lit), limits.MAX_POINTS, "cells that its fog triggers clear")
        found.append(([cell], sorted((r, c) for r, c in lit if 0 <= r < rows and 0 <= c < cols)))
    # With no trigger at all SudokuPad would go back to the 3x3.
    return [(cause, effect) for cause, effect in found if cause and effect] or [([], [])]


def _triggers(entry: Json, version: object) -> Json:
    """The entry as custom triggers. Version 1.4 keeps them with the lights, as the cells that each cell clears."""
    if entry.get("type") == FOG_TRIGGERS:
        return entry
    old, usual = loose.fields(entry.get("triggers")), entry.get("useDefaults")
    if entry.get("type") != FOG_LIGHTS or version != "1.4.0" or not (old or usual):
        return {}
    return {
        "patterns": _USUAL if usual else [],
        "triggers": [{"label": cell, "cells": [cell]} for cell in old],
        "effects": [{"label": cell, "cells": lit} for cell, lit in old.items()],
        "overrides": list(old),
    }


def _by_label(entry: Json, rows: int, cols: int) -> Iterator[tuple[list[Cell], list[Cell]]]:
    def cells(indices: Iterable[int]) -> list[Cell]:
        return [divmod(index, cols) for index in sorted(set(indices)) if 0 <= index < rows * cols]

    causes = {loose.text(part.get("label")): part.get("cells") for part in loose.objects(entry.get("triggers"))}
    cleared: dict[str, list[int]] = {}
    for effect in loose.objects(entry.get("effects")):
        cleared.setdefault(loose.text(effect.get("label")), []).extend(loose.wholes(effect.get("cells")))
    for label, cause in causes.items():
        yield cells(loose.wholes(cause)), cells(cleared.get(label, ()))
