"""Relations for what the solver places besides digits, and for rules that change other rules."""

from converters.reading.catalogue.layers import (
    choices,
    counts,
    empties,
    japanese,
    liars,
    modifiers,
    pivots,
    regions,
    shading,
    types,
    unknowns,
    worth,
)

__all__ = [
    "choices",
    "counts",
    "empties",
    "japanese",
    "liars",
    "modifiers",
    "pivots",
    "regions",
    "shading",
    "types",
    "unknowns",
    "worth",
]
