"""Marks at one point: shapes with what is written on them, pictures and signs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import cos, radians, sin

from cluegraph.board import Board
from cluegraph.drawing import WHITE, Shape, Text
from cluegraph.geometry import KING, Cell, Point, around, moved
from converters.reading.marks.feature import Feature
from converters.reading.marks.figures import Picture, bar_ends
from converters.reading.marks.hues import alike, is_blank, lightness
from converters.reading.marks.places import apart, cell_at, extent, heading, off_centre, site, unit_steps

_KINDS = {1: "cell", 2: "edge", 4: "corner"}
_TIPS = {
    character: tip
    for characters, tip in {"<‹❮˂〈⟨＜": (0, -1), ">›❯˃〉⟩＞": (0, 1), "^∧Λ˄⋀ʌ": (-1, 0), "∨˅⋁": (1, 0)}.items()
    for character in characters
}


def nearest_cell(board: Board, point: Point) -> tuple[Cell, ...]:
    r, c = cell_at(point)
    return ((min(max(r, 0), board.rows - 1), min(max(c, 0), board.cols - 1)),)


def is_outside(board: Board, point: Point) -> bool:
    return not any(cell in board for cell in site(point, 0.08) or [cell_at(point)])


def other(board: Board, points: Sequence[Point], colour: str | None, shape: str, label: str = "") -> Feature:
    """A drawing that is like no clue."""
    feature = Feature("other", nearest_cell(board, points[0]), colour, shape=shape, label=label)
    feature.points = points
    feature.beside = cell_at(points[0]) if all(is_outside(board, point) for point in points) else None
    return feature


def shape_features(
    shapes: Sequence[Shape], pictures: Sequence[Picture], texts: list[Text], board: Board
) -> list[Feature]:
    """The shapes and pictures as features. The texts that are written on them are taken out of `texts`."""
    by_site = defaultdict(list)
    for text in texts:
        by_site[round(text.at[0] * 2), round(text.at[1] * 2)].append(text)
    found: dict[tuple[object, ...], Feature] = {}
    written: set[Text] = set()
    askew: dict[Cell, list[Shape]] = defaultdict(list)
    for shape in shapes:
        askew[cell_at(shape.at)] += [shape] * (not site(shape.at, 0.05) and len(askew[cell_at(shape.at)]) < 30)
    for shape in _without_trim(shapes, pictures):
        feature = _shape(shape, board)
        if feature.shape == "bar":
            feature.direction = _facing(shape, [part for cell in feature.cells for part in askew[cell]])
        near = by_site.get((round(shape.at[0] * 2), round(shape.at[1] * 2)), [])
        if feature.kind in _KINDS.values() or (feature.form and len(site(shape.at)) == 2):
            own = sorted(
                (t for t in near if apart(t.at, shape.at) <= max(0.13, shape.width * 0.35)), key=lambda t: t.at
            )
            feature.label = " ".join(text.text.strip() for text in own)
            written.update(own)
        key = (
            feature.kind,
            feature.cells,
            feature.shape,
            round(feature.size * 4),
            feature.kind == "other" and shape.at,
        )
        under = found.get(key)
        if under and under.colour != feature.colour:
            feature.rim = feature.rim or under.colour
        found[key] = feature
    texts[:] = [text for text in texts if text not in written]
    return [*_unpiled(found.values()), *_pictures(pictures, board)]


def _facing(bar: Shape, near: Sequence[Shape]) -> Cell:
    """A bar points towards the end that has small parts on it, such as the barbs of an arrow."""
    long = max(bar.width, bar.height)
    parts = [p.at for p in near if max(p.width, p.height) < 0.7 * long and 0.1 < apart(p.at, bar.at) < 0.6 * long]
    way = heading(bar.at, extent(parts)[0]) if parts else (0, 0)
    along = turned((0, 1) if bar.width > bar.height else (1, 0), bar.angle)
    return way if way in (along, (-along[0], -along[1])) else (0, 0)


def _unpiled(shapes: Iterable[Feature]) -> list[Feature]:
    """Shapes of one sort at one place are one mark if they have one colour, or if there are more than two.

    A white shape between another and its writing only clears the ground."""
    piles = defaultdict(list)
    for shape in shapes:
        piles[id(shape) if shape.kind == "other" else (shape.kind, shape.cells, shape.shape)].append(shape)
    kept = []
    for pile in piles.values():
        painted = [shape for shape in pile if not is_blank(shape.colour)]
        one = len(pile) > 2 or (len(painted) == 2 and _look_alike(*painted))
        kept += [max(painted or pile, key=lambda shape: (bool(shape.label), shape.size))] if one else pile
    labelled = {(shape.cells, shape.label) for shape in kept if shape.label and not is_blank(shape.colour)}
    return [shape for shape in kept if not is_blank(shape.colour) or (shape.cells, shape.label) not in labelled]


def _look_alike(a: Feature, b: Feature) -> bool:
    """A dark grey disc on a light grey one shows, though both are grey."""
    return alike(a.colour, b.colour) and abs(lightness(a.colour or WHITE) - lightness(b.colour or WHITE)) < 0.15


def _without_trim(shapes: Sequence[Shape], pictures: Sequence[Picture]) -> list[Shape]:
    """A highlight that sits askew on a larger mark, or a faint halo around one, is a part of it."""
    hosts: dict[Cell, dict[Point, float]] = defaultdict(dict)
    for at, size in [*((s.at, s.width) for s in shapes if s.fill and s.width < 1.05), *(p[:2] for p in pictures)]:
        if cells := site(at):
            hosts[cells[0]][at] = max(size, hosts[cells[0]].get(at, 0))
    drawn = {picture.at for picture in pictures}

    def is_trim(shape: Shape) -> bool:
        near = [host for cell in around(cell_at(shape.at), ((0, 0), *KING)) for host in list(hosts[cell].items())[:9]]
        faint = shape.rounded and not shape.border and "" < (shape.fill or "")[7:] < "60"
        if faint and any(at == shape.at and (at in drawn or shape.width > 1.05) for at, _ in near):
            return True
        size = max(shape.width, shape.height)
        return not site(shape.at, 0.05) and any(
            size < 0.6 * larger and apart(at, shape.at) < 0.7 * larger for at, larger in near
        )

    return [shape for shape in shapes if not is_trim(shape)]


def _pictures(parts: Sequence[Picture], board: Board) -> list[Feature]:
    """The largest part of a picture says where it is. Smaller ones in its cell are details."""
    found: dict[tuple[Cell, ...], Feature] = {}
    strays = []
    for part in sorted(parts, key=lambda part: -part.size):
        cells = site(part.at, 0.16) or (cell_at(part.at),) * (off_centre(part.at) < 0.34)
        if cells and all(cell in board for cell in cells) and (cell_at(part.at),) not in found.keys() - {cells}:
            feature = Feature(_KINDS[len(cells)], cells, part.colour, shape="picture", size=part.size)
            feature.picture = part.name
            found.setdefault(cells, feature)
        elif (cell_at(part.at),) not in found or len(cells) > 1:
            strays.append(other(board, [part.at], part.colour, "shape"))
    return [*found.values(), *strays]


def _shape(shape: Shape, board: Board) -> Feature:
    colour = shape.fill or "#ffffff"
    long, short = max(shape.width, shape.height), min(shape.width, shape.height)
    inside_cell = off_centre(shape.at) + long / 2 < 0.52 and short > 0.25
    cells, kind = site(shape.at, 0.24 if inside_cell or 0.5 < short < 0.8 else 0.13), "other"
    name = "circle" if shape.rounded else "diamond" if 35 < shape.angle % 90 < 55 else "square"
    if long - short > 0.5 and shape.rounded and 0.45 < short < 1:
        turn = radians(shape.angle + (90 if shape.height > shape.width else 0))
        down, right = sin(turn) * (long - short) / 2, cos(turn) * (long - short) / 2
        first, last = sorted(cell_at((shape.at[0] + side * down, shape.at[1] + side * right)) for side in (-1, 1))
        cells, kind = (first, *(unit_steps(first, last) or ())), "pill"
    elif cells and long < (1.6 if len(cells) == 4 and shape.fill is None else 1.05):
        kind = _KINDS[len(cells)]
        if long - short > 0.2 or (long - short >= 0.15 and not shape.rounded):
            name = "oval" if shape.rounded and kind != "edge" else "bar"
    if kind == "other" or not all(cell in board for cell in cells):
        feature = other(board, [shape.at], colour, "shape")
        feature.size, feature.form = long, name if long - short < 0.2 else ""
        feature.points = bar_ends(shape) if short < 0.4 < long - short else feature.points
    else:
        feature = Feature(kind, cells, colour, shape=name, size=long)
    feature.rim = None if is_blank(shape.border) else shape.border
    return feature


def sign(at: Point, tip: Cell, board: Board, colour: str | None) -> Feature | None:
    """An inequality sign, if this is an edge and the tip points across it."""
    cells = site(at, 0.16)
    if len(cells) == 2 and all(cell in board for cell in cells):
        for greater, smaller in (cells, cells[::-1]):
            if moved(greater, tip) == smaller:
                return Feature("sign", (greater, smaller), colour)
    return None


def turned(way: Cell, angle: float) -> Cell:
    """The way that a character points once it is turned clockwise."""
    turn = radians(angle)
    return heading((0, 0), (way[0] * cos(turn) + way[1] * sin(turn), way[1] * cos(turn) - way[0] * sin(turn)))


def text_feature(text: Text, board: Board, v_is_sign: bool) -> Feature:
    """A text inside the grid that is on no shape."""
    label, cells = text.text.strip(), site(text.at, 0.16)
    tip = (1, 0) if v_is_sign and label.lower() == "v" else _TIPS.get(label)
    if tip and (found := sign(text.at, turned(tip, text.angle), board, text.colour)):
        return found
    tucked = len(cells) > 1 and (text.anchor != "middle" or len(cells) == 4) and not site(text.at, 0.07)
    if len(cells) > 1 and not tucked and all(cell in board for cell in cells):
        return Feature(_KINDS[len(cells)], cells, text.colour, label=label, size=text.size)
    corner = (0, 0) if len(cells) == 1 else heading((cell_at(text.at)[0] + 0.5, cell_at(text.at)[1] + 0.5), text.at)
    return Feature("text", nearest_cell(board, text.at), text.colour, label=label, size=text.size, direction=corner)
