"""Facts about special cells: where they stand, which cells have another value, and which clues read it."""

from converters.reading.english.grammar.chart import Kinds
from converters.reading.english.grammar.placed.phrases import EVERY, IN_GRID

_NOTE = "about modifiers|worth"
_THERE = "('there' be | GRID have | place | LOCATE)"
_IS = "(be | be? show | be SAME to | be 'calculated' by | WORTH be?)"
_COUNTS = "((be? WORTH | be 'considered') (to? be)? (have value of)? | CONTRIBUTE)"
_USE = "(have | APPLY to | 'refer_to' | READ)"
_RATHER = "((and? NOT | INSTEAD) (digit | value))?"
_SUDOKU = "NORMAL? SUDOKU RULES?"

FACTS: Kinds = {
    "Fact": {
        "-": ("Placing", "Regardless? Scope? Valued Scope? Regardless?", "Standing", "Reading", "[@heading] Scope")
    },
    "Kind": {"": "$MODIFIER (cell | digit)? | MODIFYING cell? | Effect (cell | digit)"},
    "Effect": {"": "'doubled' [doubler] | 'tripled' [tripler] | 'halved' [halver] | 'negated' [negator]"},
    "Kinds": {
        "": (
            f"{EVERY}? (HIDE | SPECIAL)? Kind ((and | OR | slash) Kind)*",
            "Those",
        )
    },
    "Those": {"": "(each of)? (it | <this/these/those/such> (cell | digit) | that (cell | digit)) [@kind]"},
    "Houses": {"": "(each (of NUMBER)?)? AHouse ((and | OR | slash)? in? each? AHouse)*"},
    "EachHouse": {"": f"in? each (of NUMBER)? AHouse ((and | slash)? in? each? AHouse)* {IN_GRID}"},
    "AHouse": {"": "$ROW | $COLUMN | SIZE? $BOX"},
    "Few": {"": "$ONE | $TWO | $BOUND | '1' [1] | '2' [2]"},
    "FewKinds": {
        "": "Few ((HIDE | SPECIAL)? Kind (and <!a/an> Kind)* | Those) | <a/an> [1] Kind | $ONE Kind (and ONE Kind)+"
    },
    # How many there are, and on which digits. Each phrase that follows them says something of its own.
    "Placing": {
        "-": (
            f"{_THERE} (Total Kinds have? {IN_GRID} Told* | Kinds {IN_GRID} Told+)",
            f"{_THERE} Counted (and Counted)+ {IN_GRID}",
            f"(all? Total)? Kinds {IN_GRID} Told+",
            f"Total cell {IN_GRID} Spread? be Kinds",
            "[@going on] Told+",
        ),
        _NOTE: f"SOME cell {IN_GRID} be Kinds | (POSITION of)? Kinds Unknown | {_THERE} Kinds {IN_GRID}",
        "modifiers": (
            "HIDE? EachHouse (have | HIDE | 'there'? be) (FewKinds | $ONE [@kind])",
            f"{_THERE} (FewKinds | $ONE [@kind]) EachHouse",
            "(PICK | 'mark')? Few (cell | digit) EachHouse be Kind",
        ),
        "modifiers: at most 1": "NOT (TWO of?)? Kinds MAY? ('share' | (be | have) in SAME) Houses",
        "modifiers: different": (
            "NOT TWO of? Kinds MAY? (have | 'share') SAME digit",
            "(NOT digit MAY? | digit NOT) REPEAT in Kinds | 'there' be NOT REPEAT digit in Kinds",
            "digit in Kinds (be all? DIFFERENT | NOT REPEAT) | NOT digit MAY? be (Effect | Kind) TWICE",
        ),
        "modifiers: once": "Range each? ((have | be) (ONCE in Kinds | in ONE? Kinds ONCE?) | be (Effect | Kind) ONCE)",
        "modifiers apart": "(NOT TWO of? Kinds MAY? | TWO Kinds NOT) Meeting",
        "modifiers: normal": "NORMAL Kind RULES APPLY",
        "secret digit": "ONE of? digit $RANGE? Unknown? be Kind",
    },
    "Total": {"modifiers": "!ONE $NUMBER"},
    "Counted": {"modifiers": "!ONE $NUMBER Kind"},
    "Spread": {"modifiers": "with? Few EachHouse"},
    "Range": {"": "(each of?)? digit $RANGE | each digit"},
    "Told": {
        "": "Spread | Unknown",
        "modifiers: different": "that? (each | all)? (have | with) all? Total? (DIFFERENT | NO_REPEATS) digit",
        "modifiers: once": (
            "that? (have | be | (have to)? be have) ONE? all? (DIFFERENT? GROUP of all? digit? $RANGE | Range ONCE?)"
        ),
        "modifiers: same": "APPLY? SAME RULES be MODIFIER cell?",
        "modifiers apart": "NOT Meeting",
        _NOTE: "that? MAY (have (DIFFERENT | SAME) digit | (be | have)? in Named)",
        "about modifiers": "NOT (OVERLAP | 'share' SAME? cell | (VISIT | be in) SAME cell)",
    },
    "Named": {"": "THIS+ ((OR | and) THIS+)*"},
    "Standing": {
        "@ modifiers on": (
            f"each of? Mark (have | HIDE) Some (in it)? | {_THERE} Some in each Mark",
            "Kinds ONLY? (be | have) in AnyMarks",
        ),
        "@ modifiers on: 0": "(Kinds NOT | NOT Kind MAY?) (be | have) in? AnyMarks | Marks NOT have Kinds",
        "modifiers on": "Kinds ONLY? (be | have) OnSide",
        "modifiers on: given 0": "GIVEN digit NOT be Kinds | NOT GIVEN digit be Kind",
        "@ modifier cells": "Marked be Kind",
        "modifier cells": "(Sided | Figures) be Kind",
        "about modifiers": "cell (MAY? have ONLY | ONLY have) ONE of ROLE | (NOT cell MAY | cell NOT) be all Kinds?",
    },
    "Some": {"": "Few Kinds | (<a/an> | SOME) [some] Kind"},
    # What they are worth. Of marked cells only a sure wording counts, since "the value in a circle is" may be a rule.
    "Valued": {
        "worth": (
            f"(REAL? value of Who | Who value) {_IS} Formula | Who have in? value (of | {_IS})? Formula",
            f"Who ({_COUNTS} Formula | HOW_MANY Relative | Changed | MAY ({_COUNTS} | have value of | have) Wild)",
            f"IF cell be Kind value {_IS} Formula",
        ),
        "@ worth": (
            f"[themselves] Marked ({_COUNTS} Formula | HOW_MANY Relative | be Folded)",
            f"[themselves] (value of Marked {_IS} | Marked have value of) Relative",
        ),
    },
    "Who": {
        "": (
            "(digit (in | of))? Kinds",
            f"{EVERY}? (Sided | Figures)",
            f"{EVERY}? ((OTHER | NORMAL | REST) (cell | digit) | NOT MODIFIER cell?) [other]",
            "[@going on] that?",
        )
    },
    "Figures": {"": "digit? ($FIGURE | $SET) | $SORT digit"},
    "Marked": {"": f"{EVERY}? ((digit | cell) (in each? | with) Single | Single (cell | digit) | $SHADED)"},
    "Single": {"": "!DOT !X !V !SIGN $THIS"},
    "Changed": {"": "be Folded | (be | have)? Change | have Naught | Folding"},
    "Regardless": {"": "(WHETHER (of | that)? | 'whatever' | INSTEAD) digit (in cell | it have)?"},
    # Which clues read the values.
    "Scope": {
        "@ values for": "ONLY? (PURPOSE | in | to ('achieve' | REACH)?) (SUM of)? Clues",
        "values for": f"ONLY? (PURPOSE | in | to) ({EVERY} | ANYTHING)? $SUM",
        "values for: clues": f"(PURPOSE | in | to) ({EVERY} OTHER? | OTHER) (RULES | CLUE)+ BELOW?",
        "-": "(PURPOSE | in | to) (RULES | CLUE)+ BELOW? | PURPOSE GRID",
    },
    "Clues": {"": f"{EVERY}? GIVEN? $THIS ((and | OR | slash | <comma>) in? $THIS)* (SUM | CLUE | RULES | value)*"},
    "Reading": {
        "values for: clues": f"{EVERY} OTHER? (CLUE | RULES)+ (BELOW | ABOVE)? {_USE} value {_RATHER}",
        "@ values for": f"Clues {_USE} value {_RATHER} | Unnamed ONLY 'affect' Clues",
        "@ digits for": f"Clues ONLY? {_USE} ONLY? digit (and? NOT | INSTEAD) value",
        _NOTE: (
            f"PURPOSE? ({_SUDOKU} | CHECK) ONLY? {_USE} ONLY? digit {_RATHER} | Unnamed NOT 'affect' {_SUDOKU}",
            "value MAY REPEAT in Houses | OTHERWISE cell? value be digit | BOX be digit RANGE? in NORMAL? READ ORDER",
        ),
    },
    "Unnamed": {"": "MODIFIER cell? | it"},
    # The arguments of `--rule "worth ..."`.
    "Call": {"worth": "(Whom | Kind)? (Formula | Lessened)? | Whom Kind"},
    "Whom": {"": "$ITSELF | $OTHER | $SIDE cell? | $FIGURE | $SET | $SORT | $SECRET_DIGIT $RANGE?"},
}
