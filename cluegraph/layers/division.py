"""Divisions of the whole board into regions, known by which neighbours are joined."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, around, border_between, components, edge, pairs, ray, rectangle
from cluegraph.layer import Layer
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Int, Term, all_of, any_of, count


class Division(Layer):
    """Two neighbours are joined exactly when they are in one region. Subclasses say which regions there may be."""

    def joins(self, solution: Solution, a: Cell, b: Cell) -> bool:
        return a in solution.board and b in solution.board and solution.flag(("joined", *edge(a, b)))

    def joins_term(self, model: Model, a: Cell, b: Cell) -> Bool:
        return model.flag(("joined", *edge(a, b))) if a in model.board and b in model.board else FALSE

    def region(self, solution: Solution, cell: Cell) -> list[Cell]:
        found = [cell]
        for here in found:
            found += [other for other in around(here) if self.joins(solution, here, other) and other not in found]
        return found

    def regions(self, solution: Solution) -> list[list[Cell]]:
        return components(solution.board.cells, lambda a: (b for b in around(a) if self.joins(solution, a, b)))

    def answer_terms(self, model: Model) -> Iterable[Term]:
        return [self.joins_term(model, a, b) for a, b in pairs(model.board.cells)]

    def describe(self, solution: Solution, answer: Answer) -> Answer:
        edges = tuple(border_between(a, b) for a, b in pairs(solution.board.cells) if not self.joins(solution, a, b))
        return replace(answer, edges=edges, regions=tuple(tuple(sorted(region)) for region in self.regions(solution)))


@dataclass(frozen=True)
class Rectangles(Division):
    """Every region is a rectangle."""

    def holds(self, solution: Solution) -> bool:
        for region in self.regions(solution):
            (top, left), (bottom, right) = min(region), max(region)
            if sorted(region) != list(rectangle(bottom - top + 1, right - left + 1, top, left)):
                return False
            if not all(self.joins(solution, a, b) for a, b in pairs(region)):
                return False
        return True

    def truth(self, model: Model) -> Bool:
        rules = []
        for r, c in rectangle(model.board.rows - 1, model.board.cols - 1):
            ring = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)]
            joins = [self.joins_term(model, ring[n - 1], ring[n]) for n in range(4)]
            rules += [any_of((~joins[n], ~joins[n - 1], joins[n - far])) for n in range(4) for far in (2, 3)]
        return all_of(rules)

    def _span(self, model: Model, start: Cell, axis: int) -> dict[int, Bool]:
        """For each row (axis 0) or column (axis 1), whether the cell's rectangle has it."""

        def build() -> dict[int, Bool]:
            span = {start[axis]: TRUE}
            for way in (-1, 1):
                cells = list(ray(start, (0, way) if axis else (way, 0), model.board.__contains__))
                joins = (self.joins_term(model, a, b) for a, b in pairwise([start, *cells]))
                span |= zip((cell[axis] for cell in cells), accumulate(joins, Bool.__and__), strict=True)
            return span

        return model.shared(("span", start, axis), build)

    def size_term(self, model: Model, cell: Cell) -> Int:
        return count(self._span(model, cell, 0).values()) * count(self._span(model, cell, 1).values())

    def one_each(self, solution: Solution, anchors: Sequence[Cell]) -> bool:
        """Whether each rectangle holds exactly one of the cells."""
        return all(len(set(region).intersection(anchors)) == 1 for region in self.regions(solution))

    def one_each_term(self, model: Model, anchors: Sequence[Cell]) -> Bool:
        owners: dict[Cell, list[Bool]] = {cell: [] for cell in model.board.cells}
        others, rules = set(anchors), []
        for anchor in anchors:
            rows, cols = self._span(model, anchor, 0), self._span(model, anchor, 1)
            free = {anchor}
            for r, c in sorted(owners, key=lambda cell: abs(cell[0] - anchor[0]) + abs(cell[1] - anchor[1])):
                nearer = {(r + (r < anchor[0]) - (r > anchor[0]), c), (r, c + (c < anchor[1]) - (c > anchor[1]))}
                if nearer - {(r, c)} <= free:
                    owned = rows[r] & cols[c]
                    if (r, c) in others and (r, c) != anchor:
                        rules.append(~owned)
                    else:
                        free.add((r, c))
                        owners[r, c].append(owned)
        return all_of([*rules, *(count(own) == 1 for own in owners.values())])
