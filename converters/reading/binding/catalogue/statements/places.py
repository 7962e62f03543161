"""Where the cells of a statement are: on a mark, around a cell, along a ray, in a house."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, pairwise

from cluegraph.geometry import DIAGONAL, KING, KNIGHT, ORTHOGONAL, Cell, adjacency, around, ray
from converters.reading.binding.catalogue.statements.scope import (
    BESIDE_THE_GRID,
    DRAWN_THROUGH,
    IN_A_CELL,
    ON_A_BORDER,
    Scope,
    means,
    require,
)
from converters.reading.binding.selection import KINDS, select
from converters.reading.calls.rule import Node, NotUnderstood
from converters.reading.marks.feature import Feature

_BETWEEN_MARKS = ("between", "double arrow", "lockout", "product sum", "split pea")
_STEPS = {
    "orthogonal": ORTHOGONAL,
    "diagonal": DIAGONAL,
    "king": KING,
    "knight": KNIGHT,
    "square": KING,
    "horizontal": ((0, -1), (0, 1)),
    "vertical": ((-1, 0), (1, 0)),
    "up": ((-1, 0),),
    "down": ((1, 0),),
    "left": ((0, -1),),
    "right": ((0, 1),),
}


def mark_of(scope: Scope) -> Feature:
    if scope.feature is None:
        raise NotUnderstood("it does not say which marks it is about")
    return scope.feature


def runs_in_order(scope: Scope) -> bool:
    """Whether the mark goes from its first cell to its last, with no branch and no second arm."""
    feature = scope.feature
    if feature is None or feature.kind != "thermo":
        return feature is not None and not feature.branches
    return feature.in_order


def _origin(scope: Scope) -> Cell:
    if scope.anchor is None or len(scope.anchor.cells) != 1:
        raise NotUnderstood("it does not say which cell to look from")
    return scope.anchor.cells[0]


def steps_of(node: Node) -> tuple[Cell, ...]:
    """The steps that a phrase names; none for a bare "adjacent"."""
    return tuple(dict.fromkeys(step for part in node.parts for step in _STEPS.get(part.kind, ())))


def links_of(scope: Scope) -> Sequence[tuple[Cell, Cell]] | None:
    """What "adjacent" means on a mark whose cells are in order."""
    if scope.feature is None or scope.kind not in DRAWN_THROUGH + BESIDE_THE_GRID:
        return None
    cells = scope.feature.cells
    return scope.feature.links or tuple(pairwise(cells))


def usual_steps(scope: Scope) -> tuple[Cell, ...]:
    scope.findings.assumed.append("Adjacent cells are those that share an edge.")
    return ORTHOGONAL


@means("Mark Where", "this")
def _on_the_mark(scope: Scope, node: Node) -> Sequence[Cell]:
    feature = mark_of(scope)
    if scope.apart and scope.itself is not None:
        scope.findings.itself_read = True
    return feature.cells if scope.itself else tuple(cell for cell in feature.cells if cell not in scope.apart)


@means("Where", "its own")
def _on_it(scope: Scope, node: Node) -> Sequence[Cell]:
    require(scope.kind in ("cage", "area", *DRAWN_THROUGH), 'it does not say what "it" is')
    return _on_the_mark(scope, node)


@means("Where", "each")
def _in_each_house(scope: Scope, node: Node) -> Sequence[Cell]:
    require(scope.narrowed, "it does not say what holds for each house")
    return scope.group


def is_meant(feature: Feature, proviso: Node) -> bool:
    """Whether a mark is among those that a `Proviso` or `Setting` keeps the statement to."""
    if proviso.op in ("rows", "columns", "only"):
        across = proviso.op == "rows" or proviso.has("horizontal")
        return len(feature.cells) > 1 and len({cell[not across] for cell in feature.cells}) == 1
    return not feature.label if proviso.op == "blank" else len(feature.cells) == proviso.one("NUMBER", "LENGTH").value


@means("Where", "across")
def _across_the_mark(scope: Scope, node: Node) -> Sequence[Cell]:
    joins_two = scope.kind == "line" and all(len(peer.cells) == 2 for peer in scope.peers)
    require(scope.kind in ON_A_BORDER or joins_two, "the marks are not between cells")
    return mark_of(scope).cells


def marks_named(scope: Scope, node: Node) -> list[Feature]:
    subjects = [part.value._replace(every=True) for part in node.all("KIN", "ITS", "TOTALLED")]
    found = [f for subject in subjects for f in select(scope.draft, subject, KINDS.get(subject.noun, "").split())]
    named = subjects[0]._replace(every=False)
    require(found, f"there are no {named}")
    require(all(f.kind not in BESIDE_THE_GRID + ON_A_BORDER for f in found), f"the {named} are not in cells")
    return found


def _cells_on(scope: Scope, features: Sequence[Feature]) -> list[Cell]:
    scope.findings.features += features
    return list(dict.fromkeys(cell for f in features for cell in f.cells[f.bulb * (f.kind == "arrow") :]))


@means("Mark Where Quality", "kin")
def _on_all_such_marks(scope: Scope, node: Node) -> Sequence[Cell]:
    marks = marks_named(scope, node)
    if node.kind != "Quality" and scope.feature and scope.kind not in BESIDE_THE_GRID and scope.feature not in marks:
        attached = all(any(not set(peer.cells).isdisjoint(mark.cells) for mark in marks) for peer in scope.peers)
        require(not attached, "it may mean all such marks, or only those attached")
    return _cells_on(scope, marks)


@means("Mark Where", "its")
def _on_the_attached_mark(scope: Scope, node: Node) -> Sequence[Cell]:
    own = set(mark_of(scope).cells)
    found = [feature for feature in marks_named(scope, node) if own.intersection(feature.cells)]
    require(found and (len(found) == 1 or scope.kind not in IN_A_CELL), "not every mark is on just one such other")
    chained = scope.kind in IN_A_CELL and found[0].kind == "line" and bool(scope.draft.says(*_BETWEEN_MARKS))
    chained = chained and (found[0].branches or not own.isdisjoint(found[0].cells[1:-1]))
    require(not chained, "a line may end at the next such mark, or go on")
    cells = _cells_on(scope, found)
    if scope.kind in IN_A_CELL and own <= set(cells) and not {"INCLUDING", "EXCLUDING"} & scope.symbols:
        if "SUM" in scope.symbols:
            return [cell for cell in cells if cell not in own]
        if "HOW_MANY" in scope.symbols:
            require(not node.has("attached"), "it does not say whether the cell itself counts")
            scope.findings.assumed.append("A cell is itself among the cells of its line or cage.")
    return cells


@means("Before Neighbour Where Leap Beside Touching", "neighbours")
def _neighbours(scope: Scope, node: Node) -> Sequence[Cell]:
    if node.has("Leap"):
        return _neighbours(scope, node.one("Leap"))
    steps, board = steps_of(node), scope.draft.board
    in_a_cell = scope.anchor is not None and len(scope.anchor.cells) == 1
    if scope.kind in ON_A_BORDER and not in_a_cell:
        require(
            set(steps) <= set(KING) and not node.has("diagonal", "horizontal", "vertical"), "the marks have no cell"
        )
        return mark_of(scope).cells
    if scope.kind == "cage" and (node.has("THIS") or not in_a_cell):
        inside = mark_of(scope).cells
        beside = {cell for own in inside for cell in around(own, steps or usual_steps(scope)) if cell in board}
        return sorted(beside.difference(inside))
    origin, links = _origin(scope), links_of(scope)
    if not steps and links is not None:
        return adjacency(links)[origin]
    require(all(part.value == (3, 3) for part in node.all("SIZE")), "only the 3x3 area around a cell is known")
    cells = [cell for cell in around(origin, steps or usual_steps(scope)) if cell in board]
    return sorted([origin, *cells] if node.has("square") else cells)


@means("Where", "row", "column", "cross")
def _in_line(scope: Scope, node: Node) -> Sequence[Cell]:
    if scope.kind == "outside":
        return mark_of(scope).cells
    cells = mark_of(scope).cells if scope.kind == "edge" and scope.anchor is None else (_origin(scope),)
    (r, c), board = cells[0], scope.draft.board
    if cells[1:]:  # The row or column of a dot is the one that both its cells are in.
        shared = "row" if cells[1][0] == r else "column"
        require(node.op in (shared, "cross"), f"the cells of a mark are not in one {node.op}")
        return board.row(r) if shared == "row" else board.column(c)
    row, column = board.row(r), board.column(c)
    return row if node.op == "row" else column if node.op == "column" else tuple(dict.fromkeys(row + column))


@means("Where", "box")
def _in_its_box(scope: Scope, node: Node) -> Sequence[Cell]:
    board = scope.draft.board
    if scope.narrowed and scope.group in board.boxes:
        return scope.group
    require(_origin(scope) in board.box_of, "the cell is in no box")
    return board.boxes[board.box_of[_origin(scope)]]


@means("Where", "grid")
def _in_the_grid(scope: Scope, node: Node) -> Sequence[Cell]:
    return scope.draft.board.cells


@means("Where", "unmarked", "beyond")
def _off_the_marks(scope: Scope, node: Node) -> Sequence[Cell]:
    require(node.op == "beyond" or scope.kind == "fill", "no cells are shaded")
    marks = [mark_of(scope)] if node.op == "beyond" else [f for f in scope.draft.features if f.kind == "fill"]
    covered = {cell for mark in marks for cell in mark.cells}
    return [cell for cell in scope.draft.board.cells if cell not in covered]


@means("Listed")
def _listed(scope: Scope, node: Node) -> Sequence[Cell]:
    cells: tuple[Cell, ...] = node.one("CELLS").value.cells
    require(all(cell in scope.draft.board for cell in cells), "it names a cell that is not in the grid")
    return cells


@means("Where Groups", "house")
def _in_a_house(scope: Scope, node: Node) -> Sequence[Cell]:
    house, board = node.one("House"), scope.draft.board
    houses = houses_of(scope, house.op)
    if house.op == "box":
        shapes = {tuple((r - box[0][0], c - box[0][1]) for r, c in box) for box in board.boxes}
        require(len(shapes) == 1, "the boxes have no usual numbers")
    require(house.has("NUMBER", "ORDINAL") or len(houses) % 2, "no box is in the centre")
    place = house.one("NUMBER", "ORDINAL").value if house.has("NUMBER", "ORDINAL") else len(houses) // 2 + 1
    require(0 < place <= len(houses), f"there is no {house.op} {place}")
    return houses[place - 1]


def houses_of(scope: Scope, kind: str) -> Sequence[tuple[Cell, ...]]:
    board = scope.draft.board
    require(len(board.cells) == board.rows * board.cols and (board.boxes or kind != "box"), f"it has no plain {kind}s")
    if kind == "box":
        return board.boxes
    return [board.row(r) for r in range(board.rows)] if kind == "row" else [board.column(c) for c in range(board.cols)]


def segments_of(scope: Scope) -> list[tuple[Cell, ...]]:
    """The parts into which box borders cut a line, in order."""
    line, box_of = mark_of(scope), scope.draft.board.box_of
    require(scope.draft.says("box segments") and box_of, "no rule says what the segments are")
    require(line.kind == "line" and not line.branches and not line.closed, "not every line has two ends")
    return [tuple(cells) for _, cells in groupby(line.cells, box_of.get)]


def rays_of(scope: Scope, combined: bool = False) -> list[tuple[Cell, ...]]:
    """The cells that an outside clue faces, or that the arrow in a cell points at."""
    feature = mark_of(scope)
    if feature.kind in BESIDE_THE_GRID:
        return [feature.cells]
    require(feature.kind in IN_A_CELL, "the marks have no direction")
    arrows = [f for f in scope.draft.features if f.kind == "pointer" and f.cells == feature.cells]
    require(arrows, "not every mark has an arrow")
    adds_up = not {"SUM", "HOW_MANY"}.isdisjoint(scope.symbols) and "each" not in scope.symbols
    require(combined or len(arrows) == 1 or not adds_up, "it does not say how several arrows in a cell go together")
    require(combined or len(arrows) == 1 or feature in arrows, "one of the marks has several arrows")
    used = [feature] if feature in arrows and not combined else arrows
    scope.findings.features += used
    return [tuple(ray(feature.cells[0], arrow.direction, scope.draft.board.__contains__)) for arrow in used]


@means("Where", "ray", "steps")
def _along_the_ray(scope: Scope, node: Node) -> Sequence[Cell]:
    return [cell for cells in rays_of(scope, "COMBINED" in scope.symbols) for cell in cells]


def lines_of_sight(scope: Scope) -> list[list[Cell]]:
    return [list(ray(_origin(scope), step, scope.draft.board.__contains__)) for step in ORTHOGONAL]


@means("Where", "sight")
def _in_sight(scope: Scope, node: Node) -> Sequence[Cell]:
    return [cell for cells in lines_of_sight(scope) for cell in cells]


@means("Where", "far side")
def _from_the_far_side(scope: Scope, node: Node) -> Sequence[Cell]:
    require(scope.kind == "outside", "the marks are not beside the grid")
    return mark_of(scope).cells[::-1]
