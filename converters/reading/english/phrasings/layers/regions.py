"""Regions that the solver places, and the cells that are left empty."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ANY_MARKS

_ANY = f"GRID {ANY_MARKS}"
_PLACED = "placed boxes|chaos"
_BOXES = "GRID HIDE SQUARE BOX AREA DRAW LOCATE DEDUCE SOLVER POSITION DIVIDE OTHER ONCE NOT OVERLAP DIFFERENT SOME"
_BOX_ARGS = "NUMBER TWO SIZE RANGE"
_BOX = "(BOX|SQUARE|AREA)"
_OUTSIDE = (
    f"((OUTSIDE|NOT (BELONG|SEGMENT)?) (NUMBER|SIZE|SQUARE)* {_BOX}"
    f"|(OTHER|REST) (GRID|cell)|UNUSED|NOT COVER (SIZE)? {_BOX})"
)
_LEFT_EMPTY = "(EMPTY|NOT digit|STAY_AS EMPTY)"
_VACANT = f"(EMPTY|{_OUTSIDE}|cell NOT digit)"
_FEW = "(BOUND|SOME)"
_JUDGED = "CORRECT WRONG IF CLUE REQUIRED"

RIDERS = [
    say("may be empty", "(INCLUDING|HOW_MANY) EMPTY ONE?", on="OUTSIDE"),
    say("skip empty", "(SKIP|COSMETIC|EXCLUDING|NEXT CLEAR) EMPTY REST?", on=_ANY),
]

PHRASINGS = [
    say("placed boxes", "NOT OVERLAP", "SIZE", _BOX, may=_BOXES, keep=_BOX_ARGS),
    say("placed boxes", "LOCATE|DEDUCE|DRAW|DIVIDE", "SIZE", _BOX, may=_BOXES, keep=_BOX_ARGS, unless="NOT"),
    say("placed boxes", f"place (NUMBER|TWO) SIZE SQUARE? {_BOX}", may="GRID", keep=_BOX_ARGS, unless="RANGE"),
    gloss(_PLACED, f"({_BOX}|^ that) (MAY)? NOT OVERLAP|NOT TWO {_BOX} MAY? OVERLAP", may="OTHER MAY"),
    say("placed boxes", "all digit (BELONG|in|have) ONE? NUMBER SIZE SQUARE? BOX", may=_BOXES, keep=_BOX_ARGS),
    say("some cells", "place SOME ~cell", "RANGE", "NOT REPEAT", "ROW", "COLUMN", may="OR GRID", keep="RANGE"),
    gloss(_PLACED, "BOX", "LOCATE|DEDUCE", may="SOLVER POSITION GRID"),
    gloss(_PLACED, "BOX MAY TOUCH", may="OTHER"),
    gloss(_PLACED, "BOX MAY EITHER? (ORTHOGONAL|HORIZONTAL OR VERTICAL) $"),
    gloss(_PLACED, _OUTSIDE, _LEFT_EMPTY, may="EMPTY NOT REST OTHER"),
    gloss(_PLACED, "ONLY", "BOX", "cell", "digit", unless="RANGE"),
    gloss(_PLACED, "^ (NOT (all|each) ~cell ~have ~digit|SOME ~cell STAY_AS? EMPTY) $"),
    gloss(_PLACED, "REENTER", f"{_OUTSIDE} EMPTY", may="APP CHECK"),
    say("type 0", "APP|CHECK", "NUMBER VARIABLE?", _VACANT, may="SOLVE SOLVER REQUIRED TRIGGER", keep="NUMBER"),
    say("type 0", f"place ~NUMBER ~in {_VACANT} $|(place {_VACANT} ~with ~NUMBER VARIABLE? $)", keep="NUMBER"),
    gloss("arrow", "CIRCLE (NOT EMPTY|have ~digit) $|EMPTY CIRCLE WRONG $|IF CIRCLE EMPTY CLUE? WRONG $", on="ARROW"),
    say(
        "one region",
        "^ (each|all|the)* subject PARTLY? (ONE|SAME) BOX $",
        on="CAGE LINE THERMO ARROW DOT",
        unless="digit",
    ),
    say("one region", "subject NOT CROSS BOX BORDER $", on="CAGE LINE THERMO ARROW"),
    say("two regions", "^ (each|all|the|cell|joined|by)* subject (DIFFERENT BOX|BOX BORDER) $", on="DOT DIAMOND X V"),
    say("least regions", "CROSS SOME BOX BORDER", on="LINE", args="2"),
    say(
        "least regions",
        f"{_FEW} DIFFERENT? BOX",
        on="LINE",
        may=f"{_JUDGED} VISIT CROSS TOUCH THROUGH",
        keep="BOUND",
    ),
    say(
        "region sum", "REENTER|TWICE", "SEGMENT|VISIT", "SUM", "SEPARATELY", on="LINE", may="IF BOX VARIABLE SAME VISIT"
    ),
    say(HARMLESS, "(NUMBER|TWO|all) subject (OVERLAP|START) (SAME|ONE) (CIRCLE|BULB)", on="ARROW"),
    say("one mark", "(TWO|NUMBER)? CELLS BELONG? SEGMENT? (SAME|ONE) subject", on="ARROW", keep="CELLS"),
]
