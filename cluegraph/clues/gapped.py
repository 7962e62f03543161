"""A row or box whose cells may be empty, in terms that prune sooner."""

from __future__ import annotations

from dataclasses import dataclass

from cluegraph.clues.cells import NoRepeats
from cluegraph.model import Model
from cluegraph.terms import Bool, all_of, any_of, count


@dataclass(frozen=True, kw_only=True)
class GappedHouse(NoRepeats):
    """With as many filled cells as there are digits, each digit is there."""

    def truth(self, model: Model) -> Bool:
        digits = model.board.digits
        filled = count(~model.empty(cell) for cell in self.cells)
        each = all_of(any_of(model.has(cell, digit) for cell in self.cells) for digit in digits)
        return super().truth(model) & (filled <= len(digits)) & (filled >= len(digits)).implies(each)
