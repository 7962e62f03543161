"""Equal sums on segments that the solver cuts: a line cut by shading."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from cluegraph.clue import Clue
from cluegraph.clues.traits import Trait
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, Bool, all_of, choose


@dataclass(frozen=True, kw_only=True)
class SplitSums(Clue):
    """A segment of the line ends wherever the trait comes or goes, and all segments have one sum."""

    trait: Trait

    def holds(self, solution: Solution) -> bool:
        runs = groupby(self.cells, lambda cell: self.trait.of(solution, cell))
        return len({sum(map(solution.value, run)) for _, run in runs}) == 1

    def truth(self, model: Model) -> Bool:
        has = [self.trait.term(model, cell) for cell in self.cells]
        goes_on = [*(has[n].iff(has[n + 1]) for n in range(len(has) - 1)), FALSE]
        sums = [model.value(self.cells[0])]
        for n, cell in enumerate(self.cells[1:]):
            sums.append(choose(goes_on[n], sums[-1] + model.value(cell), model.value(cell)))
        return all_of(going | (running == sums[-1]) for going, running in zip(goes_on[:-1], sums, strict=False))
