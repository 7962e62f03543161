"""Rules about clues outside the grid."""

from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ALONG

_X = "(X|VARIABLE)"
_FROM_CLUE = f"{ALONG} X VARIABLE FIRST START ADJACENT SEE HOW_MANY APART READ POSITION INCLUDING ITSELF MOVE SUM"
_SKYLINE = f"{ALONG} BUILDING HEIGHT SEE MAY IF MORE LESS HIDE ONE POINT POSITION OTHER NEXT ONLY X VARIABLE SOLVER"
_SLANT = "CLUE GIVEN SUM ARROW POINT DIRECTION SMALL ADJACENT START"
_NEAREST = "FIRST ~NUMBER|FIRST ~TWO|(NUMBER|TWO) (ROW|COLUMN|OR)* FIRST"
_EXTREMES = "LARGEST SMALLEST|SMALLEST LARGEST"
_REVERSED = "LESS (=BUILDING|=digit|=ONE)? (=must)? =HIDE (=the|=all)* =MORE|LESS =digit =be =the =MORE"
_OUTSIDE = "GRID OUTSIDE"

PHRASINGS = [
    say("little killer", "SUM", "DIAGONAL|DIAGONALLY", on="OUTSIDE", may=f"{_SLANT} DIAGONAL GRID"),
    say("little killer", "SUM", "ARROW", on="OUTSIDE", may=_SLANT),
    say("little killer", "SUM", on="DIAGONAL", may=_SLANT),
    say("same sum", "SUM ~SAME|SAME ~SUM", "DIAGONAL", on="OUTSIDE", may="ARROW", unless="TWO"),
    say(
        "sandwich",
        "SUM",
        "BETWEEN CRUST? (SET|NUMBER NUMBER)",
        on="OUTSIDE",
        may=f"{ALONG} SUM LINE CRUST",
        keep="SET NUMBER",
    ),
    say(
        "sandwich",
        "SUM",
        "BETWEEN (POSITION|ROW|COLUMN|OR)* (SET|ONE NUMBER)",
        on="OUTSIDE",
        may=ALONG,
        keep="SET NUMBER ONE",
    ),
    say("sandwich", "SUM", f"BETWEEN ({_EXTREMES})", on="OUTSIDE", may=ALONG),
    gloss(
        "sandwich",
        "EXCLUDING SET|SET ITSELF? (be)? EXCLUDING|EXCLUDING CRUST|^ CRUST $|SET ROW COLUMN CRUST NAME?",
        on=_OUTSIDE,
        may="ITSELF SUM",
    ),
    gloss("sandwich", "^ (CLUE|SUM)? NUMBER CLUE? show SET be ADJACENT OTHER? $", on=_OUTSIDE),
    gloss("sandwich", "^ subject? (CLUE|SUM)? NUMBER show be be NOT digit BETWEEN SET $", on=_OUTSIDE),
    gloss("little killer", "^ subject POINT ~DIAGONAL $", on="OUTSIDE ARROW", may="OUTSIDE ARROW"),
    gloss(
        "x-sum|numbered room", f"(FIRST|ADJACENT) (DIRECTION|CLUE|SEE|ROW|COLUMN|OR)* be {_X} $", on="GRID X OUTSIDE"
    ),
    say(
        "sandwich",
        "SUM",
        "BETWEEN (ROW|COLUMN|OR)* BETWEEN? (SET|(NUMBER|ONE) NUMBER)",
        on="OUTSIDE",
        may=ALONG,
        keep="SET NUMBER ONE",
    ),
    say("sandwich", "NOT ARROW", "SUM", "BETWEEN SET", on="OUTSIDE", may=ALONG, keep="SET"),
    say("beside digit", "SUM", "(TOUCH|ADJACENT) ~NUMBER", on="OUTSIDE", may=ALONG, keep="NUMBER"),
    say(
        "x-sum",
        "SUM",
        f"FIRST {_X}|{_X} FIRST",
        on="OUTSIDE",
        may=_FROM_CLUE,
        never="SUM =of =the =FIRST (=digit|=and)",
    ),
    say("x-sum", "^ digit (ADJACENT|FIRST)|^ FIRST digit", "show HOW_MANY", "SUM", on="OUTSIDE", may=_FROM_CLUE),
    gloss("x-sum", f"^ ({_X}|FIRST digit) ITSELF? be INCLUDING SUM? $", on="GRID X OUTSIDE"),
    say(
        "numbered room",
        "^ (FIRST digit|digit (FIRST|ADJACENT))",
        "show POSITION",
        on="OUTSIDE",
        may=f"{ALONG} HOW_MANY",
    ),
    say("numbered room", _X, f"{_X} (FIRST|ADJACENT)", on="OUTSIDE", may=_FROM_CLUE, unless="SUM"),
    say("numbered room", "POSITION", "by FIRST", on="OUTSIDE", may=ALONG),
    gloss("x-sum|numbered room", f"^ {_X} (FIRST|ADJACENT)", on="GRID X", may=_FROM_CLUE, unless="SUM"),
    say("skyscraper", "HOW_MANY", "SEE|GIVEN", on="OUTSIDE", may=_SKYLINE, never=_REVERSED),
    gloss(
        "skyscraper",
        "BUILDING",
        "HEIGHT|HIDE|MORE",
        on=_OUTSIDE,
        may=f"{_SKYLINE} NOT WORTH RANGE EXTENT BOX SMALLEST LARGEST NUMBER",
        never=_REVERSED,
    ),
    gloss("skyscraper", "^ WORTH? GRID? (be|show|WORTH) BUILDING $"),
    gloss("skyscraper", "MORE", "HIDE|BOX|NEXT", on=_OUTSIDE, may=_SKYLINE, never=_REVERSED),
    say("extremes sum", "SUM", _EXTREMES, _NEAREST, on="OUTSIDE", may=f"{ALONG} SEE", keep="NUMBER TWO"),
    say("spread", "DIFFER", _EXTREMES, _NEAREST, on="OUTSIDE", may=f"{ALONG} SEE BETWEEN", keep="NUMBER TWO"),
    say("sum of first", "SUM", _NEAREST, on="OUTSIDE", may=f"{ALONG} SEE", keep="NUMBER TWO"),
    say("among first", _NEAREST, on="OUTSIDE", may=f"{ALONG} ONE SOME SEE BOX", keep="NUMBER TWO"),
    say("first of parity", "FIRST SORT OR FIRST? SORT", on="OUTSIDE", may=f"{ALONG} EITHER SEE", keep="NOTHING"),
]
