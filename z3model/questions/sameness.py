"""Which clues one drawing of a puzzle has and another lacks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.logic import AllOf
from cluegraph.deadline import Deadline
from cluegraph.graph import ClueGraph
from z3model.questions.asking import Asker

_WORDING = ("name", "place", "role", "mark", "sentence")


def unmatched(first: ClueGraph, second: ClueGraph, encoding: str, deadline: Deadline) -> tuple[list[Clue], list[Clue]]:
    """The clues of each graph that the other does not have in any form.

    Two apps seldom give a clue the same form: a line runs the other way, a forked thermometer is two. So a clue with no
    exact twin still counts as matched if the other side's leftover clues on its cells imply it.
    """
    forms = [{_form(clue): clue for clue in graph.clues} for graph in (first, second)]
    ours, theirs = ([clue for form, clue in a.items() if form not in b] for a, b in (forms, forms[::-1]))
    if not (ours or theirs) or not same_ground(first, second):
        return ours, theirs
    basics = tuple(clue for form, clue in forms[0].items() if form in forms[1] and clue.role == "basic")
    graph = replace(first, clues=(*ours, *theirs, *basics))
    fixed = set(map(id, basics))
    left, right = range(len(ours)), range(len(ours), len(ours) + len(theirs))
    asker = Asker(graph, encoding, deadline, lambda clue: id(clue) in fixed)
    with asker:
        return _not_implied(asker, left, right), _not_implied(asker, right, left)


def same_ground(first: ClueGraph, second: ClueGraph) -> bool:
    """Whether the two have the same cells, digits, layers and unknowns, so that their clues can share one model."""
    return all(
        [
            (first.board.cells, first.board.digits) == (second.board.cells, second.board.digits),
            set(map(content, first.layers)) == set(map(content, second.layers)),
            set(first.unknowns) == set(second.unknowns),
        ]
    )


def content(value: Any) -> Any:
    """A clue or a layer without the words that describe it."""
    if is_dataclass(value):
        left_out = _WORDING if isinstance(value, Clue) else ()
        kept = (field.name for field in fields(value) if field.compare and field.name not in left_out)
        return (type(value), *(content(getattr(value, name)) for name in kept))
    if isinstance(value, dict):
        return frozenset((key, content(item)) for key, item in value.items())
    return tuple(map(content, value)) if isinstance(value, tuple | list) else value


def _form(clue: Clue) -> Any:
    """Its content, without an order that means nothing, which spares the solver."""
    if isinstance(clue, AllOf):
        forms = frozenset(map(_form, clue.parts))
        return next(iter(forms)) if len(forms) == 1 else forms
    return content(replace(clue, cells=tuple(sorted(clue.cells))))


def _not_implied(asker: Asker, clues: Sequence[int], others: Sequence[int]) -> list[Clue]:
    """A clue that no leftover touches is missing from the other drawing, even if it could never be false."""
    every, missing = asker.graph.clues, []
    for clue in (every[index] for index in clues):
        near = [index for index in others if not clue.cells or not set(clue.cells).isdisjoint(every[index].cells)]
        if not near or asker.possible([asker.literal(~clue.truth(asker.model)), *asker.on(near)]):
            missing.append(clue)
    return missing
