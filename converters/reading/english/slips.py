"""Slips of the keyboard, and the words that were meant."""

from __future__ import annotations

import re
from functools import cache
from string import ascii_lowercase


def words_of(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_TERMS = words_of(
    "sudoku digit digits cell cells grid circle column arrow arrows thermo renban killer differ cages lines adjacent "
    "number white black green purple apply rules normal along total equal value ratio given first between corner "
    "repeat must region"
)
"""Words so usual in rules that a slip is forgiven even in a short one."""
_REAL = words_of(
    "sell call calls cello cellos gird grind rigid lien liens linens lies lives lanes while whit whine write back "
    "block lack blank greet greed aply ample amply ruler rulers along alone long tonal valve vale vague rati patio "
    "liven fist fits coroner repent mist most musk musty smut stum muts bust dust just rust ages cakes cares "
    "caves cases pages arrow marrow sparrow killed filler miller lumber numb umber nomad formal appy"
)
_MISTYPED = re.compile(r"\bmuch(?= (?:be|sum|add|contain|have|differ|appear|increase|form|not)\b)")
_FOR_OF = re.compile(r"(?<=difference )(?:if|or)(?= at | \d)|\b(?:pf|fo|og)(?= [a-z\d])")
_DOUBLED = re.compile(r"\b(?!digit|long|many|that|odd|even)([a-z]{3,20}) \1\b")
_ITSELF = re.compile(r"(?<=[,(]) ?itself (included|excluded)\b")
_GLUED = re.compile(r"(on|of|to|by|in|at|is|and|with|from|along)(a|an|the|each|any|that)|(the|each|any|must)(\w{3,})")


def retyped(text: str) -> str:
    """The text without doubled words, and without a real word that can only be a slip where it stands."""
    text = _ITSELF.sub(lambda match: f" {match[1][:-2]}ing itself", text)
    return _DOUBLED.sub(r"\1", _FOR_OF.sub("of", _MISTYPED.sub("must", text)))


def _skeleton(word: str) -> str:
    return word[0] + re.sub(r"(.)\1", r"\1", re.sub("[aeiouy]", "", word[1:]))


@cache
def _by_skeleton(known: frozenset[str]) -> dict[str, str]:
    return {_skeleton(word): word for word in sorted(known) if len(word) >= 8}


def mended(word: str, known: frozenset[str]) -> list[str]:
    """The known words that an unknown one may be a slip for: of one letter, or in a long word of its vowels."""
    if not 4 <= len(word) <= 20 or word in _REAL:
        return []
    cuts = [(word[:n], word[n:]) for n in range(1, len(word))]
    slips = [left + right[1:] for left, right in cuts]
    slips += [left + right[1] + right[0] + right[2:] for left, right in cuts[:-1]]
    mends = (0, 1) if len(word) > 6 else (0,)  # In a shorter word, another letter often makes another real word.
    slips += [left + letter + right[n:] for left, right in cuts for letter in ascii_lowercase for n in mends]
    if len(word) < 6:
        return [slip for slip in slips if slip in _TERMS]
    found = [slip for slip in slips if slip in known or (slip[:-1] in known and slip[-1] == "s")]
    if found or len(word) < 8:
        return found
    meant = _by_skeleton(known).get(_skeleton(word), "")
    return [meant] if abs(len(meant) - len(word)) < 2 and meant[-1] == word[-1] else []


def parted(word: str, known: frozenset[str]) -> tuple[str, ...]:
    """An unknown word, or the two that it is made of. A short first part may be a prefix, as in "invisible"."""
    if (glued := _GLUED.fullmatch(word)) and (glued[2] or glued[4]) in known:
        return tuple(part for part in glued.groups() if part)
    for cut in range(3, len(word) - 2):
        if word[:cut] in _TERMS | {"extra"} and word[cut:].removesuffix("s") in _TERMS | {"dot", "line", "cage"}:
            return word[:cut], word[cut:]
    return (word,)
