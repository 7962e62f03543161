"""One clock for all the stages of one puzzle."""

from __future__ import annotations

import math
import time

from cluegraph.errors import OutOfTime


class Deadline:
    """The moment at which to give up. Long loops call `check`."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._end = time.monotonic() + seconds

    def left(self) -> float:
        """Seconds still allowed, never negative."""
        return max(0.0, self._end - time.monotonic())

    def check(self) -> None:
        if time.monotonic() >= self._end:
            raise OutOfTime
