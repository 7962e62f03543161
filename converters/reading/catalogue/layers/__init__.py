"""Relations for what the solver places besides digits, and for rules that change other rules."""

from converters.reading.catalogue.layers import (
    areas,
    choices,
    colour_runs,
    colours,
    counts,
    empties,
    japanese,
    liars,
    modifiers,
    on_sides,
    pivots,
    regions,
    shading,
    types,
    unknowns,
    worth,
)

__all__ = [
    "areas",
    "choices",
    "colour_runs",
    "colours",
    "counts",
    "empties",
    "japanese",
    "liars",
    "modifiers",
    "on_sides",
    "pivots",
    "regions",
    "shading",
    "types",
    "unknowns",
    "worth",
]
