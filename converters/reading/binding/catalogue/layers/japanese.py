"""Japanese sums: stacks of clues outside the grid, for the runs of shaded cells, coloured cells or loop cells."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from cluegraph.clues.gathering import RunSums
from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import OnLoop, Shaded, Trait
from cluegraph.drawing import Cage, Fill, Mark, Shape, Text
from cluegraph.geometry import Cell, centre
from cluegraph.layers.aid import AidShading
from cluegraph.layers.colouring import Coloured, Colouring
from cluegraph.layers.shading import Shading
from cluegraph.targets import Target, Within
from converters.reading.binding.catalogue.entry import Use, as_rule, whole_grid
from converters.reading.binding.catalogue.layers.rewrite import ALTERNATIVES
from converters.reading.binding.catalogue.layers.shading import shading
from converters.reading.binding.catalogue.layers.sides import placed, sides
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.hues import colour_name, is_blank


class _Sum(NamedTuple):
    label: str
    look: tuple[str, str]
    """Its letter, or else the colours of its square and of its ink."""


def _spot(mark: Mark) -> Cell | None:
    if isinstance(mark, Text | Shape):
        return floor(mark.at[0]), floor(mark.at[1])
    return mark.cell if isinstance(mark, Fill) else max(mark.cells) if isinstance(mark, Cage) and mark.cells else None


def _stacks(draft: Draft, coloured: bool) -> dict[Feature, list[_Sum]]:
    """Take the texts left of a row or above a column out of the drawing, with their squares."""
    board = draft.board
    entries = {cell: Text(centre(cell), text) for cell, text in draft.givens.items() if cell not in board}
    paper: dict[Cell | None, str] = {}
    for mark in draft.marks:
        colour = mark.colour if isinstance(mark, Fill) else mark.fill if isinstance(mark, Shape) else None
        paper |= {_spot(mark): colour} if colour and not is_blank(colour) else {}
    texts = [*entries.values(), *(mark for mark in draft.marks if isinstance(mark, Text) and mark.text.strip())]
    if any(rule.values("DEDUCE") for rule in _told(draft)):
        texts += [Text(centre(cell), "?") for cell in paper.keys() - set(map(_spot, texts)) if cell]
    stacks: dict[tuple[str, tuple[Cell, ...]], list[Text]] = defaultdict(list)
    for text in texts:
        r, c = map(floor, text.at)
        if (coloured or colour_name(text.colour) == "black" or (r, c) in paper) and min(r, c) < 0:
            if 0 <= r < board.rows:
                stacks[f"left of row {r + 1}", board.row(r)].append(text)
            elif 0 <= c < board.cols:
                stacks[f"above column {c + 1}", board.column(c)].append(text)
    taken = {_spot(text) for texts in stacks.values() for text in texts}
    draft.marks[:] = [mark for mark in draft.marks if _spot(mark) not in taken]
    draft.givens = {cell: text for cell, text in draft.givens.items() if cell not in taken}
    found = {}
    for (place, cells), texts in stacks.items():
        ordered = sorted(dict.fromkeys(texts), key=lambda text: sum(text.at))
        feature = Feature("run sums", cells, label=" ".join(text.text for text in ordered), place=place)
        found[feature] = [
            _sum(label, paper.get(_spot(text)), text.colour, coloured)
            for text in ordered
            for label in re.sub(r"(?<=\d) (?=[A-Za-z]$)", "", text.text.strip()).replace(",", " ").split()
        ]
    return found


def _sum(label: str, paper: str | None, ink: str, coloured: bool) -> _Sum:
    if coloured and (lettered := re.fullmatch(r"([\d?]+)([A-Za-z])", label)):
        return _Sum(lettered[1], (lettered[2].lower(), ""))
    return _Sum(label, (paper or "", "" if paper else colour_name(ink)))


def _told(draft: Draft) -> list[Rule]:
    return [rule for rule in draft.rules if rule.relation.endswith("japanese sums")]


@whole_grid("japanese sums", "setup")
def japanese_sums(draft: Draft, rule: Rule) -> None:
    """The clues before a row or column are the sums of its runs of shaded cells, or of `loop` cells, in order.

    With `colour`, a run has the colour of its clue, and runs of different colours need no gap.
    """
    if "stacks" in draft.facts:
        return
    told = _told(draft)
    coloured = any(other.values("COLOUR_WORD", "OWN_COLOUR") for other in told)
    if not any("ORDER" in other.words for other in told):
        draft.assume("The sums of a row or column are in the order of its runs.")
    stacks = draft.facts["stacks"] = _stacks(draft, coloured)
    draft.features += stacks
    looks = sorted({clue.look for clues in stacks.values() for clue in clues})
    trait = next((trait for other in draft.says(rule.relation) for trait in sides(other)), Shaded())
    if not stacks or (looks[1:] and not coloured):
        raise NotUnderstood("the sums are not drawn as this rule needs")
    if looks[1:]:
        draft.layers.append(Colouring(cells=draft.board.cells, colours=len(looks), plain=True))
    elif trait != OnLoop():
        shading(draft, rule)
    later(draft, rule, ALTERNATIVES, lambda: _bind(draft, rule, trait, looks))


def _target(draft: Draft, label: str) -> Target | None:
    told = _told(draft)
    if label == "*" and any(rule.values("ASTERISK") for rule in told):
        return None
    if set(label) == {"?"} and any(rule.values("QUESTION") for rule in told):
        return Within(10 ** (len(label) - 1) if label[1:] else 0, 10 ** len(label) - 1)
    if label == "0" and 0 not in draft.board.digits and not draft.says("off by"):
        raise NotUnderstood("nothing says what a sum of 0 means")
    return label_target(draft, label)


def _bind(draft: Draft, rule: Rule, trait: Trait, looks: Sequence[tuple[str, str]]) -> None:
    stacks: dict[Feature, list[_Sum]] = draft.facts["stacks"]
    if looks[1:] and any(isinstance(layer, Shading) for layer in draft.layers):
        if draft.says("connected colour", "no 2x2") or draft.facts.get("shades differ"):
            raise NotUnderstood("other rules on the shading are not known for several colours")
        draft.layers[:] = [layer for layer in draft.layers if not isinstance(layer, Shading)]
    trait = ~Coloured(0) if looks[1:] else placed(draft, trait)[0]
    _unclued(draft, rule, trait, {feature.cells for feature in stacks})
    for feature, clues in stacks.items():
        use = Use(draft, rule, feature)
        use.label()
        targets = tuple(_target(draft, clue.label) for clue in clues)
        colours = tuple(Coloured(looks.index(clue.look) + 1) for clue in clues) if looks[1:] else ()
        draft.add(rule, RunSums(trait=trait, targets=targets, colours=colours, **use.about("Japanese sums")), feature)


def _unclued(draft: Draft, rule: Rule, trait: Trait, clued: set[tuple[Cell, ...]]) -> None:
    board, told = draft.board, _told(draft)
    lines = [*map(board.row, range(board.rows)), *map(board.column, range(board.cols))]
    cells = [cell for line in lines if line not in clued for cell in line]
    if not cells:
        return
    said_free = any(other.values("MAY") for other in told)
    if any(other.values("EMPTY") or (other.values("GIVEN") and not said_free) for other in told):
        draft.add(rule, Marked(cells=tuple(dict.fromkeys(cells)), trait=~trait, **as_rule(rule, "lines without sums")))
        return
    if not said_free:
        draft.assume("A row or column without sums may have any runs.")
    if Shading() in draft.layers and not draft.says("yin-yang shading", "connected colour"):
        draft.assume("Only the digits must be unique, since the sums leave some of the shading open.")
        draft.layers[draft.layers.index(Shading())] = AidShading()
