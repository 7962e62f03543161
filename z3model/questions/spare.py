"""Which clues a unique puzzle can do without."""

from __future__ import annotations

from dataclasses import dataclass, field

from cluegraph.evaluate import Evaluator
from cluegraph.solution import Solution
from z3model.questions.asking import FIRST_TURN, Asker

_SHARE = 0.8
"""Of the time left, what single clues may use; the rest is kept for the set that can go together."""
_DROP_FIRST = {"given": 0, "mark": 1, "rule": 2, "basic": 3}


@dataclass
class Spare:
    """Clues by index. One that is neither `spare` nor `needed` is unsettled."""

    spare: set[int] = field(default_factory=set)
    """Each of these can go while all the other clues stay."""
    needed: set[int] = field(default_factory=set)
    together: set[int] = field(default_factory=set)
    """These can all go at once."""


def find_spare(asker: Asker, solution: Solution, found: Spare) -> None:
    """A clue is spare if no other answer appears without it. Each such proof frees every clue that it did not use."""
    differs = asker.differs(solution)
    other = asker.literal(differs)
    for clue, seconds in asker.turns(lambda: sorted(asker.guards.keys() - found.spare - found.needed), _SHARE):
        rest = asker.all_but(clue)
        if asker.hard:
            # Another answer would have to break this very clue, and asking for that keeps the search near it.
            broken = asker.literal(~asker.graph.clues[clue].truth(asker.model))
            witness = asker.try_near(seconds, [broken, *asker.on(rest)], solution)
            if witness is False:
                found.spare.add(clue)
                found.together = found.together or {clue}
            elif witness and Evaluator(witness.values)(differs):
                found.needed.add(clue)
            if not witness or clue in found.needed:
                continue
        second = asker.try_for(seconds, [other, *asker.on(rest)])
        if second:
            found.needed.add(clue)
        elif second is False:
            unused = asker.guards.keys() - asker.used(rest)
            found.spare |= unused
            found.together = max(found.together, unused, key=len)


def find_together(asker: Asker, solution: Solution, found: Spare) -> None:
    """Grow the set that can go together. Each step makes the puzzle harder, so a step that is slow is passed over."""
    other = asker.literal(asker.differs(solution))
    for clue in sorted(found.spare, key=lambda index: (_DROP_FIRST[asker.graph.clues[index].role], index)):
        if clue not in found.together:
            rest = [index for index in asker.all_but(clue) if index not in found.together]
            if asker.try_for(FIRST_TURN, [other, *asker.on(rest)]) is False:
                found.together = asker.guards.keys() - asker.used(rest)
                found.spare |= found.together
