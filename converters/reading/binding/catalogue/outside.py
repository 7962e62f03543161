"""Clues that look along a row, a column or an arrow."""

from __future__ import annotations

from cluegraph.geometry import around
from converters.reading.binding import spelling
from converters.reading.binding.composing import say
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does, refines
from converters.reading.binding.use import Use
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.outside import outside_clue


@refines("x-sum")
def x_sum(use: Use) -> str | None:
    """With empty cells, the X things are cells if the rule calls them so, and otherwise digits."""
    if use.blank != "skip":
        return None
    if "x cells" not in use.rule.cues:
        if "x digits" in use.rule.cues or use.draft.says("skip empty"):
            return None
        use.draft.assume("An X-sum counts empty cells among its X cells.")
    return "$it[0] <= len($mark) and meets(sum($mark[: $it[0]]), $target)"


@does("rossini", at="marks")
def rossini(draft: Draft, rule: Rule) -> None:
    board, count = draft.board, next(iter(rule.numbers), 3)
    beside = (f for f in draft.features if f.beside and not f.label and f.kind in ("outside", "other"))
    arrows = {feature.beside: feature for feature in beside if any(feature.direction)}
    if not arrows:
        raise NotUnderstood("there are no arrows outside the grid")
    unmarked = []
    for place in sorted({cell for inner in board.cells for cell in around(inner) if cell not in board}):
        clue = outside_clue(place, "", None, board)
        if (arrow := arrows.get(place)) is None:
            unmarked.append(clue.cells[:count])
        elif not rule.values("NOT"):
            own = spelling.cells(clue.cells[:count][:: 1 if arrow.direction == clue.direction else -1])
            say(Use(draft, rule), f"thermo({own})", f"rossini arrow {clue.place}")
            draft.explain(rule.relation, arrow)
    if rule.values("NOT"):
        template = f"not any(monotone(run) for run in {spelling.lists(unmarked)})"
        say(Use(draft, rule), template, "negative constraint on rossini arrows")


@refines("points at largest")
def points_at_largest(use: Use) -> str:
    draft, pointer = use.draft, use.feature
    if not all(pointer.direction):
        if sum(other.kind == "pointer" and other.cells == pointer.cells for other in draft.features) > 1:
            raise NotUnderstood("a cell has several arrows")
        return "all(c is meant or c < meant for meant in ($ahead + [$cell])[:1] for c in neighbours($cell))"
    circles = [c for c in draft.features if c.kind == "corner" and not c.label and pointer.corner == c.cells]
    if not circles:
        raise NotUnderstood("a slanting arrow is not in a circle on a corner")
    draft.explain(use.rule.relation, *circles)
    *others, meant = sorted(pointer.corner, key=lambda at: at[0] * pointer.direction[0] + at[1] * pointer.direction[1])
    return f"all(c < {spelling.cell(meant)} for c in {spelling.cells(others)})"
