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
    """The digits for a given. For any other clue, up to what its cells or a row could add up to."""
    board = trials.puzzle.reading.graph.board
    inside = [(r - board.origin[0], c - board.origin[1]) in board for r, c in piece.cells]
    if isinstance(piece.parts[0], Entry) and all(inside) and board.digits:
        return list(board.digits)
    most = max(board.digits) * len(inside) if board.digits and all(inside) and inside[1:] else sum(board.digits)
    return list(range(min(most or board.rows + board.cols, _MOST) + 1))


def values(trials: Trials, key: str) -> Iterator[dict[int, Verdict | None]]:
    """The verdict for each number, again whenever one is found. The nearest come first, and the hard ones last."""
    piece = trials.drawn[key]
    now = next((one.number for one in trials.tries if one.target == key), piece.number) or ""
    own, numbers = int(now) if now.isdigit() else 0, plausible(trials, piece)
    if numbers != list(digits := trials.puzzle.reading.graph.board.digits):  # It may be a product, or anything else.
        square = range(min(max(digits, default=0) ** 2, _MOST) + 1)
        numbers = sorted({*numbers, *square, *range(max(own - 10, 0), own + 11)})
    found: dict[int, Verdict | None] = dict.fromkeys(numbers)
    seconds = _FIRST_TURN
    while unsettled := [number for number in found if found[number] in (None, Verdict.UNKNOWN)]:
        for number in sorted(unsettled, key=lambda number: abs(number - own)):
            trials.puzzle.deadline.check()
            graph = trials.graph(Try("number", key, number=str(number)))
            found[number] = trials.verdict(graph, seconds) if graph else Verdict.INCOMPLETE
            yield found
        seconds *= 4
