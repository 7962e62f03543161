"""Variants that are well known from contests, each read from a sentence and tried on a filling and a near miss."""

import pytest

from cluegraph.drawing import Cage, Fill, Line, Text
from cluegraph.geometry import rectangle
from tests.converters.reading.drawings import (
    BLUE,
    GREEN,
    GREY,
    allows,
    cells,
    disc,
    letter,
    line,
    middle,
    sudoku,
    unread,
)

ROW = "11 12 13 14 15 16 17 18 19"
QUAD = "11 12 21 22"
TWO_CAGES = [Cage(cells("11 12")), Cage(cells("13 14"))]
TWO_COLOURS = [line("11 12"), line("31 32"), line("51 52", BLUE), line("71 72", BLUE)]
TWO_AREAS = [Fill(cell, GREY) for cell in cells("11 12 55 56")]


def outside(label):
    return [Text((0.5, -0.5), label)]


def numbered(label):
    return [disc("11 12", size=0.4), letter("11 12", label)]


def pointer(at, down, right):
    return Line(
        ((at[0] - 0.2 * down, at[1] - 0.2 * right), (at[0] + 0.2 * down, at[1] + 0.2 * right)), "#000000", head=0.2
    )


EAST = [pointer(middle("11"), 0, 1)]
CASES = {
    "A clue outside the grid is the sum of the visible skyscrapers.": (outside("16"), ROW, "251943678", "261943578"),
    "A clue outside the grid is the first digit that is hidden by a taller one.":
        (outside("1"), ROW, "251943678", "253941678"),
    "A clue outside the grid shows which digit of the set {3,6,9} is seen first.":
        (outside("6"), ROW, "126345789", "123645789"),
    "A clue outside the grid is the sum of the first run of odd digits in its row.":
        (outside("8"), ROW, "235417689", "235147689"),
    "A clue outside the grid gives the position of the largest of the first three digits.":
        (outside("2"), ROW, "152346789", "125346789"),
    "The two digits outside the grid must be adjacent in that row or column.":
        (outside("3 5"), ROW, "125346789", "123456789"),
    "Two digits outside the grid must be adjacent in their row, in the given order.":
        (outside("3 5"), ROW, "123546789", "125346789"),
    "Digits outside the grid must appear in that order in their row or column.":
        (outside("5 3 1"), ROW, "524376189", "324576189"),
    "Digits outside the grid must appear next to the 9 in that row or column.":
        (outside("3 5"), ROW, "125934678", "125943678"),
    "A clue outside the grid says that X is in the Yth cell, or Y is in the Xth cell.":
        (outside("2 5"), ROW, "153246789", "123456789"),
    "The first three digits increase in the direction of an arrow outside the grid.":
        ([pointer((0.5, -0.5), 0, -1)], ROW, "531246789", "135246789"),
    "A digit on an arrow is the distance to the 9 in the direction of the arrow.":
        (EAST, ROW, "312945678", "319245678"),
    "A digit on an arrow is the number of visible buildings in that direction.": (EAST, ROW, "312945678", "319245678"),
    "An arrow points to the largest orthogonal neighbour of its cell.": (EAST, "11 12 21", "165", "156"),
    "An arrow points to the largest of the four surrounding digits.":
        ([disc(QUAD, size=0.6), pointer(middle(QUAD), 1, -1)], QUAD, "1283", "1823"),
    "A number in a circle is the smaller of the two digits beside it.": (numbered("3"), "11 12", "73", "23"),
    "A number in a circle is the difference or the ratio of the two digits.": (numbered("3"), "11 12", "62", "64"),
    "A number in a circle is the sum, difference, product or quotient of the two digits.":
        (numbered("6"), "11 12", "23", "25"),
    "A circle shows the remainder when the larger digit is divided by the smaller.":
        (numbered("2"), "11 12", "38", "37"),
    "A number in a circle is the last digit of the product of the two digits.": (numbered("2"), "11 12", "34", "37"),
    "A number in a circle is the tens digit of the product of the two digits.": (numbered("2"), "11 12", "37", "34"),
    "The two cells at a circle form a two-digit multiple of its clue.": (numbered("7"), "11 12", "21", "12"),
    "Adjacent digits on a green line are coprime.": ([line("11 12 13")], "11 12 13", "498", "496"),
    "The four cells around a circle contain exactly one pair of consecutive digits.":
        ([disc(QUAD, size=0.4)], QUAD, "1257", "1237"),
    "Along a thermometer, two-digit numbers increase from the bulb.":
        ([line("11 14", GREY, 0.3), disc("11", GREY)], "11 12 13 14", "2931", "3129"),
    "The small digits in a cell are its candidates.": ([Text(middle("11"), "147", 0.25)], "11", "4", "5"),
    "Each cage contains the same set of digits.": (TWO_CAGES, "11 12 13 14", "1221", "1223"),
    "Lines of the same colour have the same sum.":
        (TWO_COLOURS, "11 12 31 32 51 52 71 72", "14232635", "14232636"),
    "Corresponding cells in the two grey areas sum to 10.": (TWO_AREAS, "11 12 55 56", "1397", "1379"),
    "Corresponding digits in the two grey areas are consecutive.": (TWO_AREAS, "11 12 55 56", "1726", "1267"),
    "Cages with the same letter have the same digits in the same positions.":
        ([Cage(cells("11 12"), "A"), Cage(cells("55 56"), "A")], "11 12 55 56", "1212", "1221"),
    "Cells of the same colour contain the same digit.":
        ([Fill(cell, GREEN) for cell in cells("11 55")], "11 55", "33", "34"),
    "Cages that share an edge have different sums.": (TWO_CAGES, "11 12 13 14", "1234", "1423"),
    "Cages that share an edge have at least one digit in common.": (TWO_CAGES, "11 12 13 14", "1232", "1234"),
    "A cage of size N contains the digits from 1 to N.": (TWO_CAGES, "11 12 13 14", "1221", "1223"),
}  # fmt: skip


@pytest.mark.parametrize("sentence", CASES)
def test_a_variant_on_marks(sentence):
    marks, places, good, bad = CASES[sentence]
    document = sudoku(sentence, *marks)
    assert allows(document, places, good)
    assert not allows(document, places, bad)


def filling(rows):
    return dict(zip(rectangle(9, 9), map(int, rows.replace(" ", "")), strict=True)).get


ROPED = "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678"
MIXED = "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179"


def own(cell):
    """A different number for every cell, so that only the listed cells can clash."""
    return 10 + 9 * cell[0] + cell[1]


@pytest.mark.parametrize(
    ("sentence", "places", "good", "bad"),
    [
        ("Cells that are opposite each other around the centre of the grid cannot be equal.", "12 98", "34", "33"),
        ("A digit X cannot be at a taxicab distance of X from another X.", "11 23", "44", "33"),
        ("Cells a camel move apart may not contain the same digit.", "11 24", "34", "33"),
        ("The centres of the nine boxes hold different digits.", "22 58", "34", "33"),
    ],
)
def test_a_variant_on_cells_far_apart(sentence, places, good, bad):
    assert allows(sudoku(sentence), places, good, own)
    assert not allows(sudoku(sentence), places, bad, own)


def test_roping_is_three_digits_that_stay_together():
    assert not allows(sudoku("No roping."), "", "", filling(ROPED))
    assert allows(sudoku("No roping."), "", "", own)


def test_partners_are_always_opposite():
    document = sudoku("Each digit has a partner in the cell that is rotationally symmetric to it.")
    mirrored = filling(" ".join(["123456789"] * 9))
    assert allows(document, "", "", mirrored)
    assert not allows(document, "52", "3", mirrored)


def test_so_many_boxes_are_magic_squares():
    document = sudoku("One of the boxes is a magic square.")
    assert allows(document, "11 12 13 21 22 23 31 32 33", "276951438", filling(MIXED))
    assert not allows(document, "", "", filling(MIXED))


def test_strips_of_a_slot_machine_hold_one_cycle():
    strips = [Fill((row, column), BLUE) for row in range(9) for column in (1, 4)]
    document = sudoku("The blue cells are a slot machine.", *strips)
    places = " ".join(f"{row}{column}" for column in (2, 5) for row in range(1, 10))
    assert allows(document, places, "123456789" + "456789123")
    assert not allows(document, places, "123456789" + "456789132")


def jagged(cell):
    return 5 + sum(cell) % 2


def test_all_rossini_arrows_may_be_given():
    text = "The first three digits increase in the direction of an arrow outside the grid. All arrows are given."
    document = sudoku(text, pointer((0.5, -0.5), 0, 1))
    assert allows(document, "11 12 13", "156", jagged)
    assert not allows(document, "11 12 13 51 52 53", "156178", jagged)


@pytest.mark.parametrize(
    ("sentence", "marks"),
    [
        ("Digits outside the grid must appear in that order in their row or column.", [Text((0.5, 9.5), "5 3")]),
        ("The two digits outside the grid must be adjacent in that row or column.", outside("3 5 7")),
        ("Each cage contains the same set of digits.", [Cage(cells("11 12")), Cage(cells("31 32 33"))]),
        ("Cages that share an edge have different sums.", [Cage(cells("11 12")), Cage(cells("31 32"))]),
        ("Each cage contains the same set of digits as another cage.", TWO_CAGES),
        ("Each cage contains the same sequence of digits.", TWO_CAGES),
        ("The digits in a cage are from the same set.", TWO_CAGES),
        ("An arrow points to a 9 at a distance of 3.", EAST),
        ("A clue outside the grid is the position of the first hidden building.", outside("2")),
        ("The centres of the boxes contain the digits 1-3.", []),
        ("Lines of the same colour have the same sum.", [line("11 12"), line("51 52", BLUE)]),
    ],
)
def test_a_twist_or_a_drawing_that_does_not_fit_is_unread(sentence, marks):
    assert sentence in unread(sudoku(sentence, *marks))
