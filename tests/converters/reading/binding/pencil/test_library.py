"""What holds of every genre that is a script, and of variants."""

from dataclasses import replace

import pytest

import gridproof
from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer
from cluegraph.drawing import Line, Shape
from converters import links
from rulescript.library.genres import index, plain
from tests.gridproof.support import FIXTURES, UNREADABLE, labels, link, small

GENRES = {plain(genre.title): genre.examples[0] for genre in index().values()}


def drawn(name, **changes):
    return links.encode(replace(links.decode(GENRES[name]), **changes), "json").text


def test_there_are_sixty_genres_and_no_name_means_two():
    genres = set(index().values())
    assert len(genres) == 60
    assert all(index()[plain(name)] == genre for genre in genres for name in genre.names)


@pytest.mark.parametrize("name", GENRES)
def test_its_link_checks_its_answer_and_a_strange_mark_is_reported(name):
    result = gridproof.solve(GENRES[name])
    assert result.verdict == "unique"
    again = gridproof.verify(result.links["penpa"], timeout=10)
    assert again.verdict == "unique" and again.stored_answer == "matches"
    marks = (*links.decode(GENRES[name]).marks, Shape((1.5, 1.5), 0.5, 0.5, False, "#ff0000", angle=45))
    assert gridproof.inspect(drawn(name, marks=marks)).unread


@pytest.mark.parametrize(
    ("about", "read"),
    [
        ({"rules": "Aqre"}, True),
        ({"rules": "", "title": "Aqre #3 (hard)"}, True),
        ({"rules": "", "tags": ("aqre",)}, True),
        ({"rules": "", "title": "Aqre (Mysterious)"}, False),
        ({"rules": "Aqre (Mysterious)"}, False),
        ({"rules": f"Standard Aqre rules apply. {UNREADABLE}"}, False),
        ({"rules": "Aqre", "tags": ("variant",)}, False),
    ],
)
def test_only_a_plain_name_is_read(about, read):
    assert (gridproof.solve(drawn("aqre", **{"title": ""} | about)).verdict == "unique") == read


def test_a_sudoku_is_not_taken_for_the_genre_in_its_title():
    assert "given 1 at r1c1" in labels(gridproof.inspect(link(small(rules="", title="Snake", marks=()))).clues)


@pytest.mark.parametrize("name", ["aqre", "nurikabe"])
def test_a_variant_adds_and_drops_rules(name):
    path = GENRES[name]
    shaded = (0, 1) in gridproof.solve(path).answer.shaded
    verdicts = [
        gridproof.solve(path, script=f'genre("{name}")\nassert dark[r1c2] == {so}').verdict for so in (True, False)
    ]
    assert verdicts == (["unique", "none"] if shaded else ["none", "unique"])
    part = {"aqre": "room count", "nurikabe": "shaded cells are connected"}[name]
    assert gridproof.solve(path, script=f'genre("{name}", without=["{part}"])').verdict == "multiple"
    with pytest.raises(gridproof.InputError, match=f"Line 1 .* no rule called .*{part}"):
        gridproof.solve(path, script=f'genre("{name}", without=["wombats"])')


def test_a_variant_reaches_the_loop():
    masyu = FIXTURES / "pencil" / "masyu.txt"
    verdicts = [
        gridproof.solve(masyu, script=f'genre("Masyu")\nassert loop.{way}[r1c6]').verdict
        for way in ("turns", "straight")
    ]
    assert verdicts == ["unique", "none"]


def test_letters_are_shown_and_checked_as_letters():
    result = gridproof.solve(GENRES["easyasabc"])
    shown = {text for row in result.to_json()["answer"]["digits"] for text in row} - {""}
    document = links.decode(result.links["penpa"])
    assert shown == {text.upper() for text in document.stored.letters.values()} >= {"A", "B"}
    swapped = {cell: {"a": "b", "b": "a"}.get(text, text) for cell, text in document.stored.letters.items()}
    wrong = links.encode(replace(document, stored=StoredAnswer(Answer({}), swapped)), "json").text
    assert gridproof.verify(wrong).stored_answer == "differs"


def test_a_guess_gives_a_verdict_only_if_it_is_unique():
    puzzle, script = link(small(rules="", marks=())), 'guess("it is a sudoku")\nsudoku()\n'
    result = gridproof.solve(puzzle, script=script + "assert r1c1 == r1c2")
    assert (result.verdict, [note.text for note in result.unread]) == ("incomplete", ["it is a sudoku"])
    result = gridproof.solve(FIXTURES / "sudoku" / "classic.txt", script=script)
    assert result.verdict == "unique" and "it is a sudoku" in result.assumed


def test_a_given_border_parts_two_regions_of_a_fillomino():
    document = Document(1, 3, givens={(0, 0): "?"}, rules="Fillomino")
    walled = replace(document, marks=(Line(((0, 1), (1, 1)), width=0.08),))
    assert [gridproof.verify(links.encode(one, "json").text).count for one in (document, walled)] == [3, 1]


@pytest.mark.parametrize("name", ["hashi", "juosan", "shakashaka"])
def test_what_is_drawn_for_labels_is_checked_and_saved(name):
    result = gridproof.solve(GENRES[name])
    document = links.decode(result.links["penpa"])
    assert not result.losses["penpa"] and len(document.stored.answer.figures) == len(result.answer.figures) > 0
    assert links.decode(links.encode(document, "json").text).stored == document.stored
    short = StoredAnswer(replace(document.stored.answer, figures=document.stored.answer.figures[1:]))
    assert gridproof.verify(links.encode(replace(document, stored=short), "penpa").text).stored_answer == "differs"
