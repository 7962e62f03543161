"""The idioms of pencil puzzles, as tight patterns."""

Idioms = tuple[tuple[str, str], ...]
"""Runs of symbols that say no more than the ones that take their place. `first` keeps the run's first token."""

_OR = "(OR|and|comma|slash)+ (by|in|ALONG)?"
_SLANT = "(by|in|that)? (DIAG|CORNER|POINT|DOT)"
_WITH = "(to|with)? OTHER?"
_NEARBY = "(cell|it|in|to|CIRCLE|BOTH)*"
_HOLDER = "(cell|REGION|AREA|ISLAND|CIRCLE|SHADED)"
IDIOMS: Idioms = (
    ("marked+ (LINE|EDGE)", "EDGE"),
    ("marked", ""),
    ("GIVEN CLUE", "CLUE"),
    ("ABREAST", "ADJACENT ORTH"),
    ("MAY be DRAW", "DRAW"),
    ("ORTH (OR|and|comma|slash)* ORTH", "ORTH"),
    ("ORTH comma? OR TURN", "ORTH"),
    ("EDGE of GRID cell", "GRID_LINE"),
    ("OUTSIDE? EDGE of GRID|GRID EDGE|OUTSIDE (EDGE|OUTSIDE)", "OUTSIDE"),
    (f"ADJACENT {_WITH} ORTH", "ADJACENT ORTH"),
    (f"(ORTH|EDGE) {_OR} (DIAG|CORNER|DOT|POINT)|(DIAG|CORNER) {_OR} (ORTH|EDGE)", "KING"),
    (f"(comma|dash)? (NOT|OR)? EVEN {_SLANT}", "KING"),
    ("comma? (INCLUDING (DIAG|CORNER) (it|ADJACENT|cell)?|(DIAG|CORNER) (INCLUDING|COUNT $))", "KING"),
    ("OPEN KING CLOSE|comma NOT KING|(ORTH|KING|ALONG) KING", "KING"),
    ("SHARE (ONE|ANY|AT_LEAST|SHARE)* EDGE|EDGE in? SHARE", "ADJACENT ORTH"),
    ("CONNECTED (by|ALONG|VISIT) SHARE? EDGE", "CONNECTED ORTH"),
    (f"ADJACENT {_WITH} (it|cell|CIRCLE|CLUE)? (by|ALONG) SHARE? EDGE", "ADJACENT ORTH"),
    ("ADJACENT OTHER? in SHARE? EDGE|EDGE ADJACENT|ORTH ADJACENT", "ADJACENT ORTH"),
    ("ADJACENT ADJACENT", "ADJACENT"),
    ("SHARE ANY? KING", "ADJACENT KING"),
    (f"MAY? (ONLY be? ADJACENT {_WITH}|be? ADJACENT {_WITH} ONLY) {_SLANT}", "NOT ADJACENT ORTH"),
    (f"MAY be? ADJACENT {_WITH} {_SLANT} (comma|OPEN)? but? NOT (ORTH|(by|ALONG) EDGE) CLOSE?", "NOT ADJACENT ORTH"),
    (f"ADJACENT {_WITH} (comma|OPEN)? EXCEPT {_SLANT} CLOSE?", "ADJACENT ORTH"),
    ("OPEN but? NOT (by|in)? DIAG CLOSE|(comma|but)+ NOT (by|in)? DIAG|OPEN DIAG NOT COUNT CLOSE", "NOT_DIAG"),
    ("POOL (SQUARE_SHAPED|cell|REGION|AREA|GROUP|BLOCK|SHAPE|POOL)+|POOL OR TALLER", "POOL"),
    ("TURN (by|in)? TURN", "TURN"),
    ("VISIT VISIT", "VISIT"),
    ("PAIR PAIR", "PAIR"),
    ("SEE SEE", "SEE"),
    ("COUNT COUNT", "COUNT"),
    ("CLUE (in|of) CLUE cell|CLUE CLUE", "CLUE"),
    ("MAY be be", "be"),
    ("in ANY DIRECTION KING?", "KING"),
    ("(that|GIVEN) CLUE of|that COUNT", "COUNT"),
    ("TURNED (OR|and|slash) TURNED", "TURNED"),
    ("comma (COUNT|INCLUDING|REGARDLESS of?|AT_MOST) TURNED comma", "OPEN INCLUDING TURNED CLOSE"),
    ("MAY ONLY VISIT ORTH", "VISIT ORTH"),
    ("ONE and ONLY ONE|ONLY ONE|ONE ONE", "ONE"),
    (f"{_HOLDER} (with|that have?)? NOT have? ANY? of? GIVEN? CLUE", "first EMPTY"),
    ("cell (that be)? NOT SHADED", "UNSHADED cell"),
    ("EVERY cell EXCEPT SHADED (cell|it)", "EVERY UNSHADED cell"),
    ("BEFORE cell? comma cell? (AFTER|NEXT) cell? comma? OR BOTH", "ONE_FLANK"),
    ("CENTRE of GRID|CENTRE cell", "UNKNOWN"),
    ("INCLUDING (cell (with|have|of) CLUE|CLUE cell|ITSELF)|COUNT ITSELF|ITSELF be? (INCLUDING|COUNT)", "INCLUDING"),
    (f"BEFORE {_NEARBY} (and|slash) {_NEARBY} (AFTER|NEXT)|(AFTER|NEXT) {_NEARBY} and {_NEARBY} BEFORE", "FLANK"),
    (f"BEFORE {_NEARBY} OR {_NEARBY} (AFTER|NEXT)|(AFTER|NEXT) {_NEARBY} OR {_NEARBY} BEFORE", "ONE_FLANK"),
)
"""In any genre, in this order."""

_PEARLS: Idioms = (
    ("(UNSHADED|SHADED) (and|OR) (SHADED|UNSHADED) CIRCLE", "CIRCLE"),
    ("UNSHADED (CIRCLE|colon? $)", "WHITE_CIRCLE"),
    ("SHADED (CIRCLE|colon? $)", "BLACK_CIRCLE"),
)
_LINES: Idioms = (
    ("RUN|ENTER", "VISIT"),
    ("AFTER GRID_LINE", "ALONG GRID_LINE"),
    ("LOOP that? PLACE EVERY", "LOOP VISIT EVERY"),
    ("PLACE", "DRAW"),
    ("UNBROKEN", "SIMPLE"),
    ("UNVISITED", "NOT VISIT"),
)
_CLOSED: Idioms = (
    *_LINES,
    ("PATH (that|to) have (ONE|SIMPLE)* LOOP", "LOOP"),
    ("(DRAW|have|ONE) SIMPLE* PATH", "UNKNOWN"),
    ("PATH", "LOOP"),
)
"""A path that is asked for is an open one. One that is only spoken of is the loop."""
_LOOPS: Idioms = (*_CLOSED, ("LINE", "LOOP"), ("LOOP LOOP", "LOOP"))
_PAINT: Idioms = (("COLOUR SHADED", "SHADED"), ("COLOUR UNSHADED", "UNSHADED"), ("COLOUR", "SHADE"))
_FILL: Idioms = (*_PAINT, ("PLACE|DRAW", "SHADE"))
_VIEWS: Idioms = (("BLOCK", "HIDE"),)
_ISLAND = "UNSHADED (CONNECTED|ORTH)* (REGION|GROUP|BLOCK)|(REGION|GROUP|BLOCK) of (CONNECTED|ORTH|UNBROKEN)* UNSHADED"
_ANY_SHAPE = (("RECTANGLE", "UNKNOWN"),)
SENSES: dict[str, Idioms] = {
    "slitherlink": (*_CLOSED, ("POINT", "DOT")),
    "masyu": (*_PEARLS, *_LOOPS, ("CORNER", "TURN"), ("cell ADJACENT", "ADJACENT cell")),
    "yajilin": (
        ("PLACE SHADED", "SHADE"),
        *_LOOPS,
        *_PAINT,
        ("POINT", "ARROW"),
        ("ALTERNATE", "EVERY REST"),
        ("ARROW SEE|ALONG ARROW", "ARROW DIRECTION"),
    ),
    "simple loop": _LOOPS,
    "numberlink": (*_LINES, ("LINE", "PATH"), ("cell be DRAW", "cell be VISIT"), ("LETTER", "CLUE")),
    "nurikabe": (
        *_ANY_SHAPE,
        *_FILL,
        (f"{_ISLAND}|UNSHADED ISLAND|ISLAND of UNSHADED", "ISLAND"),
        ("UNSHADED cell have (REGION|GROUP) comma", "have ISLAND comma"),
        ("(ORTH? CONNECTED|APART) ISLAND", "ISLAND"),
        ("GROUP", "REGION"),
        ("SHADED (APART|DIVIDE) (GRID|UNSHADED cell)", "DIVIDE"),
    ),
    "heyawake": (*_FILL, ("NOT RUN", "NOT CROSS"), ("ROW OR COLUMN", "STRAIGHT")),
    "cave": (
        *_VIEWS,
        *_PAINT,
        ("cell OUTSIDE of? CAVE|cell NOT in CAVE", "SHADED cell"),
        ("CAVE", "UNSHADED"),
        ("ROW (OR|and) COLUMN", "ORTH"),
        ("BEFORE (HIDE|CONNECTED)", "HIDE"),
        ("POINT", "DOT"),
    ),
    "tapa": (
        *_FILL,
        ("NOT SHADED LINE", "NOT SHADED"),
        ("APART RUN|LINE", "RUN"),
        ("GAP", "UNSHADED"),
        ("THREE_BY_THREE (REGION|GROUP)?", "EIGHT"),
    ),
    "lits": (
        *_PAINT,
        ("LETTERS (TETROMINO|SHAPE)", "TETROMINO"),
        ("LETTER", "SHAPE"),
        ("ADJACENT in REGION? EDGE", "ADJACENT ORTH"),
    ),
    "kurotto": _FILL,
    "yin-yang": (("CIRCLE", "cell"),),
    "star battle": (("SHAPE|GROUP|BLOCK", "REGION"),),
    "akari": (*_VIEWS, ("LAMP of LAMP", "LAMP"), ("HIDE LAMP CONNECTED", "HIDE")),
    "tents": (("SAME EVERY", "PAIR EVERY"),),
    "fillomino": (*_ANY_SHAPE, ("GROUP|BLOCK", "REGION")),
    "shikaku": (("GROUP|BLOCK", "REGION"), ("RECTANGLE (REGION|OPEN INCLUDING cell CLOSE)", "RECTANGLE")),
    "skyscrapers": (*_VIEWS, ("REPLACE", "show")),
}
"""What words and idioms mean in one genre."""
OTHERWISE = {"BLOCK": "GROUP", "ENTER": "PLACE", "POINT": "CORNER", "UNBROKEN": "CONNECTED"}
"""The senses of the words that a genre has left open."""
