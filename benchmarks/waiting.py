"""The work that people wait for: large puzzles against an earlier release, `verify` on drafts, and long texts."""

from __future__ import annotations

import json
import random
from collections.abc import Sequence
from pathlib import Path

from benchmarks.timing import GRIDPROOF, ROOT, Row, run, table
from converters import links
from converters.pieces import Entry, exchanged, pieces

_LENGTHS = (5_000, 10_000, 20_000)


def _puzzles(folder: Path) -> dict[str, tuple[str, list[str]]]:
    """A rule set is NAME.json, with the link under `penpa`, and NAME-rules.txt."""
    texts = {name: folder.resolve() / f"{name}-rules.txt" for name in ("deconstruction", "kakuro")}
    return {n: (json.loads((folder / f"{n}.json").read_bytes())["penpa"], ["--rules", str(texts[n])]) for n in texts}


def _thinned(link: str, share: float, givens: bool) -> str:
    """With a seeded choice of its givens, or of its numbers and marks, rubbed out. A crossword keeps a `?`."""
    document = links.decode(link)
    own = [piece for piece in pieces(document) if not givens or isinstance(piece.parts[0], Entry)]
    sums = [piece for piece in own if piece.number and not givens]
    crossword = len(sums) > 30
    gone = random.Random(1).sample(own := sums if crossword else own, round(share * len(own)))
    return links.encode(exchanged(document, gone, [piece.numbered("?") for piece in gone if crossword]), "json").text


def against_release(folder: Path, checkout: Path) -> None:
    tiles = (ROOT / "benchmarks/puzzles/kakuro-tiles-13.txt").read_text("utf-8")
    more: dict[str, tuple[str, list[str]]] = {
        "kakuro-tiles-13": (tiles, []),
        "the same, a tenth of its givens gone": (_thinned(tiles, 0.1, givens=True), []),
    }
    lines = []
    for name, (link, options) in (_puzzles(folder) | more).items():
        command = [*GRIDPROOF, "solve", "-", "--json", "--timeout", "120", *options]
        ours, theirs = (run(command, where, link) for where in (ROOT, checkout))
        verdicts = " and ".join(dict.fromkeys(json.loads(done.output)["verdict"] for done in (ours, theirs)))
        figures = (f"{ours.wall:.1f}", f"{theirs.wall:.1f}", f"{ours.wall / theirs.wall:.2f}", f"{ours.megabytes:.0f}")
        lines.append([name, verdicts, *figures])
    table("Against the release", ["Puzzle", "verdict", "wall s", "its wall s", "ratio", "MB"], lines)


def reports(folder: Path) -> None:
    lines = []
    for name, (link, options) in _puzzles(folder).items():
        for title, text in ((name, link), (f"{name}, a tenth of its clues gone", _thinned(link, 0.1, givens=False))):
            done = run([*GRIDPROOF, "verify", "-", "--json", *options], given=text)
            report = json.loads(done.output)
            settled = report.get("provisional", report)["verdict"] in ("unique", "multiple", "none")
            unproved = "; ".join(what.partition(" (")[0] for what in report["unproved"]) if settled else "the verdict"
            lines.append([title, f"{done.wall:.0f}", f"{done.megabytes:.0f}", unproved or "nothing"])
    table("The setter's report", ["Puzzle", "wall s", "MB", "left unproved"], lines)


def long_texts(corpus: Sequence[Row]) -> None:
    """The rules of many puzzles in a row call on far more of the grammar than one long text would."""
    mixed = "\n".join(links.decode(row["link"]).rules for row in corpus[:100])
    plain = "Normal sudoku rules apply. " + "Digits in a cage add up to the number in its corner. " * 400
    command = [*GRIDPROOF, "inspect", str(ROOT / "fixtures/sudoku/variant.txt"), "--json", "--rules", "-"]
    lines = (
        [name, *(f"{run(command, given=text[:length]).wall:.1f}" for length in _LENGTHS)]
        for name, text in (("One rule, repeated", plain), ("The rules of many puzzles", mixed))
    )
    table("Wall seconds to read a text", ["Characters", *(f"{length:,}" for length in _LENGTHS)], lines)
