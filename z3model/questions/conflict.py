"""Why a puzzle has no solution."""

from __future__ import annotations

from dataclasses import dataclass, field

from cluegraph.solution import Solution
from z3model.native import SolverError
from z3model.questions.asking import Asker

_SHARE = 0.6
"""Of the time left, what making the conflict minimal may use; the rest is kept for the mends."""
_UNIQUE_SECONDS = 2.0
"""For telling whether a mended puzzle is unique, which is only a hint at where the slip is."""


@dataclass
class Conflict:
    """Clues, by index, that have no solution together. If `minimal`, they have one when any of them is left out."""

    clues: list[int] | None = None
    minimal: bool = False
    nearly: Solution | None = None
    """A filling that meets all of them but one."""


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
    """Leave each clue out in turn, and if there is still no solution keep only those that the proof used."""
    if asker.possible(asker.guards.values()):
        raise SolverError("a puzzle that had no solution has one when its clues are guarded")
    conflict.clues = asker.used(asker.guards)
    needed: set[int] = set()
    for clue, seconds in asker.turns(lambda: [i for i in conflict.clues or () if i not in needed], _SHARE):
        rest = [index for index in conflict.clues if index != clue]
        if found := asker.try_near(seconds, asker.on(rest), conflict.nearly):
            needed.add(clue)
            conflict.nearly = found
        elif found is False:
            conflict.clues = asker.used(rest)
    conflict.minimal = needed.issuperset(conflict.clues)


def find_mends(asker: Asker, conflict: Conflict, mends: Mends, intended: Solution | None = None) -> None:
    """A clue that mends the puzzle is in every conflict, so each failure narrows the suspects to its own core.

    `intended` is a filling that the setter meant. The search starts there, with the clues that it breaks.
    """
    suspects = sorted(conflict.clues or (), key=lambda i: not intended or asker.graph.clues[i].holds(intended))
    for clue, seconds in asker.turns(lambda: suspects, 1.0):
        nearly = intended or (mends.found[-1].solution if mends.found else conflict.nearly)
        if found := asker.try_near(seconds, asker.on(asker.all_but(clue)), nearly):
            mends.found.append(Mend(clue, found))
            suspects.remove(clue)
        elif found is False:
            suspects[:] = asker.used(suspects)
    mends.complete = not suspects
    for position, mend in enumerate(mends.found):
        other = asker.literal(asker.differs(mend.solution))
        second = asker.try_for(_UNIQUE_SECONDS, [other, *asker.on(asker.all_but(mend.clue))])
        mends.found[position] = Mend(mend.clue, mend.solution, None if second is None else not second)
