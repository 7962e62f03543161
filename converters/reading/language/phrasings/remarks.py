"""Permissions, fog, drawing notes and greetings, and the riders that any clause may carry."""

from converters.reading.language.phrasing import HARMLESS, say
from converters.reading.language.phrasings.common import ANY_MARKS, NO_REPEAT

_ANY = f"GRID {ANY_MARKS}"
_FOG = (
    "FOG CLEAR COVER PARTLY CORRECT GRID CLUE SURROUND ADJACENT SIZE AREA SOME MAY OTHER OR IF HIDE GIVEN SOLVER "
    "MORE SEGMENT RULES APPLY NORMAL EMPTY ORTHOGONAL DIAGONALLY ITSELF APART SOLVE BOX NUMBER ONE SHADE_OF ONCE "
    "INCLUDING TOUCH START POSITION DEDUCE SQUARE ONLY"
)
_DRAWING = (
    "NOT MAY OR OTHER ITSELF BRANCH CROSS OVERLAP STRAIGHT MOVE ORTHOGONAL DIAGONALLY IF THROUGH VISIT DIFFERENT "
    "SAME COLOUR_WORD CENTRE TWO INCLUDING CIRCLE BULB END ONLY SOME CORNER SHAFT ONE EITHER"
)
_PAIR_FACTS = "SUM DIFFER RATIO RATIO_WORD CONSECUTIVE NUMBER SET ONE TWO OR ADJACENT DOUBLE OTHER ORTHOGONAL"

RIDERS = [
    say(HARMLESS, "IF_ALLOWED (OTHER|NORMAL|SUDOKU|RULES|APPLY|MAY|CLUE)*", on=_ANY),
    say(HARMLESS, "IF (OTHER|NORMAL|SUDOKU)* RULES MAY", on=_ANY),
    say(HARMLESS, "^ IF (TWO|ADJACENT)* subject (comma|must)", on=ANY_MARKS),
    say(HARMLESS, "IF_GIVEN", on=_ANY),
    say(HARMLESS, "DEDUCE SOLVER?", on=ANY_MARKS),
    say("no repeats", NO_REPEAT, on=ANY_MARKS, may="MAY ONE TWO OR EITHER SAME"),
    say("may repeat", "MAY REPEAT|REPEAT MAY", on=_ANY, may="OR"),
]

PHRASINGS = [
    say(HARMLESS, "RULES|CLUE", may="GRID RULES"),
    say(HARMLESS, "GREETING", may="GREETING GRID SOLVE"),
    say(HARMLESS, "EXPORTED", "URL|APP", may="APP"),
    say(HARMLESS, "CLUE|RULES", "NORMAL", may="OTHER RULES APPLY", unless="NOT"),
    say(HARMLESS, "FOG", may=_FOG),
    say(HARMLESS, "CLEAR", "CORRECT|place", may=_FOG),
    say(HARMLESS, "GUESS", may="NOT REQUIRED SOLVE GRID SOLVER MAY OR CORRECT FOG"),
    say(HARMLESS, "NOT NEGATIVE|NEGATIVE NOT", on=_ANY, may="RULES APPLY GRID OR"),
    say(
        HARMLESS,
        "(NOT (all|each)|MAY (all|each)|all (POSSIBLE|CLUE)* (NOT|MAY)|SOME)",
        "GIVEN|marked|have|place",
        on=_ANY,
        may="POSSIBLE MAY OR CLUE GIVEN GRID SUM TWO NOT NAME",
    ),
    say(
        HARMLESS,
        "OTHER|NOT",
        f"MAY ({_PAIR_FACTS.replace(' ', '|')})+",
        on=_ANY,
        may=f"{_PAIR_FACTS} {ANY_MARKS} BETWEEN",
    ),
    say(
        HARMLESS,
        "MAY (DIFFERENT|DIFFER|SAME)",
        on=_ANY,
        may="DIFFERENT SUM DIFFER OTHER SEGMENT SEPARATELY TWO BETWEEN ONE",
        unless="NOT",
    ),
    say(
        HARMLESS, "BRANCH|CROSS|OVERLAP|STRAIGHT|MOVE", on="LINE ARROW THERMO CAGE", may=_DRAWING, unless="digit value"
    ),
    say(
        "length",
        "(NUMBER|TWO|BOUND) LONG|LONG (NUMBER|TWO|BOUND)",
        on="LINE ARROW THERMO CAGE",
        keep="NUMBER TWO BOUND",
    ),
    say("decoration", "COSMETIC", on=ANY_MARKS, may="COSMETIC ONLY GRID MAY SOLVE"),
    say("may repeat", "MAY REPEAT|REPEAT MAY", on=_ANY, may="OR"),
]
