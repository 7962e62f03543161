"""Links that show a puzzle and check its answer."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from cluegraph.answer import Answer
from cluegraph.document import Document, StoredAnswer
from cluegraph.errors import InputError
from cluegraph.geometry import border_between, pairs
from converters import links
from gridproof import carrying
from gridproof.puzzle import Puzzle

APPS = {"penpa": "Penpa+", "sudokupad": "SudokuPad"}
_CHECKABLE = ("digits", "shaded", "marks", "loop", "edges")


@dataclass(frozen=True)
class Links:
    """A link for each app, and what each could not carry."""

    links: dict[str, str] = field(default_factory=dict)
    losses: dict[str, tuple[str, ...]] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()


def in_document(puzzle: Puzzle, answer: Answer) -> Answer:
    """The answer in the document's cells, margins included."""
    return answer.shifted(puzzle.reading.graph.board.origin)


def with_check(puzzle: Puzzle, answer: Answer) -> Document:
    """The document with this answer as its check, and rules that say how to enter it."""
    reading, document = puzzle.reading, carrying.with_added_rules(puzzle)
    if reading.empty_as is not None and answer.digits:
        answer = replace(answer, digits={cell: held or (reading.empty_as,) for cell, held in answer.digits.items()})
    checked = reading.checked or (("digits", "loop") if answer.digits else _CHECKABLE)
    if "edges" in checked and answer.edges is None and answer.regions:
        owner = {cell: n for n, region in enumerate(answer.regions) for cell in region}
        answer = replace(answer, edges=tuple(border_between(a, b) for a, b in pairs(owner) if owner[a] != owner[b]))
    layers = (*_CHECKABLE, "regions", "tiles", "numbers", "figures")
    unchecked: dict[str, Any] = {layer: None for layer in layers if layer not in checked}
    answer = replace(answer, **unchecked)
    rules = document.rules
    if " ".join(reading.answer_note.split()) not in " ".join(rules.split()):
        rules = f"{rules}\n\n{reading.answer_note}".strip()
    answer = in_document(puzzle, answer)
    letters = {cell: text for cell in answer.digits or () if (text := answer.letter(cell))}
    digits = answer.digits and {cell: held for cell, held in answer.digits.items() if cell not in letters}
    return replace(document, rules=rules, stored=StoredAnswer(replace(answer, digits=digits, alphabet=""), letters))


def with_solution(puzzle: Puzzle, answer: Answer) -> Document:
    """The document with the answer drawn in, and nothing left to check."""
    from converters.shown import with_solution_shown

    return with_solution_shown(replace(carrying.with_added_rules(puzzle), stored=None), in_document(puzzle, answer))


def for_both_apps(document: Document, source: Puzzle | None = None) -> Links:
    """An app that cannot take the puzzle costs its link, not the verdict. Links are compared with their `source`."""
    written, losses, warnings = {}, {}, []
    for app, name in APPS.items():
        try:
            link = carrying.encoded(source, document, app) if source else links.encode(document, app)
        except InputError as error:
            warnings.append(f"There is no {name} link. {error}")
            continue
        written[app], losses[app] = link.text, link.losses
        warnings += [warning if name in warning else f"{name}: {warning}" for warning in link.warnings]
    return Links(written, losses, tuple(warnings))
