"""Marks that are compared with each other, and cells that are far apart."""

from converters.reading.english.phrasing import say
from converters.reading.english.phrasings.common import NO_REPEAT

_GROUPS = "CAGE LINE THERMO SHADED"
_ONE_COLOUR = "SAME =(COLOUR_WORD|SHADING)"
_ONE_LETTER = "SAME =(LETTER|CLUE)"
_SOME_OF_THEM = "^ TWO =subject|OTHER =subject"
_SAME_DIGITS = "(have|be) (=must|=all|=the)* =SAME =(GROUP|COMBINATION)|SAME =digit ... ANY_ORDER|ANAGRAM"
_PLACES = "SAME =POSITION"
_TWINS = "TWO AREA NAME SAME OTHER"
_TOUCHING = "(SHARE_EDGE|TOUCH ORTHOGONAL|ORTHOGONAL (ADJACENT|TOUCH)|ADJACENT) OTHER?"
_X = "(X|VARIABLE)"
_TURNED = "ROTATE HALF_TURN CENTRE SURROUND GRID SYMMETRIC OPPOSITE OTHER TWO"

PHRASINGS = [
    say("same digits", _ONE_COLOUR, _SAME_DIGITS, on=_GROUPS, may="TWO ANY_ORDER OTHER", keep="COLOUR_WORD"),
    say(
        "same digits",
        _ONE_LETTER,
        _SAME_DIGITS,
        on="CAGE",
        may="TWO ANY_ORDER OTHER",
        keep="NOTHING",
        args="letter",
    ),
    say("same digits", _SAME_DIGITS, on=_GROUPS, may="TWO ANY_ORDER OTHER", keep="NOTHING", never=_SOME_OF_THEM),
    say("twin sums", _ONE_COLOUR, "SUM SAME|SAME SUM", on=_GROUPS, may="SUM TWO OTHER", keep="COLOUR_WORD"),
    say("twin cells", _ONE_LETTER, "SAME digit", _PLACES, on="CAGE", may="CLUE TWO", keep="NOTHING", args="letter"),
    say("twin cells", _PLACES, "SUM ~NUMBER", on="SHADED CAGE", may=_TWINS, keep="SUM NUMBER"),
    say("twin cells", _PLACES, "CONSECUTIVE", on="SHADED CAGE", may=_TWINS, keep="NOTHING", args="1"),
    say("twin cells", _PLACES, "DIFFER (~NUMBER|~BOUND)", on="SHADED CAGE", may=_TWINS, keep="NUMBER BOUND"),
    say(
        "clone",
        "SAME (shape|COLOUR_WORD)",
        "SAME digit",
        _PLACES,
        on="CAGE SHADED",
        may="NAME EXTENT TWO",
        keep="NOTHING",
    ),
    say("clone", "SAME (shape|COLOUR_WORD) ... (SHADED|NAME)", on="CAGE SHADED", may="OTHER EXTENT", keep="NOTHING"),
    say("slot machine", "SLOT_MACHINE", on="SHADED LINE", may="SAME GROUP ORDER NUMBER", keep="NOTHING"),
    say(
        "same digit",
        _ONE_COLOUR,
        "SAME (digit|value) $",
        on="GRID SHADED CIRCLE SQUARE",
        may="TWO IF",
        keep="COLOUR_WORD",
    ),
    say("same digit", "cell ... SAME =LETTER", "SAME (digit|value) $", may="TWO IF", keep="NOTHING", args="letter"),
    say("touching sums differ", _TOUCHING, "DIFFERENT SUM|SUM DIFFERENT", on="CAGE", may="TWO SUM IF"),
    say("touching sums differ", _TOUCHING, "NOT", "SAME SUM|SUM SAME", on="CAGE", may="TWO SUM IF MAY", keep="NOTHING"),
    say(
        "touching share a digit",
        _TOUCHING,
        "(OVERLAP|have) (SOME|the) (SAME digit|digit in SAME)|OVERLAP SOME digit",
        on="CAGE",
        may="TWO IF",
    ),
    say(
        "one to length",
        f"(EXTENT|LONG) {_X}|{_X} cell",
        f"(NUMBER|ONE) (to|THROUGH|dash) {_X}",
        on="CAGE LINE",
        may="ONCE ANY_ORDER LONG GROUP",
        keep="NOTHING",
    ),
    # The grid.
    say("opposites differ", "SYMMETRIC|HALF_TURN", f"{NO_REPEAT}|DIFFERENT", may=f"{_TURNED} MAY", keep="NOTHING"),
    say("partners", "PARTNER", "SYMMETRIC|HALF_TURN", may=f"{_TURNED} EXCEPT CELLS SEE RANGE", keep="NOTHING"),
    say(
        "anti-taxicab", "TAXICAB", "NOT", on="GRID X", may="X VARIABLE DISTANCE OTHER SAME TWO APART MAY ITSELF REPEAT"
    ),
    say("anti-camel", "CAMEL", "NOT", "SAME|REPEAT", may="MOVE APART TWO OTHER MAY"),
    say("box centres", "CENTRE of (NUMBER|SIZE)* BOX", f"RANGE|DIFFERENT|{NO_REPEAT}", may="ONCE NUMBER", keep="RANGE"),
    say("no roping", "^ NOT ROPING MAY? GRID? $|^ ROPING NOT MAY? $"),
    say(
        "some magic boxes",
        "^ (ONE|TWO|NUMBER|BOUND) of SIZE? BOX GRID? subject $",
        on="SHADED",
        keep="ONE TWO NUMBER BOUND",
    ),
]
