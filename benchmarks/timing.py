"""Timing whole processes, and printing tables. It needs a POSIX system."""

from __future__ import annotations

import gzip
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[1]
GRIDPROOF = (sys.executable, "-c", "import cli; cli.main()")
"""What the installed command runs."""

Row = dict[str, Any]


class Run(NamedTuple):
    output: str
    cpu: float
    wall: float
    megabytes: float
    killed: bool = False


def run(command: Sequence[str], folder: Path = ROOT, given: str = "", most_cpu: int | None = None) -> Run:
    """A child's peak memory is never reported as less than this process's, so keep this process small."""
    limit = partial(resource.setrlimit, resource.RLIMIT_CPU, (most_cpu, most_cpu)) if most_cpu else None
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile("w+", encoding="utf-8") as source, tempfile.TemporaryFile("w+") as output:
        source.write(given)
        source.seek(0)
        start = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, env=environment, stdin=source, stdout=output, preexec_fn=limit)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        unit = 2**20 if sys.platform == "darwin" else 2**10
        return Run(output.read(), usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / unit, os.WIFSIGNALED(status))


def batch(command: str, jobs: Iterable[Row], *options: str) -> tuple[list[Row], Run]:
    """One process for all the jobs, and its results without their links."""
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl", encoding="utf-8") as file:
        file.writelines(json.dumps(job) + "\n" for job in jobs)
        file.flush()
        done = run([*GRIDPROOF, command, "--batch", file.name, "--json", *options])
    return [json.loads(line) | {"links": None} for line in done.output.splitlines()], done._replace(output="")


def rows(corpus: Path) -> Iterator[Row]:
    """A corpus has a JSON object on each line, with a `link` and perhaps an `id`, a `title` and `tags`."""
    with gzip.open(corpus, "rt", encoding="utf-8") if corpus.suffix == ".gz" else corpus.open(encoding="utf-8") as file:
        for number, row in enumerate(map(json.loads, file), 1):
            name = row.get("id", str(number))
            kept = {"id": name, "title": row.get("title") or name, "tags": row.get("tags") or [], "iss": row.get("iss")}
            yield kept | {"link": row.get("draft") or row["link"], "published": row["link"]}


def table(heading: str, columns: Sequence[str], lines: Iterable[Sequence[object]]) -> None:
    print(f"\n## {heading}\n\n| {' | '.join(columns)} |\n|---{'|--:' * (len(columns) - 1)}|")
    for line in lines:
        print(f"| {' | '.join(map(str, line))} |", flush=True)
