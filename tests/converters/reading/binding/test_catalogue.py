"""Each relation, bound by `--rule`, on a filling that it allows and one that it refuses."""

import pytest

from cluegraph.drawing import Cage, Fill, Line, Text
from converters.reading.binding.describe import as_markdown
from tests import ROOT
from tests.converters.reading.drawings import BLUE, GREY, allows, cells, disc, dot, letter, line, sudoku

ROW = "11 12 13 14 15"
FULL_ROW = "11 12 13 14 15 16 17 18 19"
ENDS = [line(ROW), disc("11"), disc("15")]
THERMO = [line(ROW, GREY, 0.3), disc("11", GREY)]
ARROW = [line("11 13", GREY, head=0.3), disc("11")]
TWO_CAGES = [Cage(cells("11 12")), Cage(cells("13 14"))]


def cage(label):
    return [Cage(cells("11 12 13"), label)]


def outside(label):
    return [Text((0.5, -0.5), label)]


ON_MARKS = [
    ("dots: neither 1:2", [dot("11 12")], "11 12", "35", "36"),
    ("lines: whisper 4", [line(ROW)], ROW, "15926", "15925"),
    ("lines: difference at most 2", [line(ROW)], ROW, "13542", "13541"),
    ("lines: least difference 3", [line(ROW)], ROW, "14725", "14724"),
    ("lines: greatest difference 1", [line(ROW)], ROW, "12343", "12346"),
    ("lines: multiple", [line(ROW)], ROW, "71824", "71823"),
    ("lines: neighbour sum prime", [line(ROW)], ROW, "12385", "12386"),
    ("lines: parity", [line(ROW)], ROW, "12345", "12346"),
    ("lines: same parity", [line(ROW)], ROW, "13579", "13578"),
    ("lines: equal remainders not 3", [line(ROW)], ROW, "12345", "12347"),
    ("lines: one remainder 3", [line(ROW)], ROW, "14714", "14715"),
    ("lines: renban", [line(ROW)], ROW, "53642", "53641"),
    ("lines: run renban 3", [line(ROW)], ROW, "12345", "12354"),
    ("lines: nabner", [line(ROW)], ROW, "13579", "13578"),
    ("lines: palindrome", [line(ROW)], ROW, "12321", "12312"),
    ("lines: zipper", [line(ROW)], ROW, "12756", "12856"),
    ("lines: zipper same", [line(ROW)], ROW, "12856", "12857"),
    ("lines: same difference", [line(ROW)], ROW, "13535", "13536"),
    ("lines: sequence", [line(ROW)], ROW, "97531", "13535"),
    ("lines: sequence of ones", [line(ROW)], ROW, "76543", "76534"),
    ("lines: monotone", [line(ROW)], ROW, "97421", "97412"),
    ("lines: zigzag", [line(ROW)], ROW, "51739", "51789"),
    ("lines: sum strings 10", [line(ROW)], ROW, "37145", "31745"),
    ("lines: run sum 3, multiple of 5", [line(ROW)], ROW, "12762", "12763"),
    ("lines: sets in turn low middle high", [line(ROW)], ROW, "14825", "14852"),
    ("lines: modular 3", [line(ROW)], ROW, "12675", "12657"),
    ("lines: region sum", [line(ROW)], ROW, "12535", "12545"),
    ("lines: region totals", [line("13 14 24 23")], "13 14 24 23", "1234", "1235"),
    ("lines: row sum", [line("11 12 22 23")], "11 12 22 23", "1423", "1424"),
    ("lines: end sum", [line("11 13")], "11 12 13", "347", "374"),
    ("lines: middle sum", [line("11 13")], "11 12 13", "374", "347"),
    ("lines: consecutive or ratio 1:2", [line(ROW)], ROW, "36548", "36549"),
    ("lines: different digits 2", [line(ROW)], ROW, "12121", "12123"),
    ("lines: index line", [line("11 13"), disc("13", rounded=False, angle=45)], "11 12 13", "312", "132"),
    ("lines: between", ENDS, ROW, "83462", "83492"),
    ("lines: lockout 4", ENDS, ROW, "31987", "31957"),
    ("lines: double arrow", ENDS, ROW, "91451", "91244"),
    ("lines: product sum", ENDS, ROW, "31564", "31562"),
    ("lines: split pea", ENDS, ROW, "41671", "41672"),
    ("thermos: thermo", THERMO, ROW, "12479", "12449"),
    ("thermos: slow thermo", THERMO, ROW, "12449", "12439"),
    ("thermos: fast thermo at least 2", THERMO, ROW, "13579", "13578"),
    ("arrows: arrow", ARROW, "11 12 13", "734", "735"),
    ("arrows: average arrow", ARROW, "11 12 13", "435", "835"),
    ("arrows: product arrow", ARROW, "11 12 13", "824", "624"),
    ("dots: ratio 2:3", [dot("11 12")], "11 12", "96", "48"),
    ("dots: difference", [dot("11 12"), letter("11 12", "3")], "11 12", "52", "54"),
    ("dots: larger", [dot("11 12"), letter("11 12", "7")], "11 12", "27", "78"),
    ("dots: common difference", [dot("11 12"), dot("13 14")], "11 12 13 14", "1496", "1495"),
    ("X marks: xv", [letter("11 12", "X")], "11 12", "37", "14"),
    ("inequality signs: inequality", [letter("11 12", "<")], "11 12", "37", "73"),
    ("cages: killer", cage("9"), "11 12 13", "135", "144"),
    ("cages: sum at most", cage("9"), "11 12 13", "134", "136"),
    ("cages: sum remainder 5", cage("2"), "11 12 13", "138", "139"),
    ("cages: multiple of clue", cage("4"), "11 12 13", "138", "139"),
    ("cages: product", cage("24"), "11 12 13", "138", "139"),
    ("cages: extremes sum", cage("9"), "11 12 13", "138", "139"),
    ("cages: spread", cage("7"), "11 12 13", "138", "139"),
    ("cages: largest", cage("8"), "11 12 13", "138", "137"),
    ("cages: absent", cage("28"), "11 12 13", "137", "138"),
    ("cages: look-and-say", cage("2314"), "11 12 13", "343", "344"),
    ("cages: one of each low middle high", cage(""), "11 12 13", "158", "156"),
    ("cages: each not prime", cage(""), "11 12 13", "148", "147"),
    ("cages: balanced", cage(""), "11 12 13", "134", "136"),
    ("cages: vault", cage(""), "11 12 13 22", "1234", "1233"),
    ("cages: same sum", TWO_CAGES, "11 12 13 14", "1423", "1424"),
    ("cages: different sums", TWO_CAGES, "11 12 13 14", "1424", "1423"),
    ("cages: same product", TWO_CAGES, "11 12 13 14", "1623", "1423"),
    ("cages: different sets", TWO_CAGES, "11 12 13 14", "1423", "1441"),
    ("cages: no repeats across", TWO_CAGES, "11 12 13 14", "1423", "1421"),
    ("cages: clone", TWO_CAGES, "11 12 13 14", "1414", "1441"),
    ("cage signs", [*TWO_CAGES, letter("12 13", ">")], "11 12 13 14", "9123", "1423"),
    ("circles: counting", [disc("11"), disc("12"), disc("13")], "11 12 13", "212", "222"),
    ("circles: counts around odd orthogonal", [disc("11")], "11 12 21", "134", "135"),
    ("circles: sums around orthogonal", [disc("11")], "11 12 21", "734", "735"),
    ("circles: counts on line even", [disc("11"), line(ROW)], ROW, "21435", "31435"),
    ("circles: outranked less orthogonal", [disc("11")], "11 12 21", "211", "215"),
    ("cages: one sums the rest", cage(""), "11 12 13", "374", "375"),
    ("circles: friendly", [disc("25")], "25", "5", "3"),
    ("circles: column indexer", [disc("11")], "11 13", "31", "32"),
    ("circles: row indexer", [disc("11")], "11 31", "31", "32"),
    ("circles: box indexer", [disc("11")], "11 21", "41", "42"),
    ("shaded cells: maximum", [Fill((0, 0), GREY), Fill((0, 1), GREY)], "11 12 21 13", "5948", "5968"),
    ("circles: minimum", [disc("11")], "11 12 21", "134", "435"),
    (
        "cages: magic square",
        [Cage(cells("11 12 13 21 22 23 31 32 33"))],
        "11 12 13 21 22 23 31 32 33",
        "276951438",
        "276915438",
    ),
    ("outside clues: sandwich", outside("5"), FULL_ROW, "412395678", "142395678"),
    ("outside clues: x-sum", outside("6"), FULL_ROW, "312456789", "314256789"),
    ("outside clues: skyscraper", outside("3"), FULL_ROW, "451923678", "145923678"),
    ("outside clues: numbered room", outside("2"), FULL_ROW, "312456789", "321456789"),
    ("outside clues: among first 3", outside("2"), FULL_ROW, "312456789", "314256789"),
    ("outside clues: sum of first 2", outside("4"), FULL_ROW, "312456789", "321456789"),
    ("outside clues: first of parity", outside("4"), FULL_ROW, "314256789", "312456789"),
    ("outside clues: beside digit 9", outside("8"), FULL_ROW, "123456789", "123456798"),
    ("diagonals: mirrored parity", [Line(((0, 0), (9, 9)), BLUE)], "12 21", "13", "12"),
]


@pytest.mark.parametrize(("rule", "marks", "places", "good", "bad"), ON_MARKS, ids=[row[0] for row in ON_MARKS])
def test_a_relation_on_marks(rule, marks, places, good, bad):
    assert allows(sudoku("", *marks), places, good, bindings=[rule])
    assert not allows(sudoku("", *marks), places, bad, bindings=[rule])


def spaced(cell):
    """A background of large numbers that are far apart, so that only the cells under test can clash."""
    return 1009 + 101 * (9 * cell[0] + cell[1])


ON_THE_GRID = [
    ("anti-knight", "11 23", "12", "11"),
    ("anti-king", "11 22", "12", "11"),
    ("anti-queen 9", "11 55", "88", "99"),
    ("anti-bishop even", "19 55", "33", "44"),
    ("disjoint groups", "11 47", "12", "11"),
    ("difference not 1", "11 21", "13", "12"),
    ("difference not 1 knight", "11 23", "13", "12"),
    ("neighbour sum not 5 or 10", "11 12", "15", "37"),
    ("unmarked ratio not 2", "11 12", "13", "24"),
    ("neither 1:2", "11 12", "13", "36"),
    ("kept apart 1-3", "11 12", "14", "13"),
    ("flatmates 5, 1, 9", "11 21", "59", "58"),
    ("r1c1 r5c5: sum 9", "11 55", "45", "46"),
]


@pytest.mark.parametrize(("rule", "places", "good", "bad"), ON_THE_GRID, ids=[row[0] for row in ON_THE_GRID])
def test_a_rule_on_the_grid(rule, places, good, bad):
    assert allows(sudoku(""), places, good, rest=spaced, bindings=[rule])
    assert not allows(sudoku(""), places, bad, rest=spaced, bindings=[rule])


@pytest.mark.parametrize("rule", ["2x2 sets odd, even", "mixed runs 3"])
def test_a_rule_on_every_window(rule):
    def chequered(cell):
        return 1 + sum(cell) % 2

    assert allows(sudoku(""), "11", "1", rest=chequered, bindings=[rule])
    assert not allows(sudoku(""), "12 21", "11", rest=chequered, bindings=[rule])


def test_the_manual_lists_the_catalogue_as_it_is():
    assert (ROOT / "docs" / "rules.md").read_text("utf-8") == as_markdown()
