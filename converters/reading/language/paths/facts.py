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
_IN_GRID = "((IN|ON|THROUGH) GRID)"
_LINE = f"{_ADJECTIVE}* PATH"
_CELLS = f"SOME? {_NEIGHBOURING}? CELL"
_CENTRES = f"(CENTRE OF {_CELLS}|SOME? CELL CENTRE|{_CELLS})"
_CELL_TO_CELL = (
    "(FROM ((CELL|DIGIT) CENTRE? TO (CELL|DIGIT) CENTRE?|ONE CELL TO (WORD|OTHER))|BETWEEN (CELL CENTRE?|CENTRE OF"
    " CELL))"
)
_ONE_MARK = "(MARKED? MARK (CLUE|CELL)?)"
_MARKS = (
    f"((CELL (WITH|CONTAIN|THAT CONTAIN|MARKED (WITH|BY))|DIGIT IN)? {_ONE_MARK} ((PAUSE|AND|OR)+ {_EVERY}?"
    f" {_ONE_MARK})*)"
)
_THING = "(UNKNOWN|WORD)"
_PLACE = (
    f"((OTHER|ONE|TWO|DIFFERENT)? ({_MARKS}|GRID_CORNER (CORNER|CELL)? (OF GRID)?|{_THING}+ (PAUSE MARK PAUSE?|IN"
    f" MARK)|{_THING}))"
)
_SORT = "(NUMBER|SET|RANGE|SORT|BOUND|LEVEL)"
_SPELLED = "(PAUSE? (SET|RANGE) PAUSE?)?"
_SUCH = f"(DIGIT? (NUMBER|SET|RANGE)|(SORT|LEVEL) (DIGIT|CELL) {_IN_GRID}? {_SPELLED}|DIGIT (THAT BE)? BOUND)"
_DIGITS = f"(((CELL|THEM) (WITH|CONTAIN|THAT CONTAIN))? {_SUCH})"
_PASS = "(VISIT|MOVE? THROUGH|CROSS)"
_VISIT = "(VISIT|MOVE? THROUGH|CROSS|CONTAIN)"
_ON_LINE = "((BE (ON|IN|PART_OF)|PART_OF|BE VISIT BY) PATH|BE VISIT|BE PATH CELL)"
_CORNERS = "(PAUSE* (NOT? EVEN|INCLUDING) DIAGONALLY)"
_BOTH_WAYS = "(PAUSE? (EITHER|NOT|BOTH)? (ORTHOGONAL PAUSE? (OR|AND) DIAGONALLY|DIAGONALLY (OR|AND) ORTHOGONAL))"
_SELF = "(ITSELF (PAUSE? (OR|AND) EACH_OTHER)?|EACH_OTHER PAUSE? (OR|AND) ITSELF)"
_OTHERS = "(EACH_OTHER|OTHER PATH)"
_WALL = "(MARKED* COLOUR? WALL)"
_BOX_BORDERS = "(MARKED? BOX BORDER|BORDER (OF|BETWEEN) BOX)"
_IN_BOX = "(IN (THAT|SAME|WORD)? BOX)"
_COUNTS = "(SHOW HOW_MANY|COUNT HOW_MANY?|BE HOW_MANY)"
_SIMPLE = "about loop|snake|snake ends|snake start|snake pairs"
_NOT_DIAGONALLY = f"(({_IN_GRID}|{_CELL_TO_CELL})? PAUSE? (BUT|AND)? NOT DIAGONALLY)"
_ROOK = "loop moves: orthogonally"
_KING = "loop moves: orthogonally diagonally"
_UNCROSSED = "loop crossing: not"

OPENERS = [
    Piece(f"SOLVER? DRAW {_LINE}", NOUN_PHRASE, topic="line"),
    Piece(f"SHADE SOME? CELL {_IN_GRID}? (WHERE IT)? FORM {_LINE}", f"{NOUN_PHRASE}", topic="line"),
    Piece(f"{_LINE} BE HIDDEN {_IN_GRID}", NOUN_PHRASE, topic="line"),
    Piece("(EACH|BOTH|ALL|TWO)? (PATH|WALKER|SOLVER) BOTH?", topic="line"),
    Piece(f"WALKER {_THING} REACH {_PLACE}", "@1 snake start; @2 snake goal", topic="line"),
    Piece(f"WALKER BOTH? REACH {_PLACE}", "@0 snake start; @1 snake goal", topic="line"),
    Piece(
        f"JOIN EACH? (TWO OF?)? (SAME SHADED_ADJECTIVE?) {_MARKS} (WITH|BY DRAW?) {_LINE}",
        f"{NOUN_PHRASE}; @ snake pairs",
        topic="line",
    ),
    Piece(f"JOIN TWO {_MARKS} (WITH|BY DRAW?) {_LINE}", "snake; @ snake ends", topic="line"),
    Piece("AS_WELL MOVE ORTHOGONAL PAUSE (PATH|WALKER|IT)", "loop moves: orthogonally", topic="line"),
    Piece("(PATH|BOTH|TWO)* END (AND END)? ((OF PATH)|PAUSE? OF THAT)?", topic="ends"),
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
]

_SHAPE = [
    Piece(f"(BE|FORM)? {_LINE}", NOUN_PHRASE),
    Piece(f"BE? {_ADJECTIVE}+ (WORD|MARK) OF {_CELLS}", NOUN_PHRASE),
    Piece(f"BY DRAW {_LINE}", NOUN_PHRASE),
    Piece("BE? (THIN|SIMPLE|UNCROSSED|CLOSED|LENGTH)|BE ORTHOGONAL JOIN", NOUN_PHRASE),
    Piece(f"MOVE? {_IN_GRID}|{_CELL_TO_CELL}|BE DEDUCE (BY SOLVER)?|PATH? DEDUCE (BY SOLVER)?", ""),
    Piece(f"(OF|CONSIST|MOVE? THROUGH|BY? JOIN|BETWEEN|MOVE BETWEEN) {_CENTRES}", NOUN_PHRASE),
    Piece(f"ONLY? MOVE ONLY? ORTHOGONAL ONLY? {_NOT_DIAGONALLY}?", _ROOK, may=_ROOK),
    Piece("MOVE DIAGONALLY", never=_ROOK),
    Piece("MOVE DIAGONALLY", may="loop moves: may diagonally"),
    Piece("ONLY MOVE DIAGONALLY|MOVE (ONLY DIAGONALLY|DIAGONALLY ONLY)", "loop moves: diagonally"),
    Piece(f"MOVE ((IN DIRECTION)? {_BOTH_WAYS}|KING)", _KING, may=_KING),
    Piece(
        "MOVE DIAGONALLY PAUSE? IF DRAW SIZE SPACE TO_DO_SO? PAUSE?",
        may="loop moves: may diagonally; loop wall corners",
    ),
    Piece("BRANCH|OVERLAP ITSELF?", never=_SIMPLE),
    Piece(f"CROSS ({_SELF}|THROUGH ITSELF)?", never=_UNCROSSED, may="loop crossing"),
    Piece(f"(CROSS|OVERLAP) {_OTHERS}|SHARE CELL (WITH {_OTHERS})?|VISIT SAME CELL", never="about snakes|snake pairs"),
    Piece(f"{_PASS} SAME? CELL (AGAIN|TWICE)|REVISIT CELL", never=_SIMPLE),
    Piece(f"{_PASS} EACH CELL AT_MOST ONCE", _SIMPLE),
    Piece(f"TOUCH ITSELF ({_CORNERS}|{_BOTH_WAYS})", never="no touching: diagonally", may="loop may touch"),
    Piece("TOUCH ITSELF PAUSE* (EVEN|INCLUDING)? ORTHOGONAL", never="no touching: orthogonally", may="loop may touch"),
    Piece("TOUCH ITSELF? DIAGONALLY", may="no touching: may diagonally"),
    Piece("TOUCH ITSELF? DIAGONALLY PAUSE? BUT? NOT ORTHOGONAL", may="no touching: may diagonally"),
    Piece("ONLY TOUCH ITSELF DIAGONALLY", "no touching: may diagonally"),
    Piece("TOUCH ITSELF ORTHOGONAL PAUSE BUT? TOUCH? DIAGONALLY TOUCH? BE FINE", never="no touching: may diagonally"),
    Piece("TOUCH ORTHOGONAL", never="no touching: orthogonally"),
    Piece("TOUCH ITSELF", never="no touching", may="loop may touch"),
    Piece(f"TOUCH {_OTHERS} (PAUSE? (AND|OR) ITSELF)?", may=""),
    Piece(f"TOUCH {_OTHERS} ({_CORNERS}|{_BOTH_WAYS})", never="snakes apart: diagonally"),
    Piece(f"TOUCH {_OTHERS} ORTHOGONAL", never="snakes apart: orthogonally"),
    Piece(f"TOUCH ITSELF OR {_OTHERS} ORTHOGONAL", never="no touching: orthogonally; snakes apart: orthogonally"),
    Piece(
        f"TOUCH ITSELF OR {_OTHERS} ({_CORNERS}|{_BOTH_WAYS})",
        never="no touching: diagonally; snakes apart: diagonally",
    ),
    Piece("(FORM|VISIT|CONTAIN) SIZE (SPACE|MARK|WORD)? (OF CELL)?", never="loop no 2x2"),
    Piece(f"(BE|HAVE|CONTAIN|CONSIST|{_PASS}) {_N} (CELL|DIGIT) LONG|HAVE LENGTH_OF OF? {_N} CELL?", "loop length: #"),
    _on(f"(HAVE|CONTAIN|CONSIST|{_PASS}) {_N} CELL|(OF|WITH) LENGTH_OF {_N}", "loop length: #"),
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
    Piece(f"START AND END (IN|ON) {_PLACE}", "@ snake start; @ snake goal"),
    Piece(f"(START (IN|ON|FROM)) {_PLACE}", "@ snake start"),
    Piece(f"END (IN|ON) {_PLACE}", "@ snake goal"),
    Piece(f"(HAVE|WITH) (TWO|BOTH)? END (AND END)? (IN|ON|MARKED BY) {_PLACE}", "@ snake ends"),
    Piece("(HAVE|WITH) (END AND END|TWO END)", "snake"),
    Piece(f"(START AND END|END) (IN|ON) {_DIGITS}", "loop ends on: #"),
]

_VISITS = [
    _on(f"{_VISIT} {_EVERY} CELL {_IN_GRID}? (OF GRID)? ONCE?", "loop everywhere", may=""),
    _on(f"{_VISIT} {_EVERY} CELL {_IN_GRID}? PAUSE? EXCEPT {_DIGITS}", "loop everywhere: #"),
    _on(f"{_VISIT} {_EVERY} CELL {_IN_GRID}? PAUSE? EXCEPT {_MARKS}", "@ loop everywhere"),
    _on(f"{_VISIT} {_EVERY} NUMBER? BOX {_IN_GRID}?", "loop in every box", may=""),
    _on(f"{_PASS} (AND LEAVE)? {_EVERY} BOX {_TIMES}", "loop enters: #"),
    _on(f"{_PASS} BOX AGAIN|REVISIT BOX", never="loop enters: at most 1", may=""),
    _on(f"({_VISIT}|HAVE) {_N} CELL (IN|OF) {_EVERY} BOX", "loop in every box: #"),
    _on(f"{_VISIT} {_EVERY} ROW", "loop in every row: row"),
    _on(f"{_VISIT} {_EVERY} COLUMN", "loop in every row: column"),
    _on(f"{_VISIT} {_EVERY} ROW AND {_EVERY}? COLUMN", "loop in every row: row column"),
    _on(f"{_VISIT} {_EVERY} CELL (OF|IN|ON) {_EVERY}? {_MARKS}", "@ loop covers"),
    _on(f"{_VISIT} CELL (OF|IN|ON) {_MARKS}", never="@ loop passes: not"),
    _on(f"{_VISIT} {_N} (OF? CELL|OF TWO CELL) (OF|IN|ON|TOUCH|ADJACENT TO?) {_EVERY} {_MARKS}", "@ loop meets: #"),
    _on(f"{_VISIT} {_EVERY}? BULB OF {_EVERY}? {_MARKS}", "@ loop covers: bulb", "@ loop passes: not bulb"),
    _on(f"{_VISIT} {_EVERY} {_MARKS} BULB", "@ loop covers: bulb"),
    _on(f"{_PASS} (AND LEAVE)? {_EVERY} {_MARKS} {_TIMES}", "@ loop enters: #"),
    _on(f"{_VISIT} (EACH|ALL|BOTH) {_MARKS} {_IN_GRID}?", "@ loop passes", may=""),
    _on(f"{_VISIT} {_MARKS} {_IN_GRID}?", "@all loop passes", "@ loop passes: not", ""),
    _on(f"(AVOID {_EVERY}?|{_VISIT} NOT) {_MARKS}", "@ loop passes: not"),
    _on(f"{_VISIT} {_EVERY} {_DIGITS}", "loop takes: #", may=""),
    _on(f"{_VISIT} {_DIGITS}", never="loop avoids: #"),
    _on(f"{_VISIT} {_EVERY} {_DIGITS} PAUSE? (AND|BUT) NOT {_DIGITS} PAUSE?", "loop takes: #1; loop avoids: #2"),
    _on(f"(AVOID {_EVERY}?|{_VISIT} NOT) {_DIGITS}", "loop avoids: #"),
    _on(f"(ONLY ({_VISIT}|CONSIST)|({_VISIT}|CONSIST) ONLY) {_DIGITS}", "loop only: #"),
    _on(f"{_VISIT} OF? EMPTY CELL", never="loop on digits"),
    _on(f"TURN (IN|ON) {_EVERY}? {_MARKS}", "@all loop turns"),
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
        Piece(f"BE MARKED? PAUSE (AS|BY|WITH) {_PLACE}", "@ snake ends", topic="line"),
    ],
    "marks": [
        _on(_ON_LINE, "@all loop passes: belong", "@ loop passes: not", ""),
        _on("BE OFF PATH", "@all loop passes: not"),
        _on(f"BE ON PATH PAUSE? (AND|BUT)? {_MARKS} BE NOT", "@1 loop passes: belong; @2 loop passes: not"),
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
    "digits": [_on(_ON_LINE, "loop takes: #", "loop avoids: #", ""), _on("BE OFF PATH", "loop avoids: #")],
    "clues": [
        _on(
            f"{_COUNTS} CELL (IN|OF|ON) (THAT|WORD)? PATH? SEGMENT|SHOW LENGTH_OF OF THAT? PATH? SEGMENT {_IN_BOX}?",
            "@ loop segment count",
        ),
        _on(f"{_COUNTS} (TIMES PATH TURN|TURN PATH DRAW?|PATH? TURN) {_IN_BOX}", "@ loop box count: turns"),
        _on(f"{_COUNTS} TIMES PATH VISIT (THAT|WORD)? BOX", "@ loop box count: visits"),
        _on(f"{_COUNTS} CELL (THAT? PATH VISIT {_IN_BOX}|(IN|OF) THAT? BOX THAT? {_ON_LINE})", "@ loop box count"),
        _on(
            f"{_COUNTS} PATH? CELL (IN|ON) ALL? STRAIGHT PATH? SEGMENT EXTEND THAT? CELL"
            " PAUSE INCLUDING CELL WHERE PATH TURN PAUSE? AND INCLUDING CLUE? CELL ITSELF ONCE?",
            "@ loop arms",
        ),
    ],
    "segments": [
        _on("(EACH|ALL)? (WITH|HAVE|OF|SUM TO) (SAME SUM|SAME (DIGIT|VALUE))", "loop same sum: segment"),
        _on("(EACH|ALL)? (WITH|HAVE|OF) SAME PRODUCT", "loop same product: segment"),
        _on(f"(EACH|ALL)? (HAVE|CONTAIN|BE|OF) ({_N} CELL LONG?|LENGTH)", "loop length: segment #"),
    ],
}

_BOTH_CELLS = (
    f"((TWO OF?|BOTH)? (CELL|DIGIT) (JOIN BY|DIVIDE BY|TOUCH|ON EITHER SIDE OF|ADJACENT TO?) {_EVERY}? {_MARKS})"
)
CLAUSES = [
    Piece(
        f"{_BOTH_CELLS} BE? EITHER? BE? BOTH BE? ON PATH PAUSE? OR BOTH BE? (OFF PATH?|NOT ON PATH)",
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
    Piece("(IN|WORD) EACH? BOX VARIABLE PAUSE? DIGIT VARIABLE BE (ON|PART_OF) PATH (IN THAT? BOX)?", "loop box digit"),
    Piece("BOX BE NUMBERED RANGE? IN READING_ORDER (PAUSE? RANGE)?", "about loop box digit"),
    Piece(f"NOT {_EVERY} CELL BE (VISIT (BY PATH)?|(ON|PART_OF) PATH)", ""),
    Piece("WORD? FROM ONE END (OF PATH)? TO OTHER", "loop either way"),
    Piece("MASYU (TO PATH)?", "loop; loop moves: orthogonally; loop masyu"),
    Piece(
        f"IN EACH BOX PAUSE PATH CONTAIN DIGIT (THAT SHOW|SHOW) (LENGTH_OF OF PATH|HOW_MANY PATH CELL) {_IN_BOX}",
        "loop own length: box",
    ),
    Piece("SAME WORD+ SEPARATELY? (FOR|TO) (OTHER PATH|PATH)", "about snakes"),
    Piece("(SUM|PRODUCT|WORD VALUE?) MAY (BE DIFFERENT|WORD) (FOR|BETWEEN) (DIFFERENT|EACH|TWO)? (PATH|WALKER)", ""),
    Piece(
        "IF SEGMENT (CONTAIN|HAVE|BE) ONLY? ONE CELL LONG? PAUSE THAT? DIGIT (ACT|BE) (SUM|PRODUCT)",
        "about loop same sum|loop same product|loop region sum",
    ),
    Piece("RESULT OF PRODUCT ALL? DIGIT (ON|IN) SEGMENT WORD?", "about loop same product|loop product"),
    Piece("DIRECTION (OF PATH)? BE? DEDUCE (BY SOLVER)?", "loop either way"),
    Piece("NOT SIZE (SPACE|MARK|WORD)? (OF CELL)? MAY? BE (ON|PART_OF|VISIT BY) PATH", "loop no 2x2"),
]
"""Whole clauses, which need no opener."""
