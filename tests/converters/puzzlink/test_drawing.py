"""What each code of an address draws."""

import pytest

import gridproof
from cluegraph.drawing import BLACK, Fill, Line, Shape, Symbol, Text
from converters import links
from converters.puzzlink.genres import BY_NAME, GENRES


def opened(query):
    return links.decode(f"https://puzz.link/p?{query}")


def drawn(query, kind):
    return [mark for mark in opened(query).marks if isinstance(mark, kind)]


def test_no_name_has_two_genres():
    assert len(BY_NAME) == sum(len(genre.names.split()) for genre in GENRES)


@pytest.mark.parametrize(
    ("query", "givens"),
    [
        ("nurikabe/3/2/ag-10.+100g", {(0, 0): "10", (0, 2): "16", (1, 0): "?", (1, 1): "256"}),
        ("slither/4/2/36c.d", {(0, 0): "3", (0, 1): "1", (0, 3): "2", (1, 2): "?", (1, 3): "3"}),
        ("hitori/2/2/z.-10@", {(0, 0): "35", (1, 0): "36", (1, 1): "?"}),
        ("heyawake/2/2/g812", {(0, 0): "1", (0, 1): "2"}),
        ("pentominous/3/1/0cb", {(0, 0): "F", (0, 2): "Z"}),
        ("haisu/3/1/11310g1g", {(0, 0): "S", (0, 1): "1", (0, 2): "G"}),
        ("skyscrapers/2/2/1h2g1h", {(0, 1): "1", (3, 2): "2", (2, 0): "1"}),
        ("skyscrapers/2/2/ni2", {(2, 2): "2"}),
        ("easyasabc/2/2/2/2m", {(1, 1): "B"}),
        ("nonogram/3/1/1g121", {(0, 2): "1", (0, 3): "0", (0, 4): "1", (1, 0): "1", (1, 1): "2"}),
    ],
)
def test_givens(query, givens):
    assert opened(query).givens == givens


@pytest.mark.parametrize(
    ("query", "texts"),
    [
        ("tapa/2/1/ajg", "3 1"),
        ("tapa/2/1/9g", "1 1 1 1"),
        ("tapa/2/1/bhg", "1 ? 1"),
        ("tapaloop/2/1/+2lg", "1 1 1"),
        ("akari/3/1/2.g", "2"),
        ("yajilin/3/1/41a610", "1 16"),
        ("compass/2/1/1.-102g", "1 16 2"),
        ("creek/1/1/b3", "1 3"),
        ("creek/d/1/1/1..3", "1 3"),
        ("detour/2/1/gg4", "4"),
        ("japanesesums/1/1/4/33", "(1-4)"),
        ("kakuro/2/1/lAj3", "20 19 3"),
    ],
)
def test_texts(query, texts):
    assert " ".join(text.text for text in drawn(query, Text)) == texts


def test_borders_old_and_new():
    assert [line.points for line in drawn("lits/2/2/o0", Line)] == [((0, 1), (1, 1), (2, 1))]
    assert opened("lits/d/2/2/abab") == opened("lits/2/2/o0")


def test_circles_and_dots():
    assert [(shape.at, shape.fill == BLACK) for shape in drawn("masyu/3/1/b", Shape)] == [
        ((0.5, 0.5), False),
        ((0.5, 2.5), True),
    ]
    assert [shape.at for shape in drawn("midloop/2/2/g5f", Shape)] == [(0.5, 1.0), (1.0, 1.0)]
    assert [symbol.value for symbol in drawn("moonsun/3/1/0b", Symbol)] == [1, 2]


def test_arrows_point_their_way():
    ends = [line.points for line in drawn("yajikazu/4/1/10203040", Line)]
    assert [(round(b[0] - a[0]), round(b[1] - a[1])) for a, b in ends] == [(-1, 0), (1, 0), (0, -1), (0, 1)]


def test_filled_cells():
    assert drawn("simpleloop/3/2/8g", Fill) == [Fill((0, 1), BLACK), Fill((1, 2), BLACK)]
    assert drawn("heteromino/2/2/a7b", Fill) == [Fill((0, 1), BLACK)]
    assert drawn("castle/3/1/00.10.20.", Fill) == [Fill((0, 0), "#cccccc"), Fill((0, 2), BLACK)]
    assert opened("yajilin/b/2/1/0.a").marks == (Fill((0, 0), "#cccccc"),)


def test_marks_move_with_the_margin():
    document = opened("tents/2/2/1g1gi2")
    assert document.marks == (Symbol((1.5, 2.5), "tents"),)
    assert document.holes == {(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)}


def test_ship_parts():
    assert [symbol.value for symbol in drawn("battleship/7/1/n0123456//z", Symbol)] == [7, 4, 6, 3, 5, 2, 1]


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("sudoku/4/4/v", "Normal sudoku rules apply."),
        ("yajilin/b/2/1/b", "Standard Yajilin rules apply."),
        ("masyu/f/3/1/b", "Standard Masyu rules apply. The loop visits every cell."),
        ("starbattle/2/2/2/o0", "Place 2 stars in each row, column and region."),
        ("battleship/2/2/jj//c", "Standard Battleships rules apply."),
        ("battleship/2/2/jj/2/21o/22s", "The fleet also has ships shaped like [##/#.]."),
    ],
)
def test_rules(query, rules):
    assert opened(query).rules.endswith(rules)


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ("shikaku/3/2/3j3", "unique"),
        ("slither/2/1/33", "unique"),
        ("kakuro/2/2/n4334", "unique"),
        ("sudoku/4/4/123434122143j", "unique"),
        ("masyu/4/3/i000", "multiple"),
        ("masyu/f/4/3/i000", "unique"),
        ("masyu/n/4/3/i000", "incomplete"),
        ("masyu/v:/4/3/i000", "incomplete"),
        ("masyu/v:/f/4/3/i000", "incomplete"),
        ("sudoku/v:/4/4/123434122143j", "incomplete"),
    ],
)
def test_verdicts(query, verdict):
    assert gridproof.solve(f"https://puzz.link/p?{query}").verdict == verdict


def test_a_fleet_is_drawn_and_read():
    assert [part.value for part in drawn("battleship/4/1/kj/2/31s/11g", Symbol)] == [3, 2, 5, 1]
    assert gridproof.verify("https://puzz.link/p?battleship/5/1/lk/2/31s/11g").count == 2
    assert gridproof.solve("https://puzz.link/p?battleship/4/1/kj/2/31s/11g").verdict == "none"
