"""Placed boxes, empty cells, liars and unknowns, from the rules text to the solutions."""

from dataclasses import replace

import pytest

from cluegraph.drawing import Cage, Line, Text
from cluegraph.verdict import Verdict
from converters import links
from converters.reading.reader import read
from tests import ROOT
from tests.converters.reading.drawings import BLUE, GREEN, GREY, cells, disc, dot, letter, line, unread
from tests.converters.reading.solving import find, graph, rooms, six
from z3model.decide import decide

FIXTURES = ROOT / "fixtures" / "deconstruction"
RUN = "11 12 13 14 15"
WHISPER = "Neighbours on a green line differ by at least 5."
RENBAN = "A green line holds consecutive digits in any order."
ZIPPER = "Digits the same distance from the middle of a green line sum to the middle digit."
REGION_SUM = "Box borders divide a blue line into segments with the same sum."
WHITE = "A white dot joins consecutive digits."
X_SUM = "A clue outside the grid is the sum of the first X cells, where X is the first digit."


def fixture(name):
    return links.decode((FIXTURES / f"{name}.txt").read_text("utf-8"))


def rows(solution):
    answer = solution.answer().to_json(solution.board.rows, solution.board.cols)
    return ["".join(digit or "." for digit in row) for row in answer["digits"]]


def test_thirteen_types():
    outcome = decide(graph(fixture("thirteen")))
    solution = outcome.solutions[0]
    assert outcome.verdict == Verdict.UNIQUE
    assert rows(solution)[:3] == [".....567481", ".....189623", ".618.243795"]
    assert solution.unknowns() == {"ratio": 4, "N": 28}
    assert len({lie.mark for lie in solution.lies()}) == len(solution.lies()) == 13
    assert len(solution.answer().regions) == 9


def test_small():
    outcome = decide(graph(fixture("small")))
    assert outcome.verdict == Verdict.UNIQUE
    lies = ["V at r3c5", "X at r3c3", "black dot at r2c4", "white dot at r4c6"]
    assert sorted(lie.label for lie in outcome.solutions[0].lies()) == lies


def test_small_has_no_solution_if_nothing_lies():
    document = fixture("small")
    honest = "\n".join(text for text in document.rules.split("\n") if "true" not in text)
    assert decide(graph(replace(document, rules=honest))).verdict == Verdict.NONE


def test_boxes_are_whole_and_the_rest_is_empty():
    assert find(rooms(""), RUN, "123.4")
    assert not find(rooms(""), RUN, "12.34")
    assert not find(rooms(""), "11 18", "11")
    assert not find(rooms(""), "11 22", "11")
    assert not find(rooms(""), "11 12 13 14 15 16 17", "1234567")


@pytest.mark.parametrize(
    ("rules", "marks", "places", "good", "bad"),
    [
        (WHITE, [dot("13 14")], "13 14", "45", "1."),
        ("A black dot joins digits in a 1:2 ratio.", [dot("13 14", "#000000")], "13 14", "48", "4."),
        ("Digits joined by an X sum to 10.", [letter("13 14", "X")], "13 14", "46", "47"),
        ("A grey circle holds an odd digit.", [disc("11", GREY)], "11", "3", "."),
        ("Digits in a cage sum to its total.", [Cage(cells("13 14 15"), "7")], "13 14 15", "3.4", "3.5"),
        (
            "Digits on an arrow sum to the digit in its circle.",
            [line("12 13 14 15", GREY, 0.05, head=0.3), disc("12")],
            "12 13 14 15",
            "73.4",
            "73.5",
        ),
        (WHISPER, [line("13 14 15")], "13 14 15", "1.7", "6.7"),
        (f"{WHISPER} Empty cells count as 0.", [line("13 14 15")], "13 14 15", "6.7", "1.7"),
        (f"{WHISPER} A green line cannot cross an empty cell.", [line("13 14 15")], "13 14 15", "172", "1.7"),
        (RENBAN, [line("13 14 15")], "13 14 15", "4.5", "4.6"),
        (ZIPPER, [line("12 13 14 15")], "12 13 14 15", "39.6", "3961"),
        ("A grey line can be split into strings that sum to 10.", [line("13 14 15", GREY)], "13 14 15", "4.6", "4.5"),
        (REGION_SUM, [line("12 13 14 15", BLUE)], "12 13 14 15", "34.7", "34.8"),
        (X_SUM, [Text((0.5, -0.5), "9")], "11 12 13 14", "..45", "..54"),
        (X_SUM.replace("X cells", "X digits"), [Text((0.5, -0.5), "9")], "11 12 13 14", "..27", "..45"),
    ],
)
def test_each_rule_with_empty_cells(rules, marks, places, good, bad):
    assert find(rooms(""), places, bad)
    assert find(rooms(rules, *marks), places, good)
    assert not find(rooms(rules, *marks), places, bad)


@pytest.mark.parametrize(
    ("rule", "colour", "sentence"),
    [
        (WHISPER, GREEN, "The line needs at least two digits."),
        (RENBAN, GREEN, "A line with fewer than 2 digits is wrong."),
        (ZIPPER, GREEN, "There must be three or more digits on the line."),
        (REGION_SUM, BLUE, "The line has to visit more than one box."),
    ],
)
def test_least_digits_and_regions(rule, colour, sentence):
    mark = line("11 12 13", colour)
    assert find(rooms(rule, mark), "11 12 13", "..5")
    assert not find(rooms(f"{rule} {sentence}", mark), "11 12 13", "..5")


def test_defaults_are_listed_until_a_sentence_settles_them():
    marks = line(RUN), dot("21 22")
    assert read(rooms(f"{WHISPER}\n{WHITE}", *marks)).assumed == (
        "The green lines skip empty cells.",
        "The white dots on edges need a digit in every cell.",
    )
    stated = f"{WHISPER} It skips empty cells.\n{WHITE} A dot beside an empty cell is false."
    assert not read(rooms(stated, *marks)).assumed


def test_a_cage_drawn_only_as_an_outline():
    corners = (0.1, 2.1), (0.1, 3.9), (1.9, 3.9), (1.9, 3.1), (0.9, 3.1), (0.9, 2.1), (0.1, 2.1)
    document = rooms(
        "Digits in a cage sum to its total.", Line(corners, width=0.02, dashed=True), Text((0.2, 2.25), "7", 0.25)
    )
    assert find(document, "13 14 24", "124")
    assert not find(document, "13 14 24", "125")


def test_the_rules_may_ask_for_zeros():
    assert read(rooms("")).empty_as is None
    assert read(rooms("Put a 0 in every cell outside the boxes.")).empty_as == 0


def test_two_branches_are_one_arrow_if_the_rules_say_so():
    marks = line("22 23", GREY, 0.05, head=0.3), line("22 21", GREY, 0.05, head=0.3), disc("22")
    rules = "Digits on an arrow sum to the digit in its circle."
    assert not find(rooms(rules, *marks), "21 22 23", "352")
    assert find(rooms(f"{rules} The cells r2c1 and r2c3 are on the same arrow.", *marks), "21 22 23", "352")


def test_a_branching_thermometer_skips_empty_cells():
    marks = line("13 14 15", GREY, 0.3), line("14 24 25", GREY, 0.3), disc("13", GREY)
    document = rooms("Digits increase along a thermometer from the bulb.", *marks)
    assert find(document, "13 14 25", "4.5")
    assert not find(document, "13 14 25", "4.3")


DOTS = dot("11 12"), dot("21 22"), dot("31 32")
PAIRS = "11 12 21 22 31 32"


@pytest.mark.parametrize(
    ("sentence", "lies"),
    [
        ("Of the three clues of each type, two are true and one is false.", 1),
        ("One of each type lies.", 1),
        ("Exactly one white dot is lying.", 1),
        ("Two of the dots are wrong.", 2),
        ("Every clue is wrong.", 3),
        ("All clues lie.", 3),
    ],
)
def test_how_many_lie(sentence, lies):
    document = six(f"{WHITE}\n{sentence}", *DOTS)
    for false, digits in enumerate(["123456", "123446", "134526", "132546"]):
        solution = find(document, PAIRS, digits)
        assert bool(solution) == (false == lies)
        assert not solution or len(solution.lies()) == lies


def test_one_cage_in_each_box_lies():
    cages = [Cage(cells(text), "3") for text in ("11 12", "21 22")]
    document = six("Digits in a cage sum to its total. In each box, one cage is lying.", *cages)
    assert [lie.label for lie in find(document, "11 12", "34").lies()] == ["killer cage 3 at r1c1"]
    assert not find(document, "11 21", "34")


def test_a_lying_cage_is_judged_by_its_total_alone():
    cage = Cage(cells("13 14 24"), "5")
    assert not find(six("Digits in a cage sum to its total. Every clue is false.", cage), "13 14 24", "212")
    assert find(
        six("Digits in a cage sum to its total and do not repeat. Every clue is false.", cage), "13 14 24", "212"
    )


def test_a_rule_that_already_denies_is_not_denied_again():
    document = six("All clues are wrong. Digits joined by a white dot are not consecutive.", dot("11 12"))
    assert find(document, "11 12", "13")
    assert not find(document, "11 12", "12")


def test_an_unknown_ratio_is_shared():
    diamonds = [disc(text, GREY, 0.3, rounded=False, angle=45) for text in ("11 12", "31 32")]
    document = six("Digits joined by a diamond are in the same ratio, which is to be determined.", *diamonds)
    assert find(document, "11 12 31 32", "2364").unknowns() == {"ratio": "3:2"}
    assert not find(document, "11 12 31 32", "2363")


@pytest.mark.parametrize(
    ("label", "sentence"), [("N", "N is the same for both clues."), ("?", "The clues all have the same value.")]
)
def test_an_unknown_sum_is_shared(label, sentence):
    document = six(f"{X_SUM} {sentence}", Text((0.5, -0.5), label), Text((2.5, -0.5), label))
    assert find(document, "11 12 31 32 33", "26314").unknowns() == {label: 8}
    assert not find(document, "11 12 31 32 33", "26315")


@pytest.mark.parametrize(
    "sentence",
    [
        "Of the four clues of each type, three are true and one is false.",
        "One clue of each type lies. If the digits do not sum to 7, the dot is wrong.",
        "Empty cells count as 0.",
        "Some dots lie.",
        "One dot lies. All dots are given.",
    ],
)
def test_what_does_not_fit_is_unread(sentence):
    assert unread(six(f"{WHITE} {sentence}", *DOTS))
