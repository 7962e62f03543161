"""Settle a draft as a puzzle of a genre: its grid, and the groups of marks that the genre's script asks for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from copy import copy
from dataclasses import replace

from cluegraph.geometry import around, components
from converters.reading.binding.draft import Draft
from converters.reading.binding.labels import label_target
from converters.reading.binding.pencil.groups import GROUPS, Taker
from converters.reading.binding.pencil.sheet import Sheet
from converters.reading.calls.rule import NotUnderstood
from converters.reading.marks.feature import Feature
from rulescript.library.genres import Genre

_ASKED = re.compile(r'\b(?:marks|cells_of)\("([^"]+)"\)')


def lay_genre(draft: Draft, genre: Genre, more: Iterable[str] = ()) -> None:
    """`more` are the groups that a variant may ask for. What no group takes has the names that it would have in a
    sudoku."""
    names = dict.fromkeys([*_ASKED.findall(genre.text), *more])
    draft.sudoku, draft.genre = False, genre
    sheet = Sheet(draft, margin=any(name == "outside clues" or name.endswith(" counts") for name in names))
    if "grid(digits=[])" not in genre.text:
        draft.board = replace(draft.board, digits=tuple(range(1, max(draft.board.rows, draft.board.cols) + 1)))
    taker = Taker(sheet, lambda label: genre.has_numbers and _is_readable(draft, label))
    for name in names:
        symbols = taker.symbols(name.removesuffix(" symbols")) if name.endswith(" symbols") else ()
        for one in GROUPS[name](taker) if name in GROUPS else symbols:
            feature = Feature("taken", one.cells, label=one.label)
            feature.called = name
            draft.taken[feature] = replace(one, group=name, name=f"{one.name} {one.label[:20]}".strip())
        draft.asked += [name] * (name in GROUPS or name.endswith(" symbols"))
    draft.features += draft.taken
    rooms = tuple(feature.cells for feature in draft.taken if feature.group.endswith("rooms"))
    draft.board = replace(draft.board, boxes=rooms)
    blocks = (f for f in draft.taken if f.group in ("dark cells", "arrow numbers") and "taken" in genre.names_lent)
    sheet.drop_grid_lines(set(draft.board.cells).difference(block.cells[0] for block in blocks))
    if draft.document.regions and not rooms and "walls" not in names and sheet.walls():
        draft.unread("the regions", f"{genre.title} has none")
    if len(components(draft.board.cells, around)) > 1:
        draft.unread("the grid", "it is in several parts")
    sheet.report_strays()


def _is_readable(draft: Draft, label: str) -> bool:
    """Whether the rules say what the label stands for."""
    scratch = copy(draft)
    scratch.unknowns, scratch.assumed = {}, []
    try:
        label_target(scratch, label)
    except NotUnderstood:
        return False
    return True
