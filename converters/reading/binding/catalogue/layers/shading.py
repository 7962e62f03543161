"""Shading that the solver places in a sudoku."""

from __future__ import annotations

from cluegraph.clue import Clue
from cluegraph.clues.logic import every, negated
from cluegraph.clues.placing import NeverAll
from cluegraph.clues.sets import HowMany, Marked, OnePiece
from cluegraph.clues.traits import Shaded
from cluegraph.clues.two_colours import TwoPieces
from cluegraph.clues.yin_yang import ReachesRim
from cluegraph.geometry import KING, ORTHOGONAL, pairs, squares
from cluegraph.layers.shading import Shading
from converters.reading.binding.catalogue.entry import Use, as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import SYMMETRY
from converters.reading.binding.catalogue.layers.sides import (
    BOTH,
    colour_name,
    has,
    has_layer,
    need_shading,
    placed,
    refuse_rules_without_marks,
    side,
    sides,
    stated_colours,
)
from converters.reading.binding.catalogue.layers.zones import amount
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule, Subject


@whole_grid("shading", "setup")
def shading(draft: Draft, rule: Rule) -> None:
    """The solver shades some cells."""
    if not draft.sudoku:
        raise NotUnderstood("this kind of puzzle has no shading besides its own")
    if not has_layer(draft, Shading):
        draft.layers.insert(0, Shading())
        later(draft, rule, SYMMETRY, lambda: _finish(draft, rule))


def _finish(draft: Draft, rule: Rule) -> None:
    """Add the rules on each colour as a whole. If no rule tells the colours apart, swapping them changes nothing."""
    refuse_rules_without_marks(draft)
    if not has_layer(draft, Shading):
        return
    cells = draft.board.cells
    joined, thin = (stated_colours(draft, relation) for relation in ("connected colour", "no 2x2"))
    if len(joined) == 2:
        draft.add(rule, TwoPieces(cells=cells, trait=Shaded(), **as_rule(rule, "each colour is connected")))
    walls = {trait for other in draft.says("reach the edge") for trait in sides(other)}
    for trait in joined if len(joined) == 1 and walls != {~joined[0]} else ():
        draft.add(rule, OnePiece(cells=cells, trait=trait, **as_rule(rule, f"connected {colour_name(trait)} cells")))
    for trait in thin:
        about = as_rule(rule, f"no {colour_name(trait)} 2x2 square")
        draft.add(rule, NeverAll(cells=cells, groups=squares(draft.board.cells), trait=trait, **about))
    if not draft.facts.get("shades differ") and len(joined) != 1 and len(thin) != 1:
        draft.assume("Swapping the two colours gives no second solution: the first cell is left unshaded.")
        draft.add(rule, Marked(cells=cells[:1], trait=~Shaded(), name="choice of colour", role="basic"))


@whole_grid("yin-yang shading", "setup")
def yin_yang(draft: Draft, rule: Rule) -> None:
    """Shade some cells so that each colour is connected, and no 2x2 square is of one colour."""
    shading(draft, rule)


@whole_grid("connected colour", "setup")
def connected_colour(draft: Draft, rule: Rule) -> None:
    """The `shaded` cells are connected, or the `unshaded` ones, or, with neither word, each of the two."""
    shading(draft, rule)


@whole_grid("no 2x2", "setup")
def no_2x2(draft: Draft, rule: Rule) -> None:
    """No 2x2 square is all `shaded`, or all `unshaded`, or, with neither word, all of one colour.

    With `not`, every square has a cell of the colour named.
    """
    if any(size != (2, 2) for size in rule.values("SIZE")):
        raise NotUnderstood("it needs squares of 2x2")
    shading(draft, rule)


@whole_grid("reach the edge")
def reach_the_edge(draft: Draft, rule: Rule) -> Clue:
    """Every connected group of `shaded`, or of `unshaded`, cells touches the edge of the grid.

    If the other colour is connected, the two rules are one clue, a cave, in which no 2x2 square can be chequered.
    """
    colours, cells = placed(draft, *sides(rule) or BOTH), draft.board.cells
    parts: list[Clue] = [ReachesRim(cells=cells, trait=trait) for trait in colours]
    if stated_colours(draft, "connected colour") == [~trait for trait in colours]:
        parts += [OnePiece(cells=cells, trait=~colours[0]), no_chequer(draft, rule)]
    return every(parts, **as_rule(rule, "cave" if parts[len(colours) :] else "cells reach the edge"))


@whole_grid("no chequer")
def no_chequer(draft: Draft, rule: Rule) -> Clue:
    """No 2x2 square has two shaded cells on one diagonal and two unshaded cells on the other."""
    need_shading(draft)
    parts = (
        negated(every([has(trait, a, d), has(~trait, b, c)]))
        for a, b, c, d in squares(draft.board.cells)
        for trait in BOTH
    )
    return every(parts, **as_rule(rule, "no chequered square"))


@whole_grid("sides apart")
def sides_apart(draft: Draft, rule: Rule) -> Clue:
    """No two `shaded`, or `unshaded`, cells touch `orthogonally`; with `diagonally`, not at a corner either."""
    if not rule.values("ORTHOGONAL", "SHARE_EDGE", "DIAGONALLY"):
        raise NotUnderstood("it does not say whether touching at a corner is allowed")
    cells, trait = draft.board.cells, side(draft, rule)
    groups = tuple(pairs(cells, KING if rule.values("DIAGONALLY") else ORTHOGONAL))
    return NeverAll(
        cells=cells, groups=groups, trait=trait, **as_rule(rule, f"{colour_name(trait)} cells do not touch")
    )


@whole_grid("in each house")
def in_each_house(draft: Draft, rule: Rule) -> Clue:
    """Each `row`, `column` or `box`, or else the grid, has so many cells of a colour: `in each house shaded 2 row`."""
    board, trait = draft.board, side(draft, rule)
    houses = [board.row(r) for r in range(board.rows) if rule.values("ROW")]
    houses += [board.column(c) for c in range(board.cols) if rule.values("COLUMN")]
    if rule.values("BOX") and not board.boxes:
        raise NotUnderstood("the grid has no boxes")
    houses += board.boxes if rule.values("BOX") else () if houses else [board.cells]
    parts = (HowMany(cells=house, trait=trait, target=amount(rule)) for house in houses)
    return every(parts, **as_rule(rule, f"number of {colour_name(trait)} cells"))


@whole_grid("printed shading")
def printed_shading(draft: Draft, rule: Rule) -> None:
    """The cells that are printed in a colour are `shaded`, or `unshaded`: `printed shading orange shaded`."""
    fills = (fill for colour in rule.values("COLOUR") for fill in select(draft, Subject("SHADED", colour), ["fill"]))
    for fill in [fill for fill in fills if fill not in draft.explained]:
        draft.assume(f"The {fill.group} are a given part of the shading.")
        draft.add(rule, Marked(trait=side(draft, rule), **Use(draft, rule, fill).about("given shading")), fill)
