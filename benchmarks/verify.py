"""Time the whole of `gridproof verify`, one process for each puzzle, in turn.

    python benchmarks/verify.py [FILE ...] [--match TEXT] [--timeout SECONDS]

A FILE holds a link, or is a corpus (.jsonl or .jsonl.gz) whose rows have `link` and perhaps `id` and `tags`. With no
FILE, the sudokus in fixtures/ are timed. CPU time is that of the child process, so this needs a POSIX system.
"""

from __future__ import annotations

import argparse
import gzip
import json
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def puzzles(path: Path, match: str) -> Iterator[tuple[str, str]]:
    if ".jsonl" not in path.suffixes:
        yield path.stem, path.read_text("utf-8")
        return
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    for number, row in enumerate(map(json.loads, data.splitlines()), 1):
        if match in f"{row.get('id')} {row.get('tags')}":
            yield str(row.get("id", number)), row["link"]


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted((ROOT / "fixtures" / "sudoku").glob("*.txt")))
    parser.add_argument("--match", default="", help="only the rows of a corpus whose id or tags hold this")
    parser.add_argument("--timeout", default="60", help="seconds for one puzzle")
    options = parser.parse_args()
    command = [sys.executable, str(ROOT / "cli.py"), "verify", "-", "--json", "--timeout", options.timeout]
    times = []
    print(f"{'puzzle':<16}{'verdict':<12}{'CPU s':>7}{'wall s':>8}{'spare':>7}  unproved")
    for name, link in (puzzle for path in options.files for puzzle in puzzles(path, options.match)):
        cpu, wall = cpu_of_children(), time.monotonic()
        report = json.loads(subprocess.run(command, input=link, capture_output=True, text=True, check=False).stdout)
        cpu, wall = cpu_of_children() - cpu, time.monotonic() - wall
        spare, unproved = len(report.get("redundant", ())), len(report.get("unproved", ()))
        print(f"{name:<16}{report['verdict']:<12}{cpu:>7.2f}{wall:>8.2f}{spare:>7}  {unproved or ''}", flush=True)
        if report["verdict"] in ("unique", "multiple", "none"):
            times.append((cpu, wall))
    if not times:
        sys.exit("No puzzle got a full report.")
    cpus, walls = zip(*times, strict=True)
    print(f"Median of {len(times)} reports: {statistics.median(cpus):.2f} s CPU, {statistics.median(walls):.2f} s wall")


if __name__ == "__main__":
    main()
