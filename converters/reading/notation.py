"""A rule call in print and back: `MARKS: RELATION ARGUMENTS [CUES]`, or without the marks for the whole grid.

Arguments that would run together have a `|` between them, and a rule that is an argument stands in braces.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import get_args

from cluegraph.errors import InputError
from converters.reading.binding.entries import PLUGGED, lookup
from converters.reading.calls.cues import Cue
from converters.reading.calls.rule import ABOUT, Rule, Subject, Token, asks
from converters.reading.english.chunks import chunk
from converters.reading.english.clauses import arguments
from converters.reading.english.context import Context
from converters.reading.english.lexer import lex
from converters.reading.english.text import Sentence
from converters.reading.naming import as_printed, read_subject

_GRID = ("grid", "the grid", "puzzle", "all")
_IMPLIED, _ALL, _PICTURED = _FLAGS = ("usual", "all", "pictured")
"""What stands among the cues for the fields of a rule and of its marks that have no other words."""
_BAR = " | "


def printed(rule: Rule) -> str:
    """All that binding goes by."""
    marks, words = rule.subject, " ".join(token.text for token in rule.args)
    if any(token.symbol == "OPTION" for token in rule.args):
        words = " ".join(_in_braces(token) if token.symbol == "OPTION" else token.text for token in rule.args)
    elif not rule.values("STATEMENT", "FORMULA", "MODIFIER") and (
        _relation(f"{rule.relation} {words}") != rule.relation or arguments(words) != rule.args
    ):
        words = "".join(f"{_BAR}{t.value if isinstance(t.value, Subject) else t.text}" for t in rule.args).strip()
    flags = (rule.implied, marks and marks.every and marks.colour, marks and marks.pictured)
    notes = [*(word for word, flag in zip(_FLAGS, flags, strict=True) if flag), *sorted(rule.cues)]
    return f"{marks or 'grid'}: {rule.relation} {words}".strip() + f" [{', '.join(notes)}]" * bool(notes)


def _in_braces(option: Token) -> str:
    return " ".join(f"{{{printed(rule)}}}" for rule in option.value)


def read_binding(text: str, sentence: Sentence, kinds: Collection[str] = (), exact: bool = False) -> Rule:
    """Special cells may go by the names in `kinds`. If it is `exact`, "grey arrows" are not just the group so named."""
    call, notes = _without_notes(" ".join(text.split()))
    marks, colon, said = call.partition(": ")
    said, subject = said if colon else marks, None
    if colon and marks.lower() not in _GRID:
        subject = (exact and as_printed(marks)) or read_subject(marks)
        subject = subject._replace(
            every=subject.every or _ALL in notes, pictured=subject.pictured or _PICTURED in notes
        )
    if not (name := _relation(said.lower())):
        raise InputError(f'The rule "{text}" names no known clue type; `gridproof rules` lists them.')
    if asks(name) and lookup(name, about_marks=subject is not None) is None:
        raise InputError(f'The rule "{text}" needs marks or cells before a colon, as in "green lines: {name}".')
    rule = Rule(name, subject, (), frozenset(get_args(Cue)) & notes, _IMPLIED in notes, *sentence[:2])
    if name.endswith("statement") and asks(name):
        stated = _statement(said[len(name) :], rule)
        return rule._replace(args=stated.args) if exact else stated
    rest = said[len(name) :]
    args = _options(rest, marks, rule) if name in ("either", "broken") else _arguments(name, rest, kinds)
    if unknown := [token.text for token in args if token.symbol == "UNKNOWN"]:
        raise InputError(f'The rule "{text}" has a word that is not understood: {unknown[0]}.')
    return rule._replace(args=args)


def _without_notes(text: str) -> tuple[str, set[str]]:
    found = re.fullmatch(r"(.*) \[([a-z ,]+)\]", text)
    notes = {note.strip() for note in found[2].split(",")} if found else set()
    return (found[1], notes) if found and notes <= {*_FLAGS, *get_args(Cue)} else (text, set())


def _relation(said: str) -> str:
    """The longest name that the words start with. A gloss lists the rules that it may be about."""
    said = said.partition(_BAR)[0].strip()
    if said.startswith(ABOUT):
        others, bar, last = said.removeprefix(ABOUT).rpartition("|")
        return f"{ABOUT}{others}{bar}{_relation(last) or last}"
    starts = (" ".join(said.split()[:count]) for count in range(1, 8))
    names = [start for start in starts if lookup(start, about_marks=True)]
    names += [name for name, _ in PLUGGED if f"{said} ".startswith(f"{name.lower()} ")]
    return max(names, key=len, default="")


def _arguments(name: str, text: str, kinds: Collection[str]) -> tuple[Token, ...]:
    if _BAR in text:
        return tuple(token for piece in text.split(_BAR) for token in _one(piece))
    if name != "worth" and not (kinds and name.removeprefix(ABOUT).startswith(("modifier", "secret digit"))):
        return arguments(text.lower())
    from converters.reading.english.grammar.special.reader import special_arguments

    if (found := special_arguments(name, text.lower(), kinds)) is None:
        raise InputError(f'The rule "{name}{text}" gives no one formula for the value.')
    return found


def _one(piece: str) -> tuple[Token, ...]:
    return (Token(marks.noun, piece, marks),) if (marks := as_printed(piece)) else arguments(piece)


def _options(text: str, marks: str, rule: Rule) -> tuple[Token, ...]:
    """The rules in braces. Without those, the halves of `either` end at the first "or" that leaves two rules."""
    sentence = Sentence(rule.sentence, rule.paragraph)

    def option(texts: list[str], exact: bool) -> Token:
        rules = tuple(read_binding(one, sentence, exact=exact) for one in texts)
        return Token("OPTION", "; ".join(str(one).partition(": ")[2] for one in rules), rules)

    def in_braces() -> Iterator[Token]:
        for part in re.split(r"((?:\{[^{}]*\} ?)+)", text):
            inner = re.findall(r"\{([^{}]*)\}", part)
            yield from [option(inner, exact=True)] if inner else arguments(part)

    if ": " in text and not re.search(r"\{[^{}]*\b(?:either|broken) ", text):
        return tuple(in_braces())
    cuts = [[text[: cut.start()], text[cut.end() :]] for cut in re.finditer(" or ", text)]
    for halves in () if re.search("either|broken", text) else cuts if rule.relation == "either" else [[text]]:
        with suppress(InputError):
            first, *second = (option([f"{marks}: {one}" for one in half.split("; ")], False) for half in halves)
            return first, *[Token("OR", "or")] * len(second), *second
    raise InputError(f'"{rule.relation}{text}" does not give the rules that it is about.')


def _statement(text: str, rule: Rule) -> Rule:
    from converters.reading.english.grammar.statements import read_statement

    tokens = [token for token in chunk(lex(text.lower())) if token.symbol not in ("OPEN", "CLOSE")]
    context = Context((rule.subject,) if rule.subject else (), close=True)
    if not (clause := read_statement(tokens, context, sides="sides" in rule.cues)):
        raise InputError(f'The statement "{text.strip()}" is not understood.')
    stated = clause.rules[0]
    return stated._replace(cues=stated.cues | rule.cues, sentence=rule.sentence, paragraph=rule.paragraph)
