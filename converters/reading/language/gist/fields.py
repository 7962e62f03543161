"""The field of each common relation: the words that carry it, and those that only fill them out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from converters.reading.language.phrasing import ABOUT, Phrasing, say
from converters.reading.language.phrasings import PHRASINGS
from converters.reading.language.phrasings.common import ACROSS_MARKS, CELL_MARKS, KEEP_SETS, SETS


class Field(NamedTuple):
    relation: str
    on: str
    words: str
    """What may stand beside the needs of any phrasing of the relation."""
    cores: tuple[str, ...] = ()
    """More ways to say it. Each is some needs, with `&` between them."""
    hint: str = ""
    """The needs that are enough where the marks are called by the relation's name, or have just been given it."""
    keep: str = "NOTHING"
    args: str = ""
    never: str = ""


_ANYWHERE = "GRID SOLVER GIVEN REQUIRED APPLY RULES NORMAL PROPERTY"
_NARROWED = (
    "GIVEN =digit (=in|=must)|(ONE|TWO|NUMBER) =of (=the|=it)+ (=subject|=digit)? (=must|=be|=have|=SUM)"
    "|ONE (=ADJACENT)? =TWO|each =OTHER =(digit|cell|TWO)|OTHER =subject|^ ONE =subject|^ OTHER|^ subject? MAY"
    "|SOLVER (must)? (place|have) (the|each)? =subject"
)
"""Only some of the digits or marks are meant, or nothing is asked."""

_NEXT_TO = "ADJACENT|TOUCH|NEXT|joined"
_STEP = "TWO ADJACENT OTHER BETWEEN NEXT TOUCH EITHER IF ONE OR MOVE DIRECTION"
_ACROSS = "TWO ADJACENT OTHER BETWEEN TOUCH EITHER IF ONE DIRECTION SURROUND ORTHOGONAL SHARE_EDGE BORDER SMALL"
_FACT = "(CONSECUTIVE|DIFFER|APART|SUM|RATIO|RATIO_WORD|DOUBLE|HALF|MORE|LESS)"
_CONVERSE = f"{_FACT} ... subject|subject (TWO|ADJACENT|BETWEEN)* (IF|all|each) ... {_FACT}"
_SPOTS = "DOT X V DIAMOND"
_SIZES = "MORE LESS LARGE SMALL LARGEST SMALLEST"
_FROM_BULB = (
    "BULB END START MOVE APART GROUP ORDER CIRCLE READ OTHER DIRECTION OUTWARD THROUGH LINE BRANCH IN_THAT_CASE "
    "ADJACENT NEXT DISTANCE OUT_OF"
)
_MIRROR = (
    "SAME READ FORWARDS BACKWARDS DIRECTION END START FIRST LAST ORDINAL CENTRE EITHER OPPOSITE ORDER POSITION "
    "DISTANCE EQUIDISTANT GROUP OR IF WHETHER ONE OTHER TWO LEFT RIGHT APART MOVE NEXT SURROUND REFLECT SYMMETRIC"
)
_BY_BOX = (
    "BOX SUM SEGMENT VISIT REENTER BORDER CROSS SEPARATELY IF TWICE DOUBLE TWO ONE START END PARTLY DIVIDE WORTH SAME "
    "VARIABLE X HOW_MANY TIMES SOME MULTIPLE AREA THROUGH MOVE GROUP ADJACENT SIZE OTHER DIFFERENT SUDOKU SMALL"
)
_WINDOW = "GROUP ADJACENT ONE ONCE SOME NUMBER ANY_ORDER DIFFERENT SEGMENT ENTROPY ALTERNATE REPEAT BETWEEN TOUCH IF"
_ENDS = "CIRCLE END TWO EITHER BULB ONE OTHER GROUP LINE START"
_ALONG = "CLUE ROW COLUMN OR DIRECTION SMALL READ POSITION START MOVE ADJACENT POINT IF OUT_OF"
_AROUND = "NUMBER SIZE AREA CLUE SMALL ANY_ORDER CORNER SURROUND SQUARE BOX TOUCH ADJACENT OVERLAP COVER LOCATE GROUP"
_HOUSES = "ROW COLUMN BOX AREA HOUSE EMPTY SQUARE LINE ONE ONCE OR SUDOKU GROUP SIZE BORDER ONLY DIFFERENT SOLVE"
_CHESS = "MOVE APART TWO ONE OTHER ITSELF SEE OVERLAP DISTANCE BETWEEN IF POSITION REACH INSTANCE PERPENDICULAR"

FIELDS = [
    # The grid.
    Field("sudoku", "GRID", _HOUSES),
    Field("rows and columns", "GRID", "HOUSE EMPTY SQUARE"),
    Field("anti-knight", "GRID", _CHESS, hint="KNIGHT & NOT & SAME|REPEAT|ITSELF|TWICE"),
    Field("anti-king", "GRID", f"{_CHESS} TOUCH SURROUND", hint="KING|TOUCH|SURROUND & NOT & SAME|REPEAT|ITSELF|TWICE"),
    Field(
        "disjoint groups",
        "GRID",
        "SAME DIFFERENT TWO SIZE OTHER BOX MULTIPLE VISIT NAME POSITION OVERLAP GROUP ONE IF NUMBER SOME",
        ("SAME =cell & BOX & NOT & SAME|REPEAT|TWICE|DOUBLE",),
        "POSITION|SAME =cell & BOX & NOT|DIFFERENT|ONCE",
    ),
    # Pairs.
    Field(
        "whisper",
        "LINE",
        f"{_STEP} DIFFER",
        (f"{_NEXT_TO} & DIFFER|APART|DIFFERENT|DISTANCE & BOUND",),
        "DIFFER|APART|DIFFERENT|DISTANCE & BOUND",
        keep="BOUND",
        never=f"BOUND =(cell|digit|TWO|ADJACENT|MOVE)|NEXT OR NEXT|subject TOUCH it|^ IF ... {_FACT} ... subject",
    ),
    Field(
        "least difference", "LINE", _STEP, (f"{_NEXT_TO} & SMALLEST DIFFER|DIFFER SMALLEST & NUMBER",), keep="NUMBER"
    ),
    Field(
        "same difference",
        "LINE",
        f"{_STEP} SAME DEDUCE",
        (f"{_NEXT_TO} & EQUIDISTANT APART?|DIFFER & SAME", f"{_NEXT_TO} & be (=the|=must)* =EQUIDISTANT APART? $"),
        "SAME|EQUIDISTANT & DIFFER|APART",
        never="(all|each) =subject (must|have|be)* SAME DIFFER $",
    ),
    Field(
        "parity",
        "LINE",
        f"{_STEP} SORT PARITY ALTERNATE GROUP BETWEEN",
        ("(have|ALTERNATE) SORT SORT SORT SORT*", "ALTERNATE & SORT OR? SORT|PARITY"),
        "ALTERNATE|SORT (ONE|OTHER|ADJACENT|NEXT)+ SORT",
        never="(all|EITHER) SORT|TWO =SORT",
    ),
    Field(
        "difference",
        _SPOTS,
        _ACROSS,
        ("CONSECUTIVE|(ONE|NUMBER) (MORE|LESS) (OR_LESS|OR_MORE|OR ONE? (MORE|LESS))? =than",),
        args="1",
        never=_CONVERSE,
    ),
    Field(
        "ratio",
        _SPOTS,
        f"{_ACROSS} {_SIZES} RATIO_WORD HALF",
        ("(DOUBLE|HALF) (OR (DOUBLE|HALF))? & OTHER|ONE|LESS|SMALLEST|ADJACENT",),
        args="2",
        never=f"{_CONVERSE}|(MORE|LESS) =than =(DOUBLE|HALF)|ONE =(MORE|LESS) =than",
    ),
    Field("neighbour sum", _SPOTS, f"{_ACROSS} SUM", never=_CONVERSE),
    Field(
        "inequality",
        "SIGN",
        f"{_ACROSS} POINT END RELATIONSHIP",
        ("POINT & LESS|SMALLEST|SMALL", "that & MORE|LESS|LARGEST|SMALLEST"),
        never="marked (END|DIRECTION) POINT",
    ),
    # Lines.
    Field(
        "thermo",
        "THERMO",
        _FROM_BULB,
        (
            "INCREASE",
            "(SMALLEST|SMALL|LESS) BULB START? (LARGEST|LARGE|MORE) END",
            "BULB SMALLEST & MORE =than (ONE|the)* (NEXT|LAST)",
        ),
        never="(from|START) (=in)? (=the|=each)? =END|MORE =than (ONE|the)* NEXT =it",
    ),
    Field("slow thermo", "THERMO", f"{_FROM_BULB} EITHER SAME", hint="INCREASE & OR|MAY & STAY|SAME|REPEAT"),
    Field(
        "renban",
        "LINE",
        "GROUP ANY_ORDER DIFFERENT UNBROKEN STRAIGHT VARIABLE X LONG EXTENT IF HOW_MANY CONSECUTIVE",
        ("UNBROKEN (=GROUP|=digit) & ANY_ORDER", "CONSECUTIVE & GROUP|ANY_ORDER"),
        "CONSECUTIVE|UNBROKEN|GROUP ANY_ORDER",
        never=f"{ACROSS_MARKS}|each =GROUP|joined|(LONG|EXTENT) =of (=the)? =subject =be",
    ),
    Field(
        "nabner",
        "LINE",
        "TWO OTHER GROUP POSITION ANY_ORDER MAY SAME OR EITHER DIFFERENT",
        ("NOT & DIFFER =by (ONE|NUMBER) & ANY_ORDER", "NOT & CONSECUTIVE & ANY_ORDER"),
        "NOT & CONSECUTIVE",
        never="NOT (=have|=the)+ =CONSECUTIVE =GROUP",
    ),
    Field(
        "palindrome",
        "LINE",
        _MIRROR,
        ("SAME & BACKWARDS", "SAME & READ|GROUP & (EITHER|all|each|that|OPPOSITE) (TWO)? (END|DIRECTION)"),
        "SAME|REFLECT|SYMMETRIC|FIRST LAST",
        never="TWO =subject|subject (must|have)* SAME GROUP|SAME in (each|all) subject|(START|END) =with|^ "
        "(CENTRE|FIRST|LAST) =digit =be",
    ),
    Field(
        "region sum",
        "LINE",
        _BY_BOX,
        ("BOX & SUM VARIABLE|VARIABLE SUM & each",),
        "SEPARATELY|(joined|each|PARTLY|OTHER|DIFFERENT) =(SEGMENT|VISIT)|BORDER DIVIDE|SAME SUM each|each SUM SAME",
        never="(SAME|DIFFERENT) =digit|be =DIFFERENT $|digit =of (=the)? =BOX|(WORTH|HOW_MANY) =DOUBLE|DIFFERENT "
        "=SUM|SUM (=must|=be|=to|=the)* =DIFFERENT|all =subject|(SAME|ONE) =SEGMENT|ONE =BOX $"
        "|(TWO|ONE|SOME) =(SEGMENT|VISIT) (SUM|SAME) ... OTHER $",
    ),
    Field(
        "zipper",
        "LINE",
        "SUM CENTRE EQUIDISTANT OPPOSITE DIRECTION DISTANCE END APART CIRCLE DOT POSITION TWO EITHER MOVE OTHER GROUP "
        "SMALL FIRST LAST ORDINAL SYMMETRIC SURROUND",
        hint="SUM & CENTRE & EQUIDISTANT|OPPOSITE|SYMMETRIC|SAME DISTANCE",
    ),
    Field(
        "sets in turn",
        "LINE",
        f"{_WINDOW} {KEEP_SETS}",
        (f"{SETS} ONE? {SETS} ONE? {SETS} & NUMBER (ADJACENT|CONSECUTIVE|joined|TOUCH)|GROUP NUMBER|ALTERNATE",),
        keep=f"{KEEP_SETS} NUMBER",
    ),
    Field(
        "modular",
        "LINE",
        f"{_WINDOW} CONSECUTIVE REMAINDER DIVIDE NEXT POSSIBLE REENTER SET",
        ("NUMBER ADJACENT & NOT TWO & (OVERLAP|SAME) REMAINDER+ NUMBER",),
        "REMAINDER & DIFFERENT|all|each",
        keep="NUMBER",
    ),
    Field(
        "between",
        "LINE",
        f"{_ENDS} BETWEEN THERMO EXCLUDING INCLUDING ITSELF EMPTY",
        (
            "(MORE|LESS) =than & (MORE|LESS) =than & (LESS|SMALLEST|MORE|LARGEST) (LESS|SMALLEST|MORE|LARGEST) & "
            "CIRCLE|END",
        ),
        "BETWEEN|MORE than ... LESS than|LESS than ... MORE than",
        never="^ (digit|value) =in (=the|=each)? =CIRCLE (=must|=be)* =BETWEEN|BETWEEN ... INCLUDING"
        "|MORE =than (=the)? =(MORE|LARGEST)",
    ),
    Field("double arrow", "LINE", f"{_ENDS} SUM SAME BETWEEN REST", hint="SUM & CIRCLE|END"),
    Field(
        "sum strings",
        "LINE",
        "GROUP SEGMENT AREA SOME DIVIDE ADJACENT CONSECUTIVE SEPARATELY MAY ONE SUM",
        hint="GROUP|SEGMENT|AREA & SUM & NUMBER",
    ),
    Field(
        "arrow",
        "ARROW",
        "CIRCLE BULB PILL SHAFT LINE SUM START ARROW APART MOVE REST OUT_OF PATH THROUGH VISIT COVER SEPARATELY SAME",
        never="SAME =SUM|SUM (=must|=be|=to)* =the =SAME (=value|=digit)? $",
    ),
    Field("average arrow", "ARROW", "CIRCLE BULB SHAFT LINE START ARROW OUT_OF PATH THROUGH VISIT SEPARATELY SAME"),
    # Cages and cells.
    Field(
        "sum",
        "CAGE",
        "SUM CLUE SMALL TOP LEFT CORNER IF_GIVEN BORDER SURROUND PLUS RESULT COVER LOCATE",
        never="SAME|NUMBER|SET|RANGE|BOUND|SORT|PLUS (=the)? =(CLUE|digit|SUM)|(SURROUND|BORDER) (=of)? (=the"
        "|=each)? =subject",
    ),
    Field(
        "quadruple",
        "CIRCLE",
        f"{_AROUND} SOME ONE CENTRE IF BETWEEN",
        ("digit (in|have|GIVEN) ... subject & NUMBER (=ADJACENT|=SURROUND|=joined)? =cell|SIZE",),
        "SURROUND|TOUCH|ADJACENT|NUMBER cell|SIZE",
    ),
    Field("counting", "CIRCLE SQUARE DIAMOND", "TIMES SAME VARIABLE X INCLUDING ITSELF INSTANCE IF", hint="HOW_MANY"),
    Field("maximum", CELL_MARKS, "NUMBER ORTHOGONAL ADJACENT SHARE_EDGE TOUCH SURROUND IF TWO BORDER"),
    Field("minimum", CELL_MARKS, "NUMBER ORTHOGONAL ADJACENT SHARE_EDGE TOUCH SURROUND IF TWO BORDER"),
    Field(
        "clone",
        "SHADED CAGE",
        "SAME TWO NAME AREA POSITION EXTENT OTHER ORDER GROUP IF ONE",
        ("be (=the|=must)* =SAME (=of =OTHER|$)",),
        "SAME",
        never="SAME =GROUP|^^ =digit ... be (=the|=must|=all)* =SAME $",
    ),
    Field(
        "magic square",
        "SHADED CAGE",
        "NUMBER SIZE TWO SUM LENGTH SQUARE LONG ROW COLUMN DIAGONAL SAME BOX AREA GROUP RANGE",
        hint="ROW & COLUMN & DIAGONAL & SUM",
    ),
    Field(
        "look-and-say",
        "CAGE",
        "READ CLUE HOW_MANY LOCATE TIMES FIRST ORDINAL TWO SMALL CORNER TOP LEFT",
        hint="READ|HOW_MANY",
    ),
    Field("extra region", "SHADED CAGE DIAGONAL", "ONCE GROUP NUMBER SIZE BOX AREA NAME DIFFERENT ONE SQUARE"),
    # Outside the grid.
    Field("little killer", "OUTSIDE", f"{_ALONG} SUM ARROW DIAGONAL LINE THROUGH VISIT", never="ROW|COLUMN"),
    Field(
        "sandwich",
        "OUTSIDE",
        f"{_ALONG} SUM LINE LOCATE BETWEEN",
        hint="SUM & BETWEEN ... (SET|NUMBER NUMBER|LARGEST SMALLEST|SMALLEST LARGEST)",
        never="ADJACENT (and|OR) BETWEEN|BETWEEN (and|OR) ADJACENT|POSITION BETWEEN",
    ),
    Field(
        "x-sum",
        "OUTSIDE",
        f"{_ALONG} X VARIABLE FIRST SEE HOW_MANY APART INCLUDING ITSELF SUM PLUS THAT_MANY RESULT",
        ("FIRST|ADJACENT & show HOW_MANY & SUM|be =PLUS",),
        "SUM|PLUS & FIRST|ADJACENT",
        never="PLUS (=the)? =(CLUE|digit|X|VARIABLE|FIRST)|(X|VARIABLE) =digit =ADJACENT (=the)? =FIRST|FIRST "
        "(=digit)? =and",
    ),
    Field(
        "skyscraper",
        "OUTSIDE",
        f"{_ALONG} BUILDING HEIGHT SEE MAY MORE LESS HIDE ONE OTHER NEXT WORTH X VARIABLE STRAIGHT LINE HOW_MANY BLOCK",
        ("HOW_MANY & BUILDING & SEE",),
        "HOW_MANY & SEE|GIVEN|MORE =than all (digit|BUILDING) NEXT",
        never="OTHER =DIRECTION",
    ),
    Field(
        "numbered room",
        "OUTSIDE",
        f"{_ALONG} X VARIABLE FIRST SEE APART HOW_MANY DISTANCE INDEX LOCATE",
        hint="FIRST|ADJACENT & X|VARIABLE|POSITION|DISTANCE",
    ),
]


def _phrasings(field: Field, is_known: bool) -> Iterator[Phrasing]:
    """The relation's own phrasings with the field added, then its cores. Whatever rules one out rules out all."""
    own = [p for p in PHRASINGS if p.relation == field.relation and not p.on.isdisjoint(field.on.split())]
    words = f"{field.words} {_ANYWHERE}"
    barred = [field.never] * bool(field.never) + [_NARROWED]
    for phrasing in own:
        never = "|".join([phrasing.never] * bool(phrasing.never) + barred)
        yield phrasing._replace(
            on=phrasing.on & set(field.on.split()), may=phrasing.may | set(words.split()), never=never
        )
    never = "|".join([*dict.fromkeys(p.never for p in own if p.never), *barred])
    for core in field.cores:
        needs = core.split(" & ")
        yield say(field.relation, *needs, on=field.on, may=words, keep=field.keep, args=field.args, never=never)
    if field.hint and is_known:
        relation = ABOUT * (field.keep == "NOTHING") + field.relation
        yield say(relation, *field.hint.split(" & "), on=field.on, may=words, keep=field.keep, never=never)


@cache
def gists_on(noun: str, known: frozenset[str]) -> tuple[Phrasing, ...]:
    """`known` are the relations that are being explained."""
    fields = (field for field in FIELDS if noun in field.on.split())
    return tuple(p for field in fields for p in _phrasings(field, field.relation in known) if noun in p.on)
