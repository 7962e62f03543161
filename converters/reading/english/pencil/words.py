"""The closed vocabulary of pencil puzzles, in the form that `language.vocabulary` describes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from converters.reading.calls.genres import GENRES, VARIANTS

NUMBERS = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
"""The symbols of the small numbers, in words or figures."""

WORDS = {
    # Words that are dropped.
    "the": "the|a|an|this|these|those|its|their|such|said|respective|respectively|corresponding|own|that cell's"
    "|particular|specific|relevant|individual|your|actual",
    "must": "must|should|will|shall|have to|has to|need to|always|do|does|required to|directly|immediately|also"
    "|additionally|in addition|furthermore|moreover|finally|lastly|note|note that|then|just|here|anywhere|ever"
    "|in this puzzle|together|itself|themselves|there|there's|as usual|please|simply|already|the goal is|the aim is"
    "|the objective is|the object is|your task is|the task is|your goal is|your job is|conditions are true|way"
    "|in such a way|away|thus|following rules|following conditions|following constraints|under the following rules"
    "|according to the following rules|subject to the following rules|as follows|is to|are to|make sure|ensure"
    "|remember|of course|again|still|in the end|at the end|eventually|ultimately|otherwise|necessarily|up|off|out"
    "|at any point|whether|vice versa|and vice versa|too|as well|ends up|following conditions are true",
    "marked": "marked|outlined|bold|boldly|thick|thickly|heavy|heavily|bordered|bounded|delimited|delineated"
    "|black edged|thick lined",
    "decoration": "*|#|~|_",
    # Quiet words.
    "it": "it|they|them|they're|it's|you|you're|the solver|ones|we",
    "exactly": "exactly|precisely",
    "be": "be|is|are|being|been|as|become|remain|stay|exist|present|appear|occur"
    "|located|situated|belong|found|called|known as|sit|stand|be left|is left|are left|that's|serve as|act as",
    "have": "have|has|having|contain|hold|form|make|made|make up|made up|consist|create|leave|leave behind|take|get"
    "|produce|house|comprise|compose|keep|build|receive|carry|feature|obtain|construct|end up with|wants",
    "show": "show|indicate|give|tell|denote|represent|mean|specify|state|say|provide|equal to|equals|=|correspond"
    "|describe"
    "|reveal|signify|determine|refer|list|define|report|express",
    "cell": "cell|space|field|spot|tile|unit square",
    "in": "in|on|within|at|into|upon|onto|among|for|over|across|inside of|out of|throughout",
    "of": "of",
    "by": "by|via|using",
    "to": "to|towards|toward|in order to|so as to",
    "from": "from",
    "with": "with",
    "than": "than",
    "that": "that|which|whose|where|what|when|whenever|if|while|wherever",
    "and": "and|&|as well as",
    "but": "but|however|whereas|though|although|yet",
    "so": "so|so that|such that|therefore|in other words|i e|ie|that is ,|meaning|this means|since|because|hence",
    "comma": ",",
    "colon": ":",
    "semicolon": ";",
    "dash": "-",
    "slash": "/",
    "OPEN": "(|[",
    "CLOSE": ")|]",
    # Logic.
    "NOT": "not|no|never|cannot|can't|cant|don't|doesn't|aren't|isn't|mustn't|may not|can not|may never|can never"
    "|not allowed|not permitted|forbidden|prohibited|without|none|neither|nowhere|avoid|no two|no 2|won't|shouldn't"
    "|disallowed|banned|no pair of|nothing|at no point|non|free of",
    "MAY": "may|can|could|might|allowed|permitted|possible|possibly|free to|able to|ok|okay|fine",
    "NEED_NOT": "need not|needn't|not necessarily|aren't necessarily|not need to|don't need to|doesn't need to"
    "|not have to|don't have to|doesn't have to|not required|no need|may or may not|not all|not every|optional"
    "|not necessary|no requirement",
    "IRRELEVANT": "irrelevant|doesn't matter|does not matter|do not matter|don't matter|not important|unimportant"
    "|immaterial|no information|no restriction|unrestricted|unconstrained|no constraint",
    "OR": "or|nor|and / or",
    "EITHER": "either",
    "BOTH": "both",
    "EVERY": "all|all of|each one|every one|every single|each and every|per|every|each|each of|entire|entirely|whole"
    "|completely|fully|wholly|totally|solely|everything",
    "ALTERNATE": "every other|every second",
    "ANY": "any|any of|arbitrary|arbitrarily",
    "SOME": "some|some of|several|certain|a few|a number of",
    "ONLY": "only",
    "EXCEPT": "except|except for|apart from|other than|unless|besides|excluding",
    "OTHER": "other|another|each other|one another|others|elsewhere|mutually",
    "REST": "remaining|rest|leftover|left over|everything else",
    "ONCE": "once|one time|only once|once and only once",
    "TWICE": "twice|more than once|multiple times",
    "AT_LEAST": "at least",
    "AT_MOST": "at most|up to|no more than|not more than|maximum of",
    "MORE": "more|multiple",
    "EVEN": "even",
    "SAME": "same|identical|identically|equal|matching|match|congruent|alike|like|equally|equivalent|counterpart|twin"
    "|partner",
    "DIFFERENT": "different|differ|distinct|differently",
    "INCLUDING": "including|include|inclusive|plus|incl",
    "ITSELF": "its own cell|their own cell|its own square|the cell itself|the square itself|the clue itself"
    "|the number itself|the clue cell itself|the numbered cell itself|the clue's own cell|the number's own cell",
    "LIKEWISE": "so must|as must|so do|as do|so are|as are|likewise|the same goes for|same for|similarly",
    "EXAMPLE": "e g|eg|for example|for instance|example|such as",
    # Grids and places.
    "NORMAL": "normal|standard|classic|regular|usual|ordinary|plain|vanilla|traditional|basic|classical",
    "RULES": "rule|ruleset|apply|follow|solve|instruction",
    "GRID": "grid|board|puzzle|diagram|playing field",
    "SQUARE": "square",
    "ROW": "row",
    "COLUMN": "column|col",
    "REGION": "region|room|zone|polyomino|polyominoes|territory|section|cage",
    "AREA": "area",
    "GROUP": "group|box|mass|cluster|network|piece|component|set|range|blob|clump|chunk|patch|body",
    "BLOCK": "block",
    "RUN": "run|sequence|stretch|string|consecutive|strip|stripe|chain|streak",
    "EDGE": "edge|side|border|boundary|border line",
    "CORNER": "corner|point of contact|corner to corner",
    "POINT": "point",
    "CENTRE": "centre|center|middle|midpoint|centred|centered",
    "DOT": "dot|vertex|vertices|grid point|gridpoint|lattice point|node",
    "GRID_LINE": "grid line|gridline|dotted line|dashed line|cell border|cell boundary|grid edges|lines of the grid",
    "ALONG": "along",
    "OUTSIDE": "outside|outer|around the grid|beside the grid|next to the grid|exterior|margin|above the grid"
    "|top of the grid|top and left|top and the left|left and top|right and bottom|bottom and right|perimeter|frame"
    "|rim|external|around the board",
    "INSIDE": "inside|interior|enclose|contained",
    "ORTH": "orthogonal|orthogonally|edge to edge|edgewise|side to side|four directions|4 directions"
    "|four orthogonal directions|four cardinal directions|cardinal|cardinally|cardinal directions",
    "HORIZONTAL": "horizontal|horizontally|left and right|left or right|left , right|left / right|left , or right"
    "|left , and right",
    "VERTICAL": "vertical|vertically|up and down|up or down|up , down|up / down|above , below|above and below"
    "|above or below",
    "DIAG": "diagonal|diagonally",
    "KING": "eight directions|8 directions|king's move|kings move|king move",
    "ADJACENT": "adjacent|neighbouring|neighboring|neighbour|neighbor|next to|right next to|beside|touch|adjoin"
    "|bordering|contact"
    "|abut|meet|adjacency|border on",
    "ABREAST": "side by side",
    "SHARE": "share|common",
    "AROUND": "around|surround|round|ring|neighbourhood|neighborhood",
    "BETWEEN": "between",
    "APART": "separate|apart|separated|isolated|cut off|disconnect",
    "FLANK": "either side|each side|both sides|both directions|either direction|both ends|each way|both ways",
    "NEXT": "next|nearest|first|closest|starting",
    "BEFORE": "before|right before|preceding|earlier|previous|prior|beforehand",
    "AFTER": "after|right after|following|subsequent|afterwards|succeeding",
    "DIRECTION": "direction|vantage point|viewpoint|point of view|position|perspective",
    # What is drawn and placed.
    "CLUE": "clue|number|digit|value|hint|integer|numbered|symbol|label|number / s|numeral|numeric|numerical",
    "LETTER": "letter",
    "REPLACE": "replace|stand for|substitute|encode|encrypt",
    "WRONG": "wrong|false|lie|liar|lying|incorrect|untrue",
    "POSITIVE": "positive|nonzero|non zero",
    "UNKNOWN_WORD": "unknown|unspecified",
    "GIVEN": "given|shown|indicated|provided|printed|specified|stated|written|displayed|prefilled|pre filled",
    "QUESTION": "?|question mark",
    "ARROW": "arrow",
    "CIRCLE": "circle|pearl|stone|disc",
    "SHADE": "shade|blacken|paint|darken|shade in|black out|by shading",
    "SHADED": "shaded|black|blackened|painted|dark|darkened|wall|sea|ocean|river|stream|water|shading|shaded in"
    "|blacked out|solid",
    "UNSHADED": "unshaded|white|unpainted|non black|non shaded|land|uncoloured|uncolored|hollow|unblackened|unfilled",
    "GREY": "grey|gray",
    "COLOUR": "colour|color|colour in|color in",
    "ONE_FLANK": "one or both sides|one side or both",
    "ONE_COLOUR": "monochrome|monochromatic|unicolour|unicolor",
    "EMPTY": "empty|blank|vacant|free|unnumbered|unclued|clueless|numberless|open",
    "GAP": "gap",
    "UNVISITED": "unvisited|unused|miss|skip",
    "ISLAND": "island",
    "CAVE": "the cave|a cave",
    "DYNASTY": "dynasty",
    "POOL": "pool|two by two",
    "TETROMINO": "tetromino|tetrominoes|tetris piece|tetris shape",
    "LETTERS": "l , i , t , or s|l , i , t or s|l , i , t , and s|l , i , t and s|l , i , t , s|l / i / t / s",
    "SHAPE": "shape|type|kind",
    "TURNED": "rotation|reflection|rotate|reflect|mirror|mirror image|orientation|flip",
    "REGARDLESS": "regardless|considered|treat|treated|irrespective|no matter|no matter how|ignoring|ignored|regarded"
    "|deemed|disregarding",
    "RECTANGLE": "rectangle|rectangular",
    "STAR": "star",
    "LAMP": "light|lamp|bulb|light bulb|lightbulb|lantern",
    "LIT": "illuminate|lit|lit up|shine|lighted|illumination|lights up|lighting|emit|send|cast|project|radiate|ray"
    "|beam",
    "TENT": "tent",
    "TREE": "tree",
    "MINE": "mine|bomb",
    "SHEEP": "sheep",
    "WOLF": "wolf|wolves",
    "BUILDING": "building|tower",
    "HEIGHT": "height|tall|high|floors|storeys",
    "TALLER": "taller|higher|larger|bigger|greater",
    "SHORTER": "shorter|lower|smaller",
    "HIDE": "hide|hidden|obscure|obstruct|blocked|blocking|conceal|stop|until|till|hit|interrupt|as far as|invisible"
    "|obstacle|unobstructed",
    "BEHIND": "behind|beyond|past",
    "IN_FRONT": "in front",
    "LOOP": "loop|fence|closed loop|closed path|closed line|closed curve|circuit|cycle",
    "LOOPS": "loops",
    "PATH": "path|route",
    "LINE": "line|segment|line segment",
    "SIMPLE": "meandering|winding|non intersecting|nonintersecting|non crossing|non branching|non self intersecting"
    "|non self crossing"
    "|non overlapping|closed|self avoiding",
    "UNBROKEN": "continuous|unbroken|uninterrupted",
    # What is done.
    "DRAW": "draw|drawn|trace",
    "PLACE": "place|determine the position|find the position|determine the location|find the location|select|choose"
    "|complete|decide|identify|arrange|distribute|put|fill|fill in|insert|write|locate|find|add|pitch|mark|plant",
    "ENTER": "enter",
    "REMOVE": "remove|eliminate|delete",
    "DIVIDE": "divide|split|partition|cut|dissect|division|subdivide|carve|break",
    "VISIT": "visit|pass|through|go|goes|going|travel|use|occupy|cover|part of|traverse|move|continue|proceed|thru"
    "|head|step",
    "CROSS": "cross|crossing|intersect|intersection|overlap|span|extend|self intersect|crossover",
    "BRANCH": "branch|fork|loose end|dead end|retrace|revisit",
    "TURN": "turn|bend|change direction|right angled|90 degree|90 degrees|right angle|turn left or right",
    "STRAIGHT": "straight|straight on|straight ahead|straight line",
    "CONNECTED": "connect|contiguous|join|link|interconnected|reach|reachable|attach|connection|connectivity",
    "PAIR": "pair|matched with|matched to|one to one|1 to 1|tied|tie|assigned|assign|associated",
    "COUNT": "how many|number of|amount of|count|amount|quantity|many",
    "TOTAL": "total|sum|combined|altogether|overall|add up|added",
    "SIZE_WORD": "size|sized|how big|how large",
    "LENGTH": "length|long",
    "WIDTH": "width|dimension|side length",
    "SEE": "see|seen|visible|look|view|line of sight|sight|vision|visibility",
    "REPEAT": "repeat|duplicate|repetition",
    "ORDER": "order|unordered",
    "LATIN": "latin square",
    "N": "n",
    # Remarks.
    "CHECK": "answer check|answer checker|solution check|solution checker|checker|answer key|auto check|autocheck",
    "CHECK_WORD": "automatic|automatically|green|blue|red|accept|expect|trigger|activate|work|tool|mode"
    "|correct|solution|answer|enabled|success|message",
    "need": "need|require",
    "GREETING": "good luck|have fun|enjoy|happy solving|thanks for playing|thanks for solving|no guessing is required"
    "|no guessing is needed|no guessing required|has a unique solution|the solution is unique|is a unique solution",
}


def entries() -> Iterator[tuple[str, str, Any]]:
    """Every phrase with its symbol and value."""
    for symbol, phrases in WORDS.items():
        yield from ((phrase, symbol, None) for phrase in phrases.split("|"))
    yield from ((symbol.lower(), symbol, value) for value, symbol in enumerate(NUMBERS))
    yield "single", "ONE", 1
    for key, genre in GENRES.items():
        if key != "regional yajilin":  # It is read as a variant, so that its rules may be spelled out.
            yield from ((phrase, "GENRE", key) for phrase in genre.phrases.split("|"))
    for key, phrases in VARIANTS.items():
        yield from ((phrase, "VARIANT", key) for phrase in phrases.split("|"))
