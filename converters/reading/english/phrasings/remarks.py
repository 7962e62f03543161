"""Permissions, fog, drawing notes and greetings, and the riders that any clause may carry."""

from converters.reading.calls.rule import HARMLESS
from converters.reading.english.phrasing import gloss, say
from converters.reading.english.phrasings.common import ANY_MARKS, LABEL, NO_REPEAT, TWO_CELLS

_ANY = f"GRID {ANY_MARKS}"
_DRAWN = "LINE ARROW THERMO CAGE"
_COUNTED = f"{_DRAWN} DIAGONAL SHADED"
_FOG = (
    "FOG CLEAR COVER PARTLY CORRECT GRID CLUE SURROUND ADJACENT SIZE AREA SOME MAY OTHER OR IF HIDE GIVEN SOLVER "
    "MORE SEGMENT RULES APPLY NORMAL EMPTY ORTHOGONAL DIAGONALLY ITSELF APART SOLVE BOX NUMBER ONE SHADE_OF ONCE "
    "INCLUDING TOUCH START POSITION DEDUCE SQUARE ONLY DIVIDE WRONG UNTIL INFORMATION REST TWO DIRECTION BELOW "
    "LOCATE REQUIRED SMALL LARGE CENTRE FIRST NEXT THROUGH MOVE SEE TIMES OUTWARD"
)
_DRAWING = (
    "NOT MAY OR OTHER ITSELF BRANCH CROSS OVERLAP STRAIGHT MOVE ORTHOGONAL DIAGONALLY IF THROUGH VISIT DIFFERENT "
    "SAME COLOUR_WORD TWO INCLUDING CIRCLE BULB END ONLY SOME CORNER SHAFT EITHER GRID DIRECTION SQUARE "
    "ADJACENT BETWEEN OTHERWISE HORIZONTAL VERTICAL TOUCH CELLS POINT DIAGONAL CENTRE SEPARATELY START SHARE_EDGE"
)
_LOOKS = (
    "COSMETIC COLOUR_WORD HELP ONLY DIFFERENT APART OTHER SOLVER IF CROSS OVERLAP SHADED_ADJECTIVE LETTER SEE BETWEEN"
)
_UNORDERED = "renban|nabner|quadruple|sum|killer|sets in turn|modular|same digits|among first|side by side|loop renban"
_USUAL = "(OTHER|NORMAL|SUDOKU)"
_PAIR_FACTS = (
    "SUM DIFFER RATIO RATIO_WORD CONSECUTIVE NUMBER SET ONE TWO OR ADJACENT DOUBLE OTHER ORTHOGONAL HALF DOMINO BOUND "
    "RELATIONSHIP EITHER PRODUCT"
)
_SPOTS = "DOT X V DIAMOND CIRCLE SQUARE SIGN"
_ALLOWING = "(OTHER|NORMAL|SUDOKU|RULES|APPLY|MAY|CLUE|OTHERWISE|GRID)"
_UNCLUED = "^ (IF subject|subject) ~NOT ~(SUM|CLUE|GIVEN) (SUM|CLUE|GIVEN)?"
_HEAD = "(~CIRCLE|~BULB|~PILL)"

RIDERS = [
    say(
        HARMLESS,
        f"(IF_ALLOWED|IF|that) (NOT (DIVIDE|VIOLATE)? {_ALLOWING}+ (DIVIDE|VIOLATE)?|{_ALLOWING}+ NOT (DIVIDE"
        "|VIOLATE))",
        on=_ANY,
        never="^ IF|^ that",
    ),
    say(HARMLESS, "IF_ALLOWED (DIFFERENT|NOT SAME) (ROW|COLUMN|BOX|OR|SIZE)+", on=_ANY),
    say(HARMLESS, f"PARTLY? IF_ALLOWED {_ALLOWING}*|be =PARTLY =MAY by {_USUAL}+ RULES", on=_ANY),
    say(HARMLESS, f"(IF|that) (~OTHERWISE)? ({_USUAL}|RULES)+ (~OTHERWISE)? (~MAY|~APPLY)", on=_ANY, never="^ IF"),
    say(
        HARMLESS,
        f"IF APPLY {_USUAL}* RULES|(IF|be|by) {_USUAL}+ RULES (MAY|APPLY)|MAY by {_USUAL}+ RULES",
        on=_ANY,
    ),
    say(HARMLESS, "^ IF (TWO|ADJACENT)* subject (BETWEEN TWO?)? (comma|must|ONE|it)", on=ANY_MARKS),
    say(HARMLESS, "^ IF (CLUE|GIVEN|TOP|LEFT|CORNER|SMALL|SUM)+ (comma|must)", on="CAGE"),
    say(HARMLESS, "IF_GIVEN", on=_ANY),
    say(HARMLESS, f"comma =SORT =(IF|that) {_USUAL}+ RULES? MAY+ $", on="CAGE LINE", keep="NOTHING"),
    say(HARMLESS, "^ that subject be GIVEN GRID? comma", on=ANY_MARKS),
    say(HARMLESS, "subject ~in ~GRID|in ~GRID ~subject", on=ANY_MARKS),
    say("length", "NUMBER dash? =cell (=marked)? =subject", on="LINE THERMO", never="^ GRID have"),
    say("count", "=(the|all) =NUMBER (=marked)? =subject", on=_COUNTED),
    say("count", "=(the|all|EITHER) =TWO (=marked)? =subject", on=_COUNTED, args="2", never="CROSS"),
    say(HARMLESS, "IF (ONE|digit|CLUE|SUM|it) be GIVEN", on="CAGE OUTSIDE"),
    say(HARMLESS, "PATH of (each|the)? subject", on="ARROW LINE THERMO"),
    say(HARMLESS, "(but|comma) ~MAY (~by (~NUMBER|~ONE)|~CONSECUTIVE|~in ~ORDER)", on="THERMO"),
    say(HARMLESS, f"EXCLUDING ({_HEAD}|~OR)+ ITSELF?|INCLUDING (~END|~SHAFT)", on="ARROW"),
    say("with ends", f"INCLUDING (~TWO)? ({_HEAD}|~END|~DIAMOND|~SQUARE|~OR)+ ITSELF?", on="LINE ARROW THERMO"),
    say("all given", "(INCLUDING|with) (=the)? =NEGATIVE", on="DOT X V"),
    say("all given", "IF =and =ONLY =IF", on=_SPOTS),
    say("no repeats", "have (=ONLY|=all)? =DIFFERENT =digit (=that|=and)", on="CAGE LINE"),
    say("no repeats", "(digit|value|it) (~in ~subject)? ~be (=all)? =DIFFERENT =and", on="CAGE LINE"),
    say("no repeats", "comma =each (=digit)? (=must|=have)* =ONCE|=each =ONCE", on="CAGE LINE"),
    say(
        "no repeats",
        NO_REPEAT,
        on=ANY_MARKS,
        may="MAY ONE TWO OR EITHER SAME",
        never="TWO ~subject|REPEAT ~joined|ONE =of (=the)? =subject|^ subject NOT ~SAME $|NOT ~SAME =it",
    ),
    say("may repeat", "MAY ~REPEAT|REPEAT ~MAY", on=ANY_MARKS, may="OR SURROUND SEGMENT"),
    say("may repeat", "MAY ~REPEAT|REPEAT ~MAY", may="OR", unless="ROW COLUMN BOX"),
]

PHRASINGS = [
    say("may repeat", "^^ =digit (=in (=the|=each)? =subject)? (=must|=be)* =MAY (=be|=all)* =DIFFERENT $", on="CAGE"),
    say("may repeat", "^^ =subject (=must)? =MAY =have =DIFFERENT =digit $", on="CAGE"),
    say("may repeat", "^^ =MAY (=all)? =(DIFFERENT|NO_REPEATS) $", on="CAGE"),
    say(HARMLESS, "RULES|CLUE", may="GRID RULES PARTLY APPLY"),
    say(HARMLESS, "^^ (=be)* =SOME (digit|GIVEN)+ $"),
    say(HARMLESS, "^ must $"),
    say(HARMLESS, "^ (be =be =NOT =(SUM|CLUE)|NOT all GIVEN) $", on="CAGE DOT X V", unless="digit value"),
    say(HARMLESS, "^ NOT (all|each) (ROW|COLUMN|OR)+ have (CLUE|subject) $", on="GRID OUTSIDE"),
    say(HARMLESS, "^^ =cell =MAY (BOUND|MULTIPLE|TWO) subject $", on=_DRAWN),
    gloss("difference|ratio", "^ subject =MAY (CONSECUTIVE|RATIO_WORD? RATIO RATIO_WORD?) $", on="DOT"),
    gloss("renban|nabner|quadruple", "^ (MAY in =ORDER|ORDER be to SOLVER) $", on="GRID LINE CIRCLE"),
    gloss("arrow", "^ each BRANCH SUM CIRCLE? SEPARATELY? $", on="ARROW"),
    gloss("arrow", "^ SOME? CIRCLE MAY? have (BOUND|MULTIPLE|SOME|TWO) subject $", on="ARROW"),
    gloss("thermo", "^ each BRANCH INCREASE BULB? $", on="THERMO"),
    gloss("parity", "^ ONE SORT (ONE|OTHER) SORT $", on="LINE"),
    say(HARMLESS, "^ marked LINE (marked|show|have) subject $|^ subject be (marked|GIVEN) marked LINE $", on="CAGE"),
    say(HARMLESS, "^ CLUE? (TYPE|RULES)? be (DESCRIPTION|GIVEN) BELOW $", unless="digit"),
    say(HARMLESS, "^ (GRID|be) (ONLY)? (DIFFERENT|ONE) SOLVE $"),
    say(HARMLESS, "^ (each|all)? (MOVE|GRID|SOLVE|DEDUCTION)? MAY? (DEDUCE|SOLVE) CORRECT $", unless="digit cell"),
    say(HARMLESS, "UNMARKED|OTHER", "ANYTHING", on=f"GRID {_SPOTS}", may=f"{TWO_CELLS} MAY DOMINO APPLY"),
    say(
        HARMLESS, "NOT EXHAUSTIVE|^ ONLY SOME subject? GIVEN $|^ NOT each ONE GIVEN $", on=f"GRID {_SPOTS}", may="CLUE"
    ),
    say(HARMLESS, "^ GRID have SOME? subject $", on=ANY_MARKS),
    say(HARMLESS, "^ subject be AS_DRAWN $", on=_DRAWN),
    say(HARMLESS, "^^ =subject MAY have SUM $", on="LINE"),
    say(HARMLESS, "GREETING", may="GREETING GRID SOLVE"),
    say(HARMLESS, "EXPORTED|ADVERT", "URL|APP", may="APP ADVERT GRID"),
    say(HARMLESS, "CLUE|RULES", "NORMAL", may="OTHER RULES APPLY", unless="NOT"),
    say(HARMLESS, "SOME GIVEN $"),
    say(HARMLESS, "FOG", "CLEAR|COVER|HIDE", may=_FOG),
    say(HARMLESS, "FOG", may="GRID RULES APPLY NORMAL PARTLY SOME"),
    say(HARMLESS, "CLEAR", "CORRECT|place", may=_FOG),
    say(HARMLESS, "FOG", "CLEAR", "WRONG|GIVEN|GUESS|CORRECT", may=f"{_FOG} NOT GUESS"),
    say(HARMLESS, "FOG", "CLEAR|COVER|HIDE", on=ANY_MARKS, may=_FOG, unless="LOCATE DEDUCE NUMBER ONE POSITION ONLY"),
    say(
        HARMLESS,
        "GUESS",
        may="NOT REQUIRED SOLVE GRID SOLVER MAY OR CORRECT FOG GUESS PARTLY CLEAR DEDUCE HIDE POINT RULES ONLY "
        "DEDUCTION",
    ),
    say(HARMLESS, "NOT ~NEGATIVE|NEGATIVE ~NOT", on=_ANY, may=f"RULES APPLY GRID OR SORT NAME {_SPOTS}"),
    say(HARMLESS, "ABSENCE", "NOTHING|NOT (INFORMATION|RULES)|COSMETIC", on=_ANY, may="CLUE OR SOLVER"),
    say(
        HARMLESS,
        "UNMARKED|NOT ~subject",
        "NOT (RULES|INFORMATION)|NOTHING",
        on=f"GRID {_SPOTS}",
        may=f"{TWO_CELLS} OR APPLY",
    ),
    say(HARMLESS, "^ SOME? subject MAY (MISSING|NOT GIVEN) $", on=_SPOTS),
    say(
        HARMLESS,
        "^ NOT (all|each) POSSIBLE? (TWO|DOMINO|ADJACENT|CONSECUTIVE)",
        "be (must)? (marked|GIVEN|joined)",
        on=_ANY,
        may=f"{_PAIR_FACTS} MAY",
    ),
    say(HARMLESS, "MAY", "UNMARKED", on=f"GRID {_SPOTS}", may=f"{_PAIR_FACTS} GRID APPLY RULES MAY", unless="NOT"),
    say(
        HARMLESS,
        "^ (SOME|NUMBER|TWO)? cell (=must)? =have (=the)? =subject $|^ be be (CLUE|digit) subject $",
        on="ARROW CIRCLE SQUARE OUTSIDE",
    ),
    say(
        HARMLESS,
        "(NOT (~all|~each)|MAY (~all|~each)|all (POSSIBLE|CLUE)* (~NOT|~MAY)|SOME)",
        "(GIVEN|marked|be ~have|be ~place|subject ~have|have ~be ~GIVEN) GRID? $",
        on=_ANY,
        may="POSSIBLE MAY OR CLUE GIVEN GRID SUM TWO NOT NAME",
        never="SUM ~to|NOT ~SUM|have =SOME $|(show|have) (=the)? =GIVEN",
    ),
    say(
        HARMLESS,
        "OTHER|UNMARKED|NOT subject",
        f"MAY ({_PAIR_FACTS.replace(' ', '|')}|RELATIONSHIP)+",
        on=_ANY,
        may=f"{_PAIR_FACTS} {ANY_MARKS} BETWEEN NOT LETTER RELATIONSHIP",
        never="MAY (=be)? =NOT",
    ),
    say(
        HARMLESS,
        "MAY (~DIFFERENT|~DIFFER|~SAME|~SUM ~DIFFERENT)",
        on=_ANY,
        may="DIFFERENT SUM DIFFER OTHER SEGMENT SEPARATELY TWO BETWEEN ONE VARIABLE X GROUP MAY OR DEDUCE SOLVER",
        unless="NOT",
        never="^ digit subject MAY (SAME $|SUM =to =the =DIFFERENT =digit)",
    ),
    gloss(_UNORDERED, "MAY? ANY_ORDER", on=_ANY, may="SURROUND"),
    say(
        HARMLESS,
        "BRANCH|CROSS|OVERLAP|STRAIGHT|MOVE",
        on=_DRAWN,
        may=_DRAWING,
        unless="digit value",
        never="the (=CENTRE)? =CROSS|^ subject (=must)? =BRANCH",
    ),
    say(HARMLESS, "COLOUR_WORD|LETTER", "COSMETIC|HELP", on=f"GRID {_DRAWN}", may=_LOOKS, unless="digit value"),
    say(
        HARMLESS,
        "^ (AREA|BOX|GROUP|cell) subject (be|have|show) subject $|^ subject (be|have|show) subject $",
        on="CAGE",
        never="^^ =subject be subject",
        keep="NOTHING",
    ),
    say(HARMLESS, "ONE COLOUR_WORD|DIFFERENT COLOUR_WORD", on="LINE", may="ONLY ONE"),
    say(
        HARMLESS,
        "TOP",
        "LEFT",
        "CLUE|SUM",
        "ROW",
        on="CAGE",
        may=f"{LABEL} VISIT SUM REACH LARGEST LOCATE",
        unless="digit",
    ),
    say(HARMLESS, "TOP", "LEFT", "CLUE", on="CAGE", may=LABEL, unless="digit"),
    gloss(
        "same sum|common difference|same difference|region sum",
        "^ (the|it) value|^ SUM",
        "DEDUCE",
        on=_ANY,
        may="SOLVER",
    ),
    say(HARMLESS, "^ subject? BULB? MAY (~CONSECUTIVE|~SORT|~INCREASE ~by (~NUMBER|~ONE)) $", on="THERMO"),
    say(HARMLESS, "SUM MAY GIVEN", on="CAGE"),
    say(HARMLESS, "^ SOME (SUM|CLUE) be NOT GIVEN $", on="GRID CAGE OUTSIDE"),
    say(
        HARMLESS,
        "^ (NOT (all|each)|SOME) subject (NOT? have (SUM|CLUE) GIVEN?|(SUM|CLUE) NOT? be NOT? GIVEN) $",
        on="CAGE",
        may="MAY",
    ),
    say(HARMLESS, _UNCLUED, "MAY SUM ANYTHING?|DEDUCE", on="CAGE", may="SUM SOLVER", unless="digit value"),
    gloss("sum|killer", _UNCLUED, NO_REPEAT, on="CAGE", may="ONLY MAY"),
    say(HARMLESS, "^ SOME subject ~be ~GRID|^ be ~SOME subject GRID?", on=ANY_MARKS, may="SOME GRID"),
    say(HARMLESS, "^ IF TWO? UNMARKED", "MAY", on="DOT X V", may=f"{_PAIR_FACTS} BETWEEN IF", keep="NOTHING"),
    say(HARMLESS, "MAY OTHER subject NOT GIVEN", on=ANY_MARKS),
    gloss("arrow", "^ EXCLUDING (CIRCLE|BULB) ITSELF? $", on="ARROW"),
    say(HARMLESS, "BETWEEN SET", "MAY", "EITHER COLOUR_WORD|COLOUR OR COLOUR", on="DOT", may="EITHER"),
    say(HARMLESS, "^ BETWEEN? SET MAY (joined|marked|have|be) EITHER? subject subject $", on="DOT"),
    say(
        HARMLESS,
        "COLOUR_WORD",
        "ONLY|COSMETIC",
        "show it APART|COSMETIC",
        on="LINE ARROW CAGE",
        may="DIFFERENT ONLY COSMETIC",
    ),
    gloss("renban", "MAY CONSECUTIVE? ORDER $", on="LINE"),
    say("different digits", NO_REPEAT, "SURROUND", on="CIRCLE DOT", may="MAY", keep="NOTHING", args="4"),
    say("length", "LENGTH", on=_DRAWN, keep="LENGTH"),
    say("decoration", "COSMETIC", on=ANY_MARKS, may="COSMETIC ONLY GRID MAY SOLVE HELP SUDOKU", unless="digit value"),
    say(
        "may repeat",
        "MAY ~REPEAT|REPEAT ~MAY",
        on=_ANY,
        may="OR SEGMENT SUM GROUP EITHER TYPE SHAFT",
        never="SUM (=to|=of)",
    ),
    gloss("digits|sudoku|rows and columns", "NORMAL SIZE? SUDOKU RULES NOT APPLY"),
    gloss(
        "arrow",
        "^ (CIRCLE|BULB) ITSELF? (be NOT (SEGMENT|INCLUDING)|EXCLUDING|NOT (HOW_MANY|CONTRIBUTE)) SUM? $",
        on="GRID ARROW",
    ),
    say(HARMLESS, "ABSENCE", "NOT show (ANYTHING|INFORMATION)", on=_ANY, may="CLUE OR SOLVER"),
    say(HARMLESS, "^ NOTHING be INFORMATION", "UNMARKED|NOT", on=_ANY, may="ROW COLUMN OR CLUE QUESTION TWO ADJACENT"),
    say(HARMLESS, "^ (COLOUR|LARGE|GIVEN) digit be GIVEN $", never="^ COLOUR digit be GIVEN CLUE"),
    say(HARMLESS, "^ CLUE? subject be NOT SEGMENT SOLVE $", on="OUTSIDE"),
    say(HARMLESS, "^ subject? each (with|have) the (SUM|DIFFER|value) $", on="LINE", never="^^ =subject"),
    say(
        "decoration", "SHADING", "COSMETIC", on="SHADED", may="COSMETIC ONLY GRID MAY SOLVE HELP", unless="digit value"
    ),
    gloss("clone", "^ NOT (ROTATE|REFLECT|OR)+ MAY? $", on="GRID SHADED CAGE"),
    say(HARMLESS, "^ subject (with)? NOT (digit|CLUE|SUM) have NOT SUM $", on="CAGE"),
    say(HARMLESS, "^ MAY SKIP (digit|value) $", on="GRID THERMO"),
    say(HARMLESS, "^ subject have (CLUE|LETTER) HELP? COSMETIC SOLVER? $", on=_DRAWN),
    gloss("arrow", "^ subject that OVERLAP SAME? CIRCLE (have SAME SUM|SUM SEPARATELY) $", on="ARROW"),
    gloss("arrow", "^ CIRCLE (BOUND|MULTIPLE|SOME|TWO) subject SUM each subject SEPARATELY? $", on="ARROW"),
    gloss(
        "thermo|slow thermo", "subject (DIVIDE|BRANCH)", "each BRANCH INCREASE", on="THERMO", may="IF SEPARATELY BULB"
    ),
    gloss("sandwich", "^ SET MAY ANY_ORDER $", on="GRID OUTSIDE"),
    gloss("x-sum", "^ FIRST digit (WORTH|be) ONE (X|VARIABLE) digit $", on="GRID X OUTSIDE"),
    gloss("zipper", "SORT LONG|LONG SORT", "TWO SAME SUM $", on="LINE", may="IF EQUIDISTANT CENTRE"),
    say(
        HARMLESS,
        "NOT INFORMATION",
        "^ IF ... (UNMARKED|NOT subject)",
        on=f"GRID {_SPOTS}",
        may=f"{_PAIR_FACTS} BETWEEN SOLVER WHETHER NOT",
    ),
    gloss("region sum|equal segments|dot segments", "^ SEGMENT SUM be SUM digit SEGMENT $", on="GRID LINE"),
    say(HARMLESS, "^ NOT (SUM|CLUE) be GIVEN $", on="CAGE"),
    say(
        HARMLESS,
        "DEDUCTION",
        "GIVEN",
        may="MAY CLUE SOLVER REQUIRED NEXT MOVE SOLVE GRID CORRECT ONLY FOG",
        unless="digit",
    ),
    gloss(
        "thermo|slow thermo", "^ (SMALLEST digit subject? be in BULB|BULB subject? (be|have) SMALLEST) $", on="THERMO"
    ),
    say(HARMLESS, "^ subject joined CENTRE of (ORTHOGONAL|OR|DIAGONALLY)* ADJACENT? cell $", on=_DRAWN),
]
