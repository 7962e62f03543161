"""The groups of cells of each of which a statement holds: pairs, runs, houses and squares."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from cluegraph.geometry import ORTHOGONAL, Cell, adjacency, around, components, rectangle
from converters.reading.binding.catalogue.statements.cells import chosen
from converters.reading.binding.catalogue.statements.places import (
    houses_of,
    links_of,
    segments_of,
    steps_of,
    usual_steps,
)
from converters.reading.binding.catalogue.statements.scope import IN_A_CELL, Item, Scope, items_of, means, require
from converters.reading.calls.rule import Node
from converters.reading.marks.hues import alike

Groups = list[list[Item]]
MOST_GROUPS = 4000


def _members(scope: Scope, node: Node) -> list[Item]:
    require(scope.kind not in IN_A_CELL, "the marks are single cells")
    parts = tuple(part for part in node.parts if part.kind[0].isupper() and part.kind not in ("NUMBER", "TWO"))
    found = chosen(scope, Node("Cells", parts=parts))
    require(not found.single, "it does not say which cells go together")
    return found.items


def are_adjacent(scope: Scope, node: Node, a: Item, b: Item) -> bool:
    steps, links = steps_of(node), links_of(scope)
    if not steps and links is not None and not node.has("domino"):
        return any((x, y) in links or (y, x) in links for x in a.cells for y in b.cells)
    require(steps or not node.has("touch"), "it does not say whether cells touch at corners")
    steps = steps or (ORTHOGONAL if node.has("domino") or len(a.cells + b.cells) > 2 else usual_steps(scope))
    return any(cell in b.cells for own in a.cells for cell in around(own, steps))


def _colour(scope: Scope, item: Item) -> str | None:
    """A cage goes by the shading of its cells, if the outlines are all alike."""
    marks = scope.findings.totalled
    if not all(alike(mark.colour, marks[0].colour) for mark in marks):
        return next(mark.colour for mark in marks if mark.cells == item.cells)
    fills = {f.cells[0]: f.colour for f in scope.draft.features if f.kind == "fill"}
    shades = {fills.get(cell) for cell in item.cells}
    require(len(shades) == 1 and None not in shades, "the marks do not each have a colour of their own")
    return shades.pop()


def _paired(scope: Scope, how: Node, a: Item, b: Item) -> bool:
    board = scope.draft.board
    if how.op == "opposite":
        require(scope.kind == "corner", "the marks are not on corners")
        return all(x != y for x, y in zip(a.cells[0], b.cells[0], strict=True))
    if how.op in ("one size", "other size"):
        return (len(a.cells) == len(b.cells)) == (how.op == "one size")
    if how.op == "one colour":
        return alike(_colour(scope, a), _colour(scope, b))
    boxes = [{board.box_of.get(cell) for cell in item.cells} for item in (a, b)]
    require(all(len(own) == 1 and None not in own for own in boxes), "they are not each in one box")
    return (boxes[0] == boxes[1]) == (how.op == "one box")


@means("Groups", "pairs")
def _pairs(scope: Scope, node: Node) -> Groups:
    hows = node.all("Pairing", "Paired") + [Node("Paired", "border")] * node.has("border")
    of_cages = any(totals.op == "totals" for totals in node.all("Totals"))
    require(of_cages or not any(how.op.endswith(("size", "colour")) for how in hows), "cells have no size or colour")
    side_by_side = node.has("adjacent", "domino") or bool(steps_of(node)) or any(how.op == "border" for how in hows)
    if hows and all(how.op.startswith("one ") for how in hows) and not (side_by_side or node.has("TWO")):
        members = _members(scope, node)
        return components(members, lambda a: (b for b in members if all(_paired(scope, how, a, b) for how in hows)))
    pairs = [
        [a, b]
        for a, b in combinations(_members(scope, node), 2)
        if (not side_by_side or are_adjacent(scope, node, a, b)) and all(_paired(scope, how, a, b) for how in hows)
    ]
    require(len(pairs) < MOST_GROUPS, "it is about too many pairs")
    return pairs


@means("Groups", "runs")
def _runs(scope: Scope, node: Node) -> Groups:
    members = {item.cells[0]: item for item in _members(scope, node) if item.cells}
    size, links, steps = node.one("NUMBER").value, links_of(scope), steps_of(node)
    require(2 < size < 10 and not node.has("Totals"), "it needs runs of a few cells")
    found: list[tuple[Cell, ...]]
    if links is not None and not steps:
        adjacent = adjacency(links)
        found = [(cell,) for cell in members]
        for _ in range(size - 1):
            found = [(*run, cell) for run in found for cell in adjacent[run[-1]] if cell not in run]
            require(len(found) < MOST_GROUPS, "the lines branch too much")
        found = [run for run in found if run[0] < run[-1]]
    else:
        require(node.has("horizontal", "vertical") or scope.narrowed, "it does not say whether the runs are straight")
        require(
            steps or any(len({cell[axis] for cell in scope.group}) == 1 for axis in (0, 1)), "runs need a direction"
        )
        ways = [step for step in steps or ORTHOGONAL if step > (0, 0)]
        found = [tuple((r + n * down, c + n * right) for n in range(size)) for r, c in members for down, right in ways]
    return [[members[cell] for cell in run] for run in found if all(cell in members for cell in run)]


@means("Groups", "houses")
def _houses(scope: Scope, node: Node) -> Groups:
    board = scope.draft.board
    found: list[Sequence[Cell]] = []
    for kind in node.all("Kind"):
        size = next((part.value for part in kind.all("SIZE")), None)
        is_a_box = size and any(
            box == rectangle(way[0], way[1], *box[0]) for box in board.boxes for way in (size, size[::-1])
        )
        if kind.op == "square":
            require(not is_a_box and size and size[0] == size[1], "it may mean the boxes")
            squares = (rectangle(size[0], size[1], *cell) for cell in board.cells) if size else ()
            found += [square for square in squares if all(cell in board for cell in square)]
        else:
            require(size is None or is_a_box, "the boxes are not of that size")
            found += houses_of(scope, kind.op)
    return [items_of(cells) for cells in found]


@means("Groups", "segments")
def _segments(scope: Scope, node: Node) -> Groups:
    return [items_of(cells) for cells in segments_of(scope)]


@means("Groups", "house")
def _house(scope: Scope, node: Node) -> Groups:
    return [items_of(scope.mean(node._replace(kind="Where")))]


def stretches(scope: Scope, cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """The mark's cells in a house, where it must not come back to them."""
    inside = tuple(cell for cell in scope.group if cell in cells)
    if scope.feature and scope.feature.links:
        adjacent = adjacency(scope.feature.links)
        require(len(components(inside, adjacent.__getitem__)) < 2, "it does not say what holds when a line comes back")
    return inside
