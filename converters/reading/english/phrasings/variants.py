"""Rarer variants that are known by name: clues on corners, thermometers without bulbs, indexing, special cages."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import LABEL

_CORNERS = "GRID CIRCLE DOT"
_FOUR = "NUMBER SURROUND TOUCH CORNER SIZE SQUARE AREA CENTRE CLUE IF TWO OTHER ADJACENT"
_CROSSWISE = "(DIAGONALLY|DIAGONAL) OPPOSITE|OPPOSITE (DIAGONALLY|DIAGONAL)|TWO DIAGONAL"
_CHEQUERS = "IF SIZE AREA SQUARE BOX TWO NUMBER SORT SMALL GIVEN CHEQUERED ORDER GROUP SURROUND CORNER"
_END = "END SOLVER LINE THERMO DIRECTION INCREASE"
_INDEXING = "COLUMN ROW SAME POSITION INDEX NUMBER SET ORDINAL FIRST RULES APPLY"
_ALONG = "CLUE GIVEN ROW COLUMN OR GRID DIRECTION"

PHRASINGS = [
    # Clues on the corner of four cells.
    say(
        "mathrax",
        "OPERATOR",
        _CROSSWISE,
        "RESULT",
        on=_CORNERS,
        may=f"{_FOUR} APPLY RESULT TIMES SOLVER",
        keep="NOTHING",
    ),
    *(
        say("mathrax", _CROSSWISE, need, on=_CORNERS, may=f"{_FOUR} {may} QUESTION DEDUCE SOLVER DIAGONAL", keep=keep)
        for keep, may in (("SUM", "PLUS SAME"), ("DIFFER", "DASH SAME"), ("PRODUCT", "SAME"))
        for need in (f"SAME {keep}|{keep} SAME", f"each {keep}|all {keep}")
    ),
    say("mathrax", "^ DASH", "TWO SAME DIFFER $", on=_CORNERS, keep="DIFFER"),
    gloss("mathrax", "OPERATOR", on=_CORNERS, may="SOME CORNER GRID LINE PLUS X OPEN CLOSE", unless="cell"),
    gloss("mathrax", "^ IF? PLUS GRID?", "SEE NUMBER SURROUND $"),
    say(HARMLESS, "^ NOT all PLUS OR? (MINUS|DASH)? MAY? GIVEN $"),
    say("one sums the rest", "NUMBER", "SUM", "ORDINAL $", on="CIRCLE DOT", may=f"{_FOUR} GROUP SAME", keep="NOTHING"),
    *(
        say(
            "clock",
            "INCREASE",
            way,
            "SURROUND|TOUCH",
            on="CIRCLE DOT",
            may=f"{_FOUR} ORDER START ONE SOME MOVE",
            keep=way,
        )
        for way in ("CLOCKWISE", "ANTICLOCKWISE")
    ),
    say(
        "battenburg",
        "^ IF",
        "SORT (TWO|NUMBER)? SORT",
        "CHEQUERED",
        "GIVEN|be marked",
        on="GRID SQUARE",
        may=_CHEQUERS,
        keep="NOTHING",
        args="not",
    ),
    say(
        "battenburg",
        "SORT (TWO|NUMBER)? SORT",
        "CHEQUERED",
        on="GRID SQUARE",
        may=_CHEQUERS,
        keep="NOTHING",
        unless="IF",
    ),
    say(
        "battenburg",
        "^ IF NOT CHEQUERED? shape ABOVE? CHEQUERED? shape NOT MAY $|^ all POSSIBLE? CHEQUERED GIVEN $",
        keep="NOTHING",
        args="not",
    ),
    # Thermometers whose bulbs are not drawn.
    say("unknown bulb", "^ BULBLESS subject $", on="THERMO"),
    gloss("monotone|unknown bulb", "DIRECTION (INCREASE|subject)|that END", "DEDUCE", on="GRID THERMO LINE", may=_END),
    # Lines in segments.
    say("dot segments", "DOT|CIRCLE", "DIVIDE|joined", "SEGMENT|AREA", "SAME SUM|SUM SAME", on="LINE", may="SEGMENT"),
    say("no repeats in segments", "NOT MAY? REPEAT SEGMENT $", on="LINE"),
    say(
        "sum strings",
        "GROUP|SEGMENT|AREA",
        "SUM (~VARIABLE|~SAME)|SAME SUM",
        "SOME|BOUND|MULTIPLE",
        "DIVIDE|NOT OVERLAP",
        on="LINE",
        may="DIVIDE NOT OVERLAP ADJACENT MAY GROUP SEGMENT VARIABLE SUM",
        keep="BOUND SOME MULTIPLE",
        unless="GRID",
    ),
    # Cages.
    say(
        "rellik",
        "(COMBINATION|SUBSET) SOME? subject? NOT SUM|NOT (COMBINATION|SUBSET) SOME? subject? MAY? SUM",
        on="CAGE",
        may=LABEL,
    ),
    say("magic boxes", "^ (CENTRE SIZE? BOX|BOX (NUMBER|SET)) GRID? subject $", on="SHADED", keep="CENTRE NUMBER SET"),
    # Indexing.
    say(
        "row indexing",
        "^ digit in ROW ~(NUMBER|SET) show",
        "ROW|POSITION",
        "NUMBER|SET",
        "COLUMN $",
        may=_INDEXING,
        keep="NUMBER SET",
    ),
    say("column indexing", "^ SAME be CORRECT COLUMN", may=_INDEXING, keep="NUMBER SET"),
    say("column indexing", "^ each cell GRID? be COLUMN INDEX $", args="1-99"),
    say("row indexing", "^ each cell GRID? be ROW INDEX $", args="1-99"),
    say(
        "column indexing",
        "^ each ROW (X|VARIABLE) COLUMN VARIABLE show VARIABLE ROW? COLUMN (X|VARIABLE) $",
        on="GRID X",
        args="1-99",
    ),
    gloss("column indexer|row indexer|box indexer", "^^ =subject be INDEX $", on="SHADED"),
    say("column indexer", "^ (X|VARIABLE) COLUMN VARIABLE show COLUMN (X|VARIABLE) SAME? ROW VARIABLE $", on="SHADED"),
    say(
        "column indexer",
        "^ digit subject COLUMN NUMBER show COLUMN NUMBER SAME? ROW $",
        on="SHADED CIRCLE",
        keep="NUMBER",
    ),
    say("column indexer", "COLUMN =SET", "POSITION|COLUMN", "SET", "ROW $", on="SHADED", may="INDEX", keep="SET"),
    say("all given", "all POSSIBLE? subject COLUMN SET GIVEN $", on="SHADED", keep="NOTHING"),
    say(
        "coordinates",
        "X VARIABLE VARIABLE PILL",
        "COORDINATES (show|be|have) VARIABLE $",
        on="GRID X",
        may="READ LEFT RIGHT",
        keep="NOTHING",
    ),
    # Outside the grid.
    say("hitpoints", "SUM", "that (=must)? (=show|=SAME) (=the)? =DISTANCE", on="OUTSIDE", may=_ALONG),
    say(
        "full rank",
        "ENTROPY|RANKING",
        "NUMBER digit digit",
        "SMALLEST",
        on="OUTSIDE",
        may=f"{_ALONG} READ POSITION IF RANKING LARGEST NUMBER ORDER SET",
        keep="NOTHING",
    ),
    gloss(
        "full rank",
        "ROW COLUMN",
        "READ",
        "NUMBER digit digit",
        on="GRID OUTSIDE",
        may="MAY DIRECTION NUMBER DIFFERENT OR EITHER",
    ),
    say(
        "column indexer", "^ digit subject COLUMN (X|VARIABLE) show COLUMN (X|VARIABLE) SAME? ROW $", on="SHADED CIRCLE"
    ),
]
