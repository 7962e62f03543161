"""A word that changes the rules changes the reading, or leaves its sentence unread."""

import random
from dataclasses import replace

import pytest

import gridproof
from cluegraph.document import Document
from cluegraph.drawing import Cage, Text
from cluegraph.errors import InputError
from converters.jsondoc.codec import write
from converters.reading.reader import read
from gridproof.running.inputs import batch_job
from tests.converters.reading.drawings import BOXES, GREY, PINK, allows, cells, clues, disc, line, sudoku, unread
from tests.converters.reading.english.test_wording import SAID
from tests.converters.reading.twisting import meaning, twists

GREEN_LINE = line("11 12 13")
THERMO = (line("11 12 13", GREY, 0.3), disc("11", GREY))
WHISPER = "Neighbours on a green line differ by at least 5"
RISING = "Digits on a thermometer increase from the bulb"
LEFT_OF_ROW_1 = Text((0.5, -0.5), "7", 0.6)
DEMANDS = [
    text
    for said, texts in SAID.items()
    for text in texts
    if said and "may repeat" not in said and not any(aside in text for aside in ("e.g.", "such as", "(marked"))
]
"""Sentences that ask something. A sample is held against its rule only when there are marks."""


@pytest.mark.parametrize("seed", range(4))
def test_one_word_of_meaning_changes_the_reading(seed):
    rng = random.Random(seed)
    for sentence in rng.sample(DEMANDS, 30):
        before = meaning(sentence)
        assert before
        options = twists(sentence)
        for twisted in rng.sample(options, min(len(options), 5)):
            assert meaning(twisted) != before, twisted


@pytest.mark.parametrize(
    ("sentence", "marks"),
    [
        ("Neighbours on at least one of the green lines differ by at least 5.", [GREEN_LINE]),
        ("Neighbours on the three green lines differ by at least 5.", [GREEN_LINE, line("51 52")]),
        ("Neighbours on a green line usually differ by at least 5.", [GREEN_LINE]),
        ("Neighbours on a green line differ by up to 5.", [GREEN_LINE]),
        ("Digits on a thermometer increase, ending at the bulb.", THERMO),
        ("Digits on a big thermo increase from the bulb.", [*THERMO, line("51 52", GREY, 0.3), disc("51", GREY)]),
        ("Digits around a cage add up to its total.", [Cage(cells("11 12"), "5")]),
        ("Digits do not repeat on the green lines within a cage.", [GREEN_LINE, Cage(cells("11 12"), "")]),
        ("Digits do not repeat in a row or column, but may in a box.", []),
        ("Keep equal digits from touching, and find more puzzles at example.org", []),
        ("Box 1 is a magic square, so each of its rows and columns has the same sum.", []),
        ("Lines turn at crossings.", []),
        ("The narrow end of an inequality sign is at the greater digit.", []),
    ],
)  # fmt: skip
def test_a_clause_loses_no_word(sentence, marks):
    assert sentence in unread(sudoku(sentence, *marks))


def test_a_number_in_words_is_kept():
    document = sudoku("A digit outside the grid is among the first two cells of its row.", LEFT_OF_ROW_1)
    assert allows(document, "11 12 13", "172")
    assert not allows(document, "11 12 13", "127")


def test_a_count_that_agrees_with_the_drawing_is_read():
    assert clues(sudoku("Neighbours on the two green lines differ by at least 5.", GREEN_LINE, line("51 52")))


def test_a_permission_that_another_rule_denies_is_unread():
    permission = "Digits can repeat on a pink line."
    assert unread(sudoku(f"Pink lines are renbans. {permission}", line("11 12 13", PINK))) == [permission]


def test_a_restatement_is_added():
    document = sudoku(f"{WHISPER}, which means digits on a green line do not repeat.", GREEN_LINE)
    assert allows(document, "11 12 13", "172")
    assert not allows(document, "11 12 13", "171")


def test_a_true_restatement_changes_nothing():
    twice = sudoku(f"{WHISPER}, i.e. their difference is 5 or more.", GREEN_LINE)
    assert [allows(twice, "11 12 13", digits) for digits in ("161", "151")] == [True, False]


@pytest.mark.parametrize("tail", ["they differ by at least 6", "the line is a wobbler", "not in the top row"])
def test_a_restatement_that_differs_or_is_not_understood_is_unread(tail):
    sentence = f"{WHISPER}, i.e. {tail}."
    assert sentence in unread(sudoku(sentence, GREEN_LINE))


@pytest.mark.parametrize(
    ("example", "fits"),
    [
        (", e.g. 2-5-6.", True),
        (", e.g. 2-5-5-6.", False),
        (" (for instance 358, but not 385).", True),
        (" (for instance 358, but not 468).", False),
        (". So 1-4-9 would be valid.", True),
        (". So 9-4-1 would be valid.", False),
        (", e.g. 2-5-6, except in box 1.", False),
        (". For example, a bulb of 4 could be followed by another 4.", False),
    ],
)
def test_an_example_is_held_against_the_rule(example, fits):
    assert bool(unread(sudoku(RISING + example, *THERMO))) != fits


def test_the_rule_goes_on_after_its_example():
    document = sudoku(f"{RISING}, e.g. 1-3-7, and digits on a thermometer are odd.", *THERMO)
    assert allows(document, "11 12 13", "135")
    assert not allows(document, "11 12 13", "134")


def test_a_hint_is_a_rule():
    assert not allows(sudoku("Hint: r2c2 is odd."), "22", "4")


@pytest.mark.parametrize("heading", ["Whispers (top row only)", "Wrong rules", "Decoy rule", "Whispers (all but two)"])
def test_a_heading_that_qualifies_its_rule_is_unread(heading):
    assert unread(sudoku(f"\n{heading}: {WHISPER}.", GREEN_LINE)) == [heading]


def test_a_heading_is_about_the_marks_of_its_sentence():
    red, plain = Cage(cells("11 12"), "6", colour="#ff0000"), Cage(cells("31 32"), "6")
    text = "\nProduct cage: digits in a red cage multiply to the clue.\nDigits in a black cage sum to the clue."
    assert allows(sudoku(text, red, plain), "11 12 31 32", "2324")


@pytest.mark.parametrize(
    "text",
    [
        "Cages wobble.\nRules:\nNormal sudoku rules apply.",
        "Rules:\nNormal sudoku rules apply.\nExample:\nSee the picture.\nCages wobble.",
        "Normal sudoku rules apply.\nDifficulty: Cages wobble.",
    ],
)
def test_the_page_around_the_rules_hides_no_rule(text):
    assert "Cages wobble." in unread(Document(9, 9, regions=BOXES, rules=text))


def test_a_greeting_excuses_only_its_own_clause():
    assert unread(sudoku("Good luck, one of them is an impostor.")) == ["Good luck, one of them is an impostor."]


def test_a_windoku_has_its_windows_even_if_they_are_not_shaded():
    document = sudoku("Windoku rules apply.")
    assert [clue.cells[0] for clue in clues(document)] == list(cells("22 26 62 66"))


@pytest.mark.parametrize("sentence", ["X-Windoku.", "Clone rules apply.", "All arrows are given."])
def test_a_rule_that_asks_something_without_marks_is_not_dropped(sentence):
    assert unread(sudoku(sentence)) == [sentence]


@pytest.mark.parametrize(
    ("title", "verdict"),
    [
        ("Argyle Sudoku", "incomplete"),
        ("Odd one out", "incomplete"),
        ("Marmalade", "multiple"),
        ("Easy classic sudoku 12", "multiple"),
    ],
)
@pytest.mark.parametrize("rules", ["", "Normal sudoku rules apply."])
def test_a_title_that_may_name_a_variant_allows_no_firm_fault(title, verdict, rules):
    result = gridproof.solve(write(replace(sudoku(""), rules=rules, title=title, givens={(0, 0): "1"})).text)
    assert result.verdict == verdict
    assert all("--rules" in note.remedy for note in result.unread)


@pytest.mark.parametrize("rule", ["sum of ends 10", "renban except the first cell", "whisper 5 7", "palindrome odd"])
def test_a_rule_with_a_word_that_is_not_read_is_refused(rule):
    with pytest.raises(InputError, match="does not take"):
        read(sudoku("", GREEN_LINE), bindings=[f"green lines: {rule}"])


def test_a_saved_rule_with_such_a_word_opens_and_is_unread():
    saved = 'version = 1\nrules = ["green lines: sum of ends 10"]'
    assert "green lines: sum of ends 10" in unread(sudoku("", GREEN_LINE), saved=saved)


def test_a_statement_with_two_cells_to_choose_from_is_no_crash():
    document = sudoku("")
    rule = "statement r2c2 equals r6c4 or r8c2"
    assert allows(document, "22 64 82", "343", bindings=[rule])
    assert not allows(document, "22 64 82", "345", bindings=[rule])


def test_a_batch_line_with_an_unknown_key_is_refused():
    with pytest.raises(InputError, match='"Rules"'):
        batch_job('{"link": "x", "Rules": "Anti-knight."}')


def test_marks_that_are_guessed_to_be_decoration_allow_no_firm_fault():
    link = write(sudoku(f"{RISING}.", *THERMO, line("11 12", PINK))).text
    result = gridproof.solve(link)
    assert (result.verdict, [note.text for note in result.unread]) == ("incomplete", ["purple lines"])
    assert gridproof.solve(link, ignore=["purple lines"]).verdict == "multiple"


def test_the_number_of_the_marks_is_no_total():
    puzzle = sudoku("Digits in each of the 3 cages sum to 10.", *(Cage(cells(f"{r}1 {r}2")) for r in "147"))
    assert allows(puzzle, "11 12 41 42 71 72", "192837") and not allows(puzzle, "11 12 41 42 71 72", "192812")


def test_a_wrong_number_of_marks_is_not_taken_for_a_digit():
    text = "Along each of the 6 grey lines, digits increase in one direction."
    assert text in unread(sudoku(text, line("11 12 13", GREY), line("31 32 33", GREY)))
