"""Questions about an answer that came from elsewhere: is it a solution, and if not, which clues does it break?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cluegraph.answer import Answer
from cluegraph.board import EMPTY
from cluegraph.geometry import Cell, edge
from cluegraph.graph import ClueGraph
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, all_of
from z3model.questions.asking import Asker
from z3model.questions.parts import switches


def holding(model: Model, cell: Cell, digits: Sequence[int]) -> Bool:
    """The cell holds just these digits."""
    places = model.digits(cell)
    if len(digits) > len(places) or len(set(digits)) < len(digits):
        return FALSE
    return all_of([*(model.has(cell, digit) for digit in digits), *(place == EMPTY for place in places[len(digits) :])])


def pinnable(graph: ClueGraph) -> Answer:
    """An answer with nothing in it, which has just the layers that `pinned` knows for this puzzle."""
    layers: dict[str, Any] = dict.fromkeys(switches(Model(graph)), ())
    return Answer(digits={} if graph.board.digits else None, **layers)


def pinned(model: Model, answer: Answer, free: Answer) -> Bool:
    """The solution has these layers. What `free` holds may be there or not, and so may what `answer` leaves out."""
    pins = [holding(model, cell, digits) for cell, digits in (answer.digits or {}).items()]
    for name, own in switches(model).items():
        if (wanted := getattr(answer, name)) is not None:
            on = {edge(*step) for step in wanted} if name in ("loop", "edges") else set(wanted)
            loose = set(getattr(free, name) or ())
            pins += [term if part in on else ~term for part, term in own.items() if part not in loose]
            pins += [FALSE] * bool(on - loose - own.keys())
    return all_of(pins)


def broken_by(asker: Asker, answer: Answer, free: Answer) -> tuple[list[int], Solution | None]:
    """A minimal set of clues that must go for the answer to stand, and the answer as a whole filling.

    What the answer leaves open, such as an unknown or a tile's place, is chosen to suit as many clues as it can.
    There is no filling if even the layers refuse it.
    """
    asker.require(pinned(asker.model, answer, free))
    if not asker.possible():
        return [], None
    kept, doubtful = list(asker.guards), []
    while not asker.possible(asker.on(kept)):
        core = asker.used(kept)
        doubtful += core
        kept = [index for index in kept if index not in core]
    broken: list[int] = []
    for index in sorted(doubtful):
        (kept if asker.possible(asker.on([*kept, index])) else broken).append(index)
    return broken, asker.find(asker.on(kept))
