"""Numbers that clues share and the solver finds."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from cluegraph.clue import Clue
from cluegraph.clues.base import Measure
from cluegraph.clues.cells import Each
from cluegraph.clues.cipher import BetweenTotals, SameDigits, UnknownsDiffer
from cluegraph.clues.pairs import MEASURES, NO_RATIO, fraction
from cluegraph.clues.sums import Compared, Total
from cluegraph.graph import ClueGraph, Unknown
from cluegraph.model import Model
from cluegraph.targets import ANY, Spelled, Target, exactly
from converters.reading.binding.catalogue.entry import Use, all_marks, as_rule, each_mark, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import ALTERNATIVES, units_on, withdraw
from converters.reading.binding.catalogue.numbers import ban_repeats
from converters.reading.binding.catalogue.pairs import neighbours
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.binding.labels import any_total, letter
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature


def _named(draft: Draft, name: str, group: str) -> str:
    """A name for the unknown of a group of marks: the plain one, if no other group has it."""
    return name if draft.facts.setdefault(f"unknown {name}", group) == group else f"{name} of the {group}"


def _shared(use: Use, measure: str) -> Clue:
    draft, feature = use.draft, use.feature
    if not (feature.label in ("", "?") or feature.label.isalpha()):
        raise NotUnderstood(f"one of the {feature.group} shows its number")
    if not any("SAME" in rule.words for rule in draft.says(use.rule.relation)):
        draft.assume(f"All the {feature.group} share one {use.rule.relation}.")
    word = use.rule.relation.removeprefix("unknown ")
    name = use.label().strip("?") or _named(draft, word, feature.group)
    values = Model(ClueGraph(draft.board, layers=tuple(draft.layers))).value(feature.cells[0]).domain
    domain = tuple(sorted({MEASURES[measure](a, b) for a, b in product(values, values)} - {NO_RATIO}))
    ratios = {n: n // 1000 if n % 1000 == 1 else f"{n // 1000}:{n % 1000}" for n in domain if measure == "fraction"}
    draft.unknowns[name] = Unknown(name, domain, ratios)
    if ratios:
        draft.assume("An unknown ratio may be a fraction, such as 3:2.")
    return neighbours(use, measure, Spelled((name,)))


@each_mark("unknown ratio", on="edge", family="ratio")
def unknown_ratio(use: Use) -> Clue:
    """All the marks show one ratio, which the solver finds."""
    return _shared(use, "fraction")


@each_mark("unknown difference", on="edge", family="difference")
def unknown_difference(use: Use) -> Clue:
    """All the marks show one difference, which the solver finds."""
    return _shared(use, "difference")


def share_totals(draft: Draft, features: Sequence[Feature]) -> None:
    """Give marks that have one total an unknown for it, so that each is true or false alone."""
    for unit in units_on(draft, features):
        if isinstance(unit.clue, Compared) and unit.clue.order == "equal" and len(unit.features) > 1:
            name = _named(draft, "sum", unit.features[0].group)
            draft.unknowns[name] = Unknown(name, any_total(draft))
            withdraw(draft, [unit])
            for feature, part in zip(unit.features, unit.clue.parts, strict=True):
                draft.add(unit.rule, replace(part, target=Spelled((name,))), feature)


@all_marks("same number", on="outside slant cage", stage="grid", aside=True)
def same_number(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The marks that show a ? all stand for one number."""
    for unit in units_on(draft, [feature for feature in features if feature.label == "?"]):
        if isinstance(unit.clue, Measure) and unit.clue.target is ANY:
            name = _named(draft, "?", unit.features[0].group)
            draft.unknowns[name] = Unknown(name, any_total(draft))
            withdraw(draft, [unit])
            draft.units.append(unit._replace(clue=replace(unit.clue, target=Spelled((name,)))))
    targets = {getattr(unit.clue, "target", None) for unit in units_on(draft, features)} - {None}
    if len(targets) != 1 or not isinstance(targets.pop(), Spelled):
        raise NotUnderstood("the marks do not all show one unknown")


@all_marks("same sum by letter", on="cage", family="sum")
def same_sum_by_letter(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """Cages that show one letter have one sum."""
    lots = defaultdict(list)
    for use in (Use(draft, rule, feature) for feature in features if feature.label.isalpha()):
        lots[use.label()].append(use)
        ban_repeats(use)
    for name, uses in lots.items():
        draft.unknowns[name] = Unknown(name, any_total(draft))
        for use in uses:
            draft.add(rule, Total(target=Spelled((name,)), **use.about("cage")), use.feature)


@whole_grid("letters")
def letters(draft: Draft, rule: Rule) -> None:
    """A letter stands for one number wherever it is; with `different`, no two for the same: `letters 1-9`."""
    for feature in draft.features:
        lone = feature.kind == "text" and feature not in draft.explained and re.fullmatch("[A-Za-z]", feature.label)
        if lone and draft.board.digits and ("LETTER" in rule.words or rule.paragraph < 0):
            use = Use(draft, rule, feature)
            target = Spelled((letter(draft, use.label()),))
            draft.add(rule, Each(target=target, blank="fail", **use.about("letter")), feature)
    later(draft, rule, ALTERNATIVES, lambda: _tell_apart(draft, rule))


def _tell_apart(draft: Draft, rule: Rule) -> None:
    names = tuple(sorted(name for name in draft.unknowns if len(name) == 1 and name.isalpha()))
    if not names and "LETTER" in rule.words:
        raise NotUnderstood("no clue shows a letter")
    if rule.values("DIFFERENT"):
        draft.add(rule, UnknownsDiffer(cells=(), names=names, **as_rule(rule, "different letters")))


@whole_grid("digit subset", "setup")
def digit_subset(draft: Draft, rule: Rule) -> None:
    """Every row, column and box has the same few digits of a range, which the solver finds: `digit subset 6 1-9`."""
    board, ranges = draft.board, rule.values("RANGE")
    if set(rule.numbers) != {board.rows} or board.rows != board.cols or len(ranges[:1] and ranges[0]) < board.rows:
        raise NotUnderstood("it needs as many digits as a row has cells, and a range that has them")
    draft.board = replace(board, digits=ranges[0])
    draft.facts["digits"] = ranges[0]
    draft.rules.append(rule._replace(relation="sudoku", args=()))
    houses = (*map(board.row, range(board.rows)), *map(board.column, range(board.cols)), *board.boxes)
    draft.add(rule, SameDigits(cells=board.cells, groups=houses, name="one set of digits", place="", role="basic"))


@all_marks("same sum if blank", on="cage corner edge slant line", stage="grid", aside=True)
def same_sum_if_blank(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The marks that show no number, or a ?, all have one sum."""
    uses = [Use(draft, rule, feature) for feature in features if feature.label in ("", "?")]
    if len(uses) < 2:
        raise NotUnderstood("it finds no such marks")
    name = _named(draft, "sum", uses[0].feature.group)
    draft.unknowns[name] = Unknown(name, tuple(sorted({*any_total(draft), *range(max(draft.board.digits) * 9)})))
    for use in uses:
        use.label()
        draft.add(rule, Total(target=Spelled((name,)), **use.about(use.feature.kind)), use.feature)


@each_mark("between cages", on="edge", family="difference")
def between_cages(use: Use) -> Clue:
    """The totals of the cages on the two sides have a `difference 1`, a ratio `1:2`, or one unknown `difference`."""
    draft, rule = use.draft, use.rule
    cages = [f for cell in use.feature.cells for f in draft.features if f.kind == "cage" and cell in f.cells]
    if len(set(cages)) != 2 or len(cages) != 2:
        raise NotUnderstood(f"one of the {use.feature.group} is not between two cages")
    target: Target | None = rule.target
    if ratios := rule.values("RATIO"):
        target = exactly(fraction(*ratios[0]))
    elif target is None:
        if not any("SAME" in other.words for other in draft.rules if "between cages" in other.relation):
            raise NotUnderstood("it does not say whether the marks share one difference")
        draft.unknowns["difference"] = Unknown("difference", any_total(draft))
        target = Spelled(("difference",))
    draft.explain(rule.relation, *cages)
    about = use.about("dot between cages", cells=cages[0].cells + cages[1].cells)
    return BetweenTotals(
        split=len(cages[0].cells), measure="fraction" if ratios else "difference", target=target, **about
    )


@whole_grid("listed totals")
def listed_totals(draft: Draft, rule: Rule) -> None:
    """A clue such as 10/12 means either of its numbers."""


@whole_grid("hidden digits")
def hidden_digits(draft: Draft, rule: Rule) -> None:
    """A ? in a clue stands for any one digit, and no clue starts with 0."""
