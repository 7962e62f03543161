"""What a player may draw in a cell, besides a digit, shading or an object."""

from __future__ import annotations

from cluegraph.geometry import Cell

LINES: dict[str, Cell] = {"line right": (0, 1), "line down": (1, 0)}
"""Steps to a neighbour. An answer holds them in its `loop`."""
DOUBLE_LINES: dict[str, Cell] = {f"double {name}": step for name, step in LINES.items()}
"""Such a step is in the `loop` as well."""
BARS: dict[str, Cell] = {"level bar": (0, 1), "upright bar": (1, 0)}
"""From one side of the cell to the other, in this direction."""
TRIANGLES = ("top left half", "bottom left half", "bottom right half", "top right half")
FIGURES = (*LINES, *DOUBLE_LINES, *BARS, *TRIANGLES)

Figure = tuple[Cell, str]
