"""Rules about cages, cells and other groups of digits."""

from converters.reading.language.phrasing import gloss, say
from converters.reading.language.phrasings.common import (
    AMOUNT,
    ANY_MARKS,
    CELL_MARKS,
    GROUP_MARKS,
    KEEP_AMOUNT,
    LABEL,
    PAIR_MARKS,
    TWO_CELLS,
)

_TOTALS = f"{GROUP_MARKS} DIAGONAL THERMO"
_SETS = "(SET|RANGE|LEVEL|SORT|CENTRE)"
_BESIDE = "ORTHOGONAL ADJACENT OTHER SHARE_EDGE TOUCH SURROUND NUMBER"
_NEXT_TO = "ADJACENT|SHARE_EDGE|ORTHOGONAL"
_AROUND = "SURROUND ADJACENT ORTHOGONAL DIAGONALLY SIZE AREA NUMBER OR TOUCH"
_COUNTED = "SORT INCLUDING EXCLUDING ITSELF ORTHOGONAL DIAGONALLY SIZE SURROUND"

PHRASINGS = [
    # Negative constraints.
    say(
        "all given",
        "(all|each) (POSSIBLE|CLUE)* (GIVEN|marked|have|place)",
        on=ANY_MARKS,
        may="POSSIBLE GRID CLUE OR NEGATIVE APPLY",
    ),
    say("all given", "NEGATIVE", on=ANY_MARKS, may="APPLY RULES"),
    # Totals.
    say("same sum", "SUM ~SAME|SAME ~SUM", on=f"{_TOTALS} DOT ARROW", may=f"SUM OTHER {TWO_CELLS}"),
    say("same product", "PRODUCT ~SAME|SAME ~PRODUCT", on=_TOTALS, may="PRODUCT OTHER"),
    say(
        "different sums",
        "SUM ~DIFFERENT|DIFFERENT ~SUM|NOT TWO? MAY? (SUM ~SAME|SAME ~SUM)|SUM ~NOT ~REPEAT",
        on=f"{_TOTALS} ARROW",
        may="SUM OTHER GRID",
        unless="and",
    ),
    say("multiple of clue", "SUM ~MULTIPLE", "CLUE|CORNER|GIVEN", on="CAGE", may=LABEL),
    say(
        "sum",
        f"SUM (NOT|EITHER)* {AMOUNT}|SORT ~SUM",
        on=f"{GROUP_MARKS} DIAGONAL",
        may="SUM",
        keep=KEEP_AMOUNT,
        unless="ONE TWO",
    ),
    say("sum", "SUM", on=f"CAGE {PAIR_MARKS}", may=f"SUM {LABEL} FIRST {TWO_CELLS}"),
    say("sum", "^ SOME subject show ~SUM $", on="CAGE"),
    say("sum at most", "SUM", "OR_LESS", on="CAGE", may=f"SUM {LABEL}"),
    say("sum remainder", "SUM", "REMAINDER", "NUMBER", on="CAGE", may=f"{LABEL} IF DIVIDE", keep="NUMBER"),
    say("sum remainder", "^ subject ~REMAINDER ~NUMBER", on="CAGE", keep="NUMBER"),
    say("product", "PRODUCT ~NUMBER", on=GROUP_MARKS),
    say("product", "PRODUCT", on="CAGE", may=f"PRODUCT {LABEL}"),
    say("extremes sum", "SUM", "LARGEST SMALLEST|SMALLEST LARGEST", on="CAGE", may=LABEL),
    say("spread", "DIFFER", "LARGEST SMALLEST|SMALLEST LARGEST", on="CAGE", may=f"{LABEL} BETWEEN"),
    # Which digits.
    say(
        "different digits",
        "(NUMBER|TWO|BOUND) ~DIFFERENT ~digit",
        on="CAGE LINE DIAGONAL",
        may="ONLY",
        keep="NUMBER TWO BOUND",
    ),
    say("no repeats", "DIFFERENT", on=f"{GROUP_MARKS} DIAGONAL ARROW THERMO", unless="each", alone=True),
    say("no repeats across", "DIFFERENT", on="CIRCLE SQUARE DIAMOND", may="OTHER DIFFERENT NUMBER", alone=True),
    say(
        "extra region",
        "RANGE",
        on=f"{GROUP_MARKS} DIAGONAL CIRCLE SQUARE",
        may="ONCE GROUP NUMBER TWO SIZE BOX NAME",
        keep="RANGE",
    ),
    say("extra region", "ONCE", on=f"{GROUP_MARKS} DIAGONAL", may="NUMBER TWO SIZE"),
    say("extra region", "ROW", "COLUMN", "BOX", "RANGE", on="SHADED DIAGONAL CAGE", may="ONCE SIZE", keep="RANGE"),
    say(
        "each",
        "SORT|LEVEL (SET|RANGE)?|BOUND|SET",
        on=f"{CELL_MARKS} LINE CAGE",
        may="ONLY EITHER MAY",
        keep="SORT LEVEL SET RANGE BOUND NOT",
        alone=True,
    ),
    say("one of each", f"SOME {_SETS}+ ((SOME|ONE) {_SETS}+)+", on="CAGE", keep="SET RANGE LEVEL SORT CENTRE"),
    say("same parity", "SAME PARITY", on=f"{GROUP_MARKS} DOT", may="TWO"),
    say("same parity", "all SORT OR all SORT", on=GROUP_MARKS, may="EITHER ONLY MAY"),
    say("one remainder", "SAME GROUP? REMAINDER", "NUMBER", on="LINE CAGE", may="IF DIVIDE MAY", keep="NUMBER"),
    say(
        "quadruple",
        "SURROUND|TOUCH|ADJACENT",
        on="CIRCLE DOT",
        may="SOME NUMBER SIZE AREA CLUE GIVEN SMALL ANY_ORDER CORNER ONE SURROUND SQUARE BOX ONCE",
    ),
    say("corner digits", "CORNER", "SURROUND", "CLUE", may="NUMBER SOME SIZE"),
    say("quadruple", "CORNER|TOP LEFT", "have", on="CAGE", may=f"{LABEL} SOME", unless="show"),
    gloss(
        "quadruple",
        "IF",
        "TWICE|DOUBLE",
        "AS_OFTEN|DOUBLE",
        on="GRID CIRCLE CAGE",
        may="AT_LEAST SURROUND NUMBER CIRCLE",
    ),
    # A digit that counts.
    say("counting", "HOW_MANY", on="CIRCLE SQUARE DIAMOND SHADED", may="TIMES GRID SAME VARIABLE X INCLUDING ITSELF"),
    say("counting", "(VARIABLE|X) TIMES|AS_OFTEN", on="CIRCLE SQUARE DIAMOND", may="IF VARIABLE X GRID"),
    gloss("counting", "ARROW|HOW_MANY", "HOW_MANY|INCLUDING", on="CIRCLE", may="RULES", unless="digit"),
    say("counting", "HOW_MANY TIMES", "all subject", on="LINE CAGE", may="GRID"),
    say(
        "counts on line",
        "HOW_MANY ~SORT",
        "LINE|THERMO",
        on="CIRCLE SQUARE DIAMOND",
        may="OR LINE THERMO",
        keep="SORT INCLUDING EXCLUDING ITSELF",
    ),
    say("counts around", "HOW_MANY", "SORT", "SURROUND|ADJACENT", on=CELL_MARKS, may=_AROUND, keep=_COUNTED),
    say(
        "counts around",
        "HOW_MANY",
        "SAME PARITY",
        "SURROUND|ADJACENT",
        on=CELL_MARKS,
        may=_AROUND,
        keep=f"{_COUNTED} PARITY",
    ),
    say(
        "sums around",
        "SUM",
        "SURROUND|ADJACENT",
        "ORTHOGONAL",
        on=CELL_MARKS,
        may="ADJACENT",
        keep="ORTHOGONAL DIAGONALLY",
    ),
    say("friendly", "ROW", "COLUMN", "BOX", "OR", on=CELL_MARKS, may="EITHER SAME OR ONE"),
    # A digit against its neighbours.
    say(
        "maximum",
        "MORE",
        _NEXT_TO,
        on=CELL_MARKS,
        may=f"{_BESIDE} PLAIN_CELL NOT NAME OUTWARD ARROW POINT",
        unless="SHADED",
    ),
    say(
        "minimum",
        "LESS",
        _NEXT_TO,
        on=CELL_MARKS,
        may=f"{_BESIDE} PLAIN_CELL NOT NAME INWARD ARROW POINT",
        unless="SHADED",
    ),
    say("marked maximum", "MORE", "OUTWARD", f"{_NEXT_TO}|SURROUND", on="ARROW", may=f"{_BESIDE} POINT SQUARE"),
    say("marked minimum", "LESS", "INWARD", f"{_NEXT_TO}|SURROUND", on="ARROW", may=f"{_BESIDE} POINT SQUARE"),
    # Whole areas.
    say("clone", "SAME", "POSITION|ORDER", on="SHADED CAGE", may="SAME TWO NAME AREA NOT ROTATE OR"),
    say("magic square", "ROW", "COLUMN", "DIAGONAL", "SUM SAME|SAME SUM", on="SHADED CAGE", may="NUMBER SIZE TWO SUM"),
    gloss("magic square", "ROW", "COLUMN", "SUM SAME|SAME SUM", on="GRID DIAGONAL", may="NUMBER SIZE TWO SUM BOX"),
    say("column indexer", "POSITION ~COLUMN ~digit", "ROW $", on="SHADED"),
    say("row indexer", "POSITION ~ROW ~digit", "COLUMN $", on="SHADED"),
    say("column indexer", "COLUMN", "COLUMN", "ROW $", on="SHADED", may="INDEX POSITION SAME"),
    say("row indexer", "ROW", "ROW", "COLUMN $", on="SHADED", may="INDEX POSITION SAME"),
    say("box indexer", "BOX", "BOX", "SAME POSITION $", on="SHADED"),
]
