"""What the style numbers of Penpa+ look like. Lengths are in cells, at the app's usual cell size."""

from __future__ import annotations

from typing import NamedTuple

from cluegraph.drawing import BLACK, WHITE

CELL_PIXELS = 38
GREY = "#999999"
LIGHT_GREY = "#cccccc"
ARROW_GREY = "#b3b3b3"
GREEN = "#208020"
RED = "#ff0000"
CLEAR = "#00000000"
"""A custom colour that paints nothing, as against no custom colour."""


def pixels(count: float) -> float:
    return round(count / CELL_PIXELS, 3)


class Stroke(NamedTuple):
    colour: str
    width: float
    dashed: bool = False


class Paint(NamedTuple):
    fill: str | None
    border: str | None
    border_width: float = pixels(1)


SURFACES = {
    1: "#444444", 2: "#b3ffb3", 3: LIGHT_GREY, 4: BLACK, 5: "#c0e0ff", 6: "#ffa3a3", 7: "#ffffa3", 8: GREY,
    9: "#ffb3ff", 10: "#ffcc80", 11: "#cc99ff", 12: "#eecab1",
}  # fmt: skip
SHADES = (1, 3, 4, 8)
"""The surfaces that the answer check takes for shading."""

THICK_EDGE, ANSWER_LINE, DOUBLE_LINE, SHORT_LINE, CROSS = 2, 3, 30, 40, 98
STROKES = {
    1: Stroke(BLACK, pixels(0.8)),
    THICK_EDGE: Stroke(BLACK, pixels(3)),
    ANSWER_LINE: Stroke(GREEN, pixels(3)),
    4: Stroke(BLACK, pixels(2)),
    5: Stroke(GREY, pixels(3)),
    6: Stroke(GREY, pixels(12)),
    7: Stroke("#777777", pixels(1)),
    8: Stroke(RED, pixels(3)),
    9: Stroke("#187bcd", pixels(3)),
    10: Stroke(BLACK, pixels(1), True),
    11: Stroke(BLACK, pixels(1), True),
    12: Stroke("#444444", pixels(1), True),
    13: Stroke(BLACK, pixels(3), True),
    14: Stroke("#777777", pixels(2), True),
    15: Stroke("#777777", pixels(1), True),
    16: Stroke(BLACK, pixels(1)),
    17: Stroke(BLACK, pixels(3), True),
    20: Stroke(WHITE, pixels(1)),
    21: Stroke(BLACK, pixels(5)),
    DOUBLE_LINE: Stroke(GREEN, pixels(3)),
    SHORT_LINE: Stroke(GREY, pixels(2)),
    80: Stroke(BLACK, pixels(1)),
    CROSS: Stroke(GREEN, pixels(1)),
}
GIVEN_LINES = (2, 5, 12, 13, 80)
"""The styles of given segments that the check can be told to overlook."""

THERMO_WIDTH, BAND_WIDTH, BULB, ARROW_WIDTH, ARROW_HEAD = 0.4, 0.8, 0.8, pixels(3), 0.3

TEXT_COLOURS = {
    0: GREY, 1: BLACK, 2: "#4c9900", 3: GREY, 4: WHITE, 5: BLACK, 6: BLACK, 7: WHITE, 8: "#187bcd", 9: "#0000ff",
    10: RED, 11: WHITE,
}  # fmt: skip
ANSWER_TEXT = (2, 8, 9, 10)
TEXT_DISCS = {5: Paint(WHITE, None), 6: Paint(WHITE, BLACK), 7: Paint(BLACK, BLACK), 11: Paint(RED, RED)}
"""What some text styles paint behind the text."""
NORMAL, WITH_ARROW, TAPA, SMALL, MEDIUM, CANDIDATES, LONG, LARGE = "1", "2", "4", "5", "6", "7", "8", "10"
TEXT_SIZES = {NORMAL: 0.7, LARGE: 0.6, MEDIUM: 0.4, SMALL: 0.25}
DISC_SIZES = {NORMAL: 0.84, WITH_ARROW: 0.84, CANDIDATES: 0.84, TAPA: 0.88, LARGE: 0.72, MEDIUM: 0.5, SMALL: 0.34}
CORNER_TEXT, LONG_TEXT, QUAD_TEXT, QUAD_DISC = 0.32, 0.5, 0.31, 0.62
TEXT_ANGLES = {"UR": -45, "U": -90, "UL": -135, "L": 180, "DL": 135, "D": 90, "DR": 45}
TEXT_ARROWS = {
    "_0": (-1, 0), "_1": (0, -1), "_2": (0, 1), "_3": (1, 0), "_4": (-1, -1), "_5": (-1, 1), "_6": (1, -1), "_7": (1, 1)
}  # fmt: skip
TAPA_LAYOUTS = {
    2: (0.48, ((-0.17, -0.17), (0.17, 0.17))),
    3: (0.45, ((-0.18, -0.22), (-0.09, 0.24), (0.26, 0.0))),
    4: (0.4, ((-0.26, 0.0), (0.0, -0.26), (0.0, 0.26), (0.26, 0.0))),
}
"""The size and the offsets of so many characters in one cell."""
QUAD_LAYOUTS = {
    1: ((0.0, 0.0),),
    2: ((0.0, -0.1), (0.0, 0.1)),
    3: ((-0.12, -0.1), (-0.12, 0.1), (0.12, 0.0)),
    4: ((-0.12, -0.1), (-0.12, 0.1), (0.12, -0.1), (0.12, 0.1)),
}

PAINTS = {
    1: Paint(WHITE, BLACK),
    2: Paint(BLACK, BLACK),
    3: Paint(LIGHT_GREY, None),
    5: Paint(LIGHT_GREY, BLACK),
    6: Paint(WHITE, GREY, pixels(2)),
    7: Paint(WHITE, None),
    8: Paint(WHITE, BLACK, pixels(2)),
    9: Paint(LIGHT_GREY, BLACK, pixels(2)),
    10: Paint(WHITE, BLACK, pixels(2)),
    13: Paint(None, BLACK),
}
"""The values of a plain circle, square or diamond. A custom colour is the border of the last two, else the fill."""
SHAPE_SIZES = {
    "circle": {"L": 0.86, "M": 0.7, "S": 0.44, "SS": 0.26},
    "square": {"LL": 1.0, "L": 0.8, "M": 0.7, "S": 0.44, "SS": 0.26},
    "diamond": {"L": 0.608, "M": 0.495, "S": 0.311, "SS": 0.184},
}
"""Diameters, and lengths of sides."""
TURNING = ("arrow", "battleship", "tri", "cross", "inequality", "firefly", "pencils", "arc", "kakuro", "frameline")
"""The families of symbols that turn with the board."""
PILLS = {1: (1, 2), 2: (2, 1), 3: (1, 3), 4: (3, 1), 5: (1, 1)}
"""Rows and columns that each value of the symbol `sudokumore` covers, from its point."""


def painted(value: int, colour: str | None) -> Paint:
    """The look of a plain shape, with a custom colour if it has one."""
    paint = PAINTS[value]
    if colour is None:
        return paint
    if value >= 10:
        return paint._replace(border=colour)
    return paint._replace(fill=colour, border=colour if value == 2 else paint.border)
