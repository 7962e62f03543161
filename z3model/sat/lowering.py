"""Clauses in Z3's SAT solver."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfMemory
from cluegraph.terms import Bool, Flag, Var
from z3model.lowering import Lowering
from z3model.native import NO_LIMIT, Options, Solver
from z3model.sat.cnf import YES, Cnf
from z3model.sat.encoder import Encoder
from z3model.sat.loading import Loader
from z3model.sat.prune import prune

OPTIONS: Options = {
    "simplify.delay": 10**9,  # with every variable kept for later questions, simplifying costs more than it saves
    "gc.initial": 3000,  # learnt clauses are long, and keeping many slows every step
    "gc.increment": 200,
    "phase": "always_true",  # placing a digit settles more than ruling one out
    "random_freq": 0.0,
}
_EASY_CONFLICTS = 500
"""A search that takes more conflicts than this is given the implied constraints."""
_LONG_CONFLICTS = 1_500
"""One that takes as many again as this is raced by threads with other settings, which share what they learn."""
_MOST_RACED = 12_000_000
"""Literals in all the threads together."""


class SatLowering(Lowering):
    def __init__(self, deadline: Deadline, threads: int = 1) -> None:
        self._deadline, self._threads = deadline, threads
        self._strong, self._switches = False, set[int]()
        self.cnf = Cnf(deadline)
        self.solver = Solver(clauses=True, options=OPTIONS)
        self.solver.add_clause([YES])
        self._loader = Loader(self.cnf, self.solver, threads > 1)
        self.cnf.spill = self._loader.spill

    def close(self) -> None:
        with suppress(OutOfMemory):
            self._loader.wait()
        self.cnf.spill = self.cnf.pending.clear
        super().close()

    def start(self, asserted: Sequence[Bool], guarded: Sequence[Bool]) -> list[int]:
        self._encoder = Encoder(self.cnf, prune(asserted, self._deadline))
        guards = [self.cnf.fresh() for _ in guarded]
        for term in asserted:
            self._encoder.require(term)
        for term, guard in zip(guarded, guards, strict=True):
            self._encoder.require(term, (-guard,))
        return guards

    def declare(self, variable: Var | Flag) -> None:
        if isinstance(variable, Var):
            self._encoder.number(variable)
        else:
            self._encoder.exact(variable)

    def require(self, term: Bool) -> None:
        self._encoder.require(term)

    def literal(self, term: Bool) -> int:
        return self._encoder.exact(term)

    def switch(self, term: Bool) -> int:
        """A literal that makes the term true while it is assumed. It is tried as false first."""
        off = self.cnf.fresh()
        self._switches.add(off)
        self._encoder.require(term, (off,))
        return -off

    def check(self, assumptions: Sequence[int], deadline: Deadline) -> bool:
        if not self._strong and (found := self.attempt(assumptions, deadline, _EASY_CONFLICTS)) is not None:
            return found
        self.strengthen()
        return bool(self.attempt(assumptions, deadline, NO_LIMIT, race=True))

    def attempt(
        self, assumptions: Sequence[int], deadline: Deadline, conflicts: int, race: bool = False
    ) -> bool | None:
        """Whether there is a model; nothing if a search takes more conflicts."""
        while True:
            self._loader.flush()
            found = self.solver.check(assumptions, deadline, min(conflicts, _LONG_CONFLICTS) if race else conflicts)
            if found is None and race:
                threads = max(1, min(self._threads, _MOST_RACED // (self._loader.literals + 1)))
                self.raced |= threads > 1
                found = self.solver.check(assumptions, deadline, conflicts, threads)
            if not found:
                return found
            is_true = cache(self.solver.is_true)
            off = self._switches.difference(-literal for literal in assumptions) if self._encoder.networks else set()
            networks = ((network, unless) for network, unless in self._encoder.networks if off.isdisjoint(unless))
            active = [(network, unless) for network, unless in networks if not any(map(is_true, unless))]
            if not sum(network.cut(is_true, unless) for network, unless in active):
                return True

    def strengthen(self) -> None:
        from z3model.sat.implied import strengthen

        if not self._strong:
            self._strong = True
            strengthen(self._encoder.adder, self._encoder.facts)

    def value(self, variable: Var | Flag) -> int:
        if isinstance(variable, Flag):
            return self.solver.is_true(self._encoder.exact(variable))
        number = self._encoder.number(variable)
        return next((value for value in number.values[1:] if self.solver.is_true(number.eq(value))), number.values[0])
