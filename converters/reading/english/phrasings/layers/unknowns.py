"""Unknown numbers, and letters that stand for numbers."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ANY_MARKS

_DOTS = "DOT DIAMOND CIRCLE SQUARE"
_FOUND = "DEDUCE LOCATE SOLVER"
_SHARED = "SAME (NUMBER|TWO)?"
_SUBSET = "PICK GRID SOLVE ROW COLUMN BOX ONCE DEDUCE SOLVER ONLY"
_CAGES = "CAGE SUM TWO BETWEEN ADJACENT"
_LETTERS = f"{_FOUND} LETTER GRID IF SAME ONE CLUE GIVEN INSTANCE MULTIPLE TIMES STAND_FOR"
_OPEN = (
    "digit subset|letters|same sum|same sum if blank|same sum by letter|same number|unknown ratio|unknown difference"
)
_OPEN += "|region sum|statement|between cages"

PHRASINGS = [
    say("same number", "QUESTION|CLUE", f"{_SHARED} (digit|value)", on="OUTSIDE", may=f"{_FOUND} CLUE QUESTION"),
    gloss("unknown ratio|unknown difference", "^ (it|that) be SAME (NUMBER|TWO)? subject", on=_DOTS, may=_FOUND),
    gloss("unknown ratio|unknown difference", "^ (RATIO_WORD|DIFFER) NOT GIVEN $", on=f"GRID {_DOTS}"),
    say(HARMLESS, "^ subject ~with ~QUESTION ~have ~DEDUCE ~SUM $", on="CAGE"),
    say(
        "same sum if blank",
        "(EMPTY|UNMARKED) =subject|subject ~NOT (~GIVEN|~CLUE|=the =digit|=the =SUM|=SUM)+|subject ~with ~QUESTION",
        "SAME DEDUCE? SUM|SUM SAME DEDUCE?",
        on="CAGE CIRCLE DOT",
        may="SUM",
    ),
    say(
        "listed totals",
        "SUM|show",
        "EITHER|ONE",
        "(TWO|GIVEN|CLUE)+|slash",
        on="CAGE OUTSIDE",
        may="TWO GIVEN CLUE OR SUM",
        unless="TYPE digit",
    ),
    gloss(
        _OPEN,
        "^ (that|the|it|digit|value|SUM|LETTER)* DEDUCE SOLVER? $|^ that? SOLVER (DEDUCE|LOCATE) (SUM|LETTER)? $",
        on=f"GRID {ANY_MARKS}",
        may="SOLVER",
    ),
    gloss("letters", "DEDUCE|LOCATE", "LETTER", "digit|value", may=f"{_FOUND} STAND_FOR"),
    gloss("letters", "^ MAY (RANGE|ONE digit) $"),
    gloss("letters", "TWO LETTER", "(TWO|DOUBLE) digit|S_CELL", on="GRID CAGE OUTSIDE", may="CLUE STAND_FOR SUM"),
    say("listed totals", "^ IF subject TWO (digit|SUM|CLUE) SUM (ONE|EITHER) $", on="CAGE"),
    say("quadruple", "CLUE ~CORNER? ~show SOME (OPEN? OR all CLOSE?)? of the digit", on="CAGE", may="SMALL TOP LEFT"),
    *(
        say("between cages", relation, "CAGE", "SUM", on="DOT DIAMOND X V", may=f"{_CAGES} {may}", keep=keep, args=args)
        for relation, may, keep, args in (
            ("CONSECUTIVE", "", "NOTHING", "difference 1"),
            ("DIFFER (NUMBER|ONE|BOUND|VARIABLE|X)", "", "DIFFER NUMBER ONE BOUND VARIABLE", ""),
            ("RATIO", "RATIO_WORD", "RATIO", ""),
            ("ONE SUM? DOUBLE OTHER", "", "NOTHING", "1:2"),
        )
    ),
    say("difference", "BETWEEN|joined", "CONSECUTIVE", "OUTSIDE", on="DOT", may="CLUE TWO", args="1"),
    say("ratio", "BETWEEN|joined", "RATIO", "OUTSIDE", on="DOT", may="CLUE TWO RATIO_WORD"),
    gloss("between cages", "^ (VARIABLE|X) SAME (each|all) subject $", on="DOT DIAMOND"),
    gloss("between cages|statement", "each subject SUM DEDUCE (SUM|value|digit) $", on="CAGE"),
    say("same sum by letter", "SAME LETTER", "SUM SAME|SAME SUM", on="CAGE", may="SUM"),
    gloss("same sum by letter|letters", "^ the (value|digit|SUM) DEDUCE SOLVER? $", on="GRID CAGE"),
    say("sum", "SUM", "(DOUBLE|TWO)? digit TWO? LETTER", on="CAGE"),
    gloss("letters", "^ DIFFERENT? LETTER MAY STAND_FOR? SAME (digit|value) $"),
    gloss("letters", "LETTER", "cell", "digit", may=_LETTERS),
    say("digit subset", "NUMBER DIFFERENT? digit (from|of|OUT_OF|BETWEEN|in)? RANGE", may=_SUBSET, keep="NUMBER RANGE"),
    say("digit subset", "NUMBER of ~digit RANGE", may=_SUBSET, keep="NUMBER RANGE"),
    say("digit subset", "SAME GROUP? NUMBER DIFFERENT? digit PICK? RANGE", may=_SUBSET, keep="NUMBER RANGE"),
    gloss("digit subset", "^ each digit NUMBER TIMES GRID? $"),
    gloss("digit subset", "the ~NUMBER ~digit", "ROW", "COLUMN", "BOX", may="ONCE"),
    gloss("digit subset", "SAME ~NUMBER ~digit", "ROW", "COLUMN", "BOX", may="ONCE"),
    gloss("digit subset", "NORMAL SIZE? SUDOKU RULES NOT APPLY $"),
    gloss("digit subset", "that NUMBER? ~digit", "DEDUCE|LOCATE", may="SOLVER PICK"),
    say("hidden digits", "QUESTION", "digit RANGE|ONE digit", on="GRID OUTSIDE CAGE", may="CLUE STAND_FOR MAY"),
    say(HARMLESS, "NOT (CLUE|MAY)* LEADING NUMBER", on="GRID OUTSIDE CAGE"),
    gloss("letters|hidden digits", "^ (that|CLUE|TWO|digit)+ NOT START NUMBER $|^ NOT CLUE MAY? START NUMBER $"),
    say(
        HARMLESS,
        "^ QUESTION CLUE? MAY? (STAND_FOR|show|be) (digit|value|SUM)+ $",
        on="GRID OUTSIDE CAGE",
        unless="RANGE ONE",
    ),
    say(
        "hidden digits",
        "^ QUESTION (STAND_FOR|show) DEDUCE? (digit|value|SUM) DEDUCE? SOLVER? $",
        on="GRID OUTSIDE CAGE",
    ),
]
