"""Marks that are each of one of several types."""

from converters.reading.english.grammar.chart import Kinds

_EACH = "in? (each | all)? CLUE? subject CLUE? (in GRID)?"
_IS = "(be | show | APPLY | WORK | have) as?"
_LISTED = "(!TWO $NUMBER | TWO | TYPE | RULES | CLUE | BELOW | $ABOVE | GIVEN | DESCRIPTION | subject | POSSIBLE)*"

TYPES: Kinds = {
    "Types": {
        "one of types": (
            f"{_EACH} {_IS}? EITHER? Options",
            f"{_EACH} {_IS} (ONE of (it? TWO | !TWO $NUMBER)? (TYPE | RULES)? | $TWO of) Options",
            f"{_EACH} {_IS}? ONLY? (ONE (and ONLY ONE)? | SOME) (of | TYPE) {_LISTED}",
            "each of? $NUMBER? subject TYPE GIVEN? BELOW? (be? have) $ONCE (in GRID)?",
            "each $DIRECTION (of GRID)? (EITHER? have | have EITHER?) (ONLY | all) Option OR (ONLY | all) Option",
        ),
        "same type": (
            "(subject | CLUE) (of | with | in) SAME ($COLOUR_WORD | $DIRECTION) (of GRID)? (be | have | APPLY) of? "
            "SAME (CLUE | subject)? (TYPE (of CLUE)? | RULES)"
        ),
    },
    "Options": {"": "Option (OR? Option)* OR (ELSE | as)? Option"},
    "Option": {"": "(subject | THERMO | PARITY) (CLUE | RULES)?"},
}
