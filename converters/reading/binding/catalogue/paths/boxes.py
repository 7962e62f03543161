"""Which boxes, rows and columns the drawn line comes to, and how often."""

from __future__ import annotations

from cluegraph.clue import Clue
from cluegraph.clues.course import AtEnd, Entries
from cluegraph.clues.logic import every, negated
from cluegraph.clues.sets import HowMany
from cluegraph.clues.traits import Holding, OnLoop
from cluegraph.geometry import Cell
from cluegraph.targets import Within, exactly
from converters.reading.binding.catalogue.entry import Use, as_rule, whole_grid
from converters.reading.binding.catalogue.paths.meaning import amount, boxes, marks_meant, one_path
from converters.reading.binding.catalogue.paths.visits import about_mark
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule


@whole_grid("loop enters")
def loop_enters(draft: Draft, rule: Rule) -> None:
    """The loop or path comes into each of the marks, or with none into each box, so many times: `loop enters 1`."""
    one_path(draft)
    for feature in marks_meant(draft, rule, ("cage", "cell")) if rule.subject else ():
        draft.add(rule, Entries(target=amount(rule), **about_mark(Use(draft, rule, feature))), feature)
    if not rule.subject and amount(rule) == Within(1):
        draft.add(rule, loop_in_every_box(draft, rule))
    elif not rule.subject:
        parts = (Entries(cells=box, target=amount(rule)) for box in boxes(draft))
        draft.add(rule, every(parts, **as_rule(rule, "visits to each box")))


@whole_grid("loop in every box")
def loop_in_every_box(draft: Draft, rule: Rule) -> Clue:
    """The loop or path comes to every box, or to so many cells of each: `loop in every box at least 3`."""
    one_path(draft)
    parts = (HowMany(cells=box, trait=OnLoop(), target=rule.target or Within(1)) for box in boxes(draft))
    return every(parts, **as_rule(rule, "every box is visited"))


@whole_grid("loop in every row")
def loop_in_every_row(draft: Draft, rule: Rule) -> Clue:
    """The loop or path comes to every `row` or `column`, or to so many cells of each."""
    one_path(draft)
    board = draft.board
    houses = [board.row(r) for r in range(board.rows) if rule.values("ROW") or not rule.values("COLUMN")]
    houses += [board.column(c) for c in range(board.cols) if rule.values("COLUMN")]
    parts = (HowMany(cells=house, trait=OnLoop(), target=rule.target or Within(1)) for house in houses)
    return every(parts, **as_rule(rule, "every row or column is visited"))


@whole_grid("loop box digit")
def loop_box_digit(draft: Draft, rule: Rule) -> Clue:
    """In the Nth box, the digit N is on the loop or path; with `if`, only if that box is visited."""
    one_path(draft)
    parts: list[Clue] = []
    for number, box in enumerate(boxes(draft), 1):
        has = HowMany(cells=box, trait=OnLoop() & Holding(number), target=Within(1))
        missed = every([negated(has), HowMany(cells=box, trait=OnLoop(), target=Within(1))])
        parts.append(negated(missed) if rule.values("IF") else has)
    return every(parts, **as_rule(rule, "box numbers on the line"))


def _numbered(draft: Draft, rule: Rule) -> list[tuple[Cell, ...]]:
    """The boxes that the rule names by their place in reading order."""
    named = [box for number, box in enumerate(boxes(draft), 1) if amount(rule).allows(number)]
    if not named:
        raise NotUnderstood("there is no such box")
    return named


@whole_grid("loop skips boxes")
def loop_skips_boxes(draft: Draft, rule: Rule) -> Clue:
    """The loop or path keeps out of the boxes with these numbers; with `only`, it comes to all the others."""
    one_path(draft)
    skipped = _numbered(draft, rule)
    wanted = {box: Within(1) for box in boxes(draft) if rule.values("ONLY")} | dict.fromkeys(skipped, Within(0, 0))
    return every((HowMany(cells=box, trait=OnLoop(), target=n) for box, n in wanted.items()), **as_rule(rule))


@whole_grid("loop ends in box")
def loop_ends_in_box(draft: Draft, rule: Rule) -> Clue:
    """Both ends of the path are in the box with this number."""
    one_path(draft)
    return HowMany(cells=_numbered(draft, rule)[0], trait=AtEnd(), target=exactly(2), **as_rule(rule))


@whole_grid("loop box length")
def loop_box_length(draft: Draft, rule: Rule) -> Clue:
    """The Nth box has N cells of the loop or path."""
    one_path(draft)
    parts = (HowMany(cells=box, trait=OnLoop(), target=exactly(n)) for n, box in enumerate(boxes(draft), 1))
    return every(parts, **as_rule(rule))
