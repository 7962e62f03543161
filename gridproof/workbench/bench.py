"""The draft, the jobs that are at work on it, and what they have found. Nothing found outlives a change."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from cluegraph.errors import InputError
from converters.intake.files import read_text
from gridproof.puzzle import Options
from gridproof.running.stopping import GRACE
from gridproof.workbench.asides import ASIDES
from gridproof.workbench.desk import Desk
from gridproof.workbench.jobs import Job, Patch, Task
from gridproof.workbench.views import examine

_LOOK = 0.1
"""Seconds between looks at the watched files."""


class Bench:
    def __init__(self, desk: Desk, options: Options) -> None:
        self._desk, self._options = desk, options
        self._news = threading.Condition()
        self._jobs: dict[str, Job] = {}
        self._found: dict[str, Patch] = {}
        self._edition = self._revision = time.time_ns() // 1000
        """They count changes to the draft, and to anything. Starting from the clock, they go on after a restart."""

    def give(self, texts: Mapping[str, str], start: bool = False) -> None:
        """Takes what the command line and its files say, where that is new. Undo brings back what it replaces."""
        with self._news:
            new = {name: text for name, text in texts.items() if self._desk.seen.get(name) != text}
            self._desk.seen |= new
            if new or start:
                self.change(new | ({"author": ""} if "script" in new else {}))

    def watch(self, paths: Mapping[str, str]) -> None:
        stamps: dict[str, object] = {}
        while True:
            for name, path in paths.items():
                with suppress(OSError, InputError):  # An editor may remove or empty a file while it saves.
                    stat = os.stat(path)
                    if stamps.get(name) != (stamp := (stat.st_mtime_ns, stat.st_size, stat.st_ino)) and stat.st_size:
                        stamps[name] = stamp
                        self.give({name: read_text(path)})
            time.sleep(_LOOK)

    def change(self, change: dict[str, Any]) -> int:
        with self._news:
            before = self._desk.draft
            self._desk.change(change)
            if self._desk.draft != before or "main" not in self._found:
                for name in self._jobs.keys() - {"model", "script"}:  # A script does not depend on where clues are.
                    self._jobs.pop(name).cancel()
                self._found = {"main": {}} | {name: self._found[name] for name in self._jobs if name in self._found}
                if self._desk.draft.link.strip():
                    self._start("main", partial(examine, self._desk.draft, self._options))
            self._edition += 1
            self._desk.save()
            self._announce()
            return self._edition

    def ask(self, name: str, request: dict[str, Any]) -> int:
        if name not in ASIDES:
            raise InputError("There is no such question.")
        with self._news:
            self._start(name, partial(ASIDES[name], self._desk.draft, self._options, request))
            self._found[name] = {"request": request}
            self._announce()
            return self._revision

    def view(self, after: int, seconds: float) -> dict[str, Any]:
        """All that is known, once it is newer than a revision or the seconds have passed."""
        with self._news:
            self._news.wait_for(lambda: self._revision != after, seconds)
            about = {"revision": self._revision, "edition": self._edition, "model": self._options.get("model")}
            return about | self._desk.state() | {"found": dict(self._found)}

    def close(self) -> None:
        with self._news:
            for job in self._jobs.values():
                job.cancel()

    def _start(self, name: str, task: Task) -> None:
        def tell(patch: Patch) -> None:
            with self._news:
                if self._jobs.get(name) is job:
                    self._found[name] = self._found.get(name, {}) | patch
                    if "change" in patch:
                        self.change(patch["change"])
                    self._announce()

        if name in self._jobs:
            self._jobs[name].cancel()
        seconds = self._options["timeout"] + GRACE + self._options["model_timeout"] * (name == "model")
        job = self._jobs[name] = Job(task, seconds, tell)

    def _announce(self) -> None:
        self._revision += 1
        self._news.notify_all()
