"""What the phrasings of every topic share."""

from __future__ import annotations

from converters.reading.english.pencil.words import NUMBERS
from converters.reading.english.phrasing import Phrasing, say

_FREE = "GRID ORTH EVERY GIVEN OR"
"""Words that change nothing, save where a phrasing bars them."""
NUMERALS = " ".join((*NUMBERS, "NUMBER"))
N = f"({NUMERALS.replace(' ', '|')})"
SHADED_CLUE = "^ EVERY? CLUE (=cell|OR QUESTION)? =be =SHADED"
"""A variant's rule that a phrasing with both its words could swallow."""
AREA = "(REGION|GROUP)"


def states(statements: str, *needs: str, may: str = "", unless: str = "", keep: str = "", never: str = "") -> Phrasing:
    """Declare a phrasing, as `say` does, for one statement or several with commas between them."""
    return say(statements, *needs, may=f"{_FREE} {may}", unless=unless, keep=keep, never=never)


def apart(statement: str, things: str, *needs: str, may: str = "", unless: str = "") -> list[Phrasing]:
    """The phrasings of "no two of these things touch"."""
    may = f"{may} {things.replace('|', ' ')} OTHER MAY ANY TWO BOTH PLACE"
    others = "(ADJACENT|APART) (TWO|EVERY|GIVEN|cell $)|EVERY NOT EVERY"
    return [
        states(statement, "NOT", things, "ADJACENT", *needs, may=f"{may} ADJACENT", unless=unless, never=others),
        states(statement, f"({things}) APART", *needs, may=may, unless=f"{unless} MAY", never=f"{others}|APART by"),
    ]
