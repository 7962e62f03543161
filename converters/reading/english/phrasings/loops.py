"""Rules about one loop through the cells, and about white cells that are connected."""

from converters.reading.english.phrasing import gloss, say

_LOOP = "loop|loop through"
_NEW = "(DRAW|ONE) (DIRECTED|CLOSED|UNBROKEN|ONE|ORTHOGONAL|NOT (OVERLAP|CROSS|BRANCH))* LOOP"
_CENTRES = "CENTRE ~of SOME? (CONNECTED|ORTHOGONAL|ADJACENT)* (cell|PLAIN_CELL)|BETWEEN? cell ~CENTRE"
_DRAWN = "CLOSED UNBROKEN SOME THROUGH VISIT MOVE ADJACENT GRID"
_SHAPE = "DIRECTED PLAIN_CELL ORTHOGONAL CONNECTED"
_SIMPLE = "(CROSS|BRANCH|OVERLAP|REENTER|VISIT (DOUBLE|TWICE))"
_NEVER = f"NOT {_SIMPLE} ITSELF? (OR? NOT? {_SIMPLE} ITSELF?)*"
_ON_LOOP = "LOOP MOVE? (VISIT|THROUGH)|(be ~in|have) ~LOOP|VISIT ~by ~LOOP"
_S_CELLS = "(each|all) ~S_CELL|^^ =S_CELL"
_S_CELLS_TOO = "(INCLUDING S_CELL ((with|have) NUMBER)?|S_CELL INCLUDING)?"
_DIGITS = f"(each|all) ((cell|PLAIN_CELL) (with|have))? ~NUMBER VARIABLE? {_S_CELLS_TOO}"
_VISITED = (([_S_CELLS], "s-cells"), ([_DIGITS], ""), ([_S_CELLS, _DIGITS], "s-cells"))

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
    say("loop", "LOOP ~have (DIRECTION|ORIENTATION) $", args="directed"),
    say("loop", "LOOP NOT (VISIT|THROUGH|place) NAME? (subject|CLUE ~cell)", on="GRID SHADED", args="white cells"),
    gloss(_LOOP, "LOOP|it", _NEVER),
    gloss(_LOOP, "LOOP|it", "MAY VISIT (each|all) (cell|PLAIN_CELL)"),
    gloss(_LOOP, "LOOP|it", "MAY (TOUCH|MOVE? ADJACENT) ITSELF"),
    *(say("loop visits", _ON_LOOP, *cells, args=args) for cells, args in _VISITED),
    *(
        say("loop through", _NEW, "VISIT|THROUGH", *cells, may=_DRAWN, keep=f"{_SHAPE} NUMBER", args=args)
        for cells, args in _VISITED
    ),
    say(
        "loop distance",
        "(DISTANCE|HOW_MANY MOVE APART?) (in LOOP)? (to|from)? ~NEXT ~S_CELL APART?",
        "(ONE|MORE|LESS|LARGEST|SMALLEST) S_CELL? TWO? digit|EITHER ~digit",
        may="LOOP DIRECTION ORIENTATION S_CELL",
        keep="NEXT MORE LESS LARGEST SMALLEST",
        never="(in|of) (~each|~all)? ~cell",
    ),
    say(
        "connected",
        "PLAIN_CELL",
        "(be|have) ONE? (CONNECTED|joined (AREA|BOX|GROUP)|ORTHOGONAL? joined ORTHOGONAL? (to OTHER)? $)",
        may="REST AREA BOX GROUP GRID OTHER ONE",
    ),
]
