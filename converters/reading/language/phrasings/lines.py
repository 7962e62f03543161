"""Rules about lines, thermometers and arrows."""

from converters.reading.language.phrasing import gloss, say
from converters.reading.language.phrasings.common import AMOUNT

_PAIRS = "TWO ADJACENT OTHER BETWEEN NEXT"
_FROM_BULB = "BULB END START MOVE APART GROUP ORDER CIRCLE READ OTHER DIRECTION SOLVER SMALLEST"
_ARROW = "CIRCLE BULB PILL SHAFT LINE SUM END START GIVEN"
_PILL = "TWO NUMBER READ LEFT RIGHT TOP BOTTOM OR MULTIPLE"
_REGION = "SIZE SEGMENT AREA BOX VISIT SUM SAME LINE DIFFERENT VARIABLE X TIMES REENTER ONE THROUGH CROSS SMALL"
_SETS = "(SET|RANGE|LEVEL|CENTRE|SMALL|LARGE)"
_WINDOW = "GROUP ADJACENT CONSECUTIVE ONE ONCE SOME NUMBER ANY_ORDER OR DIFFERENT REMAINDER SEGMENT ENTROPY"
_ENDS = "CIRCLE END TWO EITHER BULB"
_CENTRE = "CENTRE TWO CIRCLE DOT SUM GROUP OPPOSITE DIRECTION"
_RUN = "NUMBER (~ADJACENT|~CONSECUTIVE)|(GROUP|CONSECUTIVE GROUP) ~NUMBER"
_TO_BULB = "to (~BULB|~CIRCLE)|LARGEST (~BULB|~CIRCLE)|(BULB|CIRCLE) ~LARGEST"
_LINE = "GRID LINE"

PHRASINGS = [
    say("whisper", "DIFFER (TWO|BETWEEN|ADJACENT)* BOUND|BOUND (APART|DIFFER)", on="LINE", may=_PAIRS, keep="BOUND"),
    say("run sum", _RUN, f"SUM {AMOUNT}", on="LINE", may="GROUP ADJACENT"),
    say("run renban", _RUN, "CONSECUTIVE", "ANY_ORDER", on="LINE", may="GROUP NUMBER", keep="NUMBER"),
    say("same difference", "SAME ~DIFFER|DIFFER ~SAME", on="LINE", may=f"{_PAIRS} SAME DEDUCE SOLVER"),
    say("sequence", "ARITHMETIC GROUP", on="LINE", may="ORDER"),
    say(
        "nabner",
        "NOT (TWO|MAY|SAME)* CONSECUTIVE|NON_CONSECUTIVE",
        on="LINE CAGE",
        may="TWO OTHER GROUP POSITION ANY_ORDER",
    ),
    say(
        "nabner",
        "NOT (TWO|MAY)* ((SAME|REPEAT) OR MAY? CONSECUTIVE|CONSECUTIVE OR MAY? (SAME|REPEAT))",
        on="LINE CAGE",
        may="OTHER POSITION ANY_ORDER",
    ),
    say("renban", "CONSECUTIVE", on="LINE CAGE", may="GROUP ANY_ORDER DIFFERENT", unless="joined"),
    say("renban", "CONSECUTIVE", "ANY_ORDER", on="LINE", may="GROUP"),
    say("run renban", _RUN, "CONSECUTIVE", "GROUP", on="LINE", may="GROUP NUMBER ANY_ORDER", keep="NUMBER"),
    say("monotone", "INCREASE OR DECREASE", on="LINE", may="EITHER", unless="ALTERNATE"),
    say("zigzag", "ALTERNATE", "INCREASE DECREASE", on="LINE", may="GROUP BETWEEN"),
    say(
        "palindrome",
        "SAME",
        "FORWARDS|BACKWARDS|DIRECTION|READ (EITHER|IF|SAME)* END",
        on="LINE",
        may="FORWARDS BACKWARDS OR EITHER IF GROUP READ DIRECTION",
        unless="SUM",
    ),
    say("sequence of ones", "CONSECUTIVE", "in ~ORDER", on="LINE", may="GROUP EITHER INCREASE DECREASE OR"),
    say("difference", "CONSECUTIVE", on="THERMO", args="1"),
    say("end sum", "ONE END", "SUM OTHER", on="LINE"),
    say("middle sum", "CENTRE", "SUM OTHER", on="LINE", may="POSITION TWO", unless="EQUIDISTANT"),
    say("row sum", "ROW", "SAME", "SUM", on="LINE", may="VISIT"),
    say("palindrome", "EQUIDISTANT", "CENTRE", "SAME", on="LINE"),
    say("thermo", "INCREASE", on="THERMO LINE", may=f"{_FROM_BULB} LARGEST", unless="ONE EITHER", never=_TO_BULB),
    say("fast thermo", "INCREASE ~BOUND", on="THERMO", may=f"{_FROM_BULB} TIMES", keep="BOUND"),
    say("monotone", "INCREASE", "(ONE|EITHER) (DIRECTION|END)", on="LINE", may="OR OTHER END"),
    say(
        "slow thermo",
        "INCREASE OR (STAY|SAME|REPEAT)|(STAY|SAME) OR INCREASE|NOT DECREASE",
        on="THERMO LINE",
        may=f"{_FROM_BULB} EITHER MAY",
        never=_TO_BULB,
    ),
    gloss("slow thermo", "MAY (STAY|SAME)", on="GRID THERMO", may="ADJACENT"),
    say("product sum", "SUM", "PRODUCT", "SQUARE|CIRCLE|END", on="LINE", may=f"{_ENDS} SQUARE"),
    gloss("product sum", "IF SAME", "PRODUCT", "ITSELF", on=_LINE, may="SQUARE CIRCLE"),
    gloss("product sum|double arrow|split pea", "SUM NOT", "SQUARE|CIRCLE|END", on=_LINE),
    say(
        "split pea",
        "SUM",
        "CONCATENATION|TWO digit digit",
        "CIRCLE",
        "ANY_ORDER",
        on="LINE",
        may=f"{_ENDS} BETWEEN EXCLUDING",
    ),
    say("double arrow", "SUM", "SUM|SAME", "CIRCLE", on="LINE", may=f"{_ENDS} SUM SAME BETWEEN"),
    say("double arrow", "SUM", "SUM|SAME", "CIRCLE", "END|TWO|BETWEEN", on="ARROW", may=f"{_ENDS} SUM SAME BETWEEN"),
    say("arrow", "SUM", "CIRCLE|BULB|PILL", on="ARROW", may=f"{_ARROW} OR COLOUR POINT"),
    say("arrow", "SUM", "PILL|READ", on="ARROW", may=f"{_ARROW} {_PILL}"),
    gloss(
        "arrow|product arrow",
        "PILL|CIRCLE",
        "READ|TWO digit digit",
        on="GRID ARROW",
        may=f"{_PILL} PILL",
        unless="BACKWARDS",
    ),
    gloss("arrow|average arrow", "SEPARATELY", on="GRID ARROW", may=f"{_ARROW} MULTIPLE SAME IF MORE ONE BOUND"),
    say("average arrow", "AVERAGE", "CIRCLE|BULB", on="ARROW", may="CIRCLE BULB SHAFT LINE"),
    gloss("average arrow", "AVERAGE", "SUM", "DIVIDE", "HOW_MANY", on="GRID ARROW"),
    say("product arrow", "PRODUCT", "CIRCLE|BULB|PILL", on="ARROW", may=f"{_ARROW} {_PILL}"),
    say("region sum", "BOX BORDER", "DIVIDE|joined", "SAME", "SUM", on="LINE", may=f"{_REGION} BORDER"),
    say("region sum", "BOX", "SAME", "SUM", on="LINE", may=_REGION, never="SAME (=SIZE)? =BOX"),
    say("box segments", "BOX BORDER", "DIVIDE|joined", "SEGMENT|AREA", on="LINE", may="SIZE", unless="SUM"),
    say("equal segments", "SEGMENT|AREA", "SAME", "SUM", on="LINE", may="SAME SUM", unless="BOX"),
    gloss("region sum", "IF", "REENTER|TWICE", on=_LINE, may=f"{_REGION} SEPARATELY HOW_MANY"),
    gloss(
        "region sum",
        "VISIT|THROUGH|CROSS|MOVE",
        "BOX",
        on=_LINE,
        may="SIZE SOME BOUND GRID THROUGH MULTIPLE BORDER",
        unless="digit",
    ),
    say("zipper", "EQUIDISTANT", "CENTRE", "SAME SUM", "that CENTRE", on="LINE", may=_CENTRE),
    say("zipper", "EQUIDISTANT", "CENTRE", "SUM", "SAME", on="LINE", may=_CENTRE, keep="SAME"),
    say("zipper", "EQUIDISTANT", "CENTRE", "SUM", on="LINE", may=_CENTRE),
    say(
        "zipper centre",
        "SORT LONG|LONG SORT|IF",
        "CENTRE",
        "SUM|that",
        on="LINE",
        may="CENTRE CIRCLE ONE IF SUM",
        keep="NOTHING",
    ),
    gloss("zipper", "CENTRE", "DOT|CIRCLE|DIAMOND", on="LINE", may="SMALL", unless="digit"),
    say("lockout", "DIAMOND", "NOT (~BETWEEN|~SAME)|OUTSIDE", on="LINE", may="DIAMOND END TWO OR SAME BETWEEN GROUP"),
    say(
        "lockout",
        "DIAMOND",
        "DIFFER ~BOUND",
        "OUTSIDE|NOT BETWEEN",
        on="LINE",
        may="DIAMOND END TWO GROUP OR SAME IF",
        keep="BOUND",
    ),
    say("lockout gap", "DIFFER ~BOUND", "LINE|joined", on="DIAMOND", may="TWO END LINE", keep="BOUND"),
    say("between", "BETWEEN", "CIRCLE|END|BULB", on="LINE", may=f"{_ENDS} BETWEEN THERMO"),
    say("between", "MORE than", "LESS than", "CIRCLE", on="LINE", may=f"{_ENDS} ONE OTHER MORE LESS"),
    say(
        "sum strings",
        "GROUP|SEGMENT|AREA",
        "SUM ~NUMBER",
        "SOME|DIVIDE|NOT OVERLAP|ADJACENT",
        on="LINE",
        may="SOME DIVIDE NOT OVERLAP ADJACENT MAY GROUP SEGMENT",
        keep="NUMBER",
    ),
    gloss("sum strings", "GROUP|SEGMENT", "NOT OVERLAP|SEGMENT ONE", on=_LINE, may="GROUP SEGMENT ONE"),
    say(
        "sets in turn",
        f"{_SETS} (ONE|SOME|GROUP|OR)* {_SETS}",
        "NUMBER",
        on="LINE",
        may=f"{_WINDOW} ALTERNATE BETWEEN",
        keep="SET RANGE LEVEL CENTRE SMALL LARGE NUMBER",
    ),
    say("sets in turn", _RUN, "REMAINDER", "SET SET", on="LINE", may=_WINDOW, keep="SET"),
    say("modular", _RUN, "DIFFERENT|all|each", "REMAINDER", on="LINE", may=f"{_WINDOW} IF DIVIDE", keep="NUMBER"),
    gloss(
        "sets in turn|modular",
        "LENGTH",
        "DIFFERENT|NOT TWO? SAME",
        on="LINE",
        may="GROUP ENTROPY LEVEL CENTRE OR IF ONLY NAME",
    ),
    say("index line", "VARIABLE", "POSITION", "VARIABLE", "DIAMOND", on="LINE", may="START VARIABLE"),
]
