"""The user's corrections to a reading: `--rule "orange lines: whisper 4"`, `--ignore`, and a saved reading."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cluegraph.errors import InputError
from converters.reading.catalogue import listing, lookup
from converters.reading.language.chunks import chunk
from converters.reading.language.clauses import Context, arguments
from converters.reading.language.lexer import lex
from converters.reading.language.parsed import Parsed
from converters.reading.language.qualifiers import qualified
from converters.reading.language.text import Sentence
from converters.reading.language.vocabulary import NOUNS
from converters.reading.result import CORRECTED, asking, is_statement
from converters.reading.rule import Rule, Subject

_GRID = ("grid", "the grid", "puzzle", "all")
_LOOKS = re.compile(
    r".*(?:s (?:on edges|in cells|on corners)|clues outside the grid|arrows|symbols|drawings|borders|no bulb)"
)


class Corrections(NamedTuple):
    ignore: tuple[str, ...]
    bindings: tuple[str, ...]
    sentences: Mapping[str, tuple[str, ...]]
    """What to read in place of a sentence of the text."""
    unedited: frozenset[str] = frozenset()
    """The sentences whose rules stand as they were saved. Those lose detail in print, so the text is read afresh."""

    @property
    def statements(self) -> list[str]:
        return list(filter(is_statement, self.bindings))

    def applied(self, parsed: Sequence[Parsed]) -> list[Parsed]:
        kept = [self._corrected(entry) for entry in parsed]
        stated = {str(rule) for entry in kept for rule in entry.rules if rule.values("STATEMENT")}  # To confirm them.
        named = (binding for binding in self.bindings if not is_statement(binding))
        added = (Sentence(binding, -1 - n) for n, binding in enumerate(named) if binding not in stated)
        return kept + [Parsed(sentence, "used", (read_binding(sentence.text, sentence),)) for sentence in added]

    def _corrected(self, entry: Parsed) -> Parsed:
        bindings = self.sentences.get(entry.sentence.text)
        if bindings is None or (entry.status != "unread" and bindings == tuple(dict.fromkeys(map(str, entry.rules)))):
            return entry
        if entry.status != "unread" and entry.sentence.text in self.unedited:
            return entry
        words = frozenset(token.symbol for token in chunk(lex(entry.sentence.text)))
        rules = tuple(read_binding(binding, entry.sentence)._replace(words=words) for binding in asking(bindings))
        return Parsed(entry.sentence, "used" if rules else "ignored", rules, CORRECTED)


def read_corrections(ignore: Sequence[str], bindings: Sequence[str], saved: str | None) -> Corrections:
    if saved is None:
        return Corrections(tuple(ignore), tuple(bindings), {})
    from converters.reading.saved import load

    dismissed, added, sentences, unedited = load(saved)
    return Corrections((*ignore, *dismissed), (*added, *bindings), sentences, unedited)


def read_binding(text: str, sentence: Sentence) -> Rule:
    """`MARKS: RELATION ARGUMENTS`, or without the marks a rule about the whole grid."""
    marks, colon, said = " ".join(text.split()).partition(": ")
    subject = read_subject(marks) if colon and marks.lower() not in _GRID else None
    said = (said if colon else marks).lower()
    names = [entry.name for entry in listing() if f"{said} ".startswith(f"{entry.name.lower()} ")]
    if not names:
        raise InputError(f'The rule "{text}" names no known clue type; `gridproof rules` lists them.')
    name = max(names, key=len)
    if lookup(name, about_marks=subject is not None) is None:
        raise InputError(f'The rule "{text}" needs marks or cells before a colon, as in "green lines: {name}".')
    if name.endswith("statement"):
        return _statement(said[len(name) :], subject)._replace(sentence=sentence.text, paragraph=sentence.paragraph)
    args = arguments(said[len(name) :])
    if unknown := [token.text for token in args if token.symbol == "UNKNOWN"]:
        raise InputError(f'The rule "{text}" has a word that is not understood: {unknown[0]}.')
    return Rule(name, subject, args, sentence=sentence.text, paragraph=sentence.paragraph)


def _statement(text: str, subject: Subject | None) -> Rule:
    from converters.reading.language.statements import read_statement

    tokens = [token for token in chunk(lex(text)) if token.symbol not in ("OPEN", "CLOSE")]
    clause = read_statement(tokens, Context((subject,) if subject else (), close=True))
    if clause is None:
        raise InputError(f'The statement "{text.strip()}" is not understood.')
    return clause.rules[0]


def read_subject(marks: str) -> Subject:
    """Marks as a rules text would describe them, or as `inspect` names a group."""
    marks = re.sub(r"(?<!inequality )\bsigns$", "inequality signs", marks)
    loud = [token for token in qualified(chunk(lex(marks))) if token.symbol.isupper() and token.symbol != "CLUE"]
    is_look = _LOOKS.fullmatch(marks) and not re.search(r" with(out)? arrows$", marks)
    if len(loud) == 1 and loud[0].symbol in NOUNS and loud[0].symbol != "PICTURE" and not is_look:
        subject: Subject = loud[0].value
        return subject._replace(every=not subject.colour and marks.lower().startswith("all "))
    if is_look:
        return Subject("GROUP", label=marks.lower())
    raise InputError(
        f'"{marks}" names no marks: use a name that `gridproof inspect` shows, or cells such as r1c1 r1c2.'
    )
