"""Rules about cells that are far apart: opposite each other, a leap away, or in one place of their boxes."""

from __future__ import annotations

from itertools import combinations, product

from cluegraph.clue import Clue
from cluegraph.clues import formula as f
from cluegraph.clues.cells import NoRepeats, Tally
from cluegraph.clues.formula import Stated
from cluegraph.clues.logic import every, some
from cluegraph.geometry import Cell
from cluegraph.targets import Within, exactly
from converters.reading.binding.catalogue.entry import as_rule, whole_grid
from converters.reading.binding.catalogue.groups import magic
from converters.reading.binding.catalogue.pairs import opposites
from converters.reading.binding.catalogue.whole import apart
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule


def _opposites(draft: Draft) -> list[tuple[Cell, Cell]]:
    return [(a, b) for a, b in opposites(draft.board) if a != b]


def _square_boxes(draft: Draft) -> list[tuple[Cell, ...]]:
    boxes = [tuple(sorted(box)) for box in draft.board.boxes]
    if not boxes or any(len(box) != 9 or box[8] != (box[0][0] + 2, box[0][1] + 2) for box in boxes):
        raise NotUnderstood("it needs boxes of 3x3 cells")
    return boxes


@whole_grid("opposites differ")
def opposites_differ(draft: Draft, rule: Rule) -> Clue:
    """Two cells that a half turn of the grid swaps have different digits."""
    return every((NoRepeats(cells=pair) for pair in _opposites(draft)), **as_rule(rule))


@whole_grid("partners")
def partners(draft: Draft, rule: Rule) -> Clue:
    """Each digit has a partner, perhaps itself, which is always in the cell that a half turn takes it to."""
    ways = [way for pair in _opposites(draft) for way in (pair, pair[::-1])]
    samples = [way for way in ways if way[0][0] == 0]  # One row has every digit, and so every partner.
    if len(samples) != len(draft.board.digits) or draft.layers:
        raise NotUnderstood("it needs a plain square sudoku")
    parts = (
        f.implies(f.equal(f.value_of(a), f.value_of(x)), f.equal(f.value_of(b), f.value_of(y)))
        for a, b in samples
        for x, y in ways
    )
    return Stated(cells=draft.board.cells, formula=f.all_true(parts), **as_rule(rule))


@whole_grid("anti-taxicab")
def anti_taxicab(draft: Draft, rule: Rule) -> Clue:
    """No two cells with the digit N are N steps apart, counting steps along rows and columns."""
    apart = (
        (pair, abs(pair[0][0] - pair[1][0]) + abs(pair[0][1] - pair[1][1]))
        for pair in combinations(draft.board.cells, 2)
    )
    parts = (Tally(cells=pair, sort=exactly(n), target=Within(0, 1)) for pair, n in apart if n in draft.board.digits)
    return every(parts, **as_rule(rule))


@whole_grid("anti-camel")
def anti_camel(draft: Draft, rule: Rule) -> Clue:
    """Cells that are three steps apart one way and one step the other have different digits."""
    steps = [(a * down, b * right) for down, right in ((1, 3), (3, 1)) for a in (1, -1) for b in (1, -1)]
    return apart(draft, rule, steps)


@whole_grid("box centres")
def box_centres(draft: Draft, rule: Rule) -> Clue:
    """No digit repeats among the middle cells of the boxes."""
    if any(digits != draft.board.digits for digits in rule.values("RANGE")):
        raise NotUnderstood("it names other digits than those of the grid")
    return NoRepeats(cells=tuple(box[4] for box in _square_boxes(draft)), **as_rule(rule, "centres of the boxes"))


def _triples(box: tuple[Cell, ...], across: bool) -> list[tuple[Cell, ...]]:
    return [box[3 * n : 3 * n + 3] if across else box[n::3] for n in range(3)]


@whole_grid("no roping")
def no_roping(draft: Draft, rule: Rule) -> Clue:
    """No row or column of a box has the same three digits as one of another box in its band or stack."""
    parts = []
    for one, other in combinations(_square_boxes(draft), 2):
        if one[0][0] == other[0][0] or one[0][1] == other[0][1]:
            across = one[0][0] == other[0][0]
            for a, b in product(_triples(one, across), _triples(other, across)):
                shared = (f.any_true(f.equal(f.value_of(x), f.value_of(y)) for y in b) for x in a)
                parts.append(f.untrue(f.all_true(shared)))
    return Stated(cells=draft.board.cells, formula=f.all_true(parts), **as_rule(rule))


@whole_grid("some magic boxes")
def some_magic_boxes(draft: Draft, rule: Rule) -> Clue:
    """So many of the boxes are magic squares: `some magic boxes at least 3`."""
    if rule.target is None or not (rule.subject is None or rule.subject.name == "magic square"):
        raise NotUnderstood("it needs a number of magic squares")
    return some((magic(box, rule) for box in _square_boxes(draft)), rule.target, **as_rule(rule, "magic squares"))
