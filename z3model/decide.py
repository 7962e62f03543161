"""Whether a puzzle has no solution, one, or more."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from itertools import islice

from cluegraph.answer import Answer
from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfTime
from cluegraph.evaluate import Evaluator
from cluegraph.graph import ClueGraph
from cluegraph.layers.reducible import Reducible
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, all_of
from cluegraph.verdict import Outcome, Verdict
from z3model.session import Session


def decide(graph: ClueGraph, encoding: str = "sat", deadline: Deadline | None = None, steady: bool = True) -> Outcome:
    """The verdict, with up to two solutions whose answers differ. Each has passed the clues' own plain checks.

    If `steady`, the first is the same in every run that has time for that."""
    search = _Search(graph, encoding, deadline)
    try:
        search.run()
    except OutOfTime:
        return Outcome(Verdict.UNKNOWN, tuple(search.found))
    if steady and search.by_luck:
        with suppress(OutOfTime):
            search.steady()
    return Outcome((Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[len(search.found)], tuple(search.found))


class _Search:
    def __init__(self, graph: ClueGraph, encoding: str, deadline: Deadline | None) -> None:
        self._graph, self._open = graph, partial(Session, graph, encoding, deadline, lambda clue: True)
        self._form = next((layer for layer in graph.layers if isinstance(layer, Reducible)), None)
        self.found: list[Solution] = []
        self.by_luck = False

    def _tidy(self, race: bool) -> Session:
        session = self._open(race=race)
        if self._form:
            session.require(self._form.tidy(session.model))  # Only assumed, it makes the search several times slower.
        return session

    def run(self) -> None:
        """With a reducible layer it is enough to look among the tidy solutions, and then next to the first."""
        with self._tidy(race=True) as session:
            if not (first := _found(session)):
                return
            self.found, self.by_luck = [first], session.raced
            session.require(session.differs(first))
            second = _found(session)
        if self._form and not second:
            with self._open() as session:
                session.require(session.differs(first) & self._form.near(session.model, first))
                second = session.find()
        self.found += [second] if second else []

    def steady(self) -> None:
        """Finds the first solution again with one thread, unless its answer is the only one and is all that shows."""
        first, unique = self.found[0], len(self.found) == 1
        if unique and not self._shows_more(first):
            return
        with self._tidy(race=False) as session:
            session.require(~session.differs(first) if unique else TRUE)
            if again := _found(session):
                others = (other for other in self.found if Evaluator(other.values)(session.differs(again)))
                self.found = [again, *islice(others, 1)]

    def _shows_more(self, solution: Solution) -> bool:
        model = Model(self._graph)
        free = (layer for layer in self._graph.layers if not any(True for _ in layer.answer_terms(model)))
        drawn = any(layer.describe(solution, Answer()) != Answer() for layer in free)
        return drawn or bool(solution.unknowns() or solution.lies())


def _found(session: Session) -> Solution | None:
    usual = all_of(layer.usual(session.model) for layer in session.graph.layers)
    return (usual is not TRUE and session.find([session.literal(usual)])) or session.find()
