"""The value of a term in a solution."""

from __future__ import annotations

from collections.abc import Hashable, Mapping

from cluegraph import terms
from cluegraph.geometry import components


class Evaluator:
    """Call it with a term. A Boolean comes back as 0 or 1."""

    def __init__(self, values: Mapping[Hashable, int]) -> None:
        self._values = values
        self._seen: dict[terms.Term, int] = {}

    def __call__(self, term: terms.Term) -> int:
        if term not in self._seen:
            self._seen[term] = int(self._work_out(term))
        return self._seen[term]

    def _work_out(self, term: terms.Term) -> int:
        match term:
            case terms.Var() | terms.Flag():
                return self._values[term.key]
            case terms.Const():
                return term.domain[0]
            case terms.Truth():
                return term.value
            case terms.Not():
                return not self(term.part)
            case terms.And():
                return all(map(self, term.parts))
            case terms.Or():
                return any(map(self, term.parts))
            case terms.Member():
                return self(term.item) in term.values
            case terms.Pair():
                return bool(term.test(self(term.first), self(term.second)))
            case terms.Distinct():
                values = [value for value in map(self, term.items) if value != term.ignore]
                return len(set(values)) == len(values)
            case terms.DigitSet():
                return frozenset(map(self, term.items)) in term.sets
            case terms.Connected():
                return self._is_connected(term)
            case terms.Sum():
                return term.offset + sum(factor * self(part) for factor, part in term.parts)
            case terms.Choice():
                return self(term.then if self(term.condition) else term.otherwise)
            case terms.Apply():
                return term.table[tuple(map(self, term.arguments))]
        raise TypeError(f"{type(term).__name__} is not a kind of term")

    def _is_connected(self, term: terms.Connected) -> bool:
        around: dict[int, list[int]] = {index: [] for index, node in enumerate(term.nodes) if self(node)}
        for a, b, link in term.links:
            if a in around and b in around and self(link):
                around[a].append(b)
                around[b].append(a)
        return len(components(around, around.__getitem__)) < 2
