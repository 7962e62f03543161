"""The ways of saying each fact about a drawn line.

A sentence is a row of pieces. An opener says what is talked about: the line, its ends, its segments, some marks or
some digits. Each piece after it is one fact about that, and means what it says for the mood that it stands in.

A meaning is rules with `;` between, or nothing for a remark. A rule is `relation: arguments`, in which `#` stands for
the numbers of the piece and its opener, and `#1` for the first. `@` before a rule makes it about their marks, `@all`
only if all such marks are meant, `@1` and `@2` about the first and second, and `@0` about a picture with no name.
"""

from __future__ import annotations

from typing import NamedTuple


class Piece(NamedTuple):
    pattern: str
    must: str | None = None
    never: str | None = None
    may: str | None = None
    topic: str = ""
    """What the pieces after it are about, if that changes."""
    noun: bool = False
    """It ends in a noun, which a "that" after it would narrow down."""


def _on(pattern: str, must: str | None = None, never: str | None = None, may: str | None = None) -> Piece:
    return Piece(pattern, must, never, may, noun=True)


NOUN_PHRASE = "describe"
"""The meaning of a piece whose adjectives say what kind of line it is."""
_EVERY = "(EACH|ALL)"
_N = "(NUMBER|ONE|TWO|BOUND|SOME|SET|RANGE)"
_TIMES = "(ONCE|TWICE|SOME|(NUMBER|BOUND|SET|TWO) TIMES|AT_MOST ONCE)"
_NEIGHBOURING = "(ORTHOGONAL PAUSE? (JOIN|ADJACENT)?|JOIN|ADJACENT)"
_ADJECTIVE = "((ONE|TWO|NUMBER|THIN|SIMPLE|UNCROSSED|CLOSED|DIRECTED|HIDDEN|LENGTH|ORTHOGONAL JOIN?) PAUSE? AND?)"
_IN_GRID = "((IN|ON|THROUGH) GRID|IN_GRID)"
_LINE = f"{_ADJECTIVE}* MARK? PATH"
_CELLS = f"SOME? {_NEIGHBOURING}? CELL"
_CENTRES = f"(CENTRE OF {_CELLS}|SOME? CELL CENTRE|{_CELLS})"
_CELL_TO_CELL = (
    "(FROM ((CELL|DIGIT) CENTRE? TO (CELL|DIGIT) CENTRE?|ONE CELL TO (WORD|OTHER))|BETWEEN (CELL CENTRE?|CENTRE OF"
    " CELL))"
)
_ONE_MARK = "(MARKED? MARK (CLUE|CELL)?)"
_MARKS = (
    f"((CELL (WITH|CONTAIN|THAT CONTAIN|MARKED (WITH|BY)|(THAT BE)? (IN|ON))|DIGIT IN)? {_ONE_MARK} ((PAUSE|AND"
    f"|OR)+ {_EVERY}?"
    f" {_ONE_MARK})*)"
)
_THING = "(UNKNOWN|WORD)"
_PLACE = (
    f"((OTHER|ONE|TWO|DIFFERENT)? ({_MARKS}|GRID_CORNER (CORNER|CELL)? (OF GRID)?|{_THING}+ (PAUSE MARK PAUSE?|IN"
    f" MARK)|{_THING}))"
)
_SORT = "(NUMBER|SET|RANGE|SORT|BOUND|LEVEL)"
_SPELLED = "(PAUSE? (SET|RANGE) PAUSE?)?"
_SUCH = (
    f"(DIGIT? (NUMBER|SET|RANGE) {_IN_GRID}?|(SORT|LEVEL) (DIGIT|CELL) {_IN_GRID}? {_SPELLED}|DIGIT (THAT BE)? BOUND)"
)
_DIGITS = f"(((CELL|THEM) (WITH|CONTAIN|THAT CONTAIN))? {_SUCH})"
_PASS = "(VISIT|MOVE? THROUGH|CROSS)"
_VISIT = "(VISIT|MOVE? THROUGH|CROSS|CONTAIN)"
_ON_LINE = "((BE (ON|IN|PART_OF)|PART_OF|BE VISIT BY) PATH|BE VISIT|BE PATH CELL)"
_OFF_LINE = "(BE (OFF|NOT (ON|IN|PART_OF|VISIT BY)) PATH|BE NOT (VISIT|PATH CELL))"
_CORNERS = "(PAUSE* (NOT? EVEN|INCLUDING) DIAGONALLY)"
_BOTH_WAYS = "(PAUSE? (EITHER|NOT|BOTH)? (ORTHOGONAL PAUSE? (OR|AND) DIAGONALLY|DIAGONALLY (OR|AND) ORTHOGONAL))"
_SELF = "(ITSELF (PAUSE? (OR|AND) EACH_OTHER)?|EACH_OTHER PAUSE? (OR|AND) ITSELF)"
_OTHERS = "(EACH_OTHER|OTHER PATH)"
_WALL = "(MARKED* COLOUR? WALL)"
_BOX_BORDERS = "(MARKED? BOX BORDER|BORDER (OF|BETWEEN) BOX)"
_IN_BOX = "(IN (THAT|SAME|WORD)? BOX)"
_COUNTS = "(SHOW HOW_MANY|COUNT HOW_MANY?|BE HOW_MANY)"
_WAYS = "(WAY (PAUSE? (OR|AND)? MOVE? WAY)*)"
_STORY = f"(JOURNEY ({_THING}{{1,2}}|GRID|WALKER) ((THROUGH|FROM|TO)? ({_THING}{{1,2}}|GRID))?)"
_SIMPLE = "about loop|snake|snake ends|snake start|snake pairs"
_NOT_DIAGONALLY = f"(({_IN_GRID}|{_CELL_TO_CELL})? PAUSE? (BUT|AND)? NOT DIAGONALLY)"
_ROOK = "loop moves: orthogonally"
_KING = "loop moves: orthogonally diagonally"
_UNCROSSED = "loop crossing: not"

OPENERS = [
    Piece(f"SOLVER? DRAW {_LINE}", NOUN_PHRASE, topic="line"),
    Piece(f"SHADE SOME? CELL {_IN_GRID}? (WHERE IT)? FORM {_LINE}", f"{NOUN_PHRASE}", topic="line"),
    Piece(
        f"SHADE {_LINE}|JOIN {_CENTRES} {_IN_GRID}? FORM {_LINE}|{_STORY} BY DRAW {_LINE}", NOUN_PHRASE, topic="line"
    ),
    Piece(f"DRAW {_ADJECTIVE}* CLOSED {_ADJECTIVE}* MARK", NOUN_PHRASE, topic="line"),
    Piece(f"{_ADJECTIVE}+ PATH", NOUN_PHRASE, topic="line"),
    Piece(f"JOURNEY ({_THING}|WALKER {_THING}?) TO? REACH {_PLACE}", "@1 snake start; @2 snake goal", topic="line"),
    Piece(f"{_LINE} BE HIDDEN {_IN_GRID}", NOUN_PHRASE, topic="line"),
    Piece("(EACH|BOTH|ALL|TWO)? (PATH|WALKER|SOLVER) BOTH?", topic="line"),
    Piece(f"WALKER {_THING} REACH {_PLACE}", "@1 snake start; @2 snake goal", topic="line"),
    Piece(f"WALKER BOTH? REACH {_PLACE}", "@0 snake start; @1 snake goal", topic="line"),
    Piece(
        f"JOIN EACH? (TWO OF?)? SAME SHADED_ADJECTIVE? {_MARKS} (WITH|BY DRAW?) {_LINE}",
        f"{NOUN_PHRASE}; @ snake pairs",
        topic="line",
    ),
    Piece(f"JOIN TWO {_MARKS} (WITH|BY DRAW?) {_LINE}", "snake; @ snake ends", topic="line"),
    Piece("AS_WELL MOVE ORTHOGONAL PAUSE (PATH|WALKER|IT)", "loop moves: orthogonally", topic="line"),
    Piece("(PATH|BOTH|TWO)* END (AND END)? ((OF PATH)|PAUSE? OF THAT)?", topic="ends"),
    Piece("ONE END OF PATH", topic="end"),
    Piece("PATH? START AND END (CELL|POINT)? (OF PATH)?", topic="ends"),
    Piece(f"{_BOX_BORDERS} DIVIDE (EACH|BOTH)? PATH IN SEGMENT", "loop segments", topic="segments"),
    Piece(
        "(ON EACH? PATH PAUSE?)? (DIGIT (ON|IN))? (EACH|ALL)? SEPARATELY? PATH? SEGMENT ((OF|ON) PATH)?",
        topic="segments",
    ),
    Piece(f"(ALL|EACH|BOTH|the =TWO)? {_MARKS} {_IN_GRID}? ALL?", topic="marks"),
    Piece(f"{_EVERY}? (BULB (OF {_EVERY}? MARK)?|MARK BULB)", topic="marks"),
    Piece(f"DIGIT (IN|ON) EACH? {_MARKS}|MARK DIGIT", topic="clues"),
    Piece(f"{_EVERY}? {_DIGITS}", topic="digits"),
    Piece(f"{_EVERY} BOX", topic="boxes"),
]

_SHAPE = [
    Piece(f"(BE|FORM)? {_LINE}", NOUN_PHRASE),
    Piece(f"BE? {_ADJECTIVE}+ (WORD|MARK) OF {_CELLS}", NOUN_PHRASE),
    Piece(f"(BY DRAW|MOVE ON) {_LINE}", NOUN_PHRASE),
    Piece("BE? (THIN|SIMPLE|UNCROSSED|CLOSED|LENGTH)|BE ORTHOGONAL JOIN", NOUN_PHRASE),
    Piece(f"MOVE? {_IN_GRID}|{_CELL_TO_CELL}|BE DEDUCE (BY SOLVER)?|PATH? DEDUCE (BY SOLVER)?", ""),
    Piece(f"(OF|CONSIST|MOVE? THROUGH|BY? JOIN|BETWEEN|MOVE BETWEEN) {_CENTRES}", NOUN_PHRASE),
    Piece(f"ONLY? MOVE ONLY? ORTHOGONAL ONLY? {_NOT_DIAGONALLY}?", _ROOK, may=_ROOK),
    Piece(f"MOVE {_IN_GRID} ORTHOGONAL", _ROOK),
    Piece(f"MOVE {_WAYS}", never="loop never moves: #"),
    Piece(f"(ONLY MOVE|MOVE ONLY) {_WAYS} (PAUSE? BUT? NOT WAY)?", "loop only moves: #"),
    Piece(f"MOVE {_WAYS} PAUSE? BUT? NOT MOVE? WAY", "loop only moves: #", may="loop only moves: #"),
    Piece("MOVE STRAIGHT (THROUGH CELL)? OR TURN (IN CELL)?", may=""),
    Piece("MOVE DIAGONALLY", never=_ROOK),
    Piece("MOVE DIAGONALLY", may="loop moves: may diagonally"),
    Piece("ONLY MOVE DIAGONALLY|MOVE (ONLY DIAGONALLY|DIAGONALLY ONLY)", "loop moves: diagonally"),
    Piece(f"MOVE ((IN DIRECTION)? {_BOTH_WAYS}|KING)", _KING, may=_KING),
    Piece(
        "MOVE DIAGONALLY PAUSE? IF DRAW SIZE SPACE TO_DO_SO? PAUSE?",
        may="loop moves: may diagonally; loop wall corners",
    ),
    Piece("BRANCH|OVERLAP ITSELF?", never=_SIMPLE),
    Piece("(HAVE|WITH) NOT (BRANCH (OR|AND) CROSS|CROSS (OR|AND) BRANCH)", _UNCROSSED),
    Piece("(HAVE|WITH) NOT BRANCH", _SIMPLE),
    Piece(f"CROSS ({_SELF}|THROUGH ITSELF)?", never=_UNCROSSED, may="loop crossing"),
    Piece(f"(CROSS|OVERLAP) {_OTHERS}|SHARE CELL (WITH {_OTHERS})?|VISIT SAME CELL", never="about snakes|snake pairs"),
    Piece(f"{_PASS} SAME? CELL (AGAIN|TWICE)|REVISIT CELL", never=_SIMPLE),
    Piece(f"{_PASS} EACH CELL AT_MOST ONCE", _SIMPLE),
    Piece(f"TOUCH ITSELF ({_CORNERS}|{_BOTH_WAYS})", never="no touching: diagonally", may="loop may touch"),
    Piece("TOUCH ITSELF PAUSE* (EVEN|INCLUDING)? ORTHOGONAL", never="no touching: orthogonally", may="loop may touch"),
    Piece("(TOUCH ITSELF?|DO_SO) DIAGONALLY", may="no touching: may diagonally"),
    Piece("TOUCH ITSELF? DIAGONALLY PAUSE? BUT? NOT ORTHOGONAL", may="no touching: may diagonally"),
    Piece("ONLY TOUCH ITSELF DIAGONALLY", "no touching: may diagonally"),
    Piece("TOUCH ORTHOGONAL", never="no touching: orthogonally"),
    Piece("TOUCH ITSELF", never="no touching", may="loop may touch"),
    Piece(f"TOUCH {_OTHERS} (PAUSE? (AND|OR) ITSELF)?", may=""),
    Piece(f"TOUCH {_OTHERS} ({_CORNERS}|{_BOTH_WAYS})", never="snakes apart: diagonally"),
    Piece(f"TOUCH {_OTHERS} ORTHOGONAL", never="snakes apart: orthogonally"),
    Piece(
        f"TOUCH ITSELF PAUSE? OR {_OTHERS} PAUSE? ORTHOGONAL",
        never="no touching: orthogonally; snakes apart: orthogonally",
    ),
    Piece(
        f"TOUCH ITSELF OR {_OTHERS} ({_CORNERS}|{_BOTH_WAYS})",
        never="no touching: diagonally; snakes apart: diagonally",
    ),
    Piece("(FORM|VISIT|CONTAIN) ALL? WORD? SIZE (SPACE|MARK|WORD)? (OF CELL)?", never="loop no 2x2"),
    Piece(f"(BE|HAVE|CONTAIN|CONSIST|{_PASS}) {_N} (CELL|DIGIT) LONG|HAVE LENGTH_OF OF? {_N} CELL?", "loop length: #"),
    _on(
        f"(HAVE|CONTAIN|CONSIST|{_PASS}) {_N} CELL|(OF|WITH) LENGTH_OF {_N}|(JOIN|BETWEEN CENTRE OF) {_N}"
        " DIFFERENT? CELL",
        "loop length: #",
    ),
    _on(f"{_PASS} {_WALL}", never="loop walls"),
    _on(
        "MOVE DIAGONALLY THROUGH (MARKED? POST (ON CORNER OF CELL)?|MARKED? (END|CORNER) ((SLASH|OR) (END"
        "|CORNER))? OF WALL)",
        never="loop wall corners",
    ),
]

_ENDS = [
    Piece(f"MOVE? FROM {_PLACE} TO {_PLACE}", "@1 snake start; @2 snake goal"),
    Piece(f"MOVE? FROM ONE {_MARKS} TO OTHER", "@ snake ends"),
    Piece(f"(MOVE? BETWEEN|THAT? JOIN) {_PLACE} ((AND|TO|WITH) {_PLACE})?", "@ snake ends"),
    Piece("START AND END IN BOX NUMBER", "loop ends in box: #"),
    Piece(f"START AND END (IN|ON|WITH) {_PLACE}", "@ snake start; @ snake goal"),
    Piece(f"(START (IN|ON|FROM)) {_PLACE}", "@ snake start"),
    Piece(f"END (IN|ON) {_PLACE}", "@ snake goal"),
    Piece(f"(HAVE|WITH) (TWO|BOTH)? END (AND END)? (IN|ON|MARKED BY) {_PLACE}", "@ snake ends"),
    Piece(f"(HAVE|WITH) {_MARKS} IN CENTRE", "@ loop middle"),
    Piece("(HAVE|WITH) (END AND END|TWO END)", "snake"),
    Piece(f"(START AND END|END) (IN|ON) {_DIGITS}", "loop ends on: #"),
]

_VISITS = [
    _on(f"{_VISIT} {_EVERY} CELL {_IN_GRID}? (OF GRID)? ONCE?", "loop everywhere", may=""),
    _on(f"{_VISIT} {_EVERY} CELL {_IN_GRID}? PAUSE? EXCEPT {_DIGITS}", "loop everywhere: #"),
    _on(f"{_VISIT} {_EVERY} CELL {_IN_GRID}? PAUSE? EXCEPT NUMBER CELL (WITH|CONTAIN) NUMBER", "loop everywhere: #2"),
    _on(f"{_VISIT} {_EVERY} CELL {_IN_GRID}? PAUSE? EXCEPT {_MARKS}", "@ loop everywhere"),
    _on(f"{_VISIT} {_EVERY} NUMBER? BOX {_IN_GRID}?", "loop in every box", may=""),
    _on(f"{_PASS} (AND LEAVE)? {_EVERY} BOX {_TIMES}", "loop enters: #"),
    _on(f"{_VISIT} {_EVERY} BOX PAUSE? EXCEPT BOX (NUMBER|SET)", "loop skips boxes: only #"),
    _on(f"{_VISIT} BOX (NUMBER|SET)", never="loop skips boxes: #"),
    _on(f"({_VISIT}|HAVE) {_N} CELL (IN|OF) {_EVERY} BOX THAT? IT VISIT", "loop length: box #"),
    _on("MOVE ON CELL OF SAME PARITY", "loop same parity"),
    _on("CONTAIN (EACH DIGIT|ALL DIGIT) RANGE? ONCE EACH?", "loop each digit once: #"),
    _on(f"{_PASS} BOX AGAIN|REVISIT BOX (THAT? IT HAVE WAY)?", never="loop enters: at most 1", may=""),
    _on(f"({_VISIT}|HAVE) {_N} CELL (IN|OF) {_EVERY} BOX", "loop in every box: #"),
    _on(f"{_VISIT} {_EVERY} ROW", "loop in every row: row"),
    _on(f"{_VISIT} {_EVERY} COLUMN", "loop in every row: column"),
    _on(f"{_VISIT} {_EVERY} ROW AND {_EVERY}? COLUMN", "loop in every row: row column"),
    _on(f"{_VISIT} {_EVERY} CELL (OF|IN|ON) {_EVERY}? {_MARKS}", "@ loop covers"),
    _on(f"{_VISIT} CELL (OF|IN|ON) {_MARKS}", never="@ loop passes: not"),
    _on(f"{_VISIT} {_N} (OF? CELL|OF TWO CELL) (OF|IN|ON|TOUCH|ADJACENT TO?) {_EVERY} {_MARKS}", "@ loop meets: #"),
    _on(f"{_VISIT} {_EVERY} {_MARKS} PAUSE? BUT NOT {_VISIT}? ALL CELL", "@ loop passes; @ loop misses"),
    _on(f"{_VISIT} {_EVERY}? BULB OF {_EVERY}? {_MARKS}", "@ loop covers: bulb", "@ loop passes: not bulb"),
    _on(f"{_VISIT} {_EVERY} {_MARKS} BULB", "@ loop covers: bulb"),
    _on(f"{_PASS} (AND LEAVE)? {_EVERY} {_MARKS} {_IN_GRID}? {_TIMES}", "@ loop enters: #"),
    _on(f"{_VISIT} (EACH|ALL|BOTH) {_MARKS} {_IN_GRID}?", "@ loop passes", may=""),
    _on(f"{_VISIT} {_MARKS} {_IN_GRID}?", "@all loop passes", "@ loop passes: not", ""),
    _on(f"(AVOID {_EVERY}?|{_VISIT} NOT) {_MARKS}", "@ loop passes: not"),
    _on(f"{_VISIT} {_EVERY} {_DIGITS}", "loop takes: #", may=""),
    _on(f"{_VISIT} {_DIGITS}", never="loop avoids: #"),
    _on(f"{_VISIT} {_EVERY} {_DIGITS} PAUSE? (AND|BUT) NOT {_DIGITS} PAUSE?", "loop takes: #1; loop avoids: #2"),
    _on(f"(AVOID {_EVERY}?|{_VISIT} NOT) {_DIGITS}", "loop avoids: #"),
    _on(f"(ONLY ({_VISIT}|CONSIST)|({_VISIT}|CONSIST) ONLY) {_DIGITS}", "loop only: #"),
    _on(f"{_VISIT} OF? EMPTY CELL", never="loop on digits"),
    _on(f"TURN (IN|ON) {_EVERY}? {_MARKS}", "@all loop turns", "@ loop turns: not"),
    _on(f"MOVE STRAIGHT (THROUGH|IN|ON) {_EVERY}? {_MARKS}", "@all loop turns: straight"),
    _on(
        f"TURN (IN|ON) {_EVERY}? {_MARKS} PAUSE? (AND|BUT) MOVE STRAIGHT (THROUGH|IN) BOTH? CELL (ON EITHER SIDE"
        "|BEFORE_AFTER)",
        "@all loop pearl",
    ),
    _on(
        f"MOVE STRAIGHT THROUGH {_EVERY}? {_MARKS} PAUSE? (AND|BUT) TURN IN SOME OF? CELL (ON EITHER SIDE"
        "|BEFORE_AFTER)",
        "@all loop pearl: straight",
    ),
    _on(f"(ONLY TURN|TURN ONLY) (IN|ON) {_DIGITS}", "loop turns only on: #"),
    _on(f"ONLY TURN AND END (IN|ON) {_DIGITS}", "loop turns only on: #; loop ends on: #"),
    _on(f"TURN (IN|ON) {_EVERY}? {_DIGITS}", "loop turns on: #", "loop straight on: #"),
    _on(f"MOVE STRAIGHT (THROUGH|IN|ON) {_EVERY}? {_DIGITS}", "loop straight on: #", "loop turns on: #"),
    _on(f"(ONLY MOVE STRAIGHT|MOVE STRAIGHT ONLY) (THROUGH|IN|ON) {_DIGITS}", "loop straight only on: #"),
    _on(f"ONLY {_PASS} {_MARKS} (IF MOVE)? IN DIRECTION THAT? (MARK|IT) BE? POINT", "@1 one-way"),
    Piece(f"BE DIVIDE (IN SEGMENT BY {_BOX_BORDERS}|BY {_BOX_BORDERS} IN SEGMENT)", "loop segments", topic="segments"),
]

PIECES = {
    "line": [*_SHAPE, *_ENDS, *_VISITS],
    "ends": [
        Piece(f"BE (MARKED? (AS|BY|WITH|IN|ON))? {_PLACE} (AND {_PLACE})?", "@ snake ends", topic="line"),
        Piece("BE NOT MARKED?|BE? DEDUCE (BY SOLVER)?", "snake", topic="line"),
        Piece(f"BE MARKED? PAUSE (AS|BY|WITH) {_PLACE}", "@ snake ends", topic="line"),
    ],
    "end": [Piece(f"BE (MARKED? (AS|BY|WITH|IN|ON))? {_PLACE}", "@ snake ends: one", topic="line")],
    "marks": [
        _on(_ON_LINE, "@all loop passes: belong", "@ loop passes: not", ""),
        _on(_OFF_LINE, "@all loop passes: not"),
        _on(f"BE ON PATH PAUSE? SEMICOLON? (AND|BUT)? {_MARKS} BE? NOT", "@1 loop passes: belong; @2 loop passes: not"),
        _on(f"BE VISIT ({_TIMES} BY PATH|BY PATH {_TIMES})", "@all loop enters: #"),
        _on(f"(CONTAIN|HAVE) {_N} (PATH CELL|CELL (ON|OF) PATH)", "@all loop meets: #"),
        _on("BE INSIDE PATH", "@all loop encloses"),
        _on("BE OUTSIDE_OF PATH", "@all loop encloses: not"),
        _on(
            "(BE|SHOW) (TWO|BOTH)? (END (AND END)?|START AND END) OF PATH|(BE|SHOW) PATH TWO? END (AND END)?",
            "@ snake ends",
        ),
        _on("(BE|SHOW) START OF PATH", "@ snake start"),
        _on("ONLY BE MOVE THROUGH IN DIRECTION THAT? (MARK|IT) BE? POINT", "@1 one-way"),
    ],
    "boxes": [
        _on(_ON_LINE, "loop in every box", may=""),
        _on(f"BE VISIT ({_TIMES} (BY PATH)?|BY PATH {_TIMES})", "loop enters: #"),
        _on(f"(CONTAIN|HAVE) {_N} (PATH CELL|CELL (ON|OF) PATH)", "loop in every box: #"),
        _on(f"(CONTAIN|HAVE) {_N} PATH? SEGMENT", "loop enters: #; about loop segments"),
    ],
    "digits": [_on(_ON_LINE, "loop takes: #", "loop avoids: #", ""), _on(_OFF_LINE, "loop avoids: #")],
    "clues": [
        _on(
            f"{_COUNTS} CELL (IN|OF|ON) (THAT|WORD)? PATH? SEGMENT|SHOW LENGTH_OF OF THAT? PATH? SEGMENT {_IN_BOX}?",
            "@ loop segment count",
        ),
        _on(f"{_COUNTS} (TIMES PATH TURN|TURN PATH DRAW?|PATH? TURN) {_IN_BOX}", "@ loop box count: turns"),
        _on(f"{_COUNTS} TIMES? (THAT DIGIT|IT) BE (ON|IN) PATH", "@ loop digit count"),
        _on(
            f"{_COUNTS} OF? NUMBER? AROUND CELL (CONTAIN|HAVE|WITH|BE) (PATH? TURN (OF PATH)?)",
            "@ loop turns around: #",
        ),
        _on(f"{_COUNTS} TIMES PATH VISIT (THAT|WORD)? BOX", "@ loop box count: visits"),
        _on(f"{_COUNTS} CELL (THAT? PATH VISIT {_IN_BOX}|(IN|OF) THAT? BOX THAT? {_ON_LINE})", "@ loop box count"),
        _on(
            f"{_COUNTS} PATH? CELL (IN|ON) ALL? STRAIGHT PATH? SEGMENT EXTEND THAT? CELL"
            " PAUSE INCLUDING CELL WHERE PATH TURN PAUSE? AND INCLUDING (CELL|MARK) ITSELF ONCE?",
            "@1 loop arms",
        ),
    ],
    "segments": [
        _on("(EACH|ALL)? (WITH|HAVE|OF|SUM TO) (SAME SUM|SAME (DIGIT|VALUE))", "loop same sum: segment"),
        _on(f"(EACH|ALL)? SUM TO EITHER? {_N}", "loop sum: segment #"),
        _on("(EACH|ALL)? (WITH|HAVE|OF) SAME PRODUCT", "loop same product: segment"),
        _on(f"(EACH|ALL)? (HAVE|CONTAIN|BE|OF) ({_N} CELL LONG?|LENGTH)", "loop length: segment #"),
    ],
}

_BOTH_CELLS = (
    f"((TWO OF?|BOTH)? (CELL|DIGIT) (JOIN BY|DIVIDE BY|TOUCH|ON EITHER SIDE OF|ADJACENT TO?) {_EVERY}? (CLUE PAUSE)?"
    f" {_MARKS} PAUSE?)"
)
CLAUSES = [
    Piece(
        f"{_BOTH_CELLS} BE? EITHER? BE? BOTH BE? ON PATH PAUSE? OR BOTH BE? (OFF (PATH|IT)?|NOT ON (PATH|IT))",
        "@ loop all or none",
    ),
    Piece(
        f"ONE (OF TWO?)? CELL (TOUCH|ADJACENT TO?|OF|ON EITHER SIDE OF) EACH? {_MARKS} BE ON PATH"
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
    Piece(f"NOT {_EVERY} CELL BE (VISIT (BY PATH)?|(ON|PART_OF) PATH)", ""),
    Piece("WORD? FROM ONE END (OF PATH)? TO OTHER", "loop either way"),
    Piece("(DIAGONALLY TOUCH?|TOUCH DIAGONALLY|DIAGONAL_WORD TOUCH?) BE FINE", "no touching: may diagonally"),
    Piece("(DIAGONAL_WORD MOVE|MOVE DIAGONALLY) BE NOT FINE", _ROOK),
    Piece("EACH CELL MAY? BE VISIT (AT_MOST ONCE)|NOT CELL MAY? BE VISIT (AGAIN|TWICE)", _SIMPLE),
    Piece(f"ONLY {_DIGITS} MAY? {_ON_LINE}|(PATH CELL|ALL CELL ON PATH) CONTAIN ONLY? {_DIGITS}", "loop only: #"),
    Piece(f"SOME CELL (IN|OF) EACH {_MARKS} BE (NOT (VISIT BY|ON|PART_OF)|OFF) PATH", "@ loop misses"),
    Piece("BOX VARIABLE (CONTAIN|HAVE) VARIABLE HOW_MANY? PATH CELL", "loop box length"),
    Piece("IN (EACH|ONE)? BOX PAUSE? (EACH|ALL) PATH? SEGMENT HAVE SAME SUM", "loop box sums"),
    Piece("SUM MAY (BE? DIFFERENT|WORD) (FROM BOX TO|BETWEEN|(IN|FOR) (EACH|DIFFERENT)) BOX", "about loop box sums"),
    Piece(
        f"EACH_TIME PATH {_PASS} BOX PAUSE DIGIT (ON|IN) THAT? (SEGMENT|VISIT) (SUM TO|HAVE) SAME (SUM|DIGIT)"
        "|EACH VISIT (OF PATH)? TO BOX HAVE SAME SUM",
        "loop segments; loop same sum: segment",
    ),
    Piece(f"IF (IT|PATH) CROSS {_BOX_BORDERS} PAUSE PARITY CHANGE", "loop parity: border"),
    Piece(
        "DIGIT IN MARK (ON|OFF) PATH SHOW HOW_MANY MARK (ON|OFF) PATH CONTAIN THAT DIGIT", "@1 loop counting marks: #"
    ),
    Piece(
        "(EACH|ALL)? (CELL (THAT BE)? (NOT (ON|PART_OF)|OFF) PATH|NOT PATH CELL) (BE ABLE|BE)? ORTHOGONAL? (JOIN"
        "|REACH) ORTHOGONAL? TO?"
        " (GRID BORDER|BORDER OF GRID)",
        "reach the edge: off the loop",
    ),
    Piece("MASYU (TO PATH)?", "loop; loop moves: orthogonally; loop masyu"),
    Piece(
        f"IN EACH BOX PAUSE PATH CONTAIN DIGIT (THAT SHOW|SHOW) (LENGTH_OF OF PATH|HOW_MANY PATH CELL) {_IN_BOX}",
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
