"""Every relation that a rule can name. Modules are loaded only until the one asked for is found."""

from __future__ import annotations

from importlib import import_module

from converters.reading.binding.catalogue.entry import ENTRIES, Entry

DIGIT_TOPICS = (
    "pairs",
    "numbers",
    "lines",
    "whole",
    "groups",
    "outside",
    "counts",
    "terms",
    "spacing",
    "indexing",
    "corners",
    "variants",
    "sightings",
    "operations",
    "comparisons",
    "symmetry",
)
"""The modules whose entries all need cells that hold digits."""
TOPICS = (
    "basics",
    *DIGIT_TOPICS,
    "boards",
    "layers",
    "crossword",
    "scells",
    "loops",
    "off_by",
    "statements",
    "pencil",
    "paths",
)


def lookup(name: str, about_marks: bool) -> Entry | None:
    for topic in TOPICS:
        if (name, about_marks) in ENTRIES:
            break
        import_module(f"{__name__}.{topic}")
    return ENTRIES.get((name, about_marks)) or (ENTRIES.get((name, False)) if about_marks else None)


def listing() -> list[Entry]:
    """The whole catalogue, plug-ins included, by name."""
    for topic in TOPICS:
        import_module(f"{__name__}.{topic}")
    return [ENTRIES[key] for key in sorted(ENTRIES)]
