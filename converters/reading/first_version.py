"""Saved readings of version 1, whose rules have no cues and so say less than their sentences do."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile

from cluegraph.errors import InputError
from converters.reading.calls.rule import Rule
from converters.reading.calls.variants import NAMES
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import arguments, on_the_loop
from converters.reading.english.cues import finished, heard
from converters.reading.english.lexer import lex
from converters.reading.english.parsed import Parsed
from converters.reading.notation import read_binding
from converters.reading.result import AS_SAVED, CORRECTED, asking


def migrated(entry: Parsed, saved: Sequence[str], kinds: Collection[str], *, sealed: bool, refused: bool) -> Parsed:
    """A sentence that is `sealed` is read afresh if it can be. Else its saved rules count, with its own cues."""
    is_read = entry.status != "unread" and not refused
    if any(rule.values("STATEMENT") for rule in entry.rules):  # A guess gives way to rules that were sure.
        is_read = is_read and any("statement" in text for text in saved)
    if is_read and (sealed or list(saved) == list(dict.fromkeys(map(str, entry.rules)))):
        return entry
    try:
        rules = [read_binding(text, entry.sentence, kinds, exact=sealed) for text in asking(saved)]
    except InputError as error:
        if not sealed:
            raise
        return Parsed(entry.sentence, "unread", why=f"its saved rules cannot be read. {error}")
    tokens = chunk(lex(entry.sentence.text))
    rules = [own for rule in rules for own in on_the_loop(_restored(rule) if sealed else rule)]
    cued = tuple(finished(heard(rule, tokens), entry.sentence) for rule in rules)
    return Parsed(entry.sentence, "used" if rules else "ignored", cued, AS_SAVED if sealed else CORRECTED)


def with_one_word_names(sentences: Mapping[str, tuple[str, ...]]) -> Mapping[str, tuple[str, ...]]:
    """Special cells could have a name of several words. Those start the arguments of each of their rules."""
    text = "\n".join(rule for saved in sentences.values() for rule in saved)
    for first in set(re.findall(r": modifiers (?!on |apart )(\w+)", text)):
        calls = [args.split() for args in set(re.findall(rf": (?:modifiers|worth) ({first} .+)", text))]
        name = " ".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, zip(*calls, strict=False)))
        if calls[1:] and " " in name and lex(name)[0].symbol != "MODIFIER":
            one = name.replace(" ", "")
            sentences = {text: tuple(rule.replace(name, one) for rule in saved) for text, saved in sentences.items()}
    return sentences


def _restored(rule: Rule) -> Rule:
    """With what was not printed: a label that is a word was the text's name for a picture."""
    marks = rule.subject
    if marks and len(marks.label) > 1 and marks.noun not in ("PICTURE", "GROUP", "CORNER"):
        marks = marks._replace(pictured=True)
    return rule._replace(subject=marks, implied=_is_usual(rule))


def _is_usual(rule: Rule) -> bool:
    """Whether it is just what a variant's name stands for, and so gives way to a rule that is spelled out."""
    if rule.subject is None:
        usual = [own for name in NAMES.values() if not name.noun for own in name.rules if own[2] != "sudoku"]
    else:
        usual = list(NAMES[rule.subject.name].rules) if rule.subject.name else []
    return any((relation, arguments(args)) == (rule.relation, rule.args) for _, _, relation, args in usual)
