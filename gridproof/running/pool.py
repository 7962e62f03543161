"""Worker processes for a batch. One that dies or hangs costs the line it was on, and is replaced.

The standard library's pools cannot do that: a lost worker breaks the whole executor, or hangs the pool.
"""

from __future__ import annotations

import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from gridproof.running.output import Output, attempt, failure, overdue

Task = Callable[[str], Output]

_SHIFT = 500
"""Lines after which a worker is replaced, so that whatever it leaks stays bounded."""
_AHEAD = 2_000
"""Results that may wait behind a slow line."""


def in_order(
    task: Task, lines: Sequence[str], jobs: int, limit: float, tick: Callable[[int], None]
) -> Generator[Output, None, None]:
    """Each line's output. A line gets `limit` seconds; `tick` is told now and then how many are finished."""
    workers: list[_Worker] = []
    ready: dict[int, Output] = {}
    started = given = 0
    try:
        while given < len(lines):
            while started < min(len(lines), given + _AHEAD):
                idle = next((worker for worker in workers if worker.index is None), None)
                if idle is None and len(workers) >= jobs:
                    break
                if idle is None:
                    workers.append(idle := _Worker(task, [worker.pipe for worker in workers]))
                idle.start(started, lines[started])
                started += 1
            wait([worker.pipe for worker in workers if worker.index is not None], timeout=0.2)
            for worker in list(workers):
                if (index := worker.index) is not None and (output := worker.collect(limit)):
                    ready[index] = output
                    if worker.spent:
                        worker.stop()
                        workers.remove(worker)
            while given in ready:
                yield ready.pop(given)
                given += 1
            tick(given + len(ready))
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, task: Task, siblings: list[Connection]) -> None:
        forks = sys.platform == "linux"
        context = multiprocessing.get_context("fork") if forks else multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        inherited = [self.pipe, *siblings] if forks else []
        self._process = context.Process(target=_serve, args=(task, theirs, inherited), daemon=True)
        self._process.start()
        theirs.close()
        self.index: int | None = None
        self.spent = False
        self._since, self._served = 0.0, 0

    def start(self, index: int, line: str) -> None:
        self.index, self._since = index, time.monotonic()
        with suppress(OSError):  # `collect` reports a worker that has gone.
            self.pipe.send(line)

    def collect(self, limit: float) -> Output | None:
        """The output of the line in hand, if it is finished or never will be."""
        seconds = time.monotonic() - self._since
        try:
            if self.pipe.poll():
                output: Output = self.pipe.recv()
                self._served += 1
                self.spent = self._served >= _SHIFT
            elif seconds > limit:
                output, self.spent = overdue(seconds), True
            else:
                return None
        except (EOFError, OSError):
            message = "The process that worked on this puzzle died; it may have run out of memory."
            output, self.spent = failure(message, seconds), True
        self.index = None
        return output

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _serve(task: Task, pipe: Connection, inherited: list[Connection]) -> None:
    """The parent's ends of the pipes are closed here, so that a worker sees it go and ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    for other in inherited:
        other.close()
    sys.stdout = sys.stderr  # A plug-in that prints must not add lines to the results.
    with suppress(EOFError, OSError, KeyboardInterrupt):
        while True:
            pipe.send(_one(task, pipe.recv()))


def _one(task: Task, line: str) -> Output:
    start = time.monotonic()
    return attempt(lambda: task(line), lambda: time.monotonic() - start)
