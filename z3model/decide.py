"""Whether a puzzle has no solution, one, or more."""

from __future__ import annotations

from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfTime
from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from cluegraph.verdict import Outcome, Verdict
from z3model.session import Session


def decide(graph: ClueGraph, encoding: str = "sat", deadline: Deadline | None = None) -> Outcome:
    """The verdict, with up to two solutions whose answers differ. Each has passed the clues' own plain checks."""
    found: list[Solution] = []
    try:
        with Session(graph, encoding, deadline, fixed=lambda clue: True) as session:
            while len(found) < 2 and (solution := session.find()):
                found.append(solution)
                if len(found) == 1:
                    session.require(session.differs(solution))
    except OutOfTime:
        return Outcome(Verdict.UNKNOWN, tuple(found))
    return Outcome((Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[len(found)], tuple(found))
