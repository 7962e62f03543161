"""Finding the grid, its clue cells and the loose tiles in a drawing."""

from dataclasses import replace

import pytest

from cluegraph.document import Document
from cluegraph.drawing import BLACK, Cage, Fill, Line, Text
from cluegraph.geometry import around, border_between, rectangle
from converters.reading.marks.crossword.blocks import Block
from converters.reading.marks.crossword.layout import find_layout
from tests.converters.reading.crosswords import GAPS, GREY, PAINTS, fills, mixed, sketch

ALL_SIDES = r"""
_   _  _ _   .  1\2 _   _
_   _  _ _   .  .   _   _
_   _  _ _   _  _   _   _
.   .  _ #   4\ 0\  \   9\ _ \7 .
-\3 .  _ \11 .  .   .   .  _ .  \
_   _  _ \5  .  #   7   o
_   _  _ _   _  _   _   _
_   _  _ _   _  .   .
_   _  _ _   _  .   6\-
"""
PLAIN = r"""
#  4\ 3\
\3 .  .
\4 .  .
"""


@pytest.mark.parametrize("gaps", GAPS)
@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("paint", PAINTS)
def test_every_way_of_drawing_gives_one_layout(paint, dark, gaps):
    layout = find_layout(sketch(ALL_SIDES, paint, dark, gaps), loose=True)
    board = layout.board
    assert (board.origin, board.rows, board.cols) == ((3, 3), 3, 5)
    assert board.cells == ((1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 3), (2, 4))
    printed = {cell: block.label for cell, block in layout.blocks.items() if block.label.strip("\\")}
    assert printed == {(0, 1): "4\\", (0, 2): "0\\", (0, 4): "9\\", (1, 0): "\\11", (2, 0): "\\5"}
    assert [tuple((at, block.label) for at, block in sorted(loose.blocks.items())) for loose in layout.tiles] == [
        (((0, 1), "1\\2"),),
        (((1, 0), "-\\3"),),
        (((0, 0), "\\7"), ((1, 1), "\\")),
        (((1, 1), "6\\-"),),
    ]
    assert layout.rest == (Cage(((5, 7),)),)


def test_a_grid_drawn_line_by_line():
    document = sketch(ALL_SIDES)
    cells = set(rectangle(document.rows, document.cols)) - document.holes
    lines = {Line(border_between(a, b), BLACK, 0.02) for a in cells for b in around(a)}
    redrawn = replace(document, holes=frozenset(), grid_lines="none", marks=(*document.marks, *lines))
    assert find_layout(redrawn, loose=True) == find_layout(document, loose=True)


def test_a_drawing_without_clue_cells_has_no_layout():
    assert find_layout(Document(4, 4, marks=(Fill((0, 0), GREY),)), loose=False) is None


def test_one_diagonal_may_cross_several_cells():
    marks = (Line(((0, 0), (1, 1), (2, 2))), Text((1.2, 1.95), "12", 0.3, anchor="end"), Text((0.5, 0.5), "3 \\ –"))
    assert find_layout(Document(3, 3, marks=marks), loose=False).blocks == {
        (0, 0): Block("-", "3"),
        (1, 1): Block("12"),
    }


@pytest.mark.parametrize(
    "extra",
    [
        Fill((1, 1), "#ff8080"),
        Text((0.5, 1.5), "7", 0.3),
        Text((0.8, 1.2), "5", 0.3),
        Line(((1, 2), (2, 2)), BLACK, 0.1),
        Cage(((1, 1), (2, 2)), hidden=True, unique=True),
    ],
    ids=["a coloured cell", "text on a diagonal", "two clues in one half", "a bar in a word", "a hidden region"],
)
def test_other_marks_are_left_for_the_rules(extra):
    document = sketch(PLAIN, fills)
    word = Cage(((1, 1), (1, 2)), hidden=True, unique=True)
    assert find_layout(replace(document, marks=(*document.marks, word, extra)), loose=False).rest == (extra,)


def test_a_fill_unlike_the_clue_cells_is_doubtful():
    document = sketch(PLAIN.replace("\\4 .  .", "\\4 .  #"), mixed, dark=True)
    assert (2, 2) in find_layout(document, loose=False).doubtful
    layout = find_layout(document, loose=False, white=[(2, 2)])
    assert (2, 2) in layout.board
    assert layout.rest == (Fill((2, 2), GREY),)
