"""Batches of published puzzles: the spread of times, two jobs against one, and memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.timing import Row, batch, rows, table

SECONDS = 20
_QUICK = 0.1


def fully_read(corpus: Path, wanted: int) -> Iterator[Row]:
    """The first puzzles of the corpus in which nothing is unread."""
    remaining = rows(corpus)
    while wanted > 0 and (some := list(islice(remaining, 2 * wanted + 50))):
        results, _ = batch("inspect", jobs(some), "--jobs", "2")
        read = [row for row, out in zip(some, results, strict=True) if "error" not in out and not out["unread"]]
        yield from read[:wanted]
        wanted -= len(read)


def jobs(puzzles: Sequence[Row]) -> list[Row]:
    return [{"link": row["link"]} for row in puzzles]


def batch_times(puzzles: Sequence[Row]) -> None:
    lines, first = [], 0.0
    for processes in (1, 2):
        results, done = batch("solve", jobs(puzzles), "--jobs", str(processes), "--timeout", str(SECONDS))
        times = sorted(result["seconds"] for result in results)
        late = sum(result["verdict"] == "unknown" for result in results)
        first = first or done.wall
        spread = [f"{median(times):.2f}", f"{times[len(times) * 95 // 100]:.2f}", f"{late} ({late / len(times):.1%})"]
        lines.append([processes, *spread, f"{done.wall:.0f}", f"{first / done.wall:.2f}", f"{done.megabytes:.0f}"])
    columns = ["Jobs", "median s", "95% s", f"out of time at {SECONDS} s", "wall s", "speed-up", "peak MB"]
    table(f"A batch of {len(puzzles)} fully read puzzles", columns, lines)


def memory(puzzles: Sequence[Row]) -> None:
    """The same quick puzzles again and again, so that any growth is a leak and not one hard puzzle's peak."""
    results, _ = batch("solve", jobs(puzzles[:200]), "--jobs", "2", "--timeout", "1")
    quick = [row for row, result in zip(puzzles, results, strict=False) if result["seconds"] < _QUICK][:100]
    peaks = {size: batch("solve", islice(cycle(jobs(quick)), size), "--jobs", "1")[1].megabytes for size in (200, 2000)}
    table("Memory over a batch", ["Puzzles", "peak MB"], ([size, f"{peak:.0f}"] for size, peak in peaks.items()))
