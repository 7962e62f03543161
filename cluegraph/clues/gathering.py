"""Clues that count or add up the cells with a trait: the shaded ones, those on the loop, those like a clue cell."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import groupby, takewhile

from cluegraph.clue import Clue
from cluegraph.clues.base import Measure
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Target
from cluegraph.terms import FALSE, TRUE, Bool, Int, all_of, any_of, choose, count, integer, total


@dataclass(frozen=True)
class Like(Trait):
    """The cell has the trait just if the cell `origin` has."""

    trait: Trait
    origin: Cell

    def of(self, solution: Solution, cell: Cell) -> bool:
        return self.trait.of(solution, cell) == self.trait.of(solution, self.origin)

    def term(self, model: Model, cell: Cell) -> Bool:
        return TRUE if cell == self.origin else self.trait.term(model, cell).iff(self.trait.term(model, self.origin))


@dataclass(frozen=True, kw_only=True)
class Gathered(Measure):
    """How many cells on the rays have the trait, or their sum. A ray ends at its first cell that has not."""

    rays: tuple[tuple[Cell, ...], ...]
    trait: Trait
    summed: bool = False

    def number(self, solution: Solution) -> int:
        seen = [cell for ray in self.rays for cell in takewhile(lambda c: self.trait.of(solution, c), ray)]
        return sum(map(solution.value, seen)) if self.summed else len(seen)

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        lengths = []
        for ray in self.rays:
            reached, parts = TRUE, []
            for cell in ray:
                reached &= self.trait.term(model, cell)
                parts.append(choose(reached, model.value(cell) if self.summed else 1, 0))
            lengths.append(total(parts))
        return total(lengths), TRUE


@dataclass(frozen=True, kw_only=True)
class CountingAmong(Clue):
    """Among the cells with the trait, each digit is there as often as it says."""

    trait: Trait

    def holds(self, solution: Solution) -> bool:
        held = Counter(d for cell in self.cells if self.trait.of(solution, cell) for d in solution.digits(cell))
        return all(digit == times for digit, times in held.items())

    def truth(self, model: Model) -> Bool:
        chosen = {cell: self.trait.term(model, cell) for cell in self.cells}
        tallies = {d: count(flag & model.has(cell, d) for cell, flag in chosen.items()) for d in model.board.digits}
        return all_of(tally.where({0, digit}.__contains__) for digit, tally in tallies.items())


@dataclass(frozen=True, kw_only=True)
class RunSums(Clue):
    """Japanese sums: the runs of cells with the trait meet the targets in order. `None` is any number of runs."""

    trait: Trait
    targets: tuple[Target | None, ...]

    def holds(self, solution: Solution) -> bool:
        runs = groupby(self.cells, lambda cell: self.trait.of(solution, cell))
        sums = [sum(map(solution.value, run)) for inside, run in runs if inside]
        done = {0}
        for target in self.targets:
            if target is None:
                done = set(range(min(done, default=len(sums) + 1), len(sums) + 1))
            else:
                done = {n + 1 for n in done if n < len(sums) and target.met(sums[n], solution)}
        return len(sums) in done

    def truth(self, model: Model) -> Bool:
        inside = [*(self.trait.term(model, cell) for cell in self.cells), FALSE]
        running = integer(0)
        matched = self._skipping([TRUE, *[FALSE] * len(self.targets)])
        for n, cell in enumerate(self.cells):
            running = choose(inside[n], running + model.value(cell), 0)
            ends = inside[n] & ~inside[n + 1]
            after = [~ends & matched[0]]
            for place, target in enumerate(self.targets):
                onward = matched[place + 1] if target is None else matched[place] & target.term(running, model)
                after.append(ends & onward | ~ends & matched[place + 1])
            matched = self._skipping(after)
        return matched[-1]

    def _skipping(self, matched: list[Bool]) -> list[Bool]:
        """`matched[n]` says that the runs so far meet the first n targets, of which the last may stand for no run."""
        for place, target in enumerate(self.targets):
            if target is None:
                matched[place + 1] = any_of(matched[place : place + 2])
        return matched
