"""One loop, or one open path, through cell centres."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from cluegraph.answer import Answer
from cluegraph.board import Board
from cluegraph.geometry import ORTHOGONAL, Cell, Edge, around, edge, pairs
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, Term, all_of, any_of, connected, count, truth


@dataclass(frozen=True, kw_only=True)
class Loop(Layer):
    """A line of at least one step that never branches or comes to a cell twice.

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
    crossing: bool = False
    """Whether two diagonal steps may cross between the cells."""
    reversible: bool = False
    """A directed line may start at either end, and the way that it runs is no part of the answer."""
    asked: bool = True
    """Whether another route for the same digits is a second solution."""
    name: tuple[Hashable, ...] = ()
    """What tells it from the puzzle's other lines."""

    @property
    def starts(self) -> tuple[Cell, ...]:
        """The cell that it is known to start from."""
        return () if self.reversible else self.ends[:1]

    def neighbours(self, board: Board, cell: Cell) -> list[Cell]:
        """The cells that one step could join to this one."""
        others = around(cell, self.moves) if cell in board else []
        return [other for other in others if other in board and edge(cell, other) not in self.walls]

    def links(self, board: Board) -> list[Edge]:
        """Every step that could be used, once."""
        return [link for link in pairs(board.cells, self.moves) if link not in self.walls]

    def _key(self, a: Cell, b: Cell) -> Hashable:
        return ("step", *self.name, *((a, b) if self.directed else edge(a, b)))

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
        key = ("uses", self.name, *edge(a, b))
        return model.shared(key, lambda: self.goes_term(model, a, b) | self.goes_term(model, b, a))

    def joined(self, solution: Solution, cell: Cell) -> list[Cell]:
        """The cells before and after this one."""
        return [other for other in self.neighbours(solution.board, cell) if self.uses(solution, cell, other)]

    def visits(self, solution: Solution, cell: Cell) -> bool:
        return bool(self.joined(solution, cell))

    def visits_term(self, model: Model, cell: Cell) -> Bool:
        return model.shared(("visits", self.name, cell), lambda: any_of(self._used(model, cell)))

    def ends_term(self, model: Model, cell: Cell) -> Bool:
        """Whether the line has an end in the cell."""
        if self.closed or cell in self.ends or len(self.ends) >= 2:
            return truth(cell in self.ends)
        return model.shared(("line ends", self.name, cell), lambda: ~self._passing(model, cell))

    def _passing(self, model: Model, cell: Cell) -> Bool:
        used = self._used(model, cell)
        return all_of(step.implies(any_of(used[:n] + used[n + 1 :])) for n, step in enumerate(used))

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
        for start in (*self.starts, *visited):
            if self.closed or len(self.joined(solution, start)) == 1:
                route = [start, *self.onward(solution, start)]
                if route[1:]:
                    return route
        return []

    def _crossings(self, board: Board) -> list[tuple[Edge, Edge]]:
        falling = [(a, b) for a, b in self.links(board) if (b[0] - a[0], b[1] - a[1]) == (1, 1)]
        return [] if self.crossing else [((a, b), ((a[0], b[1]), (b[0], a[1]))) for a, b in falling]

    def routes(self, solution: Solution) -> list[list[Cell]]:
        """The route of each line."""
        return [self.route(solution)]

    def holds(self, solution: Solution) -> bool:
        board, routes = solution.board, self.routes(solution)
        forward = {step for route in routes for step in pairwise(route)}
        taken = {(a, b) for a in board.cells for b in self.neighbours(board, a) if self.goes(solution, a, b)}
        if not all(routes) or taken != (forward if self.directed else forward | {(b, a) for a, b in forward}):
            return False
        if any(self.uses(solution, *one) and self.uses(solution, *other) for one, other in self._crossings(board)):
            return False
        cells = [cell for route in routes for cell in route[self.closed :]]
        if len(set(cells)) < len(cells) or (self.closed and (routes[0][0] != routes[0][-1] or len(cells) < 3)):
            return False
        loose = {route[n] for route in routes for n in (0, -1) if not self.closed}
        return set(self.ends) <= loose and set(self.starts) <= {route[0] for route in routes}

    def truth(self, model: Model) -> Bool:
        crossings = self._crossings(model.board)
        apart = [~(self.uses_term(model, *a) & self.uses_term(model, *b)) for a, b in crossings]
        one_way = self._one_way(model) if self.directed else []
        return all_of([*self._degrees(model), *apart, *one_way, self._whole(model)])

    def _network(self, model: Model) -> tuple[list[Bool], list[tuple[int, int, Bool]]]:
        board = model.board
        index = {cell: n for n, cell in enumerate(board.cells)}
        links = [(index[a], index[b], self.uses_term(model, a, b)) for a, b in self.links(board)]
        return [self.visits_term(model, cell) for cell in board.cells], links

    def _whole(self, model: Model) -> Bool:
        visited, links = self._network(model)
        return any_of(visited) & connected(visited, links)

    def _degrees(self, model: Model) -> Iterator[Bool]:
        cells, known = model.board.cells, self.closed or len(self.ends) >= 2
        for cell in cells:
            steps = count(self._used(model, cell))
            yield steps == 1 if cell in self.ends else steps <= 2
            if known and cell not in self.ends:
                yield self._passing(model, cell)
        if not known:
            yield count(self.ends_term(model, cell) for cell in cells) == 2
        yield truth(all(end in model.board for end in self.ends))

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
            elif cell in self.starts:
                yield any_of(leaving)

    def answer_terms(self, model: Model) -> Iterable[Term]:
        links = self.links(model.board) if self.asked else []
        if self.reversible or not self.directed:
            return [self.uses_term(model, a, b) for a, b in links]
        return [self.goes_term(model, a, b) for a, b in (*links, *((b, a) for a, b in links))]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        routes = [min(route, route[::-1]) if self.reversible else route for route in self.routes(solution)]
        steps = tuple(step for route in routes for step in pairwise(route))
        return replace(answer, loop=(*(answer.loop or ()), *steps), directed=self.directed and not self.reversible)
