"""Each kind of slip, planted in a small sudoku, is named in the report."""

from dataclasses import replace

import pytest

import gridproof
from cluegraph.answer import Answer
from cluegraph.document import StoredAnswer
from cluegraph.drawing import Cage, Shape
from cluegraph.errors import OutOfTime
from cluegraph.geometry import rectangle
from converters import links
from converters.sudokupad.write import packed
from gridproof.verification import code
from tests.brute import board
from tests.gridproof.support import (
    FIXTURES,
    RULES,
    SOLUTION,
    UNREADABLE,
    labels,
    link,
    run,
    run_json,
    small,
    stored,
)
from z3model.session import Session

SWAPPED = ("1243", *SOLUTION[1:])
OPEN = "r1c3 r1c4 r2c1 r2c2 r3c3 r4c1 r4c4"
"""Givens that leave the 1s and 2s of rows 1 and 3 free to change places."""


def verify(document, **options):
    return gridproof.verify(link(document), **options)


def with_solution_text(text):
    """A SudokuPad link whose answer check is just this."""
    data = links.decode(link()).native["puzzle"]
    return "https://sudokupad.app/scl" + packed(data | {"metadata": data["metadata"] | {"solution": text}})


def test_a_mistyped_total_is_named_with_what_it_should_be():
    report = verify(small(total=3))
    assert report.verdict == "none" and len(report.conflict) == 2 and "killer cage 3 at r1c3" in labels(report.conflict)
    assert labels(report.mends) == ["killer cage 3 at r1c3"]
    assert "cage 6 at r1c3 (one solution, where it comes to 7)" in str(verify(small(givens=f"{OPEN} r1c1", total=6)))


def test_a_mistyped_given_is_named_with_what_it_should_be():
    document = small(givens=f"{OPEN} r1c1 r3c2")
    report = verify(replace(document, givens={**document.givens, (2, 1): "3"}))
    assert "given 3 at r3c2 (one solution, where the cell holds 1)" in str(report)


def test_two_slips_have_no_single_mend():
    report = verify(small(givens="", marks=(Cage(((0, 0), (0, 1)), "8"), Cage(((3, 0), (3, 1)), "2"))))
    assert len(report.conflict) == 1 and report.mends == () and "more than one slip" in str(report)


def test_a_grid_that_is_at_fault_itself_has_its_regions_named():
    regions = ((*rectangle(1, 3), (1, 3)), ((0, 3), *rectangle(1, 3, 1)), rectangle(2, 2, 2), rectangle(2, 2, 2, 2))
    report = verify(small(givens="", marks=(), regions=regions))
    assert report.verdict == "none" and report.conflict and {clue.role for clue in report.conflict} == {"basic"}


def test_several_solutions_are_shown_counted_and_settled():
    report = verify(small(givens=OPEN))
    assert report.verdict == "multiple" and report.differences == ((0, 0), (0, 1), (2, 0), (2, 1))
    assert (report.count, report.count_exact) == (2, True) and "exactly 2 solutions" in str(report)
    assert report.candidates[0, 0] == (1, 2) and report.candidates[3, 1] == (3,)
    assert len(report.givens) == 1 and set(report.givens) < set(report.differences)
    assert str(report).count("[1]") == 4


@pytest.mark.parametrize(("cap", "count", "exact"), [(5, 5, False), (47, 47, False), (48, 48, True), (49, 48, True)])
def test_a_capped_count_is_never_shown_as_exact(cap, count, exact):
    report = verify(small(givens=""), count=cap)
    assert (report.count, report.count_exact) == (count, exact)
    assert f"{'exactly' if exact else 'at least'} {count} solutions" in str(report)


def test_the_givens_suggested_lead_to_the_stored_answer():
    for rows in (SOLUTION, ("2134", "3412", "1243", "4321")):
        report = verify(small(givens=OPEN, stored=stored(rows)))
        assert report.stored_answer == "matches"
        assert report.givens and all(int(rows[r][c]) == digit for (r, c), digit in report.givens.items())


def test_spare_clues_one_at_a_time_are_not_spare_together():
    report = verify(small(givens=f"{OPEN} r1c1 r3c1"))
    either = {"given 1 at r1c1", "given 2 at r3c1"}
    assert either < set(labels(report.redundant)) and not either <= set(labels(report.removable))
    assert "killer cage 7 at r1c3" in labels(report.redundant) and "one at a time" in str(report)


def test_a_whole_rule_can_be_spare_and_a_dot_under_it_has_a_caveat():
    dots = tuple(Shape((r + 0.5, 2), 0.3, 0.3, True, "#ffffff", "#000000", over=True) for r in (0, 3))
    dots += tuple(replace(dots[0], at=(r + 0.5, c)) for r in range(4) for c in (1, 3))
    dots += tuple(replace(dots[0], at=(2, c + 0.5)) for c in (0, 3))
    rules = "Normal sudoku rules apply. Digits separated by a white dot are consecutive. All possible dots are given."
    report = verify(small(marks=dots, rules=rules))
    assert report.verdict == "unique" and [clue for clue in report.redundant if clue.role == "rule"]
    assert "Erasing a mark" in str(report)


@pytest.mark.parametrize("app", ["sudokupad", "penpa"])
def test_a_wrong_stored_answer_is_located_and_mended(app):
    code, report = run_json("verify", link(small(stored=stored(SWAPPED)), app))
    assert (code, report["verdict"], report["stored_answer"]) == (1, "unique", "differs")
    assert report["stored_cells"] == [[0, 2], [0, 3]]
    assert [clue["label"] for clue in report["stored_breaks"]] == ["column 3", "column 4"]
    code, mended = run_json("verify", report["links"][app])
    assert (code, mended["stored_answer"]) == (0, "matches")


def test_the_stored_answer_of_a_broken_puzzle_points_at_the_slip():
    report = verify(small(total=3, stored=stored()))
    assert (report.stored_answer, labels(report.stored_breaks)) == ("differs", ["killer cage 3 at r1c3"])
    assert verify(small(givens=OPEN, stored=stored(("1134", *SOLUTION[1:])))).stored_answer == "differs"


@pytest.mark.parametrize(
    ("text", "words"),
    [("".join(SOLUTION)[:-1], "15 entries"), ("1B" + "".join(SOLUTION)[2:], "capital")],
)
def test_a_check_that_the_app_can_never_accept(text, words):
    done = run("verify", with_solution_text(text))
    assert done.exit_code == 1 and words in done.stdout and "https://sudokupad.app/" in done.stdout


def test_a_stray_letter_is_no_digit_and_an_unchecked_cell_is_no_fault():
    assert gridproof.verify(with_solution_text("1z" + "".join(SOLUTION)[2:])).stored_cells == ((0, 1),)
    partial = gridproof.verify(with_solution_text("1234" + "?" * 12))
    assert partial.stored_answer == "matches" and "only 4 of the 16" in str(partial)


def test_a_half_finished_solving_layer_is_not_taken_for_givens():
    progress = StoredAnswer(Answer({(0, 0): (1,), (0, 1): (2,)}))
    report = gridproof.verify(links.encode(small(givens=OPEN, stored=progress), "penpa", edit=True).text)
    assert (report.verdict, report.count) == ("multiple", 2)


def test_nothing_is_claimed_of_a_puzzle_that_was_not_all_read(tmp_path):
    for document in (small(), small(total=3), small(givens=OPEN)):
        draft = link(replace(document, rules=f"{RULES} {UNREADABLE}", stored=stored(SWAPPED)))
        code, report = run_json("verify", draft, "--against", draft, "--publish", tmp_path / "out")
        assert (code, report["verdict"], report["unread"]) == (3, "incomplete", [UNREADABLE])
        assert not any(report[key] for key in ("conflict", "redundant", "differences", "count", "stored_cells"))
        assert report["stored_answer"] is None or report["stored_faults"]
        assert report["against"]["same"] is None and "links" not in report and not (tmp_path / "out").exists()


def test_two_apps_links_of_one_puzzle_are_the_same():
    penpa = FIXTURES / "sudoku" / "variant.txt"
    assert gridproof.verify(penpa, against=gridproof.solve(penpa).links["sudokupad"]).against.same


def test_what_differs_between_two_links_is_named():
    other = small(givens="r1c1 r2c3 r3c1 r3c4 r4c1", total=6, stored=stored(SWAPPED))
    code, report = run_json("verify", link(small(stored=stored())), "--against", link(other, "penpa"))
    here, there = ({clue["label"] for clue in report["against"][key]} for key in ("only_here", "only_there"))
    assert (code, report["against"]["same"]) == (1, False)
    assert (here, there) == ({"given 3 at r4c2", "killer cage 7 at r1c3"}, {"given 4 at r4c1", "killer cage 6 at r1c3"})
    assert "r1c3, r1c4" in report["against"]["differences"][0]


def test_an_unread_sentence_in_the_other_link_leaves_the_comparison_open():
    assert run("verify", link(), "--against", link(small(rules=f"{RULES} {UNREADABLE}"))).exit_code == 3


@pytest.mark.parametrize("document", [small(stored=stored()), small(total=3), small(givens=OPEN, stored=stored())])
def test_when_time_runs_out_what_was_found_is_kept_and_the_rest_is_called_unproved(document, monkeypatch):
    whole, possible, queries = verify(document), Session.possible, []
    assert whole.unproved == []

    def limited(session, *arguments):
        queries.append(session)
        if len(queries) > allowed:
            if hasattr(session, "deadline"):
                session.deadline.left = lambda: 0.0
            raise OutOfTime
        return possible(session, *arguments)

    monkeypatch.setattr(Session, "possible", limited)
    for allowed in (2, 3, 4):  # noqa: B007
        queries.clear()
        report = verify(document)
        assert report.verdict == whole.verdict and report.unproved and "unproved" in str(report.findings[-1])
        assert set(report.redundant) <= set(whole.redundant) and set(report.mends) <= set(whole.mends)
        assert "No clue is spare" not in str(report) and "No single clue" not in str(report)


def test_the_verdict_comes_first_and_findings_come_one_by_one():
    seen = []
    report = verify(small(), on_finding=lambda finding, so_far: seen.append((finding, so_far.redundant)))
    assert [finding for finding, _ in seen] == report.findings and seen[0][0].title.startswith("Unique")
    assert not seen[0][1] and seen[-1][1]
    assert run("verify", link()).stdout == f"{report}\n"


def test_publishing(tmp_path):
    draft = link(small(title='<script>alert("x")</script>'))
    done = run("verify", draft, "--publish", tmp_path / "a" / "b", "--code", "row 3, column 2")
    files = {path.name: path.read_bytes() for path in (tmp_path / "a" / "b").iterdir()}
    assert done.exit_code == 0 and len(files) == 8 and files["code.txt"] == b"21432413\n"
    assert files["puzzle.png"] != files["solution.png"]
    assert links.decode(files["penpa.txt"].decode()).stored.answer.digits == stored().answer.digits
    snippet = files["snippet.html"].decode()
    assert "<script" not in snippet and "Row 3, then column 2" in snippet and "21432413" not in snippet


@pytest.mark.parametrize(("document", "recipe", "status"), [(small(givens=OPEN), "row 1", 1), (small(), "row 5", 2)])
def test_nothing_is_published_unless_all_of_it_can_be(tmp_path, document, recipe, status):
    done = run("verify", link(document), "--publish", tmp_path / "out", "--code", recipe)
    assert done.exit_code == status and "Nothing was published" in done.stderr and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("recipe", "wanted"),
    [
        ("Rows 1-2", "12343412"),
        ("rows 4 and 1; col 1", "432112341324"),
        ("r2, c4", "34124231"),
        ("box 2, r4c1", "34124"),
    ],
)
def test_recipes(recipe, wanted):
    grid = board(4, 4, (1, 2, 3, 4), small().regions)
    assert code.solution_code(code.parse(recipe), grid, stored().answer, None)[0] == wanted


@pytest.mark.parametrize("recipe", ["", "7", "row", "row column 2", "row 2 backwards", "rows 3-1", "diagonal"])
def test_a_recipe_is_read_in_full_or_refused(recipe):
    with pytest.raises(gridproof.InputError):
        code.parse(recipe)
