"""Statements about shaded cells."""

from converters.reading.pencil.language.phrasings.common import ISLAND, SIDE, states

_PIECE = "OTHER"
_POOL = "ANY MAY VISIT ONLY"
_TWO_BY_TWO = "POOL (REGION|GROUP)?"
_DARK, _LIGHT = "(SHADED|TETROMINO|BLACK_CIRCLE)", "(UNSHADED|CAVE|WHITE_CIRCLE)"
_EITHER = "(SAME|ONE) (COLOUR|SHAPE CIRCLE)|CIRCLE SAME SHAPE|EVERY COLOUR|EITHER COLOUR|BOTH COLOUR"
_ONE_PIECE = (
    "CONNECTED ORTH? ONE (REGION|GROUP)|ONE ORTH? CONNECTED (REGION|GROUP)?"
    "|(have|be) ORTH? CONNECTED (REGION|GROUP) $|CONNECTED|ONE (REGION|GROUP) $"
)
_SEEING = "CLUE TOTAL UNSHADED CAVE MAY STRAIGHT LINE INSIDE LOOP DIRECTION"
PHRASINGS = [
    states("clues may be shaded", "CLUE (MAY|NEED_NOT) SHADED"),
    states(
        "clues clear",
        "(CLUE|CIRCLE)+ (OR QUESTION)? (NOT SHADED|be UNSHADED|(be|VISIT) CAVE)"
        "|NOT SHADE ANY? (CLUE|CIRCLE)|NOT (CLUE|CIRCLE) MAY? SHADED|NOT SHADED LINE? in CLUE",
        may="CLUE CIRCLE",
    ),
    states("no shaded 2x2,no unshaded 2x2", "NOT", _TWO_BY_TWO, _EITHER, may=f"{_POOL} CIRCLE FOUR"),
    states("no shaded 2x2,no unshaded 2x2", "NOT", _TWO_BY_TWO, _DARK, _LIGHT, may=f"{_POOL} CIRCLE EITHER"),
    states("no shaded 2x2", "NOT", _TWO_BY_TWO, _DARK, may=f"{_POOL} SHADED"),
    states("no unshaded 2x2", "NOT", _TWO_BY_TWO, _LIGHT, may=_POOL),
    states(
        "shaded reach the edge",
        "SHADED",
        "CONNECTED",
        "(EDGE|OUTSIDE) GRID|GRID EDGE|OUTSIDE",
        may="SHADED OTHER VISIT GROUP REGION EDGE CONNECTED",
    ),
    states("shaded reach the edge", "SHADED CONNECTED to the EDGE $"),
    states("shaded reach the edge", "NOT INSIDE SHADED"),
    states("one clue an island", f"EVERY (ORTH|CONNECTED)* {ISLAND}|^ {ISLAND} EVERY", "ONLY? ONE CLUE"),
    states("one clue an island", f"(have|DIVIDE) {ISLAND} EVERY have ONE CLUE"),
    states("shaded connected,unshaded connected", _EITHER, _ONE_PIECE, may=f"{_PIECE} CIRCLE"),
    states(
        "tetromino each",
        "TETROMINO|FOUR ORTH? CONNECTED",
        "EVERY REGION",
        may="SHADE SHADED PLACE ONE TETROMINO LETTERS GROUP FOUR CONNECTED ORTH INSIDE",
    ),
    states("shaded connected", _DARK, _ONE_PIECE, may=f"{_PIECE} SHADE SOME EMPTY SHADED"),
    states("unshaded connected", _LIGHT, _ONE_PIECE, may=f"{_PIECE} REST"),
    states("unshaded connected", "REST", _ONE_PIECE, may=_PIECE),
    states("unshaded connected", "SHADE SOME", "ONE CONNECTED (GROUP|REGION)", "CAVE"),
    states("shaded apart,unshaded connected", "DYNASTY", may="SHADE SHADED"),
    states("shaded apart", "NOT", "SHADED", SIDE, may="TWO OTHER MAY SHADED"),
    states(
        "two borders",
        "NOT",
        "UNSHADED",
        "LINE|RUN|STRAIGHT",
        "(TWO (OR MORE)?|MORE than ONE) REGION? EDGE|(THREE (OR MORE)?|MORE than TWO) DIFFERENT? REGION $",
        may="ANY LINE RUN STRAIGHT VISIT CROSS MAY CONNECTED",
    ),
    states("room count", "CLUE", "COUNT", "SHADED", "REGION", may="INSIDE REGION"),
    states(
        "arrow count",
        "CLUE|ARROW",
        "COUNT",
        "SHADED",
        "DIRECTION|ARROW",
        may="CLUE ARROW DIRECTION STRAIGHT LINE TOTAL ROW COLUMN GREY",
    ),
    states("shaded may be unseen", "MAY|NEED_NOT", "SHADED", "ARROW", may="NOT SOME ANY CLUE"),
    states("sight", "CLUE", "COUNT", "SEE|CONNECTED ORTH|ORTH CONNECTED", "INCLUDING", may=_SEEING),
    states("sight", "CLUE", "COUNT", "SEE", "ROW OR? COLUMN", "INCLUDING", may=_SEEING),
    states(
        "runs apart",
        "AT_LEAST ONE UNSHADED",
        "BETWEEN",
        may="MORE ONE TWO CLUE SHADED GROUP RUN UNSHADED DIFFERENT SOME",
    ),
    states(
        "runs",
        "CLUE",
        "SIZE_WORD|LENGTH",
        "RUN|GROUP",
        "SHADED",
        "AROUND|ADJACENT",
        may="CLUE RUN GROUP EIGHT AT_MOST CONNECTED AROUND",
        unless="ORTH",
    ),
    states("any order", "(NEED_NOT|ANY|NOT) GIVEN? ORDER", may="CLUE RUN GROUP MAY ANY"),
    states(
        "touching total",
        "CLUE",
        "TOTAL (COUNT|SIZE_WORD)",
        "GROUP|REGION",
        SIDE,
        may="CLUE CIRCLE SHADED CONNECTED COUNT",
    ),
    states(
        "unlike shapes",
        "NOT",
        "SAME",
        "TETROMINO",
        f"SHARE EDGE|{SIDE}",
        may="TWO SHAPE MAY OTHER LETTERS ADJACENT REGION TETROMINO SHARE EDGE",
    ),
    states("unlike shapes", "DIFFERENT SHAPE|SHAPE DIFFERENT", "TETROMINO", SIDE, may="TWO LETTERS"),
    states("turns are alike", "^ (INCLUDING|EVEN) TURNED $"),
    states("turns are alike", "TURNED", "SAME|REGARDLESS", may="TURNED COUNT SAME REGARDLESS SHAPE"),
    states(
        "two colours",
        "(SHADED|UNSHADED) OR (WHITE_CIRCLE|BLACK_CIRCLE|SHADED|UNSHADED)",
        "EVERY",
        may="PLACE COLOUR EITHER EMPTY CIRCLE",
    ),
    states("two colours", "PLACE CIRCLE EVERY", may="EMPTY"),
    states("two colours", "^ SOME UNSHADED and SOME SHADED $|^ SOME SHADED and SOME UNSHADED $"),
    states("two colours", "DIVIDE GRID? TWO REGION (ONE SHADED ONE UNSHADED|ONE UNSHADED ONE SHADED)"),
    states("two colours", "SOME CIRCLE GIVEN", unless="EVERY"),
    states("islands apart", ISLAND, "NOT", "ADJACENT", "EVEN (DIAG|CORNER)|INCLUDING DIAG", may="NOT TWO OTHER"),
    states("islands", f"(have|DIVIDE) SOME? {ISLAND}", unless="EVERY"),
    states("islands", ISLAND, f"NOT {SIDE}", "ORTH|EDGE|SHARE", may="TWO OTHER"),
    states(
        "islands",
        ISLAND,
        f"NOT {SIDE} OTHER? ORTH|NOT ORTH ADJACENT|NOT SHARE EDGE|MAY ONLY? ADJACENT OTHER? ONLY? DIAG",
        may="TWO OTHER",
    ),
    states("shade", "^ REST be SHADED $"),
    states("shade,shaded connected", "SHADE SOME? EMPTY? SHADED? have (ONE SIMPLE?|SIMPLE) SHADED $"),
    states("shade", "SHADE", may="SOME EMPTY SHADED UNSHADED CAVE", unless="EVERY"),
    states("rooms", "GRID DIVIDE REGION"),
]
