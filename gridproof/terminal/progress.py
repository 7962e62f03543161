"""A one-line progress bar on standard error. It shows only on a terminal, and only once the work has proved long."""

from __future__ import annotations

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gridproof.terminal.console import inert, is_terminal, warn, width

PATIENCE = 0.7
"""Seconds before the bar appears."""
TICK = 0.2
_LENGTH = 24


class Bar:
    def __init__(self) -> None:
        self.enabled = is_terminal(sys.stderr) and os.environ.get("TERM") != "dumb"
        self._start = time.monotonic()
        self._shown = 0
        self._waiting = ""
        self._lock = threading.RLock()

    def elapsed(self) -> float:
        return time.monotonic() - self._start

    def show(self, share: float, words: str) -> None:
        with self._lock:
            if self.enabled and self.elapsed() >= PATIENCE:
                line = f"[{'#' * round(min(share, 1) * _LENGTH):-<{_LENGTH}}] {words}"
                line = line[: width() - 1]
                self._draw(line.ljust(self._shown))
                self._shown = len(line)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Keep the bar off the screen while something else is printed."""
        with self._lock:
            if self._shown:
                self._draw(" " * self._shown + "\r")
                self._shown = 0
            yield

    def close(self) -> None:
        with self.aside():
            self.enabled = False

    def wait(self, words: str) -> None:
        """Say what is being waited for, or with no words that the wait is over and the clock starts again."""
        self._waiting = inert(words)
        if not words:
            self._start = time.monotonic()
        elif not self.enabled:
            warn(f"{words}.")

    def follow_clock(self, doing: str, limit: float) -> None:
        """A search cannot tell how far it has got, so for one puzzle the bar shows the share of its time used."""

        def tick() -> None:
            while self.enabled:
                if self._waiting:
                    self.show(self.elapsed() % 5 / 5, f"{self.elapsed():.0f} s. {self._waiting}")
                else:
                    self.show(self.elapsed() / limit, f"{doing}: {self.elapsed():.0f} s of at most {limit:g}")
                time.sleep(TICK)

        if self.enabled:
            threading.Thread(target=tick, daemon=True).start()

    @staticmethod
    def _draw(text: str) -> None:
        with suppress(OSError):
            sys.stderr.write("\r" + text)
            sys.stderr.flush()
