"""Join the words for a kind of cell or an area. `terms` has the patterns, and says what the symbols stand for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from converters.reading.calls.rule import Token
from converters.reading.english.areas.names import NAMING, key
from converters.reading.english.areas.setting import Setting, stem
from converters.reading.english.areas.words import SHADED, UNSHADED
from converters.reading.english.pattern import find, spelled

EITHER, DRAWN, REGION, PARITY = f"{SHADED} {UNSHADED}", "", "region", "parity"
OPPOSITE = {SHADED: UNSHADED, UNSHADED: SHADED, "loop": "non loop", "non loop": "loop"}
KINDS = ("SIDE", "ANY_SIDE", "BOTH_SIDES", "OWN")
"""The symbols for a kind of cell that a clause can be about."""
_DRAWN_MARKS = ("DOT", "LINE", "CIRCLE", "SQUARE", "DIAMOND", "CAGE", "ARROW", "THERMO", "OUTSIDE", "NAME", "COLOUR")
_ON_LOOP = {"LOOP": "loop", "SNAKE": "loop", "PATH": "loop", "OFF_LOOP": "non loop"}


class Run(NamedTuple):
    """The tokens that a pattern matched, and those on both sides."""

    before: Sequence[Token]
    tokens: Sequence[Token]
    after: Sequence[Token]
    setting: Setting

    def values(self, *wanted: str) -> list[Any]:
        return [token.value for token in self.tokens if token.symbol in wanted]

    @property
    def zone(self) -> str:
        """The areas that are named. Islands whose colour is not said are of either."""
        named = self.values("ZONE")[0]
        return EITHER if named is None else named

    def joined(self, symbol: str, value: object = None) -> list[Token]:
        names = [token for token in self.tokens if token.symbol == "NAME"]
        return [*names, Token(symbol, " ".join(t.text for t in self.tokens if t.symbol != "NAME"), value)]

    def follows(self, pattern: str) -> bool:
        return bool(find(f"({pattern}) EDGE", spelled(self.before) + "EDGE ", tight=True))

    def precedes(self, pattern: str) -> bool:
        return bool(find(f"EDGE ({pattern})", "EDGE " + spelled(self.after), tight=True))


Join = Callable[[Run], list[Token] | None]


def renamed(words: Sequence[Token], setting: Setting) -> list[Token]:
    """The words with a `SIDE` for each name of a kind of cell, and a `ZONE` for each name of an area."""
    found = []
    for token, after in zip(words, [*words[1:], Token("")], strict=True):
        side = setting.names.get(key(token)) if token.symbol in NAMING else None
        if token.symbol in ("COLOUR", "SHADE_OF") and after.symbol in _DRAWN_MARKS:
            side = side if after.symbol == "SQUARE" and setting.squares else None
        elif token.symbol in ("SHADED_ADJECTIVE", "UNSHADED") and setting.shading:
            printed = token.symbol != "UNSHADED" and after.symbol in ("CIRCLE", "DIAMOND", "SQUARE")
            printed = printed and not setting.sided_marks and not (setting.squares and after.symbol == "SQUARE")
            side = None if printed else key(token)
        if token.symbol == "ISLAND" and after.symbol != "cell" and "ISLAND" not in setting.pieces:
            token = token._replace(value=side)
        elif side:
            token = Token("SIDE", side, side)
        elif token.text == "visited" and after.symbol != "by":
            token = Token("SIDE", "loop", "loop")
        elif token.symbol in _ON_LOOP:
            token = Token("SIDE", token.text, _ON_LOOP[token.symbol])
        elif token.symbol == "SQUARE" and setting.squares:
            token = Token("cell", "cell")
        found.append(token)
    return found


def joined_as(symbol: str, value: object = None) -> Join:
    return lambda run: run.joined(symbol, value)


def called_after(run: Run) -> list[Token] | None:
    """An area that is called after its genre, or after the heading of its rules."""
    name, noun = run.tokens
    return [noun] if name.symbol == "GENRE" or name.text in run.setting.headings else None


def square(run: Run) -> list[Token] | None:
    size = next(token.value for token in run.tokens if token.symbol == "SIZE")
    if size == (2, 2):
        return run.joined("QUAD", size)
    return run.joined("BOX") if run.values("BOX", "REGION") else None


def repeated(run: Run) -> list[Token] | None:
    """A bracket that only gives another name for the cells before it."""
    named = [token.value for token in run.before if token.symbol in ("SIDE", "ISLAND")]
    return [] if named[-1:] == run.values("SIDE", "ISLAND") else None


def turned(run: Run) -> list[Token] | None:
    if run.tokens[0].symbol == "NOT" and run.tokens[0].text != "non":
        return None
    side = OPPOSITE[run.values("SIDE")[0]]
    return [*(token for token in run.tokens[:1] if token.symbol != "NOT"), Token("SIDE", side, side)]


def two_sides(run: Run) -> list[Token] | None:
    if set(run.values("SIDE", "ISLAND")) != {SHADED, UNSHADED}:
        return None
    if run.values("OR", "slash"):
        return run.joined("ANY_SIDE", EITHER)
    said_of_others = run.follows("be|to|by|from") or (run.values("cell") and run.follows("of|SOME|ONE"))
    return None if said_of_others or run.follows("ONE") else run.joined("BOTH_SIDES", EITHER)


def others(run: Run) -> list[Token] | None:
    """A clause such as "all other cells are connected" is about the colour that was not named."""
    if not run.setting.shading or not run.precedes("(must|be|have|ONE|the|all)+ (CONNECTED|UNBROKEN)"):
        return None
    side = OPPOSITE[next((token.value for token in reversed(run.before) if token.symbol == "SIDE"), SHADED)]
    return [Token("SIDE", side, side), run.tokens[-1]]


def own(run: Run) -> list[Token] | None:
    definite = run.tokens[0].text == "the" or (run.tokens[0].text in ("a", "any") and not run.follows("of"))
    definite = definite or (run.tokens[0].text == "that" and run.precedes("the|each|all"))
    return None if definite else run.joined("OWN", "own colour")


def zone(run: Run) -> list[Token] | None:
    """Shaded cells in a connected area, unless the sentence says that they are all in one."""
    side = next(token.value for token in run.tokens if token.symbol in KINDS)
    noun = next(token for token in run.tokens if token.symbol in ("AREA", "REGION", "GROUP", "ISLAND"))
    single = run.follows("(have|be|DRAW|SHADE|in) (the ONE?|ONE) comma?") and not noun.text.endswith("s")
    single = single and not run.follows("in the") and not any(t.symbol in _DRAWN_MARKS for t in run.before)
    whole = run.precedes("(must|be|each|all|have|the|ONE)+ (CONNECTED|UNBROKEN)") and "BORDER" not in spelled(run.after)
    whole = whole and not (run.follows("each|the") and run.before[-1].text != "the" and side != "own colour")
    if (single or whole) and noun.symbol != "ISLAND":
        return [token for token in run.tokens if token.symbol != "REGION"]
    return run.joined("ZONE", EITHER if side == "own colour" else side) if side != "loop" else None


def zones(run: Run) -> list[Token] | None:
    """As in "the shaded cells form groups"."""
    *head, noun = run.tokens
    plural = noun.text.endswith("s") and head[0].value != "loop"
    sized = [noun] * (noun.symbol == "POLYOMINO")
    return [*head, *sized, Token("ZONE", noun.text, head[0].value)] if plural else None


def named_zone(run: Run) -> list[Token] | None:
    noun, setting = run.tokens[-1], run.setting
    if noun.text == "area" and _is_size(run):
        return run.joined("EXTENT")
    shaped = noun.symbol == "RECTANGLE" and setting.pieces and not run.follows("be (must|the)*|NOT")
    if noun.symbol in ("REGION", "AREA", "GALAXY") and setting.halves and not _among_houses(run):
        return [*run.tokens[:-1], Token("ZONE", noun.text, EITHER)]
    if (stem(noun) in setting.pieces or shaped) and not (
        noun.symbol == "REGION" and _among_houses(run) and "BOX" not in setting.words
    ):
        kept = [token for token in run.tokens if token.symbol in ("RECTANGLE", "POLYOMINO") and _defines(run)]
        killer = [Token("AS_CAGE")] if "killer" in run.values("NAME") else []
        return [*kept, *killer, Token("ZONE", noun.text, DRAWN)]
    if noun.symbol == "ISLAND" and setting.shading:
        return [*run.tokens[:-1], Token("ZONE", noun.text, noun.value)]
    return [*run.tokens[:-1], Token("ZONE", noun.text, REGION)] if stem(noun) == setting.chaos else None


def _is_size(run: Run) -> bool:
    """Whether the word "area" is for a number of cells, because another word is for the areas themselves."""
    nouns = "(ZONE|REGION|AREA|GALAXY|RECTANGLE|ISLAND)"
    return run.precedes(f"of the {nouns}") or run.follows("ZONE ((with|of|have) SAME)?")


def _defines(run: Run) -> bool:
    before = {token.symbol for token in run.before}
    return "ZONE" not in before and not before.isdisjoint(("DIVIDE", "DRAW", "LOCATE"))


def _among_houses(run: Run) -> bool:
    return run.follows("COLUMN (comma|and|OR|marked|each)*")


def walls(run: Run) -> list[Token] | None:
    """Borders that are drawn in the grid."""
    first, noun = run.tokens[0], run.tokens[-1]
    walls = noun.text.startswith("wall") or first.text in ("thick", "bold", "heavy")
    return run.joined("WALLS") if walls and any(t.symbol in ("ZONE", "ZONE_BORDER") for t in run.after) else None


def border(run: Run) -> list[Token]:
    return run.joined("ZONE_BORDER", run.zone)


def one_side(run: Run) -> list[Token] | None:
    sides = [token for token in run.tokens if token.symbol == "SIDE"]
    return sides[-1:] if sides[0].value in (sides[-1].value, SHADED) else None


def trimmed(run: Run, join: Join) -> list[Token] | None:
    return None if run.tokens[0].symbol == "comma" else join(run)
