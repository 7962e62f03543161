"""Connected regions of any shape that the solver finds, as in a chaos construction."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, combinations
from operator import or_

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import Cell, around, components
from cluegraph.layer import RegionLayer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Int, Term, all_of, any_of, count


def _in_order(board: Board) -> list[Cell]:
    """Clockwise round the rim, where a region has the fewest ways to lie, and then the rest row by row."""
    last = board.rows - 1
    rim = [*board.row(0), *board.column(last), *board.row(last)[::-1], *board.column(0)[::-1]]
    return list(dict.fromkeys([*rim, *board.cells]))


@dataclass(frozen=True)
class Chaos(RegionLayer):
    """A full square grid falls into connected regions that each hold every digit once.

    Regions are numbered as `_in_order` first meets them, so a division has just one numbering, whatever its digits.
    """

    def _region(self, model: Model, cell: Cell) -> Int:
        return model.integer(("region", cell), range(model.board.rows))

    def _regions(self, solution: Solution) -> list[tuple[Cell, ...]]:
        board = solution.board
        return [tuple(c for c in board.cells if solution.integer(("region", c)) == n) for n in range(board.rows)]

    def holds(self, solution: Solution) -> bool:
        board = solution.board
        met = dict.fromkeys(solution.integer(("region", cell)) for cell in _in_order(board))
        return list(met) == sorted(met) and all(
            tuple(sorted(map(solution.digit, cells))) == board.digits and len(components(cells, around)) == 1
            for cells in self._regions(solution)
        )

    def truth(self, model: Model) -> Bool:
        order, terms = _in_order(model.board), list[Bool]()
        allowed = [TRUE] * len(order)
        for number in range(model.board.rows):
            inside = {cell: self._region(model, cell) == number for cell in order}
            met = list(accumulate(inside.values(), or_, initial=FALSE))
            terms += map(Bool.implies, inside.values(), allowed)
            terms += _joined(inside, {cell: inside[cell] & ~met[n] for n, cell in enumerate(order)}, model.board.rows)
            terms += [*_full(model, inside), *_compact(model.board, inside)]
            allowed = met
        return all_of(terms)

    def together(self, solution: Solution, a: Cell, b: Cell) -> bool:
        return solution.integer(("region", a)) == solution.integer(("region", b))

    def together_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        return self._region(model, a) == self._region(model, b)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self._region(model, cell) for cell in model.board.cells]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return replace(answer, regions=tuple(sorted(self._regions(solution))))


def _joined(inside: dict[Cell, Bool], reached: dict[Cell, Bool], size: int) -> Iterator[Bool]:
    """Every cell of a region is reached step by step from its first, and has a neighbour in it."""
    for _ in range(size - 1):
        ways = {cell: [reached[c] for c in (cell, *around(cell)) if c in inside] for cell in inside}
        reached = {cell: inside[cell] & any_of(way) for cell, way in ways.items()}
    for cell, flag in inside.items() if size > 1 else ():
        yield flag.implies(reached[cell])
        yield flag.implies(any_of(inside[other] for other in around(cell) if other in inside))


def _full(model: Model, inside: dict[Cell, Bool]) -> Iterator[Bool]:
    board = model.board
    yield count(inside[cell] for cell in board.cells) == len(board.digits)
    for digit in board.digits:
        yield count(inside[cell] & (model.digit(cell) == digit) for cell in board.cells) == 1


def _compact(board: Board, inside: dict[Cell, Bool]) -> Iterator[Bool]:
    """This follows from the rest: a region skips no row or column, and each cell after its first adds at most one."""
    rows, cols = (
        [any_of(inside[cell] for cell in line(n)) for n in range(board.rows)] for line in (board.row, board.column)
    )
    for met in (rows, cols):
        yield from ((before & after).implies(between) for before, between, after in combinations(met, 3))
    yield count(rows + cols) <= board.rows + 1
