"""How a plug-in declares a clue type, which it makes of Python clues."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.base import CellClue
from cluegraph.clues.logic import OnDigits
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import PLUGGED, Entry, Function, Stage, Step
from converters.reading.binding.use import Use
from converters.reading.binding.views import blank_mode, reads_digits
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature


def _declare(name: str, on: str, stage: Stage, step: Step, function: Function) -> Function:
    about, kinds = (function.__doc__ or "").strip(), tuple(on.split())
    PLUGGED[name, bool(kinds)] = Entry(name, about, kinds, family=name, base=name, steps={stage: step})
    return function


def _viewed(use: Use, clue: Clue) -> Clue:
    """The clue under the puzzle's rules on empty cells and on values."""
    if use.draft.empty and isinstance(clue, CellClue):
        clue = replace(clue, blank=blank_mode(use, clue.blank))
    if reads_digits(use):
        return OnDigits(part=clue, **{name: getattr(clue, name) for name in Clue.__dataclass_fields__})
    if use.factor > 1:
        raise NotUnderstood("it is not known for values with fractions")
    return clue


def each_mark(name: str, on: str) -> Callable[[Function], Function]:
    """Declare a function from a `Use` to a clue, or to nothing if that mark asks nothing. Its docstring is its help."""

    def declare(function: Function) -> Function:
        def step(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
            for use in (Use(draft, rule, feature) for feature in features):
                if isinstance(clue := function(use), Clue):
                    draft.add(rule, _viewed(use, clue), use.feature)
                draft.explain(name, use.feature)

        return _declare(name, on, "marks", step, function)

    return declare


def all_marks(name: str, on: str) -> Callable[[Function], Function]:
    """Declare a function of the draft, the rule and all its features."""

    def declare(function: Function) -> Function:
        def step(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
            function(draft, rule, features)

        return _declare(name, on, "marks", step, function)

    return declare


def whole_grid(name: str) -> Callable[[Function], Function]:
    """Declare a function of the draft and the rule. A clue that it returns is added as a rule of the puzzle."""

    def declare(function: Function) -> Function:
        def step(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
            if isinstance(clue := function(draft, rule), Clue):
                draft.add(rule, _viewed(Use(draft, rule), clue))

        return _declare(name, "", "grid", step, function)

    return declare


def as_rule(rule: Rule, name: str = "") -> dict[str, Any]:
    """The fields of a clue about the whole grid."""
    return {"name": name or f"{rule.relation} rule", "place": "", "role": "rule", "sentence": rule.sentence}
