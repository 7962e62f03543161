"""Clues made of other clues. Liars and "one of these types" are counts of true parts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from cluegraph.clue import Clue
from cluegraph.geometry import Cell
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.targets import Fixed, Within, exactly
from cluegraph.terms import Bool, all_of, any_of, count


@dataclass(frozen=True, kw_only=True)
class AllOf(Clue):
    """Every part is true."""

    parts: tuple[Clue, ...]

    def holds(self, solution: Solution) -> bool:
        return all(part.holds(solution) for part in self.parts)

    def truth(self, model: Model) -> Bool:
        return all_of(part.truth(model) for part in self.parts)

    def lies(self, solution: Solution) -> tuple[Clue, ...]:
        return tuple(lie for part in self.parts for lie in part.lies(solution))

    def comes_to(self, solution: Solution) -> int | None:
        numbers = {part.comes_to(solution) for part in self.parts} - {None}
        return numbers.pop() if len(numbers) == 1 else None


@dataclass(frozen=True, kw_only=True)
class SomeOf(Clue):
    """The number of true parts meets a target. If `lying`, the false parts are reported as lies."""

    parts: tuple[Clue, ...]
    true: Fixed
    lying: bool = False

    def holds(self, solution: Solution) -> bool:
        return self.true.allows(sum(part.holds(solution) for part in self.parts))

    def truth(self, model: Model) -> Bool:
        truths = [part.truth(model) for part in self.parts]
        allowed = [n for n in range(len(truths) + 1) if self.true.allows(n)]
        if allowed == [0]:
            return ~any_of(truths)
        if allowed == list(range(1, len(truths) + 1)):
            return any_of(truths)
        return count(truths).where(self.true.allows)

    def lies(self, solution: Solution) -> tuple[Clue, ...]:
        return tuple(part for part in self.parts if not part.holds(solution)) if self.lying else ()


@dataclass(frozen=True, kw_only=True)
class OnDigits(Clue):
    """A clue that looks at bare digits, in a puzzle where cells have other values."""

    part: Clue

    def holds(self, solution: Solution) -> bool:
        return self.part.holds(solution.plain())

    def truth(self, model: Model) -> Bool:
        return self.part.truth(model.plain())


def cells_of(parts: Iterable[Clue]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for part in parts for cell in part.cells))


def every(parts: Iterable[Clue], **about: Any) -> AllOf:
    """All the parts as one clue; `about` gives its name, role and so on."""
    kept = tuple(parts)
    about.setdefault("cells", cells_of(kept))
    return AllOf(parts=kept, **about)


def some(parts: Iterable[Clue], true: Fixed, **about: Any) -> SomeOf:
    kept = tuple(parts)
    about.setdefault("cells", cells_of(kept))
    return SomeOf(parts=kept, true=true, **about)


def either(parts: Iterable[Clue], **about: Any) -> SomeOf:
    return some(parts, Within(1), **about)


def negated(part: Clue, **about: Any) -> SomeOf:
    return some([part], exactly(0), **about)


def merged(parts: Sequence[Clue], namesake: Clue) -> Clue:
    """The clues of one mark as one, called after one of them."""
    about = {"name": namesake.name, "place": namesake.place, "mark": namesake.mark, "sentence": namesake.sentence}
    return namesake if len(parts) == 1 else every(parts, **about)
