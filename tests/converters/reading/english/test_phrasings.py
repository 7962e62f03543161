"""Sentences to rules. The wording is this project's own."""

from collections import Counter

import pytest

from cluegraph.deadline import Deadline
from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import ABOUT
from converters.reading.calls.variants import NAMES
from converters.reading.english.parser import parse
from converters.reading.english.phrasings import PHRASINGS, RIDERS
from converters.reading.english.vocabulary import entries


def said(text):
    parsed = parse(text, Deadline())
    assert [entry.sentence.text for entry in parsed if entry.status == "unread"] == []
    return list(dict.fromkeys(str(rule) for entry in parsed for rule in entry.rules))


READ = {
    "Put 0-8 in each row, column and box, with no repeats.": ["grid: sudoku 0-8"],
    "Two cells one knight's move apart never hold equal digits.": ["grid: anti-knight"],
    "On each orange line, neighbours are at least four apart.": ["orange lines: whisper at least four"],
    "Any two adjacent numbers on a red line differ by no more than 2.": ["red lines: whisper no more than 2"],
    "A cage adds up to its clue, and its digits never repeat.": ["cages: sum", "cages: no repeats"],
    "Each cage has a prime total.": ["cages: sum prime"],
    "Across an X, digits total 10; across a V they total 5.": ["X marks: neighbour sum 10", "V marks: neighbour sum 5"],
    "A white dot joins consecutive digits (they differ by 1), and a black dot joins digits in the ratio 2:1.": [
        "white dots: difference 1",
        "black dots: ratio 2:1",
    ],
    "From the bulb, a thermometer never decreases.": ["thermos: slow thermo"],
    "An arrow's circle holds the average of its digits.": ["arrows: average arrow"],
    "\x1b[1mEach cage has an odd total.\x1b[0m": ["cages: sum odd"],
    "Pink lines are renbans.": ["pink renban lines: renban"],
    "Standard killer rules apply.": ["killer cages: killer"],
    "𝗥𝗲𝗻𝗯𝗮𝗻:\n• Digits on a purple line are a consecutive run in any order.": ["purple renban lines: renban"],
    "Digits on a green line have a diference of at least 5.": ["green lines: whisper at least 5"],
    "Neighbours on the green garland differ by 5 or more.": ["green lines: whisper 5 or more"],
    "Region borders cut each blue line into parts. All parts of the line have the same total.": [
        "blue lines: box segments",
        "blue lines: equal segments",
    ],
    "The digits in r1c1, r2c2 and r3c3 sum to 6.": ["r1c1 r2c2 r3c3: sum 6"],
    "Es gelten die normalen Sudokuregeln. Benachbarte Ziffern auf einer grünen Linie haben eine Differenz von "
    "mindestens 5.": ["grid: sudoku", "green lines: whisper mindestens 5"],
}


@pytest.mark.parametrize(("text", "rules"), READ.items())
def test_a_sentence_gives_its_rules(text, rules):
    assert said(text) == rules


@pytest.mark.parametrize(
    "text",
    [
        "Not every possible dot is shown.",
        "There is no negative constraint.",
        "Fog covers the grid, and correct digits lift it.",
        "Lines never branch or cross.",
        "Good luck, Alex!",
    ],
)
def test_a_remark_asks_nothing(text):
    assert said(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "The dragon must be fed before dusk.",
        "Odd digits in a cage sum to its clue.",
        "Odd digits do not repeat in a cage.",
        "If a cage contains a 5, it sums to 20.",
        "Digits in a cage sum to twice the clue.",
        "Digits in a cage are odd or sum to 10.",
        "Digits in a cage do not sum to the clue.",
        "Exactly one thermometer decreases from the bulb.",
        "Digits on a purple line are consecutive but never in order.",
        "Cells not separated by a white dot are consecutive.",
        "Digits may repeat in a row.",
        "All cage totals are different and not consecutive.",
        "Some cages do not sum to the total given.",
        "Adjacent digits may be consecutive.",
        "The digits 1-9 may repeat in rows and columns.",
        "Each cage contains an odd digit.",
        "The clue of a cage is the sum of the digits orthogonally adjacent to it.",
        "Adjacent cages have the same sum.",
        "The digits at both ends of a line are the same.",
        "Thermometers increase from the tip to the bulb.",
        "No two cages are the same.",
        "A digit in a circle says how many times it appears in the grid.",
        "Thermometers, to be determined by the solver, increase from the bulb.",
        "Neighbours on a green line differ by 5 (i.e. by at least 5).",
        "In box 5: digits in a cage sum to its clue.",
        "Toroidal\nNormal sudoku rules apply.",
        "159",
        "Digits alone in a cage sum to its clue.",
        "Normal sudoku rules apply" + " and" * 200 + " dragons eat sevens.",
        "Digits in fog are odd.",
        "Lines never cross a 5.",
        "ケージ内の数字は重複しない。",
    ],
)
def test_a_sentence_that_says_something_else_fits_no_usual_phrasing(text):
    parsed = parse(text, Deadline())
    other = {rule.relation.split()[0] for entry in parsed for rule in entry.rules} & {"statement", "broken", "about"}
    assert other or "unread" in [entry.status for entry in parsed]


def test_a_copied_page_is_cut_down_to_its_rules():
    page = "My first puzzle since spring!\n\nRules:\nNormal sudoku rules apply.\n\nExample puzzle:\nSee the picture"
    assert [entry.status for entry in parse(page, Deadline())] == ["skipped", "harmless", "used", "skipped", "skipped"]


def test_rules_before_a_rules_heading_are_not_skipped():
    text = "Digits in a cage sum to its clue. Dragons eat sevens.\nRules:\nNormal sudoku rules apply."
    assert [entry.status for entry in parse(text, Deadline())][:2] == ["used", "unread"]


def test_no_phrase_has_two_meanings():
    meanings = Counter(phrase for phrase, *_ in {(phrase, symbol, str(value)) for phrase, symbol, value in entries()})
    assert [phrase for phrase, count in meanings.items() if count > 1] == []


def test_every_relation_that_the_grammar_can_name_is_in_the_catalogue():
    named = {phrasing.relation for phrasing in PHRASINGS + RIDERS} | {
        r[2] for name in NAMES.values() for r in name.rules
    }
    relations = {part for relation in named for part in relation.removeprefix(ABOUT).split("|")} - {""}
    assert [relation for relation in sorted(relations) if not lookup(relation, about_marks=True)] == []
