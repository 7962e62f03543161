"""Shapes that the solver places without overlap."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, rectangle
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import TRUE, Bool, Term, all_of, any_of, count


class Placement(NamedTuple):
    """One way for one shape to lie."""

    shape: int
    cells: tuple[Cell, ...]
    printed: tuple[tuple[Cell, str], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Placements(Layer):
    """Shapes that look alike have one number, so swapping two of them is no second solution."""

    name: Hashable
    options: tuple[Placement, ...]
    copies: tuple[tuple[int, int], ...] | None
    """The least and the most times that each shape is placed; nothing if that is free."""
    total: int | None = None
    boxes: bool = False
    """Whether the answer has them as its regions, and not as tiles."""

    def key(self, index: int) -> Hashable:
        return ("placed", self.name, index)

    def _placed(self, solution: Solution) -> list[Placement]:
        return sorted((o for n, o in enumerate(self.options) if solution.flag(self.key(n))), key=lambda o: o.cells)

    def holds(self, solution: Solution) -> bool:
        placed = self._placed(solution)
        covered, times = [cell for one in placed for cell in one.cells], Counter(one.shape for one in placed)
        in_range = all(least <= times[shape] <= most for shape, (least, most) in enumerate(self.copies or ()))
        return len(set(covered)) == len(covered) and in_range and self.total in (None, len(placed))

    def truth(self, model: Model) -> Bool:
        over: dict[Cell, list[Bool]] = defaultdict(list)
        alike: dict[int, list[Bool]] = defaultdict(list)
        for index, option in enumerate(self.options):
            alike[option.shape].append(model.flag(self.key(index)))
            for cell in option.cells:
                over[cell].append(model.flag(self.key(index)))
        terms = [count(flags) <= 1 for flags in over.values()]
        for shape, (least, most) in enumerate(self.copies or ()):
            terms.append(count(alike[shape]).where(range(least, most + 1).__contains__))
        return all_of([*terms, TRUE if self.total is None else count(self._counters(model, over)) == self.total])

    def _counters(self, model: Model, over: dict[Cell, list[Bool]]) -> list[Bool]:
        """As few terms as will count them: a rectangle covers just one cell of any lattice with its own period."""
        spans = {(o.cells[-1][0] - o.cells[0][0] + 1, o.cells[-1][1] - o.cells[0][1] + 1) for o in self.options}
        rows, cols = min(spans, default=(0, 0))
        if len(spans) != 1 or any(o.cells != rectangle(rows, cols, *o.cells[0]) for o in self.options):
            return [model.flag(self.key(index)) for index in range(len(self.options))]
        lattices = defaultdict(list)
        for cell, flags in over.items():
            lattices[cell[0] % rows, cell[1] % cols].append(any_of(flags))
        return min(lattices.values(), key=len)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [model.flag(self.key(index)) for index in range(len(self.options))]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        placed = self._placed(solution)
        shapes = tuple(tuple(sorted(one.cells)) for one in placed)
        if self.boxes:
            return replace(answer, regions=(*(answer.regions or ()), *shapes))
        answer = replace(answer, tiles=(*(answer.tiles or ()), *shapes))
        if labels := {cell: text for one in placed for cell, text in one.printed}:
            return replace(answer, labels=labels, shaded=tuple(sorted({*labels, *(answer.shaded or ())})))
        return answer
