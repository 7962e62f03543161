"""Join the words that are one thing where the solver places something.

| Symbol | Stands for | Value, as a rule's arguments |
|---|---|---|
| `SIDE` | Shaded or unshaded cells, the loop, the cells off it | The same |
| `OWN`, `UNLIKE`, `BOTH` | "The same colour", "the other colour", "each colour" | |
| `ZONE` | A connected area | Its sides; nothing if the solver draws it; `region` in place of a box |
| `QUAD` | A 2x2 square | |
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from converters.reading.calls.rule import Token
from converters.reading.english.chunks import chunk, text_of
from converters.reading.english.grammar.chart import Word
from converters.reading.english.grammar.placed.setting import DRAWN, EITHER, REGION, SHADED, UNSHADED, Setting, opposite
from converters.reading.english.grammar.words import words_of
from converters.reading.english.pattern import of_runs, rewritten

Run = Sequence[Token]
_TRACKS = {"route": "path", "trail": "path"}
_PRINTED = ("CIRCLE", "DIAMOND", "SQUARE")
_HELD = "(CONNECTED|UNBROKEN|ORTHOGONAL|ADJACENT|joined)*"
_AREA = "(AREA|BOX|GROUP|ZONE)"
_SIDES = "(SIDE ((OR|and|slash) SIDE)?|OWN)"
_COLOUR = "(COLOUR_WORD|SHADING|SHADE)"
_ALSO = {
    ("SIDE", SHADED): ("COLOURED", "DARK"),
    ("SIDE", UNSHADED): ("COLOURED", "LIGHT"),
    ("SIDE", "loop"): ("TRACK",),
    ("SIDE", "non loop"): ("OFF_TRACK",),
    ("ZONE", DRAWN): ("DRAWN", "FREE"),
    ("ZONE", REGION): ("REGION",),
}
"""The other symbols that a term answers to. Any other area is an `ISLAND`, and `FREE` of size."""
_SENSES = {
    ("have", "MADE_OF"): r"consist|compris|compos|made|make|fill|form",
    ("joined", "PARTING"): "separat|divid|across",
    ("MAY", "NEED_NOT"): r"(?!.* or ).*(not|n't|no need)",
    ("ONCE", "AT_MOST_ONCE"): "only|once only",
    ("all", "ALL_TWO"): "both",
}
"""A further symbol for some words of a symbol, by how they start, so that a pattern can rule them out."""


def _renamed(before: Token, token: Token, after: Token, setting: Setting) -> Token:
    zone = next((kind for noun, kind in setting.zones.items() if token.text.startswith(noun)), None)
    if token.symbol == "UNSHADED" or token.text == SHADED:
        printed = after.symbol in _PRINTED and f"{UNSHADED} {after.text[:6]}" not in setting.text
        side = UNSHADED if token.symbol == "UNSHADED" else SHADED
        return Token("SIDE", side, side) if setting.shading and not printed else token
    if token.symbol in ("LOOP", "SNAKE", "PATH", "OFF_LOOP") or token.text in _TRACKS:
        return Token("SIDE", _TRACKS.get(token.text, token.text), "non loop" if token.symbol == "OFF_LOOP" else "loop")
    if token.symbol == "have" and token.text.startswith(("enclos", "encompass")) and "loop" in setting.text:
        return Token("ENCLOSE", token.text)
    if token.text in ("wall", "walls"):
        return Token("WALL", token.text)
    if zone is not None and before.symbol != "SIZE" and token.symbol != "NAME":
        return Token("ZONE", token.text, zone)
    return Token("OWN", token.text, "own colour") if token.symbol == "OWN_COLOUR" else token


def _as(symbol: str, value: str | None = None) -> Callable[[Run], list[Token]]:
    return lambda run: [Token(symbol, text_of(run), value)]


def _sized(run: Run) -> list[Token] | None:
    if run[0].value == (2, 2):
        return [Token("QUAD", text_of(run))]
    return [Token("BOX", "box")] if run[-1].symbol == "BOX" else None


def _denied(run: Run) -> list[Token] | None:
    side = opposite(run[-1].value)
    return [*run[: run[0].symbol != "NOT"], Token("SIDE", side, side)] if len(run) > 2 or run[0].text == "non" else None


def _zone(run: Run) -> list[Token] | None:
    """The areas of one colour, of either, or of one parity. A run of cells on a line is none."""
    sides = {token.value for token in run if token.symbol in ("SIDE", "OWN")}
    if "loop" in sides or any(token.text.startswith(("run", "block", "se", "str")) for token in run):
        return None
    kind = "parity" if not sides else sides.pop() if sides in ({SHADED}, {UNSHADED}, {"non loop"}) else EITHER
    opening = list(takewhile(lambda token: token.symbol in ("ORTHOGONAL", "ADJACENT", "joined"), run))
    beside = opening * any(not token.text.startswith(("orth", "con", "join", "link")) for token in opening)
    return [*beside, Token("ZONE", text_of(run[len(beside) :]), kind)]


_JOINS = of_runs(
    [
        ("SIZE (SUDOKU|AREA|BOX|SQUARE|GROUP|cell)* (of cell)?", _sized),
        ("have? the? NUMBER DEGREE BRANCH", lambda run: [run[-1]] if run[-3].value == 90 else None),
        ("ARROW CIRCLE", lambda run: [Token("BULB", "bulb"), Token("of", "of"), run[0]]),
        ("OPEN the? SIDE (OR SIDE)? CLOSE", lambda run: []),
        ("(cell|digit) (that be)? NOT (in|SEGMENT of|VISIT by)? the? SIDE|NOT SIDE", _denied),
        ("COLOUR_WORD (all|each|the)+ (CIRCLE|SQUARE)", lambda run: [*run, Token("with", "with")]),
        (f"(SAME|ONE|OVERLAP the) {_COLOUR}", _as("OWN", "own colour")),
        (f"(DIFFERENT|DIFFER|OPPOSITE|OTHER) {_COLOUR}", _as("UNLIKE", "other colour")),
        (f"(each|all|EITHER) {_COLOUR}", _as("BOTH", EITHER)),
        (f"{_HELD} {_SIDES} {_HELD} {_AREA} (of cell)?", _zone),
        (f"{_HELD} {_AREA} of {_HELD} (cell (of|with) the?)? ({_SIDES}|SAME PARITY) cell?", _zone),
    ]
)


def terms(words: Run, setting: Setting) -> list[Token]:
    edge = [Token("")]
    renamed = [_renamed(*three, setting) for three in zip([*edge, *words], words, [*words[1:], *edge], strict=False)]
    return chunk(rewritten(renamed, _JOINS))


def words(tokens: Sequence[Token]) -> list[Word]:
    return [word._replace(symbols=(*word.symbols, *_also(word.token))) for word in words_of(tokens, None)]


def _also(token: Token) -> tuple[str, ...]:
    if token.text in ("as", "like"):
        return ("be",)
    if token.symbol in ("SIDE", "ZONE"):
        noun = ("LOOP" if token.text.startswith(("loop", "circ")) else "PATH",) * (token.value == "loop")
        return (*_ALSO.get((token.symbol, token.value), ("ISLAND", "FREE")), *noun)
    if senses := [
        own for (symbol, own), start in _SENSES.items() if symbol == token.symbol and re.match(start, token.text)
    ]:
        return tuple(senses)
    return ("NAMED",) * (token.symbol == "LINE" and bool(token.value.name) and not token.value.colour)
