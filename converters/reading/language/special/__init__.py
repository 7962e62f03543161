"""Sentences about special cells: where they stand, and what they are worth.

Setters coin names for such cells, and spread the same few facts over their sentences in any way. So these sentences
are not matched with phrasings: `words` learns the names, and `facts` takes out one fact after another.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from converters.reading.language.clauses import Clause, Context
from converters.reading.language.text import Sentence
from converters.reading.rule import Rule

if TYPE_CHECKING:
    from converters.reading.language.special.reader import Reader

_SIGNS = re.compile(
    r"value|worth|doubl(er|ed)|tripler|halve|negat(or|ed)|nullifier|zeroer|modifi|wild|joker|contribut|(hot|cold).cell"
    r"|count(s|ed)? (as|for|double|twice|half|neg)|treated|(is|are) negative",
    re.I,
)


class SpecialCells:
    """Reads such sentences of one text, in order. Most texts have no sign of them, and cost nothing."""

    def __init__(self, text: Sequence[Sentence]) -> None:
        self._reader: Reader | None = None
        if any(_SIGNS.search(sentence.text) for sentence in text):
            from converters.reading.language.special import reader

            self._reader = reader.Reader(text)

    def read(self, sentence: Sentence, context: Context, before: Sequence[Rule]) -> Clause | None:
        return self._reader.read(sentence, context) if self._reader else None
