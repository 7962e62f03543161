"""The openers, what is said of each topic, and whole clauses."""

from converters.reading.english.paths.facts.common import (
    ADJECTIVE,
    BOTH_CELLS,
    BOX_BORDERS,
    CENTRES,
    COUNTS,
    DIGITS,
    EVERY,
    IN_BOX,
    IN_GRID,
    LINE,
    MARKS,
    NOUN_PHRASE,
    OFF_LINE,
    ON_CELL,
    ON_LINE,
    PASS,
    PLACE,
    ROOK,
    SIMPLE,
    SORT,
    STORY,
    THING,
    TIMES,
    VISIT,
    N,
    Piece,
    on,
)
from converters.reading.english.paths.facts.line import ENDS, SHAPE, VISITS

OPENERS = [
    Piece(f"(SOLVER|TASK)? DRAW {LINE}", NOUN_PHRASE, topic="line"),
    Piece(f"SHADE SOME? CELL {IN_GRID}? (WHERE IT)? FORM {LINE}", f"{NOUN_PHRASE}", topic="line"),
    Piece(f"SHADE {LINE}|JOIN {CENTRES} {IN_GRID}? FORM {LINE}|{STORY} BY DRAW {LINE}", NOUN_PHRASE, topic="line"),
    Piece(f"DRAW {ADJECTIVE}* CLOSED {ADJECTIVE}* MARK", NOUN_PHRASE, topic="line"),
    Piece(
        f"{LINE} THIN? DRAWN|SOME CELL {IN_GRID}? FORM {LINE}|DRAW MARK BETWEEN {CENTRES} FORM {LINE}",
        NOUN_PHRASE,
        topic="line",
    ),
    Piece(f"EXIST {LINE}", f"{NOUN_PHRASE}; loop exists", topic="line"),
    Piece(f"{ADJECTIVE}+ PATH", NOUN_PHRASE, topic="line"),
    Piece(f"JOURNEY ({THING}|WALKER {THING}?) TO? REACH {PLACE}", "@1 snake start; @2 snake goal", topic="line"),
    Piece(f"{LINE} BE HIDDEN {IN_GRID}", NOUN_PHRASE, topic="line"),
    Piece("(EACH|BOTH|ALL|TWO)? (PATH|WALKER|SOLVER) BOTH?", topic="line"),
    Piece(f"WALKER {THING} REACH {PLACE}", "@1 snake start; @2 snake goal", topic="line"),
    Piece(f"WALKER BOTH? REACH {PLACE}", "@0 snake start; @1 snake goal", topic="line"),
    Piece(
        f"JOIN EACH? (TWO OF?)? SAME SHADED_ADJECTIVE? {MARKS} (WITH|BY DRAW?) {LINE}",
        f"{NOUN_PHRASE}; @ snake pairs",
        topic="line",
    ),
    Piece(f"JOIN TWO {MARKS} (WITH|BY DRAW?) {LINE}", "snake; @ snake ends", topic="line"),
    Piece("AS_WELL MOVE ORTHOGONAL PAUSE (PATH|WALKER|IT)", "loop moves: orthogonally", topic="line"),
    Piece("(PATH|BOTH|TWO)* END (AND END)? ((OF PATH)|PAUSE? OF THAT)?", topic="ends"),
    Piece(BOTH_CELLS, topic="sides"),
    Piece("ONE END OF PATH", topic="end"),
    Piece("PATH? START AND END (CELL|POINT)? (OF PATH)?", topic="ends"),
    Piece(f"{BOX_BORDERS} DIVIDE (EACH|BOTH)? PATH WAY? IN SEGMENT", "loop segments", topic="segments"),
    Piece(
        "(ON EACH? PATH PAUSE?)? (DIGIT (ON|IN))? (EACH|ALL)? SEPARATELY? PATH? SEGMENT ((OF|ON) PATH)?",
        topic="segments",
    ),
    Piece(f"(ALL|EACH|BOTH|the =TWO)? {MARKS} {IN_GRID}? ALL?", topic="marks"),
    Piece(f"{EVERY}? (BULB (OF {EVERY}? MARK)?|MARK BULB)", topic="marks"),
    Piece(f"DIGIT (IN|ON) EACH? {MARKS}|MARK DIGIT", topic="clues"),
    Piece(f"{EVERY}? {DIGITS}", topic="digits"),
    Piece(f"{EVERY} BOX", topic="boxes"),
]

PIECES = {
    "line": [*SHAPE, *ENDS, *VISITS],
    "ends": [
        Piece(f"BE (MARKED? (AS|BY|WITH|IN|ON))? {PLACE} (AND {PLACE})?", "@ snake ends", topic="line"),
        Piece("BE NOT MARKED?|BE? DEDUCE (BY SOLVER)?", "snake", topic="line"),
        Piece(f"BE MARKED? PAUSE (AS|BY|WITH) {PLACE}", "@ snake ends", topic="line"),
    ],
    "sides": [on(ON_LINE, "@ loop covers", "@ loop meets: 0"), on(OFF_LINE, "@ loop meets: 0")],
    "end": [Piece(f"BE (MARKED? (AS|BY|WITH|IN|ON))? {PLACE}", "@ snake ends: one", topic="line")],
    "marks": [
        on(ON_LINE, "@all loop passes: belong", "@ loop passes: not", ""),
        on(OFF_LINE, "@all loop passes: not"),
        on(f"BE ON PATH PAUSE? SEMICOLON? (AND|BUT)? {MARKS} BE? NOT", "@1 loop passes: belong; @2 loop passes: not"),
        on(f"BE VISIT ({TIMES} BY PATH|BY PATH {TIMES})", "@all loop enters: #"),
        on(f"(CONTAIN|HAVE) {N} (PATH CELL|CELL (ON|OF) PATH)", "@all loop meets: #"),
        on("BE EITHER? (ON OR OFF|OFF OR ON|ON PATH OR OFF) (PATH|IT)", may=""),
        on(
            f"(DIVIDE|BE BETWEEN|JOIN) ONE? {ON_CELL} (FROM|AND|TO) ONE? (NOT PATH CELL|CELL? (OFF|NOT ON) (PATH|IT))",
            "@ loop meets: 1",
        ),
        on("SHOW SOME CELL WHERE PATH TURN", "@ loop turns"),
        on("BE INSIDE PATH", "@all loop encloses"),
        on("BE OUTSIDE_OF PATH", "@all loop encloses: not"),
        on(
            "(BE|SHOW) (TWO|BOTH)? (END (AND END)?|START AND END) OF PATH|(BE|SHOW) PATH TWO? END (AND END)?",
            "@ snake ends",
        ),
        on("(BE|SHOW) START OF PATH", "@ snake start"),
        on("ONLY BE MOVE THROUGH IN DIRECTION THAT? (MARK|IT) BE? POINT", "@1 one-way"),
    ],
    "boxes": [
        on(ON_LINE, "loop in every box", may=""),
        on(f"BE VISIT ({TIMES} (BY PATH)?|BY PATH {TIMES})", "loop enters: #"),
        on(f"(CONTAIN|HAVE) {N} (PATH CELL|CELL (ON|OF) PATH)", "loop in every box: #"),
        on(f"(CONTAIN|HAVE) {N} PATH? SEGMENT", "loop enters: #; about loop segments"),
    ],
    "digits": [on(ON_LINE, "loop takes: #", "loop avoids: #", ""), on(OFF_LINE, "loop avoids: #")],
    "clues": [
        on(
            f"{COUNTS} CELL (IN|OF|ON) (THAT|WORD)? PATH? SEGMENT|SHOW LENGTH_OF OF THAT? PATH? SEGMENT {IN_BOX}?",
            "@ loop segment count",
        ),
        on(f"{COUNTS} (TIMES PATH TURN|TURN PATH DRAW?|PATH? TURN) {IN_BOX}", "@ loop box count: turns"),
        on(f"{COUNTS} TIMES? (THAT DIGIT|IT) BE (ON|IN) PATH", "@ loop digit count"),
        on(
            f"{COUNTS} OF? NUMBER? AROUND CELL (CONTAIN|HAVE|WITH|BE) (PATH? TURN (OF PATH)?)",
            "@ loop turns around: #",
        ),
        on(f"{COUNTS} TIMES PATH VISIT (THAT|WORD)? BOX", "@ loop box count: visits"),
        on(f"{COUNTS} CELL (THAT? PATH VISIT {IN_BOX}|(IN|OF) THAT? BOX THAT? {ON_LINE})", "@ loop box count"),
        on(
            f"{COUNTS} PATH? CELL (IN|ON) ALL? STRAIGHT PATH? SEGMENT EXTEND THAT? CELL"
            " PAUSE INCLUDING CELL WHERE PATH TURN PAUSE? AND INCLUDING (CELL|MARK) ITSELF ONCE?",
            "@1 loop arms",
        ),
    ],
    "segments": [
        on("(EACH|ALL)? (WITH|HAVE|OF|SUM TO) (SAME SUM|SAME (DIGIT|VALUE))", "loop same sum: segment"),
        on(f"(EACH|ALL)? SUM TO EITHER? {N}", "loop sum: segment #"),
        on("(EACH|ALL)? (WITH|HAVE|OF) SAME PRODUCT", "loop same product: segment"),
        on(f"(EACH|ALL)? (HAVE|CONTAIN|BE|OF) ({N} CELL LONG?|LENGTH)", "loop length: segment #"),
    ],
}

CLAUSES = [
    Piece(
        f"{BOTH_CELLS} BE? EITHER? BE? BOTH BE? ON PATH PAUSE? OR BOTH BE? (OFF (PATH|IT)?|NOT ON (PATH|IT))",
        "@ loop all or none",
    ),
    Piece(
        f"ONE (OF TWO?)? CELL (JOIN BY|DIVIDE BY|TOUCH|ADJACENT TO?|OF|ON EITHER SIDE OF) EACH? {MARKS} BE ON PATH"
        " (PAUSE? AND OTHER BE (OFF PATH?|NOT (ON PATH)?))?",
        "@ loop meets: 1",
    ),
    Piece("HOW_MANY PATH? TURN BE DIFFERENT IN EACH BOX", "loop box counts: turns different"),
    Piece("HOW_MANY PATH? TURN BE SAME IN EACH BOX", "loop box counts: turns same"),
    Piece("HOW_MANY PATH CELL BE DIFFERENT IN EACH BOX", "loop box counts: different"),
    Piece("HOW_MANY PATH CELL BE SAME IN EACH BOX", "loop box counts: same"),
    Piece(
        "EACH? DIGIT (ON|IN) PATH (SHOW|COUNT) HOW_MANY TIMES? (THAT DIGIT|IT) BE (ON|IN) (THAT|SAME)? PATH",
        "loop counting",
    ),
    Piece(
        "IF PATH (VISIT|MOVE THROUGH) BOX VARIABLE PAUSE DIGIT VARIABLE BE (ON|PART_OF) PATH (IN THAT BOX)?",
        "loop box digit: if",
    ),
    Piece("(IN|FOR) EACH? BOX VARIABLE PAUSE? DIGIT VARIABLE BE (ON|PART_OF) PATH (IN THAT? BOX)?", "loop box digit"),
    Piece(
        "BOX BE NUMBERED RANGE? IN READING_ORDER (PAUSE? RANGE|FROM GRID_CORNER TO GRID_CORNER)?", "about loop|snake"
    ),
    Piece(f"NOT {EVERY} CELL BE (VISIT (BY PATH)?|(ON|PART_OF) PATH)", ""),
    Piece("WORD? FROM ONE END (OF PATH)? TO OTHER", "loop either way"),
    Piece("(DIAGONALLY TOUCH?|TOUCH DIAGONALLY|DIAGONAL_WORD TOUCH?) BE FINE", "no touching: may diagonally"),
    Piece("(DIAGONAL_WORD MOVE|MOVE DIAGONALLY) BE NOT FINE", ROOK),
    Piece("EACH CELL MAY? BE VISIT (AT_MOST ONCE)|NOT CELL MAY? BE VISIT (AGAIN|TWICE)", SIMPLE),
    Piece(f"ONLY {DIGITS} MAY? {ON_LINE}|(PATH CELL|ALL CELL ON PATH) CONTAIN ONLY? {DIGITS}", "loop only: #"),
    Piece(f"SOME CELL (IN|OF) EACH {MARKS} BE (NOT (VISIT BY|ON|PART_OF)|OFF) PATH", "@ loop misses"),
    Piece("BOX VARIABLE (CONTAIN|HAVE) VARIABLE HOW_MANY? PATH CELL", "loop box length"),
    Piece("IN (EACH|ONE)? BOX PAUSE? (EACH|ALL) PATH? SEGMENT HAVE SAME SUM", "loop box sums"),
    Piece("SUM MAY (BE? DIFFERENT|WORD) (FROM BOX TO|BETWEEN|(IN|FOR) (EACH|DIFFERENT)) BOX", "about loop box sums"),
    Piece(
        f"EACH_TIME PATH {PASS} BOX PAUSE DIGIT (ON|IN) THAT? (SEGMENT|VISIT) (SUM TO|HAVE) SAME (SUM|DIGIT)"
        "|EACH VISIT (OF PATH)? TO BOX HAVE SAME SUM",
        "loop segments; loop same sum: segment",
    ),
    Piece(f"IF (IT|PATH) CROSS {BOX_BORDERS} PAUSE PARITY CHANGE", "loop parity: border"),
    Piece(
        "DIGIT IN MARK (ON|OFF) PATH SHOW HOW_MANY MARK (ON|OFF) PATH CONTAIN THAT DIGIT", "@1 loop counting marks: #"
    ),
    Piece(
        "(EACH|ALL)? (CELL (THAT BE)? (NOT (ON|PART_OF)|OFF) PATH|NOT PATH CELL) (BE ABLE|BE)? ORTHOGONAL? (JOIN"
        "|REACH) ORTHOGONAL? TO?"
        " (GRID BORDER|BORDER OF GRID)",
        "reach the edge: off the loop",
    ),
    Piece(f"DRAW NOT {DIGITS} (ON|IN) PATH", "loop avoids: #"),
    Piece(f"IN EACH BOX PAUSE? PATH {VISIT} {N} CELL", "loop in every box: #"),
    Piece(f"LENGTH_OF OF PATH BE {N} CELL?", "loop length: #"),
    Piece("LENGTH_OF OF PATH BE? DEDUCE (BY SOLVER)?|PATH OF PATH DEDUCE (BY SOLVER)?", ""),
    Piece(f"EACH PATH? SEGMENT (OF PATH)? IN EACH? BOX SUM TO {N}", "loop segments; loop sum: segment #"),
    Piece(f"{EVERY}? (DIGIT|CELL) INSIDE PATH (BE|CONTAIN) {SORT} DIGIT?", "loop encloses only: #"),
    Piece(
        f"{EVERY}? NOT PATH CELL (FORM ONE? ORTHOGONAL JOIN (SPACE|BOX|WORD)|BE ORTHOGONAL JOIN)",
        "loop leaves one area",
    ),
    Piece(f"ALL {DIGITS} PAUSE? AND ONLY (THEM|DIGIT) PAUSE? {ON_LINE}", "loop takes: #; loop only: #"),
    Piece(f"ALL SORT DIGIT PAUSE? AND NOT SORT DIGIT PAUSE? {ON_LINE}", "loop takes: #1; loop avoids: #2"),
    Piece(f"{EVERY}? (DIGIT|CELL) (THAT BE)? (NOT ON|OFF) PATH (BE|CONTAIN) ALL? {SORT} DIGIT?", "loop leaves only: #"),
    Piece("(SUM|PRODUCT) BE? DEDUCE (BY SOLVER)?", "about loop region sum|loop same sum|loop same product|same sum"),
    Piece("PATH LENGTH_OF BE? DEDUCE (BY SOLVER)?", ""),
    Piece("(DIGIT ON)? PATH OBEY FOLLOWING RULES", "", topic="line"),
    Piece(
        f"{EVERY}? CELL {IN_GRID}? BE EITHER ON PATH OR (OFF (PATH|IT)|NOT|IN (ONE OF SOME)? NOT PATH BOX)"
        " (PAUSE WORD OF ORTHOGONAL JOIN CELL (THAT BE BORDER BY PATH CELL (OR|AND) BORDER OF GRID)? PAUSE)?",
        "",
    ),
    Piece("MASYU (TO PATH)?", "loop; loop moves: orthogonally; loop masyu"),
    Piece(
        f"IN EACH BOX PAUSE PATH CONTAIN DIGIT (THAT SHOW|SHOW) (LENGTH_OF OF PATH|HOW_MANY PATH CELL) {IN_BOX}",
        "loop own length: box",
    ),
    Piece("SAME RULES? WORD SEPARATELY? (FOR|TO) (OTHER PATH|PATH)", "about snakes"),
    Piece("(SUM|PRODUCT|WORD VALUE?) MAY (BE DIFFERENT|WORD) (FOR|BETWEEN) (DIFFERENT|EACH|TWO)? (PATH|WALKER)", ""),
    Piece(
        "IF SEGMENT (CONTAIN|HAVE|BE) ONLY? ONE CELL LONG? PAUSE THAT? DIGIT (ACT|BE) (SUM|PRODUCT)",
        "about loop same sum|loop same product|loop region sum",
    ),
    Piece("RESULT OF PRODUCT ALL? DIGIT (ON|IN) SEGMENT WORD?", "about loop same product|loop product"),
    Piece("DIRECTION (OF PATH)? BE? DEDUCE (BY SOLVER)?", "loop either way"),
    Piece(
        "NOT SIZE (SPACE|MARK|WORD)? (OF CELL)? MAY? (BE (ON|PART_OF|VISIT BY) PATH|(CONTAIN|CONSIST) ONLY? PATH CELL)",
        "loop no 2x2",
    ),
]
"""Whole clauses, which need no opener."""
