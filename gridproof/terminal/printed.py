"""The printed clues that are small enough to show inside the cells of a terminal grid."""

from __future__ import annotations

from collections import defaultdict

from cluegraph.board import Board
from cluegraph.document import Document
from cluegraph.drawing import Shape, Text
from cluegraph.geometry import Cell
from converters.colours import channels, on_white


def printed_clues(document: Document, board: Board) -> dict[Cell, str]:
    """For cells that hold no digit: their numbers, a kakuro's sums as `down\\across`, or else a pearl."""
    top, left = board.origin
    pearls: dict[Cell, str] = {}
    halves: dict[Cell, list[str]] = defaultdict(lambda: ["", ""])
    for mark in document.marks:
        if not isinstance(mark, Text | Shape):
            continue
        (r, down), (c, right) = divmod(mark.at[0] - top, 1), divmod(mark.at[1] - left, 1)
        cell = (int(r), int(c))
        if isinstance(mark, Text):
            if _fits(mark.text) and down and right:
                halves[cell][bool(board.digits) and right > down] += mark.text.strip()
        elif mark.rounded and down == right == 0.5:
            pearls[cell] = "●" if mark.fill and sum(channels(on_white(mark.fill))[:3]) < 384 else "○"
    texts = {cell: ("\\" if board.digits else "").join(pair) for cell, pair in halves.items()}
    texts |= {(r - top, c - left): text for (r, c), text in document.givens.items()}
    found = pearls | {cell: text for cell, text in texts.items() if _fits(text)}
    return {cell: text for cell, text in found.items() if not board.digits or cell not in board}


def _fits(text: str) -> bool:
    return len(text) <= 5 and text.isascii() and text.isprintable()
