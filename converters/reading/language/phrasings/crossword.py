"""Rules about a grid of words, as in kakuro, and about tiles that bring clue cells to it."""

from converters.reading.language.phrasing import HARMLESS, gloss, say

_KAKURO = "kakuro|word sums|word repeats|tiles"
_ON = "GRID SHADED"
"""The subject, if there is one, is the clue cells by their colour."""
_ANYWHERE = "GRID SHADED OUTSIDE LINE DIAGONAL"
_WORD = "(WORD|GROUP|ACROSS|DOWN|(HORIZONTAL|VERTICAL|UNBROKEN) (BOX|subject)|BOX ~of)"
_WORD_IS = "WORD GROUP BOX ACROSS DOWN HORIZONTAL VERTICAL ORTHOGONAL OR UNBROKEN ADJACENT CONSECUTIVE PLAIN_CELL"
_CLUE_CELL = "((CLUE|NAME|BOX) ~cell)"
_LABEL = "CLUE GIVEN NAME SUM PLAIN_CELL SMALL CORNER TRIANGLE HALF DIRECTION SHADED GRID BOX EMPTY WORD GROUP UNBROKEN"
_FILL = "PLAIN_CELL EMPTY GRID ONE SOME NAME"
_NO_REPEAT = "NOT MAY? (REPEAT|TWICE|DOUBLE)|NO_REPEATS|ONCE|DIFFERENT|REPEAT ~NOT MAY?"
_TILES = "TILE LOOSE GRID LARGE PLAIN_CELL EMPTY SOME GIVEN NAME CLUE OUTSIDE SURROUND AS_DRAWN SEGMENT MISSING SHADED"
_TURNED = "NOT (ROTATE|REFLECT|BRANCH) (OR? (ROTATE|REFLECT|BRANCH))*"
_BORDER = "TILE SPECIAL CLUE BORDER GRID ADJACENT TOUCH POINT TOP BOTTOM LEFT RIGHT LOOSE SOME"
_CELLS = "CELLS CAGE"

# Where a clue stands and which way its word runs must agree, so each way has its own words.
_WAYS = (
    ("ACROSS|HORIZONTAL|RIGHT|ROW", "ACROSS HORIZONTAL ROW RIGHT TOP", "LEFT", "ABOVE"),
    ("DOWN|VERTICAL|BELOW|COLUMN|BOTTOM", "DOWN VERTICAL COLUMN BELOW BOTTOM LEFT", "ABOVE", ""),
)

_WORDS = [
    say("digits", "NAME", "RANGE", may="NORMAL RULES APPLY GRID", keep="RANGE", unless="SUDOKU"),
    say("word digits", "PLAIN_CELL", "RANGE", may=_FILL, keep="RANGE"),
    say(
        "word repeats",
        _NO_REPEAT,
        f"{_WORD}|in ~SUM|in ~ONE ~digit",
        on="GRID LINE",
        may=f"{_WORD_IS} {_FILL} SAME MAY ONLY SUM",
        keep="RANGE",
        args="not",
    ),
    say("word repeats", "MAY ~REPEAT|REPEAT ~MAY", "WORD|ACROSS|DOWN", may="WORD ACROSS DOWN OR ONE"),
    gloss(_KAKURO, "MAY ~REPEAT", "ROW|COLUMN", f"(IF|IF_ALLOWED) DIFFERENT {_WORD}", may="ROW COLUMN OR SAME"),
    *(
        say("word sums", way, need, on=on, may=f"{_LABEL} {words} {also}")
        for way, words, beside, over in _WAYS
        for on, need, also in (
            ("GRID SHADED LINE", "SUM|CLUE", ""),
            ("DIAGONAL", "SUM|CLUE", over),
            (
                "GRID SHADED LINE",
                f"SUM (ACROSS|DOWN|HORIZONTAL|VERTICAL)? {beside}|{beside} ~of|{beside} ~digit",
                "ROW",
            ),
        )
    ),
    say("word sums", "SUM", _WORD, on="GRID SHADED LINE", may=f"{_LABEL} {_WORD_IS} APPLY"),
    say(
        "word sums",
        "SUM",
        _WORD,
        "RIGHT OR? (BELOW|BOTTOM)|BELOW OR? RIGHT|LEFT OR? ABOVE|ABOVE OR? LEFT",
        on=_ON,
        may=f"{_LABEL} {_WORD_IS}",
    ),
    gloss(
        _KAKURO,
        _WORD,
        "BETWEEN|START|END",
        "subject|CLUE|BORDER",
        on=_ON,
        may=f"{_WORD_IS} BETWEEN TWO NUMBER CLUE BORDER GRID START END",
    ),
    gloss(_KAKURO, _WORD, "NOT subject", on=_ON, may=f"{_WORD_IS} BETWEEN"),
    gloss(_KAKURO, "WORD ~be", "GROUP|BOX", may=_WORD_IS),
    gloss(_KAKURO, f"CLUE NOT SEE THROUGH OTHER? ({_CLUE_CELL}|subject)", on=_ON),
    gloss(_KAKURO, "NOT CLUE|EMPTY CLUE", "MAY SUM|NOT SUM", _WORD, may="GIVEN"),
    say(
        "zero sums", "SUM NUMBER|NUMBER SUM", "NUMBER", "PLAIN_CELL|cell|WORD", may="IF REAL CORRECT ADJACENT CLUE ONE"
    ),
    gloss(_KAKURO, "CORRECT NAME", may="GRID RULES APPLY"),
    gloss(_KAKURO, "all RULES (BELOW|ABOVE)", may="APPLY"),
    gloss(_KAKURO, f"NOT (OTHER|MORE|PARTLY) NAME? ({_CLUE_CELL}|subject)", on=_ON, may="GRID SUM MAY"),
]

_PLACED = [
    gloss("tiles", f"{_CLUE_CELL}|subject", "MISSING|CLEAR", on=_ON, may="SOME NAME GRID"),
    say(
        "tiles",
        "TILE",
        "place|MISSING|OUTSIDE|subject|CLUE",
        on=_ANYWHERE,
        may=f"{_TILES} ONCE",
        keep="SIZE ONCE",
        unless="DASH",
    ),
    *(
        say("tiles", "TILE", *needs, on=_ANYWHERE, may=f"{_TILES} MAY", keep="SIZE ONCE", args=args)
        for needs, args in (
            ([_TURNED], "as drawn"),
            (["AS_DRAWN"], "as drawn"),
            (["NOT (OVERLAP|COVER) (OR? OTHER OR?)?"], ""),
            ([f"{_TURNED} OR? NOT? OVERLAP|NOT OVERLAP OR? NOT? (ROTATE|REFLECT) (OR? (ROTATE|REFLECT))*"], "as drawn"),
        )
    ),
    gloss("tiles", _TURNED, "it"),
    say("border tiles", "DASH|CLUE ~dash", "BORDER", may=_BORDER),
    say("border tiles", "(NUMBER|ONE|TWO) ~TILE", "DASH|CLUE ~dash", "BORDER", may=_BORDER),
    gloss("border tiles", "(NUMBER|ONE|TWO)? ~TILE", "SPECIAL|BORDER", may=_BORDER),
    say("white cells", "PLAIN_CELL|(be|STAY_AS) COLOUR", on=_CELLS, may="STAY_AS CAGE", keep="COLOUR"),
    say("white cells", f"NOT (COLOUR? NAME? {_CLUE_CELL}|SHADED)", on=_CELLS, may="CAGE MAY"),
    say("clue cells", f"COLOUR? NAME? {_CLUE_CELL}", on="CELLS", may="SEGMENT TILE ONE COVER DEDUCE SOLVER SHADED"),
    say(
        "clue cells",
        f"COVER NAME? {_CLUE_CELL}|{_CLUE_CELL} ~of",
        "TILE",
        on="SHADED",
        may="NORMAL EMPTY ONE SOME DEDUCE SOLVER",
    ),
    gloss("clue cells", "SEGMENT|BELONG", "TILE", on="CELLS SHADED", may="ONE DEDUCE SOLVER"),
]

_CHECKS = [
    say(HARMLESS, "APP|CHECK", "INCREASE ORDER", "TWO digit|all digit|S_CELL", may="S_CELL TWO"),
    say(HARMLESS, "APP|CHECK", "place ~in ~COLOUR", may="COLOUR OR"),
]

PHRASINGS = [*_WORDS, *_PLACED, *_CHECKS]
