"""Clues about words: unbroken runs of cells with digits, whose ends may depend on what the solver places.

The cells of each clue are a stretch of one row or column, in order. An empty cell ends a word.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.clues.base import Measure
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Among
from cluegraph.terms import FALSE, Bool, Int, all_of, any_of, apply, choose, count, distinct, integer, total


def _words(solution: Solution, cells: Sequence[Cell]) -> list[list[Cell]]:
    return [list(run) for empty, run in groupby(cells, solution.empty) if not empty]


def _fixed(model: Model, cells: Sequence[Cell]) -> bool:
    """Whether the cells are one word for certain."""
    return model.graph.may_empty.isdisjoint(cells)


@dataclass(frozen=True, kw_only=True)
class WordSum(Measure):
    """The sum of the word that starts in the first cell. There must be such a word."""

    def number(self, solution: Solution) -> int | None:
        word = list(takewhile(lambda cell: not solution.empty(cell), self.cells))
        return sum(map(solution.value, word)) if word else None

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        number = total(map(model.value, self.cells)) if _fixed(model, self.cells) else _onward(model, self.cells, None)
        return number, ~model.empty(self.cells[0]) if self.cells else FALSE

    def truth(self, model: Model) -> Bool:
        allowed = self.target.values if isinstance(self.target, Among) else ()
        if not allowed or _fixed(model, self.cells) or any(model.value(cell).domain[0] < 0 for cell in self.cells):
            return super().truth(model)
        number = _onward(model, self.cells, max(sum(model.board.digits) + 1, *allowed) + 1)
        # The bounds follow from the target, but a solver sees them sooner if they are stated.
        met = [number >= min(allowed), number <= max(allowed), self.target.term(number, model)]
        return all_of([~model.empty(self.cells[0]), self.enough_term(model), *met])


def _onward(model: Model, cells: tuple[Cell, ...], cap: int | None) -> Int:
    """The sum up to the first empty cell, or `cap` if that is less. All the clues of one line share these terms."""
    if not cells:
        return integer(0)
    value = model.value(cells[0])

    def build() -> Int:
        added = value + _onward(model, cells[1:], cap)
        if cap is not None and added.domain[-1] > cap:
            added = apply(lambda number: min(number, cap), added)
        return choose(model.empty(cells[0]), 0, added)

    # A plain view of the model shares its terms, but has other values.
    return model.shared(("word sum", cells, cap, id(value)), build)


@dataclass(frozen=True, kw_only=True)
class WordsDistinct(Clue):
    """No digit comes twice in a word."""

    def holds(self, solution: Solution) -> bool:
        words = ([digit for cell in word for digit in solution.digits(cell)] for word in _words(solution, self.cells))
        return all(len(set(digits)) == len(digits) for digits in words)

    def truth(self, model: Model) -> Bool:
        if _fixed(model, self.cells):
            return distinct([digit for cell in self.cells for digit in model.digits(cell)], ignore=EMPTY)
        within = (distinct(model.digits(cell), ignore=EMPTY) for cell in self.cells)
        once = (_once(model, self.cells, [model.has(cell, d) for cell in self.cells]) for d in model.board.digits)
        return all_of([*within, *once])


@dataclass(frozen=True, kw_only=True)
class WordsLimit(Clue):
    """Every word has from `fewest` to `most` cells with the trait: at most one S-cell, say."""

    trait: Trait
    most: int = 1
    fewest: int = 0

    def holds(self, solution: Solution) -> bool:
        counts = (sum(self.trait.of(solution, cell) for cell in word) for word in _words(solution, self.cells))
        return all(self.fewest <= found <= self.most for found in counts)

    def truth(self, model: Model) -> Bool:
        flags = [~model.empty(cell) & self.trait.term(model, cell) for cell in self.cells]
        allowed = range(self.fewest, self.most + 1)
        if self.cells and _fixed(model, self.cells):
            return count(flags).where(allowed.__contains__)
        if allowed == range(2):
            return _once(model, self.cells, flags)
        terms, found, ended = [], integer(0), [*map(model.empty, self.cells[1:]), ~FALSE]
        for cell, flag, last in zip(self.cells, flags, ended, strict=False):
            found = choose(model.empty(cell), 0, found + count([flag]))
            terms.append((last & ~model.empty(cell)).implies(found.where(allowed.__contains__)))
        return all_of(terms)


def _once(model: Model, cells: Sequence[Cell], flags: Sequence[Bool]) -> Bool:
    """No word has two true flags. The flag of an empty cell must be false."""
    terms, seen = [], FALSE
    for cell, flag in zip(cells, flags, strict=True):
        terms.append(~(seen & flag))
        seen = any_of([flag, seen & ~model.empty(cell)])
    return all_of(terms)
