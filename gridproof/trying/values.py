"""Which numbers a clue could have."""

from __future__ import annotations

from collections.abc import Iterator

from cluegraph.verdict import Verdict
from converters.pieces import Entry, Piece
from gridproof.trying.trials import Trials
from gridproof.trying.tries import Try

_FIRST_TURN = 1.0
_MOST = 100


def plausible(trials: Trials, piece: Piece) -> list[int]:
    """The digits for a given. For any other clue, up to what its cells or a row could add up to, and round its own."""
    board = trials.puzzle.reading.graph.board
    inside = [(r - board.origin[0], c - board.origin[1]) in board for r, c in piece.cells]
    if isinstance(piece.parts[0], Entry) and all(inside) and board.digits:
        return list(board.digits)
    most = max(board.digits) * len(inside) if board.digits and all(inside) and inside[1:] else sum(board.digits)
    own = int(piece.number) if piece.number and piece.number.isdigit() else 0
    return sorted({*range(min(most or board.rows + board.cols, _MOST) + 1), *range(max(own - 5, 0), own + 6)})


def values(trials: Trials, key: str) -> Iterator[dict[int, Verdict | None]]:
    """The verdict for each number, again whenever one is found. The nearest come first, and the hard ones last."""
    piece = trials.drawn[key]
    own = int(piece.number) if piece.number and piece.number.isdigit() else 0
    found: dict[int, Verdict | None] = dict.fromkeys(plausible(trials, piece))
    seconds = _FIRST_TURN
    while unsettled := [number for number in found if found[number] in (None, Verdict.UNKNOWN)]:
        for number in sorted(unsettled, key=lambda number: abs(number - own)):
            trials.puzzle.deadline.check()
            graph = trials.graph(Try("number", key, number=str(number)))
            found[number] = trials.verdict(graph, seconds) if graph else Verdict.INCOMPLETE
            yield found
        seconds *= 4
