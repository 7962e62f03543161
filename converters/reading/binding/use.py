"""One use of a rule on a mark, which fills the holes of the entry's expression."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from itertools import takewhile
from typing import Any

from cluegraph.clues.base import Blank
from cluegraph.targets import Target, exactly
from converters.reading.binding import spelling, views
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import Entry, lookup
from converters.reading.binding.labels import printed_target
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

GRID = Feature("grid", ())
"""Stands for the mark of a rule that has none."""
HOLES: dict[str, Callable[..., object]] = {}
_HOLE = re.compile(r"\$(\w+)(?![\w(])|\$(\w+)\(([^$()]*)\)")
_WITH_HOLES = ("holes", "amounts", "sides", "catalogue.along")
"""The modules that declare holes, the commonest first."""


class Use:
    """One rule on one mark, or on several together."""

    def __init__(self, draft: Draft, rule: Rule, feature: Feature = GRID, *others: Feature) -> None:
        self.draft, self.rule, self.feature, self.features = draft, rule, feature, (feature, *others)
        self.mark = feature.written or spelling.variable(feature)
        self.called = ""
        """The clue's name, if it is not the entry's."""

    @cached_property
    def entry(self) -> Entry:
        return lookup(self.rule.relation, about_marks=self.feature is not GRID) or Entry(self.rule.relation, "")

    @cached_property
    def bare(self) -> bool:
        return views.reads_digits(self)

    @cached_property
    def factor(self) -> int:
        """In how many parts of a whole the numbers that it reads are counted."""
        return 1 if self.bare or "digits" in self.entry else views.parts_of(self.draft)

    @cached_property
    def blank(self) -> Blank | None:
        if not self.draft.empty or "digits" in self.entry or self.draft.layout:
            return None
        return views.blank_mode(self, "fail" if self.feature.kind in ("edge", "sign", "cell", "fill") else "skip")

    def fill(self, template: str) -> str:
        found = 1
        while found:  # The innermost first. A dollar sign in a name is no hole.
            template, found = _HOLE.subn(self._one, template)
        return template.replace("\0", "$")

    def _one(self, found: re.Match[str]) -> str:
        name, given = found[1] or found[2], found[3]
        for module in takewhile(lambda _: name not in HOLES, _WITH_HOLES):
            import_module(f"{__package__}.{module}")
        return str(HOLES[name](self, *(given.split(", ") if given else ()))).replace("$", "\0")

    def wanted(self, target: Target) -> str:
        label = self.feature.label.strip()
        readable = re.fullmatch("[0-9]{1,12}", label) and spelling.is_drawn(self.draft, self.feature)
        shown = (int(label), f"{spelling.variable(self.feature)}.number") if readable else None
        return spelling.wanted(target, self.factor if "linear" in self.entry else 1, shown)

    def about(self, name: str = "", **changes: Any) -> dict[str, Any]:
        """The fields that every clue of a plug-in has."""
        feature = self.feature
        name = f"{name or self.rule.relation} {feature.label if len(feature.label) < 20 else ''}".strip()
        fields = {"cells": feature.cells, "place": feature.place, "mark": feature.group, "sentence": self.rule.sentence}
        return fields | {"name": name} | changes

    def path(self, name: str = "") -> dict[str, Any]:
        """The same for a clue that needs its cells in one order."""
        if self.feature.branches and not self.feature.route:
            raise NotUnderstood(f"one of the {self.feature.group} branches")
        cells = (self.feature.route or self.feature.cells)[:: -1 if self.mark.endswith("[::-1]") else 1]
        return self.about(name, cells=cells, closed=self.feature.closed)

    def label(self) -> str:
        """What is written on the mark, which now counts as read."""
        self.draft.labels_read.add(self.feature)
        return self.feature.label

    def printed(self) -> Target:
        """The number on the mark."""
        if "numbered" in self.entry and not self.feature.label:
            raise NotUnderstood(f"one of the {self.feature.group} has no number")
        return printed_target(self.draft, self.feature)

    def target(self) -> Target:
        """The number that the rule states, or else the one on the mark."""
        stated, label = self.rule.target, self.feature.label
        if stated and not (label.isdecimal() and stated == exactly(int(label[:9]))):
            if label.upper() in ("X", "V"):
                self.label()
            return stated
        if label or "steps" not in self.entry:
            return self.printed()
        kin = (other for other in self.draft.features if other.group == self.feature.group)
        if self.entry.usual is None or not (self.feature.typed or any(other.label for other in kin)):
            raise NotUnderstood("it does not say which number, and the marks show none")
        if self.rule.sentence:
            self.draft.assume(f"Blank {self.feature.group} have the usual {self.rule.relation} of {self.entry.usual}.")
        return exactly(self.entry.usual)


def hole(function: Callable[..., object]) -> Callable[..., object]:
    HOLES[function.__name__.strip("_")] = function
    return function
