"""Sentences about shading, colours and regions that the solver places, and the clues that count such cells.

| Module | Job |
|---|---|
| `words` | The words that mean more here than elsewhere |
| `names` | What the setter calls the two colours |
| `setting` | What the whole text has the solver place |
| `terms`, `kinds` | Runs of words that are one thing: a kind of cell, an area, a number in a corner |
| `facts` | The ways of saying each fact |
| `topics` | What a clause is about, and which facts account for its words |
| `reading`, `asides`, `as_line` | A sentence as clauses; its brackets; what the common grammar reads |
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from converters.reading.calls.rule import Rule, Token
from converters.reading.english.clauses import Clause, Context
from converters.reading.english.text import Sentence

_DIGITS = re.compile(r"su[dk]o[kd]u|digit|\d ?(-|to) ?\d")
_PLACES = re.compile(
    r"\bshade\b|n-?shaded|shading|be shaded|outside[^.]*shaded|\byin|japanese|chaos|galax|island|\bcave"
    r"|colou?r (in|all|the|each|some|every)\b|two colou?rs|be colou?red|cells? (is|are|must be) either"
    r"|(lly|are|be|all|single|one).connected|connected (area|group|region|orth)|(loop|snake|path)[ -]cell"
    r"|(how many|number of|count|sum)[^.]*(loop|snake|path)"
    r"|(divid|partition|split)\w* (\w+ ){0,3}(grid|cells)|grid[^.]*divid"
    r"|(region|cage)s?\b[^.]*(determin|deduc|locat|discover|found)"
    r"|(determin|deduc|locat|discover|draw|find)[^.]*(region|cage)"
)
"""What a text must have for the grammar to be loaded at all."""


class Areas:
    """Reads the sentences of one text, in order. `nouns` are the marks that unknown words stand for."""

    def __init__(self, text: Sequence[Sentence], nouns: Mapping[str, Token] | None = None) -> None:
        whole = " ".join(sentence.text for sentence in text).lower()
        self._reader = None
        if _PLACES.search(whole) and (_DIGITS.search(whole) or len(text) == 1):
            from converters.reading.english.areas.reading import Reader

            self._reader = Reader(text, nouns or {})

    def plain(self, sentence: Sentence) -> Sentence:
        """The sentence with "shaded" and "unshaded" for the setter's own names of the two colours."""
        return self._reader.plain(sentence) if self._reader else sentence

    def read(self, sentence: Sentence, context: Context, before: Sequence[Rule]) -> Clause | None:
        """Nothing if the sentence is about something else, or has a word left over."""
        return self._reader.read(sentence, context, before) if self._reader else None
