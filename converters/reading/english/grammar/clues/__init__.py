"""Facts about other clues: their types, which lie, what they make of empty cells, and what their numbers stand for.

Patterns see the marks of a clause as `subject`, and `[@marks]` asks that it is about some marks, named or not.
"""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.calls.rule import Subject, Token
from converters.reading.english.chunks import text_of
from converters.reading.english.clauses import implied_rules
from converters.reading.english.context import Clause, Context
from converters.reading.english.cues import heard
from converters.reading.english.grammar.calls import calls_of
from converters.reading.english.grammar.chart import Grammar, Kinds
from converters.reading.english.grammar.clues.empties import EMPTIES
from converters.reading.english.grammar.clues.lies import LIES
from converters.reading.english.grammar.clues.numbers import NUMBERS
from converters.reading.english.grammar.clues.types import TYPES
from converters.reading.english.grammar.placed.phrases import PHRASES
from converters.reading.english.grammar.words import words_of
from converters.reading.english.pattern import find, spelled
from converters.reading.english.subjects import SUBJECT, candidates

_SHARED: Kinds = {
    "Fact": {"-": "Lies | Empties | Off | Worth | Shared | Letters | Types"},
    "Marks": {"": "(each | all)? of? subject ((and | OR | slash)? subject)*"},
    "Unknown": PHRASES["Unknown"],
}
GRAMMAR = Grammar({**_SHARED, **LIES, **EMPTIES, **NUMBERS, **TYPES})
_LONGEST = 60
_OF_ALL_CLUES = "each (=of)? (=the)? (=CLUE|=RULES)? =TYPE|ONCE =TYPE|(in|PURPOSE) =(each|all) ~CLUE"
"""A clause with this is not about the marks of its heading."""


def read_facts(tokens: Sequence[Token], context: Context) -> Clause | None:
    for subjects, rest in candidates(tokens, context) if len(tokens) <= _LONGEST else ():
        inherited, line = subjects and SUBJECT not in rest, spelled(rest)
        if inherited and (find(_OF_ALL_CLUES, line) or "puzzle" in text_of(rest)):
            continue
        if facts := calls_of(GRAMMAR, words_of(rest, None), {"@marks": ()} if subjects else {}):
            if inherited and find("(each|all) ~CLUE", line):
                return None  # It may be about all the clues, or about those under its heading.
            about: Sequence[Subject | None] = subjects or [None]
            rules = [heard(fact._replace(subject=subject), tokens) for fact in facts for subject in about]
            return Clause((*rules, *implied_rules(tokens, subjects)), subjects)
    return None
