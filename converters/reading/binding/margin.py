"""Outside clues that are not printed: the solver finds them, and lines, dots and cages in the margin are about them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cluegraph.drawing import Cage, Line, Mark, Shape, Text
from cluegraph.geometry import KING, Cell, around, moved
from cluegraph.graph import Unknown
from converters.reading.binding import spelling
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import is_by_box
from converters.reading.binding.labels import label_target, margin_name
from converters.reading.calls.rule import NotUnderstood, Rule
from converters.reading.marks.hues import is_blank
from converters.reading.marks.outside import outside_clue
from converters.reading.marks.places import cell_at, cell_path, site


def _touched(mark: Mark, written: set[Cell]) -> Iterator[Cell]:
    if isinstance(mark, Line) and not mark.fill and not is_blank(mark.colour):
        path = cell_path(mark.points) or ()
        yield from path if len(path) > 1 and any(len(site(point)) == 1 for point in mark.points) else ()
    elif isinstance(mark, Shape) and mark.width < 0.96 and not (is_blank(mark.fill) and is_blank(mark.border)):
        cells = site(mark.at)
        yield from cells if len(cells) == 2 or (len(cells) == 1 and cells[0] not in written) else ()
    elif isinstance(mark, Text) and mark.text.strip().upper() in ("X", "V") and len(cells := site(mark.at, 0.05)) == 2:
        yield from cells
    elif isinstance(mark, Cage) and not mark.hidden:
        yield from mark.cells


def open_margin(draft: Draft) -> None:
    """Give the board a margin of the cells beside it that marks are on."""
    board = draft.board
    written = {cell_at(mark.at) for mark in draft.marks if isinstance(mark, Text)}
    touched = {cell for mark in draft.marks for cell in _touched(mark, written)}
    back = (-board.origin[0], -board.origin[1])
    touched |= {moved(cell, back) for typed in draft.document.typed for cell in typed.cells}
    margin = {cell for cell in touched if cell not in board and any(near in board for near in around(cell, KING))}
    shapes = {cell_at(mark.at) for mark in draft.marks if isinstance(mark, Shape) and len(site(mark.at)) == 1}
    if margin & shapes - written:  # Where some circles are empty, those round printed clues are circles too.
        margin |= {cell for cell in shapes if cell not in board and any(near in board for near in around(cell))}
    if margin and board.digits and not (draft.placed or draft.says("letters")):
        most = max(board.rows, board.cols) * board.digits[-1]
        draft.board = replace(board, margin=tuple(sorted(margin)), margin_numbers=tuple(range(most + 1)))


def name_margin(draft: Draft) -> None:
    """Make each cell of the margin an outside clue whose number, an unknown, is what the cell holds."""
    board = draft.board
    for cell in board.margin:
        clues = [f for f in draft.features if f.kind in ("outside", "slant") and f.beside == cell]
        if not clues:
            clues = [outside_clue(cell, "", "#000000", board)]
            draft.features += clues
        name = margin_name(draft, clues[0])
        draft.unknowns[name] = Unknown(name, board.margin_numbers)
        truths = [f"{spelling.cell(cell)} == {spelling.unknown(name)}"]
        for clue in (clue for clue in clues if clue.label and clue.label != "?"):
            try:
                truths.append(spelling.meeting(label_target(draft, clue.label), spelling.cell(cell)))
            except NotUnderstood as reason:
                draft.unread(clue.group, str(reason), clue.cells)
        draft.state(Rule("given"), f"granted({spelling.both(truths)}, {spelling.quoted(f'outside clue {name}')})")


def check_margin(draft: Draft) -> None:
    """Rules that speak of boxes, or of every place where a mark could be, do not say how the margin counts."""
    margin = set(draft.board.margin)
    draft.assume("The clues outside the grid that marks are on are numbers for the solver to find.")
    on_margin = [unit for unit in draft.units if any(margin.intersection(f.cells) for f in unit.features)]
    by_box = [u.rule for u in on_margin if is_by_box(u.rule)]
    dotted = any(feature.kind == "edge" for unit in on_margin for feature in unit.features)
    negative = [
        unit.rule for unit in draft.units if dotted and unit.form == "whole" and unit.truth and not unit.features
    ]
    for rule in (*by_box, *negative):
        draft.unread(rule.sentence or rule.relation, "it does not say how the cells outside the grid count")
