"""A document as a script sees it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from cluegraph.board import Board
from cluegraph.clue import Clue
from cluegraph.document import Document
from cluegraph.errors import InputError
from cluegraph.geometry import KING, Cell, around, moved, rectangle
from cluegraph.graph import ClueGraph
from converters.reading.binding import ground
from converters.reading.binding.draft import Draft
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import find_board
from converters.reading.marks.regions import other_boxes
from converters.reading.scripting.groups import (
    GIVENS,
    OUTSIDE,
    Group,
    Seen,
    find_marks,
    of_feature,
    row_clue,
    seen_marks,
)
from rulescript.errors import Mistake
from rulescript.sheet import Drawn, Settings

_CELL = r"r\d{1,3}c\d{1,3}"
_LABELLED = re.compile(r'(.*?) (?:marked |labelled )?"([^"]*)"(.*)')


class Sheet:
    """`hints` settle doubtful drawings, as for `find_features`. With `bound`, the grid and the marks are
    those of a reading of the English."""

    def __init__(self, document: Document, hints: Collection[str], bound: Draft | None = None) -> None:
        self.draft, self.hints, self._bound = bound or Draft(document, ()), hints, bound is not None
        self.used: dict[Seen, bool] = {}
        """The marks that were asked for, each with whether only as decoration."""
        self.unfit: dict[str, None] = {}
        """The names that fit no group."""
        self.dismissed: set[str] = set()
        """The names that were called decoration."""
        self.by_label: set[Drawn] = set()
        self._found: dict[str, list[Seen]] = {}
        self._settings = Settings()

    def ground(self, settings: Settings) -> ClueGraph:
        draft, self._settings = self.draft, settings
        if draft.genre:
            if not draft.board.cells:
                raise Mistake("The drawing has no cells.")
            draft.board = replace(
                draft.board, digits=draft.board.digits if settings.digits is None else settings.digits
            )
            ground.take_givens(draft)
        if self._bound or draft.genre:
            return ClueGraph(draft.board)
        if "KAKURO" in self.hints:
            self._lay_out("TILES" in self.hints)
        if "GRIDS" in self.hints:
            self._several_grids()
        if not draft.board.cells:
            draft.place(_board(draft.document, settings))
            if {len(box) for box in draft.board.boxes} != {draft.board.rows}:
                self._other_boxes()
        if not draft.board.cells:
            raise Mistake("The drawing has no cells.")
        board = draft.board
        ring = sorted(
            {at for cell in board.cells for at in around(cell, KING)} - set(rectangle(board.rows, board.cols))
        )
        margin = tuple(ring) if settings.margin else ()
        draft.board = replace(board, digits=_digits(draft, settings), margin=margin, margin_numbers=settings.margin)
        ground.take_givens(draft, outlines_too="CAGE" in self.hints)
        if "OUTSIDE" in self.hints and not margin:
            from converters.reading.binding.margin import open_margin

            open_margin(draft)
        return ClueGraph(draft.board)

    def _lay_out(self, loose: bool) -> None:
        """Settles the grid, if the drawing has clue cells. With tiles, a plain grey cell inside it stays in play."""
        from converters.reading.marks.crossword.layout import find_layout

        draft = self.draft
        if layout := find_layout(draft.document, loose):
            plain = [at for at, block in layout.blocks.items() if layout.tiles and not block.split and 0 not in at]
            draft.lay_out(find_layout(draft.document, loose, covered=plain) or layout)
            draft.features += [Feature("fill", (cell,), "#cfcfcf") for cell in plain]

    def _several_grids(self) -> None:
        from converters.reading.binding.catalogue.odd_grids import several_grids
        from converters.reading.calls.rule import NotUnderstood, Rule

        with suppress(NotUnderstood):
            several_grids(self.draft, Rule("several grids"))

    def grids(self) -> Sequence[tuple[Cell, ...]]:
        return self.draft.grids or [self.draft.board.cells]

    def _other_boxes(self) -> None:
        draft = self.draft
        if "BOX" in self.hints and (found := other_boxes(draft.marks, draft.board)):
            draft.board = replace(draft.board, boxes=found[1])
            draft.assume(f"The regions are shown by {found[0]}.")

    @cached_property
    def seen(self) -> list[Seen]:
        if not self._bound:
            find_marks(self.draft, self.hints)
        return list(seen_marks(self.draft, as_clues=self._bound))

    def ready(self) -> Sequence[tuple[Drawn | None, Clue]]:
        made = [(unit, unit.truth) for unit in self.draft.units if isinstance(unit.truth, Clue)]
        drawn = {one.feature: one.drawn for one in self.seen} if made else {}
        return [(drawn.get(u.features[0]) if u.form == clue.role == "mark" else None, clue) for u, clue in made]

    def groups(self) -> dict[str, Group]:
        found: dict[str, Group] = {}
        for one in self.seen:
            found.setdefault(one.drawn.group, []).append(one)
        return found

    def givens(self) -> Mapping[Cell, int]:
        self.used |= {one: False for one in self.seen if one.drawn.group == GIVENS}
        return self.draft.given

    def marks(self, name: str, decoration: bool = False) -> Sequence[Drawn]:
        name = " ".join(name.split())
        if name not in self._found:
            self._found[name] = self._named(name)
        for one in self._found[name]:
            self.used[one] = decoration and self.used.get(one, True)
        if decoration:
            self.dismissed.add(name.lower())
        if not self._found[name] and name not in self.draft.asked and not self._is_optional(name):
            self.unfit[name] = None
        return [one.drawn for one in self._found[name]]

    def _is_optional(self, name: str) -> bool:
        return bool(self.draft.genre and f'"{name}"' in self.draft.genre.text)

    def _named(self, name: str) -> list[Seen]:
        if name in self.draft.asked:
            return [one for one in self.seen if one.feature in self.draft.taken and one.drawn.group == name]
        wanted = name.lower().replace("gray", "grey")
        if found := [one for one in self.seen if wanted and wanted in one.names]:
            return found
        if re.fullmatch(rf"{_CELL}(?: {_CELL})*", wanted):
            return self._listed(wanted)
        if (labelled := _LABELLED.fullmatch(name)) and (group := self._named(labelled[1] + labelled[3])):
            self.by_label.update(one.drawn for one in group if one.drawn.label == labelled[2])
            return [one for one in group if one.drawn.label == labelled[2]]
        endings = [(name.removeprefix(one.drawn.colour).strip(), one) for one in self.seen for name in one.names]
        coloured = [one for rest, one in endings if rest == wanted and not one.part_of]
        if not coloured and wanted == OUTSIDE:
            coloured = [
                s for slant in self.draft.features if slant.kind == "slant" for s in row_clue(slant, self.draft.board)
            ]
        return list(dict.fromkeys(coloured)) or self._described(name)

    def _listed(self, name: str) -> list[Seen]:
        board, cells = self.draft.board, tuple((int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", name))
        if len(set(cells)) < len(cells) or not all(cell in board or cell in board.margin for cell in cells):
            return []
        place = next(
            (feature.place for feature in self.draft.features if not feature.drawn and feature.cells == cells), None
        )
        return [Seen(Drawn(cells=cells, name="cells" if cells[1:] else "cell", place=place, stroke=bool(cells[1:])))]

    def _described(self, name: str) -> list[Seen]:
        """Marks as `--rule` may name them."""
        from converters.reading.binding.selection import select
        from converters.reading.calls.rule import NotUnderstood
        from converters.reading.naming import read_subject

        try:
            subject = read_subject(name[:200])
            kinds = {feature.kind for feature in self.draft.features} | {"line"}
            features = [] if subject.noun == "GROUP" else select(self.draft, subject, kinds)
        except (InputError, NotUnderstood):
            return []
        known = {one.feature for one in self.seen}
        made = [one for feature in features if feature not in known for one in of_feature(feature, self.draft.board)]
        return [one for one in self.seen if one.feature in features] + made

    def is_like(self, other: Sheet, sized: bool, ordered: bool) -> bool:
        """Whether another drawing has all the same for the script, so that running it again would show nothing.
        The sizes of marks, and their order in a group, count only if the script can tell."""
        try:
            other.ground(self._settings)
        except InputError:
            return False
        return other._outline(self._found, sized, ordered) == self._outline(self._found, sized, ordered)

    def _outline(self, names: Iterable[str], sized: bool, ordered: bool) -> object:
        def look(one: Seen) -> object:
            return tuple(value for name, value in vars(one.drawn).items() if sized or name != "size")

        named = [(list if ordered else Counter)(map(look, self._named(name))) for name in names]
        return replace(self.draft.board, origin=(0, 0)), named, Counter(look(s) for s in self.seen if not s.part_of)

    def marked_edges(self) -> Container[frozenset[Cell]]:
        return self._edges

    @cached_property
    def _edges(self) -> frozenset[frozenset[Cell]]:
        return frozenset(
            frozenset(s.drawn.cells) for s in self.seen if s.feature and s.feature.kind in ("edge", "sign")
        )


def _digits(draft: Draft, settings: Settings) -> tuple[int, ...]:
    if settings.digits is not None:
        return settings.digits
    board, sizes = draft.board, {len(box) for box in draft.board.boxes}
    least, most = draft.document.digits or (1, sizes.pop() if len(sizes) == 1 else max(board.rows, board.cols))
    if not board.digits and not draft.document.digits and (most > 9 or not most == board.rows == board.cols):
        draft.assume(f"The digits are {least} to {most}; grid(digits=...) sets others.")
    return board.digits or tuple(range(least, most + 1))


def _board(document: Document, settings: Settings) -> Board:
    """The grid as drawn. One of another size is all of the link's cells, or lies evenly round or within that grid."""
    found = find_board(document)
    rows, cols = settings.rows or found.rows, settings.cols or found.cols
    if (rows, cols) == (found.rows, found.cols) and settings.corner is None:
        return found
    drawn = [cell for cell in rectangle(document.rows, document.cols) if cell not in document.holes] or [(0, 0)]
    top, left = (min(cell[axis] for cell in drawn) for axis in (0, 1))
    bottom, right = (max(cell[axis] for cell in drawn) for axis in (0, 1))
    if settings.corner is not None:
        origin = moved(found.origin, settings.corner)
    elif (rows, cols) == (document.rows, document.cols):
        origin = (0, 0)
    elif (rows, cols) == (bottom + 1 - top, right + 1 - left):
        origin = (top, left)
    elif (rows - found.rows) % 2 == (cols - found.cols) % 2 == 0:
        origin = moved(found.origin, ((found.rows - rows) // 2, (found.cols - cols) // 2))
    else:
        raise Mistake(
            f"The drawing is {found.rows}x{found.cols}, so say where {rows}x{cols} cells lie on it: corner=(2, 2)."
        )
    cells, shift = rectangle(rows, cols), (found.origin[0] - origin[0], found.origin[1] - origin[1])
    boxes = (tuple(moved(cell, shift) for cell in box) for box in found.boxes)
    return Board(rows, cols, cells, boxes=tuple(box for box in boxes if set(box) <= set(cells)), origin=origin)
