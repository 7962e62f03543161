"""What a session needs from a lowering."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from cluegraph.deadline import Deadline
from cluegraph.terms import Bool, Flag, Var
from z3model.native import Solver


class Lowering(ABC):
    """Terms in one Z3 solver. A literal is a number, and its negation is minus that number."""

    solver: Solver
    raced = False
    """Whether threads have raced, so that another run may find other models."""

    @abstractmethod
    def start(self, asserted: Sequence[Bool], guarded: Sequence[Bool]) -> list[int]:
        """Takes the puzzle, once. Returns a new literal for each guarded term, which makes it true when assumed."""

    @abstractmethod
    def declare(self, variable: Var | Flag) -> None:
        """Makes sure that a variable has a value in every model, even if no term mentions it."""

    @abstractmethod
    def require(self, term: Bool) -> None:
        """Makes a term true for good."""

    @abstractmethod
    def literal(self, term: Bool) -> int:
        """A literal that is true exactly when the term is."""

    def close(self) -> None:
        self.solver.close()

    def strengthen(self) -> None:  # noqa: B027
        """Adds the lowering's implied constraints, if it has any."""

    @abstractmethod
    def check(self, assumptions: Sequence[int], deadline: Deadline) -> bool:
        """Whether there is a model."""

    @abstractmethod
    def value(self, variable: Var | Flag) -> int:
        """A variable's value in the last model."""
