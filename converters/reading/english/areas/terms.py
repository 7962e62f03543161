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
| `WALLS` | borders that are drawn | |
| `ONE_SIDE` | "above a column", after outside clues | `only` and the kind of line |
| `QUAD` | a 2x2 square | |
| `CORNER_TEXT` | a small number in the corner of a cell, or that cell | |
| `WITH_OWN`, `WITHOUT_OWN` | "including itself", "not counting the circle" | |
"""

from __future__ import annotations

from collections.abc import Sequence

from converters.reading.calls.areas import GIVENS, PLACES
from converters.reading.calls.rule import Subject, Token
from converters.reading.english import pattern
from converters.reading.english.areas import kinds
from converters.reading.english.areas.kinds import EITHER, KINDS, OPPOSITE, PARITY, Join, Run, joined_as, renamed
from converters.reading.english.areas.setting import Setting
from converters.reading.english.areas.words import SHADED, UNSHADED
from converters.reading.english.chunks import chunk
from converters.reading.english.pattern import find, rewritten, spelled


def _sight_line(run: Run) -> list[Token] | None:
    """In a count, a straight line is one of sight."""
    counts = any(token.symbol in ("HOW_MANY", "SEE") for token in run.before) and not run.follows("(each|the) marked")
    return [run.tokens[0], Token("SEE", "line")] if counts and not run.precedes("of cell? SUM") else None


def _on_one_side(run: Run) -> list[Token]:
    """The outside clues of the columns alone, or of the rows."""
    return [*run.joined("OUTSIDE", Subject("OUTSIDE")), Token("ONE_SIDE", "", f"only {run.tokens[-1].text}")]


def _givens(run: Run) -> list[Token] | None:
    named = run.tokens[1].text.startswith("digit") and not run.follows("(to|in|of|by) the")
    return run.joined("CELLS", GIVENS) if named else None


def _any_cell(run: Run) -> list[Token] | None:
    """Every digit of a colour is a clue, as in minesweeper."""
    counts = run.precedes("(must|show|be|the)* HOW_MANY") and all(token.symbol.islower() for token in run.before)
    placed = (
        counts and run.values("SIDE")[0] in (SHADED, UNSHADED) and not find("TIMES|SIDE cell have", spelled(run.after))
    )
    return [run.tokens[-2], Token("CELLS", "cell", PLACES)] if placed else None


def _blocked(run: Run) -> list[Token] | None:
    if run.tokens[-1].symbol == "BLOCK" and run.precedes("of|SUM"):
        return None
    blocker = next(t for t in run.tokens if t.symbol in ("SIDE", "OTHER_SIDE", "ZONE", "ZONE_BORDER"))
    if blocker.symbol == "OTHER_SIDE":
        seen = Token("OWN", "", "own colour")
    elif blocker.value in OPPOSITE:
        seen = Token("SIDE", "", OPPOSITE[blocker.value])
    else:
        seen = Token("ZONE", "", run.zone if blocker.symbol == "ZONE" else blocker.value)
    return run.joined("UNBLOCKED" if run.values("NOT") else "BLOCKED", seen)


def _as_far_as(run: Run) -> list[Token] | None:
    """A count "up to the first border" is one whose view the border blocks."""
    before = {token.symbol for token in run.before}
    return _blocked(run) if "ZONE" in before and before.isdisjoint(("OUTSIDE", "DISTANCE")) else None


def _elsewhere(run: Run) -> list[Token] | None:
    """In a count, the cells that are not in the clue's own area."""
    counted = find("(HOW_MANY|SUM) (cell|digit)", spelled(run.before)) and not run.follows("HOW_MANY|SUM")
    return run.joined("ELSEWHERE", run.zone) if counted else None


def _own_cell(run: Run) -> list[Token] | None:
    named = run.values("ITSELF") or any(
        token.text.partition(" ")[0] in ("the", "its", "their", "that", "this") for token in run.tokens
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
    ("(GENRE|UNKNOWN|NICKNAME) (REGION|AREA|GROUP|ISLAND)", kinds.called_after),
    ("OPEN (SMALL|LARGE|COLOUR) CLOSE (CIRCLE|DOT|SQUARE)", lambda run: [run.tokens[1], run.tokens[3]]),
    ("ARROW OPEN OR ARROW CLOSE", lambda run: [run.tokens[0]]),
    ("(CIRCLE|SQUARE|ARROW) CLUE", lambda run: [run.tokens[0]]),
    ("(ORTHOGONAL|HORIZONTAL|VERTICAL|STRAIGHT|UNBROKEN|CONNECTED in) LINE", _sight_line),
    ("SIZE (SUDOKU? (BOX|REGION)|AREA|SQUARE|BLOCK|GROUP|GRID|cell)* (of cell)?", kinds.square),
    ("SUDOKU REGION", joined_as("BOX")),
    (f"{_WAY} {_AND} {_WAY} {_AND} {_WAY} {_AND} {_WAY}", joined_as("ORTHOGONAL")),
    (f"HORIZONTAL {_AND} VERTICAL|VERTICAL {_AND} HORIZONTAL", joined_as("ORTHOGONAL")),
    ("SUM HOW_MANY|HOW_MANY the? HOW_MANY", joined_as("HOW_MANY")),
    ("HOW_MANY the SUM", joined_as("SUM")),
    ("OPEN OR? the? (SIDE|ISLAND) cell? CLOSE", kinds.repeated),
    ("(OTHER|REST) OPEN SIDE CLOSE|REST SIDE|(COLOURED|SIDE) SIDE", kinds.one_side),
    ("(cell|digit) (that be? NOT be?|NOT) (in|(VISIT|have) by|PART of|BELONG to)? the? SIDE|NOT SIDE", kinds.turned),
    ("(SIDE|ISLAND) cell? comma? (OR|slash) (must|be|all|of|the|COLOURED)* (SIDE|ISLAND)", kinds.two_sides),
    ("(SIDE|ISLAND) cell? and (all|the)* (SIDE|ISLAND)", kinds.two_sides),
    ("(all|the)+ (OTHER|REST) cell", kinds.others),
    ("COLOUR_WORD (all|each|the)* (CIRCLE|SQUARE)", lambda run: [*run.tokens, Token("in", "in"), Token("the")]),
    ("the COLOUR_WORD of the (CLUE|SQUARE)", joined_as("OWN", "own colour")),
    (f"the TWO {_COLOUR}", lambda run: run.joined("BOTH_SIDES", EITHER) if run.precedes("must|be|have|each") else None),
    (f"(ONE of)? TWO DIFFERENT? {_COLOUR}", joined_as("TWO_COLOURS")),
    (f"the? (DIFFERENT|OPPOSITE|OTHER|ANOTHER) ({_COLOUR}|COLOURED)", joined_as("OTHER_SIDE", "other colour")),
    (f"(SAME|ONE|the ONE|the the?|that) {_COLOUR} (OPEN ANY_SIDE CLOSE)?|SAME COLOURED", kinds.own),
    (f"(each|all|EITHER) the? {_COLOUR}", joined_as("BOTH_SIDES", EITHER)),
    (f"{_HELD} {_KIND} {_HELD} {_AREA} (of cell)?", lambda run: kinds.trimmed(run, kinds.zone)),
    (
        f"{_HELD} {_AREA} of {_HELD} ((cell|digit) (of|with) the?)? {_KIND} cell?",
        lambda run: kinds.trimmed(run, kinds.zone),
    ),
    (
        f"{_HELD} {_AREA} of {_HELD} (cell|digit) (of|with) the? SAME PARITY|{_HELD} SAME? PARITY {_AREA}",
        joined_as("ZONE", PARITY),
    ),
    (f"SIDE cell? (must|have|be)+ (ISOLATED|SOME|CONNECTED|UNBROKEN|comma)* ({_AREA}|POLYOMINO)", kinds.zones),
    (
        "(COLOURED|NAME|RECTANGLE)? (REGION|AREA|GROUP|GALAXY|RECTANGLE|CAGE|ISLAND|POLYOMINO|UNKNOWN|NICKNAME)",
        kinds.named_zone,
    ),
    (
        "NAME BORDER",
        lambda run: [Token("SHADING", "shading"), run.tokens[1]] if "yin-yang" in run.values("NAME") else None,
    ),
    ("(CLUE|digit) (ABOVE (the|each)? COLUMN|(to|in)? the? LEFT of (the|each)? ROW)", _on_one_side),
    ("GIVEN digit", _givens),
    ("digit in (the|each) SIDE cell", _any_cell),
    ("marked COLOUR? (LINE|BORDER)|COLOUR? TERRAIN", kinds.walls),
    ("ZONE BORDER|BORDER (of|BETWEEN) (the|TWO|DIFFERENT)* ZONE", kinds.border),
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
    def in_setting(join: Join) -> pattern.Join:
        return lambda all_, at: join(Run(all_[: at.start], all_[at.start : at.stop], all_[at.stop :], setting))

    return chunk(rewritten(renamed(words, setting), ((matched, in_setting(join)) for matched, join in JOINS)))
