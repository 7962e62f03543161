"""What is known so far, and a solver that says what some premises add to that."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterable, Sequence

from cluegraph.deadline import Deadline
from cluegraph.evaluate import Evaluator
from cluegraph.graph import ClueGraph
from cluegraph.model import Model
from cluegraph.prospect import Part
from cluegraph.solution import Solution
from z3model.deduction.premises import Atom, Premise, groundwork, open_parts, premises
from z3model.sat.lowering import SatLowering
from z3model.session import DEPTH

_LIGHT = 4_000
"""Variables."""


class Prover:
    def __init__(self, graph: ClueGraph, deadline: Deadline, piecemeal: bool) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), DEPTH))
        self.graph, self.deadline, model = graph, deadline, Model(graph, deadline)
        ground, named = groundwork(model)
        self.premises = [*premises(model, piecemeal), *named]
        self._terms = open_parts(model)
        self._lowering = lowering = SatLowering(deadline)
        lowering.start(ground, [])
        self._guards = {premise: lowering.switch(premise.term) for premise in self.premises}
        self._literals = {part: {v: lowering.literal(t) for v, t in own.items()} for part, own in self._terms.items()}
        self.left = {part: set(own) for part, own in self._terms.items()}
        """The values that no step has ruled out."""
        self.possible: set[Atom] = set()
        """Those that some solution has."""
        self.heavy = bool(graph.layers) and (lowering.cnf.variables > _LIGHT or bool(named and graph.board.digits))
        """Whether reading a model back takes so long that only refutations are worth looking for."""
        self._assumed: list[int] = []

    def close(self) -> None:
        self._lowering.close()

    def strengthen(self) -> None:
        self._lowering.strengthen()

    def note(self, solution: Solution) -> None:
        """Whether a clue is counted as true is not in a solution of the puzzle as it was read."""
        value = Evaluator(solution.values)
        for part, own in self._terms.items():
            if part[0] != "counted":
                self.possible.update((part, v) for v, term in own.items() if value(term))

    def targets(self, parts: Iterable[Part]) -> list[Atom]:
        """What might still be ruled out."""
        unsettled = (part for part in parts if len(self.left[part]) > 1)
        return [(part, v) for part in unsettled for v in sorted(self.left[part]) if (part, v) not in self.possible]

    def rule_out(self, atoms: Iterable[Atom]) -> None:
        for part, value in atoms:
            self.left[part].discard(value)
            self._lowering.cnf.add(-self._literals[part][value])

    def grant(self, given: Iterable[Premise]) -> None:
        for premise in given:
            self._lowering.cnf.add(self._guards[premise])

    def allows(self, given: Iterable[Premise], atoms: Sequence[Atom], conflicts: int) -> bool | None:
        """Whether the premises leave room for all the atoms; nothing if that takes more conflicts to find out."""
        self._assumed = [*(self._literals[part][value] for part, value in atoms), *map(self._guards.__getitem__, given)]
        return self._lowering.attempt(self._assumed, self.deadline, conflicts)

    def needed(self, given: Iterable[Premise]) -> list[Premise]:
        """After a refusal: the premises that it rested on."""
        core = set(self._lowering.solver.core(self._assumed))
        return [premise for premise in given if self._guards[premise] in core]

    def blamed(self, atoms: Collection[Atom]) -> list[Atom]:
        """Likewise the atoms."""
        core = set(self._lowering.solver.core(self._assumed[: len(atoms)]))
        return [(part, value) for part, value in atoms if self._literals[part][value] in core]

    def witness(self, parts: Iterable[Part]) -> list[Atom]:
        """After room was found: what the parts were."""
        is_true, unsettled = self._lowering.solver.is_true, (part for part in parts if len(self.left[part]) > 1)
        return [(p, next(v for v in self.left[p] if is_true(self._literals[p][v]))) for p in unsettled]
