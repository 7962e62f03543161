"""Clues about the values along a line."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations

from cluegraph.clues.base import Pattern
from cluegraph.model import Model
from cluegraph.solution import Solution
from cluegraph.terms import FALSE, TRUE, Bool, Int, all_of, any_of, apply, digit_set, related, total, truth


class Renban(Pattern):
    """The values are a run of consecutive numbers, in any order."""

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return not values or sorted(values) == list(range(min(values), min(values) + len(values)))

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        starts = sorted({number for value in values for number in value.domain})
        return digit_set(values, (range(start, start + len(values)) for start in starts)) if values[1:] else TRUE


def _apart(a: int, b: int) -> bool:
    return abs(a - b) > 1


class Nabner(Pattern):
    """No two values are equal or consecutive."""

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return all(abs(a - b) > 1 for a, b in combinations(values, 2))

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        return all_of(related(a, b, _apart) for a, b in combinations(values, 2))


class Palindrome(Pattern):
    """The values read the same from both ends."""

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return list(values) == list(reversed(values))

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        return all_of(values[n] == values[-1 - n] for n in range(len(values) // 2))


@dataclass(frozen=True, kw_only=True)
class Zipper(Pattern):
    """Values equally far from the middle have one sum. If `centred`, that is the middle value, which must exist."""

    centred: bool = True

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        sums = {values[n] + values[-1 - n] for n in range(len(values) // 2)}
        if self.centred:
            return len(values) % 2 == 1 and sums <= {values[len(values) // 2]}
        return len(sums) <= 1

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        sums = [values[n] + values[-1 - n] for n in range(len(values) // 2)]
        if self.centred:
            return all_of(pair == values[len(values) // 2] for pair in sums) if len(values) % 2 else FALSE
        return all_of(pair == sums[0] for pair in sums[1:])


class Between(Pattern):
    """Every inner value is strictly between the two end values."""

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        return all(min(values[0], values[-1]) < value < max(values[0], values[-1]) for value in values[1:-1])

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        if len(values) < 3:
            return TRUE
        ends = (values[0], values[-1])
        return any_of(all_of((low < v) & (v < high) for v in values[1:-1]) for low, high in (ends, ends[::-1]))


@dataclass(frozen=True, kw_only=True)
class Lockout(Pattern):
    """The end values differ by at least `gap`, and no inner value is one of them or between them."""

    gap: int = 4

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        if len(values) < 2:
            return False
        low, high = sorted((values[0], values[-1]))
        return high - low >= self.gap and not any(low <= value <= high for value in values[1:-1])

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        if len(values) < 2:
            return FALSE
        first, last = values[0], values[-1]
        outside = ((v < first) & (v < last) | (v > first) & (v > last) for v in values[1:-1])
        return related(first, last, lambda a, b: abs(a - b) >= self.gap) & all_of(outside)


@dataclass(frozen=True, kw_only=True)
class Rotation(Pattern):
    """Every run as long as `sorts` has one value of each sort: entropic, modular and parity lines."""

    sorts: tuple[frozenset[int], ...]

    def _sort(self, value: int) -> int:
        return next((index for index, sort in enumerate(self.sorts) if value in sort), -1)

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        sorts = [self._sort(value) for value in values]
        return -1 not in sorts and all(len(set(run)) == len(run) for run in self.windows(sorts, len(self.sorts)))

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        sorts = [apply(self._sort, value) for value in values]
        runs = self.windows(sorts, len(self.sorts))
        options = list(combinations(range(len(self.sorts)), len(runs[0])))
        return all_of(digit_set(run, options) for run in runs) if values else TRUE


@dataclass(frozen=True, kw_only=True)
class SumStrings(Pattern):
    """The line can be cut into one or more strings that each add up to `size`: a ten-line."""

    size: int = 10

    def _turns(self, length: int) -> range:
        return range(length if self.closed else min(length, 1))

    def fits(self, values: Sequence[int], solution: Solution) -> bool:
        for turn in self._turns(len(values)):
            wanted = self.size
            for running in accumulate([*values[turn:], *values[:turn]]):
                wanted += self.size * (running == wanted)
            if running in range(self.size, wanted, self.size):
                return True
        return False

    def truth(self, model: Model) -> Bool:
        """An empty cell is 0, which changes no string, so there is no need to pass over it."""
        return self.enough_term(model) & self.fit_term([model.value(cell) for cell in self.cells], model)

    def fit_term(self, values: Sequence[Int], model: Model) -> Bool:
        return any_of(self._cuts([*values[turn:], *values[:turn]]) for turn in self._turns(len(values)))

    def _cuts(self, values: Sequence[Int]) -> Bool:
        if any(value.domain[0] < 0 for value in values):
            ends = [TRUE]
            for end in range(1, len(values) + 1):
                ends.append(any_of(ends[start] & (total(values[start:end]) == self.size) for start in range(end)))
            return ends[-1]
        over = self.size + 1

        def advance(running: int, value: int) -> int:
            """The sum of the string so far. It stays at `size` until the next string starts, and `over` for good."""
            return min(over, value if running == self.size and value else running + value)

        running = total([])
        for value in values:
            running = apply(advance, running, value)
        return (running == self.size) & truth(bool(values))
