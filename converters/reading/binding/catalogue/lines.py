"""Lines and arrows."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from cluegraph.targets import Within
from converters.reading.binding import spelling
from converters.reading.binding.composing import say
from converters.reading.binding.digit_sets import digit_sets, residues
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, refines
from converters.reading.binding.labels import value_range
from converters.reading.binding.use import Use, hole
from converters.reading.binding.views import VALUING
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import alike


@refines("renban")
def renban(use: Use) -> None:
    draft, rule, line = use.draft, use.rule, use.feature
    if line.doubt and "the one line" in rule.cues:
        raise NotUnderstood("it speaks of one line, where the drawing has lines that cross")
    for other in draft.says("statement"):
        if other.subject == rule.subject and "repeats" in other.cues:
            raise NotUnderstood("it lets the digits of a consecutive set repeat")
    if line.doubt:
        draft.assume(line.doubt)
        draft.guessed.add(line)


@refines("spaced")
def spaced(use: Use) -> None:
    target, digits = use.rule.target, use.draft.board.digits
    if not isinstance(target, Within) or (target.least or 0) * (len(use.feature.cells) - 1) > digits[-1] - digits[0]:
        raise NotUnderstood("it may mean only neighbours")


@refines("zipper")
def zipper(use: Use) -> str | None:
    draft, line = use.draft, use.feature
    cells = line.route or line.cells
    middle = set(cells[(len(cells) - 1) // 2 : len(cells) // 2 + 1])
    spots = (f for f in draft.features if f.kind in ("cell", "edge", "corner") and middle <= set(f.cells))
    draft.explain("zipper", *(f for f in spots if alike(f.colour, line.colour) or alike(f.rim, line.colour)))
    free = bool(use.rule.values("SAME")) and not draft.says("zipper centre")
    if free and any(len(other.cells) == 3 for other in draft.features if other.group == line.group):
        draft.assume("A zipper of three cells would ask nothing, so the sum is the middle digit.")
        draft.guessed.add(line)
    elif free:
        return "same(a + b for a, b in zip($it[: len($it) // 2], reversed($it)))"
    return "len($it) % 2 == 1 and zipper($it)" if use.blank == "skip" else None


@refines("sum strings")
def sum_strings(use: Use) -> str | None:
    rule = use.rule
    if rule.values("SOME"):
        raise NotUnderstood("one string would always do")
    if not rule.values("BOUND", "MULTIPLE"):
        use.called = "$number-line"
        return None
    use.called, least = "N-line", max([2, *(bound.least or 0 for bound in rule.values("BOUND"))])
    most = value_range(use.draft)[-1] * len(use.feature.cells) // least
    return f"any(sum($it) >= {least} * n and sum_strings($it, n) for n in range(1, {most * use.factor + 1}))"


@refines("sets in turn")
def sets_in_turn(use: Use) -> str | None:
    sets = digit_sets(use.draft, use.rule)
    if any(number not in (1, len(sets)) for number in use.rule.numbers):
        raise NotUnderstood("its runs are not as long as its sets are many")
    if len(sets) < 2 or sum(map(len, sets)) != len(frozenset().union(*sets)):
        raise NotUnderstood("its sets of digits overlap")
    entropic = all(max(digits) - min(digits) < len(digits) for digits in sets if digits)
    use.called = "entropic line" if entropic else "parity line" if len(sets) == 2 else "modular line"
    if set(sets) == set(residues(use.draft, len(sets))):
        return f"modular($it, {len(sets)})"
    if use.draft.says(*VALUING) and not use.bare and set(value_range(use.draft)) - set(use.draft.board.digits):
        raise NotUnderstood(f"it does not say of what sort the values on the {use.feature.group} are")
    return f"sets_in_turn($it, {', '.join(str(sorted(own)) for own in sets)})"


@refines("region sum")
def region_sum(use: Use) -> None:
    line, box_of = use.feature, use.draft.board.box_of
    use.fill("$region(a, b)")
    visits = len(line.cells) - sum(box_of.get(a) == box_of.get(b) for a, b in line.links)
    if box_of and visits > len(set(map(box_of.get, line.cells))) and "by segment" not in use.rule.cues:
        use.draft.assume("A region sum line that comes back to a region starts a new segment there.")


@refines("region totals")
def region_totals(use: Use) -> str | None:
    return None if use.draft.places_regions or not use.draft.board.boxes else "region_totals($mark)"


@hole
def _dotted(use: Use) -> str:
    """The line, cut where a dot lies on it between two cells."""
    cells = use.path()["cells"]
    dots = [f for f in use.draft.features if f.kind in ("edge", "corner") and f.shape == "circle" and not f.label]
    cuts = [0]
    for a, b in pairwise(cells):
        kind = "edge" if a[0] == b[0] or a[1] == b[1] else "corner"
        on_line = [dot for dot in dots if dot.kind == kind and {a, b} <= set(dot.cells)]
        use.draft.explain("dot segments", *on_line)
        cuts.append(cuts[-1] + bool(on_line))
    if not cuts[-1]:
        raise NotUnderstood(f"one of the {use.feature.group} has no dots")
    return spelling.lists([cell for _, cell in run] for _, run in groupby(zip(cuts, cells, strict=True), itemgetter(0)))


@refines("lockout")
def lockout(use: Use) -> str:
    rules = [use.rule, *use.draft.says("lockout gap")]
    if any(bound.most is not None for rule in rules[1:] for bound in rule.values("BOUND")):
        raise NotUnderstood("the gap between the ends has no least size")
    gaps = [gap for rule in rules for gap in (*rule.numbers, *(bound.least or 0 for bound in rule.values("BOUND")))]
    usual = 0 if use.rule.sentence and not use.rule.implied else len(use.draft.board.digits) // 2
    return f"lockout($it, {next(iter(gaps), usual)})"


@refines("index line")
def index_line(use: Use) -> str:
    cells = use.feature.cells
    starts = [f for f in use.draft.features if f.shape == "diamond" and f.cells in (cells[:1], cells[-1:])]
    starts = [f for f in starts if len(starts) == 1 or f.colour == use.feature.colour]
    if len(starts) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} has no diamond at just one end")
    use.draft.explain(use.rule.relation, *starts)
    return f"index_line({spelling.variable(use.feature)}{'' if starts[0].cells == cells[:1] else '[::-1]'})"


@refines("arrow", "average arrow", "product arrow")
def arrow(use: Use) -> str | None:
    bulb = set(use.feature.cells[: use.feature.bulb])
    use.draft.explain(use.rule.relation, *(f for f in use.draft.features if f.bulb and set(f.cells) == bulb))
    if len(bulb) > 1 and "explicit" not in use.rule.cues:
        use.draft.assume("A pill is a number, read from left to right or downwards.")
    return "number($bulb) == sum($it)" if use.entry.base == "arrow" and use.draft.says("only counted") else None


@does("one mark", at="choices")
def one_mark(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    cells = {cell for listed in rule.values("CELLS") for cell in listed.cells}
    if not features or any(cells <= set(feature.cells) for feature in features):
        return
    arrows = [feature for feature in features if cells & set(feature.cells[feature.bulb :])]
    joined, units = tuple(dict.fromkeys(cell for one in arrows for cell in one.cells)), draft.units_on(*arrows)
    if not cells <= set(joined) or len({(unit.rule, unit.features[0].cells[0]) for unit in units}) != 1:
        raise NotUnderstood("those cells are not on arrows from one circle")
    draft.withdraw(units)
    say(Use(draft, units[0].rule, Feature("arrow", joined, bulb=1)))
