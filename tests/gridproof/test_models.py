"""`brief` and `--model`, against a stand-in for the model."""

import json
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest

import gridproof
from cluegraph.drawing import Cage
from gridproof.authoring import chat
from tests.gridproof.standin import completion, serving
from tests.gridproof.support import FIXTURES, link, run, run_json, small, stored

KEY = "sk-secret-0123456789"
SENTENCE = "A wombat's pen weighs what its tag says."
DOCUMENT = small(rules=f"Normal sudoku rules apply. {SENTENCE}")
LINK = link(DOCUMENT)
START = f'rule("Normal sudoku rules apply.")\nsudoku()\nrule("{SENTENCE}")\n'
GOOD = START + 'for cage in marks("cages"):\n    assert sum(cage) == cage.number\n'


@pytest.fixture
def model(monkeypatch, tmp_path):
    monkeypatch.setenv("GRIDPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setattr(chat, "PAUSES", (0.0, 0.0, 0.0))

    def start(*replies):
        address, requests = stack.enter_context(serving(replies))
        monkeypatch.setenv("OPENAI_BASE_URL", address)
        return requests

    with ExitStack() as stack:
        yield start


def test_a_brief_has_the_language_the_rules_the_marks_and_a_todo_and_never_the_answer():
    brief = run("brief", LINK).stdout
    assert all(part in brief for part in ("neighbours(c", f'todo("{SENTENCE}")', '"cages" (1): r1c3 r1c4, label "7"'))
    assert len(brief) < 20_000
    assert gridproof.brief(link(replace(DOCUMENT, stored=stored(), success="The code is 4321."))) == brief.rstrip("\n")


def test_the_example_in_the_brief_runs():
    example = gridproof.brief(LINK).split("```python\n")[1].split("```")[0]
    notes = gridproof.inspect(FIXTURES / "scripts/tutorial.txt", script=example).notes
    assert any(
        note.kind == "statement" and note.text.endswith('in cells"):') and note.status == "used" for note in notes
    )


@pytest.mark.parametrize(
    "reply",
    [
        GOOD,
        f"```python\n{GOOD}```",
        f"Here it is:\n\n```\n{GOOD}```\nThe line\n```python\nsudoku()\n```\nstates the usual rules.",
    ],
)
def test_a_reply_serves_as_a_script_with_or_without_its_fence(reply):
    assert gridproof.solve(LINK, script=reply).verdict == "unique"


def test_a_model_reads_what_the_grammar_cannot(model):
    requests = model(f"<think>Perhaps\n```python\n{GOOD * 3}```</think>Sure.\n```python\n{GOOD}```")
    status, data = run_json("solve", LINK, "--model", "tiny")
    assert (status, data["verdict"], data["read_by"], data["script"]) == (0, "unique", "model tiny", GOOD)
    assert [(r["path"], r["key"], r["model"]) for r in requests] == [("/v1/chat/completions", f"Bearer {KEY}", "tiny")]
    text = run("solve", LINK, "--model", "tiny").stdout
    for part in (f'| rule("{SENTENCE}")', "r1c3", data["script_file"], "one solution. The model tiny read the rules."):
        assert part in text
    assert len(requests) == 1
    assert gridproof.solve(LINK, script=Path(data["script_file"])).to_json()["read_by"] is None


def test_nothing_is_sent_unless_a_model_is_named_and_something_is_unread(model):
    requests = model(GOOD)
    ending = run("solve", LINK).stdout.splitlines()[-2:]
    assert "--script" in ending[0] and "--model" in ending[1]
    assert gridproof.solve(link(), model="tiny").read_by is None
    run("brief", LINK, "--model", "tiny")
    assert not requests


@pytest.mark.parametrize(
    ("bad", "told"),
    [
        (GOOD + "assert wombat\n", "wombat"),
        (GOOD.replace(f'rule("{SENTENCE}")\n', ""), "does not quote it"),
        (GOOD.replace("rule(", "#"), "quotes no sentence"),
        (START + "assert r1c1 != r1c2\n", "neither uses them"),
        (GOOD + "assert r4c4 == 1\n", "fixes the digit of r4c4"),
        (GOOD + "assert cells[-1] * 3 == 3\n", "fixes the digit of r4c4"),
        (GOOD + "assert r4c4 > 1\nassert r4c4 < 3\n", "fixes the digit of r4c4"),
        (GOOD.replace("cage.number", "cage.number and r4c4 == 1"), "fixes the digit of r4c4"),
        (GOOD + "import os\n", "cannot import"),
        (completion(GOOD[:-20], "length"), "cut off"),
        (completion(None), "empty"),
    ],
)
def test_a_faulty_script_goes_back_with_the_message(model, bad, told):
    requests = model(bad, GOOD)
    assert gridproof.solve(LINK, model="tiny").verdict == "unique"
    assert told in requests[1]["messages"][-1]["content"]


def test_a_digit_may_be_fixed_where_the_text_points(model):
    model(GOOD + 'rule("The wombat sleeps in r4c4.")\nassert r4c4 == 1\n')
    assert gridproof.solve(LINK, rules=f"{DOCUMENT.rules} The wombat sleeps in r4c4.", model="tiny").verdict == "unique"


def test_a_useless_model_ends_in_incomplete_after_four_tries(model, tmp_path):
    requests = model("I like wombats!")
    result = gridproof.solve(LINK, model="tiny")
    assert (result.verdict, result.read_by, len(requests)) == ("incomplete", None, 4)
    assert "no usable script" in result.warnings[0]
    assert not list(tmp_path.rglob("*.rules"))


@pytest.mark.parametrize(("document", "found"), [(small("r1c1"), "multiple"), (small(total=3), "none")])
def test_only_unique_stands_and_the_verdict_never_goes_back(model, document, found):
    requests, draft = model(GOOD), link(replace(document, rules=DOCUMENT.rules))
    _, data = run_json("solve", draft, "--model", "tiny", "--ignore", "script")
    assert (data["verdict"], data["provisional"]["verdict"], len(requests)) == ("incomplete", found, 1)
    assert data["remedies"] == [f"--script {data['script_file']}"]
    assert run_json("solve", draft, "--script", data["script_file"])[1]["verdict"] == found


def test_publishing_needs_the_script_to_be_passed(model, tmp_path):
    model(GOOD)
    done = run("verify", LINK, "--model", "tiny", "--publish", tmp_path / "out")
    assert done.exit_code == 2 and "--script" in done.stderr
    assert not (tmp_path / "out").exists()


def moved():
    return link(replace(DOCUMENT, marks=(Cage(((3, 2), (3, 3)), "3"),)))


def test_moving_a_clue_costs_no_request_and_offline_uses_the_cache_alone(model):
    requests = model(GOOD)
    assert "--offline" in gridproof.solve(LINK, model="tiny", offline=True).warnings[0]
    gridproof.solve(LINK, model="tiny", bindings=["assert r1c2 == 2"])
    assert "r1c2 == 2" not in requests[0]["messages"][0]["content"]
    assert gridproof.solve(moved(), model="tiny", offline=True).read_by
    assert len(requests) == 1


@pytest.mark.parametrize(
    "typed",
    ['decoration("cages")\nassert r1c3 + r1c4 == 7\n', 'for cage in marks("cages"):\n    assert sum(cage) == 7\n'],
)
def test_a_script_with_cells_or_numbers_typed_in_is_not_used_for_another_drawing(model, typed):
    requests = model(START + typed)
    for source in (LINK, LINK, moved()):
        assert gridproof.inspect(source, model="tiny").to_json()["read_by"]
    assert len(requests) == 2


def test_a_saved_script_that_was_edited_is_used_and_never_replaced(model):
    model(GOOD)
    path = Path(gridproof.solve(LINK, model="tiny").to_json()["script_file"])
    path.write_text(GOOD.replace("==", ">="))
    assert ">=" in gridproof.solve(LINK, model="tiny").to_json()["script"]
    path.write_text("sudoku(")
    assert run("solve", LINK, "--model", "tiny").exit_code == 2
    assert path.read_text() == "sudoku("


def test_a_busy_server_is_tried_again(model):
    requests = model((429, {"Retry-After": "0"}, {}), (503, {}, {}), GOOD)
    assert (gridproof.solve(LINK, model="tiny").verdict, len(requests)) == ("unique", 3)


@pytest.mark.parametrize(
    ("reply", "said", "tries"),
    [
        ((401, {}, {"error": {"message": f"Bad key {KEY}"}}), "OPENAI_API_KEY", 1),
        ((429, {"Retry-After": "7200"}, {}), "7200 s", 1),
        ((500, {}, {"error": {"message": f"Broken by {KEY}"}}), "Broken by [key]", 4),
        ((404, {}, {"error": "no such model"}), "no such model", 1),
        ((307, {"Location": "/elsewhere"}, {}), "elsewhere", 1),
        ((200, {}, ["hello"]), "chat completion", 1),
        (1.0, "--model-timeout", 1),
    ],
)
def test_a_refusal_is_one_sentence_without_the_key(model, reply, said, tries):
    requests = model(reply)
    done = run("solve", LINK, "--model", "tiny", "--model-timeout", 0.3 if reply == 1.0 else 60)
    assert (done.exit_code, len(requests)) == (2, tries)
    assert said in done.stderr.splitlines()[-1] and KEY not in done.output


def test_a_key_that_comes_back_is_not_kept(model, tmp_path):
    model(f"{GOOD}# {KEY}\n")
    assert KEY not in json.dumps(gridproof.solve(LINK, model="tiny").to_json())
    assert [KEY in path.read_text() for path in tmp_path.rglob("*.rules")] == [False]


def test_with_no_address_it_says_how_to_set_one(model, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    done = run("solve", LINK, "--model", "tiny")
    assert done.exit_code == 2 and "set OPENAI_BASE_URL" in done.stderr


@pytest.mark.parametrize(
    "command",
    [["verify"], ["inspect"], ["convert", "--to", "penpa", "--answer", "solve"], ["render", "--solution", "-o", "-"]],
)
def test_every_command_takes_a_model(model, command):
    model(GOOD)
    assert run(*command, LINK, "--model", "tiny").exit_code == 0
