"""What is written is the puzzle that was given: nothing leaks, and nothing is lost without a word."""

import json
from dataclasses import replace

import pytest

import gridproof
from cluegraph import deadline
from cluegraph.answer import Answer
from cluegraph.document import StoredAnswer
from cluegraph.drawing import Cage, Line, Text
from cluegraph.errors import InputError
from cluegraph.geometry import centre
from converters import links
from converters.intake.opening import from_data
from converters.penpa.payload import Payload
from tests.converters.reading.sheets import sketch
from tests.converters.samples import SOLUTION, blank, fpuzzles, maker, scl
from tests.gridproof.support import FIXTURES, RULES, UNREADABLE, link, run, run_json, small, stored

FILLED = [{"value": int(digit)} for digit in SOLUTION]
ANSWERED = {
    "metadata": scl(metadata={"solution": SOLUTION}),
    "old metadata and cage": scl(metaData={"solution": SOLUTION}, cages=[{"value": f"solution: {SOLUTION}"}]),
    "top level": scl(solution=SOLUTION),
    "list": fpuzzles(solution=list(map(int, SOLUTION)), cage=[{"value": f"solution: {SOLUTION}"}]),
    "filled grid": fpuzzles(grid=[FILLED[n : n + 4] for n in range(0, 16, 4)]),
    "editor": maker(cells=FILLED, export={"sudokuPad": {"solution": {"type": "string", "value": SOLUTION}}}),
}


def digits_of(data):
    return "".join(filter(str.isdigit, json.dumps(data)))


@pytest.mark.parametrize("target", ["json", "sudokupad", "fpuzzles"])
@pytest.mark.parametrize("place", ANSWERED)
def test_a_stripped_answer_is_nowhere(place, target):
    assert SOLUTION in digits_of(ANSWERED[place])
    after = links.decode(gridproof.convert(json.dumps(ANSWERED[place]), target, answer="strip").text)
    assert SOLUTION not in digits_of(after.native)
    assert after.stored is from_data(after.native["puzzle"], "").stored is None


@pytest.mark.parametrize("edit", [False, True])
@pytest.mark.parametrize("target", ["json", "penpa"])
def test_a_stripped_penpa_link_has_neither_check_nor_solving_layer(edit, target):
    source = links.encode(small(stored=stored()), "penpa", edit=edit).text
    payload = Payload(**links.decode(gridproof.convert(source, target, answer="strip").text).native)
    assert (payload.answer, replace(payload, extras={}).solver["number"]) == (None, {})


def test_the_published_picture_of_a_fog_puzzle_has_only_what_shows(tmp_path):
    foggy = small(fog=((0, 0), (0, 1)), marks=(Cage(((0, 2), (0, 3)), "7"),))
    assert run("verify", link(foggy), "--publish", tmp_path).exit_code == 0
    shown, solved = ((tmp_path / name).read_text() for name in ("puzzle.svg", "solution.svg"))
    assert (shown.count("<text"), ">7<" in shown, ">7<" in solved) == (1, False, True)


def test_a_line_is_cut_where_it_enters_the_fog():
    line = Line((centre((0, 0)), centre((0, 3))), "#123456", 0.2)
    drawn = gridproof.render(link(small(fog=((0, 0),), marks=(line,)))).decode()
    (path,) = (part for part in drawn.split("\n") if "#123456" in part)
    assert "3.5" not in path


def test_the_page_folds_the_solution_away():
    page = gridproof.verify(link()).to_html()
    assert page.count('aria-label="A solution"') + page.count("<pre>") == page.count("<details>") == 1


OPEN = small("r1c1 r2c3 r3c1 r3c4", marks=(), rules="Normal sudoku rules apply.")


@pytest.mark.parametrize("rule", ["r4c1 r4c2: sum 7", "statement r4c1 is greater than r4c2"])
def test_an_added_rule_goes_into_every_link_and_the_snippet(rule, tmp_path):
    source = link(small("r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4 r3c2 r3c4", marks=(), rules=OPEN.rules))
    assert run("verify", source, "--rule", rule, "--publish", tmp_path).exit_code == 0
    for app, written in gridproof.solve(source, bindings=[rule]).links.items():
        assert written == (tmp_path / f"{app}.txt").read_text().strip()
        assert len(gridproof.inspect(written).clues) == len(gridproof.inspect(source).clues) + 1
        assert links.decode(written).rules.splitlines()[-1] in (tmp_path / "snippet.html").read_text()


def test_a_whole_grid_rule_is_put_into_words():
    written = gridproof.convert(link(OPEN), "penpa", bindings=["anti-knight"]).text
    assert [clue.label for clue in gridproof.inspect(written).clues if clue.role == "rule"] == ["anti-knight rule"]


def test_a_rule_that_stands_for_a_sentence_is_not_said_twice():
    rules = "Normal sudoku rules apply. Each cage gobbles up its number."
    result = gridproof.solve(link(small(rules=rules)), bindings=["cages: sum"], ignore=["gobbles"])
    assert links.decode(result.links["penpa"]).rules == rules


def test_a_rule_with_no_words_gets_no_link(tmp_path):
    rule = "r4c1 r4c2 r4c3: sequence"
    result = gridproof.solve(link(), bindings=[rule])
    assert (result.verdict, result.links) == ("unique", {})
    assert rule in result.warnings[-1]
    done = run("verify", link(), "--rule", rule, "--publish", tmp_path / "out")
    assert (done.exit_code, (tmp_path / "out").exists()) == (2, False)


def test_the_snippet_states_typed_constraints(tmp_path):
    grid = [[{"value": int(SOLUTION[4 * r + c]), "given": True} for c in range(4)] for r in range(4)]
    run("verify", json.dumps(fpuzzles(grid=grid, odd=[{"cell": "R1C1"}])), "--publish", tmp_path)
    assert "is odd" in (tmp_path / "snippet.html").read_text()


def test_an_edited_reading_is_not_written_over(tmp_path):
    path = tmp_path / "reading.toml"
    assert [run("inspect", link(small(total=n)), "--save", path).exit_code for n in (7, 6)] == [0, 0]
    path.write_text(edited := path.read_text().replace("rules = []", 'rules = ["anti-king"]'))
    assert (run("inspect", link(), "--save", path).exit_code, path.read_text()) == (2, edited)


@pytest.mark.parametrize(
    ("rules", "kept"),
    [
        (RULES.replace("add up", "sum"), True),
        (f"{RULES} Digits in a cage are consecutive.", True),
        (RULES.replace("add up", "multiply"), False),
        (f"{RULES} {UNREADABLE}", False),
    ],
)
def test_new_rules_keep_the_check_only_if_it_is_right(rules, kept):
    converted = gridproof.convert(link(small(stored=stored())), "sudokupad", rules=rules)
    assert (bool(links.decode(converted.text).stored), bool(converted.losses)) == (kept, not kept)


@pytest.mark.parametrize("target", ["penpa", "sudokupad"])
@pytest.mark.parametrize(
    "cover",
    [
        {"arrow": [{"cells": ["R2C2"], "lines": [["R2C2", "R3C3"]]}]},
        {"thermometer": [{"lines": [["R2C2", "R2C3"]]}]},
        {"betweenline": [{"lines": [["R2C2", "R2C3", "R2C4"]]}]},
    ],
)
def test_an_odd_circle_shows_through_another_mark(cover, target):
    converted = gridproof.convert(json.dumps(fpuzzles(odd=[{"cell": "R2C2"}, {"cell": "R4C1"}], **cover)), target)
    assert not converted.losses
    assert "odd circle at r2c2" in [clue.label for clue in gridproof.inspect(converted.text).clues]


def test_a_link_that_reads_as_another_puzzle_is_a_loss():
    cage = {"cells": [[0, 1], [0, 2], [1, 2]], "value": 5, "unique": False}
    status, out = run_json(
        "convert", json.dumps(scl(cages=[cage], metadata={"rules": RULES})), "--to", "penpa", "--strict"
    )
    assert status == 2
    assert out["losses"][0].startswith("Read back, the new link")


def with_scratch(edit):
    """A Penpa+ link whose answer has a 7 in the margin."""
    answer = Answer(stored().answer.digits | {(-1, 0): (7,)})
    titled = small(marks=(*small().marks, Text((-0.5, 3.5), "Enjoy", 0.3)), stored=StoredAnswer(answer))
    return links.encode(titled, "penpa", edit=edit).text


@pytest.mark.parametrize("target", ["penpa", "sudokupad"])
def test_a_scratch_digit_in_the_margin_stays_out_of_the_check(target):
    converted = gridproof.convert(with_scratch(edit=True), target)
    assert "7 outside the grid" in converted.warnings[0]
    assert gridproof.verify(converted.text).stored_answer == "matches"


def test_a_check_with_a_scratch_digit_differs():
    done = run("verify", with_scratch(edit=False))
    assert (done.exit_code, "demands 7 outside the grid" in done.stdout) == (1, True)


def test_green_steps_of_a_loop_must_be_traced_over():
    step = Line((centre((0, 0)), centre((0, 1))), "#208020", 0.079)
    drawn = replace(sketch(". . . / . # . / . . .", rules="Simple loop"), format="json")
    source = links.encode(replace(drawn, marks=(*drawn.marks, step)), "penpa").text
    assert any("traced over" in loss for loss in gridproof.solve(source).losses["penpa"])


def test_too_many_choices_are_refused_by_name():
    with pytest.raises(InputError, match="empty cells times its digits"):
        gridproof.solve(json.dumps(fpuzzles(grid=blank(64))))


def test_running_out_of_memory_is_no_defect(monkeypatch):
    monkeypatch.setattr(deadline, "MEMORY", 0)
    monkeypatch.setattr(deadline, "_FIRST_LOOK", 0)
    status, out = run_json("solve", FIXTURES / "sudoku" / "variant.txt")
    assert (status, "memory" in out["error"], "defect" in out["error"]) == (2, True, False)
