"""Japanese sums: stacks of clues outside the grid, for the runs of shaded cells or loop cells."""

from __future__ import annotations

from collections import defaultdict
from math import floor

from cluegraph.clues.gathering import RunSums
from cluegraph.clues.traits import OnLoop, Shaded, Trait
from cluegraph.drawing import Text
from cluegraph.geometry import Cell, centre
from cluegraph.layers.aid import AidShading
from cluegraph.layers.loop import Loop
from cluegraph.layers.shading import Shading
from cluegraph.targets import Target
from converters.reading.base import later
from converters.reading.catalogue.entry import Use, whole_grid
from converters.reading.catalogue.layers.rewrite import ALTERNATIVES
from converters.reading.catalogue.layers.shading import shading
from converters.reading.catalogue.layers.sides import has_layer
from converters.reading.draft import Draft
from converters.reading.labels import label_target
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import colour_name
from converters.reading.rule import NotUnderstood, Rule


def _stacks(draft: Draft) -> list[Feature]:
    """Take the black texts left of a row or above a column out of the drawing, as one feature for each line."""
    board = draft.board
    outside = {cell: Text(centre(cell), text) for cell, text in draft.givens.items() if cell not in board}
    stacks: dict[tuple[str, tuple[Cell, ...]], list[Text]] = defaultdict(list)
    for text in [*outside.values(), *(mark for mark in draft.marks if isinstance(mark, Text))]:
        r, c = map(floor, text.at)
        if colour_name(text.colour) == "black" and c < 0 <= r < board.rows:
            stacks[f"left of row {r + 1}", board.row(r)].append(text)
        elif colour_name(text.colour) == "black" and r < 0 <= c < board.cols:
            stacks[f"above column {c + 1}", board.column(c)].append(text)
    taken = {text for texts in stacks.values() for text in texts}
    draft.marks[:] = [mark for mark in draft.marks if not isinstance(mark, Text) or mark not in taken]
    for cell in [cell for cell, text in outside.items() if text in taken]:
        del draft.givens[cell]
    return [
        Feature(
            "run sums", cells, label=" ".join(text.text for text in sorted(texts, key=lambda t: sum(t.at))), place=place
        )
        for (place, cells), texts in stacks.items()
    ]


@whole_grid("japanese sums", "setup")
def japanese_sums(draft: Draft, rule: Rule) -> None:
    """The clues before a row or column are the sums of its runs of shaded cells, or of `loop` cells, in order."""
    if draft.facts.get("stacks"):
        return
    rules = draft.says("japanese sums")
    looped = any(other.words & {"LOOP", "SNAKE"} for other in rules)
    if not looped:
        draft.facts["shades differ"] = True
        shading(draft, rule)
    if not any("ORDER" in other.words for other in rules):
        draft.assume("The sums of a row or column are in the order of its runs.")
    stacks = draft.facts["stacks"] = _stacks(draft)
    draft.features += stacks
    later(draft, rule, ALTERNATIVES, lambda: _bind(draft, rule, stacks, OnLoop() if looped else Shaded()))


def _target(draft: Draft, label: str) -> Target | None:
    if label == "*" and any("ASTERISK" in rule.words for rule in draft.rules):
        return None
    if label == "0" and 0 not in draft.board.digits:
        raise NotUnderstood("nothing says what a sum of 0 means")
    return label_target(draft, label)


def _bind(draft: Draft, rule: Rule, stacks: list[Feature], trait: Trait) -> None:
    if trait == OnLoop() and not has_layer(draft, Loop):
        raise NotUnderstood("no rule has the solver draw a loop")
    if len(stacks) < draft.board.rows + draft.board.cols:
        draft.assume("A row or column without sums may have any runs.")
        if trait == Shaded() and Shading() in draft.layers and not draft.says("yin-yang shading", "connected colour"):
            draft.assume("Only the digits must be unique, since the sums leave some of the shading open.")
            draft.layers[draft.layers.index(Shading())] = AidShading()
    for use in (Use(draft, rule, feature) for feature in stacks):
        targets = tuple(_target(draft, label) for label in use.label().replace(",", " ").split())
        draft.add(rule, RunSums(trait=trait, targets=targets, **use.about("Japanese sums")), use.feature)
