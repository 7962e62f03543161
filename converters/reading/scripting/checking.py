"""What an answer check asks players for."""

from __future__ import annotations

from cluegraph.figures import DOUBLE_LINES, LINES
from cluegraph.graph import ClueGraph
from converters.reading.binding.draft import Draft

_LAYERS = {
    "Loop": ("loop", "line"),
    "Paths": ("loop", "line"),
    "Shading": ("shaded", "shading"),
    "Objects": ("marks", ""),
    "Fence": ("edges", "loop"),
    "Division": ("edges", ""),
    "Partition": ("edges", ""),
    "Placements": ("edges", ""),
}
"""By the layer's class, its part of the answer and a word for it. One with no word is not checked beside digits."""


def checked_layers(graph: ClueGraph, draft: Draft) -> tuple[tuple[str, ...], list[str]]:
    """The layers of the answer, and what to tell the user of that. A genre has the one that its players fill in."""
    digits = bool(graph.board.digits)
    kinds = {kind.__name__ for layer in graph.layers for kind in type(layer).__mro__}
    kinds |= {"Shading" for layer in graph.layers if getattr(layer, "shades_outside", False)}
    own = {name: word for kind, (name, word) in _LAYERS.items() if kind in kinds and (word or not digits)}
    drawn = {name for layer in graph.layers for _, name in getattr(layer, "drawn", ())}
    figures = {"figures": "figures"} | ({"loop": "line"} if drawn & {*LINES, *DOUBLE_LINES} else {}) if drawn else {}
    if draft.genre:
        return (("digits",) if digits else tuple(own)[:1] or tuple(figures) or ("digits",)), []
    own |= figures
    said = (
        f"The Penpa+ answer check asks for the {' and the '.join(own.values())} too; answer=False leaves a layer out."
    )
    return ("digits", *own), [said] * bool(digits and own)
