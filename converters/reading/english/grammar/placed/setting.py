"""What a whole text has the solver place, and what it calls that. This settles what "region" means in each sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from converters.reading.english.lexer import lex

SHADED, UNSHADED = "shaded", "unshaded"
EITHER, DRAWN, REGION = f"{SHADED} {UNSHADED}", "", "region"
"""Besides those of one colour, the kinds of area: of either colour, drawn by the solver, and in place of boxes."""

_SHADES = re.compile(
    r"\bshade\b|shading|be shaded|two (different )?colou?rs|shaded (or|and) unshaded|\byin.{0,5}yang|japanese sum"
    r"|shaded (cells |must |are |be |form |one |an? |single |orthogonally.)+connected|outside[^.]* sum[^.]* shaded"
)
_INTO = (
    r"(?:(?:divid|split|partition|dissect)\w* (?:the |whole |entire |up )*(?:grid|cells)|grid [\w ]{2,12} divided) into"
)
_PIECES = re.compile(
    rf"{_INTO} (?:[\w-]+,? ){{0,4}}?(region|area|zone|room|group|galax|rectangle|cage|polyomino)"
    r"|(?:draw|locate|deduce|find) (?:\w+ ){0,2}(cage|galax)|(galax)"
)
_SQUARED = re.compile(rf"{_INTO} (\w+) [\w -]{{0,30}}regions,? (?:each )?(?:of|with|containing) \1\b")
"""As many regions as each has cells."""
_HALVES = re.compile(rf"{_INTO} two [\w -]{{0,24}}(region|area)s")
_HOUSES = re.compile(r"rows?,? (?:\w+ )?columns?,? (?:and |or )?(?:[\w-]+ )?(region|box)")
_FOUND = re.compile(r"divid|determin|deduc|locat|discover|found|draw|connected")
_NAME = r"['\"]?(\w+)['\"]?(?: cells?| regions?| areas?)?"
_OPPOSITES = re.compile(
    r"(?:(?:each|every) cell (?:in the grid )?(?:is|must be)|colou?r "
    r"(?:each|every|all) (?:the )?cells?|two colou?rs ?[(:,])"
    rf"(?: either| colou?red| in)* ?{_NAME} (?:or|and) {_NAME}(?=[.,;:)]| so | such |$)"
)
_PAINT = re.compile(r"(?:shade|colou?r) some cells (?:in the grid )?(\w+)|cells must be colou?red (\w+)")
_BRACKETED = re.compile(r"(\w+)(?: cells)? \((?:the )?(\w+?)s?\)")
_OTHERS = re.compile(r"all other \((\w+)\) cells")
_USUAL = (
    ("water", "land"),
    ("wall", "cave"),
    ("water", "island"),
    ("waterway", "island"),
    ("black", "white"),
    ("dark", "light"),
)
"""Pairs of names that need no definition, the shaded one first."""
_WALKER = re.compile(r"\b([A-Z][a-z]+)(?: the ([a-z]+))? (?:must |needs to |has to )(?:reach|find|get to|escape)\b")


class Setting(NamedTuple):
    names: dict[str, str]
    """The side that each of the setter's own names stands for."""
    shading: bool
    zones: dict[str, str]
    """The kind of area that each noun stands for, by the start of the noun."""
    seen: str
    """The side that does not block the view."""
    walker: str
    """A pattern for whoever walks the path."""
    text: str


def setting_of(text: str) -> Setting:
    plain = text.lower()
    names, pieces = _names(plain), [noun for match in _PIECES.findall(plain) for noun in match if noun]
    halves, house = _HALVES.search(plain), _HOUSES.search(plain)
    shading = bool(names or halves or _SHADES.search(plain))
    zones = {halves[1]: EITHER} if halves else dict.fromkeys(() if names else pieces, DRAWN)
    if DRAWN in zones.values() and re.search("into rectang", plain):
        zones["rectangle"] = DRAWN
    regional = [said for said in re.split(r"[.\n]", plain) if "region" in said and not re.search("line|shaded", said)]
    sought = house and house[1] == REGION and not halves and any(map(_FOUND.search, regional))
    if "chaos" in plain or sought or _SQUARED.search(plain):
        zones[REGION] = REGION
    elif shading:
        zones["island"] = names.get("island", UNSHADED)
    sides = {SHADED: SHADED, UNSHADED: UNSHADED, **names}
    blockers = [sides[name] for name in re.findall(r"(\w+?)s? (?:cells )?(?:block|obstruct)", plain) if name in sides]
    walker = next((match for match in _WALKER.finditer(text) if lex(match[1])[0].symbol == "UNKNOWN"), None)
    called = rf"\b(?:{walker[1]}(?: the {walker[2]})?|[Tt]he {walker[2]})\b(?!')" if walker else ""
    return Setting(names, shading, zones, opposite(blockers[0]) if blockers else "", called, plain)


def opposite(side: str) -> str:
    return {SHADED: UNSHADED, UNSHADED: SHADED, "loop": "non loop", "non loop": "loop"}[side]


def _links(text: str) -> Iterator[tuple[str, str, bool]]:
    """Pairs of names, and whether they are of one colour."""
    said = {word.removesuffix("s") for word in re.findall(r"\w+", text)}
    yield from ((SHADED, a or b, True) for a, b in _PAINT.findall(text) if lex(a or b)[0].symbol == "COLOUR")
    yield from ((a, b, True) for a, b in _BRACKETED.findall(text))
    yield from ((SHADED, name, False) for name in _OTHERS.findall(text))
    stated = _OPPOSITES.findall(text)
    for dark, light in _USUAL:
        meant = {dark, light} in map(set, stated) or (dark not in ("black", "dark") and {dark, light} <= said)
        yield from [(dark, light, False), (SHADED, dark, True)] * meant
    yield from ((a, b, False) for a, b in stated)
    yield from ((SHADED, a, True) for a, _ in stated[:1])


def _names(text: str) -> dict[str, str]:
    """A name counts if it is a colour or no known word, and the text leads from it to a side."""
    sides = {SHADED: SHADED, UNSHADED: UNSHADED}
    free = ("UNKNOWN", "COLOUR", "SHADE_OF", "SHADED_ADJECTIVE", "UNSHADED")
    links = [link for link in _links(text) if all(lex(name)[0].symbol in free for name in link[:2] if name.isalpha())]
    for a, b, same in links * len(links):
        if (a in sides) != (b in sides):
            known, new = (a, b) if a in sides else (b, a)
            sides[new] = sides[known] if same else opposite(sides[known])
    return {name: side for name, side in sides.items() if name != side}
