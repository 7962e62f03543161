"""Where the drawn line goes: through which marks, boxes and digits, and where it turns."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cluegraph.clue import Clue
from cluegraph.clues.course import AtEnd, Enclosed, Straight
from cluegraph.clues.logic import every, negated
from cluegraph.clues.routes import Pearl, Step
from cluegraph.clues.sets import HowMany, Marked, OnePiece
from cluegraph.clues.traits import OnLoop, Trait
from cluegraph.geometry import ORTHOGONAL, Cell
from cluegraph.targets import Within, exactly
from converters.reading.binding.catalogue.entry import Use, as_rule, whole_grid
from converters.reading.binding.catalogue.paths.meaning import amount, drawn_line, holding, marks_meant, one_path
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule, Subject, Token

TURNING = OnLoop() & ~Straight() & ~AtEnd()
OnMark = Callable[[Use], Clue]


def on_marks(name: str) -> Callable[[OnMark], OnMark]:
    """Declare a clue for each mark. Unlike other clues, it needs its marks to be there."""

    def declare(function: OnMark) -> OnMark:
        def apply(draft: Draft, rule: Rule) -> None:
            drawn_line(draft)
            for feature in marks_meant(draft, rule):
                draft.add(rule, function(Use(draft, rule, feature)), feature)

        apply.__doc__, apply.__module__ = function.__doc__, function.__module__
        whole_grid(name)(apply)
        return function

    return declare


def about_mark(use: Use) -> dict[str, Any]:
    """The fields of a clue on the mark, or on its bulb."""
    feature = use.feature
    if use.rule.values("BULB") and feature.kind not in ("thermo", "arrow"):
        raise NotUnderstood(f"the {feature.group} have no bulbs")
    cells = feature.cells[: max(feature.bulb, 1)] if use.rule.values("BULB") else feature.cells
    return use.about("dot" if feature.kind == "edge" else feature.shape or feature.kind, cells=cells)


def clue_cell(use: Use) -> Cell:
    if len(use.feature.cells) != 1:
        raise NotUnderstood(f"one of the {use.feature.group} has several cells")
    return use.feature.cells[0]


@on_marks("loop covers")
def loop_covers(use: Use) -> Clue:
    """The loop or path comes to every cell of the mark, or with `bulb` of its bulb."""
    return Marked(trait=OnLoop(), **about_mark(use))


@on_marks("loop meets")
def loop_meets(use: Use) -> Clue:
    """The loop or path comes to so many cells of the mark: `loop meets 1`, `loop meets 0 or 2`."""
    if not any(map(amount(use.rule).allows, range(len(use.feature.cells) + 1))):
        raise NotUnderstood(f"the {use.feature.group} have too few cells")
    return HowMany(trait=OnLoop(), target=amount(use.rule), **about_mark(use))


@on_marks("loop misses")
def loop_misses(use: Use) -> Clue:
    """At least one cell of the mark is not on the loop or path."""
    return HowMany(trait=~OnLoop(), target=Within(1), **about_mark(use))


@on_marks("loop all or none")
def loop_all_or_none(use: Use) -> Clue:
    """The cells of the mark are all on the loop or path, or all off it."""
    if len(use.feature.cells) < 2:
        raise NotUnderstood("it needs marks of several cells")
    return HowMany(trait=OnLoop(), target=exactly(0, len(use.feature.cells)), **about_mark(use))


@on_marks("loop passes")
def loop_passes(use: Use) -> Clue:
    """The loop or path passes through the mark, or with `not` does not. It passes a dot by stepping across it."""
    feature, barred, about = use.feature, bool(use.rule.values("NOT")), about_mark(use)
    if feature.kind == "edge":
        use.draft.assume(f"To pass through one of the {feature.group} is to step from one of its cells to the other.")
        return negated(Step(cells=feature.cells), **about) if barred else Step(**about)
    if len(about["cells"]) > 1 and not barred:
        if feature.kind != "cage" or use.rule.values("BELONG"):
            raise NotUnderstood(f"it does not say how many cells of the {feature.group} are meant")
        use.draft.assume("To pass through a cage is to come to at least one of its cells.")
        return HowMany(trait=OnLoop(), target=Within(1), **about)
    return Marked(trait=~OnLoop() if barred else OnLoop(), **about)


@whole_grid("loop everywhere")
def loop_everywhere(draft: Draft, rule: Rule) -> Clue:
    """The loop or path comes to every cell, or to just those that are not the marks or digits named."""
    drawn_line(draft)
    cells, about = draft.board.cells, as_rule(rule, "every cell is visited")
    if rule.subject:
        left = tuple(cell for feature in marks_meant(draft, rule, ("cell", "fill", "cage")) for cell in feature.cells)
        rest = tuple(cell for cell in cells if cell not in left)
        return every([Marked(cells=rest, trait=OnLoop()), Marked(cells=left, trait=~OnLoop())], **about)
    if rule.args:
        barred = holding(draft, rule)
        sides = ((OnLoop(), ~barred), (~OnLoop(), barred))
        return every((Marked(cells=cells, trait=trait, when=when) for trait, when in sides), **about)
    return Marked(cells=cells, trait=OnLoop(), **about)


def _on_digits(name: str, meaning: str, make: Callable[[Trait], tuple[Trait, Trait]]) -> None:
    """`make` gives, for having one of the digits, the cells that the rule is about and what they must be."""

    def clue(draft: Draft, rule: Rule) -> Clue:
        drawn_line(draft)
        when, trait = make(holding(draft, rule))
        return Marked(cells=draft.board.cells, trait=trait, when=when, **as_rule(rule))

    clue.__doc__ = meaning
    whole_grid(name)(clue)


_on_digits("loop takes", "Every such digit is on the loop or path: `loop takes odd`.", lambda it: (it, OnLoop()))
_on_digits("loop avoids", "No such digit is on the loop or path: `loop avoids 7-9`.", lambda it: (it, ~OnLoop()))
_on_digits("loop only", "The loop or path has only such digits: `loop only even`.", lambda it: (OnLoop(), it))
_on_digits("loop leaves only", "The cells off the loop or path have only such digits.", lambda it: (~OnLoop(), it))
_on_digits("loop turns only on", "The loop or path turns only on such digits.", lambda it: (TURNING, it))
_on_digits("loop turns on", "The loop or path turns on each such digit that it has.", lambda it: (it, ~Straight()))
_on_digits("loop straight on", "The loop or path turns on no such digit.", lambda it: (it, ~TURNING))
_on_digits("loop straight only on", "The loop or path goes straight only on such digits.", lambda it: (Straight(), it))
_on_digits("loop ends on", "The ends of the path have such digits.", lambda it: (AtEnd(), it))


def _visited_as(use: Use, trait: Trait) -> Clue:
    return Marked(cells=(clue_cell(use),), trait=trait, **{k: v for k, v in about_mark(use).items() if k != "cells"})


@on_marks("loop turns")
def loop_turns(use: Use) -> Clue:
    """The loop or path comes to the mark and turns there, or goes `straight` on; with `not`, it does not turn there."""
    if use.rule.values("NOT"):
        return _visited_as(use, ~TURNING)
    return _visited_as(use, Straight() if use.rule.values("STRAIGHT") else TURNING)


@whole_grid("loop turn count")
def loop_turn_count(draft: Draft, rule: Rule) -> Clue:
    """The loop or path turns in so many cells, or goes `straight` in so many: `loop turn count 20`."""
    one_path(draft)
    trait = Straight() if rule.values("STRAIGHT") else TURNING
    return HowMany(cells=draft.board.cells, trait=trait, target=amount(rule), **as_rule(rule))


def _plain_loop(draft: Draft) -> None:
    if not drawn_line(draft).closed or drawn_line(draft).moves != ORTHOGONAL:
        raise NotUnderstood("it needs a loop of orthogonal steps")


@on_marks("loop pearl")
def loop_pearl(use: Use) -> Clue:
    """The loop turns on the mark and in neither next cell; or with `straight`, not on it but in a next cell."""
    _plain_loop(use.draft)
    clue_cell(use)
    return Pearl(black=not use.rule.values("STRAIGHT"), **about_mark(use))


@whole_grid("loop masyu")
def loop_masyu(draft: Draft, rule: Rule) -> None:
    """The black and the white circles are pearls, as in `loop pearl`."""
    for colour, args in (("black", ()), ("white", (Token("STRAIGHT", "straight"),))):
        pearls = rule._replace(subject=Subject("CIRCLE", colour), args=args)
        for feature in select(draft, Subject("CIRCLE", colour), ("cell",)):
            draft.add(pearls, loop_pearl(Use(draft, pearls, feature)), feature)


@whole_grid("loop encloses only")
def loop_encloses_only(draft: Draft, rule: Rule) -> Clue:
    """The cells inside the loop have only such digits: `loop encloses only odd`."""
    _plain_loop(draft)
    return Marked(cells=draft.board.cells, trait=holding(draft, rule), when=Enclosed(), **as_rule(rule))


@whole_grid("loop leaves one area")
def loop_leaves_one_area(draft: Draft, rule: Rule) -> Clue:
    """The cells that are not on the loop or path are connected."""
    drawn_line(draft)
    return OnePiece(cells=draft.board.cells, trait=~OnLoop(), **as_rule(rule))


@on_marks("loop encloses")
def loop_encloses(use: Use) -> Clue:
    """The mark is inside the loop, or with `not` outside it; in neither case on it."""
    _plain_loop(use.draft)
    return Marked(trait=~Enclosed() & ~OnLoop() if use.rule.values("NOT") else Enclosed(), **about_mark(use))
