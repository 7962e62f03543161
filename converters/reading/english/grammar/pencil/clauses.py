"""The sentences of pencil puzzles, as facts. Any subject goes with any predicate, and a genre says which it has."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Any

from converters.reading.calls.genres import GENRES, Fact
from converters.reading.english.grammar.chart import Chart, Grammar, Kinds, TooManyParses
from converters.reading.english.grammar.pencil.facts import CLAUSES, PARTS, VERBS
from converters.reading.english.grammar.pencil.phrases import PHRASES, Patterns
from converters.reading.english.grammar.pencil.words import words_of

Facts = tuple[Fact, ...]
_LONGEST = 90
"""The most words in a sentence that is read."""


def _words(parts: tuple[Any, ...]) -> Iterator[str]:
    """The flags. A number or a genre's name counts only after the flag `number`, for "tents" may be only tents."""
    for before, part in zip(("", *parts), parts, strict=False):
        if before == "number" or (isinstance(part, str) and part != "number" and part not in GENRES):
            yield str(part)


def _facts(*parts: Any) -> Facts:
    return tuple(fact for part in parts if isinstance(part, tuple) for fact in part)


def _says(head: str) -> Callable[..., Facts]:
    """The operation that makes a fact from a verb, or a subject and a verb, with the words of its parts."""
    subject, _, verb = head.rpartition(" ")

    def made(*parts: Any) -> Facts:
        words = {"shaded" if word == "sea" else word for word in _words(parts)}
        if "king" in words or words >= {"side", "corner"}:
            words = words - {"side", "corner"} | {"king"}
        return (Fact(subject, verb, frozenset(words)), *_facts(*parts))

    return made


def _under(mood: str) -> Callable[..., Facts]:
    return lambda *parts: tuple(fact._replace(verb=f"{mood}_{fact.verb}") for fact in _facts(*parts))


def _of(*parts: Any) -> Facts:
    """Each noun is the subject of each fact that has none."""
    pairs = product(_words(parts), _facts(*parts))
    facts = (fact._replace(subject=fact.subject or own) for noun, fact in pairs for own in _meant(noun, fact.verb))
    return tuple(dict.fromkeys(facts))


def _meant(noun: str, verb: str) -> tuple[str, ...]:
    """A colour is both. The sea or a wall is its cells, except in what it touches."""
    if noun == "sea":
        return ("wall" if "touch" in verb else "shaded",)
    return ("shaded", "unshaded") if noun == "colour" else (noun,)


def _at(*parts: Any) -> Facts:
    return tuple(fact._replace(words=fact.words.union(_words(parts))) for fact in _facts(*parts))


_SYNTAX: Patterns = {
    "Subject": (
        "(EVERY|ANY|BOTH)? TWO? Noun (<aside/pause> (INCLUDING|AT_MOST) Turns)?|ONE SIMPLE* LOOP [loop]"
        "|EVERY GRID [cell]",
        "it [it]|EVERY (<ing>|have|with|show|<plural> !TURN !CORNER) [it]",
        "UNSHADED <pause> Line? [white]|SHADED <pause> Line? [black]",
    ),
    "Colours": (
        "EVERY? (SHADED+ [shaded]|UNSHADED [unshaded]) (cell|CIRCLE)? (OR Colours)?",
        "(cell FILL|<plural>) TETROMINO [shaded]",
        "FOUR? (cell|CIRCLE)? EVERY? ((SAME|ONE) COLOUR|ONE_COLOUR|SAME CIRCLE) [colour]",
    ),
    "Make": "DRAW|PLACE|SHADE|have|<there> be",
    "Mixed": "AT_LEAST ONE (SHADED [unshaded]|UNSHADED [shaded]) (cell|CIRCLE)?",
    "Joint": "(and|but|so|dash)+|<pause/aside> that?|<LOOP/PATH> that|that show|to|by <ing>|with|<ing>",
}

_KINDS: Kinds = {
    **{kind: {"": patterns} for kind, patterns in (PHRASES | PARTS | _SYNTAX).items()},
    "Verb": {_says(verb): patterns for verb, patterns in VERBS.items()},
    "Verbs": {_facts: "Verb ((<pause> Verb)* OR Verb)?"},
    "Denied": {_under("not"): "MAY? Verbs"},
    "Predicate": {
        _facts: "Verb|(MAY|FILL|EVERY)? NOT Denied",
        _under("not"): "MISS Verbs",
        _under("may"): "MAY Verbs",
        _under("may_not"): "NEED_NOT Verbs",
    },
    "Predicates": {_facts: "that? Predicate Predicates?"},
    "Exists": {_says("exist"): ""},
    "Apart": {_says("shaded not_touch"): ""},
    "Linked": {_says("connected"): ""},
    "No_pool": {_says("not_pool"): ""},
    "Clause": {
        **{_says(head): patterns for head, patterns in CLAUSES.items()},
        _of: (
            "Subject (Predicate|MAY? DRAW Exists Predicates)|NOT ANY? TWO? Noun that? Denied",
            "Subject Predicate (and|<pause>) LIKEWISE EVERY? Noun",
            "if (cell Clued [clue]|Piece Clued [clued_region]) Predicates",
            "(!SHADE Make (SOME|ONE|EVERY|GIVEN COUNT)? (Lines|Region|Object)|Make (SOME|ONE)? Shaded [shaded]) Exists"
            " Predicates?",
            "((DIVIDE|FILL) EVERY? (GRID|cell)|GRID DIVIDE) Along? (in|with) SOME? Region Exists Along? Predicates?",
            "Make (ONE Joined?|Joined) Linked <!plural> (Colours Piece?|Piece Colours) Predicates?",
            "SHADE (ONE Joined|Joined) Linked <!plural> Piece EMPTY? cell [shaded] Predicates?",
            "ONE_COLOUR Pool NOT No_pool [colour]|NOT No_pool"
            " (ONE_COLOUR Pool [colour]|Pool (that|MAY|FILL|'filled')* Colours)",
            "EVERY Pool No_pool ((BOTH|AT_LEAST ONE (cell|CIRCLE)? EVERY) COLOUR [colour]|Mixed (and Mixed)?)"
            "|BOTH COLOUR [colour] EVERY Pool No_pool",
            "NORMAL? DYNASTY RULES* Apart Linked [unshaded]",
        ),
        _at: "(At|if (VISIT+|ADJACENT) Pearl) (Clause|<pause> Predicate)|Line <ing> VISIT+ Pearl Predicate",
    },
    "Sentence": {_facts: "(and|but|so)? (Clause|Predicate) IDLE* (Joint Sentence)?"},
}


@cache
def _grammar() -> Grammar:
    return Grammar(_KINDS)


@lru_cache(maxsize=256)
def facts_of(text: str) -> list[Facts]:
    """Each way to take every word of a sentence."""
    words = words_of(text)
    if len(words) > _LONGEST or any("UNKNOWN" in word.symbols for word in words):
        return []
    try:
        found = [node.value.value for node in Chart(_grammar(), words).whole("Sentence")] if words else [()]
    except TooManyParses:
        return []
    return sorted(found, key=lambda facts: [(*fact[:2], sorted(fact.words)) for fact in facts])
