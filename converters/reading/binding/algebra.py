"""Labels that are formulas in letters: `X+1`, `2N`, `A*B`, `N²`."""

from __future__ import annotations

import re

from cluegraph.targets import Polynomial

Terms = list[tuple[int, tuple[str, ...]]]
_FACTOR = re.compile(r"([0-9]{1,3})|([A-Za-z])|\(([^()]+)\)|(\^2|²)|[*×·]")
_SIGN = re.compile(r"(?=[+-](?![^()]*\)))")


def _terms(text: str) -> Terms | None:
    found: Terms = []
    for part in filter(None, _SIGN.split(text)):
        body, factors = part.lstrip("+-"), list[Terms]()
        matches = list(_FACTOR.finditer(body))
        if not body or len(part) > len(body) + 1 or "".join(match[0] for match in matches) != body:
            return None
        for number, name, inner, square in (match.groups() for match in matches):
            factor: Terms | None = [(int(number), ())] if number else [(1, (name.upper(),))] if name else None
            factor = _terms(inner) if inner else factor
            if (inner and not factor) or (square and not factors):
                return None
            factors += [factors[-1]] if square else [factor] if factor else []
        product: Terms = [(-1 if part[0] == "-" else 1, ())]
        for terms in factors:
            product = [(a * b, (*these, *those)) for a, these in product for b, those in terms]
        if not factors or any(len(names) > 2 for _, names in product):
            return None
        found += product
    return found


def polynomial(label: str) -> Polynomial | None:
    """The formula that a label spells, if it has a letter and multiplies at most two together."""
    terms = _terms(label) if len(label) <= 16 else None
    return Polynomial(tuple(terms)) if terms and any(names for _, names in terms) else None
