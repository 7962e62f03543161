"""A pencil puzzle as a script sees it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property

from cluegraph.document import Document
from cluegraph.geometry import around, components
from cluegraph.graph import ClueGraph
from converters.reading.binding import pencil_sheet
from converters.reading.genres.taking import GROUPS, Taker
from converters.reading.scripting.groups import Seen, seen_marks
from converters.reading.scripting.sheet import Sheet
from rulescript.errors import Mistake
from rulescript.sheet import Drawn, Settings


class GenreSheet(Sheet):
    """The shared groups are taken first. What is left has the names that it would have in a sudoku."""

    def __init__(self, document: Document, hints: Collection[str], margin: bool) -> None:
        super().__init__(document, hints)
        self.draft.sudoku = False
        self._pencil = pencil_sheet.Sheet(self.draft, margin)
        self._taken: list[Seen] = []

    def ground(self, settings: Settings) -> ClueGraph:
        board, self._settings = self.draft.board, settings
        if not board.cells:
            raise Mistake("The drawing has no cells.")
        if len(components(board.cells, around)) > 1:
            self.draft.unread("the grid", "it is in several parts")
        usual = tuple(range(1, max(board.rows, board.cols) + 1))
        self.draft.board = replace(board, digits=usual if settings.digits is None else settings.digits)
        return ClueGraph(self.draft.board)

    def _take(self, name: str) -> Iterator[Drawn] | None:
        taker = Taker(self._pencil)
        if name in GROUPS:
            return GROUPS[name](taker)
        return taker.symbols(name.removesuffix(" symbols")) if name.endswith(" symbols") else None

    def _named(self, name: str) -> list[Seen]:
        if "_rest" in vars(self) or (taken := self._take(name)) is None:
            return super()._named(name)
        named = (replace(one, group=name, name=f"{one.name} {one.label[:20]}".strip()) for one in taken)
        found = [Seen(one) for one in named]
        self._taken += found
        return found

    @cached_property
    def _rest(self) -> list[Seen]:
        self._pencil.drop_grid_lines(set(self.draft.board.cells))
        if self.draft.document.regions and not any("rooms" in name or name == "walls" for name in self._found):
            self.draft.unread("the regions", "no rule explains them")
        self._pencil.report_strays()
        return list(seen_marks(self.draft, self.hints))

    @property
    def seen(self) -> list[Seen]:
        return [*self._taken, *self._rest]
