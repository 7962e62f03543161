"""Small sums on two or four cells, and numbers of two digits."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import TWO_CELLS

_ON = "DOT CIRCLE SQUARE DIAMOND"
_NUMBERED = f"{TWO_CELLS} CLUE GIVEN"
_READING = "READ LEFT RIGHT TOP BOTTOM OR WORTH IF"
_TWO_DIGITS = "(TWO|NUMBER|DOUBLE) dash? digit digit|S_CELL digit"
_FOUR = "NUMBER SURROUND TOUCH SIZE AREA SQUARE CORNER"

PHRASINGS = [
    say("smaller", "(be|show) (LESS|SMALLEST)", "TWO", on=_ON, may=_NUMBERED, unless="than"),
    say("difference or ratio", "DIFFER OR RATIO_WORD|RATIO_WORD OR DIFFER", on=_ON, may=f"{_NUMBERED} EITHER"),
    say(
        "any operation",
        "SUM (SUBTRACT|DIFFER) PRODUCT OR (DIVIDE|RATIO_WORD)|ONE NUMBER NORMAL? OPERATOR",
        on=_ON,
        may=f"{_NUMBERED} RESULT EITHER IF APPLY",
        keep="NOTHING",
    ),
    say(
        "remainder",
        "REMAINDER",
        "(MORE|LARGEST) DIVIDE (LESS|SMALLEST)|DIVIDE (MORE|LARGEST) (LESS|SMALLEST)",
        on=_ON,
        may=f"{_NUMBERED} IF",
    ),
    say("product units", "(LAST digit|UNITS) ... PRODUCT", on=_ON, may=f"{_NUMBERED} SOLVER RESULT"),
    say("product tens", "TENS ... PRODUCT", on=_ON, may=f"{_NUMBERED} SOLVER RESULT"),
    say(
        "two-digit multiple",
        "TWO dash? =digit",
        "MULTIPLE (CLUE|GIVEN digit)",
        on=_ON,
        may=f"{_NUMBERED} {_READING}",
        keep="NOTHING",
    ),
    *(
        say("coprime", need, *pick, on=on, may=TWO_CELLS, keep="NOTHING")
        for on, pick in (("LINE", ["ADJACENT"]), ("DOT DIAMOND", []))
        for need in ("COPRIME", "(OVERLAP? NOT|NOT OVERLAP) SAME? FACTOR (EXCEPT (ONE|NUMBER)|BOUND)?")
    ),
    say(
        "consecutive pairs",
        "(ONE|TWO|NUMBER|BOUND) =TWO =CONSECUTIVE",
        on="CIRCLE DOT",
        may=_FOUR,
        keep="ONE BOUND",
        never="(TWO|NUMBER) =TWO",
    ),
    say(
        "two-digit thermo",
        _TWO_DIGITS,
        "INCREASE",
        on="THERMO LINE",
        may="BULB START END MOVE APART READ GROUP CIRCLE",
        keep="NOTHING",
        never="to BULB|NUMBER =digit",
    ),
    gloss(
        "two-digit thermo",
        _TWO_DIGITS,
        on="THERMO",
        may="READ GROUP NOT OVERLAP START BULB DIVIDE WORTH",
    ),
    gloss("two-digit thermo", "TENS ... UNITS", on="GRID THERMO LINE", may="START ALTERNATE SEE BULB FIRST NEXT END"),
    say("candidates", "CANDIDATE", may="POSSIBLE GIVEN SMALL ONE ONLY SOME CLUE", unless="NOT"),
    say(HARMLESS, "^ (SOME|SUM) ONLY? PARITY SUM be GIVEN $", on="GRID CAGE OUTSIDE"),
]
