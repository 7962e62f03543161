"""Which rules are seldom given to which marks."""

from __future__ import annotations

from converters.reading.binding.entries import lookup
from converters.reading.calls.rule import ABOUT, Rule
from converters.reading.calls.variants import NAMES

_USUAL = {(noun, relation) for name in NAMES.values() for noun, _, relation, _ in name.rules}
_USUAL |= {("SHADED", f"{house} indexer") for house in ("row", "column", "box")}
_PLAIN = "no repeats|may repeat|sum|product|each|all given|difference|ratio|neighbour sum|thermo|count|length"
_PLAIN += "|box segments|equal segments|zipper centre|with ends|decoration"


def is_rare(rule: Rule) -> bool:
    """Whether marks have a rule on their digits that no known variant gives them.

    A usual rule in unusual words is misread as one of these more often than a setter means one.
    """
    noun = rule.subject.noun if rule.subject else ""
    if (noun, rule.relation) in _USUAL or rule.relation in _PLAIN.split("|") or rule.relation.startswith(ABOUT):
        return False
    entry = lookup(rule.relation, about_marks=True)
    of_diagonals = noun == "DIAGONAL" and rule.relation in ("little killer", "extra region")
    return bool(entry and entry.topic in ("pairs", "lines", "groups", "outside")) and not of_diagonals
