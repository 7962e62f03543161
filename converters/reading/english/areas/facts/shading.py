"""Facts about a shading as a whole."""

from converters.reading.calls.rule import ABOUT, HARMLESS
from converters.reading.english.areas.facts.common import AMOUNT, AMOUNTS, AN_AREA, JOINED, fact

_SIDES = "SIDE SIDES"
_SHADING = f"{ABOUT}shading|yin-yang shading|connected colour|japanese sums"
_PAINT = "(SHADE|COLOUR_WORD|COLOURED)"
_TASK = "GRID SOME SOLVER DEDUCE PICK EITHER COLOURED"
_ONE_PIECE = "ONE AREA REGION GROUP BLOCK GRID OTHER ORTHOGONAL CONNECTED UNBROKEN LARGE TERRAIN"
_HOUSE = "(ROW|COLUMN|BOX|REGION)"
_TOUCH = "(TOUCH|ADJACENT|SHARE_EDGE)"
_DIGITS = "(SORT|BOUND|SET|RANGE)"

FACTS = [
    fact("shading", "SHADE", "cell|GRID|digit", on="GRID SIDE", may=_TASK, never="SHADE =(each|all)"),
    fact(
        "shading", f"{_PAINT}|DIVIDE|PICK|each cell", "TWO_COLOURS", on="GRID SIDES", may=f"{_TASK} COLOUR_WORD SHADE"
    ),
    fact("shading", f"({_PAINT}|DIVIDE) (GRID|cell)", on="SIDES", may=f"{_TASK} TWO AREA REGION", never="SAME"),
    fact("shading", "^ SOLVER? (DEDUCE|LOCATE) that ~cell ~be ~subject $", on="SIDE", alone=True),
    fact("shading", "COLOUR_WORD SOME ~cell", on="SIDE", may=_TASK),
    fact("shading", "^ (SOME|REST|OTHER) (cell|GRID)* (COLOURED|LEFT)? ~subject $", on="SIDE", alone=True),
    fact("shading", "^ SHADE SOME cell GRID? SIDE? (REST|OTHER|SOME) SIDE $"),
    fact("shading", "^ (each|all) cell GRID? (EITHER|COLOURED)* ANY_SIDE $"),
    fact("shading", "^ subject =cell? ~be ~subject $", on="SIDE", alone=True),
    fact(_SHADING, "^ SIZE? GRID ~have CORRECT? GRID $"),
    fact("shading", "^ ONE SIDE (ONE|OTHER) SIDE $", never="ONE =of|ONE =(cell|digit)"),
    fact(_SHADING, "^ (BOTH_SIDES|ANY_SIDE) $"),
    fact(
        "reach the edge",
        "CONNECTED (THROUGH? OTHER? =subject)? ORTHOGONAL? SOME? (BORDER|OUTSIDE)",
        on="SIDE",
        may="GRID OTHER THROUGH ORTHOGONAL",
        never="OTHER (~and|~comma)|OTHER and",
    ),
    fact(f"{ABOUT}reach the edge", "NOT ENCLOSED", on="SIDE ISLAND", may="MAY"),
    fact(
        "no 2x2",
        "NOT (MAY|SOME|ONE)* QUAD|QUAD GRID? NOT",
        on=_SIDES,
        may="MAY GRID ONLY EITHER COLOURED AREA",
        take="QUAD",
    ),
    fact("no 2x2", "(each|all) QUAD GRID? ~have SOME? ~subject", on="SIDE", take="QUAD", args="not"),
    fact(
        "no 2x2",
        "(each|all) QUAD GRID? ~have (SOME|ONE)? (BOTH_SIDES|TWO_COLOURS|SIDE (SOME|ONE)? SIDE) $",
        take="QUAD",
    ),
    fact(
        HARMLESS,
        "QUAD",
        "MAY|NOT RULES",
        on=f"{_SIDES} ISLAND PIECE",
        may="GRID",
        never="NOT (MAY|QUAD)|MAY NOT",
        alone=True,
    ),
    fact(
        f"{ABOUT}connected colour|area sizes differ|areas rectangular|areas symmetric|count beside",
        "GENRE",
        may="NORMAL RULES APPLY GRID SUDOKU",
    ),
    fact(f"{ABOUT}reach the edge", "^ NORMAL? subject RULES APPLY $", on="SIDE", alone=True),
    fact(HARMLESS, "^ REGARDLESS (SHADING|COLOUR_WORD|OWN) $"),
    fact(HARMLESS, "^ UNLIKE subject $", on="SIDE", alone=True),
    fact("no chequer", "NOT", "CHEQUER", on="GRID SIDES", may="QUAD MAY GRID SHADING COLOURED"),
    fact(
        "connected colour",
        f"subject (ONE|GRID|AREA|REGION|GROUP)* ({JOINED}|ORTHOGONAL joined)|{JOINED} {AN_AREA} ~subject"
        f"|ONE {JOINED} ~subject|subject ~have ONE {AN_AREA}",
        on=_SIDES,
        may=_ONE_PIECE,
        never=f"{JOINED} to =ONE|^ {JOINED} =subject",
    ),
    fact("connected colour", f"^ subject =cell? ~be =the =ONE? {JOINED} {AN_AREA}", on="SIDE", may=_ONE_PIECE),
    fact(
        "sides apart",
        f"NOT TWO? subject =cell MAY? ORTHOGONAL? {_TOUCH}|subject =cell NOT MAY? ORTHOGONAL? {_TOUCH}",
        on="SIDE",
        may="OTHER OR",
        keep="ORTHOGONAL SHARE_EDGE DIAGONALLY",
        take="SHARE_EDGE",
        never="MAY TOUCH? DIAGONALLY",
    ),
    fact("sides apart", f"subject =cell NOT MAY? {_TOUCH} OTHER? NOT? SORT DIAGONALLY", on="SIDE", take="DIAGONALLY"),
    fact(
        "in each house",
        f"^ ({AMOUNT} =cell GRID? ~be ~subject|SHADE {AMOUNT} =cell GRID?) $",
        on="SIDE",
        take=AMOUNTS,
        never="SORT",
    ),
    fact(
        "in each house",
        f"(each|all) {_HOUSE}+ ~have (SOME|{AMOUNT}) ~subject|(SOME|{AMOUNT}) ~subject (each|all) {_HOUSE}+"
        f"|SHADE {AMOUNT} ~cell (each|all) {_HOUSE}+|{AMOUNT} ~cell (each|all) {_HOUSE}+ ~be ~subject",
        on="SIDE",
        may="GRID",
        take=f"{AMOUNTS} SOME ROW COLUMN BOX REGION",
        never="SOME subject (each|all)|SORT",
    ),
    fact(
        "sort on side",
        f"^ subject (~have|~be) ONLY? {_DIGITS} $|^ subject ONLY ~have {_DIGITS} $",
        on="SIDE LOOP",
        take="SORT BOUND SET RANGE",
        never="(BOUND|SET|RANGE) =cell",
    ),
    fact(
        "side of sort",
        "^ (SORT =digit|digit =(SET|RANGE)) NOT? (subject ~be)? ~subject $|^ SHADE (all|each) SORT =digit $",
        on="SIDE",
        take="SORT SET RANGE NOT",
    ),
    fact("counting among", "digit subject HOW_MANY TIMES? digit subject $", on="SIDE LOOP", alone=True),
    fact("counting among", "subject digit HOW_MANY subject ~have (that|the|SAME) =digit $", on="SIDE LOOP", alone=True),
    fact(
        "counting among",
        "IF? digit =(VARIABLE|X) subject (VARIABLE|X) (TIMES subject|subject) $",
        on="SIDE LOOP",
        alone=True,
    ),
    fact(HARMLESS, "^ ISOLATED subject NOT BOUND_BY RULES $", on="SIDE", alone=True),
    fact(
        "connected sort",
        f"^ (SORT =(digit|cell)|digit =(SET|RANGE)) GRID? ONE? ({JOINED}|ORTHOGONAL joined)",
        may="ONE AREA REGION GROUP GRID OTHER TIDY",
        take="SORT SET RANGE",
        never="BORDER|to =ONE",
    ),
]
