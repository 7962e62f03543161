"""Digits that count something of the drawn line: its cells, turns or visits, or their own kind on it."""

from __future__ import annotations

from cluegraph.clue import Clue
from cluegraph.clues.course import Arms, Entries, InStretch
from cluegraph.clues.gathering import CountingAmong
from cluegraph.clues.logic import either, every
from cluegraph.clues.sets import HowMany, Marked
from cluegraph.clues.statistics import ValueOf
from cluegraph.clues.sums import Compared
from cluegraph.clues.traits import Holding, OnLoop
from cluegraph.geometry import KING, Cell, around, ray
from cluegraph.targets import ANY, Target, exactly
from converters.reading.binding.catalogue.entry import Use, as_rule, whole_grid
from converters.reading.binding.catalogue.paths.meaning import boxes, drawn_line, marks_meant, one_path
from converters.reading.binding.catalogue.paths.stretches import scope
from converters.reading.binding.catalogue.paths.visits import TURNING, about_mark, clue_cell, on_marks
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule, Token


def _in_box(rule: Rule, box: tuple[Cell, ...], target: Target = ANY) -> HowMany | Entries:
    """A box's `turns`, its `visits`, or its cells on the line."""
    if rule.values("VISIT"):
        return Entries(cells=box, target=target)
    return HowMany(cells=box, trait=TURNING if rule.values("BRANCH") else OnLoop(), target=target)


def _own_box(use: Use) -> tuple[Cell, ...]:
    return boxes(use.draft)[use.draft.board.box_of[clue_cell(use)]]


@on_marks("loop box count")
def loop_box_count(use: Use) -> Clue:
    """The digit counts the cells of the loop or path in its box, or its `turns` there, or its `visits`."""
    return every([_in_box(use.rule, _own_box(use), target=ValueOf(clue_cell(use)))], **use.about("count"))


@whole_grid("loop box counts")
def loop_box_counts(draft: Draft, rule: Rule) -> Clue:
    """The number of cells of the loop or path, or of its `turns`, is the `same` in each box, or `different`."""
    one_path(draft)
    counts = tuple(_in_box(rule, box) for box in boxes(draft))
    return Compared(
        parts=counts,
        order="distinct" if rule.values("DIFFERENT") else "equal",
        cells=draft.board.cells,
        **as_rule(rule),
    )


@on_marks("loop segment count")
def loop_segment_count(use: Use) -> Clue:
    """The mark is on the loop or path, and its digit counts the cells of its segment."""
    scope(use.draft, use.rule._replace(args=(Token("SEGMENT"),)))
    cell, box = clue_cell(use), _own_box(use)
    if not any(rule.subject == use.rule.subject for rule in use.draft.says("loop passes", "all cells")):
        raise NotUnderstood("no rule puts the marks on the line")
    return every([HowMany(cells=box, trait=InStretch(cell, box), target=ValueOf(cell))], **use.about("count"))


@on_marks("loop arms")
def loop_arms(use: Use) -> Clue:
    """The digit counts the cells of the straight parts of the loop that meet in its cell, its own once."""
    cell, inside = clue_cell(use), use.draft.board.__contains__
    rays = tuple(tuple(ray(cell, step, inside)) for step in drawn_line(use.draft).moves)
    arms = Arms(cells=(cell,), rays=rays, target=ValueOf(cell))
    return every([Marked(cells=(cell,), trait=OnLoop()), arms], **about_mark(use))


@whole_grid("loop turns around")
def loop_turns_around(draft: Draft, rule: Rule) -> None:
    """The digit counts the turns in the cells round it; the number on a corner, those in its four cells."""
    drawn_line(draft)
    for feature in marks_meant(draft, rule, ("cell", "corner")):
        use, on_corner = Use(draft, rule, feature), feature.kind == "corner"
        if set(rule.numbers) - {4 if on_corner else 8} or (on_corner and len(feature.label) > 1):
            raise NotUnderstood("it does not say plainly which cells are round the mark")
        cells = feature.cells if on_corner else tuple(c for c in around(clue_cell(use), KING) if c in draft.board)
        turns = HowMany(cells=cells, trait=TURNING, target=use.target() if on_corner else ValueOf(clue_cell(use)))
        draft.add(rule, every([turns], **use.about("turns")), feature)


@on_marks("loop digit count")
def loop_digit_count(use: Use) -> Clue:
    """The digit says how often it is on the loop or path."""
    cell, board = clue_cell(use), use.draft.board
    one_path(use.draft)
    options = (
        either(
            [
                Marked(cells=(cell,), trait=~Holding(d)),
                HowMany(cells=board.cells, trait=OnLoop() & Holding(d), target=exactly(d)),
            ]
        )
        for d in board.digits
    )
    return every(options, **use.about("count"))


@whole_grid("loop counting marks")
def loop_counting_marks(draft: Draft, rule: Rule) -> None:
    """A digit in a mark on the loop or path says how many such marks hold it; with `not`, the same off it."""
    one_path(draft)
    features = marks_meant(draft, rule, ("cell",))
    cells, trait = tuple(feature.cells[0] for feature in features), ~OnLoop() if rule.values("NOT") else OnLoop()
    draft.add(rule, CountingAmong(cells=cells, trait=trait, **as_rule(rule, "counting digits")), *features)
