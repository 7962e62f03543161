"""Rules about the whole grid."""

from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import KEEP_SETS, NO_REPEAT

_HOUSES = (
    "GRID EMPTY ONE ONCE OR NORMAL SUDOKU RULES APPLY IRREGULAR GROUP SAME SIZE BORDER ONLY DIFFERENT SOLVE SOLVER MAY"
)
_DIFFERENT = f"({NO_REPEAT}|DIFFERENT|DIFFER $|NOT SEE? ITSELF)"
_CHESS = (
    "MOVE APART TWO ONE OTHER ITSELF MAY SEE NAME RULES APPLY GRID OVERLAP DISTANCE BETWEEN IF POSITION"
    " REACH SOLVER PERPENDICULAR"
)
_ONE_MOVE = "TWO (=chess)? (=KNIGHT|=KING)|DIFFERENT =digit NOT|TWO =of|REPEAT =the =MOVE"
_SQUARES = "AREA BOX SQUARE GROUP GRID SOME ONE ADJACENT NUMBER"
_SETS = "(SET|RANGE|LEVEL|SORT|CENTRE|SMALL|LARGE)"
_INDEXING = "COLUMN ROW SAME POSITION INDEX NUMBER SET ORDINAL FIRST RULES APPLY"

PHRASINGS = [
    say(
        "sudoku",
        "SUDOKU|IRREGULAR",
        may="NORMAL RULES APPLY GRID IRREGULAR BOX SUDOKU SOLVE CORRECT BELOW",
        keep="SIZE RANGE",
        unless="each",
    ),
    say("sudoku", "NORMAL RULES APPLY", keep="SIZE RANGE"),
    say(
        "sudoku",
        "NORMAL SUDOKU RULES APPLY",
        "each GRID? cell|(PLUS|with|and) (RULES|PARTLY|SOME|OTHER)+ (GIVEN? BELOW)? $",
        may="BELOW",
    ),
    say("several grids", "SUDOKU", "each (NUMBER|TWO|OVERLAP|SIZE)* GRID", may="NORMAL RULES APPLY SIZE", keep="RANGE"),
    gloss("several grids", "GRID", "OVERLAP", may="GRID CENTRE OTHER NUMBER TWO SIZE SUDOKU NORMAL RULES APPLY IF"),
    *(
        say(relation, "ROW", "COLUMN", *box, once, may=f"{_HOUSES} ROW COLUMN {also}", keep="RANGE NUMBER")
        for relation, box, also in (("sudoku", ["BOX|AREA"], "BOX AREA"), ("rows and columns", [], ""))
        for once in (NO_REPEAT, "NOT (ROW|COLUMN|BOX|OR|SIZE|MAY|SAME)* (REPEAT|TWICE)", "RANGE|ONCE")
    ),
    say("rows and columns", "LATIN", may="NORMAL RULES APPLY GRID SIZE", keep="RANGE"),
    *(
        say("sudoku", "BOX", once, may=_HOUSES, keep="RANGE NUMBER", unless="SAME")
        for once in (NO_REPEAT, "RANGE|ONCE")
    ),
    say("digits", "RANGE", may="GRID EMPTY ONE ONLY SIZE", keep="RANGE"),
    say("no boxes", "NOT BOX $", may="GRID"),
    *(
        say(f"anti-{piece.lower()}", piece, *needs, may=f"{_CHESS} {also}", never=_ONE_MOVE)
        for piece, also in (("KNIGHT", ""), ("KING", "TOUCH DIAGONALLY ORTHOGONAL OR ADJACENT"))
        for needs in ([_DIFFERENT], ["NOT", "SAME|REPEAT|ITSELF|TWICE"], ["NOT", "SEE|REPEAT", "SAME|ITSELF"])
    ),
    say("anti-king", "DIAGONALLY|DIAGONAL", "TOUCH|ADJACENT", _DIFFERENT, may="TWO OTHER MAY ORTHOGONAL OR"),
    *(
        say(f"anti-{piece.lower()}", piece, *needs, may=_CHESS, keep="SORT SET NUMBER", never=_ONE_MOVE)
        for piece in ("KNIGHT", "KING")
        for needs in (
            ["^ (SORT|SET|NUMBER)", "NOT", "REPEAT|ITSELF"],
            ["^ SAME (SORT|SET)", "NOT"],
            ["^ NOT TWO NUMBER"],
        )
    ),
    say(
        "anti-king",
        "DIAGONALLY|DIAGONAL",
        "TOUCH|ADJACENT",
        "NOT",
        "SAME|REPEAT|ITSELF",
        may="TWO OTHER MAY ORTHOGONAL OR",
    ),
    say("anti-king", "SAME NOT TOUCH", "SORT =DIAGONALLY", may="OTHER NOT TWO", keep="NOTHING"),
    say("disjoint groups", "^ IF POSITION ONE? BOX NOT SAME? POSITION (OTHER|DIFFERENT) BOX $"),
    say("anti-knight and anti-king", "KNIGHT", "KING", "NOT", "SAME|REPEAT|ITSELF", may=f"{_CHESS} OR EITHER"),
    say("anti-queen", "QUEEN", "NOT", "NUMBER|SET", may=f"{_CHESS} SAME REPEAT", keep="NUMBER SET"),
    say(
        "anti-bishop",
        "BISHOP|SEE",
        "BISHOP|DIAGONALLY",
        "NOT",
        "SORT|NUMBER|SET",
        "SAME|REPEAT|ITSELF",
        may=_CHESS,
        keep="SORT NUMBER SET",
    ),
    say(
        "kept apart",
        "NOT",
        "SORT|SET|LEVEL",
        "ADJACENT|SHARE_EDGE|TOUCH ORTHOGONAL|ORTHOGONAL TOUCH",
        may="TWO MAY OTHER ORTHOGONAL",
        keep="SORT SET LEVEL",
        unless="DIAGONALLY",
    ),
    say(
        "disjoint groups",
        "POSITION",
        "BOX",
        "NOT",
        "REPEAT|SAME|TWICE|DOUBLE",
        may="SAME DIFFERENT TWO SIZE DOUBLE TWICE MAY OTHER BOX GRID MULTIPLE VISIT BOUND NAME NORMAL POSITION OVERLAP",
        never="POSITION =be (=the)? =digit",
    ),
    say(
        "disjoint groups",
        "SAME? POSITION",
        "BOX",
        "DIFFERENT|RANGE",
        may="SIZE DIFFERENT ONCE GROUP OTHER BOX NAME TWO VISIT RANGE NUMBER",
    ),
    say("difference", "^ NON_CONSECUTIVE", may="NORMAL RULES APPLY", args="not 1"),
    say(
        "2x2 sets",
        "SIZE",
        f"{_SETS} (ONE|SOME|GROUP)* {_SETS}",
        may=_SQUARES,
        keep=f"SIZE SORT {KEEP_SETS}",
    ),
    say("2x2 sets", "SIZE", "each (NUMBER)? (GROUP|ENTROPY)", may=f"{_SQUARES} ENTROPY", keep="SIZE"),
    say(
        "2x2 sets",
        "SIZE",
        "all (NUMBER|POSSIBLE)* REMAINDER|each REMAINDER",
        may=f"{_SQUARES} DIVIDE IF",
        keep="SIZE NUMBER",
    ),
    say("2x2 sets", "NOT", "SIZE", "all SORT OR all SORT", may=f"{_SQUARES} MAY", keep="SIZE SORT"),
    say("column indexing", "^ SAME? APPLY ~COLUMN", "NUMBER|SET", may=_INDEXING, keep="NUMBER SET"),
    say("column indexing", "^ COLUMN ~SET", "POSITION", "SET", may=_INDEXING, keep="SET"),
    say("anti-knight and anti-king", "KNIGHT", "KING", "DIFFERENT", may=f"{_CHESS} OR EITHER"),
    say("disjoint groups", "POSITION", "BOX", "ONCE", may="POSSIBLE VISIT SIZE NUMBER"),
    say("flatmates", "NUMBER GRID? EITHER? NUMBER ABOVE OR NUMBER BELOW", may="GRID EITHER OR MAY", keep="NUMBER"),
    gloss("flatmates", "MAY", "all", may="NOT REQUIRED"),
    say(
        "column indexing",
        "COLUMN ~NUMBER|(FIRST|ORDINAL) ~COLUMN|COLUMN ~SET",
        "INDEX|POSITION|COLUMN|that",
        "ROW",
        may=_INDEXING,
        keep="NUMBER SET",
    ),
    say("column indexing", "SAME RULES", "COLUMN", "NUMBER|SET", may=_INDEXING, keep="NUMBER SET"),
]
