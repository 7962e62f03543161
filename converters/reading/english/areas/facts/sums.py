"""Japanese sums, and the sentences that spell them out."""

from converters.reading.calls.rule import ABOUT
from converters.reading.english.areas.facts.common import fact

_ABOUT = f"{ABOUT}japanese sums"
_ON = "GRID OUTSIDE SQUARE"
_RUN = "(RUN|BLOCK|GROUP|ZONE)"
_RUNS = "RUN BLOCK GROUP ZONE UNBROKEN CONSECUTIVE ADJACENT CONNECTED SIDE"
_LINES = "ROW COLUMN OR"
_ORDER = "ORDER CORRECT SAME LEFT RIGHT TOP BOTTOM READ"
_COLOURS = "COLOUR_WORD COLOURED OWN"
_GAP = "(SOME|ONE|BOUND)? (SIDE|EMPTY|OTHER_SIDE)"

FACTS = [
    fact(
        "japanese sums",
        f"SUM (UNBROKEN|CONSECUTIVE|ADJACENT|CONNECTED|SIDE|COLOURED)* {_RUN}|SUM (UNBROKEN|CONSECUTIVE) SIDE",
        on="OUTSIDE",
        may=f"COLOUR CLUE SHADE SOME GRID UNBROKEN CONSECUTIVE ADJACENT CONNECTED {_LINES} {_ORDER}",
        keep=f"SIDE ZONE {_COLOURS}",
    ),
    fact(_ABOUT, f"ORDER UNBROKEN? {_RUN}", on=_ON, may=f"CLUE SQUARE OUTSIDE {_RUNS} {_LINES}", keep=_COLOURS),
    fact(_ABOUT, f"(digit|CLUE) (CLUE|SQUARE|IF_GIVEN)* SUM (UNBROKEN|SIDE)* {_RUN} $", on=_ON),
    fact(_ABOUT, "CLUE|SUM", "ORDER|READ", on=_ON, may=f"GIVEN {_ORDER} OR {_RUNS}"),
    fact(_ABOUT, f"^ {_RUN} ~be SIDE $", on=_ON),
    fact(
        _ABOUT,
        f"{_RUN} (OWN|SAME|SIDE|ROW|COLUMN|OR|UNBROKEN|CONSECUTIVE)* PARTED OTHER? {_GAP}|{_GAP} (BETWEEN"
        f"|PARTED) (TWO|DIFFERENT|CLUE|SIDE|ADJACENT)* {_RUN}",
        on=_ON,
        may=f"DIFFERENT MULTIPLE TWO OWN SAME {_RUNS} {_LINES}",
    ),
    fact(
        _ABOUT,
        f"(NOT REQUIRED|MAY) (BETWEEN|PARTED|TOUCH|SIDE)* {_RUN}? OTHER_SIDE|{_RUN} OTHER_SIDE (MAY|NOT REQUIRED)",
        on=_ON,
        may=f"TOUCH ADJACENT PARTED OTHER {_RUNS}",
        take="OTHER_SIDE",
    ),
    fact(_ABOUT, f"^ all SIDE? {_RUN} (GIVEN|CLUE) $", on=_ON, args="given"),
    fact(_ABOUT, f"NOT MORE CONSECUTIVE? {_RUN} SIDE? than GIVEN", on=_ON, may="MAY"),
    fact(_ABOUT, "UNCLUED", "NOT (SHADING|SIDE|RUN)", on=_ON, may=f"IF {_LINES}", args="empty"),
    fact(_ABOUT, "UNCLUED", "MAY|NOT INFORMATION", on=_ON, may=f"IF SOME SHADING SHADE {_RUNS} {_LINES}", args="may"),
    fact(_ABOUT, "EITHER? all CLUE? OR NOT CLUE GIVEN", on=_ON, may=f"GIVEN {_LINES}", args="may"),
    fact(
        _ABOUT,
        f"ASTERISK STAND_FOR? (ARBITRARY? HOW_MANY|SOME) (NAME|SUM|CLUE|{_RUN})+",
        on=_ON,
        may="MAY INCLUDING NUMBER NOT",
        take="ASTERISK",
    ),
    fact(_ABOUT, "^ the MAY NUMBER ONE OR (MULTIPLE|MORE) $", on=_ON),
    fact(
        _ABOUT,
        f"QUESTION+ STAND_FOR? (UNBROKEN? {_RUN})? SUM? (ONE|TWO|DOUBLE) =digit",
        on=_ON,
        may="DOUBLE TWO SUM",
        args="?",
    ),
    fact(_ABOUT, "EMPTY", "SUM", "DEDUCE", on=_ON, may="IF CLUE SQUARE RUN BLOCK", args="deduced"),
    fact(_ABOUT, "^ QUESTION MAY? STAND_FOR? (POSITIVE|NOT NUMBER)? =digit $", on=_ON, never="ONE"),
    fact(_ABOUT, "^ COLOUR_WORD GRID? ~be (COLOUR|SHADE_OF|SIDE)+ $", args="colour"),
    fact(_ABOUT, "CLEAR (SIDE|SHADING|COLOUR_WORD)", "TIDY", may="TIDY SOLVER DONE"),
    fact(_ABOUT, "SIDE|SHADING", "PICTURE_WORD", may="TIDY SOLVE"),
]
