"""The grid and the unknowns as one run of a script sees them: as terms, or as the plain numbers of a solution."""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from cluegraph import terms
from cluegraph.board import EMPTY, Board
from cluegraph.deadline import Deadline
from cluegraph.geometry import Cell
from cluegraph.graph import ClueGraph, Unknown
from cluegraph.layer import Layer
from cluegraph.layers.blanks import Blanks
from cluegraph.layers.scells import SCells
from cluegraph.model import Model
from cluegraph.solution import Solution
from rulescript import numbers
from rulescript.errors import Mistake
from rulescript.lists import Chain
from rulescript.meter import spend
from rulescript.numbers import Small
from rulescript.sheet import Drawn, Settings, Sheet
from rulescript.truths import Truth, every, iff, implies, known, negate, some
from rulescript.values import Line, Mark, Place, Value, listed

SomeLayer = TypeVar("SomeLayer", bound=Layer)


class World:
    def __init__(self, sheet: Sheet, deadline: Deadline) -> None:
        self._sheet, self.deadline = sheet, deadline
        self.settings = Settings()
        self.solution: Solution | None = None
        """The plain numbers, in a run that checks them."""
        self.layers: dict[Hashable, Layer] = {}
        self.helpers: set[Hashable] = set()
        """The keys of the layers that are no part of the answer."""
        self.unknowns: dict[str, Unknown] = {}
        self.definitions: list[Truth] = []
        """What ties helper variables to the rest. They rule out no solution."""
        self.worth: dict[Cell, Value] | None = None
        """What `values` says."""
        self.bare = False
        """For now cells count as their digits, whatever `values` says."""
        self.regions: Callable[[Place, Place], Truth] | None = None
        """Whether two cells are in one region, where the solver places the boxes."""
        self.touched: dict[Cell, None] = {}
        """The cells that have been looked at since this was last emptied."""
        self.pieces: list[tuple[dict[Cell, Truth], Truth]] = []
        """The groups of cells that `connected` was asked about, each with its truth."""
        self.in_order: set[Drawn] = set()
        """The marks whose cells were taken one after another."""
        self.labels_read: set[Drawn] = set()
        self.lacked_number: Drawn | None = None
        """The last mark whose number was asked for in vain."""
        self._places: dict[Cell, Place] = {}
        self._marks: dict[Drawn, Mark] = {}
        self._values: dict[Cell, Value] = {}
        self._made = 0

    def solved(self, solution: Solution) -> World:
        """The same grid and layers, filled in."""
        world = World(self._sheet, Deadline())
        world.settings, world.layers, world.solution = self.settings, self.layers, solution
        world.ground = self.ground
        return world

    @property
    def is_settled(self) -> bool:
        return "ground" in vars(self)

    @cached_property
    def ground(self) -> ClueGraph:
        graph, settings = self._sheet.ground(self.settings), self.settings
        layers = (*[Blanks()] * settings.empty, *[SCells(size=settings.held)] * (settings.held > 1))
        return replace(graph, clues=(), layers=graph.layers + layers)

    @property
    def board(self) -> Board:
        return self.ground.board

    @property
    def sheet(self) -> Sheet:
        """The drawing, once its grid is settled."""
        _ = self.ground
        return self._sheet

    @cached_property
    def view(self) -> Model | Solution:
        return Solution(self.ground, self.solution.values) if self.solution else Model(self.ground, self.deadline)

    def place(self, at: Cell) -> Place:
        return self._places.get(at) or self._places.setdefault(at, Place(at, self))

    def places(self, cells: Iterable[Cell]) -> Line:
        found = Line(map(self.place, cells))
        spend(len(found) // 2)
        return found

    def has(self, at: Cell) -> bool:
        return at in self.board or at in self.board.margin

    def mark(self, drawn: Drawn) -> Mark:
        if drawn not in self._marks:
            self._marks[drawn] = Mark(drawn, self)
        return self._marks[drawn]

    def digit(self, place: Place) -> Small:
        if not self.has(place.at):
            raise Mistake(f"{place} is not a cell of the grid, so it has no digit.")
        if not self.board.digits and place.at in self.board:
            raise Mistake("This grid has no digits.")
        self.touched[place.at] = None
        return numbers.settled(self.view.digit(place.at))

    def digits(self, place: Place) -> Sequence[Small]:
        """Every place for a digit in the cell. One that is not in use is `EMPTY`, or is left out."""
        first = self.digit(place)
        return list(map(numbers.settled, self.view.digits(place.at))) if place.at in self.board else [first]

    def held(self, place: Place) -> Value:
        return listed((numbers.compare(operator.ne, digit, EMPTY), digit) for digit in self.digits(place))

    def empty(self, place: Place) -> Truth:
        return numbers.compare(operator.eq, self.digit(place), EMPTY)

    def value(self, place: Place) -> Value:
        self.touched[place.at] = None
        if self.worth and not self.bare and place.at in self.worth:
            return self.worth[place.at]
        if place.at not in self._values:
            digit = self.digit(place)
            self._values[place.at] = numbers.settled(self.view.value(place.at)) if place.at in self.board else digit
        return self._values[place.at]

    def together(self, a: Place, b: Place) -> Truth:
        if a.at not in self.board or b.at not in self.board:
            return False
        if self.regions:
            return self.regions(a, b)
        if not self.board.boxes and not self.ground.region_layer:
            raise Mistake("This grid has no boxes.")
        return known(self.view.together(a.at, b.at))

    def integer(self, key: Hashable, domain: Sequence[int]) -> Small:
        spend(5 + len(domain))
        return (
            self.view.integer(key)
            if isinstance(self.view, Solution)
            else numbers.settled(self.view.integer(key, domain))
        )

    def flag(self, key: Hashable) -> Truth:
        spend(5)
        return self.view.flag(key)

    def layer(self, key: Hashable, layer: SomeLayer, answer: bool) -> SomeLayer:
        """The layer that was first made under this key."""
        if key not in self.layers:
            spend(30 * len(self.board.cells))
            self.helpers.update(() if answer else [key])
        first = self.layers.setdefault(key, layer)
        assert isinstance(first, type(layer))
        return first

    def define(self, fact: Truth) -> None:
        if fact is not True:
            self.definitions.append(fact)

    def helper(self, domain: Sequence[int]) -> Small:
        """A new variable, which `define` must give a value in every solution. Plain numbers never need one."""
        self._made += 1
        return self.integer(("helper", self._made), domain)

    def numbering(self, chain: Chain) -> list[Small]:
        """Each member's position. That of an absent one is 0."""
        positions = [self.helper(range(len(chain.members))) for _ in chain.members]
        arrivals = defaultdict(list)
        for linked, a, b in chain.links:
            arrivals[b].append((linked, positions[a]))
        for n, ((there, _), first, position) in enumerate(zip(chain.members, chain.first, positions, strict=True)):
            at_start = numbers.compare(operator.eq, position, 0)
            self.define(implies(first, at_start))
            self.define(implies(negate(there), at_start))
            for linked, before in arrivals[n]:
                spend(len(positions))
                follows = known(terms.related(terms.integer(before), terms.integer(position), _follows))
                self.define(implies(linked, implies(negate(first), follows)))
        self._lemmas(chain, positions)
        return positions

    def _lemmas(self, chain: Chain, positions: Sequence[Small]) -> None:
        """Each later position is taken once, just if the chain is that long, and from a neighbour in the one before."""
        before, length = defaultdict(list), numbers.count(there for there, _ in chain.members)
        for _, a, b in chain.links:
            before[b].append(a)
        taken: Sequence[Truth] = chain.first
        for number in range(1, len(positions)):
            here = [numbers.compare(operator.eq, position, number) for position in positions]
            self.define(every(implies(so, some(taken[a] for a in before[b])) for b, so in enumerate(here)))
            self.define(iff(some(here), numbers.compare(operator.gt, length, number)))
            taken = here
        self.define(known(terms.distinct([terms.integer(position) for position in positions], ignore=0)))


def _follows(before: int, after: int) -> bool:
    return after == before + 1
