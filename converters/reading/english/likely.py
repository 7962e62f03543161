"""Wording that no phrasing has, though it is made of the words of one rule. What is read so is tentative."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache

from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import ABOUT, HARMLESS, Rule, Token
from converters.reading.calls.variants import NAMES
from converters.reading.english.idioms import FIGURES, OF_MEANING, are_idle
from converters.reading.english.misfits import is_doubtful
from converters.reading.english.pattern import JOINTS, find, spelled, symbols
from converters.reading.english.phrasing import GRID, Phrasing
from converters.reading.english.slips import words_of
from converters.reading.english.vocabulary import NOUNS

LIKELY = Token("LIKELY")
"""The argument of a remark that makes its sentence tentative."""
_OF_PAIRS = "BETWEEN TOUCH SHARE_EDGE DOMINO BORDER ORTHOGONAL RELATIONSHIP TWO ADJACENT CLUE"
_DESCRIBING = {
    GRID: "ADJACENT ORTHOGONAL TOUCH SHARE_EDGE DOMINO",
    "CAGE": "AREA CLUE BORDER GROUP IF_GIVEN",
    "LINE": "GROUP VISIT MOVE THROUGH PATH",
    "THERMO": "SHAFT MOVE ORDER DIRECTION READ POINT PATH",
    "ARROW": "SHAFT POINT PATH VISIT",
    "OUTSIDE": "CLUE DIRECTION SEE READ POINT ROW COLUMN OR GIVEN",
    **dict.fromkeys(("DOT", "X", "V", "SIGN"), _OF_PAIRS),
}
"""What may be said of such marks whatever their rule."""
_OF_ANY = words_of("SOLVER GRID APPLY RULES NORMAL SUDOKU REQUIRED")
_LOGIC = words_of("NOT MAY OR OTHER SAME DIFFERENT INCLUDING EXCLUDING ONLY SOME ONE TWO SORT LEVEL")


@cache
def _phrasings(relation: str, noun: str) -> list[Phrasing]:
    from converters.reading.english.phrasings import PHRASINGS

    def is_about(phrasing: Phrasing) -> bool:
        return relation in phrasing.relation.removeprefix(ABOUT).split("|")

    return [phrasing for phrasing in PHRASINGS if noun in phrasing.on and is_about(phrasing)]


@cache
def vocabulary_of(relation: str, noun: str) -> frozenset[str]:
    """The words of all the ways to say a rule of some marks, but for those that make an argument or another rule."""
    own = [phrasing for phrasing in _phrasings(relation, noun) if phrasing.asks]
    words = frozenset[str]().union(*(p.may.union(*map(symbols, p.needs)) for p in own))
    telling = frozenset[str]().union(*(phrasing.keep | phrasing.unless for phrasing in own))
    return (words | _OF_ANY | words_of(_DESCRIBING.get(noun, ""))) - (telling - OF_MEANING)


def echoes(again: Sequence[Token], first: Sequence[Token], rules: Collection[Rule]) -> bool:
    """Whether a restatement has only the words of the rule that it restates, and the same numbers and denials."""
    said = {(token.symbol, token.value) for token in (*first, *(arg for rule in rules for arg in rule.args))}
    new = [n for n, token in enumerate(again) if token.symbol.isupper() and (token.symbol, token.value) not in said]
    for rule in (rule for rule in rules if rule.relation != HARMLESS):
        noun = rule.subject.noun if rule.subject else GRID
        own = _phrasings(rule.relation, noun)
        line = spelled([Token("subject") if token.symbol == noun else token for token in again])
        if any(p.never and p.asks and find(p.never, line) for p in own) or is_doubtful(again, [rule.relation]):
            return False
        needed = frozenset[str]().union(*(symbols(need) for p in own for need in p.needs)) - FIGURES - _LOGIC
        known = vocabulary_of(rule.relation, noun).union(*(p.may for p in own), needed, [noun])
        new = [
            n
            for n in new
            if again[n].symbol not in known or not (again[n].symbol in needed or are_idle(rule.relation, again, [n]))
        ]
    denials = [sum(token.symbol == "NOT" for token in part) for part in (again, first)]
    return (
        bool(rules) and not new and denials[0] in (denials[1], 0) and (denials[0] > 0 or not _is_a_claim(again, first))
    )


def _is_a_claim(again: Sequence[Token], first: Sequence[Token]) -> bool:
    """Whether it says with no "not" what was denied."""
    facts = words_of("SUM CONSECUTIVE DIFFER RATIO SAME REPEAT INCREASE")
    return any(token.symbol == "NOT" for token in first) and any(token.symbol in facts for token in again)


_CUES = words_of("FOG CLEAR GUESS COSMETIC HELP")
_ASKING = words_of(
    "SUM PRODUCT DIFFER DIFFERENT SAME REPEAT TWICE CONSECUTIVE RATIO RATIO_WORD DOUBLE HALF SORT LEVEL PARITY MORE "
    "LESS LARGEST SMALLEST INCREASE DECREASE HOW_MANY BOUND SET RANGE CELLS NAME KNIGHT KING WRAP WORTH MODIFIER "
    "EXCEPT UNLESS INSTEAD ROW COLUMN BOX EMPTY SHADE LOOP PATH SNAKE DRAW UNKNOWN ONE TWO value"
)
_NOT_ALL = "^ NOT (=all|=each) ... =be (=must|=all)* (=GIVEN|=marked) $"


def is_a_remark(tokens: Sequence[Token]) -> bool:
    """Whether it says that not all of something is marked, or is about fog or looks in words that ask nothing."""
    present = {token.symbol for token in tokens}
    if find(_NOT_ALL, spelled(tokens)) and present.isdisjoint((*JOINTS, "UNKNOWN", "cell", "OPEN")):
        return sum(token.symbol == "NOT" for token in tokens) == 1
    fog = not present.isdisjoint(("FOG", "CLEAR", "GUESS"))
    barred = {*NOUNS, "LOCATE", "RULES"} if fog else {"digit", "cell", "WRONG", "NUMBER", "DIRECTION", "ORDER"}
    if any(token.symbol in NOUNS and token.value.name for token in tokens):
        return False
    counted = all(token.value in (8, 9) for token in tokens if token.symbol == "NUMBER")
    return counted and not present.isdisjoint(_CUES) and present.isdisjoint(_ASKING | barred)


_USUAL = {(noun, relation) for name in NAMES.values() for noun, _, relation, _ in name.rules}
_PLAIN = "no repeats|may repeat|sum|product|each|all given|difference|ratio|neighbour sum|thermo|count|length"
_PLAIN += "|box segments|equal segments|zipper centre|with ends|decoration"


def is_rare(rule: Rule) -> bool:
    """Whether marks have a rule on their digits that no known variant gives them.

    A usual rule in unusual words is misread as one of these more often than a setter means one.
    """
    noun = rule.subject.noun if rule.subject else ""
    if (noun, rule.relation) in _USUAL or rule.relation in _PLAIN.split("|") or rule.relation.startswith(ABOUT):
        return False
    entry = lookup(rule.relation, about_marks=True)
    of_diagonals = noun == "DIAGONAL" and rule.relation in ("little killer", "extra region")
    return bool(entry and entry.topic in ("pairs", "lines", "groups", "outside")) and not of_diagonals
