"""Shading that the solver places in a sudoku, and the marks that lie on it or on a loop."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.targets import EVEN, ODD
from converters.reading.binding import spelling
from converters.reading.binding.amounts import amount
from converters.reading.binding.composing import say
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does, lookup, refines
from converters.reading.binding.selection import select
from converters.reading.binding.sides import BOTH, OFF, ON, SHADED, UNSHADED, sides, stated_colours, test
from converters.reading.binding.use import Use
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

_SHADING = ("shading", "yin-yang shading", "connected colour", "no 2x2")
_NAMES = {SHADED: "shaded", UNSHADED: "unshaded"}


@does(*_SHADING, at="setup")
def shade(draft: Draft, rule: Rule) -> None:
    if not draft.sudoku:
        raise NotUnderstood("this kind of puzzle has no shading besides its own")
    Use(draft, rule).fill("$squares" if rule.relation == "no 2x2" else "")
    draft.placed.setdefault("dark", "dark = shading()")


@does(*_SHADING, "areas", "japanese sums", at="last")
def each_colour(draft: Draft, rule: Rule) -> None:
    """Add the rules on each colour as a whole. If no rule tells the colours apart, swapping them changes nothing."""
    if "dark" not in draft.placed or rule != draft.says(*_SHADING, "areas", "japanese sums")[0]:
        return
    use = Use(draft, rule._replace(relation="no chequer"))
    joined, thin = (stated_colours(draft, relation) for relation in _SHADING[2:])
    cells = {side: f"[c for c in cells if {test(use, side, 'c', alone=False)}]" for side in BOTH}
    asked = {f"no {_NAMES[side]} 2x2 square": f"no_2x2({cells[side]})" for side in thin}
    if joined == BOTH:
        asked["each colour is connected"] = " and ".join(f"connected({cells[side]})" for side in BOTH)
    elif joined and not _is_cave(draft):
        asked[f"connected {_NAMES[joined[0]]} cells"] = f"connected({cells[joined[0]]})"
    draft.units += [Unit(rule, (), truth, name, "whole") for name, truth in asked.items()]
    if not draft.colours_differ and len(joined) != 1 and len(thin) != 1:
        draft.assume("Swapping the two colours gives no second solution: the first cell is left unshaded.")
        draft.state(rule, 'granted(not dark[cells[0]], "choice of colour")')


def _is_cave(draft: Draft) -> bool:
    walls = [side for rule in draft.says("reach the edge") for side in sides(rule) or BOTH]
    joined = stated_colours(draft, "connected colour")
    return len(joined) == 1 and set(walls) == set(BOTH) - set(joined)


@refines("reach the edge")
def reach_the_edge(use: Use) -> str:
    """If the other colour is connected, the two rules are a cave, in which no 2x2 square can be chequered."""
    named, joined = sides(use.rule) or BOTH, stated_colours(use.draft, "connected colour")
    truths_ = [f"reach_the_edge([c for c in cells if {test(use, side, 'c', not named[1:])}])" for side in named]
    cave = _is_cave(use.draft)
    use.called = "cave" if cave else "cells reach the edge"
    other = [f"connected([c for c in cells if {test(use, side, 'c')}]) and no_chequer(dark)" for side in joined if cave]
    return " and ".join(truths_ + other)


@does("printed shading", at="grid")
def printed_shading(draft: Draft, rule: Rule) -> None:
    fills = (fill for colour in rule.values("COLOUR") for fill in select(draft, Subject("SHADED", colour), ["fill"]))
    for fill in [fill for fill in fills if fill not in draft.explained]:
        draft.assume(f"The {fill.group} are a given part of the shading.")
        say(Use(draft, rule, fill), "$side($cell)", "given shading")


@refines("all cells")
def all_cells(use: Use) -> None:
    rule, feature = use.rule, use.feature
    denied, bulb = rule.values("NOT", "AVOID"), rule.values("BULB")
    whole = sides(rule)[:1] in ([SHADED], [UNSHADED]) or "every" in rule.cues
    if feature.kind == "edge" and denied:
        raise NotUnderstood("it does not say whether the cells beside the mark are meant")
    if feature.kind == "arrow" and not (denied or bulb or "with circle" in rule.cues):
        raise NotUnderstood("it does not say whether the arrow's circle is meant too")
    if len(feature.cells) > 1 and not (whole or denied or bulb):
        raise NotUnderstood(f"it does not say how many cells of the {feature.group} are meant")


@refines("some cells")
def some_cells(use: Use) -> str:
    if kinds := use.rule.values("MODIFIER"):
        lookup("modifiers", about_marks=False)
        tests = [f"$special({kind}, c)" for kind in kinds]
    else:
        named = sides(use.rule)
        tests = [test(use, side, "c", alone=not set(BOTH) <= set(named)) for side in named] or ["$side(c)"]
    return " and ".join(f"any({one} for c in $mark)" for one in tests)


@refines("so many cells")
def so_many_cells(use: Use) -> str:
    said = [use.rule._replace(args=use.rule.args[n : n + 2]) for n in range(0, len(use.rule.args), 2)]
    if not said or any(len(sides(rule)) != 1 for rule in said) or use.feature.bulb:
        raise NotUnderstood("it needs a number for each kind of cell, and marks without bulbs")
    counts = {sides(rule)[0]: amount(rule) for rule in said}
    alone = len(set(counts.values())) > 1 or not set(BOTH) <= counts.keys()
    sums = ((target, f"sum({test(use, side, 'c', alone)} for c in $mark)") for side, target in counts.items())
    return " and ".join(spelling.operand(spelling.meeting(*pair)) for pair in sums)


@refines("two colours")
def two_colours(use: Use) -> str:
    named = sides(use.rule) or [SHADED]
    if len(use.feature.cells) != 2 or (named[1:] and set(named) not in (set(BOTH), {ON, OFF})):
        raise NotUnderstood("it needs marks between two cells of different kinds")
    return f"sum({test(use, named[0], 'c', alone=False)} for c in $mark) == 1"


@does("sorts by colour", at="marks")
def sorts_by_colour(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    if set(rule.values("SORT")) - {ODD, EVEN}:
        raise NotUnderstood("it needs odd and even digits")
    if features[0].kind == "cell":
        say(Use(draft, rule, *features), "same($dark[c] == (c % 2 == 1) for c in filled($cells))")
    for feature in features if features[0].kind != "cell" else ():
        say(Use(draft, rule, feature))
