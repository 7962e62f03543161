"""A clue that is any formula over the values of cells, for rules that have no class of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import compress
from typing import TYPE_CHECKING, Any, NamedTuple

from cluegraph import terms
from cluegraph.clues.base import CellClue
from cluegraph.clues.pairs import MEASURES
from cluegraph.geometry import Cell, around, components, pairs
from cluegraph.targets import Fixed, Target

if TYPE_CHECKING:
    from cluegraph.model import Model
    from cluegraph.solution import Solution

FUNCTIONS: dict[str, Callable[[int, int], int]] = MEASURES | {
    "quotient": lambda a, b: a // b if b else -1,
    "remainder": lambda a, b: a % b if b else -1,
}
"""What two numbers can be made into. Division by 0 gives -1."""


class Formula(NamedTuple):
    """A number or a truth. Build one with the functions below, which fold constants and put parts in one order."""

    op: str
    parts: tuple[Formula, ...] = ()
    data: Any = None


YES, NO = Formula("all"), Formula("any")


def number(value: int) -> Formula:
    return Formula("number", data=value)


def value_of(cell: Cell) -> Formula:
    """An empty cell counts as 0."""
    return Formula("value", data=cell)


def meets(item: Formula, target: Target) -> Formula:
    if item.op == "number" and isinstance(target, Fixed):
        return YES if target.allows(item.data) else NO
    return Formula("meets", (item,), target)


def below(a: Formula, b: Formula) -> Formula:
    if a == b or a.op == b.op == "number":
        return YES if a != b and a.data < b.data else NO
    return Formula("below", (a, b))


def equal(a: Formula, b: Formula) -> Formula:
    if a == b or a.op == b.op == "number":
        return YES if a == b else NO
    return Formula("equal", _ordered((a, b)))


def untrue(part: Formula) -> Formula:
    return NO if part == YES else YES if part == NO else part.parts[0] if part.op == "not" else Formula("not", (part,))


def _ordered(parts: Iterable[Formula]) -> tuple[Formula, ...]:
    return tuple(sorted(parts, key=lambda part: (part.op, part.data if part.op in ("value", "number") else 0)))


def _joined(neutral: Formula, deciding: Formula, parts: Iterable[Formula]) -> Formula:
    kept = dict.fromkeys(inner for part in parts for inner in (part.parts if part.op == neutral.op else (part,)))
    return deciding if deciding in kept else next(iter(kept)) if len(kept) == 1 else Formula(neutral.op, tuple(kept))


def all_true(parts: Iterable[Formula]) -> Formula:
    return _joined(YES, NO, parts)


def any_true(parts: Iterable[Formula]) -> Formula:
    return _joined(NO, YES, parts)


def implies(condition: Formula, result: Formula) -> Formula:
    return any_true((untrue(condition), result))


def choose(condition: Formula, then: Formula, otherwise: Formula) -> Formula:
    if condition in (YES, NO):
        return then if condition == YES else otherwise
    return Formula("choose", (condition, then, otherwise))


def added(parts: Iterable[Formula]) -> Formula:
    flat = [inner for part in parts for inner in (part.parts if part.op == "sum" else (part,))]
    constant = sum(part.data for part in flat if part.op == "number")
    kept = [part for part in flat if part.op != "number"] + [number(constant)] * bool(constant)
    return number(0) if not kept else kept[0] if len(kept) == 1 else Formula("sum", _ordered(kept))


def scaled(part: Formula, factor: int) -> Formula:
    if part.op == "number":
        return number(part.data * factor)
    return part if factor == 1 else Formula("scaled", (part,), factor)


def counted(parts: Iterable[Formula]) -> Formula:
    return added(choose(part, number(1), number(0)) for part in parts)


def combined(function: str, *parts: Formula) -> Formula:
    """One of `FUNCTIONS`, from left to right."""
    if all(part.op == "number" for part in parts):
        return number(reduce(FUNCTIONS[function], (part.data for part in parts)))
    return parts[0] if len(parts) == 1 else Formula("combined", parts, function)


def in_one_piece(present: Mapping[Cell, Formula]) -> Formula:
    """The cells whose formula is true are orthogonally connected."""
    return Formula("connected", tuple(present.values()), tuple(present))


def _one_piece(solution: Solution, cells: tuple[Cell, ...], *present: bool) -> bool:
    return len(components(compress(cells, present), around)) <= 1


def _one_piece_term(model: Model, cells: tuple[Cell, ...], *present: terms.Bool) -> terms.Bool:
    return terms.connected(present, ((cells.index(a), cells.index(b), terms.TRUE) for a, b in pairs(cells)))


def cells_in(formula: Formula) -> Iterator[Cell]:
    if formula.op == "value":
        yield formula.data
    for part in formula.parts:
        yield from cells_in(part)


def _are_sums(*numbers: terms.Int) -> bool:
    """Sums that are compared with many others are best worked out once each, and not as differences."""
    return all(isinstance(item, terms.Sum) for item in numbers)


_PLAIN: dict[str, Callable[..., Any]] = {
    "number": lambda solution, value: value,
    "value": lambda solution, cell: solution.value(cell),
    "meets": lambda solution, target, item: target.met(item, solution),
    "below": lambda solution, _, a, b: a < b,
    "equal": lambda solution, _, a, b: a == b,
    "not": lambda solution, _, part: not part,
    "all": lambda solution, _, *parts: all(parts),
    "any": lambda solution, _, *parts: any(parts),
    "choose": lambda solution, _, condition, then, otherwise: then if condition else otherwise,
    "sum": lambda solution, _, *parts: sum(parts),
    "scaled": lambda solution, factor, part: factor * part,
    "combined": lambda solution, name, *parts: reduce(FUNCTIONS[name], parts),
    "connected": _one_piece,
}
_TERMS: dict[str, Callable[..., Any]] = {
    "number": lambda model, value: terms.integer(value),
    "value": lambda model, cell: model.value(cell),
    "meets": lambda model, target, item: target.term(item, model),
    "below": lambda model, _, a, b: a < b,
    "equal": lambda model, _, a, b: terms.related(a, b, int.__eq__) if _are_sums(a, b) else a == b,
    "not": lambda model, _, part: ~part,
    "all": lambda model, _, *parts: terms.all_of(parts),
    "any": lambda model, _, *parts: terms.any_of(parts),
    "choose": lambda model, _, *parts: terms.choose(*parts),
    "sum": lambda model, _, *parts: terms.total(parts),
    "scaled": lambda model, factor, part: part * factor,
    "combined": lambda model, name, *parts: reduce(lambda a, b: terms.apply(FUNCTIONS[name], a, b), parts),
    "connected": _one_piece_term,
}


def _worked_out(formula: Formula, steps: dict[str, Callable[..., Any]], ground: Solution | Model) -> Any:
    """Parts that are alike are worked out once, so that they share one encoding."""
    results: dict[Any, Any] = {}
    seen: dict[int, Any] = {}

    def work(part: Formula) -> Any:
        if id(part) not in seen:
            inner = [work(child) for child in part.parts]
            key = (part.op, part.data, *map(id, inner))
            if key not in results:
                results[key] = steps[part.op](ground, part.data, *inner)
            seen[id(part)] = results[key]
        return seen[id(part)]

    return work(formula)


@dataclass(frozen=True, kw_only=True)
class Stated(CellClue):
    """The formula is true. An empty cell counts as 0, whatever `blank` says."""

    formula: Formula

    def holds(self, solution: Solution) -> bool:
        return bool(_worked_out(self.formula, _PLAIN, solution))

    def truth(self, model: Model) -> terms.Bool:
        term: terms.Bool = _worked_out(self.formula, _TERMS, model)
        return term
