"""Rules about one loop through the cells, and about white cells that are connected."""

from converters.reading.language.phrasing import gloss, say

_NEW = "(DRAW|ONE) (DIRECTED|CLOSED|UNBROKEN|ONE|ORTHOGONAL)* LOOP"
_CENTRES = "CENTRE ~of SOME? (CONNECTED|ORTHOGONAL|ADJACENT)* (cell|PLAIN_CELL)|cell ~CENTRE"
_DRAWN = "CLOSED UNBROKEN SOME THROUGH VISIT MOVE ADJACENT GRID"
_SHAPE = "DIRECTED PLAIN_CELL ORTHOGONAL CONNECTED"
_SIMPLE = "(CROSS|BRANCH|OVERLAP|REENTER|VISIT (DOUBLE|TWICE))"
_NEVER = f"NOT {_SIMPLE} ITSELF? (OR? NOT? {_SIMPLE} ITSELF?)*"
_ON_LOOP = "LOOP (VISIT|THROUGH|MOVE THROUGH)|(be|have) ~in ~LOOP|VISIT ~by ~LOOP"
_S_CELLS = "(each|all|^) ~S_CELL"
_DIGITS = "(each|all) ((cell|PLAIN_CELL) (with|have))? ~NUMBER VARIABLE? (INCLUDING S_CELL ((with|have) NUMBER)?)?"
_STEPS = "DISTANCE|HOW_MANY MOVE"

PHRASINGS = [
    *(
        say("loop", *needs, *also, may=_DRAWN, keep=_SHAPE, unless="each all")
        for needs in (
            [_NEW],
            [_NEW, _CENTRES],
            ["LOOP", _CENTRES],
            ["LOOP", "MOVE ORTHOGONAL|be (CLOSED|DIRECTED)|ONLY (VISIT|THROUGH)? PLAIN_CELL|PLAIN_CELL ONLY"],
        )
        for also in ([], [_NEVER])
    ),
    say("loop", "ORIENTATION|DIRECTION", "LOOP", "DEDUCE|LOCATE", may="SOLVER", args="directed"),
    gloss("loop", "LOOP|it", _NEVER),
    gloss("loop", "LOOP|it", "MAY VISIT (each|all) (cell|PLAIN_CELL)"),
    gloss("loop", "LOOP|it", "MAY (TOUCH|MOVE? ADJACENT) ITSELF"),
    say("loop", "LOOP NOT (VISIT|THROUGH) NAME? (subject|CLUE ~cell)", on="GRID SHADED", args="white cells"),
    say("loop visits", _ON_LOOP, _S_CELLS, args="s-cells"),
    say("loop visits", _ON_LOOP, _DIGITS),
    say("loop visits", _ON_LOOP, _S_CELLS, _DIGITS, args="s-cells"),
    say(
        "loop distance",
        "ONE ~TWO? ~digit|EITHER ~digit",
        "S_CELL",
        f"({_STEPS}) (in LOOP)? (to|from) ~NEXT ~S_CELL",
        may="LOOP DIRECTION ORIENTATION",
        keep="NEXT",
    ),
    say(
        "connected",
        "PLAIN_CELL",
        "(be|have) ONE? (CONNECTED|ORTHOGONAL joined|joined ORTHOGONAL? $|joined (AREA|BOX|GROUP))",
        may="REST AREA BOX GROUP GRID OTHER ONE",
    ),
]
