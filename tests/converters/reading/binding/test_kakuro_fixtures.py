"""The kakuro fixtures, whole: solved, redrawn, converted, saved, and solved again from the links that are written."""

from dataclasses import replace
from functools import cache

import pytest

from cluegraph.verdict import Verdict
from converters import links
from converters.reading import saved
from converters.reading.reader import read
from tests import ROOT
from tests.converters.reading.crosswords import fills, mixed, sketch, squares, triangles
from z3model.decide import decide

FIXTURES = ROOT / "fixtures" / "kakuro"
SMALL = r"""
#   3\ \     24\ 18\ 17\ 4\ _ 18\22 .
\4  .  31\32 .   .   .   .  _ .     .
\23 .  .     .   3   .   .
\   .  9     .   0   .   .  _ .     .
\31 .  .     .   .   7   9  _ .     \-
\24 .  .     .   .   .   .
_
6\  16\-
.   .
"""


@cache
def fixture(name):
    return links.decode((FIXTURES / f"{name}.txt").read_text("utf-8"))


def graph(document):
    reading = read(document)
    assert not reading.unread
    return reading.graph


@cache
def answer(name):
    outcome = decide(graph(fixture(name)))
    assert outcome.verdict == Verdict.UNIQUE
    return outcome.solutions[0].answer()


@pytest.mark.parametrize("name", ["plain", "tiles-small", "tiles"])
def test_each_is_unique_with_its_stored_answer(name):
    document = fixture(name)
    found, stored = answer(name).shifted(graph(document).board.origin), document.stored.answer
    assert {c: "".join(map(str, held)) for c, held in found.digits.items() if held} == {
        c: "".join(map(str, held)) for c, held in stored.digits.items() if held
    }
    assert set(map(frozenset, found.loop or ())) == set(map(frozenset, stored.loop or ()))


def test_the_answer_has_tiles_digits_and_a_directed_loop():
    found = answer("tiles-small")
    assert len(found.tiles) == 3
    assert sorted(found.labels.values()) == ["16\\-", "18\\22", "6\\", "\\-"]
    assert found.directed
    assert [b for _, b in found.loop[:-1]] == [a for a, _ in found.loop[1:]]


@pytest.mark.parametrize(
    ("paint", "dark", "gaps"),
    [(mixed, True, "holes"), (fills, False, "erased"), (squares, True, "masked"), (triangles, False, "outlined")],
)
@pytest.mark.parametrize("app", ["penpa", "sudokupad"])
def test_another_drawing_in_either_app_is_the_same_puzzle(paint, dark, gaps, app):
    original = fixture("tiles-small")
    redrawn = sketch(SMALL, paint, dark, gaps, rules=original.rules)
    assert graph(links.decode(links.encode(redrawn, app).text)) == graph(original)


@pytest.mark.parametrize("name", ["plain", "tiles"])
def test_a_round_trip_through_both_apps_keeps_the_puzzle(name):
    document = original = fixture(name)
    for app in ("sudokupad", "penpa", "sudokupad"):
        document = links.decode(links.encode(replace(document, native=None), app).text)
        assert graph(document) == graph(original)


def test_a_saved_reading_gives_the_same_puzzle():
    document = fixture("tiles")
    again = read(document, saved=saved.dump(read(document)))
    assert not again.unread
    assert again.graph == graph(document)


def test_the_note_on_entering_two_digits_is_harmless():
    document = fixture("tiles-small")
    noted = replace(document, rules=f"{document.rules}\n{read(document).answer_note}")
    assert "ascending" in noted.rules
    assert graph(noted) == graph(document)


def test_the_benchmarks_are_read_in_full():
    for name, size, tiles in (("kakuro-30", 30, 0), ("kakuro-tiles-13", 13, 15)):
        found = graph(links.decode((FIXTURES.parents[1] / "benchmarks" / "puzzles" / f"{name}.txt").read_text("utf-8")))
        assert (found.board.rows, sum(most for layer in found.layers for _, most in getattr(layer, "copies", ()))) == (
            size,
            tiles,
        )
