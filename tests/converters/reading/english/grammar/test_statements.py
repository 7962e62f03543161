"""Rules that no phrasing knows, each on a filling that it allows and one that it refuses."""

import pytest

from cluegraph.drawing import Cage, Fill, Symbol, Text
from cluegraph.errors import InputError
from cluegraph.targets import EVEN
from converters.reading.binding.catalogue.statements import formula as f
from converters.reading.binding.spelling import cell
from converters.reading.english.grammar.statements import GRAMMAR
from converters.reading.english.lexer import lex
from converters.reading.english.vocabulary import entries
from converters.reading.reader import read
from converters.reading.saved import dump
from tests.converters.reading.drawings import GREY, allows, cells, disc, dot, line, middle, sudoku, unread
from tests.converters.reading.solving import find, six
from tests.rulescript.support import agreement, tiny

FIVE, ROW, COLUMN = "11 12 13 14 15", "11 12 13 14 15 16 17 18 19", "11 21 31 41 51 61 71 81 91"
LINE, CIRCLE, DOT = [line(FIVE)], [disc("11")], [dot("11 12")]
THERMO = [line(FIVE, GREY, 0.3), disc("11", GREY)]
STARTED = [line(FIVE), disc("15", size=0.6, rounded=False, angle=45)]
POINTER = [Symbol(middle("11"), "arrow_N_B", 5)]
TWO_CAGES = [Cage(cells("11 12")), Cage(cells("13 14"))]
BESIDE = "11 12 21 22"


def cage(label=""):
    return [Cage(cells("11 12 13"), label)]


def outside(label):
    return [Text((0.5, -0.5), label)]


STATEMENTS = [
    ("If a line holds a 5, then it holds a 6.", LINE, FIVE, "12347", "12345"),
    ("If r1c1 is odd, then r1c2 is greater than r1c3.", [], "11 12 13", "213", "123"),
    ("If the digit in a circle is even, it is the largest digit in its box.", CIRCLE, BESIDE, "3289", "6239"),
    (
        "If the first digit on a thermometer is 1, then the last digit on the thermometer is odd.",
        THERMO,
        FIVE,
        "23456",
        "12346",
    ),
    ("Digits on a line increase, starting from the diamond.", STARTED, FIVE, "97421", "12479"),
    ("Counting from the diamond, the second digit on a line is even.", STARTED, FIVE, "13547", "12357"),
    ("Each line sums to three times its largest digit.", LINE, FIVE, "12345", "12346"),
    ("The sum of the digits on a line is a multiple of its length.", LINE, FIVE, "12345", "12346"),
    ("Every line holds exactly two odd digits.", LINE, FIVE, "13246", "13546"),
    ("Every line holds a 4 and a 7.", LINE, FIVE, "41237", "41235"),
    ("Every line holds at least one 4 or 7.", LINE, FIVE, "41235", "61235"),
    ("Each digit on a line appears at least twice on that line.", LINE, FIVE, "12121", "12123"),
    ("A 3 cannot appear on a line.", LINE, FIVE, "12456", "12356"),
    ("The digit on one end of a line is the product of the other digits.", LINE, FIVE, "12316", "12315"),
    ("The middle digit of a line is the average of the digits on its ends.", LINE, FIVE, "19375", "19376"),
    ("In every run of three digits on a line, one digit is the sum of the other two.", LINE, FIVE, "13473", "13476"),
    ("The digit in the bulb of a thermometer counts the even digits on it.", THERMO, FIVE, "23457", "23467"),
    ("A cage holds the given number of odd digits.", cage("2"), "11 12 13", "132", "142"),
    ("The clue of a cage is the median digit in that cage.", cage("4"), "11 12 13", "914", "915"),
    ("Digits in a cage add up to a power of 2.", cage(), "11 12 13", "125", "126"),
    ("Each cage holds a three-digit square number, read from left to right.", cage(), "11 12 13", "169", "691"),
    ("Cages that share an edge have consecutive totals.", TWO_CAGES, "11 12 13 14", "1624", "1623"),
    ("The digit in a circle is less than every digit a knight's move away.", CIRCLE, "11 23 32", "345", "435"),
    ("A circled digit is the largest digit in its box.", CIRCLE, BESIDE, "9238", "6239"),
    (
        "A digit in a circle is consecutive with exactly one orthogonally adjacent digit.",
        CIRCLE,
        BESIDE,
        "5476",
        "5467",
    ),
    ("The digit in a circle is the number of 9s in the surrounding cells.", CIRCLE, BESIDE, "1239", "1234"),
    ("Digits in circles are greater than the last digit in their row.", CIRCLE, "11 19", "54", "56"),
    ("A dot shows that one digit is three times the other.", DOT, "11 12", "62", "63"),
    (
        "A digit N in an arrow cell means that a 9 appears N cells away in that direction.",
        POINTER,
        FIVE,
        "21934",
        "21394",
    ),
    ("A digit on an arrow is smaller than all the digits in that direction.", POINTER, ROW, "123456789", "213456789"),
    ("A clue outside the grid is the sum of the digits before the 1.", outside("7"), ROW, "341256789", "314256789"),
    ("A clue outside the grid is the product of the last two digits.", outside("72"), ROW, "123456789", "123456897"),
    (
        "Clues outside the grid give the sum of the first run of increasing digits.",
        outside("9"),
        ROW,
        "135246789",
        "136245789",
    ),
    (
        "Clues outside the grid give the length of the longest run of odd digits in that row.",
        outside("3"),
        ROW,
        "135246879",
        "135724689",
    ),
    ("Clues outside the grid show the digits next to the 5.", outside("1 9"), ROW, "159234678", "152934678"),
    ("A digit may appear at most twice on a line.", LINE, FIVE, "12123", "12121"),
    ("The product of any two adjacent digits on a line is even.", LINE, FIVE, "12345", "13245"),
    ("Each line has at least one odd digit and one even digit.", LINE, FIVE, "12345", "13579"),
    ("Digits on a line are larger than the digit in its circle.", [*LINE, *CIRCLE], FIVE, "23456", "32456"),
    ("The clue of a cage is the sum of its two largest digits.", cage("15"), "11 12 13", "619", "519"),
    ("A clue outside the grid is the digit directly after the 9.", outside("2"), ROW, "192345678", "193245678"),
    ("The four digits around a circle add up to 20.", [disc(BESIDE, size=0.5)], BESIDE, "1289", "1288"),
    ("Digits joined by a dot add up to 12, unless one of them is a 1.", DOT, "11 12", "14", "24"),
    ("Digits joined by a dot differ by the last digit in their row.", DOT, "11 12 19", "752", "753"),
    (
        "A circled digit counts the odd digits that it sees in its row and column, where even digits block the view.",
        CIRCLE,
        FIVE,
        "21345",
        "21435",
    ),
    (
        "A clue outside the grid is the position of the largest digit in the first three cells.",
        outside("2"),
        "11 12 13",
        "192",
        "219",
    ),
    ("The top row of box 1 adds up to the digit in r2c1.", [], "11 12 13 21", "1236", "1237"),
    ("On a line, the digits in box 1 add up to the digit in r1c4.", LINE, f"{FIVE} 21", "123619", "123719"),
    ("Every 9 is orthogonally adjacent to a 1.", [], BESIDE, "9123", "9231"),
    ("The digit in r1c1 is twice the digit in r2c2.", [], BESIDE, "8124", "8123"),
    ("Box 1 holds a 9.", [], BESIDE, "9123", "8123"),
]


@pytest.mark.parametrize(("text", "marks", "places", "good", "bad"), STATEMENTS)
def test_a_statement_allows_one_filling_and_refuses_another(text, marks, places, good, bad):
    document = sudoku(text, *marks)
    assert allows(document, places, good)
    assert not allows(document, places, bad)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("Each cage is even.", cage()),  # Its digits, or its total?
        ("The first digit on a line is odd.", LINE),  # From which end?
        ("A digit on a line may be the sum of its neighbours.", LINE),
        ("The digit in a circle is not greater than all its orthogonal neighbours.", CIRCLE),
        ("A digit in a circle is greater than the first digit in its row or the first digit in its column.", CIRCLE),
        ("The digit in a circle counts the odd digits.", CIRCLE),
        ("Digits on a line sum to X.", LINE),
        ("Each cage holds a different digit.", cage()),
        ("The central digit of a line is the sum of the digits on its ends.", [line("11 12 13 14")]),
        ("Digits on a line may add up to less than 30.", LINE),
        (
            "The digit in the bulb of a thermometer is the first odd digit on it.",
            [line("11 12 13", GREY, 0.3), disc("12", GREY)],
        ),
        ("The clue of a cage is one of the digits in that cage.", cage("77")),
        ("Highlighted cells in each row hold only prime numbers.", []),
        ("Digits on a line must all repeat.", LINE),
        ("2 is an even digit.", [Fill((0, 0), GREY)]),
    ],
)
def test_a_doubtful_statement_is_not_read_as_one(text, marks):
    reading = read(sudoku(text, *marks))
    assert reading.unread
    assert not any("statement" in rule for note in reading.notes for rule in note.bindings)


def test_a_statement_about_some_marks_leaves_the_others_unread():
    text = "Clues to the left or right of a row give the product of the first two digits."
    assert unread(sudoku(text, *outside("6"), Text((-0.5, 0.5), "6"))) == ["clues outside the grid"]
    assert not unread(sudoku(text, *outside("6")))


def test_a_statement_can_be_given_as_a_correction_and_saved():
    document = sudoku("", *LINE)
    bindings = ["lines: statement each line holds exactly two odd digits"]
    saved = dump(read(document, bindings=bindings))
    for options in ({"bindings": bindings}, {"saved": saved}):
        assert allows(document, FIVE, "13246", **options)
        assert not allows(document, FIVE, "13546", **options)
    for words in ("each line is a poem", ""):
        with pytest.raises(InputError, match="not understood"):
            read(document, bindings=[f"lines: statement {words}"])


def test_the_grammar_names_only_symbols_that_exist():
    made = {"THIS", "ITS", "KIN", "TOTALLED", "NTH", "NEIGHBOUR", "OPTIONS", "FIGURE", "ENDS", "digits", "as"}
    made |= {"PLAIN_CELL", "SET", "RANGE", "BOUND", "LENGTH", "CELLS", *(token.symbol for token in lex("3x3 1:2"))}
    made |= {"SIDE", "ON_SIDE"}
    named = {piece for piece in GRAMMAR.pieces if piece[0].isalpha()} - GRAMMAR.kinds.keys()
    assert named - made - {symbol for _, symbol, _ in entries()} == set()


A, B, C = (f.value_of((0, n)) for n in range(3))


@pytest.mark.parametrize(
    "formula",
    [
        f.equal(f.added((A, f.scaled(B, 2))), f.combined("product", B, C)),
        f.implies(f.below(A, B), f.meets(f.combined("remainder", C, A), EVEN)),
        f.equal(f.counted(f.below(A, other) for other in (B, C)), f.choose(f.meets(A, EVEN), B, f.number(1))),
        f.all_true((f.untrue(f.equal(A, f.combined("larger", A, B, C))), f.meets(C, EVEN))),
        f.in_one_piece({(0, n): f.meets(value, EVEN) for n, value in enumerate((A, B, C))}),
    ],
)
def test_a_formula_agrees_with_brute_force(formula):
    assert all(agreement(f"assert {f.written(formula, cell)}", tiny(1, 3)))


@pytest.mark.parametrize(
    ("rule", "good", "bad"),
    [
        ("The shaded digits in a cage sum to twice the number of shaded cells in the cage.", "135", "145"),
        ("Every shaded digit in a cage is smaller than the unshaded digits in that cage.", "135", "153"),
        ("The product of the shaded digits in each cage is odd.", "132", "125"),
    ],
)
def test_shaded_is_a_sort_of_cell(rule, good, bad):
    document = six(f"Shade some cells. {rule}", *cage())
    assert find(document, "11 12 13", good, shaded="11 12", unshaded="13")
    assert not find(document, "11 12 13", bad, shaded="11 12", unshaded="13")


def test_on_the_loop_is_a_sort_of_cell():
    document = six("Draw a loop. The largest digit in each cage is not on the loop.", *cage())
    assert find(document, "11 12 13", "125", on="11 12")
    assert not find(document, "11 12 13", "152", on="11 12")


@pytest.mark.parametrize(("corner", "allowed"), [("1", False), ("2", True)])
def test_all_given_reads_a_statement_anew_at_each_unmarked_cell(corner, allowed):
    rules = "A digit in a circle is the number of 9s in orthogonally adjacent cells. All possible circles are given."
    assert allows(sudoku(rules, disc("55")), "55 56 98 99", f"199{corner}", rest=lambda cell: 7) == allowed


@pytest.mark.parametrize(("places", "allowed"), [("11 12", True), ("11 21", False)])
def test_all_given_keeps_to_the_place_that_it_names(places, allowed):
    rules = "Digits in circles are odd. All possible circles in column 1 are given."
    assert allows(sudoku(rules, disc("11")), places, "13", rest=lambda cell: 2) == allowed


@pytest.mark.parametrize(("digit", "tentative"), [(1, False), (5, True)])
def test_a_cell_that_gives_the_column_of_its_own_column_number_is_an_indexer(digit, tentative):
    puzzle = sudoku(
        f"A digit in a grey cell in column 1 gives the column of the {digit} in that row.", Fill((1, 0), GREY)
    )
    assert bool(read(puzzle).doubted) == tentative
    assert allows(puzzle, "21 23", f"3{digit}", rest=lambda cell: 7)
    assert not allows(puzzle, "21 24", f"3{digit}", rest=lambda cell: 7)
