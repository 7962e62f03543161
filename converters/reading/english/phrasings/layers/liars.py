"""Clues that lie."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ANY_MARKS, TWO_CELLS

_ANY = f"GRID {ANY_MARKS}"
_N = "(NUMBER|ONE|TWO|ONCE)"
_CONDITION = "CONSECUTIVE RATIO SUM DIFFER SORT INCREASE NUMBER BOUND"
_FALSE = f"IF CLUE OR EITHER ONE SOME RATIO_WORD GIVEN HOW_MANY {TWO_CELLS}"

RIDERS = [
    say(
        HARMLESS,
        "CORRECT =subject|^ (the|each)? subject be ONLY? CORRECT ONLY? IF|^ IF it? CORRECT comma|to =be =CORRECT",
        on=ANY_MARKS,
    ),
    say("no empty", "OR IF? (ONE|EITHER|SOME|TOUCH)* EMPTY", on=ANY_MARKS),
    say("no empty", "IF (ONE|EITHER|SOME|TOUCH)* EMPTY OR", on=ANY_MARKS),
]

PHRASINGS = [
    gloss("liars", "DEDUCE|LOCATE", "WRONG", on=_ANY, may="SOLVER CLUE CORRECT ONE OR", unless="TYPE")._replace(
        never="WRONG (DEDUCE|LOCATE|SOLVER)+ that $"
    ),
    gloss("liars", "^ SOLVER? (DEDUCE|LOCATE) that ONE? $", on=_ANY),
    gloss(
        "liars", "SEE|BELOW|DESCRIPTION", "CORRECT|WRONG", may="SEE BELOW DESCRIPTION CLUE TYPE CORRECT WRONG OR WORTH"
    ),
    gloss("liars", "NOT WRONG|CORRECT", "WORK", may="CLUE RULES NORMAL MAY"),
    gloss("liars", "^ (NOT (each|all) CLUE CORRECT|SOME CLUE MAY? WRONG|CLUE MAY WRONG) $"),
    gloss("liars", "^ WRONG CLUE NOT APPLY NORMAL? RULES $"),
    gloss("liars", "^ (CLUE|subject) WRONG IF NOT (COMPLETELY|CORRECT|APPLY RULES?) $", on=_ANY),
    gloss("liars", "^ IF (CLUE|subject) NOT (COMPLETELY|CORRECT|APPLY RULES?) WRONG $", on=_ANY),
    gloss("liars", "GIVEN digit (NOT WRONG|CORRECT) $"),
    gloss("liars", "^ SOLVER ~show ~the ~WRONG CLUE? $"),
    gloss("liars", f"each NORMAL? CLUE TYPE {_N} TIMES GRID? colon", on=_ANY, may=f"{ANY_MARKS} NAME SORT"),
    gloss("liars", "TYPE", _N, "CLUE|INSTANCE", may="CLUE INSTANCE TIMES GRID BELOW NORMAL"),
    say("false if", "IF NOT|NOT", "WRONG", on=ANY_MARKS, may=_FALSE, keep=_CONDITION, never="^ WRONG"),
    say("false if", "NOT CORRECT SUM", on="CAGE", may="SMALL CLUE GIVEN", keep="SUM"),
    gloss("liars", "IF? NOT? OTHERWISE", "WRONG", on=_ANY, may="CLUE"),
    say("sum", "OTHER subject CORRECT SUM", on="CAGE"),
    say("sum", "^ all? OTHER subject SUM to CORRECT? GIVEN? (SUM|CLUE) $", on="CAGE"),
    say(HARMLESS, "CLUE TYPE NORMAL $|^ NORMAL? CLUE TYPE DESCRIPTION? ABOVE APPLY colon? $"),
]
