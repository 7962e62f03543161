"""Shading that the solver places in a sudoku."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.clue import Clue
from cluegraph.clues.logic import either, every
from cluegraph.clues.pairs import Neighbours
from cluegraph.clues.placing import NeverAll
from cluegraph.clues.segments import SplitSums
from cluegraph.clues.sets import Marked, OnePiece
from cluegraph.clues.traits import Shaded, Trait
from cluegraph.clues.yin_yang import ReachesRim, TwoPieces
from cluegraph.geometry import pairs, squares
from cluegraph.layers.shading import Shading
from cluegraph.targets import Within
from converters.reading.base import later
from converters.reading.catalogue.entry import Use, as_rule, each_mark, whole_grid
from converters.reading.catalogue.layers.rewrite import ALTERNATIVES, SYMMETRY
from converters.reading.catalogue.layers.sides import has_layer, need_shading, refuse_rules_without_marks, side, sides
from converters.reading.draft import Draft
from converters.reading.rule import NotUnderstood, Rule, Token

_BOTH: list[Trait] = [Shaded(), ~Shaded()]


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
    cells = draft.board.cells
    joined, thin = (_stated(draft, relation) for relation in ("connected colour", "no 2x2"))
    if len(joined) == 2:
        draft.add(rule, TwoPieces(cells=cells, trait=Shaded(), **as_rule(rule, "each colour is connected")))
    for trait in joined if len(joined) == 1 else ():
        draft.add(rule, OnePiece(cells=cells, trait=trait, **as_rule(rule, f"connected {_name(trait)} cells")))
    for trait in thin:
        about = as_rule(rule, f"no {_name(trait)} 2x2 square")
        draft.add(rule, NeverAll(cells=cells, groups=squares(draft.board.cells), trait=trait, **about))
    if not draft.facts.get("shades differ") and len(joined) != 1 and len(thin) != 1:
        draft.assume("Swapping the two colours gives no second solution: the first cell is left unshaded.")
        draft.add(rule, Marked(cells=cells[:1], trait=~Shaded(), name="choice of colour", role="basic"))


def _name(trait: Trait) -> str:
    return "shaded" if trait == Shaded() else "unshaded"


def _stated(draft: Draft, relation: str) -> Sequence[Trait]:
    said = [trait for rule in draft.says(relation, "yin-yang shading") for trait in sides(rule) or _BOTH]
    return [trait for trait in _BOTH if trait in said]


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
    """No 2x2 square is all `shaded`, or all `unshaded`, or, with neither word, all of one colour."""
    if any(size != (2, 2) for size in rule.values("SIZE")):
        raise NotUnderstood("it needs squares of 2x2")
    if not draft.says("shading", "yin-yang shading", "connected colour"):
        raise NotUnderstood("no rule has the solver shade cells")


@whole_grid("reach the edge")
def reach_the_edge(draft: Draft, rule: Rule) -> Clue:
    """Every connected group of `shaded`, or of `unshaded`, cells touches the edge of the grid."""
    trait = side(draft, rule)
    return ReachesRim(cells=draft.board.cells, trait=trait, **as_rule(rule, f"{_name(trait)} cells reach the edge"))


@whole_grid("shaded neighbours", "setup")
def shaded_neighbours(draft: Draft, rule: Rule) -> None:
    """Two cells of a colour that share an edge differ by so much: `shaded neighbours shaded at least 5`."""
    named = [other for other in draft.rules if other.implied and other.sentence == rule.sentence]
    draft.rules[:] = [other for other in draft.rules if other not in named]
    if not rule.target:
        if any(other.target and other.paragraph == rule.paragraph for other in draft.says(rule.relation)):
            return
        gaps = [Within(number) for other in named if other.relation == "whisper" for number in other.numbers]
        rule = rule._replace(args=(*rule.args, *(Token("BOUND", "", gap) for gap in gaps)))
    later(draft, rule, ALTERNATIVES, lambda: draft.add(rule, _between_neighbours(draft, rule)))


def _between_neighbours(draft: Draft, rule: Rule) -> Clue:
    trait, target = side(draft, rule), rule.target
    if target is None:
        raise NotUnderstood("it needs a difference")
    parts = (
        either(
            [
                NeverAll(cells=pair, groups=(pair,), trait=trait),
                Neighbours(cells=pair, measure="difference", target=target),
            ]
        )
        for pair in pairs(draft.board.cells)
    )
    return every(parts, **as_rule(rule, f"difference of {_name(trait)} neighbours"))


@each_mark("split by shading", on="line")
def split_by_shading(use: Use) -> Clue:
    """Each change of colour cuts the line, and its segments have one sum."""
    need_shading(use.draft)
    if use.feature.closed or use.feature.branches:
        raise NotUnderstood(f"one of the {use.feature.group} does not run from one end to another")
    return SplitSums(trait=Shaded(), **use.about("split line"))
