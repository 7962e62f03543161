"""Sentences about shading, colours and regions that the solver places, and the clues that count such cells."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from converters.reading.language.clauses import Clause, Context
from converters.reading.language.text import Sentence
from converters.reading.rule import Rule, Token


class Areas:
    """Reads the sentences of one text, in order. `nouns` are the marks that unknown words stand for."""

    def __init__(self, text: Sequence[Sentence], nouns: Mapping[str, Token] | None = None) -> None:
        self._text = text

    def plain(self, sentence: Sentence) -> Sentence:
        """The sentence with "shaded" and "unshaded" for the setter's own names of the two colours."""
        return sentence

    def read(self, sentence: Sentence, context: Context, before: Sequence[Rule]) -> Clause | None:
        """Nothing if the sentence is about something else, or has a word left over."""
        return None
