"""Clauses in Z3's SAT solver."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfMemory
from cluegraph.terms import Bool, Flag, Var
from z3model.lowering import Lowering
from z3model.native import Options, Solver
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
_NO_LIMIT = 2**32 - 1
_MOST_RACED = 12_000_000
"""Literals in all the threads together."""


class SatLowering(Lowering):
    def __init__(self, deadline: Deadline, threads: int = 1) -> None:
        self._deadline, self._threads = deadline, threads
        self._strong = False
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

    def check(self, assumptions: Sequence[int], deadline: Deadline) -> bool:
        long = False
        while True:
            self._loader.flush()
            threads = max(1, min(self._threads, _MOST_RACED // (self._loader.literals + 1))) if long else 1
            self.raced |= threads > 1
            limit = _NO_LIMIT if long else _LONG_CONFLICTS if self._strong else _EASY_CONFLICTS
            self.solver.configure({"max_conflicts": limit, "threads": threads})
            found = self.solver.check(assumptions, deadline)
            if found is None:
                long = self._strong
                self.strengthen()
                continue
            long = False
            if not found:
                return False
            is_true = cache(self.solver.is_true)
            active = [(network, unless) for network, unless in self._encoder.networks if not any(map(is_true, unless))]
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
