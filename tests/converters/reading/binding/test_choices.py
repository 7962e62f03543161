"""Marks whose rule the solver finds, rules about types of clue, and unknowns."""

import pytest

from cluegraph.drawing import Cage, Text
from tests.converters.reading.drawings import BLUE, GREY, PINK, cells, disc, dot, line, unread
from tests.converters.reading.solving import find, six

LEFT, LOWER_LEFT, RIGHT = (0.5, -0.5), (2.5, -0.5), (0.5, 6.5)
ROW = "11 12 13 14 15 16"


def allowed(document, places, *fillings):
    return [filling for filling in fillings if find(document, places, filling)]


@pytest.mark.parametrize(
    "said",
    [
        "Digits on a grey line either read the same from both ends or form a consecutive set in any order.",
        "A grey line is either 1) a palindrome, or 2) a set of consecutive digits in any order.",
        "Every line is one of the types below.\nRenban: digits on the line are consecutive in any order.\n"
        "Palindrome: digits on the line read the same from both ends.\nYou must work out which type each line is.",
        "Renban lines hold consecutive digits in any order.\nPalindrome lines read the same from both ends.\n"
        "Each line follows one of the two rules above.",
        "Each line is either a mirror line or a ladder line. Digits on a mirror line read the same from both ends. "
        "Digits on a ladder line form a consecutive set in any order. You'll have to decide which lines are which.",
    ],
)
def test_a_line_of_one_of_two_types(said):
    assert allowed(six(said, line("13 14 25", GREY)), "13 14 25", "161", "132", "162") == ["161", "132"]


def test_a_choice_for_each_pair_of_neighbours():
    document = six("Neighbours on a grey line either differ by 4 or sum to 3.", line("11 12 13", GREY))
    assert allowed(document, "11 12 13", "512", "513") == ["512"]


def test_either_but_not_both():
    said = "Digits joined by a white dot either sum to 6 or differ by 2{}."
    assert allowed(six(said.format(""), dot("11 12")), "11 12", "24", "15", "13", "14") == ["24", "15", "13"]
    assert allowed(six(said.format(", but not both"), dot("11 12")), "11 12", "24", "15") == ["15"]


@pytest.mark.parametrize(
    "said",
    [
        "Digits in a cage may either sum to 5 or multiply to 6.",
        "Digits in a cage do not either sum to 5 or multiply to 6.",
        "Either digits in a cage sum to 5 or digits on a line sum to 6.",
    ],
)
def test_near_misses_of_a_choice(said):
    assert unread(six(said, Cage(cells("11 12"))))


def test_one_type_for_each_side():
    said = "Each side has either all sandwich clues or all X-sum clues."
    document = six(said, Text(LEFT, "6"), Text(LOWER_LEFT, "0"), Text(RIGHT, "1"))
    assert find(document).unknowns() == {"clues left": "sandwich", "clues right": "x-sum"}
    assert not find(document, "11 12", "24")


def test_one_type_for_each_colour():
    said = "Each line is either a renban line or a palindrome line. Lines of the same colour are of the same type."
    document = six(said, line("13 14 25", BLUE), line("53 54 65", BLUE))
    assert allowed(document, "13 14 25 53 54 65", "161252", "161234") == ["161252"]


@pytest.mark.parametrize(
    "said",
    [
        "Grey lines are bulbless thermometers.",
        "Digits increase along a thermometer from the bulb. The bulbs are not shown.",
        "Digits on a thermometer increase from bulb to tip. Which end is the bulb is for you to determine.",
        "Grey lines are thermos, with bulbs to be determined.",
        "Digits on a thermo increase from the bulb, which may be at either end.",
    ],
)
def test_a_bulb_at_either_end(said):
    assert allowed(six(said, line("11 12 13", GREY)), "11 12 13", "135", "531", "153") == ["135", "531"]


TYPES = "Digits joined by a white dot are consecutive.\nNeighbours on a green line differ by at least 2.\n"
MARKS = (dot("11 12"), dot("53 54"), line("33 34 45"))


@pytest.mark.parametrize(
    "said",
    [
        "No digit repeats within a constraint type.",
        "Digits cannot repeat on the same type of clue anywhere in the grid.",
        "Each of the clue types above contains each digit at most once.",
        "For each constraint type, a digit can only appear once.",
        "No digit appears more than once across clues of the same type.",
    ],
)
def test_no_repeats_by_type(said):
    document = six(TYPES + said, *MARKS)
    assert allowed(document, "11 12 53 54", "1234", "1223") == ["1234"]
    assert not find(document, "33 45", "11")
    assert find(document, "11 33", "11")


def test_repeats_within_one_clue_only():
    document = six(TYPES + "No two clues of the same type share a digit.", *MARKS)
    assert find(document, "33 45", "11")
    assert not find(document, "11 53", "22")


def test_types_below_leave_out_those_above():
    first, second = TYPES.splitlines()
    document = six(f"{first}\nDigits do not repeat on each clue type below.\n{second}", *MARKS)
    assert find(document, "11 53", "22")
    assert not find(document, "33 45", "11")


@pytest.mark.parametrize(
    "said", ["No digit repeats on different clue types.", "Digits may repeat on one clue type only."]
)
def test_near_misses_of_a_rule_on_types(said):
    assert unread(six(TYPES + said, *MARKS))


def test_marks_that_obey_the_rule_of_a_line():
    said = "Digits on a pink line form a consecutive set in any order. Cages also act as pink lines."
    document = six(said, line("55 56", PINK), Cage(cells("11 12 21")))
    assert allowed(document, "11 12 21", "243", "245") == ["243"]
    said = "Neighbours on a green line differ by at least 3. Cages also act as green lines."
    assert unread(six(said, line("55 56"), Cage(cells("11 12 21"))))


@pytest.mark.parametrize(
    "said",
    ["Cages with no total all have the same sum.", "Every cage without a clue has the same total, to be deduced."],
)
def test_blank_cages_share_a_total(said):
    cages = Cage(cells("11 12")), Cage(cells("31 32")), Cage(cells("51 52"), "3")
    assert allowed(six(f"Digits in a cage sum to its total. {said}", *cages), "11 12 31 32", "3645", "3546") == ["3645"]


@pytest.mark.parametrize(("label", "good"), [("odd", ["12", "14"]), ("≠4", ["12", "14"]), ("3 or 4", ["12", "13"])])
def test_labels_in_words(label, good):
    document = six("Digits in a cage sum to its total.", Cage(cells("11 12"), label))
    assert allowed(document, "11 12", "12", "13", "14") == good


def test_a_question_mark_is_one_number_for_two_rules():
    document = six("Clues outside the grid are both X-sum clues and skyscraper clues.", Text(LEFT, "?"))
    assert allowed(document, ROW, "213645", "214563") == ["213645"]


@pytest.mark.parametrize(("label", "good"), [("N+2", "16"), ("2N", "46"), ("(N-2)²", "36"), ("12-N", "16")])
def test_a_label_that_is_a_formula(label, good):
    said = "Digits in a cage sum to its total. N is a number to be determined."
    document = six(said, Cage(cells("11 12"), "N"), Cage(cells("31 32"), label))
    assert allowed(document, "11 12 31 32", f"23{good}", "2315") == [f"23{good}"]


@pytest.mark.parametrize(
    ("said", "good"),
    [
        ("A white dot between two cages means that their totals are consecutive.", "146"),
        ("Cages joined by a white dot have sums in a 1:2 ratio.", "126"),
    ],
)
def test_a_dot_between_cages(said, good):
    document = six(said, Cage(cells("11 12")), Cage(cells("13")), dot("12 13"))
    assert allowed(document, "11 12 13", "146", "126") == [good]


def test_a_note_that_all_circles_count():
    said = "A digit in a {0}circle says how many {0}circles hold that digit. Every circle is part of both rules above."
    marks = disc("11", GREY), disc("33")
    assert not unread(six(said.format(""), *marks))
    assert len(unread(six(said.format("grey "), *marks))) == 2


def test_a_list_of_letters():
    said = "Digits in a cage sum to its total. The letters P, Q and R stand for different numbers."
    document = six(said, Cage(cells("11 12"), "P"), Cage(cells("31 32"), "Q"))
    assert allowed(document, "11 12 31 32", "1423", "1425") == ["1425"]
