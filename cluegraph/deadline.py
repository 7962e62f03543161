"""One clock, and one allowance of memory, for all the stages of one puzzle."""

from __future__ import annotations

import math
import time

from cluegraph.errors import OutOfMemory, OutOfTime

MEMORY = 1_500_000_000
"""Bytes by which one puzzle may grow the process."""
_FIRST_LOOK, _PAUSE = 0.5, 0.05
"""Seconds before memory is first looked at, so that a quick puzzle pays nothing; and between looks."""


class Deadline:
    """The moment at which to give up. Long loops call `check`."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._end = time.monotonic() + seconds
        self._next_look = time.monotonic() + _FIRST_LOOK
        self._at_first: int | None = None

    def left(self) -> float:
        """Seconds still allowed, never negative."""
        return max(0.0, self._end - time.monotonic())

    def extend(self, seconds: float) -> None:
        self._end += seconds

    def room(self) -> int:
        """Bytes still allowed."""
        if self._at_first is None and time.monotonic() < self._next_look:
            return MEMORY
        import psutil

        used = psutil.Process().memory_info().rss
        self._at_first, self._next_look = min(used, self._at_first or used), time.monotonic() + _PAUSE
        return MEMORY - (used - self._at_first)

    def check(self) -> None:
        now = time.monotonic()
        if now >= self._end:
            raise OutOfTime
        if now >= self._next_look and self.room() <= 0:
            raise OutOfMemory
