"""The base of a sudoku."""

from __future__ import annotations

from dataclasses import replace

from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does
from converters.reading.calls.rule import NotUnderstood, Rule


@does("digits", "rows and columns", "some cells*", at="setup")
def digits(draft: Draft, rule: Rule) -> None:
    usual = tuple(range(1, draft.board.rows + 1)) if "instead" in rule.cues else ()
    for listed in (listed for listed in rule.values("RANGE", "SET") if listed != usual):
        if (draft.stated_digits or listed) != listed:
            raise NotUnderstood("it gives a second range of digits")
        draft.stated_digits, draft.board = listed, replace(draft.board, digits=tuple(sorted(set(listed))))
    size = len(draft.board.digits) or max(map(len, draft.board.boxes), default=draft.board.rows)
    if any(number != size for number in rule.numbers) and not draft.says("digit subset"):
        raise NotUnderstood(f"it has a number that is not the {size} of the digits")


@does("sudoku", at="setup")
def sudoku(draft: Draft, rule: Rule) -> None:
    digits(draft, rule)
    board = draft.board
    boxes = {(len({r for r, _ in box}), len({c for _, c in box})) for box in board.boxes}
    for size in rule.values("SIZE"):
        if size != (board.rows, board.cols) and not {size, size[::-1]} & boxes and not draft.grids and boxes:
            raise NotUnderstood(f"the grid is {board.rows} by {board.cols}")
