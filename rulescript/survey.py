"""One walk over the terms that a script has built: their size, their likeness to others, and how they are used."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product

from cluegraph import terms
from cluegraph.terms import Bool, Term
from rulescript.errors import NEGATED, Mistake, Spot

MOST_DEPTH = 2_500
"""Terms are lowered by recursion."""


def _outline(term: Term, parts: list[int]) -> Hashable:
    """All that a term is, given a digest of each part. An order that means nothing is left out."""
    match term:
        case terms.Var() | terms.Flag():
            return term.key
        case terms.And() | terms.Or():
            return frozenset(parts)
        case terms.Member():
            return (repr(sorted(term.values)), *parts)
        case terms.Pair():
            rows = (row for row in product(term.first.domain, term.second.domain) if term.test(*row))
            return (repr(sorted(rows if parts[0] <= parts[1] else (row[::-1] for row in rows))), *sorted(parts))
        case terms.Sum():
            return repr((term.offset, *sorted(zip((factor for factor, _ in term.parts), parts, strict=True))))
        case terms.Apply():
            return (repr(term.table), *parts)
        case terms.Distinct():
            return (term.ignore, *sorted(parts))
        case terms.DigitSet():
            return (term.sets, *sorted(parts))
        case terms.Connected():
            return (tuple(link[:2] for link in term.links), *parts)
    return (term.value if isinstance(term, terms.Truth) else repr(getattr(term, "domain", None)), *parts)


def _upwards(root: Term, done: Mapping[Term, object]) -> Iterable[tuple[Term, Sequence[Term]]]:
    """The terms that are not yet `done`, parts first. The caller adds each to `done`."""
    pending: list[tuple[Term, Sequence[Term] | None]] = [(root, None)]
    while pending:
        term, parts = pending.pop()
        if term in done:
            continue
        if parts is None:
            parts = terms.parts_of(term)
            pending.append((term, parts))
            pending += [(part, None) for part in parts if part not in done]
        else:
            yield term, parts


class Depths:
    def __init__(self) -> None:
        self._depths: dict[Term, int] = {}

    def check(self, root: object, spot: Spot | None = None) -> None:
        if not isinstance(root, Term):
            return
        depths = self._depths
        for term, parts in _upwards(root, depths):
            depths[term] = 1 + max(map(depths.__getitem__, parts), default=0)
        if depths[root] > MOST_DEPTH:
            raise Mistake(f"This is too large: it is worked out in more than {MOST_DEPTH:,} stages.", spot)


class Signs:
    """A truth that says that some unknown exists must only ever help a clue to hold."""

    def __init__(self, existential: Mapping[Bool, Spot | None]) -> None:
        self._existential: dict[Term, tuple[bool, Spot | None]] = {}
        for term, spot in existential.items():
            self._existential |= {term: (True, spot), ~term: (False, spot)}
        self._seen: set[tuple[int, bool]] = set()

    def check(self, root: Bool, spot: Spot | None) -> None:
        pending: list[tuple[Term, bool]] = [(root, True)] if self._existential else []
        while pending:
            term, helps = pending.pop()
            if (id(term), helps) in self._seen:
                continue
            self._seen.add((id(term), helps))
            if term in self._existential and self._existential[term][0] != helps:
                raise Mistake(NEGATED, self._existential[term][1] or spot)
            signs = (
                [not helps]
                if isinstance(term, terms.Not)
                else [helps]
                if isinstance(term, terms.And | terms.Or)
                else [True, False]
            )
            pending += [(part, sign) for part in terms.parts_of(term) for sign in signs]


class Likeness:
    """A term that equals any other built in the same way, as from another link of one puzzle."""

    def __init__(self, term: Bool) -> None:
        self.term = term

    @cached_property
    def _digest(self) -> int:
        found: dict[Term, int] = {}
        for term, parts in _upwards(self.term, found):
            found[term] = hash((type(term), _outline(term, [found[part] for part in parts])))
        return found[self.term]

    def __hash__(self) -> int:
        return self._digest

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Likeness) and self._digest == other._digest
