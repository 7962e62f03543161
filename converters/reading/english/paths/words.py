"""The words of rules about a drawn line. Numbers, colours and the nouns of marks come from the common vocabulary."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from typing import Any

from converters.reading.english import vocabulary

QUIET = ("the", "must", "also")
"""The only symbols that a pattern passes over. Other symbols in lower case are so because `chunk` looks for them."""

_SHARED = """NUMBER ONE TWO SORT LEVEL COLOUR SHADE_OF SMALL LARGE NAME SHADED_ADJECTIVE AT_LEAST AT_MOST OR_MORE
OR_LESS MORE LESS MULTIPLE EXAMPLE THAT_IS OPEN CLOSE DEDUCE SAME DIFFERENT SUM PRODUCT ROW COLUMN BULB PARITY ADJACENT
VARIABLE INCREASE EMPTY comma dash slash colon semicolon ellipsis"""

WORDS = {
    "the": "the entire|the whole|the exact|any of|any of the|the|a|an|any|this|these|those|its|their|her|his"
    "|your|such|given|the correct|the resulting|a valid|valid",
    "must": "must|should|will|shall|have to|has to|need to|is required to|do|does",
    "also": "also|always|exactly|precisely|strictly|directly|additionally|in addition|furthermore|moreover|finally"
    "|note|note that|then|carefully|simply|actually|just|in this puzzle|in this experiment|in this case"
    "|therefore|immediately|however|eventually|still"
    "|in total|freely|fully|entirely|completely|otherwise|of course|ever|successfully|similarly|conversely",
    "and": "and|&",
    "AS_WELL": "as well as|in addition to",
    "BUT": "whereas|but|although|though|while|yet",
    "OR": "or|nor|and / or",
    "THAT": "that|which|whose",
    "WHERE": "where|such that|so that|along which|on which|in which",
    "IF": "if|when|whenever",
    "NOT": "not|no|never|none|none of|cannot|can't|cant|don't|doesn't|isn't|aren't|mustn't|won't|without|neither"
    "|may not|can not|may never|can never|is not allowed to|isn't allowed to|are not allowed to|is forbidden to|non",
    "MAY": "may|can|could|might|is allowed to|are allowed to|is free to|are free to|is permitted to",
    "NEED_NOT": "may or may not|need not|does not need to|doesn't need to|does not have to|doesn't have to"
    "|do not have to|don't have to|do not need to|don't need to|does not necessarily|is not required to"
    "|are not necessarily|is not necessarily|does not necessarily have to",
    "ONLY": "only|may only|can only|solely|exclusively",
    "EITHER": "either",
    "BOTH": "both|both of",
    "EACH": "each|every|each of|every one of|every single",
    "ALL": "all|all of",
    "SOME": "several|some|some of|certain",
    "OTHER": "other|another",
    "EACH_OTHER": "each other|one another",
    "ITSELF": "itself|themselves|its own path|its own body|its own track",
    "EXCEPT": "except|except for|apart from|other than|besides",
    "INCLUDING": "including|counting the",
    "IT": "it|they|she|he|it's|they're",
    "THEM": "them|ones|those that",
    "SOLVER": "you|the solver|solvers",
    "be": "be|is|are|being|lie|sit|be located|is located|are located|appear|fall",
    "ACT": "doubles as|is considered as|act as|act like|function as|behave as|behave like|serve as|work as"
    "|is treated as"
    "|follow the rules of"
    "|is considered|is considered to be|obey the rules of",
    "FORM": "form|make up|to form|to make|to create",
    "HAVE": "have|has|having",
    "WITH": "with",
    "CONTAIN": "contain|include|hold",
    "CONSIST": "consist only of|consist entirely of|consist solely of|is made only of|is made up entirely of"
    "|is made entirely of|is composed entirely of|is composed of|consist of"
    "|made of|made up of|composed of|comprise|is made of|is made up of",
    "of": "of",
    "in": "in|into|within|at|among",
    "ON": "on|along|onto|upon",
    "PART_OF": "part of|belong to|included in|contained in",
    "OFF": "off|off of",
    "INSIDE": "inside|inside of|enclosed by|surrounded by",
    "OUTSIDE_OF": "outside|outside of",
    "by": "by",
    "to": "to",
    "AS": "as",
    "from": "from",
    "than": "than",
    "BETWEEN": "between",
    "THROUGH": "through|thru|via|across|over",
    # The line.
    "PATH": "loop|snake|path|route|circuit|trail|snaking line|pathway",
    "WALKER": "traveller",
    "EXIST": "there must exist|there must be|it must be possible to draw|it must be possible to find"
    "|it must be possible to trace",
    "SQUARE": "rectangle",
    "SELF_CROSS": "self intersect|self cross",
    "SELF_TOUCH": "self touch",
    "TASK": "task is to|goal is to|aim is to|objective is to|job is to",
    "DRAWN": "be drawn|be found|be placed|be constructed",
    "DRAW": "hidden somewhere in the grid is|draw|construct|create|plot|trace|find|make|build|place|determine"
    "|discover|locate|there is|there are"
    "|there's"
    "|there exists|the grid contains|somewhere in the grid is|somewhere in the"
    " grid there is|hidden in the grid is|the goal is to draw",
    "SHADE": "shade",
    "HIDDEN": "hidden|hiding|invisible|secret",
    "THIN": "of width one cell|of width 1 cell|one cell wide|1 cell wide|1 - cell wide|single cell wide"
    "|one cell in width|1 cell in width|1 wide"
    "|one cell thick|1 cell thick|of width 1|of width one|width 1",
    "SIMPLE": "non branching|nonbranching|unbranched|continuous|unbroken|non looping",
    "UNCROSSED": "non intersecting|nonintersecting|non crossing|non self intersecting|non overlapping|simple"
    "|self avoiding",
    "CLOSED": "closed|looping",
    "DIRECTED": "directed|oriented",
    "ORTHOGONAL": "orthogonal|orthogonally|horizontally or vertically|vertically or horizontally"
    "|horizontally and vertically|vertically and horizontally|horizontally / vertically|horizontally , vertically"
    "|horizontally and / or vertically|horizontal or vertical|horizontal and vertical|up , down , left or right"
    "|up , down , left , or right|along an edge|along edges|in orthogonal steps|edge to edge",
    "DIAGONALLY": "diagonally|at a corner|at corners|at the corners|at a point",
    "KING": "in any of the eight directions|in any of the 8 directions|in all eight directions|king|like a king"
    "|like a chess king|by king's moves",
    "JOIN": "connect|join|link|connected|joined|linked",
    "MOVE": "move|travel|go|goes|run|pass|step|proceed|continue|walk|wind|lead|slither|drop",
    "VISIT": "visit|enter|traverse|occupy|cover|use|step on|hit|collect|go into|move into|pass into",
    "REVISIT": "revisit|re enter|reenter|re visit|reuse",
    "REACH": "reach|get to|arrive at",
    "AVOID": "avoid",
    "CROSS": "cross|cross over|crossing|intersection|intersect",
    "OVERLAP": "overlap",
    "SHARE": "share",
    "BRANCH": "branch|branching|fork|split off|branch off",
    "TOUCH": "touch|run alongside|be adjacent to",
    "TURN": "turn|bend|change direction|make a turn|make a right angle turn|make a 90 degree turn|turn 90 degrees",
    "STRAIGHT": "straight|straight ahead|in a straight line",
    "START": "start|begin|beginning|starting point|starting cell|start point",
    "END": "rounded end|round end|end|endpoint|end point|finish|terminate|head|tail",
    "DIRECTION": "direction|way",
    "POINT": "point|pointing",
    "LONG": "long|in length",
    "LENGTH_OF": "length",
    "TO_DO_SO": "in which to do so|to do so|to do it in",
    "RESULT": "result",
    "GRID_CORNER": "top left|top right|bottom left|bottom right|upper left|upper right|lower left|lower right",
    "LEAVE": "exit|leave",
    "FINE": "fine|ok|okay|allowed|permitted",
    "MASYU": "masyu rules apply|standard masyu rules apply|normal masyu rules apply|standard masyu rules|masyu rules",
    "EXTEND": "coming off|coming off of|coming out of|extending from|leaving|emanating from",
    "GIVENS": "given digit|given number|givens",
    "WAY": "up|upwards|upward|north|down|downwards|downward|south|left|west|right|east|sideways|straight up"
    "|straight down",
    "JOURNEY": "escape|escape from|navigate|help|guide|get out of",
    "CHANGE": "switch|change|flip",
    "EACH_TIME": "every time|each time",
    "DO_SO": "do so",
    "FOLLOWING": "following",
    "OBEY": "is subject to|are subject to|fulfil|fulfill|obey|follow|satisfy",
    "RULES": "rule|constraint|property",
    "AROUND": "surrounding|around it|neighbouring it",
    "CLUED": "clued cell|numbered cell|clue cell",
    "ABLE": "able to",
    "ANYHOW": "in any way|at all|in any direction at all",
    "STEPWISE": "one cell at a time|one step at a time",
    "ANYWHERE": "anywhere|at any point",
    "TREAT": "treat",
    "FOR": "for",
    "ONCE": "once|one time|only once|once only|once and only once",
    "TWICE": "twice|two times",
    "AGAIN": "more than once|multiple times|a second time|again|any number of times",
    "TIMES": "times",
    "SEGMENT": "segment|section|piece|portion|stretch",
    "DIVIDE": "divide|split|cut|break|broken|partition|separate",
    "SEPARATELY": "separately|individually|individual|independently",
    # The grid and its marks.
    "IN_GRID": "around the grid|somewhere in the grid|round the grid",
    "GRID": "grid|puzzle|board|maze",
    "cell": "cell|tile",
    "SPACE": "space|area",
    "CENTRE": "central|centre|center|middle",
    "BOX": "dotted box|dashed box|box|region|nonet",
    "DIAGONAL_WORD": "diagonal",
    "BORDER": "edge|perimeter|border|boundary",
    "CORNER": "corner",
    "SIDE": "side",
    "WALL": "wall|hedge|maze wall",
    "POST": "wall spot|post|pillar",
    "marked": "marked|indicated|shown|drawn|denoted|thick|bold|round|rounded|dotted|provided|highlighted",
    "digit": "digit|number",
    "value": "value",
    "CLUE": "clue",
    "SHOW": "equal the|show|indicate|give|tell|tell you|equal to|equals|denote|represent|is equal to|mark",
    "HOW_MANY": "how many|amount of|number of|total number of|how often",
    "COUNT": "count",
    "READING_ORDER": "reading order|normal reading order|standard reading order|usual reading order",
    "NUMBERED": "numbered",
    "BEFORE_AFTER": "before and after|immediately before and after|before or after|before and / or after",
}


def entries() -> Iterator[tuple[str, str, Any]]:
    """Every phrase. Any other word of the common vocabulary is a `WORD`, so that it is not taken for a slip."""
    shared = set(_SHARED.split())
    own = {phrase: symbol for symbol, phrases in WORDS.items() for phrase in phrases.split("|")}
    for phrase, symbol, value in vocabulary.entries():
        if phrase in own or (symbol not in shared and _is_a_form(phrase, own)):
            continue
        if symbol in shared or (symbol in vocabulary.NOUNS and "path" not in phrase):
            yield phrase, symbol, value
        elif " " not in phrase:
            yield phrase, "WORD", None
    yield from ((phrase, symbol, None) for phrase, symbol in own.items())


def _is_a_form(word: str, words: Container[str]) -> bool:
    stem = re.sub("(?<=...)(ing|ed|s)$", "", word)
    return stem != word and (stem in words or stem + "e" in words)
