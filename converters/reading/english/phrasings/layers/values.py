"""Notes on values that name no special cells. The sentences that do are read by `grammar.special`."""

from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ANY_MARKS

_VALUED = "modifiers|worth|modifier cells|secret digit|s-cell value"

PHRASINGS = [
    say(
        "no repeats",
        "^ value MAY REPEAT subject (but|and) digit NOT $|^ NOT digit OR value MAY? REPEAT subject $",
        on="CAGE LINE",
    ),
    gloss(_VALUED, "^ PURPOSE (cell|the)? value $", on=f"GRID {ANY_MARKS}"),
    gloss(_VALUED, "^ (value|digit) MAY REPEAT", "value", may="IF_ALLOWED"),
    gloss(_VALUED, "^ SORT IF (ONE|it|SOME|digit) (DOUBLE|HALF|NEGATIVE|MODIFIER) $", on=f"GRID {ANY_MARKS}"),
    gloss("worth", "^ THAT_IS? SUM+ (SHADED|UNSHADED) MINUS SUM (SHADED|UNSHADED) $", on=f"GRID {ANY_MARKS}"),
]
