"""Rules about lines, thermometers and arrows."""

from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ACROSS_MARKS, AMOUNT, KEEP_SETS, PART_SUMMED, SETS

_PAIRS = "TWO ADJACENT OTHER BETWEEN NEXT"
_FROM_BULB = (
    "BULB END START MOVE APART GROUP ORDER CIRCLE READ OTHER DIRECTION SOLVER SMALLEST OUTWARD APPLY THROUGH SHAFT"
)
_ARROW = "CIRCLE BULB PILL SHAFT LINE SUM END START GIVEN ARROW APART POINT MOVE REST ADJACENT"
_FROM_CIRCLE = (
    "SUM =of (=the|=digit|=value|=in|=all)* =CIRCLE|SUM =to (=the|=digit|=value|=in)* (=END|=SHAFT) (=of ~subject)? $"
    "|^ (=digit =in)? (=the)? (=END|=SHAFT) (=of ~subject)? (=be|=show) (=the)? =SUM"
    f"|ADJACENT (=the)? =subject|SUM =to (=the)? =digit =ADJACENT|subject =POINT =to (=must)? =SUM|{PART_SUMMED}"
)
"""The circle is added up, or the tip is the total."""
_PILL = "ONE TWO NUMBER READ LEFT RIGHT TOP BOTTOM OR MULTIPLE"
_REGION = (
    "SIZE SEGMENT AREA BOX VISIT SUM SAME LINE DIFFERENT VARIABLE X TIMES REENTER ONE THROUGH CROSS SMALL DIVIDE "
    "OTHER BORDER IF DEDUCE SOLVER GROUP SUDOKU MOVE MULTIPLE TOUCH"
)
_WINDOW = "GROUP ADJACENT CONSECUTIVE ONE ONCE SOME NUMBER ANY_ORDER OR DIFFERENT REMAINDER SEGMENT ENTROPY AREA"
_ENDS = "CIRCLE END TWO EITHER BULB"
_CENTRE = "CENTRE TWO CIRCLE DOT SUM GROUP OPPOSITE DIRECTION APART EITHER POINT SMALL"
_RUN = "NUMBER (~ADJACENT|~CONSECUTIVE|=joined)|(GROUP|CONSECUTIVE GROUP) ~NUMBER"
_TO_BULB = (
    "to (~BULB|~CIRCLE)|(from|START =in) (=the)? (=OTHER)? =END (comma|to|$)|LARGEST (~BULB|~CIRCLE)"
    "|(BULB|CIRCLE) ~LARGEST"
)
_ANY_TWO = "^ subject? =TWO =digit (=in ~subject)? (=must|=have|=the|=be)* (=DIFFER|=BOUND)"
_ONE_BOX = "SAME (=SIZE)? =BOX|(all|OTHER) =subject|SUM =be =the =BOX|OTHER =SEGMENT =in =the =BOX"
"""Sums are compared inside a box, or from one line to another."""
_OF_SETS = f"{ACROSS_MARKS}|have =the =DIFFERENT (=CONSECUTIVE)? =GROUP"
_LINE = "GRID LINE"

PHRASINGS = [
    say(
        "whisper",
        "DIFFER (TWO|BETWEEN|ADJACENT|NEXT)* BOUND|BOUND (APART|DIFFER)",
        on="LINE",
        may=_PAIRS,
        keep="BOUND",
        never=f"{ACROSS_MARKS}|{_ANY_TWO}",
    ),
    say(
        "spaced",
        "DIFFER (~TWO)? ~BOUND|BOUND APART",
        "TWO|ANY_ORDER",
        on="LINE CAGE",
        may="ANY_ORDER OTHER BETWEEN",
        keep="BOUND",
        unless="joined",
        never=ACROSS_MARKS,
    ),
    say("whisper", "^ TWO? CONSECUTIVE digit", "DIFFER ~BOUND", on="LINE", keep="BOUND"),
    say("parity", "SORT and SORT ALTERNATE", on="LINE", keep="NOTHING"),
    say("parity", "ALTERNATE SORT SORT SORT+", on="LINE", keep="NOTHING"),
    say("parity", "NOT TWO? ADJACENT|ADJACENT NOT", "all SORT OR all? SORT", on="LINE", may="MAY TWO", keep="NOTHING"),
    say("run sum", _RUN, f"SUM {AMOUNT}", on="LINE", may="GROUP ADJACENT"),
    *(
        say(
            "run renban",
            _RUN,
            "CONSECUTIVE",
            "ANY_ORDER|GROUP",
            *once,
            on="LINE",
            may="GROUP ANY_ORDER NO_REPEATS DIFFERENT ADJACENT",
            keep="NUMBER",
        )
        for once in ([], ["NOT =REPEAT"])
    ),
    say(
        "same difference",
        "SAME ~DIFFER|DIFFER (~BETWEEN|~TWO|~ADJACENT)* ~SAME",
        on="LINE",
        may=f"{_PAIRS} SAME DEDUCE SOLVER",
        never=ACROSS_MARKS,
    ),
    say(
        "sequence",
        "INCREASE",
        "SAME (MOVE|value|DIFFER)",
        "OR DECREASE|ONE END",
        on="LINE",
        may="OTHER END TIMES EITHER",
    ),
    say("sequence", "ARITHMETIC (GROUP|ORDER)", on="LINE", may="ORDER"),
    say(
        "nabner",
        "NOT (TWO|MAY|SAME)* CONSECUTIVE|NON_CONSECUTIVE",
        on="LINE CAGE",
        may="TWO OTHER GROUP POSITION ANY_ORDER",
        never=f"NOT (=have|=the)+ =CONSECUTIVE =GROUP|{ACROSS_MARKS}",
    ),
    say(
        "nabner",
        "NOT (TWO|MAY)* ((SAME|REPEAT) OR MAY? CONSECUTIVE|CONSECUTIVE OR MAY? (SAME|REPEAT))",
        on="LINE CAGE",
        may="OTHER POSITION ANY_ORDER",
    ),
    say("renban", "CONSECUTIVE", on="LINE CAGE", may="GROUP ANY_ORDER DIFFERENT", unless="joined", never=_OF_SETS),
    say("renban", "CONSECUTIVE", "ANY_ORDER", on="LINE", may="GROUP DIFFERENT ANY_ORDER", never=_OF_SETS),
    say(
        "renban",
        "(LONG|EXTENT) VARIABLE|VARIABLE cell",
        "VARIABLE (DIFFERENT)? CONSECUTIVE",
        on="LINE CAGE",
        may="GROUP ANY_ORDER LONG DIFFERENT",
    ),
    say("monotone", "INCREASE OR DECREASE", on="LINE", may="EITHER", unless="ALTERNATE"),
    say("zigzag", "ALTERNATE", "INCREASE DECREASE", on="LINE", may="GROUP BETWEEN"),
    say(
        "palindrome",
        "SAME",
        "FORWARDS|BACKWARDS|DIRECTION|READ (EITHER|IF|SAME|ONE)* END|END SOLVER? READ|from (=all|=EITHER) =END"
        "|LEFT RIGHT RIGHT LEFT",
        on="LINE",
        may="FORWARDS BACKWARDS OR EITHER IF GROUP READ DIRECTION END START ORDER TWO LEFT RIGHT ONE OTHER SOLVER",
        unless="SUM",
        never="OTHER =subject|in =the =SAME =DIRECTION",
    ),
    say("sequence of ones", "CONSECUTIVE", "in ~ORDER", on="LINE", may="GROUP EITHER INCREASE DECREASE OR"),
    say("end sum", "ONE END", "SUM OTHER", on="LINE"),
    say("palindrome", "EQUIDISTANT", "CENTRE|END", "SAME", on="LINE", may="TWO OPPOSITE DIRECTION EITHER APART"),
    say(
        "palindrome", "^ subject? be (REFLECT|SYMMETRIC) (SURROUND? CENTRE)? subject? $", on="LINE", never="^^ =subject"
    ),
    say(
        "thermo",
        "INCREASE",
        on="THERMO LINE",
        may=f"{_FROM_BULB} LARGEST",
        unless="ONE EITHER",
        never=f"{_TO_BULB}|^ digit =in =the =BULB =of =subject =INCREASE",
    ),
    say("fast thermo", "INCREASE (BULB END?)? ~BOUND", on="THERMO", may=f"{_FROM_BULB} TIMES", keep="BOUND"),
    say("monotone", "INCREASE", "(ONE|EITHER) (DIRECTION|END)", on="LINE", may="OR OTHER END ORDER"),
    say(
        "slow thermo",
        "INCREASE OR (STAY|SAME|REPEAT)|(STAY|SAME) OR INCREASE|NOT DECREASE",
        on="THERMO LINE",
        may=f"{_FROM_BULB} EITHER MAY",
        never=_TO_BULB,
    ),
    gloss("thermo", "^ NOT STAY $", on="THERMO"),
    gloss("slow thermo", "MAY (STAY|SAME)", on="GRID THERMO", may="ADJACENT"),
    say("product sum", "SUM", "PRODUCT", "SQUARE|CIRCLE|END", on="LINE", may=f"{_ENDS} SQUARE BETWEEN SAME"),
    say(
        "split pea",
        "SUM",
        "CONCATENATION|TWO digit digit",
        "CIRCLE",
        "ANY_ORDER",
        on="LINE",
        may=f"{_ENDS} BETWEEN EXCLUDING",
    ),
    say(
        "split pea",
        "SUM TWO digit digit",
        "TENS",
        "UNITS",
        "ONE CIRCLE",
        "OTHER",
        on="LINE",
        may=f"{_ENDS} BETWEEN SUM",
    ),
    say("double arrow", "SUM", "SUM|SAME", "CIRCLE", on="LINE", may=f"{_ENDS} SUM SAME BETWEEN REST OTHER"),
    say("double arrow", "SUM", "SUM|SAME", "CIRCLE", "END|TWO|BETWEEN", on="ARROW", may=f"{_ENDS} SUM SAME BETWEEN"),
    say("arrow", "SUM", "CIRCLE|BULB|PILL", on="ARROW", may=f"{_ARROW} OR COLOUR", never=_FROM_CIRCLE),
    say("arrow", "SUM", "PILL|READ", on="ARROW", may=f"{_ARROW} {_PILL} PILL"),
    say(
        "arrow",
        "^ IF (MULTIPLE|SOME|BOUND|TWO) subject OVERLAP? SAME? CIRCLE",
        "each SUM CIRCLE",
        on="ARROW",
        keep="NOTHING",
    ),
    gloss(
        "arrow|product arrow",
        "PILL|CIRCLE",
        "READ|TWO digit digit|LEFT RIGHT",
        on="GRID ARROW",
        may=f"{_PILL} PILL",
        unless="BACKWARDS",
    ),
    gloss(
        "arrow|average arrow",
        "SEPARATELY",
        on="GRID ARROW",
        may=f"{_ARROW} MULTIPLE SAME IF MORE ONE BOUND SOME TWO OVERLAP WORTH AVERAGE",
    ),
    gloss(
        "arrow",
        "MULTIPLE|SOME|BOUND|TWO",
        "each (~subject|~ONE|~it)",
        "SUM",
        on="ARROW",
        may=f"{_ARROW} SAME IF OVERLAP",
    ),
    say("average arrow", "AVERAGE", "CIRCLE|BULB", on="ARROW", may="CIRCLE BULB SHAFT LINE AVERAGE"),
    say(
        "product arrow",
        "PRODUCT",
        "CIRCLE|BULB|PILL",
        on="ARROW",
        may=f"{_ARROW} {_PILL} PRODUCT",
        never="SUM (OR|and) PRODUCT|PRODUCT (OR|and) SUM",
    ),
    say("region sum", "BOX BORDER", "DIVIDE|joined", "SAME", "SUM", on="LINE", may=_REGION, never=_ONE_BOX),
    say(
        "region sum",
        "BOX",
        "SAME",
        "SUM",
        on="LINE",
        may=_REGION,
        never=_ONE_BOX,
    ),
    say("region sum", "SUM ONE BOX", "show SUM (OTHER|each) BOX", on="LINE", may="VISIT SIZE OTHER THROUGH"),
    say(
        "box segments",
        "BOX",
        "DIVIDE|joined",
        "SEGMENT|AREA",
        on="LINE",
        may="SIZE BORDER IF CROSS MULTIPLE SMALL SOME BOUND",
        unless="SUM",
    ),
    say(
        "equal segments",
        "SEGMENT|AREA",
        "SAME",
        "SUM",
        on="LINE",
        may="SAME SUM OTHER SEGMENT VARIABLE ONE",
        unless="BOX",
        never="all =subject|OTHER =subject",
    ),
    gloss("region sum", "IF", "REENTER|TWICE", on=_LINE, may=f"{_REGION} SEPARATELY HOW_MANY START PARTLY WORTH TWO"),
    gloss(
        "region sum",
        "VISIT|SEGMENT",
        "SEPARATELY|each VISIT|NOT SUM",
        on=_LINE,
        may="SUM APPLY BOX SAME SIZE DIFFERENT TWO VARIABLE MULTIPLE WORTH HOW_MANY SEGMENT VISIT CENTRE",
    ),
    gloss(
        "region sum",
        "VISIT|THROUGH|CROSS|MOVE",
        "BOX",
        on=_LINE,
        may="SIZE SOME BOUND GRID THROUGH MULTIPLE BORDER",
        unless="digit",
    ),
    say("modular", _RUN, "NOT TWO", "SAME REMAINDER", on="LINE", may="IF DIVIDE NUMBER", keep="NUMBER"),
    say("zipper", "EQUIDISTANT", "CENTRE", "SAME SUM", "(that|show) CENTRE", on="LINE", may=_CENTRE),
    say(
        "zipper",
        "EQUIDISTANT",
        "CENTRE",
        "SUM",
        "SAME",
        on="LINE",
        may=_CENTRE,
        keep="SAME",
        never="SUM ... CENTRE =digit|SUM ... digit =in =the =CENTRE $",
    ),
    say("zipper", "EQUIDISTANT|SYMMETRIC =TWO", "CENTRE", "SUM", on="LINE", may=_CENTRE),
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
    say("lockout", "^ digit ~subject ~OUTSIDE ~GROUP $", on="LINE"),
    say(
        "lockout",
        "DIAMOND",
        "DIFFER ~BOUND",
        "OUTSIDE|NOT BETWEEN",
        on="LINE",
        may="DIAMOND END TWO GROUP OR SAME IF",
        keep="BOUND",
    ),
    say("lockout", "MORE =than =all", "OR_LESS|OR LESS", "DIAMOND|END", on="LINE", may="EITHER DIAMOND END"),
    say("lockout gap", "digit in ~subject", "DIFFER ~BOUND", on="DIAMOND", may="TWO END", keep="BOUND"),
    say("lockout gap", "DIFFER ~BOUND", "LINE|joined", on="DIAMOND", may="TWO END LINE", keep="BOUND"),
    say(
        "between",
        "BETWEEN",
        "CIRCLE|END|BULB",
        on="LINE",
        may=f"{_ENDS} BETWEEN THERMO GROUP EXCLUDING",
        never="^ (digit|value) =in (=the|=each)? =CIRCLE (=must|=be)* =BETWEEN",
    ),
    gloss("between|lockout", "^ NOT MAY? (SAME|show|INCLUDING) EITHER? (it|CIRCLE|END)+ ITSELF? $", on=_LINE),
    gloss("between", "CIRCLE|END", "LARGEST SMALLEST|SMALLEST LARGEST", on="LINE", may=_ENDS),
    say("between", "MORE than", "LESS than", "CIRCLE|END", on="LINE", may=f"{_ENDS} ONE OTHER MORE LESS"),
    say("between", "(MORE than|BOUND) (CIRCLE|END)+ LESS than OTHER", on="LINE", may=_ENDS, keep="NOTHING"),
    say(
        "sum strings",
        "GROUP|SEGMENT|AREA",
        "SUM ~NUMBER",
        "SOME|DIVIDE|NOT OVERLAP|ADJACENT",
        on="LINE",
        may="SOME DIVIDE NOT OVERLAP ADJACENT MAY GROUP SEGMENT",
        keep="NUMBER",
    ),
    say("sum strings", "^^ =subject (be|have)+ GROUP digit that =SUM ~NUMBER $", on="LINE", keep="NUMBER"),
    gloss("sum strings", "GROUP|SEGMENT", "NOT OVERLAP|SEGMENT ONE", on=_LINE, may="GROUP SEGMENT ONE"),
    say(
        "sets in turn",
        f"{SETS} (ONE|SOME|GROUP|OR)* {SETS}",
        "NUMBER|ALTERNATE",
        on="LINE",
        may=f"{_WINDOW} ALTERNATE BETWEEN THROUGH SAME ORDER TWO",
        keep=f"{KEEP_SETS} NUMBER",
        never=f"^ subject? NOT|SAME (~GROUP|~ENTROPY)|{SETS} OR ONE? {SETS}",
    ),
    say(
        "sets in turn",
        _RUN,
        "(each|all|DIFFERENT) NUMBER? GROUP|ENTROPY",
        on="LINE",
        may=_WINDOW,
        keep="NUMBER",
        never="REMAINDER",
    ),
    say("sets in turn", _RUN, "REMAINDER", "SET SET", on="LINE", may=_WINDOW, keep="SET"),
    say(
        "modular",
        _RUN,
        "DIFFERENT|all|each",
        "REMAINDER",
        on="LINE",
        may=f"{_WINDOW} IF DIVIDE REENTER NEXT",
        keep="NUMBER",
    ),
    say("modular", "^^ =subject (be subject)? REMAINDER =NUMBER $", on="LINE", keep="NUMBER"),
    gloss(
        "sets in turn|modular",
        "LENGTH|subject =of =TWO =cell",
        "DIFFERENT|NOT TWO? SAME",
        on="LINE",
        may="GROUP ENTROPY LEVEL CENTRE OR IF ONLY NAME",
    ),
    gloss(
        "between|double arrow|product sum|split pea", "^ EXCLUDING (CIRCLE|END|SQUARE|DIAMOND)+ ITSELF? $", on="LINE"
    ),
    say("index line", "VARIABLE", "POSITION", "VARIABLE", "DIAMOND", on="LINE", may="START VARIABLE"),
]
