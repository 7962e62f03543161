"""The rules about imports that import-linter cannot state."""

import ast
import subprocess
import sys

from tests import ROOT
from tests.gridproof.support import link

PACKAGES = ("gridproof", "converters", "z3model", "rulescript", "cluegraph")
SOURCES = [ROOT / "cli.py", *(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))]


def imports(path):
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names}


def importers(module):
    named = (path for path in SOURCES if module in path.read_text("utf-8"))
    return [path.relative_to(ROOT).as_posix() for path in named if module in imports(path)]


def test_the_command_line_stands_on_the_front_door_alone():
    assert imports(ROOT / "cli.py") - sys.stdlib_module_names == {"gridproof", "typer"}


def test_nothing_below_knows_the_command_line():
    assert importers("cli") == []
    assert importers("typer") == ["cli.py"]


def test_only_short_links_and_models_use_the_network():
    assert importers("requests") == ["gridproof/authoring/chat.py", "converters/intake/network.py"]


def test_solving_a_link_loads_nothing_heavy_that_it_does_not_need():
    program = "import atexit, sys, cli; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); cli.main()"
    command = [sys.executable, "-c", program, "solve", link(), "--json"]
    loaded = set(subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr.split())
    assert "z3model.decide" in loaded
    assert not loaded & {"requests", "rich", "multiprocessing", "resvg_py", "gridproof.verification"}
