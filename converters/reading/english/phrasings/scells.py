"""Rules about S-cells, which hold more than one digit."""

from converters.reading.english.phrasing import gloss, say

_DECLARED = "s-cells|s-cells per house|s-cells per word"
_HELD = "(TWO|NUMBER) DIFFERENT? ~digit"
_WORD = "(WORD|GROUP)"

PHRASINGS = [
    *(
        say(
            "s-cells per house",
            "ONE",
            "S_CELL",
            "each (ROW|COLUMN|BOX)",
            *held,
            may="ROW COLUMN BOX SIZE SUPERPOSITION GRID",
        )
        for held in ([], [_HELD])
    ),
    say("s-cells per house", "ONE ~cell", "each (ROW|COLUMN|BOX)", _HELD, may="ROW COLUMN BOX SIZE GRID"),
    say("s-cells per word", _WORD, "ONE S_CELL OR NOT|NOT OR ONE S_CELL", may="MAY EITHER", args="at most 1"),
    say("s-cells per word", _WORD, "MAY ONLY? ONE S_CELL", may="ONLY", args="at most 1"),
    say("s-cells per word", _WORD, "BOUND ~S_CELL", may="MAY", keep="BOUND"),
    say("s-cells per word", f"NOT {_WORD} MAY? BOUND ~S_CELL|{_WORD} NOT BOUND ~S_CELL", keep="BOUND NOT"),
    say("s-cells per word", f"each {_WORD}", "ONE ~S_CELL", args="1"),
    say(
        "s-cells per word",
        "MAY (SOME|MULTIPLE) S_CELL",
        "ROW|COLUMN",
        f"(IF|IF_ALLOWED) DIFFERENT {_WORD}",
        may="ROW COLUMN OR SAME",
        args="at most 1",
    ),
    say("s-cells", "S_CELL", _HELD, may="SOME PLAIN_CELL GRID SUPERPOSITION MAY", unless="value"),
    say("s-cells", "S_CELL", _HELD, "INSTEAD ONE", may="SOME MAY"),
    say("s-cells", "SOME (cell|PLAIN_CELL)", _HELD, may="GRID MAY"),
    say("s-cells", "SOME (cell|PLAIN_CELL)", "be ~S_CELL", may="GRID"),
    say("s-cells", "^ TWO ~digit", "OVERLAP S_CELL"),
    say("s-cells", "ONE OR TWO", "digit", "each (EMPTY|PLAIN_CELL)? cell", keep="RANGE"),
    say(
        "s-cells per house",
        "NUMBER S_CELL",
        "ONE",
        "each (ROW|COLUMN|BOX)",
        may="ROW COLUMN BOX SIZE GRID",
        keep="NOTHING",
    ),
    say("s-cells per house", "each (ROW|COLUMN|BOX)", "have =the =S_CELL|be =the =S_CELL", may="ROW COLUMN BOX SIZE"),
    say("s-cells", "each =BOX", "ONE S_CELL", _HELD, may="SUPERPOSITION SIZE"),
    say("s-cells", "^ NUMBER cell GRID? be S_CELL $", keep="NOTHING"),
    gloss(_DECLARED, "^ ONE each (ROW|COLUMN|BOX|SIZE)+ $"),
    gloss(_DECLARED, "^^ =S_CELL $"),
    gloss(_DECLARED, "(it|that) have TWO DIFFERENT? ~digit|have SUPERPOSITION TWO DIFFERENT? ~digit"),
    gloss(_DECLARED, "S_CELL", "DEDUCE|LOCATE", may="POSITION SOLVER"),
    gloss(_DECLARED, "TWO? digit ~S_CELL ~DIFFERENT"),
    gloss(_DECLARED, "GIVEN", "NOT", "S_CELL"),
]
