"""Join the words that are one thing in a sentence about shading or regions.

| Symbol | Stands for | Value |
|---|---|---|
| `SIDE` | shaded or unshaded cells, cells on or off the loop | the same in a rule's arguments |
| `ANY_SIDE`, `BOTH_SIDES` | "shaded or unshaded", "each colour" | |
| `OWN`, `OTHER_SIDE` | "the same colour", "the opposite colour" | |
| `ZONE` | a connected area | its side; nothing if the solver draws it; `region` if it takes the place of a box |
| `ZONE_BORDER` | the border of one | the same |
| `ELSEWHERE` | "in another region" | the same |
| `BLOCKED` | "shaded cells block the view" | the token of the cells that can be seen |
| `QUAD` | a 2x2 square | |
| `CORNER_TEXT` | a small number in the corner of a cell, or that cell | |
| `WITH_OWN`, `WITHOUT_OWN` | "including itself", "not counting the circle" | |
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from converters.reading.language.areas.names import NAMING, key
from converters.reading.language.areas.setting import Setting, stem
from converters.reading.language.areas.words import SHADED, UNSHADED
from converters.reading.language.chunks import chunk
from converters.reading.language.pattern import find, spelled, symbols
from converters.reading.rule import Subject, Token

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

    def values(self, *wanted: str) -> list[str]:
        return [token.value for token in self.tokens if token.symbol in wanted]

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
        elif token.symbol in _ON_LOOP:
            token = Token("SIDE", token.text, _ON_LOOP[token.symbol])
        elif token.symbol == "SQUARE" and setting.squares:
            token = Token("cell", "cell")
        found.append(token)
    return found


def _as(symbol: str, value: object = None) -> Join:
    return lambda run: run.joined(symbol, value)


def _item(run: Run) -> list[Token] | None:
    """The letter or numeral of an item in a list: "such that i) ..."."""
    inside = sum(token.symbol == "OPEN" for token in run.before) > sum(token.symbol == "CLOSE" for token in run.before)
    listed = run.tokens[0].text in ("a", "b", "c", "d", "i", "ii", "iii", "iv")
    return [Token("comma", ",")] if listed and not inside else None


def _sight_line(run: Run) -> list[Token] | None:
    """In a count, a straight line is one of sight."""
    counts = any(token.symbol in ("HOW_MANY", "SEE") for token in run.before) and not run.follows("(each|the) marked")
    return [run.tokens[0], Token("SEE", "line")] if counts and not run.precedes("of cell? SUM") else None


def _square(run: Run) -> list[Token] | None:
    size = next(token.value for token in run.tokens if token.symbol == "SIZE")
    if size == (2, 2):
        return run.joined("QUAD", size)
    return run.joined("BOX") if run.values("BOX", "REGION") else None


def _repeated(run: Run) -> list[Token] | None:
    """A bracket that only gives another name for the cells before it."""
    named = [token.value for token in run.before if token.symbol in ("SIDE", "ISLAND")]
    return [] if named[-1:] == run.values("SIDE", "ISLAND") else None


def _turned(run: Run) -> list[Token] | None:
    if run.tokens[0].symbol == "NOT" and run.tokens[0].text != "non":
        return None
    side = OPPOSITE[run.values("SIDE")[0]]
    return [*(token for token in run.tokens[:1] if token.symbol != "NOT"), Token("SIDE", side, side)]


def _two_sides(run: Run) -> list[Token] | None:
    if set(run.values("SIDE", "ISLAND")) != {SHADED, UNSHADED}:
        return None
    if run.values("OR", "slash"):
        return run.joined("ANY_SIDE", EITHER)
    said_of_others = run.follows("be|to|by|from") or (run.values("cell") and run.follows("of|SOME|ONE"))
    return None if said_of_others or run.follows("ONE") else run.joined("BOTH_SIDES", EITHER)


def _others(run: Run) -> list[Token] | None:
    """A clause such as "all other cells are connected" is about the colour that was not named."""
    if not run.setting.shading or not run.precedes("(must|be|have|ONE|the|all)+ (CONNECTED|UNBROKEN)"):
        return None
    side = OPPOSITE[next((token.value for token in reversed(run.before) if token.symbol == "SIDE"), SHADED)]
    return [Token("SIDE", side, side), run.tokens[-1]]


def _own(run: Run) -> list[Token] | None:
    definite = run.tokens[0].text == "the" or (run.tokens[0].text in ("a", "any") and not run.follows("of"))
    definite = definite or (run.tokens[0].text == "that" and run.precedes("the|each|all"))
    return None if definite else run.joined("OWN", "own colour")


def _zone(run: Run) -> list[Token] | None:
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


def _zones(run: Run) -> list[Token] | None:
    """As in "the shaded cells form groups"."""
    *head, noun = run.tokens
    plural = noun.text.endswith("s") and head[0].value != "loop"
    sized = [noun] * (noun.symbol == "POLYOMINO")
    return [*head, *sized, Token("ZONE", noun.text, head[0].value)] if plural else None


def _named_zone(run: Run) -> list[Token] | None:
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


def _likewise(run: Run) -> list[Token] | None:
    """As in "the shaded cells are connected, and so are the unshaded ones"."""
    places = [n for n, token in enumerate(run.before) if token.symbol == "SIDE"]
    if len(places) != 1 or run.after:
        return None
    return [Token("semicolon", ";"), *run.tokens[1:], *run.before[places[0] + 1 :]]


def _border(run: Run) -> list[Token]:
    return run.joined("ZONE_BORDER", run.values("ZONE")[0])


def _blocked(run: Run) -> list[Token] | None:
    if run.tokens[-1].symbol == "BLOCK" and run.precedes("of|SUM"):
        return None
    blocker = next(t for t in run.tokens if t.symbol in ("SIDE", "OTHER_SIDE", "ZONE", "ZONE_BORDER"))
    if blocker.symbol == "OTHER_SIDE":
        seen = Token("OWN", "", "own colour")
    elif blocker.value in OPPOSITE:
        seen = Token("SIDE", "", OPPOSITE[blocker.value])
    else:
        seen = Token("ZONE", "", blocker.value)
    return run.joined("UNBLOCKED" if run.values("NOT") else "BLOCKED", seen)


def _as_far_as(run: Run) -> list[Token] | None:
    """A count "up to the first border" is one whose view the border blocks."""
    before = {token.symbol for token in run.before}
    return _blocked(run) if "ZONE" in before and before.isdisjoint(("OUTSIDE", "DISTANCE")) else None


def _elsewhere(run: Run) -> list[Token] | None:
    """In a count, the cells that are not in the clue's own area."""
    counted = find("(HOW_MANY|SUM) (cell|digit)", spelled(run.before)) and not run.follows("HOW_MANY|SUM")
    return run.joined("ELSEWHERE", run.values("ZONE")[0]) if counted else None


def _own_cell(run: Run) -> list[Token] | None:
    named = run.values("ITSELF") or any(
        token.text.split()[0] in ("the", "its", "their", "that", "this") for token in run.tokens
    )
    unfinished = run.tokens[-1].symbol == "the" and not run.tokens[-1].text.endswith("own")
    if not named or unfinished or (run.tokens[0].symbol == "HOW_MANY" and not run.values("ITSELF")):
        return None
    return run.joined("WITHOUT_OWN" if run.values("EXCLUDING", "NOT") else "WITH_OWN")


def _corner(run: Run) -> list[Token] | None:
    """A number in a corner, unless it is that of a cage or of an area, or stands outside the grid."""
    others = {token.symbol for token in (*run.before, *run.after)}
    its = any(token.text == "its" for token in run.tokens) and not run.follows("cell that? (with|have) the?")
    if run.precedes("cell? of (the|each) (ZONE|AREA|REGION)") or "OUTSIDE" in others or (its and "ZONE" in others):
        return None
    if "CAGE" in others and not run.values("cell"):
        return [Token("CLUE", " ".join(token.text for token in run.tokens))]
    return run.joined("CORNER_TEXT", Subject("CORNER_TEXT"))


_COLOUR = "NAME? (COLOUR_WORD|SHADING|SHADE|TYPE)"
_KIND = f"({'|'.join(KINDS)})"
_HELD = "(CONNECTED|UNBROKEN|ORTHOGONAL? ADJACENT|comma)*"
_AREA = "(AREA|REGION|GROUP|ISLAND)"
_WAY = "(to the)? (COMPASS|LEFT|RIGHT|ABOVE|BELOW)"
_AND = "(comma|and|OR|slash)*"
_VIEW = "((the|all)* SEE)"
_BLOCKER = "((OTHER|DIFFERENT) ZONE|ZONE_BORDER|(cell of the?)? (SIDE|OTHER_SIDE|ZONE) cell?)"
_MARK = "(CIRCLE|SQUARE|DIAMOND|ARROW|CAGE|CLUE|CORNER_TEXT)"
_NUMBER = "(digit|CLUE|value|SUM)"
_CORNER = "((TOP dash? LEFT CORNER?|CORNER) (of (the|SOME|each)* cell)?)"

JOINS: list[tuple[str, Join]] = [
    ("(the|UNKNOWN) CLOSE", _item),
    ("OPEN (SMALL|LARGE|COLOUR) CLOSE (CIRCLE|DOT|SQUARE)", lambda run: [run.tokens[1], run.tokens[3]]),
    ("ARROW OPEN OR ARROW CLOSE", lambda run: [run.tokens[0]]),
    ("(CIRCLE|SQUARE|ARROW) CLUE", lambda run: [run.tokens[0]]),
    ("(ORTHOGONAL|HORIZONTAL|VERTICAL|STRAIGHT|UNBROKEN|CONNECTED in) LINE", _sight_line),
    ("SIZE (SUDOKU? (BOX|REGION)|AREA|SQUARE|BLOCK|GROUP|GRID|cell)* (of cell)?", _square),
    ("SUDOKU REGION", _as("BOX")),
    (f"{_WAY} {_AND} {_WAY} {_AND} {_WAY} {_AND} {_WAY}", _as("ORTHOGONAL")),
    (f"HORIZONTAL {_AND} VERTICAL|VERTICAL {_AND} HORIZONTAL", _as("ORTHOGONAL")),
    ("SUM HOW_MANY|HOW_MANY the? HOW_MANY", _as("HOW_MANY")),
    ("HOW_MANY the SUM", _as("SUM")),
    ("OPEN OR? the? (SIDE|ISLAND) cell? CLOSE", _repeated),
    ("(OTHER|REST) OPEN SIDE CLOSE|REST SIDE|(COLOURED|SIDE) SIDE", lambda run: _one_side(run)),
    ("(cell|digit) (that be? NOT be?|NOT) (in|(VISIT|have) by|PART of|BELONG to)? the? SIDE|NOT SIDE", _turned),
    ("(SIDE|ISLAND) cell? comma? (OR|slash) (must|be|all|of|the|COLOURED)* (SIDE|ISLAND)", _two_sides),
    ("(SIDE|ISLAND) cell? and (all|the)* (SIDE|ISLAND)", _two_sides),
    ("(all|the)+ (OTHER|REST) cell", _others),
    ("COLOUR_WORD (all|each|the)* (CIRCLE|SQUARE)", lambda run: [*run.tokens, Token("in", "in"), Token("the")]),
    ("the COLOUR_WORD of the (CLUE|SQUARE)", _as("OWN", "own colour")),
    (f"the TWO {_COLOUR}", lambda run: run.joined("BOTH_SIDES", EITHER) if run.precedes("must|be|have|each") else None),
    (f"(ONE of)? TWO DIFFERENT? {_COLOUR}", _as("TWO_COLOURS")),
    (f"the? (DIFFERENT|OPPOSITE|OTHER|ANOTHER) ({_COLOUR}|COLOURED)", _as("OTHER_SIDE", "other colour")),
    (f"(SAME|ONE|the ONE|the the?|that) {_COLOUR} (OPEN ANY_SIDE CLOSE)?|SAME COLOURED", _own),
    (f"(each|all|EITHER) the? {_COLOUR}", _as("BOTH_SIDES", EITHER)),
    (f"{_HELD} {_KIND} {_HELD} {_AREA} (of cell)?", lambda run: _trimmed(run, _zone)),
    (f"{_HELD} {_AREA} of {_HELD} ((cell|digit) (of|with) the?)? {_KIND} cell?", lambda run: _trimmed(run, _zone)),
    (
        f"{_HELD} {_AREA} of {_HELD} (cell|digit) (of|with) the? SAME PARITY|{_HELD} SAME? PARITY {_AREA}",
        _as("ZONE", PARITY),
    ),
    (f"SIDE cell? (must|have|be)+ (ISOLATED|SOME|CONNECTED|UNBROKEN|comma)* ({_AREA}|POLYOMINO)", _zones),
    (
        "(COLOURED|NAME|RECTANGLE)? (REGION|AREA|GROUP|GALAXY|RECTANGLE|CAGE|ISLAND|POLYOMINO|UNKNOWN|NICKNAME)",
        _named_zone,
    ),
    (
        "NAME BORDER",
        lambda run: [Token("SHADING", "shading"), run.tokens[1]] if "yin-yang" in run.values("NAME") else None,
    ),
    ("LIKEWISE (all|the)* SIDE cell?", _likewise),
    ("ZONE BORDER|BORDER (of|BETWEEN) (the|TWO|DIFFERENT)* ZONE", _border),
    (
        f"{_NUMBER}+ (that be)? (GIVEN|marked|have|place)* in the {_CORNER}|(CORNER|SMALL)+ (digit|CLUE|value)+"
        "|CORNER SUM",
        _corner,
    ),
    (f"(SMALL|GIVEN|TOP dash? LEFT) CORNER_TEXT|CORNER_TEXT (marked|have|place)* in the {_CORNER}", _corner),
    ("cell that? (with|have) the? (CORNER_TEXT|CLUE)|(CLUE|CORNER_TEXT) cell", _corner),
    ("comma? (to|UNTIL) the (FIRST|NEXT) ZONE_BORDER", _as_far_as),
    (f"(with the?)? {_BLOCKER} (must|NOT)* (HIDE {_VIEW}?|BLOCK {_VIEW})", _blocked),
    (
        f"({_VIEW} (must|be|NOT)+|UNTIL it? be?) (HIDE|BLOCK) (by|in) the? {_BLOCKER} ((and"
        "|OR) by? the? GRID? BORDER (of the GRID)?)?",
        _blocked,
    ),
    (
        "NOT (be|have|in|BELONG|PART|of|to)+ (SAME|the) ZONE|(in|have|of) the? (DIFFERENT|OTHER|ANOTHER) ZONE",
        _elsewhere,
    ),
    (
        f"OPEN? (and|comma)? NOT? (INCLUDING|EXCLUDING|HOW_MANY) (the|cell|digit|with|have|in|{_MARK})* ITSELF? "
        "(ONCE|IF (it be)? SIDE)? CLOSE?",
        lambda run: _balanced(run, _own_cell),
    ),
]
"""Tried in order, each over the whole sentence. A join may decline."""


def _one_side(run: Run) -> list[Token] | None:
    sides = [token for token in run.tokens if token.symbol == "SIDE"]
    return sides[-1:] if sides[0].value in (sides[-1].value, SHADED) else None


def _trimmed(run: Run, join: Join) -> list[Token] | None:
    return None if run.tokens[0].symbol == "comma" else join(run)


def _balanced(run: Run, join: Join) -> list[Token] | None:
    """Brackets go with the words only if they hold nothing else."""
    first, *middle, last = run.tokens if len(run.tokens) > 1 else [*run.tokens, Token("")]
    if (first.symbol == "OPEN") == (last.symbol == "CLOSE"):
        return join(run)
    if first.symbol == "OPEN":
        return None
    joined = join(run._replace(tokens=[first, *middle]))
    return joined and [*joined, last]


def terms(words: Sequence[Token], setting: Setting) -> list[Token]:
    tokens = renamed(words, setting)
    for pattern, join in JOINS:
        start = 0
        while not symbols(pattern).isdisjoint(token.symbol for token in tokens[start:]):
            if not (span := find(pattern, spelled(tokens[start:]), tight=True)):
                break
            first, end = start + span.start, start + span.stop
            joined = join(Run(tokens[:first], tokens[first:end], tokens[end:], setting))
            if joined is not None:
                tokens = [*tokens[:first], *joined, *tokens[end:]]
            start = first + (1 if joined is None else len(joined))
    return chunk(tokens)
