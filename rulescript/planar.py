"""What follows when two connected groups share the grid: they cannot cross. A solver would be slow to see that."""

from __future__ import annotations

import operator
from itertools import pairwise

from cluegraph import terms
from cluegraph.board import Board
from cluegraph.geometry import Cell, squares
from rulescript import numbers
from rulescript.meter import spend
from rulescript.truths import Truth, both, every, implies, negate
from rulescript.world import World


def noted(world: World, there: dict[Cell, Truth], connected: terms.Bool) -> Truth:
    """The truth that a group is connected, tied to that of an earlier group that has just the other cells."""
    whole = terms.Or((connected,))  # So it has one literal, wherever it stands.
    for others, theirs in world.pieces[-2:]:
        spend(len(world.board.cells))
        if all(_opposite(there.get(cell, False), others.get(cell, False)) for cell in world.board.cells):
            inside = {cell: there.get(cell, False) for cell in world.board.cells}
            beyond = (there.keys() | others.keys()) - inside.keys()
            world.define(bool(beyond) or implies(both(whole, theirs), _no_crossing(world.board, inside)))
    world.pieces.append((there, whole))
    return whole


def _opposite(a: Truth, b: Truth) -> bool:
    if isinstance(a, terms.Member) and isinstance(b, terms.Member):
        return a.item is b.item and a.values == set(a.item.domain) - b.values
    return a is negate(b) or b is negate(a)


def _no_crossing(board: Board, inside: dict[Cell, Truth]) -> Truth:
    """No 2x2 square is chequered, and the rim of a whole rectangle changes sides twice at most."""
    facts = []
    for a, b, c, d in ([inside[cell] for cell in square] for square in squares(board.cells)):
        facts += [negate(every((a, d, negate(b), negate(c)))), negate(every((b, c, negate(a), negate(d))))]
    if len(board.cells) == board.rows * board.cols and min(board.rows, board.cols) > 1:
        sides = (board.row(0), board.column(board.cols - 1), board.row(board.rows - 1)[::-1], board.column(0)[::-1])
        entries = (both(negate(inside[a]), inside[b]) for side in sides for a, b in pairwise(side))
        facts.append(numbers.compare(operator.le, numbers.count(entries), 1))
    return every(facts)
