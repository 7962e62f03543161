"""The ground that the clues stand on: digits, givens, rows, columns and boxes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from math import inf

from cluegraph.clues.cells import Given, NoRepeats
from cluegraph.drawing import Line, Text
from cluegraph.geometry import Cell, centre
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.grid import hidden_regions
from converters.reading.marks.hues import lightness
from converters.reading.marks.places import site
from converters.reading.result import Note

_BASE = Rule("sudoku")
FEATURES_FOUND = -100


def settle_digits(draft: Draft) -> None:
    """The digits that the rules state, else those that the link states, else one for each cell of a box."""
    board, stated = draft.board, draft.document.digits
    if board.digits or not draft.sudoku:
        return
    sizes = {len(box) for box in board.boxes}
    size = sizes.pop() if len(sizes) == 1 else max(board.rows, board.cols)
    least, most = stated or (1, size)
    draft.board = replace(board, digits=tuple(range(least, most + 1)))
    if most - least >= size:
        draft.facts["digits"] = True


def take_givens(draft: Draft, outlines_too: bool = False) -> None:
    """Entries that are digits become clues. The rest join the drawing as texts, and dashed outlines as cages; with
    `outlines_too`, solid ones as well."""
    board, solid = draft.board, outlines_too
    if draft.sudoku and any(isinstance(mark, Line) and (mark.dashed or solid) for mark in draft.marks):
        from converters.reading.binding.outlines import with_cages

        draft.marks[:] = with_cages(draft.marks, board.rows, board.cols, solid)
    for large in [m for m in draft.marks if isinstance(m, Text) and m.size > 0.55 and m.text.isdecimal()]:
        cells = site(large.at)
        entry = len(cells) == 1 and cells[0] in board and lightness(large.colour) < 0.25 and board.digits
        if entry and draft.givens.setdefault(cells[0], large.text) == large.text:
            draft.marks.remove(large)
    for cell, text in sorted(draft.givens.items()):
        if cell in board and text.strip().isdecimal() and len(text) < 5 and int(text) in board.digits:
            clue = Given(cells=(cell,), digit=int(text), name=f"given {int(text)}", role="given")
            draft.add(Rule("given"), clue)
        else:
            draft.marks.append(Text(centre(cell), text, 0.7))


def add_houses(draft: Draft) -> None:
    if not draft.sudoku:
        return
    board, size = draft.board, len(draft.board.digits)
    stated = draft.says("sudoku", "rows and columns")
    lines = draft.lines or _lines(draft)
    free = any(typed.kind == "norowcol" for typed in draft.document.typed)
    if lines is None or (free and not stated):
        draft.unread("the grid", f"no rule says how {board.rows} by {board.cols} cells are filled with {size} digits")
        return
    boxes = {f"box {n}": box for n, box in enumerate(board.boxes, 1)}
    house: type[NoRepeats] = NoRepeats
    if draft.facts.get("empty cells"):
        from cluegraph.clues import gapped

        house = gapped.GappedHouse
    for houses, clue in ((lines, draft.line_clue or house), (boxes, draft.box_clue or house)):
        for name, cells in houses.items():
            draft.add(_BASE, clue(cells=cells, name=name, place="", role="basic"))
    if len(board.box_of) < sum(map(len, board.boxes)):
        for rule in (unit.rule for unit in draft.units if unit.features and is_by_box(unit.rule)):
            draft.unread(rule.sentence or rule.relation, "it does not say how cells count that are in two boxes")
    if (not draft.box_clue and any(len(box) > size for box in board.boxes)) or (
        board.boxes
        and not draft.layers
        and not draft.facts.get("digits")
        and len({len(box) for box in board.boxes}) > 1
    ):
        draft.unread("the regions", f"they do not all have {size} cells")
    elif board.boxes and stated and not draft.says("sudoku"):
        draft.unread("the regions", "the rules speak only of rows and columns")
    elif not board.boxes and _only_rows(draft) and all("BOX" not in r.words for r in draft.rules if r.subject):
        draft.assume("The grid has no boxes: digits do not repeat in a row or column.")
    elif not board.boxes and not draft.facts.get("placed regions") and not draft.says("rows and columns", "no boxes"):
        draft.unread(
            "the grid",
            "it has no boxes, and no rule says what kind of puzzle it is" if not stated else "it has no boxes",
        )
    elif not stated and not draft.facts.get("placed regions"):
        draft.assume("Normal sudoku rules apply.")


def is_by_box(rule: Rule) -> bool:
    """Whether a rule about marks depends on which box each of their cells is in."""
    return "BOX" in rule.words or rule.relation.startswith("region")


def _only_rows(draft: Draft) -> bool:
    """Whether the link's own regions are the rows or the columns, which is how setters turn the boxes off."""
    regions = [region for region in draft.document.regions if region] or hidden_regions(draft.marks)
    straight = any(all(len({cell[axis] for cell in region}) == 1 for region in regions) for axis in (0, 1))
    return len(regions) == draft.board.rows and straight and not draft.layers and bool(draft.says("sudoku"))


def _lines(draft: Draft) -> dict[str, tuple[Cell, ...]] | None:
    board, size = draft.board, len(draft.board.digits)
    whole = len(board.cells) == board.rows * board.cols
    if whole and (
        board.rows == board.cols == size
        or draft.layers
        or (draft.facts.get("digits") and max(board.rows, board.cols) <= size)
    ):
        rows = {f"row {r + 1}": board.row(r) for r in range(board.rows)}
        return rows | {f"column {c + 1}": board.column(c) for c in range(board.cols)}
    return None


def add_hidden_regions(draft: Draft) -> None:
    """Hidden cages that the app checks for repeats count, unless a clue has just their cells."""
    regions = hidden_regions(draft.marks)
    if not regions:
        return
    covered = {frozenset(unit.clue.cells) for unit in draft.units}
    covered |= {frozenset(part.cells) for unit in draft.units for part in getattr(unit.clue, "parts", ())}
    shaded = defaultdict(set)
    for feature in draft.features:
        if feature.kind == "fill":
            shaded[feature.cells[0]].add(feature)
    hidden: list[Cell] = []
    for region in regions:
        cells = tuple(sorted(region))
        if region not in covered and 1 < len(cells) <= len(draft.board.digits) and all(c in draft.board for c in cells):
            draft.add(Rule("extra region"), NoRepeats(cells=cells, name="hidden region"))
            hidden += cells
            if all(cell in shaded for cell in cells):
                draft.explain("extra region", *(fill for cell in cells for fill in shaded[cell]))
    if hidden and draft.rules:
        why = "regions with no repeats, which no rule states"
        draft.notes.append(Note("marks", "hidden cages", "harmless", why, tuple(hidden), tentative=True))


def later(draft: Draft, rule: Rule, turn: int, step: Callable[[], None]) -> None:
    """Put a step off until the clues are made, or with `FEATURES_FOUND` until the drawing is sorted and labels have
    their meanings. Steps are taken by rising `turn`."""
    draft.put_off.append((turn, rule, step))


def catch_up(draft: Draft, until: float = inf) -> None:
    """Take the steps that were put off, up to a turn."""
    due = sorted((item for item in draft.put_off if item[0] <= until), key=lambda item: item[0])
    draft.put_off[:] = [item for item in draft.put_off if item[0] > until]
    for _, rule, step in due:
        try:
            step()
        except NotUnderstood as reason:
            draft.unread(rule.sentence or rule.relation, str(reason))
