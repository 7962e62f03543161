"""The clue that two colours are each in one piece."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from cluegraph.clue import Clue
from cluegraph.clues.sets import OnePiece
from cluegraph.clues.traits import Trait
from cluegraph.geometry import rectangle
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, all_of, any_of, count


@dataclass(frozen=True, kw_only=True)
class TwoPieces(Clue):
    """The cells with the trait are connected, and so are those without it."""

    trait: Trait

    def _pieces(self) -> list[OnePiece]:
        return [OnePiece(cells=self.cells, trait=trait) for trait in (self.trait, ~self.trait)]

    def holds(self, solution: Solution) -> bool:
        return all(piece.holds(solution) for piece in self._pieces())

    def truth(self, model: Model) -> Bool:
        return all_of([*self._uncrossed(model), *(piece.truth(model) for piece in self._pieces())])

    def _uncrossed(self, model: Model) -> Iterator[Bool]:
        """What follows in the plane: no 2x2 square is chequered, and each colour has one stretch of the rim."""
        has = {cell: self.trait.term(model, cell) for cell in self.cells}
        for cell in self.cells:
            if all(corner in has for corner in rectangle(2, 2, *cell)):
                a, b, c, d = (has[corner] for corner in rectangle(2, 2, *cell))
                yield any_of((a, ~b, ~c, d)) & any_of((~a, b, c, ~d))
        rows, cols = model.board.rows, model.board.cols
        if min(rows, cols) > 1 and len(has) == rows * cols:
            down = [*rectangle(1, cols - 1), *rectangle(rows - 1, 1, 0, cols - 1)]
            rim = [has[cell] for cell in (*down, *((rows - 1 - r, cols - 1 - c) for r, c in down))]
            yield count(here & ~rim[n - 1] for n, here in enumerate(rim)) <= 1
            yield count(~here & rim[n - 1] for n, here in enumerate(rim)) <= 1
