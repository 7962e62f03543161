"""Numbers that are not as they seem: clues that are off by one, the value of an S-cell, unknowns and letters."""

from converters.reading.english.grammar.chart import Kinds
from converters.reading.english.grammar.clues.lies import ANYWHERE

_HELD = "(all? it? (TWO | '2')? digit (in (it | cell | S_CELL) | it have | of S_CELL)?)"
_STANDS = "(be? STAND_FOR by? | show to? | be | have)"
_SAME_FOR = (
    "SAME (digit | value)? ((in | to) (all | each)? NUMBER? (CLUE | subject) | (in | joined) GRID | EVERYWHERE)?"
)


def _shared(measure: str) -> tuple[str, ...]:
    """All the marks have one ratio or difference, which the solver finds."""
    unknown = f"(SAME DEDUCE? {measure} | DEDUCE {measure} | {measure} (Unknown | that? be? {_SAME_FOR}))"
    return (
        f"((Pair | in Marks TWO? digit) all? (be in | have) | Marks all? (show | have | OVERLAP)) {unknown}"
        " (BETWEEN TWO? digit)? Found*",
        f"{measure} (BETWEEN | of) Pair (be {_SAME_FOR} | Unknown) Found*",
    )


NUMBERS: Kinds = {
    "Off": {
        "off by": "Printed be? (GIVEN | all)? Gap | (REAL | each)? SUM GIVEN? be Gap [sum]",
        "sum": (
            "[@marks] ((digit (in | of) Marks | subject digit | it)? SUM to? digit? "
            "| REAL? SUM of (digit in)? Marks be?) Missed",
            "Marks SUM be? all? Missed",
        ),
        "about off by": "Gap",
    },
    "Missed": {"off by": "Gap"},
    "Printed": {
        "": (
            "(each | all)? of? (GIVEN? NAME? <!this/these/those/such> "
            "(SUM CLUE? [sum] | CLUE [clue]) | GIVEN digit [given] | 'given' [given]) "
            f"{ANYWHERE} (INCLUDING it? in TILE)?",
            "(each | all)? GIVEN? (('number' | CLUE) in? Marks | subject CLUE?)",
        )
    },
    "Gap": {
        "": (
            "(OFF | WRONG | 'out') by (PLUS (OR | slash) MINUS)? $NUMBER (in EITHER DIRECTION)?",
            "$NUMBER (OFF | (OFF | APART) from Truth) | DIFFER (from Truth by $NUMBER | by $NUMBER from Truth)",
            "EITHER? by? $NUMBER (Up (than? Truth)? OR (by? $NUMBER)? Down | Down (than? Truth)? OR (by? $NUMBER)? Up) "
            "(than? Truth)?",
            "Truth? PLUS (OR | slash) MINUS $NUMBER",
        )
    },
    "Up": {"": "MORE | LARGE | ABOVE | 'high'"},
    "Down": {"": "LESS | SMALL | BELOW | 'low'"},
    "Truth": {
        "": (
            "(REAL | CORRECT | GIVEN | SMALL)* (SUM | CLUE | value | digit) (of (digit (in subject)? | subject))? "
            "(GIVEN? in (TOP LEFT CORNER? | CORNER))? | CORRECT | GIVEN | it be",
        )
    },
    "Worth": {
        "s-cell value": (
            "Scope? (value (of | from) Double | Double value | Double? <its> value) (be | show to?)+ Measure Scope?",
            "Scope? Double (have as? value | (be | have)? (WORTH | CONTRIBUTE | 'valued' in)) (of | show | be)* Measure"
            " Scope?",
            "Scope? Double (CONTRIBUTE | SUM) all of? digit [sum] Scope?",
            "Scope? all digit ((of | in) Double)? (HOW_MANY | CONTRIBUTE | be (SUM to | PLUS)) [sum] (Scope | SUM)",
            "(to (be | have) | in) value of Double (SUM all? TWO? digit | all digit be SUM) [sum]",
            "Measure be have as that? cell value | Double have Measure as value",
        )
    },
    "Double": {"": "each? S_CELL | cell"},
    "Measure": {
        "": (
            f"(SUM [sum] | AVERAGE [average] | PRODUCT [product] | DIFFER [difference]) (of | from | BETWEEN) {_HELD}",
            f"HALF of? SUM of {_HELD} [average]",
            f"((MORE | LARGEST) [larger] | (LESS | SMALLEST) [smaller]) of? {_HELD}",
        )
    },
    "Scope": {
        "": (
            "(in | to | PURPOSE) ((all | each)? OTHER? ($RULES | $CLUE) BELOW? | (Marks | NAME | WORD)? SUM "
            "| <!its/their> Marks)",
            "IF S_CELL be in Marks",
        )
    },
    "Shared": {
        "unknown ratio": _shared("RATIO_WORD"),
        "unknown difference": (*_shared("DIFFER"), "Pair all? DIFFER by (SAME | DEDUCE) (value | digit) Found*"),
    },
    "Pair": {"": "(each | all)? (TWO of?)? (digit | cell | value) (joined by? | in) Marks (with? QUESTION)?"},
    "Found": {
        "": (
            "(RATIO_WORD | DIFFER | value)? Unknown | that? be NOT GIVEN",
            f"that? SOLVER (DEDUCE | LOCATE) value? | ((that | and) be)? {_SAME_FOR}",
        )
    },
    "Letters": {
        "letters": (
            f"(each | all)? of? LETTER (in GRID)? all? {_STANDS} Number (Found | and (it | digit) be all? $DIFFERENT)?",
            f"(DIFFERENT LETTER {_STANDS} $DIFFERENT | SAME LETTER {_STANDS} SAME) (digit | value)",
            f"<a/an> LETTER {_STANDS} SAME all? (digit | value) IF it have",
            f"NOT TWO DIFFERENT? LETTER MAY? {_STANDS} SAME (digit | value) [different]",
            "(each? digit $RANGE? be+ (show | STAND_FOR) by | $DIFFERENT digit be place to each) LETTER",
            "(all | each)? (subject | CLUE | SUM)+ be+"
            " (ENCODED (by | with | as)? LETTER? | (GIVEN | STAND_FOR) (by | as) LETTER)",
            f"that? LETTER? $VARIABLE ({_STANDS} ({_SAME_FOR} | digit Unknown) Found? | Unknown)",
            "SOLVER? (DEDUCE | LOCATE) (value of)? $VARIABLE | all? NUMBER? CLUE (have | show) SAME $VARIABLE",
        )
    },
    "Number": {"": "$DIFFERENT? $POSITIVE? all? (digit | value) ($RANGE | BETWEEN $SET)?"},
}
