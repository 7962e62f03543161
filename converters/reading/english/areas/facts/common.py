"""What the facts share."""

from converters.reading.english.phrasing import GRID, Phrasing, say

AMOUNT = "(NUMBER|ONE|TWO|BOUND|SET|RANGE|SORT)"
AMOUNTS = "NUMBER ONE TWO BOUND SET RANGE SORT"
JOINED = "(CONNECTED|UNBROKEN)"
AN_AREA = "(AREA|REGION|GROUP|BLOCK)"
IN_CELLS = "CIRCLE SQUARE DIAMOND CAGE SHADED CELLS CORNER_TEXT"
NO_REPEAT = (
    "(NOT (TWO|MAY)* (REPEAT|TWICE|SAME)|NO_REPEATS|(REPEAT|SAME) NOT (MAY|TWICE)*|DIFFERENT =digit"
    "|digit (all|be|must|in|the|each|subject)+ =DIFFERENT)"
)


def fact(
    relation: str,
    *needs: str,
    on: str = GRID,
    may: str = "",
    take: str = "",
    keep: str = "",
    args: str = "",
    never: str = "",
    alone: bool = False,
) -> Phrasing:
    """Like `say`. The symbols in `take` are arguments too, but only a need may account for them."""
    said = say(relation, *needs, on=on, may=may, keep=f"{take} {keep} NOTHING", args=args, never=never, alone=alone)
    return said._replace(may=frozenset(f"{may} {keep}".split()))
