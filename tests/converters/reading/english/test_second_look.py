"""Sentences that no phrasing fits as they stand, and what keeps a second look from giving a wrong verdict."""

from dataclasses import replace

import pytest

import gridproof
from cluegraph.drawing import Cage
from cluegraph.geometry import rectangle
from converters.jsondoc.codec import write
from converters.reading.reader import read
from tests.converters.reading.drawings import BLUE, GREY, PINK, allows, cells, disc, dot, line, sudoku, unread

GREEN_LINE = line("11 12 13")
THERMO = (line("11 12 13", GREY, 0.3), disc("11", GREY))
WHISPER = "Adjacent digits on a green line differ by at least 5."
REGION_SUM = "Box borders cut a blue line into segments with the same sum."


def tentative(document, **options):
    return [note.text for note in read(document, **options).doubted]


@pytest.mark.parametrize(
    "sentence",
    [
        "The line starts in r1c1 and ends in r5c5.",
        "The line in box 1 is a closed loop.",
        "There are three separate lines in the grid.",
        "The line in box 9 has three cells.",
        "Each box contains one line.",
        "The lines continue straight to the edge of the grid.",
        "Other cells may be empty.",
        "Other digits may be any number from 0 to 9.",
        "Digits may repeat in a box.",
        "Other pairs can be neither equal nor consecutive.",
    ],
)
def test_a_description_or_a_permission_that_matters_is_unread(sentence):
    assert unread(sudoku(f"{WHISPER} {sentence}", GREEN_LINE)) == [sentence]


@pytest.mark.parametrize(
    ("known", "sentence", "marks"),
    [
        ("", "A digit on a green line differs by at least 5 from either the previous or the next digit.", [GREEN_LINE]),
        ("", "If two adjacent digits differ by at least 5, they are joined by a green line.", [GREEN_LINE]),
        ("", "A green line joins all adjacent digits that differ by at least 5.", [GREEN_LINE]),
        ("", "The lengths of the green lines are consecutive, in any order.", [GREEN_LINE]),
        ("", "The green lines together contain a set of consecutive digits in any order.", [GREEN_LINE]),
        ("", "Each green line contains groups of consecutive digits in any order.", [GREEN_LINE]),
        ("", "Dots join cells with a ratio of 1:2 or 1:3, as marked.", [dot("11 12")]),
        ("", "The digits in a group of cages sum to the clue.", [Cage(cells("11 12"), "5")]),
        ("", "Digits on the main line are odd.", [GREEN_LINE, line("51 52")]),
        (REGION_SUM, "Each segment starts with the same digit.", [line("12 13 14", BLUE)]),
        (REGION_SUM, "Each visit to a box counts double.", [line("12 13 14", BLUE)]),
        ("Digits increase along a thermometer from the bulb.", "Digits may repeat on a thermometer.", THERMO),
        ("", "Digits on thermometers run from high at the bulb to low at the tip.", THERMO),
        ("", "Digits that touch along a pink line have a minimum difference of five.", []),
    ],
)  # fmt: skip
def test_a_twist_in_the_same_words_is_unread(known, sentence, marks):
    assert sentence in unread(sudoku(f"{known} {sentence}", *marks))


def test_lines_are_picked_out_by_their_circles():
    text = "Grey lines without circles are palindromes. Grey lines with circles at both ends are between lines."
    document = sudoku(text, line("11 12 13", GREY), line("51 52 53", GREY), disc("51"), disc("53"))
    assert allows(document, "11 12 13 51 52 53", "121135")
    assert not allows(document, "11 12 13 51 52 53", "135135")
    assert not allows(document, "11 12 13 51 52 53", "121121")


def test_marks_are_picked_out_by_their_place_or_their_letter():
    text = "The pink line in the top left box is a renban. The pink line in box 5 is a palindrome."
    document = sudoku(text, line("11 12 13", PINK), line("44 55 66", PINK))
    assert allows(document, "11 12 13 44 55 66", "213717")
    assert not allows(document, "11 12 13 44 55 66", "717213")
    cages = Cage(cells("11 12"), "A"), Cage(cells("31 32"), "B")
    lettered = sudoku('Cages marked "A" sum to 10. Cages marked "B" sum to 5.', *cages)
    assert allows(lettered, "11 12 31 32", "4623")
    assert not allows(lettered, "11 12 31 32", "2346")


def test_a_qualifier_can_be_given_as_a_rule():
    document = sudoku("", line("11 12 13", PINK), line("44 55 66", PINK))
    bindings = ["pink lines in box 1: renban", "pink lines in central box: palindrome"]
    assert allows(document, "11 12 13 44 55 66", "213717", bindings=bindings)
    assert not allows(document, "11 12 13 44 55 66", "717213", bindings=bindings)


def test_a_ban_in_a_title_is_not_taken_for_the_name_of_the_marks_below():
    assert unread(sudoku(f"\nAnti-Taxicab\n{WHISPER}", GREEN_LINE)) == ["Anti-Taxicab"]
    assert tentative(sudoku(f"\nGrass Adders\n{WHISPER}", GREEN_LINE)) == ["Grass Adders"]


def test_a_drawn_shape_stands_for_its_name():
    assert not allows(sudoku("Digits in ◯ are odd.", disc("55")), "55", "4")


SOLVED = "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678"
ONE_OFF = "The largest digit on a green line is odd."


def draft(rules, givens):
    digits = dict(zip(rectangle(9, 9), SOLVED.replace(" ", ""), strict=True))
    return write(replace(sudoku(rules, line("26 27")), givens=dict(list(digits.items())[:givens]))).text


def test_a_tentative_reading_gives_a_verdict_only_if_the_puzzle_is_unique():
    assert gridproof.solve(draft(ONE_OFF, 81)).verdict == "unique"
    result = gridproof.solve(draft(ONE_OFF, 20))
    assert (result.verdict, result.provisional.verdict) == ("incomplete", "multiple")
    assert [note.text for note in result.unread] == [ONE_OFF]


def test_the_remedy_confirms_a_tentative_reading():
    (note,) = gridproof.solve(draft(ONE_OFF, 20)).unread
    assert note.remedy == f"--rule '{note.bindings[0]}'"
    assert gridproof.solve(draft(ONE_OFF, 20), bindings=note.bindings).verdict == "multiple"


@pytest.mark.parametrize(
    "sentence",
    [
        "The postman needs your help with his parcels!",
        "The postman must empty his bag.",
        "His parcels are all prime.",
        "Je me demande si les coins portent des impairs.",
    ],
)
def test_a_story_or_another_language_is_unread(sentence):
    assert unread(sudoku(f"{WHISPER} {sentence}", GREEN_LINE)) == [sentence]
