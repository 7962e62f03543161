"""What a setter calls the two colours of a shading: land and water, light and dark, grey and green."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from converters.reading.calls.rule import Token
from converters.reading.english.areas.words import SHADED, UNSHADED
from converters.reading.english.pattern import find, spelled

Link = tuple[str, str, bool]
"""Two names, and whether they are of one colour."""

NAMING = ("UNKNOWN", "NICKNAME", "TERRAIN", "ISLAND", "COLOUR", "SHADE_OF", "SHADED_ADJECTIVE", "UNSHADED")
_NAME = f"({'|'.join(NAMING)})"
_NOUN = "(UNKNOWN|NICKNAME|TERRAIN|ISLAND)"
_SIDE = "(SHADED_ADJECTIVE|UNSHADED)"
_CELLS = "(cell|SQUARE|AREA|REGION|GROUP)"
_NAMED = f"the? {_NAME} {_CELLS}?"
_PAINT = "(SHADE|COLOUR_WORD)"
_IN_GRID = "((in|of) the GRID)?"
_ENDS = "(and|comma|so|semicolon|colon|OPEN|CLOSE|$)"
_AN_AREA = "(the|ONE|CONNECTED|UNBROKEN|ORTHOGONAL|comma)*"

_OPPOSITES = (
    f"(each|all) cell {_IN_GRID} (must|be|COLOURED|SHADED_ADJECTIVE|EITHER)+ {_NAMED} OR {_NAMED}",
    f"{_PAINT} (each|all|the)* (cell|GRID) {_IN_GRID} (EITHER|be|in|with)* {_NAMED} (OR|and) {_NAMED} {_ENDS}",
    f"TWO DIFFERENT? CONNECTED? (COLOUR_WORD|SHADE|TYPE of cell|AREA|REGION) (OPEN|colon|comma|dash)? EXAMPLE? ONE? "
    f"{_NAMED} (and|OR|comma|slash) (ONE|OTHER)? {_NAMED} {_ENDS}",
    f"DIVIDE the all? GRID in TWO? {_NAMED} and {_NAMED} {_ENDS}",
    f"{_PAINT} SOME the? cell {_NAME} and (place|all|the)* (REST|OTHER|SOME) the? cell? {_NAME}",
    f"{_NOUN} cell? be SURROUND by {_NAMED}",
)
_ALIKE = (
    f"{_SIDE} {_CELLS}? OPEN OR? {_NAMED} CLOSE",
    f"{_NAME} {_CELLS}? OPEN the? ({_SIDE}|TERRAIN|ISLAND) {_CELLS}? CLOSE",
    f"TERRAIN {_CELLS}? OPEN {_NAMED} CLOSE",
    f"{_SIDE} {_CELLS} (must|be|show)+ the? {_NOUN} cell? {_ENDS}",
    f"COLOUR SQUARE be the? TERRAIN {_ENDS}",
    f"{_NOUN} {_CELLS}? (and|must|be)+ {_SIDE} {_ENDS}",
    f"({_SIDE}|COLOUR CLOSE) cell (must|have|be)+ {_AN_AREA} ({_CELLS} (of cell)? OPEN the?)? (TERRAIN|ISLAND)",
    f"{_SIDE} have (TERRAIN|ISLAND)",
    f"{_SIDE} (ISLAND|TERRAIN)",
    f"(ISLAND|TERRAIN) (of|be the {_CELLS} of|OPEN the? {_CELLS} of) CONNECTED? {_SIDE}",
    f"SHADE SOME? the? cell {_IN_GRID} (in|be)? (COLOUR|SHADE_OF|TERRAIN) {_ENDS}",
)
_PAINTED = f"(COLOUR_WORD SOME the? cell|SOME the? cell {_IN_GRID} must be (COLOURED|SHADED_ADJECTIVE)) COLOUR {_ENDS}"
_OTHERS = f"all the? (OTHER|REST) (OPEN {_NAME} CLOSE cell|cell (must|be|COLOURED)+ the? {_NAME})"
_USUALLY_DARK = {"black": True, "dark": True, "white": False, "light": False}


def key(token: Token) -> str:
    if token.symbol in ("SHADED_ADJECTIVE", "UNSHADED", "SHADE"):
        return UNSHADED if token.symbol == "UNSHADED" else SHADED
    return str(token.value) if token.symbol in ("COLOUR", "SHADE_OF") else token.text.removesuffix("s")


def _matches(pattern: str, words: Sequence[Token]) -> Iterator[list[str]]:
    """The names in each match."""
    while span := find(pattern, spelled(words), tight=True):
        yield [key(token) for token in words[span.start : span.stop] if token.symbol in (*NAMING, "SHADE")]
        words = words[max(span.stop - 1, 1) :]


def _stated(text: Sequence[Sequence[Token]]) -> Iterator[Link]:
    last = SHADED
    for words in text:
        for pattern in _OPPOSITES:
            yield from ((names[-2], names[-1], False) for names in _matches(pattern, words))
        for pattern in _ALIKE:
            yield from ((names[0], names[-1], True) for names in _matches(pattern, words))
        yield from ((SHADED, names[-1], True) for names in _matches(_PAINTED, words))
        for names in _matches(_OTHERS, words):
            before = [key(token) for token in words if token.symbol in NAMING[2:] and key(token) != names[0]]
            yield next(iter(before), last), names[0], False
        last = next((key(token) for token in words if token.symbol in NAMING[2:4] + NAMING[6:]), last)


def _settled(sides: dict[str, bool], links: Sequence[Link]) -> dict[str, bool]:
    """Whether each name that the links lead to is of the shaded colour."""
    for _ in links:
        for a, b, same in links:
            if (a in sides) != (b in sides):
                sides |= {a: sides[b] == same} if b in sides else {b: sides[a] == same}
    return sides


def colour_names(text: Sequence[Sequence[Token]]) -> dict[str, str]:
    """The side that each of the setter's own names stands for. A name must be given its meaning, or be a usual one."""
    tokens = [token for words in text for token in words if token.symbol in NAMING]
    uses = Counter(map(key, tokens))
    idle = {key(token) for token in tokens if token.symbol in NAMING[:2] and uses[key(token)] < 2}
    links = [link for link in _stated(text) if link[0] != link[1] and (not link[2] or idle.isdisjoint(link[:2]))]
    usual = {key(token): token.value == SHADED for token in tokens if token.symbol == "TERRAIN"}
    usual |= {"island": False} if "island" in uses and True in usual.values() else {}
    sides = _settled({SHADED: True, UNSHADED: False}, links)
    if len(set(usual.values())) > 1 or "cave" in usual or not usual.keys().isdisjoint(sides):
        first = next(iter(usual))
        links += [(first, name, dark == usual[first]) for name, dark in usual.items()]
        named_apart = uses[SHADED] or uses[UNSHADED]
        if first not in _settled(sides, links) and (not named_apart or "cave" in usual):
            sides[first] = usual[first]
    for a, _, same in links:
        if not same and a not in _settled(sides, links):
            sides[a] = _USUALLY_DARK.get(a, True)
    links += [(a, b, False) for a, b in (("black", "white"), ("dark", "light")) if (a in sides) != (b in sides)]
    _settled(sides, links)
    torn = {name for a, b, same in links if a in sides and (sides[a] == sides[b]) != same for name in (a, b)}
    return {name: SHADED if dark else UNSHADED for name, dark in sides.items() if name not in torn | {SHADED, UNSHADED}}
