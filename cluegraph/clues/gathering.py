"""Clues that count or add up the cells with a trait: the shaded ones, those on the loop, those like a clue cell."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, chain, combinations, groupby, pairwise, takewhile

from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.clues.base import Measure
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import ANY, Target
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


@dataclass(frozen=True)
class InFirstRun(Trait):
    """The cell, which must be one of `cells`, is in the first unbroken run of them that has the trait."""

    trait: Trait
    cells: tuple[Cell, ...]

    def _steps(self, cell: Cell) -> Iterable[tuple[Cell, Cell]]:
        return pairwise(self.cells[: self.cells.index(cell)])

    def of(self, solution: Solution, cell: Cell) -> bool:
        has = partial(self.trait.of, solution)
        return has(cell) and not any(has(a) and not has(b) for a, b in self._steps(cell))

    def term(self, model: Model, cell: Cell) -> Bool:
        has = partial(self.trait.term, model)
        return has(cell) & ~any_of(has(a) & ~has(b) for a, b in self._steps(cell))


@dataclass(frozen=True)
class Sandwiched(Trait):
    """The cell, which must be one of `cells`, has one of the two digits before it and the other after it."""

    cells: tuple[Cell, ...]
    crusts: tuple[int, ...]

    def _sides(self, cell: Cell) -> list[list[tuple[int, tuple[Cell, ...]]]]:
        place = self.cells.index(cell)
        halves = self.cells[:place], self.cells[place + 1 :]
        return [list(zip(crusts, halves, strict=True)) for crusts in (self.crusts, self.crusts[::-1])]

    def of(self, solution: Solution, cell: Cell) -> bool:
        return any(all(any(solution.has(c, d) for c in half) for d, half in way) for way in self._sides(cell))

    def term(self, model: Model, cell: Cell) -> Bool:
        return any_of(all_of(any_of(model.has(c, d) for c in half) for d, half in way) for way in self._sides(cell))


@dataclass(frozen=True)
class ByCell(Trait):
    """Each cell has a trait of its own, such as being in another region than the cell before it."""

    traits: tuple[tuple[Cell, Trait], ...]

    def of(self, solution: Solution, cell: Cell) -> bool:
        return dict(self.traits)[cell].of(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return dict(self.traits)[cell].term(model, cell)


Rays = tuple[tuple[Cell, ...], ...]


def _found(solution: Solution, rays: Rays, trait: Trait) -> list[Cell]:
    return [cell for ray in rays for cell in takewhile(partial(trait.of, solution), ray)]


def _found_terms(model: Model, rays: Rays, trait: Trait) -> list[tuple[Cell, Bool]]:
    reached = (accumulate((trait.term(model, cell) for cell in ray), Bool.__and__) for ray in rays)
    return model.shared((rays, trait), lambda: list(zip(chain(*rays), chain(*reached), strict=True)))


@dataclass(frozen=True, kw_only=True)
class Gathered(Measure):
    """How many cells on the rays have the trait, or their sum. A ray ends at its first cell that has not."""

    rays: Rays
    trait: Trait
    summed: bool = False

    def number(self, solution: Solution) -> int:
        found = _found(solution, self.rays, self.trait)
        return sum(map(solution.value, found)) if self.summed else len(found)

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        found = _found_terms(model, self.rays, self.trait)
        return total(choose(flag, model.value(cell) if self.summed else 1, 0) for cell, flag in found), TRUE


@dataclass(frozen=True, kw_only=True)
class Unrepeated(Clue):
    """No digit repeats in the cells that `Gathered` would count, and the digits' sum meets the `total`."""

    rays: Rays
    trait: Trait
    total: Target = ANY

    def holds(self, solution: Solution) -> bool:
        held = [digit for cell in _found(solution, self.rays, self.trait) for digit in solution.digits(cell)]
        return len(set(held)) == len(held) and self.total.met(sum(held), solution)

    def truth(self, model: Model) -> Bool:
        found = _found_terms(model, self.rays, self.trait)
        places = {d: [flag & model.has(cell, d) for cell, flag in found] for d in model.board.digits}
        once = all_of(~a | ~b for flags in places.values() for a, b in combinations(flags, 2))
        if self.total == ANY:
            return once
        held = {digit: any_of(flags) for digit, flags in places.items()}
        filled = count(flag & (digit != EMPTY) for cell, flag in found for digit in model.digits(cell))
        added = total(choose(flag, digit, 0) for digit, flag in held.items())
        return all_of([once, self.total.term(added, model), count(held.values()) == filled])


@dataclass(frozen=True, kw_only=True)
class EqualSums(Clue):
    """The cells with the trait have the same sum as those without it."""

    trait: Trait

    def holds(self, solution: Solution) -> bool:
        return not sum(solution.value(cell) * (1 if self.trait.of(solution, cell) else -1) for cell in self.cells)

    def truth(self, model: Model) -> Bool:
        has = {cell: self.trait.term(model, cell) for cell in self.cells}
        return total(choose(flag, model.value(cell), -model.value(cell)) for cell, flag in has.items()) == 0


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
    colours: tuple[Trait, ...] = ()
    """For each target, the colour of its run. Runs of different colours need no gap, but must all have the trait."""

    def _colours(self) -> tuple[Trait, ...]:
        return self.colours or (self.trait,) * len(self.targets)

    def holds(self, solution: Solution) -> bool:
        def look(cell: Cell) -> tuple[Trait, ...]:
            return tuple(trait for trait in (self.trait, *self.colours) if trait.of(solution, cell))

        runs = [(has, sum(map(solution.value, run))) for has, run in groupby(self.cells, look) if has]
        done = {0}
        for target, colour in zip(self.targets, self._colours(), strict=True):
            if target is None:
                done = set(range(min(done, default=len(runs) + 1), len(runs) + 1))
            else:
                done = {n + 1 for n in done - {len(runs)} if colour in runs[n][0] and target.met(runs[n][1], solution)}
        return len(runs) in done

    def truth(self, model: Model) -> Bool:
        if None in self.targets or not self.targets:
            return self._by_cell(model)
        cells, size = self.cells, len(self.cells)
        gap = [~self.trait.term(model, cell) for cell in cells]
        sums = {(a, b): total(map(model.value, cells[a:b])) for a, b in combinations(range(size + 1), 2)}
        done = list(accumulate(gap, Bool.__and__, initial=TRUE))
        for target, colour in zip(self.targets, self._colours(), strict=True):
            assert target is not None
            has = [*(colour.term(model, cell) for cell in cells), FALSE]
            before, done = done, [FALSE]
            for end in range(1, size + 1):
                runs = (
                    all_of([before[start], ~has[start - 1], *has[start:end], target.term(sums[start, end], model)])
                    for start in range(end)
                )
                done.append(done[-1] & gap[end - 1] | any_of(runs) & ~has[end])
        return done[-1]

    def _by_cell(self, model: Model) -> Bool:
        """Read cell by cell with a running sum, which is slower but lets a target stand for any number of runs."""
        inside = [self.trait.term(model, cell) for cell in self.cells]
        has = {colour: [colour.term(model, cell) for cell in self.cells] for colour in self.colours} or {
            self.trait: inside
        }
        running, goes_on = integer(0), FALSE
        matched = self._skipping([TRUE, *[FALSE] * len(self.targets)])
        for n, cell in enumerate(self.cells):
            running = choose(goes_on, running + model.value(cell), model.value(cell))
            goes_on = any_of(flags[n] & flags[n + 1] for flags in has.values() if flags[n + 1 :])
            ends = inside[n] & ~goes_on
            after = [~ends & matched[0]]
            for place, (target, colour) in enumerate(zip(self.targets, self._colours(), strict=True)):
                onward = matched[place + 1]
                if target is not None:
                    onward = all_of([matched[place], has[colour][n], target.term(running, model)])
                after.append(ends & onward | ~ends & matched[place + 1])
            matched = self._skipping(after)
        return matched[-1]

    def _skipping(self, matched: list[Bool]) -> list[Bool]:
        """`matched[n]` says that the runs so far meet the first n targets, of which the last may stand for no run."""
        for place, target in enumerate(self.targets):
            if target is None:
                matched[place + 1] = any_of(matched[place : place + 2])
        return matched
