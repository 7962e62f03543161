"""What a step can rest on, and what it can settle."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from cluegraph import terms
from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.evaluate import Evaluator
from cluegraph.geometry import Cell
from cluegraph.layers.fence import Fence
from cluegraph.layers.loop import Loop
from cluegraph.model import Model
from cluegraph.prospect import Part
from cluegraph.solution import Solution
from cluegraph.terms import Bool, Term
from z3model.questions.parts import choices

Atom = tuple[Part, int]
"""A part has a value."""
WIDE = 16
"""A clue on more cells than this is taken one condition at a time, so that a step cannot hide a search in it."""
_MOST_CONDITIONS = 1_500


@dataclass(frozen=True, eq=False)
class Premise:
    """A clue, or one condition of a clue."""

    clue: Clue
    term: Bool
    cells: frozenset[Cell]
    whole: bool

    @cached_property
    def apart(self) -> list[tuple[Cell, ...]]:
        """Groups of cells whose digits it says all differ."""
        own = (t for t in _conditions(self.term) if isinstance(t, terms.Distinct) and t.ignore in (None, EMPTY))
        groups = ([_digit_of(item) for item in term.items] for term in own)
        unequal = [self.pair[:2]] if self.pair and self.pair[2] is int.__ne__ else []
        return [*(tuple(filter(None, cells)) for cells in groups if None not in cells), *unequal]

    @cached_property
    def pair(self) -> tuple[Cell, Cell, Callable[[int, int], bool]] | None:
        """Two cells and a test, if that is all that it asks."""
        term = self.term
        if isinstance(term, terms.Pair) and (a := _digit_of(term.first)) and (b := _digit_of(term.second)):
            return a, b, term.test
        return None

    @property
    def is_house(self) -> bool:
        return self.clue.role == "basic" and bool(self.apart)

    @cached_property
    def adds(self) -> bool:
        """Whether it says what some digits add up to."""
        return any(isinstance(t, terms.Member) and isinstance(t.item, terms.Sum) for t in _conditions(self.term))


def weight(proof: Collection[Premise]) -> int:
    """How much a solver has to hold in mind. Clues on the same cells count once, and so do three conditions of one
    rule; a clue about the whole grid counts twice."""
    whole = {premise.cells for premise in proof if premise.whole}
    conditions = Counter(premise.clue.label for premise in proof if not premise.whole)
    return sum(1 + (len(cells) > WIDE) for cells in whole) + sum(-(-count // 3) for count in conditions.values())


def _digit_of(term: Term) -> Cell | None:
    key = term.key if isinstance(term, terms.Var) else None
    return key[1] if isinstance(key, tuple) and key[0] == "digit" else None


def _conditions(term: Bool) -> tuple[Bool, ...]:
    return term.parts if isinstance(term, terms.And) else (term,)


@dataclass(frozen=True, kw_only=True)
class _InOnePiece(Clue):
    term: Bool

    def holds(self, solution: Solution) -> bool:
        return bool(Evaluator(solution.values)(self.term))

    def truth(self, model: Model) -> Bool:
        return self.term


def groundwork(model: Model) -> tuple[list[Bool], list[Premise]]:
    """What the layers ask. That a line is in one piece looks at the whole grid, so a step has to name it."""
    granted, named = list[Bool](), list[Premise]()
    for layer in model.graph.layers:
        for term in _conditions(layer.truth(model)):
            if isinstance(term, terms.Connected) and isinstance(layer, Loop | Fence):
                name = "one loop" if getattr(layer, "closed", True) else "one unbroken line"
                clue = _InOnePiece(cells=(), name=name, role="basic", term=term)
                named.append(Premise(clue, term, frozenset(model.board.cells), True))
            else:
                granted.append(term)
    return granted, named


def premises(model: Model, piecemeal: bool) -> Iterator[Premise]:
    """With `piecemeal`, every drawn clue is taken apart, as it is when only some of it can be seen."""
    for clue in model.graph.clues:
        truth = clue.truth(model)
        own, cells = _conditions(truth), frozenset(clue.cells)
        wide = not 0 < len(cells) <= WIDE or (piecemeal and clue.role == "mark" and len(cells) > 2)
        if wide and 1 < len(own) <= _MOST_CONDITIONS and not Premise(clue, truth, cells, True).is_house:
            yield from (Premise(clue, term, _cells(term, model) or cells, False) for term in own)
        elif truth is not terms.TRUE:
            yield Premise(clue, truth, cells or _cells(truth, model), True)


def _cells(term: Term, model: Model) -> frozenset[Cell]:
    """The cells that the keys of its variables name."""
    seen, left = {term}, [term]
    while left:
        fresh = set(terms.parts_of(left.pop())) - seen
        seen |= fresh
        left += fresh
    keys = (one.key for one in seen if isinstance(one, terms.Var | terms.Flag) and isinstance(one.key, tuple))
    return frozenset(word for key in keys for word in key if isinstance(word, tuple) and word in model.board)


def open_parts(model: Model) -> dict[Part, dict[int, Bool]]:
    """All that a solver keeps track of. Each part has just one of its values, so where a cell may hold two digits,
    whether it `holds` each is a part of its own."""
    found: dict[Part, dict[int, Bool]] = {}
    for (kind, at), own in choices(model).items():
        if kind == "digits" and len(model.digits(at)) > 1:
            found |= {("holds", (at, digit)): _either(term) for digit, term in own.items()}
        else:
            found[kind, at] = own
    for layer in model.graph.layers:
        if isinstance(layer, Loop) and layer.directed and layer.asked and not layer.reversible:
            steps = (step for a, b in layer.links(model.board) for step in ((a, b), (b, a)))
            found |= {("way", (*step, layer.name)): _either(layer.goes_term(model, *step)) for step in steps}
    for key, variable in model.variables.items():
        if isinstance(key, tuple) and key[0] in ("unknown", "label", "counted"):
            found[key[0], key[1:]] = _values(variable)
    return found


def _either(term: Bool) -> dict[int, Bool]:
    return {0: ~term, 1: term}


def _values(variable: terms.Var | terms.Flag) -> dict[int, Bool]:
    return _either(variable) if isinstance(variable, terms.Flag) else {n: variable == n for n in variable.domain}


def cells_of(part: Part, counted: Mapping[object, tuple[Cell, ...]]) -> tuple[Cell, ...]:
    """The cells that a part is on or beside."""
    layer, at = part
    if layer == "edges":
        (top, left), (bottom, _) = at
        return ((top, left), (top - 1, left) if top == bottom else (top, left - 1))
    own = {"holds": at[:1], "way": at[:2], "loop": at, "label": at[1:], "unknown": (), "counted": counted.get(at, ())}
    return tuple(own.get(layer, (at,)))
