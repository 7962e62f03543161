"""Statements about loops, paths and the circles on them."""

from converters.reading.english.pencil.phrasings.common import SHADED_CLUE, states

_LINE = "(LOOP|PATH|LINE)"
_DRAWING = "DRAW LINE LOOP PATH SIMPLE ONE ONLY VISIT NOT_DIAG"
_STEPPING = f"{_DRAWING} CONNECTED CENTRE ADJACENT BETWEEN"
_ON = "VISIT|CONNECTED|INCLUDING|be in|have"
_OFF = "NOT (LOOP|be)* (VISIT|in|CROSS)"
_FAULT = "(CROSS|BRANCH|DIVIDE)"
_OPEN = "(REST|EMPTY|UNSHADED|OTHER)"

_CROSSINGS = [
    states(
        "no crossing",
        f"NOT (ADJACENT OR?)? ANY? {_FAULT} (OR? NOT? ({_FAULT}|ADJACENT))* (ANY? OTHER {_LINE})?",
        _LINE,
        may="CROSS BRANCH OTHER NOT TWO MAY DIFFERENT",
        unless="ORTH GIVEN",
        never=f"^ {_LINE}? {_FAULT}|{_FAULT} (=comma)? (=and|=but) (=CROSS|=BRANCH)",
    ),
    states("no crossing", f"NOT {_LINE} MAY? {_FAULT} (OR? ({_FAULT}|ADJACENT))* (ANY? OTHER {_LINE}?)?"),
    states("no touching", "NOT ADJACENT", "LOOP", never="cell"),
    states("no crossing", "NOT", "VISIT", "TWICE", may="LOOP PATH LINE ANY ONE SAME DOT MAY VISIT"),
    states("no crossing", "NOT", "SHARE|VISIT SAME", "cell|DOT", "PATH", may="PATH TWO OTHER ANY MAY DIFFERENT"),
    states("no crossing", "NOT", "TWO|MORE ONE", "PATH", "VISIT|have|SHARE|be (in|to)", may="MAY VISIT"),
    states(
        "no crossing", "AT_MOST (ONCE|ONE PATH)|MAY (ONLY VISIT ONCE|VISIT (ONCE|ONE PATH))", may="LOOP PATH MAY VISIT"
    ),
]

_VISITS = [
    states(
        "circles visited", _ON, "(EVERY|VISIT) CIRCLE", "LOOP", may=f"{_STEPPING} INCLUDING", unless="GIVEN ADJACENT"
    ),
    states("circles visited", _ON, "EVERY GIVEN? CIRCLE", "LOOP", may=f"{_DRAWING} ONCE CENTRE"),
    states("circles visited", _ON, "EVERY (WHITE_CIRCLE BLACK_CIRCLE|BLACK_CIRCLE WHITE_CIRCLE)", "LOOP", may=_DRAWING),
    states(
        "rest visited",
        f"(EVERY {_OPEN}+|REST {_OPEN}*) (NOT (VISIT|SHADED|have)? (CLUE|ARROW|SHADED) (OR (CLUE|SHADED))?)?",
        _ON,
        "LOOP",
        may=f"{_STEPPING} ONCE EMPTY",
        never="(UNSHADED|EMPTY) ADJACENT",
    ),
    states(
        "rest visited",
        f"(EVERY|ANY|REST) {_OPEN}* cell {_OPEN}* LOOP? {_OFF} LOOP? (NOT CLUE)? be SHADED"
        f"|SHADE (EVERY|ANY|REST) {_OPEN}* cell LOOP? {_OFF} LOOP?|^ {_OPEN}* cell LOOP? {_OFF} LOOP? be SHADED"
        "|EVERY NOT VISIT (EMPTY|UNSHADED)? cell be SHADED|SHADE EVERY NOT VISIT",
        may="EMPTY",
    ),
    states("rest visited", "SHADE (EVERY? REST|EVERY OTHER) EMPTY? (EXCEPT CLUE)? $"),
    states("rest visited", f"EVERY {_OPEN}+", "EITHER? (SHADED OR VISIT? (ONE|SIMPLE)* LOOP|VISIT? LOOP OR SHADED)"),
    states("all visited", "EVERY =cell|EVERY GRID|CENTRE EVERY cell", _ON, _LINE, may=f"{_DRAWING} CENTRE ONCE"),
    states("all visited", "EVERY =cell", "VISIT", may="ONCE", unless="ORTH"),
    states("all visited", "PATH", "DRAW|VISIT", "EVERY GRID", may="VISIT"),
    states("all visited", "^ NOT cell MAY? be (EMPTY|NOT VISIT) $"),
    states("all dots visited", "EVERY GRID? =DOT", "VISIT|be in", "LOOP", may="ONCE", unless="GIVEN"),
    states("cells may be skipped", "NEED_NOT|MAY", "VISIT|EMPTY|DRAW", "cell|DOT|GRID", may="LOOP PATH VISIT SOME"),
    states("cells may be skipped", "(cell|DOT) MAY be NOT VISIT $", may="SOME"),
    states(
        "clues inside", "CLUE", "INSIDE LOOP|LOOP (INSIDE|AROUND)|INSIDE $", may="CLUE DRAW ONE SIMPLE", unless="COUNT"
    ),
    states("clues inside", "INSIDE EVERY CLUE|^ LOOP have EVERY CLUE"),
    states(
        "clues unvisited",
        f"{_OFF}|^ NOT (CLUE|GREY)|LOOP =NOT",
        "CLUE|GREY|ARROW",
        may="LOOP PATH CLUE GREY ARROW QUESTION OTHER SOME ANY VISIT SHADED",
        never=f"in $|{SHADED_CLUE}",
    ),
    states("clues unvisited", "^ SOME GREY $"),
    states("shaded unvisited", f"{_OFF}|NOT =SHADED", "SHADED|GREY", "LOOP", may="ANY VISIT"),
    states("given steps", "LOOP MAY? GIVEN|GIVEN LOOP", may="SOME MAY LOOP VISIT", unless="EVERY"),
]

_LINES = [
    states(
        "side count",
        "CLUE",
        "COUNT",
        "EDGE|LINE|GRID_LINE|LOOP AROUND",
        "LOOP|DRAW|AROUND|VISIT|ADJACENT|LINE",
        may="CLUE LOOP INSIDE AROUND VISIT LINE EDGE GRID_LINE FOUR AT_MOST ADJACENT ALONG DRAW",
        never="INSIDE LOOP|AT_MOST COUNT|in GRID $|^ CLUE COUNT EDGE =of =LOOP $|COUNT (FOUR|AROUND|ADJACENT)* =cell",
    ),
    states(
        "grid lines",
        "(ALONG|in|VISIT|by) EDGE SOME? cell|cell EDGE|GRID_LINE|DOT|ALONG (EDGE|LINE|GRID)",
        "DRAW|LOOP|CONNECTED|DIVIDE",
        may=f"{_DRAWING} SOME CONNECTED ADJACENT PAIR BETWEEN ALONG DOT GRID_LINE RULES",
        unless="EVERY",
        never="VISIT GIVEN? =DOT|GIVEN",
    ),
    states(
        "cell centres",
        "(VISIT|CONNECTED|BETWEEN|from|have) ADJACENT? (CENTRE|cell|ORTH)|ORTH CONNECTED",
        "LOOP|PATH",
        may=f"{_STEPPING} SOME NEXT",
        unless="EVERY GIVEN",
    ),
    states("cell centres", "^ VISIT BETWEEN ADJACENT ORTH? cell $"),
    states("cell centres", "NOT (VISIT DIAG|DIAG (VISIT|LOOP|PATH))|DIAG (VISIT|LOOP|PATH) NOT", may="LOOP PATH"),
    states(
        "cell centres", "LOOP", "SOME (EMPTY|UNSHADED) cell|CENTRE (EMPTY|UNSHADED) cell", may=_DRAWING, unless="EVERY"
    ),
    states("one loop", "LOOP", "DRAW|have|ONE|SIMPLE", may=_DRAWING, unless="EVERY GIVEN", never="^ VISIT"),
    states(
        "pairs linked",
        "(SAME|PAIR) CLUE|CLUE (SAME|PAIR)|CLUE OTHER SAME",
        "CONNECTED|BETWEEN|PAIR",
        may=f"{_STEPPING} PAIR SAME TWO CLUE CIRCLE OTHER SOME",
        never="SOME (PAIR|SAME|CLUE)|LOOP|^ CONNECTED EVERY? SAME CLUE ONE PATH $",
    ),
    states("paths", "^ EVERY CLUE be TWICE $|^ CLUE be in PAIR $"),
    states("paths", "DRAW|have|MAY TURN", "PATH", may="SIMPLE SOME", unless="EVERY"),
]

_AT_PEARL = "LOOP VISIT CIRCLE"
_CONVERSE = "EVERY (=TURN|=STRAIGHT)|(TURN|STRAIGHT) (=cell|=comma)? (=be|=have) (=WHITE_CIRCLE|=BLACK_CIRCLE)"
_BOTH_WAYS = "FLANK|(BOTH|TWO|EVERY) (ADJACENT|DIRECTION)"
_PEARLS = [
    states("black turn", "BLACK_CIRCLE", "TURN", may=f"{_AT_PEARL} INSIDE", never=_CONVERSE),
    states("white straight", "WHITE_CIRCLE", "STRAIGHT|NOT TURN", may=f"{_AT_PEARL} CROSS", never=_CONVERSE),
    states("white straight", "WHITE_CIRCLE", "STRAIGHT", "NOT TURN", may=_AT_PEARL),
    states(
        "black straight beside",
        "BLACK_CIRCLE",
        "(CROSS|STRAIGHT) AT_LEAST TWO",
        _BOTH_WAYS,
        may=f"{_AT_PEARL} STRAIGHT CROSS",
    ),
    states(
        "black straight beside",
        "BLACK_CIRCLE",
        "STRAIGHT|NOT TURN",
        f"(AT_LEAST? ONE (MORE|OTHER)? =cell)? ({_BOTH_WAYS})|ADJACENT =cell",
        may=f"{_AT_PEARL} BLACK_CIRCLE BOTH EITHER ADJACENT NEXT FLANK",
        never="exactly",
    ),
    states(
        "black straight beside",
        "BLACK_CIRCLE",
        "NOT TURN",
        "ONE_FLANK|EITHER ADJACENT",
        may=f"{_AT_PEARL} BLACK_CIRCLE EITHER",
    ),
    states(
        "white turn beside",
        "WHITE_CIRCLE",
        "TURN",
        "AT_LEAST (ONE|ONCE)|(ONE|EITHER) OR BOTH",
        "FLANK|ONE_FLANK|ADJACENT|NEXT|EDGE",
        may=f"{_AT_PEARL} WHITE_CIRCLE TWO ADJACENT NEXT EDGE",
        never="AT_LEAST ONCE FLANK|AT_LEAST ONE TURN FLANK",
    ),
    states(
        "white turn beside",
        "WHITE_CIRCLE",
        "TURN",
        "ONE_FLANK (WHITE_CIRCLE|CIRCLE)? (OR MAY? BOTH)?",
        may=f"{_AT_PEARL} WHITE_CIRCLE EITHER",
        never="exactly",
    ),
]

_ANIMALS = [
    states("sheep inside", "SHEEP", "INSIDE LOOP?|LOOP INSIDE"),
    states("wolves outside", "WOLF", "OUTSIDE LOOP?|NOT INSIDE LOOP?"),
]

PHRASINGS = [*_PEARLS, *_CROSSINGS, *_VISITS, *_LINES, *_ANIMALS]
