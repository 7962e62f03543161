"""A draft under one more try."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from cluegraph.deadline import Deadline
from cluegraph.errors import InputError
from cluegraph.graph import ClueGraph
from cluegraph.verdict import Verdict
from converters.pieces import Piece
from gridproof.puzzle import Puzzle
from gridproof.trying.tries import Try, by_key, tried
from z3model.decide import decide


class Trials:
    def __init__(self, puzzle: Puzzle, tries: Sequence[Try]) -> None:
        """The puzzle's document has the tries in it, and its source document has not."""
        self.puzzle, self.tries = puzzle, tries
        self._untried = puzzle.under().document

    @cached_property
    def drawn(self) -> dict[str, Piece]:
        return by_key(self._untried)

    def graph(self, one: Try) -> ClueGraph | None:
        """Nothing if the try leaves more unread than there was."""
        tries = [*(other for other in self.tries if other.target != one.target), one]
        try:
            reading = self.puzzle.read(tried(self._untried, tries, self.drawn))
        except InputError:
            return None
        before = {note.text for note in self.puzzle.reading.unread}
        return reading.graph if all(note.text in before for note in reading.unread) else None

    def verdict(self, graph: ClueGraph, seconds: float) -> Verdict:
        deadline = Deadline(min(seconds, self.puzzle.deadline.left()))
        return decide(graph, self.puzzle.encoding, deadline, steady=False).verdict
