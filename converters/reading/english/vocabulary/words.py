"""The English of all rules: numbers, colours, quiet words, logic and the grid."""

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
    "ONE": {1: "one|single|singular|sole"},
    "TWO": {2: "two|pair|pair of"},
    "NUMBER": {
        0: "zero", 3: "three|trio|triple|triplet|threesome", 4: "four", 5: "five", 6: "six",
        7: "seven", 8: "eight", 9: "nine",
        10: "ten", 11: "eleven", 12: "twelve", 13: "thirteen", 14: "fourteen",
        15: "fifteen", 16: "sixteen", 17: "seventeen", 18: "eighteen", 19: "nineteen", 20: "twenty",
    },
    "NOT": {
        True: "not|no|non|never|cannot|can't|cant|don't|dont|doesn't|aren't|isn't|mustn't|won't|without|none|neither"
        "|may not|can not|may never|can never|not allowed to|not permitted to|forbidden to|without any"
        "|nowhere|at no point|under no circumstances|shouldn't|couldn't|doesnt|arent|isnt|unable to|forbidden"
        "|prohibited|disallowed|banned|can't ever|cannot ever|free of|must avoid",
    },
    "SORT": {
        EVEN: "even", ODD: "odd", Family("prime"): "prime", Except(Family("prime")): "non prime|nonprime",
        Family("square"): "square number|perfect square", Family("triangular"): "triangular",
    },
    "ORDINAL": {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth", 9: "ninth"},
    "LEVEL": {
        "low": "low|low valued", "middle": "medium|mid|middling|mid range|med|midrange|mid valued|medium sized",
        "high": "high|high valued",
    },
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
    "the": "unattached|any given|whichever|one of the following sets|the|a|an|any|this|these|those|its|their"
    "|such|said|respective|corresponding|particular|relevant|associated|appropriate|specific|individual|own"
    "|of the following|following|given that|target|aforementioned|mentioned|accompanying|affected|involved|concerned"
    "|designated|its own|overall|respective one",
    "each": "each|every|per|every single|each and every|each individual|each one of|every one of|each one",
    "all": "all|all of|entire|whole|complete|full|both",
    "it": "it|they|them|these digits|those digits|these cells|they're|it's|these numbers|those numbers|those cells",
    "must": "really|still|etc|and so on|and vice versa|vice versa|direct|consistently|in total|assuming that|already"
    "|either way|freely|similarly|likewise|as well|actually|again|remember|in other cases"
    "|indeed|naturally|in this case|at all|each time|everywhere|must|should|will|shall|have to|need to|always|do|does"
    "|has to"
    "|required to|strictly|exactly|precisely|directly|immediately|numerically|simply|together|respectively|also"
    "|additionally|in addition|furthermore|moreover|further|finally|note|note that|please note|n b|nb|as usual"
    "|as normal|here|in this puzzle|in the puzzle|then|just|exact|to be clear|for clarity|for clarification"
    "|clarification|for the avoidance of doubt|in value|of course|necessarily|please|in fact|ever|beware|be aware"
    "|keep in mind|bear in mind|recall|reminder|as a reminder|as always|as per usual|important|importantly|lastly"
    "|firstly|secondly|on top of that|specifically|basically|essentially|merely|explicitly|mathematically|p s|ps"
    "|ought to|supposed to|as expected|as standard|by default|at all times|in any case|in all cases|in every case"
    "|in each case|for reference|for convenience|for the record|just to be clear|to clarify|by the way|as ever|now"
    "|in this sudoku|in this variant|numerical|in magnitude|in numerical value|don't forget|do not forget|fyi|too"
    "|extra rule|additional rule|additional constraint|extra constraint|invariably|kindly|make sure|ensure|global"
    "|onward|slightly|pairwise"
    "|globally|imagine|first and foremost|at any stage|at any time",
    "be": "behave like|behave as|was|were|would be|considered|be|is|are|being|been|act as|act like|function as"
    "|serve as|there|as|like|constitute|become|get|work as|operate as|double as|end up|act",
    "have": "using|made up of|made of|made from|enclose|belong to|goes|follow from|fall|yields|emerges|extend|have|has"
    "|having|contain|hold|include|form|make|make up|comprise|consist|consist of|use|take|feature|create|filled with"
    "|produce|yield|result in|sit|located|situated|found|written|go|appear|occur|present|exist|possess|exhibit|house"
    "|encompass|reside|come|constituted of|composed of|comprised of|populated with|populated by|obtained|calculated"
    "|computed|encountered|positioned|made out of|made|taken from|drawn from|formed by|contained|featuring|show up"
    "|turn up|originate|emanate|emerge|stem from|build|went|stand|got|gotten",
    "show": "defined|is defined as|correspond|known as|called|show|indicate|give|gives|tell|tell you|denote|represent"
    "|mean|signify|specify|display|state|say|provide|equals|equal to|=|must equal|will equal|should equal|to equal"
    "|equal the|equal a|equals to|correspond to|determine|describe|identify|refer to|mark|marks|list|symbolize"
    "|symbolise|depict|express|report|tell us|tell the solver|signal|dictate|designate|amount to|come to|work out to"
    "|work out as|evaluate to|define|equal with|equal in value to|equate to|equates|refer|let you know|inform you of"
    "|meant",
    "marked": "pointing out of|coming out of|leading from|leaving|main|continuous|thicker|thinner|curved|given by"
    "|surrounded by a dashed line|bold outlined|heavy|marked|indicated|highlighted|drawn|outlined|bold|boldly|thick"
    "|thickly|dashed|dotted|bordered|denoted|specified|printed|delineated|solid|hollow|opaque|filled|open|thin"
    "|labelled|labeled|depicted|wide|narrow|coming from|coming off|attached to it|translucent|transparent|bright|neon"
    "|wavy|squiggly|curvy|enclosed|bounded|demarcated|bolded|emphasised|emphasized|illustrated|pictured|heavily"
    "|dash lined|dashed line area|overlaid|faint|round|outline|opening",
    "digit": "digit|number|integer|entry|contents|numeric|numeral|digit value",
    "value": "value|amount",
    "cell": "elements|cell|space|grid cell|field",
    "joined": "adjoin|joined|join|separated|separate|connected|connect|connecting|linked|link|attached|adjoining"
    "|across|on either side of|either side of|on both sides of|on each side of|to either side of|on opposite sides of"
    "|straddling|on the two sides of|on the sides of|flanking|flank|on each side|on either side|on both sides|bridged"
    "|divided only by|tied",
    "in": "in|on|within|inside|inside of|along|at|into|upon|onto|among|throughout|anywhere|somewhere|for|under|amongst"
    "|alongside the length of|along the length of|across the length of|along the entire length of|regarding",
    "of": "of",
    "by": "by|via|according to|in accordance with",
    "to": "to|towards|toward|up to",
    "from": "from",
    "with": "with",
    "than": "than",
    "that": "that|which|whose|where|what|wherein|whereby|in which|who",
    "and": "plus the following|and|&|as well as|along with",
    "but": "but|however|while|whilst|whereas|though|although|yet|even though|albeit",
    "so": "so|so that|such that|in such a way that|thus|therefore|hence|consequently|as a result|as a consequence"
    "|accordingly|in such a manner that|in a way that|in a way such that|ensuring that|making sure that",
    "comma": ",",
    "colon": ":",
    "semicolon": ";",
    "dash": "-",
    "slash": "/",
    "ellipsis": "..|...",
    "chess": "chess|in chess|as in chess",
    "place": "place|put|enter|fill|fill in|write|insert|input|assign|fill out|set down|complete the grid|populate",
    "shape": "shape|symbol|marking|marker|roman numeral|icon|glyph",
    "decoration": "*|#|~|[ ]|_",
    "OPEN": "(|[|{",
    "CLOSE": ")|]|}",
    # Logic.
    "MAY": "allow|allows it|permit|would|might or might not|may still|may|can|could|might|allowed to|permitted to"
    "|free to|able to|possibly|may or may not|can be|allowed|permitted|not necessarily|need not|not need to"
    "|don't need to|not have to|don't have to|not required to|aren't necessarily|do not necessarily|potentially"
    "|doesn't have to|doesn't need to|needn't|no need to|isn't necessarily|not always|don't necessarily"
    "|doesn't necessarily|may not necessarily|might not|may also|can also|can still|is possible|it is possible for"
    "|it is possible that|it's possible|it is ok to|it is fine to|are fine|is fine|is ok|are ok|is okay|are okay"
    "|not need|might not necessarily|not guaranteed to|maybe|perhaps|optionally",
    "OR": "or|nor|and / or",
    "EITHER": "either",
    "IF": "if|when|whenever|wherever|in case|where ever|any time|every time|anytime",
    "ONLY": "may only|can only|could only|only",
    "OTHER": "other|another|each other|one another|the other|others|the other one",
    "ITSELF": "itself|themselves",
    "SOME": "some|certain|several|various",
    "ONCE": "once|one time|once each|only once|once only|once and only once|one each|one of each|one copy|one instance"
    "|a single time|one single time|exactly one time",
    "TWICE": "more than once|multiple times|more than one time|twice or more|two or more times|multiple copies"
    "|more than one instance|more than one copy|more than one of the same",
    "AT_LEAST": "at least|minimum of|a minimum of|>=|greater than or equal to|equal to or greater than|atleast"
    "|a min of|equal to or larger than|equal to or higher than|equal or greater than|greater or equal to"
    "|greater than or equal|greater or equal than|larger than or equal to|higher than or equal to"
    "|bigger than or equal to|equal to or more than|more than or equal to|= >|at the least|minimally"
    "|the same as or greater than|the same or higher than|the same or greater than",
    "AT_MOST": "at most|maximum of|a maximum of|<=|less than or equal to|lower than or equal to"
    "|smaller than or equal to|a max of|equal to or less than|equal to or smaller than|equal to or lower than"
    "|less or equal to|less than or equal|at the most|maximally|fewer than or equal to",
    "OR_MORE": "or more|or greater|or higher|or larger|or above|or bigger",
    "OR_LESS": "or less|or fewer|or lower|or smaller|or below",
    "MORE": "more|greater|larger|higher|bigger|taller|exceed",
    "LESS": "less|fewer|smaller|lower|lesser|shorter",
    "LARGEST": "highest valued|largest|highest|greatest|biggest|maximum|max|tallest",
    "SMALLEST": "smallest|lowest|minimum|min|lowest valued|shortest",
    "THAT_IS": "; that is|, that is ,|i e|ie|that is to say|in other words|equivalently|meaning|meaning that"
    "|this means|which means|that means|that is ,|put another way|aka|a k a|namely|in short|this implies|which implies"
    "|implying|which is to say|in effect this means|said differently|stated differently|put differently|simply put"
    "|put simply|in simple terms|viz|or in other words|or equivalently|this is to say|to put it another way|that is :"
    "|since",
    "EXAMPLE": "e g|eg|example|for example|for instance|as an example|such as|ex|for eg|e , g|for ex|to illustrate"
    "|as in the example|by way of example|f e|for exemple",
    "IF_GIVEN": "if at all"
    "|if given|where given|when given|if provided|if present|if any|if shown|if one is given|if it is given"
    "|if there is one|where provided|when provided|where present|when present|if specified|where shown|if it exists"
    "|if one exists|if indicated|if available|if known|if one is provided|if one is present|if it has one|if visible"
    "|where one is given|when one is given|where there is one|when there is one|if one is shown|if it is shown"
    "|if it is provided|if it is present|if displayed|if stated|if marked|if listed|if included|if applicable"
    "|where applicable|when applicable|when shown|where indicated|when indicated|when available|where available"
    "|where specified|when specified|if there is any|if there are any|if it appears|if one appears|should one be given"
    "|when it is shown|when it's shown|when it is given|if it's given|if it's shown|where it is given"
    "|if they are given|if they have one|if existing|if clued|whenever given|if supplied|where known",
    "IF_ALLOWED": "if allowed|if permitted|where allowed|where permitted|as allowed|as permitted|if otherwise allowed"
    "|when allowed|subject to|if legal|if possible|where possible|if necessary|as long as|provided that|so long as"
    "|if they are allowed|if it is allowed|when permitted|if otherwise permitted|where otherwise allowed"
    "|unless forbidden|unless prohibited|unless prevented|unless otherwise restricted|unless restricted"
    "|if not forbidden|if not prohibited|if not otherwise prohibited|if not prevented|within the limits of"
    "|if consistent with|if needed|if required|as necessary|as needed|where legal|providing|insofar as"
    "|to the extent that|provided they|provided it|provided the|provided no|assuming they|assuming the|as far as"
    "|unless they see each other|unless they are in the same row , column or box|unless other rules forbid it"
    "|unless other rules prevent it|unless otherwise forbidden|unless otherwise prohibited|unless sudoku prevents it"
    "|except where forbidden|except as restricted",
    "DEDUCE": "must determine|must deduce|has to be deduced|needs to be determined|is to be determined"
    "|to be determined|must be determined|to be deduced|must be deduced|to be discovered|must be discovered"
    "|has to be determined|to be found|determined by|deduced|deduce|unknown|for you to determine|to determine|work out"
    "|to be worked out|must be worked out|to be figured out|figure out|must figure out|for the solver to determine"
    "|for the solver to find|left to the solver|left for the solver|need to be deduced|need to be determined"
    "|have to be determined|have to be deduced|must be inferred|infer|tbd|undetermined|unspecified|decide"
    "|up to the solver to determine|up to the solver to deduce|up to the solver to figure out|up to you to determine"
    "|up to you to figure out|up to you to find|up to the solver to work out|up to you to work out",
    "SOLVER": "solver|you|player|your|you're|you've|yourself",
    # The grid.
    "SUDOKU": "sudoku|suduko|soduku|sodoku|sudoko",
    "NORMAL": "plain|normal ish|normalish|normal|standard|classic|regular|usual|traditional|ordinary|basic|typical"
    "|classical|vanilla|conventional|common sudoku|customary|default|familiar",
    "IRREGULAR": "irregular|jigsaw|irregularly|irregularly shaped",
    "LATIN": "latin square",
    "RULES": "rule|constraint|ruleset|restriction|condition|variant|logic|instruction",
    "APPLY": "hold true|are in play|apply|in effect|follow|obey|in place|in force|satisfy|are valid here|in play"
    "|enforced|adhere to|comply with|respect|observe|abide by|conform to|fulfil|fulfill|are active|is active"
    "|applicable|applies here|hold here",
    "GRID": "grid|puzzle|board",
    "ROW": "row",
    "COLUMN": "column|col",
    "BOX": "box|region|block|nonet|subgrid|sub grid|sub square|subsquare|sub box|boxed region",
    "AREA": "area|zone|section",
    "BORDER": "border|boundary|edge|border line|boundary line|borderline",
    "EMPTY": "empty|unfilled|blank|left empty|left blank",
    "POSITION": "arrangement|relative location|relative cell|same cell of|spot within|position|location"
    "|relative position|spot in|placement",
    "ADJACENT": "consecutive cell|neighbourhood|neighborhood|adjacent|neighbouring|neighboring|neighbour|neighbor"
    "|next to|successive|sequential|consecutive cells|side by side|contiguous|beside|bordering|consecutively placed"
    "|subsequent|in a row along|in a row on|immediately adjacent|abutting|back to back|one after another"
    "|one after the other|follow each other|follow one another|next door|in succession|consecutive squares"
    "|consecutive positions|adjacently|sequentially connected|successively placed",
    "ORTHOGONAL": "orthogonal|orthogonally|horizontally or vertically|vertically or horizontally"
    "|horizontally and vertically|vertically and horizontally|edge to edge|edgewise|side to side"
    "|horizontally and / or vertically|horizontally / vertically|vertically / horizontally|horizontally nor vertically"
    "|up , down , left or right|up , down , left and right|left , right , up or down|above , below , left or right"
    "|above , below , left and right|in a cardinal direction|by an edge|along an edge",
    "SHARE_EDGE": "share an edge|share a side|share a border|share a common edge|share a common side"
    "|share a common border|with a common edge|with a common side|have a common edge|have a common side|share edge"
    "|with a shared edge|share one edge|touch along an edge|touch at an edge|edge adjacent",
    "DIAGONALLY": "at a corner|at the corners|at their corners|diagonally|corner to corner|by a corner|at a point"
    "|by their corners",
    "HORIZONTAL": "horizontal|horizontally",
    "VERTICAL": "vertical|vertically",
    "TOUCH": "touch|meet|in contact",
    "SURROUND": "surround|around|encircle|encircling",
    "KNIGHT": "knight|knights's|horse|knightsmove",
    "KING": "king",
    "QUEEN": "queen",
    "BISHOP": "bishop",
    "MOVE": "going|continuing|running|heading|move|step|travel|moves away|jump|leap|hop|proceed|reachable|go away"
    "|continue|carry on",
    "APART": "apart|away",
    "DISTANCE": "distance|far|equally far|distant",
    "EQUIDISTANT": "equidistant|equal number of steps|equal distance|same distance|equally distant|equally spaced"
    "|same number of steps|same number of cells away|equal number of cells away|equally far away|equally removed"
    "|same number of spaces|equidistantly|equal steps away",
    "DIRECTION": "direction|side|way|vantage point|viewpoint|perspective",
    "ABOVE": "above|over",
    "BELOW": "below|beneath|underneath",
    "LEFT": "left most|left|leftmost|left hand",
    "RIGHT": "right|rightmost|right hand",
    "TOP": "top|upper|topmost|uppermost",
    "BOTTOM": "bottom|down|downwards|downward|bottommost",
    "CORNER": "corner|intersection|vertex|vertices",
    "CENTRE": "centre|center|central|middle|midpoint|centermost|centremost|mid point|middlemost|center most"
    "|centre most",
    "END": "flat end|end|endpoint|end point|tip|extremity|terminal|terminus|extreme end|far end",
    "START": "start|begin|beginning|break in|origin|starting point",
    "FIRST": "first|nearest|closest|closer|nearer",
    "NEXT": "before|after|next|previous|preceding|prior",
    "THROUGH": "through|thru",
    "VISIT": "visit|pass|passes through|pass through|go through|run through|travel through|traverse|occupy|enters",
    "REENTER": "re enter|reenter|re entry|revisit|exit|leave",
    "BETWEEN": "between|in between|sandwiched|sandwiched between|inbetween|intermediate",
    "PLUS": "+|plus|plus sign|+ sign|plus symbol|pluses",
}
