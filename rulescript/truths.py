"""Truths that are either known, as `bool`, or left to the solver, as terms."""

from __future__ import annotations

from collections.abc import Iterable

from cluegraph import terms
from cluegraph.terms import Bool
from rulescript.meter import remembered, spend

Truth = bool | Bool


def known(term: Truth) -> Truth:
    return term.value if isinstance(term, terms.Truth) else term


def as_term(truth: Truth) -> Bool:
    return terms.truth(truth) if isinstance(truth, bool) else truth


def every(parts: Iterable[Truth]) -> Truth:
    return _joined(True, parts)


def some(parts: Iterable[Truth]) -> Truth:
    return _joined(False, parts)


def both(a: Truth, b: Truth) -> Truth:
    return b if a is True or b is False else a if b is True or a is False else _gate(True, (a, b))


def either(a: Truth, b: Truth) -> Truth:
    return b if a is False or b is True else a if b is False or a is True else _gate(False, (a, b))


def negate(truth: Truth) -> Truth:
    return not truth if isinstance(truth, bool) else _negated(truth)


def implies(a: Truth, b: Truth) -> Truth:
    return either(negate(a), b)


def iff(a: Truth, b: Truth) -> Truth:
    return True if a is b else both(implies(a, b), implies(b, a))


def _joined(neutral: bool, parts: Iterable[Truth]) -> Truth:
    kept = []
    for part in parts:
        if not isinstance(part, bool):
            kept.append(part)
        elif part is not neutral:
            return part
    return neutral if not kept else kept[0] if len(kept) == 1 else _gate(neutral, tuple(kept))


@remembered
def _gate(neutral: bool, parts: tuple[Bool, ...]) -> Bool:
    gate = terms.all_of(parts) if neutral else terms.any_of(parts)
    spend(6 + len(gate.parts if isinstance(gate, terms.And | terms.Or) else ()))
    return gate


@remembered
def _negated(term: Bool) -> Bool:
    spend(2)
    return ~term
