"""Hold the digits of an example against the rules as they were read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cluegraph.solution import Solution
from converters.reading.binding.binder import Binder
from converters.reading.binding.composing import truths
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Sample
from converters.reading.marks.feature import Feature
from converters.reading.running import run

_IN_A_ROW = ("line", "thermo", "cage", "edge")
"""The kinds of mark whose digits a sample can list."""


def check_sample(binder: Binder, sentence: str, sample: Sample) -> None:
    """Fail the sentence unless its digits, on a mark like the first that its rules are on, are judged as it says."""
    subjects = {rule.subject for rule in sample.of}
    marks = (mark for mark, bound in binder.bound.items() if any(rule.subject in subjects for _, rule in bound))
    if not (mark := next(marks, None)):
        return
    holds, shown = _holds(binder, mark, sample.digits), "-".join(map(str, sample.digits))
    if holds != sample.valid:
        how = "cannot be held against" if holds is None else "breaks" if sample.valid else "keeps"
        binder.failed[sentence] = f"its example {shown} {how} the rule as read"
        binder.unclear.add(sentence)


def _holds(binder: Binder, mark: Feature, digits: Sequence[int]) -> bool | None:
    """Nothing if the rule needs more than the digits: a label, other cells or an unknown."""
    scratch, cells = Draft(binder.draft.document, binder.draft.rules), binder.draft.board.cells[: len(digits)]
    if mark.kind not in _IN_A_ROW or (mark.kind == "edge" and len(cells) != 2) or len(cells) < len(digits):
        return None
    scratch.board, failed = replace(binder.draft.board, cells=cells), dict[str, str]()
    like = Feature(mark.kind, cells, mark.colour, shape=mark.shape, links=tuple(pairwise(cells)))
    try:
        scratch.units = truths(scratch, [rule for _, rule in binder.bound[mark]], like)
        evaluation = run(scratch, failed, (), binder.deadline)[1]
        if (
            failed
            or not evaluation
            or scratch.unknowns
            or any("seg" in u.rule.relation or "region" in u.rule.relation for u in scratch.units)
        ):
            return None
        filling = Solution(
            evaluation.graph, {("digit", cell): digit for cell, digit in zip(cells, digits, strict=True)}
        )
        return all(clue.holds(filling) for clue in evaluation.graph.clues)
    except (NotUnderstood, KeyError):
        return None
