"""Where a run has got to: the names in scope, the loops, the calls, and the conditions on the solution."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Generator, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cluegraph.terms import Bool, Flag, Not
from rulescript.errors import Mistake
from rulescript.meter import Meter, Turn, spend
from rulescript.truths import Truth, every, implies
from rulescript.values import Either, Mark, Member, Place, Value

if TYPE_CHECKING:
    from rulescript.ledger import Ledger
    from rulescript.syntax import Source
    from rulescript.world import World

Site = tuple[int, int, int]
"""Tells one node of a script from the others."""


def site(node: ast.expr | ast.stmt) -> Site:
    return (node.lineno, node.col_offset, node.end_col_offset or 0)


class Scope(dict[str, Value]):
    def __init__(self, outer: Scope | None, source: Source) -> None:
        self.outer, self.source = outer, source


class Context:
    def __init__(self, world: World, ledger: Ledger, meter: Meter) -> None:
        self.world, self.ledger, self.meter = world, ledger, meter
        self.plain = world.solution is not None
        self.rehearsing = False
        """This run goes only as far as `values(...)`, to find what the cells are worth."""
        self.guards: list[Truth] = []
        """The conditions on the solution under which this point is reached."""
        self.conditions: list[tuple[ast.expr, Scope]] = []
        """The tests of the `if` statements among those."""
        self.calls: list[Site] = []
        self.at: tuple[ast.expr, Scope]
        """The call that was last begun."""
        self.callbacks = 0
        """How many built-in functions are in the midst of calling a function of the script's."""
        self.made = 0
        """How many unknowns there are so far."""
        self.from_end: set[tuple[Site, int]] = set()
        """The negative indexes that were known before solving, by where they stand."""
        self._occurrences: Counter[Hashable] = Counter()
        self._born: dict[int, tuple[Value, Truth]] = {}

    @contextmanager
    def under(self, guard: Truth) -> Iterator[None]:
        self.guards += [guard] * (guard is not True)
        try:
            yield
        finally:
            del self.guards[len(self.guards) - (guard is not True) :]

    def each(self, members: Sequence[Member]) -> Generator[Member, None, None]:
        """The turns of a loop. While one lasts, its member is taken to be there."""
        turn, depth = Turn(members, self.meter.spent), len(self.guards)
        self.meter.turns.append(turn)
        try:
            for turn.done, (there, turn.item) in enumerate(members):
                if there is not False:
                    self.guards[depth:] = [there] * (there is not True)
                    yield there, turn.item
        finally:
            self.meter.turns.remove(turn)
            del self.guards[depth:]

    def marks(self) -> tuple[Mark, ...]:
        """Those that the loops around this point are at."""
        items = [part for turn in self.meter.turns for part in (turn.item if type(turn.item) is tuple else [turn.item])]
        return tuple(dict.fromkeys(item for item in items if isinstance(item, Mark)))

    def state(
        self, truth: Truth, node: ast.expr | ast.stmt, scope: Scope, name: str = "", granted: bool = False
    ) -> None:
        if self.callbacks:
            raise Mistake("A function that is passed to another may only give a value: it cannot state a rule.")
        self.ledger.add(node, scope, self.marks(), implies(every(self.guards), truth), name, granted)

    def fresh(self) -> Hashable:
        """The key of a new unknown. A run on plain numbers skips what is not taken, and must come to the same key."""
        if self.callbacks:
            raise Mistake("A function that is passed to another cannot make a new unknown.")
        self.made += 1
        place = (self.ledger.statement, tuple(self.calls), tuple(map(_turn_key, self.meter.turns)))
        self._occurrences[place] += 1
        return (*place, self._occurrences[place])

    def layer_key(self) -> Hashable:
        if self.guards:
            raise Mistake("This cannot be placed under a condition on the solution.")
        return self.fresh()

    def resting_on_new(self, result: Value, made: int, node: ast.expr, scope: Scope) -> Value:
        """A truth that has made an unknown of its own says that one exists, so it may not be negated."""
        if self.made == made or not isinstance(result, Bool) or isinstance(result, Flag):
            return result
        wrapped = Not(Not(result))
        self.ledger.existential[wrapped] = scope.source.spot(node) if scope.source.title else None
        return wrapped

    def new(self, container: Value) -> Value:
        if self.guards:
            self._born[id(container)] = (container, self.guards[-1])
        return container

    def change(self, container: Value) -> None:
        if type(container) not in (list, dict):
            raise Mistake("Only a list or a dictionary that the script has made can be changed.")
        if self.callbacks or (self.guards and self._born.get(id(container), (None, None))[1] is not self.guards[-1]):
            raise Mistake("This change would depend on the solution: build the list with a comprehension instead.")


def _cells_key(item: Value) -> Hashable:
    """What tells a cell, a mark or a tuple of those from any other; nothing for other values."""
    parts = item if type(item) is tuple else (item,)
    if not parts or not all(isinstance(part, Place | Mark) for part in parts):
        return None
    return tuple(part.at if isinstance(part, Place) else (part.drawn.group, part.drawn.cells) for part in parts)


def _turn_key(turn: Turn) -> Hashable:
    key, parts = _cells_key(turn.item), turn.item if type(turn.item) is tuple else (turn.item,)
    spend(len(turn.members))
    certain = all(there is True for there, _ in turn.members)
    alone = key is not None and (certain or [_cells_key(item) for _, item in turn.members].count(key) == 1)
    if not (certain or alone) or any(isinstance(part, Either) for part in parts):
        raise Mistake("A new unknown cannot be made for each member of a list that the solver has yet to find.")
    return turn.done if key is None else key
