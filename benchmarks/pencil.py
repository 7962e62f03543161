"""Time pencil puzzles, and compare with noqx on the same links.

    python -m benchmarks.pencil [CORPUS] [--noqx CHECKOUT --python ITS_PYTHON] [--timeout SECONDS] [--each]

CORPUS has a JSON object on each line with a `link` or `draft`, and perhaps a `genre` for a link without rules. With
none, the puzzles in benchmarks/puzzles/pencil are timed. Each time is the CPU time from the link to a proved verdict,
in a process that is already running. The two programs take turns, and only plain puzzles of a known genre count.
noqx reads only the drawing conventions of its own editor, so verdicts can differ.
"""

from __future__ import annotations

import argparse
import gzip
import json
import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.timing import ROOT, table
from cluegraph.deadline import Deadline
from cluegraph.drawing import Shape
from cluegraph.errors import InputError
from converters import links
from converters.reading.calls.genres import GENRES
from converters.reading.reader import read
from converters.reading.result import Reading
from rulescript.library.genres import plain
from z3model.decide import decide

_SOLVERS = {
    "numberlink": "numlin",
    "minesweeper": "mines",
    "balanceloop": "balance",
    "battleships": "battleship",
    "castlewall": "castle",
    "countryroad": "country",
    "maxiloop": "maxi",
    "moonorsun": "moonsun",
    "rippleeffect": "ripple",
    "tapalikeloop": "tapaloop",
    "yajisankazusan": "yajikazu",
}
"""noqx's name for a genre, where that is not ours without spaces."""
_DECIDED = ("unique", "multiple", "none")
_PEARL: dict[str, Any] = {"width": 0.886, "height": 0.886, "border_width": 0.026}


class Timed(NamedTuple):
    name: str
    genre: str
    cells: int
    verdict: str
    cpu: float
    peer_verdict: str = ""
    peer_cpu: float = 0.0


def _puzzles(corpus: Path | None) -> Iterator[tuple[str, str, str]]:
    """Each puzzle's name, its link, and the rules for it if it has none."""
    if corpus is None:
        paths = sorted((ROOT / "benchmarks/puzzles/pencil").glob("*.txt"))
        yield from ((path.stem, path.read_text("utf-8").strip(), "") for path in paths)
        return
    data = gzip.decompress(corpus.read_bytes()) if corpus.suffix == ".gz" else corpus.read_bytes()
    for number, row in enumerate(map(json.loads, data.splitlines()), 1):
        yield row.get("id", str(number)), row.get("draft") or row["link"], row.get("genre") or ""


def _reading(link: str, rules: str) -> Reading:
    document = links.decode(link)
    return read(document if document.rules else replace(document, rules=rules))


def _plain_genre(reading: Reading) -> str | None:
    said = {binding.removeprefix("grid: ") for note in reading.notes for binding in note.bindings}
    said = {rule for rule in said if not rule.startswith("stars ")}
    return said.pop() if not reading.unread and len(said) == 1 and said <= GENRES.keys() else None


def _job(genre: str, link: str, reading: Reading) -> dict[str, Any]:
    """What asks noqx the same question. It takes only the payload of an edit link, so the link is made one."""
    document = replace(links.decode(link), stored=None)
    if genre == "masyu":  # It knows pearls of only one size.
        large = (replace(m, **_PEARL) if isinstance(m, Shape) else m for m in document.marks)
        document = replace(document, marks=tuple(large))
    payload = re.search(r"[#?&]p=([^&]*)", links.encode(document, "penpa", edit=True).text)
    parameters: dict[str, Any] = {"visit_all": False, "no_2x2": False} if genre == "numberlink" else {}
    if genre == "star battle":
        one = decide(reading.graph).solutions[0].answer().marks or ()
        parameters["stars"] = str(len(one) // reading.graph.board.rows)
    if genre == "japanese sums puzzle":
        digits = decide(reading.graph).solutions[0].answer().digits or {}
        parameters["max_number"] = str(max(digit for held in digits.values() for digit in held))
    solver = _SOLVERS.get(plain(genre), plain(genre.removesuffix(" puzzle")))
    return {"solver": solver, "content": f"m=edit&p={payload[1] if payload else ''}", "parameters": parameters}


def _timed(corpus: Path | None, timeout: float, peer: subprocess.Popen[str] | None) -> Iterator[Timed]:
    for name, link, rules in _puzzles(corpus):
        try:
            genre = _plain_genre(_reading(link, rules))
        except InputError:
            continue
        if genre:
            start = time.process_time()
            reading = _reading(link, rules)
            verdict = decide(reading.graph, deadline=Deadline(timeout)).verdict.value
            cpu, board = time.process_time() - start, reading.graph.board
            theirs: Any = ("", 0.0)
            if peer and peer.stdin and peer.stdout:
                print(json.dumps(_job(genre, link, reading)), file=peer.stdin, flush=True)
                theirs = json.loads(peer.stdout.readline())
            yield Timed(name, genre, board.rows * board.cols, verdict, cpu, *theirs)


def _summary(name: str, timed: Sequence[Timed]) -> list[object]:
    """The two programs are compared on the links where they reach the same verdict."""
    same = [one for one in timed if one.verdict == one.peer_verdict and one.verdict in _DECIDED]
    line = [name, len(timed), f"{median(one.cpu for one in timed):.2f}", f"{max(one.cpu for one in timed):.2f}"]
    medians = [f"{median(times):.2f}" for times in zip(*((one.cpu, one.peer_cpu) for one in same), strict=True)]
    return [*line, len(same), *(medians or ["", ""])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", nargs="?", type=Path)
    parser.add_argument("--noqx", type=Path, help="a checkout of T0nyX1ang/noqx")
    parser.add_argument("--python", default=sys.executable, help="a Python that has clingo")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for one puzzle")
    parser.add_argument("--each", action="store_true", help="list every puzzle, not only those in dispute")
    options = parser.parse_args()
    with ExitStack() as stack:
        peer = None
        if options.noqx:
            command = [options.python, str(ROOT / "benchmarks/noqx_worker.py"), str(options.timeout)]
            started = subprocess.Popen(
                command, cwd=options.noqx, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
            peer = stack.enter_context(started)
        timed = list(_timed(options.corpus, options.timeout, peer))
    if not timed:
        sys.exit("There is no plain pencil puzzle.")
    groups = defaultdict(list)
    for one in sorted(timed, key=lambda one: one.genre):
        groups[GENRES[one.genre].title].append(one)
    groups["10x10"] = [one for one in timed if one.cells == 100]
    groups["200 cells or more"] = [one for one in timed if one.cells >= 200]
    groups["All"] = timed
    columns = ["Puzzles", "links", "median s", "slowest s", "same verdict", "our median s", "noqx's median s"]
    table("Pencil puzzles", columns, (_summary(name, group) for name, group in groups.items() if group))
    listed = [one for one in timed if options.each or {one.verdict, one.peer_verdict} - {"", "unique", "error"}]
    lines = (
        [one.name, one.genre, one.verdict, f"{one.cpu:.2f}", one.peer_verdict, f"{one.peer_cpu:.2f}"] for one in listed
    )
    table("Single puzzles", ["Puzzle", "genre", "verdict", "CPU s", "noqx's verdict", "noqx's CPU s"], lines)


if __name__ == "__main__":
    main()
