"""Finding clue cells in a drawing: symbols, fills, diagonals, and the small texts on either side of a diagonal."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import floor

from cluegraph.drawing import Fill, Line, Mark, Shape, Symbol, Text
from cluegraph.geometry import Cell, Point, rectangle
from converters.colours import channels, on_white

DASH = "-"
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", DASH))
_SLACK = 0.16
"""How far a mark may be from the corners of its cells."""
_SYMBOL_PAINT = {1: "#000000", 2: "#000000", 3: "#cccccc", 4: "#cccccc"}


@dataclass(frozen=True)
class Block:
    """A cell that takes no digit. Each half is as printed: a number, `DASH`, or nothing if it is blank."""

    across: str = ""
    down: str = ""
    split: bool = True
    """Whether it is drawn with a diagonal or has a clue; if not, it is plain."""

    @property
    def label(self) -> str:
        return f"{self.down}\\{self.across}" if self.split else ""


@dataclass
class Blocks:
    """The clue cells of a drawing."""

    cells: dict[Cell, Block] = field(default_factory=dict)
    doubtful: set[Cell] = field(default_factory=set)
    """Those that are only a grey fill unlike that of any cell with a diagonal. The rules may mean something else."""
    used: dict[int, tuple[Cell, ...]] = field(default_factory=dict)
    """The cells that each mark draws, by the mark's index."""


def is_white(colour: str | None) -> bool:
    return colour is not None and min(channels(on_white(colour))[:3]) >= 248


def _is_grey(colour: str) -> bool:
    parts = channels(colour)[:3]
    return max(parts) - min(parts) <= 24


def _alike(one: str, other: str) -> bool:
    return all(abs(a - b) <= 12 for a, b in zip(channels(one), channels(other), strict=True))


def cell_at(point: Point) -> Cell:
    return (floor(point[0]), floor(point[1]))


def _vertex(point: Point) -> Cell | None:
    vertex = (round(point[0]), round(point[1]))
    return vertex if max(abs(point[0] - vertex[0]), abs(point[1] - vertex[1])) <= _SLACK else None


def _between(first: Point, last: Point, most: int) -> tuple[Cell, ...]:
    """The whole cells of a rectangle, given its top left and bottom right."""
    a, b = _vertex(first), _vertex(last)
    if a is None or b is None or abs((b[0] - a[0]) * (b[1] - a[1])) > most:
        return ()
    return rectangle(b[0] - a[0], b[1] - a[1], *a)


def _painted(mark: Mark, most: int) -> tuple[tuple[Cell, ...], str | None]:
    """The whole cells that a mark fills, and in what colour. A triangle of half a cell counts as filling it."""
    match mark:
        case Fill():
            return (mark.cell,), mark.colour
        case Symbol(name="kakuro", value=int(value)):
            return (cell_at(mark.at),), (mark.colour if value in _SYMBOL_PAINT else None) or _SYMBOL_PAINT.get(value)
        case Shape(rounded=False) if mark.angle % 180 == 0:
            (r, c), down, right = mark.at, mark.height / 2, mark.width / 2
            if min(mark.height, mark.width) >= 0.88:
                return _between((r - down, c - right), (r + down, c + right), most), mark.fill
        case Line(fill=str()) if all(map(_vertex, mark.points)) and len(set(map(_vertex, mark.points))) in (3, 4):
            rows, cols = zip(*mark.points, strict=True)
            cells = _between((min(rows), min(cols)), (max(rows), max(cols)), most)
            upright = len({round(r) for r in rows}) == len({round(c) for c in cols}) == 2
            return (cells if len(cells) == 1 or (upright and len(set(mark.points)) == 4) else ()), mark.fill
    return (), None


def _crossed(mark: Mark, most: int) -> tuple[Cell, ...]:
    """The cells that a mark splits from top left to bottom right, if that is all it does besides outlining them."""
    if isinstance(mark, Symbol):
        return (cell_at(mark.at),) if mark.name == "kakuro" and mark.value in (1, 3, 5) else ()
    if isinstance(mark, Shape) and mark.height <= 0.1 and mark.angle % 180 == 45 and 1 < mark.width < 1.5:
        return (cell_at(mark.at),)
    if not isinstance(mark, Line) or mark.head:
        return ()
    points = [*mark.points, *mark.points[:1]] if mark.fill else _straightened(mark.points)
    cells: list[Cell] = []
    for ends in pairwise(points):
        a, b = _vertex(min(ends)), _vertex(max(ends))
        if a is None or b is None or b[0] - a[0] > most:
            return ()
        if b[0] - a[0] == b[1] - a[1]:
            cells += [(a[0] + n, a[1] + n) for n in range(b[0] - a[0])]
        elif a[0] != b[0] and a[1] != b[1]:
            return ()
    return tuple(cells)


def _straightened(points: Sequence[Point]) -> list[Point]:
    """Without the points at which the line does not turn."""
    kept = list(points[:1])
    for here, after in pairwise(points[1:]):
        before = kept[-1]
        if abs((here[0] - before[0]) * (after[1] - here[1]) - (here[1] - before[1]) * (after[0] - here[0])) > 1e-3:
            kept.append(here)
    return [*kept, *points[1:][-1:]]


def _halves(text: Text) -> tuple[Cell, dict[str, str]]:
    """The cell that a text is in, and what it says in the `across` and `down` halves."""
    said = text.text.strip().translate(_DASHES)
    shift = {"start": 1, "middle": 0, "end": -1}[text.anchor] * 0.27 * text.size * len(said)
    r, c = text.at[0], text.at[1] + shift
    cell = cell_at((r, c))
    above = (c - cell[1]) - (r - cell[0])
    if said.count("\\") == 1:
        return cell, dict(zip(("down", "across"), map(str.strip, said.split("\\")), strict=True))
    inside = max(abs(r - cell[0] - 0.5), abs(c - cell[1] - 0.5)) < 0.45
    if not said or not inside or abs(above) < 0.15 or text.angle or len(said.split()) > 1:
        return cell, {}
    return cell, {"across" if above > 0 else "down": said}


def find_blocks(marks: Sequence[Mark], most: int) -> Blocks:
    """`most` bounds the number of cells that one mark can draw."""
    paint: dict[Cell, str] = {}
    split: set[Cell] = set()
    symbols: set[Cell] = set()
    drawn: dict[int, tuple[Cell, ...]] = {}
    for index, mark in enumerate(marks):
        (filled, colour), crossed = _painted(mark, most), _crossed(mark, most)
        if colour is not None and not is_white(colour):
            paint.update(dict.fromkeys(filled, on_white(colour)))
            symbols.update(filled if isinstance(mark, Symbol) else ())
        split.update(crossed)
        if filled or crossed:
            drawn[index] = (*filled, *crossed)
    clues = _clues(marks, {*paint, *split}, drawn)
    split.update(cell for cell in clues if cell in paint and _is_grey(paint[cell]))
    shades = {paint[cell] for cell in split & paint.keys()}
    plain = {cell for cell, colour in paint.items() if any(_alike(colour, shade) for shade in shades)} | symbols
    doubtful = {cell for cell, colour in paint.items() if _is_grey(colour)} - plain - split
    cells = {cell: Block(split=False) for cell in plain | doubtful}
    cells |= {cell: Block(clues.get(cell, {}).get("across", ""), clues.get(cell, {}).get("down", "")) for cell in split}
    used = {index: area for index, area in drawn.items() if all(cell in cells for cell in area)}
    return Blocks(dict(sorted(cells.items())), doubtful, used)


def _clues(
    marks: Iterable[Mark], cells: Collection[Cell], drawn: dict[int, tuple[Cell, ...]]
) -> dict[Cell, dict[str, str]]:
    """The halves printed in the cells. The texts are noted in `drawn`; a second, other text in one half is not."""
    clues: dict[Cell, dict[str, str]] = {}
    for index, mark in enumerate(marks):
        if isinstance(mark, Text):
            cell, halves = _halves(mark)
            known = clues.get(cell, {})
            if halves and cell in cells and all(known.get(half, said) == said for half, said in halves.items()):
                clues[cell] = known | halves
                drawn[index] = (cell,)
    return clues
