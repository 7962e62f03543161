"""Questions about an answer that came from elsewhere: is it a solution, and if not, which clues does it break?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from cluegraph.answer import Answer
from cluegraph.board import EMPTY
from cluegraph.geometry import Cell, border_between, edge, pairs
from cluegraph.graph import ClueGraph
from cluegraph.layers.division import Division
from cluegraph.layers.fence import Fence, sides
from cluegraph.layers.loop import Loop
from cluegraph.layers.objects import Objects
from cluegraph.layers.paths import Paths
from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, all_of
from z3model.questions.asking import Asker


def holding(model: Model, cell: Cell, digits: Sequence[int]) -> Bool:
    """The cell holds just these digits."""
    places = model.digits(cell)
    if len(digits) > len(places) or len(set(digits)) < len(digits):
        return FALSE
    return all_of([*(model.has(cell, digit) for digit in digits), *(place == EMPTY for place in places[len(digits) :])])


def pinnable(graph: ClueGraph) -> Answer:
    """An answer with nothing in it, which has just the layers that `pinned` knows for this puzzle."""
    layers: dict[str, Any] = {name: () for name, _ in _switches(Model(graph))}
    return Answer(digits={} if graph.board.digits else None, **layers)


def pinned(model: Model, answer: Answer, free: Answer) -> Bool:
    """The solution has these layers. What `free` holds may be there or not, and so may what `answer` leaves out."""
    pins = [holding(model, cell, digits) for cell, digits in (answer.digits or {}).items()]
    joined: dict[str, dict[Any, Bool]] = {}
    for name, own in _switches(model):  # Several lines make one layer of the answer.
        before = joined.setdefault(name, {})
        before |= {part: term | before.get(part, FALSE) for part, term in own.items()}
    for name, switches in joined.items():
        if (wanted := getattr(answer, name)) is not None:
            on = {edge(*step) for step in wanted} if name in ("loop", "edges") else set(wanted)
            loose = set(getattr(free, name) or ())
            pins += [term if part in on else ~term for part, term in switches.items() if part not in loose]
            pins += [FALSE] * bool(on - loose - switches.keys())
    return all_of(pins)


def _switches(model: Model) -> Iterator[tuple[str, dict[Any, Bool]]]:
    """For each layer of an answer that a link can store: every cell or step that it may have, and whether it does."""
    board = model.board
    for layer in model.graph.layers:
        if isinstance(layer, Shading):
            yield "shaded", {cell: layer.shaded_term(model, cell) for cell in board.cells}
        elif isinstance(layer, Objects):
            yield "marks", {cell: layer.placed_term(model, cell) for cell in board.cells}
        elif isinstance(layer, Loop | Paths):
            steps = layer.links(board) if isinstance(layer, Loop) else pairs(board.cells)
            yield "loop", {step: layer.uses_term(model, *step) for step in steps}
        elif isinstance(layer, Division):
            yield "edges", {border_between(a, b): ~layer.joins_term(model, a, b) for a, b in pairs(board.cells)}
        elif isinstance(layer, Fence):
            yield "edges", {border_between(a, b): layer.parts_term(model, a, b) for a, b in sides(board)}
            if layer.shades_outside:
                yield "shaded", {cell: ~layer.inside_term(model, cell) for cell in board.cells}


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
