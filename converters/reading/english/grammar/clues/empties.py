"""What a clue makes of an empty cell."""

from converters.reading.english.grammar.chart import Kinds

_HOLDS = "(have | VISIT | CROSS | COVER | (MOVE | GROUP | have)? THROUGH)"
_BESIDE = "(be? ADJACENT to? | TOUCH | BORDER)"
_SKIPS = "(SKIP | 'ignor-' | 'jump')"
_ON = "((be | have)? in | 'lie_on' | 'lie_in') Marks"
_WRONG = "(be | show | WORTH | as)* (WRONG (CLUE | subject)? | NOT CORRECT)"
_FILLED = "(digit | (NOT EMPTY | <filled>) cell)"

EMPTIES: Kinds = {
    "Empties": {
        "empty is 0": (
            "Clues? Empty (Left (and | but) it?)? (value be | Counts) Figure Clues?",
            "Clues? value of Empty be Figure Clues?",
            "(Marks | (each | all) (CLUE | RULES))? (WORTH | HOW_MANY | READ) Empty as Figure Clues?",
        ),
        "empty adds 0": "Empty (Counts | SUM | CONTRIBUTE) Figure (in | to) SUM",
        "skip empty": (
            f"(Marks | it | (each | all)? CLUE | in Marks)? {_SKIPS} Empty Clues?",
            f"Clues? Empty Clues? (Left (and | but) it?)? (be {_SKIPS} | NOT HOW_MANY | (SUM | CONTRIBUTE) NOTHING "
            "| NOT CONTRIBUTE) (Clues | (in | to) SUM)?",
        ),
        "may be empty": (
            f"(CORRECT? (Marks | CLUE) | it)? MAY {_HOLDS} SOME? Empty (in it)?",
            "('there' MAY be | MAY) SOME? Empty (in CORRECT? (Marks | CLUE))?",
            "Empty (be? MAY (be | have)? in (Marks | CLUE))",
            "(Cells MAY | MAY Cells to) (be | STAY_AS)? EMPTY [including]",
            "NOT each cell (of | in) Marks have digit",
        ),
        "no empty": (
            f"[@marks] (CORRECT? Marks | it)? NOT ({_HOLDS} | {_BESIDE})? of? Empty",
            f"Marks AVOID Empty | NOT Marks MAY? {_HOLDS} Empty | CLUE NOT ({_HOLDS} | {_BESIDE}) Empty",
            f"(Empty be? NOT MAY? | NOT Empty MAY?) {_ON} | (Cells NOT | NOT Cells MAY?) (be | STAY_AS)? EMPTY",
            "[@marks] (all TWO? | each) cell ((in | of) Marks)? have digit "
            "| Marks ONLY VISIT cell (that have | with) digit",
            f"(Marks | CLUE) (that? ({_BESIDE} | {_HOLDS}) | with) Empty {_WRONG} "
            f"| NOT Marks that {_BESIDE} Empty be CORRECT",
            f"IF Lacking that? (Marks | CLUE | it) {_WRONG} | (Marks | CLUE | it) {_WRONG} IF Lacking",
            "[@marks] (Marks | CLUE | it) be (CORRECT ONLY | ONLY CORRECT) IF all (of? it?) TWO? cell have digit",
        ),
        "least digits": (
            f"[@marks] (CORRECT? Marks | it)? each? ({_HOLDS} | REQUIRED) Few {_FILLED} (in it)?",
            f"'there' be Few digit in Marks | Few digit {_ON} | Few cell (in | of) Marks have digit",
            "HOW_MANY digit in Marks be Few",
            "Marks with ONLY? ONE digit OR NOT digit be WRONG [fewer than 2]",
            "[@marks] ((Marks | CLUE) (with | that have) | IF (Marks | it) have) $BOUND digit (in it)? (it | CLUE)?"
            f" {_WRONG}",
        ),
    },
    "Empty": {
        "": (
            "(each | all)? (EMPTY cell? | (UNUSED | NOT BOX) cell)",
            "(each | all)? cell ((that be)? EMPTY | (with | that? have)? NOT digit | (that (be | have)?)? Beyond)",
        )
    },
    "Beyond": {"": "(OUTSIDE of? | NOT (be | have)? (in | SEGMENT of | COVER by)?) NUMBER? SIZE? SQUARE? BOX"},
    "Left": {"": "(be | STAY_AS) EMPTY | NOT have digit"},
    "Lacking": {
        "": (
            f"(Marks | it) ({_BESIDE} | {_HOLDS}) Empty",
            "(ONE (OR all)? | EITHER | SOME) (of subject? TWO?)? cell? (of Marks)? be EMPTY | cell be EMPTY",
        )
    },
    "Cells": {"": "cell (in | of) Marks | subject cell"},
    "Counts": {
        "": "have Clues? value (of | show)? | (be | show | WORTH | HOW_MANY | as | 'calculated')+ (to be)? (value of?)?"
    },
    "Figure": {"": "$NUMBER"},
    "Few": {"": "$BOUND | 'at_least_one' [at least 1]"},
    "Clues": {"": "(in | PURPOSE | by) ((each | all)? OTHER? (CLUE | RULES) | Marks)"},
}
