"""Clues that look along a row, a column or an arrow for particular digits."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from cluegraph.clue import Clue
from cluegraph.clues import formula as f
from cluegraph.clues.formula import Formula, Stated
from cluegraph.clues.statistics import FirstOf
from cluegraph.geometry import Cell, around, ray
from cluegraph.targets import Fixed, exactly
from converters.reading.binding.catalogue.entry import Use, as_rule, each_mark, whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.binding.labels import label_target
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.outside import outside_clue


def _values(cells: Sequence[Cell]) -> list[Formula]:
    return [f.value_of(cell) for cell in cells]


def _is(cell: Cell, digit: int) -> Formula:
    return f.meets(f.value_of(cell), exactly(digit))


def _written(use: Use, count: int | None = None) -> list[int]:
    label = use.label()
    digits = [int(digit) for digit in re.findall(r"\d", label)]
    if not re.fullmatch(r"[0-9\s,]+", label) or count not in (None, len(digits)) or use.draft.board.digits[-1] > 9:
        raise NotUnderstood(f'"{label[:20]}" is not a list of {count or "some"} digits')
    return digits


def _sort(rule: Rule) -> Fixed:
    if rule.target is None:
        raise NotUnderstood("it needs some digits")
    return rule.target


def _seen(cells: Sequence[Cell]) -> list[Formula]:
    """For each cell, whether it is greater than all before it."""
    values = _values(cells)
    return [f.all_true(f.below(earlier, value) for earlier in values[:n]) for n, value in enumerate(values)]


@each_mark("skyscraper sum", on="outside", family="skyscraper")
def skyscraper_sum(use: Use) -> Clue:
    """The clue is the sum of the digits that are greater than all before them."""
    cells = use.feature.cells
    parts = (f.choose(seen, value, f.number(0)) for seen, value in zip(_seen(cells), _values(cells), strict=True))
    return Stated(formula=f.meets(f.added(parts), use.target()), **use.about())


@each_mark("first hidden", on="outside", family="skyscraper")
def first_hidden(use: Use) -> Clue:
    """The clue is the first digit that has a greater one before it."""
    cells, target = use.feature.cells, label_target(use.draft, use.label())
    seen = _seen(cells)
    options = (
        f.all_true([f.untrue(seen[n]), f.meets(value, target), *seen[:n]]) for n, value in enumerate(_values(cells))
    )
    return Stated(formula=f.any_true(options), **use.about("hidden skyscraper"))


@each_mark("first of", on="outside")
def first_of(use: Use) -> Clue:
    """The clue is the first of these digits in its row or column: `first of 3, 6, 9`."""
    return FirstOf(sort=_sort(use.rule), target=label_target(use.draft, use.label()), **use.about())


@each_mark("first run sum", on="outside")
def first_run_sum(use: Use) -> Clue:
    """The clue is the sum of the first unbroken run of digits of a sort: `first run sum odd`."""
    values = _values(use.feature.cells)
    fits = [f.meets(value, _sort(use.rule)) for value in values]
    ended = [f.all_true([a, f.untrue(b)]) for a, b in pairwise(fits)]
    counted = (f.all_true([fits[n], *map(f.untrue, ended[:n])]) for n in range(len(values)))
    parts = (f.choose(counts, value, f.number(0)) for counts, value in zip(counted, values, strict=True))
    return Stated(formula=f.meets(f.added(parts), label_target(use.draft, use.label())), **use.about())


@each_mark("largest at", on="outside")
def largest_at(use: Use) -> Clue:
    """The clue is the place of the greatest of the first so many digits: `largest at 3`."""
    values, (place,) = _values(use.feature.cells[: next(iter(use.rule.numbers), 3)]), _written(use, 1)
    if not 0 < place <= len(values):
        raise NotUnderstood(f"there is no place {place}")
    own = values[place - 1]
    return Stated(formula=f.all_true(f.below(value, own) for value in values if value != own), **use.about())


def _in_reading_order(use: Use) -> tuple[Cell, ...]:
    cells = use.feature.cells
    if cells[0] > cells[-1]:
        raise NotUnderstood("it does not say which way the clues on the right or below are read")
    return cells


@each_mark("side by side", on="outside")
def side_by_side(use: Use) -> Clue:
    """The two digits of the clue are neighbours in its row or column; with `order`, in the order written."""
    a, b = _written(use, 2)
    links = list(pairwise(_in_reading_order(use) if use.rule.values("ORDER") else use.feature.cells))
    links += [] if use.rule.values("ORDER") else [(second, first) for first, second in links]
    return Stated(formula=f.any_true(f.all_true([_is(x, a), _is(y, b)]) for x, y in links), **use.about())


@each_mark("in this order", on="outside")
def in_this_order(use: Use) -> Clue:
    """The digits of the clue come in that order in its row or column, with or without others between."""
    cells = _in_reading_order(use)
    reached = [f.YES] * (len(cells) + 1)
    for digit in _written(use):
        steps = [f.all_true([reached[n], _is(cell, digit)]) for n, cell in enumerate(cells)]
        reached = [f.any_true(steps[:n]) for n in range(len(cells) + 1)]
    return Stated(formula=reached[-1], **use.about())


@each_mark("next to digit", on="outside")
def next_to_digit(use: Use) -> Clue:
    """Each digit of the clue is a neighbour of this one in its row or column: `next to digit 9`."""
    own = next(iter(use.rule.numbers), use.draft.board.digits[-1])
    links = [way for link in pairwise(use.feature.cells) for way in (link, link[::-1])]
    parts = (f.any_true(f.all_true([_is(a, own), _is(b, digit)]) for a, b in links) for digit in _written(use))
    return Stated(formula=f.all_true(parts), **use.about())


@each_mark("descriptive pair", on="outside")
def descriptive_pair(use: Use) -> Clue:
    """Of the clue's two digits X and Y, X is in the Yth cell or Y in the Xth."""
    cells, digits = use.feature.cells, _written(use, 2)
    options = (_is(cells[place - 1], digit) for place, digit in (digits, digits[::-1]) if 0 < place <= len(cells))
    return Stated(formula=f.any_true(options), **use.about())


def _rising(cells: Sequence[Cell]) -> Formula:
    return f.all_true(f.below(a, b) for a, b in pairwise(_values(cells)))


@whole_grid("rossini", "marks")
def rossini(draft: Draft, rule: Rule) -> None:
    """The three digits next to an arrow outside the grid increase the way that it points; with `not`, no others do."""
    board, count = draft.board, next(iter(rule.numbers), 3)
    arrows = {
        feature.beside: feature
        for feature in draft.features
        if feature.beside and not feature.label and feature.kind in ("outside", "other") and any(feature.direction)
    }
    if not arrows:
        raise NotUnderstood("there are no arrows outside the grid")
    unmarked = []
    for place in sorted({cell for inner in board.cells for cell in around(inner) if cell not in board}):
        clue = outside_clue(place, "", None, board)
        cells, arrow = clue.cells[:count], arrows.get(place)
        if arrow is None:
            unmarked += [f.untrue(_rising(cells)), f.untrue(_rising(cells[::-1]))]
        elif not rule.values("NOT"):
            formula = _rising(cells if arrow.direction == clue.direction else cells[::-1])
            draft.add(
                rule, Stated(formula=formula, **Use(draft, rule, clue).about("rossini arrow", cells=cells)), arrow
            )
    if rule.values("NOT"):
        formula = f.all_true(unmarked)
        cells = tuple(dict.fromkeys(f.cells_in(formula)))
        draft.add(rule, Stated(cells=cells, formula=formula, **as_rule(rule, "negative constraint on rossini arrows")))


def _ahead(use: Use) -> list[Cell]:
    return list(ray(use.feature.cells[0], use.feature.direction, use.draft.board.__contains__))


@each_mark("distance to", on="pointer")
def distance_to(use: Use) -> Clue:
    """One of these digits is as many steps along the arrow as the arrow's own digit says: `distance to 9`."""
    if len(use.rule.args) > 1:
        raise NotUnderstood("it has more numbers than the digits to look for")
    own, ahead = use.feature.cells[0], _ahead(use)
    options = (f.all_true([_is(own, n), f.meets(f.value_of(cell), _sort(use.rule))]) for n, cell in enumerate(ahead, 1))
    return Stated(formula=f.any_true(options), **use.about("arrow", cells=(own, *ahead)))


@each_mark("skyscrapers ahead", on="pointer")
def skyscrapers_ahead(use: Use) -> Clue:
    """The digit counts those along its arrow that are greater than all between."""
    own, ahead = use.feature.cells[0], _ahead(use)
    if not ahead:
        raise NotUnderstood("an arrow points out of the grid")
    formula = f.equal(f.value_of(own), f.counted(_seen(ahead)))
    return Stated(formula=formula, **use.about("skyscraper arrow", cells=(own, *ahead)))


@each_mark("points at largest", on="pointer")
def points_at_largest(use: Use) -> Clue:
    """An arrow in a cell points at the greatest of its neighbours, and one on a corner at that of the four cells."""
    draft, pointer = use.draft, use.feature
    if all(pointer.direction):
        group = _corner_of(use)
        meant = max(group, key=lambda cell: cell[0] * pointer.direction[0] + cell[1] * pointer.direction[1])
    else:
        group = tuple(cell for cell in around(pointer.cells[0]) if cell in draft.board)
        meant = next(iter(_ahead(use)), pointer.cells[0])
        if sum(other.kind == "pointer" and other.cells == pointer.cells for other in draft.features) > 1:
            raise NotUnderstood("a cell has several arrows")
    formula = f.all_true(f.below(f.value_of(cell), f.value_of(meant)) for cell in group if cell != meant)
    return Stated(formula=formula, **use.about("arrow", cells=group))


def _corner_of(use: Use) -> tuple[Cell, ...]:
    """The four cells of the blank circle that a slanting arrow is drawn in."""
    circles = [c for c in use.draft.features if c.kind == "corner" and not c.label and use.feature.corner == c.cells]
    if not circles:
        raise NotUnderstood("a slanting arrow is not in a circle on a corner")
    use.draft.explain(use.rule.relation, *circles)
    return circles[0].cells
