"""Why a puzzle has no solution."""

from __future__ import annotations

from dataclasses import dataclass, field

from cluegraph.solution import Solution
from z3model.native import SolverError
from z3model.questions.asking import Asker

_UNIQUE_SECONDS = 2.0
"""For telling whether a mended puzzle is unique, which is only a hint at where the slip is."""


@dataclass
class Conflict:
    """Clues, by index, that have no solution together. If `minimal`, they have one when any of them is left out."""

    clues: list[int] | None = None
    minimal: bool = False


@dataclass(frozen=True)
class Mend:
    """A clue without which there is a solution, one such solution, and whether it is the only one, if that is known."""

    clue: int
    solution: Solution
    unique: bool | None = None


@dataclass
class Mends:
    found: list[Mend] = field(default_factory=list)
    complete: bool = False


def find_conflict(asker: Asker, conflict: Conflict) -> None:
    if asker.possible(asker.guards.values()):
        raise SolverError("a puzzle that had no solution has one when its clues are guarded")
    conflict.clues = asker.used(asker.guards)
    for smaller in asker.shrinking(conflict.clues):
        conflict.clues = smaller
    conflict.minimal = True


def find_mends(asker: Asker, conflict: list[int], mends: Mends) -> None:
    """A clue that mends the puzzle is in every conflict, so each failure narrows the suspects to its own core."""
    suspects = list(conflict)
    while suspects:
        clue = suspects.pop(0)
        if solution := asker.find(asker.on(asker.all_but(clue))):
            mends.found.append(Mend(clue, solution))
        else:
            suspects = asker.used(suspects)
    mends.complete = True
    for position, mend in enumerate(mends.found):
        other = asker.literal(asker.differs(mend.solution))
        second = asker.try_for(_UNIQUE_SECONDS, [other, *asker.on(asker.all_but(mend.clue))])
        mends.found[position] = Mend(mend.clue, mend.solution, None if second is None else not second)
