"""How each symbol of Penpa+ is drawn. A drawing takes a value and a custom colour, and lies around the origin."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from cluegraph.drawing import BLACK, WHITE, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Point
from converters.symbols.figures import (
    MEDIUM,
    ORIGIN,
    THICK,
    THIN,
    arc,
    arrow,
    box,
    cross,
    disc,
    mapped,
    polar,
    polygon,
    regular,
    rotated,
    stroke,
)

Drawing = Callable[[int, str | None], Sequence[Mark]]
GREY, LIGHT, DARK, GREEN = "#999999", "#cccccc", "#777777", "#208020"

FLAGS = {
    "cross": 4, "arrow_cross": 8, "arrow_eight": 8, "arrow_fourtip": 4, "arrow_fouredge_B": 8, "arrow_fouredge_G": 8,
    "arrow_fouredge_E": 8, "degital_B": 7, "degital": 7, "degital_E": 7, "degital_G": 7, "degital_f": 7, "dice": 9,
    "polyomino": 9, "polyhex": 7,
}  # fmt: skip
"""Symbols whose value is a list of flags, and its length. Their drawings take the position of one flag."""

_LOOKS: dict[int, tuple[str | None, str | None, float]] = {
    1: (WHITE, BLACK, THIN), 2: (BLACK, BLACK, THIN), 3: (LIGHT, None, THIN), 5: (LIGHT, BLACK, THIN),
    6: (WHITE, GREY, MEDIUM), 7: (WHITE, None, THIN), 8: (WHITE, BLACK, MEDIUM), 9: (LIGHT, BLACK, MEDIUM),
}  # fmt: skip
_HOLLOW = 13
_TONES = {"B": (BLACK, None), "G": (LIGHT, None), "W": (WHITE, BLACK), "E": (GREEN, None)}


def expand(symbol: Symbol) -> tuple[Mark, ...]:
    """The symbol as lines, shapes and texts; nothing if its name or value is not known."""
    r, c = symbol.at
    parts = (mapped(part, lambda at: (round(r + at[0], 4), round(c + at[1], 4))) for part in drawn(symbol))
    return tuple(replace(part, over=symbol.over) if isinstance(part, Line | Shape) else part for part in parts)


def drawn(symbol: Symbol) -> Sequence[Mark]:
    """The parts of a symbol around the origin."""
    draw, value = DRAWINGS.get(symbol.name), symbol.value
    if draw is None or isinstance(value, int) == (symbol.name in FLAGS):
        return ()
    if isinstance(value, int):
        return draw(value, symbol.colour) if 0 <= value <= 9 or (value == _HOLLOW and symbol.name[:3] == "hex") else ()
    unlit = [polygon(_segment(n), LIGHT) for n in range(7)] if symbol.name == "degital_f" else []
    return [*unlit, *(p for n, on in enumerate(value[: FLAGS[symbol.name]]) if on for p in draw(n, symbol.colour))]


def _figure(outline: list[Point], value: int, colour: str | None) -> list[Mark]:
    """A figure in one of the looks that circles and squares have."""
    if value in (4, _HOLLOW):
        return [stroke([*outline, outline[0]], colour or BLACK, dashed=value == 4)]
    if value not in _LOOKS:
        return []
    fill, border, width = _LOOKS[value]
    return [polygon(outline, colour or fill, None if value == 2 else border, width)]


def _circle(outer: float, inner: float, value: int, colour: str | None) -> list[Mark]:
    if value == 0:
        return [disc(outer, WHITE, BLACK), polygon(regular(24, inner, 0), None, BLACK)]
    if value in _LOOKS:
        fill, border, width = _LOOKS[value]
        return [disc(outer, colour or fill, border, width)]
    return _figure(regular(24, outer, 0), value, colour)


def _pointer(outline: list[Point], tone: str, value: int, colour: str | None) -> list[Mark]:
    fill, border = _TONES[tone]
    fill = colour or fill if tone == "B" else fill
    return [polygon(rotated(outline, 135 + 45 * value), fill, border)] if 1 <= value <= 8 else []


def _ringed_pointer(value: int, colour: str | None) -> list[Mark]:
    outline = [(r, c + 0.6) for r, c in _BARBED]
    return [disc(0.4, colour or BLACK), *_pointer(outline, "B", value, colour)] if 1 <= value <= 8 else []


def _edge_arrow(fill: str | None, flag: int, colour: str | None) -> list[Mark]:
    way = 1 if flag < 4 else -1
    outline = [(r - 0.35, way * c) for r, c in arrow(-0.25, 0.3, 0.02, 0.14, 0.07)]
    return [polygon(rotated(outline, 90 * flag), fill or colour or BLACK)]


def _ox(tone: str | None, value: int, colour: str | None) -> list[Mark]:
    ink = tone or colour or BLACK
    ring, big = polygon(regular(24, 0.3, 0), None, ink, MEDIUM), cross(0.5, ink, MEDIUM)
    drawings: dict[int, list[Mark]] = {
        1: [ring],
        2: [polygon(regular(3, 0.3, -90, (0.05, 0)), None, ink, MEDIUM)],
        3: [polygon(box(0.25, 0.25), None, ink, MEDIUM)],
        4: cross(0.3, ink, MEDIUM),
        5: big[:1],
        6: big[1:],
        7: big,
        8: [polygon(regular(8, 0.04, 0), ink)],
        9: [ring, *cross(0.45, ink, MEDIUM)],
    }
    return drawings.get(value, [])


def _half_cell(value: int, colour: str | None) -> list[Mark]:
    fill = colour or BLACK if 1 <= value <= 5 else GREY
    if value in (0, 5):
        return [polygon(box(0.49, 0.49), fill)]
    return [polygon(rotated([(-0.49, -0.49), (-0.49, 0.49), (0.49, -0.49)], 90 - 90 * value), fill)]


def _dash(value: int, colour: str | None) -> list[Mark]:
    if value in (7, 8):
        return [Text(ORIGIN, "=", 0.8, colour or BLACK, -45 if value == 7 else 45)]
    angles = {1: (0,), 2: (90,), 3: (45,), 4: (135,), 5: (0, 90), 6: (45, 135)}.get(value, ())
    return [stroke((polar(0.32, angle), polar(-0.32, angle)), colour or BLACK, THICK) for angle in angles]


def _frame_dash(value: int, colour: str | None) -> list[Mark]:
    ink = colour or (DARK if value in (1, 2, 5, 6) else BLACK)
    ends = [[(gap, -0.24), (gap, 0.24)] for gap in (0.11, -0.11)] if value in (9, 0) else [[(0, -0.32), (0, 0.32)]]
    angle = 135 if value in (1, 2, 3, 4, 9) else 45
    return [stroke(rotated(pair, angle), ink, dashed=value not in (3, 7, 9, 0)) for pair in ends]


def _bar(tone: str, value: int, colour: str | None) -> list[Mark]:
    fill = WHITE if tone == "W" else colour or _TONES[tone][0]
    halves = {1: (0.35, 0.07), 2: (0.07, 0.35), 3: (0.35, 0.14), 4: (0.14, 0.35)}
    return [polygon(box(*halves[value]), fill, None if tone == "B" else BLACK)] if value in halves else []


def _inequality(value: int, colour: str | None) -> list[Mark]:
    points = [(-0.14, 0.14), (0, -0.14), (0.14, 0.14)] if value <= 4 else [(-0.17, 0.03), (0, -0.12), (0.17, 0.03)]
    return [stroke(rotated(points, 90 * (value - 1)), colour or BLACK, MEDIUM)] if 1 <= value <= 8 else []


def _segment(flag: int) -> list[Point]:
    """One of the seven bars of a digital display."""
    r, c = ((-0.37, 0), (-0.185, -0.185), (-0.185, 0.185), (0, 0), (0.185, -0.185), (0.185, 0.185), (0.37, 0))[flag]
    bar = [(0, -0.16), (-0.04, -0.12), (-0.04, 0.12), (0, 0.16), (0.04, 0.12), (0.04, -0.12)]
    return [(r + down, c + right) for down, right in rotated(bar, 90 if c else 0)]


def _pills(value: int, colour: str | None) -> list[Mark]:
    places = {
        1: [ORIGIN], 2: [(-0.22, -0.22), (0.22, 0.22)], 3: [(-0.23, 0), (0.2, 0.23), (0.2, -0.23)],
        4: box(0.22, 0.22), 5: [ORIGIN, *box(0.24, 0.24)],
    }  # fmt: skip
    return [polygon(regular(16, 0.14, 0, at), colour or GREY) for at in places.get(value, ())]


def _kakuro(value: int, colour: str | None) -> list[Mark]:
    if not 1 <= value <= 6:
        return []
    fill, ink = (colour or BLACK, WHITE) if value <= 2 else (LIGHT if value <= 4 else WHITE, BLACK)
    cell = polygon(box(0.5, 0.5), fill, None if value <= 2 else BLACK)
    return [cell, stroke([(-0.5, -0.5), (0.5, 0.5)], ink)] if value % 2 else [cell]


def _compass(value: int, colour: str | None) -> list[Mark]:
    return cross(0.467 if value == 2 else 0.69, WHITE if value == 3 else colour or BLACK, THIN) if 0 < value < 4 else []


def _waves(colour: str) -> list[Mark]:
    crest = (0, -0.04, -0.05, -0.04, 0, 0.04, 0.05, 0.04, 0)
    return [stroke([(r + up, n * 0.08 - 0.32) for n, up in enumerate(crest)], colour, MEDIUM) for r in (-0.2, 0, 0.2)]


def _camp(value: int, colour: str | None) -> list[Mark]:
    if value == 1:
        crowns = ([(top, 0), (top + 0.4, 0.35), (top + 0.4, -0.35)] for top in (-0.2, -0.4))
        return [polygon(box(0.2, 0.1, (0.2, 0)), WHITE, BLACK), *(polygon(crown, colour or GREY) for crown in crowns)]
    if value == 2:
        return [polygon([(-0.2, 0), (0.3, 0.35), (0.3, -0.35)], colour or LIGHT, BLACK)]
    if value == 3:
        back = [(0.0, -0.35), (0.1, -0.21), (0.14, -0.08), (0.12, 0.02), (0.06, 0.12), (-0.05, 0.21), (-0.2, 0.3)]
        return [stroke([(way * r, c) for r, c in back], colour or BLACK, MEDIUM) for way in (1, -1)]
    return _waves(colour or BLACK) if value == 4 else []


def _star(value: int, colour: str | None) -> list[Mark]:
    if value == 0:
        return cross(0.4, colour or BLACK, THIN)
    tips, angle, inner, about = ((5, -90, 0.145, (0.03, 0)), (4, -90, 0.13, ORIGIN), (4, -45, 0.13, ORIGIN))[
        (value - 1) // 3
    ]
    outline = [polar(inner if n % 2 else 0.38, angle + 180 * n / tips, about) for n in range(2 * tips)]
    fill = (GREY, colour or WHITE, colour or BLACK)[value % 3]
    return [polygon(outline, fill, BLACK if value % 3 == 1 else None)]


def _ship(tone: str, corner: bool, value: int, colour: str | None) -> list[Mark]:
    ink = GREY if tone == "G" else colour or BLACK if tone == "B" else BLACK
    if corner:
        outlines = {n + 1: rotated([*arc(0.36, 90, 180), *box(0.36, 0.36)[:3]], 90 * n) for n in range(4)}
    elif value in (7, 8):
        return _waves(ink) if value == 7 else [polygon(regular(8, 0.05, 0), ink)]
    else:
        outlines = {1: regular(32, 0.4, 0), 2: box(0.36, 0.36)}
        outlines |= {n + 3: rotated([*arc(0.36, 90, 270, steps=16), *box(0.36, 0.36)[1:3]], 90 * n) for n in range(4)}
    if value not in outlines:
        return []
    return [polygon(outlines[value], None, ink, MEDIUM) if tone == "W" else polygon(outlines[value], ink)]


def _angle_mark(value: int, colour: str | None) -> list[Mark]:
    drawings: dict[int, list[Mark]] = {
        1: [polygon(regular(3, 0.24, -90), colour or BLACK)],
        2: [polygon(box(0.17, 0.17), colour or GREY, BLACK)],
        3: [polygon(regular(5, 0.215, -90), colour or WHITE, BLACK)],
        4: cross(0.25, BLACK, MEDIUM),
    }
    return drawings.get(value, [])


def _firefly(value: int, colour: str | None) -> list[Mark]:
    light = [polygon(rotated(regular(12, 0.08, 0, (0, 0.36)), 90 * (value - 1)), BLACK)] if value < 5 else []
    return [disc(0.36, colour or WHITE, BLACK), *light] if 1 <= value <= 5 else []


def _sun_moon(value: int, colour: str | None) -> list[Mark]:
    if value == 1:
        return [polygon(regular(32, 0.36, 0), colour or WHITE, BLACK)]
    if value == 2:
        return [polygon([*arc(0.36, -61, 131, steps=14), *arc(0.34, 118, -48, (-0.08, -0.12), 12)], colour or BLACK)]
    if value == 3:
        glass = [(0.17, 0.09), (0.17, -0.09), *arc(0.23, 135, 405, (-0.1, 0), 14)]
        return [polygon(box(0.07, 0.08, (0.25, 0)), GREY, BLACK), polygon(glass, "#ffe066", BLACK)]
    sizes: dict[int, list[tuple[float, Point]]] = {4: [(0.22, ORIGIN)], 5: [(0.14, (0, -0.21)), (0.14, (0, 0.21))]}
    mines = sizes.get(value, [])
    spikes = [(polar(1.4 * r, a, at), polar(-1.4 * r, a, at)) for r, at in mines for a in (0, 45, 90, 135)]
    return [*(stroke(ends, BLACK, MEDIUM) for ends in spikes), *(disc(r, BLACK, at=at) for r, at in mines)]


def _pencil(value: int, colour: str | None) -> list[Mark]:
    wood, lead = (rotated([(far, far), ORIGIN, (-far, far)], 90 * (value - 1)) for far in (0.49, 0.25))
    return [stroke(wood, colour or BLACK, MEDIUM), polygon(lead, colour or BLACK)] if 1 <= value <= 4 else []


def _slovak(value: int, colour: str | None) -> list[Mark]:
    if value == 5:
        return [Text((0.37, 0), "?", 0.35, colour or BLACK)]
    places = {1: [0.0], 2: [-0.2, 0.2], 3: [-0.25, 0, 0.25], 4: [-0.36, -0.12, 0.12, 0.36]}.get(value, [])
    return [polygon(regular(12, 0.09, 0, (0.37, c)), colour or WHITE, BLACK) for c in places]


def _sudoku_extra(value: int, colour: str | None) -> list[Mark]:
    if value == 1:
        fills = (DARK, colour or LIGHT) * 2
        return [polygon(box(0.13, 0.13, at), fill) for at, fill in zip(box(0.14, 0.14), fills, strict=True)]
    if value == 2:
        return [polygon(regular(40, 0.71, 0), None, colour or LIGHT, THICK)]
    if value == 3:
        return [polygon(regular(4, 0.98, 0), colour or LIGHT)]
    if value not in range(4, 8):
        return []
    down, right = ((0, 1), (1, 0), (0, 2), (2, 0))[value - 4]
    middles = box(down / 2 + 0.2, right / 2 + 0.2, (down / 2, right / 2))
    outline = [point for n, at in enumerate(middles) for point in arc(0.2, 180 + 90 * n, 270 + 90 * n, at, 4)]
    return [polygon(outline, None, colour or BLACK, MEDIUM)]


def _pill(value: int, colour: str | None) -> list[Mark]:
    spans = {1: (0, 1), 2: (1, 0), 3: (0, 2), 4: (2, 0), 5: (0, 0)}
    if value not in spans:
        return []
    down, right = spans[value]
    return [Shape((down / 2, right / 2), right + 0.88, down + 0.88, True, WHITE, colour or "#b3b3b3", THICK)]


def _curve(value: int, colour: str | None) -> list[Mark]:
    points = arc(0.98, 270, 360, (0.49, -0.49)) if value <= 4 else [(0.49, 0.49), (-0.49, -0.49)]
    return [stroke(rotated(points, 90 * (value - 1)), colour or BLACK, THICK)] if 1 <= value <= 6 else []


def _dartboard(value: int, colour: str | None) -> list[Mark]:
    ink, radii = colour or BLACK, [0.707 * (2 * n + 1) for n in range(value if value <= 4 else 0)]
    spokes = [(polar(0.707, a), polar(radii[-1], a)) for a in (0, 90, 180, 270) if radii[1:]]
    return [*(polygon(regular(48, far, 0), None, ink) for far in radii), *(stroke(ends, ink) for ends in spokes)]


def _span(value: int, _colour: str | None) -> list[Mark]:
    outline = [point for n in range(4) for point in rotated([(-0.15, 0.5), (0.15, 0.5)], 90 * n)]
    return [polygon(outline, None, BLACK, THICK)] if value == 1 else []


def _neighbours(value: int, colour: str | None) -> list[Mark]:
    frames = [polygon(box(0.49, 0.49), GREY, BLACK), polygon(box(0.42, 0.42), colour or LIGHT, BLACK)]
    return [*frames] if value == 1 else []


def _sign(ink: str | None, value: int, colour: str | None) -> list[Mark]:
    return [Text(ORIGIN, "≥∞+−×*÷=≠≤"[value], 0.77, ink or colour or BLACK)]


def _lit(ink: str | None, flag: int, colour: str | None) -> list[Mark]:
    return [polygon(_segment(flag), ink or colour or BLACK)]


def _in_square(flag: int) -> Point:
    return (flag // 3 * 0.25 - 0.25, flag % 3 * 0.25 - 0.25)


def _spoke(flag: int, colour: str | None) -> list[Mark]:
    reach, angle = (0.45, 180 + 90 * flag) if flag < 4 else (0.55, 225 + 90 * flag)
    return [polygon(rotated(arrow(0, reach, 0.01, 0.17, 0.1), angle), colour or BLACK)]


def _outward(flag: int, colour: str | None) -> list[Mark]:
    tail, tip = (0.26, 0.54) if flag % 2 else (0.2, 0.45)
    return [polygon(rotated(arrow(tail, tip, 0.02, 0.15, 0.1), 180 + 45 * flag), colour or BLACK)]


def _hexagon(flag: int, colour: str | None) -> list[Mark]:
    at = ORIGIN if flag == 3 else polar(0.246, (-120, -60, 180, 0, 0, 120, 60)[flag])
    return [polygon(regular(6, 0.14, 30, at), colour or LIGHT, BLACK)]


_BARB = [(0.12, -0.35), (0.12, 0.02), (0.23, -0.09), (0.34, 0.03)]
_BARBED = [*_BARB, (0, 0.35), *((-r, c) for r, c in reversed(_BARB))]


def _families() -> Iterator[tuple[str, Drawing]]:
    circles = {"L": (0.43, 0.32), "M": (0.35, 0.25), "S": (0.22, 0.14), "SS": (0.13, 0.07)}
    for size, (outer, inner) in circles.items():
        yield f"circle_{size}", partial(_circle, outer, inner)
        yield f"diamond_{size}", partial(_figure, regular(4, outer, 0))
    for size, half in {"LL": 0.5, "L": 0.4, "M": 0.35, "S": 0.22, "SS": 0.13}.items():
        yield f"square_{size}", partial(_figure, box(half, half))
    for size, far in {"L": 0.5, "M": 0.4, "S": 0.25, "SS": 0.16}.items():
        for way, angle in {"up": -90, "down": 90, "right": 0, "left": 180}.items():
            yield f"tri{way}_{size}", partial(_figure, regular(3, far, angle, polar(-far / 4, angle)))
    for size, far in {"LL": 0.48, "L": 0.4, "M": 0.3, "S": 0.2, "SS": 0.13}.items():
        yield f"hexpoint_{size}", partial(_figure, regular(6, far, 30))
        yield f"hexflat_{size}", partial(_figure, regular(6, far, 0))
    for tone in "BGW":
        yield f"arrow_B_{tone}", partial(_pointer, arrow(-0.38, 0.4, 0.2, 0.4, 0.4), tone)
        yield f"arrow_N_{tone}", partial(_pointer, arrow(-0.38, 0.4, 0.03, 0.25, 0.13), tone)
        yield f"arrow_tri_{tone}", partial(_pointer, [(0.35, -0.25), (0, 0.4), (-0.35, -0.25)], tone)
        yield f"bars_{tone}", partial(_bar, tone)
        yield f"battleship_{tone}", partial(_ship, tone, False)
        yield f"battleship_{tone}+", partial(_ship, tone, True)
    for tone, ink in {"B": None, "E": GREEN, "G": GREY}.items():
        yield f"ox_{tone}", partial(_ox, ink)
        yield f"arrow_fouredge_{tone}", partial(_edge_arrow, ink)
        yield f"degital_{tone}", partial(_lit, LIGHT if tone == "G" else ink)


DRAWINGS: dict[str, Drawing] = {
    "kakuro": _kakuro,
    "inequality": _inequality,
    "tri": _half_cell,
    "line": _dash,
    "frameline": _frame_dash,
    "compass": _compass,
    "tents": _camp,
    "star": _star,
    "angleloop": _angle_mark,
    "firefly": _firefly,
    "sun_moon": _sun_moon,
    "pencils": _pencil,
    "pills": _pills,
    "slovak": _slovak,
    "sudokuetc": _sudoku_extra,
    "sudokumore": _pill,
    "arc": _curve,
    "darts": _dartboard,
    "spans": _span,
    "neighbors": _neighbours,
    "math": partial(_sign, None),
    "math_G": partial(_sign, "#4c9900"),
    "arrow_S": partial(_pointer, arrow(-0.3, 0.32, 0.02, 0.2, 0.12), "B"),
    "arrow_Short": partial(_pointer, arrow(-0.3, 0.3, 0.15, 0.33, 0.31), "B"),
    "arrow_GP": partial(_pointer, _BARBED, "B"),
    "arrow_GP_C": _ringed_pointer,
    "arrow_cross": _spoke,
    "arrow_eight": _outward,
    "arrow_fourtip": lambda n, ink: [polygon(rotated([(0.2, -0.5), (0, -0.25), (-0.2, -0.5)], 90 * n), ink or BLACK)],
    "cross": lambda n, ink: [stroke(rotated([(0, -0.01), (0, 0.49)], 90 * n), ink or BLACK, THICK)],
    "dice": lambda n, ink: [polygon(regular(12, 0.09, 0, _in_square(n)), ink or BLACK)],
    "polyomino": lambda n, ink: [polygon(box(0.12, 0.12, _in_square(n)), ink or LIGHT, BLACK)],
    "polyhex": _hexagon,
    **dict(_families()),
    "degital": partial(_lit, None),
    "degital_f": partial(_lit, None),
}
