"""Objects that the solver places: stars, lamps, mines, tents."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import combinations, product

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, around
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool, Term, all_of, any_of, count


@dataclass(frozen=True)
class Objects(Layer):
    """Each cell in play has an object of one of the kinds, or has none."""

    kinds: tuple[str, ...]

    def key(self, cell: Cell, kind: str) -> Hashable:
        return ("object", kind, cell)

    def placed_term(self, model: Model, cell: Cell) -> Bool:
        return any_of(model.flag(self.key(cell, kind)) for kind in self.kinds if cell in model.board)

    def placed(self, solution: Solution, cell: Cell) -> bool:
        return cell in solution.board and self._count(solution, cell) > 0

    def truth(self, model: Model) -> Bool:
        rivals = product(model.board.cells, combinations(self.kinds, 2))
        return all_of(~all_of(model.flag(self.key(cell, kind)) for kind in two) for cell, two in rivals)

    def holds(self, solution: Solution) -> bool:
        return all(self._count(solution, cell) < 2 for cell in solution.board.cells)

    def _count(self, solution: Solution, cell: Cell) -> int:
        return sum(solution.flag(self.key(cell, kind)) for kind in self.kinds)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [model.flag(self.key(cell, kind)) for cell in model.board.cells for kind in self.kinds]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        marks = tuple(cell for cell in solution.board.cells if self._count(solution, cell))
        return replace(answer, marks=marks, mark_name=" or ".join(self.kinds))


@dataclass(frozen=True)
class TiedObjects(Objects):
    """Objects that pair off with the posts, each beside its own. Which has which is no part of the answer."""

    posts: tuple[Cell, ...]

    def truth(self, model: Model) -> Bool:
        ties: dict[Cell, list[Bool]] = {cell: [] for cell in model.board.cells}
        rules = []
        for post in self.posts:
            own = {cell: model.flag(("tie", post, cell)) for cell in around(post) if cell in ties}
            rules.append(count(own.values()) == 1)
            for cell, tie in own.items():
                ties[cell].append(tie)
        rules += [(count(own) <= 1) & any_of(own).iff(self.placed_term(model, cell)) for cell, own in ties.items()]
        return all_of(rules)

    def holds(self, solution: Solution) -> bool:
        placed = {cell for cell in solution.board.cells if self._count(solution, cell)}
        post_of: dict[Cell, Cell] = {}

        def tie(post: Cell, tried: set[Cell]) -> bool:
            for cell in around(post):
                if cell in placed and cell not in tried:
                    tried.add(cell)
                    if cell not in post_of or tie(post_of[cell], tried):
                        post_of[cell] = post
                        return True
            return False

        return len(placed) == len(self.posts) and all(tie(post, set()) for post in self.posts)
