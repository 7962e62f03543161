"""What each cell can hold in some solution, and what every solution draws."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from cluegraph.board import EMPTY
from cluegraph.errors import OutOfTime
from cluegraph.prospect import Prospect
from gridproof.terminal import grid
from gridproof.terminal.printed import printed_clues
from gridproof.verification import answers
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Finding
from z3model.questions.several import Several

QUESTION = "each cell's candidates"
_PAUSE = 0.15
"""Seconds between reports of progress."""


def surveyed(inquiry: Inquiry, several: Several) -> Iterator[Finding]:
    report, told = inquiry.report, 0.0
    with suppress(OutOfTime):
        for _ in several.survey():
            if time.monotonic() > told + _PAUSE:
                report.prospect = _prospect(several)
                inquiry.on_progress()
                told = time.monotonic()
    report.prospect = prospect = _prospect(several)
    inquiry.on_progress()
    if not several.unsettled:
        inquiry.settle(QUESTION)
    if prospect.candidates:
        report.candidates = {} if prospect.unsettled else dict(prospect.candidates)
        yield _candidates(inquiry, prospect)
    if answers.present(prospect.always):
        yield _forced(inquiry, prospect, partly=any(layer != "digits" for layer, _ in several.unsettled))


def _prospect(several: Several) -> Prospect:
    prospect = Prospect.of(several.values, several.unsettled)
    return replace(prospect, always=replace(prospect.always, mark_name=several.found[0].answer().mark_name))


def _candidates(inquiry: Inquiry, prospect: Prospect) -> Finding:
    board = inquiry.graph.board
    joiner = "," if board.digits[-1] > 9 else ""
    texts = {
        cell: joiner.join("·" if digit == EMPTY else str(digit) for digit in own) + "?" * (cell in prospect.unsettled)
        for cell, own in prospect.candidates.items()
    }
    notes = ["· no digit"] * any(EMPTY in own for own in prospect.candidates.values())
    notes += ["? time ran out, so there may be more"] * bool(prospect.unsettled)
    title = f"True candidates{' so far' * bool(prospect.unsettled)}, the digits that each cell holds in some solution:"
    return Finding(title, note="; ".join(notes), drawing=tuple(grid.candidates(board, texts)), prospect=prospect)


def _forced(inquiry: Inquiry, prospect: Prospect, partly: bool) -> Finding:
    board, always, never = inquiry.graph.board, prospect.always, prospect.never
    texts = dict(printed_clues(inquiry.puzzle.document, board))
    for layer in {"shaded", "marks"}.intersection(answers.present(always)):
        known = answers.parts(always, layer) | answers.parts(never, layer)
        texts |= {cell: "?" for cell in board.cells if cell not in known and cell not in texts}
    notes = [grid.legend(always), "? either way" * ("?" in texts.values()), "more may be forced" * partly]
    drawing = tuple(grid.draw(board, always, texts))
    shown = None if prospect.candidates else prospect
    return Finding("What every solution has:", note="; ".join(filter(None, notes)), drawing=drawing, prospect=shown)
