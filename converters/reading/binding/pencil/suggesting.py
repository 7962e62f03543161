"""Guess from the drawing alone which genres a puzzle could be. A guess is only ever offered, never used."""

from __future__ import annotations

from collections import Counter

from cluegraph.document import Document
from cluegraph.drawing import Fill, Line, Shape, Symbol, Text
from converters.reading.binding.pencil.sheet import drawn_board
from converters.reading.calls.genres import GENRES
from converters.reading.marks.grid import borders
from converters.reading.marks.places import cell_at


def likely_genres(document: Document) -> list[str]:
    """Their titles, the likeliest first; none if the drawing is like no genre's."""
    if any(isinstance(mark, Symbol) and mark.name == "kakuro" for mark in document.marks):
        return ["Kakuro"]
    return [GENRES[genre].title for genre in _drawn_like(document)]


def _drawn_like(document: Document) -> list[str]:
    board, marks = drawn_board(document), document.marks
    cells = set(board.cells)
    texts = [*document.givens.items(), *((cell_at(m.at), m.text) for m in marks if isinstance(m, Text))]
    inner = [(cell, text) for cell, text in texts if (cell[0] - board.origin[0], cell[1] - board.origin[1]) in cells]
    numbers = [int(text) for _, text in inner if text.isdecimal() and len(text) < 5]
    symbols = {mark.name for mark in marks if isinstance(mark, Symbol)}
    circles = any(isinstance(mark, Shape) and mark.rounded and mark.width > 0.6 for mark in marks)
    blocks = any(isinstance(mark, Fill) for mark in marks)
    rooms = sum(len(borders(mark)) for mark in marks) > len(cells) / 4
    if "tents" in symbols:
        return ["tents"]
    if "star" in symbols:
        return ["star battle"]
    if numbers and any(isinstance(mark, Line) and mark.head for mark in marks):
        return ["yajilin"]
    if blocks:
        return ["akari"] if numbers else ["simple loop", "akari"]
    if rooms:
        return ["heyawake"] if numbers else ["lits", "star battle"]
    if len(inner) < len(texts):
        return ["skyscrapers"]
    if not inner:
        return ["masyu", "yin-yang"] if circles else []
    if len(dict(inner)) < len(inner):
        return ["tapa"]
    if set(Counter(text for _, text in inner).values()) == {2}:
        return ["numberlink"]
    if sum(numbers) == len(cells):
        return ["shikaku"]
    if circles:
        return ["kurotto", "shikaku"]
    if max(numbers, default=0) <= 3:
        return ["slitherlink", "minesweeper"]
    if 0 in numbers:
        return ["minesweeper", "tapa"]
    return (
        ["nurikabe", "cave", "fillomino"] if sum(numbers) < 0.7 * len(cells) else ["fillomino", "cave", "minesweeper"]
    )
