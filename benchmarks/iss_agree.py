"""A second opinion: ISS solves what `convert --to iss` writes, and must give the same verdict and digits."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.corpus import SECONDS, jobs
from benchmarks.timing import ROOT, Row, batch, run, table

MOST_BACKTRACKS = 500_000


def agreement(puzzles: Sequence[Row], checkout: Path) -> None:
    written, _ = batch("convert", jobs(puzzles), "--to", "iss", "--jobs", "2")
    whole = [(row, out["text"]) for row, out in zip(puzzles, written, strict=True) if out.get("losses") == []]
    ours, _ = batch("solve", jobs([row for row, _ in whole]), "--jobs", "2", "--timeout", str(SECONDS))
    script = ["node", str(ROOT / "benchmarks" / "iss_agree.mjs"), str(checkout.resolve()), str(MOST_BACKTRACKS)]
    theirs = map(json.loads, run(script, given="\n".join(text for _, text in whole)).output.splitlines())
    outcomes: Counter[str] = Counter({"not all clues exist in ISS": len(puzzles) - len(whole)})
    listed = []
    for (row, _), one, other in zip(whole, ours, theirs, strict=True):
        outcome = _outcome(one, other)
        outcomes[outcome] += 1
        if not outcome.startswith("both"):
            listed.append([row["id"], outcome, one["verdict"], other["verdict"]])
    table(f"{len(puzzles)} fully read puzzles given to ISS", ["Outcome", "puzzles"], outcomes.most_common())
    table("Those that are not settled alike", ["Puzzle", "outcome", "gridproof", "ISS"], listed)


def _outcome(ours: Row, theirs: Row) -> str:
    ours = ours.get("provisional", ours)  # A tentative reading is solved all the same.
    late = [name for name, result in (("gridproof", ours), ("ISS", theirs)) if result["verdict"] == "unknown"]
    if late:
        return f"{' and '.join(late)} gave up"
    if ours["verdict"] != theirs["verdict"]:
        return "the verdicts DIFFER"
    if ours["verdict"] == "unique":
        digits = [digit for line in ours["answer"]["digits"] for digit in line]
        if any(digit and int(digit) != other for digit, other in zip(digits, theirs["digits"], strict=True)):
            return "the digits DIFFER"
    return f"both {ours['verdict']}"
