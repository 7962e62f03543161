"""Drawings that are like no usual clue, as a script sees them."""

import pytest

from cluegraph.document import Document, Typed
from cluegraph.drawing import Line, Shape, Text
from cluegraph.geometry import rectangle
from converters import links
from converters.reading.reader import read as read_english
from gridproof import inspect
from tests.converters.reading.drawings import BLUE, GREY, ORANGE, cells, disc, dot, letter, line, sudoku
from tests.rulescript.support import read, unread


def groups(*marks, **more):
    notes = inspect(links.encode(sudoku("", *marks, **more), "json").text).notes
    return {note.text: list(note.marks) for note in notes if note.kind == "marks"}


def small(at, size=0.3, fill="#ffffff", **more):
    return Shape(at, size, size, True, fill, "#000000", **more)


BARBED = Line(((2.7, 4.3), (2.5, 4.5), (2.5, 3.5), (3.5, 2.5)), GREY, 0.04)
WALL = Line(((1, 1), (1, 3)), ORANGE, 0.15)


@pytest.mark.parametrize(
    ("marks", "expected", "other_name"),
    [
        (
            [line("35 34 43", GREY, 0.05, head=0.3)],
            {"grey arrows with no bulb": ["r3c5 r3c4 r4c3"]},
            "grey other drawings",
        ),
        ([BARBED], {"grey arrows with no bulb": ["r4c3 r3c4 r3c5"]}, "grey lines"),
        (
            [small((0, 0.5)), small((0.5, 0))],
            {
                "white dots on the border": [
                    "r1c1, drawn at r0c1, direction (-1, 0)",
                    "r1c1, drawn at r1c0, direction (0, -1)",
                ]
            },
            "white other drawings",
        ),
        (
            [Text((-0.5, 2), "X", 0.3)],
            {"X marks in the margin": ['r0c2 r0c3, label "X", drawn at r0c2']},
            "clues outside the grid",
        ),
        (
            [Text((9, 2.5), "V", 0.3)],
            {"V marks on the border": ['r9c3, label "V", drawn at r10c3, direction (1, 0)']},
            "texts in cells",
        ),
        ([small((2, 2), 1.7, BLUE)], {"blue large circles": ["r2c2 r2c3 r3c2 r3c3"]}, "blue other drawings"),
        (
            [Shape((4, 5), 2, 0.15, True, ORANGE)],
            {"orange lines along cell borders": ["r4c5 r5c5", "r4c6 r5c6"]},
            "orange other drawings",
        ),
        (
            [Line(((1, 1.2), (1, 2.8)), ORANGE, 0.15)],
            {"orange lines along cell borders": ["r1c2 r2c2", "r1c3 r2c3"]},
            "orange other drawings",
        ),
        (
            [Line(((3, 1), (3, 2), (4, 2)), GREY, 0.2)],
            {"grey lines along cell borders": ["r3c2 r4c2", "r4c2 r4c3"]},
            "",
        ),
        ([WALL, small((1, 1), fill=ORANGE)], {"orange lines along cell borders": ["r1c2 r2c2", "r1c3 r2c3"]}, ""),
        ([disc("11"), line("11 12 13", GREY, 0.05, head=0.3)], {"arrows": ["(r1c1) r1c2 r1c3"]}, ""),
        (
            [Shape((0.5, 1), 0.6, 0.1, False, BLUE), Shape((0.45, 0.8), 0.3, 0.1, False, BLUE, angle=135)],
            {"blue bars on edges": ["r1c1 r1c2, direction (0, -1)"]},
            "",
        ),
    ],
)
def test_groups_and_their_marks(marks, expected, other_name):
    for name in filter(None, (*expected, other_name)):
        assert not unread(f'decoration("{name}")', sudoku("", *marks))
        assert not read_english(sudoku("", *marks), ignore=[name, "circles"]).unread
    assert {name: found for name, found in groups(*marks).items() if name in expected} == expected


def test_a_post_with_no_wall_is_a_mark_of_its_own():
    document = sudoku("", WALL, small((1, 1), fill=ORANGE), small((5, 5), fill=ORANGE))
    assert unread('decoration("orange lines along cell borders")', document) == ["orange circles on corners"]


def test_marks_that_differ_only_in_their_text():
    document = sudoku("", letter("11 12", "+"), letter("21 22", "×"), Text((2.5, 1), "+", 0.3, angle=45))
    script = "for m in marks('black texts on edges \"×\"'):\n    assert product(m) == 6"
    assert [clue.cells for clue in read(script, document).graph.clues] == [cells("21 22"), cells("31 32")]
    assert unread(script, document) == ["black texts on edges"]


@pytest.mark.parametrize(
    ("mark", "name"), [(disc("12", GREY), "grey circles in cells"), (line("11 12 13"), "green lines")]
)
def test_a_total_in_the_corner_of_a_cell_labels_the_mark_there(mark, name):
    reading = read(
        f'assert sum(marks("{name}")[0]) == marks("{name}")[0].number', sudoku("", mark, Text((0.15, 1.15), "7", 0.25))
    )
    assert not reading.unread and reading.graph.clues


def test_a_typed_line_has_the_circles_at_its_ends():
    between = Typed("between", cells("11 12 13"), marks=(line("11 12 13", GREY), disc("11"), disc("13")))
    document = sudoku("", typed=(between,))
    assert not unread('decoration("grey lines")', document)
    reading = read('for c in cells_of("white circles in cells"):\n    assert c > 1', document)
    assert reading.graph.clues[0].cells == cells("11 13")


def test_with_a_margin_the_marks_round_the_grid_are_ordinary():
    document = sudoku("", Text((-0.5, 2), "X", 0.3), small((0, 0.5)), dot("11 12"))
    script = 'grid(margin=range(10))\nfor m in marks("X marks", "white dots on edges"):\n    assert m[0] < m[1]'
    reading = read(script, document)
    assert not reading.unread
    assert {clue.cells for clue in reading.graph.clues} == {((-1, 1), (-1, 2)), ((-1, 0), (0, 0)), cells("11 12")}


def test_several_grids_and_a_grid_within_the_drawing():
    boxes = tuple(rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2, 4))
    document = Document(4, 6, regions=boxes)
    graph = read("for square in grids:\n    sudoku(square)", document).graph
    assert (graph.board.digits, len(graph.clues)) == ((1, 2, 3, 4), 2 * 8 + 6)
    assert read("grid(rows=4, cols=4, corner=(1, 3))\nsudoku()", document).graph.board.origin == (0, 2)


def test_a_diagonal_clue_is_not_taken_for_a_straight_one():
    document = sudoku("", Text((-0.5, 3.5), "15", 0.4), Line(((-0.3, 3.3), (-0.1, 3.1)), "#000000", 0.04, head=0.15))
    script = 'assert little_killer(marks("diagonal clues outside the grid")[0])\n'
    reading = read(script + 'assert sandwich(marks("clues outside the grid")[0])', document)
    assert [clue.cells for clue in reading.graph.clues] == [cells("13 22 31"), rectangle(9, 1, 0, 3)]
    assert unread('decoration("clues outside the grid")', document) == ["diagonal clues outside the grid"]
