"""Whether a puzzle has no solution, one, or more."""

from __future__ import annotations

from collections.abc import Iterator

from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfTime
from cluegraph.graph import ClueGraph
from cluegraph.layers.reducible import Reducible
from cluegraph.solution import Solution
from cluegraph.verdict import Outcome, Verdict
from z3model.session import Session


def decide(graph: ClueGraph, encoding: str = "sat", deadline: Deadline | None = None) -> Outcome:
    """The verdict, with up to two solutions whose answers differ. Each has passed the clues' own plain checks."""
    found: list[Solution] = []
    try:
        for solution in _solutions(graph, encoding, deadline):
            found.append(solution)
    except OutOfTime:
        return Outcome(Verdict.UNKNOWN, tuple(found))
    return Outcome((Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[len(found)], tuple(found))


def _solutions(graph: ClueGraph, encoding: str, deadline: Deadline | None) -> Iterator[Solution]:
    """Up to two. With a reducible layer it is enough to look among the tidy solutions, and then next to the first."""
    form = next((layer for layer in graph.layers if isinstance(layer, Reducible)), None)
    with Session(graph, encoding, deadline, fixed=lambda clue: True) as session:
        if form:
            session.require(form.tidy(session.model))  # Only assumed, it makes the search several times slower.
        if not (first := session.find()):
            return
        yield first
        session.require(session.differs(first))
        second = session.find()
    if form and not second:
        with Session(graph, encoding, deadline, fixed=lambda clue: True) as session:
            session.require(session.differs(first) & form.near(session.model, first))
            second = session.find()
    if second:
        yield second
