"""Loops and snakes in a sudoku. Every way of saying a short line clue also serves for a line that the solver draws."""

from converters.reading.language.phrasing import Phrasing, gloss, say
from converters.reading.language.phrasings import lines, pairs

_LINE = "(LOOP|SNAKE|PATH)"
_DRAWN = "DRAW ONE THIN CLOSED CENTRE SOME THROUGH VISIT MOVE ADJACENT GRID ONLY PATH GROUP"
_CROSSES = "(BRANCH|CROSS|OVERLAP)"
_SIMPLE = f"NOT (BRANCH|CROSS|OVERLAP ITSELF) ITSELF? (OR? NOT? {_CROSSES} ITSELF?)*"
_NO_TOUCH = f"NOT ({_CROSSES} ITSELF? OR?)* TOUCH ITSELF?"
_EVEN_SO = "(NOT? (SORT|INCLUDING|ORTHOGONAL OR) DIAGONALLY)"
_ALONG = ("whisper", "difference", "ratio", "parity", "neighbour sum", "multiple", "sets in turn", "modular")


def _on_loop(phrasing: Phrasing) -> Phrasing:
    return phrasing._replace(
        relation=f"loop {phrasing.relation}", needs=(*phrasing.needs, _LINE), on=frozenset(["GRID"])
    )


RIDERS = [
    say("no touching", f"{_NO_TOUCH} {_EVEN_SO}", keep="DIAGONALLY", may="LOOP SNAKE PATH"),
    say("no touching", f"{_NO_TOUCH} ORTHOGONAL (MAY TOUCH ITSELF? DIAGONALLY)?", may="LOOP SNAKE PATH"),
    say("no touching", "MAY TOUCH ITSELF DIAGONALLY NOT (TOUCH ITSELF?)? ORTHOGONAL", may="LOOP SNAKE PATH"),
    gloss("loop|snake|snake ends", _SIMPLE, may="LOOP SNAKE PATH", unless="MODIFIER BOX"),
    gloss("loop|snake|snake ends", "NOT DIAGONALLY $"),
]

PHRASINGS = [
    say("loop", "THIN", "LOOP", may=_DRAWN, keep="ORTHOGONAL CONNECTED"),
    say("loop", "LOOP ONLY? MOVE ONLY? ORTHOGONAL $", keep="ORTHOGONAL"),
    say("loop", "DRAW", "LOOP", "ORTHOGONAL|CONNECTED", may=_DRAWN, keep="ORTHOGONAL CONNECTED", unless="each all"),
    say("snake", "SNAKE", "DRAW|THIN|ORTHOGONAL|CONNECTED", may=_DRAWN, keep="ORTHOGONAL CONNECTED"),
    say(
        "snake ends",
        "START END|SHAFT TAIL|TWO END",
        on="CIRCLE SQUARE",
        may=f"SNAKE GIVEN CONNECTED {_DRAWN}",
        unless="digit",
    ),
    say("snake", "^ PATH ONLY? MOVE ONLY? ORTHOGONAL $", keep="ORTHOGONAL"),
    say(
        "snake ends",
        "DRAW ONE? THIN? ORTHOGONAL? (SNAKE|PATH) (joined|from|BETWEEN) TWO? subject (to|and)? subject? $",
        on="CIRCLE SQUARE CELLS",
    ),
    say("loop everywhere", f"^ {_LINE} (VISIT|THROUGH) (each|all) ~cell GRID? ONCE? $"),
    say("loop region sum", f"BOX BORDER DIVIDE {_LINE}", "SAME SUM", may="SEGMENT SIZE"),
    say("loop in every box", f"{_LINE} (VISIT|THROUGH|place) (each|all) SIZE? BOX SOME? $"),
    say("loop as", f"^ {_LINE} ITSELF? be subject $", on="LINE"),
    say("loop as", f"^ {_LINE} be subject ADJACENT {_LINE} DIFFER BOUND $", on="LINE"),
    *(_on_loop(p) for p in (*lines.PHRASINGS, *pairs.PHRASINGS) if p.relation in _ALONG and "LINE" in p.on),
]
