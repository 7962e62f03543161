"""What conversion does to published puzzles: whether clues change without a word, and whether answers leak."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from benchmarks.corpus import SECONDS, jobs
from benchmarks.timing import Row, batch, table
from cluegraph.answer import Answer
from cluegraph.document import Document
from converters import links
from converters.intake.opening import from_data
from converters.penpa.payload import Payload

_CHANGED = "Read back"


def fidelity(puzzles: Sequence[Row]) -> None:
    """`convert` compares the clues itself. As a check on that, the new links are solved too."""
    before, _ = batch("solve", jobs(puzzles), "--jobs", "2", "--timeout", str(SECONDS))
    lines, silent = [], []
    for target in ("penpa", "sudokupad"):
        written, _ = batch("convert", jobs(puzzles), "--to", target, "--jobs", "2")
        new = [{"link": out.get("link", "-")} for out in written]
        after, _ = batch("solve", new, "--jobs", "2", "--timeout", str(SECONDS))
        outcomes = list(map(_outcome, before, written, after))
        silent += [[row["id"], target] for row, how in zip(puzzles, outcomes, strict=True) if how == "SILENT"]
        counts = Counter(outcomes)
        lines.append([target, *(counts[how] for how in ("same", "listed", "refused", "SILENT"))])
    columns = ["To", "same clues", "change listed", "refused", "silent change"]
    table(f"{len(puzzles)} fully read puzzles converted", columns, lines)
    if silent:
        table("Silent changes", ["Puzzle", "to"], silent)


def _outcome(before: Row, written: Row, after: Row) -> str:
    if "error" in written:
        return "refused"
    if any(loss.startswith(_CHANGED) for loss in written["losses"]):
        return "listed"
    results = [
        (one.get("provisional", one)["verdict"], one["verdict"] == "unique" and one["answer"])
        for one in (before, after)
    ]
    return "same" if results[0] == results[1] or "unknown" in (results[0][0], results[1][0]) else "SILENT"


def leaks(puzzles: Sequence[Row]) -> None:
    kept, _ = batch("convert", jobs(puzzles), "--to", "json", "--jobs", "2")
    answered = [(row, json.loads(out["text"])) for row, out in zip(puzzles, kept, strict=True) if "text" in out]
    answered = [(row, data["stored"]) for row, data in answered if "stored" in data]
    lines = []
    for target in links.TARGETS:
        written, _ = batch(
            "convert", jobs([row for row, _ in answered]), "--to", target, "--answer", "strip", "--jobs", "2"
        )
        texts = [out.get("link") or out.get("text") for out in written]
        found = [row["id"] for (row, stored), text in zip(answered, texts, strict=True) if text and _has(text, stored)]
        lines.append([target, sum(map(bool, texts)), len(found), " ".join(found[:5])])
    table(f"{len(answered)} answers stripped", ["To", "written", "with the answer", "the first of them"], lines)


def _has(text: str, stored: Row) -> bool:
    """Whether an app would find an answer, or the digits of this one stand in the data in their order."""
    document = links.decode(text)
    if document.format == "penpa":
        payload = Payload(**document.native | {"extras": {}})
        return bool(_tells(document) or payload.answer or payload.solver["number"] or payload.solver["line"])
    data = (document.native or {}).get("puzzle")
    source = from_data(data, "")
    digits = "".join(str(digit) for _, held in stored["answer"].get("digits") or () for digit in held)
    spelled = len(digits) > len(document.givens) + 8 and digits in "".join(filter(str.isdigit, json.dumps(data)))
    return _tells(document) or bool(source and _tells(source)) or spelled


def _tells(document: Document) -> bool:
    """Whether it has a check with more in it than the givens, which a full grid is its own answer to."""
    if (stored := document.stored) is None:
        return False
    typed = {cell for cell, held in (stored.answer.digits or {}).items() if held} | stored.letters.keys()
    return bool(typed - document.givens.keys()) or replace(stored.answer, digits=None) != Answer()
