"""Which of the things that a solver can place a text may speak of. Most texts have none, and load no table."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from converters.reading.calls.rule import Token
from converters.reading.english.context import Topic
from converters.reading.english.text import Sentence

_DIGITS = re.compile(r"su[dk]o[kd]u|kakuro|digit|\d ?(-|to) ?\d")
_LINE = re.compile(r"\b(?:loop|snake|path|route|circuit|trail)s?\b|\bdraw\b[^.]{0,60}\bline\b")
_AREAS = re.compile(
    r"\bshade\b|n-?shaded|shading|be shaded|outside[^.]*shaded|\byin|japanese|chaos|galax|island|\bcave"
    r"|colou?r (in|all|the|each|some|every)\b|two colou?rs|be colou?red|cells? (is|are|must be) either"
    r"|(lly|are|be|all|single|one).connected|connected (area|group|region|orth)|(loop|snake|path)[ -]cell"
    r"|(how many|number of|count|sum)[^.]*(loop|snake|path)"
    r"|(divid|partition|split)\w* (\w+ ){0,3}(grid|cells)|grid[^.]*divid"
    r"|(region|cage)s?\b[^.]*(determin|deduc|locat|discover|found)"
    r"|(determin|deduc|locat|discover|draw|find)[^.]*(region|cage)"
)
_VALUES = re.compile(
    r"values? (of|is|equals?) (?!the (other|digits))|('s|its|their|a|no|any|double|half|negative)( \w+)? value|worth"
    r"|doubl(er|ed)|triple[rd]|multiply (its|their)|cop(y|ies) the"
    r"|wrong.colou?r|halve|negat(or|ed)|nullifier|zeroer|modifi|wild|joker|contribut|(hot|cold).cell"
    r"|count(s|ed)? (as|for|double|twice|half|neg)|treated"
    r"|negative(?! con| dia)|multiplied by|subtract|crease (its|their)",
)


def topics_of(text: Sequence[Sentence], nouns: Mapping[str, Token]) -> tuple[Topic, ...]:
    """`nouns` are the marks that unknown words stand for."""
    whole = " ".join(sentence.text for sentence in text).lower()
    found: list[Topic] = []
    if _VALUES.search(whole):
        from converters.reading.english.grammar.special.reader import SpecialCells

        found.append(SpecialCells(text))
    if (_LINE.search(whole) or _AREAS.search(whole)) and (_DIGITS.search(whole) or len(text) == 1):
        from converters.reading.english.grammar.placed.reader import Placed

        found.append(Placed(text, nouns))
    return tuple(found)
