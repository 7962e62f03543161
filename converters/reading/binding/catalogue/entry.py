"""How a relation is declared: the one place to add a clue type, for built-in ones and plug-ins alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from cluegraph.clue import Clue
from cluegraph.targets import Target, exactly
from converters.reading.binding.draft import Draft
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

Stage = Literal["board", "setup", "marks", "grid", "modify"]
"""In order: settle the playing grid; digits and layers; clues on features; rules about the whole grid, or about
other rules' marks; changes to the clues made so far."""


class Entry(NamedTuple):
    name: str
    stage: Stage
    apply: Callable[[Draft, Rule, Sequence[Feature]], None]
    help: str
    kinds: tuple[str, ...] = ()
    """The kinds of feature that it applies to."""
    family: str = ""
    """Entries of one family are variations of one clue: a stated one takes the place of an implied or typed one."""
    topic: str = ""
    """The module that declares it."""
    aside: bool = False
    """It only adds to what a typed mark means, and does not replace that."""
    needs_marks: bool = False
    """Its noun may not be marks at all, so it fails where there are none."""
    on_diagonals: bool = False
    """It is a rule about digits that holds on the two long diagonals, where the text means those but none is drawn."""


ENTRIES: dict[tuple[str, bool], Entry] = {}
"""By name, and by whether it is about marks: `sum` on cages is one entry, on every pair of neighbours another."""


class Use(NamedTuple):
    """One rule on one feature."""

    draft: Draft
    rule: Rule
    feature: Feature

    def about(self, name: str = "", **changes: Any) -> dict[str, Any]:
        """The fields that every clue has."""
        feature = self.feature
        name = f"{name or self.rule.relation} {feature.label if len(feature.label) < 20 else ''}".strip()
        fields = {"cells": feature.cells, "place": feature.place, "mark": feature.group, "sentence": self.rule.sentence}
        return fields | {"name": name} | changes

    def path(self, name: str = "") -> dict[str, Any]:
        """The same for a clue that needs its cells in one order."""
        if self.feature.route:
            return self.about(name, cells=self.feature.route, closed=False)
        if self.feature.branches:
            raise NotUnderstood(f"one of the {self.feature.group} branches")
        return self.about(name, closed=self.feature.closed)

    def label(self) -> str:
        """What is written on the mark, which now counts as read."""
        self.draft.labels_read.add(self.feature)
        return self.feature.label

    def target(self) -> Target:
        """The number that the rule states, or else the one on the mark."""
        stated, label = self.rule.target, self.feature.label
        if stated and label.isdecimal() and stated == exactly(int(label[:9])):
            self.label()
        return stated or label_target(self.draft, self.label())


Function = TypeVar("Function", bound=Callable[..., Any])


def _declare(entry: Entry, function: Function) -> Function:
    ENTRIES[entry.name, bool(entry.kinds)] = entry._replace(
        help=(function.__doc__ or "").strip(),
        family=entry.family or entry.name,
        topic=function.__module__.rpartition(".")[2],
    )
    return function


def each_mark(name: str, on: str, family: str = "", aside: bool = False) -> Callable[[Function], Function]:
    """Declare a function from a `Use` to a clue, or to nothing if that mark asks nothing. Its docstring is its help."""

    def declare(function: Function) -> Function:
        def apply(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
            clues: list[Clue | None] = [function(Use(draft, rule, feature)) for feature in features]
            for feature, clue in zip(features, clues, strict=True):
                if clue:
                    draft.add(rule, clue, feature)
                draft.explain(name, feature)

        return _declare(Entry(name, "marks", apply, "", tuple(on.split()), family, aside=aside), function)

    return declare


def all_marks(
    name: str, on: str, stage: Stage = "marks", family: str = "", aside: bool = False, **flags: Any
) -> Callable[[Function], Function]:
    """Declare a function of the draft, the rule and all its features. After the stage `marks` there may be none.

    `flags` are those of `Entry`."""
    return lambda function: _declare(
        Entry(name, stage, function, "", tuple(on.split()), family, aside=aside, **flags), function
    )


def whole_grid(name: str, stage: Stage = "grid", family: str = "") -> Callable[[Function], Function]:
    """Declare a function of the draft and the rule. It gets the rule whatever its subject, unless the name is also
    declared for marks. A clue that it returns is added as a rule of the puzzle."""

    def declare(function: Function) -> Function:
        def apply(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
            if clue := function(draft, rule):
                draft.add(rule, clue)

        return _declare(Entry(name, stage, apply, "", family=family), function)

    return declare


def as_rule(rule: Rule, name: str = "") -> dict[str, Any]:
    """The fields of a clue about the whole grid."""
    return {"name": name or f"{rule.relation} rule", "place": "", "role": "rule", "sentence": rule.sentence}
