"""Japanese sums: stacks of clues outside the grid, for the runs of shaded cells, coloured cells or loop cells."""

from __future__ import annotations

import re
from collections import defaultdict
from math import floor
from typing import NamedTuple

from cluegraph.drawing import Cage, Fill, Mark, Shape, Text
from cluegraph.geometry import Cell, centre
from cluegraph.targets import Target, Within
from converters.reading.binding import spelling
from converters.reading.binding.catalogue.shading import shade
from converters.reading.binding.composing import say
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does
from converters.reading.binding.labels import gap_of, label_target, moved_target
from converters.reading.binding.sides import ON, SHADED, sides, test
from converters.reading.binding.use import Use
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


@does("japanese sums", at="setup")
def take_stacks(draft: Draft, rule: Rule) -> None:
    if rule != draft.says(rule.relation)[0]:
        return
    told = _told(draft)
    coloured = any(other.values("COLOUR_WORD", "OWN_COLOUR") for other in told)
    if any("any order" in other.cues for other in draft.rules):
        raise NotUnderstood("sums in any order are not known")
    if not any("explicit" in other.cues for other in told):
        draft.assume("The sums of a row or column are in the order of its runs.")
    stacks = _stacks(draft, coloured)
    looks = sorted({clue.look for clues in stacks.values() for clue in clues})
    if not stacks or (looks[1:] and not coloured):
        raise NotUnderstood("the sums are not drawn as this rule needs")
    if looks[1:] and draft.says("connected colour", "no 2x2", "yin-yang shading"):
        raise NotUnderstood("other rules on the shading are not known for several colours")
    for feature, clues in stacks.items():
        feature.drawn = False
        feature.printed = tuple(((looks.index(clue.look) + 1, 0), clue.label) for clue in clues)
    draft.features += stacks
    if looks[1:] or _side(draft) != ON:
        shade(draft, rule)


def _side(draft: Draft) -> str:
    return next((side for other in draft.says("japanese sums") for side in sides(other)), SHADED)


def _target(use: Use, label: str) -> Target | None:
    draft, told = use.draft, _told(use.draft)
    if label == "*" and any(rule.values("ASTERISK") for rule in told):
        return None
    if set(label) == {"?"} and any(rule.values("QUESTION") for rule in told):
        return Within(10 ** (len(label) - 1) if label[1:] else 0, 10 ** len(label) - 1)
    if label == "0" and 0 not in draft.board.digits and not draft.says("off by"):
        raise NotUnderstood("nothing says what a sum of 0 means")
    draft.numbers_read.add(use.feature)
    return moved_target(label_target(draft, label), gap_of(draft, use.feature))


@does("japanese sums", at="choices")
def add_sums(draft: Draft, rule: Rule) -> None:
    """The marks keep the colour and the label of each sum as `printed`."""
    if rule != draft.says(rule.relation)[0]:
        return
    stacks = [feature for feature in draft.features if feature.kind == "run sums"]
    count = max(colour for feature in stacks for (colour, _), _ in feature.printed)
    if count > 1 and draft.colours_differ:
        raise NotUnderstood("other rules on the shading are not known for several colours")
    inside = test(Use(draft, rule), _side(draft), "c")
    if count > 1:
        draft.placed["dark"] = "dark = shading(counts=False)"
        draft.placed["colour"] = f"colour = labels(range({count + 1}), answer=False)"
        draft.state(rule, 'granted(all(dark[c] == (colour[c] > 0) for c in cells), "the colours")')
    _unclued(Use(draft, rule), inside, {feature.cells for feature in stacks})
    for use in (Use(draft, rule, feature) for feature in stacks):
        use.label()
        targets = (_target(use, label) for _, label in use.feature.printed)
        sums = ", ".join("-1" if target is None else spelling.wanted(target, use.factor) for target in targets)
        colours = f", {[colour for (colour, _), _ in use.feature.printed]}" * (count > 1)
        shaded = "colour" if count > 1 else f"{{c: {inside} for c in $mark}}"
        say(use, f"japanese_sums($mark, {shaded}, [{sums}]{colours})", "Japanese sums")


def _unclued(use: Use, inside: str, clued: set[tuple[Cell, ...]]) -> None:
    draft, board, told = use.draft, use.draft.board, _told(use.draft)
    lines = [*map(board.row, range(board.rows)), *map(board.column, range(board.cols))]
    if not (cells := dict.fromkeys(cell for line in lines if line not in clued for cell in line)):
        return
    said_free = any(other.values("MAY") for other in told)
    if any(other.values("EMPTY") or (other.values("GIVEN") and not said_free) for other in told):
        return say(use, f"not any({inside} for c in {spelling.cells(cells)})", "lines without sums")
    if not said_free:
        draft.assume("A row or column without sums may have any runs.")
    if draft.placed.get("dark") == "dark = shading()" and not draft.says("yin-yang shading", "connected colour"):
        draft.assume("Only the digits must be unique, since the sums leave some of the shading open.")
        draft.placed["dark"] = "dark = shading(counts=False)"
