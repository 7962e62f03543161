"""`solve`: the verdict, the solution, and links that check it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Unpack

from cluegraph.answer import Answer
from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.errors import InputError, OutOfTime
from cluegraph.layers.labels import Labels
from cluegraph.verdict import Outcome, Verdict
from gridproof import checks
from gridproof.carrying import Unstated
from gridproof.puzzle import Options, Puzzle, Source

if TYPE_CHECKING:
    from converters.reading.result import Note

PROVISIONAL_SECONDS = 2.0
"""What was only partly read gets this long: its result proves nothing, and the user has the reading to mend."""


class Unproved(InputError):
    """The work needs the puzzle's one solution, and `verdict` says why there is no such thing."""

    def __init__(self, message: str, verdict: Verdict = Verdict.UNKNOWN) -> None:
        super().__init__(message)
        self.verdict = verdict


@dataclass(frozen=True)
class Result:
    """What `solve` found. `str()` gives the text of the command line, and `to_json()` its `--json` object."""

    verdict: Verdict
    answer: Answer | None = None
    """The solution; one of them if `multiple`; one that is not proved unique if `unknown`."""
    unknowns: dict[str, int | str] = field(default_factory=dict)
    lies: tuple[Clue, ...] = ()
    provisional: Result | None = None
    """If `incomplete`, the result for the part that was read."""
    links: dict[str, str] = field(default_factory=dict)
    """If `unique`, an answer-check link for `penpa` and for `sudokupad`."""
    losses: dict[str, tuple[str, ...]] = field(default_factory=dict)
    shown: dict[str, str] = field(default_factory=dict)
    """With `show=True`, links that have the solution filled in."""
    unread: tuple[Note, ...] = ()
    assumed: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    seconds: float = 0.0
    _puzzle: Puzzle | None = field(default=None, repr=False, compare=False)
    """The puzzle, if there was time to read it."""

    def to_json(self) -> dict[str, Any]:
        out = self._found()
        if self.provisional:
            out["provisional"] = self.provisional._found()
        if self.links:
            out |= {"links": self.links, "losses": {app: list(lost) for app, lost in self.losses.items()}}
        if self.shown:
            out["shown"] = self.shown
        out |= reading_json(self.unread, self.assumed, self.warnings) | author_json(self._puzzle)
        return out | {"seconds": self.seconds}

    @property
    def read_by(self) -> str | None:
        """`model NAME` if a model wrote the script."""
        return self._puzzle.read_by if self._puzzle else None

    def _found(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict.value,
            "answer": answer_json(self._puzzle, self.answer) if self._puzzle and self.answer else None,
            "unknowns": self.unknowns,
            "lies": [lie.to_json() for lie in self.lies],
        }

    def __str__(self) -> str:
        from gridproof.terminal.wording import solve_text

        return solve_text(self, self._puzzle)


def solve(puzzle: Source, *, show: bool = False, **options: Unpack[Options]) -> Result:
    """Prove whether a puzzle has exactly one solution. Raises `InputError` if it cannot be decoded."""
    opened = Puzzle(puzzle, options)
    result = proved(opened)
    return replace(with_links(opened, result, show), seconds=opened.seconds())


def proved(puzzle: Puzzle) -> Result:
    """The result without its links."""
    try:
        return result_of(puzzle, outcome_of(puzzle))
    except OutOfTime:
        return Result(Verdict.UNKNOWN)


def outcome_of(puzzle: Puzzle, draft: bool = False) -> Outcome:
    """The verdict on what was read, which is all of the puzzle only if nothing is unread. For a `draft` that is to be
    looked into, any two solutions will do, and marks that are still to be drawn are no reason to stop early."""
    graph = puzzle.reading.graph
    from z3model.decide import decide

    deadline = puzzle.deadline
    if puzzle.reading.unread and not (draft and puzzle.reading.is_workable):
        deadline = Deadline(min(PROVISIONAL_SECONDS, deadline.left()))
    return decide(graph, puzzle.encoding, deadline, steady=not draft)


def result_of(puzzle: Puzzle, outcome: Outcome) -> Result:
    """The one place where an outcome becomes a verdict: anything unread makes it provisional.

    So does a tentative reading of a sentence, unless the puzzle is then unique: a misreading nearly always leaves
    no solution or several."""
    reading = puzzle.reading
    result = Result(outcome.verdict, _puzzle=puzzle)
    if outcome.solutions:
        first = outcome.solutions[0]
        result = replace(result, answer=first.answer(), unknowns=first.unknowns(), lies=tuple(first.lies()))
    unread = reading.unread or (reading.doubted if outcome.verdict in (Verdict.NONE, Verdict.MULTIPLE) else ())
    broken = (note for note, clue in reading.expected if not all(map(clue.holds, outcome.solutions)))
    if unread := unread or tuple(dict.fromkeys(broken)):
        result = Result(Verdict.INCOMPLETE, provisional=result, _puzzle=puzzle)
    ignored = (f"Left out, as you asked: {note.text}" for note in reading.notes if note.status == "ignored")
    return replace(result, unread=unread, assumed=reading.assumed, warnings=(*reading.warnings, *ignored))


def with_links(puzzle: Puzzle, result: Result, show: bool = False) -> Result:
    if result.verdict is not Verdict.UNIQUE or result.answer is None:
        return result
    try:
        checking = checks.for_both_apps(checks.with_check(puzzle, result.answer), puzzle)
    except Unstated as lack:
        return replace(result, warnings=(*result.warnings, f"No link is written. {lack}"))
    except OutOfTime:
        return replace(result, warnings=(*result.warnings, "No link is written, because time ran out."))
    shown = checks.for_both_apps(checks.with_solution(puzzle, result.answer)) if show else checks.Links()
    warnings = tuple(dict.fromkeys(result.warnings + checking.warnings + shown.warnings))
    drawn = {layer.name for layer in puzzle.reading.graph.layers if isinstance(layer, Labels) and layer.drawn}
    labels = (name for name in result.answer.numbers or () if name not in drawn)
    unchecked = tuple(f"No answer check can hold the labels called {name}." for name in labels)
    losses = {app: lost + unchecked for app, lost in checking.losses.items()}
    return replace(result, links=checking.links, losses=losses, shown=shown.links, warnings=warnings)


def only_answer(result: Result) -> Answer:
    """The answer, if it is proved to be the only one."""
    if result.verdict is Verdict.UNIQUE and result.answer:
        return result.answer
    reason = {
        Verdict.MULTIPLE: "the puzzle has more than one solution (gridproof verify shows where)",
        Verdict.NONE: "the puzzle has no solution (gridproof verify shows why)",
        Verdict.INCOMPLETE: "part of the puzzle was not understood (gridproof inspect shows which)",
    }.get(result.verdict, "time ran out (--timeout allows more)")
    raise Unproved(f"There is no proved answer: {reason}.", result.verdict)


def answer_json(puzzle: Puzzle, answer: Answer) -> dict[str, Any]:
    board = puzzle.reading.graph.board
    return answer.to_json(board.rows, board.cols)


def reading_json(unread: tuple[Note, ...], assumed: tuple[str, ...], warnings: tuple[str, ...]) -> dict[str, Any]:
    return {
        "unread": [note.text for note in unread],
        "remedies": [note.remedy for note in unread],
        "assumed": list(assumed),
        "warnings": list(warnings),
    }


def author_json(puzzle: Puzzle | None) -> dict[str, Any]:
    if puzzle is None or puzzle.authored is None or not puzzle.read_by:
        return {"read_by": None}
    path = puzzle.authored.path
    return {"read_by": puzzle.read_by, "script": puzzle.script, "script_file": path and str(path)}
