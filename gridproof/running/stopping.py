"""Stopping on time and on Ctrl-C, even inside a long call to Z3, where Python runs no signal handler."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from gridproof.files import discard_unfinished
from gridproof.running.output import INTERRUPTED

GRACE = 2.0
"""Seconds past its timeout after which work that has not stopped by itself is ended from outside."""


@contextmanager
def guarded(timeout: float, on_overdue: Callable[[], int], tidy: Callable[[], None]) -> Iterator[Callable[[], None]]:
    """End the process if the body outlives its timeout, with the status that `on_overdue` gives, or on Ctrl-C.

    The body is given a function that calls the timeout off.
    """
    ending = threading.RLock()

    def end(status: Callable[[], int]) -> NoReturn:
        ending.acquire()
        code = INTERRUPTED
        try:
            tidy()
            discard_unfinished()
            code = status()
        finally:
            os._exit(code)

    timer = threading.Timer(timeout + GRACE, end, [on_overdue])
    timer.daemon = True
    timer.start()
    try:
        with _on_interrupt(lambda: end(lambda: INTERRUPTED)):
            yield timer.cancel
    finally:
        with ending:
            timer.cancel()


@contextmanager
def _on_interrupt(stop: Callable[[], None]) -> Iterator[None]:
    """The interpreter writes each signal to a pipe as it arrives, and a thread that waits there is free to act."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def watch() -> None:
        with open(reader, "rb", buffering=0) as signals:
            while number := signals.read(1):
                if number[0] == signal.SIGINT:
                    stop()

    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    before = signal.set_wakeup_fd(writer)
    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        signal.set_wakeup_fd(before)
        os.close(writer)
