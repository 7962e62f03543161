"""Whole processes, turn about: gridproof against ISS, and against its own `int` encoding."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks.timing import GRIDPROOF, Row, Run, run, table

INT_SECONDS = 30
STAGES = ("start-up", "decode", "read", "encode", "search", "links")

Timer = Callable[[Row], Run]


def gridproof(row: Row, encoding: str = "sat") -> Run:
    command = [*GRIDPROOF, "solve", row["link"], "--json", "--encoding", encoding, "--timeout", "600"]
    done = run(command, most_cpu=INT_SECONDS if encoding == "int" else None)
    capped = encoding == "int" and done.killed
    if not capped and (verdict := json.loads(done.output)["verdict"]) != "unique":
        sys.exit(f"{row['title']}: gridproof's verdict is {verdict}")
    return done


def iss(row: Row, checkout: Path) -> Run:
    script = ("node", "tools/perf/benchmark_puzzles.js", "--max-backtracks", "none", "--json")
    done = run([*script, "--input", row["iss"]], checkout)
    if (status := json.loads(done.output)[0]["status"]) != "unique":
        sys.exit(f"{row['title']}: ISS's verdict is {status}")
    return done


def against_iss(puzzles: Sequence[Row], checkout: Path, rounds: int) -> None:
    _compare("ISS", puzzles, lambda row: iss(row, checkout), rounds)


def against_int(puzzles: Sequence[Row]) -> None:
    _compare(f"int, capped at {INT_SECONDS} CPU s", puzzles, lambda row: gridproof(row, "int"), 1)


def _compare(name: str, puzzles: Sequence[Row], other: Timer, rounds: int) -> None:
    gridproof(puzzles[0])  # Fills the byte-code and file caches.
    results = []
    for row in puzzles:
        turns = [(gridproof(row), other(row)) for _ in range(rounds)]
        results.append([_typical(side) for side in zip(*turns, strict=True)])
    columns = ["CPU s", "its CPU s", "ratio", "wall s", "its wall s", "ratio", "MB", "its MB"]
    lines = ([row["title"], *_figures([result])] for row, result in zip(puzzles, results, strict=True))
    table(f"Each puzzle against {name}", ["Puzzle", *columns], lines)
    lines = ([tag, *_figures([results[index] for index in chosen])] for tag, chosen in _sets(puzzles))
    table(f"Geometric means against {name}", ["Set", *columns], lines)


def _typical(runs: Sequence[Run]) -> Run:
    return Run("", median(r.cpu for r in runs), median(r.wall for r in runs), max(r.megabytes for r in runs))


def _figures(results: Sequence[Sequence[Run]]) -> list[str]:
    sides = list(zip(*results, strict=True))
    figures = []
    for measure in ("cpu", "wall"):
        ours, theirs = (geometric_mean(getattr(done, measure) for done in side) for side in sides)
        figures += [f"{ours:.2f}", f"{theirs:.2f}", _ratio(ours / theirs)]
    return figures + [f"{max(done.megabytes for done in side):.0f}" for side in sides]


def _ratio(ratio: float) -> str:
    return f"{ratio:.2f}" if ratio > 0.2 else f"1/{1 / ratio:.0f}"


def _sets(puzzles: Sequence[Row]) -> Iterator[tuple[str, list[int]]]:
    """The puzzles by their first tag."""
    tags = [next(iter(row["tags"]), "all") for row in puzzles]
    for tag in dict.fromkeys(tags):
        yield f"{tag} ({tags.count(tag)})", [index for index, own in enumerate(tags) if own == tag]


def by_stage(puzzles: Sequence[Row]) -> None:
    times = [json.loads(run([sys.executable, "-m", "benchmarks.stages"], given=row["link"]).output) for row in puzzles]
    lines = (
        [tag, *(f"{1000 * median(times[index][stage] for index in chosen):.0f}" for stage in STAGES)]
        for tag, chosen in _sets(puzzles)
    )
    table("Median CPU milliseconds by stage, imports included", ["Set", *STAGES], lines)
