"""The picture that a link holds, as marks in cell units.

Positions are (row, column) from the top left corner of the document's cells, margins included, and may lie
outside them. Sizes are in cells. A colour is `#rrggbb` or `#rrggbbaa` in lower case, as it really appears on
screen; `None` is no paint. `over` says that a mark is painted above the grid lines.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cluegraph.geometry import Cell, Point

BLACK = "#000000"
WHITE = "#ffffff"


@dataclass(frozen=True, slots=True)
class Line:
    """A stroke through points. With `fill` it is a polygon; with `head` it ends in an arrow head of that length."""

    points: tuple[Point, ...]
    colour: str | None = BLACK
    width: float = 0.05
    fill: str | None = None
    head: float = 0.0
    dashed: bool = False
    over: bool = False


@dataclass(frozen=True, slots=True)
class Shape:
    """A rectangle, or if `rounded` a circle or pill, turned clockwise by `angle` degrees: a diamond is a square at 45.

    `width` and `height` are outer sizes. Text on a shape is a `Text` of its own at the same point.
    """

    at: Point
    width: float
    height: float
    rounded: bool = False
    fill: str | None = None
    border: str | None = None
    border_width: float = 0.03
    angle: float = 0.0
    over: bool = False


@dataclass(frozen=True, slots=True)
class Text:
    """Plain text, never markup. `size` is the font's height; `anchor` says which part of the text is at `at`."""

    at: Point
    text: str
    size: float = 0.5
    colour: str = BLACK
    angle: float = 0.0
    anchor: Literal["middle", "start", "end"] = "middle"


@dataclass(frozen=True, slots=True)
class Cage:
    """An outline just inside a set of cells, with a label in its first cell.

    `unique` is the app's own flag for "highlight repeats", where the link has one.
    """

    cells: tuple[Cell, ...]
    label: str = ""
    colour: str = BLACK
    dashed: bool = True
    hidden: bool = False
    unique: bool | None = None


@dataclass(frozen=True, slots=True)
class Fill:
    """The background of one whole cell."""

    cell: Cell
    colour: str


@dataclass(frozen=True, slots=True)
class Symbol:
    """A named picture that is more than one plain shape: a kakuro cell, an inequality sign, a star, a small arrow.

    Names and values are those of Penpa+, which has the largest stock. Plain circles, squares and diamonds are shapes.
    """

    at: Point
    name: str
    value: int | tuple[int, ...] = 1
    colour: str | None = None
    over: bool = True


Mark = Line | Shape | Text | Cage | Fill | Symbol
