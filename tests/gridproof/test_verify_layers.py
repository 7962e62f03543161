"""Each kind of slip, planted in a deconstruction with liars and in a jigsaw kakuro, is named in the report."""

import re
from dataclasses import replace

import pytest

import gridproof
from cluegraph.document import StoredAnswer
from cluegraph.drawing import Text
from converters import links
from converters.reading.reader import read
from tests.gridproof.support import FIXTURES, labels
from z3model.decide import decide

ROOMS = replace(links.decode((FIXTURES / "deconstruction" / "small.txt").read_text()), native=None, stored=None)
KAKURO = replace(links.decode((FIXTURES / "kakuro" / "tiles-small.txt").read_text()), native=None)


def text(document):
    return links.encode(document, "json").text


def verify(document, **options):
    return gridproof.verify(text(document), **options)


def retexted(document, old, new):
    """The first text that says `old` says `new`."""
    wrong = next(mark for mark in document.marks if isinstance(mark, Text) and mark.text == old)
    return replace(document, marks=tuple(replace(m, text=new) if m is wrong else m for m in document.marks))


def assert_minimal(document, conflict):
    """By solving afresh, with none of the report's guards or cores."""
    graph = read(document).graph
    basics = tuple(clue for clue in graph.clues if clue.role == "basic")

    def verdict(clues):
        return decide(replace(graph, clues=(*basics, *clues))).verdict

    assert verdict(conflict) == "none"
    assert all(verdict([clue for clue in conflict if clue is not gone]) != "none" for gone in conflict)


def test_deconstruction_with_a_wrong_given():
    draft = replace(ROOMS, givens={**ROOMS.givens, (6, 0): "8"})
    report = verify(draft)
    assert report.verdict == "none" and "given 8 at r7c1" in labels(report.conflict)
    assert "given 8 at r7c1 (one solution, where the cell holds 5)" in str(report)
    assert_minimal(draft, report.conflict)


def test_deconstruction_with_a_given_missing():
    givens = {cell: digit for cell, digit in ROOMS.givens.items() if cell != (6, 4)}
    report = verify(replace(ROOMS, givens=givens))
    assert report.verdict == "multiple" and report.differences and report.layers["digits"] is False
    assert report.candidates[3, 3] == (-1,) and report.layers["regions"] is True
    mended = givens | {cell: str(digit) for cell, digit in report.givens.items()}
    assert gridproof.solve(text(replace(ROOMS, givens=mended))).verdict == "unique"


def test_deconstruction_with_a_spare_given_and_a_wrong_stored_answer():
    digits = gridproof.solve(text(ROOMS)).answer.digits
    wrong = StoredAnswer(gridproof.Answer({**digits, (0, 2): (2,), (0, 0): (7,)}))
    report = verify(replace(ROOMS, givens={**ROOMS.givens, (0, 5): "9"}, stored=wrong))
    assert "given 9 at r1c6" in labels(report.redundant) and len(report.result.lies) == 4
    assert (report.stored_answer, report.stored_cells) == ("differs", ((0, 0), (0, 2)))
    assert [len(clue.cells) for clue in report.stored_breaks if "X" in clue.label] == [6], "the whole liar group"


def test_deconstruction_against_a_link_with_a_dot_moved():
    marks = tuple(replace(mark, at=(6.0, 1.5)) if mark.at == (5.0, 1.5) else mark for mark in ROOMS.marks)
    comparison = verify(ROOMS, against=text(replace(ROOMS, marks=marks))).against
    (here,), (there,) = comparison.only_here, comparison.only_there
    assert comparison.same is False and "black dots" in here.label and (6, 1) in set(there.cells) - set(here.cells)


def test_kakuro_with_a_wrong_sum():
    draft = retexted(KAKURO, "3", "33")
    report = verify(draft)
    assert report.verdict == "none" and "33 down at r1c2" in labels(report.conflict)
    assert labels(report.mends) == labels(report.stored_breaks) == ["33 down at r1c2"]
    assert_minimal(draft, report.conflict)


def test_kakuro_whose_loop_is_ambiguous():
    rules = "\n".join(line.partition(" In each S-cell")[0] for line in KAKURO.rules.split("\n"))
    singles = {cell: str(held[0]) for cell, held in KAKURO.stored.answer.digits.items() if len(held) == 1}
    report = verify(replace(KAKURO, rules=rules, givens=singles), count=2)
    assert report.verdict == "multiple" and report.stored_answer == "matches"
    assert report.layers["tiles"] is True and report.layers["loop"] is False
    assert "the loop has at least" in str(report) and "Given digits alone cannot" in str(report)


def test_kakuro_with_a_spare_given_a_wrong_stored_digit_and_a_twin():
    answer = KAKURO.stored.answer
    wrong = StoredAnswer(replace(answer, digits={**answer.digits, (5, 1): (5,)}))
    report = verify(replace(KAKURO, givens={**KAKURO.givens, (1, 1): "3"}, stored=wrong), against=text(KAKURO))
    assert "given 3 at r2c2" in labels(report.redundant) and labels(report.against.only_here) == ["given 3 at r2c2"]
    assert report.stored_cells == ((5, 1),) and "24 across at r6c1" in labels(report.stored_breaks)
    assert links.decode(report.result.links["penpa"]).stored.answer == answer


@pytest.mark.parametrize(("genre", "layer"), [("masyu", "loop"), ("tapa", "shaded"), ("star-battle", "marks")])
def test_a_pencil_puzzle_s_stored_layer_is_compared(genre, layer):
    right = links.decode(gridproof.solve(FIXTURES / "pencil" / f"{genre}.txt").links["penpa"])
    assert verify(right).stored_answer == "matches"
    short = replace(right.stored.answer, **{layer: getattr(right.stored.answer, layer)[1:]})
    report = verify(replace(right, stored=StoredAnswer(short)))
    assert report.stored_answer == "differs" and 1 <= len(report.stored_cells) <= 2
    assert report.stored_breaks or "not well formed" in str(report)


def test_printed_clues_show_in_the_grid():
    assert "░31\\32░" in str(gridproof.solve(text(KAKURO)))
    assert {"○", "●"} <= set(str(gridproof.solve(FIXTURES / "pencil" / "masyu.txt")))
    for genre, pattern in (("yajilin", r"\d[↑←→↓]"), ("tents", r"\bT\b"), ("tapa", r"\d,\d")):
        assert re.search(pattern, str(gridproof.solve(FIXTURES / "pencil" / f"{genre}.txt")).partition("Unique")[0])
