"""Digits that say where other digits are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import product

from cluegraph.clue import Clue
from cluegraph.clues.cells import Contains
from cluegraph.clues.logic import either, every, negated
from cluegraph.clues.pairs import Neighbours
from cluegraph.geometry import Cell
from cluegraph.targets import exactly
from converters.reading.binding.catalogue.entry import Use, as_rule, each_mark, whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood, Rule

CELLS = "cell fill"


def _indexes(cell: Cell, house: Sequence[Cell]) -> list[Clue]:
    """The cell's digit N says that the Nth cell of the house holds the cell's own place."""
    own = house.index(cell) + 1
    return [
        either([negated(Contains(cells=(cell,), digits=(place,))), Contains(cells=(other,), digits=(own,))])
        for place, other in enumerate(house, 1)
    ]


@each_mark("column indexer", on=CELLS)
def column_indexer(use: Use) -> Clue | None:
    """A digit N in column C says that column N of the same row holds C. Columns may be listed."""
    cell = use.feature.cells[0]
    if any(cell[1] + 1 not in columns for columns in use.rule.values("SET")):
        if use.feature in use.draft.features:
            raise NotUnderstood(f"one of the {use.feature.group} is in another column")
        return None
    return every(_indexes(cell, use.draft.board.row(cell[0])), **use.about())


@each_mark("row indexer", on=CELLS)
def row_indexer(use: Use) -> Clue:
    """A digit N in row R says that row N of the same column holds R."""
    cell = use.feature.cells[0]
    return every(_indexes(cell, use.draft.board.column(cell[1])), **use.about())


@each_mark("box indexer", on=CELLS)
def box_indexer(use: Use) -> Clue:
    """A digit N in place P of a box says that place N of that box holds P."""
    cell, board = use.feature.cells[0], use.draft.board
    if cell not in board.box_of:
        raise NotUnderstood("the cell is in no box")
    return every(_indexes(cell, board.boxes[board.box_of[cell]]), **use.about())


def _indexing(draft: Draft, rule: Rule, axis: int) -> Clue:
    if not rule.args:
        raise NotUnderstood("it does not say which rows or columns")
    numbers = {*rule.numbers, *(number for listed in rule.values("SET", "RANGE") for number in listed)}
    unpaired = any(count % 2 for count in Counter(rule.numbers).values())
    unpaired &= {"ROW", "COLUMN"} <= rule.words and not rule.words & {"FIRST", "ORDINAL", "RULES", "APPLY"}
    if unpaired or len(set(rule.values("SET"))) > 1:
        raise NotUnderstood("its places and digits are not the same numbers")
    cells = [cell for cell in draft.board.cells if cell[axis] + 1 in numbers]
    if len(cells) < len(draft.board.cells):
        draft.explain(rule.relation, *(f for f in draft.features if f.kind == "fill" and f.cells[0] in cells))
    houses = ((cell, draft.board.row(cell[0]) if axis else draft.board.column(cell[1])) for cell in cells)
    return every((part for cell, house in houses for part in _indexes(cell, house)), **as_rule(rule))


@whole_grid("column indexing")
def column_indexing(draft: Draft, rule: Rule) -> Clue:
    """Every cell of these columns is a column indexer: `column indexing 1, 5, 9`."""
    return _indexing(draft, rule, 1)


@whole_grid("row indexing")
def row_indexing(draft: Draft, rule: Rule) -> Clue:
    """Every cell of these rows is a row indexer: `row indexing 1, 5, 9`."""
    return _indexing(draft, rule, 0)


@whole_grid("coordinates", "marks")
def coordinates(draft: Draft, rule: Rule) -> None:
    """A pill of three digits X, Y and Z says that row X, column Y holds Z."""
    digits = draft.board.digits
    for pill in [f for f in draft.features if f.kind == "pill" and len(f.cells) == 3]:
        row, column, digit = sorted(pill.cells)
        options = (
            every(
                [
                    Contains(cells=(row,), digits=(r,)),
                    Contains(cells=(column,), digits=(c,)),
                    Neighbours(cells=(digit, (r - 1, c - 1)), measure="difference", target=exactly(0)),
                ]
            )
            for r, c in product(digits, digits)
            if (r - 1, c - 1) in draft.board
        )
        draft.add(rule, either(options, **Use(draft, rule, pill).about("coordinate pill")), pill)
