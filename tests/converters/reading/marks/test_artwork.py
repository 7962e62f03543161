"""Clues as setters draw them by hand, marks that go by a picture's name, and what is only decoration."""

from math import cos, sin, tau

import pytest

from cluegraph.document import Typed
from cluegraph.drawing import Cage, Fill, Line, Shape, Text
from converters.reading.marks.grid import find_board
from converters.reading.marks.scene import find_features
from tests.converters.reading.drawings import (
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    allows,
    cells,
    clues,
    disc,
    dot,
    letter,
    line,
    middle,
    sudoku,
    unread,
)

WHISPER = "Neighbours on a green line differ by at least 5."
THERMO = "Digits on a thermometer increase from the bulb."
ARROW = "Digits on an arrow sum to the number in its circle."
KILLER = "Digits in a cage sum to its clue."
SANDWICH = "A clue outside the grid is the sum of the digits between the 1 and the 9 in its row or column."


def features(*marks, hints=()):
    return find_features(marks, find_board(sudoku("")), hints)


def covered(document):
    return sorted(tuple(sorted(clue.cells)) for clue in clues(document))


def closed(points, **more):
    return Line((*points, points[0]), **more)


BLOCK_ARROW = ((0.4, 0.1), (0.4, 0.5), (0.2, 0.5), (0.5, 0.9), (0.8, 0.5), (0.6, 0.5), (0.6, 0.1))


@pytest.mark.parametrize(
    ("mark", "direction"),
    [
        (closed(BLOCK_ARROW, fill=GREY), (0, 1)),
        (closed([(c, r) for r, c in BLOCK_ARROW]), (1, 0)),
        (closed([(0.8, 0.3), (0.8, 0.7), (0.2, 0.5)], fill=GREY), (-1, 0)),
        (Line(((0.7, 0.7), (0.3, 0.3)), head=0.2), (-1, -1)),
        (Text((0.5, 0.5), "⇦"), (0, -1)),
        (Text((0.5, 0.5), "→", angle=90), (1, 0)),
    ],
)
def test_an_arrow_in_a_cell_has_its_direction(mark, direction):
    assert [(f.kind, f.cells, f.direction) for f in features(mark)] == [("pointer", cells("11"), direction)]


@pytest.mark.parametrize(
    ("mark", "shape", "picture"),
    [
        (closed([(0.5 + 0.4 * sin(tau * n / 24), 0.5 + 0.4 * cos(tau * n / 24)) for n in range(24)]), "circle", ""),
        (closed([(0.1, 0.5), (0.5, 0.9), (0.9, 0.5), (0.5, 0.1)]), "diamond", ""),
        (
            closed([(0.5 + 0.4 * sin(tau * n / 6), 0.5 + 0.4 * cos(tau * n / 6)) for n in range(6)]),
            "picture",
            "hexagon",
        ),
        (Text((0.5, 0.5), "□", 0.8), "square", ""),
        (Text((0.6, 0.5), "🍄"), "picture", "mushroom"),
    ],
)
def test_an_outline_or_a_character_is_the_shape_that_it_shows(mark, shape, picture):
    assert [(f.kind, f.shape, f.picture) for f in features(mark)] == [("cell", shape, picture)]


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ([Line(((0.5, 0.5), (0.5, 2.0)), GREEN), Line(((0.5, 2.0), (0.5, 2.5), (1.5, 2.5)), GREEN)], "11 12 13 23"),
        ([Line(((1.5, 0.5), (0.0, 2.0), (1.5, 3.5)), GREEN)], "12 13 21 24"),
        ([Line(((1, 1), (1.5, 1.5), (1.5, 0.5), (0.5, 0.5), (1, 1)), GREEN)], "11 21 22"),
        ([Shape((1, 1), 1.4, 1.4, True, None, GREEN, 0.1)], "11 12 21 22"),
        ([Shape((0.5, 1.5), 2, 0.15, fill=GREEN)], "11 12 13"),
        ([line("11 12"), Line(((0.5, 1.5), (0.8, 1.8)), GREEN)], "11 12"),
    ],
)
def test_an_untidy_stroke_is_the_line_that_a_solver_sees(marks, expected):
    assert covered(sudoku(WHISPER, *marks)) == [cells(expected)]


@pytest.mark.parametrize(
    "mark", [line("11 23"), Line(((0.5, 1.5), (0.5, 0.0)), GREEN), Shape((4.5, 4.5), 2.7, 2.7, True, None, GREEN, 0.9)]
)
def test_a_stroke_whose_cells_are_in_doubt_is_unread(mark):
    assert unread(sudoku(WHISPER, line("91 92"), mark)) != []


def test_an_arrow_may_start_on_the_rim_of_its_circle_and_have_a_separate_head():
    shaft, head = Line(((0.5, 1.0), (0.5, 2.5)), GREY), Line(((0.5, 2.3), (0.5, 2.7)), GREY, head=0.3)
    assert covered(sudoku(ARROW, disc("11"), shaft, head)) == [cells("11 12 13")]


def test_an_arrow_head_may_be_drawn_by_hand():
    barbs = [Line(((0.5, 2.5), (0.5 + side, 2.3)), GREY) for side in (-0.2, 0.2)]
    assert covered(sudoku(ARROW, disc("11"), line("13 11", GREY, 0.05), *barbs)) == [cells("11 12 13")]
    assert unread(sudoku(ARROW, disc("11"), disc("13"), line("13 11", GREY, 0.05))) != []


def test_a_thermometer_may_go_back_over_itself_to_draw_a_branch():
    thermo = sudoku(THERMO, disc("11", GREY), line("11 12 22 12 13", GREY, 0.3))
    assert allows(thermo, "11 12 22 13", "1243")
    assert not allows(thermo, "11 12 22 13", "1325")


def test_a_stroke_between_two_discs_is_no_thermometer_where_lines_have_a_rule():
    marks = (disc("11", GREY), disc("13", GREY), line("11 13", GREY), disc("31", GREY), line("31 32", GREY))
    puzzle = sudoku(f"{THERMO} Normal between line rules apply.", *marks)
    assert allows(puzzle, "11 12 13 31 32", "53112")


def test_a_line_that_passes_beside_itself_keeps_its_order():
    hook = Line(((0.5, 0.5), (0.5, 1.3), (1.5, 1.3), (1.5, 2.5), (0.5, 2.5), (0.5, 1.7)), GREY)
    puzzle = sudoku("Grey lines are palindromes.", hook)
    assert allows(puzzle, "11 12 22 23 13", "11221")
    assert not allows(puzzle, "11 12 22 23 13", "11231")


def test_thin_and_thick_lines_of_one_colour_have_their_own_rules():
    rules = "Thin grey lines are palindromes. Neighbours on a thick grey line differ by at least 5."
    puzzle = sudoku(rules, line("11 12", GREY, 0.06), line("21 22", GREY, 0.25))
    assert allows(puzzle, "11 12 21 22", "3318")


def test_a_cage_may_be_a_solid_outline_with_its_total_in_any_corner():
    outline = closed([(0.1, 0.1), (0.1, 1.9), (0.9, 1.9), (0.9, 0.1)], width=0.03)
    puzzle = sudoku(KILLER, outline, Text((0.8, 1.8), "5", 0.2))
    assert (allows(puzzle, "11 12", "14"), allows(puzzle, "11 12", "15")) == (True, False)


def test_stacked_outside_clues_are_one_clue_in_reading_order():
    stack = (Text((0.5, -0.5), "2"), Text((0.5, -1.5), "1"))
    assert [(f.kind, f.label) for f in features(*stack)] == [("outside", "1, 2")]
    assert unread(sudoku(SANDWICH, *stack)) != []


def test_an_outside_clue_takes_the_colour_of_its_circle():
    marks = [
        mark
        for r, paint in ((0.5, BLUE), (1.5, ORANGE))
        for mark in (Shape((r, -0.5), 0.8, 0.8, True, paint), Text((r, -0.5), "6"))
    ]
    rules = "Blue clues outside the grid are sandwich clues. Orange clues outside the grid are skyscraper clues."
    assert [clue.name for clue in clues(sudoku(rules, *marks))] == ["sandwich 6", "skyscraper 6"]


def test_a_slanting_clue_serves_its_row_too_only_if_the_text_says_so():
    marks = (Text((1.5, -0.5), "6"), Line(((1.3, -0.3), (1.05, -0.05)), head=0.2))
    killer = "A clue outside the grid gives the sum of the diagonal that its arrow points along."
    assert len(clues(sudoku(f"{killer} Also, a{SANDWICH[1:]}", *marks))) == 2
    assert unread(sudoku(f"{killer} {SANDWICH}", *marks)) == [SANDWICH]


def test_xv_is_a_mark_of_its_own():
    puzzle = sudoku(
        "Digits joined by XV sum to 15. Digits joined by an X sum to 10.", letter("11 12", "XV"), letter("21 22", "X")
    )
    assert (allows(puzzle, "11 12 21 22", "6946"), allows(puzzle, "11 12 21 22", "3746")) == (True, False)


@pytest.mark.parametrize(
    ("rules", "marks", "good", "bad"),
    [
        ("Neighbours along the garland differ by at least 5.", [line("11 12")], "17", "12"),
        ("Digits on a candy cane are all odd.", [line("11 12", PINK)], "17", "12"),
        ("A digit on a ladybird is odd.", [Text(middle("11"), "🐞"), Text(middle("12"), "🐞")], "17", "12"),
        ("Digits joined by a heart sum to 8.", [Text(middle("11 12"), "♥")], "17", "12"),
        ("Digits on either side of a XII sum to 12.", [letter("11 12", "XII")], "57", "12"),
        ("Digits joined by a blueberry sum to 8.", [dot("11 12", BLUE)], "17", "12"),
        ("Digits joined by a grey bar are consecutive.", [Shape((0.5, 1), 0.15, 0.6, fill=GREY)], "12", "17"),
    ],
)
def test_marks_may_go_by_what_they_look_like(rules, marks, good, bad):
    puzzle = sudoku(rules, *marks)
    assert (allows(puzzle, "11 12", good), allows(puzzle, "11 12", bad)) == (True, False)


def test_pictures_are_told_apart_by_their_names():
    rules = "A digit on a tomato is odd. A digit on a banana is even."
    puzzle = sudoku(rules, Text(middle("11"), "🍌"), Text(middle("12"), "🍅"))
    assert (allows(puzzle, "11 12", "21"), allows(puzzle, "11 12", "12")) == (True, False)


@pytest.mark.parametrize(
    ("rules", "marks"),
    [
        ("Neighbours along the garland differ by at least 5.", []),
        ("Neighbours along the garland differ by at least 5.", [line("11 12"), line("21 22", BLUE)]),
        ("A digit on a gizmo is odd. A digit on a widget is even.", [disc("11", GREY), disc("12", BLUE)]),
        ("Each cage sums to a googol.", [Cage(cells("11 12"))]),
    ],
)
def test_an_unknown_word_that_may_be_something_else_stays_unread(rules, marks):
    assert rules.split(". ")[-1] in unread(sudoku(rules, *marks))


THERMOMETER = (disc("11", GREY), line("11 13", GREY, 0.3))


@pytest.mark.parametrize(
    "marks",
    [
        [line("11 13", ORANGE, 0.05)],
        [closed([(-0.2, -0.2), (-0.2, 9.2), (9.2, 9.2), (9.2, -0.2)], colour=BLUE, width=0.3)],
        [Text((-0.5, 4.5), "Good luck")],
        [Fill(cell, BLUE) for cell in cells("11 12 13")],
        [Shape((4.3, 4.7), 2.6, 1.3, True, PINK)],
    ],
)
def test_decoration_has_its_reason(marks):
    assert covered(sudoku(THERMO, *THERMOMETER, *marks)) == [cells("11 12 13")]


@pytest.mark.parametrize(
    "marks",
    [
        [line("11 14", ORANGE, 0.05)],
        [Text((-0.5, 4.5), "12")],
        [Text((-0.5, 4.5), "Digits in this column rise")],
        [Fill((0, 0), BLUE)],
        [Shape((4.3, 4.7), 2.6, 1.3, True, GREY)],
        [disc("55", PINK)],
    ],
)
def test_what_could_be_a_clue_is_no_decoration(marks):
    assert unread(sudoku(THERMO, *THERMOMETER, *marks)) != []


def test_shapes_that_are_all_on_given_digits_point_those_out():
    marks = (*THERMOMETER, disc("55", PINK), disc("66", PINK))
    assert unread(sudoku(THERMO, *marks, givens={(4, 4): "1", (5, 5): "2"})) == []
    assert unread(sudoku(THERMO, *marks, givens={(4, 4): "1"})) == ["purple circles in cells"]


def test_nothing_is_artwork_while_a_rule_has_no_marks():
    assert unread(sudoku(f"{THERMO} {KILLER}", *THERMOMETER, Shape((4.3, 4.7), 2.6, 1.3, True, PINK))) != []


def test_a_line_may_be_labelled_with_the_initials_of_its_name():
    assert unread(sudoku(WHISPER, line("11 12"), Text((0.2, 0.2), "GW", 0.2))) == []
    assert unread(sudoku(WHISPER, line("11 12"), Text((0.2, 0.2), "AB", 0.2))) != []


def test_custom_code_is_unread_even_under_the_name_of_a_stated_rule():
    code = Typed("unknown", label='custom code "knight"')
    document = sudoku("Cells a knight's move apart hold different digits.", typed=(code,))
    assert unread(document) == ['the constraint custom code "knight"']
    assert unread(document, ignore=["custom code"]) == []


def test_a_ban_on_repeats_in_circles_is_about_all_of_them():
    rules = "A digit in a grey circle is odd. Digits do not repeat in grey circles."
    puzzle = sudoku(rules, disc("11", GREY), disc("55", GREY))
    assert (allows(puzzle, "11 55", "35"), allows(puzzle, "11 55", "33")) == (True, False)


def test_a_small_number_at_the_end_of_a_line_is_its_clue():
    rules, marks = "Digits on a line sum to the number shown.", (line("11 13"), Text((0.2, 0.2), "6", 0.25))
    assert [allows(sudoku(rules, *marks), "11 12 13", digits) for digits in ("123", "124")] == [True, False]
    assert unread(sudoku(WHISPER, *marks)) == ["writing on green lines"]


def test_odd_circles_are_the_solid_ones_where_the_hollow_ones_are_bulbs():
    marks = (disc("11"), line("11 12", GREY, head=0.3), disc("55", GREY))
    puzzle = sudoku(f"{ARROW} A digit in a circle is odd.", *marks)
    assert (allows(puzzle, "11 12 55", "223"), allows(puzzle, "11 12 55", "224")) == (True, False)


def test_an_arrow_from_one_cell_to_the_next_is_a_sign():
    puzzle = sudoku("An arrow points to the smaller digit.", line("11 12", GREY, head=0.3))
    assert (allows(puzzle, "11 12", "21"), allows(puzzle, "11 12", "12")) == (True, False)
