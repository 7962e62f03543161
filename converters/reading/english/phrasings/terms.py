"""Sentences that say what a word means."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import say
from converters.reading.english.phrasings.common import KEEP_SETS, SETS

_MEANS = "(IF|show|be|that)"
_BLANK = (
    "^ (IF subject (=have|=be) (NOT (digit|CLUE|value)|EMPTY)|subject NOT (=the)? =(digit|CLUE|value)|EMPTY subject)"
)
_LISTED = "(NUMBER|SET|ONE|TWO)"
_LEVEL = "(LEVEL|CENTRE|SMALL|LARGE)"

PHRASINGS = [
    say("term", f"^ {_LISTED} (be|WORTH) NOT? WORTH? SORT (OR COMPOSITE)? $", keep="NUMBER SET ONE TWO NOT SORT"),
    say("term", f"^ {_LISTED} NOT (be|WORTH) SORT $", keep="NUMBER SET ONE TWO NOT SORT"),
    say("term", "^ POSSIBLE? SORT (RANGE|BOUND)? (be|show) SET $", keep="SET SORT", may="RANGE BOUND"),
    say("term", f"^ TWO? CONSECUTIVE {_MEANS} TWO? DIFFER (NUMBER|ONE) $", keep="NUMBER ONE CONSECUTIVE"),
    say("term", f"^ TWO? RATIO_WORD? RATIO {_MEANS} ONE DOUBLE OTHER $", keep="RATIO"),
    say(HARMLESS, f"^ TWO? (ORTHOGONAL|ADJACENT)+ TWO? {_MEANS} TWO? SHARE_EDGE OTHER? $"),
    say(
        "term",
        f"{_BLANK} (DIFFER (NUMBER|ONE)|RATIO_WORD? RATIO RATIO_WORD?) $",
        on="DOT",
        keep="DIFFER NUMBER ONE RATIO",
    ),
    say(
        HARMLESS,
        "^^ (=BOX =be (=marked|=in|=by|=with)+ (BORDER|LINE)?|(=be)+ =the =SIZE (=GRID)?|=be =be =NOT =GIVEN =digit) $",
    ),
    say("sudoku", "^^ =BOX =be =SIZE $", keep="SIZE"),
    say(
        HARMLESS,
        "^ BOX be digit",
        "READ ORDER|LEFT RIGHT TOP BOTTOM",
        may="NORMAL RANGE READ ORDER LEFT RIGHT TOP BOTTOM",
    ),
    say(
        HARMLESS,
        "^ (KNIGHT MOVE? (be|show|have|MOVE) PERPENDICULAR? MOVE?)? TWO",
        "ONE",
        "DIRECTION|PERPENDICULAR|HORIZONTAL|VERTICAL",
        "and|must",
        may="ONE DIRECTION PERPENDICULAR HORIZONTAL VERTICAL OTHER OR MOVE SQUARE ORTHOGONAL STRAIGHT APART",
        unless="digit",
    ),
    say(
        "sets",
        f"{_LEVEL} (SET|RANGE)|(SET|RANGE) {_LEVEL}|(GROUP|ENTROPY) be {SETS} {SETS}",
        may="GROUP ENTROPY NUMBER TWO DIFFERENT WORTH DIVIDE",
        keep=KEEP_SETS,
        unless="cell each",
    ),
]
