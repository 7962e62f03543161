"""What earlier releases wrote still opens, whole."""

from pathlib import Path

import pytest

from cluegraph.deadline import Deadline
from cluegraph.drawing import Cage, Fill, Text
from converters import links
from converters.reading import reader
from converters.reading.english.parsed import Parsed
from converters.reading.reader import read
from converters.reading.saved import dump
from tests import ROOT
from tests.converters.reading.drawings import GREY, allows, cells, sudoku

FIXTURES = ROOT / "fixtures"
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


@pytest.mark.parametrize("source", SOURCES)
def test_a_reading_of_version_2_needs_no_sentence_to_be_read(source, monkeypatch):
    document = load(FIXTURES / f"{source}.txt")
    graph, parsed = read(document).graph, reader.rules_of(document, Deadline())
    monkeypatch.setattr(reader, "rules_of", lambda *_: [Parsed(entry.sentence, "unread") for entry in parsed])
    reading = read(document, saved=(SAVED.parent / "version-2" / f"{Path(source).name}.toml").read_text("utf-8"))
    assert not reading.unread
    assert reading.graph == graph


def test_a_saved_reading_supplies_a_sentence_that_is_no_longer_read():
    document = load(SAVED / "loose.json")
    assert read(document).unread
    saved = (SAVED / "loose.toml").read_text("utf-8")
    verdicts = [allows(document, "11 12 13", digits, saved=saved) for digits in ("161", "151")]
    assert verdicts == [True, False]


def test_the_note_in_a_sudokupad_link_brings_back_its_symbols():
    original, linked = load(FIXTURES / "pencil" / "tents.txt"), load(SAVED / "tents.txt")
    assert read(linked).graph.clues == read(original).graph.clues


@pytest.mark.parametrize(
    ("rules", "marks"),
    [
        ("Digits in a killer cage multiply to its clue.", [Cage(cells("11 12"), "6")]),
        ("Grey areas are clones.", [Fill(cell, GREY) for cell in cells("11 12 55 56")]),
        ("X-sum rules apply.", [Text((0.5, -0.5), "9")]),
        ("Shade some cells so that all shaded cells are connected.", []),
    ],
)
def test_rules_that_were_saved_mean_the_same_once_their_sentence_is_not_read(rules, marks, monkeypatch):
    document = sudoku(rules, *marks)
    first, parsed = read(document), reader.rules_of(document, Deadline())
    lost = [parsed[0], *(Parsed(entry.sentence, "unread") for entry in parsed[1:])]
    monkeypatch.setattr(reader, "rules_of", lambda *_: lost)
    again = read(document, saved=dump(first))
    assert not first.unread and not again.unread
    assert again.graph == first.graph
