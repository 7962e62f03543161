"""A number for each cell, besides its digit."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.figures import DOUBLE_LINES, LINES
from cluegraph.geometry import Cell, moved
from cluegraph.layer import Unseen
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Term


@dataclass(frozen=True)
class Labels(Unseen):
    name: str
    domain: tuple[int, ...]
    drawn: tuple[tuple[int, str], ...] = ()
    """The figure that players draw for each number that has one."""

    def key(self, cell: Cell) -> Hashable:
        return ("label", self.name, cell)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [model.integer(self.key(cell), self.domain) for cell in model.board.cells]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        numbers = {cell: solution.integer(self.key(cell)) for cell in solution.board.cells}
        answer = replace(answer, numbers={**(answer.numbers or {}), self.name: numbers})
        return self._with_figures(answer, numbers) if self.drawn else answer

    def _with_figures(self, answer: Answer, numbers: Mapping[Cell, int]) -> Answer:
        ways = LINES | DOUBLE_LINES
        found = [(cell, name) for cell, n in numbers.items() for own, name in self.drawn if own == n]
        if any(name in ways for _, name in self.drawn):
            steps = ((cell, moved(cell, ways[name])) for cell, name in found if name in ways)
            answer = replace(answer, loop=(*(answer.loop or ()), *steps))
        others = (figure for figure in found if figure[1] not in LINES)
        return replace(answer, figures=tuple(sorted((*(answer.figures or ()), *others))))
