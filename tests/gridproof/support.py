"""A small puzzle to plant slips in, and two ways to run the command line."""

import json
import os
import subprocess
import sys
from dataclasses import replace

from typer.testing import CliRunner

import cli
from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer
from cluegraph.drawing import Cage
from cluegraph.geometry import rectangle
from converters import links
from tests import ROOT

APPLICATION = cli.app
FIXTURES = ROOT / "fixtures"
SOLUTION = ("1234", "3412", "2143", "4321")
RULES = "Normal sudoku rules apply. Digits in a cage add up to the number in its corner."
UNREADABLE = "Every wombat sleeps beside a prime."


def stored(rows=SOLUTION):
    return StoredAnswer(Answer({(r, c): (int(d),) for r, row in enumerate(rows) for c, d in enumerate(row)}))


def small(givens="r1c1 r2c3 r3c1 r3c4 r4c2", total=7, **changes):
    """A 4x4 with one cage, in which each of the usual givens is true and the puzzle is unique."""
    cells = [(int(name[1]) - 1, int(name[3]) - 1) for name in givens.split()]
    document = Document(
        4,
        4,
        givens={(r, c): SOLUTION[r][c] for r, c in cells},
        regions=tuple(rectangle(2, 2, r, c) for r in (0, 2) for c in (0, 2)),
        marks=(Cage(((0, 2), (0, 3)), str(total)),),
        title="Small",
        rules=RULES,
    )
    return replace(document, **changes)


def link(document=None, app="sudokupad"):
    return links.encode(document or small(), app).text


def run(*arguments, input=None):
    """In this process, which is much the quicker."""
    return CliRunner().invoke(APPLICATION, list(map(str, arguments)), input=input, catch_exceptions=False)


def run_json(*arguments, input=None):
    done = run(*arguments, "--json", input=input)
    return done.exit_code, json.loads(done.stdout)


def spawn(*arguments, env=(), prelude="", **options):
    """As a program of its own, for what needs real signals, pipes or a terminal."""
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    command = [sys.executable, "-c", f"{prelude}\nimport cli; cli.main()", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, env=os.environ | dict(env), **options)


def labels(clues):
    return [clue.label for clue in clues]
