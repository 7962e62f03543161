"""Values, shading, loops and choices, from the rules text to the solutions."""

import pytest

from cluegraph.document import Document
from cluegraph.drawing import Cage, Line, Text
from converters.reading.reader import read
from tests.converters.reading.drawings import GREY, cells, disc, dot, line, unread
from tests.converters.reading.solving import find, six

DOUBLERS = (
    "Every row, column and box has one doubler, and each digit is in one doubler. A doubler is worth twice its digit.\n"
)
YIN_YANG = "Shade some cells. The shaded cells are connected, the unshaded cells are connected, "
YIN_YANG += "and no 2x2 area is all one colour.\n"
LOOP = "Draw a loop, one cell wide, that moves orthogonally and does not touch itself, even diagonally.\n"
RING = "11 12 13 23 33 32 31 21"


def test_doublers_are_placed_by_house_and_digit():
    document = six(DOUBLERS)
    assert len(find(document, doubled="11 34").answer().marks) == 6
    assert not find(document, doubled="11 22")
    assert not find(document, "11 34", "55", doubled="11 34")


def test_a_clue_on_digits_is_not_one_on_values():
    marks = Cage(cells("11 12"), "13"), dot("11 21")
    rules = DOUBLERS + "Values in a cage sum to its total. {} joined by a white dot are consecutive."
    assert find(six(rules.format("Digits"), *marks), "11 12 21", "615", doubled="11")
    assert not find(six(rules.format("Values"), *marks), "11 12 21", "615", doubled="11")


def test_values_may_be_for_some_marks_only():
    rules = "Each row, column and box has one doubler. On green lines, a doubler counts as double its digit.\n"
    rules += "Neighbours on a green line differ by at least 7. Digits joined by a white dot are consecutive."
    assert find(six(rules, line("11 12"), dot("11 21")), "11 12 21", "615")


def test_a_missing_dot_reads_what_the_drawn_ones_do():
    rules = DOUBLERS + "Values in a cage sum to its total.\n"
    rules += "{} joined by a white dot are consecutive. All dots are given."
    for word, on_digits in (("Digits", True), ("Values", False)):
        script = read(six(rules.format(word), dot("11 12"), Cage(cells("66"), "4"))).script(None)
        assert ["on_digits" in line for line in script.split("\n") if "negative constraint" in line] == [on_digits]


def test_a_ban_on_repeats_follows_its_own_sentence():
    rules = DOUBLERS + "{} do not repeat in a cage."
    cage = Cage(cells("13 14 24"))
    assert find(six(rules.format("Values"), cage), "13 24", "22")
    assert not find(six(rules.format("Digits"), cage), "13 24", "22")


def test_halves():
    rules = "Each row, column and box has one halver. The value of a halver is half its digit.\n"
    document = six(rules + "Values in a cage sum to its total.", Cage(cells("11 12"), "3"))
    assert find(document, "11 12", "41")
    assert not find(document, "11 12", "31")
    half = six(rules + "Values in a cage sum to its total.", Cage(cells("11 12"), "3.5"))
    assert find(half, "11 12", "31")
    assert not find(half, "11 12", "41")
    assert unread(six(DOUBLERS + "Values in a cage sum to its total.", Cage(cells("11 12"), "3.5")))
    assert unread(six(rules + "Values on a green line are consecutive in any order.", line("11 12")))


def test_yin_yang():
    document = six(YIN_YANG + "Circles are shaded.", disc("33"))
    assert find(document, shaded="11")
    assert not find(document, unshaded="33")
    assert not find(document, shaded="11 12 21 22")
    assert not find(document, shaded="11", unshaded="12 21")


def test_swapping_colours_is_no_second_solution():
    assert not find(six(YIN_YANG), shaded="11")
    assert any("Swapping" in sentence for sentence in read(six(YIN_YANG)).assumed)


def test_shaded_values():
    rules = "A shaded cell is worth one more than its digit, and an unshaded cell is worth one less than its digit.\n"
    document = six(YIN_YANG + rules + "Values in a cage sum to its total.", Cage(cells("11 12"), "5"))
    assert find(document, "11 12", "12", shaded="11 12")
    assert not find(document, "11 12", "12", unshaded="11")


SHADE = "Shade some cells.\n"
RIGHT = Line(((0.5, 0.25), (0.5, 0.75)), "#000000", 0.05, head=0.15)


@pytest.mark.parametrize(
    ("rule", "marks", "good", "bad"),
    [
        ("A digit in a circle says how many of the surrounding cells are shaded.", [disc("11")], "2", "3"),
        (
            "A circled digit counts the cells of the same colour that it sees, including itself. Circles are shaded.",
            [disc("11")],
            "4",
            "5",
        ),
        ("A digit on an arrow counts the shaded cells in the direction of the arrow.", [RIGHT], "3", "2"),
        ("The shaded cells in a cage sum to its total.", [Cage(cells("11 21"), "4")], "4", "3"),
    ],
)
def test_counts_of_shaded_cells(rule, marks, good, bad):
    document = six(SHADE + rule, *marks)
    shading = {"shaded": "11 12 13 14 22", "unshaded": "15 16 21"}
    assert find(document, "11", good, **shading)
    assert not find(document, "11", bad, **shading)


def test_japanese_sums():
    rules = "Clues outside the grid are the sums of the runs of shaded cells in that row, in order."
    document = six(rules, Text((0.5, -1.5), "3"), Text((0.5, -0.5), "9"))
    assert find(document, "11 12 13 14 15", "12645").answer().shaded[:4] == cells("11 12 14 15")
    assert not find(document, "11 12 13 14 15 16", "456123")


def test_a_loop_keeps_off_itself():
    assert find(six(LOOP), on=RING)
    assert not find(six(LOOP), on="11 12 21 22")
    assert not find(six(LOOP), on="22 33", off="23 32")
    assert find(six(LOOP.replace(", even diagonally", " orthogonally")), on="33 44", off="34 43")
    assert unread(six(LOOP.replace(", even diagonally", "")))


@pytest.mark.parametrize(
    "rule", ["The loop acts as a parity line.", "Neighbours along the loop alternate between odd and even."]
)
def test_a_loop_as_a_line(rule):
    assert find(six(LOOP + rule), "11 12", "12", on=RING)
    assert not find(six(LOOP + rule), "11 12", "13", on=RING)


def test_a_loop_as_a_region_sum_line():
    document = six(LOOP + "The loop acts as a region sum line.")
    assert find(document, "11 12 13 21 23", "12345", on=RING)
    assert not find(document, "11 12 13 21 23", "12346", on=RING)


def test_shading_cuts_a_line():
    document = six(SHADE + "Shading borders divide each line into segments with the same sum.", line("11 12 13"))
    assert find(document, "11 12 13", "123", shaded="13")
    assert not find(document, "11 12 13", "123", shaded="12")


def test_a_snake_runs_between_its_marks():
    rules = "Draw a snake that starts and ends in the circles. The snake does not touch itself orthogonally."
    document = six(rules, disc("11"), disc("14"))
    assert len(find(document, on="12 13").answer().loop) == 3
    assert not find(document, off="12 21")


def test_a_rule_for_a_line_that_is_not_drawn_is_unread_beside_a_loop():
    assert unread(six(LOOP + "Digits on the line read the same from both ends."))


def test_a_subset_of_the_digits():
    document = six("Choose six digits from 1-9. Place these six digits in every row, column and box.", base="")
    assert find(document, "11 12 13 14 15 16 31", "9875421") is None
    assert find(document, "11 12 13 14 15 16 31", "9875422")


def test_letters():
    cages = Cage(cells("11 12"), "A"), Cage(cells("31 32"), "A"), Cage(cells("51 52"), "B")
    document = six("Digits in a cage sum to its total. Each letter stands for a different number.", *cages)
    assert find(document, "11 12 51 52", "1456").unknowns() == {"A": 5, "B": 11}
    assert not find(document, "11 12 31 32", "1425")
    assert not find(document, "11 12 51 52", "1423")


def test_lines_of_unknown_type():
    document = six("Each line is either a renban line or a palindrome line.", line("13 14 25", GREY))
    assert list(find(document, "13 14 25", "161").unknowns().values()) == ["palindrome"]
    assert list(find(document, "13 14 25", "132").unknowns().values()) == ["renban"]
    assert not find(document, "13 14 25", "162")


def test_chaos_construction():
    rules = "Divide the grid into four regions of four orthogonally connected cells. "
    rules += "Each row, column and region holds the digits 1-4. Every cage is within one region."
    document = Document(4, 4, marks=(Cage(cells("11 12 22")),), rules=rules)
    assert any(set(cells("11 12 22")) <= set(region) for region in find(document).answer().regions)
    assert not find(document, "11 22", "11")
