"""Loops, snakes and mazes, from the rules text to the routes that it allows."""

import pytest

from cluegraph.drawing import Cage, Line, Shape, Text
from cluegraph.layers.loop import Loop
from cluegraph.model import Model
from converters.reading.reader import read
from tests.converters.reading.drawings import GREEN, GREY, PINK, cells, disc, dot, line, middle, sudoku, unread
from tests.converters.reading.routes import allows
from tests.converters.reading.solving import find, six

LOOP = "Draw a loop that moves orthogonally. "
SNAKE = "Draw a snake that moves orthogonally. "
SEGMENTS = SNAKE + "Box borders cut the snake into segments. "
SQUARE, RING = "11 12 22 21 11", "11 12 13 23 33 32 31 21 11"
WIDE = "13 14 24 23 13"
CIRCLE, CAGE = [disc("12")], [Cage(cells("13 14 15"))]


@pytest.mark.parametrize(
    ("rules", "marks", "good", "bad"),
    [
        (LOOP + "It never touches itself, not even at a corner.", [], RING, SQUARE),
        (SNAKE + "The snake may touch itself diagonally.", [], "12 11 21 31 32 33 23", "11 12 22 21"),
        (SNAKE + "It cannot touch itself, even diagonally.", [], "11 21 22", "12 11 21 31 32 33 23"),
        (SNAKE + "No 2x2 area may be covered by the snake.", [], "11 12 22", "11 12 22 21"),
        (SNAKE + "The snake is 3 cells long.", [], "11 12 13", "11 12"),
        ("Draw a path that moves like a king and does not cross itself.", [], "11 22 12", "11 22 12 21"),
        ("Draw a path from r1c1 to r2c2. It never moves up.", [], "11 12 22", "11 21 31 32 22"),
        ("Find a path from the top left cell to r1c3.", [], "11 12 13", "12 13"),
        (SNAKE + "One end of the snake is marked by a circle.", CIRCLE, "12 13", "11 12 13"),
        (SNAKE + "It starts and ends in box 1.", [], "12 13", "13 14"),
        (LOOP + "Circles are never on the loop.", CIRCLE, WIDE, SQUARE),
        (LOOP + "The loop turns in every circle.", CIRCLE, SQUARE, RING),
        (LOOP + "The loop goes straight through all circles.", CIRCLE, RING, SQUARE),
        (LOOP + "Circles are inside the loop.", [disc("22")], RING, SQUARE),
        (LOOP + "Normal masyu rules apply.", [disc("11", "#000000")], RING, SQUARE),
        (LOOP + "The loop visits exactly two cells of each cage.", CAGE, WIDE, RING),
        (SNAKE + "The snake enters each cage exactly once.", CAGE, "13 14 24", "13 23 24 25 15"),
        (SNAKE + "The snake may not pass through a dot.", [dot("11 12")], "11 21 22 12", "11 12"),
        (LOOP + "The two cells touching a dot are both on the loop or both off it.", [dot("12 13")], RING, WIDE),
        (LOOP + "The loop turns in every cell that it visits.", [], SQUARE, RING),
        (SNAKE + "The snake turns exactly 2 times.", [], "11 12 22 23", "11 12 22"),
        (LOOP + "The loop does not enter box 2.", [], RING, WIDE),
    ],
)
def test_routes(rules, marks, good, bad):
    assert allows(rules, good, marks=marks)
    assert not allows(rules, bad, marks=marks)


@pytest.mark.parametrize(
    ("rules", "good", "bad"),
    [
        (SNAKE + "It is a German whisper line.", "1617", "1657"),
        ("Draw a Dutch whisper snake.", "1516", "1416"),
        (SNAKE + "The snake acts as a whisper line, i.e. neighbours on it differ by at least 3.", "1414", "1314"),
        (SNAKE + "The snake is a whisper line. Neighbours differ by at least 3.", "1414", "1314"),
        (SNAKE + "The snake acts as both a parity line and an entropic line.", "1472", "1482"),
        (SNAKE + "The snake acts as a thermometer.", "1357", "1537"),
        (SNAKE + "The snake reads the same from both ends.", "1221", "1212"),
        (SNAKE + "Digits do not repeat on the snake.", "1234", "1231"),
        (SNAKE + "The digits on the snake sum to 12.", "1236", "1237"),
        (SNAKE + "The product of the digits on the snake is 36.", "1236", "1246"),
        (SNAKE + "A digit on the snake shows how many times that digit appears on the snake.", "1333", "1223"),
        (SNAKE + "The snake contains no 5s.", "1234", "1254"),
        (SNAKE + "Only odd digits may appear on the snake.", "1357", "1358"),
        (SNAKE + "Within each box, neighbours on the snake are consecutive.", "1278", "1378"),
        (SNAKE + "When the snake crosses a box border, the two digits are consecutive.", "1569", "1579"),
        (SEGMENTS + "Each segment sums to 5 or 10.", "1446", "1447"),
        (SEGMENTS + "Each segment is a renban line.", "2187", "3187"),
    ],
)
def test_digits_along_a_snake(rules, good, bad):
    assert allows(rules, "12 13 14 15", good)
    assert not allows(rules, "12 13 14 15", bad)


def test_segments_with_one_product():
    rules = "Draw a snake from r1c2 to r1c5. It is 4 cells long. Box borders cut the snake into segments. "
    document = six(rules + "The segments have the same product.")
    assert find(document, "12 13 14 15", "2634")
    assert not find(document, "12 13 14 15", "2635")


def test_a_snake_of_all_the_digits_of_a_sort():
    rules = SNAKE + "The snake is made up of all cells containing even digits."
    assert allows(rules, "11 12", "24")
    assert not allows(rules, "11 12", "23") and not allows(rules, "11 12", "24", _55=6)


def test_a_box_that_is_entered_twice():
    route, pooled = "13 14 24 23", SNAKE + "The digits on the snake have the same sum in each box."
    assert allows(pooled, route, "1234") and not allows(pooled, route, "5235")
    assert allows(SEGMENTS + "Each segment has the same sum.", route, "5235")


@pytest.mark.parametrize(
    ("rule", "count"),
    [
        ("A digit in a circle shows how many times the loop turns in that box.", 4),
        ("A digit in a circle shows how many times the loop enters that box.", 1),
        ("Box borders cut the loop into segments. Circles are on the loop, and their digits count the cells in their segments.", 8),  # noqa: E501
    ],
)  # fmt: skip
def test_digits_that_count(rule, count):
    route = RING if count != 1 else WIDE
    assert allows(LOOP + rule, route, marks=CIRCLE, _12=count)
    assert not allows(LOOP + rule, route, marks=CIRCLE, _12=count + 1)


MAZE = (
    "Pip the mouse must reach the cheese by finding a path through the maze. The path may not cross itself or pass "
    "through walls. Pip moves orthogonally or diagonally. "
)
PICTURES = [Text(middle("11"), "🐁"), Text(middle("13"), "🧀")]
WALL = Line(((0, 1), (1, 1)), "#aa5500", 0.2)


def test_walls_and_their_corners_bar_the_way():
    marks = [*PICTURES, WALL]
    assert allows(MAZE, "11 21 22 13", marks=marks)
    assert not allows(MAZE, "11 12 13", marks=marks)
    assert not allows(MAZE, "11 22 13", marks=marks)
    post = Shape((1, 2), 0.3, 0.3, True, "#aa5500")
    assert not allows(MAZE, "11 21 22 13", marks=[*marks, post])
    assert unread(sudoku(MAZE, *PICTURES))


def test_a_door_opens_one_way():
    rules = MAZE + "Pip may only pass through an arrow in the direction it is pointing."
    marks = [*PICTURES, WALL, Line(((1.4, 1.05), (1.5, 0.95), (1.6, 1.05)), "#7711cc", 0.08)]
    assert not allows(rules, "11 21 22 13", marks=marks)
    assert allows(rules, "11 21 32 22 13", marks=marks)


def test_paths_join_marks_of_one_colour():
    rules = "Connect each pair of matching circles with a snake. Snakes may not touch each other orthogonally."
    marks = [disc("11", GREEN), disc("13", GREEN), disc("31", PINK), disc("33", PINK)]
    assert allows(rules, "11 12 13/31 32 33", marks=marks)
    assert not allows(rules, "11 21 31/13 23 33", marks=marks)
    assert not allows(rules, "11 21 22 23 13/31 32 33", marks=marks)


def test_the_way_that_digits_rise_is_no_part_of_the_answer():
    rules = "Draw a snake between the two circles. The snake acts as a thermometer."
    answer = find(six(rules, disc("11"), disc("13")), "11 12 13", "321", on="12").answer()
    assert answer.loop and not answer.directed


def test_a_path_that_need_only_exist_is_no_part_of_the_answer():
    graphs = [read(sudoku(f"{verb} a path from r1c1 to r9c9.")).graph for verb in ("There must be", "Draw")]
    assert [bool(graph.layer(Loop).answer_terms(Model(graph))) for graph in graphs] == [False, True]


def test_rules_by_name():
    bindings = ["snake", "circles: snake ends", "no touching diagonally", "whisper lines: loop as", "loop sum 13"]
    reading = read(sudoku("", disc("11"), disc("13")), bindings=bindings)
    assert not reading.unread
    assert {"no touching", "whisper along the line"} <= {clue.label for clue in reading.graph.clues}


def test_a_loop_of_a_colour_is_one_that_is_printed():
    rules = "Neighbours on the green loop differ by at least 5."
    assert not read(sudoku(rules, line(SQUARE))).graph.layers
    assert not unread(sudoku(rules, line(SQUARE)))
    assert unread(sudoku(rules))


@pytest.mark.parametrize(
    "rule",
    [
        "The loop passes through circles that contain odd digits.",
        "The loop visits the circles or the squares.",
        "The loop does not visit every box.",
        "The loop visits every box except one.",
        "In box 5, the loop does not touch itself orthogonally.",
        "The loop may not touch itself diagonally.",
        "The loop may not touch a circle.",
        "The loop may cross itself.",
        "Two circles are on the loop.",
        "The loop passes through two circles.",
        "Digits next to the loop differ by at least 5.",
        "Orthogonally adjacent digits on the loop differ by at least 5.",
        "The loop must not turn on circles and visit squares.",
        "Each segment sums to 10.",
        "Draw a snake.",
        "The loop passes through a circle.",
        "The loop contains odd digits.",
        "The loop avoids the digit in the circle.",
        "The loop is a region sum line, and passes through at least three boxes.",
        "The loops do not touch themselves orthogonally.",
        "The loop acts as a thermometer.",
        "The loop may touch itself. The loop does not touch itself orthogonally.",
    ],
)
def test_near_misses_stay_unread(rule):
    marks = [disc("12"), disc("55"), disc("77", GREY, rounded=False)]
    assert any(note in f"{LOOP}{rule}" for note in unread(sudoku(LOOP + rule, *marks)))
