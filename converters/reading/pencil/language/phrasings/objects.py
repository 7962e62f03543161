"""Statements about stars, lamps, tents and mines."""

from converters.reading.pencil.language.phrasings.common import CELLS, NUMERALS, SIDE, N, states

_CORNERS = "DIAG|CORNER"
PHRASINGS = [
    *(
        phrasing
        for thing in ("STAR", "TENT")
        for phrasing in (
            states(
                f"{thing.lower()} apart",
                thing,
                "NOT",
                "ADJACENT|SHARE",
                f"EVEN ({_CORNERS})|ORTH (OR|and) DIAG|DIAG (OR|and) ORTH|EDGE OR CORNER|INCLUDING DIAG",
                may=f"{thing} NOT TWO OTHER PLACE MAY SHARE EDGE ADJACENT",
            ),
        )
    ),
    states(
        "stars each",
        "STAR",
        "ROW",
        "COLUMN",
        "REGION",
        "EVERY",
        may="STAR PLACE SOME COUNT CLUE OUTSIDE SAME N",
        keep=NUMERALS,
    ),
    states("star number", f"^ {N} STAR $", keep=NUMERALS),
    states("lamps unseen", "NOT", "LAMP", "LIT|SEE|LAMP", "OTHER|TWO", may="LAMP OTHER MAY ANY"),
    states(
        "lamps shine",
        "LAMP",
        "LIT|LAMP",
        "ORTH|ROW COLUMN|ROW OR COLUMN",
        "(NOT? HIDE|AT_MOST) (CONNECTED|VISIT)? NEXT? (SHADED|EDGE)",
        may="SEE STRAIGHT LINE SHADED EDGE DIRECTION LAMP INCLUDING",
    ),
    states("all lit", "EVERY (UNSHADED|EMPTY)* (cell|SQUARE|GRID)", "LIT", may="LAMP UNSHADED EMPTY"),
    states("all lit", "EVERY (UNSHADED|EMPTY)+", "LIT", "AT_LEAST ONE LAMP"),
    states(
        "lamp count",
        "CLUE",
        "COUNT",
        "LAMP",
        "ORTH|FOUR|EDGE",
        f"{SIDE}|AROUND",
        may="CLUE SHADED AT_MOST FOUR PLACE ADJACENT",
    ),
    states("lamp count", "CLUE", "COUNT", "LAMP", "SHARE EDGE|ADJACENT", may="CLUE SHADED"),
    states(
        "tied,tent beside tree",
        "TENT",
        "TREE",
        "PAIR|ONE TENT|ONE TREE",
        "ORTH ADJACENT|ADJACENT ORTH|SHARE EDGE",
        may="TENT TREE PLACE PAIR ONE CONNECTED EMPTY MAY",
    ),
    states(
        "tied,tent beside tree",
        "EVERY TREE",
        "PLACE ONE? TENT",
        "ORTH ADJACENT|SHARE EDGE",
        "CONNECTED|PAIR",
        may="EMPTY",
    ),
    states("tied,tent beside tree", "(CONNECTED|PAIR) ONE? TENT EVERY TREE", "ORTH ADJACENT|SHARE EDGE", may="EMPTY"),
    states("tied", "TENT TREE PAIR|TREE TENT PAIR"),
    states("tent beside tree", "TENT", "TREE", SIDE, may="PLACE"),
    states("tent beside tree", "PLACE ONE TENT ADJACENT EVERY TREE"),
    states("line count", "CLUE", "COUNT", "TENT", "ROW", "COLUMN", may="OUTSIDE PLACE EDGE"),
    states(
        "mine count",
        "CLUE",
        "COUNT",
        "MINE",
        "AROUND|ADJACENT",
        "EIGHT|ORTH (OR|and) DIAG|INCLUDING DIAG",
        may="CLUE AT_MOST EIGHT INCLUDING DIAG ADJACENT",
    ),
    states("mine count", "CLUE", "COUNT", "MINE", "AROUND", may="CLUE", unless="ORTH"),
    states("clues have no mine", "CLUE", "NOT", "MINE", may="PLACE MAY"),
    states("mines in all", f"{N} MINE", "PLACE|TOTAL|GRID", may="PLACE TOTAL EMPTY", unless="EVERY", keep=NUMERALS),
    states("mines in all", f"^ {N} MINE $", unless="cell", keep=NUMERALS),
    states("place mine", "AT_MOST ONE", "MINE", CELLS),
    *(
        states(f"place {thing.lower()}", "PLACE", thing, may="SOME EMPTY UNSHADED", unless="EVERY")
        for thing in ("STAR", "LAMP", "TENT", "MINE")
    ),
]
