"""The findings for a puzzle with no solution."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from cluegraph.clue import Clue
from cluegraph.clues.cells import Given
from cluegraph.clues.logic import AllOf
from cluegraph.errors import OutOfTime
from cluegraph.solution import Solution
from gridproof.terminal.grid import digits_text
from gridproof.terminal.wording import counted
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Finding, Item, items
from z3model.questions.conflict import Conflict, Mend, Mends, find_conflict, find_mends

QUESTIONS = (_MINIMAL, _MENDS) = ("a minimal set of clues that clash", "which single clues would mend it")


def explain_clash(inquiry: Inquiry, intended: Solution | None) -> Iterator[Finding]:
    report, graph = inquiry.report, inquiry.graph
    conflict, mends = Conflict(), Mends()
    with suppress(OutOfTime):
        asker = inquiry.asker()
        find_conflict(asker, conflict)
        if conflict.clues == []:  # The grid itself is at fault, so its rows and regions have to be switched too.
            conflict = Conflict()
            asker = inquiry.asker(fixed=lambda clue: False)
            find_conflict(asker, conflict)
    if conflict.clues is None:
        return
    report.conflict = inquiry.clues(conflict.clues)
    if conflict.minimal:
        inquiry.settle(_MINIMAL)
    yield _conflict_finding(report.conflict, conflict.minimal)
    with suppress(OutOfTime):
        find_mends(asker, conflict, mends, intended)
    if mends.complete:
        inquiry.settle(_MENDS)
    mends.found.sort(key=lambda mend: (not mend.unique, mend.clue))
    report.mends = tuple(graph.clues[mend.clue] for mend in mends.found)
    if mends.found:
        lines = tuple(_mend_item(graph.clues[mend.clue], mend) for mend in mends.found)
        title = f"Taking out {'this clue' if len(lines) == 1 else 'any one of these'} leaves a solution:"
        yield Finding(title, lines, inquiry.erasing_note(report.mends))
    elif mends.complete and report.conflict:
        yield Finding("No single clue mends it: there is more than one slip.")


def _conflict_finding(clues: tuple[Clue, ...], minimal: bool) -> Finding:
    if not clues:
        return Finding("No clue is to blame: what the rules ask the solver to place does not fit on this grid.")
    if len(clues) == 1:
        return Finding("This clue cannot be met on this grid:", items(clues))
    note = "Without any one of them, the others can be met." if minimal else "Some of them may play no part."
    return Finding(f"These {counted(len(clues), 'clue')} clash:", items(clues), note)


def _mend_item(clue: Clue, mend: Mend) -> Item:
    left = {True: "one solution", False: "several solutions", None: "at least one solution"}[mend.unique]
    if instead := _instead(clue, mend.solution):
        left += f", where {instead}" if mend.unique else f"; in one, {instead}"
    return Item(f"{clue.label} ({left})", clue.cells)


def _instead(clue: Clue, solution: Solution) -> str:
    """What stands in a solution where the clue says something else."""
    if isinstance(clue, Given):
        held = solution.digits(clue.cells[0])
        return f"the cell holds {digits_text(held)}" if held else "the cell is empty"
    broken = [part for part in clue.parts if not part.holds(solution)] if isinstance(clue, AllOf) else [clue]
    number = broken[0].comes_to(solution) if len(broken) == 1 and not broken[0].holds(solution) else None
    return "" if number is None else f"it comes to {number}"
