"""A second look at the drawings that are like no usual clue: marks on and beyond the border, large circles, walls that
miss the vertices, and what only frames something else."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cluegraph.board import Board
from cluegraph.geometry import KING, Cell, Edge, Point, around, moved, pairs, ray
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import alike
from converters.reading.marks.outside import outside_clue
from converters.reading.marks.places import apart, cell_at, extent, site

_ON_LINE, _MOST_OF_IT = 0.07, 0.6


def with_leftovers_named(features: list[Feature], board: Board) -> list[Feature]:
    slants = {feature.beside: feature for feature in features if feature.kind == "slant"}
    for feature in features:
        if feature.kind != "other" or not feature.points:
            continue
        at, span = extent(feature.points)
        thin = feature.shape == "stroke" or (feature.shape == "shape" and len(feature.points) == 2)
        if thin and (walls := _walls(feature.points, board)):
            feature.rename("lines along cell borders")
            feature.kind, feature.cells, feature.links, feature.shape = "wall", walls[0], tuple(walls), ""
        elif feature.shape != "arrow" and span > max(board.rows, board.cols) and _is_round_the_grid(feature, board):
            feature.part_of = (feature,)
        elif feature.form and feature.beside in slants:
            feature.part_of = (slants[feature.beside],)
        elif feature.form:
            _name_shape(feature, at, board)
    _posts(features)
    return features


def _is_round_the_grid(feature: Feature, board: Board) -> bool:
    return all(not (0 < r < board.rows and 0 < c < board.cols) for r, c in feature.points)


def _walls(points: Sequence[Point], board: Board) -> list[Edge]:
    """The pairs of cells that a stroke or a bar divides, if it keeps to the grid lines."""
    covered: dict[Edge, float] = defaultdict(float)
    for a, b in pairwise(points):
        axis = next((n for n in (0, 1) if max(abs(p[n] - round(a[n])) for p in (a, b)) < _ON_LINE), None)
        if axis is None:
            return []
        line, (start, end) = round(a[axis]), sorted((a[1 - axis], b[1 - axis]))
        for n in range(max(int(start), 0), min(int(end), board.rows + board.cols) + 1):
            pair = ((line - 1, n), (line, n)) if axis == 0 else ((n, line - 1), (n, line))
            covered[pair] += min(end, n + 1) - max(start, n)
    return [pair for pair, length in covered.items() if length > _MOST_OF_IT and all(cell in board for cell in pair)]


def _name_shape(feature: Feature, at: Point, board: Board) -> None:
    cells = site(at, 0.16)
    inside = [cell for cell in cells if cell in board]
    noun = "X marks" if feature.form == "X" else "V marks" if feature.form == "V" else f"{feature.form}s"
    if len(cells) == 2 and feature.size < 0.7 and len(inside) < 2 and all(_is_near(cell, board) for cell in cells):
        outer = next(cell for cell in cells if cell not in inside)
        feature.rename(f"{noun.replace('circles', 'dots')} {'on the border' if inside else 'in the margin'}")
        feature.cells, feature.beside = tuple(inside or cells), outer
        feature.direction = (outer[0] - inside[0][0], outer[1] - inside[0][1]) if inside else (0, 0)
    elif len(cells) == 1 and not inside and any(near in board for near in around(cell_at(at))):
        clue = outside_clue(cell_at(at), "", feature.colour, board)
        feature.rename(f"{noun} outside the grid")
        feature.cells, feature.direction, feature.place = clue.cells, clue.direction, clue.place
    elif len(cells) == 1 and not inside and _is_near(cells[0], board) and feature.size < 1.1:
        feature.rename(f"{noun} outside the grid")
        feature.direction = next(step for step in KING if moved(cells[0], step) in board)
        feature.cells = tuple(ray(cells[0], feature.direction, board.__contains__))
    elif cells and inside == list(cells) and 1.05 <= feature.size < 3.3 and feature.form == "circle":
        reach = feature.size / 2 + 0.2
        near = (moved(cell_at(at), (r, c)) for r in range(-2, 3) for c in range(-2, 3))
        covered = [cell for cell in near if cell in board and apart((cell[0] + 0.5, cell[1] + 0.5), at) < reach]
        feature.rename("large circles")
        feature.cells = tuple(covered)


def _is_near(cell: Cell, board: Board) -> bool:
    return any(near in board for near in around(cell, ((0, 0), *KING)))


def _posts(features: Sequence[Feature]) -> None:
    """A small disc on a wall, in its colour, is a part of it. One that stands alone is not."""
    walls = {pair: wall for wall in features if wall.kind == "wall" for pair in wall.links}
    for disc in features if walls else ():
        if disc.kind == "corner" and not disc.label and disc.size < 0.5:
            met = (walls[pair] for pair in pairs(disc.cells) if pair in walls)
            disc.part_of = tuple(wall for wall in met if alike(wall.colour, disc.colour))[:1]
