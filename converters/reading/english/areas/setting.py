"""What a whole text has the solver place. It settles what "shaded", "region" and "cage" mean in each sentence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from converters.reading.calls.rule import Token
from converters.reading.english.areas.names import colour_names
from converters.reading.english.pattern import find, spelled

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
_HOUSES = "ROW OR? COLUMN OR? (NUMBER|CONNECTED|IRREGULAR|LONG|DEDUCE)* (REGION|AREA|GALAXY|UNKNOWN|NICKNAME)"
_HALVES = "DIVIDE GRID (TWO|in =the SHADED_ADJECTIVE (REGION|AREA)? and =the UNSHADED) CONNECTED? (REGION|AREA|GALAXY)"
_FOUND = "DIVIDE|DEDUCE|LOCATE|DRAW|CONNECTED"


class Setting(NamedTuple):
    names: dict[str, str]
    """The setter's own names for shaded and unshaded cells."""
    shading: bool
    halves: bool
    """The grid is divided into two areas, which is the same as shading it."""
    chaos: str
    """What the regions are called that take the place of boxes, and that the solver finds; or nothing."""
    pieces: frozenset[str]
    """What the areas of free size are called that the solver draws."""
    squares: bool
    """Cells are called squares."""
    sided_marks: bool
    """A shaded circle is not a grey one, since there are unshaded circles too."""
    headings: frozenset[str]
    """The words that stand alone."""
    words: frozenset[str]
    """Every symbol of the text, and the variants that it names."""


def stem(token: Token) -> str:
    return token.text.removesuffix("s") if token.symbol in ("UNKNOWN", "NICKNAME") else token.symbol


def _pieces(words: Sequence[Token]) -> list[str]:
    span = find(_DIVIDES, spelled(words))
    kinds = (*_PIECES.strip("()").split("|"), "UNKNOWN", "NICKNAME")
    nouns = [stem(words[n]) for n in span or () if words[n].symbol in kinds]
    return nouns[-1:] if nouns[:1] == ["RECTANGLE"] else nouns[:1]


def _chaos(text: Sequence[Sequence[Token]], named: bool, pieces: set[str]) -> str:
    """The noun that is listed with rows and columns, if the solver finds those regions."""
    lines = [spelled(words) for words in text]
    spans = ((words, find(_HOUSES, line)) for words, line in zip(text, lines, strict=True) if "BOX " not in line)
    listed = next((stem(words[span.stop - 1]) for words, span in spans if span), "")
    if listed in pieces or any(find("ROW COLUMN SIZE? BOX", line) for line in lines):
        return listed if listed in pieces else ""
    about = [line for line in lines if "REGION " in line]
    found = any(find(_FOUND, line) and not find("LINE|SHADED_ADJECTIVE", line) for line in about)
    sized = any(find("NUMBER (CONNECTED|UNBROKEN)? cell", line) for line in about)
    return "REGION" if named or (found and (listed == "REGION" or sized)) else ""


def setting_of(text: Sequence[Sequence[Token]]) -> Setting:
    lines = [spelled(words) for words in text]
    variants = {token.value for words in text for token in words if token.symbol == "NAME"}
    symbols = frozenset(token.symbol for words in text for token in words) | variants
    names, pieces = colour_names(text), {noun for words in text for noun in _pieces(words)}
    chaos = _chaos(text, "chaos" in variants, pieces)
    halves = any(find(_HALVES, line) for line in lines)
    shading = bool(names or variants & {"yin-yang", "japanese sums"}) or any(find(_SHADES, line) for line in lines)
    squares = any(find("(SHADE SOME?|UNSHADED) =SQUARE|SQUARE =be TERRAIN", line) for line in lines)
    sided_marks = any(find("UNSHADED =(CIRCLE|DIAMOND)", line) for line in lines)
    headings = frozenset(words[0].text for words in text if len(words) == 1)
    drawn = frozenset(() if names or halves else pieces - {chaos})
    return Setting(names, shading or halves, halves, chaos, drawn, squares, sided_marks, headings, symbols)
