"""Rectangular regions that the solver places, as in a deconstruction."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from cluegraph.answer import Answer
from cluegraph.board import EMPTY, Board
from cluegraph.geometry import Cell, rectangle
from cluegraph.layer import RegionLayer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, Term, all_of, any_of, count, distinct

Box = tuple[Cell, ...]


@lru_cache(maxsize=8)
def _places(board: Board, shapes: tuple[tuple[int, int], ...]) -> tuple[Box, ...]:
    boxes = (rectangle(*shape, *corner) for corner in board.cells for shape in shapes)
    return tuple(box for box in boxes if all(cell in board for cell in box))


def box_key(box: Box) -> tuple[str, Cell, Cell]:
    """The key of the flag that says whether a box stands here."""
    return ("box", box[0], box[-1])


@dataclass(frozen=True, kw_only=True)
class PlacedBoxes(RegionLayer):
    """So many boxes that do not overlap, each full and without repeats. Every other cell is empty."""

    number: int
    shapes: tuple[tuple[int, int], ...]
    """The rows and columns that a box may have."""

    def places(self, board: Board) -> tuple[Box, ...]:
        """Everywhere that a box could stand."""
        return _places(board, self.shapes)

    def _placed(self, solution: Solution) -> list[Box]:
        return [box for box in self.places(solution.board) if solution.flag(box_key(box))]

    def _over(self, model: Model) -> dict[Cell, list[Bool]]:
        """The flags of the boxes that could cover each cell."""

        def build() -> dict[Cell, list[Bool]]:
            over: dict[Cell, list[Bool]] = {cell: [] for cell in model.board.cells}
            for box in self.places(model.board):
                for cell in box:
                    over[cell].append(model.flag(box_key(box)))
            return over

        return model.shared("boxes over", build)

    def may_empty(self, board: Board) -> Iterable[Cell]:
        return board.cells if self.number * min(h * w for h, w in self.shapes) < len(board.cells) else ()

    def holds(self, solution: Solution) -> bool:
        boxes = self._placed(solution)
        covered = Counter(cell for box in boxes for cell in box)
        held = [[solution.digit(cell) for cell in box] for box in boxes]
        return (
            len(boxes) == self.number
            and all(covered[cell] == (not solution.empty(cell)) for cell in solution.board.cells)
            and all(len(set(digits)) == len(digits) for digits in held)
        )

    def truth(self, model: Model) -> Bool:
        over = self._over(model)
        clashes = dict.fromkeys(pair for flags in over.values() for pair in combinations(flags, 2))
        return all_of(
            [
                *(~(a & b) for a, b in clashes),
                *(any_of(flags).iff(~model.empty(cell)) for cell, flags in over.items()),
                *self._no_repeats(model),
                count(self._counters(model)) == self.number,
            ]
        )

    def _no_repeats(self, model: Model) -> Iterator[Bool]:
        """A box with a cell for each digit has them all, so its pairs in one row or column go unsaid."""
        digits, pairs = model.board.digits, set[tuple[Cell, Cell]]()
        for box in self.places(model.board):
            whole = len(box) == len(digits)
            pairs.update((a, b) for a, b in combinations(box, 2) if not whole or (a[0] != b[0] and a[1] != b[1]))
            for digit in digits if whole else ():
                yield model.flag(box_key(box)).implies(any_of(model.digit(cell) == digit for cell in box))
        for a, b in sorted(pairs):
            yield model.together(a, b).implies(distinct([model.digit(a), model.digit(b)], ignore=EMPTY))

    def _counters(self, model: Model) -> list[Bool]:
        """As few terms as will count the boxes: one shape covers just one cell of any lattice with its own period."""
        if len(self.shapes) > 1:
            return [model.flag(box_key(box)) for box in self.places(model.board)]
        rows, cols = self.shapes[0]
        lattices = defaultdict(list)
        for cell in model.board.cells:
            lattices[cell[0] % rows, cell[1] % cols].append(~model.empty(cell))
        return min(lattices.values(), key=len)

    def together(self, solution: Solution, a: Cell, b: Cell) -> bool:
        return any(a in box and b in box for box in self._placed(solution))

    def together_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        over = self._over(model)
        both = set(over[b])
        return any_of(flag for flag in over[a] if flag in both)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [model.flag(box_key(box)) for box in self.places(model.board)]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return replace(answer, regions=tuple(self._placed(solution)))
