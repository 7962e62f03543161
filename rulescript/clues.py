"""A script's part of a clue graph. Terms come from its one run on the drawing, and plain truths from another run on
each solution."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cluegraph.clue import Clue
from cluegraph.clues.logic import AllOf
from cluegraph.geometry import Cell
from cluegraph.layer import Layer, Unseen
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, Flag, Int, Var
from rulescript.survey import Likeness


class Rerun(NamedTuple):
    """What a script comes to on plain numbers."""

    broken: frozenset[Hashable]
    lies: tuple[Clue, ...]
    worth: Mapping[Cell, int]
    measured: Mapping[Hashable, int]


class Call(NamedTuple):
    """A named rule that went into a clue, for the solvers that know it by name."""

    name: str
    arguments: Mapping[str, Any]
    truth: Bool


Replay = Callable[[Solution], Rerun]


@dataclass(frozen=True, kw_only=True)
class Stated(Clue):
    """What one `assert` says of one mark, or of the whole grid."""

    form: Likeness
    key: Hashable = field(compare=False)
    replay: Replay = field(compare=False, repr=False)
    calls: tuple[Call, ...] = field(default=(), compare=False, repr=False)

    def truth(self, model: Model) -> Bool:
        return self.form.term

    def comes_to(self, solution: Solution) -> int | None:
        return self.replay(solution).measured.get(self.key)

    def holds(self, solution: Solution) -> bool:
        return self.key not in self.replay(solution).broken

    def lies(self, solution: Solution) -> tuple[Clue, ...]:
        return self.replay(solution).lies


@dataclass(frozen=True, kw_only=True)
class Groundwork(Unseen):
    """A script's own variables, what defines its helpers, and what it makes the cells worth."""

    definitions: Likeness
    variables: tuple[Var | Flag, ...] = field(compare=False)
    worth: Mapping[Cell, Int] = field(compare=False)
    replay: Replay = field(compare=False, repr=False)

    def truth(self, model: Model) -> Bool:
        model.variables.update((variable.key, variable) for variable in self.variables)
        return self.definitions.term

    def value_term(self, model: Model, cell: Cell, value: Int) -> Int:
        return self.worth.get(cell, value)

    def value(self, solution: Solution, cell: Cell, value: int) -> int:
        return self.replay(solution).worth.get(cell, value) if self.worth else value


@dataclass(frozen=True)
class Helper(Unseen):
    """A layer that was made with `answer=False`."""

    layer: Layer

    def truth(self, model: Model) -> Bool:
        return self.layer.truth(model)

    def holds(self, solution: Solution) -> bool:
        return self.layer.holds(solution)


def calls_of(clue: Clue) -> list[Call]:
    if isinstance(clue, AllOf):
        return [call for part in clue.parts for call in calls_of(part)]
    return list(clue.calls) if isinstance(clue, Stated) else []
