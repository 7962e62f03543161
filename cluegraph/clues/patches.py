"""Clues about the area that a cell is in: its size, its sum, its shape and its digits."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

from cluegraph.clue import Clue
from cluegraph.clues.base import Measure
from cluegraph.geometry import Cell, pairs
from cluegraph.layers.areas import Areas
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Int, all_of, any_of, choose, count, related, total


@dataclass(frozen=True, kw_only=True)
class AreaMeasure(Measure):
    """How many cells there are in the first cell's area, or their sum."""

    areas: Areas
    summed: bool = False
    anchored: bool = False
    """The cell is one of a few that are measured, so it is worth following its area outwards from there."""

    def number(self, solution: Solution) -> int:
        area = self.areas.area(solution, self.cells[0])
        return sum(map(solution.value, area)) if self.summed else len(area)

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        """There always is a number. What is asked beside it follows from the layer, and only helps the search."""
        origin, areas = self.cells[0], self.areas
        members, size = areas.members(model, origin), areas.size_term(model, origin)
        helps = areas.outwards_term(model, origin) if self.anchored else TRUE
        if self.anchored and areas.distinct and areas.most:
            flags = ((areas.has_term(model, origin, d), areas.found_term(model, origin, d)) for d in model.board.digits)
            helps &= all_of(held.implies(found) for held, found in flags)
        if not self.summed:
            return size, helps
        if not areas.distinct or any(model.value(cell) is not model.digit(cell) for cell in members):
            return total(choose(flag, model.value(cell), 0) for cell, flag in members.items()), helps
        held = {digit: areas.has_term(model, origin, digit) for digit in model.board.digits}
        return total(choose(flag, digit, 0) for digit, flag in held.items()), helps & (count(held.values()) == size)


@dataclass(frozen=True, kw_only=True)
class AreaRun(Clue):
    """No digit between two of those in the first cell's area is missing from it."""

    areas: Areas

    def holds(self, solution: Solution) -> bool:
        held = {solution.digit(cell) for cell in self.areas.area(solution, self.cells[0])}
        return max(held) - min(held) < len(held)

    def truth(self, model: Model) -> Bool:
        digits = model.board.digits
        held = [self.areas.has_term(model, self.cells[0], digit) for digit in range(digits[0], digits[-1] + 1)]
        return all_of(any_of((~low, middle, ~high)) for low, middle, high in combinations(held, 3))


@dataclass(frozen=True, kw_only=True)
class Galaxy(Clue):
    """The one, two or four cells are in one area, which a half turn about their middle leaves as it is."""

    areas: Areas

    def _image(self, cell: Cell) -> Cell:
        first, last = min(self.cells), max(self.cells)
        return (first[0] + last[0] - cell[0], first[1] + last[1] - cell[1])

    def holds(self, solution: Solution) -> bool:
        area = set(self.areas.area(solution, self.cells[0]))
        return area.issuperset(self.cells) and area == set(map(self._image, area))

    def truth(self, model: Model) -> Bool:
        members = self.areas.members(model, self.cells[0])
        mirrored = (flag.implies(members.get(self._image(cell), FALSE)) for cell, flag in members.items())
        return all_of([*(members.get(cell, FALSE) for cell in self.cells), *mirrored])


@dataclass(frozen=True, kw_only=True)
class SymmetricAreas(Clue):
    """A half turn leaves the area of each of the cells as it is: it swaps the area's first cell and its last."""

    areas: Areas

    def holds(self, solution: Solution) -> bool:
        areas = (sorted(self.areas.area(solution, cell)) for cell in self.cells)
        return all(
            len({(a[0] + b[0], a[1] + b[1]) for a, b in zip(area, area[::-1], strict=True)}) == 1 for area in areas
        )

    def truth(self, model: Model) -> Bool:
        members = {cell: self.areas.members(model, cell) for cell in model.board.cells}
        last = {cell: ~any_of(flag for other, flag in own.items() if other > cell) for cell, own in members.items()}
        terms = []
        for a, own in members.items():
            first = self.areas.first_term(model, a) & any_of(own.get(cell, FALSE) for cell in self.cells)
            for b in (cell for cell in own if cell > a):
                images = {c: (a[0] + b[0] - c[0], a[1] + b[1] - c[1]) for c in own if a < c < b and c in members[b]}
                mirrored = all_of(own[cell].implies(own.get(image, FALSE)) for cell, image in images.items())
                terms += [any_of((~first, ~own[b], ~last[b], mirrored))] if mirrored is not TRUE else []
        return all_of(terms)


@dataclass(frozen=True, kw_only=True)
class SizesDiffer(Clue):
    """No two areas of one size share an edge."""

    areas: Areas

    def holds(self, solution: Solution) -> bool:
        area_of = {cell: area for area in self.areas.areas(solution) for cell in area}
        return all(area_of[a] is area_of[b] or len(area_of[a]) != len(area_of[b]) for a, b in pairs(self.cells))

    def truth(self, model: Model) -> Bool:
        sizes = {cell: self.areas.size_term(model, cell) for cell in self.cells}
        return all_of(self.areas.together_term(model, a, b) | (sizes[a] != sizes[b]) for a, b in pairs(self.cells))


@dataclass(frozen=True, kw_only=True)
class SumsDiffer(Clue):
    """Two of the cells are in one area, or in areas with different sums."""

    areas: Areas

    def holds(self, solution: Solution) -> bool:
        areas = {frozenset(self.areas.area(solution, cell)) for cell in self.cells}
        return len({sum(map(solution.value, area)) for area in areas}) == len(areas)

    def truth(self, model: Model) -> Bool:
        sums = {c: AreaMeasure(cells=(c,), areas=self.areas, summed=True).number_term(model)[0] for c in self.cells}
        return all_of(
            self.areas.together_term(model, a, b) | related(sums[a], sums[b], int.__ne__)
            for a, b in combinations(self.cells, 2)
        )


@dataclass(frozen=True, kw_only=True)
class HoldsSize(Clue):
    """The first cell's area holds the digit that is its number of cells; if `below`, every smaller digit too."""

    areas: Areas
    below: bool = False

    def _wanted(self, size: int) -> range:
        return range(1 if self.below else size, size + 1)

    def holds(self, solution: Solution) -> bool:
        area = self.areas.area(solution, self.cells[0])
        return set(self._wanted(len(area))) <= set(map(solution.digit, area))

    def truth(self, model: Model) -> Bool:
        cell, size = self.cells[0], self.areas.size_term(model, self.cells[0])
        return all_of(
            (size == n).implies(self.areas.has_term(model, cell, digit) if digit in model.board.digits else FALSE)
            for n in size.domain
            for digit in self._wanted(n)
        )
