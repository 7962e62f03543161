"""What a piece is, and the patterns and meanings that many of them share."""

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


def on(pattern: str, must: str | None = None, never: str | None = None, may: str | None = None) -> Piece:
    """A piece that ends in a noun."""
    return Piece(pattern, must, never, may, noun=True)


NOUN_PHRASE = "describe"
"""The meaning of a piece whose adjectives say what kind of line it is."""
EVERY = "(EACH|ALL)"
N = "(NUMBER|ONE|TWO|BOUND|SOME|SET|RANGE)"
TIMES = "(ONCE|TWICE|SOME|(NUMBER|BOUND|SET|TWO) TIMES|AT_MOST ONCE)"
NEIGHBOURING = "(ORTHOGONAL PAUSE? (JOIN|ADJACENT)?|JOIN|ADJACENT)"
ADJECTIVE = "((ONE|TWO|NUMBER|THIN|SIMPLE|UNCROSSED|CLOSED|DIRECTED|HIDDEN|LENGTH|ORTHOGONAL JOIN?) PAUSE? AND?)"
IN_GRID = "((IN|ON|THROUGH) GRID|IN_GRID)"
LINE = f"{ADJECTIVE}* MARK? PATH"
CELLS = f"SOME? {NEIGHBOURING}? CELL"
CENTRES = f"(CENTRE OF {CELLS}|SOME? CELL CENTRE|{CELLS})"
CELL_TO_CELL = (
    "(FROM ((CELL|DIGIT) CENTRE? TO (CELL|DIGIT) CENTRE?|ONE CELL TO (WORD|OTHER))|BETWEEN (CELL CENTRE?|CENTRE OF"
    " CELL))"
)
ONE_MARK = "(MARKED? MARK (CLUE|CELL)?)"
MARKS = (
    f"((CELL (WITH|CONTAIN|THAT CONTAIN|MARKED (WITH|BY)|(THAT BE)? (IN|ON))|DIGIT IN)? {ONE_MARK} ((PAUSE|AND"
    f"|OR)+ {EVERY}?"
    f" {ONE_MARK})*)"
)
THING = "(UNKNOWN|WORD)"
PLACE = (
    f"((OTHER|ONE|TWO|DIFFERENT)? ({MARKS}|GRID_CORNER (CORNER|CELL)? (OF GRID)?|{THING}+ (PAUSE MARK PAUSE?|IN"
    f" MARK)|{THING}))"
)
SORT = "(NUMBER|SET|RANGE|SORT|BOUND|LEVEL)"
SPELLED = "(PAUSE? (SET|RANGE) PAUSE?)?"
SUCH = f"(DIGIT? (NUMBER|SET|RANGE) {IN_GRID}?|(SORT|LEVEL) (DIGIT|CELL) {IN_GRID}? {SPELLED}|DIGIT (THAT BE)? BOUND)"
DIGITS = f"(((CELL|THEM) (WITH|CONTAIN|THAT CONTAIN))? {SUCH})"
PASS = "(VISIT|MOVE? THROUGH|CROSS)"
VISIT = "(VISIT|MOVE? THROUGH|CROSS|CONTAIN)"
ON_LINE = "((BE (ON|IN|PART_OF)|PART_OF|BE VISIT BY) PATH|BE VISIT|BE PATH CELL)"
OFF_LINE = "(BE (OFF|NOT (ON|IN|PART_OF|VISIT BY)) PATH|BE NOT (VISIT|PATH CELL))"
ON_CELL = "(PATH CELL|CELL ON PATH)"
CORNERS = "(PAUSE* (NOT? EVEN|INCLUDING) DIAGONALLY)"
BOTH_WAYS = "(PAUSE? (EITHER|NOT|BOTH)? (ORTHOGONAL PAUSE? (OR|AND) DIAGONALLY|DIAGONALLY (OR|AND) ORTHOGONAL))"
SELF = "(ITSELF (PAUSE? (OR|AND) EACH_OTHER)?|EACH_OTHER PAUSE? (OR|AND) ITSELF)"
OTHERS = "(EACH_OTHER|OTHER PATH)"
WALL = "(MARKED* COLOUR? WALL|MARKED+ COLOUR? BORDER)"
BOX_BORDERS = "(MARKED? BOX BORDER|BORDER (OF|BETWEEN) BOX)"
IN_BOX = "(IN (THAT|SAME|WORD)? BOX)"
COUNTS = "(SHOW HOW_MANY|COUNT HOW_MANY?|BE HOW_MANY)"
WAYS = "(WAY (PAUSE? (OR|AND)? MOVE? WAY)*)"
STORY = f"(JOURNEY ({THING}{{1,2}}|GRID|WALKER) ((THROUGH|FROM|TO)? ({THING}{{1,2}}|GRID))?)"
BOTH_CELLS = (
    f"((TWO OF?|BOTH)? (CELL|DIGIT) (JOIN BY|DIVIDE BY|TOUCH|ON EITHER SIDE OF|ADJACENT TO?) {EVERY}? (CLUE PAUSE)?"
    f" {MARKS} PAUSE?)"
)
SIMPLE = "about loop|snake|snake ends|snake start|snake pairs"
NOT_DIAGONALLY = f"(({IN_GRID}|{CELL_TO_CELL})? PAUSE? (BUT|AND)? NOT DIAGONALLY)"
ROOK = "loop moves: orthogonally"
KING = "loop moves: orthogonally diagonally"
UNCROSSED = "loop crossing: not"
