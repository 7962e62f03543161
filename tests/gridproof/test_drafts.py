"""What `verify` says of a puzzle that is not finished."""

from dataclasses import replace
from itertools import islice

import pytest

import gridproof
from cluegraph.deadline import Deadline
from cluegraph.drawing import Cage, Line
from cluegraph.errors import OutOfTime
from converters import links
from converters.pieces import exchanged, pieces
from gridproof.puzzle import Puzzle
from gridproof.verification.answers import parts
from tests.gridproof.support import FIXTURES, RULES, labels, link, run, run_json, small
from z3model.questions.asking import Asker
from z3model.questions.several import Several

CAGES = (Cage(((0, 2), (0, 3)), "7"), Cage(((1, 0), (1, 1)), "7"), Cage(((3, 2), (3, 3)), "6"))
LIARS = f"{RULES} Two of the three cages are true, and one is false."


@pytest.mark.parametrize(
    ("genre", "layer"),
    [("masyu", "loop"), ("nurikabe", "shaded"), ("slitherlink", "edges"), ("akari", "marks"), ("fillomino", "edges")],
)
def test_what_is_forced_is_what_all_solutions_share(genre, layer):
    document = links.decode((FIXTURES / "pencil" / f"{genre}.txt").read_text())
    clues = [piece for piece in pieces(document) if piece.number or genre == "masyu"]
    drafts = (links.encode(exchanged(document, clues[:n], []), "json").text for n in range(1, len(clues)))
    draft = next(text for text in drafts if gridproof.solve(text).verdict == "multiple")
    with Asker(Puzzle(draft, {}).reading.graph, "sat", Deadline(), lambda clue: True) as asker:
        several = Several(asker, [])
        several.count(2000)
    every, report = [parts(one.answer(), layer) for one in several.found], gridproof.verify(draft)
    assert several.all_found and parts(report.prospect.always, layer) == frozenset.intersection(*every)
    assert report.prospect.never != gridproof.Answer() and not parts(report.prospect.never, layer) & set().union(*every)
    assert "What every solution has" in str(report) and 'aria-label="The candidates"' in report.to_html()


def test_only_candidates():
    draft = link(small("r1c1 r2c3"))
    (status, only), whole = run_json("verify", draft, "--only", "candidates"), run_json("verify", draft)[1]
    assert status == 1 and only["candidates"] == whole["candidates"] and whole["givens"]
    assert not only["givens"] and not only["unproved"]
    assert run_json("verify", link(), "--only", "candidates")[1]["candidates"][0] == [["1"], ["2"], ["3"], ["4"]]


def test_candidates_found_in_time_are_kept_and_not_passed_off_as_all(monkeypatch):
    draft, survey = link(small("r1c1")), Several.survey
    exact = gridproof.verify(draft).candidates

    def cut_short(several):
        yield from islice(survey(several), 3)
        raise OutOfTime

    monkeypatch.setattr(Several, "survey", cut_short)
    report = gridproof.verify(draft, only="candidates")
    known, data = report.prospect, report.to_json()
    assert data["candidates"] is None and data["candidates_so_far"] and data["unsettled"] and report.unproved
    assert all(set(known.candidates[cell]) <= set(own) for cell, own in exact.items())
    assert all(known.candidates[cell] == own for cell, own in exact.items() if cell not in known.unsettled)


def test_a_tentative_reading_has_provisional_findings_and_inspect_agrees():
    draft = link(small("r1c1", marks=(), rules="", title="Wombat Sudoku"))
    report, inspected = gridproof.verify(draft), gridproof.inspect(draft).to_json()
    assert report.verdict == "incomplete" and report.candidates and "Provisional: True candidates" in str(report)
    assert inspected["unsure"] == report.to_json()["unread"] != [] and "unsure" in run("inspect", draft).stdout


def test_liars_that_are_not_all_drawn_yet():
    report = gridproof.verify(link(small("r1c1", marks=CAGES[::2], rules=LIARS)))
    (note,) = report.result.unread
    assert report.verdict == "incomplete" and "cages" in note.text and "3 of them, and 2 are drawn" in note.meaning
    assert report.count > gridproof.verify(link(small("r1c1", marks=CAGES[::2]))).count


def test_spare_liars_are_named_one_by_one():
    report = gridproof.verify(link(small("r1c1 r1c3 r2c1 r2c3 r3c1 r3c4 r4c2 r4c3", marks=CAGES, rules=LIARS)))
    assert report.verdict == "unique" and {clue.cells for clue in report.redundant} >= {cage.cells for cage in CAGES}


def test_two_clues_never_share_a_label():
    lines = (Line(((0.5, 0.5), end), "#67f067", 0.15) for end in ((0.5, 1.5), (1.5, 0.5)))
    document = replace(small(), marks=tuple(lines))
    script = 'sudoku()\nfor line in marks("green lines"):\n    assert line[0] < 4\n    assert line[1] > 1'
    found = labels(gridproof.inspect(link(document), script=script).clues)
    assert len(set(found)) == len(found) > 5
    assert len(
        set(found := labels(gridproof.inspect(link(), bindings=["r1c1 r1c2: sum 3", "r1c1 r2c1: sum 3"]).clues))
    ) == len(found)
    assert any(label.endswith("at r1c1 to r2c1") for label in found)
