"""Relations between two digits, crossed with the ways of picking the two: a dot, a line, a chess move."""

from typing import NamedTuple

from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import (
    ACROSS_MARKS,
    AMOUNT,
    ANY_MARKS,
    KEEP_AMOUNT,
    PAIR_MARKS,
    PERMISSION,
    TWO_CELLS,
)


class Relation(NamedTuple):
    name: str
    needs: tuple[str, ...]
    keep: str = "NOT"
    args: str = ""
    may: str = ""
    unless: str = ""


_BETWEEN = "(~TWO|~BETWEEN|~ADJACENT|~OTHER|~EITHER|~NOT|~MAY)*"
_AMOUNT = "(~NUMBER|~BOUND|~SORT|~SET|~RANGE)"
_SETS = "SET RANGE LEVEL CENTRE"

RELATIONS = [
    Relation("difference", ("CONSECUTIVE",), args="1"),
    Relation("difference", ("NON_CONSECUTIVE",), args="not 1", unless="NOT"),
    Relation("difference", (f"DIFFER {_BETWEEN} ~ONE|ONE APART",), args="1", may="CONSECUTIVE"),
    Relation("difference", (f"DIFFER {_BETWEEN} {_AMOUNT}|{AMOUNT} APART|BOUND DIFFER",), KEEP_AMOUNT),
    Relation("difference", ("DIFFER ~TWO $",), args="2", unless="CLUE show BETWEEN"),
    Relation("least difference", (f"SMALLEST DIFFER {_BETWEEN} NUMBER",), "NUMBER"),
    Relation("greatest difference", (f"LARGEST DIFFER {_BETWEEN} NUMBER",), "NUMBER"),
    Relation("ratio", ("RATIO",), "RATIO NOT", may="RATIO_WORD"),
    Relation("ratio", ("DOUBLE|HALF", "OTHER"), args="2", may="ONE RATIO_WORD RATIO OR HALF"),
    Relation("ratio", ("digit =and =the =DOUBLE $",), args="2"),
    Relation("ratio", ("RATIO_WORD ~TWO $",), args="2", unless="CLUE show BETWEEN"),
    Relation("ratio", ("RATIO_WORD (~TWO)? ~NUMBER|ONE NUMBER TIMES OTHER",), "NUMBER NOT"),
    Relation(
        "multiple",
        ("ONE? (MULTIPLE|FACTOR)+ (OR (MULTIPLE|FACTOR))? (OTHER|ADJACENT)|MORE MULTIPLE LESS",),
        may="MULTIPLE FACTOR OR",
    ),
    Relation("neighbour sum", (f"SUM {_BETWEEN} {_AMOUNT}|SORT =SUM",), KEEP_AMOUNT, may="EITHER"),
    Relation(
        "parity", ("(DIFFERENT|OPPOSITE|DIFFER|NOT (TWO|MAY)* SAME) PARITY|PARITY DIFFER",), "NOTHING", may="SORT OR"
    ),
    Relation("parity", ("^ subject? NOT TWO", "SAME PARITY"), "NOTHING"),
    Relation("parity", ("ALTERNATE PARITY|CHANGE PARITY|PARITY (ALTERNATE|CHANGE)",), "NOTHING", may="SORT OR"),
    Relation(
        "parity",
        ("ONE SORT (ONE|OTHER) SORT|(have|BETWEEN) SORT and SORT",),
        "NOTHING",
    ),
    Relation("parity", ("ALTERNATE BETWEEN? SORT OR? SORT",), "NOTHING"),
    Relation("sets in turn", ("ONE (SET|RANGE) ONE (SET|RANGE)",), _SETS, unless="NOT"),
    Relation("difference", ("be (=must|=all)* =DIFFERENT $",), args="not 0", unless="NOT"),
    Relation("other sets", ("DIFFERENT (ENTROPY|POLARITY)",), "ENTROPY POLARITY"),
    Relation("other sets", ("NOT", "SAME (ENTROPY|POLARITY)"), "ENTROPY POLARITY"),
    Relation("equal remainders", ("SAME GROUP? REMAINDER", "NUMBER"), "NUMBER NOT", may="IF DIVIDE REMAINDER"),
    Relation("equal remainders", ("DIFFERENT REMAINDER", "NUMBER"), "NUMBER", "not", "IF DIVIDE REMAINDER", "NOT"),
    Relation(
        "sets in turn", ("ALTERNATE (BETWEEN|POLARITY)? (LEVEL|SET|RANGE)+",), _SETS, may="POLARITY", unless="NOT"
    ),
]

_SIDE_BY_SIDE = "ADJACENT|SHARE_EDGE|TOUCH ORTHOGONAL|ORTHOGONAL (TOUCH|joined)|DOMINO"
_STROKES = "LINE THERMO ARROW CAGE DIAGONAL"
_CHESS = "MOVE APART ONE SEE"
_PICKS = [  # the nouns, the need, the symbols that it adds to the arguments, and what else may come with it
    (PAIR_MARKS, "joined|BETWEEN|TWO|^ ORTHOGONAL? ADJACENT", "", f"{TWO_CELLS} SHARE_EDGE"),
    ("DOT X V DIAMOND", "", "", TWO_CELLS),
    (
        _STROKES,
        "ADJACENT|joined|NEXT|ALTERNATE",
        "",
        "TWO ADJACENT OTHER BETWEEN NEXT ORTHOGONAL",
    ),
    ("GRID", _SIDE_BY_SIDE, "DIAGONALLY DIAGONAL", "ORTHOGONAL ADJACENT DOMINO"),
    ("GRID", "DIAGONALLY TOUCH|TOUCH DIAGONALLY", "DIAGONALLY", ""),
    ("GRID", "DIAGONAL TWO", "DIAGONAL", "OVERLAP CORNER"),
    ("GRID", "KNIGHT", "KNIGHT", _CHESS),
    ("GRID", "KING", "KING", _CHESS),
    ("GRID", "BOX ~BORDER", "BORDER", "ADJACENT SIZE ORTHOGONAL"),
    ("GRID", "SYMMETRIC", "SYMMETRIC", "ROTATE HALF_TURN CENTRE SURROUND"),
    ("GRID", "HALF_TURN", "HALF_TURN", "ROTATE CENTRE SURROUND IF SAME"),
]
_NO_PAIR = (
    "ORTHOGONAL and subject|all (=the)? =ORTHOGONAL =ADJACENT $|with =the =digit =in ~subject $|(the|of)"
    " =NUMBER =(digit|cell"
    "|SURROUND|ADJACENT)|ADJACENT =to ~CIRCLE|comma =so|NOT =OTHER|TWO =ADJACENT =subject"
)
_NEVER = {"GRID": "marked (=DIAGONAL)? =(cell|digit|TWO|DOMINO)", _STROKES: f"{_NO_PAIR}|{ACROSS_MARKS}"}


def _needs(pick: str, relation: Relation) -> tuple[str, ...]:
    shared = pick.endswith("ALTERNATE") and relation.needs[0].startswith("ALTERNATE")
    return relation.needs if not pick or shared else (*relation.needs, pick)


PHRASINGS = [
    *(
        say(
            relation.name,
            *_needs(pick, relation),
            on=nouns,
            may=f"{may} {relation.may} TWO OTHER {'GRID MAY' if nouns == 'GRID' else ''}",
            keep=f"{relation.keep} {keep} {'ORTHOGONAL' if 'DIAGONAL' in keep else ''}",
            args=relation.args,
            unless=relation.unless,
            alone=True,
            never=f"{PERMISSION}|{_NEVER.get(nouns, _NO_PAIR)}",
        )
        for nouns, pick, keep, may in _PICKS
        for relation in RELATIONS
        if (relation.name != "sets in turn" or "LINE" in nouns) and (relation.args != "not 0" or nouns == _STROKES)
    ),
    say("difference", "DIFFER", on=PAIR_MARKS, may=f"{TWO_CELLS} CLUE GIVEN"),
    say("ratio", "RATIO_WORD", on=PAIR_MARKS, may=f"{TWO_CELLS} CLUE GIVEN"),
    say("ratio", "RATIO_WORD ONE $", "with", on="DOT", may=TWO_CELLS),
    say("difference", "DIFFER (X|VARIABLE)", "(X|VARIABLE) subject", on="DOT", may=TWO_CELLS, keep="NOTHING"),
    say(
        "ratio",
        "RATIO_WORD",
        "(ONE|NUMBER) (X|VARIABLE)",
        "(X|VARIABLE) subject",
        on="DOT",
        may=TWO_CELLS,
        keep="NOTHING",
    ),
    say(
        "consecutive or ratio",
        "CONSECUTIVE OR+ RATIO_WORD? RATIO|RATIO OR+ CONSECUTIVE",
        on="DOT DIAMOND",
        may=f"{TWO_CELLS} EITHER RATIO_WORD OR",
    ),
    say(
        "consecutive or ratio",
        "CONSECUTIVE OR+ RATIO_WORD? RATIO|RATIO OR+ CONSECUTIVE",
        "ADJACENT",
        on="LINE",
        may="TWO EITHER RATIO_WORD",
    ),
    say(
        "neither",
        "NOT",
        "CONSECUTIVE OR RATIO|RATIO OR CONSECUTIVE",
        _SIDE_BY_SIDE,
        may="GRID MAY TWO RATIO_WORD ORTHOGONAL",
    ),
    say(
        "cage signs", "SUM", "EQUALS|SIGN", on="CAGE", may="SIGN EQUALS SAME SUM SOME BETWEEN RELATIONSHIP LESS MORE OR"
    ),
    say(
        "difference",
        "joined|BETWEEN",
        "have (=the)? =SAME =(digit|value) $|be (=must)? =SAME $",
        on="DOT DIAMOND",
        may="TWO",
        args="0",
    ),
    say("ratio", "ONE DOUBLE OTHER", on="CIRCLE", may=TWO_CELLS, args="2"),
    say("product", "PRODUCT", on=PAIR_MARKS, may=f"{TWO_CELLS} CLUE GIVEN", keep="NUMBER BOUND", never=_NO_PAIR),
    say("larger", "MORE|LARGEST", "TWO", on="DOT CIRCLE", may=f"{TWO_CELLS} CLUE", unless="than"),
    say("inequality", "POINT", "LESS|SMALLEST", on="SIGN ARROW", may=f"{TWO_CELLS} END DOMINO POINT ONE"),
    say(
        "inequality",
        "marked (DIRECTION|END)|LARGE (DIRECTION|END)",
        "MORE|LARGEST",
        on="SIGN",
        may=f"{TWO_CELLS} POINT",
    ),
    say(
        "inequality",
        "MORE|LESS|APPLY|RELATIONSHIP|CORRECT",
        on="SIGN",
        may=f"{TWO_CELLS} ONE OR MORE LESS NEXT OR_LESS OR_MORE CORRECT NORMAL SOME GRID DOMINO EXTENT",
    ),
    say("xv", "SUM ~SET", on="X V", may=f"{TWO_CELLS} OR", keep="SET"),
    say("neighbour sum", "^ subject (show|be) NUMBER $", on="X V"),
    say("all given", "^ all (TWO|DOMINO|INSTANCE)+ (GIVEN|be marked) $", on="DOT X V DIAMOND"),
    say(
        "all given",
        "^ NOT =OTHER",
        "CONSECUTIVE|RATIO|SUM",
        on="DOT X V DIAMOND",
        may=f"{TWO_CELLS} DOMINO GRID NUMBER SET",
        keep="NOTHING",
    ),
    say("all given", "^ NOT (MISSING subject|subject MISSING) $", on="DOT X V"),
    say("all given", "^ NEGATIVE", may="APPLY RULES GRID", unless="digit value cell of"),
    *(
        say(
            f"unmarked {name}",
            "UNMARKED",
            "NOT",
            *needs,
            on="GRID DOT X V",
            may=f"{TWO_CELLS} OR MAY {may}",
            keep=keep,
            args=args,
        )
        for name, needs, keep, args, may, _ in RELATIONS
        if name in ("difference", "ratio", "neighbour sum")
    ),
    gloss(
        "inequality",
        "MORE|LESS",
        "END|POINT",
        on=f"GRID {ANY_MARKS}",
        may="END POINT MORE LESS",
        never="marked END LESS|POINT MORE $|than",
    ),
    say(
        "all given",
        "UNMARKED",
        "NOT CONSECUTIVE OR RATIO|NOT RATIO RATIO_WORD? OR CONSECUTIVE",
        on="GRID DOT",
        may=f"{TWO_CELLS} MAY RATIO_WORD",
        keep="NOTHING",
    ),
    say(
        "neither",
        "NOT CONSECUTIVE and NOT RATIO|NOT RATIO RATIO_WORD? and NOT CONSECUTIVE",
        _SIDE_BY_SIDE,
        may="GRID MAY TWO RATIO_WORD ORTHOGONAL",
    ),
    say(
        "neither",
        "NOT",
        "CONSECUTIVE OR RATIO|RATIO RATIO_WORD? OR CONSECUTIVE",
        on="DOT DIAMOND",
        may=f"{TWO_CELLS} RATIO_WORD",
        never="NOT subject",
    ),
]
