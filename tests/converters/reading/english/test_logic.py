"""Sentences whose words fit a known rule, and whose logic does not."""

import pytest

from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill, Line, Shape, Text
from converters.reading.reader import read
from tests.converters.reading.drawings import BLUE, GREY, allows, cells, disc, dot, letter, line, middle, sudoku, unread

CAGES = [Cage(cells("12 13 23")), Cage(cells("55 56 57"))]
TOTALS = [Cage(cells("12 13"), "9", colour="#ee3333"), Cage(cells("55 56"), "8", colour=BLUE)]
DOTS = [dot("12 13"), dot("55 56", "#000000")]
XV = [letter("12 13", "X"), letter("55 56", "V")]
LINES = [line("13 14 25", GREY), line("71 72 73", GREY)]
THERMO = [line("13 14 25", GREY, 0.3), Shape(middle("13"), 0.8, 0.8, True, GREY)]
BETWEEN = [LINES[0], disc("13"), disc("25")]
CROSS = [Line(((0, 0), (9, 9)), BLUE, 0.04), Line(((9, 0), (0, 9)), BLUE, 0.04)]
GREYS = [Fill(cell, GREY) for cell in cells("44 88")]
KILLER, KROPKI = "Digits in a cage sum to its clue.", "Normal kropki rules apply."
SHADING = "Shade some cells so that the shaded cells are orthogonally connected."
LOOP = "Draw a loop that moves orthogonally from cell to cell."


@pytest.mark.parametrize(
    ("before", "sentence", "marks"),
    [
        ("", "Every cage adds up to 12, not 9.", CAGES),
        ("", "Every cage adds up to an odd number but not 9.", CAGES),
        ("", "The total of all the cages is 30.", CAGES),
        ("", "The cages add up to 30 in total.", CAGES),
        ("", "The cages add up to 12 and 18 respectively.", CAGES),
        ("", "Cages do not hold only even digits.", CAGES),
        ("", "Equal digits cannot be a king's move apart but can be a knight's move apart.", []),
        ("", "Digits may not repeat on the negative diagonal.", CROSS),
        ("", "Digits on a thermometer rise from the bulb and may be equal.", THERMO),
        ("Digits on a thermometer rise from the bulb.", "Digits may repeat.", THERMO),
        (KROPKI, "White dots have no negative constraint, but black dots do.", DOTS),
        (KROPKI, "All black and white dots in row 1 are given.", DOTS),
        (f"{KILLER} {KROPKI} One clue is false.", "Cages never lie.", [*TOTALS, *DOTS]),
        (SHADING, "Not all circles are shaded.", [disc("33"), disc("77")]),
        (f"{KILLER} {SHADING}", "No cage is entirely shaded.", TOTALS),
        (f"{KILLER} {LOOP}", "No cage is entirely on the loop.", TOTALS),
        (LOOP, "The loop turns on every odd digit.", []),
        ("", "Neighbours on a grey line differ by between 3 and 6.", LINES),
        ("", "Digits on a grey line alternate between even and prime.", LINES),
        ("", "Digits on a line lie between those in its circles, which add up to 11.", BETWEEN),
        ("Digits on a line lie between those in its circles.", "They may equal them.", BETWEEN),
        ("", "Digits on a thermometer rise (not necessarily strictly) from the bulb.", THERMO),
        ("", "Every cell is next to a consecutive digit.", []),
        (KILLER, "One digit in each cage is lying.", TOTALS),
        (f"{KILLER} {KROPKI}", "One type of clue is false.", [*TOTALS, *DOTS]),
        ("", "Each row, column and box has one doubler or one halver.", []),
        ("", "Grey lines are entropic and modular.", LINES),
        ("", "Not all grey lines are palindromes.", LINES),
        (KILLER, "They need not be different.", TOTALS),
        (KILLER, "Each is a renban.", TOTALS),
        (KILLER, "Adjacent digits inside cannot be consecutive.", TOTALS),
        (KILLER, "Adjacent digits inside are not consecutive.", TOTALS),
        (f"Grey lines are palindromes. {KILLER}", "Neither may contain repeats.", [*TOTALS, *LINES]),
        ("Digits joined by an X sum to 10. Digits joined by a V sum to 5.", "All clues are given.", XV),
        ("Digits do not repeat in a cage.", "Thermometers also follow this rule.", [*CAGES, *THERMO]),
        (KILLER, "Cage totals may repeat.", TOTALS),
        ("", "Cages show their sums, which cannot repeat.", TOTALS),
        ("", "There is a marked diagonal on which digits cannot repeat.", CROSS),
        ("", "Adjacent digits not on a grey line differ by at least 5.", LINES),
        ("", "Together, the grey lines form a palindrome.", LINES),
        ("", "Adjacent digits that sum to 10 must be separated by an X.", XV[:1]),
        ("", "Circled digits are odd, and vice versa.", [disc("33"), disc("77")]),
        ("", "Digits in white cells are greater than adjacent grey cells.", GREYS),
        ("", "Digits in grey cells are all different and greater than their adjacent white cells.", GREYS),
        ("", "Clues outside the grid give the sum of the digits between columns 2 and 8.", [Text((0.5, -0.5), "12")]),
        (KROPKI, "Those under the fog need not be.", DOTS),
        ("", "Digits on some grey lines form a palindrome.", LINES),
        ("", "No grey line can be divided into segments that sum to 10.", LINES),
        ("", "Any 3 consecutive cells next to a grey line hold one low, one middle and one high digit.", LINES),
        ("", "The cages must not contain the same digits in the same places.", [CAGES[1], Cage(cells("75 76 77"))]),
        ("", "Digits outside a cage cannot repeat and must sum to its clue.", TOTALS),
        ("", "Digits do not repeat on some marked diagonal.", CROSS),
        ("", "Not every grey line can be divided into segments that sum to 10.", LINES),
        ("", "Digits joined by a white dot never have the same difference, which the solver must find.", DOTS[:1]),
        ("Digits do not repeat on a diagonal.", "Digits may repeat on a diagonal.", CROSS),
        ("", "Grey lines have the same sum in each box, and that sum is 9.", LINES),
        (KROPKI, "Adjacent digits never differ by 3, even across a black dot.", DOTS),
        ("", "Cages without a total sum to an odd number.", CAGES),
        ("", "Grey lines are either all palindromes or all renbans.", LINES),
        ("Adjacent digits on a grey line differ by at least 4.", "They may not sum to 9.", LINES),
    ],
)
def test_it_is_unread(before, sentence, marks):
    assert sentence in unread(sudoku(f"{before} {sentence}", *marks))


@pytest.mark.parametrize(
    ("rules", "marks", "places", "good", "bad"),
    [
        ("Digits joined by an X sum to 10 and are both even.", XV[:1], "12 13", "46", "37"),
        (f"{KILLER} No cage may contain a 5.", TOTALS, "12 13 55 56", "1826", "4526"),
        ("Any two cells on a grey line must have a difference of at least 3.", LINES[:1], "13 14 25", "147", "152"),
        ("Each grey line holds a pair of adjacent digits that sum to 10.", LINES[:1], "13 14 25", "371", "361"),
        ("Each 3-cell cage adds up to 6.", CAGES, "12 13 23 55 56 57", "123231", "123111"),
        ("Digits joined by a V or X sum to 4 and 9, respectively.", XV, "12 13 55 56", "4513", "4614"),
        (f"{KILLER} Digits may repeat in the blue cage.", TOTALS, "12 13 55 56", "4544", "4545"),
        (f"{KILLER} Digits may repeat in the red cage.", TOTALS, "12 13 55 56", "4535", "4544"),
    ],
)
def test_it_is_read_as_said(rules, marks, places, good, bad):
    puzzle = sudoku(rules, *marks)
    assert allows(puzzle, places, good) and not allows(puzzle, places, bad)


@pytest.mark.parametrize(
    ("rules", "marks", "said", "unsaid"),
    [
        (
            "Each grey line is a renban or a palindrome. Digits on a palindrome are odd.",
            LINES,
            "palindrome(",
            "whisper",
        ),
        (f"{SHADING} Each shaded area has at most one circle.", [disc("33")], "<= 1", "and all(dark[c]"),
    ],
)
def test_one_sentence_neither_drops_nor_adds_another_rule(rules, marks, said, unsaid):
    reading = read(sudoku(rules, *marks))
    assert not reading.unread and said in reading.script(None) and unsaid not in reading.script(None)


def test_a_rule_on_digits_is_not_taken_for_one_on_values():
    doubler = "Each row, column and box has one doubler, whose value is twice its digit."
    reading = read(sudoku(f"{doubler} Cells a king's move apart cannot have the same value."))
    assert "no_repeats" not in reading.script(None)


@pytest.mark.parametrize(("genre", "area"), [("Nurikabe", "island"), ("Fillomino", "region")])
def test_a_shape_is_not_dropped_from_the_rules_of_a_genre(genre, area):
    def is_read(shape):
        rules = f"{genre}. A number gives the size of its {shape} {area}."
        return not unread(Document(4, 4, givens={(0, 0): "2", (2, 2): "3"}, rules=rules))

    assert is_read("") and not is_read("rectangular")


@pytest.mark.parametrize(
    "text",
    [
        "Wherever a grey line turns, the digit is even.",
        "When grey lines cross, the digits sum to 10.",
        "Box borders cut each grey line into segments of one sum. The line enters each box no more than once.",
        "Shade some cells. All lines have the same colour.",
        "Yin-yang rules apply, except that 2x2 areas may be entirely unshaded. Grey lines are palindromes.",
    ],
)
def test_a_condition_or_exception_is_not_dropped(text):
    assert any(note.kind == "sentence" for note in read(sudoku(text, line("11 12 22", GREY))).unread)


def test_one_move_is_no_difference_of_one():
    reading = read(sudoku("Every cell must differ from all the cells that are one knight's move away from it."))
    assert not any("difference" in note.meaning for note in reading.notes if note.status == "used")


def test_japanese_sums_in_any_order_are_unread():
    text = "Shade some cells. Outside clues give the sums of the shaded blocks, in any order. Cages show their sums."
    reading = read(sudoku(text, Text((0.5, -0.5), "12"), Cage(cells("55 56"), "5")))
    assert "sums in any order are not known" in [note.meaning for note in reading.unread]


def test_a_ban_holds_on_a_mark_that_can_keep_it():
    rules = "Digits on an X sum to an even number. No two adjacent digits anywhere sum to 10."
    script = read(sudoku(rules, letter("12 13", "X"))).script(None)
    assert "marked" not in script and "for pair in dominoes" in script
    assert "not marked" in read(sudoku(rules.replace("an even number", "10"), letter("12 13", "X"))).script(None)


@pytest.mark.parametrize(
    "text",
    [
        "Digits adjacent to a grey line differ by at least 5. Cages show their sums.",
        "Grey lines are palindromes. Digits in a cage sum to the clue and do not repeat. "
        "One cage has the wrong total (its digits may repeat).",
        "Each row, column and box has one S-cell. Values on a grey line sum to 10. Values in a cage sum to its clue. "
        "In cages, the value of an S-cell is the product of its digits.",
    ],
)
def test_a_rule_is_not_stretched_to_what_it_does_not_name(text):
    reading = read(sudoku(text, *LINES, Cage(cells("44 45"), "9"), Cage(cells("88 89"), "9")))
    assert any(note.status == "unread" or note.tentative for note in reading.notes if note.kind == "sentence")
