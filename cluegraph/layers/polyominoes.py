"""A division into regions that are numbered by their size."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.flood import LONGEST_FLOOD, flood
from cluegraph.geometry import Cell, around, components, moved, pairs
from cluegraph.layers.division import Division
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, all_of, any_of, count, truth

_SMALL = 3
_UP, _LEFT = (-1, 0), (0, -1)
_CLOCKWISE = (_UP, (0, 1), (1, 0), _LEFT)
"""The side that follows each corner of a cell, from its top left corner on."""


@dataclass(frozen=True)
class Polyominoes(Division):
    """Regions of any shape, no two of one size side by side. The answer gives each cell its region's size as a digit.

    A region with no clue can be nearly as large as the board, so sizes are in binary. A walk round a tree that spans
    the region passes each cell's top left corner once, and counts those.
    """

    seeds: tuple[tuple[Cell, int], ...] = ()
    """Cells with the sizes that their regions are expected to have. They change no solution, but a region that is as
    expected is counted outwards from its seed, which is far quicker than the walk."""

    @classmethod
    def expecting(cls, sizes: Mapping[Cell, int]) -> Polyominoes:
        """With one seed for each group of equal sizes side by side."""
        groups = components(sizes, lambda a: (b for b in around(a) if sizes.get(b) == sizes[a]))
        return cls(tuple((group[0], sizes[group[0]]) for group in groups))

    def bits(self, model: Model, cell: Cell, of: str = "size") -> list[Bool]:
        """One of the cell's numbers, least bit first."""
        places = range(len(model.board.cells).bit_length())
        return model.shared((of, cell), lambda: [model.flag((of, cell, place)) for place in places])

    def sized_term(self, model: Model, cell: Cell, size: int) -> Bool:
        """Whether the cell's region has this many cells."""
        if cell not in model.board or not 0 < size <= len(model.board.cells):
            return FALSE
        return model.shared(("sized", cell, size), lambda: _spells(self.bits(model, cell), size))

    def measured(self, model: Model, seed: Cell, size: int) -> tuple[Bool, dict[Cell, Bool]]:
        """What is true if the seed's region has this size, and which cells are then in it."""
        if not _SMALL < size <= min(LONGEST_FLOOD + 1, len(model.board.cells)):
            return TRUE, {}
        reached = flood(seed, size - 1, model.board, lambda cell: self.sized_term(model, cell, size))
        unless = ~self.sized_term(model, seed, size)
        closed = (
            any_of([unless, ~here, ~self.joins_term(model, cell, other), reached.get(other, FALSE)])
            for cell, here in reached.items()
            for other in around(cell)
        )
        return all_of([unless | (count(reached.values()) == size), *closed]), reached

    def _sizes(self, solution: Solution) -> dict[Cell, int]:
        return {cell: len(region) for region in self.regions(solution) for cell in region}

    def holds(self, solution: Solution) -> bool:
        size = self._sizes(solution)
        return all(self.joins(solution, a, b) == (size[a] == size[b]) for a, b in pairs(solution.board.cells))

    def truth(self, model: Model) -> Bool:
        rules: list[Bool] = []
        for a, b in pairs(model.board.cells):
            joined, sizes = self.joins_term(model, a, b), (self.bits(model, a), self.bits(model, b))
            rules += _equal([~joined], *sizes)
            rules += _equal([~joined], self.bits(model, a, "root"), self.bits(model, b, "root"))
            rules.append(any_of([joined, *(~one.iff(other) for one, other in zip(*sizes, strict=True))]))
        settled = {cell: [self.sized_term(model, cell, n + 1) for n in range(_SMALL)] for cell in model.board.cells}
        for seed, size in self.seeds:
            rule, reached = self.measured(model, seed, size)
            rules.append(rule)
            for cell, here in reached.items():
                settled[cell].append(self.sized_term(model, seed, size) & here)
        for index, cell in enumerate(model.board.cells):
            excused = model.flag(("excused", cell))
            rules.append(excused.iff(any_of(settled[cell])))
            rules += self._walk(model, cell, index, excused)
            rules += self._small_regions(model, cell)
        return all_of(rules)

    def usual(self, model: Model) -> Bool:
        return all_of(model.flag(("excused", cell)) for cell in model.board.cells)

    def _branch(self, model: Model, a: Cell, b: Cell) -> Bool:
        """Whether the tree joins two neighbours. Only a region with a hole leaves a choice of where to cut it."""
        a, b = sorted((a, b))
        joined = self.joins_term(model, a, b)
        if a[1] == b[1] or joined is FALSE:
            return joined
        above = moved(a, _UP), moved(b, _UP)
        block = all_of(self.joins_term(model, *pair) for pair in ((a, above[0]), above, (above[1], b)))
        return model.shared(("branch", a, b), lambda: all_of([joined, ~block, ~model.flag(("cut", a, b))]))

    def _walk(self, model: Model, cell: Cell, index: int, excused: Bool) -> Iterator[Bool]:
        """The count leaving each corner is the count at the next. It starts again at the region's one root."""
        root = model.flag(("is root", cell))
        outermost = [~self.joins_term(model, cell, moved(cell, step)) for step in (_UP, _LEFT)]
        yield root.implies(all_of([_spells(self.bits(model, cell, "root"), index), *outermost]))
        arriving, leaving = self.bits(model, cell, "corner 0"), self.bits(model, cell, "counted")
        yield from _equal([~root], arriving, self.bits(model, cell))
        yield from _equal([~root], leaving, [truth(not place) for place in range(len(leaving))])
        yield any_of([excused, root, ~all_of(arriving)])
        for place, (old, new) in enumerate(zip(arriving, leaving, strict=True)):
            carry = all_of(arriving[:place])
            yield from _equal([excused, root, carry], [old], [new])
            yield from _equal([excused, root, ~carry], [~old], [new])
        for corner, step in enumerate(_CLOCKWISE):
            here = self.bits(model, cell, f"corner {corner}") if corner else leaving
            branch = self._branch(model, cell, moved(cell, step))
            yield from _equal([branch], here, self.bits(model, cell, f"corner {(corner + 1) % 4}"))
            if branch is not FALSE:
                onward = self.bits(model, moved(cell, step), f"corner {(corner - 1) % 4}")
                yield from _equal([~branch], here, onward)

    def _small_regions(self, model: Model, cell: Cell) -> Iterator[Bool]:
        """The regions of up to three cells need no walk. Most regions without a clue are these."""
        joins = {other: self.joins_term(model, cell, other) for other in around(cell) if other in model.board}
        degree = count(joins.values())
        one, two, three = (self.sized_term(model, cell, size) for size in (1, 2, 3))
        yield any_of(self.bits(model, cell))
        yield one.iff(~any_of(joins.values()))
        yield two.implies(degree <= 1) & three.implies(degree <= 2)
        for other, joined in joins.items():
            if other > cell:
                sides = ((cell, other), (other, cell))
                near, far = (any_of(self.joins_term(model, a, c) for c in around(a) if c != b) for a, b in sides)
                yield any_of([~joined, near, far, two])
                yield any_of([~joined, ~near, ~far, ~three])

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        digits = {cell: (size,) for cell, size in sorted(self._sizes(solution).items())}
        return replace(super().describe(solution, answer), digits=digits)


def _spells(bits: Sequence[Bool], number: int) -> Bool:
    return all_of(bit if number >> place & 1 else ~bit for place, bit in enumerate(bits))


def _equal(unless: Sequence[Bool], first: Sequence[Bool], second: Sequence[Bool]) -> Iterator[Bool]:
    for one, other in zip(first, second, strict=True):
        yield any_of((*unless, ~one, other))
        yield any_of((*unless, one, ~other))
