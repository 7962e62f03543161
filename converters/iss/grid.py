"""The grid as ISS has it, and how cells and constraints are spelt."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from math import isqrt
from string import ascii_lowercase, ascii_uppercase, digits

from cluegraph import terms
from cluegraph.errors import InputError
from cluegraph.geometry import Cell, rectangle
from cluegraph.graph import ClueGraph
from cluegraph.model import Model

_LARGEST = 16
_PLACES = digits + ascii_lowercase
_BASE64 = ascii_uppercase + ascii_lowercase + digits + "-_"

House = frozenset[Cell]


class Unsupported(Exception):
    """ISS has nothing that means what a clue means."""


def cell_id(cell: Cell) -> str:
    return f"R{_PLACES[cell[0] + 1]}C{_PLACES[cell[1] + 1]}"


def item(name: str, *arguments: int | str | Cell) -> str:
    return "~".join([f".{name}", *(cell_id(part) if isinstance(part, tuple) else str(part) for part in arguments)])


def candidates(cell: Cell, values: Iterable[int]) -> str:
    listed = "_".join(map(str, values))
    return item("", f"{cell_id(cell)}_{listed}") if listed else one_of([])


def one_of(branches: Sequence[Sequence[str]]) -> str:
    """Each branch is some constraints that hold together."""
    if len(branches) == 1:
        return "".join(branches[0])
    return ".Or" + "".join(f".And{''.join(branch)}.End" for branch in branches) + ".End"


def conjuncts(term: terms.Bool) -> list[terms.Bool]:
    """What must all hold, with a denial moved as far in as it goes."""
    match term:
        case terms.And():
            return [one for part in term.parts for one in conjuncts(part)]
        case terms.Not(part=terms.Or() as denied):
            return [one for part in denied.parts for one in conjuncts(~part)]
        case terms.Not(part=terms.And() as denied):
            return [terms.any_of(~part for part in denied.parts)]
        case terms.Not(part=terms.Member() as denied):
            return [denied.item.where(lambda value: value not in denied.values)]
    return [term]


class Grid:
    def __init__(self, graph: ClueGraph) -> None:
        self.graph = graph
        self.board = board = graph.board
        if not board.digits:
            raise InputError("ISS solves puzzles with digits, and this one has none.")
        self.values = range(min(board.digits[0], 1), board.digits[-1] + 1)
        if max(board.rows, board.cols, len(self.values)) > _LARGEST:
            raise InputError(f"ISS takes at most {_LARGEST} rows, columns and digits.")
        self.model = Model(graph)
        self.changed = any(self.model.value(cell) is not self.model.digit(cell) for cell in board.cells)
        """Some cells may be empty, or be worth something else than their digit."""
        parts = [part for clue in graph.clues for part in conjuncts(clue.truth(self.model))]
        self.stated = {frozenset(self.plain(part.items)) for part in parts if isinstance(part, terms.Distinct)}
        """The sets of cells in which the puzzle allows no repeats."""
        rows = [rectangle(1, board.cols, r, 0) for r in range(board.rows)]
        columns = [rectangle(board.rows, 1, 0, c) for c in range(board.cols)]
        self._lines = {
            cells[::step]: (f"{letter}{number}", step > 0)
            for letter, lines in (("R", rows), ("C", columns))
            for number, cells in enumerate(lines, 1)
            for step in (-1, 1)
        }
        houses = set(map(frozenset, self._lines))
        self.sudoku = houses <= self.stated and len(self.values) >= max(board.rows, board.cols)
        """Whether rows and columns go without saying."""
        self.given: set[House] = houses if self.sudoku else set()
        """The sets of cells in which the `heading` already allows no repeats."""
        self.regions: set[House] = set()
        """What ISS takes to be the boxes."""
        self.heading = [*self._shape(), *self._boxes(), *self._holes()]

    def is_line(self, cells: tuple[Cell, ...]) -> bool:
        return self.sudoku and cells in self._lines and self.board.digits == tuple(range(1, len(cells) + 1))

    def line(self, cells: tuple[Cell, ...]) -> tuple[str, bool]:
        """The name of a whole row or column, and whether the cells run forwards."""
        return self._lines[cells]

    def plain(self, items: Sequence[terms.Term]) -> list[Cell]:
        """The cells whose digits these are; none unless all are."""
        keys = [getattr(one, "key", None) for one in items]
        found = [key[1] for key in keys if isinstance(key, tuple) and key[0] == "digit" and key[1] in self.board]
        return found if len(found) == len(items) else []

    def cells_in(self, term: terms.Term) -> list[Cell]:
        """The cells that a term reads. It may read nothing else."""
        seen, pending, leaves = {term}, [term], []
        while pending:
            parts = terms.parts_of(one := pending.pop())
            leaves += [one] * isinstance(one, terms.Var | terms.Flag)
            pending += [part for part in reversed(parts) if part not in seen]
            seen.update(parts)
        if leaves and not self.plain(leaves):
            raise Unsupported
        return list(dict.fromkeys(self.plain(leaves)))

    def factors(self, total: terms.Int) -> tuple[dict[Cell, int], int] | None:
        """For a sum of digits, how often each counts, and what is added."""
        parts, offset = (total.parts, total.offset) if isinstance(total, terms.Sum) else ([(1, total)], 0)
        cells = self.plain([part for _, part in parts])
        return ({cell: factor for cell, (factor, _) in zip(cells, parts, strict=True)}, offset) if cells else None

    def key(self, test: Callable[[int, int], bool]) -> str:
        """A relation between two digits: one bit for each pair, six bits to a letter."""
        bits = sum(test(a, b) << place for place, (a, b) in enumerate(product(self.values, repeat=2)))
        return "".join(_BASE64[bits >> place & 63] for place in range(0, bits.bit_length() or 1, 6))

    def _shape(self) -> list[str]:
        board = self.board
        size, span = f"{board.rows}x{board.cols}", f"{self.values[0]}-{self.values[-1]}"
        if not self.sudoku:
            return [item("Shape", size, span, "Raw")]
        return [] if (size, span) == ("9x9", "1-9") else [item("Shape", size, span)]

    def _boxes(self) -> list[str]:
        if not self.sudoku:
            return []
        board, size = self.board, self.board.rows
        if size == board.cols == len(self.values):
            usual = _usual_boxes(size)
            printed = set(map(frozenset, board.boxes))
            if usual and usual <= self.stated:
                self.regions = usual
                self.given |= usual
                return []
            if len(printed) == size > 1 and printed <= self.stated and all(len(box) == size for box in printed):
                self.regions = printed
                self.given |= printed
                return [item("NoBoxes"), item("Jigsaw", "".join(_PLACES[board.box_of[cell]] for cell in board.cells))]
        return [item("NoBoxes")]

    def _holes(self) -> list[str]:
        """ISS fills the whole rectangle from a range of digits, so holes get a fixed digit and gaps are struck out."""
        board = self.board
        holes = [candidates(cell, self.values[:1]) for cell in rectangle(board.rows, board.cols) if cell not in board]
        gaps = len(board.digits) < len(self.values)
        return holes + [candidates(cell, board.digits) for cell in board.cells if gaps]


def _usual_boxes(size: int) -> set[House]:
    height = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    width = size // height
    corners = product(range(0, size, height), range(0, size, width))
    return {frozenset(rectangle(height, width, top, left)) for top, left in corners} if height > 1 else set()
