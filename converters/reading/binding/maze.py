"""Walls that the drawn line cannot pass."""

from __future__ import annotations

from collections import defaultdict
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.drawing import Line, Mark, Shape
from cluegraph.geometry import ORTHOGONAL, Cell, Edge, Point, edge
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood
from converters.reading.marks import hues
from converters.reading.marks.places import apart, beside, cell_at, vertex_steps

_THINNEST = 0.06
"""Strokes along the grid lines that are thinner than this are no walls."""
_RIM = 0.13
"""How far into the grid its frame may reach."""


def walls_of(draft: Draft, moves: tuple[Cell, ...]) -> frozenset[Edge]:
    """The steps that walls bar, if a rule speaks of walls. Their strokes, posts and frame leave the drawing."""
    rules = draft.says("loop walls")
    if not rules:
        return frozenset()
    board = draft.board
    colour, strokes = _wall_strokes(draft, [name for rule in rules for name in rule.values("COLOUR")])
    posts = {mark: at for mark in draft.marks if (at := _post(mark, colour))}
    steps = [step for line in strokes for step in vertex_steps(line.points) or ()]
    barred = {edge(*beside(step)) for step in steps}
    if moves != ORTHOGONAL:
        if not draft.says("loop wall corners"):
            draft.assume("No diagonal step passes through the end or corner of a wall.")
        for r, c in {*posts.values(), *(vertex for step in steps for vertex in step)}:
            barred |= {((r - 1, c - 1), (r, c)), ((r - 1, c), (r, c - 1))}
    draft.marks[:] = [m for m in draft.marks if m not in strokes and m not in posts and not _is_scenery(m, board)]
    return frozenset(pair for pair in barred if pair[0] in board and pair[1] in board)


def _wall_strokes(draft: Draft, names: list[str]) -> tuple[str, list[Line]]:
    """The thick strokes of the one colour that is drawn on more than the borders of the boxes."""
    board, by_colour = draft.board, defaultdict(list)
    inner = set()
    for mark in draft.marks:
        if not isinstance(mark, Line) or mark.width < _THINNEST or not mark.colour or hues.is_blank(mark.colour):
            continue
        steps = vertex_steps(mark.points) or ()
        if steps and not mark.fill and all(a[0] == b[0] or a[1] == b[1] for a, b in steps):
            by_colour[mark.colour].append(mark)
            if any(
                a in board and b in board and board.box_of.get(a) == board.box_of.get(b) for a, b in map(beside, steps)
            ):
                inner.add(mark.colour)
    fitting = [colour for colour in inner if all(hues.distance(name, colour) < hues.FAR for name in names)]
    if len(fitting) != 1:
        raise NotUnderstood("the walls are not strokes of one colour along the grid lines")
    return fitting[0], by_colour[fitting[0]]


def _post(mark: Mark, colour: str) -> Cell | None:
    """The vertex of a round spot in the colour of the walls."""
    if not isinstance(mark, Shape) or not mark.rounded or mark.width > 0.5 or not hues.alike(mark.fill, colour):
        return None
    vertex = (round(mark.at[0]), round(mark.at[1]))
    return vertex if apart(mark.at, vertex) < 0.05 else None


def _is_scenery(mark: Mark, board: Board) -> bool:
    """Whether a mark is part of the frame round the grid, or one of the specks that show a box border under walls."""

    def sides(point: Point) -> set[int]:
        depths = (point[0], point[1], board.rows - point[0], board.cols - point[1])
        return {side for side, depth in enumerate(depths) if depth < _RIM} if min(depths) > -0.6 else set()

    if isinstance(mark, Line):
        return not mark.head and all(sides(a) & sides(b) for a, b in pairwise(mark.points))
    if not isinstance(mark, Shape) or mark.width > 0.5:
        return False
    (r, c), near = mark.at, (-0.05, 0.05)
    touched = {board.box_of.get(cell_at((r + down, c + right))) for down in near for right in near}
    return len(sides(mark.at)) == 2 or (max(mark.width, mark.height) < 0.13 and len(touched) > 1)
