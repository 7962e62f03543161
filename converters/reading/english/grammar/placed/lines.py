"""Facts about a loop, a snake or several paths. What holds of the digits along one is for `lists`."""

from converters.reading.english.grammar.chart import Kinds
from converters.reading.english.grammar.placed.phrases import EVERY, IN_GRID

_SIMPLE = "about loop|snake|snake ends|snake start|snake pairs"
_DRAW = "(DRAW | LOCATE | SHADE | place | 'create' | 'make' | 'trace' | 'determine' | 'there' <!must> be | GRID have)"
_PASS = "(VISIT | (MOVE | have | GROUP)? THROUGH | CROSS | COVER | 'enter-' | have !in)"
_GO = "(MOVE | 'go' | 'goes' | 'run' | 'pass' | 'passes')"
_GRID = "(GRID | 'maze')"
_CELLS = "SOME? Stepped? ADJACENT? cell"
_ON = "(be ('on' | 'in' | SEGMENT of | (VISIT | 'used') by) | have 'on' | 'lie_on' | 'lies_on' | 'belong-' to?) TRACK"
_OFF = "(be OFF_TRACK | be NOT ('on' | 'in' | SEGMENT of | VISIT by) TRACK)"
_OTHERS = "OTHER TRACK?"
_BORDERS = "BOX BORDER"

FACTS = (
    f"{_DRAW} Drawn {IN_GRID} Deeds?",
    f"({EVERY}? TRACK | <a/an> Drawn | 'traveller') Deeds",
    f"(joined (CENTRE of)? {_CELLS} | SHADE SOME? cell) {IN_GRID} (to | so it) have Drawn Deeds?",
    "Clause",
)

LINES: Kinds = {
    "Drawn": {
        "loop": "Look* (DIRECTED [directed] Look*)? (Named? LOOP | (CLOSED | 'looping') Look* (PATH | Named))",
        "snake": "Look* Named? PATH",
    },
    "Named": {"@ loop as": "$NAMED | $THERMO"},
    "Look": {
        "": "Stepped | ONE | THIN | NOT BRANCH | UNBROKEN | HIDE | 'secret' | CORRECT | CLOSED !PATH | and",
        "loop crossing: not": "NOT 'self'? (OVERLAP | CROSS) | 'simple' | 'self' AVOID",
        "loop length": "$NUMBER cell LONG? | $LENGTH",
        "snakes": "!ONE $NUMBER",
    },
    "Stepped": {"loop moves: orthogonally": "CONNECTED | ORTHOGONAL joined?"},
    # What is said of the line. After a "not", a verb with no "must" and no ending of its own is left open.
    "Deeds": {"": "(Deed | Freed)* (Denied (<finite> Deeds)?)?"},
    "Deed": {"": "(and | but)? that? it? Must"},
    "Freed": {"": "(and | but)? that? it? (!NEED_NOT MAY Allowed ((OR | and) Allowed)* | MAY Unasked)"},
    "Denied": {"": "(and | but)? that? it? (be? NOT | have NOT) Never (OR? NOT? Never)*"},
    "Must": {
        "": (
            f"Unknown | {_GO}? (in | THROUGH) {_GRID} | VISIT {_GRID}",
            "THIN | (be | have) Drawn | by LOCATE Drawn | be Look+",
            f"{_GO}? from cell CENTRE? to cell CENTRE? | {_GO}? BETWEEN (cell CENTRE? | CENTRE of cell)",
            f"(of | have | joined | {_GO}? THROUGH | VISIT) (CENTRE of)? {_CELLS} {IN_GRID}",
            f"ONLY? {_GO} ONLY? {IN_GRID} Stepped ONLY? {IN_GRID} (but? NOT DIAGONALLY)?",
            f"{_GO}? from Start to Goal | START (in | from) Start | END in Goal | Walker REACH Goal",
            "(be | APPLY) all? Named (and Named)* RULES?",
            f"{_PASS} Passed (and | but) Avoided",
            "Roaming | Turning",
        ),
        "@ snake start; @ snake goal": "START and END (in | with) End",
        "@ snake ends": f"({_GO}? BETWEEN | !PARTING joined) End (and End)? | Ends be (GIVEN? (by | in | be))? End",
        "loop ends in box": "START and END in BOX $NUMBER",
        "loop ends on": "START and END in Such",
        "@ loop middle": "have Marks in CENTRE",
        "loop moves: orthogonally diagonally": f"{_GO} (from cell to cell)? (Corners | be KING)",
        "loop moves: diagonally": f"ONLY {_GO} DIAGONALLY | {_GO} ONLY DIAGONALLY",
        "loop": f"({_GO}? THROUGH | VISIT) (CENTRE of)? $PLAIN_CELL",
        "loop same parity": f"{_GO} in cell of SAME PARITY",
        "loop only moves": f"(ONLY {_GO} | {_GO} ONLY) Ways",
        "loop length": f"(be | have | {_PASS}) Amount cell LONG? | be $LENGTH | (have | of | with) LONG of? Amount",
        "@ one-way": f"ONLY {_PASS} $THIS in DIRECTION that? (ARROW | it) be? POINT",
    },
    "Roaming": {
        "loop everywhere": f"{_PASS} {EVERY} cell {IN_GRID} (!AT_MOST_ONCE ONCE)? (EXCEPT (<the> NUMBER)? Such)?",
        "@ loop everywhere": f"{_PASS} {EVERY} cell {IN_GRID} EXCEPT Marks",
        "loop in every box": f"{_PASS} (Amount cell (in | of))? {EVERY} (of? NUMBER)? BOX {IN_GRID} 'at_least_once'?",
        "loop in every row": f"{_PASS} (Amount cell (in | of))? {EVERY} ($ROW | $COLUMN) (and {EVERY}? $COLUMN)?",
        "loop enters": f"{_PASS} (and REENTER)? {EVERY} BOX Times",
        "loop skips boxes: only": f"{_PASS} {EVERY} BOX EXCEPT BOX Amount",
        "@ loop passes": f"!COVER {_PASS} !cell AllMarks | {_PASS} {EVERY} cell (with | that? have) $THIS",
        "@ loop covers": f"{_PASS} ({EVERY} cell (of | in) | {EVERY}? BULB [bulb] of) Marks | COVER {EVERY} Marks",
        "@ loop encloses": "ENCLOSE AllMarks",
        "loop encloses only": "(ONLY ENCLOSE | ENCLOSE ONLY) Such",
        "@ loop meets": f"{_PASS} Amount cell (of | in) {EVERY} Marks",
        "@ loop enters": f"{_PASS} (and REENTER)? {EVERY} Marks Times",
        "@ loop passes: not": f"(AVOID {EVERY}? | {_PASS} NOT) !digit (BULB [bulb] of)? AnyMarks",
        "loop takes": f"!MADE_OF {_PASS} {EVERY} !digit Such",
        "loop takes; loop only": f"be have {EVERY} (<the> Such | !SORT !LEVEL Such)",
        "loop avoids": f"(AVOID {EVERY}? | {_PASS} NOT) Such",
        "loop only": f"(ONLY {_PASS} | {_PASS} ONLY (of | THROUGH)?) Such",
    },
    "Flanks": {"": "TWO? cell (joined | 'before' (and | OR) 'after' it? | ADJACENT it in TRACK)"},
    "Passed": {"@ loop passes": f"{EVERY} Marks"},
    "Avoided": {"@ loop passes: not": "NOT AnyMarks"},
    "Turning": {
        "@ loop turns": f"(BRANCH in | {_GO} STRAIGHT [straight] (THROUGH | in)) AllMarks",
        "@ loop pearl": (
            f"BRANCH in AllMarks (and | but) {_GO} STRAIGHT THROUGH all? Flanks",
            f"{_GO} STRAIGHT [straight] THROUGH AllMarks (and | but) BRANCH in SOME of? Flanks",
        ),
        "loop turn count": "BRANCH Times | BRANCH in each cell that? it VISIT [straight 0]",
        "loop turns on": "BRANCH in Such",
        "loop turns only on": "(ONLY BRANCH | BRANCH ONLY) in Such",
        "loop straight on": f"{_GO} STRAIGHT (THROUGH | in) Such",
    },
    "Never": {
        _SIMPLE: f"('branch-' | DIVIDE | 'overlap') ITSELF? | {_PASS} SAME? cell (TWICE | DOUBLE) | REENTER cell",
        "about snakes|snake pairs": f"(CROSS | OVERLAP) {_OTHERS} | 'share' cell",
        "loop crossing: not": "'self'? (CROSS | 'intersect-') ITSELF?",
        "loop moves: orthogonally": f"{_GO} DIAGONALLY",
        "loop never moves": f"{_GO} Ways",
        "no touching": "TOUCH (OR (CROSS | OVERLAP))? ITSELF (Corners [diagonally] | ORTHOGONAL [orthogonally])?",
        "no touching: may diagonally": "TOUCH ITSELF EXCEPT DIAGONALLY",
        "snakes apart": f"TOUCH {_OTHERS} (Corners [diagonally] | ORTHOGONAL [orthogonally])",
        "loop no 2x2": f"{_PASS} QUAD",
        "loop walls": f"{_PASS} of? $COLOUR? 'maze'? WALL",
        "loop wall corners": f"{_GO} DIAGONALLY THROUGH (END | CORNER) ((OR | slash) (END | CORNER))? of WALL",
        "loop skips boxes": f"{_PASS} BOX Amount",
        "loop enters: at most 1": f"{_PASS} BOX (TWICE | DOUBLE) | REENTER BOX",
        "loop on digits": f"{_PASS} EMPTY cell",
        "@ loop passes: not": f"{_PASS} (cell (of | in))? (BULB [bulb] of)? AnyMarks",
        "loop avoids": f"{_PASS} Such",
        "@ loop turns: not": "'turn' in AnyMarks",
        "loop straight on": "'turn' in Such",
    },
    "Allowed": {
        "": f"ONLY? {_GO} Stepped | TOUCH OTHER (and ITSELF)?",
        "loop moves: may diagonally": f"{_GO} (DIAGONALLY | Corners)",
        "loop crossing": "CROSS ITSELF",
        "loop may touch": "TOUCH ITSELF (ORTHOGONAL | Corners)?",
        "no touching: may diagonally": "(TOUCH ITSELF? | so) ONLY? DIAGONALLY (but? NOT ORTHOGONAL)?",
    },
    "Unasked": {"": f"{_PASS} {EVERY} (cell | BOX | THIS)"},
    "Ways": {"": "(OR? and? (UP [up] | BOTTOM [down] | LEFT [left] | RIGHT [right]))+"},
    "Ends": {"": "(TWO | all)? (END | SHAFT and TAIL | START and END)"},
    "Walker": {"@ snake start": "[@walker]"},
    "Start": {"@ snake start": "End"},
    "Goal": {"@ snake goal": "End"},
    "End": {
        "": (
            "(<a/an> [some] | <!a/an>) (OTHER | TWO)? (Mark | $CELLS) | $UNKNOWN",
            "(TOP (LEFT [@top left] | RIGHT [@top right]) | BOTTOM (LEFT [@bottom left] | RIGHT [@bottom right])) "
            f"CORNER? cell? {IN_GRID}",
        )
    },
    # Clauses whose subject is not the line.
    "Clause": {
        "": f"NOT {EVERY} cell {_ON} | LONG of TRACK Unknown",
        "snake; loop exists": "('there' <must> (be | have) | it <must> be POSSIBLE to DRAW) PATH Deeds",
        "@ snake pairs; snake": "joined each? TWO? SAME SHADED_ADJECTIVE? Mark (with | by) PATH",
        "@ snake ends": (
            "(TRACK Ends | Ends of TRACK) be (GIVEN? (by | in | be | with))? End",
            "<!exactly/precisely> ONE END of TRACK [1] be (by | in | with)? End",
            "TWO? Marks (be | show) (Ends of TRACK | TRACK Ends)",
        ),
        "@ loop passes: belong": f"Marks {_ON}",
        "@ loop passes: not": f"Marks ({_OFF} | NOT {_ON}) | NOT Mark MAY? {_ON}",
        "@ loop encloses": "Marks be? (ENCLOSED | OUTSIDE [not] of? TRACK)",
        "@ loop meets": (
            f"{EVERY} Marks have Amount TRACK cell | Amount cell (of | in) each Mark {_ON}",
            f"$ONE cell (TOUCH | joined by?) each? Mark {_ON} Rest?",
        ),
        "@ loop all or none": (
            "TWO? cell (TOUCH | joined by?) CLUE? (OR? Mark)+ be? "
            "EITHER? all be? in TRACK OR all be? (OFF_TRACK | OFF it)"
        ),
        "@ loop misses": f"SOME cell (in | of) each Mark {_OFF}",
        "loop takes": f"{EVERY} Such {_ON}",
        "loop avoids": f"{EVERY}? Such ({_OFF} | NOT {_ON}) | NOT Such MAY? {_ON}",
        "loop only": f"ONLY Such MAY? {_ON}",
        "loop in every box": f"{EVERY} BOX ({_ON} | have (Amount TRACK cell | SOME SEGMENT of TRACK))",
        "loop enters": f"{EVERY} BOX (be (VISIT | 'entered') Times (by TRACK)? | have Amount TRACK? SEGMENT)",
        "loop box digit": f"(IF TRACK VISIT [if] | in) each? BOX VARIABLE digit VARIABLE {_ON} (in that? BOX)?",
        "loop box counts": "HOW_MANY TRACK (cell | BRANCH [turns]) be ($SAME | $DIFFERENT) in each BOX",
        "loop length": "LONG of TRACK be Amount cell?",
        "loop no 2x2": f"NOT QUAD MAY? ({_ON} | be COVER by TRACK)",
        "loop segments": f"{_BORDERS} DIVIDE each? TRACK in SEGMENT Summed? | TRACK be DIVIDE in SEGMENT by {_BORDERS}",
        "loop; loop moves: orthogonally; loop masyu": "NORMAL? 'masyu' RULES APPLY",
        "no touching: may diagonally": "(DIAGONALLY | DIAGONAL) TOUCH be? MAY",
        "loop counting": "each? digit in TRACK show HOW_MANY TIMES? (that digit | it) have in TRACK",
        "loop parity: border": f"IF (it | TRACK) CROSS {_BORDERS} PARITY CHANGE",
        "loop segments; loop same sum: segment": f"IF? TRACK {_PASS} BOX digit in that SEGMENT SUM to SAME SUM",
        "about loop box sums": "SUM MAY DIFFERENT from BOX to BOX",
        "loop box sums": "in each? BOX each SEGMENT have SAME SUM",
        "loop either way": "DIRECTION (of TRACK)? Unknown",
        "about loop|snake": "BOX be digit RANGE? in NORMAL? READ ORDER",
    },
    "Summed": {"loop same sum: segment": "(each of)? (that | with) (have SAME SUM | SUM to SAME SUM | SAME SUM)"},
    "Rest": {"": f"and OTHER ({_OFF} | be NOT)"},
}
