"""Patterns and lists of nouns that many phrasings share."""

AMOUNT = "(NUMBER|ONE|TWO|BOUND|SORT|SET|RANGE)"
KEEP_AMOUNT = "NUMBER BOUND SORT SET RANGE NOT"
NO_REPEAT = "(NOT (TWO|MAY|ONE|joined)* (REPEAT|TWICE|SAME)|NO_REPEATS|SAME (~TWO)? ~NOT|REPEAT ~NOT MAY?)"

PAIR_MARKS = "DOT X V DIAMOND CIRCLE SQUARE CELLS"
CELL_MARKS = "CIRCLE SQUARE DIAMOND SHADED CELLS"
GROUP_MARKS = "CAGE LINE SHADED CELLS"
ANY_MARKS = "LINE THERMO ARROW CAGE DOT CIRCLE SQUARE DIAMOND X V SIGN OUTSIDE DIAGONAL SHADED CELLS"

LABEL = "CLUE GIVEN SMALL TOP LEFT CORNER IF_GIVEN"
"""Words for the number printed on a mark."""
TWO_CELLS = "TWO ADJACENT BETWEEN ORTHOGONAL SURROUND TOUCH SMALL OTHER"
"""Words for the cells on both sides of a mark."""
PERMISSION = "^ (ADJACENT|TWO|ORTHOGONAL|DIAGONALLY|KNIGHT|KING|MOVE|APART|ONE|DOMINO|GRID|SAME|OTHER)* MAY"
"""A "may" with no "not" before it allows something, and does not ask for it."""
ACROSS_MARKS = "(ADJACENT|OTHER|DIFFERENT|TWO) (=the)? =subject|each =OTHER =digit"
"""The clause compares one mark with another, or looks beside a mark and not on it."""
SETS = "(SET|RANGE|LEVEL|CENTRE|SMALL|LARGE)"
KEEP_SETS = "SET RANGE LEVEL CENTRE SMALL LARGE"
PART_SUMMED = (
    "^^ (=(GIVEN|SMALL|LARGE) =digit|=(digit|cell) =in (=the)? =(CORNER|START|END|TOP)) (subject|END)* (=must)?"
    " =SUM =to"
    "|SUM =of (=the)? =GIVEN =digit|digit =(LEFT|TOP) =of|=to =the =FIRST =CLUE|SUM =of (=the)? =subject =and"
)
"""Only some of a mark's digits are added up."""
ALONG = "CLUE GIVEN ROW COLUMN OR GRID DIRECTION SMALL"
"""What may be said of any clue outside the grid."""
