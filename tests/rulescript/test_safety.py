"""A script that cannot run gets one sentence and its line, whatever is in it."""

import ast
import random
from pathlib import Path

import pytest

import rulescript
from benchmarks.hostile import SCRIPTS
from cluegraph.errors import InputError
from rulescript.errors import Mistake
from tests.converters.reading.drawings import sudoku
from tests.rulescript import fuzzing
from tests.rulescript.support import SAMPLER, read


@pytest.mark.parametrize("name", SCRIPTS)
def test_hostile_scripts_are_refused(name):
    script, words = SCRIPTS[name]
    with pytest.raises(InputError, match=words):
        read(script, sudoku(""))


@pytest.mark.parametrize(
    ("script", "words", "pointed"),
    [
        ("assert r1c1 == (2", "not well formed", "(2"),
        ("x = 1\nassert sume(rows[0]) == 3", "did you mean sum", "sume(rows[0]) == 3"),
        ("assert r1c1 / 2 == 1", "whole numbers", "r1c1 / 2 == 1"),
        ("assert rows[0][6] == 1", "no member 6", "rows[0][6] == 1"),
        ("assert r7c1 + 1 == 2", "this is None", "r7c1 + 1 == 2"),
        ("assert rows[0] == 21", "compares a list with a number", "rows[0] == 21"),
        ("assert (c > 1 for c in cells)", "needs a truth", "assert (c > 1 for c in cells)"),
        ("renban(rows[0])", "put assert before it", "renban(rows[0])"),
        ("assert whisper()", r"whisper takes \(line, gap=None\)", "whisper()"),
        ("assert ray(r1c1)", r"ray takes \(c, dr, dc\)", "ray(r1c1)"),
        ("assert killer(rows[0])", r"no \.label.*\(in killer\)", "killer(rows[0])"),
        ('assert sum(rows[0]) == marks("green lines")[0].number', "has no number", 'sum(rows[0]) == marks("green'),
        ("if r1c1 > 2:\n    x = 1", "may hold only assert", "x = 1"),
        ("x = 0\nfor c in [c for c in cells if c > 2]:\n    x += 1", "use sum", "x += 1"),
        ("x = []\nfor c in cells:\n    if c > 2:\n        x.append(c)", "depend on the solution", "x.append(c)"),
        ("def f():\n    for c in [c for c in cells if c > 2]:\n        return c\nx = f()", "reached", "return c"),
        ("assert not r1c1 == unknown([1, 2])", "under a negation", "not r1c1"),
        ("def f(c):\n    return c == unknown([1, 2])\nx = f(r1c1)\nassert x + r1c2 == 2", "under a negation", ""),
        ("def f(c):\n    return c == unknown([1, 2])\nif f(r1c1):\n    assert r1c2 == 2", "under a negation", ""),
        ("sudoku()\ngrid(empty=True)", "must come once, before", "grid(empty=True)"),
        ("cells.append(r1c1)", "that the script has made", "cells.append(r1c1)"),
        ('x = "é"; assert nothing', "not known", "nothing"),
    ],
)
def test_a_mistake_has_its_line_a_caret_and_a_sentence(script, words, pointed):
    with pytest.raises(Mistake, match=words) as caught:
        read(script, SAMPLER)
    sentence, shown, caret = str(caught.value).split("\n")
    assert shown.strip() == script.split("\n")[int(sentence.split()[1]) - 1].strip()
    assert shown[caret.index("^") :].startswith(pointed)


def test_a_message_cannot_steer_the_terminal():
    with pytest.raises(Mistake) as caught:
        read('assert nothing, "\x1b[2J"')
    assert "\x1b" not in str(caught.value)


@pytest.mark.parametrize("maker", [fuzzing.nonsense, fuzzing.damaged])
def test_nonsense_runs_or_is_refused(maker):
    outcomes = set()
    for seed in range(700):
        try:
            outcomes.add(bool(read(maker(random.Random(seed)), SAMPLER)))
        except InputError as error:
            outcomes.add(not str(error))
    assert outcomes == {True, False}


def test_no_script_can_come_to_python_itself():
    for path in Path(rulescript.__file__).parent.rglob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", "")
            assert name not in ("exec", "eval", "compile", "__import__", "open"), path
            assert name not in ("getattr", "setattr") or isinstance(call.args[1], ast.Constant), path
