"""Clues that count or add up some cells: what is measured, which kind of cell, and where."""

from functools import partial

from converters.reading.calls.areas import COUNTS
from converters.reading.calls.rule import ABOUT
from converters.reading.english.areas.facts.common import IN_CELLS, NO_REPEAT, fact
from converters.reading.english.phrasing import Phrasing

_MEASURE = "HOW_MANY|SUM"
_KIND = "SIDE|OWN|OTHER_SIDE|ELSEWHERE|(SAME|in|of =the) (=the)* =ZONE"
_TAKEN = "HOW_MANY SUM EXTENT SIDE OWN OTHER_SIDE ANY_SIDE ZONE ZONE_BORDER ELSEWHERE"
_PLAIN = "CLUE GIVEN SMALL IF_GIVEN GRID VISIT PART BELONG ITSELF ANY_ORDER"
_NOTES = "WITH_OWN WITHOUT_OWN BLOCKED UNBLOCKED"
_WAYS = "ORTHOGONAL DIAGONALLY DIAGONAL HORIZONTAL VERTICAL ROW COLUMN NUMBER"
_IS_ONE = (
    "^ subject NOT? PART? SIDE =cell? (and|comma|but)|SIDE =subject|HOW_MANY (=of|=the|SURROUND|ADJACENT"
    "|OTHER)* =subject"
)
"""The side is that of the mark itself, or it is marks that are counted."""
_COUNTS = "|".join(COUNTS)
_ANY = f"GRID {IN_CELLS} ARROW"
_OWN_DIGIT = "^ (the|each|all|and|comma|colon|semicolon)* digit (place|have)? =in (the|each|cell|with)* =subject"


def _count(relation: str, *needs: str, on: str = IN_CELLS, may: str = "", keep: str = "") -> list[Phrasing]:
    """Said of the digit in the mark's cell, or of the mark."""
    said = partial(fact, relation, on=on, may=f"{_PLAIN} {may}", take=_TAKEN, keep=f"{_NOTES} {keep}", never=_IS_ONE)
    return [said(_OWN_DIGIT, *needs, args="itself"), said(*needs)]


FACTS = [
    fact("part sum", "SUM SIDE TOUCH", on="CIRCLE", take="SUM SIDE", never="ORTHOGONAL|DIAGONALLY"),
    *_count(
        "count beside",
        "(HOW_MANY|SUM? EXTENT|SUM) ZONE (SHARE_EDGE|ORTHOGONAL (ADJACENT|TOUCH)|(ADJACENT|TOUCH) ORTHOGONAL)",
        "HOW_MANY|cell|digit",
        may="COMBINED",
    ),
    *_count(
        "count regions",
        "HOW_MANY DIFFERENT? =ZONE",
        "ROW|COLUMN",
        on=f"{IN_CELLS} OUTSIDE",
        may="OR",
        keep="ROW COLUMN",
    ),
    *_count(
        "count regions",
        "HOW_MANY DIFFERENT? =ZONE",
        "SURROUND|ADJACENT|TOUCH",
        may="OR INCLUDING",
        keep=f"SURROUND {_WAYS}",
    ),
    *_count(
        "count regions",
        "HOW_MANY ZONE_BORDER",
        on=f"{IN_CELLS} OUTSIDE ARROW",
        may="OR SEE DIRECTION POINT CROSS",
        keep="ROW COLUMN COMBINED SEPARATELY",
    ),
    *_count(
        "count around",
        _MEASURE,
        "SURROUND|ADJACENT|TOUCH|SHARE_EDGE|SIZE (AREA|SQUARE|BLOCK|cell)? CENTRE|BOX CENTRE|KING MOVE?",
        _KIND,
        may="AREA EITHER ADJACENT TOUCH OR INCLUDING APART BOUND POSSIBLE MINESWEEPER",
        keep="SURROUND ORTHOGONAL DIAGONALLY DIAGONAL NUMBER SIZE CENTRE SHARE_EDGE KING",
    ),
    *_count(
        "distance ahead",
        "DISTANCE (FIRST|NEXT)|HOW_MANY SOLVER? (MOVE|APART)+ DIRECTION? (UNTIL|to) SOLVER? REACH? FIRST?",
        "SIDE|OWN|OTHER_SIDE|ZONE_BORDER|(DIFFERENT|ANOTHER) ZONE",
        on="ARROW",
        may="DIRECTION POINT SOLVER",
    ),
    *_count(
        "count ahead",
        _MEASURE,
        "DIRECTION|POINT",
        _KIND,
        on="ARROW",
        may="POINT DIRECTION SOME STRAIGHT",
        keep="SEE UNBROKEN CONSECUTIVE COMBINED SEPARATELY",
    ),
    *_count(
        "count seen",
        _MEASURE,
        "SEE",
        _KIND,
        may="CONNECTED SEE DIRECTION COMBINED POSITION OR UNBROKEN CONSECUTIVE STRAIGHT",
        keep=_WAYS,
    ),
    *_count(
        "count in area",
        "(HOW_MANY ~cell|SUM|EXTENT|AREA of) SAME? ZONE|ZONE (EXTENT|SUM|AREA)",
        may="CONNECTED SAME",
        keep="AREA",
    ),
    *_count("count in area", "(HOW_MANY|SUM) (SIDE|OWN) CONNECTED ~to"),
    *_count("count in region", _MEASURE, _KIND, "(~in|~of) SAME? (BOX|REGION|ZONE)"),
    *_count("count shared", "HOW_MANY", "OVERLAP|all", "BOX ZONE|ZONE BOX", may="BETWEEN"),
    fact(
        "count marks", "HOW_MANY =subject (SAME|in) ZONE", on="CIRCLE SQUARE DIAMOND", take="HOW_MANY ZONE", keep=_NOTES
    ),
    *_count("count in line", _MEASURE, _KIND, "ROW|COLUMN", may="OR SAME COMBINED", keep="ROW COLUMN"),
    *_count(
        "first run",
        "HOW_MANY|SUM|LONG|EXTENT",
        "FIRST (UNBROKEN|CONSECUTIVE)? ((RUN|BLOCK|GROUP) (UNBROKEN|CONSECUTIVE)? SIDE|SIDE (RUN|BLOCK)|ZONE)"
        "|UNTIL (FIRST|NEXT)? ZONE_BORDER|to (FIRST|NEXT) ZONE_BORDER",
        on="OUTSIDE",
        may="ROW COLUMN OR SEE DIRECTION",
    ),
    *_count("part sandwich", "SUM", "SIDE", "BETWEEN SET", on="OUTSIDE", may="ROW COLUMN OR", keep="SET ONE_SIDE"),
    *_count("part sum", _MEASURE, "SIDE", on="OUTSIDE", may="ROW COLUMN OR", keep="DIAGONAL ONE_SIDE"),
    *_count(
        "part sum",
        "(HOW_MANY|SUM) ONLY? SIDE|SIDE subject SUM",
        on="CAGE CIRCLE",
        may="TOP LEFT CORNER TOUCH SURROUND SUM NUMBER",
    ),
    *_count("part sum", "EITHER? SUM (ANY_SIDE|SIDE OR SUM SIDE)", on="CAGE", may="TOP LEFT CORNER"),
    *_count("part sum", "SIDE subject? SUM ~to", on="ARROW", may="CIRCLE BULB ONLY"),
    # Notes on a count.
    fact("blocks view", "^ (BLOCKED|UNBLOCKED) $", take="BLOCKED UNBLOCKED"),
    fact(f"{ABOUT}{_COUNTS}", "^ (WITH_OWN|WITHOUT_OWN) $", on=_ANY, take="WITH_OWN WITHOUT_OWN"),
    fact(
        f"{ABOUT}{_COUNTS}",
        "^ (subject|cell) ITSELF? (NOT (HOW_MANY|INCLUDING|SEE) ITSELF?|EXCLUDING|WITHOUT_OWN) (SUM|HOW_MANY)? $",
        on=_ANY,
        args="excluding",
    ),
    fact(
        f"{ABOUT}{_COUNTS}",
        "^ (subject|cell) ITSELF? ONLY? ((HOW_MANY|INCLUDING) ONLY? ONCE?|SEE ITSELF|WITH_OWN) (SUM|HOW_MANY)? $",
        on=_ANY,
        args="including",
    ),
    fact(
        f"{ABOUT}count ahead|count regions",
        "SEPARATELY|COMBINED",
        on="ARROW",
        may="SIDE OTHER IF MULTIPLE SOME SUM SAME HOW_MANY DIRECTION",
        take="SEPARATELY COMBINED",
    ),
    fact(
        f"{ABOUT}count ahead|count regions",
        "IF (SOME|MULTIPLE|BOUND)",
        "SUM ABOVE? all (DIRECTION|subject)",
        on="ARROW",
        args="combined",
    ),
    fact(f"{ABOUT}count around", "MINESWEEPER", on=_ANY, may="CLUE"),
    fact(
        "only counted",
        "^ subject? ONLY SIDE (HOW_MANY|CONTRIBUTE|INCLUDING|SUM) SUM? $",
        on="CAGE ARROW CIRCLE",
        take="SIDE",
    ),
    fact(
        "only counted",
        "^ subject? SIDE (NOT (HOW_MANY|CONTRIBUTE|INCLUDING)|EXCLUDING|COSMETIC) SUM $",
        on="CAGE ARROW",
        take="SIDE",
        args="not",
    ),
    fact(f"{ABOUT}count seen", "^ SEE (ORTHOGONAL|DIRECTION|STRAIGHT)+ BLOCKED $", take="BLOCKED", on=_ANY),
    fact(f"{ABOUT}count seen", "MAY REPEAT (SUM|SEE)", on=_ANY, may="IF_ALLOWED OTHER RULES CLUE"),
    fact("seen without repeats", "SEE", NO_REPEAT, on=IN_CELLS, may="CLUE"),
    fact("seen sum", "^ subject? (the =cell|it) =SUM ~to ~digit? GIVEN? (CLUE|subject) $", on="CORNER_TEXT"),
    fact("either colour", "^ subject (MAY EITHER?|EITHER) ANY_SIDE $", on=f"{IN_CELLS} ARROW"),
]
