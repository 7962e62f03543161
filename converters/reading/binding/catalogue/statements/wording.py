"""A formula in a line of plain signs, so that a setter can see how a statement was read."""

from __future__ import annotations

from cluegraph.clues.formula import Formula, number
from cluegraph.geometry import cell_name
from cluegraph.targets import EVEN, ODD, Among, Except, Family, Remainder, Target, Within

LONGEST = 200
_BETWEEN = {"below": " < ", "equal": " = ", "all": " and ", "any": " or ", "sum": " + "}


def _sort(target: Target) -> str:
    if isinstance(target, Among):
        listed = sorted(target.values)
        return " or ".join(map(str, listed[:9])) + " ..." * (len(listed) > 9)
    if isinstance(target, Within):
        ends = (("at least", target.least), ("at most", target.most))
        return " and ".join(f"{word} {end}" for word, end in ends if end is not None) or "any number"
    if isinstance(target, Remainder):
        return {ODD: "odd", EVEN: "even"}.get(target, f"{target.remainder} mod {target.divisor}")
    if isinstance(target, Except):
        return f"not {_sort(target.barred)}"
    return target.name if isinstance(target, Family) else "the clue"


def _spelled(formula: Formula, bracket: bool = True) -> str:
    op, data = formula.op, formula.data
    if op in ("number", "value"):
        return str(data) if op == "number" else cell_name(data)
    if op == "choose" and formula.parts[1:] == (number(1), number(0)):
        return f"[{_spelled(formula.parts[0], False)}]"
    parts = [_spelled(part, op != "combined" and part.op != "sum") for part in formula.parts[:12]]
    if op in ("combined", "connected"):
        return f"{data if op == 'combined' else op}({', '.join(parts)})"
    if op == "meets":
        text = f"{parts[0]} is {_sort(data)}"
    elif op == "choose":
        text = f"{parts[1]} if {parts[0]} else {parts[2]}"
    else:
        text = (
            f"not {parts[0]}"
            if op == "not"
            else f"{data} x ({parts[0]})"
            if op == "scaled"
            else _BETWEEN[op].join(parts)
        )
    return f"({text})" if bracket else text


def spelled(formula: Formula) -> str:
    """Square brackets are 1 if what they hold is true, and otherwise 0."""
    text = _spelled(formula, False)
    return text if len(text) <= LONGEST else f"{text[:LONGEST].rpartition(' ')[0]} ..."
