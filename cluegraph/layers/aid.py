"""Shading that only helps to find the digits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from cluegraph.terms import Term


@dataclass(frozen=True, kw_only=True)
class AidShading(Shading):
    """It is shown, but another shading for the same digits is no second solution."""

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return ()
