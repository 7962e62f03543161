"""Connected regions of any shape that the solver finds, as in a chaos construction."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, around, components
from cluegraph.layer import RegionLayer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, Int, Term, all_of, any_of, count


@dataclass(frozen=True)
class Chaos(RegionLayer):
    """A full square grid falls into connected regions that each hold every digit once.

    Region N is the one with the least digit of row N, so a division has just one numbering. That needs each row to
    hold the least digit once, which is part of this layer.
    """

    def _region(self, model: Model, cell: Cell) -> Int:
        return model.integer(("region", cell), range(model.board.rows))

    def _regions(self, solution: Solution) -> list[tuple[Cell, ...]]:
        board = solution.board
        return [tuple(c for c in board.cells if solution.integer(("region", c)) == n) for n in range(board.rows)]

    def holds(self, solution: Solution) -> bool:
        digits = solution.board.digits
        return all(
            tuple(sorted(map(solution.digit, cells))) == digits
            and min(cells, key=solution.digit)[0] == number
            and len(components(cells, around)) == 1
            for number, cells in enumerate(self._regions(solution))
        )

    def truth(self, model: Model) -> Bool:
        board = model.board
        numbered = ((model.digit(c) == board.digits[0]).implies(self._region(model, c) == c[0]) for c in board.cells)
        return all_of([*numbered, *(term for number in range(board.rows) for term in self._whole(model, number))])

    def _whole(self, model: Model, number: int) -> Iterator[Bool]:
        """The region has each digit once, and every cell of it is reached step by step from its least."""
        board = model.board
        inside = {cell: self._region(model, cell) == number for cell in board.cells}
        reached = {cell: inside[cell] & (model.digit(cell) == board.digits[0]) for cell in board.row(number)}
        for _ in board.digits[1:]:
            ways = {cell: [reached[c] for c in (cell, *around(cell)) if c in reached] for cell in board.cells}
            reached = {cell: inside[cell] & any_of(way) for cell, way in ways.items() if way}
        yield from (flag.implies(reached.get(cell, FALSE)) for cell, flag in inside.items())
        yield count(inside.values()) == len(board.digits)
        for digit in board.digits:
            yield count(flag & (model.digit(cell) == digit) for cell, flag in inside.items()) == 1
        for cell, flag in inside.items() if board.digits[1:] else ():
            yield flag.implies(any_of(inside[other] for other in around(cell) if other in board))

    def together(self, solution: Solution, a: Cell, b: Cell) -> bool:
        return solution.integer(("region", a)) == solution.integer(("region", b))

    def together_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        return self._region(model, a) == self._region(model, b)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self._region(model, cell) for cell in model.board.cells]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return replace(answer, regions=tuple(sorted(self._regions(solution))))
