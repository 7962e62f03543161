"""Clues that are false, wrongly coloured or turned, and S-cells."""

from collections import defaultdict

import pytest

from cluegraph.board import EMPTY
from cluegraph.drawing import Cage
from cluegraph.solution import Solution
from tests.converters.reading.binding.test_choices import allowed
from tests.converters.reading.drawings import BLUE, PINK, cells, disc, dot, line, unread
from tests.converters.reading.solving import find, graph, six

DOTS = "Digits joined by a white dot are consecutive.\n"
THREE = (dot("11 12"), dot("31 32"), dot("51 52"))
BESIDE = "11 12 31 32 51 52"


@pytest.mark.parametrize(
    "said",
    [
        "Exactly one dot is lying.",
        "All clues are correct except one.",
        "All of the dots tell the truth, except for one, which is a liar.",
        "One of the dots is wrong, and you must find out which.",
        "Exactly one of the clues in the grid is false. A clue is false if it does not obey its rule.",
    ],
)
def test_one_liar(said):
    assert allowed(six(DOTS + said, *THREE), BESIDE, "123456", "123461", "133561") == ["123461"]


@pytest.mark.parametrize(
    "said",
    [
        DOTS + "Every clue is wrogn. A clue is wrogn if it is not completely correct.",
        DOTS + "None of the clues are true.",
        "All clues are wrong. Digits joined by a white dot are not consecutive.",
    ],
)
def test_all_false(said):
    assert allowed(six(said, dot("11 12")), "11 12", "12", "13") == ["13"]


def test_a_broken_rule():
    document = six("Digits on a pink line do not form a consecutive set in any order.", line("11 12 13", PINK))
    assert allowed(document, "11 12 13", "132", "124") == ["124"]
    cage = Cage(cells("11 12"), "5")
    document = six("Digits do not repeat in a cage. Digits in a cage must not sum to its total.", cage)
    assert allowed(document, "11 12", "14", "15") == ["15"]


def test_a_denial_that_may_be_about_each_pair_needs_a_rule_on_liars():
    said = "Digits on a blue line do not read the same from both ends."
    assert unread(six(said, line("13 14 25", BLUE)))
    assert allowed(six(f"All clues are false. {said}", line("13 14 25", BLUE)), "13 14 25", "161", "162") == ["162"]


COLOURS = "Digits on a pink line form a consecutive set in any order.\nBlue lines read the same from both ends.\n"
COLOURS += "Each line follows exactly one of the two rules above.\n"
LINES = (line("13 14 25", PINK), line("53 54 65", BLUE))


def test_lines_in_the_wrong_colour():
    document = six(COLOURS + "Every line is drawn in the wrong colour.", *LINES)
    assert allowed(document, "13 14 25", "161", "132") == ["161"]


def test_a_secret_digit_marks_the_wrong_colours():
    said = "One of the digits is the prank digit. Any line with the prank digit is the wrong colour."
    document = six(COLOURS + said, *LINES)
    assert find(document, "13 14 25 53 54 65", "121232").unknowns() == {"secret digit": 1}
    assert not find(document, "13 14 25 53 54 65", "161616")


def test_a_clue_turns_about_its_pivot():
    said = "Pink circles are pivots. Clues rotate clockwise about a pivot by 90 degrees N times, where N is its digit."
    document = six(DOTS + said, dot("22 23"), disc("22", PINK, 0.3))
    assert allowed(document, "22 23 32", "152", "125", "453", "413") == ["152", "453"]


@pytest.mark.parametrize(
    ("said", "worth"),
    [
        ("Every row, column and box has an S-cell, which holds two digits.", "sum"),
        ("There are six Schrödinger cells, one in each row, column and box.", "sum"),
        (
            "One cell in each row, column and box is an S-cell. "
            "In a cage, an S-cell counts as the product of its digits.",
            "product",
        ),
        (
            "Each row, column and box has one S-cell. S-cells contribute the average of their two digits to a cage.",
            "mean",
        ),
        ("Each row, column and box has one S-cell. The value of an S-cell is the larger of its two digits.", "larger"),
    ],
)
def test_s_cells(said, worth):
    rules = f"Place 0-6 once each in every row, column and box. {said}\nValues in a cage sum to its total."
    found = graph(six(rules, Cage(cells("11 12"), "9"), base=""))
    held = defaultdict(lambda: EMPTY, {("digit", cell): 1 for cell in found.board.cells})
    solution = Solution(found, held | {("digit", (0, 0)): 2, ("extra digit", 1, (0, 0)): 6})
    assert solution.value((0, 0)) / solution.value((0, 1)) == {"sum": 8, "product": 12, "mean": 4, "larger": 6}[worth]
