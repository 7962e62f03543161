"""Rules about a grid of words, as in kakuro, and about tiles that bring clue cells to it."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import gloss, say

_KAKURO = "kakuro|word sums|word repeats|tiles"
_ON = "GRID SHADED"
"""The subject, if there is one, is the clue cells by their colour."""
_WORD = "(WORD|GROUP|ACROSS|DOWN|(HORIZONTAL|VERTICAL|UNBROKEN) (BOX|subject)|BOX ~of|in ~SAME ~BOX)"
_WORD_IS = "WORD GROUP BOX ACROSS DOWN HORIZONTAL VERTICAL ORTHOGONAL OR UNBROKEN ADJACENT CONSECUTIVE PLAIN_CELL"
_CLUE_CELL = "((CLUE|NAME|BOX) =cell)"
_LABEL = "CLUE GIVEN NAME SUM PLAIN_CELL SMALL CORNER TRIANGLE HALF DIRECTION SHADED GRID BOX EMPTY WORD GROUP UNBROKEN"
_FILL = "PLAIN_CELL EMPTY GRID ONE SOME NAME"
_NO_REPEAT = "NOT MAY? (REPEAT|TWICE|DOUBLE)|NO_REPEATS|ONCE|DIFFERENT|REPEAT ~NOT MAY?"

_RUN = "UNBROKEN ORTHOGONAL CONSECUTIVE ADJACENT GROUP"
_BOTH_WAYS = "(HORIZONTAL OR? VERTICAL|VERTICAL OR? HORIZONTAL)"
_EACH_WORD = (
    f"{_BOTH_WAYS} (WORD|GROUP|BOX)|WORD|in (=the|=each)? (=ONE|=SAME)? =GROUP"
    "|(GROUP|BOX) ~of ~PLAIN_CELL|ACROSS OR? DOWN|in ~SUM|in (~ONE|~the) ~digit $"
)
_NOT_EACH = "MAY ~DIFFERENT|SOME (~WORD|~GROUP)|(ADJACENT|CONSECUTIVE) (~digit|~WORD|~GROUP)|DIFFERENT (~WORD|~GROUP)"

# Where a clue stands and which way its word runs must agree, so each way has its own words: those that name it,
# those that may go with it, where the clue is from its word, and where it is from the diagonal.
_WAYS = (
    ("ACROSS|HORIZONTAL|RIGHT|ROW", "ACROSS HORIZONTAL ROW RIGHT TOP", "LEFT", "ABOVE"),
    ("DOWN|VERTICAL|BELOW|COLUMN|BOTTOM", "DOWN VERTICAL COLUMN BELOW BOTTOM LEFT LOWER_HALF", "(ABOVE|TOP)", ""),
)

_WORDS = [
    say("digits", "NAME", "RANGE", may="NORMAL RULES APPLY GRID", keep="RANGE", unless="SUDOKU"),
    say("word digits", "PLAIN_CELL", "RANGE", may=_FILL, keep="RANGE"),
    *(
        say(
            "word repeats",
            "digit|value",
            *needs,
            on=on,
            may=f"{_FILL} {_RUN} SAME MAY ONLY",
            keep="RANGE",
            args="not",
            never=_NOT_EACH,
        )
        for on, needs in (
            ("GRID", [_EACH_WORD, _NO_REPEAT]),
            ("LINE", [f"{_BOTH_WAYS} =subject", _NO_REPEAT]),
            ("GRID", ["NOT MAY? SAME BOX TWICE"]),
        )
    ),
    say("word repeats", "^ NOT REPEAT MAY? ~in", _EACH_WORD, args="not"),
    say("word repeats", "MAY ~REPEAT|REPEAT ~MAY", "in (WORD|ACROSS OR? DOWN)"),
    gloss(_KAKURO, "MAY ~REPEAT", "ROW|COLUMN", f"(IF|IF_ALLOWED) DIFFERENT {_WORD}", may="ROW COLUMN OR SAME"),
    *(
        say("word sums", way, need, on=on, may=f"{_LABEL} {words} {also}")
        for way, words, beside, over in _WAYS
        for on, need, also in (
            ("GRID SHADED LINE", "SUM|CLUE|be ~in (TOP|BOTTOM|LOWER_HALF)", ""),
            ("GRID SHADED", "SLASH", over),
            ("DIAGONAL", "SUM|CLUE", over),
            ("GRID SHADED LINE", f"(CLUE|GIVEN|value) (in|to|GIVEN) {beside}|GIVEN {beside}", ""),
        )
    ),
    say("word sums", "SUM", _WORD, on="GRID SHADED LINE", may=f"{_LABEL} {_WORD_IS} APPLY"),
    say("word sums", "SUM CLUE? in ~START", _WORD, may=f"{_LABEL} {_WORD_IS} {_FILL}", keep="RANGE"),
    say(
        "word sums",
        "SUM",
        _WORD,
        "RIGHT OR? (BELOW|BOTTOM)|BELOW OR? RIGHT|LEFT (OR? ABOVE|OR_MORE)|ABOVE OR? LEFT",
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
    gloss(_KAKURO, "SOME WORD NOT (CLUE|SUM)|NOT (all|each) SUM GIVEN|NOT (all|each) WORD (CLUE|SUM)"),
    gloss(_KAKURO, "EMPTY (CLUE|HALF)", "NOT (SUM|INFORMATION)", may="GIVEN CLUE"),
    say(
        "zero sums", "SUM NUMBER|NUMBER SUM", "NUMBER", "PLAIN_CELL|cell|WORD", may="IF REAL CORRECT ADJACENT CLUE ONE"
    ),
    gloss(_KAKURO, "CORRECT NAME|SOLVE NORMAL? NAME", may="GRID RULES APPLY"),
    gloss(_KAKURO, "(the|APPLY) =all RULES (BELOW|ABOVE)", may="APPLY"),
    gloss(_KAKURO, f"NOT (OTHER|MORE|PARTLY|must) NAME? ({_CLUE_CELL}|subject)", on=_ON, may="GRID SUM PLUS MAY"),
]

_ANYWHERE = "GRID SHADED OUTSIDE"
_TILES = "TILE LOOSE GRID LARGE PLAIN_CELL EMPTY SOME GIVEN NAME CLUE OUTSIDE SURROUND SEGMENT MISSING SHADED"
_NOT_PLAIN = "SOME (~TILE|~SIZE|~LOOSE)|digit|(OVERLAP|COVER) ~PLAIN_CELL|place ~in (~subject|~CLUE)"
_TURN = "(ROTATE|REFLECT|BRANCH)"
_UPRIGHT = f"NOT (ROTATE|BRANCH|REFLECT OR? (ROTATE|BRANCH)) (OR? {_TURN})*"
_TURNING = "(SOLVER? MAY (ROTATE|BRANCH)|(ROTATE|BRANCH) MAY|(ROTATE|BRANCH) it IF_ALLOWED) (NOT MAY? REFLECT)?"
_BORDER = "TILE SPECIAL CLUE BORDER GRID ADJACENT TOUCH POINT TOP BOTTOM LEFT RIGHT LOOSE SOME"
_DASH = "DASH|CLUE ~dash|dash ~CLUE"
_CELLS = "CELLS CAGE"

_PLACED = [
    gloss("tiles", f"{_CLUE_CELL}|subject", "MISSING|CLEAR", on=_ON, may="SOME NAME GRID"),
    *(
        say("tiles", *needs, on=_ANYWHERE, may=f"{_TILES} {also}", keep="SIZE ONCE", args=args, never=_NOT_PLAIN)
        for needs, also, args in (
            (["TILE", "place|MISSING|OUTSIDE|subject|CLUE|ONCE|be ~have $"], "", ""),
            (["place", "(LOOSE|SIZE) ~SEGMENT"], "", ""),
            (["TILE", f"{_UPRIGHT}|AS_DRAWN"], "MAY", "as drawn"),
            (["TILE", "NOT (OVERLAP|COVER) (OR? OTHER OR?)?|NOT REFLECT"], "MAY", ""),
            (["TILE", _TURNING], "", "rotate"),
            (["TILE", f"{_UPRIGHT} OR? NOT? OVERLAP|NOT OVERLAP OR? NOT? {_TURN} (OR? {_TURN})*"], "MAY", "as drawn"),
        )
    ),
    say("tiles", _UPRIGHT, "it", args="as drawn"),
    say("tiles", _TURNING, "it", args="rotate"),
    say("tiles", f"^ {_TURNING} $", args="rotate", never="^^ =(digit|cell|value)"),
    gloss("tiles", "^^ =it NOT REFLECT $"),
    gloss("tiles", "TILE ~have", "ONE OR TWO", _CLUE_CELL, may="MISSING NAME"),
    gloss("tiles", "^ NEXT place ~TILE $"),
    say("border tiles", _DASH, "BORDER|OFF ~GRID", may=_BORDER, never="(TOP|LEFT) ~BORDER"),
    say("border tiles", "(NUMBER|ONE|TWO) ~TILE", _DASH, "BORDER", may=_BORDER),
    gloss("border tiles", "(NUMBER|ONE|TWO)? ~TILE", "SPECIAL|BORDER", may=_BORDER),
    gloss("border tiles", "^^ =it NOT have CORRECT NAME? SUM CLUE? $"),
    say("white cells", "PLAIN_CELL|(be|STAY_AS) COLOUR", on=_CELLS, may="STAY_AS CAGE", keep="COLOUR"),
    say("white cells", f"NOT (COLOUR? NAME? {_CLUE_CELL}|SHADED)", on=_CELLS, may="CAGE MAY"),
    say("clue cells", "COLOUR? NAME? CLUE =cell", on="CELLS", may="SEGMENT TILE ONE COVER DEDUCE SOLVER SHADED"),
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
    say(HARMLESS, "APP|CHECK", "INCREASE ORDER", "(TWO|NUMBER|all) digit|S_CELL", may="S_CELL TWO"),
    say(HARMLESS, "APP|CHECK", "place ~in ~COLOUR", may="COLOUR OR"),
]

PHRASINGS = [*_WORDS, *_PLACED, *_CHECKS]
