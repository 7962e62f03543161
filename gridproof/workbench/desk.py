"""A draft with its history, kept on disk after every change."""

from __future__ import annotations

import hashlib
import json
import os
import secrets
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import psutil

from cluegraph.errors import InputError
from converters.intake import cache
from gridproof import files
from gridproof.workbench.draft import Draft

_MOST_DRAFTS, _MOST_CHARACTERS = 300, 3_000_000
_TYPING = 1.5
"""Seconds within which changes to one text are one step to undo."""


def _folder() -> Path:
    folder = cache.folder() / "workbench"
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot keep the draft in {folder}: {str(error.strerror).lower()}.") from None
    return folder


def token() -> str:
    """It is the same after a restart, so that an open page and the bookmarklet go on working."""
    path = _folder() / "token"
    if not path.is_file() or len(path.read_bytes()) < 22:
        files.write({str(path): secrets.token_urlsafe(16).encode()})
    return path.read_text("ascii")


def _owner(pid: int) -> list[float] | None:
    with suppress(psutil.Error):
        if (process := psutil.Process(pid)).status() != psutil.STATUS_ZOMBIE:
            return [pid, process.create_time()]
    return None


class Desk:
    def __init__(self, name: str) -> None:
        """Takes up what was last saved under the name, unless a server that is still running has that."""
        self._history, self._at, self._last = [Draft()], 0, (0.0, "")
        self.seen: dict[str, str] = {}
        """The texts that the command line and its files last gave."""
        self.fault = ""
        """Why the last change could not be saved."""
        for slot in count():
            self._path = _folder() / f"{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:16]}-{slot}.json"
            if not self._path.exists() or self._resume():
                break

    def _resume(self) -> bool:
        try:
            saved = json.loads(self._path.read_bytes())
            if _owner(saved["owner"][0]) == saved["owner"]:
                return False
            history = [Draft().changed(draft) for draft in saved["history"]]
            self._history, self._at, self.seen = history, range(len(history))[saved["at"]], dict(saved["seen"])
        except (OSError, ValueError, LookupError, TypeError):
            return False  # It is left as it is.
        return True

    @property
    def draft(self) -> Draft:
        return self._history[self._at]

    def state(self) -> dict[str, Any]:
        can = {"undo": self._at > 0, "redo": self._at < len(self._history) - 1}
        return {"draft": self.draft.to_json(), "can": can, "unsaved": self.fault}

    def change(self, change: dict[str, Any]) -> None:
        if (step := change.get("step")) in (-1, 1):
            self._at, self._last = max(0, min(self._at + int(step), len(self._history) - 1)), (0.0, "")
        elif (draft := self.draft.changed(change)) != self.draft:
            typing = str(change.get("typing", ""))
            goes_on = bool(typing) and typing == self._last[1] and time.monotonic() < self._last[0] + _TYPING
            history = [*self._history[: self._at + (not goes_on and self._history != [Draft()])], draft]
            most = _MOST_CHARACTERS // (len(draft.link) + len(draft.script) + len(draft.rules or "") + 1)
            self._history = history[-max(2, min(_MOST_DRAFTS, most)) :]
            self._at, self._last = len(self._history) - 1, (time.monotonic(), typing)

    def save(self) -> None:
        history = [draft.to_json() for draft in self._history]
        saved = {"owner": _owner(os.getpid()), "history": history, "at": self._at, "seen": self.seen}
        try:
            files.write({str(self._path): json.dumps(saved).encode()})
            self.fault = ""
        except InputError as error:
            self.fault = str(error)
