"""Cells whose value is not their digit: doublers and their kin, and shaded or loop cells that count otherwise."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from cluegraph.answer import Answer
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Fixed
from cluegraph.terms import TRUE, Bool, Int, Term, apply, choose


@dataclass(frozen=True)
class Modifiers(Layer):
    """Each cell is plain or is one of the kinds. Clues say how many there are, and `Revalued` what they do."""

    kinds: tuple[str, ...]

    def kind_term(self, model: Model, cell: Cell) -> Int:
        """0 for a plain cell, or the place of its kind, from 1."""
        return model.integer(("modifier", cell), range(len(self.kinds) + 1))

    def truth(self, model: Model) -> Bool:
        return TRUE

    def holds(self, solution: Solution) -> bool:
        return True

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self.kind_term(model, cell) for cell in model.board.cells]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        marks = tuple(cell for cell in solution.board.cells if solution.integer(("modifier", cell)))
        return replace(answer, marks=marks, mark_name=" or ".join(self.kinds))


@dataclass(frozen=True)
class Modified(Trait):
    """The cell is a modifier of this kind."""

    kind: str

    def of(self, solution: Solution, cell: Cell) -> bool:
        return solution.integer(("modifier", cell)) == solution.graph.layer(Modifiers).kinds.index(self.kind) + 1

    def term(self, model: Model, cell: Cell) -> Bool:
        layer = model.graph.layer(Modifiers)
        return layer.kind_term(model, cell) == layer.kinds.index(self.kind) + 1


@dataclass(frozen=True)
class AndAHalf(Fixed):
    """A printed total such as 7½. No whole number meets it, so it must be restated in halves."""

    whole: int

    def allows(self, number: int) -> bool:
        return False


class Formula(NamedTuple):
    times: int = 1
    plus: int = 0

    def of(self, value: int) -> int:
        return value * self.times + self.plus


PLAIN = Formula()


@dataclass(frozen=True)
class Revalued(Layer):
    """A cell's value comes from the formula of the first trait that it has, or else from the `usual` one.

    Values are whole numbers, so a puzzle with halves counts in halves: its usual formula doubles.
    """

    cases: tuple[tuple[Trait, Formula], ...]
    usual: Formula = PLAIN

    def truth(self, model: Model) -> Bool:
        return TRUE

    def holds(self, solution: Solution) -> bool:
        return True

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return ()

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return answer

    def value(self, solution: Solution, cell: Cell, value: int) -> int:
        return next((formula for trait, formula in self.cases if trait.of(solution, cell)), self.usual).of(value)

    def value_term(self, model: Model, cell: Cell, value: Int) -> Int:
        covered = any(~trait == self.cases[-1][0] for trait, _ in self.cases)
        worth = apply((self.cases[-1][1] if covered else self.usual).of, value)
        for trait, formula in reversed(self.cases[: len(self.cases) - covered]):
            worth = choose(trait.term(model, cell), apply(formula.of, value), worth)
        return worth
