"""Clues that count or add up some cells: whose number it is, what is measured, which cells, and where."""

from converters.reading.english.grammar.chart import Kinds

_RUN = "(GROUP | BOX | SEGMENT | ISLAND)"
_RUNS = (
    "(ADJACENT | CONSECUTIVE | UNBROKEN | joined | all | CLUE | DARK)* "
    f"{_RUN} (of (ADJACENT | CONSECUTIVE)? DARK? (cell | digit))?"
)
_IN_LINE = "((have in | in | of) that? (RowOrColumn | ROW | COLUMN))?"
_THE_CLUE = "(THIS | CLUE)"
_SUMS = "about japanese sums"
_OWN_CELL = f"(ITSELF | (cell | digit | (cell with)? {_THE_CLUE} cell?) ITSELF?) ONCE?"


def _count(place: str, kind: str = "Kind") -> str:
    """The kind of cell and the place come in either order."""
    return f"Counter Measure (Note* {kind} Note* {place} | Note* (cell | digit) Note* {place} Note* {kind}) Note*"


FACTS = ("Count", "Sight", "Sums")

COUNTS: Kinds = {
    "Count": {
        "@ count around": (
            _count("Round"),
            "Counter Measure (Near Kind | Near cell Note* Kind | Kind Near NEIGHBOUR) Note*",
            "Counter Measure to? $NUMBER cell Round Note* Kind Note*",
        ),
        "@ count seen": (_count("Seen"), "Counter Measure digit [@seen] Note* Seen Note*"),
        "@ count ahead": _count("Ahead"),
        "@ count in line": _count("in SAME? that? ($ROW (and $COLUMN)? | $COLUMN)"),
        "@ count in region": _count("in SAME? that? (BOX | $REGION)"),
        "@ count in area": (
            "Counter Measure (cell | digit) (be? in | have | of) Within Note*",
            "Counter (have digit show)? EXTENT [size] of Within Note*",
            "Counter <its> Within EXTENT [size]",
        ),
        "@ count beside": (
            "Counter Measure [area] $COLOURED cell in Connected? (GROUP | AREA) SHARE_EDGE with (it | that? cell)"
        ),
        "@ count regions": (
            "Counter Measure DIFFERENT? !ISLAND $ZONE (in that? ($ROW | $COLUMN) | Round)",
            "Counter Measure $ZONE $BORDER (Ahead | in that? ($ROW | $COLUMN)) Note*",
        ),
        "@ distance ahead": "Counter DISTANCE to FIRST (Kind | $ZONE $BORDER) Ahead",
        "@ first run": (
            f"Counter (Measure | LONG of) FIRST {_RUN} of Sided {_IN_LINE} (SEE? from that DIRECTION)?",
            "Counter Measure (cell | digit)? (from that DIRECTION)? ('before' | UNTIL | to) FIRST $ZONE $BORDER",
        ),
        "@ part sandwich": f"Counter Measure Sided BETWEEN digit? $SET {_IN_LINE}",
        "@ part sum": (
            "Counter Measure (Sided | cell be OnSide) (in each? THIS | that? TOUCH THIS)?",
            f"(CLUE | digit) $OUTSIDE CLUE? Shows Measure (Sided {_IN_LINE} | cell {_IN_LINE} be? OnSide)",
            "digit Printed+ Shows EITHER Measure Sided OR SUM of (digit of)? Sided have? in that? $THIS",
            "Sided in Mark SUM [sum] to (SUM | CLUE | GIVEN)+",
        ),
        "@ loop box count": (
            "Counter HOW_MANY (TIMES TRACK BRANCH | TRACK? BRANCH (TRACK have)?) [turns] in that? BOX",
            "Counter HOW_MANY TIMES TRACK VISIT [visits] that? BOX",
        ),
        "@ loop segment count": "Counter HOW_MANY+ cell in that? SEGMENT",
        "@ loop turns around": "Counter HOW_MANY TRACK? BRANCH (in SURROUND cell | SURROUND it)",
        "@ loop counting marks": (
            "digit in Mark (in TRACK | OFF_TRACK [not]) show HOW_MANY THIS (in TRACK | OFF_TRACK) have that digit"
        ),
    },
    "Counter": {
        "": (
            "(each | all)? (digit [itself] place? in each? Mark | "
            "$THIS digit [itself] | !digit Mark SUM? GIVEN?) Shows",
            "(each | all)? (Cornered | (CLUE | digit) $OUTSIDE | <this> digit [@last]) Shows",
            "(CLUE | digit) (ABOVE COLUMN [only column] | to LEFT of ROW [only row]) [@outside] Shows",
            "([if] $COLOURED $THIS | IF [if] $THIS be $COLOURED digit [itself]) Shows",
            "each digit in [if] $COLOURED cell [@cells] Shows",
            "(that | <its/their>) digit [itself] [@last] Shows",
            "$THIS in cell show that digit in that cell Shows",
        )
    },
    "Shows": {"": "show SOLVER? | be show? | be SAME be | <!a/an>"},
    "Measure": {"": "SUM? HOW_MANY+ of? [how many] | SUM of (digit (of | in))? all? [sum]"},
    "Kind": {
        "": (
            "$SIDE (cell | digit)? | (cell | digit)? that? be? OnSide",
            "(cell | digit)? (of | with | that? (have | be))? "
            "($OWN | $UNLIKE | <its/its_own> COLOUR_WORD [own colour])",
            "(cell | digit)? (that? be? NOT ('belong-' | be? in) [different] | that? 'belong-' | that? be in | of) "
            "SAME? [area] $ZONE (be (that? cell | it | THIS))?",
        )
    },
    "Note": {
        "": (
            f"and? (INCLUDING | HOW_MANY) [including] {_OWN_CELL} | EXCLUDING [excluding] {_OWN_CELL}",
            "that? Blocked | that? (be | have) | COMBINED [combined] | BOUND",
        )
    },
    "Near": {"": "of? to? $NUMBER? (SURROUND [surrounding] | Way ADJACENT? | ADJACENT)"},
    "Round": {
        "": (
            "(SURROUND [surrounding] | Way? (ADJACENT to? | TOUCH)) (it | THIS | that? cell)",
            "in ($SIZE (AREA | SQUARE) | BOX [3x3]) CENTRE in (it | THIS) | in Near? $NUMBER? NEIGHBOUR",
        )
    },
    "Seen": {"": "Viewer Sightline* | Sightline from (it | that? cell)"},
    "Viewer": {"": "(that? it)? SEE | 'visible'"},
    "Sightline": {
        "": (
            "(by | from) (it | that? (cell | POSITION) | THIS) | ORTHOGONAL | in that? RowOrColumn",
            "in all? (UNBROKEN | NUMBER)? Level (DIRECTION | LINE) | SEE to COMPASS COMPASS COMPASS and COMPASS",
        )
    },
    "Level": {"": "ORTHOGONAL | (HORIZONTAL | VERTICAL) (and | slash) (HORIZONTAL | VERTICAL)"},
    "Ahead": {
        "": (
            "(SEE [seen])? in (that | GIVEN)? DIRECTION (of that? ARROW | that? (it | ARROW) be? POINT in?)?",
            "(it | ARROW) POINT (in | to)",
        )
    },
    "Within": {
        "": "SAME? (that? THIS | that)? Connected? ([area] $ZONE | (AREA | 'group' | 'region' | CAGE) [area] [@zone]) "
        "(that? (it | THIS) (be in | 'belong-') | that it have)?"
    },
    "Blocked": {
        "": "Blocker (BLOCK | (HIDE | 'block') (SEE | 'vision' | 'sight')?)",
    },
    "Blocker": {
        "": (
            "DARK cell? [hidden unshaded seen] | (LIGHT | ISLAND) cell? [hidden shaded seen]",
            "OFF_TRACK cell? [hidden loop seen] | UNLIKE [hidden own colour seen]",
            "(ZONE BORDER | OTHER ZONE) [hidden area seen]",
        )
    },
    # Notes on a count, in sentences of their own.
    "Sight": {
        "blocks view": "Blocked",
        "about count around|count seen|count ahead|count in region|count in line|count in area": (
            f"(cell with)? !DIAGONAL {_THE_CLUE} cell? ITSELF? <!always> "
            "(HOW_MANY ONCE? [including] | NOT HOW_MANY [excluding]) ((in | to) SUM)?"
        ),
        "about count ahead|count regions": (
            "(IF cell have (MULTIPLE | SOME) ARROW)? (each | MULTIPLE) ARROW (in SAME cell)? "
            "(be | SUM | HOW_MANY | SIDE | cell)+ (SEPARATELY [separately] (of OTHER)? | COMBINED [combined])"
        ),
        "about count seen": "digit MAY REPEAT in SUM IF_ALLOWED by OTHER RULES",
        "@ seen without repeats": "digit SEE by Mark NOT REPEAT | in cell of 'vision' of Mark digit NOT REPEAT",
    },
    # Japanese sums, and the sentences that spell them out.
    "Sums": {
        "@ japanese sums": (
            "(CLUE | digit)? $OUTSIDE CLUE? (show | be) (in ORDER)? SUM of (digit in)? (TRACK [loop])? "
            f"({_RUNS} | ADJACENT DARK cell) {_IN_LINE} Painted? (in CORRECT? ORDER)?"
        ),
        _SUMS: (
            f"(THIS | CLUE)+ show ORDER of {_RUNS} {_IN_LINE} Painted?",
            f"digit (in {_THE_CLUE})? IF_GIVEN? show SUM of (cell in)? {_RUNS} | cell in {_RUN} be DARK",
            "in 'best' RESULT CLEAR all LIGHT SOLVER have? 'done' ONCE (all | 'completed')",
            "CLUE be GIVEN in CORRECT? ORDER (LEFT to RIGHT OR TOP to BOTTOM)?",
            f"'there' be SOME? LIGHT cell BETWEEN (each TWO)? {_RUNS} (of OWN)?",
            f"DIFFERENT? {_RUNS} be joined by SOME LIGHT cell",
            "(OFF_TRACK cell? | that cell OFF_TRACK) joined SEGMENT",
            f"but? (that be NOT REQUIRED | 'there' be NOT REQUIRED) (in | BETWEEN) {_RUN} of $UNLIKE",
            f"all DARK? {_RUN} be GIVEN [given]",
            f"$ASTERISK (show | 'implies') that? (ARBITRARY? HOW_MANY) (CLUE | {_RUN} MAY have) (INCLUDING NUMBER)?",
            "(DOUBLE? $QUESTION QUESTION*) show (that ADJACENT BOX SUM to)? (ONE | TWO | DOUBLE) digit digit",
            f"IF SQUARE be EMPTY SUM in {_RUN} be DEDUCE [deduced] | <this> MAY be NUMBER ONE OR MULTIPLE",
            f"RowOrColumn NOT CLUE (have NOT (DARK cell | {_RUN}) [empty] | MAY have DARK? (cell | {_RUN}) [may])",
            "COLOUR_WORD have be COLOUR (and? COLOUR)* [colour]",
        ),
    },
    "Painted": {"": "that be DARK (COLOUR | COLOUR_WORD of CLUE [own colour])?"},
}
