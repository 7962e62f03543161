"""The base of a sudoku, and notes about marks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cluegraph.clues.cells import NoRepeats
from cluegraph.geometry import around, components
from converters.reading.binding.catalogue.entry import Use, all_marks, whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.binding.selection import KINDS, select
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.feature import Feature

ALL_KINDS = "line thermo arrow cage edge cell corner sign outside slant diagonal fill pointer text symbol wall other"


@whole_grid("digits", "setup")
def digits(draft: Draft, rule: Rule) -> None:
    """The digits that cells may hold: `digits 0-8`."""
    usual = tuple(range(1, draft.board.rows + 1)) if "INSTEAD" in rule.words else ()
    for stated in (stated for stated in rule.values("RANGE", "SET") if stated != usual):
        if draft.facts.setdefault("digits", stated) != stated:
            raise NotUnderstood("it gives a second range of digits")
        draft.board = replace(draft.board, digits=tuple(sorted(set(stated))))
    size = len(draft.board.digits) or max(map(len, draft.board.boxes), default=draft.board.rows)
    if any(number != size for number in rule.numbers) and not draft.says("digit subset"):
        raise NotUnderstood(f"it has a number that is not the {size} of the digits")


@whole_grid("sudoku", "setup")
def sudoku(draft: Draft, rule: Rule) -> None:
    """No digit repeats in a row, column or box. A range of digits may follow."""
    digits(draft, rule)
    board = draft.board
    boxes = {(len({r for r, _ in box}), len({c for _, c in box})) for box in board.boxes}
    for size in rule.values("SIZE"):
        if size != (board.rows, board.cols) and not {size, size[::-1]} & boxes and not draft.grids and boxes:
            raise NotUnderstood(f"the grid is {board.rows} by {board.cols}")


@whole_grid("rows and columns", "setup")
def rows_and_columns(draft: Draft, rule: Rule) -> None:
    """No digit repeats in a row or column. A range of digits may follow."""
    digits(draft, rule)


@whole_grid("some cells", "setup")
def some_cells(draft: Draft, rule: Rule) -> None:
    """The same as `rows and columns`, where another rule says which cells stay empty."""
    if not draft.says("placed boxes"):
        raise NotUnderstood("no rule says which cells get digits")
    digits(draft, rule)


@whole_grid("no boxes", "setup")
def no_boxes(draft: Draft, rule: Rule) -> None:
    """The grid has no boxes."""
    if draft.board.boxes:
        raise NotUnderstood("the grid has boxes")


@whole_grid("may repeat", "modify")
def may_repeat(draft: Draft, rule: Rule) -> None:
    """Digits may repeat on these marks. On cages, this lifts the usual ban."""
    subject = rule.subject and rule.subject._replace(every=not rule.subject.name)
    marks = set(select(draft, subject, ("line", "thermo", "cage"))) if subject and subject.noun in KINDS else set()
    banned = {feature for unit in draft.units if _bans_repeats(unit.rule) for feature in unit.features}
    if marks and marks <= banned and not draft.says("worth", "modifiers", "s-cells"):
        raise NotUnderstood("it lets digits repeat where another rule does not")


def _bans_repeats(rule: Rule) -> bool:
    slow = rule.subject and rule.subject.name == "slow"
    return rule.relation in ("renban", "nabner", "no repeats") or (rule.relation == "thermo" and not slow)


@all_marks("no repeats", on="line cage diagonal thermo arrow slant cell corner", aside=True, on_diagonals=True)
def no_repeats(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """No digit repeats on any one of the marks, or if they are shapes in single cells, on all of them together."""
    if features[0].kind == "cell":
        from converters.reading.binding.catalogue.groups import no_repeats_across

        no_repeats_across(draft, rule, features)
        return
    for feature in features:
        name = {"cage": "killer cage", "slant": "little killer"}.get(feature.kind, feature.kind)
        draft.add(
            rule, NoRepeats(**Use(draft, rule, feature).about(name, cells=feature.cells[feature.bulb :])), feature
        )


@all_marks("length", on="line arrow thermo cage", stage="grid", aside=True)
def length(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """A note on how many cells the marks have, which must agree with the drawing."""
    lengths = {*rule.values("LENGTH"), *rule.numbers}
    if not all(lengths & {len(feature.cells), len(feature.cells) - feature.bulb} for feature in features):
        raise NotUnderstood("the marks are not drawn that long")


@all_marks("count", on="line arrow thermo cage diagonal fill", stage="grid", aside=True)
def count(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """A note on how many such marks there are, which must agree with the drawing: `count 2`."""
    shaded = [feature.cells[0] for feature in features if feature.kind == "fill"]
    areas = (len(components(shaded, around)), len(shaded) / len(draft.board.digits or [0])) if shaded else ()
    if features and not {len(features), *areas}.issuperset(rule.numbers):
        raise NotUnderstood("the drawing has another number of them")


@all_marks("decoration", on=ALL_KINDS, stage="grid", aside=True)
def decoration(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    """The marks mean nothing."""
    draft.explain("decoration", *features)
    draft.labels_read.update(features)
