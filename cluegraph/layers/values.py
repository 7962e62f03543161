"""Cells whose value is not their digit: doublers and their kin, and shaded or loop cells that count otherwise."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import lcm

from cluegraph.answer import Answer
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.layer import Layer, Unseen
from cluegraph.layers.worth import OWN, Formula, Worth
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Fixed, Target
from cluegraph.terms import TRUE, Bool, Int, Term, apply, choose, integer, truth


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
class WithDigit(Trait):
    """The cell's bare digit meets the target."""

    target: Target

    def of(self, solution: Solution, cell: Cell) -> bool:
        return not solution.empty(cell) and self.target.met(solution.digit(cell), solution)

    def term(self, model: Model, cell: Cell) -> Bool:
        return ~model.empty(cell) & self.target.term(model.digit(cell), model)


@dataclass(frozen=True)
class OneOf(Trait):
    """The cell is one of these."""

    cells: frozenset[Cell]

    def of(self, solution: Solution, cell: Cell) -> bool:
        return cell in self.cells

    def term(self, model: Model, cell: Cell) -> Bool:
        return truth(cell in self.cells)


@dataclass(frozen=True)
class AndAHalf(Fixed):
    """A printed total such as 7½. No whole number meets it, so it must be restated in halves."""

    whole: int

    def allows(self, number: int) -> bool:
        return False


@dataclass(frozen=True)
class InParts(Target):
    """A target for a number that is counted in parts of 1, such as halves. Only a whole number can meet it."""

    whole: Target
    parts: int

    def met(self, number: int, solution: Solution) -> bool:
        return number % self.parts == 0 and self.whole.met(number // self.parts, solution)

    def term(self, number: Int, model: Model) -> Bool:
        exact = number.where(lambda n: n % self.parts == 0)
        return exact & self.whole.term(apply(lambda n: n // self.parts, number), model)


@dataclass(frozen=True)
class Revalued(Unseen):
    """A cell's value comes from the formula of the first trait that it has, and is otherwise its digit.

    Values are whole numbers, so they are counted in `parts`: with halvers, a plain 4 is 8.
    """

    cases: tuple[tuple[Trait, Worth], ...]

    @cached_property
    def parts(self) -> int:
        return lcm(*(worth.parts for _, worth in self.cases))

    def value(self, solution: Solution, cell: Cell, value: int) -> int:
        worth = next((worth for trait, worth in self.cases if trait.of(solution, cell)), OWN)
        return int(worth.of(solution, cell, value) * self.parts)

    def value_term(self, model: Model, cell: Cell, value: Int) -> Int:
        def term(worth: Worth) -> Int:
            if isinstance(worth, Formula):
                return Formula(worth.times * self.parts, worth.plus * self.parts).term(model, cell, value)
            return worth.term(model, cell, value) * (self.parts // worth.parts)

        linear = [(trait, w) for trait, w in self.cases if isinstance(trait, Modified) and isinstance(w, Formula)]
        if len(linear) == len(self.cases):  # As the digit plus a change, a sum keeps what is known of its digits.
            change = integer(0)
            for trait, formula in reversed(linear):
                change = choose(trait.term(model, cell), term(Formula(formula.times - 1, formula.plus)), change)
            return value * self.parts + change
        covered = any(~trait == self.cases[-1][0] for trait, _ in self.cases)
        found = term(self.cases[-1][1] if covered else OWN)
        for chosen, worth in reversed(self.cases[: len(self.cases) - covered]):
            found = choose(chosen.term(model, cell), term(worth), found)
        return found
