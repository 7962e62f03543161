"""The user's corrections to a reading: `--rule "orange lines: whisper 4"`, `--ignore`, and a saved reading."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cluegraph.errors import InputError
from converters.reading.binding.entries import PLUGGED, lookup
from converters.reading.calls.rule import Rule, Subject, Token
from converters.reading.calls.variants import NAMES
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import arguments
from converters.reading.english.context import Context
from converters.reading.english.grammar.special.names import placed_in
from converters.reading.english.lexer import lex
from converters.reading.english.parsed import Parsed
from converters.reading.english.qualifiers import qualified
from converters.reading.english.text import Sentence
from converters.reading.english.vocabulary import NOUNS
from converters.reading.result import AS_SAVED, CORRECTED, asking, is_statement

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

    def applied(self, parsed: Sequence[Parsed], refused: Collection[str] = ()) -> list[Parsed]:
        """The `refused` sentences were parsed, but do not fit the drawing, so their saved rules stand in."""
        kinds = placed_in(text for saved in self.sentences.values() for text in saved)
        kept = [self._corrected(entry, entry.sentence.text in refused, kinds) for entry in parsed]
        stated = {str(rule) for entry in kept for rule in entry.rules if rule.values("STATEMENT")}  # To confirm them.
        named = (binding for binding in self.bindings if not is_statement(binding))
        added = (Sentence(binding, -1 - n) for n, binding in enumerate(named) if binding not in stated)
        return kept + [Parsed(sentence, "used", (read_binding(sentence.text, sentence),)) for sentence in added]

    def _corrected(self, entry: Parsed, refused: bool, kinds: Collection[str]) -> Parsed:
        bindings, unedited = self.sentences.get(entry.sentence.text), entry.sentence.text in self.unedited
        is_read = entry.status != "unread" and not refused
        if any(rule.values("STATEMENT") for rule in entry.rules):  # A guess gives way to rules that were sure.
            is_read = is_read and any("statement" in text for text in bindings or ())
        if bindings is None or (is_read and (unedited or bindings == tuple(dict.fromkeys(map(str, entry.rules))))):
            return entry
        try:
            rules = tuple(read_binding(text, entry.sentence, kinds) for text in asking(bindings))
        except InputError as error:
            if not unedited:
                raise
            return Parsed(entry.sentence, "unread", why=f"its saved rules cannot be read. {error}")
        words = frozenset(token.symbol for token in chunk(lex(entry.sentence.text)))
        rules = tuple(rule._replace(words=words, implied=unedited and _is_usual(rule)) for rule in rules)
        return Parsed(entry.sentence, "used" if rules else "ignored", rules, AS_SAVED if unedited else CORRECTED)


def _is_usual(rule: Rule) -> bool:
    """Whether it is just what a variant's name stands for, and so gives way to a rule that is spelled out."""
    if rule.subject is None:
        usual = [own for name in NAMES.values() if not name.noun for own in name.rules if own[2] != "sudoku"]
    else:
        usual = list(NAMES[rule.subject.name].rules) if rule.subject.name else []
    return any((relation, arguments(args)) == (rule.relation, rule.args) for _, _, relation, args in usual)


def read_corrections(ignore: Sequence[str], bindings: Sequence[str], saved: str | None) -> Corrections:
    if saved is None:
        return Corrections(tuple(ignore), tuple(bindings), {})
    from converters.reading.saved import load

    dismissed, added, sentences, unedited = load(saved)
    return Corrections((*ignore, *dismissed), (*added, *bindings), sentences, unedited)


def read_binding(text: str, sentence: Sentence, kinds: Collection[str] = ()) -> Rule:
    """`MARKS: RELATION ARGUMENTS`, or without the marks a rule about the whole grid. Special cells may go by the
    names in `kinds`."""
    marks, colon, said = " ".join(text.split()).partition(": ")
    subject = read_subject(marks) if colon and marks.lower() not in _GRID else None
    said = (said if colon else marks).lower()
    words = said.split()
    starts = (" ".join(words[:count]) for count in range(1, 8))
    names = [start for start in starts if lookup(start, about_marks=True)]
    names += [name for name, _ in PLUGGED if f"{said} ".startswith(f"{name.lower()} ")]
    if not names:
        raise InputError(f'The rule "{text}" names no known clue type; `gridproof rules` lists them.')
    name = max(names, key=len)
    if lookup(name, about_marks=subject is not None) is None:
        raise InputError(f'The rule "{text}" needs marks or cells before a colon, as in "green lines: {name}".')
    if name.endswith("statement"):
        return _statement(said[len(name) :], subject)._replace(sentence=sentence.text, paragraph=sentence.paragraph)
    args = _options(said[len(name) :], marks, sentence) if name == "either" else arguments(said[len(name) :])
    if name == "worth" or (kinds and name.startswith(("modifier", "secret digit"))):
        from converters.reading.english.grammar.special.reader import special_arguments

        if (found := special_arguments(name, said[len(name) :], kinds)) is None:
            raise InputError(f'The rule "{text}" gives no one formula for the value.')
        args = found
    if unknown := [token.text for token in args if token.symbol == "UNKNOWN"]:
        raise InputError(f'The rule "{text}" has a word that is not understood: {unknown[0]}.')
    return Rule(name, subject, args, sentence=sentence.text, paragraph=sentence.paragraph)


def _options(text: str, marks: str, sentence: Sentence) -> tuple[Token, ...]:
    """The two halves of `either`, cut at the first "or" that leaves two rules."""
    for cut in re.finditer(" or ", text) if "either" not in text else ():
        halves = text[: cut.start()].strip(), text[cut.end() :]
        with suppress(InputError):
            rules = [tuple(read_binding(f"{marks}: {one}", sentence) for one in half.split("; ")) for half in halves]
            return Token("OPTION", halves[0], rules[0]), Token("OR", "or"), Token("OPTION", halves[1], rules[1])
    raise InputError(f'"either{text}" does not join two rules with "or".')


def _statement(text: str, subject: Subject | None) -> Rule:
    from converters.reading.english.grammar.statements import read_statement

    tokens = [token for token in chunk(lex(text)) if token.symbol not in ("OPEN", "CLOSE")]
    clause = read_statement(tokens, Context((subject,) if subject else (), close=True))
    if clause is None:
        raise InputError(f'The statement "{text.strip()}" is not understood.')
    return clause.rules[0]


def _as_printed(marks: str) -> Subject | None:
    """Marks that `Subject` prints in words which are no English: "grey clone shaded cells"."""
    if subject := next((s for s in map(Subject, ("CORNER_TEXT", "PICTURE")) if marks == str(s)), None):
        return subject
    if called := re.fullmatch(r'(.+) "([^"]{2,})"', marks):
        return read_subject(called[1])._replace(label=called[2], pictured=True)
    for name, variant in NAMES.items():
        before, found, after = f" {marks}".partition(f" {Subject(variant.noun, name=name)}")
        if found and variant.noun in ("SHADED", "OUTSIDE", "DIAGONAL"):
            return read_subject(f"{before} {Subject(variant.noun)}{after}".strip())._replace(name=name)
    return None


def read_subject(marks: str) -> Subject:
    """Marks as a rules text would describe them, or as `inspect` names a group."""
    if subject := _as_printed(marks):
        return subject
    if within := re.fullmatch(r"cells in ((?:row|column|box) \d{1,3})", marks):
        return Subject("CELL", place=within[1])
    marks = re.sub(r"(?<!inequality )\bsigns$", "inequality signs", marks)
    loud = [token for token in qualified(chunk(lex(marks))) if token.symbol.isupper() and token.symbol != "CLUE"]
    is_look = _LOOKS.fullmatch(marks) and not re.search(r" with(out)? arrows$", marks)
    if len(loud) == 1 and loud[0].symbol in NOUNS and loud[0].symbol != "PICTURE" and not is_look:
        named: Subject = loud[0].value
        return named._replace(every=not named.colour and marks.lower().startswith("all "))
    if is_look:
        return Subject("GROUP", label=marks.lower())
    raise InputError(
        f'"{marks}" names no marks: use a name that `gridproof inspect` shows, or cells such as r1c1 r1c2.'
    )
