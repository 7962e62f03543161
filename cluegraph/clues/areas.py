"""Clues about the regions that the solver divides the board into."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate, pairwise

from cluegraph.clue import Clue
from cluegraph.clues.reach import LayerMeasure, allowed
from cluegraph.geometry import Cell, ray
from cluegraph.layers.division import Rectangles
from cluegraph.layers.polyominoes import Polyominoes
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Among
from cluegraph.terms import TRUE, Bool, Int, all_of, any_of, choose, count, total


@dataclass(frozen=True, kw_only=True)
class PolyominoSize(LayerMeasure):
    """How many cells there are in the first cell's polyomino."""

    def number(self, solution: Solution) -> int:
        return len(solution.graph.layer(Polyominoes).region(solution, self.cells[0]))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        bits = model.graph.layer(Polyominoes).bits(model, self.cells[0])
        return total(choose(bit, 1 << place, 0) for place, bit in enumerate(bits)), TRUE

    def truth(self, model: Model) -> Bool:
        if not isinstance(self.target, Among):
            return super().truth(model)
        layer, cell = model.graph.layer(Polyominoes), self.cells[0]
        sizes = allowed(self.target, len(model.board.cells))
        helps = [layer.measured(model, cell, size)[0] for size in sizes] if len(sizes) > 1 else []
        return all_of([any_of(layer.sized_term(model, cell, size) for size in sizes), *helps])


def _span(model: Model, start: Cell, axis: int) -> dict[int, Bool]:
    """For each row (axis 0) or column (axis 1), whether the cell's rectangle has it."""

    def build() -> dict[int, Bool]:
        layer, span = model.graph.layer(Rectangles), {start[axis]: TRUE}
        for way in (-1, 1):
            cells = list(ray(start, (0, way) if axis else (way, 0), model.board.__contains__))
            joins = (layer.joins_term(model, a, b) for a, b in pairwise([start, *cells]))
            span |= zip((cell[axis] for cell in cells), accumulate(joins, Bool.__and__), strict=True)
        return span

    return model.shared(("span", start, axis), build)


@dataclass(frozen=True, kw_only=True)
class RectangleSize(LayerMeasure):
    """How many cells there are in the first cell's rectangle."""

    def number(self, solution: Solution) -> int:
        return len(solution.graph.layer(Rectangles).region(solution, self.cells[0]))

    def number_term(self, model: Model) -> tuple[Int, Bool]:
        height, width = (count(_span(model, self.cells[0], axis).values()) for axis in (0, 1))
        return height * width, TRUE


@dataclass(frozen=True, kw_only=True)
class OnePerRectangle(Clue):
    """Each rectangle holds exactly one of the cells."""

    def holds(self, solution: Solution) -> bool:
        regions = solution.graph.layer(Rectangles).regions(solution)
        return all(sum(cell in self.cells for cell in region) == 1 for region in regions)

    def truth(self, model: Model) -> Bool:
        owners: dict[Cell, list[Bool]] = {cell: [] for cell in model.board.cells}
        anchors, rules = set(self.cells), []
        for anchor in self.cells:
            rows, cols = _span(model, anchor, 0), _span(model, anchor, 1)
            free = {anchor}
            for r, c in sorted(owners, key=lambda cell: abs(cell[0] - anchor[0]) + abs(cell[1] - anchor[1])):
                nearer = {(r + (r < anchor[0]) - (r > anchor[0]), c), (r, c + (c < anchor[1]) - (c > anchor[1]))}
                if nearer - {(r, c)} <= free:
                    owned = rows[r] & cols[c]
                    if (r, c) in anchors and (r, c) != anchor:
                        rules.append(~owned)
                    else:
                        free.add((r, c))
                        owners[r, c].append(owned)
        return all_of([*rules, *(count(own) == 1 for own in owners.values())])


@dataclass(frozen=True, kw_only=True)
class Parted(Clue):
    """The two cells are in different polyominoes."""

    def holds(self, solution: Solution) -> bool:
        return not solution.graph.layer(Polyominoes).joins(solution, *self.cells)

    def truth(self, model: Model) -> Bool:
        return ~model.graph.layer(Polyominoes).joins_term(model, *self.cells)
