"""The variables of one puzzle, as clues see them. `Solution` has the same methods for plain values."""

from __future__ import annotations

import copy
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from cluegraph.board import EMPTY
from cluegraph.deadline import Deadline
from cluegraph.errors import InputError
from cluegraph.geometry import Cell
from cluegraph.graph import ClueGraph
from cluegraph.terms import Bool, Flag, Int, Term, Var, any_of, apply, truth

Shared = TypeVar("Shared")
MAX_CHOICES = 120_000
"""Enough for an empty 49x49 sudoku."""
_IN_USE: WeakValueDictionary[Hashable, Var | Flag] = WeakValueDictionary()
"""One key and domain is one variable in every model, so a term that was built in one model serves in another."""


class Model:
    """Hands out terms. A variable exists from the first time that its key is asked for."""

    def __init__(self, graph: ClueGraph, deadline: Deadline | None = None) -> None:
        choices = (len(graph.board.cells) - sum(clue.role == "given" for clue in graph.clues)) * len(graph.board.digits)
        if choices > MAX_CHOICES:
            raise InputError(f"The puzzle is too large: its empty cells times its digits come to over {MAX_CHOICES:,}.")
        self.graph = graph
        self.board = graph.board
        self.variables: dict[Hashable, Var | Flag] = {}
        self._shared: dict[Hashable, Any] = {}
        self._plain = False
        self._deadline = deadline or Deadline()

    def integer(self, key: Hashable, domain: Iterable[int]) -> Int:
        self._deadline.check()
        if key not in self.variables:
            variable = Var(key, domain)
            self.variables[key] = _IN_USE.setdefault((key, variable.domain), variable)
        return cast(Int, self.variables[key])

    def flag(self, key: Hashable) -> Bool:
        self._deadline.check()
        if key not in self.variables:
            self.variables[key] = _IN_USE.setdefault((key, None), Flag(key))
        return cast(Bool, self.variables[key])

    def shared(self, key: Hashable, build: Callable[[], Shared]) -> Shared:
        """A term that is built once, so that every clue which uses it shares one encoding."""
        if key not in self._shared:
            self._deadline.check()
            self._shared[key] = build()
        return cast(Shared, self._shared[key])

    def digit(self, cell: Cell) -> Int:
        """The cell's digit, or `EMPTY`."""
        blank = (EMPTY,) if cell in self.graph.may_empty else ()
        return self.integer(
            ("digit", cell), self.board.margin_numbers if cell in self.board.margin else blank + self.board.digits
        )

    def empty(self, cell: Cell) -> Bool:
        return self.shared(("empty", cell), lambda: self.digit(cell) == EMPTY)

    def digits(self, cell: Cell) -> tuple[Int, ...]:
        """Every place for a digit in the cell; those not in use are `EMPTY`. Rules against repeats look at these."""
        digits: tuple[Int, ...] = (self.digit(cell),)
        for layer in self.graph.layers:
            digits = layer.digit_terms(self, cell, digits)
        return digits

    def has(self, cell: Cell, digit: int) -> Bool:
        return self.shared(("has", cell, digit), lambda: any_of(held == digit for held in self.digits(cell)))

    def value(self, cell: Cell) -> Int:
        """What the cell counts as in arithmetic: 0 if it is empty, twice its digit under a doubler."""
        return self.shared(("value", cell, self._plain), lambda: self._value(cell))

    def _value(self, cell: Cell) -> Int:
        value = self.digit(cell)
        if EMPTY in value.domain:
            value = self.shared(("digit or 0", cell), lambda: apply(lambda digit: max(digit, 0), self.digit(cell)))
        for layer in () if self._plain else self.graph.layers:
            value = layer.value_term(self, cell, value)
        return value

    def plain(self) -> Model:
        """A view of the same variables in which every value is the bare digit."""
        view = copy.copy(self)
        view._plain = True
        return view

    def unknown(self, name: str) -> Int:
        return self.integer(("unknown", name), next(u.domain for u in self.graph.unknowns if u.name == name))

    def together(self, a: Cell, b: Cell) -> Bool:
        """Whether two cells are in one region, printed or placed."""
        if layer := self.graph.region_layer:
            return self.shared(("together", *sorted((a, b))), lambda: layer.together_term(self, a, b))
        return truth(self.board.box_of.get(a, -1) == self.board.box_of.get(b, -2))

    def answer_terms(self) -> list[Term]:
        """Two solutions are different exactly when one of these is."""
        cells = self.board.cells if self.board.digits else ()
        terms: list[Term] = [held for cell in cells for held in self.digits(cell)]
        return terms + [term for layer in self.graph.layers for term in layer.answer_terms(self)]
