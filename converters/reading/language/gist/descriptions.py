"""Clauses that describe the drawing, or say what a word means. They ask nothing of the digits."""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.language.clauses import Clause, Context, merged_subjects
from converters.reading.language.pattern import find, spelled
from converters.reading.language.phrasing import AS_DRAWN, HARMLESS
from converters.reading.language.slips import words_of
from converters.reading.language.vocabulary import ANY_NOUN, NOUNS
from converters.reading.rule import Rule, Token

_VERB = "(be|have|CROSS|OVERLAP|BRANCH|MOVE|START|END|VISIT|TOUCH)"
_A_CLAUSE = (
    f"^^ (=be|=GRID =have|=BOX =NUMBER =have) ... {ANY_NOUN}|^^ (=ONE|=TWO|=NUMBER|=SOME|=NOT|=AREA|=CENTRE"
    f"|={ANY_NOUN}) ... {_VERB}"
)
"""It has a subject and a verb of its own, and is no part of a rule."""
_GEOMETRY = words_of(
    "GRID BOX SIZE ROW COLUMN CENTRE TOP BOTTOM LEFT RIGHT CORNER CROSS BRANCH OVERLAP STRAIGHT ORTHOGONAL DIAGONALLY "
    "HORIZONTAL VERTICAL START END CLOSED LOOP LONG LENGTH ONE TWO NUMBER RECTANGLE SEPARATELY THROUGH VISIT "
    "PILL SEGMENT OTHER ITSELF NOT ONLY SOME OR BORDER MOVE TOUCH GIVEN SMALL LARGE INCLUDING DIFFERENT BETWEEN FOG "
    "SURROUND AREA BOUND OUT_OF EITHER PARTLY SHAFT BULB"
)
_UNDER_FOG = words_of("HIDE COVER MAY BELOW")
_TASK = (
    "(each|all) (SIZE)? (ROW|COLUMN|BOX|cell)|place (=the|=all|=each)* =(LINE|ARROW|THERMO|CAGE|CIRCLE)"
    "|be =place|NOT ... GIVEN|(ONLY|PARTLY) ... GIVEN"
    f"|^ {ANY_NOUN} MOVE $|OTHER ={ANY_NOUN} be|MOVE ... BORDER|{ANY_NOUN} =be (=the)? =BOX"
)
"""The solver has marks to add."""
_DEMANDS = ("must", "have to", "has to", "need to", "needs to", "should", "also", "additionally")
_SYNONYMS = [
    (words_of("ORTHOGONAL HORIZONTAL VERTICAL SHARE_EDGE ADJACENT TOUCH OR TWO OTHER IF WORTH COMPASS"), "ORTHOGONAL"),
    (words_of("RATIO RATIO_WORD DOUBLE HALF ONE OTHER TWO IF OR WORTH LARGE MORE LESS"), "RATIO"),
]
"""Symbols that can only say one thing of each other, and the one that is being defined."""
_NUMBERED = (
    "^ (SIZE? (BOX|ROW|COLUMN|POSITION))+ (be|have) (digit|HOW_MANY) RANGE? (NORMAL? READ ORDER|LEFT RIGHT|TOP BOTTOM"
    "|(BOX|ROW|COLUMN) (be digit)? RANGE?)+ $"
)
_LOOKS = words_of(
    "COSMETIC COLOUR COLOUR_WORD SHADE SHADE_OF DIFFERENT ONLY MAY GRID CENTRE ARTWORK SOLVE SOLVER HELP OUTSIDE"
)


def read_description(tokens: Sequence[Token], context: Context) -> Clause | None:
    line, loud = spelled(tokens), {token.symbol for token in tokens if token.symbol.isupper()}
    if _is_definition(tokens, line, loud):
        return Clause((Rule(HARMLESS),), ())
    if loud & {"COSMETIC"} and loud & {"ARTWORK", "SHADE", "COLOUR_WORD"} and loud <= _LOOKS and "digit" not in line:
        return Clause((Rule(HARMLESS),), ())
    marks = [token.value for token in tokens if token.symbol in NOUNS and token.symbol != "CELLS"]
    allowed = _GEOMETRY | set(NOUNS) | (_UNDER_FOG if "FOG" in loud else set())
    if not marks or not loud <= allowed or loud <= set(NOUNS) or find(f"digit|value|{_TASK}", line):
        return None
    if not find(_A_CLAUSE, line) or (tokens[0].symbol == "NOT" and tokens[0].text != "no"):
        return None
    if any(token.text in _DEMANDS for token in tokens) or any(mark.name not in ("", "killer") for mark in marks[1:]):
        return None
    subjects = merged_subjects(marks[:1], context, False)
    words = frozenset(token.symbol for token in tokens)
    return Clause(tuple(Rule(AS_DRAWN, subject, tuple(tokens), words) for subject in subjects), subjects)


def _is_definition(tokens: Sequence[Token], line: str, loud: set[str]) -> bool:
    if find(_NUMBERED, line):
        return True
    defines = any(token.text.startswith("mean") or token.symbol == "IF" for token in tokens)
    doubling = all(sorted(token.value) == [1, 2] for token in tokens if token.symbol == "RATIO")
    demands = any(token.text in _DEMANDS for token in tokens)
    return defines and doubling and not demands and any(loud <= group and word in loud for group, word in _SYNONYMS)
