"""What has been written, kept in the form from which implied constraints are drawn."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from z3model.sat.cnf import Unless
from z3model.sat.numbers import Number


class Facts:
    def __init__(self) -> None:
        self.distinct: list[tuple[Sequence[Number], int | None, Unless]] = []
        """Numbers that differ, unless they equal the value that is ignored."""
        self.sets: list[Sequence[Number]] = []
        """Numbers that are one of a few sets."""
        self.sums: list[tuple[Sequence[Number], Collection[int], Unless]] = []
        """Numbers whose sum is one of some values."""
        self.totals: list[tuple[Sequence[Number], Number]] = []
        """Numbers whose sum is itself used as a number."""
