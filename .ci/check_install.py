"""Run by the Python of a fresh environment that has only the wheel: is all of it there, and does the main job run?"""

import json
import subprocess
import sys
from pathlib import Path

import gridproof

source = Path(sys.argv[1])
installed = Path(gridproof.__file__).parent.parent
assert installed.is_relative_to(sys.prefix), f"gridproof was imported from {installed}"

packages = ("gridproof", "converters", "z3model", "cluegraph")
files = [path for name in packages for path in (source / name).rglob("*") if path.is_file() and path.suffix != ".pyc"]
missing = [str(path) for path in files if not (installed / path.relative_to(source)).exists()]
assert not missing, f"the wheel lacks {missing}"
assert all((installed / name / "py.typed").exists() for name in packages)


def run(*arguments: str) -> str:
    command = [str(Path(sys.executable).with_name("gridproof")), *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


puzzle = str(source / "fixtures" / "sudoku" / "variant.txt")
assert run("--version") == f"gridproof {gridproof.__version__}\n"
result = json.loads(run("solve", puzzle, "--json"))
assert result["verdict"] == "unique" and set(result["links"]) == {"penpa", "sudokupad"}
assert "Unique" in run("verify", result["links"]["penpa"], "--publish", "published")
assert Path("published/solution.png").read_bytes().startswith(b"\x89PNG")
assert "whisper(line" in run("rules", "whisper")
print("The installed wheel solves, verifies and publishes, and has the library of rules.")
