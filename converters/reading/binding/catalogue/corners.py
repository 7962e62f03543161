"""Clues on the corner of four cells that look at the two diagonals, or go round."""

from __future__ import annotations

import re
from itertools import product

from cluegraph.clue import Clue
from cluegraph.clues.cells import Each
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.pairs import MEASURES, Neighbours
from cluegraph.geometry import Cell, squares
from cluegraph.targets import EVEN, ODD, Within, exactly
from converters.reading.binding.catalogue.entry import Use, as_rule, each_mark, whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule

_OPERATORS = {"+": "sum", "-": "difference", "−": "difference", "x": "product", "×": "product", "*": "product"}
_OPERATORS |= {"/": "ratio", "÷": "ratio", ":": "ratio"}
_STATED = {"SUM": "sum", "DIFFER": "difference", "PRODUCT": "product"}


def _crosswise(use: Use, measure: str, number: str) -> Clue:
    a, b, c, d = sorted(use.feature.cells)
    digits = use.draft.board.digits
    results = {int(number)} if number.isdecimal() else {MEASURES[measure](*pair) for pair in product(digits, digits)}
    options = (
        every(Neighbours(cells=pair, measure=measure, target=exactly(result)) for pair in ((a, d), (b, c)))
        for result in sorted(results - {-1})
    )
    return either(options, **use.about("mathrax"))


@whole_grid("mathrax", "marks")
def mathrax(draft: Draft, rule: Rule) -> None:
    """Both diagonals round a corner give its number by its operator, or by the one stated: `mathrax sum`."""
    stated = {
        _STATED[token.symbol] for other in draft.says("mathrax") for token in other.args if token.symbol in _STATED
    }
    for feature in [f for f in draft.features if f.kind == "corner" and f not in draft.explained]:
        use, label = Use(draft, rule, feature), "".join(feature.label.lower().split())
        found = re.fullmatch(r"(\d{1,3}|\??)(\D?)", label)
        measure = found and (_OPERATORS.get(found[2]) if found[2] else min(stated) if len(stated) == 1 else None)
        if label in ("e", "o"):
            draft.add(rule, Each(target=EVEN if label == "e" else ODD, **use.about("mathrax")), feature)
        elif found and measure:
            draft.add(rule, _crosswise(use, measure, found[1]), feature)
        else:
            continue
        use.label()


@each_mark("clock", on="corner")
def clock(use: Use) -> Clue:
    """From one of the four cells, the digits increase `clockwise`, or `anticlockwise`."""
    a, b, c, d = sorted(use.feature.cells)
    ring = (a, c, d, b) if use.rule.values("ANTICLOCKWISE") else (a, b, d, c)
    ways = (Neighbours(cells=ring[n:] + ring[:n], measure="rise", target=Within(1)) for n in range(4))
    return either(ways, **use.about("clock face"))


def _chequered(cells: tuple[Cell, ...]) -> Clue:
    a, b, c, d = sorted(cells)
    return Neighbours(cells=(a, b, d, c), measure="sum", target=ODD)


@whole_grid("battenburg", "marks")
def battenburg(draft: Draft, rule: Rule) -> None:
    """Odd and even digits are chequered round each blank mark on a corner, and with `not` nowhere else."""
    marks = [f for f in draft.features if f.kind == "corner" and not f.label]
    if len({feature.shape for feature in marks}) != 1:
        raise NotUnderstood("it does not say which marks on corners it is about")
    for feature in marks:
        if feature not in draft.explained:
            draft.add(rule, every([_chequered(feature.cells)], **Use(draft, rule, feature).about()), feature)
    if rule.values("NOT"):
        marked = {frozenset(feature.cells) for feature in marks}
        others = (negated(_chequered(s)) for s in squares(draft.board.cells) if frozenset(s) not in marked)
        draft.add(rule, every(others, **as_rule(rule, "negative constraint on battenburgs")))
