"""Several grids, odd boxes, repeated digits, wrapped edges, and outside clues that the solver finds."""

from converters.reading.english.phrasing import gloss, say

_GRIDS = "NORMAL RULES APPLY SUDOKU GRID OVERLAP VARIABLE SOLVE CORRECT"
_HOUSES = "ROW COLUMN BOX OR GRID EMPTY"
_COUNT = "(NUMBER|TWO)"
_KIND = "(OVERLAP|SIZE|NORMAL|VARIABLE|SUDOKU)"
_SIDE = "(TOP|BOTTOM|LEFT|RIGHT|OPPOSITE|FIRST|OTHER)"
_EDGES = "GRID TOP BOTTOM LEFT RIGHT OPPOSITE OTHER BORDER DIRECTION ROW COLUMN ORTHOGONAL ADJACENT SURROUND TOUCH"
_TIMES = "((TWO|NUMBER|ONE) (NUMBER|ONE|TWO) =VARIABLE?|(ONCE|ONE|TWO) of (SET|RANGE))"
_SHARED = "OVERLAP BOX BORDER SEGMENT SIZE DIRECTION OTHER MAY TWO BELONG"

PHRASINGS = [
    say(
        "several grids", f"each (of the?)? {_COUNT}? {_KIND}* GRID", "SUDOKU", may=_GRIDS, keep="NUMBER TWO SIZE RANGE"
    ),
    say("several grids", f"(have|be) {_COUNT} {_KIND}* SUDOKU GRID?", may=_GRIDS, keep="NUMBER TWO SIZE"),
    say("several grids", f"(have|be) {_COUNT} {_KIND}+ GRID", may=_GRIDS, keep="NUMBER TWO SIZE"),
    say(
        "several grids",
        f"each (of the?)? {_COUNT}? {_KIND}* GRID",
        "ROW",
        "COLUMN",
        "SIZE? BOX",
        "RANGE",
        may=f"{_HOUSES} ONCE NOT REPEAT",
        keep="NUMBER TWO RANGE",
        never="NOT (ROW|COLUMN|BOX|RANGE|ONCE)|MAY",
    ),
    say(
        "several grids",
        f"(all|the|^) {_COUNT} {_KIND}* (GRID|SUDOKU)",
        "SUDOKU|OVERLAP",
        may=f"{_GRIDS} CORNER BOX",
        keep="NUMBER TWO SIZE",
        unless="ROW",
    ),
    say("several grids", f"SOLVE the {_COUNT} {_KIND}* SUDOKU GRID?", keep="NUMBER TWO SIZE"),
    say("several grids", f"SUDOKU RULES APPLY (to|in) the {_SIDE} and the? {_SIDE} GRID", may="NORMAL", keep="SIZE"),
    gloss("several grids", "OVERLAP", "BOX|AREA|SHADED|cell", on="GRID SHADED", may="SAME COLOUR GRID TWO BELONG"),
    gloss(
        "several grids",
        f"({_SIDE}|CENTRE) SIZE? GRID",
        "SUDOKU",
        may=f"{_GRIDS} {_SIDE[1:-1].replace('|', ' ')} CENTRE SIZE ROW COLUMN RANGE",
    ),
    gloss("several grids", "^ IN_THAT_CASE MAY (SAME|REPEAT) $"),
    gloss("several grids", "MAY NOT?", "SAME SIZE? GRID", may="SORT IF SEE TWO OTHER"),
    say("overlapping boxes", "SIZE BOX OVERLAP|OVERLAP SIZE BOX", may="GRID LINE", keep="NUMBER SIZE"),
    say("overlapping boxes", "BOX OVERLAP", "subject", on="LINE", may="GRID", keep="NUMBER SIZE"),
    say("overlapping boxes", "cell in the? subject", "(SEGMENT of|BELONG|in) the? all? BOX", on="LINE", may=_SHARED),
    gloss("overlapping boxes", "subject show the BORDER of the? BOX", on="LINE"),
    gloss("overlapping boxes", "RANGE AT_MOST ONCE", "ROW", "COLUMN", "BOX", may="OR SIZE GRID"),
    say("small boxes", "BOX have (each|the) digit AT_MOST ONCE", may="RANGE", keep="NUMBER"),
    say("small boxes", "AT_MOST ONCE in (each|the) (NUMBER cell)? BOX", may="RANGE", keep="NUMBER"),
    say("large boxes", "^ (each|the|all) BOX have (each|all) (digit|RANGE) RANGE? SOME $", keep="NOTHING"),
    say("large boxes", "^ (each|all) (digit|RANGE) RANGE? have SOME in (each|all) BOX $", keep="NOTHING"),
    say(
        "digit counts",
        "ROW",
        "COLUMN",
        f"{_TIMES} {_TIMES}+|(RANGE|SET) DOUBLE",
        may=f"{_HOUSES} SIZE",
        keep="NUMBER ONE TWO ONCE DOUBLE SET RANGE VARIABLE",
    ),
    say("digit counts", "ROW", "COLUMN", "BOX", "(have|place|with) the? digit? SET", may="GRID EMPTY SIZE", keep="SET"),
    say("sudoku", "RANGE (be|have)* INSTEAD RANGE|INSTEAD RANGE RANGE", may="NORMAL SUDOKU RULES APPLY", keep="RANGE"),
    say("wrap around", "GRID WRAP|WRAP GRID|WRAP SUDOKU", may=f"{_EDGES} NORMAL RULES APPLY"),
    say("wrap around", "(BOX|RULES) MAY? WRAP", "BORDER|GRID", may=_EDGES, never="BOX MAY? WRAP"),
    say("wrap around", "with WRAP $"),
    gloss("wrap around", f"{_SIDE} (ROW|COLUMN|BORDER)?", f"{_SIDE} (ROW|COLUMN|BORDER|DIRECTION)?", may=_EDGES),
    gloss("wrap around", "APPLY", "OPPOSITE (DIRECTION|BORDER)", may="NAME NON_CONSECUTIVE RULES GRID"),
    gloss("sudoku", "^ (the|each)? BOX be marked by (COLOUR_WORD|SHADING|BORDER) $"),
    gloss("sudoku|rows and columns|digits", "^ BOX MAY? WRAP", may=_EDGES),
    say("blank clues", "DEDUCE", on="OUTSIDE", may="SOLVER SURROUND GRID SOME CLUE HIDE"),
    say("blank clues", "^ (the|digit|CLUE)* subject CLUE? be NOT GIVEN $", on="OUTSIDE"),
    say("blank clues", "^ (digit|cell|CLUE)? subject be (marked|place) $", on="OUTSIDE", may="SOLVER"),
    gloss(
        "blank clues|x-sum|sandwich|skyscraper|numbered room",
        "APP|CHECK",
        on="OUTSIDE",
        may="NOT LARGE SIZE GRID COSMETIC REQUIRED",
    ),
]
