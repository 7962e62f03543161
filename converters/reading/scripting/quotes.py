"""Whether a script's quotations are all of the rules text, word for word."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from converters.reading.english.text import clean, sentences

_WORD = re.compile(r"[^\W_]+|[<>=+*/%≠±]|(?<![^\W_])-(?=\d)|(?<=\d)[.:](?=\d)")
"""Words, and the signs that may be part of a rule."""


class Quoted(NamedTuple):
    sentence: str
    quotes: tuple[int, ...]
    """The quotations that have some of it."""
    left: str
    """Its words that none has."""


def _words(text: str) -> list[str]:
    """With the numbers of a list, which `clean` drops only from the middle of a line."""
    return _WORD.findall(clean(re.sub(r"(?<=[;:.]) ", "\n", text)).casefold())


def match(rules: str, quotes: Sequence[str]) -> tuple[list[Quoted], list[int]]:
    """Each sentence with its quotations, and the quotations that are not in the text. A quotation may have the bullets
    and numbers of a list, or leave them all out."""
    words, texts = _words(rules), [sentence.text for sentence in sentences(rules)]
    onward = iter(enumerate(words))
    places = [[next((at for at, word in onward if word == own), -1) for own in _words(text)] for text in texts]
    streams = (range(len(words)), [at for own in places for at in own if at >= 0])
    wholes = [f" {' '.join(words[at] for at in stream)} " for stream in streams]
    taken: dict[int, int] = {}
    strays = []
    for index, quote in sorted(enumerate(quotes), key=lambda entry: -len(entry[1])):
        own = _words(quote)
        spans = [
            [stream[n] for n in span]
            for stream, whole in zip(streams, wholes, strict=True)
            for span in _spans(whole, own)
        ]
        for span in [span for span in spans if taken.keys().isdisjoint(span)][:1] or spans:
            taken.update({at: index for at in span if at not in taken})
        strays += [index] * bool(own and not spans)
    found = []
    for text, own_places in zip(texts, places, strict=True):
        left = " ".join(word for word, at in zip(_words(text), own_places, strict=True) if at not in taken)
        found.append(Quoted(text, tuple(dict.fromkeys(taken[at] for at in own_places if at in taken)), left))
    return found, sorted(strays)


def _spans(whole: str, words: Sequence[str]) -> list[range]:
    """Where the words stand, as positions among all the words."""
    found, counted, before = [], 0, 0
    for one in re.finditer(f" {re.escape(' '.join(words))}(?= )", whole) if words else ():
        before, counted = before + whole.count(" ", counted, one.start()), one.start()
        found.append(range(before, before + len(words)))
    return found
