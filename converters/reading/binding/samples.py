"""Hold the digits of an example against the rules as they were read."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from cluegraph.graph import ClueGraph
from cluegraph.solution import Solution
from converters.reading.binding.catalogue.entry import Entry
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule, Sample
from converters.reading.marks.feature import Feature

_IN_A_ROW = ("line", "thermo", "cage", "edge")
"""The kinds of mark whose digits a sample can list."""


def check_sample(sample: Sample, draft: Draft, mark: Feature, bound: Sequence[tuple[Entry, Rule]]) -> None:
    """Put the digits on a mark like this one, and see that its rules judge them as the example does."""
    cells = tuple((0, column) for column in range(len(sample.digits)))
    scratch = Draft(draft.document, draft.rules)
    scratch.board = draft.board
    shown = "-".join(map(str, sample.digits))
    try:
        if mark.kind not in _IN_A_ROW or (mark.kind == "edge" and len(cells) != 2):
            raise NotUnderstood
        like = Feature(mark.kind, cells, mark.colour, shape=mark.shape, links=tuple(pairwise(cells)))
        for entry, rule in bound:
            entry.apply(scratch, rule, [like])
        values = {("digit", cell): digit for cell, digit in zip(cells, sample.digits, strict=True)}
        filling = Solution(ClueGraph(draft.board), dict(values.items()))
        holds = all(unit.clue.holds(filling) for unit in scratch.units)
    except (NotUnderstood, KeyError):  # The rule needs more than the digits: a label, other cells or an unknown.
        raise NotUnderstood(f"its example {shown} cannot be held against the rule as read") from None
    if holds != sample.valid:
        raise NotUnderstood(f"its example {shown} {'breaks' if sample.valid else 'keeps'} the rule as read")
