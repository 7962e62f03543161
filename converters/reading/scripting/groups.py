"""Features as the marks of a script."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from cluegraph.board import Board
from cluegraph.geometry import Cell, cell_name, edge
from converters.reading.binding.draft import Draft
from converters.reading.binding.typed import end_shapes, with_typed
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import colour_name
from converters.reading.marks.outside import outside_clue
from converters.reading.marks.scene import find_features
from converters.reading.marks.strokes import NO_BULB
from converters.reading.marks.writing import lend_totals
from rulescript.sheet import Drawn

GIVENS, OUTSIDE = "given digits", "clues outside the grid"
_STROKES = ("line", "thermo", "arrow")


@dataclass(frozen=True, eq=False)
class Seen:
    drawn: Drawn
    feature: Feature | None = None

    @property
    def names(self) -> tuple[str, str]:
        return self.drawn.group.lower(), self.feature.also.lower() if self.feature else ""

    @property
    def part_of(self) -> tuple[Feature, ...]:
        """The marks that it only helps to draw."""
        return self.feature.part_of if self.feature else ()


Group = list[Seen]


def find_marks(draft: Draft, hints: Collection[str]) -> None:
    draft.features += with_typed(draft, find_features(draft.marks, draft.board, hints))
    draft.features += end_shapes(draft.features, draft.board)
    lend_totals(draft.features)
    written = {feature.beside for feature in draft.features if feature.kind in ("outside", "slant")}
    for cell in sorted(set(draft.board.margin) - written) if "OUTSIDE" in hints else ():
        draft.features.append(blank := outside_clue(cell, "", "#000000", draft.board))
        blank.part_of = (blank,)


def seen_marks(draft: Draft, as_clues: bool = False) -> Iterator[Seen]:
    """`as_clues` places a mark on an edge at its first cell, as the label of a named rule has it."""
    yield from (Seen(drawn, feature) for feature, drawn in draft.taken.items())
    for feature in (feature for feature in draft.features if feature.drawn and feature not in draft.taken):
        for one in of_feature(feature, draft.board):
            yield Seen(replace(one.drawn, place=feature.place), feature) if as_clues and feature.kind == "edge" else one
    for cell, digit in draft.given.items():
        yield Seen(Drawn(cells=(cell,), group=GIVENS, name=f"given {digit}", label=str(digit)))


def row_clue(slant: Feature, board: Board) -> list[Seen]:
    """A diagonal clue as one about the row or column that it stands beside."""
    clue = slant.beside and outside_clue(slant.beside, slant.label, slant.colour, board)
    return of_feature(clue, board) if clue and clue.kind == "outside" else []


def of_feature(feature: Feature, board: Board) -> list[Seen]:
    if feature.kind == "wall":
        name = _singular(feature.group)
        walls = (
            Drawn(cells=pair, group=feature.group, name=name, colour=_colour(feature)) for pair in sorted(feature.links)
        )
        return [Seen(wall, feature) for wall in walls]
    cells = feature.cells
    place = {cell: n for n, cell in enumerate(cells)}
    in_a_row = {edge(*step) for step in zip(cells, cells[1:] + cells[:1] * feature.closed, strict=False)}
    plain = (
        feature.in_order
        or not feature.links
        or (feature.kind == "line" and in_a_row == {edge(*s) for s in feature.links})
    )
    label = "" if feature.label.lower() in feature.group.lower().split() else " ".join(feature.label.split())[:20]
    drawn = Drawn(
        cells=cells,
        group=feature.group,
        name=f"{_singular(feature.group)} {label}".strip(),
        place=feature.place
        or (
            f"between {cell_name(cells[0])} and {cell_name(cells[1])}" if feature.kind == "edge" and cells[1:] else None
        ),
        cell=feature.beside,
        label=feature.label,
        colour=_colour(feature),
        shape=feature.picture or feature.form or feature.shape,
        size=round(100 * feature.size),
        direction=_direction(feature, board),
        bulb=feature.bulb if feature.kind == "arrow" else int(feature.kind == "thermo"),
        stroke=feature.kind in _STROKES or feature.called == NO_BULB,
        closed=feature.kind == "line" and feature.closed,
        links=None if plain else tuple((place[a], place[b]) for a, b in feature.links),
        directed=feature.kind == "thermo",
        printed=feature.printed,
    )
    if feature.kind == "word" or feature.printed:
        name = f"tile {feature.place}" if feature.printed else f"{feature.label} {feature.shape}"
        drawn = replace(drawn, name=name, place="" if feature.printed else feature.place)
    return [Seen(drawn, feature)]


def _colour(feature: Feature) -> str:
    return colour_name(feature.colour) if feature.colour else ""


def _singular(group: str) -> str:
    return re.sub(r"s( outside the grid| along cell borders| with no bulb| (on|in) \w+( \w+)?)?$", "", group)


def _direction(feature: Feature, board: Board) -> Cell | None:
    """The way that it points or looks; for a line or an arrow, that of its last step."""
    cells = feature.cells
    if feature.direction != (0, 0):
        return feature.direction
    ends = (feature.beside, cells[0]) if feature.kind == "slant" and feature.beside else cells[-2:]
    if len(ends) < 2 or not (feature.kind in (*_STROKES, "slant", "sign", "diagonal") or feature.called == NO_BULB):
        return None
    return (ends[1][0] - ends[0][0], ends[1][1] - ends[0][1])
