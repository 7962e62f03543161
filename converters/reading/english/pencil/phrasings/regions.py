"""Statements about regions and their sizes, and about buildings."""

from converters.reading.english.pencil.phrasings.common import NUMERALS, N, apart, states

_AREA = "(REGION|RECTANGLE|ISLAND)"
_SIZE = "SIZE_WORD (COUNT UNSHADED? cell)?|COUNT (CONNECTED|ORTH|UNSHADED)* cell"
_IN_AREA = "CLUE SAME RECTANGLE REGION ISLAND INSIDE CIRCLE VISIT TOTAL INCLUDING"
_RANGE = f"(BETWEEN ONE and|ONE (to|dash|VISIT|AT_MOST)?) (N|{N})"
_CUTTING = "DRAW LINE GRID_LINE EDGE ALONG REGION SIMPLE CONNECTED SOME"

_REGIONS = [
    states(
        "size,equal sizes apart",
        "EVERY (ORTH? CONNECTED REGION|REGION ORTH? CONNECTED) SAME CLUE have (COUNT cell|SIZE_WORD CLUE) $",
    ),
    states("size", "EVERY CLUE be ORTH? CONNECTED? REGION of COUNT SAME CLUE"),
    states("size,fill numbers", "PLACE EVERY cell SIZE_WORD REGION $"),
    states("size", "CLUE", _AREA, _SIZE, may=_IN_AREA, never="TOTAL CLUE|CLUE =TOTAL|TOTAL SIZE_WORD"),
    states(
        "one clue each,size",
        f"EVERY (ORTH|CONNECTED)* {_AREA}|{_AREA} EVERY",
        "ONE CLUE",
        _SIZE,
        may=_IN_AREA,
        unless="TOTAL",
    ),
    states("island size", "CLUE COUNT CONNECTED UNSHADED cell"),
    states(
        "one clue each",
        f"EVERY (ORTH|CONNECTED)* {_AREA}|{_AREA} EVERY",
        "ONE (SHADED? CIRCLE CLUE?|CLUE)",
        may="ONLY INSIDE CIRCLE",
    ),
    states("one clue each", "EVERY", _AREA, "ONE CLUE", never=f"EVERY ONE CLUE|CLUE {_AREA} $"),
    states("one clue each", f"^ ONE (CLUE|CIRCLE) EVERY {_AREA} $|^ EVERY ONE CLUE {_AREA}? $", _AREA),
    states("islands", "^ NOT ISLAND EMPTY $"),
    states("own area", f"EVERY? CLUE (be (in|to)|VISIT) (ONE|DIFFERENT)? {_AREA} $"),
    *apart("equal sizes apart", "REGION", "SAME (SIZE_WORD|COUNT|CLUE)", may="DIFFERENT"),
    states(
        "equal sizes apart", "ADJACENT", "REGION", "DIFFERENT (SIZE_WORD|COUNT cell)|SIZE_WORD DIFFERENT", may="TWO ANY"
    ),
    states(
        "any clues",
        "REGION",
        "MAY|NEED_NOT|SOME",
        "ANY COUNT|MORE|NOT (have|ANY)* CLUE|EMPTY|SOME CLUE",
        may="CLUE SAME ZERO ONE TWO NOT INCLUDING MAY SOME MORE EVEN ANY",
        never="DIFFERENT|NOT MAY|^ SOME REGION =many =have MORE",
    ),
    states("any clues", "REGION", "NEED_NOT", "CLUE"),
    states("any clues", "CLUE MAY be SAME REGION"),
    states("any clues", "HIDE REGION", "MAY", may="ANY REGION SIZE_WORD NOT CLUE INCLUDING NEXT HIDE MAY EMPTY"),
    states("any clues", "INSIDE? SOME cell CLUE|SOME CLUE GIVEN", unless="EVERY"),
    states("fill numbers", "PLACE EVERY REGION SAME CLUE|CLUE (ONE|SAME)? REGION be SAME $"),
    states(
        "unclued are free",
        "NOT CLUE|EMPTY|OTHER REGION",
        "MAY (AROUND|ADJACENT)? ANY (COUNT|CLUE)|IRRELEVANT",
        may="LINE EDGE REGION CIRCLE SHADED LAMP ADJACENT AROUND MAY ANY LOOP",
    ),
    states("regions connected", "^ (EVERY|BOTH) REGION ORTH? CONNECTED ORTH? $"),
    states(
        "rectangles",
        "DIVIDE|EVERY REGION|DRAW|VISIT EVERY? GRID",
        "RECTANGLE",
        may=f"{_CUTTING} DIVIDE SQUARE_SHAPED",
        never="RECTANGLE be SQUARE_SHAPED|SQUARE_SHAPED RECTANGLE",
    ),
    states("rectangles", "DRAW RECTANGLE AROUND CLUE"),
    states("divide", "DIVIDE|DRAW", "REGION", may=f"{_CUTTING} DIVIDE"),
    states("divide", f"^ EVERY cell (be|VISIT) ONE? {_AREA} $|{_AREA} NOT CROSS OTHER? $|{_AREA} VISIT EVERY GRID"),
]

_TOWER = "(BUILDING|CLUE|ONE|it)?"
_LINES = "ROW OR? EVERY? COLUMN|COLUMN OR? EVERY? ROW"
_BUILDINGS = [
    states(
        "latin square",
        _LINES,
        _RANGE,
        "ONCE|NOT REPEAT|EVERY",
        may="CLUE HEIGHT BUILDING PLACE ONCE",
        keep=NUMERALS,
    ),
    states(
        "latin square",
        _LINES,
        "NOT (CLUE|HEIGHT|BUILDING|MAY|ANY)* (REPEAT|TWICE)|ONCE|DIFFERENT|ONE EVERY (CLUE|HEIGHT)",
        may="CLUE HEIGHT BUILDING ANY PLACE GROUP SAME",
    ),
    states("latin square", _LINES, "NOT", "SAME (HEIGHT|CLUE)", may="CLUE BUILDING ANY SAME MAY TWICE TWO"),
    states("latin square", _LINES, "EVERY (CLUE|HEIGHT) GROUP NOT REPEAT"),
    states("latin square", "LATIN", may="PLACE RULES NORMAL"),
    states("fill numbers", _RANGE, may="PLACE CLUE BUILDING HEIGHT EMPTY N SIZE VISIT", keep=NUMERALS),
    states("fill numbers", "PLACE", "CLUE|BUILDING", "EVERY|GRID", may="EMPTY"),
    states("fill numbers", "N", "SIZE_WORD|WIDTH|COUNT (ROW|COLUMN|cell)|EDGE LENGTH", "GRID|ROW", may="COLUMN ROW"),
    states(
        "buildings seen",
        "CLUE",
        "OUTSIDE|DIRECTION|EDGE|from",
        "COUNT",
        "SEE",
        may="BUILDING CLUE OUTSIDE MAY SEE DIRECTION ROW COLUMN EDGE ALONG LINE",
        never="CLUE INSIDE",
    ),
    states(
        "buildings seen",
        "CLUE OUTSIDE|OUTSIDE CLUE",
        "COUNT",
        "TALLER CLUE? than EVERY CLUE? BEFORE",
        may="CLUE ROW COLUMN DIRECTION",
    ),
    states(
        "heights", "CLUE|EVERY cell", "BUILDING|HEIGHT", may="HEIGHT INSIDE CLUE SAME BUILDING", never="SAME HEIGHT"
    ),
    states("heights", "CLUE BUILDING (COUNT|DIFFERENT) HEIGHT|REGARDLESS CLUE BUILDING? HEIGHT"),
    states(
        "taller hide",
        f"TALLER {_TOWER} HIDE SEE? (EVERY|ANY)? SHORTER|SHORTER {_TOWER} be (HIDE|BEHIND)+ TALLER"
        f"|BUILDING HIDE (EVERY|ANY)? SHORTER|NOT SEE SHORTER? {_TOWER} BEHIND TALLER"
        f"|SHORTER {_TOWER} (BEHIND TALLER {_TOWER} (NOT SEE|HIDE)|NOT SEE BEHIND TALLER)",
        may="BUILDING CLUE ONE BEHIND IN_FRONT SEE",
    ),
    states("taller hide", "BUILDING SEE", "TALLER (EVERY|ANY)|NOT TALLER", "BEFORE|IN_FRONT", may="ONLY BUILDING MAY"),
    states("taller hide", "BUILDING SEE ONLY? EVERY BUILDING? (BEFORE|IN_FRONT) SHORTER", may="ONLY"),
]

PHRASINGS = [*_REGIONS, *_BUILDINGS]
