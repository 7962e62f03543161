"""Statements about loops, paths and the circles on them."""

from converters.reading.pencil.language.phrasings.common import CELLS, states

_LINE = "(LOOP|PATH|LINE)"
_DRAWING = "DRAW LINE LOOP SIMPLE ONE ONLY"

_LINES = [
    states(
        "no crossing",
        "NOT (ADJACENT OR?)? (CROSS|BRANCH) (OR? (CROSS|BRANCH|ADJACENT))* (ANY? OTHER (LINE|PATH))?",
        _LINE,
        may="CROSS BRANCH OTHER NOT TWO",
        unless="ORTH",
    ),
    states("no touching", "NOT ADJACENT", "LOOP"),
    states("no crossing", "NOT (VISIT (ANY|ONE|DOT)? TWICE|TWICE? VISIT SAME|SHARE)", _LINE, may="TWO OTHER DOT TWICE"),
    states("no crossing", "NOT VISIT+", "TWO|MORE than ONE", "PATH|LINE"),
    states("no crossing", "AT_MOST (ONCE|ONE PATH|ONE LINE)", "VISIT", may="LOOP PATH LINE MAY VISIT"),
    states(
        "circles visited",
        "VISIT",
        "EVERY CIRCLE|EVERY (SHADED|UNSHADED) OR? (WHITE_CIRCLE|BLACK_CIRCLE)",
        "LOOP|LINE",
        may=f"{_DRAWING} VISIT",
    ),
    states(
        "rest visited,some loop",
        "EVERY (REST|EMPTY|UNSHADED|OTHER)+",
        "VISIT",
        "LOOP",
        may=f"{_DRAWING} VISIT CENTRE ONCE",
    ),
    states("all visited,some loop", f"EVERY {CELLS}", "VISIT", "LOOP", may=f"{_DRAWING} VISIT CENTRE ONCE"),
    states("all visited", f"EVERY {CELLS}", "VISIT", may="PATH LINE ONE VISIT ONCE", unless="ORTH"),
    states("cells may be skipped", "NEED_NOT|SOME MAY", "VISIT|EMPTY", CELLS, may="LOOP PATH LINE VISIT EMPTY"),
    states("rest visited,some loop,shade", "EVERY (EMPTY|REST|OTHER)+", "EITHER? SHADED OR VISIT? LOOP"),
    states("clues inside", "CLUE", "INSIDE LOOP", may="CLUE"),
    states(
        "clues unvisited", "NOT VISIT+", "CLUE|GREY|ARROW", may="LOOP PATH LINE CLUE GREY ARROW QUESTION OTHER SOME"
    ),
    states("clues unvisited", "^ SOME GREY $"),
    states("shaded unvisited", "NOT VISIT+", "SHADED", "LOOP", may="ANY"),
    states(
        "side count",
        "CLUE",
        "COUNT",
        "EDGE|LINE|GRID_LINE",
        "(VISIT|have|be) LOOP|LOOP (VISIT|ALONG)|DRAW|AROUND",
        may="CLUE LOOP INSIDE AROUND VISIT LINE EDGE FOUR AT_MOST ADJACENT ALONG DRAW",
    ),
    states(
        "grid lines",
        "ALONG EDGE SOME? cell|ALONG cell EDGE|GRID_LINE|DOT",
        "DRAW|LOOP|CONNECTED",
        may=f"{_DRAWING} SOME CONNECTED ADJACENT PAIR BETWEEN ALONG VISIT",
        unless="EVERY",
    ),
    states(
        "cell centres",
        "VISIT|CONNECTED|BETWEEN (CENTRE|ADJACENT|ORTH)",
        f"CENTRE|{CELLS}|ORTH",
        _LINE,
        may=f"{_DRAWING} PATH VISIT CONNECTED CENTRE ADJACENT SOME",
        unless="EVERY",
    ),
    states("some loop", "LOOP", "DRAW|have|ONE|SIMPLE", may=_DRAWING, unless="EVERY SQUARE"),
    states(
        "pairs linked",
        "CONNECTED",
        "(SAME|PAIR) (CLUE|LETTER)|(CLUE|LETTER) SAME",
        may="LETTER ADJACENT DRAW PATH LINE SIMPLE PAIR SAME ONE TWO CLUE CIRCLE",
    ),
    states("paths", "DRAW", "PATH|LINE", may="SIMPLE SOME", unless="EVERY"),
]

_AT_PEARL = "LOOP LINE PATH VISIT CIRCLE"
_PEARLS = [
    states("black turn", "BLACK_CIRCLE", "TURN", may=_AT_PEARL),
    states(
        "black straight beside",
        "BLACK_CIRCLE",
        "(CROSS|STRAIGHT) AT_LEAST TWO",
        "(BOTH|EVERY) DIRECTION|FLANK",
        may=_AT_PEARL,
    ),
    states("white straight", "WHITE_CIRCLE", "STRAIGHT|NOT TURN", may=_AT_PEARL),
    states(
        "black straight beside",
        "BLACK_CIRCLE",
        "STRAIGHT|NOT TURN",
        "FLANK|(BOTH|TWO) ADJACENT",
        may=f"{_AT_PEARL} BLACK_CIRCLE BOTH TWO EITHER ADJACENT NEXT",
    ),
    states("black straight beside", "BLACK_CIRCLE", "NOT TURN", "ONE_FLANK|EITHER ADJACENT", may=_AT_PEARL),
    states(
        "white turn beside",
        "WHITE_CIRCLE",
        "TURN",
        "AT_LEAST (ONE|ONCE)|ONE OR BOTH",
        "FLANK|ONE_FLANK|ADJACENT",
        may=f"{_AT_PEARL} WHITE_CIRCLE TWO ADJACENT NEXT",
    ),
    states(
        "white turn beside",
        "WHITE_CIRCLE",
        "TURN",
        "ONE_FLANK (WHITE_CIRCLE|CIRCLE)? (OR BOTH)?",
        may=f"{_AT_PEARL} WHITE_CIRCLE",
    ),
]

PHRASINGS = [*_PEARLS, *_LINES]
