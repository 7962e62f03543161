"""The order in which deductions are looked for, and what the fog lets them use."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.clues.cells import Given
from cluegraph.clues.liars import one_by_one, possible_liars
from cluegraph.deadline import Deadline
from cluegraph.geometry import KING, Cell, around
from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from z3model.deduction.patterns import Deduction, Patterns
from z3model.deduction.premises import Atom, Premise, cells_of
from z3model.deduction.prover import Prover
from z3model.deduction.search import Search
from z3model.native import NO_LIMIT


class Path:
    def __init__(
        self, graph: ClueGraph, solutions: Sequence[Solution], deadline: Deadline, clear: Collection[Cell] | None
    ) -> None:
        """`clear` are the cells that the fog does not cover at the start, if there is fog."""
        self.prover = prover = Prover(one_by_one(graph), deadline, piecemeal=clear is not None)
        for solution in solutions:
            prover.note(solution)
        self.counted = possible_liars(graph)
        self.where = {part: cells_of(part, {at: c.cells for at, c in self.counted.items()}) for part in prover.left}
        self._patterns, self._search = Patterns(prover), Search(prover, self.where)
        self._clear = None if clear is None else set(clear)
        self._seen: list[Premise] = []
        self._given: set[Cell] = set()
        self.stuck = False
        """Whether there is more to find, but not from what the fog has uncovered."""
        self._look()

    def enter(self, digits: Mapping[Cell, int]) -> tuple[Cell, ...]:
        """Takes a solver's digits as known, unless no solution has them; and then says which are at fault."""
        prover = self.prover
        atoms: dict[Cell, Atom] = {
            cell: (("digits", cell), digit) if ("digits", cell) in prover.left else (("holds", (cell, digit)), 1)
            for cell, digit in digits.items()
            if prover.graph.board.digits
        }
        doubtful = (cell for cell, atom in atoms.items() if atom not in prover.possible)
        wrong = [
            c for c in doubtful if atoms[c][1] not in prover.left.get(atoms[c][0], ()) or not self._room([atoms[c]])
        ]
        if wrong or not self._room(list(atoms.values())):
            return tuple(sorted(wrong or atoms))
        prover.possible = set(prover.witness(prover.left))
        prover.rule_out([atom for cell in atoms for atom in self._others(cell, digits[cell])])
        self._look()
        return ()

    def _room(self, atoms: Sequence[Atom]) -> bool:
        self.prover.strengthen()
        return bool(self.prover.allows(self.prover.premises, atoms, NO_LIMIT))

    def _others(self, cell: Cell, digit: int) -> list[Atom]:
        left = self.prover.left
        if ("digits", cell) in left:
            return [(("digits", cell), other) for other in left["digits", cell] if other != digit]
        return [(part, 0) for part in [("holds", (cell, digit))] if 0 in left.get(part, ())]

    def _look(self) -> None:
        """A digit that is entered clears the cells round it. A mark between two cells shows if either is clear."""
        if (clear := self._clear) is not None:
            left = self.prover.left.items()
            placed = (at for (layer, at), own in left if layer == "digits" and len(own) == 1 and EMPTY not in own)
            clear.update(cell for at in placed if at not in self._given for cell in (at, *around(at, KING)))

        def shows(premise: Premise) -> bool:
            if clear is None or (premise.clue.role in ("basic", "rule") and "negative" not in premise.clue.name):
                return True
            return premise.cells <= clear or (len(premise.cells) == 2 and not premise.cells.isdisjoint(clear))

        seen = self.prover.premises if clear is None else list(filter(shows, self.prover.premises))
        if len(seen) > len(self._seen) or not seen:
            self._seen = seen
            self._patterns.use(seen)
            self._search.use(seen)

    def half_seen(self) -> list[Clue]:
        """The drawn clues of which the fog has uncovered only some."""
        hidden = (premise for premise in self.prover.premises if premise not in self._seen)
        return list(dict.fromkeys(p.clue for p in hidden if not (self._clear or set()).isdisjoint(p.clue.cells)))

    def _givens(self) -> Deduction | None:
        own = [p for p in self._seen if p.clue.role == "given" and not p.cells <= self._given]
        out: list[Atom] = []
        for premise in own:
            self._given |= premise.cells
            if isinstance(premise.clue, Given) and ("digits", premise.clue.cells[0]) in self.prover.left:
                out += self._others(premise.clue.cells[0], premise.clue.digit)
            else:
                out += self._search.refuted_by([premise], premise.cells)
        self.prover.grant(own)
        return Deduction(tuple(own), tuple(out), "given") if out else None

    def __iter__(self) -> Iterator[Deduction]:
        """Each is given just before it is applied."""
        while self.prover.targets(self.prover.left) and (found := self._simplest()):
            yield found
            self.prover.rule_out(found.ruled_out)
            self._look()
        if self.prover.targets(self.prover.left) and len(self._seen) < len(self.prover.premises):
            self.stuck = self._search.could_go_on(self.prover.premises)

    def _simplest(self) -> Deduction | None:
        patterns, search = self._patterns, self._search
        self.prover.deadline.check()
        found = self._givens() or patterns.seen() or patterns.single() or patterns.paired() or search.near(0)
        found = found or patterns.pointing() or patterns.subset(2) or search.near(1)
        found = found or patterns.subset(3) or patterns.subset(4) or patterns.fish(2)
        if found:
            return found
        self.prover.strengthen()
        return search.near(2) or patterns.fish(3) or search.anywhere(len(self._seen) == len(self.prover.premises))
