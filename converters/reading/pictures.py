"""Marks that the text calls by what they look like: a snowflake, the mushrooms, a string of beads."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from cluegraph.deadline import Deadline
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import is_called, singular
from converters.reading.calls.rule import Subject, Token
from converters.reading.english.lexer import lex
from converters.reading.english.parsed import Parsed
from converters.reading.english.parser import parse
from converters.reading.english.pattern import find, spelled
from converters.reading.english.vocabulary import NOUNS

_NOUN_OF = {"line": "LINE", "cell": "CIRCLE", "corner": "CIRCLE", "edge": "DOT", "cage": "CAGE"}
_NAMED = "(in (the|each)|joined by? the?|each|^ IF? the) (COLOUR|SHADE_OF|SMALL|LARGE|marked)* (UNKNOWN|NICKNAME)+"
"""Where an unknown word can only be the name of something."""
_MOST = 4
"""A text with more such words than this is not worth another try."""


def _names(unread: Sequence[Parsed]) -> dict[str, set[str]]:
    """Each unknown noun, with all the words that stand for it."""
    sentences = [lex(entry.sentence.text) for entry in unread]
    names: dict[str, set[str]] = defaultdict(set)
    for tokens in sentences:
        span = find(_NAMED, spelled(tokens), tight=True)
        if span and not any(t.symbol in (*NOUNS, "NAME", "digit") for t in tokens[span.stop : span.stop + 1]):
            words = [singular(t.text) for t in tokens[span.start : span.stop] if t.symbol in ("UNKNOWN", "NICKNAME")]
            names[words[-1]].update(words)
    used = {token.text for tokens in sentences for token in tokens}
    return {name: {word for word in used if singular(word) in words} for name, words in names.items()}


def with_pictures(draft: Draft, parsed: Sequence[Parsed], deadline: Deadline) -> list[Parsed] | None:
    """The text read again, if an unknown noun makes sense as just one of the kinds of mark that are left over."""
    left = [f for f in draft.features if f not in draft.explained and f.kind in _NOUN_OF and not f.typed]
    unread = [entry for entry in parsed if entry.status == "unread" and entry.why.startswith("unknown")]
    names = _names(unread) if left else {}
    words = {word for entry in unread for word in _unknown(entry)}
    nouns = {  # A word that one sentence has already shown to be a name.
        word: Token(subject.noun, word, subject)
        for rule in draft.rules
        for word in words
        if (subject := rule.subject) and subject.pictured and singular(subject.label) == singular(word)
    }
    for name, forms in names.items() if len(names) <= _MOST else ():
        own = "\n".join(entry.sentence.text for entry in unread if _unknown(entry) <= forms)
        symbols = {token.symbol for token in lex(own)}
        kinds = {_NOUN_OF[f.kind] for f in [f for f in left if is_called(f, name)] or left} - symbols
        options = [
            dict.fromkeys(forms, Token(noun, name, Subject(noun, label=name, pictured=True)))
            for noun in (["LINE"] if "LINE" in kinds and "along" in own else sorted(kinds))
        ]
        fitting = [option for option in options if _is_about(name, parse(own, deadline, option))]
        nouns |= fitting[0] if len(fitting) == 1 else {}
    if not nouns:
        return None
    again = {entry.sentence: entry for entry in parse(draft.document.rules, deadline, nouns)}
    return [
        again.get(entry.sentence, entry) if entry.status == "unread" or entry.sentence.heading else entry
        for entry in parsed
    ]


def _unknown(entry: Parsed) -> set[str]:
    return {token.text for token in lex(entry.sentence.text) if token.symbol in ("UNKNOWN", "NICKNAME")}


def _is_about(name: str, parsed: Sequence[Parsed]) -> bool:
    subjects = [rule.subject for entry in parsed for rule in entry.rules if rule.subject and not rule.implied]
    return all(entry.status != "unread" for entry in parsed) and any(subject.label == name for subject in subjects)
