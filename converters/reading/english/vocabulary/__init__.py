"""The closed vocabulary: the one place to add a word.

Each module has `WORDS`, from a symbol to its phrases with `|` between them. A phrase is in lower case with spaces
for hyphens, and also stands for its forms in -s, -ed and -ing. Symbols in lower case are quiet (see `Token`).
A module may also have `VALUES`, from a symbol to phrases by value, and `NOUNS` for kinds of marks, each with the
variant that it stands for when it is used alone.
"""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from converters.reading.calls.variants import NAMES

TOPICS = (
    "words",
    "relations",
    "remarks",
    "german",
    "pictures",
    "statements",
    "areas",
    "values",
    "paths",
    "crossword",
    "everyday",
)
_MODULES = [import_module(f"{__name__}.{topic}") for topic in TOPICS]

NOUNS: dict[str, str] = {key: name for module in _MODULES for key, name in getattr(module, "NOUNS", {}).items()}
ANY_NOUN = f"({'|'.join(NOUNS)})"
"""The pattern for a mark of any kind."""


def entries() -> Iterator[tuple[str, str, Any]]:
    """Every phrase with its symbol and value."""
    for module in _MODULES:
        for symbol, phrases in getattr(module, "WORDS", {}).items():
            yield from ((phrase, symbol, None) for phrase in phrases.split("|"))
        for symbol, by_value in getattr(module, "VALUES", {}).items():
            yield from ((phrase, symbol, value) for value, phrases in by_value.items() for phrase in phrases.split("|"))
    for key, name in NAMES.items():
        yield from ((phrase, "NAME", key) for phrase in name.phrases.split("|") if phrase)
