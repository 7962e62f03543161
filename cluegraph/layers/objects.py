"""Objects that the solver places: stars, lamps, mines, tents."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, around
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Term, all_of, any_of, count


@dataclass(frozen=True, kw_only=True)
class Objects(Layer):
    """Each cell in play has an object or has none."""

    name: str

    def placed(self, solution: Solution, cell: Cell) -> bool:
        return cell in solution.board and solution.flag(("object", cell))

    def placed_term(self, model: Model, cell: Cell) -> Bool:
        return model.flag(("object", cell)) if cell in model.board else FALSE

    def truth(self, model: Model) -> Bool:
        return TRUE

    def holds(self, solution: Solution) -> bool:
        return True

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self.placed_term(model, cell) for cell in model.board.cells]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        marks = tuple(cell for cell in solution.board.cells if self.placed(solution, cell))
        return replace(answer, marks=marks, mark_name=self.name)


@dataclass(frozen=True, kw_only=True)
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
        placed = {cell for cell in solution.board.cells if self.placed(solution, cell)}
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
