"""Statements about regions and their sizes, and about buildings."""

from converters.reading.pencil.language.phrasings.common import CELLS, ISLAND, NUMERALS, SIDE, N, states

_AREA = "(REGION|RECTANGLE|GROUP)"
_SIZE = f"SIZE_WORD (COUNT {CELLS})?|COUNT {CELLS}"
_RANGE = f"ONE (to|dash|VISIT|AT_MOST)? (N|{N})"
PHRASINGS = [
    states("island size", "CLUE", ISLAND, _SIZE, may="CLUE SAME"),
    states("island size", f"CLUE VISIT? {ISLAND} COUNT UNSHADED? {CELLS}"),
    states("size,equal sizes apart", "EVERY ORTH? CONNECTED (GROUP|REGION) SAME CLUE have COUNT cell $"),
    states("size,fill numbers", "PLACE EVERY cell SIZE_WORD REGION $"),
    states("size", "CLUE", _AREA, _SIZE, may="CLUE SAME RECTANGLE REGION INSIDE CIRCLE"),
    states("one clue each", f"EVERY {_AREA}|^ {_AREA} EVERY", "ONE (CLUE|CIRCLE|BLACK_CIRCLE)", may="ONLY"),
    states(
        "equal sizes apart",
        "NOT",
        "(REGION|GROUP) SAME (SIZE_WORD|COUNT|CLUE)|SAME SIZE_WORD (REGION|GROUP)",
        SIDE,
        may="TWO MAY OTHER",
    ),
    states("equal sizes apart", f"{SIDE}", "REGION", "DIFFERENT SIZE_WORD", may="TWO"),
    states(
        "any clues", "REGION", "MAY", "ANY COUNT|OR MORE|MORE than ONE|NOT CLUE", may="CLUE SAME ZERO ONE NOT INCLUDING"
    ),
    states("any clues", "HIDE REGION", "MAY", may="ANY REGION SIZE_WORD NOT CLUE INCLUDING NEXT HIDE MAY"),
    states(
        "unclued are free",
        "NOT CLUE|EMPTY",
        "MAY",
        "ANY COUNT",
        may="LINE EDGE REGION CIRCLE SHADED LAMP ADJACENT AROUND",
    ),
    states("regions connected", "^ EVERY REGION ORTH? CONNECTED ORTH? $"),
    states("rectangles", "DIVIDE|EVERY REGION", "RECTANGLE", may="DRAW LINE GRID_LINE ALONG REGION SIMPLE CONNECTED"),
    states("divide", "DIVIDE", "REGION", may="DRAW LINE GRID_LINE ALONG REGION CONNECTED", unless="SQUARE"),
    states("any clues", "INSIDE? SOME cell CLUE|SOME CLUE GIVEN", unless="EVERY"),
    states(
        "latin square",
        "ROW",
        "COLUMN",
        "NOT (CLUE|HEIGHT)? (REPEAT|TWICE)|ONCE|DIFFERENT",
        may="CLUE HEIGHT BUILDING ANY PLACE GROUP",
    ),
    states("latin square", "ROW", "COLUMN", _RANGE, "ONCE|NOT REPEAT", may="CLUE HEIGHT BUILDING PLACE", keep=NUMERALS),
    states("latin square", "LATIN", may="PLACE RULES NORMAL"),
    states("fill numbers", "PLACE", _RANGE, may="CLUE BUILDING HEIGHT EMPTY N SIZE", keep=NUMERALS),
    states("fill numbers", "PLACE", "CLUE|BUILDING", "EVERY|GRID", may="EMPTY"),
    states("fill numbers", "N", "SIZE_WORD|COUNT (ROW|COLUMN)|EDGE LENGTH", "GRID|ROW", may="COLUMN"),
    states(
        "buildings seen",
        "CLUE",
        "OUTSIDE|DIRECTION",
        "COUNT",
        "SEE",
        may="BUILDING CLUE OUTSIDE MAY SEE DIRECTION ROW COLUMN EDGE ALONG",
    ),
    states(
        "buildings seen",
        "CLUE OUTSIDE",
        "COUNT",
        "TALLER CLUE? than EVERY CLUE? BEFORE",
        may="CLUE ROW COLUMN DIRECTION",
    ),
    states("heights", "CLUE", "BUILDING", may="HEIGHT INSIDE"),
    states(
        "taller hide",
        "TALLER (BUILDING|CLUE|ONE)? HIDE SHORTER|SHORTER (BUILDING|CLUE|ONE)? be HIDE+ TALLER",
        may="BUILDING CLUE ONE HIDE",
    ),
]
