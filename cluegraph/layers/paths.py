"""Several open paths through cell centres."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, around, components, edge, pairs, squares
from cluegraph.layer import Layer
from cluegraph.layers.reducible import Reducible
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Term, all_of, any_of, connected, count


@dataclass(frozen=True, kw_only=True)
class Paths(Layer):
    """Paths that share no cell, each from one of `starts` to one of `goals`, and through none of those."""

    starts: tuple[Cell, ...]
    goals: tuple[Cell, ...]

    def joined(self, solution: Solution, cell: Cell) -> list[Cell]:
        """The cells before and after this one."""
        return [o for o in around(cell) if o in solution.board and solution.flag(("path", *edge(cell, o)))]

    def uses_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        return model.flag(("path", *edge(a, b))) if a in model.board and b in model.board else FALSE

    def visits_term(self, model: Model, cell: Cell) -> Bool:
        return model.shared(("on a path", cell), lambda: any_of(self.uses_term(model, cell, o) for o in around(cell)))

    def leads(self, solution: Solution, start: Cell, cell: Cell) -> bool:
        """Whether the path from a start comes to another cell."""
        order = [start, *(other for other in solution.board.cells if other != start)]
        return cell in components(order, lambda here: self.joined(solution, here))[0]

    def leads_term(self, model: Model, start: Cell, cell: Cell) -> Bool:
        return model.flag(("path from", start, cell))

    def holds(self, solution: Solution) -> bool:
        joined = {cell: others for cell in solution.board.cells if (others := self.joined(solution, cell))}
        ends = {*self.starts, *self.goals}
        return all(len(others) == (1 if cell in ends else 2) for cell, others in joined.items()) and all(
            sum(cell in self.starts for cell in path) == 1 for path in components(joined, joined.__getitem__)
        )

    def truth(self, model: Model) -> Bool:
        cells = model.board.cells
        index = {cell: n for n, cell in enumerate(cells)}
        links = [(index[a], index[b], self.uses_term(model, a, b)) for a, b in pairs(cells)]
        links += [(index[start], len(cells), TRUE) for start in self.starts]
        rooted = connected([*(self.visits_term(model, cell) for cell in cells), TRUE], links)
        return all_of([*self._degrees(model), *self._labels(model), rooted])

    def _degrees(self, model: Model) -> Iterator[Bool]:
        for cell in model.board.cells:
            used = [self.uses_term(model, cell, other) for other in around(cell) if other in model.board]
            if cell in self.starts or cell in self.goals:
                yield count(used) <= 1
            else:
                yield count(used) <= 2
                yield from (any_of([~step, *used[:n], *used[n + 1 :]]) for n, step in enumerate(used))

    def _labels(self, model: Model) -> Iterator[Bool]:
        """Each cell on a path carries the name of its start, and no other."""
        labels = {cell: [self.leads_term(model, start, cell) for start in self.starts] for cell in model.board.cells}
        for cell, own in labels.items():
            yield (count(own) <= 1) & any_of(own).iff(self.visits_term(model, cell))
        for start in self.starts:
            yield self.visits_term(model, start).implies(self.leads_term(model, start, start))
            for goal in self.goals:  # Connectedness implies this, but is enforced too late to guide the search.
                yield self.leads_term(model, start, goal).implies(self.visits_term(model, start))
        for a, b in pairs(model.board.cells):
            apart = ~self.uses_term(model, a, b)
            for one, other in zip(labels[a], labels[b], strict=True):
                yield any_of((apart, ~one, other))
                yield any_of((apart, one, ~other))

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self.uses_term(model, a, b) for a, b in pairs(model.board.cells)]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        return replace(
            answer, loop=tuple((a, b) for a, b in pairs(solution.board.cells) if b in self.joined(solution, a))
        )


@dataclass(frozen=True, kw_only=True)
class FreePaths(Paths, Reducible):
    """Paths in a puzzle that asks only which ends they join, so that any of them may be pulled tight.

    A move cuts off a detour between two neighbours on one path, or lifts a bend into an empty cell of the row above.
    """

    def tidy(self, model: Model) -> Bool:
        board = model.board
        direct = (
            any_of((self.uses_term(model, a, b), ~self.leads_term(model, start, a), ~self.leads_term(model, start, b)))
            for a, b in pairs(board.cells)
            for start in self.starts
        )
        lifted = (
            any_of(
                (
                    ~self.uses_term(model, (r, c), (r - 1, c)),
                    ~self.uses_term(model, (r, c), (r, side)),
                    self.visits_term(model, (r - 1, side)),
                )
            )
            for r, c in board.cells
            for side in (c - 1, c + 1)
            if (r - 1, side) in board and (r - 1, side) not in (*self.starts, *self.goals)
        )
        no_hairpins = (  # This follows from `direct`, but needs no reasoning about which path it is.
            any_of(~self.uses_term(model, *step) for step in three)
            for square in squares(board.cells)
            for three in combinations(pairs(square), 3)
        )
        return all_of([*direct, *lifted, *no_hairpins])

    def near(self, model: Model, solution: Solution) -> Bool:
        paths = components(solution.board.cells, lambda cell: self.joined(solution, cell))
        lost = (
            ~self.leads_term(model, start, cell)
            for path in paths
            if len(path) > 1
            for start in set(path).intersection(self.starts)
            for cell in path
        )
        return count(lost) <= 1
