"""Facts about other clues, and near misses that must not be taken for them."""

import pytest

from cluegraph.deadline import Deadline
from cluegraph.drawing import Cage
from converters.reading.english.grammar.clues import GRAMMAR
from converters.reading.english.parser import parse
from converters.reading.english.vocabulary import entries
from converters.reading.reader import read
from tests.converters.reading.drawings import GREY, allows, cells, disc, dot, line, sudoku, unread

DOTS = "Digits on a white dot are consecutive."
CAGES = "Digits in a cage sum to its total."
DOUBLERS = "Nine cells are doublers, one in each row, column and box."
MARKS = (dot("11 12"), dot("31 32"), Cage(cells("55 56"), "3"), Cage(cells("77 78"), "17"))


def said(sentence):
    """Nothing if it is unread, or only tried as a statement."""
    last = parse(f"Normal sudoku rules apply.\n{sentence}", Deadline())[-1]
    rules = (f"{r.subject or 'grid'}: {' '.join([r.relation, *map(str, r.numbers)])}" for r in last.rules)
    return (
        None
        if last.status == "unread" or any(r.values("STATEMENT") for r in last.rules)
        else "; ".join(sorted(set(rules)))
    )


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("One and only one cage is incorrect.", "cages: liars 1"),
        ("The grid hides two lying dots.", "dots: liars 2"),
        ("Of the four clues of each type, three are true and one is false.", "grid: liars 4 3 1"),
        ("Each clue is 2 too high or 2 too low.", "grid: off by 2 2"),
        ("The sum of a cage differs from its clue by 1.", "cages: off by 1; cages: sum"),
        ("Green lines ignore blanks.", "green lines: skip empty"),
        ("Every clue treats an empty cell as 0.", "grid: empty is 0 0"),
        ("Every cell on a green line must hold a digit.", "green lines: no empty"),
        ("A dot is false if either cell is empty.", "dots: no empty"),
        ("An S-cell is worth the mean of its two digits.", "grid: s-cell value"),
        ("The value of an S-cell equals the mean of its two digits.", "grid: s-cell value"),
        ("Each line ends up with at least two filled cells.", None),
        ("Digits on a black dot are in one ratio, which is not given.", None),
        ("Digits on a black dot are in the same ratio, which is not given.", "black dots: unknown ratio"),
        ("Up to two cages are wrong.", None),
        ("Each cage has one wrong digit.", None),
        ("One cage and all dots are lying.", None),
        ("One green or purple line is lying.", None),
        ("All clues inside the grid are wrong.", None),
        ("Each digit in a cage is off by one.", None),
        ("Cages cannot hold adjacent empty cells.", None),
        ("Dots outside the regions are ignored.", None),
        ("No green line may have fewer than two digits.", None),
        ("The value of an S-cell is the sum of the squares of its digits.", None),
        ("Digits on a dot are in the same ratio, which is a whole number.", None),
        ("Digits on a dot are in an unknown ratio, which may differ between dots.", None),
        ("All letters stand for the same number.", None),
        ("Each line is a palindrome and either a renban or a whisper.", None),
        ("Each line is either a renban or a whisper, and has no repeats.", None),
        ("Either all dots sum to 7 or all dots differ by 3.", None),
    ],
)
def test_a_fact_or_a_near_miss(sentence, expected):
    assert said(sentence) == expected


def test_the_grammar_names_only_symbols_that_exist():
    named = {piece.lstrip("$!") for piece in GRAMMAR.pieces if piece[0].isalpha() or piece[0] in "$!"}
    made = {"subject", "RANGE", "BOUND", "SET", "SIZE", "EVERYWHERE", "as"}
    assert named - GRAMMAR.kinds.keys() - {symbol for _, symbol, _ in entries()} == made


@pytest.mark.parametrize(
    ("sentence", "liars"),
    [
        ("All clues but one are wrong.", 3),
        ("All clues but one are true.", 1),
        ("Only one clue is correct.", 3),
        ("One clue is wrong and the others are correct.", 1),
    ],
)
def test_all_the_clues_are_counted_together(sentence, liars):
    script = read(sudoku(f"{CAGES} {DOTS} {sentence}", *MARKS)).script(None)
    assert f'liars(marks("white dots on edges", "cages"), {liars},' in script


def test_the_following_clues_are_not_the_earlier_ones():
    puzzle = sudoku(f"{DOTS} All the following clues lie. {CAGES}", *MARKS[::2])
    assert allows(puzzle, "11 12 55 56", "1245")
    assert not allows(puzzle, "11 12 55 56", "1345")
    assert not allows(puzzle, "11 12 55 56", "4512")


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (f"{DOTS} One of these clues lies. {CAGES}", MARKS),
        (f"{DOTS} All other clues lie. {CAGES}", MARKS),
        (f"{DOUBLERS} Values do not repeat in a row or column. {CAGES}", MARKS[2:]),
        (f"{DOUBLERS} Both digits and values on a white dot are consecutive.", MARKS[:2]),
        (f"{DOUBLERS} Digits on an arrow sum to the value of its circle.", [line("11 14", GREY, head=0.3), disc("11")]),
        ("A cage shows either the sum or the product of its digits. Digits may repeat in product cages.", MARKS[2:]),
        ("Digits on a dot either sum to 7 or differ by 3. The same rule applies to all dots.", MARKS[:2]),
    ],
)
def test_rules_that_could_go_together_in_two_ways_are_unread(text, marks):
    assert unread(sudoku(text, *marks))


def test_a_choice_for_all_the_steps_is_made_once_a_line():
    puzzle = sudoku("On each line, adjacent digits either all sum to 10 or all differ by 1.", line("13 14 25"))
    assert allows(puzzle, "13 14 25", "464")
    assert not allows(puzzle, "13 14 25", "467")


def test_a_condition_is_not_asserted():
    puzzle = sudoku("If the digits on a white dot do not sum to 7, they must differ by 3.", dot("11 12"))
    assert unread(puzzle) or allows(puzzle, "11 12", "16")


def test_a_slanting_step_does_not_join_orthogonal_neighbours():
    puzzle = sudoku("Orthogonally adjacent digits on a green line differ by at least 5.", line("13 14 25"))
    assert allows(puzzle, "13 14 25", "187")
    assert not allows(puzzle, "13 14 25", "871")
