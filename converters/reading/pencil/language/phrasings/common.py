"""What the phrasings of every topic share."""

from __future__ import annotations

from converters.reading.language.phrasing import Phrasing, say
from converters.reading.pencil.language.words import NUMBERS

_FREE = "GRID SQUARE ORTH EVERY GIVEN OR"
"""Words that change nothing, save where a phrasing bars them."""
NUMERALS = " ".join((*NUMBERS, "NUMBER"))
N = f"({NUMERALS.replace(' ', '|')})"


def states(statements: str, *needs: str, may: str = "", unless: str = "", keep: str = "") -> Phrasing:
    """Declare a phrasing, as `say` does, for one statement or several with commas between them."""
    return say(statements, *needs, may=f"{_FREE} {may}", unless=unless, keep=keep)


SIDE = "(SHARE (ONE|ANY|AT_LEAST|SHARE)* EDGE|ADJACENT|EDGE SHARE)"
CELLS = "(cell|SQUARE)"
ISLAND = "(ISLAND UNSHADED?|UNSHADED (CONNECTED|ORTH)* (REGION|GROUP)|(REGION|GROUP) (CONNECTED|ORTH)* UNSHADED)"
