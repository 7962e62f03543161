"""Named variants and notes on rules, from their text to a filling that they allow and one that they refuse."""

import pytest

from cluegraph.drawing import Cage, Fill, Shape, Text
from tests.converters.reading.drawings import GREY, PINK, allows, cells, disc, dot, letter, line, middle, sudoku, unread

FOUR = "11 12 21 22"
ROW = "11 12 13 14"
FULL_ROW = "11 12 13 14 15 16 17 18 19"
ARROW = [line("11 13", GREY, head=0.3), disc("11")]


def corner(label=""):
    return [disc(FOUR, size=0.5), *([letter(FOUR, label)] if label else [])]


READ = [
    ("Mathrax rules apply.", corner("7+"), FOUR, "1256", "1265"),
    ("Mathrax rules apply.", corner("2-"), FOUR, "1573", "1574"),
    ("Mathrax rules apply.", corner("E"), FOUR, "2468", "2467"),
    ("Diagonally opposite digits around a circle have the same sum.", corner(), FOUR, "1256", "1265"),
    ("Digits around a circle increase clockwise from one of its cells.", corner(), FOUR, "8153", "8135"),
    ("Digits around a circle increase anticlockwise from one of its cells.", corner(), FOUR, "1423", "1243"),
    ("A square shows odd and even digits in a checkerboard.", [disc(FOUR, GREY, 0.3, False)], FOUR, "1243", "1234"),
    ("Three of the digits around a circle add up to the fourth.", corner(), FOUR, "1247", "1248"),
    ("No subset of a cage may sum to its clue.", [Cage(cells("11 12 13"), "7")], "11 12 13", "123", "125"),
    ("Equality cage rules apply.", [Cage(cells(ROW))], ROW, "1289", "1279"),
    ("Dots cut each line into parts with the same sum.", [line(ROW), dot("12 13")], ROW, "1423", "1424"),
    ("A line can be split into two or more groups with the same sum.", [line(ROW)], ROW, "1236", "1237"),
    ("Any two digits on a line, adjacent or not, differ by at least 2.", [line(ROW)], ROW, "1537", "1536"),
    ("Neighbours on a line are from different entropic sets.", [line(ROW)], ROW, "1417", "1457"),
    ("Neighbours on an arrow, including its circle, differ by at least 3.", ARROW, "11 12 13", "148", "348"),
    ("Hitpoints rules apply.", [Text((0.5, -0.5), "4")], FULL_ROW, "143267895", "123467895"),
    ("Box 1 is a magic square.", [], "11 12 13 21 22 23 31 32 33", "276951438", "276915438"),
    ("Cages are clones.", [Cage(cells("11 12")), Cage(cells("44 45"))], "11 12 44 45", "1212", "1221"),
    (
        "Low digits are 1-3 and high digits are 7-9. Shaded cells are low.",
        [Fill(cells("11")[0], PINK)],
        "11",
        "3",
        "4",
    ),
    (
        "White dots join consecutive digits. On lines, all dots are given.",
        [line(ROW), dot("11 12")],
        ROW,
        "1257",
        "1256",
    ),
]


@pytest.mark.parametrize(("text", "marks", "places", "good", "bad"), READ, ids=[row[0][:30] for row in READ])
def test_a_variant(text, marks, places, good, bad):
    assert allows(sudoku(text, *marks), places, good)
    assert not allows(sudoku(text, *marks), places, bad)


def shifted(cell):
    """Each row is the one above, moved along by one."""
    return sum(cell) % 9 + 1


def test_full_rank_counts_both_ways_and_allows_no_tie():
    def ranked(label, rest):
        return allows(sudoku("Full rank rules apply.", Text((0.5, -0.5), label)), "11", "1", rest=rest)

    def unequal(cell):
        return 1 if cell == (0, 1) else 5

    assert ranked("1", unequal)
    assert not ranked("2", unequal)
    assert not ranked("1", shifted)


def test_row_indexing():
    document, rule = sudoku(""), ["row indexing 1"]
    assert allows(document, "11", "1", rest=lambda cell: 1, bindings=rule)
    assert allows(document, "11 31", "31", rest=lambda cell: 1, bindings=rule)
    assert not allows(document, "11 31", "32", rest=lambda cell: 1, bindings=rule)


def test_a_pill_gives_a_row_a_column_and_their_digit():
    document = sudoku("", Shape(middle("11 13"), 2.8, 0.8, True, "#ffffff", "#000000"))
    assert allows(document, "11 12 13 45", "4577", bindings=["coordinates"])
    assert not allows(document, "11 12 13 45", "4578", bindings=["coordinates"])


def test_a_chess_rule_for_some_digits():
    document = sudoku("Even digits never repeat a knight's move apart.")
    assert allows(document, "11 23", "33", rest=lambda cell: 1)
    assert not allows(document, "11 23", "44", rest=lambda cell: 1)


@pytest.mark.parametrize("text", ["1 is prime.", "Digits are consecutive if they differ by 2.", "Cages are Bunkers."])
def test_a_meaning_of_the_setters_own_is_unread(text):
    assert unread(sudoku(text)) == [text]


def test_a_usual_definition_asks_nothing():
    assert unread(sudoku("1 is not prime. Digits are consecutive if they differ by 1.")) == []


def test_a_consecutive_set_that_may_repeat_is_no_renban():
    text = "Digits on a line form a consecutive set, but may repeat."
    assert text in unread(sudoku(text, line(ROW)))
