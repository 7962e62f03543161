"""The tokens of a sentence about special cells: a few more words than usual, and the names that the text coins."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from converters.reading.calls.rule import Token
from converters.reading.english.chunks import chunk
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import find, spelled, symbols
from converters.reading.english.vocabulary import NOUNS, entries

VALUES: dict[str, dict[Any, str]] = {
    "FOLD": {
        2: "double|twice|twofold",
        3: "triple|treble|thrice|threefold",
        4: "quadrupled",
        Fraction(1, 2): "half|halve|one half|a half|1 ⁄ 2",
        Fraction(1, 3): "one third|a third",
        Fraction(1, 4): "quarter|one quarter",
        -1: "negative|negate|negation|additive inverse",
    },
    "POWER": {2: "squared|square of|to the power of 2|raised to the power of 2", 3: "cubed|cube of"},
    "DIGITS": {n: f"{n} s" for n in range(10)},
}
WORDS = {
    "a": "a|an",
    "its": "its|their|its own|their own|it's own",
    "the": "the",
    "must": "effectively|instead|therefore|secretly|ultimately|rendered"
    "|original|undoubled|unmodified|respectively|now|however"
    "|for all purposes|for all other purposes"
    ""
    "|whole number|positive",
    "have": "contained|containing|inside it|within it|it contains|they contain|they hold|it holds|takes on|take on"
    "|assume|adopt|gets|end up with|using|housing|hosts|hides",
    "in": "lies in|lie in|lies on|lie on",
    "place": "identify|designate|assign|choose|select|placed|mark",
    "be": "called|named|known as|referred to as|designated as|labelled as|calculated|computed|obtained|given by"
    "|defined as|is defined as|calculated by|obtained by|found by|result of",
    "value": "value|valued|effective value|real value|modified value|true value|cell value",
    "digit": "face value|normal value|usual value|original value|base value|regular value|actual digit|original digit"
    "|natural value|nominal value|numerical value|written digit|printed value|actual value",
    "THEY": "these cells|those cells|this cell|such cells|such a cell|each such cell|they|each of these|each of them"
    "|each of these cells|each one|these digits|those digits|that digit|this digit|each of which|them|of these",
    "to": "to achieve|to obtain|to reach|to get|to make|to give|to form",
    "WORTH": "worth|count as|count for|counted as|treat|treated as|contribute|evaluate to|evaluate as|evaluated as"
    "|considered as|considered to be|interpreted as|score",
    "COUNT": "count",
    "NUMBER_OF": "number of|index of",
    "PURPOSE": "for the purpose of|for purpose of|when calculating|with respect to|when computing|regarding"
    "|when evaluating|when considering|when applying|in the context of|when determining|when summing|in terms of"
    "|when used in|when used for|with regard to|when it comes to|in the calculation of|when checking",
    "REGARDLESS": "regardless|irrespective|no matter|whatever|independent of|ignoring|instead of|rather than",
    "ANY": "any|any one",
    "WILD": "wild|wildcard|wild card|joker",
    "ONE": "one of each",
    "ADDED": "added to|added",
    "ADD": "add|gain",
    "SUBTRACTED": "subtracted from|subtracted|taken from|taken away from",
    "SUBTRACT": "subtract|lose|take away",
    "DECREASE": "reduce|lowered|decrement",
    "INCREASE": "raise|increment|boost",
    "TIMES": "multiplied by|multiply|multiplied|times|*",
    "OVER": "divided by|÷",
    "COPY": "copy|copies",
    "STEAL": "steal",
    "SCALE": "scale",
    "AFFECT": "affect|modify|alter|influence|apply to|refer to|operate on|work on|act on",
    "BOTH": "both|simultaneously|at the same time",
    "OVERLAP": "coincide",
    "SHARE": "share",
    "GROUP": "set|full set|complete set|unique set|one set",
    "SPECIAL": "special|secret|hidden|unmarked|invisible|not marked|not shown|not given",
    "MODIFYING": "modifier|modified cell|modifier cell|special cell|value modifier|modified digit",
    "NON": "non",
    "UNLESS": "unless|except when|except if",
    "so": "in which case|between them",
    "NORMAL": "unaffected|unchanged|not affected",
    "AXIS": "axis",
    "ROUND": "rounded",
    "UP": "up",
    "SUDOKU": "sudoku purposes",
    "CHECK": "solution check|answer check|solution checking|solution",
}
_OWN_SYMBOLS = frozenset([*VALUES, "E", "WHO", "SCOPE", "HOUSES", "DIGIT", "VALUE", "MARK", "FORMULA"])
_NAME = "(UNKNOWN|NICKNAME|NAME|REFLECT|COPY|WILD|INDEX|AVERAGE|POWER|BACKWARDS|OPPOSITE)"
_NAMED = f"{_NAME} (UNKNOWN|NICKNAME)?"
_CELLS = "(cell|digit)"
_INTRODUCED = (
    f"(ONE|NUMBER) SPECIAL? {_NAMED} ({_CELLS}|in|each|comma|and|OPEN)",
    f"{_NAMED} cell",
    f"({_CELLS}|BOX|COLUMN|GRID|CLOSE|NUMBER|comma) must* be a? SPECIAL? {_NAMED}",
    f"value of (a|the|each|ANY) {_NAMED}",
)
_NO_NAMES = frozenset(NOUNS) | symbols(
    "MODIFIER COLOUR SHADED_ADJECTIVE UNSHADED LOOP SNAKE PATH EMPTY SORT SPECIAL ADJACENT DIFFERENT OTHER CONNECTED "
    "NUMBER SIZE CLUE GIVEN"
)
_ENDING = re.compile(r"(?<=...)('s|s'|ies|es|ed|s|e|y)$")
_QUOTED = re.compile(r"""(?<!\w)["']([A-Za-z]{2,20}(?:[ -][A-Za-z]{2,20}){0,2})[,.]?["']""")
_BY_EFFECT = {
    "doubled": "doubler",
    "tripled": "tripler",
    "halved": "halver",
    "negated": "negator",
    "negative": "negator",
}


def _vocabulary() -> Iterator[tuple[str, str, Any]]:
    """The usual one, without its idioms about values. Later entries take the place of earlier ones."""
    usual = (entry for entry in entries() if entry[1] not in _OWN_SYMBOLS)
    yield from (entry for entry in usual if "value" not in entry[0] or entry[0] == "in value")
    for symbol, phrases in WORDS.items():
        yield from ((phrase, symbol, 1 if symbol == "ONE" else None) for phrase in phrases.split("|"))
    for symbol, by_value in VALUES.items():
        yield from ((phrase, symbol, value) for value, phrases in by_value.items() for phrase in phrases.split("|"))


def words_of(text: str) -> list[Token]:
    return lex(re.sub(r"(?<=\d) ?x\b|\bx ?(?=-?\d)(?<!\dx)(?<!\dx )", " times ", text), _vocabulary)


def _stem(tokens: Sequence[Token]) -> tuple[str, ...]:
    return tuple(_ENDING.sub("", token.text) for token in tokens)


def _may_name(word: Token) -> bool:
    """A word such as "squarer" is only taken for a known one by a slip."""
    return word.symbol not in _NO_NAMES or (word.symbol in NOUNS and word.text.endswith(("er", "ers")))


def _singular(tokens: Sequence[Token]) -> str:
    return re.sub(r"(?<!s)s$", "", " ".join(token.text for token in tokens))


Names = dict[tuple[str, ...], str]
"""The name of each kind of special cell, by the stems of its words."""


def coined(texts: Sequence[str], sentences: Sequence[list[Token]]) -> Names:
    """The words that stand where a kind of cell is introduced, and come again or are given a value at once."""
    names: Names = {}
    everything = _stem([token for words in sentences for token in words])
    for words in sentences:
        present = {token.symbol for token in words}
        for pattern in _INTRODUCED:
            start = 0
            while span := find(pattern, spelled(words[start:]), tight=True):
                run = [t for t in words[start + span.start : start + span.stop] if t.symbol in _NAME[1:-1].split("|")]
                stem, start = _stem(run), start + span.stop - 1
                often = sum(everything[n : n + len(stem)] == stem for n in range(len(everything))) > 1
                if often or {"ROW", "COLUMN"} <= present or {"ONE", "digit", "be"} <= present:
                    names.setdefault(stem, _singular(run))
    names |= _by_known_words(sentences)
    for text, words in zip(texts, sentences, strict=True):
        for quoted in _QUOTED.findall(text) if {"ROW", "COLUMN"} <= {token.symbol for token in words} else ():
            run = [token for token in words_of(quoted) if token.symbol not in ("cell", "digit")]
            if run and not {token.symbol for token in run} & {"MODIFIER", "S_CELL"} and _may_name(run[-1]):
                names.setdefault(_stem(run), _singular(run))
    named = {token.value for words in sentences for token in words if token.symbol == "MODIFIER"}
    names = {stem: name for stem, name in names.items() if not any(stem != s and stem == s[: len(stem)] for s in names)}
    for words in sentences:
        if {"ROW", "COLUMN", "ONE"} <= {token.symbol for token in words} and not named and not names:
            named = {_BY_EFFECT[token.text] for token in words if token.text in _BY_EFFECT}
    return names | {(_ENDING.sub("", word),): kind for word, kind in _BY_EFFECT.items() if kind in named}


def _by_known_words(sentences: Sequence[list[Token]]) -> Names:
    """A word with another meaning is a name if such cells are both placed and given a value: "nine centre cells"."""
    placed, valued = {}, set()
    for words in sentences:
        present = {token.symbol for token in words}
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            if after.symbol == "cell" and word.symbol.isupper() and _may_name(word):
                if before.symbol in ("ONE", "NUMBER") and {"ROW", "COLUMN"} <= present:
                    placed[_stem([word])] = word.text
                if present & {"value", "WORTH", "COUNT"}:
                    valued.add(_stem([word]))
    return {stem: name for stem, name in placed.items() if stem in valued}


def with_names(words: list[Token], names: Names) -> list[Token]:
    """The sentence in chunks, with a `MODIFIER` for each use of a name."""
    tokens: list[Token] = []
    at, present = 0, {token.symbol for token in words}
    while at < len(words):
        if words[at].text.startswith("un") and _stem([words[at]._replace(text=words[at].text[2:])]) in names:
            words = [*words[:at], Token("NON", "non"), words[at]._replace(text=words[at].text[2:]), *words[at + 1 :]]
        stem = next((stem for stem in names if _stem(words[at : at + len(stem)]) == stem), None)
        after = [token.symbol for token in words[at + 1 : at + 3]]
        if stem and words[at].symbol == "FOLD":  # "A doubled digit" and "is doubled once", but not "is doubled".
            called = after[:1] in (["digit"], ["cell"]) and not (at and words[at - 1].symbol in ("its", "WORTH"))
            placing = {"ROW", "COLUMN", "ONE"} <= present and not present & {"MODIFIER", "WORTH", "COUNT", "value"}
            named = called or placing or {"ONCE", "TWICE"} & set(after) or "twice" in {t.text for t in words[at:][1:2]}
            stem = stem if named and words[at].text in _BY_EFFECT else None
        if words[at].text == "twice" and tokens and tokens[-1].symbol == "MODIFIER" and words[at - 1].symbol == "FOLD":
            words = [*words[:at], Token("TWICE", "twice"), *words[at + 1 :]]
        tokens.append(Token("MODIFIER", names[stem], names[stem]) if stem else words[at])
        at += len(stem or "1")
    pronouns = (a.text in ("these", "each", "all") and b.symbol in ("be", "have", "must") for a, b in pairwise(tokens))
    return chunk([Token("THEY", tokens[0].text), *tokens[1:]] if next(pronouns, False) else tokens)
