"""The English of rules about digits and marks."""

from cluegraph.targets import EVEN, ODD, Except, Family

NOUNS = {
    "LINE": "",
    "THERMO": "thermo",
    "ARROW": "arrow",
    "CAGE": "killer",
    "DOT": "",
    "CIRCLE": "",
    "SQUARE": "",
    "DIAMOND": "",
    "X": "",
    "V": "",
    "SIGN": "inequality",
    "OUTSIDE": "",
    "DIAGONAL": "diagonal",
    "SHADED": "",
    "CELLS": "",
    "PICTURE": "",
}

VALUES = {
    "ONE": {1: "one|single"},
    "TWO": {2: "two|pair|pair of"},
    "NUMBER": {
        0: "zero", 3: "three|trio|triple|triplet", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine",
        10: "ten", 11: "eleven", 12: "twelve", 13: "thirteen", 14: "fourteen",
        15: "fifteen", 16: "sixteen", 20: "twenty",
    },
    "NOT": {
        True: "not|no|non|never|cannot|can't|cant|don't|dont|doesn't|aren't|isn't|mustn't|won't|without|none|neither"
        "|may not|can not|may never|can never|not allowed to|not permitted to|forbidden to|without any",
    },
    "SORT": {
        EVEN: "even", ODD: "odd", Family("prime"): "prime", Except(Family("prime")): "non prime|nonprime",
        Family("square"): "square number|perfect square", Family("triangular"): "triangular",
    },
    "ORDINAL": {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth", 9: "ninth"},
    "LEVEL": {"low": "low", "middle": "medium|mid|middling|mid range", "high": "high"},
    "VARIABLE": {letter.upper(): f"{letter}|{letter}th|{letter} th" for letter in "nyzsmk"},
    "SHADE_OF": {"light": "light|pale|lighter", "dark": "dark|darker|deep"},
    "COLOUR": {
        "black": "black", "white": "white", "grey": "grey|gray|silver", "red": "red|crimson|maroon",
        "orange": "orange|amber", "peach": "peach|beige|salmon|tan", "brown": "brown|bronze", "yellow": "yellow",
        "gold": "gold|golden", "green": "green|lime|lime green|sage green",
        "teal": "teal|turquoise|cyan|aqua|mint", "blue": "blue|navy",
        "purple": "purple|violet|indigo", "lavender": "lavender|lilac|mauve", "pink": "pink|magenta|fuchsia",
    },
}  # fmt: skip

WORDS = {
    # Quiet words.
    "the": "unattached|any given|whichever|one of the following sets|partial|the|a|an|any|this|these|those|its|their"
    "|such|said|respective|corresponding|particular|relevant|certain|associated|appropriate|specific|individual|own"
    "|of the following|following|given that",
    "each": "each|every|per",
    "all": "all|all of|entire|whole|complete|full|both",
    "it": "it|they|them|these digits|those digits|these cells|they're|it's",
    "must": "really|still|etc|and so on|and vice versa|vice versa|direct|consistently|in total|assuming that|already"
    "|either way|normally|usually|freely|generally|similarly|likewise|as well|too|actually|again|remember"
    "|in other cases|indeed|naturally|in this case|at all|each time|everywhere|must|should|will|shall|have to|need to"
    "|always|do|does|required to|strictly|exactly|precisely|directly|immediately|numerically|simply|together"
    "|respectively|also|additionally|in addition|furthermore|moreover|further|finally|note|note that|please note|n b"
    "|nb|as usual|as normal|here|in this puzzle|in the puzzle|then|just|exact|to be clear|for clarity"
    "|for clarification|clarification|for the avoidance of doubt|in value|of course|necessarily",
    "be": "behave like|behave as|was|were|would be|considered|be|is|are|being|been|act as|act like|function as"
    "|serve as|there|as|like|constitute|become|get",
    "have": "using|made up of|made of|made from|enclose|belong to|goes|follow from|fall|yields|emerges|extend|have|has"
    "|having|contain|hold|include|form|make|make up|comprise|consist|consist of|use|take|feature|create|filled with"
    "|produce|yield|result in|sit|located|situated|found|written|go|appear|occur|present|exist",
    "show": "defined|is defined as|correspond|known as|called|show|indicate|give|gives|tell|tell you|denote|represent"
    "|mean|signify|specify|display|state|say|provide|equals|equal to|=|must equal|will equal|should equal|to equal"
    "|equal the|equal a|equals to|correspond to|determine|describe|identify|refer to|mark|marks",
    "marked": "pointing out of|coming out of|leading from|leaving|main|continuous|thicker|thinner|curved|given by"
    "|surrounded by a dashed line|bold outlined|heavy|round|marked|indicated|highlighted|drawn|outlined|bold|boldly"
    "|thick|thickly|dashed|dotted|bordered|denoted|specified|printed|delineated|solid|hollow|opaque|filled|open|thin"
    "|labelled|labeled|depicted|wide|narrow",
    "digit": "digit|number|numeral|integer|entry|contents",
    "value": "value|amount",
    "cell": "elements|cell|space",
    "joined": "adjoin|joined|join|separated|separate|connected|connect|connecting|linked|link|attached|adjoining"
    "|across|on either side of|either side of|on both sides of|on each side of|to either side of|on opposite sides of"
    "|straddling",
    "in": "in|on|within|inside|inside of|along|at|into|upon|onto|among|throughout|anywhere|somewhere|for|under",
    "of": "of",
    "by": "by|via",
    "to": "to|towards|toward|up to",
    "from": "from",
    "with": "with",
    "than": "than",
    "that": "that|which|whose|where|what|wherein|in which",
    "and": "plus the following|and|&|as well as|along with",
    "but": "but|however|while|whilst|whereas|though|although",
    "so": "so|so that|such that|in such a way that|thus|therefore|hence",
    "comma": ",",
    "colon": ":",
    "semicolon": ";",
    "dash": "-",
    "slash": "/",
    "ellipsis": "..|...",
    "chess": "chess|in chess|as in chess",
    "place": "place|put|enter|fill|fill in|write|insert|input|assign",
    "shape": "shape|symbol|marking|marker",
    "decoration": "*|#|~|[ ]|_",
    "OPEN": "(|[|{",
    "CLOSE": ")|]|}",
    # Logic.
    "MAY": "allow|allows it|permit|would|might or might not|may still|may|can|could|might|allowed to|permitted to"
    "|free to|able to|possibly|may or may not|can be|allowed|permitted|not necessarily|need not|not need to"
    "|don't need to|not have to|don't have to|not required to|aren't necessarily|do not necessarily|potentially",
    "OR": "or|nor|and / or",
    "EITHER": "either",
    "IF": "if|when|whenever|wherever",
    "ONLY": "may only|can only|could only|only",
    "OTHER": "other|another|each other|one another|the other|others",
    "ITSELF": "itself|themselves",
    "SOME": "some|several|various",
    "ONCE": "once|one time|once each|only once|once only|once and only once|one each|one of each|one copy|one instance",
    "TWICE": "more than once|multiple times",
    "AT_LEAST": "at least|minimum of|a minimum of|>=|greater than or equal to|equal to or greater than|atleast",
    "AT_MOST": "at most|maximum of|a maximum of|<=|less than or equal to|lower than or equal to"
    "|smaller than or equal to",
    "OR_MORE": "or more|or greater|or higher|or larger|or above|or bigger",
    "OR_LESS": "or less|or fewer|or lower|or smaller|or below",
    "MORE": "more|greater|larger|higher|bigger|taller|exceed",
    "LESS": "less|fewer|smaller|lower|lesser|shorter",
    "LARGEST": "highest valued|largest|highest|greatest|biggest|maximum|max",
    "SMALLEST": "smallest|lowest|minimum|min",
    "THAT_IS": "; that is|, that is ,|i e|ie|that is to say|in other words|equivalently|meaning|meaning that"
    "|this means|which means|that means|that is ,|put another way|aka|a k a|namely|in short",
    "EXAMPLE": "e g|eg|example|for example|for instance|as an example|such as|ex|for eg",
    "IF_GIVEN": "if given|where given|when given|if provided|if present|if any|if shown|if one is given|if it is given"
    "|if there is one|where provided|when provided|where present|when present|if specified|where shown|if it exists"
    "|if one exists|if indicated|if available|if known|if one is provided|if one is present|if it has one|if visible",
    "IF_ALLOWED": "if allowed|if permitted|where allowed|where permitted|as allowed|as permitted|if otherwise allowed"
    "|when allowed|subject to|if legal|if possible|where possible|if necessary|as long as|provided that|so long as",
    "DEDUCE": "must determine|must deduce|has to be deduced|needs to be determined|is to be determined"
    "|to be determined|must be determined|to be deduced|must be deduced|to be discovered|must be discovered"
    "|has to be determined|to be found|determined by|deduced|deduce|unknown|for you to determine|to determine|work out",
    "SOLVER": "solver|you|player|your",
    # The grid.
    "SUDOKU": "sudoku|suduko|soduku|sodoku|sudoko",
    "NORMAL": "plain|normal ish|normalish|normal|standard|classic|regular|usual|traditional|ordinary|basic|typical"
    "|classical|vanilla|conventional",
    "IRREGULAR": "irregular|jigsaw|irregularly|irregularly shaped",
    "LATIN": "latin square",
    "RULES": "rule|constraint|ruleset|restriction|condition|variant|logic|instruction",
    "APPLY": "hold true|are in play|apply|in effect|follow|obey|in place|in force|satisfy",
    "GRID": "grid|puzzle|board",
    "ROW": "row",
    "COLUMN": "column|col",
    "BOX": "box|region|block|nonet|subgrid|sub grid",
    "AREA": "area|zone|section",
    "BORDER": "border|boundary|edge",
    "EMPTY": "empty|blank",
    "POSITION": "arrangement|relative location|relative cell|same cell of|spot within|position|location"
    "|relative position|spot in|placement",
    "ADJACENT": "consecutive cell|neighbourhood|neighborhood|adjacent|neighbouring|neighboring|neighbour|neighbor"
    "|next to|successive|sequential|consecutive cells|side by side|contiguous|beside|bordering|consecutively placed"
    "|subsequent|in a row along|in a row on",
    "ORTHOGONAL": "orthogonal|orthogonally|horizontally or vertically|vertically or horizontally"
    "|horizontally and vertically|vertically and horizontally",
    "SHARE_EDGE": "share an edge|share a side|share a border|share a common edge",
    "DIAGONALLY": "at a corner|at the corners|at their corners|diagonally",
    "HORIZONTAL": "horizontal|horizontally",
    "VERTICAL": "vertical|vertically",
    "TOUCH": "touch",
    "SURROUND": "surround|around",
    "KNIGHT": "knight",
    "KING": "king",
    "QUEEN": "queen",
    "BISHOP": "bishop",
    "MOVE": "going|continuing|running|heading|move|step|travel|moves away",
    "APART": "apart|away",
    "DISTANCE": "distance|far|equally far|distant",
    "EQUIDISTANT": "equidistant|equal number of steps|equal distance|same distance|equally distant|equally spaced",
    "DIRECTION": "direction|side|way|vantage point|viewpoint|perspective",
    "ABOVE": "above|over",
    "BELOW": "below|beneath|underneath",
    "LEFT": "left most|left|leftmost|left hand",
    "RIGHT": "right|rightmost|right hand",
    "TOP": "top|upper|topmost|uppermost",
    "BOTTOM": "bottom|down|downwards|downward|bottommost",
    "CORNER": "corner|intersection|vertex|vertices",
    "CENTRE": "centre|center|central|middle|midpoint|centermost|centremost",
    "END": "flat end|end|endpoint|end point|tip|extremity",
    "START": "start|begin|beginning",
    "FIRST": "first|nearest|closest",
    "NEXT": "before|after|next|previous|preceding|prior",
    "THROUGH": "through|thru",
    "VISIT": "visit|pass|passes through|pass through|go through|run through|travel through|traverse|occupy|enters",
    "REENTER": "re enter|reenter|re entry|revisit|exit|leave",
    "BETWEEN": "between|in between|sandwiched|sandwiched between|inbetween|intermediate",
    "PLUS": "+|plus",
    # Marks.
    "LINE": "line|stripe",
    "THERMO": "thermo|thermometer|thermos",
    "BULB": "circular bulb|circular end|bulb|round bulb|round end|rounded end|bulbous end|base",
    "ARROW": "arrow|arrow's",
    "SHAFT": "shaft|stem|arm|arrowhead|head|body",
    "PILL": "pill|oval|capsule|lozenge",
    "CAGE": "dotted region|dashed region|dashed area|dotted area|dashed box|dashed outline|cage",
    "DOT": "dot|spot",
    "CIRCLE": "circle|disc|disk|bubble",
    "SQUARE": "square",
    "DIAMOND": "diamond",
    "X": "x|xs|xes|xth|x th",
    "V": "v|vs",
    "SIGN": "greater than and less than sign|less than or greater than sign|inequality|inequality sign"
    "|inequality symbol|greater than sign|greater than symbol|less than sign|>|<|chevron|> sign|< sign|> symbol"
    "|inequality clue",
    "OUTSIDE": "along the edge|around the edge|outside|outside the grid|outside of the grid|outer clue|around the grid"
    "|outside grid|external clue|outside the puzzle|beside the grid",
    "DIAGONAL": "diagonal path|straight diagonal line|main marked diagonal|negative or positive diagonal"
    "|positive or negative diagonal|positive and negative diagonal|negative and positive diagonal|diagonal"
    "|main diagonal|long diagonal|principal diagonal|major diagonal|positive diagonal|negative diagonal|diagonal line",
    "SHADED_ADJECTIVE": "shaded|coloured|colored",
    "COLOUR_WORD": "colour|color",
    "CLUE": "clue|label|hint",
    "GIVEN": "given|shown|provided|displayed|visible|listed|stated|revealed",
    "POSSIBLE": "existing|possible|potential",
    "SMALL": "small|little|tiny",
    "LARGE": "large|big",
    "POINT": "point|pointy|pointed|pointing",
    "QUESTION": "?|question mark",
    # Relations.
    "SUM": "sum|add|add up|total|sum up|totalling|totaling|summation|added together|sum total",
    "PRODUCT": "product|multiply|multiplied|multiplication",
    "AVERAGE": "average|arithmetic mean|the mean",
    "DIFFER": "differ|difference|absolute difference|gap",
    "DIFFERENT": "different|distinct|unique|vary",
    "SAME": "same|identical|alike|matching|match|constant|common|equally|equivalent|equal",
    "REPEAT": "repeat|repetition|duplicate|recur|reappear|duplication",
    "CONSECUTIVE": "consecutive|consecutively",
    "NON_CONSECUTIVE": "nonconsecutive|non consecutive",
    "NO_REPEATS": "no gaps or repeats|no repeats or gaps|without gaps or repeats|nonrepeating|non repeating"
    "|non repeated|unrepeated",
    "ANY_ORDER": "arranged in any order|either way round|can be rearranged|may be rearranged|when rearranged"
    "|can be reordered|can be arranged|may be in any order|can be in any order|may appear in any order"
    "|can appear in any order|which may be in any order|may be arranged in any order|can be arranged in any order"
    "|may be placed in any order|can be placed in any order|not in any particular order|indeterminate order"
    "|regardless of their position|regardless of position|any sequence order|in no order|any order|some order"
    "|either order|arbitrary order|random order|no particular order|any arrangement|not necessarily in order"
    "|not necessarily in that order|not necessarily in sequence|regardless of order",
    "ORDER": "order|arranged|ordered",
    "GROUP": "set|group|run|sequence|string|series|collection|stretch|class|residue class|category|range",
    "SEGMENT": "segment|part|portion|piece",
    "DIVIDE": "division|divide|split|cut|break|broken|partition|subdivide|divided up",
    "RATIO_WORD": "ratio relationship|ratio|proportion",
    "DOUBLE": "double|twice|two times|2 times",
    "HALF": "half",
    "TIMES": "times|time",
    "HOW_MANY": "how many|number of|count|how often|amount of|quantity of|total number of",
    "INCREASE": "increase|ascend|rise|grow|go up|get larger|get bigger",
    "DECREASE": "decrease|descend",
    "STAY": "stay the same|remain the same|stay equal|remain equal|stay constant|remain constant|stay same",
    "ALTERNATE": "alternate|alternately",
    "PARITY": "parity|oddness",
    "POLARITY": "polarity",
    "MULTIPLE": "integer multiple|whole multiple|exact multiple|multiple|divisible|evenly divisible",
    "REMAINDER": "remainder|residue|modulo|mod|modulus",
    "ARITHMETIC": "arithmetic",
    "READ": "read",
    "FORWARDS": "forward|forwards|back and forth|front to back",
    "BACKWARDS": "backward|backwards|reverse|back to front|reversed",
    "OPPOSITE": "opposite|opposing",
    "SEE": "can be seen|could be seen|may be seen|can see|would be visible|see|seen|view|look|visible from",
    "BUILDING": "skyscraper|building|tower",
    "HEIGHT": "height|tall",
    "HIDE": "hide|hidden|obscure|obstruct|blocks the view|block the view|behind|in front of|conceal|block vision",
    "INDEX": "index|indices|indexer",
    "INCLUDING": "including|inclusive|included",
    "EXCLUDING": "excluding|not including|exclusive|not counting",
    "NEGATIVE": "negative constraint|negative",
    "SEPARATELY": "separately|independently|individually",
    "OVERLAP": "overlap|share|intersect",
    "CONCATENATION": "concatenation|concatenate",
    "FACTOR": "factor|divisor",
    "DOMINO": "domino|dominoes",
    "HALF_TURN": "180 degree|180 degrees",
    "ROTATE": "rotate|rotation|rotational|rotationally",
    "SYMMETRIC": "symmetric|symmetrical|symmetry|symmetrically",
    "ENTROPY": "entropic group|entropic set|entropy group|entropic class|entropy class|entropic rank|rank",
    "OUTWARD": "outward|outwards|outward facing|facing outward|facing outwards",
    "INWARD": "inward|inwards|inward facing|facing inward|facing inwards",
    "AS_OFTEN": "that often|that many times|as many times",
    "EQUALS": "equal and inequality sign|equal sign|equals sign|equality sign|= sign",
    "RELATIONSHIP": "relationship|relation|reflect the inequality",
    "REFLECT": "reflect|mirror",
    "COMBINATION": "combination",
    "UNMARKED": "without any marking|without markings|without a dot|with no dot|with no marking|without any mark"
    "|not marked with|no dot between|not separated|not joined|not connected|not linked|not marked|unmarked"
    "|without a marking|without a mark|without marking|aren't separated",
    "TENS": "tens digit|tens place",
    "UNITS": "units digit|ones digit|units place|ones place",
}
