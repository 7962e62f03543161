"""What a whole text has the solver place. It settles what "shaded", "region" and "cage" mean in each sentence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from converters.reading.language.areas.names import colour_names
from converters.reading.language.pattern import find, spelled
from converters.reading.rule import Token

_SHADES = (
    "SHADE|SHADING|must be SHADED_ADJECTIVE|TWO DIFFERENT? COLOUR_WORD|SHADED_ADJECTIVE OR UNSHADED"
    "|(SHADED_ADJECTIVE|UNSHADED) (must|be|have|ONE)* CONNECTED"
    "|OUTSIDE CLUE? SUM (UNBROKEN|CONSECUTIVE|SHADED_ADJECTIVE)* (RUN|BLOCK|GROUP) SHADED_ADJECTIVE"
)
_PIECES = "(REGION|AREA|GROUP|GALAXY|RECTANGLE|CAGE|ISLAND|POLYOMINO)"
_LOOKS = "(NUMBER|TWO|SOME|CONNECTED|NOT|OVERLAP|COLOURED|SYMMETRIC|ROTATE|EXTRA|NAME|HALF_TURN|DIFFERENT)*"
_DIVIDES = (
    f"(DIVIDE (GRID|~cell)|GRID DIVIDE) in {_LOOKS} (RECTANGLE? {_PIECES}|(UNKNOWN|NICKNAME) {_PIECES}? CONNECTED)"
    f"|(DRAW|LOCATE|DEDUCE) {_LOOKS} (CAGE|GALAXY)|CAGE (DEDUCE|LOCATE)|GALAXY"
)
_HOUSES = "ROW OR? COLUMN OR? (NUMBER|CONNECTED|IRREGULAR|LONG)* REGION"
_FOUND = "DIVIDE|DEDUCE|LOCATE|DRAW|CONNECTED"


class Setting(NamedTuple):
    names: dict[str, str]
    """The setter's own names for shaded and unshaded cells."""
    shading: bool
    chaos: bool
    """The word "region" is for regions that take the place of boxes, and that the solver finds."""
    pieces: frozenset[str]
    """What the areas of free size are called that the solver draws."""
    squares: bool
    """Cells are called squares."""
    words: frozenset[str]
    """Every symbol of the text, and the variants that it names."""


def stem(token: Token) -> str:
    return token.text.removesuffix("s") if token.symbol in ("UNKNOWN", "NICKNAME") else token.symbol


def _pieces(words: Sequence[Token]) -> list[str]:
    span = find(_DIVIDES, spelled(words))
    kinds = (*_PIECES.strip("()").split("|"), "UNKNOWN", "NICKNAME")
    nouns = [stem(words[n]) for n in span or () if words[n].symbol in kinds]
    return nouns[-1:] if nouns[:1] == ["RECTANGLE"] else nouns[:1]


def setting_of(text: Sequence[Sequence[Token]]) -> Setting:
    lines = [spelled(words) for words in text]
    variants = {token.value for words in text for token in words if token.symbol == "NAME"}
    symbols = frozenset(token.symbol for words in text for token in words) | variants
    names = colour_names(text)
    shading = bool(names or variants & {"yin-yang", "japanese sums"}) or any(find(_SHADES, line) for line in lines)
    housed = any(find(_HOUSES, line) and "BOX " not in line for line in lines)
    found = any("REGION " in line and find(_FOUND, line) and not find("LINE|SHADED_ADJECTIVE", line) for line in lines)
    nine = any(find("NUMBER (CONNECTED|UNBROKEN)? cell", line) and "REGION " in line for line in lines)
    chaos = ("chaos" in variants or (found and (housed or nine))) and not any(
        find("ROW COLUMN SIZE BOX", x) for x in lines
    )
    pieces = {noun for words in text for noun in _pieces(words)} - ({"REGION"} if chaos else set())
    two = any(find("DIVIDE GRID TWO", line) for line in lines)
    squares = any(find("(SHADE SOME?|UNSHADED) =SQUARE|SQUARE =be TERRAIN", line) for line in lines)
    pieces = set() if shading and (names or two) else pieces
    return Setting(names, shading, chaos, frozenset(pieces), squares, symbols)
