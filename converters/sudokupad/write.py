"""A document as a SudokuPad link."""

from __future__ import annotations

import json
import re
import zlib
from dataclasses import replace

from cluegraph.document import Document, Written
from cluegraph.drawing import Cage
from cluegraph.geometry import cell_name, rectangle
from converters import loose, lz, writing
from converters.loose import Json
from converters.stating import rules_with_typed
from converters.sudokupad import notes
from converters.sudokupad.answers import write_answer
from converters.sudokupad.read import BOUNDS, FLAGS, cage_entry, grid_lines, metadata, read
from converters.sudokupad.spelling import LISTS

APP = "https://sudokupad.app/"
_META = ("title", "author", "rules", "msgcorrect", "solution", *FLAGS)
_GRID_SETTINGS = {"none": "setting-nogrid", "dashed": "setting-dashedgrid"}
_DRAWING = ("id", "cells", "regions", *LISTS, "foglight", "metadata", "metaData", "global", notes.KEY)


def write(document: Document) -> Written:
    native = loose.fields(document.native)
    data = loose.fields(native.get("puzzle")) if document.format == "sudokupad" else {}
    query = loose.text(native.get("query"))
    before = read(data, query) if data else None
    if before and writing.same_drawing(before, document):
        data, losses = _updated(data, before, document)
    else:
        fresh, losses = _fresh(document)
        # Whatever is not drawing, unknown keys included, outlives a change of the drawing.
        kept = {key: value for key, value in metadata(data).items() if key not in (*_META, "foglight", "source")}
        fresh["metadata"] = kept | fresh["metadata"]
        data = {key: value for key, value in data.items() if key not in _DRAWING} | fresh
        losses += writing.common_losses(replace(document, unseen=()) if "bgimage" in kept else document)
    settings = dict(pair.partition("=")[::2] for pair in query.split("&") if pair)
    if before != document and (writing.has(document, "norowcol") or _repeats_in_a_line(document)):
        settings["setting-conflictchecker"] = "0"
    lines = "none" if len(document.holes) == document.rows * document.cols else document.grid_lines
    if lines != grid_lines(query, loose.fields(data.get("settings"))):
        settings = {name: value for name, value in settings.items() if name not in _GRID_SETTINGS.values()}
        settings |= {_GRID_SETTINGS[lines]: "1"} if lines in _GRID_SETTINGS else {}
    if document.stored and document.stored.letters and not (before and before.stored == document.stored):
        settings["setting-toolletter"] = "1"
    query = "&".join(f"{name}={value}" for name, value in settings.items())
    return Written(f"{APP}scl{packed(data)}{'?' * bool(query)}{query}", tuple(losses))


def _repeats_in_a_line(document: Document) -> bool:
    """Whether the answer has a digit twice in a row or a column, which the app would flag as it is typed."""
    digits = (document.stored.answer.digits or {}) if document.stored else {}
    inside = ((cell, held) for cell, held in digits.items() if cell not in document.holes)
    places = [(axis, cell[axis], digit) for cell, held in inside for digit in held for axis in (0, 1)]
    return len(set(places)) < len(places)


def packed(data: Json) -> str:
    """Data as it stands in a link. A bare `/` or `+` would not survive every chat program."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return lz.compress(text).replace("/", "%2F").replace("+", "%2B")


def meta_of(document: Document, solution: str) -> Json:
    """A document's metadata, with something false for what it lacks."""
    return {
        "title": document.title,
        "author": document.author,
        "rules": _inert(document.rules),
        # The app reads this one as HTML.
        "msgcorrect": _inert(document.success).replace("&", "&amp;").replace("<", "&lt;"),
        "solution": solution,
        **{flag: writing.has(document, flag) for flag in FLAGS},
    }


def changed_meta(before: Document, document: Document, solution: str) -> Json:
    """The metadata that has to be written again."""
    old, new = meta_of(before, ""), meta_of(document, solution)
    changed = {key: value for key, value in new.items() if value != old[key] and key != "solution"}
    return changed | ({"solution": solution} if document.stored != before.stored or not document.stored else {})


def _inert(text: str) -> str:
    """The app turns Markdown links into HTML without escaping quotes, which would let a text add attributes."""
    return re.sub(r"https?://[^)\]\n]*+", lambda url: url[0].replace('"', "”"), text)


def _updated(data: Json, before: Document, document: Document) -> tuple[Json, list[str]]:
    """The link's own data, with only what the caller changed written anew."""
    entries, losses = write_answer(document) if document.stored != before.stored else ([], [])
    changed = changed_meta(before, document, "".join(entries))
    changed = {key: value for key, value in changed.items() if value or key in metadata(data) or key in FLAGS}
    if not changed:
        return data, losses
    data = dict(data)
    if "cages" in data:
        cages = loose.objects(data["cages"])
        data["cages"] = [cage for cage in cages if cage.get("cells") or cage_entry(cage)[0] not in changed]
    for name in ("metaData", "metadata"):
        if name in data:
            data[name] = {key: value for key, value in loose.fields(data[name]).items() if key not in changed}
    if "global" in data:
        data["global"] = [rule for rule in loose.items(data["global"]) if changed.get(loose.text(rule), True)]
    data["metadata"] = data.get("metadata", {}) | {key: value for key, value in changed.items() if value}
    return _with_bounds(data, entries, document), losses


def _fresh(source: Document) -> tuple[Json, list[str]]:
    rules = rules_with_typed(source)
    document = writing.with_drawn_regions(writing.without_margins(replace(source, rules=rules)))
    # A hidden cage lets the app highlight repeats, and tells apart regions that touch.
    extra = (Cage(typed.cells, hidden=True, unique=True) for typed in document.typed if typed.kind == "extraregion")
    parts, note = notes.write(replace(document, marks=(*document.marks, *extra)))
    entries, losses = write_answer(document)
    cells: list[list[Json]] = [[{} for _ in range(document.cols)] for _ in range(document.rows)]
    for (r, c), given in document.givens.items():
        cells[r][c]["value"] = int(given) if re.fullmatch("[1-9]", given) else given
    data: Json = {"cells": cells, "regions": [[list(cell) for cell in region] for region in document.regions]}
    for name, entry in parts:
        data.setdefault(name, []).append(entry)
    if document.fog is not None:
        data["foglight"] = [list(cell) for cell in document.fog]
    if triggers := fog_triggers(source):
        data["triggereffect"] = triggers
    data["metadata"] = {key: value for key, value in meta_of(document, "".join(entries)).items() if value}
    if note:
        data[notes.KEY] = note
    # The app files a player's progress under the id.
    content = json.dumps(data).encode()
    name = f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"
    return _with_bounds({"id": f"gridproof_{name}", **data}, entries, document), losses


def fog_triggers(document: Document) -> list[Json]:
    """The cells whose digits clear chosen parts of the fog, where the source link names them."""
    data = loose.fields(loose.fields(document.native).get("puzzle"))
    if document.fog is None or document.format != "sudokumaker":
        return [] if document.fog is None else loose.objects(data.get("triggereffect"))
    from converters.sudokumaker.fog import reveals

    return [
        {
            "trigger": {"type": "cellvalue", "cell": "".join(map(cell_name, cause))},
            "effect": {"type": "foglight", "cells": "".join(map(cell_name, effect))},
        }
        for cause, effect in reveals(data, document.rows, document.cols)
    ]


def _with_bounds(data: Json, entries: list[str], document: Document) -> Json:
    """The app checks only the box around regions, cages and digits. Widen it if an empty cell lies outside."""
    if "." not in entries:
        return data
    stored = read(data).stored
    checked = (stored.answer.digits or {}) if stored else {}
    cells = rectangle(document.rows, document.cols)
    if all(cell in checked or cell in document.holes for cell, e in zip(cells, entries, strict=True) if e == "."):
        return data
    bounds = {"cells": [[0, 0], list(cells[-1])], "hidden": True, "unique": False, "class": BOUNDS}
    return data | {"cages": [*loose.items(data.get("cages")), bounds]}
