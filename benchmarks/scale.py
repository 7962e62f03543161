"""How the model grows with the puzzle."""

from __future__ import annotations

import json
import sys

from benchmarks.timing import ROOT, run, table

FOLDER = ROOT / "benchmarks" / "puzzles"
PATTERNS = ("sudoku-*.txt", "kakuro-*.txt")


def large_puzzles() -> None:
    lines = []
    for path in (path for pattern in PATTERNS for path in sorted(FOLDER.glob(pattern))):
        done = run([sys.executable, "-m", "benchmarks.stages"], given=path.read_text("utf-8"))
        found = json.loads(done.output)
        counts = [f"{found[name]:,.0f}" for name in ("cells", "variables", "clauses")]
        times = [f"{seconds:.2f}" for seconds in (found["encode"], found["search"], done.cpu)]
        lines.append([path.stem, found["verdict"], *counts, *times, f"{done.megabytes:.0f}"])
    columns = ["Puzzle", "verdict", "cells", "variables", "clauses", "encode s", "search s", "whole s", "MB"]
    table("Large puzzles", columns, lines)
