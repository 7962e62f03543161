"""Statements about stars, lamps, tents and mines."""

from converters.reading.english.pencil.phrasings.common import NUMERALS, N, apart, states

_STARS = [
    *apart("star apart", "STAR", may="KING", unless="ORTH"),
    states("star apart", "EIGHT? cell AROUND STAR NOT (OTHER|ANY)? STAR"),
    states("star apart", "NOT STAR", "KING", may="MAY APART OTHER STAR"),
    states(
        "stars each",
        "STAR",
        "ROW",
        "COLUMN",
        "REGION",
        "EVERY",
        may="STAR PLACE SOME COUNT CLUE OUTSIDE SAME N EMPTY",
        keep=NUMERALS,
        never="OR|SOME (=ROW|=COLUMN|=REGION)",
    ),
    states("star number", f"^ {N} STAR $", keep=NUMERALS, unless="cell"),
    states("star number", "N|COUNT STAR", "GIVEN|OUTSIDE", may="CLUE OUTSIDE"),
    states("place star", "STAR", "(SIZE_WORD|VISIT) ONE cell|AT_MOST ONE STAR? EVERY cell"),
]

_LIT = "(LIT|SEE|LAMP)"
_RAYS = "ORTH|ROW OR? COLUMN|COLUMN OR? ROW|STRAIGHT"
_SHINING = "SEE STRAIGHT LINE SHADED EDGE OUTSIDE DIRECTION LAMP LIT INCLUDING ITSELF SAME UNSHADED VISIT ALONG CROSS"
_LAMPS = [
    states(
        "lamps unseen",
        "NOT",
        "LAMP",
        _LIT,
        may="LAMP OTHER MAY ANY TWO PLACE",
        never="NOT cell|cell =NOT =be (LIT|SEE)",
    ),
    states(
        "lamps shine",
        "LAMP",
        _RAYS,
        "(NOT? (HIDE|AT_MOST)|EXCEPT HIDE|to) (HIDE|CONNECTED|VISIT|ADJACENT)* NEXT? (SHADED|EDGE|OUTSIDE|HIDE)",
        may=f"{_SHINING} EITHER",
        never="HIDE UNSHADED|UNSHADED =cell (=be)? =HIDE",
    ),
    states(
        "lamps shine",
        "LAMP",
        _LIT,
        _RAYS,
        may=_SHINING,
        unless="SHADED EDGE OUTSIDE",
        never="LAMP LIT (OTHER|EVERY) LAMP|LAMP LIT LAMP =in",
    ),
    states("lamps shine", "LAMP LIT ITSELF|^ LAMP NOT VISIT SHADED"),
    states("all lit", "PLACE LAMP (EMPTY|UNSHADED)? HIDE EVERY (EMPTY|UNSHADED)? cell LIT"),
    states(
        "lamps shine",
        f"SHADED HIDE ({_LIT}|it $)|{_LIT} HIDE+ SHADED|LAMP NOT VISIT+ SHADED",
        may="OUTSIDE EDGE SEE LIT",
    ),
    states(
        "all lit",
        "EVERY (UNSHADED|EMPTY|REST)* (cell|GRID)",
        _LIT,
        may="LAMP UNSHADED EMPTY PLACE SOME",
        never="EVERY LAMP|(have|PLACE) LAMP (in EVERY|$)",
    ),
    states("all lit", "EVERY (UNSHADED|EMPTY)* cell EITHER? have LAMP OR (LIT|SEE) (ONE|LAMP)?"),
    states("all lit", "EVERY (UNSHADED|EMPTY)* cell", "LIT|SEE", "AT_LEAST ONE LAMP (OR have (ONE|LAMP))?"),
    states(
        "lamp count",
        "CLUE",
        "COUNT",
        "LAMP",
        "ADJACENT|AROUND",
        may="CLUE SHADED UNSHADED AT_MOST FOUR PLACE ADJACENT NOT_DIAG EDGE",
        never="AT_MOST COUNT|CLUE =in =UNSHADED",
    ),
]

_TENTS = [
    *apart("tent apart", "TENT", may="KING", unless="ORTH"),
    states(
        "tied,tent beside tree",
        "TENT",
        "TREE",
        "ADJACENT|ORTH",
        may="TENT TREE PLACE PAIR ONE CONNECTED EMPTY NOT_DIAG ADJACENT SOME DIFFERENT",
        never="^ (PLACE|EVERY)? TENT (ADJACENT|ORTH)+ ONE? TREE $|SOME (=TREE|=TENT)|EVERY =cell"
        "|TREE =be =ADJACENT ORTH? ONE|DIFFERENT (TREE|TENT) $",
    ),
    states("tent beside tree", "TENT", "TREE", "ADJACENT", may="PLACE NOT_DIAG", never="TREE TENT"),
    states("place tent", "TENT MAY ADJACENT ORTH? (OTHER|MORE than ONE|SOME|MORE) TREE"),
    states("tied", "TENT", "TREE", "PAIR|CONNECTED|ONE|COUNT", may="PAIR ONE PLACE COUNT SAME MAY"),
    states("tied", "EVERY (TREE have TENT|TENT be TREE)"),
    states(
        "line count",
        "CLUE",
        "COUNT",
        "TENT",
        "(ADJACENT)? ROW OR? COLUMN|LINE|OUTSIDE",
        may="OUTSIDE PLACE EDGE ALONG LINE ROW COLUMN",
    ),
    states("place tent", "TENT", "NOT", "in TREE|SAME cell TREE", may="PLACE", unless="ORTH"),
]

_MINES = [
    states(
        "mine count",
        "CLUE",
        "COUNT",
        "MINE",
        "AROUND|ADJACENT|THREE_BY_THREE",
        may="CLUE AT_MOST EIGHT KING ADJACENT AROUND REGION GROUP CENTRE HIDE PLACE TOTAL",
        unless="ORTH",
        never="AT_MOST COUNT|COUNT GROUP|ADJACENT (REGION|GROUP)",
    ),
    states("clues have no mine", "CLUE", "NOT", "MINE", may="PLACE MAY ANY HIDE"),
    states(
        "mines in all",
        f"{N} HIDE? MINE",
        may="PLACE TOTAL EMPTY HIDE",
        keep=NUMERALS,
        never="^ cell|EVERY (cell|GRID|EMPTY)",
    ),
    states("mines in all", f"COUNT MINE {N} $", may="TOTAL", unless="EVERY", keep=NUMERALS),
    states("place mine", "(AT_MOST|NOT MORE) ONE", "MINE", "cell|EVERY $", may="MAY"),
    states(
        "mine total", "GIVEN COUNT MINE|COUNT MINE (GIVEN|OUTSIDE)", may="PLACE EMPTY TOTAL OUTSIDE", unless="EVERY"
    ),
]

PHRASINGS = [
    *_STARS,
    *_LAMPS,
    *_TENTS,
    *_MINES,
    *(
        states(
            f"place {thing.lower()}",
            "PLACE|SOME|be in",
            thing,
            may=f"SOME EMPTY MAY ANY ONLY {more}",
            never="EVERY cell",
        )
        for thing, more in (("STAR", ""), ("LAMP", "UNSHADED"), ("TENT", ""), ("MINE", "HIDE"))
    ),
]
