"""Statements about shaded cells."""

from converters.reading.english.pencil.phrasings.common import AREA, SHADED_CLUE, apart, states

_DARK = "(SHADED|TETROMINO|SHADE)"
_ALIKE = "ONE_COLOUR|(SAME|ONE) (COLOUR|SHAPE)|EITHER COLOUR"
_EITHER = "SAME (COLOUR|SHAPE)|(EVERY|EITHER|BOTH) COLOUR"
_POOL = "PLACE ANY MAY VISIT ONLY FOUR"
_PIECE = "CONNECTED|ONE (=REGION|=GROUP|=SHAPE|=SHADED $|=UNSHADED $)"
_JOINED = "ONE REGION GROUP SHAPE OTHER CONNECTED VISIT SIMPLE NOT_DIAG"
_PIECES = (
    f"many|SOME (=of)? (=SHADED|=TETROMINO|=SHADE|=CONNECTED|=be)|EVERY {AREA}"
    f"|(cell|SHADED|TETROMINO) =in ONE? {AREA}|CONNECTED =to ONE? (cell|SHADED cell) $"
)


_WALLS = [
    states("shade", f"^ {AREA} be {AREA} (ORTH|CONNECTED)+ SHADED $|^ SHADE (SOME|EMPTY)* have SHADED? {AREA} =many $"),
    states("no shaded 2x2,no unshaded 2x2", "NOT", "POOL", _ALIKE, may=_POOL),
    states("no 2x2 in a region", "NOT", "POOL", "(ONE|SAME|EITHER) REGION", may=_POOL),
    states("no shaded 2x2,no unshaded 2x2", "NOT", "POOL", _DARK, "UNSHADED", may=f"{_POOL} EITHER POOL"),
    states(
        "no shaded 2x2,no unshaded 2x2",
        "EVERY POOL",
        "BOTH COLOUR|(BOTH|AT_LEAST ONE) (SHADED and (AT_LEAST? ONE)? UNSHADED|UNSHADED and (AT_LEAST? ONE)? SHADED)"
        "|AT_LEAST ONE EVERY COLOUR",
    ),
    states("no shaded 2x2", "NOT", "POOL", _DARK, may=f"{_POOL} SHADED TETROMINO REGION GROUP"),
    states("no shaded 2x2", "SHADED NOT CONNECTED POOL"),
    states("no shaded 2x2", "EVERY POOL AT_LEAST ONE UNSHADED"),
    states("no unshaded 2x2", "NOT", "POOL", "UNSHADED", may=_POOL),
    states(
        "shaded reach the edge",
        "SHADED",
        "CONNECTED|ADJACENT|PATH",
        "OUTSIDE|EDGE",
        may="SHADED OTHER VISIT GROUP REGION CONNECTED PATH",
        never="^ EVERY? SHADED =cell =be? =ADJACENT|OTHER and",
    ),
    states(
        "shaded reach the edge",
        "NOT INSIDE SHADED|(SHADED NOT|NOT SHADED) EVERY? (INSIDE|AROUND) UNSHADED?",
        may="GROUP REGION ANY",
    ),
    states("shaded connected,unshaded connected", _EITHER, _PIECE, may=_JOINED, never="(REGION|GROUP) =many"),
    states(
        "shaded connected,unshaded connected",
        "SHADED and EVERY? UNSHADED|UNSHADED and EVERY? SHADED",
        _PIECE,
        "BOTH|EVERY $|EVERY (have|be|CONNECTED)",
        may=_JOINED,
    ),
    *(
        states("shaded connected,unshaded connected", f"LIKEWISE EVERY? {other} $", one, _PIECE, may=_JOINED)
        for one, other in (("SHADED", "UNSHADED"), ("UNSHADED", "SHADED"))
    ),
    states(
        "tetromino each",
        "TETROMINO|FOUR (SHADED|ORTH)* CONNECTED|CONNECTED (GROUP|SHAPE)? FOUR",
        "EVERY REGION|REGION EVERY",
        may="SHADE SHADED PLACE ONE TETROMINO LETTERS GROUP SHAPE FOUR CONNECTED INSIDE",
        never="TETROMINO (ONE|ORTH)* CONNECTED (SHADED|GROUP|SHAPE) $|so (TETROMINO|SHADED|it) (ONE|ORTH)* CONNECTED"
        "|and SHADED ORTH? CONNECTED",
    ),
    states("tetromino", "TETROMINO|GROUP", "FOUR cell", may="GROUP SHAPE CONNECTED SHADED"),
    states("tetromino", "^ LETTERS $|^ have TETROMINO $"),
    states("shaded connected", _DARK, _PIECE, may=f"{_JOINED} SHADE SOME EMPTY SHADED", never=_PIECES),
    states("unshaded connected", "UNSHADED|REST", _PIECE, may=f"{_JOINED} REST UNSHADED", never=_PIECES),
    states(
        "shaded connected,unshaded connected", "SHADED ONE ORTH? CONNECTED? (REGION|GROUP) and UNSHADED have OTHER $"
    ),
    states("unshaded connected", "SHADE SOME", "have ONE CONNECTED (GROUP|REGION) UNSHADED"),
    states(
        "unshaded connected",
        "UNSHADED NOT (APART|DIVIDE) SHADED?|(SHADED|^) NOT (APART|DIVIDE) (UNSHADED|GRID)",
        may="REGION GROUP TWO MORE SOME APART",
    ),
    states("shaded apart,unshaded connected", "DYNASTY", may="SHADE SHADED RULES NORMAL"),
    *apart("shaded apart", "SHADED|SHADE", may="NOT_DIAG"),
    states("shaded apart", "SHADED NOT CONNECTED ORTH $"),
    states(
        "corners may touch",
        "MAY ADJACENT? OTHER? (DIAG|CORNER)|DIAG ADJACENT? MAY|^ but DIAG $",
        may="SHADED ISLAND ADJACENT",
    ),
]

_SEEING = "CLUE TOTAL UNSHADED MAY STRAIGHT LINE INSIDE LOOP DIRECTION SEE ALONG"
_SIGHT = "SEE|CONNECTED ORTH|ORTH CONNECTED"
_NOT_SIGHT = "COUNT =CLUE|EVERY =DIRECTION|CLUE =MAY =be"
_STOPPED = "(HIDE|AT_MOST)+ (CONNECTED|NEXT)* ((OUTSIDE|EDGE) OR)? (SHADED|LOOP) (OR (OUTSIDE|EDGE))?"
_RUNS = "VISIT CLUE RUN GROUP EIGHT AT_MOST CONNECTED AROUND ADJACENT KING ONE SHADED"
_RING = "AROUND|(EIGHT|KING) ADJACENT|ADJACENT (EIGHT|KING|=cell)|in =ADJACENT"
_ONE_RUN = "EVERY CLUE (show|be) (SIZE_WORD|LENGTH)? ONE? (RUN|GROUP)"
_CLUES = [
    states("clues may be shaded", "CLUE (MAY|NEED_NOT) SHADED|MAY SHADE CLUE"),
    states(
        "clues clear",
        "(CLUE|CIRCLE|ARROW)+ (OR QUESTION)? (NOT VISIT? SHADED|be VISIT? UNSHADED)"
        "|NOT SHADE ANY? (CLUE|CIRCLE|ARROW)|NOT (CLUE|CIRCLE) MAY? SHADED|NOT SHADED LINE? in CLUE"
        "|^ NOT CIRCLE $|UNSHADED have EVERY CLUE|SHADED NOT VISIT CLUE|(CLUE|CIRCLE) INSIDE UNSHADED",
        may="CLUE CIRCLE ARROW EMPTY EITHER SHADED",
    ),
    states(
        "two borders",
        "NOT",
        "UNSHADED",
        "LINE|RUN|STRAIGHT",
        "(TWO (OR MORE)?|MORE than ONE|MORE) REGION? EDGE|(THREE (OR MORE)?|MORE than TWO) DIFFERENT? REGION $",
        may="ANY LINE RUN STRAIGHT VISIT CROSS MAY CONNECTED ONE",
        keep="REGION EDGE",
    ),
    states(
        "two borders",
        "UNSHADED",
        "LINE|RUN|STRAIGHT",
        "(AT_MOST|ONLY) (ONE REGION? EDGE|TWO DIFFERENT? REGION $)",
        may="ANY LINE RUN STRAIGHT VISIT CROSS MAY CONNECTED",
        keep="REGION EDGE",
    ),
    states("room count", "CLUE", "COUNT", "SHADED", "REGION", may="INSIDE REGION TOTAL", never="COUNT SHADED =REGION"),
    states(
        "arrow count",
        "CLUE|ARROW",
        "COUNT",
        "SHADED",
        "DIRECTION|ARROW",
        may="CLUE ARROW DIRECTION STRAIGHT TOTAL ROW COLUMN GREY OUTSIDE AT_MOST BETWEEN",
        never="AT_MOST COUNT|(EVERY|ANY) =DIRECTION",
    ),
    states("shaded may be unseen", "ARROW (DIRECTION|SEE|ARROW) VISIT OTHER? CLUE|CLUE NOT BLOCK"),
    states("shaded may be unseen", "MAY|NEED_NOT", "SHADED", "ARROW|COUNT CLUE", may="NOT SOME ANY CLUE ARROW"),
    *(
        states(said, "CLUE", "COUNT", _SIGHT, *itself, *stop, may=_SEEING, never=_NOT_SIGHT)
        for said, itself in (("sight", ()), ("sight,counts itself", ("INCLUDING",)))
        for stop in ((), (_STOPPED,))
    ),
    states("counts itself", "INCLUDING|^ COUNT $", may="CLUE COUNT TOTAL ITSELF"),
    states(
        "walls hide",
        "(SHADED|LOOP) HIDE SEE|SEE HIDE+ (SHADED|LOOP)|NOT SEE (VISIT|BEHIND) SHADED"
        "|^ (HIDE|AT_MOST)+ CONNECTED? NEXT? (SHADED|LOOP)",
        may="OUTSIDE EDGE CLUE",
    ),
    states(
        "runs apart",
        "BETWEEN|APART",
        "(AT_LEAST ONE|ONE OR MORE|with|by) UNSHADED",
        may="MORE ONE TWO CLUE SHADED GROUP RUN UNSHADED DIFFERENT SOME OTHER AROUND",
        never="BETWEEN TWO? CLUE",
    ),
    states(
        "runs",
        "CLUE",
        "SIZE_WORD|LENGTH",
        "RUN|GROUP|CONNECTED",
        "SHADED",
        _RING,
        may=_RUNS,
        unless="ORTH",
        never=SHADED_CLUE,
    ),
    states("runs", "CLUE", "COUNT (RUN|CONNECTED)", "SHADED", _RING, may=_RUNS, unless="ORTH", never=SHADED_CLUE),
    states("runs", "CLUE", _RING, _ONE_RUN, "SHADED", may=f"{_RUNS} COUNT", unless="ORTH"),
    states("any order", "(NEED_NOT|ANY|NOT) GIVEN? ORDER|ORDER CLUE? IRRELEVANT", may="CLUE RUN GROUP MAY ANY"),
    states("tapa elimination", "REMOVE ONE CLUE from EVERY CLUE"),
    states(
        "touching total",
        "CLUE",
        "TOTAL (COUNT|SIZE_WORD)|(SIZE_WORD|COUNT SHADED?) TOTAL",
        f"{AREA}|CONNECTED",
        "ADJACENT|CROSS from|CONNECTED to",
        may="CLUE CIRCLE SHADED CONNECTED COUNT NOT_DIAG GROUP REGION",
    ),
    states(
        "touching total", "CLUE", "COUNT", "SHADED cell ORTH? CONNECTED to", may="CLUE CIRCLE TOTAL VISIT SHADED OTHER"
    ),
]

_SHAPES = [
    states(
        "unlike shapes",
        "NOT",
        "SAME",
        "TETROMINO|SHAPE",
        "ADJACENT",
        may="TWO SHAPE MAY OTHER LETTERS ADJACENT REGION TETROMINO DIFFERENT SHADED NOT_DIAG",
        never="DIFFERENT (SHAPE|TETROMINO)|^ ADJACENT ORTH? REGION|^ NOT? REGION|NOT be in ADJACENT ORTH? REGION",
    ),
    states(
        "unlike shapes",
        "DIFFERENT SHAPE|SHAPE DIFFERENT|be DIFFERENT",
        "TETROMINO",
        "ADJACENT",
        may="TWO LETTERS ANY OTHER REGION DIFFERENT",
        never="ADJACENT ORTH? REGION",
    ),
    states("turns are alike", "^ (INCLUDING|EVEN|AT_MOST) AFTER? TURNED $"),
    states("turns are alike", "TURNED", "SAME|REGARDLESS", may="TURNED COUNT SAME REGARDLESS SHAPE TETROMINO"),
    states("turns are alike", "TURNED NOT (COUNT|REGARDLESS)? DIFFERENT", may="SHAPE TETROMINO"),
    states(
        "two colours",
        "SOME? SHADED (OR|and) SOME? UNSHADED|SOME? UNSHADED (OR|and) SOME? SHADED|TWO COLOUR",
        "EVERY|GRID|^ SOME",
        may="PLACE COLOUR SHADE EITHER EMPTY ONE",
    ),
    states("two colours", "PLACE cell EVERY EMPTY? cell|^ SOME SHADED SOME UNSHADED $|^ SOME UNSHADED SOME SHADED $"),
    states("regions connected", "DIVIDE GRID? TWO ORTH? CONNECTED REGION"),
    states("two colours", "^ ONE SHADED ONE UNSHADED $|^ ONE UNSHADED ONE SHADED $"),
    states("two colours", "DIVIDE", "REGION|GROUP", "SHADED", "UNSHADED", may="ONE TWO REGION GROUP"),
    states(
        "two colours", "^ SOME cell GIVEN $|^ SHADED cell be SHADED $|^ UNSHADED cell be UNSHADED $", unless="EVERY"
    ),
    *apart("islands apart", "ISLAND", "KING"),
    *apart("islands", "ISLAND", may="DIFFERENT"),
    states("islands", "(have|DIVIDE GRID?|be) SOME? ISLAND (and SHADED)?", may="UNSHADED REST CLUE", unless="EVERY"),
    states("islands", "ISLAND", "APART OTHER? by SHADED"),
    states("shade", "^ EVERY? (REST|OTHER) GRID? (be|have) SHADED $"),
    states(
        "shade",
        "SHADE (SOME? UNSHADED =cell|(SOME|GRID)* have UNSHADED $)?",
        may="SOME EMPTY SHADED",
        unless="EVERY",
        never="so",
    ),
    states("shade", "^ SOME cell be SHADED $"),
    states("rooms", "GRID DIVIDE (REGION|RECTANGLE)+|^ (RECTANGLE|REGION) EDGE be REGION $", may="EDGE"),
]

PHRASINGS = [*_WALLS, *_CLUES, *_SHAPES]
