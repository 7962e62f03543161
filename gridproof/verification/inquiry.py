"""What the steps of one report share: the puzzle, the report so far, the solvers and the clock."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

from cluegraph.clue import Clue
from cluegraph.errors import OutOfTime
from cluegraph.solution import Solution
from gridproof.puzzle import Puzzle
from gridproof.verification.report import Report
from z3model.questions.asking import Asker, is_basic


class Inquiry(ExitStack):
    def __init__(self, puzzle: Puzzle, report: Report) -> None:
        super().__init__()
        self.puzzle, self.report = puzzle, report
        self.graph = puzzle.reading.graph
        self.on_progress: Callable[[], None] = lambda: None
        """Called when `report.prospect` has grown."""
        self.solutions: list[Solution] = []
        """Those found so far."""
        self.intended: Solution | None = None
        """The stored answer, if it is one of several solutions."""

    def asker(self, fixed: Callable[[Clue], bool] = is_basic) -> Asker:
        """A solver for this puzzle, which is freed when the report is done."""
        asker = Asker(self.graph, self.puzzle.encoding, self.puzzle.deadline, fixed)
        self.callback(asker.close)
        return asker

    def clues(self, indices: Iterable[int]) -> tuple[Clue, ...]:
        """In the order in which a setter would look for them: kind by kind, and each kind down the grid."""
        clues = [self.graph.clues[index] for index in sorted(indices)]
        kinds = list(dict.fromkeys((clue.role, clue.mark) for clue in clues))
        return tuple(sorted(clues, key=lambda c: (kinds.index((c.role, c.mark)), c.cells[:1] * (c.role == "mark"))))

    @contextmanager
    def asking(self, question: str) -> Iterator[None]:
        """A question starts out in `unproved`, and leaves it only if the body ends in time."""
        try:
            yield
        except OutOfTime:
            return
        self.settle(question)

    def settle(self, question: str) -> None:
        if question in self.report.unproved:
            self.report.unproved.remove(question)

    def erasing_note(self, clues: Iterable[Clue]) -> str:
        """A warning where rubbing a mark out would say something new, so that it is not the same as not using it."""
        pairs = [set(clue.cells) for clue in clues if clue.role == "mark" and len(clue.cells) == 2]
        negatives = [clue for clue in self.graph.clues if clue.role == "rule" and "negative" in clue.name]
        if not pairs or not negatives:
            return ""
        return f"Erasing a mark between two cells also brings them under the {negatives[0].name}; that is not tested."
