"""Facts about a shading, and about areas: the islands of a colour, or regions that the solver draws."""

from converters.reading.english.grammar.chart import Kinds
from converters.reading.english.grammar.placed.phrases import EVERY, IN_GRID

_PIECE = "(AREA | BOX | GROUP | ZONE | 'body')"
_ONE_PIECE = (
    "(be all? Connected (to OTHER)? | (have | be) "
    f"((<a/an> | ONE) Connected {_PIECE} (of cell)? | ONE? ONE {_PIECE}) COLOURED?)"
)
_HOUSES = f"{EVERY} (and? each? ($ROW | $COLUMN | $BOX))+"
_COLOURS = "TWO (COLOUR_WORD | UNLIKE)"
_IS = "(be | have | show)"
_ALL_OF = "((be | MADE_OF)? (!ALL_TWO all | ONLY | EITHER)? | have (!ALL_TWO all | ONLY | <entirely/fully/completely>))"
_DIVIDE = "(DIVIDE all? GRID | GRID be DIVIDE) in"
_LIES = "(be in | have in | 'lie-' in? | 'belong-' to? | be SEGMENT of)"
_SIZE = "(EXTENT | 'area' | HOW_MANY cell)"

FACTS = ("Shading", "Colour", "Lying", "Division", "Area")

AREAS: Kinds = {
    "Shading": {
        "shading": (
            f"SHADE SOME? (cell | digit) {IN_GRID} DARK?",
            f"(SHADE | COLOUR_WORD | DIVIDE) (all | each)? (GRID | cell) (have | in | with) {_COLOURS}",
            f"COLOUR_WORD SOME cell {IN_GRID} DARK | COLOUR_WORD {EVERY} cell EITHER? DARK OR LIGHT",
            f"SOME of? cell {IN_GRID} be SHADED_ADJECTIVE? DARK",
            f"{EVERY} cell {IN_GRID} be EITHER? (DARK OR LIGHT | LIGHT OR DARK)",
        ),
        "connected colour: shaded unshaded": f"{_DIVIDE} TWO Connected ZONE",
        "about shading|yin-yang shading|connected colour": "all? SIZE? GRID have CORRECT? GRID",
    },
    # What is said of all the cells of a colour.
    "Colour": {
        "-": f"{EVERY}? Coloured each? Hue ((and | but | with) it? Hue)*",
        "connected colour": (
            f"{EVERY}? Coloured {_ONE_PIECE} (and so | be) be all? Coloured",
            f"Both (cell | ZONE)? each? (have | be) Connected {_PIECE} (of cell)?",
        ),
        "no 2x2": (
            f"NOT QUAD {IN_GRID} MAY? ({_ALL_OF} (Coloured | Either) | {_IS}? (all | ONLY)? OWN)",
            f"'there' (MAY? be? NOT | NOT be) (QUAD of? (Coloured | Either) | $COLOURED QUAD {IN_GRID})",
            f"{EVERY} QUAD {IN_GRID} have (SOME? (cell of)? BOTH | SOME COLOURED cell? and SOME? COLOURED cell?)",
            f"{EVERY} QUAD {IN_GRID} have SOME $COLOURED cell [not]",
        ),
        "": "QUAD MAY be all? COLOURED [@no yin-yang]",
        "no chequer": f"NOT QUAD MAY? {_IS} (COLOURED in)? CHEQUERED | 'there' MAY? be? NOT QUAD CHEQUERED {IN_GRID}",
        "sides apart": "(NOT TWO? $COLOURED cell MAY? | $COLOURED cell be? NOT) Meeting",
        "in each house": (
            f"{_HOUSES} have Amount $COLOURED cell",
            f"Amount cell {IN_GRID} ((in | of) {_HOUSES})? be LEFT? $COLOURED",
            f"SHADE [shaded] Amount cell (in {_HOUSES})?",
        ),
        "side of sort": f"{EVERY}? Such (be | (NOT be | be NOT) [not]) $COLOURED",
        "sort on side": (
            f"{EVERY}? (digit in)? $COLOURED (cell | digit) {IN_GRID} {_IS} ($SORT | $BOUND | $SET | $RANGE) digit?"
        ),
        "connected sort": f"{EVERY}? Such {_ONE_PIECE}",
        "counting among": "IF digit VARIABLE have in Sided it have in VARIABLE SIDE cell",
    },
    "Coloured": {
        "": (
            "($COLOURED (cell | digit)? | cell (LEFT | that be) $COLOURED | $ISLAND | Both (cell | ZONE)? "
            f"| OTHER [unshaded] LIGHT? cell) COLOURED? {IN_GRID}"
        )
    },
    "Hue": {
        "connected colour": _ONE_PIECE,
        "reach the edge": "(be? Connected to | TOUCH <each>) Edge ((by | THROUGH) OTHER? COLOURED cell)?",
        "no 2x2": "(NOT (have | COVER)? | have NOT) all? QUAD 'pool'?",
        "sort on side": f"{_IS} ONLY ($SORT | $BOUND | $SET | $RANGE) digit?",
        "area count": f"have !ONE $NUMBER Connected? {_PIECE}",
        "areas": "have ISLAND",
    },
    # The colours and areas that marks lie in.
    "Lying": {
        "-": "(cell joined (by | of)?)? !PICTURE Marks Lies ((and | but) Lies)*",
        "@ all cells": (
            "NOT [not] Mark MAY? be $COLOURED",
            "(Marks BULB [bulb] | all cell joined (by | of)? Marks) be $COLOURED",
        ),
        "@ so many cells": "!SOME Amount cell (in | of) each Mark be $COLOURED",
        "@ sort on side": f"in Marks {EVERY}? $COLOURED cell {_IS} $SORT digit?",
        "@ sorts by colour": "all $SORT digit in Mark be OWN and? all $SORT digit (in THIS)? be UNLIKE",
        "@ two colours": "[@last] ONE of it be COLOURED and OTHER be COLOURED",
        "@ marks alike": "all GIVEN digit [@givens] be of? OWN",
        "@ extreme on side": "($LARGEST | $SMALLEST) digit in each? Mark be OnSide",
        "@ equal sides": (
            "(in Marks) SUM of COLOURED (cell | digit) (show | be SAME be) SUM of COLOURED (cell | digit)",
            "SUM of COLOURED (cell | digit) in each? Mark (show | be SAME be) SUM of COLOURED (cell | digit)",
        ),
        "@ split by shading": (
            "(SHADING BORDER | COLOUR_WORD (BORDER | CHANGE) | CHANGE "
            "(BETWEEN COLOURED and COLOURED cell | of COLOUR_WORD)) "
            "DIVIDE Marks in SEGMENT (with | that have | of) SAME SUM"
        ),
        "@ only counted": (
            "ONLY $COLOURED (cell | digit) (HOW_MANY | CONTRIBUTE) to (SUM of Mark | Mark SUM | SUM [@last])",
            "ONLY $COLOURED (cell | digit) in Mark (HOW_MANY | CONTRIBUTE) to SUM",
            "$COLOURED cell NOT [not] (HOW_MANY | CONTRIBUTE) to SUM (of Mark | [@last])",
        ),
        "@ colour marks": (
            "COLOUR_WORD in? Marks with? (in | with | EITHER)? (Paints | $NUMBER COLOUR_WORD)",
            "have Paints COLOUR_WORD in? Marks with? so?",
        ),
        "@ colours differ": "(ORTHOGONAL [orthogonally])? ADJACENT $THIS (be | have) UNLIKE",
        "@ colours alike: line": "$THIS in SAME LINE (be | have) OWN",
        "@ counting by colour": (
            "digit in $THIS have AS_OFTEN in THIS of (that COLOUR_WORD | OWN)",
            "digit in $THIS show HOW_MANY THIS of (that COLOUR_WORD | OWN) have that digit",
        ),
        "given borders": "cell (joined | DIVIDE) by (PICTURE | COLOUR? WALL) be in DIFFERENT $ZONE",
    },
    "Paints": {"": "$COLOUR ((OR | and)? $COLOUR)+"},
    "Lies": {
        "@ all cells": "(NOT [not] ITSELF? be | be (NOT [not])? | STAY_AS) (in | SEGMENT of)? $COLOURED cell?",
        "@ either colour": "MAY be EITHER? COLOURED OR COLOURED",
        "@ one colour": f"{_IS} all? (OWN | EITHER? all DARK OR all LIGHT)",
        "@ two colours": (
            "(joined | be BETWEEN | TOUCH) (ONE? COLOURED cell? (and | from) ONE? COLOURED cell | TWO? cell of UNLIKE)",
            f"({_IS} | of) UNLIKE | {_LIES} BORDER (BETWEEN (ISLAND | COLOURED and COLOURED cell) | of SHADING?)",
        ),
        "@ some cells": (
            "(have | VISIT) SOME $COLOURED cell? (and SOME? $COLOURED cell)?",
            "(CHANGE COLOUR_WORD | CROSS (SHADING | COLOUR_WORD) BORDER) SOME [shaded unshaded]",
        ),
        "@ so many cells": "have !SOME Amount $COLOURED cell? (and Amount $COLOURED cell)?",
        "@ one region": f"{_LIES} (ONE | SAME) $ZONE | NOT CROSS $ZONE BORDER",
        "@ two regions": f"{_LIES} (<!a> DIFFERENT $ZONE | $ZONE BORDER) | joined (TWO | cell in)? DIFFERENT? $ZONE",
        "@ so many regions": f"({_LIES} | VISIT) !ONE Amount DIFFERENT? $ZONE",
    },
    "Division": {
        "areas: cover": f"{_DIVIDE} SOME? (Connected | SHADED_ADJECTIVE | Form)* DRAWN Parts (in GRID LINE)?",
        "areas": (
            f"{_DIVIDE} HOW_MANY? SOME? $ISLAND (Connected GROUP of cell)?",
            f"(DRAW | LOCATE) SOME? DRAWN {IN_GRID} | ISLAND be SURROUND by COLOURED",
        ),
        "chaos: deduced": (
            f"{_DIVIDE} $NUMBER? Connected? REGION ((each? have | of) $NUMBER Connected? cell | of {_SIZE} $NUMBER)?"
        ),
        "some areas": f"NOT {EVERY} cell {_LIES} DRAWN",
        "-": f"{EVERY} cell {IN_GRID} Covered | NOT Overlapping",
    },
    "Covered": {"areas: cover": f"{_LIES} ONE? DRAWN"},
    "Overlapping": {"areas": "TWO DRAWN OVERLAP"},
    "Parts": {"": "(of Connected cell)? (that Zoned)?"},
    "Form": {"areas rectangular": "RECTANGLE", "area count": "$NUMBER"},
    # What is said of each area. What holds of its digits as it would of a cage's is for `lists`.
    "Area": {
        "-": f"({EVERY} | DIFFERENT)? Connected? $FREE (of {_SIZE} VARIABLE)? Zoned",
        "chaos": f"{EVERY}? REGION (be Connected | have $NUMBER Connected? cell | Unknown [deduced] | and | be)+",
        "area marks: at most 1": f"each Mark {_LIES} <a> DIFFERENT $ZONE",
        "area count": f"'there' be !ONE $NUMBER $FREE {IN_GRID}",
        "areas apart": (
            "(NOT TWO $FREE MAY? | TWO $FREE NOT) Meeting",
            "TWO? DIFFERENT? $ISLAND NOT TOUCH OTHER? $DIAGONALLY",
        ),
        "area first": "(CLUE | SUM | digit) be GIVEN? in TOP LEFT cell of $FREE",
        "area sums differ": "NOT TWO $FREE MAY? have SAME SUM",
        "area sizes differ": (
            f"(NOT TWO? DRAWN (of | with) SAME {_SIZE} MAY? | TWO? DRAWN "
            f"(of | with) SAME {_SIZE} NOT) Touch OTHER? ORTHOGONAL?",
            f"NOT TWO ORTHOGONAL? ADJACENT DRAWN MAY? have SAME {_SIZE}",
            f"ORTHOGONAL ADJACENT DRAWN (be of | have) DIFFERENT {_SIZE}",
        ),
        "about areas rectangular|areas not rectangular": "SQUARE (be (TYPE of | have of)? | WORTH) (RECTANGLE | ZONE)",
    },
    "Zoned": {"": "Shaped ((and | but | with)? Shaped)*"},
    "Shaped": {
        "areas": "be Connected | NOT OVERLAP",
        "areas rectangular": "be RECTANGLE in?",
        "areas not rectangular": "(be NOT | NOT be) RECTANGLE",
        "areas symmetric": "(be | have) (HALF_TURN | ROTATE)* SYMMETRIC Centred?",
        "area size": f"be? have? Amount Connected? cell (in EXTENT)? | have {_SIZE} of? Amount",
        "thin areas": "NOT (have | COVER) QUAD",
        "areas apart": "NOT Meeting",
        "reach the edge": "(TOUCH | REACH | be Connected to) Edge",
        "area marks": "have Amount Mark",
        "area killer": "(be | have) CAGE",
        "area holds size": f"have digit show {_SIZE}",
        "area from one": "have digit NUMBER (to | dash)? VARIABLE ONCE?",
        "one colour areas": "be EITHER? all? DARK OR all? LIGHT",
        "": f"MAY (be of {_SIZE} NUMBER | VISIT all QUAD)",
    },
    "Centred": {"area centres": "(in | SURROUND) that? $THIS"},
}
