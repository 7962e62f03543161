"""Double lines, bars and half-shaded cells as entries of a check."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from cluegraph.figures import BARS, DOUBLE_LINES, TRIANGLES, Figure
from cluegraph.geometry import centre, rectangle
from converters.penpa.lattice import Lattice, pair_key

_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
"""Where the app's triangles 1 to 4 have their right angle, on a board that is not turned."""


def entry_of(figure: Figure, lattice: Lattice) -> tuple[str, str] | None:
    """The option that counts it, and its entry."""
    (r, c), name = centre(figure[0]), figure[1]
    if name in TRIANGLES:
        value = 1 + [lattice.turned(corner) for corner in _CORNERS].index(_CORNERS[TRIANGLES.index(name)])
        return None if (index := lattice.index((r, c))) is None else ("tri", f"{index},{value}B")
    down, right = (BARS | DOUBLE_LINES)[name]
    start = (r - down / 2, c - right / 2) if name in BARS else (r, c)
    a, b = lattice.index(start), lattice.index((start[0] + down, start[1] + right))
    if a is None or b is None:
        return None
    return ("wall", pair_key(a, b)) if name in BARS else ("loopline", f"{pair_key(a, b)},2")


def figures_among(entries: Mapping[str, Sequence[str]], lattice: Lattice) -> Iterator[Figure]:
    found = {(option, entry) for option in ("tri", "wall") for entry in entries.get(option, ())}
    found |= {("loopline", entry) for entry in entries.get("loopline", ()) if entry.endswith(",2")}
    for cell in rectangle(lattice.rows, lattice.cols) if found else ():
        figures = ((cell, name) for name in sorted((*DOUBLE_LINES, *BARS, *TRIANGLES)))
        yield from (figure for figure in figures if entry_of(figure, lattice) in found)
