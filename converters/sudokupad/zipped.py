"""SudokuPad's shortened spelling of JSON. It loses data, so it is read and never written."""

from __future__ import annotations

import re
from typing import Any

from converters import limits

_KEYS = {
    "c": "color", "ca": "cages", "ct": "center", "c1": "borderColor", "c2": "backgroundColor", "ce": "cells",
    "cs": "cellSize", "a": "arrows", "o": "overlays", "u": "underlays", "w": "width", "h": "height", "v": "value",
    "vd": "videos", "l": "lines", "r": "rounded", "re": "regions", "fs": "fontSize", "th": "thickness",
    "hl": "headLength", "wp": "wayPoints", "t": "title", "te": "text", "d": "duration", "d2": "d",
}  # fmt: skip
_WORDS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"', "undefined": "null"}
_COLOUR = re.compile(r"[0-9a-fA-F]{6}")
_EMPTY_SLOT = r"(?<=[\[,])(?=[,\]])"


def unzip(text: str) -> Any:
    """The data in zipped text. Raises `json.JSONDecodeError` if it is not that."""
    quote = '"' if '"' in text else "'"
    # A string that never ends takes the rest of the text, so nothing is scanned twice.
    string = rf"{quote}((?:[^{quote}\\]++|\\.)*+)({quote}?)"
    token = re.compile(rf"(?:{string}|([^\s{quote}\[\]{{}},:]++))(:?)|{_EMPTY_SLOT}", re.DOTALL)

    def spell(found: re.Match[str]) -> str:
        quoted, closed, bare, is_key = found.groups()
        if quoted is None and bare is None:
            return "{}"
        if quoted is not None and not closed:
            return '"'
        if is_key:
            key = bare if quoted is None else quoted
            return f'"{_KEYS.get(key, key)}":'
        if quoted is not None:
            if _COLOUR.fullmatch(quoted):
                return f'"#{quoted}"'
            return '"' + re.sub(r"\\(.)", lambda pair: "'" if pair[1] == "'" else pair[0], quoted) + '"'
        if text[found.start() - 1] != ":":
            return str(bare)
        return f'"#{bare}"' if _COLOUR.fullmatch(bare) else _WORDS.get(bare, bare)

    return limits.parse_json(token.sub(spell, text))
