"""Where the genre comes from, and what keeps a look-alike from passing for it."""

from collections import Counter
from dataclasses import replace

import pytest

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.drawing import BLACK, WHITE, Fill, Line, Shape, Symbol, Text
from converters.reading.calls.genres import GENRES
from converters.reading.english.grammar.pencil.words import entries
from converters.reading.reader import read
from converters.reading.sources import rules_of
from tests.converters.reading.sheets import graph_of, sketch, unread
from z3model.decide import decide

PEARLS = "* . . . / . . . . / . . o . / . . . ."
SIDES = "3 . . / . . 2 / . 1 ."
MASYU = (
    "Draw one loop that visits every pearl. On a black pearl it bends, and it goes straight on in the cells before "
    "and after. It passes straight through a white pearl, but bends in the previous or next cell."
)


def relations(text):
    """The entries that a text calls for; nothing if some of it is unread."""
    parsed = rules_of(Document(5, 5, rules=text), Deadline())
    return None if any(e.status == "unread" for e in parsed) else {rule.relation for e in parsed for rule in e.rules}


def test_no_phrase_has_two_meanings():
    assert [phrase for phrase, times in Counter(phrase for phrase, _, _ in entries()).items() if times > 1] == []


@pytest.mark.parametrize("genre", [genre for genre in GENRES if genre != "regional yajilin"])
@pytest.mark.parametrize("form", ["{}", "Standard {} rules apply.", "This is a plain {} puzzle. Enjoy!"])
def test_a_genre_by_name(genre, form):
    assert relations(form.format(GENRES[genre].title)) == {genre}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Akari (Light Up)", {"akari"}),
        ("Star Battle (2★)", {"star battle", "stars"}),
        ("Minesweeper. There are 12 mines.", {"minesweeper", "mines"}),
        ("Masyu rules. Also, the loop visits every cell.", {"masyu", "every cell visited"}),
        ("Cave rules. No 2x2 block is entirely shaded.", {"cave", "no shaded 2x2"}),
        ("Nurikabe. Islands may not touch, even at a corner.", {"nurikabe", "islands apart"}),
        ("Tapa. Answer check: shade the wall.", {"tapa"}),
        ("Slitherlink (Knapp Daneben)", {"slitherlink", "off by"}),
        ("Kurotto rules, but every clue is off by one.", {"kurotto", "off by"}),
    ],
)
def test_a_genre_with_more(text, expected):
    assert relations(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Masyu (Liar)",
        "Masyu and Tapa rules.",
        "Masyu rules do not apply.",
        "Masyu. The loop turns on white circles.",
        "Masyu. The loop may cross itself.",
        "Masyu. The loop cannot touch itself.",
        "Masyu. Draw loops through every circle.",
        "Masyu. The loop visits every other cell.",
        "Masyu. The loop turns in exactly one of the cells on either side of a white circle.",
        "Slitherlink. The loop visits every cell.",
        "Slitherlink. Numbers tell how many of the surrounding cells the loop visits.",
        "Slitherlink. The loop cannot cross a bold line.",
        "Slitherlink. Some numbers lie.",
        "Nurikabe. Every island holds two numbers.",
        "Nurikabe. Shaded cells are connected diagonally.",
        "Heyawake. Shaded cells cannot be vertically adjacent.",
        "Heyawake rules, but the shaded cells are connected.",
        "LITS. The shaded cells in each region are connected.",
        "LITS. Put a square tetromino in each region.",
        "Cave. A number counts the cells that it sees in its row, including itself.",
        "Akari. Numbers count the lamps in the eight cells around them.",
        "Star Battle. Each row, column and region has at least one star.",
        "Minesweeper. Each row has two mines.",
        "Fillomino. Fill the grid with numbers from 1 to 5.",
        "Shikaku. A number is the length of its rectangle.",
        "Tapa-Like Snake",
    ],
)
def test_a_changed_rule_is_reported(text):
    assert relations(text) is None


@pytest.mark.parametrize("about", [{}, {"title": "Masyu"}, {"tags": ("masyu",)}])
def test_rules_that_are_spelled_out_must_be_whole(about):
    assert not unread(sketch(PEARLS, rules=MASYU, **about))
    for heading in ("", "Masyu:\n"):
        (note,) = read(sketch(PEARLS, rules=heading + MASYU.split(", but")[0] + ".", **about)).unread
        assert "turns just before or after a white circle" in note.meaning


@pytest.mark.parametrize(
    "about",
    [
        {"title": "Masyu"},
        {"title": "Masyu #12 (hard)"},
        {"title": "Masyu", "rules": "Good luck!"},
        {"title": "Pearl Harbour", "tags": ("masyu", "noconflict")},
        {"title": "Masyu", "tags": ("slitherlink",)},
        {"title": "Yin-Yang", "rules": "Masyu"},
    ],
    ids=str,
)
def test_rules_come_before_the_title_and_the_title_before_tags(about):
    assert "black circle at r1c1" in [clue.label for clue in graph_of(sketch(PEARLS, **about)).clues]


@pytest.mark.parametrize(
    ("about", "reported"),
    [
        ({"title": "Masyu (Liar)"}, '"liar" in the title'),
        ({"title": "Masyu (Liar)", "rules": "Masyu"}, '"liar" in the title'),
        ({"title": "Masyu (Liar)", "rules": MASYU}, '"liar" in the title'),
        ({"title": "Total Masyu"}, '"total" in the title'),
        ({"tags": ("masyu", "balanceloop")}, "the tag balanceloop"),
    ],
    ids=str,
)
def test_a_qualifier_is_reported_and_can_be_dismissed(about, reported):
    assert unread(sketch(PEARLS, **about)) == [reported]
    assert not unread(sketch(PEARLS, **about), ignore=[reported])


@pytest.mark.parametrize(
    ("drawing", "likely"),
    [
        (PEARLS, "Masyu"),
        (SIDES, "Slitherlink"),
        ("1> . . / . . . / . . .", "Yajilin"),
        ("#1 . . / . . . / . . #", "Akari"),
    ],
)
def test_with_no_genre_the_likely_ones_are_suggested(drawing, likely):
    assert f"--rules '{likely}'" in read(sketch(drawing)).unread[0].remedy
    assert not unread(sketch(drawing), bindings=[likely])


@pytest.mark.parametrize(
    "mark",
    [
        Fill((1, 1), "#ffa3a3"),
        Fill((1, 1), BLACK),
        Text((1.5, 1.5), "2", 0.7, "#ff0000"),
        Text((1.25, 1.25), "2", 0.3),
        Text((-0.5, 1.5), "2", 0.7),
        Line(((1, 1), (1, 2)), BLACK, 0.079, over=True),
        Line(((1, 1), (1, 2)), WHITE, 0.1, over=True),
        Line(((0.5, 1.5), (1.5, 1.5)), "#208020", 0.079),
        Shape((0.5, 0.5), 0.886, 0.886, True, WHITE, BLACK),
        Shape((1, 1), 0.26, 0.26, True, BLACK, BLACK),
        Symbol((1.5, 1.5), "star", 2),
    ],
    ids=str,
)
def test_a_mark_that_the_genre_does_not_have_is_reported(mark):
    plain = sketch(SIDES, rules="Slitherlink")
    assert not unread(plain)
    assert unread(replace(plain, marks=(mark,)))


def test_one_impossible_number_is_a_slip_and_several_may_be_a_variant():
    assert decide(graph_of(sketch("5 . . / . . 2 / . 1 .", rules="Slitherlink"))).verdict.value == "none"
    assert unread(sketch("5 . . / . . 4 / . 1 .", rules="Slitherlink")) == ["the numbers"]


def test_the_usual_number_of_stars_is_assumed():
    stripes = "/".join(letter * 10 for letter in "abcdefghij")
    reading = read(sketch("/".join([". " * 10] * 10), stripes, rules="Star Battle"))
    assert not reading.unread
    assert "has 2 stars" in reading.assumed[0]


def test_the_number_of_stars_is_asked_for_where_none_is_usual():
    stripes = "/".join(letter * 8 for letter in "abcdefgh")
    bare = sketch("/".join([". " * 8] * 8), stripes, rules="Star Battle")
    assert unread(bare) == ["the number of stars"]
    assert not unread(bare, bindings=["stars 2"])
    assert not unread(replace(bare, marks=(*bare.marks, Text((-0.5, 7.5), "2★"))))


@pytest.mark.parametrize("genre", ["Numberlink", "Tents"])
def test_an_empty_answer_is_not_called_unique(genre):
    assert unread(sketch(". . / . .", rules=genre)) == ["the grid"]


def test_a_blank_penpa_grid_with_even_regions_is_not_taken_for_a_sudoku():
    blank = sketch("/".join([". . . ."] * 4), "aabb/aabb/ccdd/ccdd", format="penpa")
    assert "--rules 'LITS'" in read(blank).unread[0].remedy


def solved(drawing, rules, **about):
    outcome = decide(graph_of(sketch(drawing, rules=rules, **about)))
    assert outcome.verdict.value == "unique"
    return outcome.solutions[0]


@pytest.mark.parametrize(
    ("genre", "true", "off"),
    [
        ("Minesweeper", "1 . 1", "2 . 2"),
        ("Nurikabe", "1 . 1", "0 . 0"),
        ("Fillomino", "3 3 3", "4 4 4"),
        ("Shikaku", "1 . 2", "0 . 3"),
        ("Tapa", ". . . / . 8 . / . . .", ". . . / . 9 . / . . ."),
    ],
)
def test_numbers_that_are_off_by_one(genre, true, off):
    assert solved(off, f"{genre}. All clues are off by one.").answer() == solved(true, genre).answer()


def test_a_liar():
    found = solved("3 3 / 1 1 / 0 3", "Slitherlink. Exactly one number is wrong.")
    assert [lie.label for lie in found.lies()] == ["clue 3 at r3c2"]


def test_one_liar_in_each_row():
    found = solved("1 . 0 / 1 1 2 / 3 0 0", "Minesweeper. In each row, one clue is a lie.")
    assert [lie.cells[0] for lie in found.lies()] == [(0, 2), (1, 2), (2, 0)]


@pytest.mark.parametrize(
    "about",
    [
        {"rules": "Fillomino. Letters stand for numbers, and different letters are different numbers."},
        {"title": "Fillomino (Cipher)"},
    ],
    ids=str,
)
def test_a_cipher(about):
    outcome = decide(graph_of(sketch("A B B", **about)))
    assert [solution.unknowns() for solution in outcome.solutions] == [{"A": 1, "B": 2}]


def test_a_letter_in_another_colour_is_reported_in_a_cipher():
    cipher = sketch("A B .", title="Fillomino (Cipher)")
    assert unread(replace(cipher, marks=(Text((0.5, 2.5), "B", 0.7, "#ff0000"),))) == ["red texts in cells"]


def test_a_question_mark_is_an_island_of_any_size():
    assert solved("? . . 1", "Nurikabe. No 2x2 square is unshaded. Shaded cells may not touch.").answer().shaded == (
        (0, 2),
    )


SUDOKU = "1 . . . / . . 2 . / . 3 . . / . . . 4", "aabb/aabb/ccdd/ccdd"


def sudoku_labels(**about):
    return {clue.label for clue in graph_of(sketch(*SUDOKU, **about)).clues}


def test_a_title_names_the_variant_of_a_sudoku_without_rules():
    assert sudoku_labels(title="Anti-Knight Sudoku 3") == sudoku_labels(rules="Anti-knight sudoku.") != sudoku_labels()
    assert sudoku_labels(tags=("nonconsecutive",)) != sudoku_labels()
    assert sudoku_labels(title="Sunday Morning") == sudoku_labels()
    assert unread(sketch(*SUDOKU, title="Diagonal Sudoku")) == ['the title "Diagonal Sudoku"']
    assert unread(sketch(*SUDOKU, title="Liar Sudoku")) == ['the title "Liar Sudoku"']


@pytest.mark.parametrize("title", ["Anti-Knight", "Cave", "Skyscrapers", "Fillomino (Liar)"])
@pytest.mark.parametrize("rules", ["Normal sudoku rules apply.", "Digits do not repeat in a row, column or box."])
def test_a_title_never_changes_a_sudoku_that_has_rules(title, rules):
    assert sudoku_labels(title=title, rules=rules) == sudoku_labels()
