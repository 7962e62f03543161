"""One puzzle in one incremental solver."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from typing import Self

from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.evaluate import Evaluator
from cluegraph.graph import ClueGraph
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, Int, Term, any_of
from z3model import cores
from z3model.lowering import Lowering
from z3model.native import SolverError

ENCODINGS = ("sat", "int")
DEPTH = 20_000
"""Terms are lowered by recursion, and a term along a long line or a whole loop nests once for each cell."""


def _lowering(encoding: str, deadline: Deadline, threads: int) -> Lowering:
    if encoding == "sat":
        from z3model.sat.lowering import SatLowering

        return SatLowering(deadline, threads)
    if encoding == "int":
        from z3model.smt import IntLowering

        return IntLowering(deadline)
    raise ValueError(f"the encoding must be one of {', '.join(ENCODINGS)}, not {encoding!r}")


class Session:
    """Asks many questions about one puzzle, keeping what the solver has learnt.

    Layers are always true. So are the clues that `fixed` picks, which lets the lowering simplify with them: fix all
    that will never be switched off. Each other clue is true only while its literal in `guards` is assumed; leaving
    the literal out switches the clue off, and does not make it false.

    A literal is a non-zero number, and minus a literal is its negation::

        with Session(graph, fixed=lambda clue: clue.role == "basic") as session:
            everything = list(session.guards.values())
            first = session.find(everything)
            if first is None:
                clash = session.core()  # some of the guards; seldom minimal
            else:
                second = session.find([*everything, session.literal(session.differs(first))])
                five = session.find([*everything, session.literal(session.model.digit((0, 0)) == 5)])

    Every method, the constructor too, raises `OutOfTime` once the session's deadline has passed. A question
    may have an earlier deadline of its own, and the session can still be used after that one has passed.
    """

    def __init__(
        self,
        graph: ClueGraph,
        encoding: str = "sat",
        deadline: Deadline | None = None,
        fixed: Callable[[Clue], bool] = lambda clue: False,
        race: bool = True,
    ) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), DEPTH))
        self._deadline = deadline = deadline or Deadline()
        self.graph = graph
        self.model = Model(graph, deadline)
        """Builds the terms to ask about."""
        self._answer = self.model.answer_terms()
        asserted = [layer.truth(self.model) for layer in graph.layers]
        guarded: dict[int, Bool] = {}
        for index, clue in enumerate(graph.clues):
            deadline.check()
            if fixed(clue):
                asserted.append(clue.truth(self.model))
            else:
                guarded[index] = clue.truth(self.model)
        self._lowering = _lowering(encoding, deadline, cores.threads() if race else 1)
        self.guards = dict(zip(guarded, self._lowering.start(asserted, list(guarded.values())), strict=True))
        """The literal that switches on each clue that is not fixed, by the clue's index in `graph.clues`."""
        self._assumed: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Frees the solver's memory now."""
        self._lowering.close()

    @property
    def raced(self) -> bool:
        """Whether a search was long enough to use several threads. Which solution they find is a matter of luck."""
        return self._lowering.raced

    def literal(self, term: Bool) -> int:
        """A literal that is true exactly when the term is. Equal or constant terms may share one."""
        return self._lowering.literal(term)

    def require(self, term: Bool) -> None:
        """Makes a term true in every later `find`."""
        self._lowering.require(term)

    def strengthen(self) -> None:
        """Adds the implied constraints now. They change no answer, and come by themselves when a search is slow."""
        self._lowering.strengthen()

    def differs(self, solution: Solution, terms: Iterable[Term] | None = None) -> Bool:
        """True when one of the terms, by default those of the answer, is not what it is in this solution."""
        value = Evaluator(solution.values)
        changes: list[Bool] = []
        for term in self._answer if terms is None else terms:
            if isinstance(term, Int):
                changes.append(term != value(term))
            elif isinstance(term, Bool):
                changes.append(~term if value(term) else term)
        return any_of(changes)

    def possible(self, assumptions: Iterable[int] = (), deadline: Deadline | None = None) -> bool:
        """Whether `find` would find a solution. It is quicker, since none is read back or checked."""
        self._assumed = list(dict.fromkeys(assumptions))
        # Left free, the guard of a clue that is off could be tried as true, at the cost of a whole search.
        off = [-guard for guard in sorted(set(self.guards.values()).difference(self._assumed))]
        return self._lowering.check(
            off + self._assumed, min(deadline or self._deadline, self._deadline, key=Deadline.left)
        )

    def find(self, assumptions: Iterable[int] = (), deadline: Deadline | None = None) -> Solution | None:
        """A solution in which the assumptions are true, checked against the layers and the clues that are on."""
        for variable in self.model.variables.values():
            self._lowering.declare(variable)
        if not self.possible(assumptions, deadline):
            return None
        values = {key: int(self._lowering.value(variable)) for key, variable in self.model.variables.items()}
        solution = Solution(self.graph, values)
        self._vet(solution)
        return solution

    def core(self) -> list[int]:
        """After a `find` or `possible` that failed: some of its assumptions that are enough to leave no solution."""
        return self._lowering.solver.core(self._assumed)

    def _vet(self, solution: Solution) -> None:
        if not solution.well_formed():
            raise SolverError("the solver's answer has an ill-formed layer")
        assumed = set(self._assumed)
        for index, clue in enumerate(self.graph.clues):
            if (index not in self.guards or self.guards[index] in assumed) and not clue.holds(solution):
                raise SolverError(f"the solver's answer breaks {clue.label}")
