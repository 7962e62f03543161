"""A group of clues of which some lie, taken apart so that each can be switched off by itself."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cluegraph.clue import Clue
from cluegraph.clues.logic import SomeOf
from cluegraph.graph import ClueGraph
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import Bool


@dataclass(frozen=True, kw_only=True)
class _CountedTrue(Clue):
    """Whether the group counts a clue as true. A solution that does not say counts it as it is."""

    part: Clue
    key: tuple[str, int, int]

    def holds(self, solution: Solution) -> bool:
        return solution.flag(self.key) if self.key in solution.values else self.part.holds(solution)

    def truth(self, model: Model) -> Bool:
        return model.flag(self.key)


@dataclass(frozen=True, kw_only=True)
class _RightlyCounted(Clue):
    """Switched off, the clue may count as either, as if its number were rubbed out."""

    counted: _CountedTrue

    def holds(self, solution: Solution) -> bool:
        return self.counted.holds(solution) == self.counted.part.holds(solution)

    def truth(self, model: Model) -> Bool:
        return self.counted.truth(model).iff(self.counted.part.truth(model))


def one_by_one(graph: ClueGraph) -> ClueGraph:
    """The same puzzle, in which each count of liars is taken for granted as rows and columns are."""
    clues: list[Clue] = []
    for index, clue in enumerate(graph.clues):
        if not (isinstance(clue, SomeOf) and clue.lying):
            clues.append(clue)
            continue
        counted = [_CountedTrue(cells=p.cells, part=p, key=("counted", index, n)) for n, p in enumerate(clue.parts)]
        clues.append(replace(clue, parts=tuple(counted), role="basic"))
        for one, part in zip(counted, clue.parts, strict=True):
            clues.append(_RightlyCounted(cells=part.cells, name=part.label, place="", mark=part.mark, counted=one))
    return replace(graph, clues=tuple(clues))


def possible_liars(graph: ClueGraph) -> dict[tuple[int, int], Clue]:
    """Each clue that may lie, by the end of the key of its flag."""
    groups = ((index, clue) for index, clue in enumerate(graph.clues) if isinstance(clue, SomeOf) and clue.lying)
    return {(index, n): part for index, clue in groups for n, part in enumerate(clue.parts)}
