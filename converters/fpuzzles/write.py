"""A document as an f-puzzles link."""

from __future__ import annotations

import json
from dataclasses import replace

from cluegraph.document import Document, Written
from cluegraph.geometry import rectangle
from converters import loose, lz, writing
from converters.boxes import default_box
from converters.fpuzzles.cosmetics import is_metadata
from converters.fpuzzles.read import KNOWN, is_filled, read
from converters.fpuzzles.spelling import Speller, names
from converters.loose import Json
from converters.stating import rules_with_typed
from converters.sudokupad.answers import write_answer
from converters.sudokupad.read import cage_entry, encloses
from converters.sudokupad.spelling import frame_lines, hole_masks, vertex_dots
from converters.sudokupad.write import changed_meta, fog_triggers, meta_of

APP = "https://www.f-puzzles.com/?load="
_LARGEST = 16
_TOP_KEYS = {
    "title": "title",
    "author": "author",
    "rules": "ruleset",
    "antiknight": "antiknight",
    "antiking": "antiking",
}


def write(document: Document) -> Written:
    native = loose.fields(document.native) if document.format == "fpuzzles" else {}
    data = loose.fields(native.get("puzzle"))
    before = read(data, loose.text(native.get("query"))) if data else None
    warnings: list[str] = []
    if before and writing.same_drawing(before, document):
        entries, losses = write_answer(document, wide=True) if document.stored != before.stored else ([], [])
        data = _with_meta(data, changed_meta(before, document, "".join(entries)), entries)
    else:
        fresh, losses, warnings = _fresh(document)
        data = {key: value for key, value in data.items() if key not in KNOWN} | fresh
    # The site does not undo percent-encoding.
    text = lz.compress(json.dumps(data, ensure_ascii=False, separators=(",", ":")))
    return Written(APP + text, tuple(losses), tuple(warnings))


def _with_meta(data: Json, changed: Json, entries: list[str]) -> Json:
    """The data with some metadata replaced, wherever the format may keep it."""
    gone = {*changed, *(_TOP_KEYS.get(key) for key in changed), "successMessage" if "msgcorrect" in changed else None}
    if "solution" in changed and not entries and not read(data).stored:
        gone.remove("solution")
    out = {key: value for key, value in data.items() if key not in gone}
    meta = {key: value for key, value in loose.fields(data.get("metadata")).items() if key not in gone}
    cages = loose.objects(data.get("cage"))
    if stale := [cage for cage in cages if is_metadata(cage) and cage_entry(cage)[0] in gone]:
        out["cage"] = [cage for cage in cages if not any(cage is other for other in stale)]
    for key, value in changed.items():
        if value and key != "solution":
            (out if key in _TOP_KEYS else meta)[_TOP_KEYS.get(key, key)] = value
    # SudokuPad strips `ruleset` as HTML, and shows `metadata.rules` as it is.
    if set(changed.get("rules", "")) & set("<&"):
        meta["rules"] = changed["rules"]
    if "solution" in gone:
        grid = [[loose.fields(cell) for cell in loose.items(row)] for row in data["grid"]]
        if is_filled([loose.text(cell.get("value")).strip() for row in grid for cell in row]):
            out["grid"] = [[_without_progress(cell) for cell in row] for row in grid]
        if entries:
            out["solution"] = [int(entry) if entry.isdigit() else entry for entry in entries]
    if meta or "metadata" in out:
        out["metadata"] = meta
    return out


def _without_progress(cell: Json) -> Json:
    return {key: value for key, value in cell.items() if key != "value" or cell.get("given")}


def _fresh(source: Document) -> tuple[Json, list[str], list[str]]:
    document = writing.with_drawn_regions(writing.without_margins(source))
    size = max(document.rows, document.cols)
    speller = Speller(document, size)
    for typed in document.typed:
        speller.typed(typed)
    padding = frozenset(rectangle(size, size)).difference(rectangle(document.rows, document.cols))
    board = (document.holes | padding, size, size)
    framed = document.frame and bool(board[0]) and not encloses(document.regions, *board)
    grid_marks = (*hole_masks(*board), *(frame_lines(*board) if framed else ()))
    for mark in (*grid_marks, *(vertex_dots(*board) if document.grid_dots else ()), *document.marks):
        speller.mark(mark)
    entries, losses = write_answer(replace(document, rows=size, cols=size, holes=document.holes | padding), wide=True)
    numbers = {cell: index for index, region in enumerate(document.regions) for cell in region}
    grid: list[list[Json]] = [[{} for _ in range(size)] for _ in range(size)]
    for r, c in rectangle(size, size):
        if given := document.givens.get((r, c)):
            plain = given.isascii() and given.isdigit() and len(given) < 10 and given == str(int(given))
            grid[r][c] |= {"value": int(given) if plain else given, "given": True}
        if numbers.get((r, c)) != default_box((r, c), size):
            grid[r][c]["region"] = numbers.get((r, c))
        if (r, c) in speller.colours:
            grid[r][c]["c"] = speller.colours[r, c]
    data: Json = {"size": size, "grid": grid, **speller.data}
    if document.fog:
        data["foglight"] = names(document.fog)
    elif document.fog is not None:
        data["negative"] = [*data.get("negative", []), "foglight"]
    if triggers := fog_triggers(source):
        data["triggereffect"] = triggers
    rules = rules_with_typed(source)
    meta = {key: value for key, value in meta_of(replace(document, rules=rules), "".join(entries)).items() if value}
    facts = {
        f"f-puzzles grids are square, so the grid is padded to {size}x{size}.": padding,
        "Cells without grid lines are only painted over.": document.holes,
        "The grid lines are solid.": document.grid_lines != "solid",
        "Regions that overlap are cut back.": len(numbers) < sum(map(len, document.regions)),
        "The range of digits is not carried.": document.digits not in (None, (1, size)),
        "The genre tags are not carried.": document.tags,
    }
    losses += [*writing.common_losses(document), *writing.counted(speller.losses), *filter(facts.get, facts)]
    cautions = {
        "Some marks lie between the places that f-puzzles.com knows: SudokuPad shows them.": speller.off_centre,
        f"f-puzzles.com stops at {_LARGEST}x{_LARGEST}: SudokuPad opens this link.": size > _LARGEST,
        "f-puzzles.com marks repeats in rows and columns whatever the rules say.": writing.has(document, "norowcol"),
    }
    return _with_meta(data, meta, entries), losses, list(filter(cautions.get, cautions))
