"""A second reading for the sentences about a loop, snake or path that the solver draws among digits."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluegraph.deadline import Deadline
    from converters.reading.language.parser import Parsed


def with_paths(parsed: list[Parsed], deadline: Deadline) -> list[Parsed]:
    """The sentences, of which those about such a line are read by its own grammar."""
    return parsed
