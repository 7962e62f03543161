"""Putting a link together: the board, the texts around it and the answer check."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from dataclasses import replace

from cluegraph.document import Document, StoredAnswer, Written
from cluegraph.geometry import Cell, rectangle
from converters.penpa import packing
from converters.penpa import payload as lines
from converters.penpa.checking import LISTS, PIECES, read_check
from converters.penpa.decoding import left_behind, source_of
from converters.penpa.payload import Payload, compact
from converters.penpa.writing.board import draw, new_board, with_canvas
from converters.penpa.writing.canvas import Canvas
from converters.penpa.writing.check import Check, check_for
from converters.stating import rules_with_typed
from converters.writing import common_losses

ASCENDING = "For the answer check, enter the two digits of a cell in ascending order."
_VETOING = (
    "classic",
    "latin",
    "irregular",
    "consecutive",
    "nonconsecutive",
    "consecutivepairs",
    "starbattle",
    "tomtom",
)
"""Tags under which the app refuses even the right answer if it breaks the plain rules of that genre."""
_TOOLS = {
    "number": ("number", ["1", 2]),
    "star": ("combi", ["star", 3]),
    "akari": ("combi", ["akari", 3]),
    "tent": ("combi", ["tents", 3]),
    "mine": ("combi", ["mines", 3]),
    "tri": ("combi", ["shaka", 3]),
    "wall": ("wall", ["", 3]),
    "loopline": ("combi", ["linex", 3]),
    "loopedge": ("combi", ["edgex", 3]),
    "surface": ("surface", ["", 1]),
}
_SUDOKU_TOOL = ("sudoku", ["1", 9])


def encode(document: Document, edit: bool = False) -> Written:
    source = source_of(document)
    kept = source and _kept_board(document, *source)
    if source and kept:
        original, (payload, losses), step = source[1], kept, (0, 0)
    else:
        original, (payload, step, losses) = None, new_board(document)
        losses += [*common_losses(document), *left_behind(document)]
        if document.fog is not None:
            losses.append("Penpa+ has no fog, so the whole puzzle is in view.")
    rules = rules_with_typed(document)
    if original is not None and document.stored == original.stored:
        payload = _in_mode(payload, edit, losses)
    else:
        check = Check() if document.stored is None else check_for(document.stored, payload, step)
        if document.stored is not None and check.options:
            losses += [*check.losses, *_unchecked(document, document.stored)]
            digits = document.stored.answer.digits or {}
            if any(len(held) == 2 for held in digits.values()) and ASCENDING not in rules:
                rules = f"{rules}\n\n{ASCENDING}".strip()
        elif document.stored is not None:
            losses += check.losses or ["Penpa+ can check no part of this answer."]
        payload = _with_check(payload, check, edit, document, fresh=original is None)
    return Written(_with_texts(payload, replace(document, rules=rules), original).link(), tuple(losses))


def _kept_board(document: Document, payload: Payload, original: Document) -> tuple[Payload, list[str]] | None:
    """The original board, if the document's picture is the same or only adds marks to it."""
    count = len(original.marks)
    added = document.marks[count:]
    texts = {name: getattr(original, name) for name in ("title", "author", "rules", "success", "tags", "stored")}
    if replace(document, marks=document.marks[:count], **texts) != original or (added and not payload.lattice.upright):
        return None
    if not added:
        return payload, []
    canvas = Canvas(payload.lattice, payload.question, payload.colours)
    draw(canvas, added, set(rectangle(document.rows, document.cols)) - document.holes)
    return with_canvas(payload, canvas), canvas.losses()


def _unchecked(document: Document, stored: StoredAnswer) -> Iterator[str]:
    digits = stored.answer.digits
    cells: set[Cell] = {cell for region in document.regions for cell in region}
    if digits is not None and (missing := cells.difference(digits, stored.letters, document.givens)):
        yield f"Penpa+ cannot leave a cell unchecked, so {len(missing)} that the answer leaves open must stay empty."


def _in_mode(payload: Payload, edit: bool, losses: list[str]) -> Payload:
    """The same puzzle and answer, as an edit or a solve link."""
    if edit == payload.editing:
        return payload
    either = payload.options(lines.OR_OPTIONS)
    entries = (read_check(payload) or ({}, []))[0]
    options = either or payload.options(lines.AND_OPTIONS) or [name for name in (*LISTS, *PIECES) if name in entries]
    check = Check(entries, options, bool(either))
    changes = _option_lines(check) if payload.in_progress or options == list(filter(entries.get, options)) else {}
    if edit:
        if payload.in_progress:
            losses.append("An edit link holds the answer in place of the solver's progress.")
        if payload.in_progress or not payload.data(lines.SOLVER, {}):
            changes[lines.SOLVER] = compact(check.layer())
        return _opened(payload.changed(changes), None, edit)
    # A solve link ignores the solver's layer, which stays for the way back.
    answer = check.text() if entries else None
    return _opened(payload.changed(changes, {lines.OR_FORM: compact(bool(either and entries))}), answer, edit)


def _with_check(payload: Payload, check: Check, edit: bool, document: Document, fresh: bool) -> Payload:
    """The payload with another answer, and no trace of the old one."""
    answer = check.text() if check.options else None
    changes = _option_lines(check) | {lines.SOLVER: compact(check.layer()) if edit else "", lines.SOLVER_COLOURS: ""}
    if answer is not None:
        # The browser keeps the answer along with progress under a hash of the puzzle, so that must change too.
        changes[lines.TIMER] = compact(f"x{zlib.crc32(answer.encode('utf-8', 'replace')):x}")
    if answer is not None or fresh:
        tags = [tag for tag in document.tags if tag not in (*_VETOING, "alphabet") or answer is None]
        changes[lines.TAGS] = compact(list(dict.fromkeys([*tags, *check.tags, "noconflict"])))
    tool = next((tool for name, tool in _TOOLS.items() if name in check.entries), None)
    if any(entry.endswith(",2") for entry in check.entries.get("loopline", ())):
        tool = ("combi", ["hashi", 3])
    single = all(len(entry.partition(",")[2]) == 1 for entry in check.entries.get("number", ()))
    if (tool == _TOOLS["number"] and single) or (tool is None and fresh and (document.regions or document.givens)):
        tool = _SUDOKU_TOOL
    if tool is not None and (fresh or payload.editing or payload.answer is None):
        # A link that had a check already opens with the tool that its setter chose for it.
        changes |= {lines.START_MODE: "", lines.TOOLS: "[]"}
        mode = payload.mode
        mode["pu_a"] |= {"edit_mode": tool[0], tool[0]: tool[1]}
        changes[lines.MODE] = compact(mode)
    changed = payload.changed(changes, {lines.OR_FORM: compact(check.either)})
    return _opened(replace(changed, extras={"m": "edit" if payload.editing else "solve"}), answer, edit)


def _option_lines(check: Check) -> dict[int, str]:
    ticked = compact({f"sol_{'or_' * check.either}{option}": True for option in check.options})
    both, either = ("{}", ticked) if check.either else (ticked, "{}")
    return {lines.AND_OPTIONS: both, lines.TIMER: '"x"', lines.OR_OPTIONS: either}


def _opened(payload: Payload, answer: str | None, edit: bool) -> Payload:
    """The payload with the lines that tell an edit link from a solve link."""
    mode, blank = payload.mode, compact(lines.empty_layer())
    extras = {name: value for name, value in payload.extras.items() if name != "l"} | {"m": "edit" if edit else "solve"}
    if edit:
        changes = {lines.START_MODE: compact(mode | {"qa": "pu_q"}), lines.MODE: compact(mode | {"qa": "pu_q"})}
        needed = (lines.SOLVER, lines.QUESTION_COLOURS, lines.SOLVER_COLOURS)
        changes |= {line: blank for line in needed if not payload.data(line, {})}
    else:
        tool = mode["pu_a"]["edit_mode"]
        start = "~".join(map(compact, (payload.grid_style, tool, mode["pu_a"].get(tool, ["", 1]))))
        changes = {lines.START_MODE: payload.line(lines.START_MODE) if "~" in payload.line(lines.START_MODE) else start}
    return replace(payload.changed(changes), answer=None if edit else answer, extras=extras)


def _with_texts(payload: Payload, document: Document, original: Document | None) -> Payload:
    """The payload with the document's texts. Those that have not changed keep their markup."""
    header = {
        "title": (lines.TITLE, "Title: " + packing.escaped(document.title, one_line=True)),
        "author": (lines.AUTHOR, "Author: " + packing.escaped(document.author, one_line=True)),
        "rules": (lines.RULES, packing.escaped(document.rules)),
    }
    changed = {
        name
        for name in (*header, "success", "tags")
        if original is None or getattr(original, name) != getattr(document, name)
    }
    changes = {lines.SUCCESS: packing.escaped(document.success)} if "success" in changed else {}
    if original is not None and "tags" in changed:
        own = [tag for tag in payload.tags if tag not in original.tags]
        changes[lines.TAGS] = compact([*document.tags, *own])
    elif "title" in changed and not payload.tags:
        changes[lines.TAGS] = compact(["noconflict"])  # With no tag the app guesses one from the title, and may crash.
    return payload.changed(changes, dict(header[name] for name in header if name in changed))
