"""The clue types that `--rule` and the English reader name, each as an expression of the language with holes in it.

docs/architecture.md lists the keys of an entry. An entry is parsed when it is first used.
"""

from __future__ import annotations

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def index() -> dict[str, tuple[str, str]]:
    """By name, the topic of each entry and its text. A second entry of one name, for the whole grid, ends in `*`."""
    found: dict[str, tuple[str, str]] = {}
    for path in sorted(Path(__file__).parent.glob("*.toml")):
        _, *parts = re.split(r'(?m)^\["(.+)"\]\n', path.read_text("utf-8"))
        found |= {name: (path.stem, text) for name, text in zip(parts[::2], parts[1::2], strict=True)}
    return found


def fields(name: str) -> dict[str, Any]:
    topic, text = index()[name]
    return {"topic": topic} | tomllib.loads(text)
