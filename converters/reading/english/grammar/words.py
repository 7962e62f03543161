"""The tokens of a clause as the patterns of statements see them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from converters.reading.calls.rule import Subject, Token
from converters.reading.english.grammar.chart import Word
from converters.reading.english.lexer import lex
from converters.reading.english.pattern import of_runs, rewritten
from converters.reading.english.vocabulary import NOUNS

PASSED = frozenset(["the", "must", "comma", "colon", "semicolon", "dash", "chess", "marked", "decoration", "shape"])
"""Symbols that patterns pass over, and only test for with `<...>`."""
_IDLE = ("(", ")", "fully", "entirely", "completely", "totally")
"""What facts pass over too. A statement does not: "not entirely" is no plain "not"."""
_AT_THE_END = {"its own": "ITSELF", "everywhere": "EVERYWHERE"}
"""What is not passed over after the last word."""
POINTING = frozenset(
    [
        "the",
        "this",
        "that",
        "its",
        "their",
        "said",
        "such",
        "same",
        "corresponding",
        "respective",
        "attached",
        "connected",
        "both",
        "two",
    ]
)
"""Words before a noun that pick out marks already in view."""


def names_marks(tokens: Sequence[Token], at: int) -> bool:
    """Whether a noun is about what is drawn, as it is not in "2x2 square" or "the square of"."""
    before, after = (tokens[n].symbol if 0 <= n < len(tokens) else "" for n in (at - 1, at + 1))
    shape = tokens[at].text.removesuffix("s") in ("square", "line") and (before == "SIZE" or after == "of")
    if tokens[at].symbol == "X":
        return "joined" in (token.symbol for token in tokens[max(at - 3, 0) : at + 2]) and before != "digit"
    return tokens[at].symbol in NOUNS and tokens[at].symbol != "CELLS" and not shape


def _apart(token: Token) -> list[Token]:
    """Phrases that other rules take as one word."""
    return (
        [part for word in token.text.split() for part in lex(word)]
        if token.symbol in ("OR_LESS", "OR_MORE")
        else [token]
    )


def _is_passed(token: Token, following: Token) -> bool:
    before_marks = following.symbol in NOUNS
    describes = token.symbol == "GIVEN" or token.text in ("attached", "connected", "adjoining")
    return (
        token.symbol in PASSED or token.text in ("correctly", "somewhere", "anywhere") or (before_marks and describes)
    )


def _role(token: Token, subjects: Sequence[Subject], before: set[str], mentioned: bool) -> str:
    """Whether marks are `THIS` one, `ITS` attached mark of another kind, or all their `KIN`."""
    pointed, several = (
        bool(POINTING & before),
        token.text.endswith("s") and not token.text.endswith("'s") and "their" not in before,
    )
    if any(_fits(token.value, subject) for subject in subjects):
        return "THIS" if not mentioned or (pointed and not several) or before & {"each", "every"} else "KIN"
    return "ITS" if subjects and (pointed or not several) and not before & {"a", "any"} else "KIN"


def _symbols(token: Token) -> tuple[str, ...]:
    """The symbols that a token answers to, where patterns tell more apart than the vocabulary does."""
    if token.symbol in ("X", "VARIABLE"):
        return ("NTH",) if token.text.endswith("th") else ("VARIABLE",)
    if token.text in ("as", "like"):
        return ("as",)
    if token.text.removesuffix("s") in ("neighbor", "neighbour"):
        return (token.symbol, "NEIGHBOUR")
    if token.symbol == "END" and token.text.endswith("s"):
        return ("END", "ENDS")
    if token.symbol == "SET" and " or " in token.text:
        return ("OPTIONS",)
    if token.symbol in ("digit", "value") and token.text.endswith("s"):
        return (token.symbol, "digits")
    if token.symbol == "NUMBER" and (token.text.isdecimal() or token.text.endswith("s")):
        return ("NUMBER", "FIGURE")
    if token.symbol in ("ONE", "TWO") and not token.text.startswith("pair"):
        return (token.symbol, "NUMBER")
    return (token.symbol,)


def _is_finite(token: Token, passed: set[str]) -> bool:
    """Whether a verb has a "must" or an ending of its own, so that no "not" before it governs it."""
    verb = token.text.partition(" ")[0]
    ending = verb == "are" or (verb.endswith(("s", "ing")) and not verb.endswith("ss"))
    return ending or "must" in passed or token.symbol in ("NOT", "MAY", "ONLY", "but")


def words_of(tokens: Sequence[Token], subjects: Sequence[Subject] | None) -> list[Word]:
    """The tokens that patterns match. If there are no `subjects` to tell from other marks, all marks are `THIS`."""
    words: list[Word] = []
    passed: set[str] = set()
    tokens = [part for token in tokens for part in _apart(token)]
    if any(token.text.startswith(("at most", "no more than", "a maximum of")) for token in tokens):
        tokens = [token for token in tokens if token.symbol != "MAY"]  # "May hold at most two" forbids three.
    for at, (token, following) in enumerate(zip(tokens, [*tokens[1:], Token("")], strict=False)):
        last, is_marks = words[-1].token if words else Token(""), names_marks(tokens, at)
        again = is_marks and subjects is not None and token.text == last.text
        if _is_passed(token, following) or (subjects is None and token.text in _IDLE):
            passed |= {token.symbol, token.text}
        elif not again and not (token.text == "s" and last.symbol in ("NUMBER", "ONE", "TWO")):
            symbols = (token.symbol,) if is_marks else _symbols(token)
            if is_marks:
                mentioned = any("THIS" in word.symbols for word in words)
                role = "THIS" if subjects is None else _role(token, subjects, passed | {last.text}, mentioned)
                summed = role != "THIS" and token.symbol in ("CAGE", "LINE", "THERMO")
                symbols += (role, "TOTALLED") if summed else (role,)
            passed |= {"finite"} if _is_finite(following if token.symbol == "and" else token, passed) else set()
            own = token._replace(value="X") if token.symbol == "X" and not is_marks else token
            words.append(Word(symbols, own, frozenset(passed)))
            passed = {"singular"} if token.text in ("digit", "cell", "number", "value") else set()
    words += [
        Word((symbol,), Token(symbol, text), frozenset()) for text, symbol in _AT_THE_END.items() if text in passed
    ]
    return words[1:] if words and words[0].symbols[0] in ("and", "but", "so") else words


def _fits(described: Subject, subject: Subject) -> bool:
    return described.noun == subject.noun and described.colour in ("", subject.colour)


def _side(symbol: str, run: Sequence[Token]) -> list[Token] | None:
    """The side is kept as a rule's argument would name it."""
    said = next(token for token in run if token.symbol in _SIDES)
    if said.symbol == "SHADED" and (said.value.colour or not said.text.startswith("shaded cell")):
        return None
    side = Token("OFF_LOOP" if run[0].symbol == "NOT" else "SHADED_ADJECTIVE" if said.value else said.symbol)
    head = (
        [Token("cell", "cells")] if said.symbol == "SHADED" else [t for t in run[1:] if t.symbol in ("cell", "digit")]
    )
    return [Token(symbol, " ".join(t.text for t in run if t not in head).removesuffix(" cells"), side), *head]


_SIDES = ("SHADED", "SHADED_ADJECTIVE", "UNSHADED", "LOOP", "SNAKE", "PATH", "OFF_LOOP")
_AS_SORTS = of_runs(
    [
        ("NOT? in the (LOOP|SNAKE|PATH)", partial(_side, "ON_SIDE")),
        ("(LOOP|SNAKE|PATH|OFF_LOOP) (cell|digit)|SHADED|SHADED_ADJECTIVE|UNSHADED", partial(_side, "SIDE")),
        ("OFF_LOOP", partial(_side, "ON_SIDE")),
    ]
)


def with_sides(tokens: Sequence[Token]) -> list[Token]:
    """Where the solver shades cells or draws a line, "shaded" and "on the loop" are sorts of cell, as "odd" is."""
    return rewritten(list(tokens), _AS_SORTS)
