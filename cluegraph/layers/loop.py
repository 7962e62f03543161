"""One loop, or one open path, through cell centres."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import ORTHOGONAL, Cell, Edge, around, components, edge, pairs
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, Term, all_of, any_of, connected, count


@dataclass(frozen=True, kw_only=True)
class Loop(Layer):
    """A line of at least one step that never branches, crosses itself or comes to a cell twice.

    Each question comes as a pair of methods: `visits` for a solution, `visits_term` for a model.
    """

    directed: bool = False
    """Whether the way round is part of the answer. If not, the line has no direction at all."""
    closed: bool = True
    """A loop; otherwise a path with two ends."""
    ends: tuple[Cell, ...] = ()
    """The ends of a path that are known: none, one or both. A directed path starts at the first."""
    moves: tuple[Cell, ...] = ORTHOGONAL
    """The steps that it may take, each with its opposite."""
    walls: frozenset[Edge] = frozenset()
    """Steps that it may not take, spelled by `edge`."""

    def neighbours(self, board: Board, cell: Cell) -> list[Cell]:
        """The cells that one step could join to this one."""
        others = around(cell, self.moves) if cell in board else []
        return [other for other in others if other in board and edge(cell, other) not in self.walls]

    def links(self, board: Board) -> list[Edge]:
        """Every step that could be used, once."""
        return [link for link in pairs(board.cells, self.moves) if link not in self.walls]

    def _key(self, a: Cell, b: Cell) -> Hashable:
        return ("step", a, b) if self.directed else ("step", *edge(a, b))

    def goes(self, solution: Solution, a: Cell, b: Cell) -> bool:
        """Whether it steps from `a` to `b`. A line without direction goes both ways."""
        return b in self.neighbours(solution.board, a) and solution.flag(self._key(a, b))

    def goes_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        return model.flag(self._key(a, b)) if b in self.neighbours(model.board, a) else FALSE

    def uses(self, solution: Solution, a: Cell, b: Cell) -> bool:
        """Whether it has the step between two cells, either way."""
        return self.goes(solution, a, b) or self.goes(solution, b, a)

    def uses_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        if not self.directed:
            return self.goes_term(model, a, b)
        return model.shared(("uses", *edge(a, b)), lambda: self.goes_term(model, a, b) | self.goes_term(model, b, a))

    def joined(self, solution: Solution, cell: Cell) -> list[Cell]:
        """The cells before and after this one."""
        return [other for other in self.neighbours(solution.board, cell) if self.uses(solution, cell, other)]

    def visits(self, solution: Solution, cell: Cell) -> bool:
        return bool(self.joined(solution, cell))

    def visits_term(self, model: Model, cell: Cell) -> Bool:
        return model.shared(("visits", cell), lambda: any_of(self._used(model, cell)))

    def _used(self, model: Model, cell: Cell) -> list[Bool]:
        return [self.uses_term(model, cell, other) for other in self.neighbours(model.board, cell)]

    def onward(self, solution: Solution, start: Cell) -> Iterator[Cell]:
        """The cells that follow `start`, as far as the end or round to `start` itself."""
        seen: set[Cell] = set()
        before, here = start, start
        while True:
            ahead = [c for c in self.joined(solution, here) if c != before and self.goes(solution, here, c)]
            if not ahead or ahead[0] in seen:
                return
            before, here = here, ahead[0]
            seen.add(here)
            yield here
            if here == start:
                return

    def route(self, solution: Solution) -> list[Cell]:
        """The cells in travel order. A loop repeats its first cell at the end."""
        visited = [cell for cell in solution.board.cells if self.visits(solution, cell)]
        for start in (*self.ends[:1], *visited):
            if self.closed or len(self.joined(solution, start)) == 1:
                route = [start, *self.onward(solution, start)]
                if route[1:]:
                    return route
        return []

    def _crossings(self, board: Board) -> list[tuple[Edge, Edge]]:
        falling = [(a, b) for a, b in self.links(board) if (b[0] - a[0], b[1] - a[1]) == (1, 1)]
        return [((a, b), ((a[0], b[1]), (b[0], a[1]))) for a, b in falling]

    def holds(self, solution: Solution) -> bool:
        board = solution.board
        joined = {cell: others for cell in board.cells if (others := self.joined(solution, cell))}
        loose = [cell for cell, others in joined.items() if len(others) == 1]
        if any(len(others) > 2 for others in joined.values()) or len(components(joined, joined.__getitem__)) != 1:
            return False
        if len(loose) != (0 if self.closed else 2) or not set(self.ends) <= set(loose):
            return False
        if any(self.uses(solution, *one) and self.uses(solution, *other) for one, other in self._crossings(board)):
            return False
        if not self.directed:
            return True
        route = self.route(solution)
        forward = set(pairwise(route))
        taken = {(a, b) for a, others in joined.items() for b in others if self.goes(solution, a, b)}
        return taken == forward and set(route) == set(joined) and all(route[0] == end for end in self.ends[:1])

    def truth(self, model: Model) -> Bool:
        board = model.board
        index = {cell: n for n, cell in enumerate(board.cells)}
        visited = [self.visits_term(model, cell) for cell in board.cells]
        links = [(index[a], index[b], self.uses_term(model, a, b)) for a, b in self.links(board)]
        apart = [~(self.uses_term(model, *a) & self.uses_term(model, *b)) for a, b in self._crossings(board)]
        one_way = self._one_way(model) if self.directed else []
        return all_of([any_of(visited), *self._degrees(model), *apart, *one_way, connected(visited, links)])

    def _degrees(self, model: Model) -> Iterator[Bool]:
        loose = []
        for cell in model.board.cells:
            used = self._used(model, cell)
            passing = all_of(step.implies(any_of(used[:n] + used[n + 1 :])) for n, step in enumerate(used))
            if cell in self.ends:
                yield count(used) == 1
                continue
            yield count(used) <= 2
            if self.closed or len(self.ends) == 2:
                yield passing
            else:
                loose.append(~passing)
        if not self.closed:
            yield count(loose) == 2 - len(self.ends)
        if not all(end in model.board for end in self.ends):
            yield FALSE

    def _one_way(self, model: Model) -> Iterator[Bool]:
        for a, b in self.links(model.board):
            yield ~(self.goes_term(model, a, b) & self.goes_term(model, b, a))
        for cell in model.board.cells:
            others = self.neighbours(model.board, cell)
            leaving = [self.goes_term(model, cell, other) for other in others]
            entering = [self.goes_term(model, other, cell) for other in others]
            yield (count(leaving) <= 1) & (count(entering) <= 1)
            if self.closed:
                yield any_of(leaving).iff(any_of(entering))
            elif cell in self.ends[:1]:
                yield any_of(leaving)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        links = self.links(model.board)
        backward = [(b, a) for a, b in links] if self.directed else []
        return [self.goes_term(model, a, b) for a, b in (*links, *backward)]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        route = self.route(solution)
        return replace(answer, loop=tuple(pairwise(route)), directed=self.directed)
