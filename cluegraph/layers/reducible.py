"""Layers whose solutions can be tidied, which shortens a proof of uniqueness."""

from __future__ import annotations

from abc import abstractmethod

from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool


class Reducible(Layer):
    """Small moves lead from any solution, through solutions, to a tidy one.

    So a puzzle is unique if it has one tidy solution, and no other within a move of that.
    """

    @abstractmethod
    def tidy(self, model: Model) -> Bool:
        """True of a solution in which no move can be made."""

    @abstractmethod
    def near(self, model: Model, solution: Solution) -> Bool:
        """True of every solution that one move turns into this one, and perhaps of others."""
