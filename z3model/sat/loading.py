"""Hands clauses to Z3. Its parser takes as long as writing them, so it works in a thread while more are written."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cluegraph.errors import OutOfMemory
from z3model.native import Solver
from z3model.sat.cnf import CHUNK, Cnf

if TYPE_CHECKING:
    from concurrent.futures import Future

_VARIABLE_BYTES = 1_000
"""About what Z3 takes for each variable, all at once and with no way to stop it."""


class Loader:
    def __init__(self, cnf: Cnf, solver: Solver, threaded: bool) -> None:
        self._cnf, self._solver, self._threaded = cnf, solver, threaded
        self._variables = 0
        self._loading: Future[None] | None = None
        self.literals = 0
        """How many the solver has been given."""

    def spill(self) -> None:
        """Starts on what is pending. The solver may not be used until `wait` is called."""
        text = self._text()
        self.wait()
        if not self._threaded:
            return self._solver.load(text)
        from concurrent.futures import ThreadPoolExecutor

        worker = ThreadPoolExecutor(1)
        self._loading = worker.submit(self._solver.load, text)
        worker.shutdown(wait=False)

    def wait(self) -> None:
        loading, self._loading = self._loading, None
        if loading:
            loading.result()

    def flush(self) -> None:
        pending = self._cnf.pending
        self.wait()
        if len(pending) < self._cnf.variables // 4:  # The parser takes time for every variable that exists.
            start = 0
            for end in (index for index, literal in enumerate(pending) if not literal):
                self._solver.add_clause(pending[start:end])
                start = end + 1
            pending.clear()
        while pending:
            self._solver.load(self._text())

    def _text(self) -> str:
        """Takes a chunk. The parser ignores the clock, so that is looked at in between."""
        cnf, pending = self._cnf, self._cnf.pending
        cnf.deadline.check()
        if (cnf.variables - self._variables) * _VARIABLE_BYTES > cnf.deadline.room():
            raise OutOfMemory
        start = max(len(pending) - 2 * CHUNK, 0)
        while start and pending[start - 1]:
            start -= 1
        text = f"p cnf {cnf.variables} 0\n1 0 {str(pending[start:])[1:-1].replace(',', '')}\n"
        self._variables, self.literals = cnf.variables, self.literals + len(pending) - start
        del pending[start:]
        return text
