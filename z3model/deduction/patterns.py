"""The deductions that every sudoku solver knows by name. They need no solver."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar

from cluegraph.board import EMPTY
from cluegraph.geometry import Cell
from z3model.deduction.premises import Atom, Premise
from z3model.deduction.prover import Prover

Where = TypeVar("Where", int, Cell)
SUBSETS = {2: "pair", 3: "triple", 4: "quad"}
_FISH = {2: "X-wing", 3: "swordfish"}


@dataclass(frozen=True)
class Deduction:
    premises: tuple[Premise, ...]
    ruled_out: tuple[Atom, ...]
    pattern: str = ""
    cells: tuple[Cell, ...] = ()
    digits: tuple[int, ...] = ()
    """Those of the pattern."""
    deep: bool = False


class Patterns:
    def __init__(self, prover: Prover) -> None:
        self._digits = prover.graph.board.digits
        self._left = {at: own for (layer, at), own in prover.left.items() if layer == "digits"}
        self._may_empty = prover.graph.may_empty

    def use(self, premises: Sequence[Premise]) -> None:
        groups = [(p, cells) for p in premises for cells in p.apart if self._left.keys() >= set(cells)]
        self._groups = sorted(groups, key=lambda one: (not one[0].is_house, not one[0].clue.label.startswith("box")))
        full = (group for group in self._groups if len(set(group[1])) == len(self._digits))
        self._houses = [(premise, cells) for premise, cells in full if self._may_empty.isdisjoint(cells)]
        self._pairs = [(premise, *premise.pair) for premise in premises if premise.pair]
        self._sees: dict[Cell, dict[Cell, Premise]] = {cell: {} for cell in self._left}
        for premise, cells in reversed(self._groups):
            for cell in cells:
                self._sees[cell] |= {other: premise for other in cells if other != cell}

    def _out(self, cells: Sequence[Cell], digits: Sequence[int]) -> tuple[Atom, ...]:
        return tuple((("digits", cell), digit) for cell in cells for digit in digits if digit in self._left[cell])

    def _places(self, cells: Sequence[Cell]) -> dict[int, list[Cell]]:
        return {digit: [cell for cell in cells if digit in self._left[cell]] for digit in self._digits}

    def seen(self) -> Deduction | None:
        """Every candidate that a placed digit sees."""
        used, out = dict[Premise, None](), dict[Atom, None]()
        for premise, cells in self._groups:
            placed = [min(own) for cell in cells if len(own := self._left[cell]) == 1 and EMPTY not in own]
            found = self._out([cell for cell in cells if len(self._left[cell]) > 1], placed)
            if not out.keys() >= set(found):
                used[premise] = None
                out.update(dict.fromkeys(found))
        return Deduction(tuple(used), tuple(out), "naked single") if out else None

    def single(self) -> Deduction | None:
        for premise, cells in self._houses:
            for digit, places in self._places(cells).items():
                if len(places) == 1 and (out := self._out(places, [d for d in self._digits if d != digit])):
                    return Deduction((premise,), out, "hidden single", (places[0],), (digit,))
        return None

    def paired(self) -> Deduction | None:
        """What a clue on two cells leaves them."""
        for premise, a, b, test in (pair for pair in self._pairs if self._left.keys() >= {pair[1], pair[2]}):
            first, second = sorted(self._left[a]), sorted(self._left[b])
            out = self._out([a], [x for x in first if not any(test(x, y) for y in second)])
            if out := out + self._out([b], [y for y in second if not any(test(x, y) for x in first)]):
                return Deduction((premise,), out)
        return None

    def pointing(self) -> Deduction | None:
        """A digit is in no cell that sees all its places in a house."""
        for house, cells in self._houses:
            for digit, places in self._places(cells).items():
                seeing = (
                    set(self._sees[places[0]]).intersection(*(self._sees[at] for at in places)) if places[1:] else ()
                )
                if targets := sorted(cell for cell in seeing if digit in self._left[cell]):
                    holding = (group for group in self._groups if set(group[1]) >= {*places, targets[0]})
                    if group := next(holding, None):
                        used, targets = [group[0]], [cell for cell in targets if cell in group[1]]
                    else:
                        used = [self._sees[target][place] for target in targets for place in places]
                    premises = (house, *dict.fromkeys(used))
                    return Deduction(premises, self._out(targets, [digit]), "pointing", tuple(places), (digit,))
        return None

    def subset(self, size: int) -> Deduction | None:
        for premise, cells in self._groups:
            small = [cell for cell in cells if 1 < len(self._left[cell]) <= size and EMPTY not in self._left[cell]]
            for own in combinations(small[:16], size):
                digits = tuple(sorted(set().union(*(self._left[cell] for cell in own))))
                if len(digits) == size and (out := self._out([cell for cell in cells if cell not in own], digits)):
                    return Deduction((premise,), out, f"naked {SUBSETS[size]}", own, digits)
        for premise, cells in self._houses:
            for digits, own in _confined(self._places(cells), size):
                if out := self._out(own, [digit for digit in self._digits if digit not in digits]):
                    return Deduction((premise,), out, f"hidden {SUBSETS[size]}", own, digits)
        return None

    def fish(self, size: int) -> Deduction | None:
        lines = [
            {min(cells)[axis]: (p, cells) for p, cells in self._houses if _is_line(cells, axis)} for axis in (0, 1)
        ]
        for axis, digit in ((axis, digit) for axis in (0, 1) for digit in self._digits):
            bases, covers = lines[axis], lines[1 - axis]
            across = {n: [c[1 - axis] for c in cells if digit in self._left[c]] for n, (_, cells) in bases.items()}
            for ours, theirs in _confined(across, size):
                inside = {cell for n in ours for cell in bases[n][1] if digit in self._left[cell]}
                met = {cell for n in theirs if n in covers for cell in covers[n][1]}
                if inside <= met and (out := self._out(sorted(met - inside), [digit])):
                    used = (*(bases[n][0] for n in ours), *(covers[n][0] for n in theirs))
                    return Deduction(used, out, _FISH[size], tuple(sorted(inside)), (digit,))
        return None


def _is_line(cells: Sequence[Cell], axis: int) -> bool:
    return len({cell[axis] for cell in cells}) == 1


def _confined(places: dict[int, list[Where]], size: int) -> Iterator[tuple[tuple[int, ...], tuple[Where, ...]]]:
    """So many keys that have only so many places between them."""
    for keys in combinations([key for key, own in places.items() if 1 < len(own) <= size][:16], size):
        if len(own := {place for key in keys for place in places[key]}) == size:
            yield keys, tuple(sorted(own))
