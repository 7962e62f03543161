"""What one run of a script has stated, quoted and claimed."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from cluegraph.clue import Clue
from cluegraph.geometry import Cell
from cluegraph.terms import Bool
from rulescript.clues import Call
from rulescript.context import Scope, Site, site
from rulescript.errors import Spot
from rulescript.sheet import Drawn
from rulescript.truths import Truth
from rulescript.values import Mark, Value
from rulescript.world import World

Key = tuple[int, Hashable, tuple[Drawn, ...]]
"""A clue: its top-level statement, its `assert`, and the marks that the loops around that are at."""


class Quote(NamedTuple):
    kind: str
    """`rule`, `remark`, `todo` or `guess`."""
    text: str
    spot: Spot
    statement: int


@dataclass
class Entry:
    """One clue in the making."""

    spot: Spot
    name: str
    truths: list[Truth] = field(default_factory=list)
    cells: dict[Cell, None] = field(default_factory=dict)
    is_check: bool = False
    """It is one comparison, which may be of things that are known: `assert len(lines) == 3`."""
    may_lie: bool = False
    """It is an `assert`, which `liars` can let off."""
    granted: bool = False
    calls: list[Call] = field(default_factory=list)
    measured: list[Value] = field(default_factory=list)
    """The numbers that it holds against what is wanted of them."""


class Lot(NamedTuple):
    """Marks of which some lie."""

    marks: tuple[Drawn, ...]
    wrong: frozenset[int]
    """How many of them may."""
    name: str
    statement: int


class Ledger:
    def __init__(self, world: World) -> None:
        self._world = world
        self.statement = 0
        """The top-level statement that is running."""
        self.stated = 0
        self.entries: dict[Key, Entry] = {}
        self.made: dict[Clue, int] = {}
        """The clues that a built-in name has ready, with their statements."""
        self.quotes: list[Quote] = []
        self.claims: list[tuple[tuple[int, Site, Drawn], Truth]] = []
        """What rules about single marks came to. One that is false of a mark makes that a lie."""
        self.existential: dict[Bool, Spot | None] = {}
        self.names: dict[str, Hashable] = {}
        self.valued = False
        self.lots: list[Lot] = []
        self.calls: list[Call] = []
        self.measured: list[Value] = []
        """These two are for the clue that is stated next."""
        self.write: Callable[[ast.expr | ast.stmt, Scope], str] | None = None
        self.examples: dict[int, dict[Hashable, str]] = defaultdict(dict)
        """For each statement, one clue of each `assert` in it, written out."""

    def add(
        self,
        node: ast.expr | ast.stmt,
        scope: Scope,
        marks: tuple[Mark, ...],
        truth: Truth,
        name: str,
        granted: bool = False,
    ) -> None:
        self.stated += 1
        key = (self.statement, (*site(node), name * granted), tuple(mark.drawn for mark in marks))
        if key not in self.entries:
            asserted = isinstance(node, ast.Assert)
            is_check = isinstance(node, ast.Assert) and isinstance(node.test, ast.Compare)
            self.entries[key] = Entry(scope.source.spot(node), name, is_check=is_check, may_lie=asserted)
        entry = self.entries[key]
        entry.granted = granted
        entry.cells.update(self._world.touched)
        entry.calls += self.calls
        entry.measured += self.measured
        self.calls, self.measured = [], []
        if truth is not True:
            entry.truths.append(truth)
            if self.write and key[1] not in self.examples[self.statement]:
                self.examples[self.statement][key[1]] = (
                    self.write(node, scope) if isinstance(node, ast.Assert) or not name else name
                )

    def ready(self, clue: Clue) -> None:
        self.stated += 1
        self.made.setdefault(clue, self.statement)

    def quote(self, kind: str, text: str, spot: Spot) -> None:
        self.quotes.append(Quote(kind, text, spot, self.statement))

    def claim(self, where: Site, mark: Mark, truth: Truth) -> None:
        self.claims.append(((self.statement, where, mark.drawn), truth))
