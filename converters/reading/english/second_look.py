"""A sentence that does not fit the drawing is tried again, as a statement."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from converters.reading.english.chunks import chunk
from converters.reading.english.context import Context
from converters.reading.english.cues import finished
from converters.reading.english.grammar.statements import read_statement
from converters.reading.english.lexer import lex
from converters.reading.english.parsed import Parsed
from converters.reading.english.qualifiers import qualified


def restated(parsed: Sequence[Parsed], failed: Collection[str]) -> list[Parsed] | None:
    """The sentences with the failed ones read as statements; nothing if none of them is one."""
    again = [_as_statement(entry) if entry.sentence.text in failed else entry for entry in parsed]
    return again if again != list(parsed) else None


def _as_statement(entry: Parsed) -> Parsed:
    sentence = entry.sentence
    tried = "(" not in sentence.text and any(rule.values("STATEMENT") for rule in entry.rules)
    lists_a_sort = any(rule.values("SORT") and rule.values("SET") for rule in entry.rules)
    if sentence.heading or sentence.paragraph < 0 or tried or lists_a_sort:
        return entry
    tokens = chunk([token for token in chunk(lex(sentence.text)) if token.symbol not in ("OPEN", "CLOSE")])
    clause = read_statement(tokens, Context()) or read_statement(qualified(tokens), Context())
    if clause is None or not set(clause.subjects) <= {rule.subject for rule in entry.rules}:
        return entry
    return entry._replace(rules=tuple(finished(rule, sentence) for rule in clause.rules))
