"""How the solutions of a puzzle differ, and what would leave only one. The session has every clue fixed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from cluegraph.board import EMPTY
from cluegraph.evaluate import Evaluator
from cluegraph.geometry import Cell
from cluegraph.layer import Layer
from cluegraph.prospect import Part
from cluegraph.solution import Solution
from cluegraph.terms import Term, any_of
from z3model.questions.asking import Asker
from z3model.questions.parts import choices
from z3model.questions.pinning import holding


class Several:
    """Every solution that any question turns up is kept in `found`, and no two of those have the same answer."""

    def __init__(self, asker: Asker, found: Iterable[Solution]) -> None:
        self._asker = asker
        self._new = asker.model.flag("a solution not yet found")
        self._seeking = asker.literal(self._new)
        self.found: list[Solution] = []
        self.all_found = False
        self._choices = choices(asker.model)
        self.values: dict[Part, set[int]] = {part: set() for part in self._choices}
        """What each part of the answer is in the solutions found."""
        self.unsettled = set(self._choices)
        """The parts that may have more values than those."""
        for solution in found:
            self._keep(solution)

    def count(self, cap: int) -> None:
        """Stop one past the cap: only then is it known that the cap is not the count itself."""
        while len(self.found) <= cap and not self.all_found:
            self.all_found = self._another() is None
        if self.all_found:
            self.unsettled.clear()

    def survey(self) -> Iterator[None]:
        """Fills in `values`, and pauses whenever it has proved more. What time does not allow stays `unsettled`."""
        asker, order = self._asker, list(self._choices)
        for index, seconds in asker.turns(lambda: [n for n, part in enumerate(order) if part in self.unsettled], 0.8):
            part = order[index]
            while part in self.unsettled:
                unseen = any_of(term for value, term in self._choices[part].items() if value not in self.values[part])
                found = asker.try_near(seconds, [asker.literal(unseen)], self.found[-1])
                if found is None:
                    break
                if found:
                    self._keep(found)
                else:
                    asker.require(~unseen)
                    self.unsettled.remove(part)
                yield

    def settled(self, layer: Layer | None) -> bool:
        """Whether a layer, or with `None` the digits, is the same in every solution. It finds a witness if not."""
        model = self._asker.model
        terms: list[Term] = list(layer.answer_terms(model)) if layer else []
        if not terms and model.board.digits:
            terms = [digit for cell in model.board.cells for digit in model.digits(cell)]
        changed = self._asker.literal(self._asker.differs(self.found[0], terms or None))
        if not self._asker.possible([changed]):
            return True
        self._another(changed)
        return False

    def givens(self, wanted: Solution | None = None) -> dict[Cell, int] | None:
        """Digits that leave only `wanted`, none of them spare; nothing if digits alone cannot single it out."""
        asker = self._asker
        target = wanted or self._most_distinctive()
        single = {cell: held[0] for cell in target.board.cells if len(held := target.digits(cell)) == 1}
        other = asker.literal(asker.differs(target))
        rivals = [rival for rival in self.found if any(rival.digits(c) != (d,) for c, d in single.items())]
        chosen: dict[Cell, int] = {}
        while rivals or (rivals := list(filter(None, [asker.find([other, *chosen.values()])]))):
            telling = Counter(c for rival in rivals for c, digit in single.items() if rival.digits(c) != (digit,))
            if not telling:
                return None
            cell = telling.most_common(1)[0][0]
            chosen[cell] = asker.literal(holding(asker.model, cell, (single[cell],)))
            rivals = [rival for rival in rivals if rival.digits(cell) == (single[cell],)]
        for cell in list(chosen):
            if not asker.possible([other, *(literal for at, literal in chosen.items() if at != cell)]):
                del chosen[cell]
        return {cell: single[cell] for cell in sorted(chosen)}

    def _most_distinctive(self) -> Solution:
        """The solution that has the rarest digit: where all are known, that is the best hope of a single given."""
        held = [[(c, digits) for c in one.board.cells if len(digits := one.digits(c)) == 1] for one in self.found]
        times = Counter(entry for entries in held for entry in entries)
        rarity = [min(map(times.__getitem__, entries), default=len(held)) for entries in held]
        return self.found[rarity.index(min(rarity))]

    def _another(self, *assumptions: int) -> Solution | None:
        solution = self._asker.find([self._seeking, *assumptions])
        if solution:
            self._keep(solution)
        return solution

    def _keep(self, solution: Solution) -> None:
        self.found.append(solution)
        value = Evaluator(solution.values)
        for part in list(self.unsettled):
            own, (layer, at) = self._choices[part], part
            self.values[part].update((solution.digits(at) or [EMPTY]) if layer == "digits" else [value(own[1])])
            self.unsettled -= {part} if len(self.values[part]) == len(own) else set()
        self._asker.require(self._new.implies(self._asker.differs(solution)))
