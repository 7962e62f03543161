"""What can be said about a puzzle."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from cluegraph.solution import Solution


class Verdict(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"
    """Time ran out."""
    INCOMPLETE = "incomplete"
    """Something was not read."""
    ERROR = "error"


@dataclass(frozen=True)
class Outcome:
    """A verdict on a clue graph, with the solutions that were found: `unknown` may have one."""

    verdict: Verdict
    solutions: tuple[Solution, ...] = ()
