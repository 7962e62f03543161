"""What a cell is worth, as an expression of the rule language in `c`. Values are whole numbers, so fractions are
counted in parts: with halvers, a plain 4 is 8."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple


class Worth(NamedTuple):
    """`times` the digit, plus a number, plus `rest` divided by `parts`."""

    times: Fraction | int = 1
    plus: Fraction | int = 0
    rest: str = ""
    divisor: int = 1

    @property
    def parts(self) -> int:
        return lcm(self.times.denominator, self.plus.denominator, self.divisor)

    def written(self, parts: int, own: str = "c") -> str:
        """So many times the value, which is then a whole number. `own` is the digit."""
        terms = ((self.times * parts, own), (parts // self.divisor * bool(self.rest), f"({self.rest})"))
        found = [text if factor == 1 else f"{factor} * {text}" for factor, text in terms if factor]
        return " + ".join(found + [str(self.plus * parts)] * bool(self.plus or not found))


OWN = Worth()


def of_other_cells(expression: str, divisor: int = 1) -> Worth:
    return Worth(0, 0, expression, divisor)


def combined(operation: str, first: Worth, second: Worth) -> Worth:
    """`operation` is `+`, `-`, `*` or `difference`."""
    if not (first.rest or second.rest):
        if operation in "+-":
            sign = 1 if operation == "+" else -1
            return Worth(first.times + sign * second.times, first.plus + sign * second.plus)
        if operation == "*" and not (first.times and second.times):
            return Worth(first.times * second.plus + second.times * first.plus, first.plus * second.plus)
    if operation == "*":
        product = f"({first.written(first.parts)}) * ({second.written(second.parts)})"
        return of_other_cells(product, first.parts * second.parts)
    parts = lcm(first.parts, second.parts)
    a, b = first.written(parts), second.written(parts)
    return of_other_cells(f"abs({a} - ({b}))" if operation == "difference" else f"{a} {operation} ({b})", parts)


def rounded(exact: Worth, up: bool) -> Worth:
    return of_other_cells(f"({exact.written(exact.parts)} + {(exact.parts - 1) * up}) // {exact.parts}")


def wild(numbers: Sequence[int] = ()) -> Worth:
    """One of the numbers, or any digit, which the solver picks."""
    return of_other_cells(f"$wild({', '.join(map(str, numbers))})[c]")
