"""Connected areas of any size in a grid of digits: islands of one colour, or regions that the solver draws."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import Cell, around, components, edge, pairs
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Int, Term, all_of, any_of, connected, count, total


def steps_apart(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _alike(joined: Bool, first: Sequence[Bool], second: Sequence[Bool]) -> Iterator[Bool]:
    for here, there in zip(first, second, strict=True):
        yield any_of((~joined, ~here, there)) & any_of((~joined, here, ~there))


@dataclass(frozen=True, kw_only=True)
class Areas(Layer):
    """Every two cells have a flag that says whether they are in one area. No cell may be empty."""

    name: Hashable
    distinct: bool = False
    """No digit repeats in an area."""
    most: int | None = None
    """The most cells that an area may have. If it is given, the size of every cell's area is cheap to ask for."""

    def _largest(self, board: Board) -> int:
        return min(self.most or len(board.cells), len(board.digits) if self.distinct else len(board.cells))

    def near(self, board: Board, cell: Cell) -> list[Cell]:
        """The cells that could be in this one's area, itself included."""
        largest = self._largest(board)
        return [other for other in board.cells if steps_apart(cell, other) < largest]

    def _joins(self, solution: Solution, a: Cell, b: Cell) -> bool:
        return self._largest(solution.board) > 1 and solution.flag(("one area", self.name, *edge(a, b)))

    def area(self, solution: Solution, cell: Cell) -> list[Cell]:
        found = [cell]
        for a in found:
            found += [b for b in around(a) if b in solution.board and b not in found and self._joins(solution, a, b)]
        return found

    def areas(self, solution: Solution) -> list[list[Cell]]:
        board = solution.board
        return components(board.cells, lambda a: (b for b in around(a) if b in board and self._joins(solution, a, b)))

    def holds(self, solution: Solution) -> bool:
        return all(
            len(area) <= self._largest(solution.board)
            and (not self.distinct or len(set(map(solution.digit, area))) == len(area))
            and all(self._joins(solution, a, b) for a, b in pairs(area))
            for area in self.areas(solution)
        )

    def members(self, model: Model, cell: Cell) -> dict[Cell, Bool]:
        """For each cell that is near enough, whether it is in this one's area."""

        def build() -> dict[Cell, dict[Cell, Bool]]:
            board = model.board
            return {
                a: {
                    b: TRUE if a == b else model.flag(("one area", self.name, *edge(a, b))) for b in self.near(board, a)
                }
                for a in board.cells
            }

        return model.shared(self, build)[cell]

    def together_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        return self.members(model, a).get(b, FALSE)

    def first_term(self, model: Model, cell: Cell) -> Bool:
        """Whether the cell comes first in its area, row by row."""
        earlier = (flag for other, flag in self.members(model, cell).items() if other < cell)
        return model.shared((self, "first", cell), lambda: ~any_of(earlier))

    def size_term(self, model: Model, cell: Cell) -> Int:
        if self.most:
            return model.integer(("area size", self.name, cell), range(1, self._largest(model.board) + 1))
        return model.shared((self, "size", cell), lambda: count(self.members(model, cell).values()))

    def has_term(self, model: Model, cell: Cell, digit: int) -> Bool:
        """Whether the cell's area holds the digit."""
        if self.distinct and self.most and digit in model.board.digits:
            return model.flag(("area holds", self.name, cell, digit))
        return self.found_term(model, cell, digit)

    def found_term(self, model: Model, cell: Cell, digit: int) -> Bool:
        """The same, cell by cell. It is too large to write for every cell, but prunes sooner."""
        places = (flag & model.has(other, digit) for other, flag in self.members(model, cell).items())
        return model.shared((self, "has", cell, digit), lambda: any_of(places))

    def outwards_term(self, model: Model, cell: Cell) -> Bool:
        """What is always true, and helps the search: an area is larger than the steps that it takes from a cell."""

        def build() -> Iterator[Bool]:
            members, size = self.members(model, cell), self.size_term(model, cell)
            reached = {cell: TRUE}
            for steps in range(1, min(self._largest(model.board), len(model.board.digits)) + 1):
                small = size <= steps
                yield from (any_of((~small, ~flag, reached.get(other, FALSE))) for other, flag in members.items())
                ways = {a: [reached[b] for b in around(a) if b in reached] for a in members if a != cell}
                reached |= {a: members[a] & any_of(way) for a, way in ways.items() if way}

        return model.shared((self, "outwards", cell), lambda: all_of(build()))

    def truth(self, model: Model) -> Bool:
        parts = [*self._spreading(model), self._in_one_piece(model)]
        parts += self._without_repeats(model) if self.distinct else ()
        parts += self._sized(model) if self.most else ()
        parts += self._holding(model) if self.distinct and self.most else ()
        return all_of(parts)

    def _holding(self, model: Model) -> Iterator[Bool]:
        """An area holds the digits of its cells, and no more digits than it has cells."""
        board = model.board
        held = {cell: [self.has_term(model, cell, digit) for digit in board.digits] for cell in board.cells}
        for cell, flags in held.items():
            yield count(flags) == self.size_term(model, cell)
            yield from (model.has(cell, d).implies(flag) for d, flag in zip(board.digits, flags, strict=True))
        for a, b in pairs(board.cells):
            yield from _alike(self.together_term(model, a, b), held[a], held[b])

    def _spreading(self, model: Model) -> Iterator[Bool]:
        """Of any cell and two neighbours, no two pairs are together without the third; and a way must lead on."""
        board = model.board
        steps = [(a, b, self.together_term(model, a, b)) for a, b in pairs(board.cells)]
        for cell in board.cells:
            own = self.members(model, cell)
            for a, b, joined in steps:
                if cell not in (a, b) and (a in own or b in own):
                    here, there = own.get(a, FALSE), own.get(b, FALSE)
                    yield any_of((~joined, ~here, there))
                    yield any_of((~joined, here, ~there))
                    yield any_of((joined, ~here, ~there))
            for other, flag in own.items():
                if steps_apart(cell, other) > 1:
                    yield any_of((~flag, *(own.get(beside, FALSE) for beside in around(other))))

    def _in_one_piece(self, model: Model) -> Bool:
        """Every cell is joined, step by step, to one that comes first in its area."""
        cells, largest = model.board.cells, self._largest(model.board)
        reached = {cell: self.first_term(model, cell) for cell in cells}
        if largest > len(model.board.digits):
            index = {cell: n for n, cell in enumerate(cells, 1)}
            links = [(index[a], index[b], self.together_term(model, a, b)) for a, b in pairs(cells)]
            return connected([TRUE] * (len(cells) + 1), [*links, *((0, index[c], reached[c]) for c in cells)])
        for _ in range(largest - 1):
            reached = {
                a: reached[a] | any_of(self.together_term(model, a, b) & reached[b] for b in around(a) if b in reached)
                for a in cells
            }
        return all_of(reached.values())

    def _without_repeats(self, model: Model) -> Iterator[Bool]:
        lacks = {cell: [~model.has(cell, digit) for digit in model.board.digits] for cell in model.board.cells}
        for a, b in combinations(model.board.cells, 2):
            if (apart := ~self.together_term(model, a, b)) is not TRUE:
                yield from (any_of((apart, *neither)) for neither in zip(lacks[a], lacks[b], strict=True))

    def _sized(self, model: Model) -> Iterator[Bool]:
        """An area is counted at its first cell, and its other cells have the same size."""
        sizes = range(1, self._largest(model.board) + 1)
        sized = {cell: [self.size_term(model, cell) == size for size in sizes] for cell in model.board.cells}
        for a, b in pairs(model.board.cells):
            yield from _alike(self.together_term(model, a, b), sized[a], sized[b])
        for cell in model.board.cells:
            own, first = self.members(model, cell), self.first_term(model, cell)
            counted = total([count(flag for other, flag in own.items() if other > cell), 1])
            for size, flag in zip(sizes, sized[cell], strict=True):
                yield any_of((~first, ~flag, counted == size))
            beyond = [self.size_term(model, cell) > steps for steps in range(len(sizes))]
            yield from (flag.implies(beyond[steps_apart(cell, other)]) for other, flag in own.items())

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self.together_term(model, a, b) for a, b in pairs(model.board.cells)]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return replace(answer, regions=(*(answer.regions or ()), *(tuple(sorted(a)) for a in self.areas(solution))))
