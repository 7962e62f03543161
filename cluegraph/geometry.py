"""Cells, points and steps on a square lattice. Everything is (row, column), from 0."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

Cell = tuple[int, int]
"""A cell, or the vertex at that cell's top left."""
Point = tuple[float, float]
"""A position in cell units: (0.5, 0.5) is the centre of the first cell."""
Edge = tuple[Cell, Cell]
"""Two neighbouring cells, or two neighbouring vertices."""

ORTHOGONAL: tuple[Cell, ...] = ((-1, 0), (0, -1), (0, 1), (1, 0))
DIAGONAL: tuple[Cell, ...] = ((-1, -1), (-1, 1), (1, -1), (1, 1))
KING: tuple[Cell, ...] = ORTHOGONAL + DIAGONAL
KNIGHT: tuple[Cell, ...] = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))

Node = TypeVar("Node")


def cell_name(cell: Cell) -> str:
    """The name that people use: `r4c2`, counted from 1."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def centre(cell: Cell) -> Point:
    return (cell[0] + 0.5, cell[1] + 0.5)


def moved(cell: Cell, step: Cell) -> Cell:
    return (cell[0] + step[0], cell[1] + step[1])


def around(cell: Cell, steps: Iterable[Cell] = ORTHOGONAL) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in steps]


def rectangle(rows: int, cols: int, top: int = 0, left: int = 0) -> tuple[Cell, ...]:
    return tuple((r, c) for r in range(top, top + rows) for c in range(left, left + cols))


def edge(a: Cell, b: Cell) -> Edge:
    """The one spelling of an undirected pair."""
    return (a, b) if a < b else (b, a)


def border_between(a: Cell, b: Cell) -> Edge:
    """The two vertices of the side that two orthogonal neighbours share."""
    first, second = edge(a, b)
    return (second, (first[0] + 1, first[1] + 1))


def pairs(cells: Iterable[Cell], steps: Iterable[Cell] = ORTHOGONAL) -> list[Edge]:
    """Every unordered pair of the cells that is one of the steps apart, once."""
    inside = set(cells)
    forward = [step for step in steps if step > (0, 0)]
    return [(cell, other) for cell in sorted(inside) for other in around(cell, forward) if other in inside]


def squares(cells: Sequence[Cell]) -> tuple[tuple[Cell, ...], ...]:
    """Every 2x2 square that lies within the cells, in the order of their top left cells."""
    inside = set(cells)
    return tuple(square for cell in cells if inside.issuperset(square := rectangle(2, 2, *cell)))


def ray(start: Cell, step: Cell, inside: Callable[[Cell], bool]) -> Iterator[Cell]:
    """The cells after `start` in one direction, for as long as they are inside."""
    cell = moved(start, step)
    while inside(cell):
        yield cell
        cell = moved(cell, step)


def adjacency(links: Iterable[Edge]) -> defaultdict[Cell, list[Cell]]:
    """The cells that each cell is linked to, in the order of the links."""
    adjacent: defaultdict[Cell, list[Cell]] = defaultdict(list)
    for a, b in links:
        adjacent[a].append(b)
        adjacent[b].append(a)
    return adjacent


def components(nodes: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]) -> list[list[Node]]:
    """The connected parts of a graph, in the order of their first nodes. Neighbours that are not nodes are ignored."""
    order = list(nodes)
    unseen = set(order)
    parts = []
    for start in order:
        if start in unseen:
            unseen.remove(start)
            part = [start]
            for node in part:
                for other in neighbours(node):
                    if other in unseen:
                        unseen.remove(other)
                        part.append(other)
            parts.append(part)
    return parts
