"""A clause that leans on an earlier one is not read as about the grid, or about other marks."""

import pytest

from cluegraph.drawing import Cage
from converters.reading.reader import read
from tests.converters.reading.drawings import cells, dot, line, sudoku, unread

DOTS = "Digits on a white dot are consecutive."
CAGES = "Digits in a cage sum to its total."
DOUBLERS = "There is one doubler in each box."
MARKS = (Cage(cells("55 56"), "3"), Cage(cells("77 78"), "17"), dot("11 12"), dot("31 32"))


@pytest.mark.parametrize(
    ("before", "sentence"),
    [
        (DOUBLERS, "No two are in the same row or column."),
        (DOUBLERS, "No two are in the same position in their boxes."),
        (DOUBLERS, "Their digits are all odd."),
        ("Each box has one doubler and one negator.", "They may be in the same cell."),
        ("One cage is lying.", "Its digits are all odd."),
        ("Two cages are lying.", "Their totals are off by one."),
        ("", "One dot is lying (its digits are not consecutive)."),
        ("", "One total is wrong."),
        ("", "All givens are off by one."),
    ],
)
def test_it_is_unread(before, sentence):
    assert sentence in unread(sudoku(f"{CAGES} {DOTS} {before} {sentence}", *MARKS))


def test_each_type_is_more_than_the_marks_of_the_last_heading():
    script = read(sudoku(f"Cages: {CAGES} Dots: {DOTS} One clue of each type lies.", *MARKS)).script(None)
    assert script.count("liars(") == 2


def test_it_is_the_line_and_not_the_doublers_before():
    text = f"{DOUBLERS} Values on a green line differ by at least 5. Digits may not repeat on it."
    script = read(sudoku(text, line("13 14 25"))).script(None)
    assert "no_repeats(line)" in script
    assert "each digit in one doubler" not in script


def test_a_value_in_the_sentence_of_some_marks_is_for_those():
    script = read(sudoku(f"{DOTS} Digits in a cage sum to its total, but 9s count as 0.", *MARKS)).script(None)
    assert "on_digits(lambda: difference(dot, 1))" in script


@pytest.mark.parametrize(
    "sentence",
    [
        "Cells a knight's move apart hold different digits. Such cells cannot sum to 10.",
        "These are not killer cages, so digits may repeat.",
        "Digits do not repeat among the cages.",
        "Digits may repeat across cages.",
    ],
)
def test_it_is_not_a_rule_for_each_cage(sentence):
    assert unread(sudoku(f"{CAGES} {sentence}", *MARKS[:2]))


def test_such_dots_are_those_just_named():
    text = f"{DOTS} All such dots are given. Digits on a black dot are in a 1:2 ratio."
    script = read(sudoku(text, dot("11 12"), dot("31 32", "#000000"))).script(None)
    assert "not any(difference(pair, 1)" in script
    assert "not any(ratio(" not in script
