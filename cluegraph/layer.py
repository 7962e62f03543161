"""What every layer is: something besides digits that the solver places."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from cluegraph.terms import TRUE

if TYPE_CHECKING:
    from cluegraph.answer import Answer
    from cluegraph.board import Board
    from cluegraph.geometry import Cell
    from cluegraph.model import Model
    from cluegraph.solution import Solution
    from cluegraph.terms import Bool, Int, Term


class Layer(ABC):
    """Regions, tiles, shading, a loop. Subclasses are frozen values, and name their variables by key.

    A layer may also change what a cell holds. Those hooks come in pairs, for terms and for plain values, and the
    graph's layers apply them in order.
    """

    @abstractmethod
    def truth(self, model: Model) -> Bool:
        """What makes the layer well formed. It is always asserted, so it may use helper variables of its own."""

    @abstractmethod
    def holds(self, solution: Solution) -> bool:
        """The same in plain Python, without the helper variables."""

    @abstractmethod
    def answer_terms(self, model: Model) -> Iterable[Term]:
        """Two solutions are different exactly when a digit or one of these terms is."""

    @abstractmethod
    def describe(self, solution: Solution, answer: Answer) -> Answer:
        """The answer with this layer added."""

    def usual(self, model: Model) -> Bool:
        """What most solutions are like, if those are much quicker to find. They are looked for first."""
        return TRUE

    def may_empty(self, board: Board) -> Iterable[Cell]:
        """The cells that this layer can leave without a digit."""
        return ()

    def digit_terms(self, model: Model, cell: Cell, digits: tuple[Int, ...]) -> tuple[Int, ...]:
        return digits

    def digits(self, solution: Solution, cell: Cell, digits: tuple[int, ...]) -> tuple[int, ...]:
        return digits

    def value_term(self, model: Model, cell: Cell, value: Int) -> Int:
        return value

    def value(self, solution: Solution, cell: Cell, value: int) -> int:
        return value


class Unseen(Layer):
    """A layer that asks nothing and shows nothing, except where a subclass says otherwise."""

    def truth(self, model: Model) -> Bool:
        return TRUE

    def holds(self, solution: Solution) -> bool:
        return True

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return ()

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return answer


class RegionLayer(Layer):
    """A layer whose regions stand in for printed boxes. An empty cell is in none."""

    @abstractmethod
    def together_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        """Whether two cells are in one region."""

    @abstractmethod
    def together(self, solution: Solution, a: Cell, b: Cell) -> bool:
        """The same in plain Python."""
