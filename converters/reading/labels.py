"""What the writing on a mark asks of a number."""

from __future__ import annotations

import re

from cluegraph.targets import ANY, Target, Within, exactly
from converters.reading.draft import Draft
from converters.reading.rule import NotUnderstood

_BOUND = re.compile(r"(<=|>=|[<>≤≥])(\d{1,9})")


def label_target(draft: Draft, label: str) -> Target:
    """No label asks nothing."""
    label = "".join(label.split()).replace("−", "-")
    if label in draft.labels:
        return draft.labels[label]
    if not label:
        return ANY
    if re.fullmatch(r"-?[0-9]{1,12}", label):
        return exactly(int(label))
    if bound := _BOUND.fullmatch(label):
        strict, number = bound[1] in "<>", int(bound[2])
        return Within(None, number - strict) if bound[1][0] in "<≤" else Within(number + strict)
    if label == "?":
        draft.assume("A clue that is only a ? may stand for any number.")
        return ANY
    raise NotUnderstood(f'nothing says what the clue "{label[:20]}" stands for')
