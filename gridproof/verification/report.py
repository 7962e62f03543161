"""What `verify` found: the facts, and the same as findings in a setter's words."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from cluegraph.answer import Answer
from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.geometry import Cell, rectangle
from cluegraph.prospect import Prospect
from cluegraph.verdict import Verdict
from gridproof.solving import Result, answer_json

if TYPE_CHECKING:
    from gridproof.puzzle import Puzzle


@dataclass(frozen=True)
class Item:
    """One line of a finding, and the cells to highlight for it."""

    text: str
    cells: tuple[Cell, ...] = ()
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Finding:
    title: str
    items: tuple[Item, ...] = ()
    note: str = ""
    drawing: tuple[str, ...] = ()
    """Lines for a font of fixed width."""
    answers: tuple[Answer, ...] = ()
    """The answers in `drawing`, for a page to show as pictures."""
    prospect: Prospect | None = None
    """The candidates in `drawing`, likewise."""
    links: tuple[tuple[str, str], ...] = ()
    """Each link's caption and address."""

    def __str__(self) -> str:
        from gridproof.terminal.wording import bullet, one_line, paragraphs

        items = [line for item in self.items for line in bullet(item.text, item.details)]
        links = [line for caption, link in self.links for line in (f"{caption}:", link)]
        drawing = [line or " " for line in self.drawing]
        return paragraphs([one_line(self.title), *items, *drawing, one_line(self.note), *links])


@dataclass(frozen=True)
class Comparison:
    """Another link of the same puzzle. `same` is `None` if no difference was found but something is unread."""

    same: bool | None
    only_here: tuple[Clue, ...] = ()
    only_there: tuple[Clue, ...] = ()
    differences: tuple[str, ...] = ()
    """Every other difference, a sentence each."""

    def to_json(self) -> dict[str, Any]:
        clues = {"only_here": _clues(self.only_here), "only_there": _clues(self.only_there)}
        return {"same": self.same, **clues, "differences": list(self.differences)}


@dataclass
class Report:
    """`str()` gives the text of the command line, and `to_json()` its `--json` object."""

    result: Result
    """What `solve` gives."""
    findings: list[Finding] = field(default_factory=list)
    conflict: tuple[Clue, ...] = ()
    """Clues that have no solution together."""
    mends: tuple[Clue, ...] = ()
    """Each of these, taken out alone, leaves a solution."""
    second: Answer | None = None
    differences: tuple[Cell, ...] = ()
    """Where `second` differs from the first solution."""
    count: int | None = None
    count_exact: bool = False
    """If not, `count` is only the least that there are."""
    layers: dict[str, bool] = field(default_factory=dict)
    """Whether each layer of the answer is the same in every solution."""
    candidates: dict[Cell, tuple[int, ...]] = field(default_factory=dict)
    """The digits that each cell holds in some solution; -1 stands for none."""
    prospect: Prospect | None = None
    """The candidates that are proved so far, and the shading and lines that are forced."""
    givens: dict[Cell, int] = field(default_factory=dict)
    """Digits to add that would make the puzzle unique."""
    redundant: tuple[Clue, ...] = ()
    """Each of these, taken out alone, leaves the puzzle unique."""
    removable: tuple[Clue, ...] = ()
    """These can all be taken out at once."""
    stored_answer: Literal["matches", "differs", "absent"] | None = None
    """`None` if the link has one that could not be checked."""
    stored_cells: tuple[Cell, ...] = ()
    stored_breaks: tuple[Clue, ...] = ()
    stored_faults: tuple[str, ...] = ()
    against: Comparison | None = None
    unproved: list[str] = field(default_factory=list)
    """The questions that time did not allow."""
    _puzzle: Puzzle | None = field(default=None, repr=False, compare=False)

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict

    @property
    def found(self) -> Result:
        """What the findings are about: for a reading that is only unsure, the provisional result."""
        unsure = self._puzzle and self._puzzle.reading.is_workable
        return self.result.provisional if self.result.provisional and unsure else self.result

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.result.warnings

    def to_json(self) -> dict[str, Any]:
        puzzle = self._puzzle
        return self.result.to_json() | {
            "conflict": _clues(self.conflict),
            "mends": _clues(self.mends),
            "second": answer_json(puzzle, self.second) if puzzle and self.second else None,
            "differences": [list(cell) for cell in self.differences],
            "count": self.count,
            "count_exact": self.count_exact,
            "layers": self.layers,
            "candidates": self._candidate_rows(self.candidates),
            **self._prospect_json(),
            "givens": [{"cell": list(cell), "digit": digit} for cell, digit in self.givens.items()],
            "redundant": _clues(self.redundant),
            "removable": _clues(self.removable),
            "stored_answer": self.stored_answer,
            "stored_cells": [list(cell) for cell in self.stored_cells],
            "stored_breaks": _clues(self.stored_breaks),
            "stored_faults": list(self.stored_faults),
            "against": self.against and self.against.to_json(),
            "unproved": list(self.unproved),
        }

    def _prospect_json(self) -> dict[str, Any]:
        known, puzzle = self.prospect or Prospect(), self._puzzle
        sure = {"forced": known.always, "ruled_out": known.never}
        return {
            "candidates_so_far": self._candidate_rows(known.candidates if known.unsettled else {}),
            "unsettled": [list(cell) for cell in sorted(known.unsettled)],
            **{key: answer_json(puzzle, answer) if puzzle else {} for key, answer in sure.items()},
        }

    def _candidate_rows(self, candidates: Mapping[Cell, tuple[int, ...]]) -> list[list[list[str]]] | None:
        if not candidates or not self._puzzle:
            return None
        board = self._puzzle.reading.graph.board
        held = (candidates.get(cell, (EMPTY,)) for cell in rectangle(board.rows, board.cols))
        flat = [["" if digit == EMPTY else str(digit) for digit in digits] for digits in held]
        return [flat[r * board.cols : (r + 1) * board.cols] for r in range(board.rows)]

    def to_html(self) -> str:
        """One page that needs no other file: the puzzle, the findings and the reading."""
        from gridproof.verification.page import page

        return page(self, self._puzzle)

    def publish(self, folder: str | os.PathLike[str], code: str | None = None) -> Finding:
        """Write pictures, links, a snippet and the solution code. Raises `Unproved` unless the puzzle is unique."""
        from gridproof.verification.publishing import publish

        return publish(self.result, self._puzzle, os.fspath(folder), code)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.findings))


def items(clues: tuple[Clue, ...]) -> tuple[Item, ...]:
    return tuple(Item(clue.label, clue.cells) for clue in clues)


def _clues(clues: tuple[Clue, ...]) -> list[dict[str, Any]]:
    return [clue.to_json() for clue in clues]
