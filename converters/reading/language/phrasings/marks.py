"""Rules about dots, cages, cells and other marks that are not lines."""

from converters.reading.language.phrasing import say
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

PHRASINGS = [
    # Two cells across a mark.
    say("difference", "CONSECUTIVE", on="DOT X V DIAMOND", may=TWO_CELLS, keep="NOT", args="1"),
    say("difference", "CONSECUTIVE", "BETWEEN|joined", on=PAIR_MARKS, may=TWO_CELLS, keep="NOT", args="1"),
    say("difference", "NON_CONSECUTIVE", on=PAIR_MARKS, may=TWO_CELLS, args="not 1"),
    say("difference", "DIFFER ONE|ONE APART", on=PAIR_MARKS, may=f"{TWO_CELLS} CONSECUTIVE", args="1"),
    say("difference", "DIFFER TWO $", on=PAIR_MARKS, may=TWO_CELLS, args="2", unless="CLUE show"),
    say("difference", f"DIFFER {AMOUNT}|{AMOUNT} APART", on=PAIR_MARKS, may=TWO_CELLS, keep=KEEP_AMOUNT, unless="ONE"),
    say("difference", "DIFFER", on=PAIR_MARKS, may=f"{TWO_CELLS} CLUE GIVEN"),
    say("ratio", "RATIO", on=PAIR_MARKS, may=f"{TWO_CELLS} RATIO_WORD", keep="RATIO NOT"),
    say("ratio", "DOUBLE|HALF", "OTHER", on=PAIR_MARKS, may=f"{TWO_CELLS} ONE RATIO_WORD RATIO OR HALF", args="2"),
    say("ratio", "RATIO_WORD NUMBER|ONE NUMBER TIMES OTHER", on=PAIR_MARKS, may=TWO_CELLS, keep="NUMBER"),
    say("ratio", "RATIO_WORD", on=PAIR_MARKS, may=f"{TWO_CELLS} CLUE GIVEN"),
    say("sum", f"SUM (TWO|ADJACENT)* {AMOUNT}", on=PAIR_MARKS, may=f"{TWO_CELLS} EITHER", keep=KEEP_AMOUNT),
    say("larger", "MORE|LARGEST", "TWO", on="DOT CIRCLE", may=f"{TWO_CELLS} CLUE", unless="than"),
    say("parity", "(DIFFERENT|OPPOSITE) PARITY|ONE SORT (ONE|OTHER) SORT", on="DOT DIAMOND", may=TWO_CELLS),
    say("inequality", "POINT", "LESS|SMALLEST", on="SIGN ARROW", may=f"{TWO_CELLS} END"),
    # Negative constraints.
    say(
        "all given",
        "(all|each) (POSSIBLE|CLUE)* (GIVEN|marked|have|place)",
        on=ANY_MARKS,
        may="POSSIBLE GRID CLUE OR NEGATIVE APPLY",
    ),
    say("all given", "NEGATIVE", on=ANY_MARKS, may="APPLY RULES"),
    # Totals.
    say("same sum", "SUM SAME|SAME SUM", on=f"{_TOTALS} DOT ARROW", may=f"SUM OTHER {TWO_CELLS}"),
    say(
        "different sums",
        "SUM DIFFERENT|DIFFERENT SUM|NOT TWO? MAY? (SUM SAME|SAME SUM)|SUM NOT REPEAT",
        on=_TOTALS,
        may="SUM OTHER GRID",
    ),
    say("sum", f"SUM (NOT|EITHER)* {AMOUNT}|SORT SUM", on=GROUP_MARKS, may="SUM", keep=KEEP_AMOUNT, unless="ONE TWO"),
    say("sum", "SUM", on=f"CAGE {PAIR_MARKS}", may=f"SUM {LABEL} FIRST {TWO_CELLS}"),
    say("sum remainder", "SUM", "REMAINDER", "NUMBER", on="CAGE", may=f"{LABEL} IF DIVIDE", keep="NUMBER"),
    say("product", "PRODUCT NUMBER", on=f"{GROUP_MARKS} DOT"),
    say("product", "PRODUCT", on="CAGE DOT", may=f"PRODUCT {LABEL}"),
    # Which digits.
    say("no repeats", "DIFFERENT", on=f"{GROUP_MARKS} DIAGONAL ARROW THERMO", unless="each", alone=True),
    say("no repeats across", "DIFFERENT", on="CIRCLE SQUARE DIAMOND", may="OTHER", alone=True),
    say(
        "extra region",
        "RANGE",
        on=f"{GROUP_MARKS} DIAGONAL CIRCLE SQUARE",
        may="ONCE GROUP NUMBER TWO SIZE BOX NAME",
        keep="RANGE",
    ),
    say("extra region", "ONCE", on=f"{GROUP_MARKS} DIAGONAL", may="NUMBER TWO SIZE"),
    say(
        "each",
        "SORT|LEVEL (SET|RANGE)?|BOUND|SET",
        on=f"{CELL_MARKS} LINE CAGE",
        may="ONLY EITHER",
        keep="SORT LEVEL SET RANGE BOUND NOT",
        alone=True,
    ),
    say(
        "one of each",
        f"(SOME|ONE) {_SETS}+ ((SOME|ONE) {_SETS}+)+",
        on="CAGE",
        keep="SET RANGE LEVEL SORT CENTRE",
        unless="ONE",
    ),
    say("same parity", "SAME PARITY", on=f"{GROUP_MARKS} DOT", may="TWO"),
    say("same parity", "all SORT OR all SORT", on=GROUP_MARKS, may="EITHER"),
    say(
        "quadruple",
        "SURROUND|TOUCH|ADJACENT",
        on="CIRCLE DOT",
        may="SOME NUMBER SIZE AREA CLUE GIVEN SMALL ANY_ORDER CORNER ONE SURROUND SQUARE BOX",
    ),
    say("counting", "HOW_MANY", on="CIRCLE SQUARE DIAMOND", may="TIMES GRID SAME VARIABLE X INCLUDING ITSELF"),
    say("counting", "(VARIABLE|X) TIMES", on="CIRCLE SQUARE DIAMOND", may="IF VARIABLE X GRID"),
    say("maximum", "MORE than", "ADJACENT|SHARE_EDGE", on=CELL_MARKS, may=_BESIDE),
    say("minimum", "LESS than", "ADJACENT|SHARE_EDGE", on=CELL_MARKS, may=_BESIDE),
    say("clone", "SAME", "POSITION|ORDER", on="SHADED CAGE", may="SAME TWO NAME AREA"),
    say("magic square", "ROW", "COLUMN", "DIAGONAL", "SUM SAME|SAME SUM", on="SHADED CAGE", may="NUMBER SIZE TWO SUM"),
    say("column indexer", "INDEX|POSITION", "COLUMN", "ROW", on="SHADED", may="COLUMN SAME"),
]
