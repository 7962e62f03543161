"""How typed constraints are drawn: the looks that players know from the apps."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from cluegraph.document import Typed
from cluegraph.drawing import BLACK, WHITE, Cage, Fill, Line, Mark, Shape, Text
from cluegraph.geometry import ORTHOGONAL, Cell, Point, centre, moved
from converters.loose import point

GREY = "#cfcfcf"
_DARK_GREY = "#8c8c8c"
OUTSIDE = ("littlekiller", "sandwich", "xsum", "skyscraper", "numberedroom")
LINES = {
    "thermo": (GREY, 0.33),
    "slowthermo": ("#b0c8e8", 0.3),
    "palindrome": (GREY, 0.25),
    "renban": ("#f067f0", 0.2),
    "whisper": ("#67f067", 0.15),
    "regionsum": ("#2ecbff", 0.13),
    "groupline": ("#ffccaa", 0.15),
    "nabner": ("#c9c883", 0.15),
    "zipper": ("#cbbaf4", 0.15),
    "sequence": ("#aaaaaa", 0.15),
    "between": ("#aaaaaa", 0.06),
    "doublearrow": ("#aaaaaa", 0.06),
    "lockout": ("#aabeef", 0.1),
}
"""The usual colour and width of each kind of line."""
_SHADES = {
    "minimum": "#cccccc80",
    "maximum": "#cccccc80",
    "clone": GREY,
    "extraregion": "#b2b2b266",
    "rowindexer": "#7cc77c66",
    "columnindexer": "#c77c7c66",
    "boxindexer": "#7c7cc766",
}


@dataclass(frozen=True)
class Style:
    """A setter's own choices. What is left out has the usual look."""

    colour: str | None = None
    width: float | None = None
    size: float | None = None
    """Of a bulb, an end circle, or an odd or even mark."""
    fill: str | None = None


USUAL = Style()


def with_marks(typed: Typed, style: Style = USUAL, open_cells: Collection[Cell] | None = None) -> Typed:
    """The constraint with its picture. Chevrons of a minimum or maximum face only `open_cells`, if given."""
    return replace(typed, marks=tuple(_marks(typed, style, open_cells)))


def with_parity_showing(typed: Sequence[Typed]) -> tuple[Typed, ...]:
    """The constraints, with each odd or even mark that a bulb or an end would hide drawn small and dark on top."""
    covered = {cell for one in typed for cell in _under_shapes(one)}
    hidden = {one for one in typed if one.kind in ("odd", "even") and one.cells[0] in covered}
    raised = (
        replace(one, marks=(Shape(centre(one.cells[0]), 0.47, 0.47, one.kind == "odd", _DARK_GREY, over=True),))
        for one in typed
        if one in hidden
    )
    return (*(one for one in typed if one not in hidden), *raised)


def _under_shapes(typed: Typed) -> tuple[Cell, ...]:
    if typed.kind in ("between", "doublearrow", "lockout"):
        return typed.cells[:1] + typed.cells[-1:]
    return {"arrow": typed.cells, "thermo": typed.cells[:1], "slowthermo": typed.cells[:1]}.get(typed.kind, ())


def middle(cells: Collection[Point]) -> Point:
    """The mean of the centres of some cells."""
    return point(sum(r for r, _ in cells) / len(cells) + 0.5, sum(c for _, c in cells) / len(cells) + 0.5)


def _marks(typed: Typed, style: Style, open_cells: Collection[Cell] | None) -> Iterator[Mark]:
    kind, cells = typed.kind, typed.cells
    label = typed.label or ("" if typed.value is None else str(typed.value))
    if kind in _SHADES:
        shaded = dict.fromkeys((*cells, *(cell for group in typed.groups for cell in group)))
        yield from (Fill(cell, style.colour or _SHADES[kind]) for cell in shaded)
    if not cells:
        return
    if kind in LINES:
        yield from _line(typed, style)
    elif kind in OUTSIDE and typed.outside is not None:
        yield from _outside(kind, typed.outside, cells[0], label, style.colour or BLACK)
    elif kind in ("difference", "ratio", "sum"):
        yield from _edge(typed, label)
    elif kind in ("killer", "looksay"):
        yield Cage(cells, label, style.colour or BLACK, unique=kind == "killer")
    elif kind in ("odd", "even"):
        size = style.size or 0.7
        yield Shape(centre(cells[0]), size, size, kind == "odd", style.colour or GREY)
    elif kind in ("minimum", "maximum"):
        yield from _chevrons(cells[0], kind == "minimum", open_cells)
    elif kind == "candidates":
        digits = " ".join(map(str, typed.values))
        yield Text(centre(cells[0]), digits, round(min(0.3, 1.5 / max(1, len(digits))), 4))
    elif kind == "quadruple":
        words = [str(value) for value in typed.values]
        rows = (words[:2], words[2:]) if len(words) > 2 else (words,)
        yield Shape(middle(cells), 0.7, 0.7, True, WHITE, BLACK, over=True)
        if words:
            yield Text(middle(cells), "\n".join(" ".join(row) for row in rows), 0.28)
    elif kind == "arrow":
        yield from _arrow(typed, style)
    elif kind == "diagonal":
        (top, first), (bottom, last) = min(cells), max(cells)
        ends = ((top, first + (first > last)), (bottom + 1, last + (first <= last)))
        yield Line((point(*ends[0]), point(*ends[1])), style.colour or "#34bbe6", style.width or 0.0313)


def _line(typed: Typed, style: Style) -> Iterator[Mark]:
    kind = typed.kind
    colour, width = LINES[kind]
    if kind == "whisper" and typed.value == 4:
        colour = "#ffa600"
    elif kind == "groupline" and typed.sets and typed.sets[0][1:2] != (typed.sets[0][0] + 1,):
        colour = "#ff6666" if len(typed.sets) == 2 else "#33bbaa"
    colour, width = style.colour or colour, style.width or width
    points = tuple(map(centre, typed.cells))
    if kind in ("thermo", "slowthermo"):
        yield Shape(points[0], style.size or 0.85, style.size or 0.85, True, colour)
    if len(points) > 1:
        yield Line(points, colour, width)
    for end in dict.fromkeys((points[0], points[-1])):
        if kind in ("between", "doublearrow"):
            yield Shape(end, style.size or 0.8, style.size or 0.8, True, style.fill or WHITE, colour, over=True)
        elif kind == "lockout":
            yield Shape(end, 0.58, 0.58, False, style.fill or "#e7e6ff", "#0000ff80", angle=45, over=True)


def _edge(typed: Typed, label: str) -> Iterator[Mark]:
    at = middle(typed.cells)
    if typed.kind == "sum":
        yield Shape(at, 0.25, 0.25, fill=WHITE, over=True)
        yield Text(at, {5: "V", 10: "X"}.get(typed.value or 0, label or "?"), 0.39)
        return
    black = typed.kind == "ratio"
    yield Shape(at, 0.3, 0.3, True, BLACK if black else WHITE, None if black else BLACK, over=True)
    if typed.label or typed.value not in (None, 2 if black else 1):
        yield Text(at, label, 0.25, WHITE if black else BLACK)


def _outside(kind: str, outside: Cell, first: Cell, label: str, colour: str) -> Iterator[Mark]:
    r, c = centre(outside)
    if kind == "littlekiller":
        down, right = first[0] - outside[0], first[1] - outside[1]
        shaft = (point(r + 0.25 * down, c + 0.25 * right), point(r + 0.48 * down, c + 0.48 * right))
        yield Line(shaft, colour, 0.0313, head=0.16)
    if label:
        yield Text((r, c), label, 0.5, colour)


def _chevrons(cell: Cell, inwards: bool, open_cells: Collection[Cell] | None) -> Iterator[Mark]:
    r, c = centre(cell)
    ends, tip = (0.44, 0.36) if inwards else (0.36, 0.44)
    for down, right in ORTHOGONAL:
        if open_cells is None or moved(cell, (down, right)) in open_cells:
            corners = ((ends, 0.1), (tip, 0), (ends, -0.1))
            points = (point(r + down * out + right * side, c + right * out + down * side) for out, side in corners)
            yield Line(tuple(points), BLACK, 0.0313)


def _arrow(typed: Typed, style: Style) -> Iterator[Mark]:
    colour, width, size = style.colour or "#a1a1a1", style.width or 0.07, style.size or 0.83
    for shaft in typed.groups:
        points = [centre(cell) for cell in shaft]
        if len(points) > 1 and points[0] != points[1]:
            (r, c), (to_r, to_c) = points[:2]
            share = (size / 2 - 0.02) / math.dist(points[0], points[1])
            points[0] = point(r + (to_r - r) * share, c + (to_c - c) * share)
            yield Line(tuple(points), colour, width, head=0.3)
    high, wide = (max(side) - min(side) for side in zip(*typed.cells, strict=True))
    if high and wide:
        bent = tuple(map(centre, typed.cells))
        yield Line(bent, colour, size)
        yield Line(bent, WHITE, round(size - 2 * width, 4))
    else:
        at = middle((min(typed.cells), max(typed.cells)))
        yield Shape(at, round(wide + size, 4), round(high + size, 4), True, style.fill or WHITE, colour, width, 0, True)
