"""Work in a process of its own, which a change can end at once even in the middle of a search."""

from __future__ import annotations

import multiprocessing
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from gridproof.running.output import DONE, Output, attempt, overdue

Patch = dict[str, Any]
"""Part of what the page shows."""
Tell = Callable[[Patch], None]
Task = Callable[[Tell], None]

if sys.platform == "win32":
    _CONTEXT = multiprocessing.get_context("spawn")
else:
    _CONTEXT = multiprocessing.get_context("forkserver")
    _CONTEXT.set_forkserver_preload(["cli", "gridproof.workbench.warming"])


class Job:
    """Passes on what the task tells, and last of all `done`, with an `error` if it failed."""

    def __init__(self, task: Task, seconds: float, tell: Tell) -> None:
        self._lock, self._cancelled = threading.Lock(), False
        self._kill: Callable[[], None] = lambda: None
        threading.Thread(target=self._follow, args=(task, seconds, tell), daemon=True).start()

    def cancel(self) -> None:
        with self._lock:
            self._cancelled = True
            self._kill()

    def _follow(self, task: Task, seconds: float, tell: Tell) -> None:
        ours, theirs = _CONTEXT.Pipe(duplex=False)
        process = _CONTEXT.Process(target=_work, args=(task, theirs), daemon=True)
        with theirs:
            process.start()
        with self._lock:
            self._kill = process.kill
        end, patch = time.monotonic() + seconds, Patch()
        with ours:
            while "done" not in patch and not self._cancelled:
                try:
                    on_time = ours.poll(max(0, end - time.monotonic()))
                    patch = ours.recv() if on_time else {"done": True, "error": overdue(seconds).error}
                except (EOFError, OSError):
                    patch = {"done": True, "error": "The work was ended before it was done."}
                if not self._cancelled:
                    tell(patch)
        process.kill()
        process.join()


def _work(task: Task, pipe: Connection) -> None:
    def run() -> Output:
        task(pipe.send)
        return Output(DONE)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a plug-in prints is not the address.
    error = attempt(run, lambda: 0.0).error
    with suppress(OSError):
        pipe.send({"done": True, "error": error})
