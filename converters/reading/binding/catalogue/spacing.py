"""Digits that must be far apart in value, or of different sets."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, pairwise

from cluegraph.clue import Clue
from cluegraph.clues.cells import Tally
from cluegraph.clues.logic import every
from cluegraph.clues.pairs import Neighbours
from cluegraph.geometry import Edge, pairs
from cluegraph.targets import Among, Within
from converters.reading.binding.catalogue.entry import Use, as_rule, each_mark, whole_grid
from converters.reading.binding.catalogue.pairs import picked
from converters.reading.binding.digit_sets import digit_sets
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule


@each_mark("spaced", on="line cage", family="difference")
def spaced(use: Use) -> Clue:
    """Any two digits on the mark, neighbours or not, differ by so much: `spaced at least 2`."""
    target, cells, digits = use.rule.target, use.feature.cells, use.draft.board.digits
    if not isinstance(target, Within) or (target.least or 0) * (len(cells) - 1) > digits[-1] - digits[0]:
        raise NotUnderstood("it may mean only neighbours")
    parts = (Neighbours(cells=pair, measure="difference", target=target) for pair in combinations(cells, 2))
    return every(parts, **use.about(use.feature.kind))


def _of_other_sets(draft: Draft, rule: Rule, neighbours: Iterable[Edge]) -> list[Clue]:
    sets = digit_sets(draft, rule._replace(words=rule.words | {token.symbol for token in rule.args}))
    if len(sets) < 2:
        raise NotUnderstood("it needs sets of digits")
    return [Tally(cells=pair, sort=Among(digits), target=Within(0, 1)) for pair in neighbours for digits in sets]


@each_mark("other sets", on="edge line cage thermo diagonal")
def other_sets(use: Use) -> Clue:
    """Neighbours are never of one set: `other sets low middle high`."""
    feature = use.feature
    links = pairs(feature.cells) if feature.kind == "cage" else feature.links or pairwise(feature.cells)
    return every(_of_other_sets(use.draft, use.rule, links), **use.about())


@whole_grid("other sets")
def other_sets_everywhere(draft: Draft, rule: Rule) -> Clue:
    """The same for all cells that share an edge, or with `diagonally`, `king` or `knight` those."""
    return every(_of_other_sets(draft, rule, picked(draft, rule)), **as_rule(rule, "rule on the sets of pairs"))
