"""The printed clues that are small enough to show inside the cells of a terminal grid."""

from __future__ import annotations

from collections import defaultdict

from cluegraph.board import Board
from cluegraph.document import Document
from cluegraph.drawing import Line, Shape, Symbol, Text
from cluegraph.geometry import Cell
from converters.colours import channels, on_white
from gridproof.terminal.grid import ARROWS


def printed_clues(document: Document, board: Board) -> dict[Cell, str]:
    """For cells that hold no digit: their numbers, a kakuro's sums as `down\\across`, or else a pearl or a tree."""
    top, left = board.origin
    signs: dict[Cell, str] = {}
    halves: dict[Cell, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    arrows: dict[Cell, str] = {}
    for mark in document.marks:
        if isinstance(mark, Line) and mark.head and len(mark.points) == 2:
            (r, c), (to_r, to_c) = mark.points
            if (r // 1, c // 1) == (to_r // 1, to_c // 1):
                way = ((to_r > r) - (to_r < r), (to_c > c) - (to_c < c))
                arrows[int(r // 1) - top, int(c // 1) - left] = ARROWS.get(way, "")
        if not isinstance(mark, Text | Shape | Symbol):
            continue
        (r, down), (c, right) = divmod(mark.at[0] - top, 1), divmod(mark.at[1] - left, 1)
        cell = (int(r), int(c))
        if isinstance(mark, Text):
            if _fits(mark.text) and down and right:
                halves[cell][bool(board.digits) and right > down].append(mark.text.strip())
        elif isinstance(mark, Symbol):
            if (mark.name, mark.value) == ("tents", 1):
                signs[cell] = "T"
        elif mark.rounded and down == right == 0.5:
            signs[cell] = "●" if mark.fill and sum(channels(on_white(mark.fill))[:3]) < 384 else "○"
    texts = {cell: f"{''.join(a)}\\{''.join(b)}" if board.digits else ",".join(a) for cell, (a, b) in halves.items()}
    texts |= {(r - top, c - left): text for (r, c), text in document.givens.items()}
    found = signs | {cell: text + arrows.get(cell, "") for cell, text in texts.items() if _fits(text)}
    return {cell: text for cell, text in found.items() if not board.digits or cell not in board}


def _fits(text: str) -> bool:
    return len(text) <= 7 and text.isascii() and text.isprintable()
