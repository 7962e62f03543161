"""What is known of a puzzle that is not settled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, moved

Part = tuple[str, Any]
"""A layer of the answer, and a cell or step of it. Its value is a digit or `EMPTY`, or else whether it is drawn."""


@dataclass(frozen=True)
class Prospect:
    candidates: Mapping[Cell, tuple[int, ...]] = field(default_factory=dict)
    """`EMPTY` stands for no digit."""
    unsettled: frozenset[Cell] = frozenset()
    """Cells that may have more candidates than these."""
    always: Answer = field(default_factory=Answer)
    """The shading, marks, steps and edges that every solution has."""
    never: Answer = field(default_factory=Answer)

    @classmethod
    def of(cls, values: Mapping[Part, set[int]], unsettled: set[Part]) -> Prospect:
        sure: list[dict[str, Any]] = [{}, {}]
        for (layer, place), own in values.items():
            for drawn, found in enumerate(sure) if layer != "digits" else ():
                found.setdefault(layer, [])
                found[layer] += [place] * (own == {drawn} and (layer, place) not in unsettled)
        layers: list[dict[str, Any]] = [{name: tuple(parts) for name, parts in found.items()} for found in sure]
        return cls(
            {cell: tuple(sorted(own)) for (layer, cell), own in values.items() if layer == "digits"},
            frozenset(cell for layer, cell in unsettled if layer == "digits"),
            Answer(**layers[1]),
            Answer(**layers[0]),
        )

    def shifted(self, step: Cell) -> Prospect:
        return Prospect(
            {moved(cell, step): own for cell, own in self.candidates.items()},
            frozenset(moved(cell, step) for cell in self.unsettled),
            self.always.shifted(step),
            self.never.shifted(step),
        )
