"""A second look at a grid that the text calls a plain sudoku, but that does not have a sudoku's boxes."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from cluegraph.drawing import Cage
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule


def reconsider_grid(draft: Draft) -> None:
    """Its regions may be drawn in another way, or it may be several grids."""
    board, stated = draft.board, draft.says("sudoku")
    side = max(board.rows, board.cols)
    placed = draft.says("chaos", "placed boxes", "no boxes")
    if not stated or placed or {len(box) for box in board.boxes} == {side}:
        return
    from converters.reading.marks.regions import other_boxes

    if found := other_boxes(draft.marks, board):
        how, boxes = found
        draft.board = replace(board, boxes=boxes)
        draft.assume(f"The regions are shown by {how}.")
        if how == "the cages":
            draft.marks[:] = [mark for mark in draft.marks if not isinstance(mark, Cage) or mark.label]
    elif board.boxes and not any(rule.values("RANGE") for rule in (*stated, *draft.says("digits"))):
        from converters.reading.binding.catalogue.odd_grids import several_grids

        with suppress(NotUnderstood):
            several_grids(draft, Rule("several grids"))
            draft.assume(f"Each of the {len(draft.grids)} squares of whole boxes is a sudoku of its own.")
