"""Deductions that the solver finds: first in the neighbourhood of a clue, and then anywhere."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from cluegraph import terms
from cluegraph.geometry import KING, Cell, around
from cluegraph.prospect import Part
from z3model.deduction.patterns import Deduction
from z3model.deduction.premises import WIDE, Atom, Premise, weight
from z3model.deduction.prover import Prover
from z3model.native import NO_LIMIT

MOST_PREMISES = 14
"""A step whose premises weigh more is a deep search."""
_LOCAL, _BUDGETS = 200, (4, 40, 400, 4_000)
"""Conflicts for a question about a neighbourhood, and for ever harder rounds of those about the whole grid."""
_MOST_ASKED = 9
_ROUND, _SHRUNK = 60, 5
"""The refutations that end a round, and how many of them are then made minimal."""


class Group:
    """Premises, the parts to ask about, and fillings of those parts that the premises allow."""

    def __init__(self, premises: Sequence[Premise], focus: Sequence[Part], cells: Collection[Cell]) -> None:
        self.premises, self.focus, self.cells = premises, focus, cells
        self.witnesses: list[list[Atom]] = []
        self.seen = -1
        """How many values its parts had left when it last gave nothing."""


class Search:
    def __init__(self, prover: Prover, where: Mapping[Part, tuple[Cell, ...]]) -> None:
        self._prover, self._where = prover, where
        self._at: dict[Cell, list[Part]] = defaultdict(list)
        for part, cells in where.items():
            for cell in cells:
                self._at[cell].append(part)
        self._nowhere = [part for part, cells in where.items() if not cells]
        self._double = any(layer == "holds" for layer, _ in where)
        self._at_first = {part: tuple(own) for part, own in prover.left.items()}
        atoms = [(part, value) for part, own in prover.left.items() for value in sorted(own)]
        self._order = {atom: n for n, atom in enumerate(random.Random(0).sample(atoms, len(atoms)))}
        """Values are shuffled, so that neighbours are not asked to be the same."""
        self._groups: dict[tuple[int, frozenset[Premise], frozenset[Cell]], Group] = {}
        self._proofs: dict[Atom, list[Premise]] = {}
        """The fewest premises yet found for each refutation."""
        self.tiers: list[list[Group]] = []

    def use(self, premises: Sequence[Premise]) -> None:
        self._premises = [premise for premise in premises if premise.clue.role != "given"]
        houses = [premise for premise in self._premises if premise.is_house]
        clues = [premise for premise in self._premises if not premise.is_house]
        marks, layered = (
            [clue for clue in clues if clue.whole and len(clue.cells) <= WIDE],
            bool(self._prover.graph.layers),
        )

        def within(cells: frozenset[Cell]) -> list[Premise]:
            conditions = (clue for clue in clues if not clue.whole and clue.cells <= cells and clue.cells)
            return [*(house for house in houses if len(house.cells & cells) > 1), *conditions]

        def meeting(cells: frozenset[Cell]) -> list[Premise]:
            return [mark for mark in marks if mark.cells & cells]

        alone = [(list[Premise](), frozenset(self._prover.graph.board.cells))] * layered
        alone += [([p], p.cells) for p in self._premises if self._needs_solver(p)]
        housed = [([mark, *own], mark.cells) for mark in marks if (own := within(mark.cells))]
        housed += [([p], p.cells) for p in clues if p.whole and len(p.cells) > WIDE]
        crossed = [([house, *own], house.cells) for house in houses if (own := meeting(house.cells))]
        for mark in marks:
            near = meeting(self._ring(mark.cells) if layered else mark.cells)
            cells = frozenset().union(*(other.cells for other in near))
            crossed += [([*near, *within(cells)], mark.cells)] * (1 < len(near) <= MOST_PREMISES)
        self.tiers = [[self._group(n, *one) for one in tier] for n, tier in enumerate((alone, housed, crossed))]

    def _needs_solver(self, premise: Premise) -> bool:
        """Whether it can give more, by itself, than the patterns find. One about the whole grid is for later."""
        if premise.whole and len(premise.cells) > WIDE:
            return False
        if self._double or (premise.is_house and self._prover.graph.may_empty):
            return True
        return not (premise.is_house or premise.pair or isinstance(premise.term, terms.Distinct))

    def _ring(self, cells: frozenset[Cell]) -> frozenset[Cell]:
        return cells.union(*(around(cell, KING) for cell in cells))

    def _parts(self, cells: Iterable[Cell]) -> list[Part]:
        return list(dict.fromkeys(part for cell in sorted(cells) for part in self._at.get(cell, ())))

    def _group(self, tier: int, premises: Sequence[Premise], cells: frozenset[Cell]) -> Group:
        key = (tier, frozenset(premises), cells)
        if key not in self._groups:
            whole = all(premise.whole for premise in premises[:1])
            wider = self._ring(cells) if whole and self._prover.graph.layers and len(cells) < 3 else cells
            focus = [*self._parts(wider), *self._nowhere]
            drawn = [
                part for part in focus if part[0] not in ("digits", "holds", "counted") or self._prover.graph.may_empty
            ]
            self._groups[key] = Group(premises, focus if premises else drawn, cells)
            if not whole:  # One condition of many is looked at only when something near it is known.
                self._groups[key].seen = sum(len(self._at_first[part]) for part in focus)
        return self._groups[key]

    def near(self, tier: int) -> Deduction | None:
        """The first that needs as few premises as the tier can have, or else the one that needs fewest."""
        if self._prover.heavy:
            return None
        best: tuple[list[Premise], Atom] | None = None
        left = self._prover.left
        for group in sorted(self.tiers[tier], key=lambda group: sum(len(left[part]) - 1 for part in group.focus)):
            watched = group.focus if tier == 0 else self._parts({c for p in group.premises for c in p.cells})
            if (size := sum(len(left[part]) for part in watched)) == group.seen:
                continue
            if not (found := self._refuted(group, _LOCAL if group.premises else 2) or self._pointed(group)):
                group.seen = size
                continue
            if tier == 0:
                return Deduction(tuple(self._shrunk(group.premises, found)), tuple(found))
            proof = self._shrunk(group.premises, found[:1])
            if best is None or len(proof) < len(best[0]):
                best = (proof, found[0])
            if len(proof) <= 2:
                break
        return best and self._widened(*best)

    def _refuted(self, group: Group, conflicts: int) -> list[Atom]:
        """Each question asks for an unsupported value in several cells at once."""
        prover, found = self._prover, list[Atom]()
        group.witnesses = [own for own in group.witnesses if all(value in prover.left[part] for part, value in own)]
        doubtful = set(prover.targets(group.focus)).difference(*group.witnesses)
        while doubtful:
            spread = {
                self._where[part][:1] or part: (part, v) for part, v in sorted(doubtful, key=self._order.__getitem__)
            }
            asked = list(spread.values())[:_MOST_ASKED]
            while (room := prover.allows(group.premises, asked, conflicts)) is not True and asked[1:]:
                blamed = prover.blamed(asked)[1:] if room is False else asked[1:]
                asked = [atom for atom in asked if atom not in blamed] if blamed else prover.blamed(asked) or asked[:1]
            if room:
                group.witnesses.append(prover.witness(group.focus))
                doubtful.difference_update(group.witnesses[-1])
            doubtful.discard(asked[0])
            found += asked * (room is False)
        return found

    def _pointed(self, group: Group) -> list[Atom]:
        """A digit that a clue must have within a house is nowhere else in that house."""
        prover = self._prover
        for house in (premise for premise in group.premises[1:] if premise.is_house):
            inside = set(self._parts(house.cells.intersection(group.cells)))
            for part, digit in prover.targets(self._parts(house.cells.difference(group.cells))):
                held = [(own, digit) for own in inside if digit in prover.left[own]]
                if part[0] == "digits" and held and all(not set(held).isdisjoint(own) for own in group.witnesses):
                    if (room := prover.allows(group.premises, [(part, digit)], _LOCAL)) is False:
                        return [(part, digit)]
                    group.witnesses += [prover.witness(group.focus)] if room else []
        return []

    def _shrunk(self, premises: Sequence[Premise], atoms: Sequence[Atom], conflicts: int = _LOCAL) -> list[Premise]:
        """Leaves out each premise that the refutations can do without, the furthest first."""
        if len(premises) < 2 and (self._prover.heavy or not self._prover.graph.layers):
            return list(premises)
        prover, here = self._prover, self._where[atoms[0][0]][:1]

        def distance(premise: Premise) -> int:
            if len(premise.cells) > WIDE:
                return len(premise.cells)
            return min((abs(r - a) + abs(c - b) for r, c in premise.cells for a, b in here), default=0)

        kept = list(premises)
        for premise in sorted(premises, key=distance, reverse=True):
            rest = [other for other in kept if other is not premise]
            if premise in kept and all(prover.allows(rest, [atom], conflicts) is False for atom in atoms):
                kept = rest if atoms[1:] else prover.needed(rest)
        return kept

    def refuted_by(self, premises: Sequence[Premise], cells: Collection[Cell]) -> list[Atom]:
        return self._refuted(Group(premises, [*self._parts(cells), *self._nowhere], cells), _LOCAL)

    def _widened(self, proof: Sequence[Premise], atom: Atom) -> Deduction:
        """With all else that the same premises rule out."""
        if self._prover.heavy:
            ours = set(proof)
            more = [other for other, own in self._proofs.items() if ours.issuperset(own) and (own or not proof)]
            return Deduction(tuple(proof), tuple(dict.fromkeys([atom, *more])))
        cells = frozenset(self._where[atom[0]]).union(*(premise.cells for premise in proof))
        return Deduction(tuple(proof), tuple(dict.fromkeys([atom, *self.refuted_by(proof, cells)])))

    def could_go_on(self, premises: Sequence[Premise]) -> bool:
        prover = self._prover
        while targets := prover.targets(prover.left):
            if not prover.allows(premises, targets[:1], NO_LIMIT):
                return True
            prover.possible.update(prover.witness(prover.left))
        return False

    def anywhere(self, all_known: bool) -> Deduction | None:
        """Values are tried with ever more patience, those first that would settle their part. If the premises are
        `all_known`, a value that they leave room for is in a solution."""
        prover, allowed = self._prover, set[Atom]()
        self._proofs = {atom: proof for atom, proof in self._proofs.items() if prover.targets([atom[0]]).count(atom)}
        for atom in sorted(self._proofs, key=lambda atom: len(self._proofs[atom]))[:_SHRUNK] if prover.heavy else ():
            self._proofs[atom] = self._shrunk(self._proofs[atom], [atom])
            if len(self._proofs[atom]) <= 2:
                return self._widened(self._proofs[atom], atom)
        for conflicts in (*_BUDGETS, NO_LIMIT):
            found: dict[Atom, list[Premise]] = {}
            for atom in sorted(prover.targets(prover.left), key=lambda atom: len(prover.left[atom[0]])):
                if len(found) >= (_ROUND * (1 + 9 * prover.heavy) if conflicts <= _BUDGETS[1] else _SHRUNK):
                    break
                if atom in allowed or (atom in self._proofs and conflicts != _BUDGETS[0]):
                    continue
                if room := prover.allows(self._premises, [atom], conflicts):
                    allowed.update(prover.witness(prover.left))
                elif room is False:
                    found[atom] = prover.needed(self._premises)
            prover.possible |= allowed if all_known else set()
            known = sorted(self._proofs, key=lambda atom: self._cost(atom, self._proofs[atom]))[:_SHRUNK]
            fresh = sorted(found, key=lambda atom: self._cost(atom, found[atom]))[: _SHRUNK * (1 + (conflicts > 4))]
            for atom, proof in (*((a, self._proofs[a]) for a in known), *((a, found[a]) for a in fresh)):
                proof = self._shrunk(proof, [atom], min(max(_LOCAL, 2 * conflicts), _BUDGETS[-1]))
                self._proofs[atom] = min(proof, self._proofs.get(atom, proof), key=len)
            for atom, proof in found.items() if prover.heavy else ():
                self._proofs[atom] = min(self._proofs.get(atom, proof), proof, key=len)
            if self._proofs:
                best = min(self._proofs, key=lambda atom: self._cost(atom, self._proofs[atom]))
                if weight(proof := self._proofs[best]) <= MOST_PREMISES or conflicts >= _BUDGETS[2]:
                    deep = weight(proof) > MOST_PREMISES or conflicts == NO_LIMIT
                    return Deduction(tuple(proof), (best,), deep=True) if deep else self._widened(proof, best)
        return None

    def _cost(self, atom: Atom, proof: Sequence[Premise]) -> tuple[bool, float]:
        return (own := weight(proof)) > MOST_PREMISES, own + min(len(self._prover.left[atom[0]]), 6) / 2
