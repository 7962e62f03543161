"""Rule scripts: the kept ones against their puzzles, the evaluator's own cost, and how quickly bad ones are refused."""

from __future__ import annotations

import json
import statistics
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.hostile import SCRIPTS
from benchmarks.timing import GRIDPROOF, ROOT, Row, batch, run, table

KEPT = Path(__file__).parent / "scripts"
RULE_SETS = {"deconstruction": "deconstruction/thirteen.txt", "kakuro": "kakuro/tiles.txt"}


def kept_scripts(corpus: Sequence[Row], folder: Path, seconds: int, processes: int) -> None:
    """Each file of the folder is named by the id of its puzzle."""
    links = {row["id"]: row["link"] for row in corpus}
    paths = [path for path in sorted(folder.glob("*.rules")) if path.stem in links]
    jobs = [{"link": links[path.stem], "script": path.read_text("utf-8")} for path in paths]
    results, _ = batch("solve", jobs, "--jobs", str(processes), "--timeout", str(seconds))
    lines = sorted(zip(paths, results, strict=True), key=lambda line: -line[1]["seconds"])
    table(
        "Scripts", ["Puzzle", "verdict", "s"], ([path.stem, r["verdict"], f"{r['seconds']:.1f}"] for path, r in lines)
    )
    costs = sorted(map(_own_cost, jobs))
    figures = (statistics.median(costs), costs[len(costs) * 9 // 10])
    table("Running a script on plain numbers", ["Scripts", "median ms", "9 in 10 within"], [[len(costs), *figures]])


def _own_cost(job: Row) -> int:
    """A run on plain numbers does all that the evaluator does, and builds no term."""
    from cluegraph.deadline import Deadline
    from cluegraph.errors import OutOfTime
    from cluegraph.solution import Solution
    from cluegraph.terms import Flag
    from gridproof.puzzle import Puzzle
    from z3model.session import Session

    graph = Puzzle(job["link"], {"script": job["script"]}).reading.graph
    with Session(graph, fixed=lambda clue: clue.role == "basic") as session:
        values = {key: 0 if isinstance(v, Flag) else v.domain[0] for key, v in session.model.variables.items()}
        try:
            found = session.find(deadline=Deadline(1))
        except OutOfTime:
            found = None
    solution = Solution(graph, found.values if found else values)
    start = time.process_time()
    solution.broken()
    return round(1000 * (time.process_time() - start))


def rule_sets(rounds: int) -> None:
    lines = []
    for name, puzzle in RULE_SETS.items():
        command = [*GRIDPROOF, "solve", str(ROOT / "fixtures" / puzzle)]
        ways = (command, [*command, "--script", str(ROOT / f"fixtures/scripts/{name}.rules")])
        english, script = map(
            statistics.median, zip(*([run(way).cpu for way in ways] for _ in range(rounds)), strict=True)
        )
        lines.append([puzzle, f"{english:.2f}", f"{script:.2f}", f"{script / english:.2f}"])
    table("The two rule sets", ["Puzzle", "English, CPU s", "script, CPU s", "ratio"], lines)


def refusals() -> None:
    command = [*GRIDPROOF, "solve", str(ROOT / "fixtures/sudoku/classic.txt"), "--script", "-", "--json"]
    runs = {name: run(command, given=script) for name, (script, _) in SCRIPTS.items()}
    refused = sum(json.loads(done.output)["verdict"] == "error" for done in runs.values())
    slowest, largest = max(runs, key=lambda name: runs[name].wall), max(runs, key=lambda name: runs[name].megabytes)
    figures = [
        len(runs),
        refused,
        f"{runs[slowest].wall:.1f} ({slowest})",
        f"{runs[largest].megabytes:.0f} ({largest})",
    ]
    table("Hostile scripts", ["Scripts", "refused", "most s", "most MB"], [figures])
