"""Numbers and truths about particular cells, which are written out in the rule language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Any, NamedTuple

from cluegraph.geometry import Cell
from cluegraph.targets import Fixed, Target
from converters.reading.binding.spelling import meeting, operand

_FOLDED: dict[str, Callable[[int, int], int]] = {
    "difference": lambda a, b: abs(a - b),
    "product": lambda a, b: a * b,
    "larger": max,
    "smaller": min,
}
_SIGNS = {"all": " and ", "any": " or ", "sum": " + ", "below": " < ", "equal": " == "}
_SIGNS |= {"product": " * ", "quotient": " // ", "remainder": " % "}
_CALLS = {"larger": "max", "smaller": "min", "fraction": "fraction"}


class Formula(NamedTuple):
    """A number or a truth. Build one with the functions below, which fold constants and put parts in one order."""

    op: str
    parts: tuple[Formula, ...] = ()
    data: Any = None


YES, NO = Formula("all"), Formula("any")


def number(value: int) -> Formula:
    return Formula("number", data=value)


def value_of(cell: Cell) -> Formula:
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
    """A `difference`, `product`, `quotient`, `remainder` or `fraction`, or the `larger` or `smaller`."""
    if function in _FOLDED and all(part.op == "number" for part in parts):
        return number(reduce(_FOLDED[function], (part.data for part in parts)))
    return parts[0] if len(parts) == 1 else Formula(function, parts)


def fact(template: str, *cells: Cell) -> Formula:
    """Something that the solver finds of cells, with `{}` for each: `dark[{}]`."""
    return Formula("fact", tuple(map(value_of, cells)), template)


def in_one_piece(present: Mapping[Cell, Formula]) -> Formula:
    """The cells whose formula is true are orthogonally connected."""
    return Formula("connected", tuple(present.values()), tuple(present))


def written(formula: Formula, name: Callable[[Cell], str]) -> str:
    op, data, parts = formula.op, formula.data, [written(part, name) for part in formula.parts]
    inner = list(map(operand, parts))
    match op:
        case "number":
            return str(data)
        case "value":
            return name(data)
        case "fact":
            return str(data).format(*parts)
        case "meets":
            return meeting(data, inner[0])
        case "not":
            return f"not {inner[0]}"
        case "choose":
            return f"int({parts[0]})" if parts[1:] == ["1", "0"] else f"{inner[1]} if {inner[0]} else {inner[2]}"
        case "scaled":
            return f"{data} * {inner[0]}"
        case "difference":
            return f"abs({inner[0]} - {inner[1]})"
        case "connected":
            return f"connected({{{', '.join(f'{name(c)}: {so}' for c, so in zip(data, parts, strict=True))}}})"
        case "sum" if parts[9:]:
            return f"sum([{', '.join(parts)}])"
    return f"{_CALLS[op]}({', '.join(parts)})" if op in _CALLS else _SIGNS[op].join(inner) or str(op == "all")
