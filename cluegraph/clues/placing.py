"""Traits of the fence, object and path layers, and clues about how the cells with a trait lie."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, permutations, product

from cluegraph.clue import Clue
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell, around, moved
from cluegraph.layers.fence import Fence
from cluegraph.layers.objects import Objects
from cluegraph.layers.paths import Paths
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Target
from cluegraph.terms import FALSE, Bool, all_of, any_of, count, integer

RING: tuple[Cell, ...] = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
"""The steps to the cells round a cell, clockwise."""
Group = tuple[Cell, ...]


@dataclass(frozen=True)
class Inside(Trait):
    """The cell is inside the fence."""

    def of(self, solution: Solution, cell: Cell) -> bool:
        return solution.graph.layer(Fence).inside(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(Fence).inside_term(model, cell)


@dataclass(frozen=True)
class Occupied(Trait):
    """The cell has an object."""

    def of(self, solution: Solution, cell: Cell) -> bool:
        return solution.graph.layer(Objects).placed(solution, cell)

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(Objects).placed_term(model, cell)


@dataclass(frozen=True)
class OnPath(Trait):
    """One of the paths comes to the cell."""

    def of(self, solution: Solution, cell: Cell) -> bool:
        return bool(solution.graph.layer(Paths).joined(solution, cell))

    def term(self, model: Model, cell: Cell) -> Bool:
        return model.graph.layer(Paths).visits_term(model, cell)


@dataclass(frozen=True, kw_only=True)
class NeverAll(Clue):
    """No group has the trait in all its cells: no 2x2 square is shaded, no two neighbours have stars."""

    trait: Trait
    groups: tuple[Group, ...]

    def holds(self, solution: Solution) -> bool:
        return not any(all(self.trait.of(solution, cell) for cell in group) for group in self.groups)

    def truth(self, model: Model) -> Bool:
        return all_of(any_of(~self.trait.term(model, cell) for cell in group) for group in self.groups)


def _runs(ring: Sequence[bool]) -> tuple[int, ...]:
    """The lengths of the runs round a ring, ascending. No runs at all are one run of 0."""
    gap = next((n for n, here in enumerate(ring) if not here), 0)
    return tuple(sorted(len(list(run)) for here, run in groupby([*ring[gap:], *ring[:gap]]) if here)) or (0,)


@cache
def _rings_by_runs() -> dict[tuple[int, ...], list[tuple[bool, ...]]]:
    found = defaultdict(list)
    for ring in product((False, True), repeat=len(RING)):
        found[_runs(ring)].append(ring)
    return found


@dataclass(frozen=True, kw_only=True)
class RunsAround(Clue):
    """The runs of cells with the trait, among the eight round the first cell, meet the targets in some order."""

    trait: Trait
    targets: tuple[Target, ...]

    def holds(self, solution: Solution) -> bool:
        runs = _runs([cell in solution.board and self.trait.of(solution, cell) for cell in around(self.cells[0], RING)])
        return len(runs) == len(self.targets) and any(
            all(target.met(run, solution) for target, run in zip(self.targets, order, strict=True))
            for order in permutations(runs)
        )

    def truth(self, model: Model) -> Bool:
        has = [self.trait.term(model, cell) if cell in model.board else FALSE for cell in around(self.cells[0], RING)]
        options = {}
        for runs, rings in _rings_by_runs().items():
            if len(runs) == len(self.targets) and (met := self._met(runs, model)) is not FALSE:
                for ring in rings:
                    options[ring] = all_of([met, *(term if on else ~term for term, on in zip(has, ring, strict=True))])
        supported = (
            any_of([~term if on else term, *(option for ring, option in options.items() if ring[n] == on)])
            for n, term in enumerate(has)
            for on in (False, True)
        )
        return all_of([any_of(options.values()), *supported])

    def _met(self, runs: Sequence[int], model: Model) -> Bool:
        return any_of(
            all_of(target.term(integer(run), model) for target, run in zip(self.targets, order, strict=True))
            for order in sorted(set(permutations(runs)))
        )


def shape_of(cells: Iterable[Cell]) -> Group:
    """One spelling for all the cells' turns and mirror images."""
    listed, forms = list(cells), []
    for down, right, swap in product((1, -1), (1, -1), (1, -1)):
        turned = sorted((down * r, right * c)[::swap] for r, c in listed)
        forms.append(tuple((r - turned[0][0], c - turned[0][1]) for r, c in turned))
    return min(forms)


@cache
def _polyominoes(size: int) -> dict[Group, Group]:
    """Every connected figure of this many cells with its first cell at the origin, and its shape."""
    if size == 1:
        return {((0, 0),): ((0, 0),)}
    grown = {
        tuple(sorted((*figure, other)))
        for figure in _polyominoes(size - 1)
        for cell in figure
        for other in around(cell)
        if other > (0, 0) and other not in figure
    }
    return {figure: shape_of(figure) for figure in sorted(grown)}


def _figure(solution: Solution, trait: Trait, room: Group, size: int) -> Group | None:
    """The shape of the room's cells with the trait, if they are one polyomino of this size."""
    chosen = sorted(cell for cell in room if trait.of(solution, cell))
    return _polyominoes(size).get(tuple((r - chosen[0][0], c - chosen[0][1]) for r, c in chosen))


def _figure_terms(model: Model, trait: Trait, room: Group, size: int) -> tuple[Bool, dict[Group, Bool]]:
    """Whether the room has one polyomino; and, if it has, whether that is of each shape."""

    def build() -> tuple[Bool, dict[Group, Bool]]:
        has = {cell: trait.term(model, cell) for cell in room}
        by_shape: dict[Group, list[Bool]] = defaultdict(list)
        covering: dict[Cell, list[Bool]] = defaultdict(list)
        for first, (figure, shape) in product(room, _polyominoes(size).items()):
            cells = [moved(first, step) for step in figure]
            if all(cell in has for cell in cells):
                by_shape[shape].append(placed := all_of(has[cell] for cell in cells))
                for cell in cells:
                    covering[cell].append(placed)
        covered = (any_of([~has[cell], *covering[cell]]) for cell in room)
        return all_of([count(has.values()) == size, *covered]), {s: any_of(ways) for s, ways in by_shape.items()}

    return model.shared(("figure", trait, room, size), build)


@dataclass(frozen=True, kw_only=True)
class OneFigure(Clue):
    """Those of the cells that have the trait are one polyomino of this size."""

    trait: Trait
    size: int

    def holds(self, solution: Solution) -> bool:
        return _figure(solution, self.trait, self.cells, self.size) is not None

    def truth(self, model: Model) -> Bool:
        return _figure_terms(model, self.trait, self.cells, self.size)[0]


@dataclass(frozen=True, kw_only=True)
class UnlikeFigures(Clue):
    """Each room has one polyomino of this size, and two that share a side differ in shape, however they are turned."""

    trait: Trait
    size: int
    rooms: tuple[Group, ...]

    def _borders(self) -> list[tuple[Cell, Cell, int, int]]:
        room_of = {cell: n for n, room in enumerate(self.rooms) for cell in room}
        return [(a, b, n, room_of[b]) for a, n in room_of.items() for b in around(a) if room_of.get(b, n) > n]

    def holds(self, solution: Solution) -> bool:
        shapes = [_figure(solution, self.trait, room, self.size) for room in self.rooms]
        return None not in shapes and not any(
            shapes[n] == shapes[m] and self.trait.of(solution, a) and self.trait.of(solution, b)
            for a, b, n, m in self._borders()
        )

    def truth(self, model: Model) -> Bool:
        figures = [_figure_terms(model, self.trait, room, self.size) for room in self.rooms]
        unlike = (
            any_of([~self.trait.term(model, a), ~self.trait.term(model, b), ~here, ~figures[m][1].get(shape, FALSE)])
            for a, b, n, m in self._borders()
            for shape, here in figures[n][1].items()
        )
        return all_of([*(formed for formed, _ in figures), *unlike])
