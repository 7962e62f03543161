"""How many clues lie."""

from converters.reading.english.grammar.chart import Kinds

ANYWHERE = "(('in' | of | 'throughout') all? GRID)?"
"""Not "inside the grid", which leaves out the clues beside it."""
_BUT = "(and | but | with)?"


def _counts(own: str, other: str, word: str) -> tuple[str, ...]:
    """The ways to say how many clues are `own`. All but some are the `other` way, which is the `word`."""
    rest = f"{_BUT} (Counted | Others? Count | Others) {other}"
    return (
        f"(Among | Lot)? Counted Lot? {own} Lot? {ANYWHERE} ({rest})?",
        f"(Among | Lot Size?) Count {own} ({rest})? | Count {own} {rest} Lot? | Count (Lot {own} | {own} Lot)",
        f"((Among | Lot | GRID) (have | HIDE) | (Among | Lot)? ('there' be)?) {own}Ones "
        f"({_BUT} ({other}Ones | Others {other}))? (Among | Lot)? {ANYWHERE}",
        f"Lot? Every {own} (but | EXCEPT in? | APART from) (Count [{word}] Lot? | ONCE [1] [{word}] TYPE)"
        f" (that {other})?",
        f"Lot? (all Clue? but Count [{word}] | all but Count [{word}] of? Clue) Lot? {own}",
    )


LIES: Kinds = {
    "Lies": {
        "liars": (
            *_counts("False", "True", "correct"),
            *_counts("True", "False", "wrong"),
            "(Every | (each | all) RULES) (be? WRONG | show WRONG INFORMATION) "
            f"| NOT ONE? of? Clue {ANYWHERE} (be | show)* CORRECT",
            "Others [other] False | Others Count (True | False) | HOW_MANY WRONG Clue be Count [wrong]",
        ),
        "about liars": "Others True",
    },
    "Clue": {
        "": (
            "GIVEN? ((CLUE | 'number')? subject (CLUE | SUM)? | CLUE | SUM)",
            "it | it? INSTANCE (of that? (CLUE | RULES))?",
        )
    },
    "Every": {"": f"(each (and each)? | all) of? !it Clue {ANYWHERE}"},
    "Count": {"": "ONLY? $NUMBER (and ONLY NUMBER)?"},
    "Counted": {
        "": (
            f"Count (of? Clue | (of | OUT_OF) $NUMBER Clue?) {ANYWHERE}",
            "ONLY? ONCE [1] (CLUE? TYPE (of CLUE)? | Lot) | ONE subject (and ONE subject)+ [1]",
        )
    },
    "Others": {"": "(all | each)? (OTHER | REST) ('ones' | of? Clue)?"},
    "Among": {"": f"Lot? (in | of | from) (all | $NUMBER)? Clue Lot? {ANYWHERE}"},
    "Size": {"": "$NUMBER Clue"},
    # The clues that are counted together.
    "Lot": {
        "": (
            "(in | of | from)? each of? (CLUE | RULES | subject)? TYPE (of (CLUE | RULES | subject))?",
            "(in | of | from)? each (of NUMBER?)? SIZE? (BOX | ROW | COLUMN) (and? (BOX | ROW | COLUMN))* subject?",
        )
    },
    "False": {
        "": (
            "(be | show)? $WRONG (INFORMATION | to SOLVER)? | have $WRONG (SUM | CLUE)",
            "(NOT (be | show)? | (be | show) NOT) (CORRECT | RIGHT) [wrong]",
        )
    },
    "True": {"": "(be | show)? all? ($CORRECT | RIGHT [correct])"},
    "FalseOnes": {
        "": "Count ($WRONG Clue | Clue? that (CLUE be $WRONG | False)) | (Count | <a/an> [1]) ('liar' | 'lie') [wrong]"
    },
    "TrueOnes": {"": "Count ($CORRECT Clue | Clue? that True | 'truth' [correct])"},
}
