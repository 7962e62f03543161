"""Letters that stand for the digits."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.layer import Unseen
from cluegraph.solution import Solution


@dataclass(frozen=True)
class Alphabet(Unseen):
    letters: str

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return replace(answer, alphabet=self.letters)
