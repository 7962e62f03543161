"""Formulas for what a cell is worth. Like a clue, each has a plain definition and a term."""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import ceil, floor, lcm
from typing import Any, Literal

from cluegraph.board import Board
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell, around
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Int, apply, choose, integer, total

House = Literal["row", "column", "box"]


class Worth(ABC):
    """Subclasses are frozen values. `own` is what the cell would be worth without the formula."""

    @property
    def parts(self) -> int:
        """The formula always gives a whole number of these parts of 1: 2 if it can give halves."""
        return 1

    @abstractmethod
    def of(self, solution: Solution, cell: Cell, own: int) -> Fraction | int: ...

    @abstractmethod
    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        """The same as a term, counted in `parts`."""


@dataclass(frozen=True)
class Formula(Worth):
    """The cell's own digit times one number, plus another."""

    times: Fraction | int = 1
    plus: Fraction | int = 0

    @property
    def parts(self) -> int:
        return lcm(self.times.denominator, self.plus.denominator)

    def of(self, solution: Solution, cell: Cell, own: int) -> Fraction | int:
        return own * self.times + self.plus

    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        return apply(lambda digit: int((digit * self.times + self.plus) * self.parts), own)


OWN = Formula()


@dataclass(frozen=True)
class Position(Worth):
    """The number of the cell's row, column or box, from 1."""

    house: House

    def _number(self, board: Board, cell: Cell) -> int:
        return 1 + (board.box_of[cell] if self.house == "box" else cell[self.house == "column"])

    def of(self, solution: Solution, cell: Cell, own: int) -> int:
        return self._number(solution.board, cell)

    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        return integer(self._number(model.board, cell))


@dataclass(frozen=True)
class Mirrored(Worth):
    """The digit of the cell that is as far from the bottom as this is from the top, or from the right, or both."""

    rows: bool = True
    columns: bool = True

    def _image(self, board: Board, cell: Cell) -> Cell:
        row, column = cell
        return board.rows - 1 - row if self.rows else row, board.cols - 1 - column if self.columns else column

    def of(self, solution: Solution, cell: Cell, own: int) -> int:
        return solution.digit(self._image(solution.board, cell))

    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        return model.digit(self._image(model.board, cell))


@dataclass(frozen=True)
class Nearby(Worth):
    """A number from the digits that are one of the `steps` away."""

    steps: tuple[Cell, ...]
    measure: Literal["sum", "mean", "largest", "smallest"]

    @property
    def parts(self) -> int:
        """Enough for a corner, a side and the inside of a grid."""
        corner, side = sum(min(step) >= 0 for step in self.steps), sum(step[0] >= 0 for step in self.steps)
        return lcm(corner, side, len(self.steps)) if self.measure == "mean" else 1

    def of(self, solution: Solution, cell: Cell, own: int) -> Fraction | int:
        digits = [solution.digit(other) for other in around(cell, self.steps) if other in solution.board]
        if self.measure in ("largest", "smallest"):
            return max(digits) if self.measure == "largest" else min(digits)
        return Fraction(sum(digits), len(digits) if self.measure == "mean" else 1)

    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        digits = [model.digit(other) for other in around(cell, self.steps) if other in model.board]
        if self.measure in ("largest", "smallest"):
            return reduce(lambda a, b: apply(max if self.measure == "largest" else min, a, b), digits)
        return total(digits) * (self.parts // len(digits) if self.measure == "mean" else 1)


@dataclass(frozen=True)
class Partner(Worth):
    """The digit of the first cell with the trait in this cell's row, column or box; 0 if there is none."""

    trait: Trait
    house: House

    def _cells(self, board: Board, cell: Cell) -> tuple[Cell, ...]:
        if self.house == "box":
            return board.boxes[board.box_of[cell]]
        return board.row(cell[0]) if self.house == "row" else board.column(cell[1])

    def of(self, solution: Solution, cell: Cell, own: int) -> int:
        return next((solution.digit(c) for c in self._cells(solution.board, cell) if self.trait.of(solution, c)), 0)

    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        cells = self._cells(model.board, cell)

        def first() -> Int:
            found = integer(0)
            for other in reversed(cells):
                found = choose(self.trait.term(model, other), model.digit(other), found)
            return found

        return model.shared((self, cells), first)


@dataclass(frozen=True)
class Wild(Worth):
    """Any of these numbers, or with none any digit, as the solver picks for each cell."""

    numbers: tuple[int, ...] = ()

    def of(self, solution: Solution, cell: Cell, own: int) -> int:
        return solution.values.get(("wild", self.numbers, cell), (self.numbers or solution.board.digits)[0])

    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        return model.integer(("wild", self.numbers, cell), self.numbers or model.board.digits)


@dataclass(frozen=True)
class Rounded(Worth):
    """Another formula, rounded to a whole number."""

    exact: Worth
    up: bool

    def of(self, solution: Solution, cell: Cell, own: int) -> int:
        number = self.exact.of(solution, cell, own)
        return ceil(number) if self.up else floor(number)

    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        parts = self.exact.parts
        return apply(lambda number: (number + self.up * (parts - 1)) // parts, self.exact.term(model, cell, own))


_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "difference": lambda a, b: abs(a - b),
}


@dataclass(frozen=True)
class Combined(Worth):
    """Two formulas and an operation. Get one from `combined`."""

    operation: str
    first: Worth
    second: Worth

    @property
    def parts(self) -> int:
        first, second = self.first.parts, self.second.parts
        return first * second if self.operation == "*" else lcm(first, second)

    def of(self, solution: Solution, cell: Cell, own: int) -> Fraction:
        return Fraction(_OPERATIONS[self.operation](*(w.of(solution, cell, own) for w in (self.first, self.second))))

    def term(self, model: Model, cell: Cell, own: Int) -> Int:
        first, second = (
            w.term(model, cell, own) * (1 if self.operation == "*" else self.parts // w.parts)
            for w in (self.first, self.second)
        )
        if self.operation == "*" and self.first == self.second:
            return apply(lambda number: number * number, first)
        return apply(_OPERATIONS[self.operation], first, second)


def combined(operation: str, first: Worth, second: Worth) -> Worth:
    """`+`, `-`, `*` or `difference`. Where it can be, the result is a `Formula`, so that equal ones compare equal."""
    if isinstance(first, Formula) and isinstance(second, Formula):
        if operation in "+-":
            join = _OPERATIONS[operation]
            return Formula(join(first.times, second.times), join(first.plus, second.plus))
        if operation == "*" and not (first.times and second.times):
            return Formula(first.times * second.plus + second.times * first.plus, first.plus * second.plus)
    return Combined(operation, first, second)


def ingredients(worth: Worth) -> list[Worth]:
    """The simple formulas that a formula is made of."""
    if isinstance(worth, Rounded):
        return ingredients(worth.exact)
    return ingredients(worth.first) + ingredients(worth.second) if isinstance(worth, Combined) else [worth]
