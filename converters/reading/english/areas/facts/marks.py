"""Facts about the colours and areas that marks lie in."""

from converters.reading.calls.rule import ABOUT, HARMLESS
from converters.reading.english.areas.facts.common import AMOUNT, AMOUNTS, IN_CELLS, NO_REPEAT, fact

_MARKS = f"{IN_CELLS} DOT LINE THERMO ARROW"
_PAIRS = "DOT X V DIAMOND"
_ACROSS = "TWO PARTED CONNECTED ADJACENT BETWEEN"
_GOES = "(VISIT|THROUGH|MOVE THROUGH|place|have|CROSS)"
_CHANGE = (
    "(CHANGE BETWEEN BOTH_SIDES|(SHADING|COLOUR_WORD) (BORDER|CHANGE)|(CHANGE|BORDER) (SHADING|COLOUR_WORD)"
    "|BORDER BETWEEN? BOTH_SIDES|^ BORDER)"
)

FACTS = [
    fact(
        "one colour",
        "(be|have|subject) OWN $|EITHER? all ANY_SIDE $",
        on=f"{_PAIRS} CAGE LINE THERMO ARROW",
        may=f"{_ACROSS} EITHER",
        never="HOW_MANY|all =subject",
    ),
    fact("marks alike", "^ all subject ~be OWN $", on="CIRCLE SQUARE DIAMOND CELLS"),
    fact(
        "two colours",
        "(PARTED|CONNECTED|joined) SIDE (from|and|to) SIDE $|(PARTED|BETWEEN|joined) BOTH_SIDES $|(OTHER_SIDE"
        "|TWO_COLOURS) $"
        "|NOT OWN $|ONE SIDE (ONE|OTHER) SIDE $|(BETWEEN|BORDER) SIDE SIDE $"
        "|^ subject? ONE TWO? ADJACENT? subject? ~be SIDE $|BORDER (BETWEEN? (BOTH_SIDES"
        "|ZONE ZONE))? $",
        on=_PAIRS,
        may=f"{_ACROSS} ONE TOUCH BORDER",
        take="SIDE",
        never="ZONE_BORDER|BOX",
    ),
    fact("some cells", "SOME SIDE SOME SIDE $|(have|VISIT) SOME? BOTH_SIDES $", on="CAGE LINE", take="SIDE BOTH_SIDES"),
    fact(
        "some cells",
        "^ subject (CHANGE (COLOUR_WORD|SHADING)|CROSS (COLOUR_WORD|SHADING) BORDER?) SOME $",
        on="LINE",
        args="shaded unshaded",
    ),
    fact(
        "no repeats on side", "SIDE", NO_REPEAT, on="CAGE LINE", take="SIDE", never="(and|comma|but|OR)|SIDE =subject"
    ),
    fact("some cells", f"(have|VISIT) SOME SIDE $|SIDE {_GOES} SOME cell subject $", on="CAGE LINE", take="SIDE"),
    fact(
        "so many cells",
        f"have {AMOUNT} SIDE (and {AMOUNT} SIDE)? $",
        on="CAGE LINE THERMO ARROW",
        take=f"SIDE {AMOUNTS}",
        never="SORT",
    ),
    fact(
        "all cells",
        f"^ SIDE (NOT? {_GOES}|AVOID) (BULB|GIVEN)* subject $",
        on=_MARKS,
        take="SIDE NOT AVOID BULB",
    ),
    fact(
        "all cells",
        "^ (BULB? subject BULB?) ITSELF? NOT? ITSELF? (PART|BELONG|VISIT|COLOURED|LEFT)? (~be|~in|~of|~to|~by) ~SIDE $",
        on=_MARKS,
        take="SIDE NOT BULB",
    ),
    fact(
        "all cells",
        "^ subject NOT? (PART|BELONG|LEFT)? =SIDE $|^ NOT subject MAY? ~be SIDE $",
        on=_MARKS,
        take="SIDE NOT",
    ),
    fact(HARMLESS, "^ NOT all POSSIBLE subject+ COMBINATION GIVEN $", on="ARROW"),
    fact("all cells", "^ subject CIRCLE NOT? ~be ~SIDE $", on="ARROW", take="SIDE NOT", args="bulb"),
    fact("one region", "^ subject and ~CIRCLE (PART|BELONG)? SAME ZONE $", on="ARROW", take="ZONE"),
    fact("either colour", "^ (SHADING|COLOUR_WORD) subject NOT MATTER $", on=_MARKS),
    fact("in an area", "^ subject (PART|BELONG|~in) ZONE $", on=IN_CELLS, take="ZONE", never="SAME|ONE"),
    fact(
        "sort on side",
        "SIDE subject? (~have|~be) ONLY? (SORT|BOUND|SET|RANGE) $",
        on="CAGE LINE",
        take="SIDE SORT BOUND SET RANGE",
    ),
    fact(
        "extreme on side",
        "^ (LARGEST|SMALLEST|MORE|LESS) =digit ~be SIDE $",
        on=f"CAGE LINE {_PAIRS}",
        take="LARGEST SMALLEST MORE LESS SIDE",
    ),
    fact(
        "equal sides",
        "SUM SIDE (show|SAME|be) SAME? SUM SIDE $|SIDE (SAME SUM|SUM SAME) SIDE $|BOTH_SIDES (SAME SUM"
        "|SUM SAME) $|SUM OWN (show|SAME|be) SUM OTHER_SIDE $",
        on="CAGE LINE",
    ),
    fact("split by shading", _CHANGE, "DIVIDE", "SAME SUM|SUM SAME", on="LINE", may="RUN PART ANY_SIDE", keep="BOUND"),
    fact(
        "split by shading",
        "RUN (OWN|ANY_SIDE)|(OWN|ANY_SIDE|BOTH_SIDES) RUN",
        "SAME SUM|SUM SAME",
        on="LINE",
        may="OTHER RUN UNBROKEN",
    ),
    fact("cut by shading", _CHANGE, "DIVIDE", "RUN|PART", on="LINE", may="ANY_SIDE OWN"),
    fact(
        "one region",
        "^ subject (PART|BELONG)? (ONE|SAME) ZONE $|subject NOT CROSS ZONE_BORDER $",
        on="CAGE LINE THERMO ARROW DOT X V CIRCLE",
        may="PARTED TWO CONNECTED NUMBER SURROUND",
        take="ZONE ZONE_BORDER",
    ),
    fact(
        "one region",
        "SAME ZONE $",
        on="CAGE LINE DOT X V CIRCLE",
        may=f"{_ACROSS} NUMBER SURROUND PART BELONG",
        take="ZONE",
    ),
    fact(
        "so many regions",
        f"(PART|BELONG|in|VISIT) {AMOUNT} DIFFERENT? ZONE $",
        on="CAGE LINE CIRCLE SQUARE DOT",
        may="SURROUND NUMBER",
        take=f"ZONE {AMOUNTS}",
        never="SORT",
    ),
    fact(
        "sorts by colour",
        "^ SORT =digit ~be OWN SORT =digit ~be OTHER_SIDE $|^ subject? SHADING PARTED SORT SORT $",
        on="LINE CAGE CIRCLE SQUARE",
        take="SORT",
    ),
    fact("colours alike", "^ subject SAME LINE OWN $", on="CIRCLE SQUARE", take="LINE"),
    fact(
        "two regions",
        "(DIFFERENT|PARTED TWO?|NOT (PART|BELONG)? SAME) ZONE $|ZONE_BORDER $",
        on=f"{_PAIRS} CIRCLE",
        may=f"{_ACROSS} BELONG PART",
        take="ZONE ZONE_BORDER",
    ),
    fact("so many regions", "CROSS SOME ZONE_BORDER $", on="LINE", args="at least 2", take="ZONE_BORDER"),
    fact(
        "each in another region", "^ each ~cell ~subject (BELONG|PART)? DIFFERENT ZONE $", on="CAGE LINE", take="ZONE"
    ),
    # Marks that the solver colours.
    fact(
        "colour marks",
        "COLOUR_WORD (all|each|the)* =subject",
        "COLOUR OR? COLOUR",
        on="CIRCLE SQUARE",
        may="OR EITHER",
        keep="COLOUR",
    ),
    fact(
        "colour marks",
        "COLOUR_WORD|COLOURED",
        "(ONE)? NUMBER DIFFERENT? COLOUR_WORD",
        on="CIRCLE SQUARE",
        take="NUMBER",
        may="COLOUR OR",
    ),
    fact(
        "colours differ",
        "(ADJACENT|TOUCH|SHARE_EDGE) (OTHER_SIDE|NOT MAY? OWN) $|OWN NOT MAY? ORTHOGONAL? (ADJACENT|TOUCH|SHARE_EDGE)",
        on="CIRCLE SQUARE",
        may="TWO OTHER",
        keep="ORTHOGONAL",
        take="SHARE_EDGE",
    ),
    fact(
        "counting by colour",
        "digit",
        "AS_OFTEN|HOW_MANY TIMES|HOW_MANY subject OWN ~have",
        "OWN|subject",
        on="CIRCLE SQUARE",
        never="^ (AS_OFTEN|HOW_MANY TIMES?) $",
    ),
    fact(f"{ABOUT}colour marks", "^ SOME (subject|COLOUR_WORD) (COLOURED|GIVEN)+ $", on="GRID CIRCLE SQUARE"),
]
