"""Marks that the solver gives one of several colours."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.clue import Clue
from cluegraph.clues.gathering import CountingAmong
from cluegraph.clues.logic import either, every
from cluegraph.clues.placing import NeverAll
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import Trait
from cluegraph.geometry import Cell, pairs
from cluegraph.layers.colouring import Coloured, Colouring
from converters.reading.binding.catalogue.entry import Use, all_marks, as_rule, whole_grid
from converters.reading.binding.catalogue.layers.sides import BOTH, need_shading
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks import hues
from converters.reading.marks.feature import Feature


@all_marks("colour marks", on="cell", aside=True)
def colour_marks(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The solver gives each mark one of the colours named, or of so many. A mark that is drawn in one has that."""
    names = list(dict.fromkeys(rule.values("COLOUR")))
    count = next(iter(rule.numbers), len(names))
    if not 1 < count < 10 or any(isinstance(layer, Colouring) for layer in draft.layers):
        raise NotUnderstood("it needs one set of a few colours")
    assert rule.subject
    features = select(draft, rule.subject._replace(every=True), ["cell"])
    draft.layers.append(Colouring(cells=tuple(dict.fromkeys(f.cells[0] for f in features)), colours=count))
    draft.assume("Only the digits must be unique, and not the colours of the marks.")
    drawn = {feature: feature.colour for feature in features if feature.colour and not hues.is_blank(feature.colour)}
    named = hues.match(names, set(drawn.values()))
    for feature, colour in drawn.items():
        if colour not in named:
            raise NotUnderstood(f"the {feature.group} have none of the colours")
        about = Use(draft, rule, feature).about(f"{named[colour]} {feature.shape}")
        draft.add(rule, Marked(trait=Coloured(names.index(named[colour]) + 1), **about), feature)
    draft.explain(rule.relation, *features)


def _coloured(draft: Draft, rule: Rule) -> tuple[tuple[Cell, ...], Sequence[Trait]]:
    """The cells of the marks, and their colours: those that the solver gives them, or else the two of a shading."""
    if not rule.subject:
        raise NotUnderstood("it needs marks")
    for layer in draft.layers:
        if isinstance(layer, Colouring) and not layer.plain:
            if rule.subject not in [other.subject for other in draft.says("colour marks")]:
                raise NotUnderstood("the solver colours other marks")
            return layer.cells, [Coloured(n + 1) for n in range(layer.colours)]
    need_shading(draft)
    features = select(draft, rule.subject, ["cell"])
    draft.explain(rule.relation, *features)
    return tuple(feature.cells[0] for feature in features), BOTH


@whole_grid("colours differ")
def colours_differ(draft: Draft, rule: Rule) -> Clue:
    """Two of the marks whose cells share an edge have different colours."""
    cells, colours = _coloured(draft, rule)
    if not rule.values("ORTHOGONAL", "SHARE_EDGE"):
        draft.assume("Marks are adjacent when their cells share an edge.")
    parts = (NeverAll(cells=cells, groups=tuple(pairs(cells)), trait=colour) for colour in colours)
    return every(parts, **as_rule(rule, "colours of neighbours"))


@whole_grid("colours alike")
def colours_alike(draft: Draft, rule: Rule) -> Clue:
    """The marks that are on one of the lines named have one colour: `circles: colours alike purple line`."""
    cells, colours = _coloured(draft, rule)
    lines = [line for subject in rule.values("LINE") for line in select(draft, subject, ["line"])]
    if not lines:
        raise NotUnderstood("there are no such lines")
    lots = (tuple(cell for cell in line.cells if cell in cells) for line in lines)
    parts = (either(Marked(cells=lot, trait=colour) for colour in colours) for lot in lots)
    return every(parts, **as_rule(rule, "one colour on each line"))


@whole_grid("counting by colour")
def counting_by_colour(draft: Draft, rule: Rule) -> Clue:
    """A digit in one of the marks says how many marks of its colour hold that digit."""
    cells, colours = _coloured(draft, rule)
    return every((CountingAmong(cells=cells, trait=colour) for colour in colours), **as_rule(rule, "counting digits"))
