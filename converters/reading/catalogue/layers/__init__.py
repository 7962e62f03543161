"""Relations for what the solver places besides digits, and for rules that change other rules."""

from converters.reading.catalogue.layers import (
    choices,
    counts,
    empties,
    japanese,
    liars,
    modifiers,
    regions,
    shading,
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
    "regions",
    "shading",
    "unknowns",
    "worth",
]
