"""Which clues a unique puzzle can do without."""

from __future__ import annotations

from dataclasses import dataclass, field

from cluegraph.deadline import Deadline
from cluegraph.solution import Solution
from z3model.questions.asking import Asker

_FIRST_TURN = 0.25
"""Seconds for each clue in the first round. Every round takes four times as long over those still unsettled."""
_SHARE = 0.8
"""Of the time left, what single clues may use; the rest is kept for the set that can go together."""
_TOGETHER_TURN = 0.25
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
    other = asker.literal(asker.differs(solution))
    share = Deadline(asker.deadline.left() * _SHARE)
    turn = _FIRST_TURN
    while share.left() and (unsettled := [i for i in asker.guards if i not in found.spare | found.needed]):
        for clue in unsettled:
            if clue in found.spare or not share.left():
                continue
            rest = asker.all_but(clue)
            second = asker.try_for(min(turn, share.left()), [other, *asker.on(rest)])
            if second:
                found.needed.add(clue)
            elif second is False:
                unused = asker.guards.keys() - asker.used(rest)
                found.spare |= unused
                found.together = max(found.together, unused, key=len)
        turn *= 4


def find_together(asker: Asker, solution: Solution, found: Spare) -> None:
    """Grow the set that can go together. Each step makes the puzzle harder, so a step that is slow is passed over."""
    other = asker.literal(asker.differs(solution))
    kept = [index for index in asker.guards if index not in found.together]
    kept.sort(key=lambda index: _DROP_FIRST[asker.graph.clues[index].role])
    for smaller in asker.shrinking(kept, [other], asker.guards.keys() - found.spare, _TOGETHER_TURN):
        found.together = asker.guards.keys() - smaller
        found.spare |= found.together
