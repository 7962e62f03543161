"""What has been released has to stay: Python names, JSON keys, options and saved files. The manual names them all."""

import inspect
import re
import shlex
import shutil
from dataclasses import fields

import pytest
import typer

import cli
import gridproof
from converters.reading.binding.entries import lookup
from gridproof import plugin
from gridproof.puzzle import Options
from tests import ROOT
from tests.gridproof.support import FIXTURES, RULES, UNREADABLE, link, run, run_json, small

READ = "unread remedies assumed warnings read_by seconds"
FOUND = "verdict answer unknowns lies"
VERIFY = (
    "conflict mends second differences count count_exact layers candidates candidates_so_far unsettled forced "
    "ruled_out givens redundant removable stored_answer "
    "stored_cells stored_breaks stored_faults against unproved"
)
SAVED_DOCUMENT = """{
"gridproof_document": 1,
"rows": 4,
"cols": 4,
"givens": [[[0, 0], "1"], [[1, 2], "1"], [[2, 0], "2"], [[2, 3], "3"], [[3, 1], "3"]],
"regions": [[[0, 0], [0, 1], [1, 0], [1, 1]], [[0, 2], [0, 3], [1, 2], [1, 3]], [[2, 0], [2, 1], [3, 0], [3, 1]],
  [[2, 2], [2, 3], [3, 2], [3, 3]]],
"marks": [{"type": "cage", "cells": [[0, 2], [0, 3]], "label": "7"}],
"title": "Small",
"rules": "Normal sudoku rules apply. Digits in a cage add up to the number in its corner."
}"""
SAVED_READING = f"""
version = 1
rules = ["r1c2: even"]
ignore = []

[[sentence]]
text = "{UNREADABLE}"
rules = []
"""


def manual(page):
    return (ROOT / "docs" / page).read_text("utf-8")


def test_python_names():
    names = "Answer Converted Explanation Finding InputError Inspection OutOfTime Report Result Step Unproved Verdict"
    assert gridproof.__all__ == [*names.split(), "brief", "convert", "explain", "inspect", "render", "solve", "verify"]
    assert all(getattr(gridproof, name).__name__ == name and name in manual("python.md") for name in gridproof.__all__)
    assert list(gridproof.Verdict) == ["unique", "multiple", "none", "unknown", "incomplete", "error"]


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("solve", "puzzle show"),
        ("verify", "puzzle count against on_finding only"),
        ("convert", "puzzle to edit answer"),
        ("explain", "puzzle next on_step"),
        ("inspect", "puzzle"),
        ("render", "puzzle to solution"),
    ],
)
def test_python_parameters(name, parameters):
    assert list(inspect.signature(getattr(gridproof, name)).parameters) == [*parameters.split(), "options"]


def test_names_for_plug_ins():
    released = (
        "KING KNIGHT ORTHOGONAL TRUE Clue Measure NotUnderstood Pattern all_marks all_of any_of apply around as_rule "
        "choose count distinct each_mark either every negated pairs related total whole_grid"
    )
    assert set(released.split()) <= set(plugin.__all__) <= set(vars(plugin))


def test_python_keywords():
    assert " ".join(Options.__annotations__) == (
        "rules script ignore bindings reading plugins timeout encoding offline pick model model_timeout on_wait"
    )
    with pytest.raises(TypeError, match="time_limit"):
        gridproof.solve(link(), time_limit=1)


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("Result", f"{FOUND} provisional links losses shown unread assumed warnings seconds"),
        ("Report", f"result findings prospect {re.sub('candidates_so_far.*ruled_out', '', VERIFY)}"),
        ("Converted", "to text losses warnings seconds"),
        ("Inspection", "notes clues unread assumed warnings seconds"),
        ("Answer", "digits shaded marks loop directed edges regions tiles"),
    ],
)
def test_python_attributes(kind, names):
    assert set(names.split()) <= {field.name for field in fields(getattr(gridproof, kind))}


@pytest.mark.parametrize(
    ("arguments", "keys"),
    [
        (["solve", link(), "--show"], f"{FOUND} links losses shown {READ}"),
        (["solve", link(small(rules=f"{RULES} {UNREADABLE}"))], f"{FOUND} provisional {READ}"),
        (["solve", "not a link"], "verdict error unread assumed seconds"),
        (["verify", link()], f"{FOUND} links losses {READ} {VERIFY}"),
        (["convert", link(), "--to", "penpa"], "link losses warnings seconds"),
        (["convert", link(), "--to", "iss"], "text losses warnings seconds"),
        (
            ["inspect", link()],
            f"title author format rows columns digits notes clues {READ.replace('read_by', 'unsure read_by')}",
        ),
    ],
    ids=lambda value: "" if isinstance(value, str) else value[0],
)
def test_json_keys(arguments, keys):
    assert list(run_json(*arguments)[1]) == keys.split()
    assert all(f"`{key}`" in manual("commands.md") + manual("verify.md") for key in keys.split())


def test_options():
    shared = "--rules --script --ignore --rule --reading --plugin --pick --offline --timeout --model --model-timeout"
    results = f"{shared} --json --batch --jobs"
    released = {
        "solve": f"{results} --encoding --show",
        "verify": f"{results} --encoding --count --only --against --html --publish --code",
        "convert": f"{results} --encoding --to --edit --answer --strict --output -o",
        "explain": f"{results} --encoding --next --html",
        "inspect": f"{results} --save",
        "render": f"{shared} --encoding --output -o --solution",
    }
    commands = typer.main.get_command(cli.app).commands
    for name in released:
        flags = {flag for option in commands[name].params for flag in option.opts if flag.startswith("-")}
        assert flags == set(released[name].split())
        assert all(
            re.search(rf"{flag}\b", manual("commands.md") + manual("verify.md") + manual("explain.md"))
            for flag in flags
        )


def test_files_saved_in_version_1_still_load():
    assert gridproof.solve(SAVED_DOCUMENT).answer == gridproof.solve(link()).answer
    result = gridproof.inspect(link(small(rules=f"{RULES} {UNREADABLE}")), reading=SAVED_READING)
    assert not result.unread and ((0, 1),) in [clue.cells for clue in result.clues]
    assert "version = 2\n" in result.to_toml()


def test_the_python_example_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(manual("python.md").partition("```python\n")[2].partition("```")[0], {})
    printed = capsys.readouterr().out
    assert printed.startswith("(5,)\nhttps://sudokupad.app/") and "killer cage 10 at r2c7" in printed


def test_the_examples_of_the_commands_run(tmp_path, monkeypatch):
    shutil.copytree(FIXTURES / "sudoku", tmp_path / "fixtures" / "sudoku")
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^gridproof (.* fixtures/.*)$", manual("commands.md"), re.M)
    assert len(examples) >= 4 and {run(*shlex.split(example)).exit_code for example in examples} == {0}


def test_the_manual_is_all_listed_and_its_links_lead_somewhere():
    readme = (ROOT / "README.md").read_text("utf-8")
    pages = sorted((ROOT / "docs").glob("*.md"))
    assert [page.name for page in pages if f"(docs/{page.name})" not in readme] == []
    for page in (ROOT / "README.md", *pages):
        targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
        assert [target for target in targets if not (page.parent / target).exists()] == [], page.name


def test_the_names_of_clue_types():
    names = (FIXTURES / "saved" / "0.1.0" / "rule-names.txt").read_text("utf-8").splitlines()
    assert len(names) > 450 and [name for name in names if not lookup(name, about_marks=True)] == []
