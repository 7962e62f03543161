"""A puzzle of each genre, with its rules spelled out, from its link to its answer check."""

from dataclasses import replace

import pytest

import gridproof
from converters import links
from converters.reading.reader import read
from tests import ROOT
from tests.converters.reading.sheets import GENRES

FIXTURES = ROOT / "fixtures" / "pencil"
FILLED_IN = {
    "edges": ("slitherlink", "fillomino", "shikaku"),
    "loop": ("masyu", "yajilin", "simple loop", "numberlink"),
    "shaded": ("nurikabe", "heyawake", "cave", "tapa", "lits", "kurotto", "yin-yang"),
    "marks": ("star battle", "akari", "tents", "minesweeper"),
    "digits": ("skyscrapers",),
}


def document_of(genre):
    return links.decode((FIXTURES / f"{genre.replace(' ', '-')}.txt").read_text("utf-8").strip())


def clues(reading):
    assert not reading.unread
    return [(clue.label, clue.cells) for clue in reading.graph.clues]


@pytest.mark.parametrize("genre", GENRES)
def test_a_fixture_is_unique_and_checks_the_layer_that_players_fill_in(genre):
    document = document_of(genre)
    result = gridproof.solve(links.encode(replace(document, stored=None), "penpa").text).to_json()
    assert result["verdict"] == "unique"
    stored = links.decode(result["links"]["penpa"]).stored.answer
    assert stored == document.stored.answer
    assert [layer for layer in FILLED_IN if getattr(stored, layer)] == [k for k in FILLED_IN if genre in FILLED_IN[k]]


@pytest.mark.parametrize("genre", GENRES)
def test_the_rules_alone_and_the_title_alone_give_the_same_puzzle(genre):
    document = document_of(genre)
    assert clues(read(replace(document, title="", tags=()))) == clues(read(replace(document, rules="", tags=())))


@pytest.mark.parametrize("genre", GENRES)
def test_a_fixture_is_the_same_puzzle_as_a_sudokupad_link(genre):
    document = replace(document_of(genre), stored=None)
    assert clues(read(links.decode(links.encode(document, "sudokupad").text))) == clues(read(document))


def test_verify_names_the_clues_that_clash():
    document = document_of("slitherlink")
    mistyped = replace(document, givens={**document.givens, (0, 1): "0"})
    report = gridproof.verify(links.encode(mistyped, "penpa").text).to_json()
    assert report["verdict"] == "none"
    assert "clue 0 at r1c2" in [clue["label"] for clue in report["conflict"]]
