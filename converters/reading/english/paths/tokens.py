"""A sentence as the tokens of this grammar, with the setter's own names replaced by plain words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cluegraph.targets import Within
from converters.reading.calls.rule import Subject, Token
from converters.reading.english.chunks import chunk
from converters.reading.english.lexer import lex
from converters.reading.english.paths.words import QUIET, entries
from converters.reading.english.vocabulary import NOUNS

_NAME = r"[A-Z][a-z]{1,20}"
_CAST = re.compile(
    rf"(?:^|[Hh]elp )({_NAME})(?: the ([a-z]{{2,20}}))?(?: and ({_NAME}))? (?:must |needs? to |has to |have to |to )?"
    r"(?:both |each )?(?:reach|find|get to|escape|travel)\b"
)
_DRAW_A_LINE = re.compile(r"\bdraw (?:a|one)\b(?:(?!loop|snake|path)[\w ,-]){0,50} line\b", re.I)
_CELL = re.compile(r"\b(?:row (\d\d?),? column (\d\d?)|r(\d\d?), ?c(\d\d?))\b", re.I)
_NUMBERED_CELLS = re.compile(
    r"\bcells? (?:with|containing) (?:an? )?(?:small |corner )+(?:number|clue)s?(?: in (?:the|their|its) corners?)?",
    re.I,
)
_PAUSES = ("comma", "dash", "colon", "OPEN", "CLOSE")
_AMOUNTS = {"ONE": 1, "ONCE": 1, "TWO": 2, "TWICE": 2}


class Cast(NamedTuple):
    """What one text calls its line, and those who walk it."""

    names: tuple[str, ...] = ()
    noun: str = ""
    """What kind of creature the one walker is."""
    line: bool = False
    """The solver is told to draw a "line"."""
    alike: bool = False
    """What is said of one walker's path is said to hold for the other's too."""

    def plain(self, text: str) -> str:
        """A walker that is named alone among several stays an unknown word."""
        if self.names[1:] and self.alike:
            text = re.sub(rf"\b(?:{'|'.join(self.names)})(?:'s|') (?=path|route)", "a ", text)
        if self.names:
            both = " and ".join(self.names)
            text = re.sub(rf"\b{both}(?:'s|') ", "the ", text)
            text = re.sub(rf"\b{both}\b", "travellers" if self.names[1:] else "traveller", text)
        if self.noun:
            text = re.sub(
                rf"(?<!traveller )\b[Tt]he {self.noun}\b('s)?", lambda m: "the" if m[1] else "traveller", text
            )
        return text


def cast_of(sentences: Sequence[str]) -> Cast:
    line = any(_DRAW_A_LINE.search(text) for text in sentences)
    alike = any(re.match(r"The same (?:rule )?(?:applies|holds|goes)\b", text) for text in sentences)
    for text in sentences:
        if (match := _CAST.search(text)) and all(_is_a_name(name) for name in (match[1], match[3]) if name):
            return Cast(tuple(filter(None, (match[1], match[3]))), match[2] or "", line, alike)
    return Cast(line=line)


def _is_a_name(word: str) -> bool:
    return lex(word, entries)[0].symbol == "UNKNOWN"


@lru_cache(maxsize=256)
def tokens_of(text: str, line_is_path: bool) -> list[Token]:
    """If `line_is_path`, a line with no colour and no name is the drawn one."""
    text = _CELL.sub(lambda m: f"r{m[1] or m[3]}c{m[2] or m[4]}", text)
    text = re.sub(r"(?<=\d)[' ]?s\b|\([^\w()]{0,12}\)|\b\d ?x ?\d(?= (?:box|region))", "", text)
    text = re.sub(r"\b(\d{1,3}),(000)\b", r"\1\2", _NUMBERED_CELLS.sub("clued cells", text))
    found: list[Token] = []
    for token in chunk(lex(text, entries)):
        if token.symbol in NOUNS:
            subject = token.value
            if token.symbol == "LINE" and line_is_path and not (subject.colour or subject.name):
                found.append(Token("PATH", token.text))
            elif found and found[-1].symbol == "MARK" and found[-1].text == token.text:
                found[-1] = found[-1]._replace(value=(*found[-1].value, subject))
            else:
                found.append(Token("MARK", token.text, (subject,)))
        elif token.symbol in ("SELF_CROSS", "SELF_TOUCH"):
            found += [Token(token.symbol.removeprefix("SELF_"), token.text), Token("ITSELF")]
        elif token.symbol == "GIVENS":
            found.append(Token("MARK", token.text, (Subject("GIVEN"),)))
        elif token.symbol == "CLUED":
            found.append(Token("MARK", "cells with numbers in the corner", (Subject("CORNER_TEXT"),)))
        elif token.symbol == "SORT" and token.text == "even" and not _is_about_digits(found, text):
            found.append(Token("EVEN", "even"))
        else:
            symbol = token.symbol if token.symbol in QUIET else token.symbol.upper()
            found.append(token._replace(symbol="PAUSE" if token.symbol in _PAUSES else symbol))
    return found


def _is_about_digits(before: Sequence[Token], text: str) -> bool:
    touched = any(token.symbol == "TOUCH" for token in before[-6:])
    return not (touched and re.search(r"\beven (?:diagonally|orthogonally|at )", text, re.I))


def as_amount(token: Token) -> Token | None:
    """The token as the argument of a rule, if it states a number or a sort of digit."""
    if token.symbol in _AMOUNTS:
        return Token("NUMBER", str(_AMOUNTS[token.symbol]), _AMOUNTS[token.symbol])
    if token.symbol == "SOME" and re.search("least|more", token.text):
        return Token("BOUND", "at least 1", Within(1))
    if token.symbol == "LENGTH":
        return Token("NUMBER", str(token.value), token.value)
    return token if token.symbol in ("NUMBER", "BOUND", "SET", "RANGE", "SORT", "LEVEL") else None


def is_plural(token: Token) -> bool:
    return token.text.endswith("s") and not token.text.endswith(("'s", "ss"))
