"""Shading, and marks that count or lie on shaded cells and loop cells."""

from converters.reading.language.phrasing import Phrasing, gloss, say
from converters.reading.language.phrasings.common import LABEL

SIDES = "SHADED SHADED_ADJECTIVE UNSHADED LOOP SNAKE PATH OFF_LOOP"
_SIDE = f"({SIDES.replace(' ', '|')})"
_ON_SIDE = _SIDE.replace("(SHADED|", "(")
_OWN_COLOUR = "SAME (COLOUR_WORD|SHADING)|OWN_COLOUR"
_OTHER_COLOUR = "(OTHER|OPPOSITE|DIFFERENT) (COLOUR_WORD|SHADING)"
_EITHER_SHADE = "(SHADED_ADJECTIVE OR UNSHADED)"
_ANY_SIDE = f"(({_OWN_COLOUR}) {_EITHER_SHADE}?|{_SIDE}|{_OTHER_COLOUR}|SAME BOX)"
_KEPT = f"{SIDES} SAME OTHER OPPOSITE COLOUR_WORD SHADING OWN_COLOUR"
_SHADES = "SHADED SHADED_ADJECTIVE UNSHADED"
_SHADE = f"({_SHADES.replace(' ', '|')})"
_COLOUR = "(COLOUR_WORD|SHADING|SHADE)"
_SHADING = "shading|yin-yang shading|connected colour"
_JOINED = "(CONNECTED|ORTHOGONAL? joined ORTHOGONAL?|ORTHOGONAL ADJACENT)"
_PIECE = "ONE AREA BOX GROUP GRID OTHER REST"
_SQUARE = "AREA BOX SQUARE GRID GROUP MAY PARTLY EITHER OR"
_IN_CELLS = "CIRCLE SQUARE DIAMOND CAGE"
_MARKS = f"{_IN_CELLS} DOT LINE THERMO ARROW CELLS"
_ITSELF = "INCLUDING EXCLUDING ITSELF"
_VIEW = f"SEE ORTHOGONAL HORIZONTAL VERTICAL DIRECTION COMBINED POSITION SUM CLUE HIDE BLOCK OR {_ITSELF}"
_GOES = "(VISIT|THROUGH|MOVE THROUGH|place|have|CROSS)"
_LINE = "(LOOP|SNAKE|PATH)"
_SUMS = "japanese sums"
_RUNS = "(GROUP|SEGMENT)"
_IN_ROWS = "CLUE ROW COLUMN OR ORDER ADJACENT UNBROKEN CONSECUTIVE"


def _one_side(relation: str, *needs: str, on: str = "GRID", may: str = "", keep: str = "") -> Phrasing:
    """A phrasing about one kind of cell: a word for another kind belongs to another clause."""
    phrasing = say(relation, *needs, on=on, may=may, keep=keep)
    return phrasing._replace(may=phrasing.may - set(SIDES.split()))


PHRASINGS = [
    say("shading", "SHADE SOME? (cell|digit|SHADED)", may="GRID"),
    say("shading", f"{_COLOUR} (GRID|cell)", "TWO DIFFERENT? COLOUR_WORD", may="GRID ONE PICK"),
    say("shading", f"{_COLOUR} (each|all)? SHADED OR COLOUR $"),
    say("connected colour", "DIVIDE GRID TWO CONNECTED (BOX|AREA)", f"ONE {_SHADE} (ONE|OTHER) {_SHADE} $"),
    say("connected colour", f"^ (each|all|REST|the)* {_SHADE}+ (ONE|GRID)* {_JOINED}", may=_PIECE, keep=_SHADES),
    say(
        "connected colour",
        f"(each COLOUR_WORD|(cell|all) ({_OWN_COLOUR}|(each|EITHER) COLOUR_WORD)) ONE? {_JOINED}",
        may=_PIECE,
    ),
    say("connected colour", f"SHADE SOME? cell so it ONE? {_JOINED}", may=_PIECE, args="shaded"),
    say("no 2x2", "NOT SIZE", f"{_SHADE}|ONE COLOUR_WORD|{_OWN_COLOUR}", may=_SQUARE, keep=f"SIZE {_SHADES}"),
    say(
        "no 2x2",
        "(each|all) SIZE",
        f"(SOME|ONE)? {_SHADE} and (SOME|ONE)? {_SHADE}|all COLOUR_WORD",
        may="AREA BOX SQUARE GRID",
        keep="SIZE",
    ),
    say(
        "reach the edge", f"{_SHADE} (CONNECTED|joined|TOUCH) (OTHER {_SHADE})? BORDER GRID", keep=_SHADES, may="GROUP"
    ),
    gloss(_SHADING, "SIZE", f"{_SHADE} OR PARTLY? {_SHADE} MAY $", may="AREA PARTLY"),
    say(
        "shaded neighbours",
        f"TWO? (CONNECTED|ORTHOGONAL? ADJACENT) {_SHADE} DIFFER BOUND",
        may="IF",
        keep=f"{_SHADES} BOUND",
    ),
    say("shaded neighbours", "^ (SHADED|UNSHADED) be subject $", on="LINE", keep=_SHADES),
    say("sort on side", f"^ {_SIDE} (~have|~be) ONLY? (SORT|BOUND|SET|RANGE) $", keep=f"{SIDES} SORT BOUND SET RANGE"),
    say("split by shading", "SHADING BORDER|NAME BORDER", "DIVIDE", "SAME SUM", on="LINE", may="SEGMENT"),
    # Marks that are on one side.
    say(
        "one colour",
        f"(be|have) ({_OWN_COLOUR}|ONE COLOUR_WORD) $|EITHER? PARTLY {_SHADE} OR PARTLY {_SHADE} $",
        on="DOT CAGE LINE",
        may="TWO",
        unless="digit",
    ),
    say("two colours", f"joined {_SHADE} (from|and) {_SHADE} $", on="DOT X V"),
    say(
        "two colours",
        f"BORDER BETWEEN? {_SHADE} {_SHADE}|BORDER NAME|{_OTHER_COLOUR} $|ONE {_SHADE} (ONE|OTHER) {_SHADE}",
        on="DOT X V",
        may="AREA BOX TOUCH TWO ONE",
    ),
    say("two colours", f"ONE (TOUCH|subject)* ~in {_LINE} OTHER OFF_LOOP", on="DOT X V", keep="LOOP SNAKE"),
    say("some cells", f"SOME {_SHADE} SOME {_SHADE}|have {_SHADE} and {_SHADE} $", on="CAGE LINE", keep=_SHADES),
    say("some cells", f"{_LINE} {_GOES} SOME cell subject", on="CAGE LINE", keep=SIDES),
    say(
        "all cells", f"{_LINE} (NOT? {_GOES}|AVOID) (BULB|GIVEN)* subject $", on=_MARKS, keep=f"{SIDES} NOT AVOID BULB"
    ),
    say(
        "all cells",
        f"^ (the|each|all|cell|digit|BULB)* subject (BULB)? NOT? (SEGMENT|BELONG|VISIT)? {_ON_SIDE} $",
        on=_MARKS,
        keep=f"{SIDES} NOT BULB",
    ),
    # Marks that count.
    _one_side(
        "count around",
        "HOW_MANY",
        "SURROUND|ADJACENT|TOUCH|SIZE (AREA|BOX|SQUARE) CENTRE",
        _ANY_SIDE,
        on=_IN_CELLS,
        may=f"SURROUND ADJACENT TOUCH ORTHOGONAL DIAGONALLY OR SIZE AREA VISIT {_ITSELF}",
        keep=f"{_KEPT} NUMBER HOW_MANY",
    ),
    _one_side(
        "count ahead",
        "HOW_MANY|SUM",
        "DIRECTION|POINT",
        _ANY_SIDE,
        on="ARROW",
        may=f"SEE SUM POINT DIRECTION COMBINED {_ITSELF}",
        keep=f"{_KEPT} SUM HOW_MANY",
    ),
    _one_side("count seen", "HOW_MANY", "SEE", _ANY_SIDE, on=_IN_CELLS, may=f"{_VIEW} BOX", keep=f"{_KEPT} HOW_MANY"),
    _one_side("count seen", "HOW_MANY", "SEE", "BOX", on=_IN_CELLS, may=_VIEW, keep="HOW_MANY"),
    _one_side("count in region", "HOW_MANY", _SIDE, "~in ~the ~BOX $", on=_IN_CELLS, keep=f"{_KEPT} HOW_MANY"),
    _one_side(
        "part sum",
        f"SUM {_SIDE}|{_SIDE} subject SUM",
        on="CAGE CIRCLE",
        may=f"{LABEL} TOUCH SURROUND SUM",
        keep=f"{SIDES} SUM",
    ),
    _one_side("counting among", f"digit {_SIDE} HOW_MANY TIMES? digit {_SIDE} $", keep=SIDES),
    _one_side("part sum", f"SUM {_SIDE}", "ROW|COLUMN", on="OUTSIDE", may="CLUE ROW COLUMN OR", keep=f"{SIDES} SUM"),
    _one_side(
        "part sum", f"HOW_MANY {_SIDE}", "ROW|COLUMN", on="OUTSIDE", may="CLUE ROW COLUMN OR", keep=f"{SIDES} HOW_MANY"
    ),
    say("japanese sums", "SUM", _RUNS, "SHADED|SHADED_ADJECTIVE|LOOP|SNAKE", on="OUTSIDE", may=_IN_ROWS),
    gloss(
        _SUMS,
        f"NOT {_LINE} joined {_RUNS} $|{_RUNS} CONSECUTIVE? (joined|BETWEEN) SOME? (UNSHADED|NOT SHADED)",
        on="GRID OUTSIDE",
        may="DIFFERENT CONSECUTIVE ADJACENT SHADED_ADJECTIVE",
    ),
    gloss(_SUMS, f"SOME? UNSHADED BETWEEN TWO? {_RUNS} (SAME COLOUR_WORD)?", on="GRID OUTSIDE"),
    gloss(
        _SUMS,
        f"all SHADED_ADJECTIVE? {_RUNS} GIVEN $|NOT MORE CONSECUTIVE? {_RUNS} SHADED? than GIVEN",
        on="GRID OUTSIDE",
        may="MAY",
    ),
    gloss(_SUMS, f"ASTERISK ARBITRARY? HOW_MANY (NAME|SUM|CLUE|{_RUNS})+ $", on="GRID OUTSIDE"),
    gloss(_SUMS, "^ the MAY NUMBER ONE OR (MULTIPLE|MORE) $", on="GRID OUTSIDE"),
    gloss("count seen", f"({_OTHER_COLOUR}|{_SIDE}|BOX BORDER) (HIDE|BLOCK)"),
    gloss("count ahead", "SEPARATELY|COMBINED", on="ARROW", may="IF MULTIPLE SUM SAME HOW_MANY LOOP OTHER"),
    say("shading", "each cell GRID? EITHER? SHADED_ADJECTIVE OR UNSHADED $"),
    gloss("count around", "MINESWEEPER", on=f"GRID {_IN_CELLS}", may="CLUE"),
    gloss("part sum", f"ONLY {_SIDE} HOW_MANY SUM"),
    gloss(_SHADING, f"^ {_SHADE} OR {_SHADE} $"),
]
