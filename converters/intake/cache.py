"""What short links and pages stood for when they were last looked up. A cache that cannot be used is no fault."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import tempfile
import time
from pathlib import Path

from converters import loose

VERSION = 1
FRESH_SECONDS = 24 * 3600
"""Setters mend puzzles behind their short links, so an older entry is used only when there is no network."""


def folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    return Path(os.environ.get("GRIDPROOF_CACHE") or Path(base, "gridproof"))


def _path(key: str) -> Path:
    return folder() / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.json"


def recall(key: str, *, any_age: bool) -> str | None:
    try:
        entry = loose.fields(json.loads(_path(key).read_bytes()))
    except (OSError, ValueError, RecursionError):
        return None
    fresh = time.time() - loose.number(entry.get("saved")) < FRESH_SECONDS
    usable = entry.get("version") == VERSION and entry.get("key") == key and (fresh or any_age)
    return (loose.text(entry.get("text")) or None) if usable else None


def remember(key: str, text: str) -> None:
    path = _path(key)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)
        try:
            with os.fdopen(handle, "w", encoding="ascii") as file:
                json.dump({"version": VERSION, "key": key, "saved": time.time(), "text": text}, file)
            os.replace(draft, path)
        finally:
            Path(draft).unlink(missing_ok=True)
