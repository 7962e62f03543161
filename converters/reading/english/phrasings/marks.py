"""Rules about cages, cells and other groups of digits."""

from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import (
    AMOUNT,
    ANY_MARKS,
    CELL_MARKS,
    GROUP_MARKS,
    KEEP_AMOUNT,
    LABEL,
    NO_REPEAT,
    PAIR_MARKS,
    PART_SUMMED,
    TWO_CELLS,
)

_TOTALS = f"{GROUP_MARKS} DIAGONAL THERMO"
_SETS = "(SET|RANGE|LEVEL|SORT|CENTRE)"
_BESIDE = "NUMBER ORTHOGONAL ADJACENT OTHER SHARE_EDGE TOUCH SURROUND"
_NEXT_TO = "ADJACENT|SHARE_EDGE|ORTHOGONAL"
_AROUND = "SURROUND ADJACENT ORTHOGONAL DIAGONALLY SIZE AREA NUMBER OR TOUCH"
_AROUND_A_CORNER = "NUMBER SIZE AREA CORNER SURROUND SQUARE BOX TOUCH ADJACENT"
_MAGIC = "NUMBER SIZE TWO SUM LENGTH SQUARE LONG ORDER"
_NOT_AN_EXTREME = (
    "NOT (~MORE|~LESS|=ADJACENT)|than (=must)? =NUMBER|^ "
    "(PLAIN_CELL|UNSHADED|ADJACENT =of)|(MORE|LESS) =digit =ADJACENT"
    "|than (=the|=all|=each|=ORTHOGONAL|=ADJACENT)* =subject|(PLAIN_CELL|UNSHADED) (=must)? =be =(MORE|LESS) $"
)
"""The marked cell is on the other side of the comparison."""
_COUNTED = "SORT INCLUDING EXCLUDING ITSELF ORTHOGONAL DIAGONALLY SIZE SURROUND"

PHRASINGS = [
    # Negative constraints.
    say(
        "all given",
        "(all|each) (POSSIBLE|CLUE|OR)* (GIVEN|be ~marked|be ~have|be ~place)",
        on=ANY_MARKS,
        may="POSSIBLE GRID CLUE OR NEGATIVE APPLY",
        never="(to|have|show) (=the)? =GIVEN",
    ),
    say("all given", "^ subject be EXHAUSTIVE $", on=ANY_MARKS),
    say(
        "all given",
        "in (~LINE|~CAGE|~THERMO)",
        "all POSSIBLE? (subject|OR)+ GIVEN",
        on="DOT X V",
        keep="LINE CAGE THERMO",
    ),
    say(
        "all given",
        "all POSSIBLE? (subject|OR)+",
        "in (~LINE|~CAGE|~THERMO)",
        "GIVEN",
        on="DOT X V",
        keep="LINE CAGE THERMO",
    ),
    say("all given", "NEGATIVE", on=ANY_MARKS, may="APPLY RULES"),
    # Totals.
    say("same sum", "SUM ~SAME|SAME ~SUM", on=f"{_TOTALS} ARROW", may="SUM OTHER DEDUCE SOLVER"),
    say("same sum", "SUM ~SAME|SAME ~SUM", on="DOT", may=f"SUM DEDUCE SOLVER {TWO_CELLS}"),
    say("same product", "PRODUCT ~SAME|SAME ~PRODUCT", on=_TOTALS, may="PRODUCT OTHER"),
    say(
        "different sums",
        "SUM ~DIFFERENT|DIFFERENT ~SUM|NOT TWO? MAY? (SUM ~SAME|SAME ~SUM)|SUM ~NOT ~REPEAT",
        on=f"{_TOTALS} ARROW",
        may="SUM OTHER GRID",
        unless="and",
        never="SUM =to (=the|=marked|=GIVEN|=digit|=value|=CLUE)* (SUM)? NOT|DIFFERENT =(digit|value|cell) SUM",
    ),
    say("multiple of clue", "SUM ~MULTIPLE", "CLUE|CORNER|GIVEN", on="CAGE", may=LABEL),
    say(
        "sum",
        f"SUM (NOT|EITHER)* {AMOUNT}|SORT =SUM",
        on=f"{GROUP_MARKS} DIAGONAL",
        may="SUM",
        keep=KEEP_AMOUNT,
        unless="ONE TWO",
        never="SUM =of ((=the|=all)* =SORT|=NUMBER (=digit|=cell))",
    ),
    say(
        "sum",
        "SUM",
        on="CAGE",
        may=f"SUM {LABEL} FIRST",
        never=f"SUM =of (=the)? =(FIRST|SMALL|CORNER|TOP|LEFT)|=FIRST =digit|{PART_SUMMED}",
    ),
    say("sum", "SUM ~to (~joined|~GIVEN|~CLUE)", on="LINE", may=LABEL),
    say("sum", "SUM", on=PAIR_MARKS, may=f"SUM CLUE GIVEN {TWO_CELLS}"),
    say("sum", "^ SOME subject (show ~SUM|have ~SUM GIVEN) $", on="CAGE"),
    say("sum at most", "SUM", "OR_LESS", on="CAGE", may=f"SUM {LABEL}"),
    say("sum remainder", "SUM", "REMAINDER", "NUMBER", on="CAGE", may=f"{LABEL} IF DIVIDE", keep="NUMBER"),
    say("sum remainder", "^ subject ~REMAINDER ~NUMBER", on="CAGE", keep="NUMBER"),
    say("product", "PRODUCT ~NUMBER", on=GROUP_MARKS),
    say("product", "PRODUCT", on="CAGE", may=f"PRODUCT {LABEL}"),
    say("extremes sum", "SUM", "LARGEST SMALLEST|SMALLEST LARGEST", on="CAGE", may=LABEL),
    say("spread", "DIFFER", "LARGEST SMALLEST|SMALLEST LARGEST", on="CAGE", may=f"{LABEL} BETWEEN"),
    # Which digits.
    say("no repeats across", "NOT MAY? REPEAT ~joined ~subject", on="CAGE LINE"),
    say("no repeats in areas", NO_REPEAT, on="SHADED", may="MAY"),
    say(
        "different digits",
        "(NUMBER|TWO|BOUND) ~DIFFERENT ~digit",
        on="CAGE LINE DIAGONAL",
        may="ONLY",
        keep="NUMBER TWO BOUND",
        never="(NUMBER|TWO) (=marked)? =subject",
    ),
    say("different digits", "NUMBER ~DIFFERENT ~digit", on="DIAGONAL", keep="NUMBER", may="TWO"),
    say(
        "no repeats",
        "DIFFERENT",
        on=f"{GROUP_MARKS} DIAGONAL ARROW THERMO",
        alone=True,
        never="have =the =DIFFERENT|DIFFERENT =subject|^^ =subject ~be ~DIFFERENT|DIFFERENT (in|from) each",
    ),
    say("no repeats across", "DIFFERENT", on="CIRCLE SQUARE DIAMOND", may="OTHER DIFFERENT NUMBER", alone=True),
    say(
        "extra region",
        "RANGE",
        on=f"{GROUP_MARKS} DIAGONAL CIRCLE SQUARE",
        may="ONCE GROUP NUMBER TWO SIZE BOX NAME",
        keep="RANGE",
    ),
    say(
        "no repeats",
        "^ value MAY REPEAT subject (but|and) digit NOT $|^ NOT digit OR value MAY? REPEAT subject $",
        on="CAGE LINE",
    ),
    say("extra region", "ONCE", "digit", on=f"{GROUP_MARKS} DIAGONAL", may="NUMBER TWO SIZE"),
    say("extra region", "ROW", "COLUMN", "BOX", "RANGE", on="SHADED DIAGONAL CAGE", may="ONCE SIZE", keep="RANGE"),
    say(
        "each",
        "SORT|LEVEL (SET|RANGE)?|BOUND|SET",
        on=CELL_MARKS,
        may="ONLY EITHER",
        keep="SORT LEVEL SET RANGE BOUND NOT",
        alone=True,
    ),
    say(
        "each",
        "(be|ONLY|all) (~SORT|~LEVEL (SET|RANGE)?|~BOUND)",
        "digit|cell",
        on="LINE CAGE",
        never="BOUND (=marked)? =(SORT|LEVEL|digit|cell)",
        keep="SORT LEVEL SET RANGE BOUND NOT",
        alone=True,
    ),
    say("one of each", f"SOME {_SETS}+ ((SOME|ONE) {_SETS}+)+", on="CAGE", keep="SET RANGE LEVEL SORT CENTRE"),
    say("same parity", "SAME PARITY", on=f"{GROUP_MARKS} DOT DIAMOND", may="TWO"),
    say("same parity", "all SORT OR all SORT", on=f"{GROUP_MARKS} DOT DIAMOND", may="EITHER ONLY MAY"),
    say(
        "quadruple",
        "SURROUND|TOUCH|ADJACENT|(ONE|SOME) NUMBER? joined|CORNER of NUMBER cell|NUMBER cell OVERLAP",
        on="CIRCLE DOT",
        may=f"{_AROUND_A_CORNER} SOME CLUE GIVEN SMALL ANY_ORDER ONE LOCATE GRID",
        keep="NOTHING",
        alone=True,
        never="subject (=must)? =be (=must)? =(ADJACENT|TOUCH) $|^^ =(ONE|SOME) =digit|SURROUND =each|have =in"
        " =all (=NUMBER)?"
        " =(SURROUND|ADJACENT)|in =all =NUMBER =of",
    ),
    say("look-and-say", "READ", "HOW_MANY", "AS_OFTEN", on="CAGE", may=f"{LABEL} TWO"),
    say("corner digits", "CORNER", "SURROUND", "CLUE", may="NUMBER SOME SIZE"),
    say(
        "corner digits",
        "^ digit in CORNER (=must|=be)* =have SOME? NUMBER (SURROUND|ADJACENT|joined) cell $",
        keep="NOTHING",
    ),
    say("quadruple", "CORNER|TOP LEFT", "have", on="CAGE", may=f"{LABEL} SOME", unless="show"),
    gloss(
        "quadruple",
        "IF",
        "TWICE|DOUBLE",
        "AS_OFTEN|DOUBLE|THAT_MANY",
        on="GRID CIRCLE CAGE",
        may="AT_LEAST SURROUND NUMBER CIRCLE AS_DRAWN GIVEN TIMES CLUE",
    ),
    # A digit that counts.
    say(
        "counting",
        "subject (VARIABLE|X)? HOW_MANY (TIMES|GRID|SAME|VARIABLE|X|HOW_MANY|INSTANCE)* subject",
        "digit",
        on="CIRCLE SQUARE DIAMOND SHADED",
        may="TIMES GRID SAME VARIABLE X INCLUDING ITSELF HOW_MANY INSTANCE",
        never="HOW_MANY (=digit =be =in)? (=the)? =subject (=be)* (=in =the =GRID)? $$",
    ),
    say("counting", "^ each digit subject that =HOW_MANY =TIMES $", on="CIRCLE SQUARE DIAMOND"),
    gloss("quadruple", "^^ =AS_OFTEN (AS_DRAWN|GIVEN)+ $", on="GRID CIRCLE"),
    say(
        "counting",
        "(VARIABLE|X) TIMES|AS_OFTEN|THAT_MANY subject",
        on="CIRCLE SQUARE DIAMOND",
        may="IF VARIABLE X GRID",
    ),
    gloss("counting", "ARROW|HOW_MANY", "HOW_MANY|INCLUDING", on="CIRCLE", may="RULES", unless="digit"),
    say("counting", "HOW_MANY TIMES", "all subject", on="LINE CAGE", may="GRID"),
    say(
        "counting",
        "^ IF? (VARIABLE|X)? subject (VARIABLE|X)* VARIABLE (VARIABLE|X)? subject (VARIABLE|X)? $",
        on="CIRCLE SQUARE DIAMOND",
        may="GRID",
    ),
    say("counts around", "HOW_MANY", "SORT", "SURROUND|ADJACENT", on=CELL_MARKS, may=_AROUND, keep=_COUNTED),
    say(
        "counts around",
        "HOW_MANY",
        "SAME PARITY",
        "SURROUND|ADJACENT",
        on=CELL_MARKS,
        may=_AROUND,
        keep=f"{_COUNTED} PARITY",
    ),
    say(
        "sums around",
        "SUM",
        "SURROUND|ADJACENT",
        "ORTHOGONAL",
        on=CELL_MARKS,
        may="ADJACENT",
        keep="ORTHOGONAL DIAGONALLY",
    ),
    say("one sums the rest", "SURROUND|TOUCH", "ONE SUM OTHER", on="DOT CIRCLE", may="NUMBER"),
    say("friendly", "ROW", "COLUMN", "BOX", "OR", on=CELL_MARKS, may="EITHER SAME OR ONE"),
    # A digit against its neighbours.
    say(
        "maximum",
        "MORE",
        _NEXT_TO,
        on=CELL_MARKS,
        may=f"{_BESIDE} PLAIN_CELL UNSHADED NOT NAME OUTWARD ARROW POINT",
        unless="SHADED",
        alone=True,
        never=_NOT_AN_EXTREME,
    ),
    say(
        "minimum",
        "LESS",
        _NEXT_TO,
        on=CELL_MARKS,
        may=f"{_BESIDE} PLAIN_CELL UNSHADED NOT NAME INWARD ARROW POINT",
        unless="SHADED",
        alone=True,
        never=_NOT_AN_EXTREME,
    ),
    say("maximum", "^ (PLAIN_CELL|UNSHADED)", _NEXT_TO, "LESS than ~subject $", on="SHADED", may=_BESIDE),
    say("maximum", "IF subject UNSHADED", _NEXT_TO, "subject MORE", on="SHADED", may="ORTHOGONAL ADJACENT UNSHADED"),
    say("balanced", "SUM =of =the =SORT digit show SUM =of =the =SORT digit $", on="CAGE LINE", keep="SORT"),
    say("marked maximum", "MORE", "OUTWARD", f"{_NEXT_TO}|SURROUND", on="ARROW", may=f"{_BESIDE} POINT SQUARE"),
    say("marked minimum", "LESS", "INWARD", f"{_NEXT_TO}|SURROUND", on="ARROW", may=f"{_BESIDE} POINT SQUARE"),
    # Whole areas.
    say("vault", "NOT", "ORTHOGONAL ADJACENT", on="CAGE", may="MAY INCLUDING", unless="SAME"),
    say("largest", "LARGEST", "SURROUND", on="CIRCLE DOT", may="NUMBER"),
    say("absent", "NOT", "SURROUND", on="CIRCLE DOT", may="NUMBER MAY"),
    say("different sets", "NOT TWO? MAY? SAME (GROUP|TWO|COMBINATION)|DIFFERENT (GROUP|COMBINATION)", on="CAGE LINE"),
    say("maximum", "MORE", "PLAIN_CELL", "BORDER", on=CELL_MARKS, may="NAME"),
    say("clone", "SAME (EXTENT and)? shape", "marked SAME $", on="SHADED CAGE", may="TWO", never="^^ =digit"),
    say("clone", "^^ (=TWO|=NUMBER)? =subject be SAME =of =OTHER $", on="SHADED", keep="NOTHING"),
    say("clone", "ONE subject SAME", "SAME POSITION OTHER subject $", on="SHADED CAGE"),
    say("clone", "SAME digit SAME place", on="SHADED CAGE", may="TWO NUMBER", keep="NOTHING"),
    say(
        "clone",
        "SAME",
        "POSITION|ORDER",
        on="SHADED CAGE",
        may="SAME TWO NAME AREA NOT ROTATE REFLECT OR POSITION EXTENT NUMBER OTHER",
        keep="NOTHING",
        never="NOT (~SAME|~POSITION)|OTHER =(ORDER|POSITION)",
    ),
    say(
        "magic square",
        "ROW",
        "COLUMN",
        "DIAGONAL",
        "SUM SAME|SAME SUM|SUM NUMBER|have ONE SUM",
        on="SHADED CAGE",
        may=f"{_MAGIC} DEDUCE SOLVER",
        keep="NOTHING",
    ),
    gloss(
        "magic square", "ROW", "COLUMN", "SUM SAME|SAME SUM|SUM NUMBER", on="GRID DIAGONAL SQUARE", may=f"{_MAGIC} BOX"
    ),
    say("column indexer", "POSITION ~COLUMN ~digit", "ROW $", on="SHADED"),
    say("row indexer", "POSITION ~ROW ~digit", "COLUMN $", on="SHADED"),
    say("column indexer", "COLUMN", "COLUMN", "ROW $", on="SHADED", may="INDEX POSITION SAME"),
    say("row indexer", "ROW", "ROW", "COLUMN $", on="SHADED", may="INDEX POSITION SAME"),
    say("box indexer", "BOX", "BOX", "SAME POSITION $", on="SHADED"),
    say("no repeats across", NO_REPEAT, "GROUP of all subject $", on="CIRCLE SQUARE DIAMOND CAGE LINE", keep="NOTHING"),
]
