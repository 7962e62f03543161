"""Sentences about special cells: where they stand, and what they are worth."""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.language.clauses import Clause, Context
from converters.reading.language.text import Sentence
from converters.reading.rule import Rule


class SpecialCells:
    """Reads such sentences of one text, in order."""

    def __init__(self, text: Sequence[Sentence]) -> None:
        self.text = text

    def read(self, sentence: Sentence, context: Context, before: Sequence[Rule]) -> Clause | None:
        return None
