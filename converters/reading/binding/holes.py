"""What goes into the holes of an entry's expression: the mark, and the arguments of the rule."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any

from cluegraph.clues.base import Blank
from cluegraph.geometry import around
from cluegraph.targets import ANY, Among, Except, Fixed, Target, Within, exactly
from converters.reading.binding import spelling, views
from converters.reading.binding.digit_sets import digit_sets, residues
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import Entry, lookup
from converters.reading.binding.labels import printed_target
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.marks.feature import Feature

GRID = Feature("grid", ())
"""Stands for the mark of a rule that has none."""
HOLES: dict[str, Callable[..., object]] = {}
_HOLE = re.compile(r"\$(\w+)(?![\w(])|\$(\w+)\(([^$()]*)\)")
_ELSEWHERE = ("converters.reading.binding.sides", "converters.reading.binding.catalogue.along")
"""The modules with the holes for what the solver places."""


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
        for module in _ELSEWHERE if name not in HOLES else ():
            import_module(module)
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


def widened(draft: Draft, note: Rule) -> list[Rule]:
    """The rules that a note is about: those of its sentence, or else of its paragraph."""
    kin = [r for r in draft.rules if r.subject and note.subject and r.subject.noun == note.subject.noun]
    kin = [r for r in kin if r.relation != note.relation and not r.relation.startswith(ABOUT)]
    return [r for r in kin if r.sentence == note.sentence] or [r for r in kin if r.paragraph == note.paragraph]


def _measured(use: Use, mark: str) -> str:
    """The cells of a mark, without an arrow's circle unless the text includes it."""
    bulb = use.feature.bulb if use.feature.kind == "arrow" else 0
    if not bulb or any(use.rule in widened(use.draft, note) for note in use.draft.says("with ends")):
        return mark
    return f"{mark}.shaft" if spelling.is_drawn(use.draft, use.feature) else f"{mark}[{bulb}:]"


@hole
def _it(use: Use) -> str:
    """The list that the rule is about."""
    own, feature = _measured(use, use.mark), use.feature
    if use.entry.traits & {"ordered", "open"} and feature.route:
        own = f"[{own}[n] for n in {list(map(feature.cells.index, feature.route))}]"
    for rule in use.draft.says("only counted") if "adds" in use.entry else ():
        if feature in views.marks_of(use.draft, rule):
            own = Use(use.draft, rule, feature).fill(f"[c for c in {own} if $not $side(c)]")
    return f"filled({own})" if use.blank == "skip" and "gapless" not in use.entry else own


@hole
def _mark(use: Use) -> str:
    return use.mark


@hole
def _cell(use: Use) -> str:
    if len(use.feature.cells) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} has several cells")
    return f"{use.mark}[0]"


@hole
def _bulb(use: Use) -> str:
    return f"{use.mark}.bulb" if spelling.is_drawn(use.draft, use.feature) else f"{use.mark}[:{use.feature.bulb}]"


@hole
def _part(use: Use) -> str:
    """The mark, or with `bulb` its bulb."""
    if not use.rule.values("BULB"):
        return use.mark
    if use.feature.kind not in ("thermo", "arrow"):
        raise NotUnderstood(f"the {use.feature.group} have no bulbs")
    return f"{use.mark}[:{max(use.feature.bulb, 1)}]"


@hole
def _marks(use: Use) -> str:
    return spelling.marks(use.draft, use.features)


@hole
def _lists(use: Use) -> str:
    own = _measured(use, "one")
    return use.fill("$marks" if own == "one" else f"[{own} for one in $marks]")


@hole
def _cells(use: Use) -> str:
    """All the cells of the marks, each once."""
    listed = spelling.marks(use.draft, use.features)
    if re.fullmatch(r"marks\([^()]*\)", listed):
        return listed.replace("marks", "cells_of", 1)
    return spelling.cells(dict.fromkeys(cell for feature in use.features for cell in feature.cells))


@hole
def _touching(use: Use) -> str:
    """The pairs of the marks that share an edge."""
    return use.fill("[(a, b) for a, b in pairs($marks) if any(near in b for c in a for near in neighbours(c))]")


@hole
def _ahead(use: Use) -> str:
    return f"ray({use.mark}[0], *{use.mark}.direction)"


@hole
def _near(use: Use) -> str:
    """The neighbours of a cell that the rule means."""
    has, cell = use.rule.values, use.fill("$cell")
    wide = has("DIAGONALLY", "SIZE") or (has("SURROUND") and not has("ORTHOGONAL"))
    if not wide and not has("ORTHOGONAL"):
        raise NotUnderstood("it does not say whether diagonal neighbours count")
    if has("SIZE") and not has("INCLUDING", "EXCLUDING"):
        raise NotUnderstood("it does not say whether the cell itself counts")
    corners_only = has("DIAGONALLY") and not has("ORTHOGONAL", "INCLUDING", "SIZE", "SURROUND")
    near = f"moves({cell}, 1, 1)" if corners_only else f"around({cell})" if wide else f"neighbours({cell})"
    return f"([{cell}] + {near})" if has("INCLUDING") and has("ITSELF") else near


@hole
def _unlike(use: Use) -> str:
    """The neighbours of a cell that have no such mark."""
    draft, own = use.draft, use.feature
    kind = own.typed and own.typed.kind
    kin = [f for f in draft.features if f.group == own.group and (not kind or (f.typed and f.typed.kind == kind))]
    if own.written or not any(other.cells[0] in around(one.cells[0]) for one in kin for other in (own, *kin)):
        return f"neighbours({use.mark}[0])"
    return f"[near for near in neighbours({use.mark}[0]) if near not in {Use(draft, use.rule, *kin).fill('$cells')}]"


@hole
def _has(use: Use, *symbols: str) -> bool:
    return bool(use.rule.values(*symbols))


@hole
def _not(use: Use) -> str:
    return "not" if use.rule.values("NOT", "AVOID") else ""


@hole
def _arguments(use: Use) -> int:
    return len(use.rule.args)


@hole
def _target(use: Use) -> str:
    return use.wanted(use.target())


@hole
def _printed(use: Use) -> str:
    return use.wanted(use.printed())


def stated(rule: Rule) -> Fixed:
    if rule.target is None:
        raise NotUnderstood("it needs a number")
    return rule.target


@hole
def _stated(use: Use) -> str:
    return use.wanted(stated(use.rule))


@hole
def _rest(use: Use) -> str:
    """What is stated after a first number."""
    if not use.rule.args or use.rule.args[0].symbol not in ("NUMBER", "TWO"):
        raise NotUnderstood("it needs a length and a sum")
    return use.wanted(stated(use.rule._replace(args=use.rule.args[1:])))


def amount(rule: Rule) -> Fixed:
    """How many of something there are."""
    sizes = rule.values("POLYOMINO", "LENGTH")
    return Within(1) if rule.values("SOME") else exactly(*sizes) if sizes else stated(rule)


@hole
def _count(use: Use) -> str:
    return spelling.wanted(amount(use.rule))


@hole
def _some(use: Use) -> str:
    return spelling.wanted(use.rule.target or Within(1))


def least_stated(rule: Rule) -> int:
    """The least that a rule allows, whether it says "at least 2" or that "fewer than 2" is wrong."""
    for bound in (bounds := rule.values("BOUND")):
        if (bound.most is not None) != ("WRONG" in rule.words) or len(set(bounds)) > 1:
            raise NotUnderstood("it gives no least number")
        return int(bound.least if bound.most is None else bound.most + 1)
    return next(iter(rule.numbers), 1)


@hole
def _least(use: Use) -> int:
    return least_stated(use.rule)


@hole
def _barred(use: Use) -> int:
    """The length that is barred, whether the rule names that or the longest allowed."""
    longest = [bound.most + 1 for bound in use.rule.values("BOUND") if bound.most and bound.least is None]
    return longest[0] if longest else int(use.fill("$number"))


@hole
def _number(use: Use) -> int:
    if not (number := next(iter(use.rule.numbers), use.entry.usual)):
        raise NotUnderstood("it needs a number")
    return min(number, 10**6)


@hole
def _amount(use: Use) -> int:
    """A number that is measured in values."""
    return int(use.fill("$number")) * use.factor


@hole
def _digit(use: Use) -> int:
    return next(iter(use.rule.numbers), use.draft.board.digits[-1])


def listed_numbers(rule: Rule) -> list[int]:
    return [*rule.numbers, *(number for listed in rule.values("SET", "RANGE") for number in listed)]


@hole
def _numbers(use: Use) -> list[int]:
    return listed_numbers(use.rule)


@hole
def _range(use: Use) -> list[int]:
    return list(next(iter(use.rule.values("RANGE")), use.draft.board.digits))


@hole
def _crusts(use: Use) -> list[int]:
    digits = use.draft.board.digits
    crusts = listed_numbers(use.rule) or [digits[0], digits[-1]]
    if len(set(crusts)) != 2 or len(crusts) != 2:
        raise NotUnderstood("a sandwich has two crusts")
    return crusts


@hole
def _ratio(use: Use) -> str:
    """The arguments of `ratio`."""
    for a, b in use.rule.values("RATIO"):
        return str(max(a, b)) if min(a, b) == 1 else f"{max(a, b)}, {min(a, b)}"
    return str(next((number for number in use.rule.numbers if number > 1), use.entry.usual))


@hole
def _label(use: Use) -> str:
    """The number on a mark that must have one."""
    label = use.label().lstrip("#").rstrip(".") or "".join(map(str, use.rule.numbers[:1]))
    if not label.isdecimal() or not int(label[:9]) or label[9:]:
        raise NotUnderstood(f"one of the {use.feature.group} has no number")
    return use.wanted(exactly(int(label)))


def _digits_on(use: Use, digit: str) -> str:
    label = use.label()
    if not re.fullmatch(r"[0-9\s,?]*", label) or ("numbered" in use.entry and not label.strip("? ")):
        raise NotUnderstood(f'"{label[:20]}" is not a list of digits')
    if spelling.is_drawn(use.draft, use.feature):
        return f"{spelling.variable(use.feature)}.{'digits' if digit == '[0-9]' else 'numbers'}"
    return str(list(map(int, re.findall(digit, label))))


@hole
def _written(use: Use) -> str:
    """The digits that are listed on the mark."""
    return _digits_on(use, "[0-9]{1,9}" if use.draft.board.digits[-1] > 9 else "[0-9]")


@hole
def _spoken(use: Use) -> str:
    if "?" in use.feature.label:
        raise NotUnderstood("a look-and-say clue needs pairs of digits")
    return _digits_on(use, "[0-9]") if use.feature.label.isdecimal() else use.fill("$written")


def sort_of(draft: Draft, rule: Rule) -> Fixed:
    sets = digit_sets(draft, rule)
    if len({own.intersection(draft.board.digits) for own in sets}) > 1:
        raise NotUnderstood("it names several sorts of digit")
    if rule.values("LEVEL", "SMALL", "LARGE", "CENTRE") and sets:
        return Except(Among(sets[0])) if rule.values("NOT") else Among(sets[0])
    if rule.target is None:
        raise NotUnderstood("it needs a sort of digit")
    return rule.target


@hole
def _sort(use: Use) -> str:
    return use.wanted(sort_of(use.draft, use.rule))


@hole
def _undenied(use: Use) -> str:
    return use.wanted(sort_of(use.draft, use.rule._replace(args=tuple(t for t in use.rule.args if t.symbol != "NOT"))))


@hole
def _digits(use: Use) -> list[int]:
    """The digits of the sort."""
    return list(filter(sort_of(use.draft, use.rule).allows, use.draft.board.digits))


def sets_of(draft: Draft, rule: Rule) -> Sequence[frozenset[int]]:
    spoken = rule._replace(words=rule.words | {token.symbol for token in rule.args})
    sets = digit_sets(draft, spoken) or [own for n in rule.numbers[:1] if 1 < n < 5 for own in residues(draft, n)]
    if not sets:
        raise NotUnderstood("it needs sets of digits")
    return sets


@hole
def _sets(use: Use) -> str:
    sets = sets_of(use.draft, use.rule)
    if len(sets) < 2 and "steps" in use.entry:
        raise NotUnderstood("it needs sets of digits")
    return ", ".join(str(sorted(own)) for own in sets)


@hole
def _leaps(use: Use, down: str, across: str) -> str:
    if use.draft.says("wrap around"):
        return f"leaps({down}, {across}, wrap=True)"
    return "dominoes" if (down, across) == ("0", "1") else f"leaps({down}, {across})"


@hole
def _apart(use: Use, down: str, across: str) -> str:
    """Cells that are so far apart have different digits, of all or of a sort."""
    pairs = f"$leaps({down}, {across})"
    if use.rule.target is None or use.rule.target is ANY:
        return use.fill(f"all(no_repeats(pair) for pair in {pairs})")
    return use.fill(f"not any(d in a.digits and d in b.digits for d in $digits for a, b in {pairs})")


@hole
def _squares(use: Use) -> str:
    if set(use.rule.values("SIZE")) - {(2, 2)}:
        raise NotUnderstood("it needs squares of 2x2")
    return "wrapped_squares()" if use.draft.says("wrap around") else "squares"


@hole
def _kind(use: Use) -> str:
    return use.feature.kind


@hole
def _shape(use: Use) -> str:
    feature = use.feature
    return "dot" if feature.kind == "edge" else feature.shape or feature.kind


@hole
def _group(use: Use) -> str:
    return use.feature.group


@hole
def _spot(use: Use) -> str:
    return use.feature.shape or "cell"
