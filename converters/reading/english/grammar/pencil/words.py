"""The closed vocabulary of pencil puzzles. A word with several senses has several symbols."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from converters.reading.calls.genres import GENRES, VARIANTS
from converters.reading.calls.rule import Token
from converters.reading.english.grammar.chart import Word
from converters.reading.english.lexer import lex

_NUMBERS = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
_SIZES = {(2, 2): "POOL", (3, 3): "RING"}
_ALSO_NOUNS = {"tents": "TENT", "skyscrapers": "BUILDING", "skyscraper": "BUILDING", "light up": "LIT"}
_PASSED = frozenset(["the", "must", "marked", "exactly", "pause", "aside"])
_IDLE = frozenset(["be", "have", "show", "it", "you", "in", "of", "by", "to", "from", "with", "GRID", "WHOLLY"])
_BEFORE_NOUNS = ("", "in", "of", "to", "from", "with", "and", "by", "ALONG", "AROUND", "ADJACENT", "SAME", "be")
"""After one of these, "that" is an article."""

WORDS = {
    # Words that patterns pass over.
    "the": "the|a|an|this|these|those|its|their|such|said|respective|respectively|corresponding|own|that cell's"
    "|its cell's|its square's|particular|specific|relevant|individual|your|actual|precise",
    "must": "must|should|will|shall|have to|has to|need to|always|do|does|required to|directly|immediately|also"
    "|additionally|in addition|furthermore|moreover|finally|lastly|note|note that|then|just|here|anywhere|ever"
    "|in this puzzle|together|there|there's|as usual|please|simply|already|the goal is to"
    "|the aim is to|the objective is to|the object is to|your task is to|the task is to|your goal is to|your job is to"
    "|conditions are true|way|in such a way|away|thus|following rules|following conditions|following constraints"
    "|under the following rules|according to the following rules|subject to the following rules|as follows|is to"
    "|are to|make sure|ensure|remember|of course|again|still|in the end|at the end|eventually|ultimately|necessarily"
    "|up|off|out|at any point|vice versa|and vice versa|too|as well|ends up|following conditions are true|*|#|_",
    "marked": "marked|outlined|bold|boldly|thick|thickly|heavy|heavily|bordered|bounded|delimited|delineated"
    "|black edged|thick lined|bold lined",
    "exactly": "exactly|precisely",
    "pause": ",|:|;",
    "aside": "(|[|)|]",
    # Small words.
    "it": "it|they|them|they're|it's|ones",
    "you": "you|you're|the solver|we",
    "be": "be|is|are|being|been|as|become|stay|exist|present|appear|occur|located|situated|belong|found"
    "|called|known as|sit|stand|be left|is left|are left|serve as|act as|remain|come",
    "be WRONG": "lie|lying",
    "have": "have|has|having|contain|hold|form|make|made|make up|made up|consist|create|leave|leave behind|take|get"
    "|produce|house|comprise|compose|keep|build|receive|carry|feature|obtain|construct|end up with|wants|need|require",
    "show": "show|indicate|give|tell|tell you|denote|represent|mean|specify|state|say|provide|equal to|equals|="
    "|correspond to|describe|reveal|signify|determine|refer to|list|define|report|express",
    "cell": "cell|space|field|spot|tile|unit square",
    "cell SQUARE": "square",
    "in": "in|on|within|at|into|upon|onto|among|for|over|across|inside of|out of|throughout",
    "of": "of",
    "by": "by|via|using",
    "to": "to|towards|toward|in order to|so as to",
    "from": "from",
    "with": "with",
    "than": "than",
    "that": "that|which|whose|where|what|that's|each of which|of which",
    "if": "if|when|whenever|wherever|if there's",
    "and": "and|&|as well as|while",
    "but": "but|however|whereas|though|although|yet",
    "so": "so|given that|so that|such that|therefore|in other words|i e|ie|that is ,|meaning|this means|since|because"
    "|hence|in such a way that",
    "dash": "-|~",
    # Logic.
    "NOT": "not|no|never|cannot|can't|cant|don't|doesn't|aren't|isn't|mustn't|may not|can not|may never|can never"
    "|not allowed|not permitted|not allowed to|not permitted to|forbidden|prohibited|without|none|neither|nowhere"
    "|no two|no 2|won't|shouldn't|disallowed|banned|no pair of|nothing|at no point|non|free of",
    "MAY": "may|can|could|might|allowed|permitted|allowed to|possible|possibly|free to|able to|ok|okay|fine",
    "NEED_NOT": "need not|needn't|not necessarily|aren't necessarily|not need to|don't need to|doesn't need to"
    "|not have to|don't have to|doesn't have to|not required to|no need to|may or may not",
    "IRRELEVANT": "irrelevant|doesn't matter|does not matter|do not matter|don't matter|not important|unimportant"
    "|immaterial|no information|no further information|no other information|no restriction|unrestricted"
    "|unconstrained|no constraint",
    "OR": "or|nor|and / or",
    "OR and": "/",
    "EITHER": "either",
    "BOTH": "both",
    "EVERY": "all|all of|each one|every one|every single|each and every|per|every|each|each of|everything",
    "EVERY WHOLLY": "entire|whole",
    "WHOLLY": "entirely|completely|fully|wholly|totally|solely",
    "ANY": "any|any of|arbitrary",
    "SOME": "some|some of|several|certain|a few|a number of|a series of|a set of",
    "ONLY": "only",
    "EXCEPT": "except|except for|apart from|other than|unless|besides|excluding",
    "OTHER": "other|another|each other|one another|others|mutually",
    "REST": "remaining|rest|leftover|left over|everything else|that remain",
    "ONCE": "once|one time|only once|once and only once",
    "TWICE": "twice|more than once|multiple times",
    "AT_LEAST": "at least",
    "AT_MOST": "at most|no more than|not more than|maximum of",
    "AT_MOST UNTIL": "up to",
    "MORE": "more|multiple",
    "EVEN": "even",
    "SAME show": "equal",
    "SAME": "same|identical|identically|matching|congruent|alike|like|equally|equivalent",
    "SAME CONNECTED PAIR": "match",
    "PARTNER": "other copy|counterpart|twin|partner",
    "DIFFERENT": "different|differ|distinct|differently",
    "INCLUDING": "including|include|inclusive|plus|incl",
    "ITSELF SELF": "itself|themselves",
    "ITSELF": "its own cell|their own cell|its own square|the cell itself|the square itself|the clue itself"
    "|the number itself|the clue cell itself|the numbered cell itself|the clue's own cell|the number's own cell",
    "LIKEWISE": "so must|as must|so do|as do|so are|as are|likewise|the same goes for|the same holds for|same for",
    # Grids and places.
    "NORMAL": "normal|standard|classic|regular|usual|ordinary|plain|vanilla|traditional|basic|classical",
    "RULES": "rule|ruleset|apply|follow|solve|instruction",
    "GRID": "grid|board|puzzle|diagram|playing field",
    "ROW": "row",
    "COLUMN": "column|col",
    "REGION": "region|room|zone|polyomino|polyominoes|territory|section|cage",
    "REGION SIZE": "area",
    "GROUP": "group|box|mass|cluster|network|piece|component|set|blob|clump|chunk|patch|body",
    "GROUP HIDE": "block",
    "RUN": "sequence|stretch|string|strip|stripe|chain|streak",
    "RUN VISIT": "run",
    "EDGE": "edge|side|boundary|border line|the border",
    "EDGE ADJACENT": "border",
    "CORNER": "corner|point of contact|corner to corner",
    "CORNER DOT POINT": "point",
    "CENTRE": "centre|center|middle|midpoint|centred|centered",
    "CORNER DOT": "vertex|vertices",
    "DOT": "dot|grid point|gridpoint|lattice point|node",
    "GRID_LINE": "grid line|gridline|dotted line|dashed line|cell border|cell boundary|grid edges|lines of the grid"
    "|cell edge|dotted segment",
    "ALONG": "along",
    "OUTSIDE": "outside|outer|around the grid|beside the grid|next to the grid|exterior|margin|above the grid"
    "|top of the grid|top and left|top and the left|left and top|right and bottom|bottom and right|perimeter|frame"
    "|rim|external|around the board|grid's edge",
    "INSIDE": "inside|interior|enclose|contained",
    "ORTH": "orthogonal|orthogonally|edge to edge|edgewise|side to side|four directions|4 directions"
    "|four orthogonal directions|four cardinal directions|cardinal|cardinally|cardinal directions",
    "HORIZONTAL": "horizontal|horizontally|left and right|left or right|left , right|left / right|left , or right"
    "|left , and right",
    "VERTICAL": "vertical|vertically|up and down|up or down|up , down|up / down|above , below|above and below"
    "|above or below",
    "DIAG": "diagonal|diagonally",
    "KING": "eight directions|8 directions|any direction|king's move|kings move|king move",
    "ADJACENT": "adjacent|neighbouring|neighboring|next to|right next to|beside|touch|adjoin|contact|abut|meet"
    "|border on",
    "ADJACENT NEIGHBOUR": "neighbour|neighbor",
    "ABREAST": "side by side",
    "SHARE": "share|common",
    "AROUND": "around|surround|round",
    "RING": "ring|neighbourhood|neighborhood",
    "BETWEEN": "between",
    "APART": "separate|apart|separated|isolated|cut off|disconnect",
    "FLANK": "either side|each side|both sides|both directions|either direction|both ends|each way|both ways",
    "NEXT": "next|nearest|first|closest",
    "BEFORE": "before|right before|preceding|precede|earlier|previous|prior|beforehand",
    "AFTER": "after|right after|following|subsequent|afterwards|succeeding",
    "DIRECTION": "direction|vantage point|viewpoint|point of view|position|perspective",
    # What is drawn and placed.
    "CLUE HINT": "clue|hint",
    "CLUE": "number|digit|value|integer|numbered|symbol|label|numeral|numeric|numerical",
    "LETTER": "letter",
    "REPLACE": "replace|stand for|substitute|encode|encrypt",
    "WRONG": "wrong|false|liar|incorrect|untrue",
    "POSITIVE": "positive|nonzero|non zero",
    "UNSTATED": "unknown|unspecified",
    "GIVEN": "given|shown|indicated|provided|printed|specified|stated|written|displayed|prefilled|pre filled",
    "QUESTION": "?|question mark",
    "ARROW": "arrow|arrowed",
    "CIRCLE": "circle|pearl|stone|disc",
    "SHADE": "shade|blacken|paint|darken|shade in|black out",
    "SHADED": "shaded|black|blackened|painted|dark|darkened|wall|sea|ocean|river|stream|water|shaded in|blacked out"
    "|solid|filled in|filled|coloured|colored",
    "SHADED SHADE": "shading",
    "UNSHADED": "unshaded|white|unpainted|non black|non shaded|land|uncoloured|uncolored|hollow|unblackened|unfilled",
    "GREY": "grey|gray",
    "COLOUR SHADE": "colour|color|colour in|color in",
    "ONE_COLOUR": "monochrome|monochromatic|unicolour|unicolor",
    "EMPTY": "empty|blank|vacant|free|unnumbered|unclued|clueless|numberless|uncircled",
    "EMPTY UNSHADED": "open",
    "GAP": "gap",
    "UNVISITED": "unvisited|unused",
    "MISS": "miss|skip|avoid",
    "ISLAND": "island",
    "CAVE": "the cave|a cave",
    "DYNASTY": "dynasty",
    "POOL": "pool",
    "TETROMINO": "tetromino|tetrominoes|tetris piece|tetris shape",
    "LETTERS": "l , i , t , or s|l , i , t or s|l , i , t , and s|l , i , t and s|l , i , t , s|l / i / t / s",
    "SHAPE": "shape|type|kind",
    "TURNED": "rotation|reflection|rotate|reflect|mirror|mirror image|orientation|flip",
    "REGARDLESS": "regardless|irrespective|no matter|no matter how|ignoring|ignored|disregarding",
    "DEEMED": "considered|treat|regarded|deemed",
    "RECTANGLE": "rectangle|rectangular",
    "STAR": "star",
    "LAMP": "lamp|bulb|light bulb|lightbulb|lantern",
    "LAMP LIT": "light",
    "LIT": "illuminate|lit|lit up|shine|lighted|lights up|lighting|emit|send|cast|project|radiate|ray|beam",
    "TENT": "tent",
    "TREE": "tree",
    "MINE": "mine|bomb|mined",
    "SHEEP": "sheep",
    "WOLF": "wolf|wolves",
    "BUILDING": "building|tower",
    "HEIGHT": "height|tall|high|floors|storeys",
    "TALLER": "taller|higher|larger|bigger|greater",
    "SHORTER": "shorter|lower|smaller|low",
    "HIDE": "hide|hidden|obscure|obstruct|conceal|stop|interrupt|invisible",
    "UNTIL": "as far as",
    "UNTIL so": "until|till",
    "BEHIND": "behind|beyond|past|under",
    "IN_FRONT": "in front",
    "LOOP": "loop|fence|closed loop|closed path|closed line|closed curve|circuit|cycle",
    "LOOPS": "loops|closed loops|closed paths|circuits|cycles",
    "PATH": "path|route",
    "LINE": "line|segment|line segment",
    "SIMPLE": "simple|meandering|winding|non intersecting|nonintersecting|non crossing|non branching"
    "|non self intersecting|non self crossing|non overlapping|closed|self avoiding",
    "UNBROKEN": "continuous|unbroken|uninterrupted|consecutive",
    # What is done.
    "DRAW": "draw|drawn|trace",
    "PLACE": "place|determine the position of|find the position of|determine the location of|find the location of"
    "|select|choose|complete|decide|identify|arrange|distribute|put|insert|write|locate|find|add|pitch|mark|plant",
    "PLACE SHADE FILL": "fill|fill in|filled with",
    "PLACE VISIT": "enter",
    "REMOVE": "remove|eliminate|delete",
    "DIVIDE": "divide|split|partition|cut|dissect|subdivide|carve|break|chop",
    "VISIT": "visit|pass|through|go|goes|going|travel|use|part of|traverse|move|continue|proceed|thru|head|step",
    "VISIT FILL": "occupy|cover",
    "CROSS": "cross|crossing|intersect|intersection|overlap|self intersect|self intersection|crossover",
    "SPAN": "span|extend",
    "BRANCH": "branch|junction|fork|loose end|dead end|retrace|revisit",
    "TURN": "turn|bend|change direction|right angled|90 degree|90 degrees|right angle|turn left or right",
    "STRAIGHT": "straight|straight on|straight ahead",
    "CONNECTED": "connect|contiguous|join|link|interconnected|attach|connection",
    "CONNECTED HIT": "reach|reachable",
    "HIT": "hit",
    "PAIR": "pair|one to one|1 to 1|tied|tie|assigned|assign|associated",
    "COUNT": "how many|number of|amount of|count|amount|quantity",
    "THAT_MANY": "that many|this many|so many|as many",
    "TOTAL": "total|sum|combined|altogether|overall|add up|added",
    "SIZE": "size|sized|how big|how large",
    "LENGTH": "length|long",
    "WIDTH": "width|dimension|side length",
    "SEE": "see|seen|visible|look|view|line of sight|sight|vision|visibility",
    "REPEAT": "repeat|duplicate|repetition",
    "ORDER": "order",
    "LATIN": "latin square",
    "RANGE": "range",
    "N": "n",
    # Remarks.
    "CHECK": "answer check|answer checker|solution check|solution checker|checker|answer key|auto check|autocheck",
    "CHECK_WORD": "automatic|automatically|green|blue|red|accept|expect|trigger|activate|work|tool|mode"
    "|correct|solution|answer|enabled|success|message|optional",
    "GREETING": "good luck|have fun|enjoy|happy solving|thanks for playing|thanks for solving|no guessing is required"
    "|no guessing is needed|no guessing required|has a unique solution|the solution is unique|is a unique solution",
}


def entries() -> Iterator[tuple[str, str, Any]]:
    """Every phrase with its symbols and value."""
    for symbols, phrases in WORDS.items():
        yield from ((phrase, symbols, None) for phrase in phrases.split("|"))
    yield from ((symbol.lower(), "NUMBER", value) for value, symbol in enumerate(_NUMBERS))
    yield from ((phrase, "NUMBER", 1) for phrase in ("single", "one single", "only one", "one and only one"))
    for key, genre in GENRES.items():
        if key != "regional yajilin":  # It is read as a variant, so that its rules may be spelled out.
            yield from ((phrase, "GENRE", key) for phrase in genre.phrases.split("|"))
    for key, phrases in VARIANTS.items():
        yield from ((phrase, "VARIANT", key) for phrase in phrases.split("|"))


def _symbols(token: Token) -> list[str]:
    if token.symbol == "NUMBER":
        return ["NUMBER", *_NUMBERS[token.value : token.value + 1]]
    if token.symbol == "SIZE" and token.value:
        return [_SIZES.get(token.value, "DIMENSIONS")]
    if token.symbol == "NICKNAME" or (token.symbol == "GENRE" and not GENRES[token.value].goes_by(token.text)):
        return ["UNKNOWN"]
    return [*token.symbol.split(), *_ALSO_NOUNS.get(token.text, "").split()]


def symbols_in(text: str) -> set[str]:
    return {symbol for word in words_of(text) for symbol in word.symbols}


@lru_cache(maxsize=256)
def words_of(text: str) -> list[Word]:
    """What patterns match. They can also test for the word before, and for the endings `plural` and `ing`."""
    text = re.sub(r"(?i)\b(2 ?x ?2'?s|two[ -]by[ -]two)\b", "2x2", re.sub("[★☆⭐]", " stars ", text))
    words: list[Word] = []
    passed: set[str] = set()
    for token in lex(text, entries):
        symbols, after = _symbols(token), words[-1].symbols[0] if words else ""
        if token.symbol in _PASSED or (token.text == "that" and after in _BEFORE_NOUNS):
            passed |= {token.symbol, token.text}
            continue
        endings = {"plural": r"[^s']s$", "ing": r"^(\w+ing|without)\b"}
        passed |= {name for name, ending in endings.items() if re.search(ending, token.text)}
        symbols += ["IDLE"] * (symbols[0] in _IDLE)
        value = token.value if token.symbol in ("NUMBER", "VARIANT", "GENRE") else None
        words.append(Word(tuple(symbols), token._replace(value=value), frozenset(passed), idle="IDLE" in symbols))
        passed = {symbols[0]}
    return words
