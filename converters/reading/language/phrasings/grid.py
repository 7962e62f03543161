"""Rules about the whole grid."""

from converters.reading.language.phrasing import say
from converters.reading.language.phrasings.common import AMOUNT, KEEP_AMOUNT, NO_REPEAT

_HOUSES = "GRID EMPTY ONE ONCE OR NUMBER NORMAL SUDOKU RULES APPLY IRREGULAR GROUP SAME SIZE BORDER ONLY DIFFERENT"
_ONCE = f"RANGE|ONCE|{NO_REPEAT}"
_NO_REPEAT_WORDS = "NOT REPEAT NO_REPEATS TWICE MAY"
_DIFFERENT = f"({NO_REPEAT}|DIFFERENT|NOT SEE? ITSELF)"
_CHESS = "MOVE APART TWO ONE OTHER ITSELF MAY SEE NAME RULES APPLY GRID"
_BESIDE = "(ADJACENT|SHARE_EDGE|TOUCH ORTHOGONAL|ORTHOGONAL (TOUCH|joined))"
_PAIRS = "TWO ORTHOGONAL MAY GRID OTHER ADJACENT"
_SQUARES = "AREA BOX SQUARE GROUP GRID SOME ONE ADJACENT NUMBER"
_SETS = "(SET|RANGE|LEVEL|SORT|CENTRE|SMALL|LARGE)"

PHRASINGS = [
    say("sudoku", "SUDOKU|IRREGULAR", may="NORMAL RULES APPLY GRID IRREGULAR BOX", keep="SIZE RANGE"),
    say("sudoku", "NORMAL RULES APPLY", keep="SIZE RANGE"),
    *(
        say(relation, "ROW", "COLUMN", *box, _ONCE, may=f"{_HOUSES} {_NO_REPEAT_WORDS} ROW COLUMN {also}", keep="RANGE")
        for relation, box, also in (("sudoku", ["BOX|AREA"], "BOX AREA"), ("rows and columns", [], ""))
    ),
    say("rows and columns", "LATIN", may="NORMAL RULES APPLY GRID SIZE", keep="RANGE"),
    say("sudoku", "BOX", _ONCE, may=f"{_HOUSES} {_NO_REPEAT_WORDS}", keep="RANGE", unless="SAME"),
    say("digits", "RANGE", may="GRID EMPTY ONE ONLY SIZE", keep="RANGE"),
    say("no boxes", "NOT BOX $", may="GRID"),
    say("anti-knight", "KNIGHT", _DIFFERENT, may=_CHESS),
    say("anti-knight", "KNIGHT", "NOT", "SAME|REPEAT|ITSELF", may=_CHESS),
    say("anti-king", "KING", _DIFFERENT, may=_CHESS),
    say("anti-king", "KING", "NOT", "SAME|REPEAT|ITSELF", may=_CHESS),
    say(
        "anti-king",
        "DIAGONALLY|DIAGONAL",
        "TOUCH|ADJACENT",
        "NOT",
        "SAME|REPEAT|ITSELF",
        may="TWO OTHER MAY ORTHOGONAL OR",
    ),
    say("anti-knight and anti-king", "KNIGHT", "KING", "NOT", "SAME|REPEAT", may=f"{_CHESS} OR EITHER"),
    say("anti-queen", "QUEEN", "NOT", "NUMBER|SET", may=f"{_CHESS} SAME REPEAT", keep="NUMBER SET"),
    say(
        "disjoint groups",
        "POSITION",
        "BOX",
        "NOT",
        "REPEAT|SAME|TWICE",
        may="SAME DIFFERENT TWO SIZE DOUBLE MAY OTHER BOX",
    ),
    say("disjoint groups", "SAME POSITION", "BOX", "DIFFERENT|RANGE", may="SIZE DIFFERENT ONCE GROUP"),
    say("difference", _BESIDE, "NOT", "CONSECUTIVE", may=_PAIRS, args="not 1"),
    say("difference", _BESIDE, "NON_CONSECUTIVE", may=_PAIRS, args="not 1", unless="MAY"),
    say("difference", "^ NON_CONSECUTIVE", may="NORMAL RULES APPLY", args="not 1"),
    say("difference", _BESIDE, f"DIFFER {AMOUNT}", may=_PAIRS, keep=f"{KEEP_AMOUNT} ONE"),
    say("sum", _BESIDE, f"SUM (NOT|MAY|EITHER)* {AMOUNT}", may=_PAIRS, keep=KEEP_AMOUNT),
    say("ratio", _BESIDE, "NOT", "RATIO", may=f"{_PAIRS} RATIO_WORD", keep="NOT RATIO"),
    say(
        "2x2 sets",
        "SIZE",
        f"{_SETS} (ONE|SOME|GROUP)* {_SETS}",
        may=_SQUARES,
        keep="SIZE SET RANGE LEVEL SORT CENTRE SMALL LARGE",
    ),
    say("flatmates", "NUMBER NUMBER ABOVE OR NUMBER BELOW", may="GRID EITHER OR MAY", keep="NUMBER"),
    say("column indexing", "COLUMN", "INDEX|POSITION", "NUMBER|SET", "ROW", may="COLUMN SAME", keep="NUMBER SET"),
]
