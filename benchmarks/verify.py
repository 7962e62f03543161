"""Time the whole of `gridproof verify`, one process for each puzzle.

    python -m benchmarks.verify [CORPUS] [--tag TAG] [--timeout SECONDS]

With no corpus, the sudokus in fixtures/ are timed.
"""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from statistics import median

from benchmarks.timing import GRIDPROOF, ROOT, rows, run, table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", nargs="?", type=Path)
    parser.add_argument("--tag", help="only the puzzles of the corpus that have this tag")
    parser.add_argument("--timeout", default="60", help="seconds for one puzzle")
    options = parser.parse_args()
    if options.corpus:
        puzzles = {row["id"]: row["link"] for row in rows(options.corpus) if options.tag in (None, *row["tags"])}
    else:
        puzzles = {path.stem: path.read_text("utf-8") for path in sorted((ROOT / "fixtures/sudoku").glob("*.txt"))}
    run([*GRIDPROOF, "verify", "fixtures/sudoku/classic.txt"])  # Leaves the bytecode compiled.
    lines, full = [], []
    for name, link in puzzles.items():
        done = run([*GRIDPROOF, "verify", "-", "--json", "--timeout", options.timeout], given=link)
        report = json.loads(done.output)
        sizes = [len(report.get(key, ())) for key in ("redundant", "conflict", "unproved")]
        lines.append([name, report["verdict"], *sizes, f"{done.cpu:.2f}", f"{done.wall:.2f}"])
        if report["verdict"] not in ("incomplete", "error"):
            full.append(done)
    if not full:
        sys.exit("No puzzle was fully read.")
    medians = [f"{median(done.cpu for done in full):.2f}", f"{median(done.wall for done in full):.2f}"]
    lines.append([f"Median of {len(full)} fully read", "", "", "", "", *medians])
    table("The whole report", ["Puzzle", "verdict", "spare", "clashing", "unproved", "CPU s", "wall s"], lines)


if __name__ == "__main__":
    main()
