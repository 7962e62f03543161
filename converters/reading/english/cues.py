"""The last that is done with English: what binding needs to know of the wording is put on each rule call as cues.

A row gives a cue to the calls that have one of its texts in "NOUN marks: relation", or in "grid: relation".
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache

from converters.reading.calls.cues import Cue
from converters.reading.calls.rule import Rule, Token
from converters.reading.english.lexer import lex
from converters.reading.english.text import Sentence

Row = tuple[Cue, str, str]

_OF_RULES = "empty|may repeat|liars|false if|off by|same number|only counted|worth|s-cell value|by type"
_SETS = "sets|one of each|modular"

_IN_THE_CLAUSE: tuple[Row, ...] = (
    ("digits", ":", "digits"),
    ("values", ":", "values"),
    ("named", _OF_RULES, "named"),
    ("marked", "grid:", "marked"),
    ("signs", ":", "SIGN|EQUALS"),
    ("others", "grid:", "OTHER"),
    ("every", "no empty", "each|all"),
    ("every", "either", "all"),
    ("every", "all cells", "each|all cell"),
    ("every clue", "empty", "each|all CLUE"),
    ("both diagonals", "DIAGONAL", "plural"),
    ("bare ends", "between", "END -CIRCLE|DIAMOND|SQUARE|BULB"),
    ("orthogonal", "LINE marks", "ORTHOGONAL -DIAGONALLY"),
    ("with circle", "all cells", "CIRCLE"),
    ("against unshaded", "SHADED", "UNSHADED|PLAIN_CELL"),
    ("by box", "marks:|liars|loop region sum|about sudoku|may repeat", "BOX"),
    ("by row", "liars", "ROW"),
    ("by column", "liars", "COLUMN"),
    ("by type", "liars", "TYPE"),
    ("by segment", "region sum", "SEGMENT|BORDER|TIMES"),
    ("no boxes", "digit counts", "-BOX"),
    ("totals", "liars|false if", "SUM"),
    ("entropy", _SETS, "ENTROPY"),
    ("polarity", _SETS, "POLARITY"),
    ("remainders", _SETS, "REMAINDER"),
    ("parity", "one of types", "PARITY"),
    ("thermo", "one of types", "THERMO"),
    ("places", "indexing", "ROW COLUMN -FIRST|ORDINAL|RULES|APPLY"),
    ("including", "count around|count regions", "INCLUDING"),
    ("or", "count in line", "OR -COMBINED"),
    ("or", "no empty", "OR -WRONG|NOT"),
    ("any order", "OUTSIDE", "ANY_ORDER"),
    ("if filled", "about arrow", "EMPTY"),
    ("false", "least", "WRONG"),
    ("any number", "hidden digits", "-RANGE|ONE|digits"),
    ("instead", "sudoku|digits", "INSTEAD"),
    ("repeats", "statement", "TWICE|DOUBLE|REPEAT -NOT"),
    ("sides", "statement", "SIDE|ON_SIDE"),
    ("snake", "snake", "SNAKE"),
    ("several", "loop|snake|no touching", "SEVERAL"),
    ("crossing", "loop", "CROSS"),
    ("sought", "chaos", "DEDUCE|LOCATE|DIVIDE|DRAW"),
    ("every digit", "chaos", "RANGE"),
    ("explicit", "arrow", "READ"),
    ("explicit", "japanese sums", "ORDER"),
    ("explicit", "area marks", "DIFFERENT"),
    ("explicit", "unknown ratio|unknown difference|between cages|letters", "SAME"),
    ("explicit", "placed boxes", "HORIZONTAL|ORTHOGONAL"),
    ("explicit", "areas symmetric", "HALF_TURN|ROTATE"),
)
"""The clause has a symbol of each list, and none of a list with `-` before it."""

_IN_THE_SENTENCE: tuple[Row, ...] = (
    ("digits too", ": statement", r"(?<!of )(?<!of the )\bdigit"),
    ("digits too", ": arrow", r"(?<!of )the digit in (?:\S+ ){1,3}(?:circle|bulb)"),
    ("digits too", ": arrow", r"value (?:of|in) (?:\S+ ){1,3}(?:circle|bulb).* sum of the digits"),
    (
        "digits and values",
        "marks:",
        r"digits and (?:\w+ )?values|values and (?:\w+ )?digits|\b(?:as|so) (?:are|do) the",
    ),
    ("found by digit", "OUTSIDE", "(?:first|nearest|closest) digit|digit in the (?:first|nearest|closest)"),
    ("found by digit", "OUTSIDE", "between the digits"),
    ("distinct digits and values", "no repeats", "digits? (?:n?or|and) value|values? (?:n?or|and) digit"),
    ("distinct values", "no repeats", r"repeat\w* value|digits? (?:may|can) repeat.*value"),
    (
        "distinct values",
        "no repeats",
        r"value(?:(?!digit|may repeat|can repeat).)*?(?:no[tn]?|never)\W.{0,14}repeat(?!\w* digit)",
    ),
    ("both diagonals", "DIAGONAL", r"\bsudoku[ -]x\b|\bx[ -]sudoku"),
    ("one diagonal", "DIAGONAL", r"^(?!.*negative).*positive diagonal|^(?!.*positive).*negative diagonal"),
    ("the one line", "renban", r"\bthe \w+ line\b"),
    ("also", "OUTSIDE", r"\b(?:also|both)\b"),
    ("is both", "marks:", r"\b(?:is|are) both\b"),
    ("following", "by type|liars", "following"),
    ("these", "liars|empty|off by", r"\b(?:this|these|those|such)\b(?! puzzle)"),
    ("to a digit", "CAGE marks: sum", r"\bto (?:the|a|one) digit\b"),
    ("each direction", "count ahead|count regions", "each direction"),
    ("total", "count ahead|count regions", "total"),
    ("exactly one", "one of types", "exactly one|only one"),
    ("x cells", "x-sum", r"\b[a-z] (?:cell|square|space|position)"),
    ("x digits", "x-sum", r"\b[a-z] (?:digit|number)s"),
    ("if filled", ":", r"\bif [^,]* (?:contains?|has|have|holds?) (?:a digit|digits),"),
    ("one digit", "letters", r"(?<!-)\bdigit\b"),
    ("explicit", "miscoloured", "exactly those"),
    ("explicit", "areas symmetric", "galax"),
)
_TELLING = ("NAME", "SORT", "LEVEL", "REPEAT", "NO_REPEATS", "KNIGHT", "SIGN", "PLUS")


@cache
def _rows_for(call: str, in_the_clause: bool) -> list[Row]:
    rows = _IN_THE_CLAUSE if in_the_clause else _IN_THE_SENTENCE
    return [row for row in rows if any(text in call for text in row[1].split("|"))]


def _rows(rule: Rule, in_the_clause: bool) -> list[Row]:
    return _rows_for(f"{f'{rule.subject.noun} marks' if rule.subject else 'grid'}: {rule.relation}", in_the_clause)


def heard(rule: Rule, clause: Sequence[Token], more: Iterable[str] = ()) -> Rule:
    """The rule with the cues of its clause, which counts as having `more` symbols."""
    said = {*more, *(token.symbol for token in clause)}
    said |= {
        f"{token.symbol}s" for token in clause if token.symbol in ("digit", "value") and token.symbol in token.text
    }
    said |= {"named"} if rule.subject and rule.subject.noun in said else set()
    said |= {"plural"} if any(map(_is_plural, clause)) else set()

    def fits(symbols: str) -> bool:
        return said.isdisjoint(symbols.lstrip("-").split("|")) == symbols.startswith("-")

    cues = {cue for cue, _, lists in _rows(rule, in_the_clause=True) if all(map(fits, lists.split()))}
    return rule._replace(cues=rule.cues | cues)


def _is_plural(token: Token) -> bool:
    return token.text in ("both", "beiden") or (token.symbol == "DIAGONAL" and token.text.endswith(("s", "alen")))


def finished(rule: Rule, sentence: Sentence) -> Rule:
    """The rule with its sentence as a label, and with the cues of the whole sentence."""
    text = sentence.text.lower()
    cues = {cue for cue, _, pattern in _rows(rule, in_the_clause=False) if re.search(pattern, text)}
    return rule._replace(sentence=sentence.text, paragraph=sentence.paragraph, cues=rule.cues | cues)


def may_be_a_rule(writing: str) -> bool:
    """Whether some words in the drawing may be a rule or a clue in themselves."""
    return any(token.symbol in _TELLING for token in lex(writing))
