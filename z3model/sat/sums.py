"""Trees of additions. Equal sums, and equal halves of sums, are built once."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from z3model.sat.cnf import Cnf
from z3model.sat.numbers import Added, Chosen, Mapped, Number, OneHot


class Adder:
    def __init__(self, cnf: Cnf) -> None:
        self.cnf = cnf
        self._built: dict[Hashable, Number] = {}

    def constant(self, value: int) -> Number:
        return self._built.get(value) or self._built.setdefault(value, OneHot(self.cnf, (value,)))

    def chosen(self, condition: int, then: Number, otherwise: Number) -> Number:
        if abs(condition) == 1:
            return then if condition > 0 else otherwise
        key = (condition, then, otherwise)
        return self._built.get(key) or self._built.setdefault(key, Chosen(*key))

    def indicator(self, literal: int) -> Number:
        return self.chosen(literal, self.constant(1), self.constant(0))

    def scaled(self, number: Number, factor: int, offset: int = 0) -> Number:
        if factor == 1 and not offset:
            return number
        key = (number, factor, offset)
        if key not in self._built:
            self._built[key] = Mapped(number, {value: factor * value + offset for value in number.values})
            if factor == -1 and not offset:
                self._built[self._built[key], -1, 0] = number
        return self._built[key]

    def sum(self, parts: Sequence[Number]) -> Number:
        if len(parts) < 2:
            return parts[0] if parts else self.constant(0)
        key = tuple(sorted(map(id, parts)))
        if (0, key) not in self._built:
            half = len(parts) // 2
            self._built[0, key] = Added(self.sum(parts[:half]), self.sum(parts[half:]))
        return self._built[0, key]

    def balance(self, parts: Sequence[Number]) -> Number:
        """A sum in which each side of an equation is added by itself, so that equations share a side in common."""
        plus = [part for part in parts if part.values[-1] > 0]
        minus = [self.scaled(part, -1) for part in parts if part.values[-1] <= 0]
        return self.sum([self.sum(plus), self.scaled(self.sum(minus), -1)] if plus and minus else parts)
