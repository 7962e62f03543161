"""An answer as the parts that a player fills in, each with its terms."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cluegraph.board import EMPTY
from cluegraph.geometry import Cell, around, border_between, pairs
from cluegraph.layer import Layer, RegionLayer
from cluegraph.layers.areas import Areas
from cluegraph.layers.boxes import PlacedBoxes, box_key
from cluegraph.layers.division import Division
from cluegraph.layers.fence import Fence, sides
from cluegraph.layers.loop import Loop
from cluegraph.layers.objects import Objects
from cluegraph.layers.partition import Partition
from cluegraph.layers.paths import Paths
from cluegraph.layers.placements import Placements
from cluegraph.layers.shading import Shading
from cluegraph.model import Model
from cluegraph.prospect import Part
from cluegraph.terms import FALSE, Bool, any_of

Switches = dict[Any, Bool]


def choices(model: Model) -> dict[Part, dict[int, Bool]]:
    """For each part, when it has each of its values. A cell that may hold two digits can have two at once."""
    board, found = model.board, dict[Part, dict[int, Bool]]()
    for cell in board.cells if board.digits else ():
        found["digits", cell] = {EMPTY: model.empty(cell)} if cell in model.graph.may_empty else {}
        found["digits", cell] |= {digit: model.has(cell, digit) for digit in board.digits}
    shown = (layer for layer in model.graph.layers if list(layer.answer_terms(model)))
    drawn = _joined(one for layer in shown for one in (*_stored(model, layer), *_unstored(model, layer)))
    return found | {(name, at): {0: ~term, 1: term} for name, own in drawn.items() for at, term in own.items()}


def switches(model: Model) -> dict[str, Switches]:
    """For each layer of an answer that a link can store: every cell or step that it may have, and whether it does."""
    return _joined(one for layer in model.graph.layers for one in _stored(model, layer))


def _joined(layers: Iterable[tuple[str, Switches]]) -> dict[str, Switches]:
    """Several lines make one layer of the answer."""
    joined: dict[str, Switches] = {}
    for name, own in layers:
        before = joined.setdefault(name, {})
        before |= {part: term | before.get(part, FALSE) for part, term in own.items()}
    return joined


def _stored(model: Model, layer: Layer) -> Iterator[tuple[str, Switches]]:
    board = model.board
    if isinstance(layer, Shading):
        yield "shaded", {cell: layer.shaded_term(model, cell) for cell in board.cells}
    elif isinstance(layer, Objects) and not board.digits:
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


def _unstored(model: Model, layer: Layer) -> Iterator[tuple[str, Switches]]:
    board = model.board
    if isinstance(layer, Objects) and board.digits:
        yield "marks", {cell: layer.placed_term(model, cell) for cell in board.cells}
    elif isinstance(layer, PlacedBoxes):
        yield "edges", _outlines(model, ((box, model.flag(box_key(box))) for box in layer.places(board)))
    elif isinstance(layer, Placements):
        yield "edges", _outlines(model, ((o.cells, model.flag(layer.key(n))) for n, o in enumerate(layer.options)))
    elif isinstance(layer, RegionLayer | Areas):
        yield "edges", {border_between(a, b): ~layer.together_term(model, a, b) for a, b in pairs(board.cells)}
    elif isinstance(layer, Partition):
        yield "edges", {border_between(a, b): ~model.flag(layer.key(a, b)) for a, b in pairs(board.cells)}


def _outlines(model: Model, shapes: Iterable[tuple[Sequence[Cell], Bool]]) -> Switches:
    along: dict[Any, list[Bool]] = {border_between(a, b): [] for a, b in pairs(model.board.cells)}
    for cells, placed in shapes:
        for side in (border_between(a, b) for a in cells for b in around(a) if b in model.board and b not in cells):
            along[side].append(placed)
    return {side: any_of(flags) for side, flags in along.items()}
