"""Unknown numbers, and letters that stand for numbers."""

from converters.reading.language.phrasing import HARMLESS, say
from converters.reading.language.phrasings.common import TWO_CELLS

_DOTS = "DOT DIAMOND CIRCLE SQUARE"
_FOUND = "DEDUCE LOCATE SOLVER"
_SHARED = "SAME (NUMBER|TWO)?"
_ON_DOTS = f"{_FOUND} {TWO_CELLS} QUESTION VARIABLE CLUE SAME SOME GRID"
_LETTERS = f"{_FOUND} LETTER GRID IF SAME ONE CLUE GIVEN INSTANCE MULTIPLE TIMES"

PHRASINGS = [
    *(
        say(f"unknown {name}", word, known, on=_DOTS, may=f"{_ON_DOTS} {word}")
        for name, word in (("ratio", "RATIO_WORD"), ("difference", "DIFFER"))
        for known in (_SHARED, "DEDUCE|LOCATE")
    ),
    say("letters", "^ (VARIABLE|X)", _SHARED, on="GRID OUTSIDE CAGE", may=f"{_FOUND} CLUE VARIABLE GRID"),
    say("letters", "^ (VARIABLE|X) (DEDUCE|LOCATE)|(DEDUCE|LOCATE) VARIABLE", on="GRID OUTSIDE CAGE", may=_FOUND),
    say("same number", "QUESTION|CLUE", f"{_SHARED} (digit|value)", on="OUTSIDE", may=f"{_FOUND} CLUE QUESTION"),
    say("same sum by letter", "SAME LETTER", "SUM SAME|SAME SUM", on="CAGE", may="SUM"),
    say("letters", "LETTER", "DIFFERENT", "digit|value", may=f"{_LETTERS} DIFFERENT", keep="DIFFERENT RANGE"),
    say("letters", "LETTER", "show|STAND_FOR", "digit|value", may=f"{_LETTERS} STAND_FOR", keep="RANGE"),
    say("letters", "LETTER", "cell", "digit", may=f"{_LETTERS}"),
    say("hidden digits", "QUESTION", "digit RANGE|ONE digit", on="GRID OUTSIDE CAGE", may="CLUE STAND_FOR"),
    say(HARMLESS, "NOT (CLUE|MAY)* LEADING NUMBER", on="GRID OUTSIDE CAGE"),
    say(HARMLESS, "^ QUESTION (STAND_FOR|show) DEDUCE? (digit|value|SUM) DEDUCE? SOLVER? $", on="GRID OUTSIDE CAGE"),
]
