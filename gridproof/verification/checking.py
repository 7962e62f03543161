"""The findings about the stored answer."""

from __future__ import annotations

from collections.abc import Iterator

from cluegraph.answer import Answer
from cluegraph.solution import Solution
from cluegraph.verdict import Verdict
from gridproof.checks import APPS
from gridproof.verification import answers
from gridproof.verification.inquiry import Inquiry
from gridproof.verification.report import Finding, Item, items
from gridproof.verification.stored import Check
from z3model.questions.pinning import broken_by, pinnable, pinned

QUESTION = "how the stored answer stands to the clues"
NO_CHECK = "The link has no answer check."
_MOST_CELLS = 20


class StoredStep:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, self._report = inquiry, inquiry.report
        self.filling: Solution | None = None
        """The stored answer, if it is well formed but breaks clues."""

    def findings(self) -> Iterator[Finding]:
        report, puzzle = self._report, self._inquiry.puzzle
        check, stored = Check.of(puzzle), puzzle.document.stored
        if check is None or stored is None:
            report.stored_answer = "absent"
            yield Finding(NO_CHECK)
            return
        report.stored_faults = stored.faults
        if stored.faults:
            report.stored_answer = "differs"
            yield Finding("The app can never accept the stored answer:", tuple(map(Item, stored.faults)))
        like = report.result.answer or pinnable(self._inquiry.graph)
        if report.verdict in (Verdict.INCOMPLETE, Verdict.UNKNOWN):
            yield Finding("The stored answer is not checked, since nothing is proved.")
        elif not answers.present(check.aligned(like)):
            yield Finding("The stored answer is not checked: it holds nothing that these rules ask for.")
        elif report.verdict is Verdict.UNIQUE:
            yield from self._against_solution(check, like)
        else:
            yield from self._against_clues(check, like)
        if report.stored_answer == "differs" and report.result.links:
            mended = tuple((APPS[app], link) for app, link in report.result.links.items())
            yield Finding("These links check the right answer.", links=mended)

    def _against_solution(self, check: Check, solution: Answer) -> Iterator[Finding]:
        report = self._report
        wrong = check.faults(solution)
        if not wrong:
            if not report.stored_faults:
                report.stored_answer = "matches"
                yield Finding("The stored answer matches.", note=self._unchecked(check))
            return
        report.stored_answer = "differs"
        report.stored_cells = tuple(sorted({cell for item in wrong for cell in item.cells}))
        if rest := tuple(cell for item in wrong[_MOST_CELLS:] for cell in item.cells):
            wrong[_MOST_CELLS:] = [Item(f"and {len(rest)} more", rest)]
        yield Finding("The stored answer differs from the solution:", tuple(wrong))
        yield from self._breaks(check, check.to_pin(solution))

    def _against_clues(self, check: Check, like: Answer) -> Iterator[Finding]:
        inquiry, report, wanted = self._inquiry, self._report, check.to_pin(like)
        if report.verdict is Verdict.MULTIPLE:
            report.unproved.append(QUESTION)
            with inquiry.asking(QUESTION):
                asker = inquiry.asker(fixed=lambda clue: True)
                solution = asker.find([asker.literal(pinned(asker.model, wanted, check.printed))])
            if QUESTION in report.unproved:
                return
            if solution and not check.faults(solution.answer()):
                inquiry.intended = solution
                report.stored_answer = report.stored_answer or "matches"
                yield Finding("The stored answer is one of the solutions.", note=self._unchecked(check))
                return
            if solution and (check.letters or {*answers.present(wanted)} - {*answers.present(pinnable(inquiry.graph))}):
                yield Finding("The stored answer is not checked: it can be, once the puzzle is unique.")
                return
        report.stored_answer = "differs"
        yield Finding("The stored answer is not a solution.", note=self._unchecked(check))
        yield from self._breaks(check, wanted)

    def _breaks(self, check: Check, wanted: Answer) -> Iterator[Finding]:
        inquiry, report = self._inquiry, self._report
        report.unproved.append(QUESTION)
        with inquiry.asking(QUESTION):
            broken, self.filling = broken_by(inquiry.asker(fixed=lambda clue: False), wanted, check.printed)
            report.stored_breaks = inquiry.clues(broken)
            if self.filling is None:
                yield Finding("It fails whatever the clues: its loop, regions, tiles or digits are not well formed.")
            elif broken:
                yield Finding("The stored answer breaks:", items(report.stored_breaks))

    def _unchecked(self, check: Check) -> str:
        board, may_empty = self._inquiry.graph.board, self._inquiry.graph.may_empty
        entered = {cell for cell, held in (check.answer.digits or {}).items() if held or cell in may_empty}
        checked = len(entered | check.letters.keys())
        partial = check.answer.digits is not None and checked < len(board.cells)
        return f"It has entries for only {checked} of the {len(board.cells)} cells." if partial else ""
