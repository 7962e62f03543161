"""Scripts through the commands: what is unread, what the clues are, and what comes out."""

import json
from dataclasses import replace

import pytest

import gridproof
from cluegraph.document import Typed
from cluegraph.drawing import Cage, Fill
from converters import links
from tests.converters.reading.drawings import line
from tests.gridproof.support import FIXTURES, RULES, UNREADABLE, link, run, run_json, small, stored
from tests.rulescript.support import read, unread

CAGES = 'for cage in marks("cages"):\n    assert sum(cage) == cage.number\n'
PLAIN = f"sudoku()\n{CAGES}"
FIRST, SECOND = "Normal sudoku rules apply.", "Digits in a cage add up to the number in its corner."
QUOTING = f'rule("{FIRST}")\nsudoku()\nrule("{SECOND}")\n{CAGES}'


@pytest.fixture
def script(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "own.rules").write_bytes(text.encode(encoding))
        return tmp_path / "own.rules"

    return write


@pytest.mark.parametrize(
    ("text", "rules", "left"),
    [
        (PLAIN, UNREADABLE, []),
        (QUOTING, RULES, []),
        (QUOTING, f"Rules:\n1. {FIRST.upper()}\n2.  {SECOND[:-1]}!", []),
        (QUOTING, "", []),
        (f'rule("{RULES}")\n{PLAIN}', RULES, []),
        (QUOTING + f'remark("{UNREADABLE}")', f"{RULES} {UNREADABLE}", []),
        (QUOTING, f"{RULES} {UNREADABLE}", [UNREADABLE]),
        (QUOTING + f'todo("{UNREADABLE}")', f"{RULES} {UNREADABLE}", [UNREADABLE]),
        (QUOTING + f'rule("{UNREADABLE}")', f"{RULES} {UNREADABLE}", [UNREADABLE]),
        (QUOTING, f"{FIRST} {SECOND[:-1]} or less.", [f"{SECOND[:-1]} or less."]),
        (QUOTING, RULES.replace("add", "never add"), [SECOND.replace("add", "never add"), SECOND]),
        (QUOTING, FIRST, [SECOND]),
        (f'rule("A < B.")\n{PLAIN}', "A > B.", ["A > B.", "A < B."]),
        ("sudoku()", RULES, ["cages"]),
        ('sudoku()\ndecoration("cages")', RULES, []),
        (CAGES, RULES, ["given digits"]),
        (PLAIN + 'decoration("red lines")', RULES, ["red lines"]),
        (PLAIN + 'for line in marks("red lines"):\n    assert renban(line)', RULES, ["line 4:", "red lines"]),
        (PLAIN + "assert all(c > 1 for c in cells if c.row > 9)", RULES, ["line 4:"]),
        (PLAIN + "assert len(cells) == 16", RULES, []),
    ],
)
def test_what_is_unread(text, rules, left):
    found = unread(text, small(rules=rules))
    assert [said[: len(start)] for said, start in zip(found, left, strict=True)] == left


@pytest.mark.parametrize("name", ["cages", "Cages", "cages in box 2", 'cages "7"', "killer cages"])
def test_marks_go_by_the_names_of_inspect_and_of_rule(name):
    reading = read(PLAIN.replace('"cages"', repr(name)), small())
    assert not reading.unread
    assert [clue.label for clue in reading.graph.clues if clue.role == "mark"] == ["cage 7 at r1c3"]


def test_what_a_script_passes_over_allows_no_firm_fault():
    loose = small(givens="r1c1")
    assert gridproof.solve(link(loose), script=PLAIN).verdict == "multiple"
    silent = 'sudoku()\nfor cage in marks("cages"):\n    unique(cage)'
    assert [note.text for note in gridproof.solve(link(loose), script=silent).unread] == ["writing on cages"]
    assert gridproof.solve(link(loose), script=silent, ignore=["writing on"]).verdict == "multiple"
    flagged = link(replace(loose, typed=(Typed("antiknight"),)), "fpuzzles")
    assert [note.text for note in gridproof.solve(flagged, script=PLAIN).unread] == ["the constraint antiknight"]
    assert gridproof.solve(flagged, script=PLAIN + "assert anti_knight()").verdict in ("unique", "multiple")


def test_inspect_shows_the_marks_and_one_clue_of_each_statement(script):
    document = small(marks=(Cage(((0, 2), (0, 3)), "7"), Cage(((3, 2), (3, 3)), "3")))
    assert 'r4c3 r4c4, label "3"' in run("inspect", link(document)).stdout
    assert "2 clues, as in r1c3 + r1c4 == 7" in run("inspect", link(document), "--script", script(PLAIN)).stdout
    _, data = run_json("inspect", link(document), "--script", script(PLAIN))
    assert next(note["marks"] for note in data["notes"] if note["text"] == "cages")[0] == 'r1c3 r1c4, label "7"'


def test_verify_finds_clashes_spare_clues_and_a_wrong_check():
    clash = gridproof.verify(link(small(total=6)), script=QUOTING)
    assert "cage 6 at r1c3" in [clue.label for clue in clash.mends]
    spare = gridproof.verify(link(small(stored=stored())), script=QUOTING + 'assert r1c1 < 3, "a small corner"')
    assert "a small corner" in [clue.label for clue in spare.redundant] and spare.stored_answer == "matches"
    assert "<script" not in gridproof.verify(link(), script=PLAIN + 'assert r1c1 < 3, "<script>"').to_html()
    other = gridproof.verify(link(), script=PLAIN, against=link(small(total=6), "penpa")).against
    assert [clue.label for clue in other.only_there] == ["cage 6 at r1c3"]
    assert gridproof.verify(link(), script=PLAIN, against=link(app="penpa")).against.same


@pytest.mark.parametrize(
    "statement",
    [
        'assert sum(not killer(cage) for cage in marks("cages")) == 1',
        'assert sum(sum(cage) != cage.number for cage in marks("cages")) == 1',
        'def lies(cage):\n    return not killer(cage)\nassert sum(lies(cage) for cage in marks("cages")) == 1',
    ],
)
def test_lies_names_the_false_marks(statement):
    document = small(marks=(Cage(((0, 2), (0, 3)), "7"), Cage(((3, 2), (3, 3)), "5")))
    result = gridproof.solve(link(document), script=f"sudoku()\n{statement}", bindings=["assert r4c4 == 1"])
    assert [lie.label for lie in result.lies] == ["cage 5 at r4c3"]


def test_a_statement_adds_to_the_english_or_to_a_script():
    loose = link(small(givens="r1c1 r2c3 r3c1"))
    assert gridproof.solve(loose).verdict == "multiple"
    for options in ({}, {"script": PLAIN}):
        assert gridproof.solve(loose, bindings=["assert r1c1 == 2"], **options).verdict == "none"
        added = ["assert r3c4 == 3", "assert r4c2 == 3"]
        assert gridproof.solve(loose, bindings=added, **options).verdict == "unique"
    result = gridproof.solve(loose, bindings=added)
    assert gridproof.solve(result.links["penpa"]).answer == result.answer
    lined = link(small(marks=(line("11 12"),), rules=FIRST))
    assert not gridproof.inspect(lined, bindings=['assert renban(marks("green lines")[0])']).unread
    assert not gridproof.inspect(lined, script="sudoku()", bindings=["green lines: renban"]).unread


def test_a_statement_with_no_words_writes_no_link():
    result = gridproof.solve(link(), script=PLAIN, bindings=["assert prime(r1c2)"])
    assert (result.verdict, result.links) == ("unique", {})
    assert "assert prime(r1c2)" in result.warnings[-1]


def test_links_check_every_layer_and_verify_accepts_them():
    script = (
        f"{PLAIN}dark = shading()\nassert all(dark[c] == (c == 4) for c in cells)\n"
        "loop = path(closed=True, directed=False, allowed=boxes[0])\n"
        'high = labels([0, 1], name="high")\nassert all(high[c] == (c > 2) for c in cells)'
    )
    result = gridproof.solve(link(), script=script)
    assert result.to_json()["answer"]["labels"]["high"][0] == [0, 0, 1, 1]
    assert "the labels called high" in result.losses["penpa"][-1]
    check = links.decode(result.links["penpa"]).stored.answer
    assert len(check.shaded) == 4 == len(check.loop)
    assert gridproof.verify(result.links["penpa"], script=script).stored_answer == "matches"
    free = gridproof.verify(link(), script=script.replace("allowed=boxes[0]", "allowed=rows[0] + rows[1]"))
    assert free.layers == {"digits": True, "shaded": True, "loop": False, "numbers": True}


def test_every_command_takes_a_script(script, tmp_path):
    puzzle, own = link(small(rules=UNREADABLE)), ("--script", script(PLAIN))
    assert run("solve", puzzle, *own, "--encoding", "int").exit_code == 0
    assert run("verify", puzzle, *own, "--publish", tmp_path / "out").exit_code == 0
    assert links.decode((tmp_path / "out/penpa.txt").read_text().strip()).rules == UNREADABLE
    assert run("render", puzzle, *own, "--solution", "-o", tmp_path / "solved.svg").exit_code == 0
    assert "(check-sat)" in run("convert", puzzle, *own, "--to", "smt2", "--strict").stdout
    assert run("convert", puzzle, *own, "--to", "iss", "--strict").exit_code == 0
    assert run("convert", puzzle, *own, "--to", "penpa", "--answer", "solve", "--strict").exit_code == 0
    assert run("convert", puzzle, *own, "--to", "json", "-o", own[1]).exit_code == 2
    assert own[1].read_text() == PLAIN


def test_a_batch_line_may_bring_its_script():
    puzzle = link(small(rules=UNREADABLE))
    lines = [{"link": puzzle, "script": PLAIN}, {"link": puzzle}, {"link": puzzle, "script": "assert"}]
    done = run("solve", "--batch", "-", "--json", "--jobs", 1, input="\n".join(map(json.dumps, lines)))
    assert [json.loads(row)["verdict"] for row in done.stdout.splitlines()] == ["unique", "incomplete", "error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", ["{}", "```python\n{}```\n", "# ±×÷\n{}"])
def test_a_script_as_people_save_it(script, encoding, form):
    text = form.format(PLAIN).replace("\n", "\r\n").replace("    ", "\t")
    assert run("solve", link(), "--script", script(text, encoding)).exit_code == 0


def test_a_mistake_is_shown_under_its_line(script):
    done = run("solve", link(), "--script", script("sudoku()\nassert r1c1 == five"))
    assert done.exit_code == 2
    assert done.stderr.splitlines()[1:] == ["    assert r1c1 == five", "                   ^"]


def test_the_link_keeps_its_own_grid_unless_the_script_says_otherwise():
    assert read(
        "grid(rows=6, cols=6)\nassert r1c1 == 6", small(marks=(Fill((0, 0), "#ffee66"),))
    ).graph.board.origin == (-1, -1)


@pytest.mark.parametrize(
    ("name", "puzzle"), [("deconstruction", "deconstruction/thirteen"), ("kakuro", "kakuro/tiles")]
)
def test_the_two_rule_sets_give_the_answers_of_their_english(name, puzzle):
    path, script = FIXTURES / f"{puzzle}.txt", FIXTURES / f"scripts/{name}.rules"
    ours, theirs = gridproof.solve(path, script=script), gridproof.solve(path)
    assert ours.verdict == "unique"
    assert ours.to_json()["answer"] == theirs.to_json()["answer"]
    assert {frozenset(lie.cells) for lie in ours.lies} == {frozenset(lie.cells) for lie in theirs.lies}
    assert len(script.read_text("utf-8").splitlines()) <= 100
