"""Two shapes that most clues have: a pattern in a row of values, and a number that meets a target.

A subclass that adds no field is left undecorated: it inherits all that `dataclass` would write, and imports faster.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from cluegraph.clue import Clue
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import ANY, Target
from cluegraph.terms import FALSE, TRUE, Bool, Int, all_of, choose, count

Blank = Literal["skip", "zero", "fail"]
"""What an empty cell means to a clue: it is passed over, it counts as 0, or it makes the clue false."""

Item = TypeVar("Item")


@dataclass(frozen=True, kw_only=True)
class CellClue(Clue):
    """A clue about values, some of whose cells may be empty."""

    blank: Blank = "skip"
    least: int = 0
    """The fewest digits with which the clue can be true."""

    def enough(self, solution: Solution) -> bool:
        filled = sum(not solution.empty(cell) for cell in self.cells)
        return filled >= self.least and (self.blank != "fail" or filled == len(self.cells))

    def enough_term(self, model: Model) -> Bool:
        filled = [~model.empty(cell) for cell in self.cells]
        least = count(filled) >= self.least if self.least else TRUE
        return all_of([least, *filled]) if self.blank == "fail" else least

    def values(self, solution: Solution, cells: Sequence[Cell]) -> list[int]:
        return [solution.value(cell) for cell in cells if self.blank != "skip" or not solution.empty(cell)]

    def counted(self, model: Model, cell: Cell) -> Bool:
        """Whether the cell's value is among `values`."""
        return ~model.empty(cell) if self.blank == "skip" else TRUE


@dataclass(frozen=True, kw_only=True)
class Pattern(CellClue):
    """A clue about the values of its cells in order. Subclasses need not think about empty cells."""

    closed: bool = False
    """Whether the last cell is next to the first."""

    @abstractmethod
    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        """Whether these values, of which there may be none, make the pattern."""

    @abstractmethod
    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        """The same as a term."""

    def holds(self, solution: Solution) -> bool:
        return self.enough(solution) and self.fits(self.values(solution, self.cells), solution)

    def truth(self, model: Model) -> Bool:
        values = [model.value(cell) for cell in self.cells]
        present = [self.counted(model, cell) for cell in self.cells]
        if all(flag is TRUE for flag in present):
            return self.enough_term(model) & self.fit_term(values, model)
        packed, length = _packed(values, present), count(present)
        return all_of(
            (length == n).implies(self.fit_term(packed[:n], model) if n >= self.least else FALSE) for n in length.domain
        )

    def windows(self, items: Sequence[Item], size: int) -> list[Sequence[Item]]:
        """Every run of `size` items, round the end if closed. Fewer items than that are one short run."""
        if len(items) <= size:
            return [items]
        row = [*items, *items[: size - 1]] if self.closed else items
        return [row[start : start + size] for start in range(len(row) - size + 1)]

    def steps(self, items: Sequence[Item]) -> list[tuple[Item, Item]]:
        """Every item with the next."""
        return [(run[0], run[1]) for run in self.windows(items, 2) if len(run) == 2]


@dataclass(frozen=True, kw_only=True)
class Measure(CellClue):
    """A clue that works out a number, which must meet its target."""

    target: Target = ANY

    @abstractmethod
    def number(self, solution: Solution) -> int | None:
        """The number, or nothing if the cells give none, which makes the clue false."""

    @abstractmethod
    def number_term(self, model: Model) -> tuple[Int, Bool]:
        """The number, and whether there is one."""

    def comes_to(self, solution: Solution) -> int | None:
        return self.number(solution)

    def holds(self, solution: Solution) -> bool:
        number = self.number(solution)
        return number is not None and self.enough(solution) and self.target.met(number, solution)

    def truth(self, model: Model) -> Bool:
        number, defined = self.number_term(model)
        return all_of([defined, self.enough_term(model), self.target.term(number, model)])


def _packed(values: Sequence[Int], present: Sequence[Bool]) -> list[Int]:
    """The values that are present, moved up to the front. What follows them means nothing."""
    packed: list[Int] = []
    for value, here in zip(reversed(values), reversed(present), strict=True):
        pushed = [value, *packed]
        packed = [*(choose(here, new, old) for new, old in zip(pushed, packed, strict=False)), pushed[-1]]
    return packed
