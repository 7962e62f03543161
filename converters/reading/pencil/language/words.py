"""The closed vocabulary of pencil puzzles, in the form that `language.vocabulary` describes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from converters.reading.pencil.names import GENRES

NUMBERS = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
"""The symbols of the small numbers, in words or figures."""

WORDS = {
    # Quiet words.
    "the": "the|a|an|this|these|those|its|their|such|said|respective|corresponding|own|following|that cell's",
    "it": "it|they|them|they're|it's|you|you're|your|the solver",
    "must": "must|should|will|shall|have to|has to|need to|always|do|does|required to|exactly|precisely|directly"
    "|immediately|also|additionally|in addition|furthermore|moreover|finally|note|note that|then|just|here|anywhere"
    "|in this puzzle|together|itself|themselves|there|as usual|please|simply|already|the goal is|the aim is"
    "|the objective is|your task is|the task is|your goal is|conditions are true|way|in such a way|away|thus",
    "be": "be|is|are|being|been|as|become|remain|stay|exist|present|appear|occur"
    "|lie in|lie on|lie within|located|situated|belong|found",
    "have": "have|has|having|contain|hold|form|make|make up|consist|create|leave|leave behind|take|get|produce|house",
    "show": "show|indicate|give|tell|denote|represent|mean|specify|state|say|provide|equal to|=|correspond|describe"
    "|reveal|signify|determine",
    "cell": "cell|space|field|spot",
    "marked": "marked|outlined|bold|boldly|thick|thickly|heavy|bordered|bounded|called|known as",
    "in": "in|on|within|at|into|upon|onto|among|for|over|across|inside of",
    "of": "of",
    "by": "by|via|using",
    "to": "to|towards|toward",
    "from": "from",
    "with": "with",
    "than": "than",
    "that": "that|which|whose|where|what|when|whenever|if|while",
    "and": "and|&|as well as",
    "but": "but|however|whereas|though|although|yet",
    "so": "so|so that|such that|therefore|in other words|i e|ie|that is ,|meaning|this means",
    "comma": ",",
    "colon": ":",
    "semicolon": ";",
    "dash": "-",
    "slash": "/",
    "decoration": "*|#|~|_",
    "OPEN": "(|[",
    "CLOSE": ")|]",
    # Logic.
    "NOT": "not|no|never|cannot|can't|cant|don't|doesn't|aren't|isn't|mustn't|may not|can not|may never|can never"
    "|not allowed|not permitted|forbidden|without|none|neither|nowhere|avoid",
    "MAY": "may|can|could|might|allowed|permitted|possible|possibly|free to",
    "NEED_NOT": "need not|not necessarily|aren't necessarily|not need to|don't need to|doesn't need to|not have to"
    "|don't have to|doesn't have to|not required|no need|may or may not|not all|not every|optional",
    "OR": "or|nor|and / or",
    "EITHER": "either",
    "BOTH": "both",
    "EVERY": "all|all of|per|every|each|entire|entirely|whole|completely|fully|wholly|totally",
    "ALTERNATE": "every other|every second",
    "ANY": "any|arbitrary",
    "SOME": "some|some of|several|certain",
    "ONLY": "only",
    "OTHER": "other|another|each other|one another|others|elsewhere",
    "REST": "remaining|rest|leftover",
    "ONCE": "once|one time|only once",
    "TWICE": "twice|more than once",
    "AT_LEAST": "at least",
    "AT_MOST": "at most|up to|no more than|maximum of",
    "MORE": "more|multiple",
    "EVEN": "even",
    "SAME": "same|identical|equal|matching|match|congruent|alike|like|equally|equivalent|counterpart|twin|partner",
    "DIFFERENT": "different|differ|distinct",
    "INCLUDING": "including|include|inclusive|plus",
    "EXAMPLE": "e g|eg|for example|for instance|example",
    # Grids and places.
    "NORMAL": "normal|standard|classic|regular|usual|ordinary|plain|vanilla|traditional|basic",
    "RULES": "rule|ruleset|apply|follow|solve|instruction",
    "GRID": "grid|board|puzzle|diagram",
    "SQUARE": "square",
    "ROW": "row",
    "COLUMN": "column",
    "REGION": "region|area|room|zone|polyomino|polyominoes|territory",
    "GROUP": "group|block|mass|cluster|network|piece|component|set|range",
    "RUN": "run|sequence|stretch|string|consecutive|unbroken|uninterrupted",
    "EDGE": "edge|side|border|boundary|perimeter",
    "CORNER": "corner|point of contact",
    "CENTRE": "centre|center|middle|midpoint",
    "DOT": "dot|vertex|vertices|grid point|gridpoint|lattice point",
    "GRID_LINE": "grid line|gridline|dotted line|dashed line|cell border|cell boundary",
    "ALONG": "along",
    "OUTSIDE": "outside|outer|around the grid|beside the grid|exterior|margin|above the grid|top of the grid",
    "INSIDE": "inside|interior|enclose",
    "ORTH": "orthogonal|orthogonally|edge to edge|edgewise"
    "|four directions|four orthogonal directions|cardinal|up , down , left and right|up , down , left or right",
    "HORIZONTAL": "horizontal|horizontally",
    "VERTICAL": "vertical|vertically",
    "DIAG": "diagonal|diagonally",
    "ADJACENT": "adjacent|neighbouring|neighboring|neighbour|neighbor|next to|beside|side by side|touch"
    "|adjoin|bordering",
    "SHARE": "share|common",
    "AROUND": "around|surround|round",
    "BETWEEN": "between|separate|apart",
    "FLANK": "either side|on either side|each side|both sides|before and after|before / after|previous and next"
    "|next and previous|preceding and following|before and the cell after",
    "ONE_FLANK": "before or after|before and / or after|previous or next|next or previous|previous and / or next"
    "|next and / or previous|before or immediately after|before or just after|before or the cell after",
    "NEXT": "next|nearest|first|closest|starting",
    "BEFORE": "before|preceding|earlier|previous",
    "DIRECTION": "direction|vantage point|viewpoint",
    # What is drawn and placed.
    "CLUE": "clue|number|digit|value|hint|integer|numbered|symbol|label",
    "LETTER": "letter",
    "REPLACE": "replace|stand for|substitute|encode|encrypt",
    "WRONG": "wrong|false|lie|liar|lying|incorrect|untrue",
    "POSITIVE": "positive|nonzero|non zero",
    "UNKNOWN_WORD": "unknown|unspecified",
    "GIVEN": "given|shown|indicated|provided|printed|specified|stated",
    "QUESTION": "?|question mark",
    "ARROW": "arrow|point",
    "CIRCLE": "circle|pearl|stone",
    "WHITE_CIRCLE": "white circle|white pearl|white stone|unshaded circle|hollow circle",
    "BLACK_CIRCLE": "black circle|black pearl|black stone|shaded circle|filled circle",
    "SHADE": "shade|blacken|paint|darken|shade in",
    "SHADED": "shaded|black|blackened|painted|dark|wall|sea|ocean|river|stream|water|shading",
    "UNSHADED": "unshaded|white|unpainted|non black|non shaded|not shaded cells|land",
    "GREY": "grey|gray",
    "COLOUR": "colour|color",
    "EMPTY": "empty|blank|vacant|free|unnumbered|unclued",
    "ISLAND": "island",
    "CAVE": "the cave|a cave",
    "DYNASTY": "dynasty",
    "TETROMINO": "tetromino|tetrominoes",
    "LETTERS": "l , i , t , or s|l , i , t or s|l , i , t , and s|l , i , t and s|l , i , t , s",
    "SHAPE": "shape|type|kind",
    "TURNED": "rotation|reflection|rotate|reflect|mirror|mirror image|orientation|flip",
    "REGARDLESS": "regardless|considered|treated|irrespective|ignoring",
    "RECTANGLE": "rectangle|rectangular",
    "STAR": "star",
    "LAMP": "light|lamp|bulb|light bulb|lightbulb",
    "LIT": "illuminate|lit|lit up|shine|lighted|illumination",
    "TENT": "tent",
    "TREE": "tree",
    "MINE": "mine|bomb",
    "BUILDING": "building|tower",
    "HEIGHT": "height|tall",
    "TALLER": "taller|higher|larger|bigger|greater",
    "SHORTER": "shorter|lower|smaller",
    "HIDE": "hide|hidden|obscure|obstruct|blocked|blocking|block the view|conceal|stop|until|hit|behind|in front",
    "LOOP": "loop|closed loop|closed path|circuit|cycle",
    "LOOPS": "loops",
    "PATH": "path",
    "LINE": "line|segment|line segment",
    "SIMPLE": "non intersecting|nonintersecting|non crossing|non branching|non self intersecting"
    "|non overlapping|closed|continuous|self avoiding",
    # What is done.
    "DRAW": "draw|drawn|trace",
    "PLACE": "place|put|fill|fill in|insert|write|locate|find|add|pitch|enter",
    "DIVIDE": "divide|split|partition|cut|dissect|division",
    "VISIT": "visit|pass|through|go|goes|going|travel|use|occupy|cover|part of|traverse|entering|move|continue|proceed",
    "CROSS": "cross|crossing|intersect|intersection|overlap|span|extend",
    "BRANCH": "branch|branch off|fork|loose end",
    "TURN": "turn|bend|change direction|right angled turn"
    "|90 turn|90 degree turn|right angle|90 degrees|right angle turn",
    "STRAIGHT": "straight|straight on|straight ahead",
    "CONNECTED": "connect|contiguous|join|link|interconnected|reach|reachable|attach",
    "PAIR": "pair|pair up|pair off|one to one|1 to 1|tied|assigned|associated",
    "COUNT": "how many|number of|amount of|count|amount|quantity|many",
    "TOTAL": "total|sum|combined|altogether|overall",
    "SIZE_WORD": "size|sized",
    "LENGTH": "length|long",
    "SEE": "see|seen|visible|look|view|line of sight|sight",
    "REPEAT": "repeat|duplicate",
    "ORDER": "order",
    "LATIN": "latin square",
    "N": "n",
    # Remarks.
    "CHECK": "answer check|answer checker|solution check|solution checker|checker|answer key|auto check|autocheck",
    "CHECK_WORD": "automatic|automatically|green|blue|red|accept|expect|require|need|trigger|activate|work|tool|mode"
    "|mark|correct|solution|answer|enabled|success|message",
    "GREETING": "good luck|have fun|enjoy|happy solving|thanks for playing|thanks for solving",
}


def entries() -> Iterator[tuple[str, str, Any]]:
    """Every phrase with its symbol and value."""
    for symbol, phrases in WORDS.items():
        yield from ((phrase, symbol, None) for phrase in phrases.split("|"))
    yield from ((symbol.lower(), symbol, value) for value, symbol in enumerate(NUMBERS))
    yield "single", "ONE", 1
    for key, genre in GENRES.items():
        yield from ((phrase, "GENRE", key) for phrase in genre.phrases.split("|"))
