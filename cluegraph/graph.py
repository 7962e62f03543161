"""A puzzle as the solver sees it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from cluegraph.board import Board
from cluegraph.clue import Clue
from cluegraph.geometry import Cell
from cluegraph.layer import Layer, RegionLayer

SomeLayer = TypeVar("SomeLayer", bound=Layer)


@dataclass(frozen=True)
class Unknown:
    """A number that clues share and the solver finds. It is reported, but does not count for uniqueness."""

    name: str
    domain: tuple[int, ...]
    shown: Mapping[int, int | str] = field(default_factory=dict, compare=False)
    """How to report the values that stand for something else, such as the ratio 3:2."""


@dataclass(frozen=True)
class ClueGraph:
    """Every clue and every layer must be true. Each of `clues` is one unit to a setter: a mark, a given, a rule."""

    board: Board
    clues: tuple[Clue, ...] = ()
    layers: tuple[Layer, ...] = ()
    unknowns: tuple[Unknown, ...] = ()

    @cached_property
    def may_empty(self) -> frozenset[Cell]:
        return frozenset(cell for layer in self.layers for cell in layer.may_empty(self.board))

    @cached_property
    def region_layer(self) -> RegionLayer | None:
        return next((layer for layer in self.layers if isinstance(layer, RegionLayer)), None)

    def layer(self, kind: type[SomeLayer]) -> SomeLayer:
        """The layer that a clue reads."""
        for layer in self.layers:
            if isinstance(layer, kind):
                return layer
        raise LookupError(f"the puzzle has no {kind.__name__} layer")
