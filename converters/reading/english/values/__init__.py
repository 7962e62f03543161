"""Sentences that change what cells and clues mean, and that a phrasing cannot read alone.

Setters coin names for special cells, and spread the same few facts over their sentences in any way. So `words` learns
the names, and `facts` takes out one fact after another. `choices` reads each half of an "either ... or" as a sentence.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from converters.reading.calls.rule import Rule
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import Clause, Context
from converters.reading.english.lexer import lex
from converters.reading.english.sentence import read_sentence
from converters.reading.english.text import Sentence

if TYPE_CHECKING:
    from converters.reading.english.values.reader import Reader

_SIGNS = re.compile(
    r"values? (of|is|equals?) (?!the (other|digits))|('s|its|their|a|no|any|double|half|negative)( \w+)? value|worth"
    r"|doubl(er|ed)|triple[rd]|multiply (its|their)|cop(y|ies) the"
    r"|halve|negat(or|ed)|nullifier|zeroer|modifi|wild|joker|contribut|(hot|cold).cell"
    r"|count(s|ed)? (as|for|double|twice|half|neg)|treated|negative(?! con| dia)|multiplied by|subtract",
    re.I,
)
_EITHER = re.compile(r"\b(either|following|these \w+)\b.*\bor\b|(sum|add|multiply|product) or ", re.I)
_DENIAL = re.compile(
    r"(not|n't|never) (\w+ )?(sum|add|multiply|form|equal|be|read|increase|differ|show|give|indicate)\b", re.I
)
_LETTERS = re.compile(r"(?<=etter)(s?) (?:from )?\(?[A-Z](?:(?:, |,|, and | and | ?- ?| to | through |/)[A-Z])+\b\)?")
_VARIABLES = re.compile(r"^[A-UW-Z](?:, [A-UW-Z])*,? and [A-UW-Z](?= (?:are|represent|stand|each) )")
"""Which letters there are shows in the drawing."""
_SECRET = re.compile(
    r"(?<=the )(?:['\"]?(?!same|first|last)[a-z]+ digit\b[.'\"]*|digit [A-Z]\b)|(?<=\()[A-Z](?= must| is)"
)


class SpecialCells:
    """Reads such sentences of one text, in order. Most texts have no sign of them, and cost nothing."""

    def __init__(self, text: Sequence[Sentence]) -> None:
        self._reader: Reader | None = None
        self._types: dict[str, str] = {}
        self._miscoloured = any(re.search("wrong.colou?r", sentence.text, re.I) for sentence in text)
        if any(_SIGNS.search(sentence.text) for sentence in text):
            from converters.reading.english.values import reader

            self._reader = reader.Reader(text)
        if any(_EITHER.search(sentence.text) for sentence in text):
            from converters.reading.english.values.choices import coined_types

            self._types = coined_types(text)

    def read(self, sentence: Sentence, context: Context, before: Sequence[Rule]) -> Clause | None:
        clause = self._reader.read(sentence, context) if self._reader else None
        if clause is None and (self._types or _EITHER.search(sentence.text)):
            from converters.reading.english.values.choices import read_either, read_typed

            clause = read_typed(sentence, context, self._types) if self._types else None
            clause = clause or read_either(sentence, context, before)
        if clause is None and _DENIAL.search(sentence.text):
            from converters.reading.english.values.choices import read_denial

            clause = read_denial(sentence, context, before)
        plain = _LETTERS.sub(r"\1", _SECRET.sub("secret digit", sentence.text) if self._miscoloured else sentence.text)
        plain = _VARIABLES.sub("The letters", plain)
        if clause is None and plain != sentence.text:
            clause = read_sentence(chunk(lex(plain)), context, before)
        return clause
