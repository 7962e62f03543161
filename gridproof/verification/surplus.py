"""The findings for a unique puzzle: the clues that it does not need."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from cluegraph.clues.liars import one_by_one
from cluegraph.errors import OutOfTime
from cluegraph.solution import Solution
from gridproof.terminal.wording import counted
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Finding, items
from z3model.questions.spare import Spare, find_spare, find_together

QUESTION = "which clues are spare"
_TOGETHER = "whether more clues could go together"


def explain_spare(inquiry: Inquiry, solution: Solution) -> Iterator[Finding]:
    inquiry.graph = one_by_one(inquiry.graph)
    report, clues, found, asker = inquiry.report, inquiry.clues, Spare(), None
    with suppress(OutOfTime):
        asker = inquiry.asker()
        find_spare(asker, solution, found)
    if asker is None:
        return
    inquiry.settle(QUESTION)
    unsettled = clues(asker.guards.keys() - found.spare - found.needed)
    report.redundant, report.removable = clues(found.spare), clues(found.together)
    if unsettled:
        names = "; ".join(clue.label for clue in unsettled[:8]) + ("; ..." if unsettled[8:] else "")
        report.unproved.append(f"whether {counted(len(unsettled), 'clue is', 'clues are')} needed ({names})")
    if not found.spare:
        if found.needed and not unsettled:
            yield Finding("No clue is spare.")
        return
    one = len(found.spare) == 1
    title = f"{len(found.spare)} of the {len(asker.guards)} clues {'is spare' if one else 'are spare, one at a time'}:"
    note = "" if one else "Any one of them can go while all the others stay."
    if not set(report.redundant) <= set(inquiry.puzzle.reading.graph.clues):
        note += " A spare clue among liars must stay drawn, to be counted, but nothing rests on what it says."
    if unsettled:
        title = f"At least {title}"
    yield Finding(title, items(report.redundant), f"{note} {inquiry.erasing_note(report.redundant)}".strip())
    if one:
        return
    report.unproved.append(_TOGETHER)
    with inquiry.asking(_TOGETHER):
        find_together(asker, solution, found)
    report.redundant, report.removable = clues(found.spare), clues(found.together)
    if len(report.removable) == 1:
        yield Finding("No two of them were found that can go together.")
    elif report.removable == report.redundant:
        yield Finding("They can also all go together.")
    else:
        yield Finding(f"These {len(report.removable)} can all go together:", items(report.removable))
