"""What a change to the reader must not alter by accident: verdicts, answers, clue labels and ISS text.

python -m benchmarks.record CORPUS before.json
python -m benchmarks.record CORPUS after.json --against before.json
"""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from multiprocessing import Pool
from pathlib import Path

from benchmarks.corpus import SECONDS
from benchmarks.timing import Row, rows
from cluegraph.errors import InputError
from converters import iss
from gridproof.puzzle import Puzzle
from gridproof.solving import proved

_SHOWN = 25


def record(row: Row) -> Row:
    """A puzzle that is only partly read is not solved."""
    puzzle = Puzzle(row["link"], {"timeout": SECONDS, "offline": True})
    try:
        reading = puzzle.reading
    except InputError as error:
        return {"verdict": f"error: {error}"}
    found: Row = {"verdict": "incomplete", "unread": [note.text for note in reading.unread]}
    found["labels"] = sorted(clue.label for clue in reading.graph.clues if clue.role not in ("basic", "given"))
    if reading.unread:
        return found
    result = proved(puzzle).to_json()
    found |= {key: result[key] for key in ("verdict", "assumed", "warnings")}
    found |= {key: result[key] for key in ("answer", "lies") if result["verdict"] == "unique"}
    try:
        found["iss"] = iss.encode(reading.graph).text
    except InputError:
        found["iss"] = None
    return found


def compare(before: dict[str, Row], after: dict[str, Row]) -> None:
    changed = defaultdict(list)
    for name in before.keys() & after.keys():
        old, new = before[name], after[name]
        if old["verdict"] != new["verdict"]:
            changed[f"{old['verdict']} to {new['verdict']}"].append(name)
        for key in old.keys() & new.keys() if old["verdict"] == new["verdict"] else ():
            changed[key] += [name] * (old[key] != new[key])
    for what, names in sorted(changed.items()):
        if names:
            print(f"{what}: {len(names)}", *sorted(names)[:_SHOWN])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="JSON lines with `link` and `id`; may be gzipped")
    parser.add_argument("output", type=Path, help="the record to write")
    parser.add_argument("--against", type=Path, help="an earlier record; the links that differ are listed")
    args = parser.parse_args()
    puzzles = list(rows(args.corpus))
    with Pool() as pool:
        found = dict(zip((row["id"] for row in puzzles), pool.imap(record, puzzles, 4), strict=True))
    args.output.write_text(json.dumps(found), "utf-8")
    if args.against:
        compare(json.loads(args.against.read_text("utf-8")), found)


if __name__ == "__main__":
    main()
