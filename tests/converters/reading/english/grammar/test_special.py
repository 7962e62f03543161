"""Special cells in the many ways that setters word them."""

from collections import defaultdict
from fractions import Fraction

import pytest

from cluegraph.drawing import Cage
from cluegraph.errors import InputError
from cluegraph.solution import Solution
from converters.reading.reader import read
from tests.converters.reading.crosswords import sketch
from tests.converters.reading.drawings import GREY, allows, cells, disc, letter, line, sudoku, unread
from tests.converters.reading.solving import find, graph, six

CAGE = Cage(cells("11 12"), "9")
SUMS = "\nValues in a cage sum to its total."
GHOSTS = "Each row, column and box has one ghost cell.\n"
GRID = ["123456", "456123", "235164", "564231", "312645", "645312"]
"""R3C3 holds a 5 in box 3. Its neighbours are 6, 3, 1 and 4, and R4C4, across the centre, holds a 2."""


def value(found, placed=(), cell=(2, 2)):
    """What a cell is worth, in units of the 1 in R1C1, when these things are placed."""
    values = defaultdict(int, {("digit", (r, c)): int(d) for r, row in enumerate(GRID) for c, d in enumerate(row)})
    values.update(dict.fromkeys(placed, 1))
    solution = Solution(found, values)
    return Fraction(solution.value(cell), solution.value((0, 0)))


def ghost(rules, *marks):
    return value(graph(six(rules + SUMS, CAGE, *marks)), [("object", "ghost", (2, 2))])


def placing(rules):
    found = graph(six(rules + "\nThe value of a ghost cell is twice its digit." + SUMS, CAGE))
    return [clue.name for clue in found.clues if clue.role == "rule"]


@pytest.mark.parametrize(
    ("said", "worth"),
    [
        ("A ghost counts double.", 10),
        ("Ghost cells count as three times their digit.", 15),
        ("Digits in ghost cells are worth 2x their face value.", 10),
        ("These cells have a value equal to half of the digit they contain.", Fraction(5, 2)),
        ("A ghost's value is its digit divided by 3.", Fraction(5, 3)),
        ("The value of a ghost cell is 1.5 times its digit.", Fraction(15, 2)),
        ("The value of a ghost cell is one more than twice its digit.", 11),
        ("The value of a ghost is 7 minus the digit in that cell.", 2),
        ("A ghost cell has its value reduced by 2.", 3),
        ("Ghosts add 3 to the value of their digit.", 8),
        ("Ghosts subtract 1 from their digit.", 4),
        ("Ghosts multiply their digit by -1.", -5),
        ("If a cell is a ghost, its value is negative.", -5),
        ("The digit in a ghost cell is tripled.", 15),
        ("Ghost cells are treated as 0, whatever their digit.", 0),
        ("They always have a value of 4, no matter what digit they hold.", 4),
        ("The value of a ghost is the square of its digit.", 25),
        ("A ghost is worth its digit squared.", 25),
        ("A ghost counts as its box number instead of its digit.", 3),
        ("The value of a ghost is its digit plus the number of its row.", 8),
        ("A ghost's value is the product of its row and column numbers.", 9),
        ("A ghost takes the value of the digit in the rotationally opposite cell.", 2),
        ("A ghost copies the digit in the cell 180 degrees opposite.", 2),
        ("A ghost is worth the sum of its orthogonal neighbours.", 14),
        ("The value of a ghost is the largest of the up to 8 surrounding digits.", 6),
        ("The value of a ghost is twice its digit, plus 3.", 13),
        ("Ghost cells have no value.", 0),
        ("A ghost is worth half its digit, rounded down.", 2),
    ],
)
def test_formulas(said, worth):
    assert ghost(GHOSTS + said) == worth


@pytest.mark.parametrize(
    ("said", "good", "bad"),
    [
        ("A ghost counts as one more or one less than its digit.", "35", "45"),
        ("A ghost can take any value from 1 to 4.", "16", "64"),
    ],
)
def test_a_value_that_the_solver_picks(said, good, bad):
    document = six((GHOSTS + said + SUMS).replace("ghost", "doubler"), CAGE)
    assert find(document, "11 12", good, doubled="11")
    assert not find(document, "11 12", bad, doubled="11")


@pytest.mark.parametrize(
    "said",
    [
        "",
        "The digit in a ghost cell is the sum of its orthogonal neighbours.",
        "The digit in a ghost cell is its row number.",
        "A ghost counts double if its digit is odd.",
        "A ghost may count double.",
        "A ghost does not count double.",
        "The value of a ghost is more than its digit.",
        "The value of a ghost is double or half its digit.",
        "The value of a ghost is twice the digit above it.",
        "The value of a ghost is twice the digit in the circle.",
        "The value of a ghost is the value of the rotationally opposite cell.",
        "The value of a ghost is the sum of its neighbours.",
        "A ghost doubles the digit above it.",
        "A ghost counts double. Values do not repeat in a row, column or box.",
        "A ghost doubles the digits next to it.",
        "Cells next to a ghost count double.",
        "A ghost counts double. Two ghosts in a cage count triple.",
    ],
)
def test_near_misses_of_a_formula(said):
    assert unread(six(GHOSTS + said + SUMS, CAGE, disc("33")))


@pytest.mark.parametrize(
    "said",
    [
        "Six cells are ghosts, one per row, column and box, all with different digits.",
        "Place 6 'ghost' cells so that each row, column and box has exactly one, and no digit repeats among them.",
        "Every row, column and region hides a ghost cell. These cells hold the digits 1-6 once each.",
        "There are six ghosts (one in each row/column/box). No two ghosts contain the same digit.",
        "One cell in every row, every column and every 2x3 box is a ghost. Each digit is in exactly one ghost.",
        "The grid has 6 ghost cells, to be found by the solver. No two ghosts share a row, column or box. "
        "Together they form a set of 1-6.",
        "There are 6 ghosts. Every row, column and box has one. No two ghosts may contain the same digit.",
        "Find six Ghost Cells, each with a unique digit; there is one in each row, column and box.",
        "Ghosts: There is one in each row, column and box. Each of them contains a different digit.",
    ],
)
def test_placing(said):
    assert placing(said) == ["one ghost in each row, column and box", "each digit in one ghost"]


@pytest.mark.parametrize(
    "said",
    [
        "Some cells are ghosts.",
        "There are five ghosts, one in each row, column and box.",
        "Not every row, column and box has one ghost.",
        GHOSTS + "All ghosts have the same digit.",
        GHOSTS + "Ghosts contain the digits 1-3.",
        GHOSTS + "Exactly one ghost is in a cage.",
        GHOSTS + "Ghosts cannot touch.",
        GHOSTS + "Some ghosts are in cages.",
        GHOSTS + "Only ghosts are in cages.",
    ],
)
def test_near_misses_of_a_placing(said):
    assert unread(six(said + "\nThe value of a ghost cell is twice its digit." + SUMS, CAGE))


def test_digits_may_repeat_among_special_cells():
    assert len(placing(GHOSTS + "Ghosts do not have to contain different digits.")) == 1


def test_two_kinds_at_once():
    rules = "There is one giver and one taker in each row, column and box, and they cannot share a cell.\n"
    rules += "A giver is worth 0, and the value of a taker is its digit plus the digit of the giver in the same box."
    placed, found = [("object", "taker", (2, 2)), ("object", "giver", (3, 1))], graph(six(rules + SUMS, CAGE))
    assert (value(found, placed), value(found, placed, (3, 1))) == (5 + 6, 0)


@pytest.mark.parametrize(
    ("said", "placed", "worth"),
    [
        ("Every 5 counts as 10.", [], 10),
        ("The digit 5 has a value of 0.", [], 0),
        ("Even digits count as half their value.", [], 5),
        ("Digits in circles count double.", [], 10),
        ("Circled cells are doublers.", [], 10),
        ("Shade some cells. Shaded cells are negators.", [("shaded", (2, 2))], -5),
    ],
)
def test_cells_picked_in_other_ways(said, placed, worth):
    assert value(graph(six(said + SUMS, CAGE, *[disc("33")] * ("ircle" in said))), placed) == worth


def test_a_secret_digit():
    document = six("One of the digits 1-6 is a dud. That digit is worth 0." + SUMS, Cage(cells("11 12"), "4"))
    assert find(document, "11 12", "46") and not find(document, "11 12", "56")


@pytest.mark.parametrize(
    ("said", "good", "bad"),
    [
        ("Each cage contains exactly one doubler.", "11", "13"),
        ("Doublers cannot be in cages.", "13", "11"),
        ("No doubler lies in a cage.", "13", "12"),
        ("Doublers cannot touch each other, even diagonally.", "22 34", "22 33"),
    ],
)
def test_more_rules_on_where_they_stand(said, good, bad):
    rules = f"There is one doubler in each row, column and box. {said} Digits do not repeat in a cage."
    document = six(rules, Cage(cells("11 12")))
    assert find(document, doubled=good)
    assert not find(document, doubled=bad)


@pytest.mark.parametrize(("word", "digit"), [("digit", "4"), ("value", "2")])
def test_a_quadruple_on_digits_or_on_values(word, digit):
    rules = "There is one doubler in each row, column and box.\n"
    rules += f"Each {word} in a circle must appear in the four cells around it."
    document = six(rules, disc("11 22", size=0.6), letter("11 22", "4"))
    fillings = ["4135", "2135"]
    assert [f[0] for f in fillings if find(document, "11 12 21 22", f, doubled="11")] == [digit]


@pytest.mark.parametrize(
    ("said", "good"),
    [
        ("Values may repeat in a cage, but digits may not.", ["24", "25"]),
        ("Neither digits nor values may repeat in a cage.", ["25"]),
        ("Values cannot repeat in a cage.", ["22", "25"]),
    ],
)
def test_which_repeats_are_banned(said, good):
    document = six(f"There is one doubler in each row, column and box. {said}", Cage(cells("13 14 24")))
    assert [f for f in ("22", "24", "25") if find(document, "13 24", f, doubled="13 25")] == good


def test_cells_that_cannot_be_placed_have_no_value():
    rules = "Kakuro rules apply. Each row and column has one doubler. A doubler is worth twice its digit."
    reading = read(sketch("# 3\\ 4\\\n\\3 . .\n\\4 . .", rules=rules))
    assert reading.unread


def test_a_parity_line_reads_values_beyond_the_digits():
    rules = "There is one doubler in each row, column and box.\nValues on a grey line alternate between odd and even."
    assert find(six(rules, line("11 12", GREY)), "11 12", "53", doubled="11")


@pytest.mark.parametrize(
    ("said", "worth"),
    [("double", 10), ("1 less", 4), ("3 times", 15), ("minus", -5)],
)
def test_a_correction(said, worth):
    bindings = ["modifiers one doubler row column box different", f"worth doubler {said}"]
    reading = read(six(SUMS, CAGE), bindings=bindings)
    assert not reading.unread
    assert value(reading.graph, [("object", "doubler", (2, 2))]) == worth


@pytest.mark.parametrize(("house", "digits"), [("box 1", "34"), ("column 4", "43"), ("row 1", "23")])
def test_the_cells_of_a_house_can_have_values(house, digits):
    rules = f"Digits in a cage sum to the clue. Digits in {house} count double towards cage totals."
    puzzle = sudoku(rules, Cage(cells("13 14"), "10"))
    assert allows(puzzle, "13 14", digits) and not allows(puzzle, "13 14", "46")
    plain = sudoku("Digits in a cage sum to the clue.", Cage(cells("13 14"), "10"))
    assert allows(plain, "13 14", digits, bindings=[f"cells in {house}: worth themselves double"])


@pytest.mark.parametrize(
    ("said", "worth"), [("Ghosts decrease the value of their digit by 2.", 3), ("Ghosts increase their digit by 2.", 7)]
)
def test_a_change_starts_from_the_digit(said, worth):
    assert ghost(GHOSTS + said) == worth


def test_a_correction_with_no_formula_is_refused():
    with pytest.raises(InputError, match="no one formula"):
        read(six(SUMS, CAGE), bindings=["worth doubler plus times"])
