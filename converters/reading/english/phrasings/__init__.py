"""The ways of saying each relation. Within a module, the first phrasing that accounts for a clause wins."""

from __future__ import annotations

from importlib import import_module

from converters.reading.english.phrasing import Phrasing

TOPICS = (
    "layers",
    "boards",
    "remarks",
    "terms",
    "grid",
    "lines",
    "pairs",
    "marks",
    "outside",
    "variants",
    "crossword",
    "scells",
    "loops",
    "sightings",
    "operations",
    "twins",
)
_MODULES = [import_module(f"{__name__}.{topic}") for topic in TOPICS]

PHRASINGS: list[Phrasing] = [phrasing for module in _MODULES for phrasing in module.PHRASINGS]
RIDERS: list[Phrasing] = [rider for module in _MODULES for rider in getattr(module, "RIDERS", ())]
"""Phrases that can share a clause with any phrasing, or be one: "without repeats", "if given"."""
