"""Words to symbols, by the longest phrase of the vocabulary. A word that is not there becomes `UNKNOWN`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any
from unicodedata import category

from converters.reading.calls.rule import Token
from converters.reading.english.slips import mended, parted, retyped
from converters.reading.english.vocabulary import entries

_PIECE = re.compile(
    r"""(?P<URL>(?:https?://|www\.)[^\s)]+|\b[a-z]{3,30}\.(?:com|net|de|app|org)\b[^\s)]*)
    |(?P<LABEL>"a")
    |(?P<CELL>r\d{1,3}c\d{1,3})
    |(?P<SIZE>\b\d{1,3}\ ?(?:x|\*|-?by-?)\ ?\d{1,3}\b)
    |(?P<RATIO>\b\d{1,3}\ ?:\ ?\d{1,3}\b|\b(?:1/[2-9]|[2-9]/1)\b(?!/))
    |(?P<DECIMAL>\d{1,9}\.\d+)
    |(?P<ORDINAL>\d{1,3}(?:st|nd|rd|th)\b)
    |(?P<NUMBER>\d{1,30})
    |(?P<word>[^\W\d_]+(?:'[^\W\d_]+)?|\.\.+|[<>]=?|(?<![^\W\d_])[?]|[^\w\s"'.!?])""",
    re.X,
)
_ENDINGS = (
    ("'s", ""),
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("d", ""),
    ("ed", ""),
    ("ied", "y"),
    ("ing", ""),
    ("ing", "e"),
    ("ying", "ie"),
    ("s's", ""),
)
_CODE = re.compile(r"(?:^| )\((?![XVNYZ]\)|XV|NOT|ALL)[A-Z]{1,3}\)| \((?:SW-NE|NW-SE)\)")
"""A short code by which marks are labelled for readers who cannot tell their colours apart: "renban (RB)"."""
_LETTER_A = re.compile(r"(?:(?<=marked )|(?<=labeled )|(?<=labelled ))(?:A\b|[\"']A[\"'])")
_LETTERS = re.compile(r"(?<=etter)(s?) (?:from )?\(?[A-Z](?:(?:, |,|, and | and | ?- ?| to | through |/)[A-Z])+\b\)?")
_VARIABLES = re.compile(r"^[A-UW-Z](?:, [A-UW-Z])*,? and [A-UW-Z](?= (?:are|represent|stand|each) )")
"""Which letters there are shows in the drawing."""
_ITEM = re.compile(
    r"((?:[:;,]|\b(?:and|or|that|either)) )(?:[1-9a-e]|i{1,3}|\((?:[a-e]|i{1,3})|\([1-9](?=\) [a-z]))\) "
)
"""The number of an item in a list within a sentence."""
_SHAPE = re.compile(r"\b(in|on|to|by|with|a|the|each) ([○◯●⚪⚫□■◻◼◇◆])")
_SHAPES = {"○◯●⚪⚫": "circle", "□■◻◼": "square", "◇◆": "diamond"}
Trie = dict[str, Any]
Vocabulary = Callable[[], Iterable[tuple[str, str, Any]]]
"""Gives every phrase with its symbol and value."""


def _without_item(match: re.Match[str]) -> str:
    before = match.string[: match.start()]
    return match[0] if before.count("(") > before.count(")") else match[1]


def _pieces(text: str) -> list[tuple[str, str]]:
    """Each piece with its kind. Hyphens between words, and pictures, count as spaces."""
    text = _LETTER_A.sub('"a"', _CODE.sub("", text).replace('"a"', "a").replace('"A"', "'A'"))
    text = _VARIABLES.sub("The letters", _LETTERS.sub(r"\1", _ITEM.sub(_without_item, text)))
    text = _SHAPE.sub(lambda m: f"{m[1]} {next(name for shapes, name in _SHAPES.items() if m[2] in shapes)} ", text)
    text = re.sub(r"(?<=\d),(?=000\b)", "", text)  # Any other comma may part the digits of a set.
    text = re.sub(r"(?<=[^\W\d])-|-(?=[^\W\d])|(?<=\w)\(s\)", " ", retyped(text.lower()))
    found = ((match.lastgroup or "", match[0]) for match in _PIECE.finditer(text))
    return [
        (kind, piece) for kind, piece in found if piece.isascii() or piece[0].isalpha() or category(piece[0]) == "Sm"
    ]


@cache
def _indexed(vocabulary: Vocabulary) -> tuple[Trie, frozenset[str]]:
    trie: Trie = {}
    known: set[str] = set()
    for phrase, symbol, value in vocabulary():
        node, words = trie, phrase.split()
        known.update(words)
        for word in words:
            node = node.setdefault(word, {})
        node[""] = (symbol, value)
    return trie, frozenset(known)


def _stems(word: str) -> list[str]:
    stems = [word]
    for ending, instead in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= (1 if ending in ("'s", "ying") else 3):
            stem = word[: -len(ending)] + instead
            stems += [stem, stem[:-1]] if stem[-1:] == stem[-2:-1] else [stem]
    return stems


@lru_cache(maxsize=4096)
def _forms(word: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """The known words that this may be a form of, or failing that a slip for."""
    known = _indexed(vocabulary)[1]
    forms = [stem for stem in _stems(word) if stem in known]
    if not forms:
        forms = [stem for meant in mended(word.removesuffix("'s"), known) for stem in _stems(meant) if stem in known]
    return tuple(dict.fromkeys(forms))


def _longest(node: Trie, words: list[str], at: int, vocabulary: Vocabulary) -> tuple[int, tuple[str, Any] | None]:
    best = (at, node.get(""))
    for form in (_forms(words[at], vocabulary) or (words[at],)) if at < len(words) else ():
        if form in node:
            end, meaning = _longest(node[form], words, at + 1, vocabulary)
            if meaning and (best[1] is None or end > best[0]):
                best = (end, meaning)
    return best


def _literal(kind: str, piece: str) -> Token:
    numbers = tuple(int(digits) for digits in re.findall(r"\d{1,30}", piece)) if kind != "URL" else ()
    if kind == "CELL":
        return Token(kind, piece, (numbers[0] - 1, numbers[1] - 1))
    if kind in ("NUMBER", "ORDINAL"):
        return Token(kind, piece, numbers[0])
    return Token("UNKNOWN" if kind == "word" else kind, piece, numbers if kind in ("SIZE", "RATIO") else None)


@lru_cache(maxsize=1)
def _proper_names(text: str) -> frozenset[str]:
    """Words in quotes, or with a capital inside the sentence. Before a noun, one is the setter's name for the marks."""
    found = re.findall(r"(?<=[ ('\"])[A-Z][A-Za-z]{1,30}|(?<=[ (]['\"])[a-z]{2,30}(?=['\"])", text)
    return frozenset(word.lower() for word in found) - {"anti"}


def _words(text: str, vocabulary: Vocabulary) -> list[tuple[str, str]]:
    """The pieces, with words that have run together parted."""
    known = _indexed(vocabulary)[1]
    return [
        (kind, word)
        for kind, piece in _pieces(text)
        for word in (parted(piece, known) if kind == "word" and not _forms(piece, vocabulary) else (piece,))
    ]


def lex(text: str, vocabulary: Vocabulary = entries) -> list[Token]:
    pieces = _words(text, vocabulary)
    words = [piece for _, piece in pieces]
    tokens, at = [], 0
    while at < len(words):
        end, meaning = _longest(_indexed(vocabulary)[0], words, at, vocabulary)
        if meaning:
            tokens.append(Token(meaning[0], " ".join(words[at:end]), meaning[1]))
            at = end
        else:
            token = _literal(*pieces[at])
            proper = token.symbol == "UNKNOWN" and token.text in _proper_names(text)
            tokens.append(token._replace(symbol="NICKNAME") if proper else token)
            at += 1
    return tokens
