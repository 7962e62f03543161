"""`explain`: how many published puzzles it gets through, and how its difficulties compare with public ratings."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from statistics import correlation, median

import gridproof
from benchmarks.timing import Row, batch, table
from gridproof.puzzle import Puzzle

_PUZZLES = 100


def _is_proved(row: Row) -> bool:
    try:
        read = not Puzzle(row["link"], {"offline": True}).reading.unread
        return read and gridproof.solve(row["link"], offline=True, timeout=20).verdict == "unique"
    except gridproof.InputError:
        return False


def _outcome(result: Row) -> str:
    ending = str(result["ending"])
    return "logic alone" if result.get("finished") else "deep search" if ending == "solved" else ending


def of_the_corpus(corpus: Iterable[Row]) -> None:
    chosen = list(islice(filter(_is_proved, corpus), _PUZZLES))
    results, _ = batch("explain", ({"link": row["link"]} for row in chosen), "--jobs", "2")
    outcomes = [_outcome({"ending": "time"} | result) for result in results]
    table(f"The first {len(chosen)} proved puzzles", ["Outcome", "puzzles"], Counter(outcomes).most_common())
    table("Seconds", ["median"], [[f"{median(result['seconds'] for result in results):.1f}"]])
    left = ([row["id"], outcome] for row, outcome in zip(chosen, outcomes, strict=True) if outcome != "logic alone")
    table("Not finished", ["Puzzle", "outcome"], left)


def _ranks(values: Sequence[float]) -> list[float]:
    return [sum(other < value for other in values) + (values.count(value) + 1) / 2 for value in values]


def against_ratings(path: Path) -> None:
    """The first puzzle of each rating. Where time runs out, the difficulty so far counts."""
    rated: dict[float, list[str]] = defaultdict(list)
    for _, digits, rating in map(str.split, path.read_text("utf-8").splitlines()):
        rated[float(rating)].append(digits)
    chosen = [(rating, digits) for rating, (digits, *_) in rated.items()]
    results, _ = batch("explain", ({"link": digits} for _, digits in chosen), "--jobs", "2", "--timeout", "15")
    theirs, ours = [rating for rating, _ in chosen], [result["difficulty"] for result in results]
    figures = [len(chosen), f"{min(theirs)} to {max(theirs)}", f"{correlation(_ranks(theirs), _ranks(ours)):.2f}"]
    table("Difficulty", ["Puzzles", "ratings", "Spearman's rank correlation"], [figures])
