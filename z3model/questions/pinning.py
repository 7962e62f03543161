"""Questions about an answer that came from elsewhere: is it a solution, and if not, which clues does it break?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cluegraph.answer import Answer
from cluegraph.board import EMPTY
from cluegraph.geometry import Cell, edge
from cluegraph.graph import ClueGraph
from cluegraph.layers.loop import Loop
from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from cluegraph.terms import FALSE, Bool, all_of
from z3model.questions.asking import Asker


def holding(model: Model, cell: Cell, digits: Sequence[int]) -> Bool:
    """The cell holds just these digits."""
    places = model.digits(cell)
    if len(digits) > len(places) or len(set(digits)) < len(digits):
        return FALSE
    return all_of([*(model.has(cell, digit) for digit in digits), *(place == EMPTY for place in places[len(digits) :])])


def pinnable(graph: ClueGraph) -> Answer:
    """An answer with nothing in it that has just the layers which `pinned` knows for this puzzle."""

    def empty(kind: type) -> tuple[()] | None:
        return () if any(isinstance(layer, kind) for layer in graph.layers) else None

    return Answer(digits={} if graph.board.digits else None, shaded=empty(Shading), loop=empty(Loop))


def pinned(model: Model, answer: Answer, free: Answer) -> Bool:
    """The solution has these layers. What `free` holds may be there or not, and so may what `answer` leaves out."""
    return all_of(_pins(model, answer, free))


def _pins(model: Model, answer: Answer, free: Answer) -> Iterator[Bool]:
    def being(term: Bool, wanted: bool) -> Bool:
        return term if wanted else ~term

    for cell, digits in (answer.digits or {}).items():
        yield holding(model, cell, digits)
    for layer in model.graph.layers:
        if isinstance(layer, Shading) and answer.shaded is not None:
            shaded, loose = set(answer.shaded), set(free.shaded or ())
            cells = (cell for cell in model.board.cells if cell not in loose)
            yield from (being(layer.shaded_term(model, cell), cell in shaded) for cell in cells)
        if isinstance(layer, Loop) and answer.loop is not None:
            steps = {edge(*step) for step in answer.loop}
            links = sorted(set(layer.links(model.board)) - set(free.loop or ()))
            yield from (being(layer.uses_term(model, *link), link in steps) for link in links)


def broken_by(asker: Asker, answer: Answer, free: Answer) -> list[int] | None:
    """A minimal set of clues that must go for the answer to stand; nothing if even the layers refuse it.

    What the answer leaves open, such as an unknown or a tile's place, is chosen to suit as many clues as it can.
    """
    asker.require(pinned(asker.model, answer, free))
    if not asker.possible():
        return None
    kept, doubtful = list(asker.guards), []
    while not asker.possible(asker.on(kept)):
        core = asker.used(kept)
        doubtful += core
        kept = [index for index in kept if index not in core]
    broken: list[int] = []
    for index in sorted(doubtful):
        (kept if asker.possible(asker.on([*kept, index])) else broken).append(index)
    return broken
