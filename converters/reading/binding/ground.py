"""The ground that the clues stand on: digits, givens, rows, columns and boxes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from cluegraph.drawing import Line, Text
from cluegraph.geometry import Cell, centre
from converters.reading.binding.draft import Draft, Unit
from converters.reading.calls.rule import Rule
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import hidden_regions
from converters.reading.marks.hues import lightness
from converters.reading.marks.places import site
from converters.reading.result import Note


def settle_digits(draft: Draft) -> None:
    """The digits that the rules state, else those that the link states, else one for each cell of a box."""
    board, stated = draft.board, draft.document.digits
    if board.digits or not draft.sudoku:
        return
    sizes = {len(box) for box in board.boxes}
    size = sizes.pop() if len(sizes) == 1 else max(board.rows, board.cols)
    least, most = stated or (1, size)
    draft.board = replace(board, digits=tuple(range(least, most + 1)))
    if most - least >= size:
        draft.stated_digits = draft.board.digits


def take_givens(draft: Draft, outlines_too: bool = False) -> None:
    """Entries that are digits become clues. The rest join the drawing as texts, and dashed outlines as cages; with
    `outlines_too`, solid ones as well."""
    board, solid = draft.board, outlines_too
    if draft.genre and "latin()" not in draft.genre.text:
        return
    if draft.sudoku and any(isinstance(mark, Line) and (mark.dashed or solid) for mark in draft.marks):
        from converters.reading.binding.outlines import with_cages

        draft.marks[:] = with_cages(draft.marks, board.rows, board.cols, solid)
    for large in [m for m in draft.marks if isinstance(m, Text) and m.size > 0.55 and m.text.isdecimal()]:
        cells = site(large.at)
        entry = len(cells) == 1 and cells[0] in board and lightness(large.colour) < 0.25 and board.digits
        if entry and draft.givens.setdefault(cells[0], large.text) == large.text:
            draft.marks.remove(large)
    for cell, text in sorted(draft.givens.items()):
        if cell in board and text.strip().isdecimal() and len(text) < 5 and int(text) in board.digits:
            draft.given[cell] = int(text)
        else:
            draft.marks.append(Text(centre(cell), text, 0.7))


def add_houses(draft: Draft) -> None:
    """State the givens, and the rows, columns and boxes of a sudoku."""
    board, size = draft.board, len(draft.board.digits)
    stated = draft.says("sudoku", "rows and columns")
    base, exact = stated[0] if stated else Rule("sudoku"), not gives_way(draft)
    free = any(typed.kind == "norowcol" for typed in draft.document.typed)
    if draft.sudoku and (not (draft.houses or _has_lines(draft)) or (free and not stated)):
        draft.unread("the grid", f"no rule says how {board.rows} by {board.cols} cells are filled with {size} digits")
    elif draft.sudoku:
        name = "sudoku" if board.boxes and max(map(len, board.boxes)) <= size else "latin"
        draft.state(base, draft.houses or f"{name}({'given=False' * (not exact)})")
        _check_boxes(draft, bool(stated))
    if draft.given and exact and (draft.houses or not draft.sudoku) and not draft.genre:
        draft.state(base, "givens()")


def gives_way(draft: Draft) -> bool:
    """Whether the given digits are what a rule says is off by some number."""
    rules = [rule for rule in draft.says("off by") if not rule.subject and not rule.values("SUM")]
    return bool(rules and draft.given) and not any(f.label for unit in draft.units for f in unit.features)


def _check_boxes(draft: Draft, stated: bool) -> None:
    board, size = draft.board, len(draft.board.digits)
    if len(board.box_of) < sum(map(len, board.boxes)):
        for rule in (unit.rule for unit in draft.units if unit.features and is_by_box(unit.rule)):
            draft.unread(rule.sentence or rule.relation, "it does not say how cells count that are in two boxes")
    uneven = len({len(box) for box in board.boxes}) > 1 and not (draft.placed or draft.stated_digits)
    if uneven or (not draft.houses and any(len(box) > size for box in board.boxes)):
        draft.unread("the regions", f"they do not all have {size} cells")
    elif board.boxes and stated and not draft.says("sudoku"):
        draft.unread("the regions", "the rules speak only of rows and columns")
    elif not board.boxes and _only_rows(draft) and all("by box" not in r.cues for r in draft.rules if r.subject):
        draft.assume("The grid has no boxes: digits do not repeat in a row or column.")
    elif not board.boxes and not draft.places_regions and not draft.says("rows and columns", "no boxes"):
        draft.unread(
            "the grid",
            "it has no boxes, and no rule says what kind of puzzle it is" if not stated else "it has no boxes",
        )
    elif not stated and not draft.places_regions:
        draft.assume("Normal sudoku rules apply.")


def is_by_box(rule: Rule) -> bool:
    """Whether a rule about marks depends on which box each of their cells is in."""
    return "by box" in rule.cues or rule.relation.startswith("region")


def _only_rows(draft: Draft) -> bool:
    """Whether the link's own regions are the rows or the columns, which is how setters turn the boxes off."""
    regions = [region for region in draft.document.regions if region] or hidden_regions(draft.marks)
    straight = any(all(len({cell[axis] for cell in region}) == 1 for region in regions) for axis in (0, 1))
    return len(regions) == draft.board.rows and straight and not draft.placed and bool(draft.says("sudoku"))


def _has_lines(draft: Draft) -> bool:
    """Whether the digits can fill whole rows and columns."""
    board, size = draft.board, len(draft.board.digits)
    roomy = max(board.rows, board.cols) <= size and bool(draft.stated_digits or draft.held > 1)
    return len(board.cells) == board.rows * board.cols and (board.rows == board.cols == size or draft.empty or roomy)


def add_hidden_regions(draft: Draft) -> None:
    """Hidden cages that the app checks for repeats count, unless a clue has just their cells."""
    regions = hidden_regions(draft.marks)
    if not regions:
        return
    covered = {frozenset(feature.cells) for unit in draft.units for feature in unit.features}
    covered |= {frozenset(line(n)) for n in range(draft.board.rows) for line in (draft.board.row, draft.board.column)}
    covered |= {*map(frozenset, draft.board.boxes), *map(frozenset, _implied_groups(draft))}
    shaded = defaultdict(set)
    for feature in draft.features:
        if feature.kind == "fill":
            shaded[feature.cells[0]].add(feature)
    hidden: list[Cell] = []
    for region in regions:
        cells = tuple(sorted(region))
        if region not in covered and 1 < len(cells) <= len(draft.board.digits) and all(c in draft.board for c in cells):
            draft.keep(Unit(Rule("extra region"), (Feature("cage", cells),), "no_repeats(cage)", "hidden region"))
            hidden += cells
            if all(cell in shaded for cell in cells):
                draft.explain("extra region", *(fill for cell in cells for fill in shaded[cell]))
    if hidden and draft.rules:
        why = "regions with no repeats, which no rule states"
        draft.notes.append(Note("marks", "hidden cages", "harmless", why, tuple(hidden), tentative=True))


def _implied_groups(draft: Draft) -> list[Sequence[Cell]]:
    """The groups without repeats that rules make with no marks of their own."""
    board = draft.board
    groups: list[Sequence[Cell]] = [*zip(*board.boxes, strict=False)] if draft.says("disjoint groups") else []
    groups += [[box[len(box) // 2] for box in board.boxes]] * len(draft.says("box centres"))
    lines = (
        tuple(own)
        for grid in draft.grids
        for n in (0, 1)
        for _, own in groupby(sorted(grid, key=itemgetter(n)), itemgetter(n))
    )
    return [*groups, *lines, *(_all_cells(unit) for unit in draft.units)]


def _all_cells(unit: Unit) -> list[Cell]:
    return [cell for feature in unit.features for cell in feature.cells]
