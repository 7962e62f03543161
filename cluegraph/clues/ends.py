"""Lines whose inner digits add up to something made of their two ends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cluegraph.clues.base import Pattern
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, Int, total


@dataclass(frozen=True, kw_only=True)
class EndsSum(Pattern):
    """The inner values add up to the `sum` or the `product` of the ends, or to them as `digits`, in either order."""

    operation: Literal["sum", "product", "digits"] = "sum"

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        if len(values) < 2:
            return False
        a, *inner, b = values
        return sum(inner) in {"sum": [a + b], "product": [a * b], "digits": [10 * a + b, 10 * b + a]}[self.operation]

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        if len(values) < 2:
            return FALSE
        a, inner, b = values[0], total(values[1:-1]), values[-1]
        if self.operation == "digits":
            return (inner == 10 * a + b) | (inner == 10 * b + a)
        return inner == (a + b if self.operation == "sum" else a * b)
