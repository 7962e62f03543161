"""Rules about lines, thermometers and arrows."""

from converters.reading.language.phrasing import say
from converters.reading.language.phrasings.common import AMOUNT, KEEP_AMOUNT

_NEXT = "(ADJACENT|joined|NEXT)"
_PAIRS = "TWO ADJACENT OTHER BETWEEN NEXT"
_FROM_BULB = "BULB END START MOVE APART GROUP ORDER CIRCLE READ OTHER DIRECTION SOLVER"
_ARROW = "CIRCLE BULB PILL SHAFT LINE SUM END START GIVEN"
_PILL = "TWO NUMBER READ LEFT RIGHT TOP BOTTOM OR"
_REGION = "SIZE SEGMENT BOX VISIT SUM SAME LINE DIFFERENT VARIABLE X TIMES REENTER ONE THROUGH CROSS"
_SETS = "(SET|RANGE|LEVEL|CENTRE|SMALL|LARGE)"
_WINDOW = "GROUP ADJACENT CONSECUTIVE ONE ONCE SOME NUMBER ANY_ORDER OR DIFFERENT REMAINDER SEGMENT LONG"
_ENDS = "CIRCLE END TWO EITHER BULB"

PHRASINGS = [
    say("whisper", "DIFFER (TWO|BETWEEN|ADJACENT)* BOUND|BOUND (APART|DIFFER)", on="LINE", may=_PAIRS, keep="BOUND"),
    say(
        "difference",
        _NEXT,
        f"DIFFER (TWO|BETWEEN|ADJACENT)* {AMOUNT}",
        on="LINE THERMO ARROW CAGE",
        may=_PAIRS,
        keep=f"{KEEP_AMOUNT} ONE",
    ),
    say(
        "difference", "ADJACENT", "CONSECUTIVE", on="LINE THERMO ARROW CAGE", may=f"{_PAIRS} MAY", keep="NOT", args="1"
    ),
    say("difference", "ADJACENT", "NON_CONSECUTIVE", on="LINE THERMO ARROW CAGE", may=_PAIRS, args="not 1"),
    say("ratio", "ADJACENT", "RATIO", on="LINE", may=f"{_PAIRS} RATIO_WORD", keep="RATIO"),
    say("neighbour sum", "ADJACENT", f"SUM {AMOUNT}", on="LINE", may=_PAIRS, keep=KEEP_AMOUNT),
    say("run sum", "NUMBER (ADJACENT|CONSECUTIVE)", f"SUM {AMOUNT}", on="LINE", may="GROUP"),
    say("same difference", "SAME DIFFER|DIFFER SAME", on="LINE", may=f"{_PAIRS} SAME"),
    say("sequence", "ARITHMETIC GROUP", on="LINE", may="ORDER"),
    say("nabner", "NOT (TWO|MAY)* CONSECUTIVE|NON_CONSECUTIVE", on="LINE CAGE", may="TWO OTHER GROUP POSITION"),
    say(
        "nabner",
        "NOT (TWO|MAY)* ((SAME|REPEAT) OR MAY? CONSECUTIVE|CONSECUTIVE OR MAY? (SAME|REPEAT))",
        on="LINE CAGE",
        may="OTHER POSITION",
    ),
    say("renban", "CONSECUTIVE", on="LINE CAGE SHADED", may="GROUP ANY_ORDER ORDER DIFFERENT MAY"),
    say(
        "palindrome",
        "SAME",
        "FORWARDS|BACKWARDS|DIRECTION|END",
        "READ|FORWARDS|BACKWARDS",
        on="LINE",
        may="FORWARDS BACKWARDS OR EITHER IF GROUP READ",
    ),
    say("parity", "ALTERNATE", "PARITY|SORT OR? SORT", on="LINE", may=f"{_PAIRS} SORT OR"),
    say(
        "parity",
        "ADJACENT",
        "(DIFFERENT|OPPOSITE|DIFFER|NOT SAME) PARITY|ONE? SORT (ONE|OTHER)? SORT",
        on="LINE",
        may=f"{_PAIRS} SORT OR",
    ),
    say("thermo", "INCREASE", on="THERMO LINE", may=_FROM_BULB),
    say(
        "slow thermo",
        "INCREASE OR (STAY|SAME)|(STAY|SAME) OR INCREASE|NOT DECREASE",
        on="THERMO LINE",
        may=f"{_FROM_BULB} EITHER MAY",
    ),
    say(
        "double arrow", "SUM", "SUM|SAME", "CIRCLE", "END|TWO|BETWEEN", on="LINE ARROW", may=f"{_ENDS} SUM SAME BETWEEN"
    ),
    say("product sum", "SUM", "PRODUCT", "SQUARE|CIRCLE|END", on="LINE", may=f"{_ENDS} SQUARE"),
    say("arrow", "SUM", "CIRCLE|BULB|PILL", on="ARROW", may=f"{_ARROW} OR"),
    say("arrow", "SUM", "PILL|READ", on="ARROW", may=f"{_ARROW} {_PILL}"),
    say("average arrow", "AVERAGE", "CIRCLE|BULB", on="ARROW", may="CIRCLE BULB SHAFT LINE"),
    say("product arrow", "PRODUCT", "CIRCLE|BULB|PILL", on="ARROW", may="CIRCLE BULB PILL SHAFT LINE OR"),
    say("region sum", "BOX BORDER", "DIVIDE", "SAME", "SUM", on="LINE", may=_REGION),
    say("region sum", "BOX", "SAME", "SUM", on="LINE", may=_REGION),
    say("zipper", "EQUIDISTANT", "CENTRE", "SUM", "SAME", on="LINE", may="CENTRE TWO CIRCLE DOT SUM", args="same"),
    say("zipper", "EQUIDISTANT", "CENTRE", "SUM", on="LINE", may="CENTRE TWO CIRCLE DOT SUM GROUP OPPOSITE DIRECTION"),
    say("between", "BETWEEN", "CIRCLE|END", on="LINE", may=f"{_ENDS} BETWEEN"),
    say("between", "MORE than", "LESS than", "CIRCLE", on="LINE", may=f"{_ENDS} ONE OTHER MORE LESS"),
    say(
        "sum strings",
        "GROUP|SEGMENT|AREA",
        "SUM NUMBER",
        "SOME|DIVIDE|NOT OVERLAP",
        on="LINE",
        may="SOME DIVIDE NOT OVERLAP ADJACENT MAY GROUP SEGMENT",
        keep="NUMBER",
    ),
    say(
        "sets in turn",
        f"{_SETS} (ONE|SOME|GROUP|OR)* {_SETS}",
        "NUMBER",
        on="LINE",
        may=_WINDOW,
        keep="SET RANGE LEVEL CENTRE SMALL LARGE",
    ),
    say(
        "modular",
        "NUMBER (ADJACENT|CONSECUTIVE)",
        "DIFFERENT|all|each",
        "REMAINDER",
        on="LINE",
        may=f"{_WINDOW} IF DIVIDE",
        keep="NUMBER",
    ),
]
