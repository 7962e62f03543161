"""The earliest links, whose layers are positional and whose positions are numbered row by row, in today's form."""

from __future__ import annotations

from typing import Any

from cluegraph.geometry import Point, centre, rectangle
from converters import limits
from converters.penpa import payload
from converters.penpa.lattice import Lattice, pair_key
from converters.penpa.payload import Json
from converters.penpa.styles import CROSS, WITH_ARROW

_SEGMENTS: dict[int, tuple[str, int, Point, Point]] = {
    1: ("line", -1, (0.5, 0.5), (0.5, 1.5)),
    2: ("line", 0, (0.5, 0.5), (1.5, 0.5)),
    3: ("line", -1, (0.5, 0.5), (1.5, 1.5)),
    4: ("line", -1, (0.5, 1.5), (1.5, 0.5)),
    5: ("lineE", 0, (0, 0), (0, 1)),
    6: ("lineE", 1, (0, 0), (1, 0)),
    7: ("lineE", 0, (0, 0), (1, 1)),
    8: ("lineE", 0, (0, 1), (1, 0)),
    9: ("wall", 0, (0.5, 0), (0.5, 1)),
    10: ("wall", 0, (0, 0.5), (1, 0.5)),
    24: ("deletelineE", 0, (0, 0), (0, 1)),
    25: ("deletelineE", 1, (0, 0), (1, 0)),
}
"""For each position in a layer: today's key, how many more than `nx` make a row, and the ends of number 0."""
_PATHS = {20: "thermo", 21: "arrows", 22: "direction", 23: "squareframe"}
_RENUMBERED = {"kakuro": (0, 1, 1, 2, 3, 4, 5, 6), "firefly": (0, 3, 4, 1, 2, 5)}
_INEQUALITIES = (0, 1, 3, 4, 2, 5, 7, 8, 6)
_ARROWS = {"_U": "_0", "_L": "_1", "_R": "_2", "_D": "_3"}


def modernised(lines: list[str]) -> list[str]:
    fields = lines[0].split(",")
    nx, ny, _, top, bottom, left, right = map(int, fields[:7])
    limits.check_grid(ny, nx)
    limits.check(max(map(abs, (top, bottom, left, right))), limits.MAX_SIDE, "rows or columns of margin")
    lattice = Lattice(ny, nx)
    cells = rectangle(ny - top - bottom, nx - left - right, top, left)
    drawn = [index for cell in cells if (index := lattice.index(centre(cell))) is not None]
    new = payload.blank_lines(lattice, drawn, [top, bottom, left, right], [name[-1] for name in fields[7:10]])
    new[payload.QUESTION] = payload.compact(_layer(limits.parse_json(lines[1]), lattice))
    if len(lines) > 2 and lines[2].startswith("["):
        new[payload.SOLVER] = payload.compact(_layer(limits.parse_json(lines[2]), lattice))
    return new


def _layer(old: list[Any], lattice: Lattice) -> Json:
    layer, nx = payload.empty_layer(), lattice.nx

    def entries(position: int) -> Any:
        part = old[position] if position < len(old) and old[position] else {}
        return [item for item in (part.items() if isinstance(part, dict) else enumerate(part)) if item[1] is not None]

    def index(number: Any, per_row: int = nx, first: Point = (0.5, 0.5), pitch: float = 1) -> int:
        r, c = divmod(int(number), per_row)
        return lattice.index((first[0] + r * pitch, first[1] + c * pitch)) or 0

    for position, (key, extra, a, b) in _SEGMENTS.items():
        for number, style in entries(position):
            if style == CROSS:
                layer[key][index(number, nx + extra, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))] = style
            else:
                layer[key][pair_key(index(number, nx + extra, a), index(number, nx + extra, b))] = style
    for position, per_row, end in ((14, 2 * nx - 1, (0.25, 0.75)), (15, 2 * nx, (0.75, 0.25))):
        for number, style in entries(position):
            layer["cage"][pair_key(*(index(number, per_row, at, 0.5) for at in ((0.25, 0.25), end)))] = style
    for position, key, per_row, first in ((18, "line", nx, (0.5, 0.5)), (19, "lineE", nx + 1, (0, 0))):
        for ends, style in entries(position):
            layer[key][pair_key(*(index(number, per_row, first) for number in ends.split(",")))] = style
    for position, key in _PATHS.items():
        layer[key] = [[index(number) for number in path] for _, path in entries(position)]
    layer["surface"] = {index(number): style for number, style in entries(0)}
    layer["number"] = {index(number): _number(entry) for number, entry in entries(11)}
    layer["numberS"] = {index(number, 2 * nx, (0.25, 0.25), 0.5): entry for number, entry in entries(12)}
    layer["symbol"] = {index(number): _symbol(entry, on_edge=False) for number, entry in entries(16)}
    for position, key in ((13, "number"), (17, "symbol")):
        for number, entry in entries(position):
            at = index(number, 2 * nx + 1, (0, 0), 0.5)
            layer[key][f"{at}E" if at < lattice.count else at] = entry if key == "number" else _symbol(entry, True)
    return layer


def _number(entry: list[Any]) -> list[Any]:
    text = str(entry[0])
    return [text[:-2] + _ARROWS.get(text[-2:], text[-2:]), *entry[1:]] if entry[2] == WITH_ARROW else entry


def _symbol(entry: list[Any], on_edge: bool) -> list[Any]:
    value, name = entry[:2]
    if name == "cross":
        value = value[2:4] + value[:2]
    elif name.startswith("battleship") and value >= 7:
        value = 2
    elif name in _RENUMBERED:
        value = _RENUMBERED[name][value]
    elif name == "inequality" and on_edge:
        value = _INEQUALITIES[value]
    return [value, *entry[1:]]
