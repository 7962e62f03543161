"""Expressions of the rule language, with no more brackets than they need."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence


class Unwritten(Exception):
    """Something was read that has no form in the language here. The message says what."""


def _outermost(text: str) -> str:
    text, found = re.sub(r'"(?:\\.|[^"\\])*"', "_", text), 1
    while found:
        text, found = re.subn(r"[(\[][^()\[\]]*[)\]]", "_", text)
    return text


def operand(text: str) -> str:
    return f"({text})" if " " in _outermost(text) else text


def _joined(word: str, neutral: str, parts: Iterable[str], looser: str) -> str:
    kept = [part for part in dict.fromkeys(parts) if part != neutral]
    if len(kept) < 2:
        return kept[0] if kept else neutral
    return f" {word} ".join(f"({part})" if re.search(looser, _outermost(part)) else part for part in kept)


def both(*parts: str) -> str:
    return _joined("and", "True", parts, " or | if ")


def either(*parts: str) -> str:
    return _joined("or", "False", parts, " if ")


def denied(text: str) -> str:
    if text.startswith("not ") and operand(text[4:]) == text[4:]:
        return text[4:]
    return {"True": "False", "False": "True"}.get(text) or f"not {operand(text)}"


def quoted(text: str) -> str:
    """Only what prints is left as it is, so that a file shows just what it says."""
    return '"' + "".join(_character(own) for own in text) + '"'


def _character(own: str) -> str:
    return json.dumps(own, ensure_ascii=False)[1:-1] if own.isprintable() else " "


def listed(parts: Iterable[str]) -> str:
    return f"[{', '.join(parts)}]"


def numbers(values: Iterable[int]) -> str:
    found: Sequence[int] = sorted(values)
    if len(found) > 3 and found[-1] - found[0] + 1 == len(found):
        return f"range({found[0]}, {found[-1] + 1})"
    return listed(map(str, found))
