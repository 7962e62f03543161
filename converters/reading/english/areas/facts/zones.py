"""Facts about each of the connected areas of a shading or a division."""

from converters.reading.calls.rule import ABOUT, HARMLESS
from converters.reading.english.areas.facts.common import AMOUNT, AMOUNTS, JOINED, NO_REPEAT, fact

_FREE = "ISLAND PIECE"
_ALL = f"{_FREE} REGION"
_MARKS = "CIRCLE SQUARE DIAMOND CAGE SHADED CORNER_TEXT CLUE"
_MARK = f"({_MARKS.replace(' ', '|')})"
_TOUCH = "(TOUCH|ADJACENT|SHARE_EDGE|BORDER)"
_PARTS = "GROUP AREA REGION ORTHOGONAL GRID"
_MADE_OF = f"{_PARTS} CONNECTED UNBROKEN"
_FOUND = "DEDUCE LOCATE DRAW SOLVER POSITION BORDER EXTENT"
_TOTAL = "(_|CORNER_TEXT|CLUE|GIVEN (SUM|digit|value|CLUE)|(SUM|digit|value) (GIVEN|marked))"
_FIRST_CELL = "(TOP LEFT|LEFT TOP|LEFT (LARGEST|TOP) ROW)"
_SYMMETRY = "(HALF_TURN|ROTATE)* SYMMETRIC (HALF_TURN|ROTATE)*"

_DEFINING = [
    ("DIVIDE (GRID|cell)|GRID DIVIDE", "SOME"),
    (
        "(each|all) cell GRID? (PART|BELONG|in|have) ONE? (TWO|NUMBER)? subject|GRID (COVER|have|marked) by subject",
        "ONLY",
    ),
    ("NOT (TWO|MAY)* OVERLAP", "OTHER"),
    ("DEDUCE|LOCATE|DRAW", f"{_FOUND} SOME"),
    (f"{JOINED}|GROUP ~of ~cell", ""),
]

FACTS = [
    # Regions in place of boxes.
    fact(
        "sudoku",
        "ROW",
        "COLUMN",
        f"RANGE|ONCE|{NO_REPEAT}",
        on="REGION",
        may="ONCE OR GRID",
        keep="RANGE",
        never="^ NOT RANGE",
    ),
    fact(
        "chaos",
        "EXTENT NUMBER|LENGTH",
        on="REGION",
        take="NUMBER LENGTH",
        may="GRID",
    ),
    *(
        fact("chaos", f"NUMBER ({JOINED}|ORTHOGONAL ADJACENT|DEDUCE)* {noun}", on="REGION", take="NUMBER", may="GRID")
        for noun in ("=cell", "~subject")
    ),
    fact(
        f"{ABOUT}chaos",
        "^ (SOME|ONE|NUMBER|TWO) (ZONE_BORDER|BORDER) (PART|RUN)? (GIVEN|marked|DRAW) (BETWEEN CELLS|GRID)? $",
    ),
    fact(
        "chaos",
        "^ (SOLVER? (DEDUCE|LOCATE|DRAW) ZONE_BORDER|ZONE_BORDER (DEDUCE|LOCATE|DRAW) SOLVER?) $",
        args="deduced",
    ),
    fact("sudoku", "have ~RANGE ONCE?", on="REGION", take="RANGE", never="ROW|NOT"),
    fact("chaos", "NOT GIVEN", on="REGION", args="deduced", never="all|SOME"),
    fact(
        "given borders",
        "^ (TWO? (PARTED|DIVIDE|joined) WALLS (BELONG|PART)? DIFFERENT ZONE|WALLS (GIVEN? ZONE_BORDER"
        "|PARTED DIFFERENT? ZONE)) $",
        take="ZONE ZONE_BORDER",
    ),
    # Two areas.
    fact("area sums differ", "NOT TWO subject MAY? SAME SUM|DIFFERENT =SUM", on=_FREE, never="ADJACENT|TOUCH|EXTENT"),
    fact("areas apart", f"ONLY {_TOUCH} OTHER? DIAGONALLY", on="ISLAND", args="orthogonally"),
    fact(
        "area sizes differ",
        f"NOT TWO? subject SAME (EXTENT|AREA) MAY? ORTHOGONAL? {_TOUCH}|SAME (EXTENT"
        f"|AREA) NOT MAY? ORTHOGONAL? {_TOUCH}"
        f"|NOT TWO? ORTHOGONAL? {_TOUCH} subject MAY? SAME (EXTENT|AREA|HOW_MANY)"
        f"|ORTHOGONAL? {_TOUCH} (NOT MAY? SAME|DIFFERENT) (EXTENT|AREA|HOW_MANY)",
        on="PIECE",
        may="TWO OTHER ORTHOGONAL HOW_MANY",
    ),
    fact(
        "areas apart",
        f"NOT (TWO|DIFFERENT|MAY|ORTHOGONAL|OR|DIAGONALLY)* {_TOUCH} (OTHER|ANOTHER)? "
        "(ORTHOGONAL? (NOT? SORT|OR|INCLUDING)? DIAGONALLY (OR ORTHOGONAL)?|ORTHOGONAL|SHARE_EDGE)?",
        on="ISLAND",
        may="DIFFERENT TWO",
        take="ORTHOGONAL SHARE_EDGE DIAGONALLY",
        never=f"{_TOUCH} (BORDER|GRID|ITSELF)|subject =cell NOT|NOT TWO subject =cell",
    ),
    fact("areas apart", f"MAY {_TOUCH} OTHER? DIAGONALLY", on="ISLAND", args="orthogonally"),
    fact("areas apart", "ISOLATED", on="ISLAND"),
    fact("areas", "(PARTED|SURROUND) OTHER? ~by ~SIDE", on="ISLAND"),
    fact(
        "reach the edge", "(TOUCH|CONNECTED|REACH|ADJACENT) ORTHOGONAL? SOME? (BORDER|OUTSIDE)", on="ISLAND", may="GRID"
    ),
    fact("area sums alike", "SAME SUM|SUM SAME", on=_FREE, may="SUM", never="NOT|BOX"),
    # The marks in an area.
    fact(
        HARMLESS,
        f"(NOT ~MAY|NOT REQUIRED|MAY) {_FIRST_CELL}",
        on=f"GRID {_FREE}",
        may="CLUE CORNER_TEXT GIVEN SUM SMALL CORNER CAGE ROW LARGEST",
        alone=True,
    ),
    fact(
        HARMLESS,
        "NOT (all|each) (SUM|CLUE|CORNER_TEXT|EXTENT)+ MAY? GIVEN",
        on=_FREE,
        may="MAY",
    ),
    fact(
        "area first", f"(CLUE|SUM|CORNER_TEXT|digit) GIVEN? {_FIRST_CELL} CORNER?", on=_FREE, may="GIVEN IF_GIVEN SMALL"
    ),
    fact(
        "area centres",
        "CENTRE (DOT|CIRCLE)|(DOT|CIRCLE) (GIVEN|GRID)* CENTRE|SURROUND ~(DOT|CIRCLE)",
        on="PIECE",
        may="ONE CENTRE HALF_TURN ROTATE",
        take="DOT CIRCLE",
    ),
    fact(
        "area total",
        f"SUM ~to {_TOTAL}|CORNER_TEXT ~to ~digit|SOME SUM marked ~by CORNER_TEXT",
        on=_FREE,
        may="IF_GIVEN GIVEN CORNER_TEXT CLUE",
    ),
    fact(
        "area total",
        "SUM ~to ~digit ~in (DOT|CIRCLE)|(digit|CLUE) ~in (DOT|CIRCLE) ~(show|be) ~SUM",
        on="PIECE",
        take="DOT CIRCLE",
        alone=True,
    ),
    fact("area total", "CLUE (show|be) SUM|_ ~subject ~(show|be) ~SUM $", on=_FREE, never="CIRCLE|SQUARE"),
    fact("area marks", "^ all subject? SUM GIVEN $", on=_FREE, args="one", alone=True),
    fact(
        "area marks",
        f"^ (each {_MARK} (BELONG|PART)? DIFFERENT subject|NOT TWO {_MARK} MAY? (BELONG|PART)? SAME subject) $",
        on=_ALL,
        take=_MARKS,
        args="at most 1",
        alone=True,
    ),
    fact(HARMLESS, f"^ subject MAY ~have (NUMBER? SOME|MULTIPLE) {_MARK} (INCLUDING NOT)? $", on=_ALL, alone=True),
    fact("area from one", "EXTENT (VARIABLE|X) ~digit (NUMBER|ONE) (VARIABLE|X) ONCE?", on=_FREE),
    fact(
        "area marks",
        f"(have|with) (ONE|SOME|BOUND|TWO|NUMBER) {_MARK}",
        on=_ALL,
        take=f"{_MARKS} SOME {AMOUNTS}",
        may="ONLY",
    ),
    fact("area marks", f"^ ONE {_MARK} (in|each) each? subject", on=_ALL, take=f"{_MARKS} ONE"),
    # The digits in an area.
    fact("area every digit", "RANGE", on="PIECE", may="ONCE", take="RANGE"),
    fact(
        "area from one",
        "(NUMBER|ONE) (dash|to)? (VARIABLE|X) ONCE? (VARIABLE|X) digit ~in (CIRCLE|SQUARE)",
        on=_FREE,
        take="CIRCLE SQUARE",
    ),
    fact("area killer", "AS_CAGE", on=_FREE),
    fact("area killer", "(be|have) X? CAGE", on=_FREE, may="GROUP"),
    fact(HARMLESS, "SOME subject? (SUM DEDUCE|NOT (CLUE|SUM))", on=_FREE, may="CAGE", alone=True),
    fact(
        "area renban",
        "CONSECUTIVE",
        "GROUP|RUN|ANY_ORDER",
        on=_FREE,
        may="ANY_ORDER NO_REPEATS UNBROKEN MAY",
        never="NOT",
    ),
    fact("area no repeats", NO_REPEAT, on=_FREE, may="GROUP ONE", never="SAME (EXTENT|SUM|shape|AREA)"),
    fact("area may repeat", "MAY ~REPEAT|REPEAT ~MAY", on=_FREE, may="IF_ALLOWED OTHER RULES SUDOKU NORMAL"),
    fact("area sum", f"SUM (to|of|be) {AMOUNT}", on=_FREE, take=AMOUNTS),
    fact("area holds size", "have the digit (show|SAME) the (EXTENT|AREA)|INCLUDING digit show EXTENT", on=_FREE),
    # The shape of an area.
    fact(
        "area size",
        f"(SOME|{AMOUNT}) {JOINED}? =cell|EXTENT {AMOUNT}|SORT (HOW_MANY =cell|EXTENT)",
        on=_FREE,
        take=f"{AMOUNTS} SOME",
        never="MAY|ONE cell (CIRCLE|CLUE|SQUARE)|SORT =cell|SOME =cell",
    ),
    fact("areas", "SOME CONNECTED? =cell", on=_FREE, never="NOT|MAY"),
    fact("area size", "POLYOMINO", on=_FREE, take="POLYOMINO"),
    fact(
        HARMLESS,
        "MAY ONLY? (ONE =cell|the =EXTENT|EXTENT ONE|EXTENT NUMBER)|ONE =cell ~subject MAY $",
        on=_FREE,
        may="OR",
    ),
    fact(
        "connected colour",
        "DIVIDE GRID (TWO CONNECTED? subject|in =the =subject (and =the =subject)?)",
        on="ISLAND",
        may="CONNECTED",
    ),
    fact(
        "area count",
        "(NUMBER|TWO) (CONNECTED|EXTRA)* =subject",
        on=_FREE,
        take="NUMBER TWO",
        never="NOT TWO|ONE of|BETWEEN",
    ),
    fact("areas symmetric", _SYMMETRY, on=_FREE, may="CENTRE SURROUND", take="HALF_TURN ROTATE"),
    fact("areas not rectangular", "NOT RECTANGLE", on=_FREE),
    fact("areas rectangular", "RECTANGLE", on=_FREE),
    fact(
        f"{ABOUT}areas rectangular|areas not rectangular",
        "^ SQUARE (HOW_MANY|TYPE|MAY)? (RECTANGLE|ZONE)? $",
        on="GRID",
    ),
    fact("thin areas", "NOT MAY? QUAD|QUAD NOT", on=_ALL, may="MAY ONE ONLY GRID BELONG SAME"),
    fact("some areas", "NOT (each|all) cell GRID? (REQUIRED|MAY)? (PART|BELONG|in) subject", on="PIECE"),
    fact("some areas", "SOME cell (MAY NOT?|NOT) (PART|BELONG|in) subject", on="PIECE"),
    *(
        fact("areas", need, on="PIECE", may=f"{_MADE_OF} {also}", args="cover" * ("GRID" in need))
        for need, also in _DEFINING
    ),
    fact(f"{ABOUT}connected colour", f"all =subject (must|be|each)+ {JOINED}", on="ISLAND"),
    fact("areas", f"{JOINED} =(cell|GROUP|AREA)|GROUP ~of ~cell|each subject ~{JOINED}", on="ISLAND", may=_MADE_OF),
    *(fact("areas", need, on="ISLAND", may=f"{_PARTS} {also}") for need, also in _DEFINING[:-1]),
    *(
        fact("chaos", need, on="REGION", may=f"{_MADE_OF} IRREGULAR {also}", args="deduced" * ("DE" in need))
        for need, also in _DEFINING
    ),
    fact("areas", "^ subject ~be ~GROUP CONNECTED? ~cell $", on="ISLAND", alone=True),
    fact(
        "one colour areas",
        "^ subject EITHER? all ANY_SIDE $|^ EITHER all OR NOT ~cell subject SIDE $",
        on="REGION PIECE",
        alone=True,
    ),
    fact("areas", "^ cell ~have ~subject $|^ subject (~be|~have|~show) ~subject $", on="ISLAND", alone=True),
]
