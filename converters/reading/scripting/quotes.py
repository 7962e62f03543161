"""Whether a script's quotations are all of the rules text, word for word."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from converters.reading.language.text import sentences

_WORD = re.compile(r"[^\W_]+|[<>=+*/%≠±]|(?<![^\W_])-(?=\d)|(?<=\d)[.:](?=\d)")
"""Words, and the signs that may be part of a rule."""
_ITEM = re.compile(r"(?<!\S)\(?(?:\d{1,2}|[a-h])[.)](?= )")


class Quoted(NamedTuple):
    sentence: str
    quotes: tuple[int, ...]
    """The quotations that have some of it."""
    left: str
    """Its words that none has."""


def _words(text: str) -> list[list[str]]:
    return [_WORD.findall(sentence.text.casefold()) for sentence in sentences(text)]


def match(rules: str, quotes: Sequence[str]) -> tuple[list[Quoted], list[int]]:
    """Each sentence with its quotations, and the quotations that are not in the text."""
    texts, own = [sentence.text for sentence in sentences(rules)], _words(rules)
    words = [word for sentence in own for word in sentence]
    whole = f" {' '.join(words)} "
    taken: dict[int, int] = {}
    strays = []
    for index, quote in sorted(enumerate(quotes), key=lambda entry: -len(entry[1])):
        ways = (
            quote,
            _ITEM.sub("\n", quote),
            " ".join(quote.split()),
        )  # A list's numbers may have been run into a line.
        spans = next(filter(None, (_spans(whole, [w for s in _words(way) for w in s]) for way in ways)), [])
        fresh = [span for span in spans if taken.keys().isdisjoint(span)]
        for span in fresh[:1] or spans:
            taken.update({at: index for at in span if at not in taken})
        strays += [index] * (not spans and any(_words(quote)))
    found, start = [], 0
    for text, sentence in zip(texts, own, strict=True):
        places = range(start, start := start + len(sentence))
        left = " ".join(words[at] for at in places if at not in taken)
        found.append(Quoted(text, tuple(dict.fromkeys(taken[at] for at in places if at in taken)), left))
    return found, sorted(strays)


def _spans(whole: str, words: Sequence[str]) -> list[range]:
    """Where the words stand, as positions among all the words."""
    found, counted, before = [], 0, 0
    for one in re.finditer(f" {re.escape(' '.join(words))}(?= )", whole) if words else ():
        before, counted = before + whole.count(" ", counted, one.start()), one.start()
        found.append(range(before, before + len(words)))
    return found
