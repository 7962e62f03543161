"""Marks of unknown type, and rules about the clues of each type."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ANY_MARKS

_TYPED = "LINE OUTSIDE CAGE"
_CHOICES = "one of types|either|monotone"
_FOUND = "DEDUCE LOCATE SOLVER"
_EACH_TYPE = (
    "(CLUE|RULES|subject) (SAME|GIVEN)? TYPE|ACROSS SAME TYPE|TYPE (CLUE|RULES|subject)"
    "|each (RULES|CLUE) (ABOVE|BELOW)|each =RULES"
)
_OF_TYPES = "ONE CLUE RULES TYPE DIFFERENT GIVEN GRID MAY RANGE SAME DESCRIPTION"
_BULBS = f"{_FOUND} BULB END ONE EITHER OTHER LINE THERMO POSITION GRID TWO"

RIDERS = [
    say("unknown bulb", "BULBLESS|with =BULB (DEDUCE|LOCATE)|NOT =the? =BULB", on="THERMO", may=_FOUND),
]

PHRASINGS = [
    say(
        "same type",
        "(each|DIFFERENT) COLOUR_WORD",
        "(DIFFERENT|ONE) (CLUE|subject|RULES)? (TYPE|RULES)",
        on=f"GRID {_TYPED}",
        may="APPLY STAND_FOR",
        keep="COLOUR_WORD DIFFERENT",
    ),
    say(
        "same type",
        "^ (each (subject|RULES|CLUE)? (TYPE|RULES) ONCE|NOT TWO subject SAME (TYPE|RULES)"
        "|each subject DIFFERENT TYPE) $",
        on=f"GRID {_TYPED}",
        keep="NOTHING",
        args="different",
    ),
    gloss(
        _CHOICES, "DEDUCE|LOCATE", "TYPE|RULES|be ~that", on=f"GRID {ANY_MARKS}", may="SOLVER CLUE APPLY DIRECTION TYPE"
    ),
    gloss(
        _CHOICES,
        "^ (subject MAY APPLY? (BOUND|MULTIPLE) (TYPE|RULES)|(subject MAY|MAY subject) be all|SOLVER DEDUCE that) $",
        on=f"GRID {_TYPED}",
    ),
    gloss("one of types|either", "^ BULBLESS subject CLUE? $", on=_TYPED),
    say("every circle", "^ (each|all) subject GRID? (SEGMENT|APPLY) all (ABOVE|BELOW)? RULES ABOVE? $", on="CIRCLE"),
    say(HARMLESS, "^ OR all $", on=f"GRID {_TYPED}"),
    say("miscoloured", "(SOME|MAY)+ POINT? WRONG COLOUR_WORD $", on="GRID LINE", keep="NOTHING", args="some"),
    say(
        "miscoloured",
        "^ (each|all) subject POINT? WRONG COLOUR_WORD $|^ NOT subject POINT? CORRECT COLOUR_WORD $",
        on="LINE",
    ),
    say(
        "miscoloured",
        "subject SECRET_DIGIT POINT? WRONG COLOUR_WORD $|^ WRONG subject subject? SECRET_DIGIT $",
        on="LINE",
        keep="SECRET_DIGIT",
    ),
    say("miscoloured", "subject NOT SECRET_DIGIT POINT? CORRECT COLOUR_WORD $", on="LINE", keep="SECRET_DIGIT CORRECT"),
    gloss("miscoloured", "^ (ONE digit RANGE?)? SECRET_DIGIT", on="GRID LINE", may=_FOUND),
    gloss("miscoloured", "^ ONE digit RANGE? DEDUCE SOLVER? SECRET_DIGIT $", on="GRID LINE"),
    say("pivots", "^ subject ~be ~PIVOT", on="DOT CIRCLE", may="RULES CLUE TOUCH"),
    say(
        "turning",
        "ROTATE|HOW_MANY MOVE|VARIABLE",
        "PIVOT",
        on="GRID DOT CIRCLE",
        may="CLUE ROTATE SURROUND THROUGH VARIABLE MOVE DEGREE PIVOT DEDUCE SOLVER HOW_MANY TIMES",
        keep="CLOCKWISE DIRECTION NUMBER",
    ),
    gloss("pivots", "^ ROTATE CLUE (MAY OVERLAP)? NOT (OUTSIDE|subject|REENTER GRID) $", on="GRID OUTSIDE"),
    say("thermo", "^ subject ~be ~THERMO $", on="LINE"),
    say("unknown bulb", "subject ~be ~THERMO", "(HIDE|MISSING) BULB (ONE END)? $", on="LINE"),
    gloss(_CHOICES, "WHETHER|that", "INCREASE OR DECREASE", "DEDUCE", on="GRID LINE", may="SOLVER"),
    say("unknown bulb", "BULB", "DEDUCE|LOCATE", on="GRID THERMO LINE", may=_BULBS),
    say(
        "unknown bulb", "BULB END? POSITION? (NOT (GIVEN|marked)|MISSING|HIDE|CLEAR) $", on="GRID THERMO", may="THERMO"
    ),
    say("unknown bulb", "(BULB|that) MAY? EITHER END", on="THERMO", may=_BULBS),
    say("unknown bulb", "^ subject ~be ~BULBLESS THERMO $", on="LINE"),
    gloss("unknown bulb", "^ (it|that|BULB) ~be ~in (ONE|EITHER|the) END (LINE|subject)? $", on="GRID THERMO LINE"),
    gloss("unknown bulb", "^ (be|and)+ (DEDUCE|LOCATE) SOLVER? $", on="THERMO"),
    say(
        "no repeats by type",
        "NOT TWO (INSTANCE|CLUE) SAME",
        "TYPE",
        "OVERLAP|SAME",
        may="CLUE RULES MAY",
        keep="NOTHING",
        args="share",
    ),
    say(
        "no repeats by type",
        "NOT REPEAT (joined|BETWEEN) DIFFERENT (INSTANCE|CLUE)",
        "TYPE",
        may="CLUE RULES SAME",
        keep="NOTHING",
        args="share",
    ),
    say(
        "no repeats by type",
        _EACH_TYPE,
        "NOT MAY? (REPEAT|TWICE|MORE than ONCE|BOUND INSTANCE)|NO_REPEATS|MAY? ONLY ONCE|(BOUND|AT_MOST) ONCE",
        on="GRID LINE",
        may=_OF_TYPES,
        keep="ABOVE BELOW",
        never="(in|joined|TWO) =DIFFERENT",
    ),
    say(
        "counting by type", _EACH_TYPE, "digit ~show? HOW_MANY TIMES? digit|AS_OFTEN", may=_OF_TYPES, keep="ABOVE BELOW"
    ),
    say("no repeats by type", "NOT REPEAT joined subject SAME COLOUR_WORD $", on="LINE", keep="NOTHING"),
    gloss("no repeats by type", "^ digit MAY REPEAT (ONE|SAME)? CLUE $"),
    say(HARMLESS, "^ (CLUE|RULES) TYPE (colon|be) $"),
    gloss("no repeats by type|counting by type", "^ (each|all) (CLUE|RULES) TYPE BELOW $"),
    say(
        "obeys",
        "^ subject (~be|~APPLY ~RULES?) (~digit ~in)? ~LINE RULES? ((INCLUDING|EXCLUDING) (CIRCLE|BULB))? $",
        on="CAGE THERMO ARROW DIAGONAL",
        keep="LINE INCLUDING EXCLUDING",
        unless="have",
    ),
]
