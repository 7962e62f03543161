"""Doublers and their kin, and what a cell is worth."""

from converters.reading.language.phrasing import Phrasing, gloss, say
from converters.reading.language.phrasings.common import ANY_MARKS

_ANY = f"GRID {ANY_MARKS.replace(' SHADED', '')}"
_PLACED = (
    "GRID ROW COLUMN BOX SIZE ONE ONCE RANGE GROUP DIFFERENT RULES APPLY NORMAL HIDE POSITION DEDUCE LOCATE SOLVER"
)
_WHO = "MODIFIER SHADED SHADED_ADJECTIVE UNSHADED LOOP SNAKE PATH OFF_LOOP"
_FORMULA = "DOUBLE HALF NEGATIVE MINUS TIMES PRODUCT MORE LESS INCREASE DECREASE PLUS SUBTRACT NUMBER ONE TWO"
_CHANGE = f"({_FORMULA.replace(' ', '|')})"
_UNBROKEN_CHANGE = "|".join(f"~{symbol}" for symbol in _FORMULA.split())
_NO_REPEAT = (
    "^ (NOT digit (BOUND|TWO) MODIFIER|NOT TWO MODIFIER MAY? (SAME|OVERLAP) digit|digit NOT REPEAT MODIFIER"
    "|NOT digit REPEAT MODIFIER|MODIFIER NOT REPEAT digit) $"
)
_SCOPE = "WORTH HOW_MANY PURPOSE RULES CLUE SUM SAME VARIABLE X"


def _worth(*needs: str) -> Phrasing:
    """One kind of cell and one formula: a second of either starts another clause."""
    phrasing = say("worth", *needs, on=_ANY, keep=f"{_WHO} {_FORMULA}", unless="ADJACENT joined")
    return phrasing._replace(may=frozenset(_SCOPE.split()))


PHRASINGS = [
    say(
        "modifiers",
        "MODIFIER",
        "ONE|ONCE|NUMBER|RANGE|DIFFERENT|place|RULES|DEDUCE|LOCATE|each ~digit",
        may=_PLACED,
        keep="MODIFIER NUMBER",
    ),
    say("modifiers", "NUMBER+ MODIFIER", "SAME RULES", "MODIFIER", may="GRID APPLY", keep="MODIFIER SAME"),
    say("modifiers", "each ~digit RANGE? DOUBLE ONCE $", args="doubler"),
    say("modifiers", "each ~digit RANGE? HALF ONCE $", args="halver"),
    say("modifiers", "^ NOT digit DOUBLE TWICE $", args="doubler different"),
    say("modifiers", _NO_REPEAT, keep="MODIFIER", args="different"),
    say("modifiers", "^ (the|it) ~be ~digit RANGE ONCE $"),
    say(
        "some cells", "MODIFIER ~in ~each ~subject|each ~subject ~have SOME? MODIFIER", on="CAGE LINE", keep="MODIFIER"
    ),
    gloss("modifiers", "^ MODIFYING $"),
    gloss("worth", "^ the NEGATIVE ~digit $"),
    gloss("modifiers", "MODIFIER+ NOT OVERLAP", may="MODIFIER"),
    gloss("modifiers", "cell MAY ONLY ONE ROLE"),
    gloss("modifiers", "MODIFIER MAY ~in", on=_ANY),
    gloss("modifiers|worth", "^ (value|digit) MAY REPEAT", "value", may="IF_ALLOWED"),
    _worth("(WORTH|value)", _WHO.replace(" ", "|"), f"{_CHANGE} ({_UNBROKEN_CHANGE})*"),
    _worth(f"({_WHO.replace(' ', '|')}) HOW_MANY? (~DOUBLE|~HALF|~NEGATIVE)"),
    say("worth", "value", "MODIFIER", "(PRODUCT|TIMES) ~dash =NUMBER $", keep="MODIFIER PRODUCT TIMES dash NUMBER"),
    say("worth", "MODIFIER SUBTRACT INSTEAD (SUM|PLUS)", on=_ANY, may="SUM", keep="MODIFIER", args="negative"),
    say("worth", "^ (SHADED|UNSHADED|cell ~in ~LOOP|LOOP) ~be ~MODIFIER $", keep=_WHO),
    gloss("modifiers|worth", "^ (value)? (OTHER|REST) cell (value|WORTH)? SAME? ~digit $", unless="NOT"),
    gloss("modifiers|worth", "^ (OTHER|REST|UNSHADED|OFF_LOOP|NOT MODIFIER) (WORTH|HOW_MANY)? NORMAL ~value $"),
    _worth("MODIFIER", "(INCREASE|DECREASE) (ONE|NUMBER)"),
    say(
        "worth",
        "^ (the|that|and|have|cell|digit|value)+ (DOUBLE|HALF) (digit|value)",
        "WORTH|value",
        on="GRID",
        may=f"{_SCOPE} OTHER",
        keep="DOUBLE HALF",
    ),
    say("worth", "WORTH (DOUBLE|HALF) (digit|value) (OTHER RULES)?", on=_ANY, may=_SCOPE, keep="DOUBLE HALF"),
    say(
        "worth",
        "value",
        "(NOT? MODIFIER|SHADED|UNSHADED|OFF_LOOP) (SAME|WORTH)? ~digit $",
        keep=f"{_WHO} NOT",
        unless="have",
    ),
    say("worth", "(SHADED|UNSHADED|OFF_LOOP) ~value SAME? ~digit $", keep=_WHO),
    say("worth", "(SHADED|SHADED_ADJECTIVE|UNSHADED) WORTH POSITIVE", on=_ANY, keep=_WHO),
]
