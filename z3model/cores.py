"""How many threads a long search may use."""

from __future__ import annotations

import os

_MOST = 4
"""Each thread has a copy of the clauses, and more than a few add little."""
_sharers = 1


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def share_among(processes: int) -> None:
    global _sharers
    _sharers = processes


def threads() -> int:
    return max(1, min(_MOST, cores() // _sharers))
