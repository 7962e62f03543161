"""Drawings to clues, with the traps that drawings set."""

from dataclasses import replace

import pytest

from cluegraph.document import Document, Typed
from cluegraph.drawing import Cage, Fill, Line, Shape, Text
from cluegraph.geometry import pairs
from cluegraph.solution import Solution
from converters.reading.reader import read, unstated
from tests.converters.reading.drawings import (
    BLUE,
    BOXES,
    GREY,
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
RENBAN = "A pink line holds a run of consecutive digits in any order."
ARROW = "Digits on an arrow sum to the number in its circle."
DOTS = "A white dot joins consecutive digits."


def covered(document):
    return sorted(sorted(clue.cells) for clue in clues(document))


def test_skipped_way_points_are_walked_and_split_strokes_joined():
    assert covered(sudoku(RENBAN, line("11 13", PINK), line("33 13", PINK))) == [list(cells("11 12 13 23 33"))]


def test_a_closed_line_joins_its_last_cell_to_its_first():
    ring = sudoku(WHISPER, line("11 12 22 21 11"))
    assert allows(ring, "11 12 22 21", "1728")
    assert not allows(ring, "11 12 22 21", "4916")


def test_lines_that_cross_go_straight_on_however_they_were_drawn():
    expected = [list(cells("12 22 32")), list(cells("21 22 23"))]
    assert covered(sudoku(RENBAN, line("12 32", PINK), line("21 23", PINK))) == expected
    assert covered(sudoku(RENBAN, line("12 22 23", PINK), line("21 22 32", PINK))) == expected


def test_a_cross_that_the_text_calls_one_line_is_unread():
    assert unread(sudoku(RENBAN.replace("A pink", "The pink"), line("12 32", PINK), line("21 23", PINK))) != []


def test_a_branch_belongs_to_its_line():
    fork = [line("11 13"), line("12 22")]
    assert allows(sudoku(WHISPER, *fork), "11 12 13 22", "1923")
    assert not allows(sudoku(WHISPER, *fork), "11 12 13 22", "1928")
    assert unread(sudoku("Green lines are palindromes.", *fork))[0] == "Green lines are palindromes."


def test_a_thermometer_rises_along_every_branch():
    thermo = sudoku(
        "Thermometers increase from the bulb.", line("13 11", GREY, 0.3), line("12 22", GREY, 0.3), disc("11", GREY)
    )
    assert allows(thermo, "11 12 13 22", "1354")
    assert not allows(thermo, "11 12 13 22", "1352")


def test_each_shaft_is_an_arrow_of_its_own():
    arrows = sudoku(ARROW, disc("11"), line("11 13", GREY, head=0.3), line("12 22", GREY, head=0.3))
    assert covered(arrows) == [list(cells("11 12 13")), list(cells("11 12 22"))]


def test_a_pill_is_a_two_digit_number():
    pill = sudoku(ARROW, Shape(middle("11 12"), 1.8, 0.8, True, "#ffffff", GREY), line("12 14", GREY, head=0.3))
    assert allows(pill, "11 12 13 14", "1798")
    assert not allows(pill, "11 12 13 14", "7198")


def test_a_quadruple_may_repeat_a_digit():
    quad = sudoku(
        "Digits in a circle appear in the four cells around it.", disc("11 22", size=0.6), letter("11 22", "4 4")
    )
    assert allows(quad, "11 12 21 22", "4124")
    assert not allows(quad, "11 12 21 22", "4123")


def test_colours_are_matched_loosely_but_one_to_a_name():
    assert len(clues(sudoku(RENBAN.replace("pink", "purple"), line("11 12", PINK)))) == 1
    assert unread(sudoku(WHISPER, line("11 12"), line("21 22", BLUE))) == ["blue lines"]


def test_a_little_killer_follows_its_arrow():
    marks = [Text((-0.5, 1.5), "6"), Line(((-0.3, 1.3), (-0.05, 1.05)), head=0.2), Text((3.5, -0.5), "0")]
    rules = "A clue outside the grid gives the sum of the diagonal that its arrow points along. Sandwich rules apply."
    assert covered(sudoku(rules, *marks)) == [list(cells("11")), [(3, c) for c in range(9)]]


def test_boxes_come_from_bold_lines_and_the_margin_is_left_out():
    bold = [Line(((n, 1), (n, 5)), width=0.08) for n in (1, 3, 5)] + [
        Line(((1, n), (5, n)), width=0.08) for n in (1, 3, 5)
    ]
    reading = read(Document(6, 6, marks=tuple(bold), givens={(1, 1): "3"}, rules="Normal sudoku rules apply."))
    board = reading.graph.board
    assert (reading.unread, board.origin, board.digits, len(board.boxes)) == ((), (1, 1), (1, 2, 3, 4), 4)
    assert [clue.label for clue in reading.graph.clues if clue.role == "given"] == ["given 3 at r1c1"]


@pytest.mark.parametrize("marker", [[dot("11 12")], [dot("11 12"), letter("11 12", "?")]])
def test_a_negative_constraint_spares_every_marked_edge(marker):
    puzzle = sudoku(f"{DOTS} All dots are given.", *marker)
    graph = read(puzzle).graph
    (negative,) = [clue for clue in graph.clues if clue.role == "rule"]

    def keeps(pair):
        values = {("digit", cell): 9 for cell in graph.board.cells} | {("digit", pair[0]): 1, ("digit", pair[1]): 2}
        return negative.holds(Solution(graph, values))

    assert sum(map(keeps, pairs(graph.board.cells))) == 1


def test_a_negative_constraint_needs_no_marks():
    puzzle = sudoku(f"{DOTS} All dots are given.")
    assert allows(puzzle, "11 12", "13", rest=lambda cell: 7)
    assert not allows(puzzle, "11 12", "12", rest=lambda cell: 7)


def test_cages_ban_repeats_unless_the_text_allows_them():
    cage, rule = Cage(cells("13 14 24"), "10"), "Digits in a cage sum to its clue."
    assert not allows(sudoku(rule, cage), "13 14 24", "343")
    assert read(sudoku(rule, cage)).assumed == ("Digits do not repeat in a cage.",)
    assert allows(sudoku(f"{rule} Digits may repeat in a cage.", cage), "13 14 24", "343")


def test_what_no_rule_explains_is_unread():
    assert unread(sudoku("", line("11 12"), Fill((4, 4), BLUE))) == ["green lines", "blue shaded cells"]
    assert unread(sudoku("Digits do not repeat in a cage.", Cage(cells("11 12"), "5"))) == ["writing on cages"]
    assert unread(sudoku("", unseen=("a background image",))) == ["a background image"]


def test_a_rule_without_marks_is_only_a_warning():
    reading = read(sudoku(WHISPER))
    assert (reading.unread, reading.warnings) == ((), ("The rules speak of green lines, but there are none.",))


def test_a_rule_about_diagonals_counts_even_if_none_is_drawn():
    assert [len(clue.cells) for clue in clues(sudoku("Digits do not repeat on the long diagonals."))] == [9, 9]
    assert unread(sudoku("Each diagonal has at most 3 different digits.")) != []


def test_the_text_can_change_a_typed_constraint():
    thermo = Typed("thermo", cells("11 12"), marks=(line("11 12", GREY),))
    assert not allows(sudoku("", typed=(thermo,)), "11 12", "44")
    slow = sudoku("From the bulb, a thermometer never decreases.", typed=(thermo,))
    assert allows(slow, "11 12", "44")
    assert (unstated(slow), unstated(sudoku("", typed=(thermo,)))) == ([], [thermo])


def test_the_rules_cut_from_a_page_read_the_same_again():
    page = "My new one!\nRules:\n- digits in a cage add up to the clue in its corner\n- digits do not repeat in a cage"
    puzzle = Document(9, 9, regions=BOXES, marks=(Cage(cells("11 12"), "5"),), rules=page)
    used = read(puzzle).rules
    assert "My new one" not in used
    assert clues(replace(puzzle, rules=used)) == clues(puzzle)
