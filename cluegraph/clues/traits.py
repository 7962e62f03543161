"""Traits: what a cell is or is not, on any layer. One clue about a set of cells serves every trait."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass

from cluegraph.geometry import Cell
from cluegraph.layers.loop import Loop
from cluegraph.layers.scells import SCells
from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Target
from cluegraph.terms import Bool, all_of


class Trait(ABC):
    """Subclasses are frozen values. Traits take `~` and `&`, and are asked only about cells in play."""

    @abstractmethod
    def of(self, solution: Solution, cell: Cell) -> bool: ...

    @abstractmethod
    def term(self, model: Model, cell: Cell) -> Bool: ...

    def __invert__(self) -> Trait:
        return Without(self)

    def __and__(self, other: Trait) -> Trait:
        return Every((self, other))


@dataclass(frozen=True)
class Without(Trait):
    trait: Trait

    def of(self, solution: Solution, cell: Cell) -> bool:
        return not self.trait.of(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return ~self.trait.term(model, cell)

    def __invert__(self) -> Trait:
        return self.trait


@dataclass(frozen=True)
class Every(Trait):
    """All the traits at once. With none, it is true of any cell."""

    traits: tuple[Trait, ...] = ()

    def of(self, solution: Solution, cell: Cell) -> bool:
        return all(trait.of(solution, cell) for trait in self.traits)

    def term(self, model: Model, cell: Cell) -> Bool:
        return all_of(trait.term(model, cell) for trait in self.traits)


@dataclass(frozen=True)
class Filled(Trait):
    """The cell has a digit: in kakuro, it is white."""

    def of(self, solution: Solution, cell: Cell) -> bool:
        return not solution.empty(cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return ~model.empty(cell)


@dataclass(frozen=True)
class Holding(Trait):
    """One of the cell's digits is this one."""

    digit: int

    def of(self, solution: Solution, cell: Cell) -> bool:
        return solution.has(cell, self.digit)

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.has(cell, self.digit)


@dataclass(frozen=True)
class Valued(Trait):
    """The cell has a digit, and its value meets the target: odd, prime, at least 5."""

    target: Target

    def of(self, solution: Solution, cell: Cell) -> bool:
        return not solution.empty(cell) and self.target.met(solution.value(cell), solution)

    def term(self, model: Model, cell: Cell) -> Bool:
        return ~model.empty(cell) & self.target.term(model.value(cell), model)


@dataclass(frozen=True)
class Shaded(Trait):
    def of(self, solution: Solution, cell: Cell) -> bool:
        return solution.graph.layer(Shading).shaded(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(Shading).shaded_term(model, cell)


@dataclass(frozen=True)
class OnLoop(Trait):
    def of(self, solution: Solution, cell: Cell) -> bool:
        return solution.graph.layer(Loop).visits(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(Loop).visits_term(model, cell)


@dataclass(frozen=True)
class SCell(Trait):
    def of(self, solution: Solution, cell: Cell) -> bool:
        return solution.graph.layer(SCells).several(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(SCells).several_term(model, cell)
