"""A sentence that is unread, or does not fit the drawing, is tried again: as a statement, or by its gist."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from cluegraph.deadline import Deadline
from converters.reading.language.chunks import chunk
from converters.reading.language.clauses import Context
from converters.reading.language.lexer import lex
from converters.reading.language.parser import Parsed, parse
from converters.reading.language.phrasing import ABOUT
from converters.reading.language.statements import read_statement
from converters.reading.result import A_TITLE, BY_GIST, CORRECTED


def restated(parsed: Sequence[Parsed], failed: Collection[str]) -> list[Parsed] | None:
    """The sentences with the failed ones read as statements; nothing if none of them is one."""
    again = [_as_statement(entry) if entry.sentence.text in failed else entry for entry in parsed]
    return again if again != list(parsed) else None


def _as_statement(entry: Parsed) -> Parsed:
    sentence = entry.sentence
    tried = "(" not in sentence.text and any(rule.values("STATEMENT") for rule in entry.rules)
    if sentence.heading or sentence.paragraph < 0 or tried:
        return entry
    tokens = chunk([token for token in chunk(lex(sentence.text)) if token.symbol not in ("OPEN", "CLOSE")])
    clause = read_statement(tokens, Context())
    if clause is None or not set(clause.subjects) <= {rule.subject for rule in entry.rules}:
        return entry
    rules = (rule._replace(sentence=sentence.text, paragraph=sentence.paragraph) for rule in clause.rules)
    return entry._replace(rules=tuple(rules))


def by_gist(text: str, parsed: Sequence[Parsed], left: Collection[str], deadline: Deadline) -> list[Parsed] | None:
    """The sentences with those that are `left` read by their gist: unread ones, and failed statements and glosses."""
    own = [entry for entry in parsed if entry.sentence.text in left]
    tried = {e.sentence.text: e.status == "unread" for e in own if e.status == "unread" or _is_gloss_or_statement(e)}
    again = {entry.sentence: entry for entry in parse(text, deadline, by_gist=tried)} if tried else {}
    read = (entry for entry in again.values() if entry.status != "unread" and entry.why not in ("a heading", A_TITLE))
    gained = {entry.sentence for entry in read if entry.sentence.text in tried}
    paragraphs = {sentence.paragraph for sentence in gained}

    def better(entry: Parsed) -> Parsed:
        sentence, other = entry.sentence, again.get(entry.sentence, entry)
        if sentence in gained:
            return other._replace(why=BY_GIST)
        heads = sentence.heading and not paragraphs.isdisjoint((sentence.paragraph, sentence.paragraph + 1))
        return other if heads and other.status != "unread" and entry.why != CORRECTED else entry

    return list(map(better, parsed)) if gained else None


def _is_gloss_or_statement(entry: Parsed) -> bool:
    return any(rule.relation.startswith(ABOUT) or rule.relation.endswith("statement") for rule in entry.rules)
