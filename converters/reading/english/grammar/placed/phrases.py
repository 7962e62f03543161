"""The phrases that the facts share: marks, digits, amounts and kinds of cell."""

from converters.reading.english.grammar.chart import Kinds
from converters.reading.english.grammar.statements import phrases

IN_GRID = "((in | of | THROUGH | SURROUND) GRID)?"
EVERY = "(each | all)"
_CORNER = "in (TOP LEFT CORNER? | CORNER) (of (each | SOME)? cell)?"

PHRASES: Kinds = {
    **{kind: phrases.PHRASES[kind] for kind in ("Way", "RowOrColumn", "Printed")},
    "Marks": {"": f"{EVERY}? Mark ((and | <comma>) {EVERY}? Mark)* {IN_GRID}"},
    "AllMarks": {"": "(<!a/an/any> | TWO <the>) Marks"},
    "AnyMarks": {"": f"!each !all Mark ((OR | <comma>) Mark)* {IN_GRID}"},
    "Mark": {
        "": (
            "((cell | digit) (with SOME? | that? have | (that be)? in))? $THIS+ (OR ARROW)? CLUE? cell?",
            "(cell (with | that? have))? Cornered cell?",
            "GIVEN digit [@givens]",
        )
    },
    "Cornered": {"": f"[@corners] (SMALL? (CLUE | digit) {_CORNER} | (SMALL | CORNER)+ (CLUE | digit)+ | CLUE !THIS)"},
    "Amount": {"": "$NUMBER | $BOUND | $SET | $OPTIONS | $RANGE | ('at_least_one' | 'one_or_more') [at least 1]"},
    "Times": {
        "": (
            "!AT_MOST_ONCE ONCE [1] | DOUBLE [2] | 'at_least_once' [at least 1]",
            "(AT_MOST ONCE | 'no' TWICE) [at most 1] | Amount TIMES",
        )
    },
    "Such": {
        "": (
            "(cell (with | that? have))? "
            f"(digit? ($FIGURE | $SET | $OPTIONS | $RANGE) | Sorted | digit (that be)? $BOUND) {IN_GRID}"
        )
    },
    "Sorted": {"": "($SORT | $LEVEL) (digit | cell) ($SET | $OPTIONS | $RANGE)?"},
    "Sided": {"": f"$SIDE (cell | digit)? {IN_GRID} | (cell | digit) (that be)? OnSide"},
    "OnSide": {"": "('on' | 'in' | 'along' | 'belong-' to? | SEGMENT of | VISIT by)? $SIDE cell?"},
    "Both": {"": "$BOTH | $COLOURED cell? (and | slash) (be | all)* $COLOURED cell?"},
    "Either": {"": "$COLOURED cell? OR (be | all)* $COLOURED cell?"},
    "Connected": {"": "(ORTHOGONAL? (joined | UNBROKEN | 'contiguous') | CONNECTED) ORTHOGONAL?"},
    "Touch": {"": "(be ORTHOGONAL? ADJACENT to? | ORTHOGONAL? TOUCH | SHARE_EDGE with?)"},
    "Corners": {
        "": (
            "(NOT? 'even' | INCLUDING) DIAGONALLY",
            "(EITHER | NOT | all)? (ORTHOGONAL (OR | and) DIAGONALLY | DIAGONALLY (OR | and) ORTHOGONAL)",
        )
    },
    "Meeting": {
        "": (
            "(SHARE_EDGE | be? ORTHOGONAL ADJACENT to? | ORTHOGONAL TOUCH) [orthogonally] (with? OTHER)?",
            "TOUCH OTHER? (Corners [diagonally] | ORTHOGONAL [orthogonally])",
            "(SHARE_EDGE OR CORNER | be KING MOVE APART) [diagonally]",
        )
    },
    "Unknown": {"": "(that | and)? (be | have to)? (DEDUCE | LOCATE | be have) (by SOLVER)?"},
    "Edge": {"": "(BORDER | 'perimeter') (of GRID)? | GRID BORDER"},
}
