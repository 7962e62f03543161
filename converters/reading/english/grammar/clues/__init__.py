"""Facts about other clues: their types, which lie, what they make of empty cells, and what their numbers stand for.

Patterns see the marks of a clause as `subject`, and `[@marks]` asks that it is about some marks, named or not.
"""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.calls.rule import Rule, Token
from converters.reading.english.grammar.calls import calls_of
from converters.reading.english.grammar.chart import Grammar, Kinds
from converters.reading.english.grammar.clues.empties import EMPTIES
from converters.reading.english.grammar.clues.lies import LIES
from converters.reading.english.grammar.clues.numbers import NUMBERS
from converters.reading.english.grammar.clues.types import TYPES
from converters.reading.english.grammar.placed.phrases import PHRASES
from converters.reading.english.grammar.words import words_of

_SHARED: Kinds = {
    "Fact": {"-": "Lies | Empties | Off | Worth | Shared | Letters | Types"},
    "Marks": {"": "(each | all)? of? subject ((and | OR | slash)? subject)*"},
    "Unknown": PHRASES["Unknown"],
}
GRAMMAR = Grammar({**_SHARED, **LIES, **EMPTIES, **NUMBERS, **TYPES})
_LONGEST = 60


def read_facts(tokens: Sequence[Token], on_marks: bool) -> tuple[Rule, ...]:
    """The rules have no subject yet."""
    names = {"@marks" if on_marks else "@grid": ()}
    return (len(tokens) <= _LONGEST and calls_of(GRAMMAR, words_of(tokens, None), names)) or ()
