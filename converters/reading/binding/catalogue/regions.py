"""Regions that the solver places in place of boxes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cluegraph.geometry import edge
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import borders


def _refuse_notes(draft: Draft) -> None:
    notes = (rule for rule in draft.rules if rule.relation.startswith((f"{ABOUT}sudoku", "may repeat")))
    denied = any(rule.relation.endswith("|sudoku|rows and columns") for rule in draft.rules)
    if denied and not draft.says("rows and columns"):
        raise NotUnderstood("the usual rules do not apply, and nothing is said of rows and columns")
    if any("by box" in note.cues for note in notes) or (draft.says("area may repeat") and not draft.says("areas")):
        raise NotUnderstood("another sentence says something of the regions that is only known for printed ones")


def _one(values: Sequence[int], usual: int) -> int:
    if len(set(values)) > 1:
        raise NotUnderstood("the rules disagree about the regions")
    return values[0] if values else usual


@does("placed boxes", at="setup")
def placed_boxes(draft: Draft, rule: Rule) -> None:
    if draft.places_regions:
        return
    if not draft.sudoku:
        raise NotUnderstood("this kind of puzzle has no boxes to place")
    rules, board = draft.says("placed boxes"), draft.board
    sizes = [size for r in rules for size in r.values("SIZE") if size != (board.rows, board.cols)]
    rows, cols = _one([min(size) for size in sizes], 3), _one([max(size) for size in sizes], 3)
    number = _one([number for r in rules for number in r.numbers], rows * cols)
    if board.boxes and len(board.boxes) == number and {len(box) for box in board.boxes} == {rows * cols}:
        return
    if board.boxes:
        raise NotUnderstood("the grid has regions already")
    _refuse_notes(draft)
    if not 1 < rows * cols <= 25 or not 0 < number * rows * cols <= len(board.cells):
        raise NotUnderstood(f"{number} boxes of {rows}x{cols} do not fit in the grid")
    if not sizes or not any(r.numbers for r in rules):
        draft.assume(f"There are {number} boxes of {rows}x{cols}.")
    if rows != cols and not any("explicit" in r.cues for r in draft.rules if rule.relation in r.relation):
        draft.assume("A box may lie either way round.")
    digits = next((listed for r in rules for listed in r.values("RANGE")), board.digits or range(1, rows * cols + 1))
    draft.board, draft.empty = replace(board, digits=tuple(digits)), number * rows * cols < len(board.cells)
    draft.stated_digits = draft.stated_digits or draft.board.digits
    draft.placed["same_box"] = f"same_box = placed_boxes({number}, {rows}, {cols})"


@does("chaos", at="setup")
def chaos(draft: Draft, rule: Rule) -> None:
    board, rules = draft.board, draft.says("chaos")
    if not draft.sudoku:
        raise NotUnderstood("this kind of puzzle has no regions to find")
    sought = any(other.implied or "sought" in other.cues for other in rules)
    if draft.places_regions or (board.boxes and (draft.says("areas") or not sought)):
        return
    if board.boxes or board.rows != board.cols or len(board.cells) != board.rows**2 or draft.says("placed boxes"):
        raise NotUnderstood("it needs a square grid with no regions")
    if any(number != board.rows for other in rules for number in other.numbers + other.values("LENGTH")):
        raise NotUnderstood(f"it needs {board.rows} regions of {board.rows} cells")
    if not draft.says("sudoku") and not any(other.implied or "every digit" in other.cues for other in rules):
        raise NotUnderstood("no rule puts each digit once in each region")
    _refuse_notes(draft)
    draft.placed["same_box"] = "region = chaos()\nsame_box = lambda a, b: region[a] == region[b]"
    walls = [mark for mark in draft.marks if borders(mark)]
    draft.marks[:] = [mark for mark in draft.marks if mark not in walls]
    for a, b in sorted({edge(*pair) for mark in walls for pair in borders(mark)}):
        if a in board and b in board:
            draft.assume("A bold line between two cells is a border between regions.")
            draft.keep(Unit(rule, (Feature("edge", (a, b)),), "not same_box(*dot)", "region border"))
