"""What earlier releases wrote still opens, whole."""

from pathlib import Path

import pytest

from converters import links
from converters.reading.reader import read
from tests.reading.drawings import allows

FIXTURES = Path(__file__).parents[2] / "fixtures"
SAVED = FIXTURES / "saved" / "0.1.0"
SOURCES = ["sudoku/variant", "deconstruction/thirteen", "kakuro/tiles-small", "pencil/tents"]


def load(path):
    return links.load(path.read_text("utf-8"), offline=True)


@pytest.mark.parametrize("source", SOURCES)
def test_a_json_document_and_its_reading_give_the_puzzle_that_was_saved(source):
    original, name = load(FIXTURES / f"{source}.txt"), Path(source).name
    document = load(SAVED / f"{name}.json")
    assert (document.marks, document.rules, document.stored) == (original.marks, original.rules, original.stored)
    reading = read(document, saved=(SAVED / f"{name}.toml").read_text("utf-8"))
    assert not reading.unread
    assert reading.graph == read(original).graph


def test_a_saved_reading_supplies_a_sentence_that_is_no_longer_read():
    document = load(SAVED / "loose.json")
    assert read(document).unread
    saved = (SAVED / "loose.toml").read_text("utf-8")
    verdicts = [allows(document, "11 12 13", digits, saved=saved) for digits in ("161", "151")]
    assert verdicts == [True, False]


def test_the_note_in_a_sudokupad_link_brings_back_its_symbols():
    original, linked = load(FIXTURES / "pencil" / "tents.txt"), load(SAVED / "tents.txt")
    assert read(linked).graph.clues == read(original).graph.clues
