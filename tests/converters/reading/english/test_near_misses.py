"""Sentences that look like a known rule or a remark and mean something else: each is read rightly or not at all."""

import pytest

from cluegraph.drawing import Cage, Text
from converters.reading.reader import read
from tests.converters.reading.drawings import BLUE, GREY, allows, cells, disc, dot, letter, line, sudoku, unread

CAGES = ("Digits in a cage sum to the total in its corner.", Cage(cells("13 14 24"), "6"))
DOTS = ("Digits joined by a white dot are consecutive.", dot("11 12"))
WHISPER = ("Adjacent digits on a green line differ by at least 5.", line("11 12 13"))
SEGMENTS = (
    "Box borders cut a blue line into segments with the same sum.",
    line("12 13 14", BLUE),
    line("52 53 54", BLUE),
)
ARROW = (line("11 14", GREY, head=0.3), disc("11"))
YIN_YANG = "Shade some cells so that all shaded cells are connected and all unshaded cells are connected."


def after(known, sentence):
    return sudoku(f"{known[0]} {sentence}", *known[1:])


def meanings(document):
    reading = read(document)
    assert not reading.unread, reading.unread
    return {binding for note in reading.notes for binding in note.bindings}


@pytest.mark.parametrize(
    ("known", "sentence"),
    [
        (DOTS, "No other cells can be consecutive."),
        (DOTS, "None of the other pairs may be consecutive."),
        (DOTS, "Other digits are never allowed to be consecutive."),
        (DOTS, "Other pairs cannot be consecutive."),
        (CAGES, "Digits may repeat once in a cage."),
        (CAGES, "Not all cages have the same sum."),
        (CAGES, "Cages must be moved."),
        (WHISPER, "Not all line cells are given."),
        (WHISPER, "The rest of the rules are hidden in the fog."),
        (WHISPER, "Further rules will be revealed as the fog clears."),
        (SEGMENTS, "If a line enters a box twice, the segments are summed together."),
        (SEGMENTS, "This sum is the same for all lines."),
        (SEGMENTS, "This sum is 10."),
        (SEGMENTS, "N is the same for all lines."),
        (SEGMENTS, "N is the same everywhere."),
        (WHISPER, "The green lines are only decorative."),
        (WHISPER, "Not all lines are given in full."),
        (WHISPER, "And vice versa."),
        (WHISPER, "Some clues under the fog are false."),
        (WHISPER, "That is, by 5 or 6."),
        (CAGES, "For example, a cage with the clue 6 could hold 2 and 3."),
    ],
)
def test_a_later_sentence_is_not_passed_over(known, sentence):
    assert unread(after(known, sentence)) == [sentence]


@pytest.mark.parametrize(
    ("sentence", "marks"),
    [
        ("Adjacent digits (not values) along a green line differ by at least 5.", WHISPER[1:]),
        ("Alternate digits on a green line differ by at least 5.", WHISPER[1:]),
        ("Digits joined by a white dot are consecutive, and vice versa.", DOTS[1:]),
        ("Digits joined by a white dot are consecutive, e.g. 3 and 4 (all dots are given).", DOTS[1:]),
        ("Digits joined by a white dot are consecutive, e.g. 3 and 4, and no other neighbours are.", DOTS[1:]),
        ("Digits in a cage sum to its total, for example 1+2+3=6, except for the cage in box 1.", CAGES[1:]),
        ("Digits in cages are even (2, 4 or 6).", [Cage(cells("13 14"), "")]),
        ("Normal Mystery Killer rules apply.", CAGES[1:]),
        ("The product of the digits on an arrow ends in the digit in its circle.", ARROW),
        ("The product of the digits on an arrow has its digits summed to give the digit in its circle.", ARROW),
    ],
)
def test_a_small_word_changes_the_rule(sentence, marks):
    assert sentence in unread(sudoku(sentence, *marks))


@pytest.mark.parametrize("heading", ["Normal Touchy Rules Apply\n", "Except in box 5: "])
def test_a_heading_that_asks_something_is_not_a_label(heading):
    assert unread(sudoku(f"\n{heading}{CAGES[0]}", *CAGES[1:])) == [heading.strip(":\n ")]


def test_a_variant_on_a_line_of_its_own_holds_above_another_rule():
    assert "grid: anti-knight" in meanings(sudoku(f"\nAnti-Knight\n{CAGES[0]}", *CAGES[1:]))


@pytest.mark.parametrize(
    "text",
    [
        "Full Kropki rules apply.",
        "Consecutive digits are always joined by a white dot.",
        "A white dot appears between every pair of consecutive digits.",
    ],
)
def test_the_converse_is_kept(text):
    assert any(meaning.endswith("all given") for meaning in meanings(sudoku(text, *DOTS[1:])))


@pytest.mark.parametrize(
    "text",
    [
        f"{CAGES[0]} Digits in a cage need not be different.",
        "Digits in a cage (not necessarily distinct) sum to the total.",
    ],
)
def test_a_cage_may_repeat(text):
    assert allows(sudoku(text, *CAGES[1:]), "13 14 24", "141")


def test_not_all_is_not_none():
    puzzle = sudoku("The digits in a cage are not all odd.", Cage(cells("11 12")))
    assert allows(puzzle, "11 12", "12")
    assert not allows(puzzle, "11 12", "13")


def test_the_sentence_after_a_name_spells_it_out():
    puzzle = sudoku("Green lines are whispers. Adjacent digits differ by at least 5.", *WHISPER[1:])
    assert not any(meaning.startswith("grid: difference") for meaning in meanings(puzzle))


def test_they_are_the_ends_and_not_the_whole_line():
    assert unread(sudoku("The ends of each line sum to 10. They are different.", *WHISPER[1:]))


@pytest.mark.parametrize(
    "sentence",
    [
        "The two green lines are a renban and a whisper.",
        "Either all green lines are renbans or all green lines are whispers.",
        "Adjacent digits on the 3-cell line differ by at least 5.",
    ],
)
def test_a_rule_for_some_lines_is_not_one_for_each(sentence):
    assert sentence in unread(sudoku(sentence, line("11 12 13"), line("51 52 53 54")))


def test_the_large_cage_is_not_every_cage():
    assert unread(sudoku("Digits in the large cage are odd.", Cage(cells("11 12")), Cage(cells("51 52 53 54"))))


def test_an_odd_circle_is_not_the_circle_of_an_arrow():
    text = "Digits on an arrow sum to the digit in its circle. A digit in a circle is odd."
    puzzle = sudoku(text, *ARROW, disc("55", GREY))
    assert allows(puzzle, "11 12 13 14 55", "61235")
    assert not allows(puzzle, "11 12 13 14 55", "61234")


def test_a_set_of_digits_is_no_shaded_area():
    text = f"{YIN_YANG} Digits on a green line form a set of consecutive digits in any order."
    assert "green lines: renban" in meanings(sudoku(text, *WHISPER[1:]))


def test_two_cells_of_different_colours():
    text = f"{YIN_YANG} {DOTS[0]} One of those cells is shaded and the other is unshaded."
    assert any("two colours" in meaning for meaning in meanings(sudoku(text, *DOTS[1:])))


def test_inside_a_loop_is_not_on_it():
    sentence = "A digit in a circle counts the surrounding cells that are inside the loop."
    assert sentence in unread(sudoku(f"Draw a loop that moves orthogonally. {sentence}", disc("55")))


@pytest.mark.parametrize("label", ["Antiknight", "odd", ">"])
def test_writing_outside_that_may_be_a_rule_is_no_decoration(label):
    assert unread(sudoku(*WHISPER, Text((0.5, -0.5), label)))


def test_a_letter_off_every_line_is_no_code():
    assert unread(sudoku(f"{WHISPER[0]} (A)", *WHISPER[1:], letter("55", "A"))) == ["texts in cells"]


def test_two_bounds_both_count():
    document = sudoku("Adjacent digits on a green line differ by at least 5 and at most 7.", line("11 12"))
    assert [allows(document, "11 12", [1, digit]) for digit in (5, 6, 8, 9)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("text", "marks", "sure"),
    [
        ("Normal kropki rules apply. Digits on a white dot also sum to a prime.", DOTS[1:], False),
        ("Normal German whisper rules apply. Green lines are also palindromes.", WHISPER[1:], False),
        (f"Normal kropki rules apply. {DOTS[0]}", DOTS[1:], True),
        (f"Normal German whisper rules apply. {WHISPER[0]}", WHISPER[1:], True),
    ],
)
def test_a_name_gives_way_for_sure_only_to_its_own_rule(text, marks, sure):
    reading = read(sudoku(text, *marks))
    assert not reading.unread
    assert any(note.tentative for note in reading.notes) != sure
